apiVersion: addonctl.dev/v1
kind: Package
name: ceph-csi
description: The CSI driver for Ceph's block devices (RBD)
namespace: ceph-csi-rbd
detect:
  # Rook and the CephFS driver run the same image, so only the chart tells them apart.
  images: []
  charts: [ceph-csi-rbd]
checked: "2026-08-22"
upstream:
  helm: {repo: https://ceph.github.io/csi-charts, chart: ceph-csi-rbd}
common:
  # Its guide advises against skipping a minor: https://github.com/ceph/ceph-csi/blob/v3.12.0/docs/ceph-csi-upgrade.md
  upgradesFrom: ">={previous}"
  manifests:
    helm: {repo: https://ceph.github.io/csi-charts, chart: ceph-csi-rbd}
# The two newest minors are supported: https://github.com/ceph/ceph-csi/blob/v3.12.0/README.md
series:
  - version: "3.8"
    endOfLife: true
    kubernetes: ">=1.24 <=1.26"
    evidence: {kind: tested, url: "https://github.com/ceph/ceph-csi/blob/v{version}/README.md"}
    releases:
      - {version: 3.8.0, chartVersion: 3.8.0, digest: 4b2060da0ed56ae924e53b913ceed11545eed9e0a3fa8d1e4f9b52e917b5e4c9}
      - {version: 3.8.1, chartVersion: 3.8.1, digest: ee40fbcac22e63a589b9da5c81ed5cb63f31ed99c5c322a8fec053fe290eb2eb}
  - version: "3.9"
    endOfLife: true
    kubernetes: ">=1.25 <=1.27"
    evidence: {kind: tested, url: "https://github.com/ceph/ceph-csi/blob/v{version}/README.md"}
    releases:
      - {version: 3.9.0, chartVersion: 3.9.0, digest: bbc6e392c8f51dbf645c96b17ae10122f3c93a30154f5652e3f481e07ee8e59d}
  - version: "3.10"
    endOfLife: true
    kubernetes: ">=1.26 <=1.28"
    evidence: {kind: tested, url: "https://github.com/ceph/ceph-csi/blob/v{version}/README.md"}
    releases:
      - {version: 3.10.0, chartVersion: 3.10.0, digest: bc4e578197cf369fb02d52f3561641642a0694f7b3a9bad05f69d107c5f95175}
      - {version: 3.10.1, chartVersion: 3.10.1, digest: 68fd973ed1548c5175affdcbbbe0b12993f570ef20ed6917d8a0a084afc08758}
      - {version: 3.10.2, chartVersion: 3.10.2, digest: 6dfc66d7da993a457a2ebc3931283b1e2fc0c39ae9178855bef7d6a2329e2585}
  - version: "3.11"
    endOfLife: true
    kubernetes: ">=1.26 <=1.29"
    evidence: {kind: tested, url: "https://github.com/ceph/ceph-csi/blob/v{version}/README.md"}
    releases:
      - {version: 3.11.0, chartVersion: 3.11.0, digest: 512947ec22cc6360f1bf191beb4da6d1dc8552d1dcc82b2104aae737a2e904e2}
  - version: "3.12"
    endOfLife: true
    kubernetes: ">=1.29 <=1.31"
    evidence: {kind: tested, url: "https://github.com/ceph/ceph-csi/blob/v{version}/README.md"}
    releases:
      - {version: 3.12.0, chartVersion: 3.12.0, digest: 5d4d2562578791314cdf6c57c2c175221348e228cecb60d3ccc3678efc00ddd7}
      - {version: 3.12.1, chartVersion: 3.12.1, digest: b0112c133b1d19032272a16cfdb251f144a72f747f2ac711ca45e20ff4ac86b1}
      - {version: 3.12.2, chartVersion: 3.12.2, digest: 9c951dd989a2f7848db838f079c267bea03fca3888d1f75d1718f4f272bd95de}
      - {version: 3.12.3, chartVersion: 3.12.3, digest: 486ea9c308593989692c9d1ffedd0827c1d8f7672767838ea9f74db676218ea6}
  - version: "3.13"
    kubernetes: ">=1.29"
    evidence: {kind: unknown}
    endOfLife: true
    releases:
      - {version: 3.13.0, chartVersion: 3.13.0, digest: 5ff5bdd0baeadf440e5a47d0cb69de6d70b504e27edb254c7d666fb0db573044}
      - {version: 3.13.1, chartVersion: 3.13.1, digest: 606c2e3a9794a07d844b1aad9d5daaeb7f0879f5e471a0477feaf0a7a42b8ed4}
  - version: "3.14"
    kubernetes: ">=1.29"
    evidence: {kind: unknown}
    endOfLife: true
    releases:
      - {version: 3.14.0, chartVersion: 3.14.0, digest: a0df28974d79ae6c389427de25e66e8fa0070870c74dae2914e82926f51a744a}
      - {version: 3.14.1, chartVersion: 3.14.1, digest: c43ee82ea8819f438e5002413e5122919c9343c9a575030dc91fd1fb62fda7a5}
      - {version: 3.14.2, chartVersion: 3.14.2, digest: 867525969a6703e453a8c0950c9635593621a8c94c059acb5c150acdebb75fd9}
  - version: "3.15"
    kubernetes: ">=1.29"
    evidence: {kind: unknown}
    endOfLife: true
    releases:
      - {version: 3.15.0, chartVersion: 3.15.0, digest: 3a0a60571280c3a143f0c1d6c6e7db6157ad00249db9c52a5bee7072a5bee2e8}
      - {version: 3.15.1, chartVersion: 3.15.1, digest: 85ac6faad38693a972e4b05d6ca22d71ee769015ace376f5ce5388fe859e28ec}
  - version: "3.16"
    kubernetes: ">=1.29"
    evidence: {kind: unknown}
    releases:
      - {version: 3.16.0, chartVersion: 3.16.0, digest: 11ae3960363e7466ac9f8571900f5cdfc46f6934eb662ebf85fc1fc68a0fa455}
      - {version: 3.16.1, chartVersion: 3.16.1, digest: e4027c542111d0351a446539fd3b41db539b48cd03d65d9b453a0efa454215d2}
      - {version: 3.16.2, chartVersion: 3.16.2, digest: e275818120fb656387e8fd7472f19663a62c3230c6b4fe717851bf90ccb5ac9a}
  - version: "3.17"
    kubernetes: ">=1.29"
    evidence: {kind: unknown}
    releases:
      - {version: 3.17.0, chartVersion: 3.17.0, digest: 6f3153012e0a00d0febc1d17bd89967912551d44123e165efa416470e588b785}
      - {version: 3.17.1, chartVersion: 3.17.1, digest: 75527adefcdf248e9acd2e9759205ddf4fd444824157e3e1914cf9659544bffc}
