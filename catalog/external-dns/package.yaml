apiVersion: addonctl.dev/v1
kind: Package
name: external-dns
description: Keeps a DNS provider's records in step with Services and Ingresses
detect:
  images: [registry.k8s.io/external-dns/external-dns]
  charts: [external-dns]
releases:
  - version: 0.14.2
    kubernetes: ">=1.19 <=1.32"
    evidence:
      kind: supported
      url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md#L248
    provides:
      - externaldns.k8s.io/v1alpha1/DNSEndpoint
    notes: Set provider.name, the provider's credentials and txtOwnerId in the values.
    manifests:
      git: https://github.com/kubernetes-sigs/external-dns
      commit: 67280e1a995e5696728a5eb7d284580455325acd
      helm:
        chart: charts/external-dns
  - version: 0.15.1
    kubernetes: ">=1.19 <=1.32"
    evidence:
      kind: supported
      url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md#L248
    provides:
      - externaldns.k8s.io/v1alpha1/DNSEndpoint
    notes: Set provider.name, the provider's credentials and txtOwnerId in the values.
    manifests:
      git: https://github.com/kubernetes-sigs/external-dns
      commit: daca2216b1a9676d59fcbde8261bcb42243359ba
      helm:
        chart: charts/external-dns
  - version: 0.16.1
    kubernetes: ">=1.19 <=1.32"
    evidence:
      kind: supported
      url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md#L248
    provides:
      - externaldns.k8s.io/v1alpha1/DNSEndpoint
    notes: Set provider.name, the provider's credentials and txtOwnerId in the values.
    manifests:
      git: https://github.com/kubernetes-sigs/external-dns
      commit: 0d975217a985eca197b7b499b2eb6d2920c60232
      helm:
        chart: charts/external-dns
  - version: 0.17.0
    kubernetes: ">=1.19 <=1.32"
    evidence:
      kind: supported
      url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md#L248
    provides:
      - externaldns.k8s.io/v1alpha1/DNSEndpoint
    notes: Set provider.name, the provider's credentials and txtOwnerId in the values.
    manifests:
      git: https://github.com/kubernetes-sigs/external-dns
      commit: 675cc7c03f05320c14291b1110bc5b54a0f3e938
      helm:
        chart: charts/external-dns
  - version: 0.18.0
    kubernetes: ">=1.21"
    evidence:
      kind: supported
      url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md#L248
    provides:
      - externaldns.k8s.io/v1alpha1/DNSEndpoint
    notes: Set provider.name, the provider's credentials and txtOwnerId in the values.
    manifests:
      git: https://github.com/kubernetes-sigs/external-dns
      commit: 1956c7e2df7807237c13de064750f003014a3bc0
      helm:
        chart: charts/external-dns
  - version: 0.19.0
    kubernetes: ">=1.21"
    evidence:
      kind: supported
      url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md#L248
    provides:
      - externaldns.k8s.io/v1alpha1/DNSEndpoint
    notes: Set provider.name, the provider's credentials and txtOwnerId in the values.
    manifests:
      git: https://github.com/kubernetes-sigs/external-dns
      commit: b740777701f0684cbc2ab664af3eaa7ec3f7576f
      helm:
        chart: charts/external-dns
  - version: 0.20.0
    kubernetes: ">=1.21"
    evidence:
      kind: supported
      url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md#L248
    provides:
      - externaldns.k8s.io/v1alpha1/DNSEndpoint
    notes: Set provider.name, the provider's credentials and txtOwnerId in the values.
    manifests:
      git: https://github.com/kubernetes-sigs/external-dns
      commit: e951aab3d50cc348bdf1c2bd89baf951d49c573b
      helm:
        chart: charts/external-dns
  - version: 0.21.0
    kubernetes: ">=1.21"
    evidence:
      kind: supported
      url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md#L248
    provides:
      - externaldns.k8s.io/v1alpha1/DNSEndpoint
    notes: Set provider.name, the provider's credentials and txtOwnerId in the values.
    manifests:
      git: https://github.com/kubernetes-sigs/external-dns
      commit: 9f26451346774099a8b3e3e5cc46a53bf2fd1461
      helm:
        chart: charts/external-dns
