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
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/kubernetes/kube-proxy, tags: "kubernetes-{version}"}
common:
  # The skew policy would let kube-proxy lag by three minors. Like kubeadm, this package keeps it level.
  kubernetes: "{series}"
  evidence: {kind: supported, url: "https://kubernetes.io/releases/version-skew-policy/#kube-proxy"}
  provides: [service-proxy]
  manifests: {path: manifests.yaml, substitute: true}
series:
  - version: "1.25"
    endOfLife: "2023-10-27"
    releases:
      - {version: 1.25.0}
      - {version: 1.25.1}
      - {version: 1.25.2}
      - {version: 1.25.3}
      - {version: 1.25.4}
      - {version: 1.25.5}
      - {version: 1.25.6}
      - {version: 1.25.7}
      - {version: 1.25.8}
      - {version: 1.25.9}
      - {version: 1.25.10}
      - {version: 1.25.11}
      - {version: 1.25.12}
      - {version: 1.25.13}
      - {version: 1.25.14}
      - {version: 1.25.15}
      - {version: 1.25.16}
  - version: "1.26"
    endOfLife: "2024-02-28"
    changes:
      - kind: breaking
        text: >-
          The userspace mode is gone. Choose iptables or ipvs, or kernelspace on Windows.
        url: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.26.md
      - kind: breaking
        text: >-
          In ipvs mode, kube-proxy exits on a node that is not set up for IPVS. It used to carry on with iptables.
        url: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.26.md
    releases:
      - {version: 1.26.0}
      - {version: 1.26.1}
      - {version: 1.26.2}
      - {version: 1.26.3}
      - {version: 1.26.4}
      - {version: 1.26.5}
      - {version: 1.26.6}
      - {version: 1.26.7}
      - {version: 1.26.8}
      - {version: 1.26.9}
      - {version: 1.26.10}
      - {version: 1.26.11}
      - {version: 1.26.12}
      - {version: 1.26.13}
      - {version: 1.26.14}
      - {version: 1.26.15}
  - version: "1.27"
    endOfLife: "2024-06-28"
    releases:
      - {version: 1.27.0}
      - {version: 1.27.1}
      - {version: 1.27.2}
      - {version: 1.27.3}
      - {version: 1.27.4}
      - {version: 1.27.5}
      - {version: 1.27.6}
      - {version: 1.27.7}
      - {version: 1.27.8}
      - {version: 1.27.9}
      - {version: 1.27.10}
      - {version: 1.27.11}
      - {version: 1.27.12}
      - {version: 1.27.13}
      - {version: 1.27.14}
      - {version: 1.27.15}
      - {version: 1.27.16}
  - version: "1.28"
    endOfLife: "2024-10-28"
    releases:
      - {version: 1.28.0}
      - {version: 1.28.1}
      - {version: 1.28.2}
      - {version: 1.28.3}
      - {version: 1.28.4}
      - {version: 1.28.5}
      - {version: 1.28.6}
      - {version: 1.28.7}
      - {version: 1.28.8}
      - {version: 1.28.9}
      - {version: 1.28.10}
      - {version: 1.28.11}
      - {version: 1.28.12}
      - {version: 1.28.13}
      - {version: 1.28.14}
      - {version: 1.28.15}
  - version: "1.29"
    endOfLife: "2025-02-28"
    releases:
      - {version: 1.29.0}
      - {version: 1.29.1}
      - {version: 1.29.2}
      - {version: 1.29.3}
      - {version: 1.29.4}
      - {version: 1.29.5}
      - {version: 1.29.6}
      - {version: 1.29.7}
      - {version: 1.29.8}
      - {version: 1.29.9}
      - {version: 1.29.10}
      - {version: 1.29.11}
      - {version: 1.29.12}
      - {version: 1.29.13}
      - {version: 1.29.14}
      - {version: 1.29.15}
  - version: "1.30"
    endOfLife: "2025-07-15"
    releases:
      - {version: 1.30.0}
      - {version: 1.30.1}
      - {version: 1.30.2}
      - {version: 1.30.3}
      - {version: 1.30.4}
      - {version: 1.30.5}
      - {version: 1.30.6}
      - {version: 1.30.7}
      - {version: 1.30.8}
      - {version: 1.30.9}
      - {version: 1.30.10}
      - {version: 1.30.11}
      - {version: 1.30.12}
      - {version: 1.30.13}
      - {version: 1.30.14}
  - version: "1.31"
    endOfLife: "2025-11-11"
    changes:
      - kind: action
        text: >-
          The nftables mode needs Linux 5.13 or later on every node.
        url: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.31.md
      - kind: breaking
        text: >-
          The flag --proxy-port-range is gone. Take it out of any arguments of your own.
        url: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.31.md
    releases:
      - {version: 1.31.0}
      - {version: 1.31.1}
      - {version: 1.31.2}
      - {version: 1.31.3}
      - {version: 1.31.4}
      - {version: 1.31.5}
      - {version: 1.31.6}
      - {version: 1.31.7}
      - {version: 1.31.8}
      - {version: 1.31.9}
      - {version: 1.31.10}
      - {version: 1.31.11}
      - {version: 1.31.12}
      - {version: 1.31.13}
      - {version: 1.31.14}
  - version: "1.32"
    endOfLife: "2026-02-28"
    releases:
      - {version: 1.32.0}
      - {version: 1.32.1}
      - {version: 1.32.2}
      - {version: 1.32.3}
      - {version: 1.32.4}
      - {version: 1.32.5}
      - {version: 1.32.6}
      - {version: 1.32.7}
      - {version: 1.32.8}
      - {version: 1.32.9}
      - {version: 1.32.10}
      - {version: 1.32.11}
      - {version: 1.32.12}
      - {version: 1.32.13}
  - version: "1.33"
    endOfLife: "2026-06-28"
    releases:
      - {version: 1.33.0}
      - {version: 1.33.1}
      - {version: 1.33.2}
      - {version: 1.33.3}
      - {version: 1.33.4}
      - {version: 1.33.5}
      - {version: 1.33.6}
      - {version: 1.33.7}
      - {version: 1.33.8}
      - {version: 1.33.9}
      - {version: 1.33.10}
      - {version: 1.33.11}
      - {version: 1.33.12}
      - {version: 1.33.13}
  - version: "1.34"
    endOfLife: "2026-10-27"
    releases:
      - {version: 1.34.0}
      - {version: 1.34.1}
      - {version: 1.34.2}
      - {version: 1.34.3}
      - {version: 1.34.4}
      - {version: 1.34.5}
      - {version: 1.34.6}
      - {version: 1.34.7}
      - {version: 1.34.8}
      - {version: 1.34.9}
      - {version: 1.34.10}
  - version: "1.35"
    endOfLife: "2027-02-28"
    changes:
      - kind: action
        text: >-
          The ipvs mode is deprecated, though it still works. If you use it, plan a move to nftables.
        url: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.35.md
    releases:
      - {version: 1.35.0}
      - {version: 1.35.1}
      - {version: 1.35.2}
      - {version: 1.35.3}
      - {version: 1.35.4}
      - {version: 1.35.5}
      - {version: 1.35.6}
      - {version: 1.35.7}
  - version: "1.36"
    endOfLife: "2027-06-28"
    releases:
      - {version: 1.36.0}
      - {version: 1.36.1}
      - {version: 1.36.2}
      - {version: 1.36.3}
