apiVersion: addonctl.dev/v1
kind: Package
name: gpu-operator
description: Installs NVIDIA's drivers, container toolkit and device plugin on GPU nodes
detect:
  images: [nvcr.io/nvidia/gpu-operator]
  charts: [gpu-operator]
checked: "2026-08-22"
upstream:
  helm: {repo: https://nvidia.github.io/gpu-operator, chart: gpu-operator}
common:
  # https://github.com/NVIDIA/cloud-native-docs/blob/gpu-operator-v26.7-1/gpu-operator/life-cycle-policy.rst
  upgradesFrom: ">={previous}"
  requires: [{api: nfd.k8s-sigs.io/v1alpha1/NodeFeatureRule}]
  # The chart's own copy of node-feature-discovery is off, since that is a package of its own.
  manifests: &chart
    helm: {repo: https://nvidia.github.io/gpu-operator, chart: gpu-operator, values: {nfd: {enabled: false}}}
# The ranges are those for plain Kubernetes on Ubuntu 22.04. Other platforms have their own.
series:
  - version: "22.9"
    kubernetes: ">=1.21 <=1.26"
    evidence: {kind: supported, url: "https://github.com/NVIDIA/cloud-native-docs/blob/gpu-operator-v22.9.2/gpu-operator/platform-support.rst"}
    endOfLife: true
    provides:
      - nvidia.com/v1: [ClusterPolicy]
    releases:
      - {version: 22.9.0, kubernetes: ">=1.21 <=1.25", chartVersion: v22.9.0, digest: 574bc2e6ebc3206f23e6456d91ee97c995d7f811ea26ebd838ebde1f8069c002}
      - {version: 22.9.1, chartVersion: v22.9.1, digest: 4c8d350d48abe9cc1671f99212bf5ff7d2fc093b294387e4414ad2658c27288d}
      - {version: 22.9.2, chartVersion: v22.9.2, digest: 0593bc0ac4cb93569c85ea21703415a00c580071a53a3da751b112832ebb2ba7}
  - version: "23.3"
    kubernetes: ">=1.21 <=1.27"
    evidence: {kind: supported, url: "https://github.com/NVIDIA/cloud-native-docs/blob/gpu-operator-v23.3.2-2/gpu-operator/platform-support.rst"}
    endOfLife: true
    releases:
      - {version: 23.3.0, kubernetes: ">=1.21 <=1.26", chartVersion: v23.3.0, digest: c5b9d8a7e8ef9d449c3b002ce342e1a3d0cc89bb1218277c06d94e6d4990451e}
      - {version: 23.3.1, kubernetes: ">=1.21 <=1.26", chartVersion: v23.3.1, digest: aa400103692337dbe0e1002f417a2d0aa519ca6bf828150cff676838a9a1f5d6}
      - {version: 23.3.2, chartVersion: v23.3.2, digest: b054e6dce8107b9fa558fa71732eb814420f678fcd36340ebb23d965e4487502}
  - version: "23.6"
    kubernetes: ">=1.21 <=1.27"
    evidence: {kind: supported, url: "https://github.com/NVIDIA/cloud-native-docs/blob/gpu-operator-v23.6.2-5/gpu-operator/platform-support.rst"}
    endOfLife: true
    releases:
      - {version: 23.6.0, chartVersion: v23.6.0, digest: 0bc46a38ea8b69303e992d57cf4de89ac29b8ad512518475b414c0a7c608c9bd}
      - {version: 23.6.1, chartVersion: v23.6.1, digest: 2177533e483060003988593bd4f18e30c68379cfcf0329937db629f5fde85bcb}
      - {version: 23.6.2, chartVersion: v23.6.2, digest: 1e2d56a3391cc023fc4b18a93b9d893ef5424521738419d42bba919fc290d3e0}
  - version: "23.9"
    kubernetes: ">=1.22 <=1.29"
    evidence: {kind: supported, url: "https://github.com/NVIDIA/cloud-native-docs/blob/gpu-operator-v23.9.2-7/gpu-operator/platform-support.rst"}
    endOfLife: true
    provides:
      - nvidia.com/v1: [ClusterPolicy]
      - nvidia.com/v1alpha1: [NVIDIADriver]
    releases:
      # Its published archive does not have the digest that the index gives.
      - {version: 23.9.0, kubernetes: ">=1.25 <=1.28", manifests: [], chartVersion: v23.9.0}
      - {version: 23.9.1, kubernetes: ">=1.22 <=1.28", manifests: *chart, chartVersion: v23.9.1, digest: 0968d318094fbcadfec409b85ec438e96eac80ab94e7b8a6835b0485063c5692}
      - {version: 23.9.2, chartVersion: v23.9.2, digest: f49ee6d307871d53750dc5117de9f720c79ef6a5038f9ad99984f8f9b2e1bd47}
  - version: "24.3"
    kubernetes: ">=1.22 <=1.30"
    evidence: {kind: supported, url: "https://github.com/NVIDIA/cloud-native-docs/blob/gpu-operator-v24.3.0-14/gpu-operator/platform-support.rst"}
    endOfLife: true
    releases:
      - {version: 24.3.0, chartVersion: v24.3.0, digest: 98c5741db486f615cf6f9e5504386af5ed7664f987c4ceae396e585ad3230a64}
  - version: "24.6"
    kubernetes: ">=1.23 <=1.30"
    evidence: {kind: supported, url: "https://github.com/NVIDIA/cloud-native-docs/blob/gpu-operator-v24.6.2-7/gpu-operator/platform-support.rst"}
    endOfLife: true
    releases:
      - {version: 24.6.0, kubernetes: ">=1.22 <=1.30", chartVersion: v24.6.0, digest: 7ecf79ffc52b3cc0b7e04dc06b750f94cd7237756414d8f5646ad6c58d74491d}
      - {version: 24.6.1, kubernetes: ">=1.22 <=1.30", chartVersion: v24.6.1, digest: feec37c87612000f0741785f0bd36467ccd44f0c08538eca88dbf5f88d12f67c}
      - {version: 24.6.2, chartVersion: v24.6.2, digest: 99a2be4396c60ac0278dbc5bb42df12e11b9b2568875a9366328d2faa832a219}
  - version: "24.9"
    kubernetes: ">=1.24 <=1.31"
    evidence: {kind: supported, url: "https://github.com/NVIDIA/cloud-native-docs/blob/gpu-operator-v24.9.2-15/gpu-operator/platform-support.rst"}
    endOfLife: true
    releases:
      - {version: 24.9.0, chartVersion: v24.9.0, digest: 4bfa58592c0c9f9a5b7cf608a1f4963c772448b04e725214029054375703e6cd}
      - {version: 24.9.1, chartVersion: v24.9.1, digest: 0130c6a31b927b54d694b973ba71809df5b51e199e5ceeb9b24f4d444842eb60}
      - {version: 24.9.2, chartVersion: v24.9.2, digest: 4f19bac95eac248c63154ce1afe446b2e0387fc40755fc6c48b77dd439b5b6a3}
  - version: "25.3"
    kubernetes: ">=1.29 <=1.33"
    evidence: {kind: supported, url: "https://github.com/NVIDIA/cloud-native-docs/blob/gpu-operator-v25.3.4-12/gpu-operator/platform-support.rst"}
    endOfLife: true
    releases:
      - {version: 25.3.0, chartVersion: v25.3.0, digest: c461c3a5a8238f0975eb6e10fa3dd2c8f117bbfa2a6f15017ee80ff5b6345d4a}
      - {version: 25.3.1, chartVersion: v25.3.1, digest: f4bec382515c01ec6f7999ed6a9b950ba146d99374b92738fd9b51c3073f99ce}
      - {version: 25.3.2, chartVersion: v25.3.2, digest: 83556110c30de2553f817068aab8e0ccd2a3f70a93e886a8ba4dcec43853739c}
      - {version: 25.3.3, chartVersion: v25.3.3, digest: b93f02aa2cbd6b17c70b5891afd3728ded8e8b38dd1dea888bc6c761b5d9075c}
      - {version: 25.3.4, chartVersion: v25.3.4, digest: 6e6fcaf32851c9949fa3fde98e8e0f5a1c0febb8d97de2aaa2722978ef1fe6c4}
  - version: "25.10"
    kubernetes: ">=1.30 <=1.35"
    evidence: {kind: supported, url: "https://github.com/NVIDIA/cloud-native-docs/blob/gpu-operator-v25.10-45/gpu-operator/platform-support.rst"}
    endOfLife: true
    releases:
      - {version: 25.10.0, chartVersion: v25.10.0, digest: 5a92fcbe01411aadbbce3bb5128ffa5fa0d1c994a25ec40952e4f42a0ba39deb}
      - {version: 25.10.1, chartVersion: v25.10.1, digest: e13359580e9e0bfbf560fb38e39911b76a17bdbb5b0110fdd911f22467c8d339}
  - version: "26.3"
    kubernetes: ">=1.32 <=1.36"
    evidence: {kind: supported, url: "https://github.com/NVIDIA/cloud-native-docs/blob/gpu-operator-v26.3-32/gpu-operator/platform-support.rst"}
    releases:
      - {version: 26.3.0, kubernetes: ">=1.32 <=1.35", chartVersion: v26.3.0, digest: 03539fe028c7c4ceab7b574c22205bf3407258d0973ec25fff6ac97ec073c9b1}
      - {version: 26.3.1, kubernetes: ">=1.32 <=1.35", chartVersion: v26.3.1, digest: d097d33596c4640424eab4573ba86a5282b41d2a88445f06b7834d091614888a}
      - {version: 26.3.2, chartVersion: v26.3.2, digest: a0ceecd80c9c322d108c9bc52a17f7a0c2df0600f973240306f974f4c8e2deba}
      - {version: 26.3.3, chartVersion: v26.3.3, digest: 59abb5852a24b3ae0ef757bfea3051f419acbf559ee5efd72f0672d28af56a68}
  - version: "26.7"
    kubernetes: ">=1.33 <=1.36"
    evidence: {kind: supported, url: "https://github.com/NVIDIA/cloud-native-docs/blob/gpu-operator-v26.7-1/gpu-operator/platform-support.rst"}
    provides:
      - nvidia.com/v1: [ClusterPolicy]
      - nvidia.com/v1alpha1: [GPUCluster, NVIDIADriver]
      - resource.nvidia.com/v1beta1: [ComputeDomain, ComputeDomainClique]
    releases:
      - {version: 26.7.0, chartVersion: v26.7.0, digest: bf6b04c16ff7cbc05720ea4b94187217316f9d869d445cfbde4fe0dffabe2557}
