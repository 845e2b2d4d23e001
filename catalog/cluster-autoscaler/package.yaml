apiVersion: addonctl.dev/v1
kind: Package
name: cluster-autoscaler
description: Adds and removes nodes to fit the pods
namespace: kube-system
followsKubernetes: true
detect:
  images: [registry.k8s.io/autoscaling/cluster-autoscaler]
  charts: [cluster-autoscaler]
releases:
  - version: 1.29.0
    kubernetes: "1.29"
    evidence:
      kind: supported
      url: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/cluster-autoscaler/README.md#L59
    notes: Set cloudProvider, and autoDiscovery or autoscalingGroups, in the values. Without them the chart runs no autoscaler.
    manifests:
      git: https://github.com/kubernetes/autoscaler
      commit: 165738a52198fb339995e202e372962181c49931
      helm:
        chart: charts/cluster-autoscaler
  - version: 1.30.0
    kubernetes: "1.30"
    evidence:
      kind: supported
      url: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/cluster-autoscaler/README.md#L58
    notes: Set cloudProvider, and autoDiscovery or autoscalingGroups, in the values. Without them the chart runs no autoscaler.
    manifests:
      git: https://github.com/kubernetes/autoscaler
      commit: adea8a0fab7aee3e57ab1cb350b793eddc8b0cd8
      helm:
        chart: charts/cluster-autoscaler
  - version: 1.31.0
    kubernetes: "1.31"
    evidence:
      kind: supported
      url: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/cluster-autoscaler/README.md#L57
    notes: Set cloudProvider, and autoDiscovery or autoscalingGroups, in the values. Without them the chart runs no autoscaler.
    manifests:
      git: https://github.com/kubernetes/autoscaler
      commit: 3fc72cfbbbdd2daa648b9d726cab2f99495215f3
      helm:
        chart: charts/cluster-autoscaler
  - version: 1.32.0
    kubernetes: "1.32"
    evidence:
      kind: supported
      url: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/cluster-autoscaler/README.md#L56
    notes: Set cloudProvider, and autoDiscovery or autoscalingGroups, in the values. Without them the chart runs no autoscaler.
    manifests:
      git: https://github.com/kubernetes/autoscaler
      commit: 13dba1751ce0b86465026c04afcaec32d2fcff1f
      helm:
        chart: charts/cluster-autoscaler
  - version: 1.33.0
    kubernetes: "1.33"
    evidence:
      kind: supported
      url: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/cluster-autoscaler/README.md#L55
    notes: Set cloudProvider, and autoDiscovery or autoscalingGroups, in the values. Without them the chart runs no autoscaler.
    manifests:
      git: https://github.com/kubernetes/autoscaler
      commit: 9befb31fd94d73ae0b888bd9536ae085cd9304e1
      helm:
        chart: charts/cluster-autoscaler
  - version: 1.34.2
    kubernetes: "1.34"
    evidence:
      kind: supported
      url: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/cluster-autoscaler/README.md#L54
    notes: Set cloudProvider, and autoDiscovery or autoscalingGroups, in the values. Without them the chart runs no autoscaler.
    manifests:
      git: https://github.com/kubernetes/autoscaler
      commit: a2db9eb71c285fe5779c622e9255b17b08e78147
      helm:
        chart: cluster-autoscaler/charts/cluster-autoscaler
