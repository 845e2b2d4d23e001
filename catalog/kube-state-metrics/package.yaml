# Upstream names the client library of each release, and no range of Kubernetes versions.
apiVersion: addonctl.dev/v1
kind: Package
name: kube-state-metrics
description: Prometheus metrics on the state of the cluster's objects
namespace: kube-system
detect:
  images: [registry.k8s.io/kube-state-metrics/kube-state-metrics]
  charts: [kube-state-metrics]
releases:
  - version: 2.12.0
    evidence:
      kind: unknown
      url: https://github.com/kubernetes/kube-state-metrics/blob/1e8b837eb1fa1cb2dc3c37821637334e2dd47488/README.md#L84
    manifests:
      git: https://github.com/kubernetes/kube-state-metrics
      commit: 1e8b837eb1fa1cb2dc3c37821637334e2dd47488
      kustomize: .
  - version: 2.13.0
    evidence:
      kind: unknown
      url: https://github.com/kubernetes/kube-state-metrics/blob/76c5888e3402c946abd6f31876f3aada4c0c84fc/README.md#L86
    manifests:
      git: https://github.com/kubernetes/kube-state-metrics
      commit: 76c5888e3402c946abd6f31876f3aada4c0c84fc
      kustomize: .
  - version: 2.14.0
    evidence:
      kind: unknown
      url: https://github.com/kubernetes/kube-state-metrics/blob/e763ea2aa37e7fa507775a8506387aaa95ff17d1/README.md#L86
    manifests:
      git: https://github.com/kubernetes/kube-state-metrics
      commit: e763ea2aa37e7fa507775a8506387aaa95ff17d1
      kustomize: .
  - version: 2.15.0
    evidence:
      kind: unknown
      url: https://github.com/kubernetes/kube-state-metrics/blob/4a585c91beffdbd1378833ce5f102b401e7e57c5/README.md#L86
    manifests:
      git: https://github.com/kubernetes/kube-state-metrics
      commit: 4a585c91beffdbd1378833ce5f102b401e7e57c5
      kustomize: .
  - version: 2.16.0
    evidence:
      kind: unknown
      url: https://github.com/kubernetes/kube-state-metrics/blob/291a9628407643cc8ef134e1f877709aad012fdd/README.md#L86
    manifests:
      git: https://github.com/kubernetes/kube-state-metrics
      commit: 291a9628407643cc8ef134e1f877709aad012fdd
      kustomize: .
  - version: 2.17.0
    evidence:
      kind: unknown
      url: https://github.com/kubernetes/kube-state-metrics/blob/f9f0a178a486dd1cc339ecebf40f27c6d5a48364/README.md#L86
    manifests:
      git: https://github.com/kubernetes/kube-state-metrics
      commit: f9f0a178a486dd1cc339ecebf40f27c6d5a48364
      kustomize: .
  - version: 2.18.0
    evidence:
      kind: unknown
      url: https://github.com/kubernetes/kube-state-metrics/blob/ab562f78ebf4cb97cc2f87c1235e457076035d16/README.md#L86
    manifests:
      git: https://github.com/kubernetes/kube-state-metrics
      commit: ab562f78ebf4cb97cc2f87c1235e457076035d16
      kustomize: .
