apiVersion: addonctl.dev/v1
kind: Package
name: metrics-server
description: Serves the CPU and memory use of nodes and pods, for kubectl top and autoscalers
namespace: kube-system
detect:
  images:
    - registry.k8s.io/metrics-server/metrics-server
    - eks/metrics-server
    - rancher/mirrored-metrics-server
  charts: [metrics-server]
releases:
  - version: 0.6.4
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-sigs/metrics-server/blob/5ed5d3a2cf940a8c7541cfbac19af822f4c97844/README.md#L78
    provides:
      - metrics.k8s.io/v1beta1/NodeMetrics
      - metrics.k8s.io/v1beta1/PodMetrics
    manifests:
      git: https://github.com/kubernetes-sigs/metrics-server
      commit: 6242212f633d50d6066d2fe95f221b052ef4e1ae
      kustomize: manifests/release
  - version: 0.7.2
    kubernetes: ">=1.27"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-sigs/metrics-server/blob/5ed5d3a2cf940a8c7541cfbac19af822f4c97844/README.md#L77
    provides:
      - metrics.k8s.io/v1beta1/NodeMetrics
      - metrics.k8s.io/v1beta1/PodMetrics
    manifests:
      git: https://github.com/kubernetes-sigs/metrics-server
      commit: 096960107da4a1b2e2ec83b2ac3424248cfc0ad5
      kustomize: manifests/overlays/release
  - version: 0.8.1
    kubernetes: ">=1.31"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-sigs/metrics-server/blob/5ed5d3a2cf940a8c7541cfbac19af822f4c97844/README.md#L76
    provides:
      - metrics.k8s.io/v1beta1/NodeMetrics
      - metrics.k8s.io/v1beta1/PodMetrics
    manifests:
      git: https://github.com/kubernetes-sigs/metrics-server
      commit: 9ce65a47f9262e19e482c259ace815f01135a898
      kustomize: manifests/overlays/release
  - version: 0.9.0
    kubernetes: ">=1.34"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-sigs/metrics-server/blob/5ed5d3a2cf940a8c7541cfbac19af822f4c97844/README.md#L75
    provides:
      - metrics.k8s.io/v1beta1/NodeMetrics
      - metrics.k8s.io/v1beta1/PodMetrics
    manifests:
      git: https://github.com/kubernetes-sigs/metrics-server
      commit: 2a7c4b2c7d46552ff47f4aeaa3a735c582587ecd
      kustomize: manifests/overlays/release
