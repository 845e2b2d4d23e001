apiVersion: addonctl.dev/v1
kind: Package
name: eks-node-monitoring-agent
description: Reports the health of EKS nodes as node conditions
namespace: kube-system
detect:
  images: [602401143452.dkr.ecr.us-west-2.amazonaws.com/eks/eks-node-monitoring-agent]
  charts: [eks-node-monitoring-agent]
checked: "2026-08-22"
upstream:
  helm: {repo: https://aws.github.io/eks-node-monitoring-agent, chart: eks-node-monitoring-agent}
common:
  manifests: {helm: {repo: https://aws.github.io/eks-node-monitoring-agent, chart: eks-node-monitoring-agent}}
series:
  - version: "1.2"
    provides:
      - eks.amazonaws.com/v1alpha1: [NodeDiagnostic]
    releases:
      - {version: 1.2.0, chartVersion: 1.3.0, otherCharts: [1.2.0], digest: 3e73c2240177abf9f6b24adb33c82fd09704e471852c32ee3c322f2c505db6e4}
  - version: "1.3"
    releases:
      - {version: 1.3.0, chartVersion: 1.3.1, digest: 74ff17e41a69cb9a6d79ef4e51215b5b1c11734d0f6e4f77905b9f1fbcb189e3}
  - version: "1.4"
    releases:
      - {version: 1.4.0, chartVersion: 1.4.0, digest: efee792c3f2d2268e4d5f387ec6a815b0ea96ac3b0be5574d3d54960f701b35a}
      - {version: 1.4.2, chartVersion: 1.4.2, digest: 9e73db59546dceb03c5677527511dc1e09d7970913b5690abc22fca47f28ab03}
      - {version: 1.4.3, chartVersion: 1.4.3, digest: 9f0270874cdcf2afd4c7fe0933f73bf2421e29f63d851916c004a7f754d36ced}
  - version: "1.5"
    releases:
      - {version: 1.5.0, chartVersion: 1.5.0, digest: 86b0f5b2040c233cdebed3437614e56febe79f14f0fcb9a631aabd0d4f694c80}
      - {version: 1.5.1, chartVersion: 1.5.1, digest: 633cc8aa722470258e2bc178eb32b689ba885ad4dc3de71cfe58f3352b8fa039}
      - {version: 1.5.2, chartVersion: 1.5.2, digest: a2b8d230fe9fb6055cb06157bbe147f0339371f1a099ed460d8335dc66bb1c53}
  - version: "1.6"
    releases:
      - {version: 1.6.0, chartVersion: 1.6.0, digest: 7df3c4fcd46fe099c8cbcb10e0d80ae69a85e72a20e25748189dcbdade9188f6}
      - {version: 1.6.1, chartVersion: 1.6.1, digest: 4e6e7492aedc8b9bd33331415eeea2ac66c3dee10546a6bd3dc8aa106485e3bf}
      - {version: 1.6.2, chartVersion: 1.6.2, digest: 43b42b298473af5f27f4f61fec59df7e41b2a6988b89f40c957572c4724f1b85}
      - {version: 1.6.3, chartVersion: 1.6.3, digest: c2a54ef320a34729770e05c5eb3676a364bece0f6a0c7b9f8a950fb08aa83797}
      - {version: 1.6.4, chartVersion: 1.6.4, digest: 90f9b3c2f92b3c1a3e674280234017bede152f6af474b12963365b19a8cfb1cb}
      - {version: 1.6.5, chartVersion: 1.6.5, digest: a0b935c69ff70df0809622b55ccb1cb3013c24c51613603a38933fda89e0a29d}
      - {version: 1.6.6, chartVersion: 1.6.6, digest: c6edeaeed4e12dc335d414165955d59ed280010f09b713c86478b7a2b45e537d}
      - {version: 1.6.7, chartVersion: 1.6.7, digest: f6c09390d9098307f4ed9ba946e8433148a378d20402435a0c44bb559ed05560}
  - version: "1.7"
    releases:
      - {version: 1.7.0, chartVersion: 1.7.0, digest: 848c7ed459153c54062a0b155972130cb84fd7b68ede47ec08b4bd0cbe43c81c}
