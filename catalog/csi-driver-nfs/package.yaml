apiVersion: addonctl.dev/v1
kind: Package
name: csi-driver-nfs
description: Volumes on an NFS server that you run
namespace: kube-system
detect:
  images: [registry.k8s.io/sig-storage/nfsplugin]
  charts: [csi-driver-nfs]
checked: "2026-08-22"
upstream:
  helm: {repo: https://raw.githubusercontent.com/kubernetes-csi/csi-driver-nfs/master/charts, chart: csi-driver-nfs}
  git: {url: https://github.com/kubernetes-csi/csi-driver-nfs}
common:
  requires: [{addon: external-snapshotter, optional: true}]
  manifests: &manifests {git: https://github.com/kubernetes-csi/csi-driver-nfs, helm: {chart: "charts/v{version}/csi-driver-nfs"}}
  chart: &chart {helm: {repo: https://raw.githubusercontent.com/kubernetes-csi/csi-driver-nfs/master/charts, chart: csi-driver-nfs}}
series:
  - version: "4.1"
    kubernetes: ">=1.20"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-csi/csi-driver-nfs/blob/v{version}/README.md"}
    releases:
      - {version: 4.1.0, chartVersion: v4.1.0, digest: b2baa2f129976cf2981c8873290aac509aa3c5937ffc319fbf69fbe3271c23eb, commit: 935f29fc129f86e0a9c744e40825fb8706eeded3}
  - version: "4.2"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-csi/csi-driver-nfs/blob/v{version}/README.md"}
    releases:
      - {version: 4.2.0, chartVersion: v4.2.0, digest: e702f6c9be35f2649f5736ca5fcdc40ab1c6a235f41e7fb2472d208e8a5ebf47, commit: 3e6e9c1aa1df7257a9730687843007ab678d7b10}
  - version: "4.3"
    # Here and in 4.4, the chart's default is to bring the snapshot controller and CRDs, which are external-snapshotter's.
    manifests:
      git: https://github.com/kubernetes-csi/csi-driver-nfs
      helm: {chart: "charts/v{version}/csi-driver-nfs", values: &no-snapshotter {externalSnapshotter: {enabled: false}}}
    chart: {helm: {repo: https://raw.githubusercontent.com/kubernetes-csi/csi-driver-nfs/master/charts, chart: csi-driver-nfs, values: *no-snapshotter}}
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-csi/csi-driver-nfs/blob/v{version}/README.md"}
    releases:
      - {version: 4.3.0, chartVersion: v4.3.0, digest: 84202da067ec3672e75c41bbfd78e9cc95bc3bb81652ef68b84f71ee8a1b8f52, commit: 03f87416d42d2cb65a383a127cef48ff2103d59d}
  - version: "4.4"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-csi/csi-driver-nfs/blob/v{version}/README.md"}
    releases:
      - {version: 4.4.0, chartVersion: v4.4.0, digest: edb60e4ae8b0f94457d1425834567c0bd25ad4d63d30cf9400e71650279edca3, commit: 965d8451a35462e0dacd46e20e99f0d18f51cadf}
  - version: "4.5"
    manifests: *manifests
    chart: *chart
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-csi/csi-driver-nfs/blob/v{version}/README.md"}
    changes:
      - kind: breaking
        text: The chart no longer brings the snapshot controller and its CRDs by default. If you take snapshots with them, install external-snapshotter, or set externalSnapshotter.enabled.
        url: https://github.com/kubernetes-csi/csi-driver-nfs/blob/v4.5.0/charts/v4.5.0/csi-driver-nfs/values.yaml
    releases:
      - {version: 4.5.0, chartVersion: v4.5.0, digest: 3d170cecde5a71fdf02b86c4c375b7818787c39311938e36199fb3e7a2d5162d, commit: 98a6de071a8bbed766ab85ce490ee924fe13dbd2}
  - version: "4.6"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-csi/csi-driver-nfs/blob/v{version}/README.md"}
    releases:
      - {version: 4.6.0, chartVersion: v4.6.0, digest: c641e8ac0f86b631f07109c10e78c6aa893f57281c7bda595a78651e382e8648, commit: f3a7c1fbdc2b0ff69f4cf0a1ae4b47e8616eff48}
  - version: "4.7"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-csi/csi-driver-nfs/blob/v{version}/README.md"}
    releases:
      - {version: 4.7.0, chartVersion: v4.7.0, digest: b629c5fa9543223339952d9f7c478189c2e8f8695846f513b8d2a45ded7a5ac9, commit: d774c858aa291b744ab83d9cf315dfea1056f1ce}
  - version: "4.8"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-csi/csi-driver-nfs/blob/v{version}/README.md"}
    releases:
      - {version: 4.8.0, chartVersion: v4.8.0, digest: 6bcfc35f85ff56c20c464392e914c37818bc67b54f241f7c683bf6a2b5a675f7, commit: 38e0b178302787d955404c2e2f16bbed4e187116}
  - version: "4.9"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-csi/csi-driver-nfs/blob/v{version}/README.md"}
    releases:
      - {version: 4.9.0, chartVersion: v4.9.0, digest: 045f8c0995a657d2dcd7aa36fc16fd18315e23e68fc8cc4b328dcdc2e37a0c9a, commit: 975dac0ca8b4675cf48286364033d7c66ba309bb}
  - version: "4.10"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-csi/csi-driver-nfs/blob/v{version}/README.md"}
    releases:
      - {version: 4.10.0, chartVersion: v4.10.0, digest: f9d1ac2610373fa0d668b26031f3daae583806d135213fb41fca7342365d790a, commit: 360cff75fa82720bbcc1eaba1194215d2937e750}
  - version: "4.11"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-csi/csi-driver-nfs/blob/v{version}/README.md"}
    releases:
      - {version: 4.11.0, chartVersion: 4.11.0, digest: e44bcd7f6934fe6cb07194a1b6e780ca4a428c5d37330a9db2bfa7a9300c8da5, commit: ef33802ec217f8c03224b3d3b93f126834745380}
  - version: "4.12"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-csi/csi-driver-nfs/blob/v{version}/README.md"}
    releases:
      - {version: 4.12.0, chartVersion: 4.12.0, digest: 2d02ab3bc3bf6b49537f83e04180fe8e434bb126a4c402b0d54caa2610a475d1, commit: 57ba72f46ca0864b16e9523ee71e88878c0a5c48}
      - {version: 4.12.1, chartVersion: 4.12.1, digest: 4925f3d47143a223a8959348863f47cf59209d1cfbad9e61e79919c85db2e843, commit: c220ebec63f171bb2e56b3112f9756e1164e47b2}
  - version: "4.13"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-csi/csi-driver-nfs/blob/v{version}/README.md"}
    releases:
      - {version: 4.13.0, chartVersion: 4.13.0, digest: 2bfc17abac9b79c7b88e33b76f0229bef2dd69b4e69416746f10997775241c9c, commit: b7c6750a488545723236ba8583e1559b652def5f}
      - {version: 4.13.1, chartVersion: 4.13.1, digest: 9a659ebb8d4c06642136c3e922ed39f471313b48287e4e5343bca40d787102a0, commit: d1b043ffd67318fa71b4b3d4508707882cf92fdc}
      - {version: 4.13.2, chartVersion: 4.13.2, digest: 2603130f3eabc08fd271256a2fd1cbff6d75d1fe0bfe5e127feb5c2e0ae9ecb7, commit: d39979bf01875430a1d72a19bef2f6c5e011e0d2}
      - {version: 4.13.3, chartVersion: 4.13.3, digest: 8e914c39e8c42a4131d33432b2c5cc0ee824aaa3027616fe367dde466b3008b4, commit: d2aaf7c71e78e6243ca3b3d49232617d64857266}
      - {version: 4.13.4, chartVersion: 4.13.4, digest: 3b923d981776f37b19808a3ad790d88517ff437ffce6fa1b97e3a10bb5f771a6, commit: f09798c0f1e7d1ae3b32dc8dfef67f6e848e8761}
