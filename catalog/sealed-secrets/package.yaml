apiVersion: addonctl.dev/v1
kind: Package
name: sealed-secrets
description: Decrypts SealedSecrets, which are safe to keep in Git, into Secrets
namespace: kube-system
detect:
  images: [docker.io/bitnami/sealed-secrets-controller, ghcr.io/bitnami-labs/sealed-secrets-controller]
  charts: [sealed-secrets]
checked: "2026-08-22"
upstream:
  helm: {repo: https://bitnami-labs.github.io/sealed-secrets, chart: sealed-secrets}
common:
  manifests:
    helm: {repo: https://bitnami-labs.github.io/sealed-secrets, chart: sealed-secrets}
series:
  - version: "0.18"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    provides:
      - bitnami.com/v1alpha1: [SealedSecret]
    releases:
      - {version: 0.18.0, chartVersion: 2.3.0, otherCharts: [2.2.0], digest: 3c5d82580a8dd51a3eade3d503ac1684093a26c252cd5123bf5645f001ab247d}
      - {version: 0.18.1, chartVersion: 2.6.0, otherCharts: [2.4.0, 2.5.0, 2.5.1, 2.5.2], digest: 6cf06968f009135fddefbff21ecebb6a5cf12f41b15b40960fd9501370114d7f}
      - {version: 0.18.2, chartVersion: 2.6.7, otherCharts: [2.6.1, 2.6.2, 2.6.3, 2.6.4, 2.6.5, 2.6.6], digest: 41a31b61125dfded62d70df1f73b088c0b8c1a02704bc6aa47672bb5d34753bc}
      - {version: 0.18.4, chartVersion: 2.6.8, digest: 81542add5dc0a277b4f331465f4f1c78bc0797f158ddfa44a2c99c2ba5ae8648}
      - {version: 0.18.5, chartVersion: 2.6.9, digest: 03a98a8885af74ae3a74e1c5a29aaf8ac1c3913e5b9098f3428d0bdf851d0b27}
  - version: "0.19"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.19.1, chartVersion: 2.7.0, digest: 6f77bd780ce44780df72077e29f1f129c3b8e01f97290bda755c0ffaa1c09814}
      - {version: 0.19.2, chartVersion: 2.7.1, digest: b2bcd2984362383278df411f8233d5463ac7e061cf9c994cfd8a7500d194edf0}
      - {version: 0.19.3, chartVersion: 2.7.2, digest: 9dcf77dfa04b546cc0972b630dffa4d0ff0b61ecd25addc151d9a07c825f087d}
      - {version: 0.19.4, chartVersion: 2.7.3, digest: 96d0fe2f2c44cd5a9125ed07240e050f7afd8a0419c07322c628b966767d0157}
      - {version: 0.19.5, chartVersion: 2.7.6, otherCharts: [2.7.4, 2.7.5], digest: 8d054ba40a4731cbf46610ecb70a806ab55788358fa986d14b900d1781468219}
  - version: "0.20"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.20.1, chartVersion: 2.8.0, digest: d984b2dd2305809542783b65ef5e72c240efd1b48c2cbe02e314fc6e751eea00}
      - {version: 0.20.2, chartVersion: 2.8.1, digest: 64aef5332cea842e158b6aae22ac0fdf1398c410b44ec2d67d3242b75246f144}
      - {version: 0.20.5, chartVersion: 2.8.2, digest: ab5421fec8c4ab97f13a80c658987cb50ffc9e8f227d453b1a7a634fa972f4ac}
  - version: "0.21"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.21.0, chartVersion: 2.9.0, digest: d90b385dadb4944044e10d0b2165b05c9e3ca83af525ca2759ae1c6f0b43d860}
  - version: "0.22"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.22.0, chartVersion: 2.10.0, digest: 9aaa829cb06e5a9436caf41ac62f65941660b041c0b4abeb67ec31067c492466}
  - version: "0.23"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.23.0, chartVersion: 2.11.0, digest: 42a0dc37db3d76326ed04a0ca38196bc2fefb4ea1962ff880a40961ce44f5f0e}
      - {version: 0.23.1, chartVersion: 2.12.0, digest: 09441adfe503c51511600aceb7597c50b4c46ca53484af5220a81d551e49e56b}
  - version: "0.24"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.24.0, chartVersion: 2.13.0, digest: bb4a547b5444b3b94df2c49aea1ed40ec536392be98c3dd6dc41dbd7bb3c868b}
      - {version: 0.24.2, chartVersion: 2.13.1, digest: e06baf7db49d40866ac1dfe06f768c4d3f71049d8cd43d9677fcc62738e48219}
      - {version: 0.24.3, chartVersion: 2.13.2, digest: 6f1a3c3a33fcba64cccfabf16e35ef664b9efca8ab7fee9542369881c48ba259}
      - {version: 0.24.4, chartVersion: 2.13.3, digest: 202d2ef97935b91354ebfe850f2e401d444d51130b1d53117bd704e46b7c6705}
      - {version: 0.24.5, chartVersion: 2.14.1, otherCharts: [2.13.4, 2.14.0], digest: bd361bab8a1b79362aa35caf13794d2ae67967f61fea81b80158033c4356e880}
  - version: "0.25"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.25.0, chartVersion: 2.14.2, digest: e0b724c0d5b457949cbb40b1f79f78d2216a25445851fe4b219146114db88408}
  - version: "0.26"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.26.0, chartVersion: 2.15.0, digest: 16f29540e3f0aa74a7a5778780880b793eb8f83a3b89831bc9ff5f84b19ede44}
      - {version: 0.26.1, chartVersion: 2.15.2, otherCharts: [2.15.1], digest: d80501a352b04effa0f4b047e3443dd24b2e639c5559d415e9a89171c46bc4c9}
      - {version: 0.26.2, chartVersion: 2.15.3, digest: ac6bd61bf95f952f9077453750d7b8b203c11062a8020b0b548c6472bc76c1ea}
      - {version: 0.26.3, chartVersion: 2.15.4, digest: 92d06d3af81bb0ced28740d034632340ae349254cafdc3da209356e988c98e5d}
  - version: "0.27"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.27.0, chartVersion: 2.16.0, digest: 5e8dd7255ce5178a1f43c7415fe9c6f3eb32390b46ab3b4b550ca70def57e369}
      - {version: 0.27.1, chartVersion: 2.16.1, digest: c8d461480187ae7fc638e8475d98d634d5429f694a9bac825b9bd01db7cf245e}
      - {version: 0.27.2, chartVersion: 2.16.2, digest: ac9a7fc0e61e5a5efde1f7d8c2606c2193aa176f4a8c65ec7e6663cee41d2805}
      - {version: 0.27.3, chartVersion: 2.17.0, digest: 06d52564054cbabdb5d395d500bb59424bc90a0c8f08644804a79a9269e4e562}
  - version: "0.28"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.28.0, chartVersion: 2.17.1, digest: 7ee780f51dc0363d9d554b69492d61a3cf347cd70b85622332b6d67d675ce257}
  - version: "0.29"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.29.0, chartVersion: 2.17.2, digest: ecb242dd56080410babff2a543aa8c52ffbbdcb0e7d6605faa06aa0515f284b9}
  - version: "0.30"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.30.0, chartVersion: 2.17.3, digest: 419834f5437252d699fb06d8e841799a136179f7a37ed269be02378cdd73f936}
  - version: "0.31"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.31.0, chartVersion: 2.17.4, digest: 6b7c33df6309d6c3e6091898f41957bae9e13f45e55bc9e89593727b5f801111}
  - version: "0.32"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.32.0, chartVersion: 2.17.5, digest: 97b7fd0bbe9e92b61eacf0302ecdc2a9dac215e505095fed1dea8ab056598e6d}
      - {version: 0.32.1, chartVersion: 2.17.6, digest: 6cd5409aeff7c4fef8d42abc95c1a4d91bf6f8f30c579bffa1ea66300ae03550}
      - {version: 0.32.2, chartVersion: 2.17.7, digest: 3cd0e2a43369c4dc0c2a3d06580a95f00e672b7400147f7f0b355bad91783279}
  - version: "0.33"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.33.1, chartVersion: 2.17.9, digest: 737e161e48b8cef1cc5095c91ab63f3626e1c18b830cfd1579951a1c20010631}
  - version: "0.34"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.34.0, chartVersion: 2.18.0, digest: c9fef6efa5aa132b5f52e4b2fc1aee6068459f20fc8c6127e13523a675317dea}
  - version: "0.35"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.35.0, chartVersion: 2.18.1, digest: 31ff48dd3cfea957df2874bcc4a0083c63fe11edd4c522195b416d2b27f07b2c}
  - version: "0.36"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 0.36.0, chartVersion: 2.18.3, otherCharts: [2.18.2], digest: 786ca5ca244a4dd134cde4a20421785067ad6422c7cb2a395c8cc1ea390bab5f}
      - {version: 0.36.1, chartVersion: 2.18.4, digest: 91f090d170bcad114e214e18dc5da3a913695215cbf85663c6a700e588985b9d}
      - {version: 0.36.6, chartVersion: 2.18.5, digest: 2fc1ff0ce22ce40097604b75cdb600f48a92114791a0b55427bf2c27391f15bf}
