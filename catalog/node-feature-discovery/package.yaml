apiVersion: addonctl.dev/v1
kind: Package
name: node-feature-discovery
description: Labels nodes with their hardware and kernel features
detect:
  images: [registry.k8s.io/nfd/node-feature-discovery]
  charts: [node-feature-discovery]
releases:
  - version: 0.15.7
    kubernetes: ">=1.21"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-sigs/node-feature-discovery/blob/54005caa8fe3dfc4c88887213db114d761bbc10b/docs/get-started/introduction.md#L22
    upgradesFrom: ">=0.14.0"
    provides:
      - nfd.k8s-sigs.io/v1alpha1/NodeFeature
      - nfd.k8s-sigs.io/v1alpha1/NodeFeatureRule
    manifests:
      git: https://github.com/kubernetes-sigs/node-feature-discovery
      commit: 54005caa8fe3dfc4c88887213db114d761bbc10b
      kustomize: deployment/overlays/default
  - version: 0.16.9
    kubernetes: ">=1.24"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-sigs/node-feature-discovery/blob/43a5fc9a89b2791f728e660e06a8c7a82fd7a74f/docs/reference/versions.md#L43
    upgradesFrom: ">=0.14.0"
    provides: &apis-1
      - nfd.k8s-sigs.io/v1alpha1/NodeFeature
      - nfd.k8s-sigs.io/v1alpha1/NodeFeatureGroup
      - nfd.k8s-sigs.io/v1alpha1/NodeFeatureRule
    manifests:
      git: https://github.com/kubernetes-sigs/node-feature-discovery
      commit: 43a5fc9a89b2791f728e660e06a8c7a82fd7a74f
      kustomize: deployment/overlays/default
  - version: 0.17.4
    kubernetes: ">=1.24"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-sigs/node-feature-discovery/blob/388b3bcf9ad77c6ae177e695ebd530484ff55f05/docs/reference/versions.md#L43
    upgradesFrom: ">=0.14.0"
    provides: *apis-1
    manifests:
      git: https://github.com/kubernetes-sigs/node-feature-discovery
      commit: 388b3bcf9ad77c6ae177e695ebd530484ff55f05
      kustomize: deployment/overlays/default
  - version: 0.18.3
    kubernetes: ">=1.24"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-sigs/node-feature-discovery/blob/f39ef6267b20ddeb79e717940b71bb98979c49a0/docs/reference/versions.md#L43
    upgradesFrom: ">=0.14.0"
    provides: *apis-1
    manifests:
      git: https://github.com/kubernetes-sigs/node-feature-discovery
      commit: f39ef6267b20ddeb79e717940b71bb98979c49a0
      kustomize: deployment/overlays/default
  - version: 0.19.0
    kubernetes: ">=1.24"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-sigs/node-feature-discovery/blob/45d276ed9d3f0f67fb642aa78969721df3034451/docs/reference/versions.md#L43
    upgradesFrom: ">=0.14.0"
    provides: *apis-1
    manifests:
      git: https://github.com/kubernetes-sigs/node-feature-discovery
      commit: 45d276ed9d3f0f67fb642aa78969721df3034451
      kustomize: deployment/overlays/default
