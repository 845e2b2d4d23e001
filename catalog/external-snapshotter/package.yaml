# At each tag, upstream's Deployment still names the image of an earlier release, so each release patches it.
apiVersion: addonctl.dev/v1
kind: Package
name: external-snapshotter
description: The VolumeSnapshot CRDs and their controller, for CSI drivers
namespace: kube-system
detect:
  images: [registry.k8s.io/sig-storage/snapshot-controller]
  charts: [snapshot-controller]
releases:
  - version: 7.0.2
    kubernetes: ">=1.20"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-csi/external-snapshotter/blob/224bd5c74b8672133dbb857857ad0ded3bbb7a19/README.md#L24
    provides: &apis-1
      - snapshot.storage.k8s.io/v1/VolumeSnapshot
      - snapshot.storage.k8s.io/v1/VolumeSnapshotClass
      - snapshot.storage.k8s.io/v1/VolumeSnapshotContent
    manifests:
      - git: https://github.com/kubernetes-csi/external-snapshotter
        commit: 224bd5c74b8672133dbb857857ad0ded3bbb7a19
        kustomize: client/config/crd
      - git: https://github.com/kubernetes-csi/external-snapshotter
        commit: 224bd5c74b8672133dbb857857ad0ded3bbb7a19
        kustomize: deploy/kubernetes/snapshot-controller
    patches:
      - target:
          kind: Deployment
          name: snapshot-controller
        patch: |
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "registry.k8s.io/sig-storage/snapshot-controller:v7.0.2"}
  - version: 8.0.2
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-csi/external-snapshotter/blob/afb2f0d85e00e40cda621549d56fda11ccd3558b/CHANGELOG/CHANGELOG-8.0.md#L25
    provides: *apis-1
    manifests:
      - git: https://github.com/kubernetes-csi/external-snapshotter
        commit: 1be8aef66a1743311464087f6dbc0d7be9b34995
        kustomize: client/config/crd
      - git: https://github.com/kubernetes-csi/external-snapshotter
        commit: 1be8aef66a1743311464087f6dbc0d7be9b34995
        kustomize: deploy/kubernetes/snapshot-controller
    patches:
      - target:
          kind: Deployment
          name: snapshot-controller
        patch: |
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "registry.k8s.io/sig-storage/snapshot-controller:v8.0.2"}
  - version: 8.1.1
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-csi/external-snapshotter/blob/afb2f0d85e00e40cda621549d56fda11ccd3558b/CHANGELOG/CHANGELOG-8.0.md#L25
    provides:
      - groupsnapshot.storage.k8s.io/v1alpha1/VolumeGroupSnapshot
      - groupsnapshot.storage.k8s.io/v1alpha1/VolumeGroupSnapshotClass
      - groupsnapshot.storage.k8s.io/v1alpha1/VolumeGroupSnapshotContent
      - snapshot.storage.k8s.io/v1/VolumeSnapshot
      - snapshot.storage.k8s.io/v1/VolumeSnapshotClass
      - snapshot.storage.k8s.io/v1/VolumeSnapshotContent
    manifests:
      - git: https://github.com/kubernetes-csi/external-snapshotter
        commit: 2ab23abd61b15912b3d46bfd0a9ecfcf59568ea6
        kustomize: client/config/crd
      - git: https://github.com/kubernetes-csi/external-snapshotter
        commit: 2ab23abd61b15912b3d46bfd0a9ecfcf59568ea6
        kustomize: deploy/kubernetes/snapshot-controller
    patches:
      - target:
          kind: Deployment
          name: snapshot-controller
        patch: |
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "registry.k8s.io/sig-storage/snapshot-controller:v8.1.1"}
  - version: 8.2.1 # lint: allow crd-change
    notes: Group snapshots move from v1alpha1 to v1beta1 with no conversion. Delete those of 8.1 first.
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-csi/external-snapshotter/blob/afb2f0d85e00e40cda621549d56fda11ccd3558b/CHANGELOG/CHANGELOG-8.0.md#L25
    provides: &apis-2
      - groupsnapshot.storage.k8s.io/v1beta1/VolumeGroupSnapshot
      - groupsnapshot.storage.k8s.io/v1beta1/VolumeGroupSnapshotClass
      - groupsnapshot.storage.k8s.io/v1beta1/VolumeGroupSnapshotContent
      - snapshot.storage.k8s.io/v1/VolumeSnapshot
      - snapshot.storage.k8s.io/v1/VolumeSnapshotClass
      - snapshot.storage.k8s.io/v1/VolumeSnapshotContent
    manifests:
      - git: https://github.com/kubernetes-csi/external-snapshotter
        commit: a6a3d9d6b5f6f1e6fa0d311148b696556e4499e8
        kustomize: client/config/crd
      - git: https://github.com/kubernetes-csi/external-snapshotter
        commit: a6a3d9d6b5f6f1e6fa0d311148b696556e4499e8
        kustomize: deploy/kubernetes/snapshot-controller
    patches:
      - target:
          kind: Deployment
          name: snapshot-controller
        patch: |
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "registry.k8s.io/sig-storage/snapshot-controller:v8.2.1"}
  - version: 8.3.0
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-csi/external-snapshotter/blob/afb2f0d85e00e40cda621549d56fda11ccd3558b/CHANGELOG/CHANGELOG-8.0.md#L25
    provides: *apis-2
    manifests:
      - git: https://github.com/kubernetes-csi/external-snapshotter
        commit: 6b2feaaf7fc3d6d0fe21029d1032ea0eee2081e9
        kustomize: client/config/crd
      - git: https://github.com/kubernetes-csi/external-snapshotter
        commit: 6b2feaaf7fc3d6d0fe21029d1032ea0eee2081e9
        kustomize: deploy/kubernetes/snapshot-controller
    patches:
      - target:
          kind: Deployment
          name: snapshot-controller
        patch: |
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "registry.k8s.io/sig-storage/snapshot-controller:v8.3.0"}
  - version: 8.4.0
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-csi/external-snapshotter/blob/afb2f0d85e00e40cda621549d56fda11ccd3558b/CHANGELOG/CHANGELOG-8.0.md#L25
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
      - git: https://github.com/kubernetes-csi/external-snapshotter
        commit: f21cb02763e7cd6a7fc84846f106b83119b5371d
        kustomize: client/config/crd
      - git: https://github.com/kubernetes-csi/external-snapshotter
        commit: f21cb02763e7cd6a7fc84846f106b83119b5371d
        kustomize: deploy/kubernetes/snapshot-controller
    patches:
      - target:
          kind: Deployment
          name: snapshot-controller
        patch: |
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "registry.k8s.io/sig-storage/snapshot-controller:v8.4.0"}
  - version: 8.5.0
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-csi/external-snapshotter/blob/afb2f0d85e00e40cda621549d56fda11ccd3558b/CHANGELOG/CHANGELOG-8.0.md#L25
    provides: *apis-3
    manifests:
      - git: https://github.com/kubernetes-csi/external-snapshotter
        commit: 5aab051d1af135e2c852f6fb7fc27fa709d877bf
        kustomize: client/config/crd
      - git: https://github.com/kubernetes-csi/external-snapshotter
        commit: 5aab051d1af135e2c852f6fb7fc27fa709d877bf
        kustomize: deploy/kubernetes/snapshot-controller
    patches:
      - target:
          kind: Deployment
          name: snapshot-controller
        patch: |
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "registry.k8s.io/sig-storage/snapshot-controller:v8.5.0"}
  - version: 8.6.0
    kubernetes: ">=1.25"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-csi/external-snapshotter/blob/afb2f0d85e00e40cda621549d56fda11ccd3558b/CHANGELOG/CHANGELOG-8.0.md#L25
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
      - git: https://github.com/kubernetes-csi/external-snapshotter
        commit: 78e32cd84e0abec2621924a30e38c755f93e180a
        kustomize: client/config/crd
      - git: https://github.com/kubernetes-csi/external-snapshotter
        commit: 78e32cd84e0abec2621924a30e38c755f93e180a
        kustomize: deploy/kubernetes/snapshot-controller
    patches:
      - target:
          kind: Deployment
          name: snapshot-controller
        patch: |
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "registry.k8s.io/sig-storage/snapshot-controller:v8.6.0"}
