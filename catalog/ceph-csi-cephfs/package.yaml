apiVersion: addonctl.dev/v1
kind: Package
name: ceph-csi-cephfs
description: The CSI driver for Ceph's file system (CephFS)
detect:
  # Rook and the RBD driver run the same image, so only the chart tells them apart.
  images: []
  charts: [ceph-csi-cephfs]
checked: "2026-08-22"
upstream:
  helm: {repo: https://ceph.github.io/csi-charts, chart: ceph-csi-cephfs}
common:
  # Its guide advises against skipping a minor: https://github.com/ceph/ceph-csi/blob/v3.12.0/docs/ceph-csi-upgrade.md
  upgradesFrom: ">={previous}"
  notes: Volumes that are mounted through FUSE are cut off when a node's plugin restarts. Restart their pods afterwards.
  manifests:
    helm: {repo: https://ceph.github.io/csi-charts, chart: ceph-csi-cephfs}
# The two newest minors are supported: https://github.com/ceph/ceph-csi/blob/v3.12.0/README.md
series:
  - version: "3.8"
    endOfLife: true
    kubernetes: ">=1.24 <=1.26"
    evidence: {kind: tested, url: "https://github.com/ceph/ceph-csi/blob/v{version}/README.md"}
    releases:
      - {version: 3.8.0, chartVersion: 3.8.0, digest: eb102c5970e3b036ebdf7fa54832694d94a42afe3f43b4542b6b5193d111afac}
      - {version: 3.8.1, chartVersion: 3.8.1, digest: 637ef79251048617106e4ab43c08c0abec825014d1dd1187f8d1258f543b3820}
  - version: "3.9"
    endOfLife: true
    kubernetes: ">=1.25 <=1.27"
    evidence: {kind: tested, url: "https://github.com/ceph/ceph-csi/blob/v{version}/README.md"}
    changes:
      - kind: action
        text: If a CephFS storage class has mountOptions, they have to be changed there and in its volumes.
        url: https://github.com/ceph/ceph-csi/blob/v3.9.0/docs/ceph-csi-upgrade.md#upgrading-cephfs
    releases:
      - {version: 3.9.0, chartVersion: 3.9.0, digest: 7b009a58cb94f07f8a6d37543605aa0bd7bdfaa00a5231b16fe2c10ba1da6eb9}
  - version: "3.10"
    endOfLife: true
    kubernetes: ">=1.26 <=1.28"
    evidence: {kind: tested, url: "https://github.com/ceph/ceph-csi/blob/v{version}/README.md"}
    releases:
      - {version: 3.10.0, chartVersion: 3.10.0, digest: 4695907280172a1cf249e4967a1fb5995e4e2fa1ebc67dc0daa48b7abe3eb1b3}
      - {version: 3.10.1, chartVersion: 3.10.1, digest: f6523ac579952f1b145d5ebf6d84ceb2df2362e80ba9095f50564fd8fba42d65}
      - {version: 3.10.2, chartVersion: 3.10.2, digest: 277b10f03f773501bdf1fa7ee894234a54a22b65f1a20e005eb834c2ef61e8a4}
  - version: "3.11"
    endOfLife: true
    kubernetes: ">=1.26 <=1.29"
    evidence: {kind: tested, url: "https://github.com/ceph/ceph-csi/blob/v{version}/README.md"}
    releases:
      - {version: 3.11.0, chartVersion: 3.11.0, digest: 56c5d5fc9574746eb25d37861d752bdd8ce7a6b77b3362c3b77d15146c4c255e}
  - version: "3.12"
    endOfLife: true
    kubernetes: ">=1.29 <=1.31"
    evidence: {kind: tested, url: "https://github.com/ceph/ceph-csi/blob/v{version}/README.md"}
    releases:
      - {version: 3.12.0, chartVersion: 3.12.0, digest: a84b881dbcaf44ce2db56a22b0f6467bc6c5d94b9f39af08a4a3df436e3ac7bd}
      - {version: 3.12.1, chartVersion: 3.12.1, digest: 686a8c11ea334dbb9f9ab2247154b7d59d81c4fb0f30d65497ff7da030e51356}
      - {version: 3.12.2, chartVersion: 3.12.2, digest: 3bfaa683c37666467942339e123eccd08c9d768c1d0f5ddb586b8cc7d4add485}
      - {version: 3.12.3, chartVersion: 3.12.3, digest: 635ffec67d0a95a8bffc430826b4b9d8abd99e82cffe76c7613812553ac9d8d7}
  - version: "3.13"
    kubernetes: ">=1.29"
    evidence: {kind: unknown}
    endOfLife: true
    releases:
      - {version: 3.13.0, chartVersion: 3.13.0, digest: 63c39b6ae0d99e5cadfd31dbf597ee35798689a0d36d961eee1a3ae00917072e}
      - {version: 3.13.1, chartVersion: 3.13.1, digest: 7fdf6a8d27c1dc89cf58383048b62b7ab07377d50870e63e101620e994b94d8b}
  - version: "3.14"
    kubernetes: ">=1.29"
    evidence: {kind: unknown}
    endOfLife: true
    releases:
      - {version: 3.14.0, chartVersion: 3.14.0, digest: 35c11879a4ce72e288f71d25dc5f462f59ea71390f3c5b166806ce8df85e806a}
      - {version: 3.14.1, chartVersion: 3.14.1, digest: 601f40d9cc75591b14a87fe0fdfadaa4ca51abca86fe1ea4fff39ca5cee53eee}
      - {version: 3.14.2, chartVersion: 3.14.2, digest: e54db5bfb22fe40c2e157e765f7dd86e7eb707d5d91616d614b3359a8b252722}
  - version: "3.15"
    kubernetes: ">=1.29"
    evidence: {kind: unknown}
    endOfLife: true
    releases:
      - {version: 3.15.0, chartVersion: 3.15.0, digest: d23cc0d88fda2228dfb55b2b6c167f1e68adcb952700eff1e22ace63535ba97e}
      - {version: 3.15.1, chartVersion: 3.15.1, digest: c102c4940f9babfaa46540c305fa9d1004b1fab76ab8abc47d846648ed47140c}
  - version: "3.16"
    kubernetes: ">=1.29"
    evidence: {kind: unknown}
    releases:
      - {version: 3.16.0, chartVersion: 3.16.0, digest: c7530f51a6eaa53d726c43d60fa4de114cdfc9330dc68480f76026ed1546ce13}
      - {version: 3.16.1, chartVersion: 3.16.1, digest: a9a767c9d80908a3f37e9fd0ef5d8c068780b66d5d91cd1e038082d2b241572d}
      - {version: 3.16.2, chartVersion: 3.16.2, digest: 5514f0dd80a336c40ad6147cc290d53a764f044032689ef4b9bdaf0eb83b0778}
  - version: "3.17"
    kubernetes: ">=1.29"
    evidence: {kind: unknown}
    releases:
      - {version: 3.17.0, chartVersion: 3.17.0, digest: 8c5c0c5a398e0831ba70b7c1aa0c107674e8ca7ff3648515a1625d9da29a81f0}
      - {version: 3.17.1, chartVersion: 3.17.1, digest: 100c00932b1969df63400e5bb477b5ef2701371fb350e5b8cb8c4fb2873aa117}
