# At each tag, upstream's Deployment still names the image of an earlier release, so it is patched.
apiVersion: addonctl.dev/v1
kind: Package
name: external-snapshotter
description: The VolumeSnapshot CRDs and their controller, for CSI drivers
namespace: kube-system
detect:
  images:
    - registry.k8s.io/sig-storage/snapshot-controller
    - 602401143452.dkr.ecr.us-west-2.amazonaws.com/eks/snapshot-controller
    - public.ecr.aws/eks-distro/kubernetes-csi/external-snapshotter/snapshot-controller
    - mcr.microsoft.com/oss/kubernetes-csi/snapshot-controller
    - mcr.microsoft.com/oss/v2/kubernetes-csi/snapshot-controller
  charts: [snapshot-controller]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/kubernetes-csi/external-snapshotter}
common:
  kubernetes: ">=1.25"
  evidence: &validation-rules
    kind: minimum
    url: https://github.com/kubernetes-csi/external-snapshotter/blob/afb2f0d85e00e40cda621549d56fda11ccd3558b/CHANGELOG/CHANGELOG-8.0.md#L25
  manifests:
    - {git: https://github.com/kubernetes-csi/external-snapshotter, kustomize: client/config/crd}
    - {git: https://github.com/kubernetes-csi/external-snapshotter, kustomize: deploy/kubernetes/snapshot-controller, substitute: true}
  patches:
    - target: &controller {kind: Deployment, name: snapshot-controller}
      patch: |
        - {op: replace, path: /spec/template/spec/containers/0/image, value: "registry.k8s.io/sig-storage/snapshot-controller:v${{ addon.version }}"}
series:
  - version: "6.0"
    kubernetes: ">=1.20"
    evidence: &readme {kind: minimum, url: "https://github.com/kubernetes-csi/external-snapshotter/blob/v{version}/README.md"}
    changes:
      - kind: breaking
        text: >-
          snapshot.storage.k8s.io/v1beta1 is no longer served. Move your manifests and backup tools to v1.
        url: https://github.com/kubernetes-csi/external-snapshotter/blob/v8.6.0/CHANGELOG/CHANGELOG-6.1.md
    provides:
      - snapshot.storage.k8s.io/v1: [VolumeSnapshot, VolumeSnapshotClass, VolumeSnapshotContent]
    releases:
      - {version: 6.0.0, commit: 83d0e0914f696b6f686f568ce0c2e99d1cbe3269}
      - {version: 6.0.1, commit: e746d0717a32109d8c57cb76a70b299ec849f54d}
  - version: "6.1"
    kubernetes: ">=1.20"
    evidence: *readme
    releases:
      - {version: 6.1.0, commit: ba73208e901b26b47a28e259626c5d802118f6f8}
  - version: "6.2"
    kubernetes: ">=1.20"
    evidence: *readme
    releases:
      - {version: 6.2.0, commit: 5456412dc71f6f7a54ae2681b81b9838ab64eec8}
      - {version: 6.2.1, commit: 5456412dc71f6f7a54ae2681b81b9838ab64eec8}
      - {version: 6.2.2, commit: 0407d0fd116a3a4d647246f530c0a051041afb32}
      - {version: 6.2.3, commit: c488f63961eee7c0f3ad820eb7e19066f357790e}
  - version: "6.3"
    kubernetes: ">=1.20"
    evidence: *readme
    releases:
      - {version: 6.3.0, commit: a6ac2ee3b6f48d1c05548d3f2201dd493ac14134}
      - {version: 6.3.1, commit: 80a7aa9488ceb846e42298e09bbec04086686fdf}
      - {version: 6.3.2, commit: f7ea027c3cdc76537edd9a295c4a5dfd94cfdc8e}
      - {version: 6.3.3, commit: e8d97e83246ad253ac076db65dcef5e23a154d86}
      - {version: 6.3.4, commit: 7d50734d3f30ad0fa849d1c36ad78b609e135779}
  - version: "7.0"
    kubernetes: ">=1.20"
    evidence: *readme
    changes:
      - kind: breaking
        text: >-
          A claim can no longer be restored from a snapshot in another volume mode, unless an annotation on the
          VolumeSnapshotContent allows it.
        url: https://github.com/kubernetes-csi/external-snapshotter/blob/v8.6.0/CHANGELOG/CHANGELOG-7.0.md
    releases:
      - {version: 7.0.0, commit: 533a2ee13a39cc4e568fb9181bdac4c2a7d03bd6}
      - {version: 7.0.1, commit: 4be06ff1e2e23599db16cdc52b8fb0ba5e7ccc23}
  - version: "8.0"
    changes:
      - kind: action
        text: >-
          Rules in the CRDs now validate snapshots, in place of the webhook. Update the CRDs together with the
          controller.
        url: https://github.com/kubernetes-csi/external-snapshotter/blob/v8.6.0/CHANGELOG/CHANGELOG-8.0.md
    releases:
      - {version: 8.0.0, commit: f36e8f79c133f84e01d3ec93156a77c9695ded14}
      - {version: 8.0.1, commit: 8a1f751bacddbcb7f89c2da76b3ae383caf3d8f7}
  - version: "8.1"
    provides:
      - groupsnapshot.storage.k8s.io/v1alpha1: [VolumeGroupSnapshot, VolumeGroupSnapshotClass, VolumeGroupSnapshotContent]
      - snapshot.storage.k8s.io/v1: [VolumeSnapshot, VolumeSnapshotClass, VolumeSnapshotContent]
    releases:
      - {version: 8.1.0, commit: d5c03dbde7ca6664707c05870eae3de4255766fb}
  - version: "8.2"
    changes:
      - kind: breaking
        text: >-
          Group snapshots move from v1alpha1 to v1beta1 with no conversion. Delete the old ones first.
        url: https://github.com/kubernetes-csi/external-snapshotter/blob/v8.6.0/CHANGELOG/CHANGELOG-8.2.md
      - kind: breaking
        text: >-
          The flag --enable-volume-group-snapshots is replaced by --feature-gates=CSIVolumeGroupSnapshot=true.
        url: https://github.com/kubernetes-csi/external-snapshotter/blob/v8.6.0/CHANGELOG/CHANGELOG-8.2.md
      - kind: action
        text: >-
          The validation webhook is no longer released. If you run it, remove it and its
          ValidatingWebhookConfiguration.
        url: https://github.com/kubernetes-csi/external-snapshotter/blob/v8.6.0/CHANGELOG/CHANGELOG-8.2.md
    provides:
      - groupsnapshot.storage.k8s.io/v1beta1: [VolumeGroupSnapshot, VolumeGroupSnapshotClass, VolumeGroupSnapshotContent]
      - snapshot.storage.k8s.io/v1: [VolumeSnapshot, VolumeSnapshotClass, VolumeSnapshotContent]
    releases:
      - {version: 8.2.0, commit: 0f215370c7ca3eeef4ab7028824d3bc66e1f63bd} # lint: allow crd-change
# These spell out their image, because that is how they have been installed.
releases:
  - version: 7.0.2
    kubernetes: ">=1.20"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-csi/external-snapshotter/blob/v7.0.2/README.md#L24"}
    provides: &apis-1
      - snapshot.storage.k8s.io/v1/VolumeSnapshot
      - snapshot.storage.k8s.io/v1/VolumeSnapshotClass
      - snapshot.storage.k8s.io/v1/VolumeSnapshotContent
    manifests:
      - {git: https://github.com/kubernetes-csi/external-snapshotter, commit: 224bd5c74b8672133dbb857857ad0ded3bbb7a19, kustomize: client/config/crd}
      - {git: https://github.com/kubernetes-csi/external-snapshotter, commit: 224bd5c74b8672133dbb857857ad0ded3bbb7a19, kustomize: deploy/kubernetes/snapshot-controller}
    patches:
      - target: *controller
        patch: |
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "registry.k8s.io/sig-storage/snapshot-controller:v7.0.2"}
  - version: 8.0.2
    kubernetes: ">=1.25"
    evidence: *validation-rules
    provides: *apis-1
    manifests:
      - {git: https://github.com/kubernetes-csi/external-snapshotter, commit: 1be8aef66a1743311464087f6dbc0d7be9b34995, kustomize: client/config/crd}
      - {git: https://github.com/kubernetes-csi/external-snapshotter, commit: 1be8aef66a1743311464087f6dbc0d7be9b34995, kustomize: deploy/kubernetes/snapshot-controller}
    patches:
      - target: *controller
        patch: |
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "registry.k8s.io/sig-storage/snapshot-controller:v8.0.2"}
  - version: 8.1.1
    kubernetes: ">=1.25"
    evidence: *validation-rules
    provides:
      - groupsnapshot.storage.k8s.io/v1alpha1/VolumeGroupSnapshot
      - groupsnapshot.storage.k8s.io/v1alpha1/VolumeGroupSnapshotClass
      - groupsnapshot.storage.k8s.io/v1alpha1/VolumeGroupSnapshotContent
      - snapshot.storage.k8s.io/v1/VolumeSnapshot
      - snapshot.storage.k8s.io/v1/VolumeSnapshotClass
      - snapshot.storage.k8s.io/v1/VolumeSnapshotContent
    manifests:
      - {git: https://github.com/kubernetes-csi/external-snapshotter, commit: 2ab23abd61b15912b3d46bfd0a9ecfcf59568ea6, kustomize: client/config/crd}
      - {git: https://github.com/kubernetes-csi/external-snapshotter, commit: 2ab23abd61b15912b3d46bfd0a9ecfcf59568ea6, kustomize: deploy/kubernetes/snapshot-controller}
    patches:
      - target: *controller
        patch: |
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "registry.k8s.io/sig-storage/snapshot-controller:v8.1.1"}
  - version: 8.2.1 # lint: allow crd-change
    notes: Group snapshots move from v1alpha1 to v1beta1 with no conversion. Delete those of 8.1 first.
    kubernetes: ">=1.25"
    evidence: *validation-rules
    provides: &apis-2
      - groupsnapshot.storage.k8s.io/v1beta1/VolumeGroupSnapshot
      - groupsnapshot.storage.k8s.io/v1beta1/VolumeGroupSnapshotClass
      - groupsnapshot.storage.k8s.io/v1beta1/VolumeGroupSnapshotContent
      - snapshot.storage.k8s.io/v1/VolumeSnapshot
      - snapshot.storage.k8s.io/v1/VolumeSnapshotClass
      - snapshot.storage.k8s.io/v1/VolumeSnapshotContent
    manifests:
      - {git: https://github.com/kubernetes-csi/external-snapshotter, commit: a6a3d9d6b5f6f1e6fa0d311148b696556e4499e8, kustomize: client/config/crd}
      - {git: https://github.com/kubernetes-csi/external-snapshotter, commit: a6a3d9d6b5f6f1e6fa0d311148b696556e4499e8, kustomize: deploy/kubernetes/snapshot-controller}
    patches:
      - target: *controller
        patch: |
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "registry.k8s.io/sig-storage/snapshot-controller:v8.2.1"}
  - version: 8.3.0
    kubernetes: ">=1.25"
    evidence: *validation-rules
    provides: *apis-2
    manifests:
      - {git: https://github.com/kubernetes-csi/external-snapshotter, commit: 6b2feaaf7fc3d6d0fe21029d1032ea0eee2081e9, kustomize: client/config/crd}
      - {git: https://github.com/kubernetes-csi/external-snapshotter, commit: 6b2feaaf7fc3d6d0fe21029d1032ea0eee2081e9, kustomize: deploy/kubernetes/snapshot-controller}
    patches:
      - target: *controller
        patch: |
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "registry.k8s.io/sig-storage/snapshot-controller:v8.3.0"}
  - version: 8.4.0
    kubernetes: ">=1.25"
    evidence: *validation-rules
    changes:
      - kind: action
        text: >-
          Group snapshots gain v1beta2, which the controller needs if they are turned on.
          Upstream has a conversion webhook for them, which this package does not install.
        url: https://github.com/kubernetes-csi/external-snapshotter/blob/v8.4.0/README.md
    provides: &apis-3
      - groupsnapshot.storage.k8s.io/v1beta1/VolumeGroupSnapshot
      - groupsnapshot.storage.k8s.io/v1beta1/VolumeGroupSnapshotClass
      - groupsnapshot.storage.k8s.io/v1beta1/VolumeGroupSnapshotContent
      - groupsnapshot.storage.k8s.io/v1beta2/VolumeGroupSnapshot
      - groupsnapshot.storage.k8s.io/v1beta2/VolumeGroupSnapshotClass
      - groupsnapshot.storage.k8s.io/v1beta2/VolumeGroupSnapshotContent
      - snapshot.storage.k8s.io/v1/VolumeSnapshot
      - snapshot.storage.k8s.io/v1/VolumeSnapshotClass
      - snapshot.storage.k8s.io/v1/VolumeSnapshotContent
    manifests:
      - {git: https://github.com/kubernetes-csi/external-snapshotter, commit: f21cb02763e7cd6a7fc84846f106b83119b5371d, kustomize: client/config/crd}
      - {git: https://github.com/kubernetes-csi/external-snapshotter, commit: f21cb02763e7cd6a7fc84846f106b83119b5371d, kustomize: deploy/kubernetes/snapshot-controller}
    patches:
      - target: *controller
        patch: |
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "registry.k8s.io/sig-storage/snapshot-controller:v8.4.0"}
  - version: 8.5.0
    kubernetes: ">=1.25"
    evidence: *validation-rules
    provides: *apis-3
    manifests:
      - {git: https://github.com/kubernetes-csi/external-snapshotter, commit: 5aab051d1af135e2c852f6fb7fc27fa709d877bf, kustomize: client/config/crd}
      - {git: https://github.com/kubernetes-csi/external-snapshotter, commit: 5aab051d1af135e2c852f6fb7fc27fa709d877bf, kustomize: deploy/kubernetes/snapshot-controller}
    patches:
      - target: *controller
        patch: |
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "registry.k8s.io/sig-storage/snapshot-controller:v8.5.0"}
  - version: 8.6.0
    kubernetes: ">=1.25"
    evidence: *validation-rules
    provides:
      - groupsnapshot.storage.k8s.io/v1/VolumeGroupSnapshot
      - groupsnapshot.storage.k8s.io/v1/VolumeGroupSnapshotClass
      - groupsnapshot.storage.k8s.io/v1/VolumeGroupSnapshotContent
      - groupsnapshot.storage.k8s.io/v1beta1/VolumeGroupSnapshot
      - groupsnapshot.storage.k8s.io/v1beta1/VolumeGroupSnapshotClass
      - groupsnapshot.storage.k8s.io/v1beta1/VolumeGroupSnapshotContent
      - groupsnapshot.storage.k8s.io/v1beta2/VolumeGroupSnapshot
      - groupsnapshot.storage.k8s.io/v1beta2/VolumeGroupSnapshotClass
      - groupsnapshot.storage.k8s.io/v1beta2/VolumeGroupSnapshotContent
      - snapshot.storage.k8s.io/v1/VolumeSnapshot
      - snapshot.storage.k8s.io/v1/VolumeSnapshotClass
      - snapshot.storage.k8s.io/v1/VolumeSnapshotContent
    manifests:
      - {git: https://github.com/kubernetes-csi/external-snapshotter, commit: 78e32cd84e0abec2621924a30e38c755f93e180a, kustomize: client/config/crd}
      - {git: https://github.com/kubernetes-csi/external-snapshotter, commit: 78e32cd84e0abec2621924a30e38c755f93e180a, kustomize: deploy/kubernetes/snapshot-controller}
    patches:
      - target: *controller
        patch: |
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "registry.k8s.io/sig-storage/snapshot-controller:v8.6.0"}
