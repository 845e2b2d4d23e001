apiVersion: addonctl.dev/v1
kind: Package
name: longhorn
description: Replicated block storage on the nodes' own disks
namespace: longhorn-system
detect:
  images: [docker.io/longhornio/longhorn-manager, rancher/mirrored-longhornio-longhorn-manager]
  charts: [longhorn]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/longhorn/longhorn}
common:
  # https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/1.12.1/deploy/upgrade/_index.md
  upgradesFrom: ">={previous}"
  irreversible: true
  chartVersion: "{version}"
  requires: [{addon: external-snapshotter, optional: true}]
  notes: Every node needs open-iscsi.
  manifests: &manifests {git: https://github.com/longhorn/longhorn, path: deploy/longhorn.yaml}
  chart: &chart {git: https://github.com/longhorn/longhorn, helm: {chart: chart}}
# Each patch names the versions that it was tested on. The oldest two series state only a minimum.
series:
  - version: "1.4"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/archives/{version}/deploy/install/_index.md"}
    endOfLife: "2024-03-13"
    provides:
      - longhorn.io/v1beta1: [BackingImage, BackingImageDataSource, BackingImageManager, Backup, BackupTarget, BackupVolume, Engine, EngineImage, InstanceManager, Node, RecurringJob, Replica, Setting, ShareManager, Volume]
      - longhorn.io/v1beta2: [BackingImage, BackingImageDataSource, BackingImageManager, Backup, BackupTarget, BackupVolume, Engine, EngineImage, InstanceManager, Node, Orphan, RecurringJob, Replica, Setting, ShareManager, Snapshot, SupportBundle, SystemBackup, SystemRestore, Volume]
    releases:
      - {version: 1.4.0, commit: 42c23e0a51a76e0c147cb1a6c3f9e76ba8268a70}
      - {version: 1.4.1, commit: fa1a441cf795c192b8777462dfaef6cbf577f954}
      - {version: 1.4.2, commit: 97887bd5c953515ddb31273bea8410ca59c5ed7c}
      - {version: 1.4.3, commit: 1e7eb3e93737ca33d16ed3198230dd5906c0fe79}
      - {version: 1.4.4, commit: 45aa826cbcf7b6eeaa4655d45612a9ed1833bbfc}
  - version: "1.5"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/archives/{version}/deploy/install/_index.md"}
    endOfLife: "2024-07-19"
    provides:
      - longhorn.io/v1beta1: [BackingImage, BackingImageDataSource, BackingImageManager, Backup, BackupTarget, BackupVolume, Engine, EngineImage, InstanceManager, Node, RecurringJob, Replica, Setting, ShareManager, Volume]
      - longhorn.io/v1beta2: [BackingImage, BackingImageDataSource, BackingImageManager, Backup, BackupTarget, BackupVolume, Engine, EngineImage, InstanceManager, Node, Orphan, RecurringJob, Replica, Setting, ShareManager, Snapshot, SupportBundle, SystemBackup, SystemRestore, Volume, VolumeAttachment]
    releases:
      - {version: 1.5.0, commit: 9e40b9db5d2c4f33bb80d8cc314ffe01dadd4a8c}
      - {version: 1.5.1, commit: 19e8fefd3ace7fb66c3f3521fc471b60a829b155}
      - {version: 1.5.2, commit: a5807b87fcc54cb63686e9d3ac986a6c6a72915f}
      - {version: 1.5.3, commit: 90b9d194f3ea23e0f3f7a156f8c9a09b599adeb2}
      - {version: 1.5.4, commit: 4377a2f8f8a4a1da502d358fb29682e59e6eeac6}
      - {version: 1.5.5, commit: c74515d113ea7b2cff1d44a467792cfba617b05c}
  - version: "1.6"
    kubernetes: ">=1.26 <=1.28"
    evidence: {kind: tested, url: "https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/archives/{version}/best-practices.md"}
    endOfLife: "2025-03-29"
    provides:
      - longhorn.io/v1beta1: [BackingImage, BackingImageDataSource, BackingImageManager, Backup, BackupTarget, BackupVolume, Engine, EngineImage, InstanceManager, Node, RecurringJob, Replica, Setting, ShareManager, Volume]
      - longhorn.io/v1beta2: [BackingImage, BackingImageDataSource, BackingImageManager, Backup, BackupBackingImage, BackupTarget, BackupVolume, Engine, EngineImage, InstanceManager, Node, Orphan, RecurringJob, Replica, Setting, ShareManager, Snapshot, SupportBundle, SystemBackup, SystemRestore, Volume, VolumeAttachment]
    releases:
      - {version: 1.6.0, commit: 32a205fef1fe6876b85a4505a7e73298c26d3fb5}
      - {version: 1.6.1, commit: 51c05f714c264b0d2d88543b58837ff27792e15e}
      - {version: 1.6.2, commit: c7a70c96c31a4b1710a6a9dd4a5092551aac1e14}
      - {version: 1.6.3, commit: 85d77b2aa52537509cc9d5799e8f1ffca19e5846}
      - {version: 1.6.4, kubernetes: ">=1.29 <=1.31", commit: 40b5b69cb3d8082d5db66ea76c55a396756a4268}
  - version: "1.7"
    # Upstream's list has 1.27, 1.28 and 1.30.
    kubernetes: ">=1.27 <=1.30"
    evidence: {kind: tested, url: "https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/archives/{version}/best-practices.md"}
    endOfLife: "2025-09-04"
    releases:
      - {version: 1.7.0, kubernetes: ">=1.26 <=1.28", commit: e2bb3e67a5da52c11ba14b6c093b815552ef6402}
      - {version: 1.7.1, commit: 6278a0b723d25da4912006d9988ed6348da630c4}
      - {version: 1.7.2, commit: bd3b19984d8dcaa41e84edd207a385ef6befa907}
      - {version: 1.7.3, kubernetes: ">=1.30 <=1.32", notes: "Every node needs open-iscsi. For RWX volumes that users other than root use, upstream has the image longhorn-share-manager:v1.7.3-hotfix-1.", commit: 76fb3e789ab6b221a4bdfee96ffff3800f614501}
  - version: "1.8"
    kubernetes: ">=1.31 <=1.33"
    evidence: {kind: tested, url: "https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/archives/{version}/best-practices.md"}
    endOfLife: "2026-07-22"
    releases:
      # The files at this tag name development images.
      - {version: 1.8.0, kubernetes: ">=1.29 <=1.31", manifests: [], chart: []}
      - {version: 1.8.1, kubernetes: ">=1.30 <=1.32", manifests: *manifests, chart: *chart, commit: 30f817bba6038165dd213e79f3bb89e28aa89d54}
      - {version: 1.8.2, commit: 93fe3711988040c2c2d1c0f19409d4a74c3a60e6}
  - version: "1.9"
    kubernetes: ">=1.30 <=1.33"
    evidence: {kind: tested, url: "https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/archives/{version}/best-practices.md"}
    endOfLife: "2026-11-27"
    provides:
      - longhorn.io/v1beta2: [BackingImage, BackingImageDataSource, BackingImageManager, Backup, BackupBackingImage, BackupTarget, BackupVolume, Engine, EngineImage, InstanceManager, Node, Orphan, RecurringJob, Replica, Setting, ShareManager, Snapshot, SupportBundle, SystemBackup, SystemRestore, Volume, VolumeAttachment]
    releases:
      - {version: 1.9.0, withdrawn: &hotfix "Upstream says to replace one of its images with a hotfix. Take a later patch.", commit: d0ab7f93e3a76bc1f23a6cb12f66c44e831c8762}
      - {version: 1.9.1, commit: a9e986bfeb530496211fa557bccf4b58cb9bc0a5}
      - {version: 1.9.2, kubernetes: ">=1.31 <=1.33", commit: c1342db002645db4a5ac94a1910c67d76b20d05b}
  - version: "1.10"
    kubernetes: ">=1.30 <=1.33"
    evidence: {kind: tested, url: "https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/archives/{version}/best-practices.md"}
    endOfLife: "2027-03-25"
    changes:
      - kind: action
        text: While still on 1.9, run upstream's migration of stored objects, and see that no Longhorn CRD lists v1beta1 in status.storedVersions. Otherwise the CRDs cannot be upgraded, and longhorn-manager may fail.
        url: https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/archives/1.10.2/important-notes/_index.md#migration-requirement-before-longhorn-v110-upgrade
    releases:
      - {version: 1.10.0, withdrawn: *hotfix, commit: 92b8338c08f62342bfc1fff1452f3f6806b87283}
      - {version: 1.10.1, withdrawn: *hotfix, commit: 452bc55d68632da752f3bb262127b4019a6584d4}
      - {version: 1.10.2, notes: "Every node needs open-iscsi. For backing images, upstream has the image backing-image-manager:v1.10.2-hotfix-1.", commit: c8648f5e335b01c3ea27a7f654600ec8aece84ca}
  - version: "1.11"
    kubernetes: ">=1.34 <=1.36"
    evidence: {kind: tested, url: "https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/{version}/best-practices.md"}
    endOfLife: "2027-07-29"
    releases:
      - {version: 1.11.0, withdrawn: *hotfix, commit: b8a3ced5a56da93e8d9d5ea6b2cede8dbddad50f, kubernetes: ">=1.32 <=1.35"}
      - {version: 1.11.1, commit: eb3790253449e3577b4acb88b5620258cde6d747, kubernetes: ">=1.32 <=1.35"}
      - {version: 1.11.2, commit: 666fcb2f9b7d50b60936ba517f71c44df4e4d482, kubernetes: ">=1.32 <=1.35"}
      - {version: 1.11.3, commit: 79c39728c70dee0326cf2f647c874d01b798286b}
  - version: "1.12"
    kubernetes: ">=1.33 <=1.36"
    evidence: {kind: tested, url: "https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/{version}/best-practices.md"}
    endOfLife: "2027-12-02"
    changes:
      - kind: action
        text: Back up and restore, or delete, each V2 volume that was made from a backing image. Those images are gone, and such a volume may not attach.
        url: https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/1.12.1/important-notes/_index.md
      - kind: breaking
        text: Existing V2 linked clones can only be detached and deleted. Make new ones from their sources.
        url: https://github.com/longhorn/website/blob/0f622500d3b8233f6f160932851f7189e3f8ba0e/content/docs/1.12.1/important-notes/_index.md
        since: 1.12.1
    provides:
      - longhorn.io/v1beta2: [BackingImage, BackingImageDataSource, BackingImageManager, Backup, BackupBackingImage, BackupTarget, BackupVolume, Engine, EngineFrontend, EngineImage, InstanceManager, Node, Orphan, RecurringJob, Replica, Setting, ShareManager, Snapshot, SupportBundle, SystemBackup, SystemRestore, Volume, VolumeAttachment]
    releases:
      - {version: 1.12.0, commit: 9990b6db0c5971d5b3bc58dd14095fcdc3c761b3}
      - {version: 1.12.1, commit: f349c091c50700cb6cb8a4df8aaa29ea214bdd48, provides: [{longhorn.io/v1beta2: [BackingImage, BackingImageDataSource, BackingImageManager, Backup, BackupBackingImage, BackupTarget, BackupVolume, Engine, EngineFrontend, EngineImage, InstanceManager, Node, Orphan, RecurringJob, Replica, Setting, Shard, ShardGroup, ShareManager, Snapshot, SupportBundle, SystemBackup, SystemRestore, Volume, VolumeAttachment]}]}
