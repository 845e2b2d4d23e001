apiVersion: addonctl.dev/v1
kind: Package
name: volsync
description: Copies and backs up persistent volumes, within a cluster or between clusters
namespace: volsync-system
detect:
  images: [quay.io/backube/volsync]
  charts: [volsync]
checked: "2026-08-22"
upstream:
  helm: {repo: https://backube.github.io/helm-charts, chart: volsync}
common:
  requires: [{api: snapshot.storage.k8s.io/v1/VolumeSnapshot}]
  manifests:
    helm: {repo: https://backube.github.io/helm-charts, chart: volsync}
series:
  - version: "0.4"
    kubernetes: ">=1.20"
    evidence: {kind: minimum}
    provides:
      - volsync.backube/v1alpha1: [ReplicationDestination, ReplicationSource]
    releases:
      - {version: 0.4.0, chartVersion: 0.4.0, digest: cdf942e206b20881b62ba4bdc33aa136cd5e436d45daf9345698829549b6ee3a}
  - version: "0.5"
    kubernetes: ">=1.20"
    evidence: {kind: minimum}
    releases:
      - {version: 0.5.0, chartVersion: 0.5.0, digest: 9c8dc3360e7af972133a5971a1d608051b7dfcf56100e0197b6c2aceb0a676c5}
      - {version: 0.5.2, chartVersion: 0.5.2, digest: 365430802ef16daf96acca1eec97461877026ff5687e362e375d2e2214ef2c08}
  - version: "0.6"
    kubernetes: ">=1.20"
    evidence: {kind: minimum}
    releases:
      - {version: 0.6.0, chartVersion: 0.6.0, digest: ac1bdf1c423e02a562e4f9e725292e8c0179464f3d02864c18f9c97c2cfec33b}
      - {version: 0.6.1, chartVersion: 0.6.1, digest: bec8a60ef60aef94b76b3ad5f8c016077512ae239368e8c62a4f594632dba587}
  - version: "0.7"
    kubernetes: ">=1.20"
    evidence: {kind: minimum}
    releases:
      - {version: 0.7.0, chartVersion: 0.7.0, digest: 869ff72f1f7caf0787716f22c9a951175141f8e0cd7d0dafd90ec8f8c7fa8709}
      - {version: 0.7.1, chartVersion: 0.7.1, digest: a571064c122a902d9d0bf41290c61e801dbacd386d61d179119f24ddb6ccbf30}
  - version: "0.8"
    kubernetes: ">=1.20"
    evidence: {kind: minimum}
    releases:
      - {version: 0.8.0, chartVersion: 0.8.0, digest: 4f9024e350dc6771fd6135849d75caf25692964fe3c7615655b9ec1135b44794}
      - {version: 0.8.1, chartVersion: 0.8.1, digest: 67ed96efef3f02a1903561800e44baf7e3ab7e25c43c2b63107d9c74d1684a9f}
  - version: "0.9"
    kubernetes: ">=1.20"
    evidence: {kind: minimum}
    releases:
      - {version: 0.9.0, chartVersion: 0.9.0, digest: 21be54e34ef8b5113b93c0e1f530a507e06201f397b70131e9e05526d3bc457c}
      - {version: 0.9.1, chartVersion: 0.9.1, digest: 7c0c55db2b9d2a0f6178b6bf127c87d554c90f86ee3c1a60c74db2ee56c25fe3}
  - version: "0.10"
    kubernetes: ">=1.20"
    evidence: {kind: minimum}
    releases:
      - {version: 0.10.0, chartVersion: 0.10.0, digest: 3a4bba5b71d8571497dca7196110ed01384ea9ef46219b134c64b42ce79f2ea7}
  - version: "0.11"
    kubernetes: ">=1.20"
    evidence: {kind: minimum}
    releases:
      - {version: 0.11.0, chartVersion: 0.11.0, digest: 8b02c7c322b633acc9f7ce32c60119d05b6c1f90c74bf5a5774f07adbac03b92}
  - version: "0.12"
    kubernetes: ">=1.20"
    evidence: {kind: minimum}
    releases:
      - {version: 0.12.0, chartVersion: 0.12.0, digest: 7b4e72a5f3c356e197960f6d6caca1ad672e933c501cdcf9c1543d9c11087d15}
      - {version: 0.12.1, chartVersion: 0.12.1, digest: 854eba4d8ab9266536b6669df331c23bf91bdd1f1b84ef6b9bec9d08e5aa0df0}
  - version: "0.13"
    kubernetes: ">=1.20"
    evidence: {kind: minimum}
    releases:
      - {version: 0.13.0, chartVersion: 0.13.0, digest: dbf392b86dad4074cd0a26fc94833ffa27f591ad34da722c02ae55dcc0680ece}
      - {version: 0.13.1, chartVersion: 0.13.1, digest: 82e4277c91dd95f1a0eff5164c0caa850e4fa2170a6e0a7b7d3226f0509abb13}
  - version: "0.14"
    kubernetes: ">=1.20"
    evidence: {kind: minimum}
    releases:
      - {version: 0.14.0, chartVersion: 0.14.0, digest: df37cc2d48233e6ff1a8026073c0186c6ac25f0b8a1411894937aafa9019a476}
  - version: "0.15"
    kubernetes: ">=1.20"
    evidence: {kind: minimum}
    releases:
      - {version: 0.15.0, chartVersion: 0.15.0, digest: d6b20a2148265326ecb8f077830263cf8242e4a10d07f2402abccfd4594abdf2}
