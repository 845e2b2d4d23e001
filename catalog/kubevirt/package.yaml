apiVersion: addonctl.dev/v1
kind: Package
name: kubevirt
description: Runs virtual machines beside pods
detect:
  images: [quay.io/kubevirt/virt-operator]
checked: "2026-08-22"
# Facts alone: its manifests are made when a release is built, and its operator installs the CRDs.
upstream:
  git: {url: https://github.com/kubevirt/kubevirt}
common:
  # https://kubevirt.io/user-guide/cluster_admin/updating_and_deletion/
  upgradesFrom: ">={previous}"
  notes: Upstream supports a move to the next minor only from the newest patch of the one before.
series:
  - version: "0.59"
    kubernetes: ">=1.24 <=1.26"
    evidence: {kind: supported, url: "https://github.com/kubevirt/sig-release/blob/d49907f7aa93b482a24fd669de3d30e8a6aa60cc/releases/k8s-support-matrix.md"}
    provides:
      - clone.kubevirt.io/v1alpha1: [VirtualMachineClone]
      - export.kubevirt.io/v1alpha1: [VirtualMachineExport]
      - instancetype.kubevirt.io/v1alpha1: [VirtualMachineClusterInstancetype, VirtualMachineClusterPreference, VirtualMachineInstancetype, VirtualMachinePreference]
      - instancetype.kubevirt.io/v1alpha2: [VirtualMachineClusterInstancetype, VirtualMachineClusterPreference, VirtualMachineInstancetype, VirtualMachinePreference]
      - kubevirt.io/v1: [KubeVirt, VirtualMachine, VirtualMachineInstance, VirtualMachineInstanceMigration, VirtualMachineInstanceReplicaSet]
      - kubevirt.io/v1alpha3: [KubeVirt, VirtualMachine, VirtualMachineInstance, VirtualMachineInstanceMigration, VirtualMachineInstanceReplicaSet]
      - pool.kubevirt.io/v1alpha1: [VirtualMachinePool]
      - snapshot.kubevirt.io/v1alpha1: [VirtualMachineRestore, VirtualMachineSnapshot, VirtualMachineSnapshotContent]
    releases:
      - {version: 0.59.0}
      - {version: 0.59.1}
      - {version: 0.59.2}
  - version: "1.0"
    kubernetes: ">=1.25 <=1.27"
    evidence: {kind: supported, url: "https://github.com/kubevirt/sig-release/blob/d49907f7aa93b482a24fd669de3d30e8a6aa60cc/releases/k8s-support-matrix.md"}
    provides:
      - clone.kubevirt.io/v1alpha1: [VirtualMachineClone]
      - export.kubevirt.io/v1alpha1: [VirtualMachineExport]
      - instancetype.kubevirt.io/v1alpha1: [VirtualMachineClusterInstancetype, VirtualMachineClusterPreference, VirtualMachineInstancetype, VirtualMachinePreference]
      - instancetype.kubevirt.io/v1alpha2: [VirtualMachineClusterInstancetype, VirtualMachineClusterPreference, VirtualMachineInstancetype, VirtualMachinePreference]
      - instancetype.kubevirt.io/v1beta1: [VirtualMachineClusterInstancetype, VirtualMachineClusterPreference, VirtualMachineInstancetype, VirtualMachinePreference]
      - kubevirt.io/v1: [KubeVirt, VirtualMachine, VirtualMachineInstance, VirtualMachineInstanceMigration, VirtualMachineInstanceReplicaSet]
      - kubevirt.io/v1alpha3: [KubeVirt, VirtualMachine, VirtualMachineInstance, VirtualMachineInstanceMigration, VirtualMachineInstanceReplicaSet]
      - pool.kubevirt.io/v1alpha1: [VirtualMachinePool]
      - snapshot.kubevirt.io/v1alpha1: [VirtualMachineRestore, VirtualMachineSnapshot, VirtualMachineSnapshotContent]
    releases:
      - {version: 1.0.0}
      - {version: 1.0.1}
  - version: "1.1"
    kubernetes: ">=1.26 <=1.28"
    evidence: {kind: supported, url: "https://github.com/kubevirt/sig-release/blob/d49907f7aa93b482a24fd669de3d30e8a6aa60cc/releases/k8s-support-matrix.md"}
    releases:
      - {version: 1.1.0}
      - {version: 1.1.1}
  - version: "1.2"
    kubernetes: ">=1.27 <=1.29"
    evidence: {kind: supported, url: "https://github.com/kubevirt/sig-release/blob/d49907f7aa93b482a24fd669de3d30e8a6aa60cc/releases/k8s-support-matrix.md"}
    releases:
      - {version: 1.2.0}
      - {version: 1.2.1}
      - {version: 1.2.2}
  - version: "1.3"
    kubernetes: ">=1.28 <=1.30"
    evidence: {kind: supported, url: "https://github.com/kubevirt/sig-release/blob/f2b358e98d77b47c8c2288630e0d89e830f96f13/releases/k8s-support-matrix.md"}
    provides:
      - clone.kubevirt.io/v1alpha1: [VirtualMachineClone]
      - export.kubevirt.io/v1alpha1: [VirtualMachineExport]
      - export.kubevirt.io/v1beta1: [VirtualMachineExport]
      - instancetype.kubevirt.io/v1alpha1: [VirtualMachineClusterInstancetype, VirtualMachineClusterPreference, VirtualMachineInstancetype, VirtualMachinePreference]
      - instancetype.kubevirt.io/v1alpha2: [VirtualMachineClusterInstancetype, VirtualMachineClusterPreference, VirtualMachineInstancetype, VirtualMachinePreference]
      - instancetype.kubevirt.io/v1beta1: [VirtualMachineClusterInstancetype, VirtualMachineClusterPreference, VirtualMachineInstancetype, VirtualMachinePreference]
      - kubevirt.io/v1: [KubeVirt, VirtualMachine, VirtualMachineInstance, VirtualMachineInstanceMigration, VirtualMachineInstanceReplicaSet]
      - kubevirt.io/v1alpha3: [KubeVirt, VirtualMachine, VirtualMachineInstance, VirtualMachineInstanceMigration, VirtualMachineInstanceReplicaSet]
      - pool.kubevirt.io/v1alpha1: [VirtualMachinePool]
      - snapshot.kubevirt.io/v1alpha1: [VirtualMachineRestore, VirtualMachineSnapshot, VirtualMachineSnapshotContent]
      - snapshot.kubevirt.io/v1beta1: [VirtualMachineRestore, VirtualMachineSnapshot, VirtualMachineSnapshotContent]
    releases:
      - {version: 1.3.0}
      - {version: 1.3.1}
  - version: "1.4"
    kubernetes: ">=1.29 <=1.31"
    evidence: {kind: supported, url: "https://github.com/kubevirt/sig-release/blob/f2b358e98d77b47c8c2288630e0d89e830f96f13/releases/k8s-support-matrix.md"}
    releases:
      - {version: 1.4.0}
      - {version: 1.4.1}
  - version: "1.5"
    kubernetes: ">=1.30 <=1.32"
    evidence: {kind: supported, url: "https://github.com/kubevirt/sig-release/blob/f2b358e98d77b47c8c2288630e0d89e830f96f13/releases/k8s-support-matrix.md"}
    provides:
      - clone.kubevirt.io/v1alpha1: [VirtualMachineClone]
      - clone.kubevirt.io/v1beta1: [VirtualMachineClone]
      - export.kubevirt.io/v1alpha1: [VirtualMachineExport]
      - export.kubevirt.io/v1beta1: [VirtualMachineExport]
      - instancetype.kubevirt.io/v1alpha1: [VirtualMachineClusterInstancetype, VirtualMachineClusterPreference, VirtualMachineInstancetype, VirtualMachinePreference]
      - instancetype.kubevirt.io/v1alpha2: [VirtualMachineClusterInstancetype, VirtualMachineClusterPreference, VirtualMachineInstancetype, VirtualMachinePreference]
      - instancetype.kubevirt.io/v1beta1: [VirtualMachineClusterInstancetype, VirtualMachineClusterPreference, VirtualMachineInstancetype, VirtualMachinePreference]
      - kubevirt.io/v1: [KubeVirt, VirtualMachine, VirtualMachineInstance, VirtualMachineInstanceMigration, VirtualMachineInstanceReplicaSet]
      - kubevirt.io/v1alpha3: [KubeVirt, VirtualMachine, VirtualMachineInstance, VirtualMachineInstanceMigration, VirtualMachineInstanceReplicaSet]
      - pool.kubevirt.io/v1alpha1: [VirtualMachinePool]
      - snapshot.kubevirt.io/v1alpha1: [VirtualMachineRestore, VirtualMachineSnapshot, VirtualMachineSnapshotContent]
      - snapshot.kubevirt.io/v1beta1: [VirtualMachineRestore, VirtualMachineSnapshot, VirtualMachineSnapshotContent]
    releases:
      - {version: 1.5.0}
      - {version: 1.5.1}
      - {version: 1.5.2}
      - {version: 1.5.3}
  - version: "1.6"
    kubernetes: ">=1.31 <=1.33"
    evidence: {kind: supported, url: https://github.com/kubevirt/sig-release/blob/9157c79f9b85879d354e1943f54b93be3353132e/releases/k8s-support-matrix.md}
    provides:
      - clone.kubevirt.io/v1alpha1: [VirtualMachineClone]
      - clone.kubevirt.io/v1beta1: [VirtualMachineClone]
      - export.kubevirt.io/v1alpha1: [VirtualMachineExport]
      - export.kubevirt.io/v1beta1: [VirtualMachineExport]
      - instancetype.kubevirt.io/v1beta1: [VirtualMachineClusterInstancetype, VirtualMachineClusterPreference, VirtualMachineInstancetype, VirtualMachinePreference]
      - kubevirt.io/v1: [KubeVirt, VirtualMachine, VirtualMachineInstance, VirtualMachineInstanceMigration, VirtualMachineInstanceReplicaSet]
      - kubevirt.io/v1alpha3: [KubeVirt, VirtualMachine, VirtualMachineInstance, VirtualMachineInstanceMigration, VirtualMachineInstanceReplicaSet]
      - pool.kubevirt.io/v1alpha1: [VirtualMachinePool]
      - snapshot.kubevirt.io/v1alpha1: [VirtualMachineRestore, VirtualMachineSnapshot, VirtualMachineSnapshotContent]
      - snapshot.kubevirt.io/v1beta1: [VirtualMachineRestore, VirtualMachineSnapshot, VirtualMachineSnapshotContent]
    releases:
      - {version: 1.6.0}
      - {version: 1.6.1}
      - {version: 1.6.2}
      - {version: 1.6.3}
      - {version: 1.6.4}
      - {version: 1.6.5}
      - {version: 1.6.6}
  - version: "1.7"
    kubernetes: ">=1.32 <=1.34"
    evidence: {kind: supported, url: https://github.com/kubevirt/sig-release/blob/9157c79f9b85879d354e1943f54b93be3353132e/releases/k8s-support-matrix.md}
    provides:
      - clone.kubevirt.io/v1alpha1: [VirtualMachineClone]
      - clone.kubevirt.io/v1beta1: [VirtualMachineClone]
      - export.kubevirt.io/v1alpha1: [VirtualMachineExport]
      - export.kubevirt.io/v1beta1: [VirtualMachineExport]
      - instancetype.kubevirt.io/v1beta1: [VirtualMachineClusterInstancetype, VirtualMachineClusterPreference, VirtualMachineInstancetype, VirtualMachinePreference]
      - kubevirt.io/v1: [KubeVirt, VirtualMachine, VirtualMachineInstance, VirtualMachineInstanceMigration, VirtualMachineInstanceReplicaSet]
      - kubevirt.io/v1alpha3: [KubeVirt, VirtualMachine, VirtualMachineInstance, VirtualMachineInstanceMigration, VirtualMachineInstanceReplicaSet]
      - pool.kubevirt.io/v1alpha1: [VirtualMachinePool]
      - pool.kubevirt.io/v1beta1: [VirtualMachinePool]
      - snapshot.kubevirt.io/v1alpha1: [VirtualMachineRestore, VirtualMachineSnapshot, VirtualMachineSnapshotContent]
      - snapshot.kubevirt.io/v1beta1: [VirtualMachineRestore, VirtualMachineSnapshot, VirtualMachineSnapshotContent]
    releases:
      - {version: 1.7.0}
      - {version: 1.7.1}
      - {version: 1.7.2}
      - {version: 1.7.3}
      - {version: 1.7.4}
  - version: "1.8"
    kubernetes: ">=1.33 <=1.35"
    evidence: {kind: supported, url: https://github.com/kubevirt/sig-release/blob/9157c79f9b85879d354e1943f54b93be3353132e/releases/k8s-support-matrix.md}
    releases:
      - {version: 1.8.0}
      - {version: 1.8.1}
      - {version: 1.8.2}
      - {version: 1.8.3}
      - {version: 1.8.4}
  - version: "1.9"
    kubernetes: ">=1.34 <=1.36"
    evidence: {kind: supported, url: https://github.com/kubevirt/sig-release/blob/9157c79f9b85879d354e1943f54b93be3353132e/releases/k8s-support-matrix.md}
    provides:
      - clone.kubevirt.io/v1alpha1: [VirtualMachineClone]
      - clone.kubevirt.io/v1beta1: [VirtualMachineClone]
      - export.kubevirt.io/v1: [VirtualMachineExport]
      - export.kubevirt.io/v1beta1: [VirtualMachineExport]
      - instancetype.kubevirt.io/v1beta1: [VirtualMachineClusterInstancetype, VirtualMachineClusterPreference, VirtualMachineInstancetype, VirtualMachinePreference]
      - kubevirt.io/v1: [KubeVirt, VirtualMachine, VirtualMachineInstance, VirtualMachineInstanceMigration, VirtualMachineInstanceReplicaSet]
      - kubevirt.io/v1alpha3: [KubeVirt, VirtualMachine, VirtualMachineInstance, VirtualMachineInstanceMigration, VirtualMachineInstanceReplicaSet]
      - pool.kubevirt.io/v1alpha1: [VirtualMachinePool]
      - pool.kubevirt.io/v1beta1: [VirtualMachinePool]
      - snapshot.kubevirt.io/v1alpha1: [VirtualMachineRestore, VirtualMachineSnapshot, VirtualMachineSnapshotContent]
      - snapshot.kubevirt.io/v1beta1: [VirtualMachineRestore, VirtualMachineSnapshot, VirtualMachineSnapshotContent]
    releases:
      - {version: 1.9.0}
