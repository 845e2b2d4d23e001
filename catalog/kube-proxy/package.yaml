apiVersion: addonctl.dev/v1
kind: Package
name: kube-proxy
description: Routes each node's traffic for Services to their pods
namespace: kube-system
followsKubernetes: true
detect:
  images: [registry.k8s.io/kube-proxy, k8s.gcr.io/kube-proxy]
values:
  image: registry.k8s.io/kube-proxy:v${{ addon.version }}
  apiServer: ${{ cluster.apiServer }}
  mode: iptables
  clusterCIDR: ${{ cluster.podCIDR? }}
  config: |
    apiVersion: kubeproxy.config.k8s.io/v1alpha1
    kind: KubeProxyConfiguration
    mode: ${{ values.mode }}
    clusterCIDR: "${{ values.clusterCIDR }}"
    clientConnection:
      kubeconfig: /var/lib/kube-proxy/kubeconfig.conf
valuesSchema:
  type: object
  additionalProperties: false
  required: [image, apiServer, config]
  properties:
    image: { type: string }
    apiServer:
      description: The API server's URL as the nodes reach it. Its Service address cannot work before kube-proxy does.
      type: string
      pattern: "^https?://[-\\w.:/\\[\\]]+$"
    mode: { enum: [iptables, ipvs, nftables] }
    clusterCIDR:
      description: The pods' address ranges, with commas. Traffic to a Service from outside them is masqueraded.
      type: string
      pattern: "^[0-9a-fA-F.:/,]*$"
    config:
      description: A whole KubeProxyConfiguration, in place of mode and clusterCIDR.
      type: string
releases:
  # The skew policy would let kube-proxy lag by three minors. Like kubeadm, this package keeps it level.
  - &release
    version: 1.29.4
    kubernetes: "1.29"
    evidence: { kind: supported, url: "https://kubernetes.io/releases/version-skew-policy/#kube-proxy" }
    provides: [service-proxy]
    manifests: { path: manifests.yaml, substitute: true }
  - { <<: *release, version: 1.30.3, kubernetes: "1.30" }
  - { <<: *release, version: 1.31.4, kubernetes: "1.31" }
  - { <<: *release, version: 1.32.3, kubernetes: "1.32" }
  - { <<: *release, version: 1.33.4, kubernetes: "1.33" }
  - { <<: *release, version: 1.34.3, kubernetes: "1.34" }
