apiVersion: addonctl.dev/v1
kind: Package
name: kserve
description: Serves machine learning models
detect:
  images: [docker.io/kserve/kserve-controller]
  charts: [kserve, kserve-resources]
checked: "2026-08-22"
# Facts alone: it is several charts, and which ones depends on the release and on how models are served.
upstream:
  git: {url: https://github.com/kserve/kserve}
common:
  chartVersion: "v{version}"
series:
  - version: "0.9"
    kubernetes: ">=1.20"
    evidence: {kind: minimum, url: "https://github.com/kserve/website/blob/b9c1937acc5ca365e015352f16f6918cc0ddfb11/docs/admin/kubernetes_deployment.md"}
    provides:
      - serving.kserve.io/v1alpha1: [ClusterServingRuntime, InferenceGraph, Predictor, ServingRuntime, TrainedModel]
      - serving.kserve.io/v1beta1: [InferenceService]
    releases:
      - {version: 0.9.0}
  - version: "0.10"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/kserve/website/blob/7c35185799cdd1f7a364ea707b89c063baa24a70/docs/admin/kubernetes_deployment.md"}
    releases:
      - {version: 0.10.0}
      - {version: 0.10.1}
      - {version: 0.10.2}
  - version: "0.11"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/kserve/website/blob/0f34ac5199736500602ce63f9ea8616ad562195b/docs/admin/kubernetes_deployment.md"}
    releases:
      - {version: 0.11.0}
      - {version: 0.11.1}
      - {version: 0.11.2}
  - version: "0.12"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/kserve/website/blob/e27b5e176b2d718a7a5e1a62da461414361e4338/docs/admin/kubernetes_deployment.md"}
    provides:
      - serving.kserve.io/v1alpha1: [ClusterServingRuntime, ClusterStorageContainer, InferenceGraph, Predictor, ServingRuntime, TrainedModel]
      - serving.kserve.io/v1beta1: [InferenceService]
    releases:
      - {version: 0.12.0}
      - {version: 0.12.1}
  - version: "0.13"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/kserve/website/blob/bd140cb51eb551dd2ae03487433e79f305b7dc2d/docs/admin/kubernetes_deployment.md"}
    releases:
      - {version: 0.13.0}
      - {version: 0.13.1}
  - version: "0.14"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: "https://github.com/kserve/website/blob/d1ee18405dd1c3a06e0938f98e5a187db8ff617c/docs/admin/kubernetes_deployment.md"}
    provides:
      - serving.kserve.io/v1alpha1: [ClusterLocalModel, ClusterServingRuntime, ClusterStorageContainer, InferenceGraph, LocalModelNodeGroup, Predictor, ServingRuntime, TrainedModel]
      - serving.kserve.io/v1beta1: [InferenceService]
    releases:
      - {version: 0.14.0}
      - {version: 0.14.1}
  - version: "0.15"
    kubernetes: ">=1.30"
    evidence: {kind: minimum, url: "https://github.com/kserve/website/blob/304752ed44777ebb02ce4b78dd612661392714fc/docs/admin/kubernetes_deployment.md"}
    provides:
      - serving.kserve.io/v1alpha1: [ClusterServingRuntime, ClusterStorageContainer, InferenceGraph, LocalModelCache, LocalModelNode, LocalModelNodeGroup, ServingRuntime, TrainedModel]
      - serving.kserve.io/v1beta1: [InferenceService]
    releases:
      - {version: 0.15.0}
      - {version: 0.15.1}
      - {version: 0.15.2}
  - version: "0.16"
    kubernetes: ">=1.32"
    evidence: {kind: minimum, url: "https://github.com/kserve/website/blob/05b83a6cf9d6c4045a83d79eb8d0029605d655e7/versioned_docs/version-{series}/admin-guide/kubernetes-deployment.md"}
    releases:
      - {version: 0.16.0}
  - version: "0.17"
    kubernetes: ">=1.32"
    evidence: {kind: minimum, url: "https://github.com/kserve/website/blob/05b83a6cf9d6c4045a83d79eb8d0029605d655e7/versioned_docs/version-{series}/admin-guide/kubernetes-deployment.md"}
    releases:
      - {version: 0.17.0}
      - {version: 0.17.1}
  - version: "0.18"
    kubernetes: ">=1.32"
    evidence: {kind: minimum, url: "https://github.com/kserve/website/blob/05b83a6cf9d6c4045a83d79eb8d0029605d655e7/versioned_docs/version-{series}/admin-guide/kubernetes-deployment.md"}
    provides:
      - serving.kserve.io/v1alpha1: [ClusterServingRuntime, ClusterStorageContainer, InferenceGraph, LocalModelCache, LocalModelNamespaceCache, LocalModelNode, LocalModelNodeGroup, ServingRuntime, TrainedModel]
      - serving.kserve.io/v1beta1: [InferenceService]
    releases:
      - {version: 0.18.0}
      - {version: 0.18.1}
  - version: "0.19"
    kubernetes: ">=1.32"
    evidence: {kind: minimum, url: "https://github.com/kserve/website/blob/05b83a6cf9d6c4045a83d79eb8d0029605d655e7/versioned_docs/version-{series}/admin-guide/kubernetes-deployment.md"}
    releases:
      - {version: 0.19.0}
  - version: "0.20"
    kubernetes: ">=1.32"
    evidence: {kind: minimum, url: "https://github.com/kserve/website/blob/05b83a6cf9d6c4045a83d79eb8d0029605d655e7/versioned_docs/version-{series}/admin-guide/kubernetes-deployment.md"}
    releases:
      - {version: 0.20.0}
