apiVersion: addonctl.dev/v1
kind: Package
name: local-path-provisioner
description: Volumes in a directory of the pod's node
namespace: local-path-storage
detect:
  images: [docker.io/rancher/local-path-provisioner]
  charts: [local-path-provisioner]
releases:
  - version: 0.0.37
    kubernetes: ">=1.12"
    evidence:
      kind: minimum
      url: https://github.com/rancher/local-path-provisioner/blob/49b2be8e26d6d34c9afaa21fa33108d2e82f8955/README.md#L20
    manifests:
      git: https://github.com/rancher/local-path-provisioner
      commit: 49b2be8e26d6d34c9afaa21fa33108d2e82f8955
      path: deploy/local-path-storage.yaml
