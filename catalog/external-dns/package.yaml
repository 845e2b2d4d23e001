apiVersion: addonctl.dev/v1
kind: Package
name: external-dns
description: Keeps a DNS provider's records in step with Services and Ingresses
detect:
  images: [registry.k8s.io/external-dns/external-dns, docker.io/bitnami/external-dns, docker.io/bitnamilegacy/external-dns]
  charts: [external-dns]
checked: "2026-08-22"
upstream:
  helm: {repo: https://kubernetes-sigs.github.io/external-dns, chart: external-dns}
  git: {url: https://github.com/kubernetes-sigs/external-dns, tags: "external-dns-helm-chart-{chartVersion}"}
common:
  notes: Set provider.name, the provider's credentials and txtOwnerId in the values.
  manifests: {git: https://github.com/kubernetes-sigs/external-dns, helm: {chart: charts/external-dns}}
  chart: &published {helm: {repo: https://kubernetes-sigs.github.io/external-dns, chart: external-dns}}
series:
  - version: "0.10"
    kubernetes: ">=1.19 <=1.32"
    evidence: {kind: supported, url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md}
    changes:
      - kind: breaking
        text: Ingresses are read from networking.k8s.io. A role of your own must allow that group.
        url: https://github.com/kubernetes-sigs/external-dns/blob/v0.21.0/README.md#kubernetes-version-compatibility
    releases:
      - {version: 0.10.0, chart: [], chartVersion: 1.3.2, otherCharts: [1.3.0, 1.3.1], commit: 938ca77f4b3ccefcb093f91fdac0973459e9e4aa} # the index has no digest for this chart
      - {version: 0.10.1, chart: *published, chartVersion: 1.6.0, otherCharts: [1.4.0, 1.4.1, 1.5.0], digest: b4fc7ae6e254a3218668d36a71e597c3cac54dbe0704e95ef7b6daaeeaeb4b74, commit: c82a3d2b109433f1d8c57ae8dac1589ecf6c9bc5}
      - {version: 0.10.2, chartVersion: 1.8.0, otherCharts: [1.7.0, 1.7.1], digest: 48c6415764b386906bf16cfcb6d9aba828b9f3082b7f671d3537f4f224b3b0ff, commit: 47adf3aaa22aac6edc232f6e4592992f3dfcf99b}
  - version: "0.11"
    kubernetes: ">=1.19 <=1.32"
    evidence: {kind: supported, url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md}
    releases:
      - {version: 0.11.0, chartVersion: 1.9.0, digest: d2090b7c8fee215f8a6e642d5a288215799544e8a9e318b360b917eb1a56535a, commit: f3e04dfe8c46853966b878ec76f3eeb6b2ed1441}
  - version: "0.12"
    kubernetes: ">=1.19 <=1.32"
    evidence: {kind: supported, url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md}
    changes:
      - kind: action
        text: Each name gets a second ownership TXT record, with the record's type in its name. Allow for them in the zone's quota.
        url: https://github.com/kubernetes-sigs/external-dns/blob/v0.12.0/docs/registry.md
    releases:
      - {version: 0.12.0, chartVersion: 1.10.1, otherCharts: [1.10.0], digest: 6c1718149c6b5235d4696a2a2aee70d3022b8c59ef28cf94c272d98d4866dbce, commit: 6b40e70b3d095cfdde19c8e2920235e46e668cd9}
      - {version: 0.12.2, chartVersion: 1.11.0, digest: ff1c046e9f0493cba5992af0d430a2e2df0f6d5c642aaa978aededd375e12149, commit: b5fae912776f175e58ee1cbb7ff445210c8c9ef0}
  - version: "0.13"
    kubernetes: ">=1.19 <=1.32"
    evidence: {kind: supported, url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md}
    changes:
      - kind: breaking
        text: The flags of the former contour-ingressroute source are gone. Take them out of the arguments.
        url: https://github.com/kubernetes-sigs/external-dns/commit/4a40346d42b2f42f64943b70321ff769bb6d1a1b
        since: 0.13.6
    releases:
      - {version: 0.13.1, chartVersion: 1.12.0, digest: 20323b8ea9c2d6edd3cabc3fe2437eb06701a9899a8c0781e6a5561f2691cef5, commit: 5920619702922f28103f337aead5b4ea79ca140a}
      - {version: 0.13.2, chartVersion: 1.12.1, digest: d76a20526d2c905833bf5622c2f927487d542685ceb19959a9126ea8910d0215, commit: 507e8209cf8bb64a23d6cbca33b44650fb2ac9ed}
      - {version: 0.13.4, chartVersion: 1.12.2, digest: 0619ea164e346e2f4b2f7f62206cbf8261a8cca21c342b8154e2e5c2c638b1a5, commit: ee546ae24297104efadd4b03fc6e296e64cddd02}
      - {version: 0.13.5, chartVersion: 1.13.0, digest: f89bb166fc3c05c9c7bbae62b97b3ab385b555c1d30920a683678671ac18f9b3, commit: 2241953e1873d42d66c74c1c442f7258a271ab43}
      - {version: 0.13.6, chartVersion: 1.13.1, digest: c2f6aa468d295ed53f9401bdedd2952366ab725ab3c25df1d308a36d74720ad5, commit: 10efdf5a95add8e9d24920b0adcec80c77805c24}
  - version: "0.14"
    kubernetes: ">=1.19 <=1.32"
    evidence: {kind: supported, url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md}
    releases:
      - {version: 0.14.0, chartVersion: 1.14.3, otherCharts: [1.14.0, 1.14.1, 1.14.2], digest: 95e9cef96b3994828d9ec4de81d54997b0c6ec6ca34ce94d804a46c84e514113, commit: 1bc685774ed38e8b91a8a4529997bbde2593d052}
      - {version: 0.14.1, chartVersion: 1.14.4, digest: 20cfea28511e4c94194de51cc50309550eafe6bae463b1a23ce2381c18169488, commit: 0ce8a9395bee1557fb304ad318c01a268c2b9287, provides: [{externaldns.k8s.io/v1alpha1: [DNSEndpoint]}]}
      - {version: 0.14.2, chartVersion: 1.14.5, digest: 5356cd785c321a09f8822ae7b53d4092bb710b73f7930eb06d0dbf0d1588133e, commit: 67280e1a995e5696728a5eb7d284580455325acd}
  - version: "0.15"
    kubernetes: ">=1.19 <=1.32"
    evidence: {kind: supported, url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md}
    changes:
      - kind: breaking
        text: The BlueCat, Dyn, RcodeZero, SafeDNS, VinylDNS and Vultr providers are gone. Their users need a webhook provider.
        url: https://github.com/kubernetes-sigs/external-dns/commit/74a8cdad85eab59694b199ccb5df1bcbf20e31f2
      - kind: breaking
        text: The built-in Infoblox provider is gone. Its users need a webhook provider.
        url: https://github.com/kubernetes-sigs/external-dns/commit/84da6be1ddabfbadde4f444562b004d26c0700c8
      - kind: breaking
        text: The RancherDNS (rdns) provider is gone.
        url: https://github.com/kubernetes-sigs/external-dns/commit/59fe374d79d88d37bd3889e2c22595078b9743ec
        since: 0.15.1
    releases:
      - {version: 0.15.0, chartVersion: 1.15.0, digest: ad32b4331335e26fe866921c4f49b6121c3bed281cdf49bd53169ad9f74d90b3, commit: 136477f9131131aa41dd4217df94e916e6b3e379}
      - {version: 0.15.1, chartVersion: 1.15.2, otherCharts: [1.15.1], digest: 4022b2b19f9e14ec871db795b7e5c4c6b4ef22e08cd779e8b50c0d73fef04c6e, commit: daca2216b1a9676d59fcbde8261bcb42243359ba}
  - version: "0.16"
    kubernetes: ">=1.19 <=1.32"
    evidence: {kind: supported, url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md}
    releases:
      - {version: 0.16.1, chartVersion: 1.16.1, otherCharts: [1.16.0], digest: 6e560d8f57e3eb68ff61fdd1312b9ad5d52fc455f1928ab7c75bb33d90fcd472, commit: 0d975217a985eca197b7b499b2eb6d2920c60232}
  - version: "0.17"
    kubernetes: ">=1.19 <=1.32"
    evidence: {kind: supported, url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md}
    changes:
      - kind: breaking
        text: The built-in OpenStack Designate provider is gone. Its users need a webhook provider.
        url: https://github.com/kubernetes-sigs/external-dns/commit/313e15ac2cce7c1e1557e80e332daf4a587dfb60
    releases:
      - {version: 0.17.0, chartVersion: 1.17.0, digest: 9971c9cba2b64de1016586a58043bd0bb323761df3f162b5556027c5e19e52ad, commit: 675cc7c03f05320c14291b1110bc5b54a0f3e938}
  - version: "0.18"
    kubernetes: ">=1.21"
    evidence: {kind: supported, url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md}
    changes:
      - kind: action
        text: Services' endpoints are read from EndpointSlices. A role of your own must allow endpointslices in discovery.k8s.io.
        url: https://github.com/kubernetes-sigs/external-dns/pull/5493
      - kind: breaking
        text: Ownership TXT records are written only in the form with the record's type. The flag --txt-new-format-only is gone, and stops the start if it is still given.
        url: https://github.com/kubernetes-sigs/external-dns/issues/5868
      - kind: breaking
        text: The IBM Cloud, Tencent Cloud and UltraDNS providers are gone.
        url: https://github.com/kubernetes-sigs/external-dns/tree/v0.18.0/provider
      - kind: breaking
        text: The metrics for A and AAAA records give way to ones that have the type as a label. Update dashboards and alerts.
        url: https://github.com/kubernetes-sigs/external-dns/pull/5516
    releases:
      - {version: 0.18.0, chartVersion: 1.18.0, digest: 663a2094d7ca158af43fd4a0db5c9391772367b15085180e5f35f9e94438c065, commit: 1956c7e2df7807237c13de064750f003014a3bc0}
  - version: "0.19"
    kubernetes: ">=1.21"
    evidence: {kind: supported, url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md}
    changes:
      - kind: breaking
        text: Nodes' internal IPv6 addresses are no longer published by default.
        url: https://github.com/kubernetes-sigs/external-dns/pull/5575
      - kind: breaking
        text: Traefik's routes in the old traefik.containo.us group are no longer read by default. Move them to traefik.io first.
        url: https://github.com/kubernetes-sigs/external-dns/pull/5565
    releases:
      - {version: 0.19.0, chartVersion: 1.19.0, digest: 8bd576acf7c9074cdf6ca21662a1e923b786d0576a3e6cf3f75d252860a0af6e, commit: b740777701f0684cbc2ab664af3eaa7ec3f7576f}
  - version: "0.20"
    kubernetes: ">=1.21"
    evidence: {kind: supported, url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md}
    releases:
      - {version: 0.20.0, chartVersion: 1.20.0, digest: 340713da75324b2f527c0829ec92347d567a96dd3342fdbbb174d8856ab56d75, commit: e951aab3d50cc348bdf1c2bd89baf951d49c573b}
  - version: "0.21"
    kubernetes: ">=1.21"
    evidence: {kind: supported, url: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md}
    changes:
      - kind: breaking
        text: The built-in DigitalOcean provider is gone. Its users need a webhook provider.
        url: https://github.com/kubernetes-sigs/external-dns/pull/6283
      - kind: action
        text: Gateways and HTTPRoutes are read at v1. If you use those sources, their CRDs must serve it.
        url: https://github.com/kubernetes-sigs/external-dns/pull/6291
      - kind: action
        text: Istio's Gateways and VirtualServices are read at networking.istio.io/v1. If you use those sources, Istio must serve it.
        url: https://github.com/kubernetes-sigs/external-dns/pull/6302
      - kind: breaking
        text: The flag --create-ptr replaces --rfc2136-create-ptr.
        url: https://github.com/kubernetes-sigs/external-dns/blob/v0.21.0/docs/tutorials/rfc2136.md
    releases:
      - {version: 0.21.0, chartVersion: 1.21.1, digest: 5dd033a4b872bf641860695705ee460031d0bc695f114bf8926fee6736814e19, commit: 9f26451346774099a8b3e3e5cc46a53bf2fd1461}
  - version: "0.22"
    changes:
      - kind: breaking
        text: The default prefix of annotations is external-dns.kubernetes.io/. Pass --annotation-prefix=external-dns.alpha.kubernetes.io/ until you have renamed yours.
        url: https://github.com/kubernetes-sigs/external-dns/pull/6424
      - kind: action
        text: The policy has no default any more. Set it to create-only, upsert-only or sync.
        url: https://github.com/kubernetes-sigs/external-dns/pull/6508
      - kind: breaking
        text: The Akamai, Plural and TransIP providers are gone.
        url: https://github.com/kubernetes-sigs/external-dns/pull/6485
      - kind: breaking
        text: Pi-hole 5 is no longer supported.
        url: https://github.com/kubernetes-sigs/external-dns/pull/6406
