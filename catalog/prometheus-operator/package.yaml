apiVersion: addonctl.dev/v1
kind: Package
name: prometheus-operator
description: Runs Prometheus and Alertmanager from custom resources
namespace: default
detect:
  images: [quay.io/prometheus-operator/prometheus-operator]
  charts: [kube-prometheus-stack]
releases:
  - version: 0.70.0
    kubernetes: ">=1.16"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L20
    provides: &apis-1
      - monitoring.coreos.com/v1/Alertmanager
      - monitoring.coreos.com/v1/PodMonitor
      - monitoring.coreos.com/v1/Probe
      - monitoring.coreos.com/v1/Prometheus
      - monitoring.coreos.com/v1/PrometheusRule
      - monitoring.coreos.com/v1/ServiceMonitor
      - monitoring.coreos.com/v1/ThanosRuler
      - monitoring.coreos.com/v1alpha1/AlertmanagerConfig
      - monitoring.coreos.com/v1alpha1/PrometheusAgent
      - monitoring.coreos.com/v1alpha1/ScrapeConfig
    manifests:
      git: https://github.com/prometheus-operator/prometheus-operator
      commit: c2c673f7123f3745a2a982b4a2bdc43a11f50fad
      path: bundle.yaml
  - version: 0.71.2
    kubernetes: ">=1.16"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L20
    provides: *apis-1
    manifests:
      git: https://github.com/prometheus-operator/prometheus-operator
      commit: af2014407bdc25c4fc2b26cd99c9655235ebdf88
      path: bundle.yaml
  - version: 0.72.0
    kubernetes: ">=1.16"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L20
    provides: *apis-1
    manifests:
      git: https://github.com/prometheus-operator/prometheus-operator
      commit: 95e0561f60ef7c0dbbb9ed630089d2f26729b70d
      path: bundle.yaml
  - version: 0.73.2
    kubernetes: ">=1.16"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L20
    provides: *apis-1
    manifests:
      git: https://github.com/prometheus-operator/prometheus-operator
      commit: 20beb0b00b0bb61840ec2461ace4f22e4037b474
      path: bundle.yaml
  - version: 0.74.0 # lint: allow crd-change
    notes: A ScrapeConfig's proxyConnectHeader now takes a list for each header. Rewrite those that set it.
    kubernetes: ">=1.16"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L20
    provides: *apis-1
    manifests:
      git: https://github.com/prometheus-operator/prometheus-operator
      commit: cd506c4fb584f40b46163926f01ba24a91f5baf5
      path: bundle.yaml
  - version: 0.75.2
    kubernetes: ">=1.16"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L20
    provides: *apis-1
    manifests:
      git: https://github.com/prometheus-operator/prometheus-operator
      commit: 35b0f457d8f705f1ac8282b4e22caa68a19c6c43
      path: bundle.yaml
  - version: 0.76.2
    kubernetes: ">=1.16"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L20
    provides: *apis-1
    manifests:
      git: https://github.com/prometheus-operator/prometheus-operator
      commit: adc69155fdc0d6f19900ca166b937c67be7335ee
      path: bundle.yaml
  - version: 0.77.2
    kubernetes: ">=1.16"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L20
    provides: *apis-1
    manifests:
      git: https://github.com/prometheus-operator/prometheus-operator
      commit: 37a55955b3abd23cb57af49216b76189b73dca98
      path: bundle.yaml
  - version: 0.78.2
    kubernetes: ">=1.16"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L20
    provides: *apis-1
    manifests:
      git: https://github.com/prometheus-operator/prometheus-operator
      commit: 9efea40e09ee6d80627c40b0ef208af200ecd7d5
      path: bundle.yaml
  - version: 0.79.2
    kubernetes: ">=1.16"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L20
    provides: *apis-1
    manifests:
      git: https://github.com/prometheus-operator/prometheus-operator
      commit: 1d2dca5a93d50fe09d7662860f80448d2e37ff1a
      path: bundle.yaml
  - version: 0.80.1
    kubernetes: ">=1.16"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L20
    provides: *apis-1
    manifests:
      git: https://github.com/prometheus-operator/prometheus-operator
      commit: 4126d60d8a8ae99be866cdd0d15546a4d3e9fe8b
      path: bundle.yaml
  - version: 0.81.0
    kubernetes: ">=1.16"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L20
    provides: *apis-1
    manifests:
      git: https://github.com/prometheus-operator/prometheus-operator
      commit: 240b3031fc5bdcaa3d784bdc776f6114bbc6808d
      path: bundle.yaml
  - version: 0.82.2
    kubernetes: ">=1.16"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L20
    provides: *apis-1
    manifests:
      git: https://github.com/prometheus-operator/prometheus-operator
      commit: 4d008d5a5698e425e745daa6222a534357b93b57
      path: bundle.yaml
  - version: 0.83.0
    kubernetes: ">=1.16"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L20
    provides: *apis-1
    manifests:
      git: https://github.com/prometheus-operator/prometheus-operator
      commit: 5cf2f5d37906d64b2259a262e319df4c74639e31
      path: bundle.yaml
  - version: 0.84.1
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L18
    provides: *apis-1
    manifests:
      git: https://github.com/prometheus-operator/prometheus-operator
      commit: 024ca8447b74f562055424899f1c3d5a51ff4492
      path: bundle.yaml
  - version: 0.85.0
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L18
    provides: *apis-1
    manifests:
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 2ed4172b180213b6082025237bb0c155b74b6080
        path: example/prometheus-operator-crd
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 2ed4172b180213b6082025237bb0c155b74b6080
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role-binding.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 2ed4172b180213b6082025237bb0c155b74b6080
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 2ed4172b180213b6082025237bb0c155b74b6080
        path: example/rbac/prometheus-operator/prometheus-operator-deployment.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 2ed4172b180213b6082025237bb0c155b74b6080
        path: example/rbac/prometheus-operator/prometheus-operator-service-account.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 2ed4172b180213b6082025237bb0c155b74b6080
        path: example/rbac/prometheus-operator/prometheus-operator-service.yaml
  - version: 0.86.2
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L18
    provides: *apis-1
    manifests:
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 639586703aa8b50672eb01578d2e3102319b0c73
        path: example/prometheus-operator-crd
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 639586703aa8b50672eb01578d2e3102319b0c73
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role-binding.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 639586703aa8b50672eb01578d2e3102319b0c73
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 639586703aa8b50672eb01578d2e3102319b0c73
        path: example/rbac/prometheus-operator/prometheus-operator-deployment.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 639586703aa8b50672eb01578d2e3102319b0c73
        path: example/rbac/prometheus-operator/prometheus-operator-service-account.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 639586703aa8b50672eb01578d2e3102319b0c73
        path: example/rbac/prometheus-operator/prometheus-operator-service.yaml
  - version: 0.87.1
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L18
    provides: *apis-1
    manifests:
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: a50aee4108dcf07f86b1b3e9dfa2bd6ee167f8a8
        path: example/prometheus-operator-crd
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: a50aee4108dcf07f86b1b3e9dfa2bd6ee167f8a8
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role-binding.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: a50aee4108dcf07f86b1b3e9dfa2bd6ee167f8a8
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: a50aee4108dcf07f86b1b3e9dfa2bd6ee167f8a8
        path: example/rbac/prometheus-operator/prometheus-operator-deployment.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: a50aee4108dcf07f86b1b3e9dfa2bd6ee167f8a8
        path: example/rbac/prometheus-operator/prometheus-operator-service-account.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: a50aee4108dcf07f86b1b3e9dfa2bd6ee167f8a8
        path: example/rbac/prometheus-operator/prometheus-operator-service.yaml
  - version: 0.88.1
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L18
    provides: *apis-1
    manifests:
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 6ff3de59da232a4f6d74b9c1174d698a2ef8372a
        path: example/prometheus-operator-crd
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 6ff3de59da232a4f6d74b9c1174d698a2ef8372a
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role-binding.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 6ff3de59da232a4f6d74b9c1174d698a2ef8372a
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 6ff3de59da232a4f6d74b9c1174d698a2ef8372a
        path: example/rbac/prometheus-operator/prometheus-operator-deployment.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 6ff3de59da232a4f6d74b9c1174d698a2ef8372a
        path: example/rbac/prometheus-operator/prometheus-operator-service-account.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 6ff3de59da232a4f6d74b9c1174d698a2ef8372a
        path: example/rbac/prometheus-operator/prometheus-operator-service.yaml
  - version: 0.89.0
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L18
    provides: *apis-1
    manifests:
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: e13fb157486c9957c11a88fca97bf1a758a915c8
        path: example/prometheus-operator-crd
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: e13fb157486c9957c11a88fca97bf1a758a915c8
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role-binding.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: e13fb157486c9957c11a88fca97bf1a758a915c8
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: e13fb157486c9957c11a88fca97bf1a758a915c8
        path: example/rbac/prometheus-operator/prometheus-operator-deployment.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: e13fb157486c9957c11a88fca97bf1a758a915c8
        path: example/rbac/prometheus-operator/prometheus-operator-service-account.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: e13fb157486c9957c11a88fca97bf1a758a915c8
        path: example/rbac/prometheus-operator/prometheus-operator-service.yaml
  - version: 0.90.1
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L18
    provides: *apis-1
    manifests:
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 32d1b3dfa05d070762450efe9624bb2483c782be
        path: example/prometheus-operator-crd
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 32d1b3dfa05d070762450efe9624bb2483c782be
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role-binding.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 32d1b3dfa05d070762450efe9624bb2483c782be
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 32d1b3dfa05d070762450efe9624bb2483c782be
        path: example/rbac/prometheus-operator/prometheus-operator-deployment.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 32d1b3dfa05d070762450efe9624bb2483c782be
        path: example/rbac/prometheus-operator/prometheus-operator-service-account.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 32d1b3dfa05d070762450efe9624bb2483c782be
        path: example/rbac/prometheus-operator/prometheus-operator-service.yaml
  - version: 0.91.0
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L18
    provides: *apis-1
    manifests:
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: e138807d6fce676cdc34cc60ca45d02dd36b0a53
        path: example/prometheus-operator-crd
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: e138807d6fce676cdc34cc60ca45d02dd36b0a53
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role-binding.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: e138807d6fce676cdc34cc60ca45d02dd36b0a53
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: e138807d6fce676cdc34cc60ca45d02dd36b0a53
        path: example/rbac/prometheus-operator/prometheus-operator-deployment.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: e138807d6fce676cdc34cc60ca45d02dd36b0a53
        path: example/rbac/prometheus-operator/prometheus-operator-service-account.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: e138807d6fce676cdc34cc60ca45d02dd36b0a53
        path: example/rbac/prometheus-operator/prometheus-operator-service.yaml
  - version: 0.92.1
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L18
    provides: *apis-1
    manifests:
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 5d9ff4a3fe45a51b7fead3c6ad1c3093176a10e5
        path: example/prometheus-operator-crd
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 5d9ff4a3fe45a51b7fead3c6ad1c3093176a10e5
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role-binding.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 5d9ff4a3fe45a51b7fead3c6ad1c3093176a10e5
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 5d9ff4a3fe45a51b7fead3c6ad1c3093176a10e5
        path: example/rbac/prometheus-operator/prometheus-operator-deployment.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 5d9ff4a3fe45a51b7fead3c6ad1c3093176a10e5
        path: example/rbac/prometheus-operator/prometheus-operator-service-account.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: 5d9ff4a3fe45a51b7fead3c6ad1c3093176a10e5
        path: example/rbac/prometheus-operator/prometheus-operator-service.yaml
  - version: 0.93.0
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md#L18
    provides: *apis-1
    manifests:
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: f8fafd475f3d132e239432ae6172de60a6cb6516
        path: example/prometheus-operator-crd
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: f8fafd475f3d132e239432ae6172de60a6cb6516
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role-binding.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: f8fafd475f3d132e239432ae6172de60a6cb6516
        path: example/rbac/prometheus-operator/prometheus-operator-cluster-role.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: f8fafd475f3d132e239432ae6172de60a6cb6516
        path: example/rbac/prometheus-operator/prometheus-operator-deployment.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: f8fafd475f3d132e239432ae6172de60a6cb6516
        path: example/rbac/prometheus-operator/prometheus-operator-service-account.yaml
      - git: https://github.com/prometheus-operator/prometheus-operator
        commit: f8fafd475f3d132e239432ae6172de60a6cb6516
        path: example/rbac/prometheus-operator/prometheus-operator-service.yaml
