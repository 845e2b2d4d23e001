apiVersion: addonctl.dev/v1
kind: Package
name: csi-driver-nfs
description: Volumes on an NFS server that you run
namespace: kube-system
detect:
  images: [registry.k8s.io/sig-storage/nfsplugin]
  charts: [csi-driver-nfs]
releases:
  - version: 4.6.0
    kubernetes: ">=1.21"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-csi/csi-driver-nfs/blob/f3a7c1fbdc2b0ff69f4cf0a1ae4b47e8616eff48/README.md#L15
    requires:
      - { addon: external-snapshotter, optional: true }
    manifests:
      git: https://github.com/kubernetes-csi/csi-driver-nfs
      commit: f3a7c1fbdc2b0ff69f4cf0a1ae4b47e8616eff48
      helm:
        chart: charts/v4.6.0/csi-driver-nfs
  - version: 4.7.0
    kubernetes: ">=1.21"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-csi/csi-driver-nfs/blob/d774c858aa291b744ab83d9cf315dfea1056f1ce/README.md#L16
    requires:
      - { addon: external-snapshotter, optional: true }
    manifests:
      git: https://github.com/kubernetes-csi/csi-driver-nfs
      commit: d774c858aa291b744ab83d9cf315dfea1056f1ce
      helm:
        chart: charts/v4.7.0/csi-driver-nfs
  - version: 4.8.0
    kubernetes: ">=1.21"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-csi/csi-driver-nfs/blob/38e0b178302787d955404c2e2f16bbed4e187116/README.md#L16
    requires:
      - { addon: external-snapshotter, optional: true }
    manifests:
      git: https://github.com/kubernetes-csi/csi-driver-nfs
      commit: 38e0b178302787d955404c2e2f16bbed4e187116
      helm:
        chart: charts/v4.8.0/csi-driver-nfs
  - version: 4.9.0
    kubernetes: ">=1.21"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-csi/csi-driver-nfs/blob/975dac0ca8b4675cf48286364033d7c66ba309bb/README.md#L16
    requires:
      - { addon: external-snapshotter, optional: true }
    manifests:
      git: https://github.com/kubernetes-csi/csi-driver-nfs
      commit: 975dac0ca8b4675cf48286364033d7c66ba309bb
      helm:
        chart: charts/v4.9.0/csi-driver-nfs
  - version: 4.10.0
    kubernetes: ">=1.21"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-csi/csi-driver-nfs/blob/360cff75fa82720bbcc1eaba1194215d2937e750/README.md#L16
    requires:
      - { addon: external-snapshotter, optional: true }
    manifests:
      git: https://github.com/kubernetes-csi/csi-driver-nfs
      commit: 360cff75fa82720bbcc1eaba1194215d2937e750
      helm:
        chart: charts/v4.10.0/csi-driver-nfs
  - version: 4.11.0
    kubernetes: ">=1.21"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-csi/csi-driver-nfs/blob/ef33802ec217f8c03224b3d3b93f126834745380/README.md#L16
    requires:
      - { addon: external-snapshotter, optional: true }
    manifests:
      git: https://github.com/kubernetes-csi/csi-driver-nfs
      commit: ef33802ec217f8c03224b3d3b93f126834745380
      helm:
        chart: charts/v4.11.0/csi-driver-nfs
  - version: 4.12.1
    kubernetes: ">=1.21"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-csi/csi-driver-nfs/blob/c220ebec63f171bb2e56b3112f9756e1164e47b2/README.md#L16
    requires:
      - { addon: external-snapshotter, optional: true }
    manifests:
      git: https://github.com/kubernetes-csi/csi-driver-nfs
      commit: c220ebec63f171bb2e56b3112f9756e1164e47b2
      helm:
        chart: charts/v4.12.1/csi-driver-nfs
  - version: 4.13.4
    kubernetes: ">=1.21"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-csi/csi-driver-nfs/blob/f09798c0f1e7d1ae3b32dc8dfef67f6e848e8761/README.md#L16
    requires:
      - { addon: external-snapshotter, optional: true }
    manifests:
      git: https://github.com/kubernetes-csi/csi-driver-nfs
      commit: f09798c0f1e7d1ae3b32dc8dfef67f6e848e8761
      helm:
        chart: charts/v4.13.4/csi-driver-nfs
