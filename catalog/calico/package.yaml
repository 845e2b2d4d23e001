apiVersion: addonctl.dev/v1
kind: Package
name: calico
description: A pod network with network policy, installed without its operator
namespace: kube-system
detect:
  images:
    - docker.io/calico/node
    - quay.io/calico/node
    - quay.io/calico/calico
releases:
  - version: 3.27.5
    kubernetes: ">=1.27 <=1.29"
    evidence:
      kind: tested
      url: https://github.com/tigera/docs/blob/f25a68184ed15d089d9caa981bc188bfd32eec8e/calico_versioned_docs/version-3.27/getting-started/kubernetes/requirements.mdx#L16
    upgradesFrom: ">=3.0.0"
    provides: &apis-1
      - cni
      - crd.projectcalico.org/v1/BGPConfiguration
      - crd.projectcalico.org/v1/BGPFilter
      - crd.projectcalico.org/v1/BGPPeer
      - crd.projectcalico.org/v1/BlockAffinity
      - crd.projectcalico.org/v1/CalicoNodeStatus
      - crd.projectcalico.org/v1/ClusterInformation
      - crd.projectcalico.org/v1/FelixConfiguration
      - crd.projectcalico.org/v1/GlobalNetworkPolicy
      - crd.projectcalico.org/v1/GlobalNetworkSet
      - crd.projectcalico.org/v1/HostEndpoint
      - crd.projectcalico.org/v1/IPAMBlock
      - crd.projectcalico.org/v1/IPAMConfig
      - crd.projectcalico.org/v1/IPAMHandle
      - crd.projectcalico.org/v1/IPPool
      - crd.projectcalico.org/v1/IPReservation
      - crd.projectcalico.org/v1/KubeControllersConfiguration
      - crd.projectcalico.org/v1/NetworkPolicy
      - crd.projectcalico.org/v1/NetworkSet
    manifests:
      git: https://github.com/projectcalico/calico
      commit: 62ef945dc95c54663d19d0b64d22a6d7117fcd04
      path: manifests/calico.yaml
  - version: 3.28.5
    kubernetes: ">=1.27 <=1.30"
    evidence:
      kind: tested
      url: https://github.com/tigera/docs/blob/238e9ef2465941d906011e153129e9d1e3ec5ef7/calico_versioned_docs/version-3.28/getting-started/kubernetes/requirements.mdx#L16
    upgradesFrom: ">=3.15.0"
    provides: *apis-1
    manifests:
      git: https://github.com/projectcalico/calico
      commit: 1bf7ccd12971a007f5776e8edd992ced6317c187
      path: manifests/calico.yaml
  - version: 3.29.7
    kubernetes: ">=1.29 <=1.32"
    evidence:
      kind: tested
      url: https://github.com/tigera/docs/blob/f2a2762432b54f20274d42c67bfa828d82872498/calico_versioned_docs/version-3.29/_includes/partials/_system-requirements.mdx#L179
    upgradesFrom: ">=3.15.0"
    provides:
      - cni
      - crd.projectcalico.org/v1/BGPConfiguration
      - crd.projectcalico.org/v1/BGPFilter
      - crd.projectcalico.org/v1/BGPPeer
      - crd.projectcalico.org/v1/BlockAffinity
      - crd.projectcalico.org/v1/CalicoNodeStatus
      - crd.projectcalico.org/v1/ClusterInformation
      - crd.projectcalico.org/v1/FelixConfiguration
      - crd.projectcalico.org/v1/GlobalNetworkPolicy
      - crd.projectcalico.org/v1/GlobalNetworkSet
      - crd.projectcalico.org/v1/HostEndpoint
      - crd.projectcalico.org/v1/IPAMBlock
      - crd.projectcalico.org/v1/IPAMConfig
      - crd.projectcalico.org/v1/IPAMHandle
      - crd.projectcalico.org/v1/IPPool
      - crd.projectcalico.org/v1/IPReservation
      - crd.projectcalico.org/v1/KubeControllersConfiguration
      - crd.projectcalico.org/v1/NetworkPolicy
      - crd.projectcalico.org/v1/NetworkSet
      - crd.projectcalico.org/v1/Tier
      - policy.networking.k8s.io/v1alpha1/AdminNetworkPolicy
    manifests:
      git: https://github.com/projectcalico/calico
      commit: 82fd18c202ac5400cd7760597a510de9d028b035
      path: manifests/calico.yaml
  - version: 3.30.7
    kubernetes: ">=1.31 <=1.35"
    evidence:
      kind: tested
      url: https://github.com/tigera/docs/blob/f2a2762432b54f20274d42c67bfa828d82872498/calico_versioned_docs/version-3.30/_includes/partials/_system-requirements.mdx#L179
    upgradesFrom: ">=3.15.0"
    provides: &apis-2
      - cni
      - crd.projectcalico.org/v1/BGPConfiguration
      - crd.projectcalico.org/v1/BGPFilter
      - crd.projectcalico.org/v1/BGPPeer
      - crd.projectcalico.org/v1/BlockAffinity
      - crd.projectcalico.org/v1/CalicoNodeStatus
      - crd.projectcalico.org/v1/ClusterInformation
      - crd.projectcalico.org/v1/FelixConfiguration
      - crd.projectcalico.org/v1/GlobalNetworkPolicy
      - crd.projectcalico.org/v1/GlobalNetworkSet
      - crd.projectcalico.org/v1/HostEndpoint
      - crd.projectcalico.org/v1/IPAMBlock
      - crd.projectcalico.org/v1/IPAMConfig
      - crd.projectcalico.org/v1/IPAMHandle
      - crd.projectcalico.org/v1/IPPool
      - crd.projectcalico.org/v1/IPReservation
      - crd.projectcalico.org/v1/KubeControllersConfiguration
      - crd.projectcalico.org/v1/NetworkPolicy
      - crd.projectcalico.org/v1/NetworkSet
      - crd.projectcalico.org/v1/StagedGlobalNetworkPolicy
      - crd.projectcalico.org/v1/StagedKubernetesNetworkPolicy
      - crd.projectcalico.org/v1/StagedNetworkPolicy
      - crd.projectcalico.org/v1/Tier
      - policy.networking.k8s.io/v1alpha1/AdminNetworkPolicy
      - policy.networking.k8s.io/v1alpha1/BaselineAdminNetworkPolicy
    manifests:
      git: https://github.com/projectcalico/calico
      commit: 74485ea40911c4868ae83ddb5da489c1533d1dba
      path: manifests/calico.yaml
  - version: 3.31.7
    kubernetes: ">=1.32 <=1.35"
    evidence:
      kind: tested
      url: https://github.com/tigera/docs/blob/f2a2762432b54f20274d42c67bfa828d82872498/calico_versioned_docs/version-3.31/_includes/partials/_system-requirements.mdx#L179
    upgradesFrom: ">=3.15.0"
    provides: *apis-2
    manifests:
      git: https://github.com/projectcalico/calico
      commit: 94bd1d5b0e04459d4d1c83653e0335a9201248b8
      path: manifests/calico.yaml
  - version: 3.32.1
    kubernetes: ">=1.34 <=1.36"
    evidence:
      kind: tested
      url: https://github.com/tigera/docs/blob/f2a2762432b54f20274d42c67bfa828d82872498/calico_versioned_docs/version-3.32/_includes/partials/_system-requirements.mdx#L179
    upgradesFrom: ">=3.15.0"
    provides:
      - cni
      - crd.projectcalico.org/v1/BGPConfiguration
      - crd.projectcalico.org/v1/BGPFilter
      - crd.projectcalico.org/v1/BGPPeer
      - crd.projectcalico.org/v1/BlockAffinity
      - crd.projectcalico.org/v1/CalicoNodeStatus
      - crd.projectcalico.org/v1/ClusterInformation
      - crd.projectcalico.org/v1/FelixConfiguration
      - crd.projectcalico.org/v1/GlobalNetworkPolicy
      - crd.projectcalico.org/v1/GlobalNetworkSet
      - crd.projectcalico.org/v1/HostEndpoint
      - crd.projectcalico.org/v1/IPAMBlock
      - crd.projectcalico.org/v1/IPAMConfig
      - crd.projectcalico.org/v1/IPAMHandle
      - crd.projectcalico.org/v1/IPPool
      - crd.projectcalico.org/v1/IPReservation
      - crd.projectcalico.org/v1/KubeControllersConfiguration
      - crd.projectcalico.org/v1/NetworkPolicy
      - crd.projectcalico.org/v1/NetworkSet
      - crd.projectcalico.org/v1/StagedGlobalNetworkPolicy
      - crd.projectcalico.org/v1/StagedKubernetesNetworkPolicy
      - crd.projectcalico.org/v1/StagedNetworkPolicy
      - crd.projectcalico.org/v1/Tier
      - policy.networking.k8s.io/v1alpha2/ClusterNetworkPolicy
    manifests:
      git: https://github.com/projectcalico/calico
      commit: 0ca9d1b93644778cafdf1812f3dda02ac0c361e8
      path: manifests/calico.yaml
