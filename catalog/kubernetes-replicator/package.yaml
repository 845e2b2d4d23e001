apiVersion: addonctl.dev/v1
kind: Package
name: kubernetes-replicator
description: Copies Secrets, ConfigMaps and RBAC objects between namespaces
namespace: kube-system
detect:
  images: [quay.io/mittwald/kubernetes-replicator]
  charts: [kubernetes-replicator]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/mittwald/kubernetes-replicator}
common:
  chartVersion: "{version}"
  manifests:
    git: https://github.com/mittwald/kubernetes-replicator
    helm: {chart: deploy/helm-chart/kubernetes-replicator, build: {version: "v{version}"}}
series:
  - version: "2.7"
    releases:
      - {version: 2.7.0, commit: 43515a54ad05bec9a08e450a9be870dd83d54051}
      - {version: 2.7.1, commit: 1d7e6df0a9c4f13d82bc2b43f31ee23827b9c168}
      - {version: 2.7.2, commit: 1a9ffec2d6e0127bcb061bc8452408ab308a9396}
      - {version: 2.7.3, commit: 22a679599ff4f4052dd32599fc02721ca7b52c40}
  - version: "2.8"
    releases:
      - {version: 2.8.0, commit: a4e103472afd6a9cc638fb2e3a559213745d0516}
  - version: "2.9"
    releases:
      - {version: 2.9.0, commit: eab8eece1ba6742b74369a3cfae5ec6db1994ee0}
      - {version: 2.9.1, commit: 9a345655be9cc0f9e4bbfc1164da1a7fdecbc5cd}
      - {version: 2.9.2, commit: 39313c01eb746c9ddccb5c68682d3eca29ce91e8}
  - version: "2.10"
    releases:
      - {version: 2.10.0, commit: 0e9c1eec239874ac974f85254ae105edaa6e05da}
      - {version: 2.10.1, commit: 67098e4191694217a1023c4757083defa7d7becd}
      - {version: 2.10.2, commit: 8f4de965a57b974b446fae30048269894fd4ff3d}
  - version: "2.11"
    releases:
      - {version: 2.11.0, commit: 0861231b9fcb2fd3c506f0e84384004d0238c6a4}
      - {version: 2.11.1, commit: 05fc161921ca7f88e92358d66a26544b6b0ad87e}
  - version: "2.12"
    releases:
      - {version: 2.12.0, commit: 1afaa2562cb2735fbd9ec42ece6bc62a9f9fa4b1}
      - {version: 2.12.1, commit: 51e012eebade4f1e0a4a064bc0572cc4574cebd7}
      - {version: 2.12.2, commit: 69a5350bb5def351f05bece35e2017f0ec6013ef}
      - {version: 2.12.3, commit: b82f6224e27df05eaee1529e66795eb441a350fd}
      - {version: 2.12.4, commit: 44dc6db78c584771832a84a41cd06a1701a39fc0}
