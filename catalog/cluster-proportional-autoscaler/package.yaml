apiVersion: addonctl.dev/v1
kind: Package
name: cluster-proportional-autoscaler
description: Scales a workload with the number of nodes and cores
namespace: kube-system
detect:
  images:
    - registry.k8s.io/cpa/cluster-proportional-autoscaler
    - registry.k8s.io/cpa/cluster-proportional-autoscaler-amd64
    - gke.gcr.io/cluster-proportional-autoscaler
    - docker.io/rancher/mirrored-cluster-proportional-autoscaler
  charts: [cluster-proportional-autoscaler]
exampleValues:
  config: {linear: {nodesPerReplica: 16, min: 1}}
  options: {target: deployment/example}
checked: "2026-08-22"
upstream:
  helm: {repo: https://kubernetes-sigs.github.io/cluster-proportional-autoscaler, chart: cluster-proportional-autoscaler}
  git: {url: https://github.com/kubernetes-sigs/cluster-proportional-autoscaler}
  versions: ">=1.8.6"
common:
  chartVersion: 1.1.0
  manifests: {helm: {repo: https://kubernetes-sigs.github.io/cluster-proportional-autoscaler, chart: cluster-proportional-autoscaler}}
series:
  - version: "1.8"
    releases:
      - {version: 1.8.6, otherCharts: [1.0.1], digest: b372350e54fe38d8a16de843d0e33053d8f317417b455cfb927210a37976f5e9}
      - version: 1.8.8
        # The newest chart still names 1.8.6, so the image's tag is set here.
        manifests:
          substitute: true
          helm:
            repo: https://kubernetes-sigs.github.io/cluster-proportional-autoscaler
            chart: cluster-proportional-autoscaler
            values: {image: {tag: "v${{ addon.version }}"}}
        digest: b372350e54fe38d8a16de843d0e33053d8f317417b455cfb927210a37976f5e9
      - {version: 1.8.9, digest: b372350e54fe38d8a16de843d0e33053d8f317417b455cfb927210a37976f5e9}
      - {version: 1.8.10, digest: b372350e54fe38d8a16de843d0e33053d8f317417b455cfb927210a37976f5e9}
      - {version: 1.8.11, digest: b372350e54fe38d8a16de843d0e33053d8f317417b455cfb927210a37976f5e9}
  - version: "1.9"
    releases:
      - {version: 1.9.0, digest: b372350e54fe38d8a16de843d0e33053d8f317417b455cfb927210a37976f5e9}
      - {version: 1.9.1, digest: b372350e54fe38d8a16de843d0e33053d8f317417b455cfb927210a37976f5e9}
  - version: "1.10"
    releases:
      - {version: 1.10.0, digest: b372350e54fe38d8a16de843d0e33053d8f317417b455cfb927210a37976f5e9}
      - {version: 1.10.1, digest: b372350e54fe38d8a16de843d0e33053d8f317417b455cfb927210a37976f5e9}
      - {version: 1.10.2, digest: b372350e54fe38d8a16de843d0e33053d8f317417b455cfb927210a37976f5e9}
      - {version: 1.10.3, digest: b372350e54fe38d8a16de843d0e33053d8f317417b455cfb927210a37976f5e9}
