apiVersion: addonctl.dev/v1
kind: Package
name: flannel
description: A pod network over VXLAN
namespace: kube-flannel
detect:
  images:
    - ghcr.io/flannel-io/flannel
    - docker.io/flannel/flannel
  charts: [flannel]
releases:
  - version: 0.24.4
    kubernetes: ">=1.17"
    evidence:
      kind: minimum
      url: https://github.com/flannel-io/flannel/blob/4a496c918cb6cef539a85fe6e046420b4742c79c/README.md#L34
    upgradesFrom: ">0.20.2"
    provides:
      - cni
    notes: Its ConfigMap assumes the pod range 10.244.0.0/16. For any other, patch net-conf.json.
    manifests:
      git: https://github.com/flannel-io/flannel
      commit: 4a496c918cb6cef539a85fe6e046420b4742c79c
      path: Documentation/kube-flannel.yml
  - version: 0.25.7
    kubernetes: ">=1.17"
    evidence:
      kind: minimum
      url: https://github.com/flannel-io/flannel/blob/41d7069b8cfec1fc657adcd26e6a825879dab38f/README.md#L34
    upgradesFrom: ">0.20.2"
    provides:
      - cni
    notes: Its ConfigMap assumes the pod range 10.244.0.0/16. For any other, patch net-conf.json.
    manifests:
      git: https://github.com/flannel-io/flannel
      commit: 41d7069b8cfec1fc657adcd26e6a825879dab38f
      path: Documentation/kube-flannel.yml
  - version: 0.26.7
    kubernetes: ">=1.17"
    evidence:
      kind: minimum
      url: https://github.com/flannel-io/flannel/blob/db296e3efd5368450c67bbd6ae21f42d357e8c83/README.md#L34
    upgradesFrom: ">0.20.2"
    provides:
      - cni
    notes: Its ConfigMap assumes the pod range 10.244.0.0/16. For any other, patch net-conf.json.
    manifests:
      git: https://github.com/flannel-io/flannel
      commit: db296e3efd5368450c67bbd6ae21f42d357e8c83
      path: Documentation/kube-flannel.yml
  - version: 0.27.4
    kubernetes: ">=1.17"
    evidence:
      kind: minimum
      url: https://github.com/flannel-io/flannel/blob/20bdda0b238784fbfa623a1cf4c469645f531efa/README.md#L34
    upgradesFrom: ">0.20.2"
    provides:
      - cni
    notes: Its ConfigMap assumes the pod range 10.244.0.0/16. For any other, patch net-conf.json.
    manifests:
      git: https://github.com/flannel-io/flannel
      commit: 20bdda0b238784fbfa623a1cf4c469645f531efa
      path: Documentation/kube-flannel.yml
  - version: 0.28.9
    kubernetes: ">=1.17"
    evidence:
      kind: minimum
      url: https://github.com/flannel-io/flannel/blob/5cd0d52648e891d73a6dcb9bb2c67d7c365cf7aa/README.md#L44
    upgradesFrom: ">0.20.2"
    provides:
      - cni
    notes: Its ConfigMap assumes the pod range 10.244.0.0/16. For any other, patch net-conf.json.
    manifests:
      git: https://github.com/flannel-io/flannel
      commit: 5cd0d52648e891d73a6dcb9bb2c67d7c365cf7aa
      path: Documentation/kube-flannel.yml
