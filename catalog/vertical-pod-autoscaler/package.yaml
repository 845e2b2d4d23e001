# Upstream makes the webhook's certificates with a script. The chart in certificates/ makes them here.
apiVersion: addonctl.dev/v1
kind: Package
name: vertical-pod-autoscaler
description: Sets pods' resource requests from what they use
namespace: kube-system
detect:
  images:
    - registry.k8s.io/autoscaling/vpa-recommender
    - mcr.microsoft.com/oss/kubernetes/autoscaler/vpa-recommender
    - mcr.microsoft.com/oss/v2/kubernetes/autoscaler/vpa-recommender
  charts: [vertical-pod-autoscaler, vpa]
checked: "2026-08-22"
upstream:
  helm: {repo: https://kubernetes.github.io/autoscaler, chart: vertical-pod-autoscaler}
  git: {url: https://github.com/kubernetes/autoscaler, tags: "vertical-pod-autoscaler-{version}"}
series:
  - version: "0.11"
    # lint: allow provides
    provides:
      - autoscaling.k8s.io/v1: [VerticalPodAutoscaler, VerticalPodAutoscalerCheckpoint]
      - autoscaling.k8s.io/v1beta2: [VerticalPodAutoscaler, VerticalPodAutoscalerCheckpoint]
    # Upstream has no release for both 1.24 and 1.25.
    kubernetes: ">=1.22 <=1.24" # lint: allow kubernetes-gap
    evidence: {kind: supported, url: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/vertical-pod-autoscaler/docs/installation.md}
    releases:
      - {version: 0.11.0}
  # The table has since dropped the series before 1.5. These are the minimums that it last gave.
  - version: "0.12"
    requires: [{addon: metrics-server}]
    kubernetes: ">=1.25"
    evidence: &earlier-table {kind: minimum, url: "https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/vertical-pod-autoscaler/docs/installation.md#compatibility"}
    releases:
      - {version: 0.12.0}
  - version: "0.13"
    kubernetes: ">=1.25"
    evidence: *earlier-table
    releases:
      - {version: 0.13.0}
  - version: "0.14"
    kubernetes: ">=1.25"
    evidence: *earlier-table
    releases:
      - {version: 0.14.0}
  - version: "1.0"
    kubernetes: ">=1.25"
    evidence: *earlier-table
    manifests:
      - {git: https://github.com/kubernetes/autoscaler, kustomize: vertical-pod-autoscaler/deploy}
      - {helm: {chart: certificates}}
    changes:
      - kind: action
        text: >-
          The CRD gains a status subresource, and the RBAC a role for it. Update both together with the components.
        url: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/vertical-pod-autoscaler/docs/installation.md#notice-on-crd-update-100
    releases:
      - {version: 1.0.0, commit: 276f1b8b4ba7bcd118bc59b987b47d79377fd561}
  - version: "1.1"
    kubernetes: ">=1.25"
    evidence: *earlier-table
    releases:
      - {version: 1.1.0, commit: 7803cdd59777b04f6b9c1875d747a0e32e92cd56}
      - {version: 1.1.1, commit: b3968952906c3e523a2913b27e555080c031a458}
      - {version: 1.1.2, commit: fa03c5a89549e04d02101b9a64be1dc60a66ae07}
  - version: "1.2"
    kubernetes: ">=1.27"
    evidence: *earlier-table
    releases:
      - {version: 1.2.0, commit: 48e5e8f5eb8ed3ab1bc5b66f1f52234abcb15559}
      - {version: 1.2.1, commit: 6569b7734cd3c86c14d102e04fb0fb979c643a88}
      - {version: 1.2.2, commit: 90ea695dd64823ec611b55c9ca7ebc0eef7d1b67}
  - version: "1.3"
    kubernetes: ">=1.28"
    evidence: *earlier-table
    changes:
      - kind: breaking
        text: >-
          autoscaling.k8s.io/v1beta2 is no longer served. Change your manifests to v1, which has the same fields and
          more.
        url: https://github.com/kubernetes/autoscaler/blob/vertical-pod-autoscaler-1.3.0/vertical-pod-autoscaler/deploy/vpa-v1-crd-gen.yaml
    provides:
      - autoscaling.k8s.io/v1: [VerticalPodAutoscaler, VerticalPodAutoscalerCheckpoint]
    releases:
      - {version: 1.3.0, commit: 200a292f8a0349eba626e38c5d0c87f995f81160}
      - {version: 1.3.1, commit: 8fc0168301db92893f0a7bcab6522b8ff22b2255}
  - version: "1.4"
    kubernetes: ">=1.28"
    evidence: *earlier-table
    releases:
      - {version: 1.4.0, commit: d0b04562c699c41eaed415064a95d69d21966d86}
      - {version: 1.4.1, commit: 69eeed3cb2fdde4028307bd61341d9111af07c34}
      - {version: 1.4.2, commit: d4319b211d1718e274a8d3356ae9582e23ce1c53}
  - version: "1.5"
    kubernetes: ">=1.33 <=1.35"
    evidence: {kind: supported, url: "https://github.com/kubernetes/autoscaler/pull/10221"}
    releases:
      - {version: 1.5.0, chartVersion: 0.1.1, otherCharts: [0.1.0], commit: 3716d7520d793955d422dee07d262ec0a2ceed56}
      - version: 1.5.1
        chart: {helm: {repo: https://kubernetes.github.io/autoscaler, chart: vertical-pod-autoscaler}}
        chartVersion: 0.8.0
        otherCharts: [0.2.0, 0.3.0, 0.4.0, 0.5.0, 0.6.0, 0.7.0]
        digest: aa3d9ab75025e8180e7997634d6da9630441038177e68d7be07c9901ebe37802
        commit: a8ca31655b37214a6038a3e2a53b4c6d81ba21f5
  - version: "1.6"
    kubernetes: ">=1.34 <=1.36"
    evidence: {kind: supported, url: "https://github.com/kubernetes/autoscaler/pull/10221"}
    releases:
      - {version: 1.6.0, chartVersion: 0.9.0, otherCharts: [0.8.1], digest: ee0af0da65261208fc3b9cbda37b4ad4e8faf8b6870fac1272b493416be66d2c, commit: 9196162ba12e637ce4482107e1c17bcb80599050}
  - version: "1.7"
    kubernetes: ">=1.35 <=1.37"
    evidence: {kind: supported, url: "https://github.com/kubernetes/autoscaler/pull/10221"}
    releases:
      - {version: 1.7.0, chartVersion: 0.10.0, digest: 141855cc47dd87627cb1dcd475c3c9582d315d4b0713f188fe2058b13351166f, commit: 6a616ea0c5ea0cb6111240073a9273b3467c064e}
      - {version: 1.7.1, chartVersion: 0.11.0, digest: 8fa06c3ca1c4bc1a7a8e18f3a29b34ebc92cea34852ea2ad7c354df679bc769a, commit: 352365899477910018f40d89fa3ea30b2c5d0e78}
