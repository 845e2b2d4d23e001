apiVersion: addonctl.dev/v1
kind: Package
name: aws-fsx-csi-driver
description: Persistent volumes on Amazon FSx for Lustre
namespace: kube-system
detect:
  images:
    - public.ecr.aws/fsx-csi-driver/aws-fsx-csi-driver
    - docker.io/amazon/aws-fsx-csi-driver
    - 602401143452.dkr.ecr.us-west-2.amazonaws.com/eks/aws-fsx-csi-driver
  charts: [aws-fsx-csi-driver]
checked: "2026-08-22"
upstream:
  helm: {repo: https://kubernetes-sigs.github.io/aws-fsx-csi-driver, chart: aws-fsx-csi-driver}
  git: {url: https://github.com/kubernetes-sigs/aws-fsx-csi-driver}
common:
  manifests: {helm: {repo: https://kubernetes-sigs.github.io/aws-fsx-csi-driver, chart: aws-fsx-csi-driver}}
series:
  - version: "0.8"
    kubernetes: ">=1.17"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-fsx-csi-driver/blob/5b227125add708cd0b87c76abe1a4c074e71dfc5/docs/README.md}
    releases:
      - {version: 0.8.0, chartVersion: 1.4.0, digest: 376e9da789cb0c5d59d0c216917d2d9e51aa1c7b7f67773bb1de86b5fd56c3a2}
      - {version: 0.8.1, chartVersion: 1.4.1, digest: 027a0b7dddd0804ce51b05c216f042c1ea4b4fef14fe4796546b51b421c8f75d}
      - {version: 0.8.2, chartVersion: 1.4.3, otherCharts: [1.4.2], digest: 372b9599b4fe90d6d32c7a59ffc07f77fd54e190d9f4b0da68559a7f06e880ba}
      - {version: 0.8.3, chartVersion: 1.4.4, digest: 9446e9d01e2c30140d88b3b06cd4baffc5221fd4643a10fcfe4f537fc37a8cb2}
  - version: "0.9"
    kubernetes: ">=1.17"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-fsx-csi-driver/blob/5b227125add708cd0b87c76abe1a4c074e71dfc5/docs/README.md}
    releases:
      - {version: 0.9.0, chartVersion: 1.5.1, otherCharts: [1.5.0], digest: a57ced42a998a49664f44e0571277c19af70b9a5599ad3c931fa9efe398d8d6e}
  - version: "0.10"
    kubernetes: ">=1.17"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-fsx-csi-driver/blob/5b227125add708cd0b87c76abe1a4c074e71dfc5/docs/README.md}
    releases:
      - {version: 0.10.0, chartVersion: 1.6.0, digest: d1e036d338b48161a827c0648934a6bdafe34ef59078d3184a0b3d0f597e60bc}
      - {version: 0.10.1, chartVersion: 1.6.1, digest: c3ed26aaaa339f6332b5dffcde0443844944aaa24b59eb263055c25986e4ab22}
  - version: "1.0"
    kubernetes: ">=1.17"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-fsx-csi-driver/blob/5b227125add708cd0b87c76abe1a4c074e71dfc5/docs/README.md}
    releases:
      - {version: 1.0.0, chartVersion: 1.7.0, digest: e7f7d2eac0a4383d8c3ec314ba105dfb42d368642f3ca453ad0050f0a55aa530}
  - version: "1.1"
    kubernetes: ">=1.17"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-fsx-csi-driver/blob/5b227125add708cd0b87c76abe1a4c074e71dfc5/docs/README.md}
    releases:
      - {version: 1.1.0, chartVersion: 1.8.0, digest: e3b0dd5be530ee5d7374bedc3fb5fee34c968fe8b9d0111bf7958f77bec8e03f}
  - version: "1.2"
    kubernetes: ">=1.17"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-fsx-csi-driver/blob/5b227125add708cd0b87c76abe1a4c074e71dfc5/docs/README.md}
    releases:
      - {version: 1.2.0, chartVersion: 1.9.2, otherCharts: [1.9.0], digest: cd64409f342f53c25a3d105ef410ae45d82d3fcddf7e3504f87848fdafcdf474}
  - version: "1.3"
    kubernetes: ">=1.17"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-fsx-csi-driver/blob/5b227125add708cd0b87c76abe1a4c074e71dfc5/docs/README.md}
    releases:
      - {version: 1.3.0, chartVersion: 1.10.0, digest: ce20f828a8ef38076294eb01d2d697dbf18bd1ed0010c0edbffd64d6d6432d99}
  - version: "1.4"
    kubernetes: ">=1.17"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-fsx-csi-driver/blob/5b227125add708cd0b87c76abe1a4c074e71dfc5/docs/README.md}
    releases:
      - {version: 1.4.0, chartVersion: 1.11.0, digest: 91276bb920480a2652887df6d4aa0b0fff3facdef0bd394b667f66566b221c1f}
  - version: "1.5"
    kubernetes: ">=1.17"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-fsx-csi-driver/blob/5b227125add708cd0b87c76abe1a4c074e71dfc5/docs/README.md}
    releases:
      - {version: 1.5.0, chartVersion: 1.12.1, otherCharts: [1.12.0], digest: 7db621f7c6d682bdf943b965e293036f9ed1a4c241fcc5102af5d4a3d3379941}
  - version: "1.6"
    kubernetes: ">=1.17"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-fsx-csi-driver/blob/5b227125add708cd0b87c76abe1a4c074e71dfc5/docs/README.md}
    releases:
      - {version: 1.6.0, chartVersion: 1.13.0, digest: dee77b68709c5d2dd5d4a5c4fd85807db07ca508b694f55903ba2cd042eaec90}
  - version: "1.7"
    kubernetes: ">=1.17"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-fsx-csi-driver/blob/5b227125add708cd0b87c76abe1a4c074e71dfc5/docs/README.md}
    releases:
      - {version: 1.7.0, chartVersion: 1.14.0, digest: 5ac777b9168ff2cb356c9d3df3a42fc322d99118af0c2693bd9b63df4ef9b1a0}
  - version: "1.8"
    kubernetes: ">=1.17"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-fsx-csi-driver/blob/5b227125add708cd0b87c76abe1a4c074e71dfc5/docs/README.md}
    releases:
      - {version: 1.8.0, chartVersion: 1.16.0, otherCharts: [1.15.0], digest: d744eae4633f49450680f5fc5a7caaf3fb227eaf8c5303ffa9e4c1c351d09951}
  - version: "1.9"
    kubernetes: ">=1.20"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-fsx-csi-driver/blob/5b227125add708cd0b87c76abe1a4c074e71dfc5/docs/README.md}
    releases:
      - {version: 1.9.0, chartVersion: 1.17.0, digest: dedcc71b5efc7f93fed6c0feaf73eacab4de869a6d07228c6df4c48373b0d315}
