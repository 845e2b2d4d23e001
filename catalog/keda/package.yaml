apiVersion: addonctl.dev/v1
kind: Package
name: keda
description: Scales workloads by queues, streams and other events
detect:
  images: [ghcr.io/kedacore/keda]
  charts: [keda]
releases:
  - version: 2.13.1
    kubernetes: ">=1.27 <=1.29"
    evidence:
      kind: tested
      url: https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/2.20/operate/cluster.md#L28
    provides: &apis-1
      - eventing.keda.sh/v1alpha1/CloudEventSource
      - external-metrics
      - keda.sh/v1alpha1/ClusterTriggerAuthentication
      - keda.sh/v1alpha1/ScaledJob
      - keda.sh/v1alpha1/ScaledObject
      - keda.sh/v1alpha1/TriggerAuthentication
    manifests:
      git: https://github.com/kedacore/charts
      commit: c77f8af26cf2906fbc22604136f9dd905b3bc16b
      helm:
        chart: keda
  - version: 2.14.1
    kubernetes: ">=1.27 <=1.29"
    evidence:
      kind: tested
      url: https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/2.20/operate/cluster.md#L27
    provides: *apis-1
    manifests:
      git: https://github.com/kedacore/charts
      commit: beac651ab6dfee78a129d8406e2ba4b9cda05395
      helm:
        chart: keda
  - version: 2.15.1
    kubernetes: ">=1.28 <=1.30"
    evidence:
      kind: tested
      url: https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/2.20/operate/cluster.md#L26
    provides: *apis-1
    manifests:
      git: https://github.com/kedacore/charts
      commit: 4d8dff3ba3e71127ce71e7352f59a6d4f4055734
      helm:
        chart: keda
  - version: 2.16.1
    kubernetes: ">=1.29 <=1.31"
    evidence:
      kind: tested
      url: https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/2.20/operate/cluster.md#L25
    provides: &apis-2
      - eventing.keda.sh/v1alpha1/CloudEventSource
      - eventing.keda.sh/v1alpha1/ClusterCloudEventSource
      - external-metrics
      - keda.sh/v1alpha1/ClusterTriggerAuthentication
      - keda.sh/v1alpha1/ScaledJob
      - keda.sh/v1alpha1/ScaledObject
      - keda.sh/v1alpha1/TriggerAuthentication
    manifests:
      git: https://github.com/kedacore/charts
      commit: f6e3e48655a233bd1cf628e5217e49245d5e1ec9
      helm:
        chart: keda
  - version: 2.17.2
    kubernetes: ">=1.30 <=1.32"
    evidence:
      kind: tested
      url: https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/2.20/operate/cluster.md#L24
    provides: *apis-2
    manifests:
      git: https://github.com/kedacore/charts
      commit: 1f20163a6b4747d47cce43e38ecda89015e4d018
      helm:
        chart: keda
  - version: 2.18.3
    kubernetes: ">=1.31 <=1.33"
    evidence:
      kind: tested
      url: https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/2.20/operate/cluster.md#L23
    provides: *apis-2
    manifests:
      git: https://github.com/kedacore/charts
      commit: 801208a8d170072ad3cc470ef638f38f1d4b578b
      helm:
        chart: keda
  - version: 2.19.0
    kubernetes: ">=1.32 <=1.34"
    evidence:
      kind: tested
      url: https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/2.20/operate/cluster.md#L22
    provides: *apis-2
    manifests:
      git: https://github.com/kedacore/charts
      commit: 86f514c2e28d70c8a0bf5ec1ad3cbec80b24ebf2
      helm:
        chart: keda
  - version: 2.20.2
    kubernetes: ">=1.33 <=1.35"
    evidence:
      kind: tested
      url: https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/2.20/operate/cluster.md#L21
    provides: *apis-2
    manifests:
      git: https://github.com/kedacore/charts
      commit: cbb9bb8ce0809dc9048f72302f7c09765d66ed56
      helm:
        chart: keda
