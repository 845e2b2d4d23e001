apiVersion: addonctl.dev/v1
kind: Package
name: longhorn
description: Replicated block storage on the nodes' own disks
namespace: longhorn-system
detect:
  images: [docker.io/longhornio/longhorn-manager]
  charts: [longhorn]
releases:
  - version: 1.6.4
    kubernetes: ">=1.21"
    evidence:
      kind: minimum
      url: https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/archives/1.6.4/deploy/install/_index.md#L31
    upgradesFrom: ">=1.5.0"
    provides: &apis-1
      - longhorn.io/v1beta1/BackingImage
      - longhorn.io/v1beta1/BackingImageDataSource
      - longhorn.io/v1beta1/BackingImageManager
      - longhorn.io/v1beta1/Backup
      - longhorn.io/v1beta1/BackupTarget
      - longhorn.io/v1beta1/BackupVolume
      - longhorn.io/v1beta1/Engine
      - longhorn.io/v1beta1/EngineImage
      - longhorn.io/v1beta1/InstanceManager
      - longhorn.io/v1beta1/Node
      - longhorn.io/v1beta1/RecurringJob
      - longhorn.io/v1beta1/Replica
      - longhorn.io/v1beta1/Setting
      - longhorn.io/v1beta1/ShareManager
      - longhorn.io/v1beta1/Volume
      - longhorn.io/v1beta2/BackingImage
      - longhorn.io/v1beta2/BackingImageDataSource
      - longhorn.io/v1beta2/BackingImageManager
      - longhorn.io/v1beta2/Backup
      - longhorn.io/v1beta2/BackupBackingImage
      - longhorn.io/v1beta2/BackupTarget
      - longhorn.io/v1beta2/BackupVolume
      - longhorn.io/v1beta2/Engine
      - longhorn.io/v1beta2/EngineImage
      - longhorn.io/v1beta2/InstanceManager
      - longhorn.io/v1beta2/Node
      - longhorn.io/v1beta2/Orphan
      - longhorn.io/v1beta2/RecurringJob
      - longhorn.io/v1beta2/Replica
      - longhorn.io/v1beta2/Setting
      - longhorn.io/v1beta2/ShareManager
      - longhorn.io/v1beta2/Snapshot
      - longhorn.io/v1beta2/SupportBundle
      - longhorn.io/v1beta2/SystemBackup
      - longhorn.io/v1beta2/SystemRestore
      - longhorn.io/v1beta2/Volume
      - longhorn.io/v1beta2/VolumeAttachment
    requires:
      - { addon: external-snapshotter, optional: true }
    notes: Every node needs open-iscsi.
    irreversible: true
    manifests:
      git: https://github.com/longhorn/longhorn
      commit: 40b5b69cb3d8082d5db66ea76c55a396756a4268
      path: deploy/longhorn.yaml
  - version: 1.7.3
    kubernetes: ">=1.21"
    evidence:
      kind: minimum
      url: https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/archives/1.7.3/deploy/install/_index.md#L31
    upgradesFrom: ">=1.6.0"
    provides: *apis-1
    requires:
      - { addon: external-snapshotter, optional: true }
    notes: Every node needs open-iscsi.
    irreversible: true
    manifests:
      git: https://github.com/longhorn/longhorn
      commit: 76fb3e789ab6b221a4bdfee96ffff3800f614501
      path: deploy/longhorn.yaml
  - version: 1.8.2
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/archives/1.8.2/deploy/install/_index.md#L31
    upgradesFrom: ">=1.7.0"
    provides: *apis-1
    requires:
      - { addon: external-snapshotter, optional: true }
    notes: Every node needs open-iscsi.
    irreversible: true
    manifests:
      git: https://github.com/longhorn/longhorn
      commit: 93fe3711988040c2c2d1c0f19409d4a74c3a60e6
      path: deploy/longhorn.yaml
  - version: 1.9.2
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/archives/1.9.2/deploy/install/_index.md#L45
    upgradesFrom: ">=1.8.0"
    provides: &apis-2
      - longhorn.io/v1beta2/BackingImage
      - longhorn.io/v1beta2/BackingImageDataSource
      - longhorn.io/v1beta2/BackingImageManager
      - longhorn.io/v1beta2/Backup
      - longhorn.io/v1beta2/BackupBackingImage
      - longhorn.io/v1beta2/BackupTarget
      - longhorn.io/v1beta2/BackupVolume
      - longhorn.io/v1beta2/Engine
      - longhorn.io/v1beta2/EngineImage
      - longhorn.io/v1beta2/InstanceManager
      - longhorn.io/v1beta2/Node
      - longhorn.io/v1beta2/Orphan
      - longhorn.io/v1beta2/RecurringJob
      - longhorn.io/v1beta2/Replica
      - longhorn.io/v1beta2/Setting
      - longhorn.io/v1beta2/ShareManager
      - longhorn.io/v1beta2/Snapshot
      - longhorn.io/v1beta2/SupportBundle
      - longhorn.io/v1beta2/SystemBackup
      - longhorn.io/v1beta2/SystemRestore
      - longhorn.io/v1beta2/Volume
      - longhorn.io/v1beta2/VolumeAttachment
    requires:
      - { addon: external-snapshotter, optional: true }
    notes: Every node needs open-iscsi.
    irreversible: true
    manifests:
      git: https://github.com/longhorn/longhorn
      commit: c1342db002645db4a5ac94a1910c67d76b20d05b
      path: deploy/longhorn.yaml
  - version: 1.10.2
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/archives/1.10.2/deploy/install/_index.md#L45
    upgradesFrom: ">=1.9.0"
    provides: *apis-2
    requires:
      - { addon: external-snapshotter, optional: true }
    notes: Every node needs open-iscsi.
    irreversible: true
    manifests:
      git: https://github.com/longhorn/longhorn
      commit: c8648f5e335b01c3ea27a7f654600ec8aece84ca
      path: deploy/longhorn.yaml
  - version: 1.11.2
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/1.11.2/deploy/install/_index.md#L45
    upgradesFrom: ">=1.10.0"
    provides: *apis-2
    requires:
      - { addon: external-snapshotter, optional: true }
    notes: Every node needs open-iscsi.
    irreversible: true
    manifests:
      git: https://github.com/longhorn/longhorn
      commit: 666fcb2f9b7d50b60936ba517f71c44df4e4d482
      path: deploy/longhorn.yaml
  - version: 1.11.3
    kubernetes: ">=1.34"
    evidence:
      kind: minimum
      url: https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/1.11.3/deploy/install/_index.md#L45
    upgradesFrom: ">=1.10.0"
    provides: *apis-2
    requires:
      - { addon: external-snapshotter, optional: true }
    notes: Every node needs open-iscsi.
    irreversible: true
    manifests:
      git: https://github.com/longhorn/longhorn
      commit: 79c39728c70dee0326cf2f647c874d01b798286b
      path: deploy/longhorn.yaml
  - version: 1.12.1
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/1.12.1/deploy/install/_index.md#L59
    upgradesFrom: ">=1.11.0"
    provides:
      - longhorn.io/v1beta2/BackingImage
      - longhorn.io/v1beta2/BackingImageDataSource
      - longhorn.io/v1beta2/BackingImageManager
      - longhorn.io/v1beta2/Backup
      - longhorn.io/v1beta2/BackupBackingImage
      - longhorn.io/v1beta2/BackupTarget
      - longhorn.io/v1beta2/BackupVolume
      - longhorn.io/v1beta2/Engine
      - longhorn.io/v1beta2/EngineFrontend
      - longhorn.io/v1beta2/EngineImage
      - longhorn.io/v1beta2/InstanceManager
      - longhorn.io/v1beta2/Node
      - longhorn.io/v1beta2/Orphan
      - longhorn.io/v1beta2/RecurringJob
      - longhorn.io/v1beta2/Replica
      - longhorn.io/v1beta2/Setting
      - longhorn.io/v1beta2/Shard
      - longhorn.io/v1beta2/ShardGroup
      - longhorn.io/v1beta2/ShareManager
      - longhorn.io/v1beta2/Snapshot
      - longhorn.io/v1beta2/SupportBundle
      - longhorn.io/v1beta2/SystemBackup
      - longhorn.io/v1beta2/SystemRestore
      - longhorn.io/v1beta2/Volume
      - longhorn.io/v1beta2/VolumeAttachment
    requires:
      - { addon: external-snapshotter, optional: true }
    notes: Every node needs open-iscsi.
    irreversible: true
    manifests:
      git: https://github.com/longhorn/longhorn
      commit: f349c091c50700cb6cb8a4df8aaa29ea214bdd48
      path: deploy/longhorn.yaml
