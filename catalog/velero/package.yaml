apiVersion: addonctl.dev/v1
kind: Package
name: velero
description: Backs up and restores a cluster's objects and volumes
detect:
  images: [docker.io/velero/velero]
  charts: [velero]
exampleValues: {backupsEnabled: false, snapshotsEnabled: false}
checked: "2026-08-22"
upstream:
  helm: {repo: https://vmware-tanzu.github.io/helm-charts, chart: velero}
common:
  # Each upgrade guide starts from the minor before: https://velero.io/docs/v1.18/upgrade-to-1.18/
  upgradesFrom: ">={previous}"
  manifests:
    helm: {repo: https://vmware-tanzu.github.io/helm-charts, chart: velero}
# The two newest minors are supported: https://velero.io/docs/main/support-process/
series:
  - version: "1.9"
    endOfLife: true
    notes: Before 10.1.2, the chart updates its CRDs with the image bitnami/kubectl. Check that it can still be pulled, or set kubectl.image.
    kubernetes: ">=1.16"
    evidence: {kind: supported, url: "https://github.com/vmware-tanzu/velero/blob/v{version}/README.md"}
    provides:
      - velero.io/v1: [Backup, BackupStorageLocation, DeleteBackupRequest, DownloadRequest, PodVolumeBackup, PodVolumeRestore, ResticRepository, Restore, Schedule, ServerStatusRequest, VolumeSnapshotLocation]
    releases:
      - {version: 1.9.0, chartVersion: 2.31.2, otherCharts: [2.30.1, 2.30.2, 2.31.0, 2.31.1], digest: 921509b82ad2b5cff6a86a999a3d2e1bbddad80b8868a1e20a57e3bb1152e097}
      - {version: 1.9.1, chartVersion: 2.31.7, otherCharts: [2.31.3, 2.31.4, 2.31.5, 2.31.6], digest: 1cb16f74897de8b6a4a0e66046e227a23882792599007fcce0c800f220056812}
      - {version: 1.9.2, chartVersion: 2.32.1, otherCharts: [2.31.8, 2.31.9, 2.32.0], digest: 9ce7474ffb43d8a643b2fd8190ade90bbe54facc94a2d442ce82502ff4f59fae}
      - {version: 1.9.3, chartVersion: 2.32.3, otherCharts: [2.32.2], digest: 80977c17c307539d8a11970bf7ff8010185e10add954fd79247e597bbb191f77}
      - {version: 1.9.4, chartVersion: 2.32.6, otherCharts: [2.32.4, 2.32.5], digest: 684c049815edf100a4222c72ff962d4fe17682985a6db9c06b6c19e29dd970bb}
  - version: "1.10"
    endOfLife: true
    notes: Before 10.1.2, the chart updates its CRDs with the image bitnami/kubectl. Check that it can still be pulled, or set kubectl.image.
    changes:
      - kind: breaking
        text: The DaemonSet restic becomes node-agent, ResticRepository becomes BackupRepository, and the flags and the Secret that had restic in their names are renamed.
        url: https://github.com/vmware-tanzu/velero/blob/v1.18.1/changelogs/CHANGELOG-1.10.md
      - kind: action
        text: Chart 3 refuses the old values. Rename deployRestic to deployNodeAgent, restic to nodeAgent, and defaultVolumesToRestic to defaultVolumesToFsBackup.
        url: https://github.com/vmware-tanzu/helm-charts/blob/velero-12.1.0/charts/velero/templates/NOTES.txt
    kubernetes: ">=1.16"
    evidence: {kind: supported, url: "https://github.com/vmware-tanzu/velero/blob/v{version}/README.md"}
    provides:
      - velero.io/v1: [Backup, BackupRepository, BackupStorageLocation, DeleteBackupRequest, DownloadRequest, PodVolumeBackup, PodVolumeRestore, Restore, Schedule, ServerStatusRequest, VolumeSnapshotLocation]
    releases:
      - {version: 1.10.0, chartVersion: 3.1.3, otherCharts: [3.0.0, 3.1.0, 3.1.1, 3.1.2], digest: 66e5c6f373ccdc6c149f17eef2e6d1a3ebc46b2420ba0ce9ad6079b0d39c1410}
      - {version: 1.10.2, chartVersion: 3.1.6, otherCharts: [3.1.4, 3.1.5], digest: efccf880a11fcc5e2c08da9079ea577f2f0bfed0c2f4a56d9c7a95b5afb61114}
  - version: "1.11"
    endOfLife: true
    notes: Before 10.1.2, the chart updates its CRDs with the image bitnami/kubectl. Check that it can still be pulled, or set kubectl.image.
    changes:
      - kind: action
        text: From chart 4, backupStorageLocation and volumeSnapshotLocation are lists, and each entry names its own provider in place of configuration.provider.
        url: https://github.com/vmware-tanzu/helm-charts/blob/velero-12.1.0/charts/velero/templates/NOTES.txt
      - kind: breaking
        text: A restore with restorePVs set to false no longer brings back volumes from CSI snapshots.
        url: https://github.com/vmware-tanzu/velero/blob/v1.18.1/changelogs/CHANGELOG-1.11.md
    kubernetes: ">=1.18"
    evidence: {kind: supported, url: "https://github.com/vmware-tanzu/velero/blob/v{version}/README.md"}
    releases:
      - {version: 1.11.0, chartVersion: 4.1.3, otherCharts: [3.2.0, 4.0.0, 4.0.1, 4.0.2, 4.0.3, 4.1.0, 4.1.1, 4.1.2], digest: b7c92d3c2816d1c9610f696af3b92026e679ac77f20d2f4f820f499bbce22b9c}
      - {version: 1.11.1, chartVersion: 5.0.2, otherCharts: [4.1.4, 4.1.5, 4.2.0, 4.3.0, 4.4.0, 4.4.1, 5.0.0, 5.0.1], digest: aa40b5dcbce31f6225bbb0a26b19a0ab8dae29372179b85da0f3d4276ec12a69}
  - version: "1.12"
    # The guides of 1.12 to 1.14 allow a direct upgrade from 1.10.
    upgradesFrom: ">=1.10.0"
    endOfLife: true
    notes: Before 10.1.2, the chart updates its CRDs with the image bitnami/kubectl. Check that it can still be pulled, or set kubectl.image.
    changes:
      - kind: breaking
        text: File system backups use Kopia by default. Set the uploader type to restic to stay with that.
        url: https://github.com/vmware-tanzu/velero/blob/v1.18.1/changelogs/CHANGELOG-1.12.md
    kubernetes: ">=1.18"
    evidence: {kind: supported, url: "https://github.com/vmware-tanzu/velero/blob/v{version}/README.md"}
    provides:
      - velero.io/v1: [Backup, BackupRepository, BackupStorageLocation, DeleteBackupRequest, DownloadRequest, PodVolumeBackup, PodVolumeRestore, Restore, Schedule, ServerStatusRequest, VolumeSnapshotLocation]
      - velero.io/v2alpha1: [DataDownload, DataUpload]
    releases:
      - {version: 1.12.0, chartVersion: 5.1.0, digest: 0fb7282377b6d67a3a2f25b046d7dd7a1cc7a8e3d843414fb029fefc070a1cb9}
      - {version: 1.12.1, chartVersion: 5.1.4, otherCharts: [5.1.1, 5.1.2, 5.1.3], digest: 00c4ba90e39fe172731d40c63120a532802ba7fcf34331ef2b0c0bb68cd80954}
      - {version: 1.12.2, chartVersion: 5.2.0, otherCharts: [5.1.5, 5.1.6, 5.1.7], digest: ba68e34dd7481500c4bf9819098a93dd637e53bd80d712f4bd7e7a6ff6bd378c}
      - {version: 1.12.3, chartVersion: 5.2.2, otherCharts: [5.2.1], digest: 25a9487441d65901acace20bf43176db42ae1831d898e55b340a3061acc89688}
  - version: "1.13"
    upgradesFrom: ">=1.10.0"
    endOfLife: true
    notes: Before 10.1.2, the chart updates its CRDs with the image bitnami/kubectl. Check that it can still be pulled, or set kubectl.image.
    changes:
      - kind: action
        text: Restores use an informer cache by default, which takes more memory. Raise the server's limit, or pass --disable-informer-cache.
        url: https://github.com/vmware-tanzu/velero/blob/v1.18.1/changelogs/CHANGELOG-1.13.md
      - kind: breaking
        text: Chart 6 drops nodeAgent.privileged. Use nodeAgent.containerSecurityContext.privileged.
        url: https://github.com/vmware-tanzu/helm-charts/blob/velero-12.1.0/charts/velero/README.md#upgrading-to-600
    kubernetes: ">=1.18"
    evidence: {kind: supported, url: "https://github.com/vmware-tanzu/velero/blob/v{version}/README.md"}
    releases:
      - {version: 1.13.0, chartVersion: 6.2.0, otherCharts: [5.3.0, 5.4.0, 5.4.1, 6.0.0, 6.1.0], digest: 95d4cc2c97a62227f9df82005a710c890573ab17cfa4006318f63537aed6d632}
      - {version: 1.13.2, chartVersion: 6.7.0, otherCharts: [6.3.0, 6.4.0, 6.5.0, 6.6.0], digest: 786b173ab55d57f0af7cb6a83e15aa176af9c5897c712e3474dd8f30df3429b0}
  - version: "1.14"
    upgradesFrom: ">=1.10.0"
    endOfLife: true
    notes: Before 10.1.2, the chart updates its CRDs with the image bitnami/kubectl. Check that it can still be pulled, or set kubectl.image.
    changes:
      - kind: action
        text: Take velero-plugin-for-csi out of the init containers. It is now built in, and the server does not start with both.
        url: https://github.com/vmware-tanzu/helm-charts/blob/velero-12.1.0/charts/velero/README.md#upgrading-to-700
      - kind: breaking
        text: A backup with a label selector and no namespace filter holds only the namespaces in which something matches.
        url: https://github.com/vmware-tanzu/velero/blob/v1.18.1/changelogs/CHANGELOG-1.14.md
    kubernetes: ">=1.18"
    evidence: {kind: supported, url: "https://github.com/vmware-tanzu/velero/blob/v{version}/README.md"}
    releases:
      - {version: 1.14.0, chartVersion: 7.1.5, otherCharts: [7.0.0, 7.1.0, 7.1.1, 7.1.2, 7.1.3, 7.1.4], digest: 176c41bdfd977adbba1d1767c93a42b579f502538be4953f8ef7e4151f004bf2}
      - {version: 1.14.1, chartVersion: 7.2.2, otherCharts: [7.2.0, 7.2.1], digest: 0f0fbbfabf7fe17ae4d099270d3f76bbaf32b2b574e587884aa7479a2c90e8fa}
  - version: "1.15"
    endOfLife: true
    notes: Before 10.1.2, the chart updates its CRDs with the image bitnami/kubectl. Check that it can still be pulled, or set kubectl.image.
    changes:
      - kind: action
        text: The node agent no longer finds its ConfigMap by a fixed name. If you have one, name it with --node-agent-configmap.
        url: https://github.com/vmware-tanzu/velero/blob/v1.18.1/changelogs/CHANGELOG-1.15.md
    kubernetes: ">=1.18"
    evidence: {kind: supported, url: "https://github.com/vmware-tanzu/velero/blob/v{version}/README.md"}
    releases:
      - {version: 1.15.0, chartVersion: 8.1.0, otherCharts: [8.0.0], digest: 01435ccca86f8d214e327897c800a51cec31aacd1cb4a08ba83b7cf8526c9e3b}
      - {version: 1.15.1, chartVersion: 8.2.0, digest: d435fd7f0dc32eac070b764ebbab72beb0060fa8b6e78f68f1acf28cdb7994f2}
      - {version: 1.15.2, chartVersion: 8.7.2, otherCharts: [8.3.0, 8.4.0, 8.5.0, 8.6.0, 8.7.0, 8.7.1], digest: df9fdbe9a1cc2055b6e13881079b6ed475b557366a10ee8e5d36ab5580bd15ec}
  - version: "1.16"
    endOfLife: true
    kubernetes: ">=1.18"
    evidence: {kind: supported, url: "https://github.com/vmware-tanzu/velero/blob/v{version}/README.md"}
    releases:
      - {version: 1.16.0, chartVersion: 10.0.4, otherCharts: [9.0.0, 9.0.1, 9.0.2, 9.0.3, 9.0.4, 9.1.0, 9.1.1, 9.1.2, 9.1.3, 9.2.0, 10.0.0, 10.0.1, 10.0.2, 10.0.3], digest: 5513b00379a4d2c02244aed1582ea42ffe59d50087dce57bc7c4f1b972f7cbff}
      - {version: 1.16.1, chartVersion: 10.0.12, otherCharts: [10.0.5, 10.0.6, 10.0.7, 10.0.8, 10.0.9, 10.0.10, 10.0.11], digest: fc091800a3601005c309a79f3ffa3f8afb05d815192707edc691c43687e0549f}
      - {version: 1.16.2, chartVersion: 10.1.3, otherCharts: [10.0.13, 10.1.0, 10.1.1, 10.1.2], digest: f647dc80d22b3334c9078b418beb3ff9b2369b265083a54f74869a00b081d157}
  - version: "1.17"
    changes:
      - kind: breaking
        text: Restic can make no new backups, and --uploader-type=restic is refused. Change to Kopia. Old backups can still be restored for now.
        url: https://github.com/vmware-tanzu/velero/blob/v1.18.1/changelogs/CHANGELOG-1.17.md
      - kind: breaking
        text: The server's --maintenance-job-* and --keep-latest-maintenance-jobs flags are gone. Put those settings in the repository maintenance ConfigMap.
        url: https://github.com/vmware-tanzu/velero/blob/v1.18.1/changelogs/CHANGELOG-1.17.md
    kubernetes: ">=1.18"
    evidence: {kind: supported, url: "https://github.com/vmware-tanzu/velero/blob/v{version}/README.md"}
    releases:
      - {version: 1.17.0, chartVersion: 11.1.1, otherCharts: [11.0.0, 11.1.0], digest: 4e0ac69d95a5a6d54b7332f94b698061759eee649b5b469b4df3ece0507b95a4}
      - {version: 1.17.1, chartVersion: 11.4.0, otherCharts: [11.2.0, 11.3.1, 11.3.2], digest: b15aca7e21bfc6bba68a37eb4026582d920c379ea1f376163c4319823cc3784a}
  - version: "1.18"
    kubernetes: ">=1.18"
    evidence: {kind: supported, url: "https://github.com/vmware-tanzu/velero/blob/v{version}/README.md"}
    releases:
      - {version: 1.18.0, chartVersion: 12.0.1, otherCharts: [12.0.0], digest: d6281a4a722870881c2312ac4814b9d545839a1a74908c4a2aec3dc75483382e}
      - {version: 1.18.1, chartVersion: 12.1.0, otherCharts: [12.0.2, 12.0.3], digest: cd23589ad1b2d25cdd3220f6866b3f6f4c5683c4c09494e76a14700b33f81f83}
