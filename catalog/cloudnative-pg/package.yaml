apiVersion: addonctl.dev/v1
kind: Package
name: cloudnative-pg
description: Runs PostgreSQL clusters from custom resources
namespace: cnpg-system
detect:
  images: [ghcr.io/cloudnative-pg/cloudnative-pg]
  charts: [cloudnative-pg]
releases:
  - version: 1.23.6
    kubernetes: ">=1.27 <=1.29"
    evidence:
      kind: supported
      url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md#L156
    upgradesFrom: ">=1.22.0"
    provides: &apis-1
      - postgresql.cnpg.io/v1/Backup
      - postgresql.cnpg.io/v1/Cluster
      - postgresql.cnpg.io/v1/ClusterImageCatalog
      - postgresql.cnpg.io/v1/ImageCatalog
      - postgresql.cnpg.io/v1/Pooler
      - postgresql.cnpg.io/v1/ScheduledBackup
    manifests:
      git: https://github.com/cloudnative-pg/cloudnative-pg
      commit: eab1d0c810e7e9d40ba1103023f038aa9e379b99
      path: releases/cnpg-1.23.6.yaml
  - version: 1.24.4
    kubernetes: ">=1.28 <=1.31"
    evidence:
      kind: supported
      url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md#L155
    upgradesFrom: ">=1.23.0"
    provides: *apis-1
    manifests:
      git: https://github.com/cloudnative-pg/cloudnative-pg
      commit: f5e06610fa0a629d199994da77879ca88e2606e3
      path: releases/cnpg-1.24.4.yaml
  - version: 1.25.4
    kubernetes: ">=1.29 <=1.32"
    evidence:
      kind: supported
      url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md#L154
    upgradesFrom: ">=1.24.0"
    provides: &apis-2
      - postgresql.cnpg.io/v1/Backup
      - postgresql.cnpg.io/v1/Cluster
      - postgresql.cnpg.io/v1/ClusterImageCatalog
      - postgresql.cnpg.io/v1/Database
      - postgresql.cnpg.io/v1/ImageCatalog
      - postgresql.cnpg.io/v1/Pooler
      - postgresql.cnpg.io/v1/Publication
      - postgresql.cnpg.io/v1/ScheduledBackup
      - postgresql.cnpg.io/v1/Subscription
    manifests:
      git: https://github.com/cloudnative-pg/cloudnative-pg
      commit: f7b4ab966a3fdc265d6b1e0fade1f547968631c1
      path: releases/cnpg-1.25.4.yaml
  - version: 1.26.3
    kubernetes: ">=1.30 <=1.33"
    evidence:
      kind: supported
      url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md#L153
    upgradesFrom: ">=1.25.0"
    provides: *apis-2
    manifests:
      git: https://github.com/cloudnative-pg/cloudnative-pg
      commit: 430706b9d969df6bdae5fec4cba9173de01fba65
      path: releases/cnpg-1.26.3.yaml
  - version: 1.27.4
    kubernetes: ">=1.31 <=1.33"
    evidence:
      kind: supported
      url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md#L152
    upgradesFrom: ">=1.26.0"
    provides: &apis-3
      - postgresql.cnpg.io/v1/Backup
      - postgresql.cnpg.io/v1/Cluster
      - postgresql.cnpg.io/v1/ClusterImageCatalog
      - postgresql.cnpg.io/v1/Database
      - postgresql.cnpg.io/v1/FailoverQuorum
      - postgresql.cnpg.io/v1/ImageCatalog
      - postgresql.cnpg.io/v1/Pooler
      - postgresql.cnpg.io/v1/Publication
      - postgresql.cnpg.io/v1/ScheduledBackup
      - postgresql.cnpg.io/v1/Subscription
    manifests:
      git: https://github.com/cloudnative-pg/cloudnative-pg
      commit: d36a9a5d50933771bc193d15d3009ce03ccace1c
      path: releases/cnpg-1.27.4.yaml
  - version: 1.28.4
    kubernetes: ">=1.32 <=1.35"
    evidence:
      kind: supported
      url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md#L151
    upgradesFrom: ">=1.27.0"
    provides: *apis-3
    manifests:
      git: https://github.com/cloudnative-pg/cloudnative-pg
      commit: f74344b4d3a6d9fbe06748ba1747901f6077db2a
      path: releases/cnpg-1.28.4.yaml
  - version: 1.29.2
    kubernetes: ">=1.33 <=1.35"
    evidence:
      kind: supported
      url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md#L93
    upgradesFrom: ">=1.28.0"
    provides: *apis-3
    manifests:
      git: https://github.com/cloudnative-pg/cloudnative-pg
      commit: 94ee3117858765c77d0dbfde381a037944a48a64
      path: releases/cnpg-1.29.2.yaml
  - version: 1.30.0
    kubernetes: ">=1.34 <=1.36"
    evidence:
      kind: supported
      url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md#L92
    upgradesFrom: ">=1.29.0"
    provides:
      - postgresql.cnpg.io/v1/Backup
      - postgresql.cnpg.io/v1/Cluster
      - postgresql.cnpg.io/v1/ClusterImageCatalog
      - postgresql.cnpg.io/v1/Database
      - postgresql.cnpg.io/v1/DatabaseRole
      - postgresql.cnpg.io/v1/FailoverQuorum
      - postgresql.cnpg.io/v1/ImageCatalog
      - postgresql.cnpg.io/v1/Pooler
      - postgresql.cnpg.io/v1/Publication
      - postgresql.cnpg.io/v1/ScheduledBackup
      - postgresql.cnpg.io/v1/Subscription
    manifests:
      git: https://github.com/cloudnative-pg/cloudnative-pg
      commit: 4b5e244a7d031f67e025c83c1555e7726ecbbfa1
      path: releases/cnpg-1.30.0.yaml
