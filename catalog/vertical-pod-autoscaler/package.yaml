# Upstream makes the webhook's certificates with a script. The chart in certificates/ makes them here.
apiVersion: addonctl.dev/v1
kind: Package
name: vertical-pod-autoscaler
description: Sets pods' resource requests from what they use
namespace: kube-system
detect:
  images: [registry.k8s.io/autoscaling/vpa-recommender]
  charts: [vertical-pod-autoscaler, vpa]
releases:
  - version: 1.0.0
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/vertical-pod-autoscaler/docs/installation.md#L29
    provides: &apis-1
      - autoscaling.k8s.io/v1/VerticalPodAutoscaler
      - autoscaling.k8s.io/v1/VerticalPodAutoscalerCheckpoint
      - autoscaling.k8s.io/v1beta2/VerticalPodAutoscaler
      - autoscaling.k8s.io/v1beta2/VerticalPodAutoscalerCheckpoint
    requires:
      - { addon: metrics-server }
    manifests:
      - git: https://github.com/kubernetes/autoscaler
        commit: 276f1b8b4ba7bcd118bc59b987b47d79377fd561
        kustomize: vertical-pod-autoscaler/deploy
      - helm:
          chart: certificates
  - version: 1.1.2
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/vertical-pod-autoscaler/docs/installation.md#L28
    provides: *apis-1
    requires:
      - { addon: metrics-server }
    manifests:
      - git: https://github.com/kubernetes/autoscaler
        commit: fa03c5a89549e04d02101b9a64be1dc60a66ae07
        kustomize: vertical-pod-autoscaler/deploy
      - helm:
          chart: certificates
  - version: 1.2.2
    kubernetes: ">=1.27"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/vertical-pod-autoscaler/docs/installation.md#L27
    provides: *apis-1
    requires:
      - { addon: metrics-server }
    manifests:
      - git: https://github.com/kubernetes/autoscaler
        commit: 90ea695dd64823ec611b55c9ca7ebc0eef7d1b67
        kustomize: vertical-pod-autoscaler/deploy
      - helm:
          chart: certificates
  - version: 1.3.1
    kubernetes: ">=1.28"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/vertical-pod-autoscaler/docs/installation.md#L26
    provides:
      - autoscaling.k8s.io/v1/VerticalPodAutoscaler
      - autoscaling.k8s.io/v1/VerticalPodAutoscalerCheckpoint
    requires:
      - { addon: metrics-server }
    manifests:
      - git: https://github.com/kubernetes/autoscaler
        commit: 8fc0168301db92893f0a7bcab6522b8ff22b2255
        kustomize: vertical-pod-autoscaler/deploy
      - helm:
          chart: certificates
  - version: 1.4.2
    kubernetes: ">=1.28"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/vertical-pod-autoscaler/docs/installation.md#L25
    provides:
      - autoscaling.k8s.io/v1/VerticalPodAutoscaler
      - autoscaling.k8s.io/v1/VerticalPodAutoscalerCheckpoint
    requires:
      - { addon: metrics-server }
    manifests:
      - git: https://github.com/kubernetes/autoscaler
        commit: d4319b211d1718e274a8d3356ae9582e23ce1c53
        kustomize: vertical-pod-autoscaler/deploy
      - helm:
          chart: certificates
  - version: 1.5.1
    kubernetes: ">=1.28"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/vertical-pod-autoscaler/docs/installation.md#L24
    provides:
      - autoscaling.k8s.io/v1/VerticalPodAutoscaler
      - autoscaling.k8s.io/v1/VerticalPodAutoscalerCheckpoint
    requires:
      - { addon: metrics-server }
    manifests:
      - git: https://github.com/kubernetes/autoscaler
        commit: a8ca31655b37214a6038a3e2a53b4c6d81ba21f5
        kustomize: vertical-pod-autoscaler/deploy
      - helm:
          chart: certificates
  - version: 1.6.0
    kubernetes: ">=1.28"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/vertical-pod-autoscaler/docs/installation.md#L23
    provides:
      - autoscaling.k8s.io/v1/VerticalPodAutoscaler
      - autoscaling.k8s.io/v1/VerticalPodAutoscalerCheckpoint
    requires:
      - { addon: metrics-server }
    manifests:
      - git: https://github.com/kubernetes/autoscaler
        commit: 9196162ba12e637ce4482107e1c17bcb80599050
        kustomize: vertical-pod-autoscaler/deploy
      - helm:
          chart: certificates
  - version: 1.7.1
    kubernetes: ">=1.28"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/vertical-pod-autoscaler/docs/installation.md#L22
    provides:
      - autoscaling.k8s.io/v1/VerticalPodAutoscaler
      - autoscaling.k8s.io/v1/VerticalPodAutoscalerCheckpoint
    requires:
      - { addon: metrics-server }
    manifests:
      - git: https://github.com/kubernetes/autoscaler
        commit: 352365899477910018f40d89fa3ea30b2c5d0e78
        kustomize: vertical-pod-autoscaler/deploy
      - helm:
          chart: certificates
