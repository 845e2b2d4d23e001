apiVersion: addonctl.dev/v1
kind: Package
name: local-path-provisioner
description: Volumes in a directory of the pod's node
namespace: local-path-storage
detect:
  images: [docker.io/rancher/local-path-provisioner]
  charts: [local-path-provisioner]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/rancher/local-path-provisioner}
  versions: ">=0.0.22"
common:
  kubernetes: ">=1.12"
  evidence: {kind: minimum, url: "https://github.com/rancher/local-path-provisioner/blob/v{version}/README.md"}
  chartVersion: "{version}"
  manifests: {git: https://github.com/rancher/local-path-provisioner, path: deploy/local-path-storage.yaml}
series:
  - version: "0.0"
    releases:
      - {version: 0.0.22, commit: 5673be1cb492321108b7fbc68fad63a03ceeacc4}
      - {version: 0.0.23, commit: 0f2d2e7327acc42cb6586ff206e8c87a96cb088c}
      - {version: 0.0.24, commit: 97e0501428f0a5bcac49ecd0bfdb051797c4a6c5}
      - {version: 0.0.25, commit: 470d1431edaa4896528f26eeeafb9570d1fb6952}
      # Their chart was left at 0.0.25.
      - {version: 0.0.26, chartVersion: 0.0.25, commit: cf3be50b7f49c0dc40e7b6e4ff3c2dbb4f4830f9}
      - {version: 0.0.27, chartVersion: 0.0.25, commit: 63feacb04e47fbc7285cc666ce3fbf6fdf2b7937}
      - {version: 0.0.28, commit: 6f2ad99f8ba4f6e0896ec95d03c11c5e8fc4a0e4}
      - {version: 0.0.29, commit: 7a64e376245fcfd57d5d8a9ba6ab04f10f39f68e}
      - {version: 0.0.30, commit: c4fdcada94c2e632cd7d9231e73406d554eb40e2}
      - {version: 0.0.31, commit: 7b1dad8fbdc8f7df05e221e29e0062d1efd1a56a}
      - {version: 0.0.32, commit: 53204db98bfadf8a3042bb4dbe618ee1da2eddb5}
      - {version: 0.0.33, commit: 749f09736ca9c06ef53f74bd97fafb6a7e7a4b1d}
      - {version: 0.0.34, commit: af49f3fdf69e2e5ad790d295b6005ba3767ec991}
      - {version: 0.0.35, commit: d0d5dd11912a806b25dfa36250e9f931212581c8}
      - {version: 0.0.36, commit: 5d4bfc84b32cd9c5f56ed3aba921b1a3924ea2f0}
      - {version: 0.0.37, commit: 49b2be8e26d6d34c9afaa21fa33108d2e82f8955}
