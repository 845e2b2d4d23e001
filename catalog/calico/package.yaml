# Its manifests install it without its operator. The second packaging is the operator's chart.
# `provides` leaves out the CRDs of the operator, which only that packaging has.
apiVersion: addonctl.dev/v1
kind: Package
name: calico
description: A pod network with network policy
namespace: kube-system
detect:
  images: [docker.io/calico/node, quay.io/calico/node, quay.io/calico/calico]
  charts: [tigera-operator]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/projectcalico/calico}
  # The manifests at this tag still run 3.24.5.
  versions: ">=3.24.0 !=3.24.6"
common:
  upgradesFrom: ">=3.15.0"
  chartVersion: v{version}
  provides: [cni]
  manifests: {git: https://github.com/projectcalico/calico, path: manifests/calico.yaml}
  chart:
    git: https://github.com/projectcalico/calico
    helm: {chart: charts/tigera-operator, build: {version: "v{version}"}}
series:
  - version: "3.24"
    kubernetes: ">=1.22 <=1.25"
    evidence: {kind: tested, url: "https://github.com/projectcalico/calico/blob/v3.24.6/calico/getting-started/kubernetes/requirements.md"}
    upgradesFrom: ">=3.0.0"
    endOfLife: true
    provides: # lint: allow provides
      - cni
      - crd.projectcalico.org/v1: [BGPConfiguration, BGPPeer, BlockAffinity, CalicoNodeStatus, ClusterInformation, FelixConfiguration, GlobalNetworkPolicy, GlobalNetworkSet, HostEndpoint, IPAMBlock, IPAMConfig, IPAMHandle, IPPool, IPReservation, KubeControllersConfiguration, NetworkPolicy, NetworkSet]
    releases:
      - {version: 3.24.0, commit: dd5e3a40b70272cabe7aa937ad957b68f6e79099}
      - {version: 3.24.1, commit: 83493da010b27b2dbc2874c80a092a4e3ec7ec34}
      - {version: 3.24.2, commit: 926c791c269e9a05b65777f60a6c5238999ef7b6}
      - {version: 3.24.3, commit: d833a9e38cf3efc78995cf58106241a1f7a514d1}
      - {version: 3.24.4, commit: 8032c5bc4581e712da4ae7866331e5b4707bad07}
      - {version: 3.24.5, commit: f1a1611acb98d9187f48bbbe2227301aa69f0499}
  - version: "3.25"
    kubernetes: ">=1.23 <=1.28"
    evidence: {kind: tested, url: "https://github.com/tigera/docs/blob/cd3b45c09679a25c6ea66c549ea70b4f36396ffe/calico_versioned_docs/version-3.25/getting-started/kubernetes/requirements.mdx"}
    upgradesFrom: ">=3.0.0"
    endOfLife: "2023-12-15"
    releases:
      - {version: 3.25.0, commit: 3f7fe4d290541bbdd73c97bdc89a29a29855a48a}
      - {version: 3.25.1, commit: 9ce0d6eae6f4c132526722d51821e2948aeaca25}
      - {version: 3.25.2, commit: 978a0e4bcde894d017f230c4d82c464d702c43f4}
  - version: "3.26"
    kubernetes: ">=1.24 <=1.28"
    evidence: {kind: tested, url: "https://github.com/tigera/docs/blob/4be19e59ee414f059ec6a0231576ace08b4f3f4a/calico_versioned_docs/version-3.26/getting-started/kubernetes/requirements.mdx"}
    upgradesFrom: ">=3.0.0"
    endOfLife: "2024-05-11"
    provides: # lint: allow provides
      - cni
      - crd.projectcalico.org/v1: [BGPConfiguration, BGPFilter, BGPPeer, BlockAffinity, CalicoNodeStatus, ClusterInformation, FelixConfiguration, GlobalNetworkPolicy, GlobalNetworkSet, HostEndpoint, IPAMBlock, IPAMConfig, IPAMHandle, IPPool, IPReservation, KubeControllersConfiguration, NetworkPolicy, NetworkSet]
    releases:
      - {version: 3.26.0, commit: 1bd249b2684d25429bd2e00c964d1daa994ae901}
      - {version: 3.26.1, commit: b1d192c95c89288e163038c5095fd23f9adfb8c1}
      - {version: 3.26.2, commit: 7d155f39beb48e5ab3018f7248c937ddbadcd199}
      - {version: 3.26.3, commit: bdb7878af3d67c690ef83ea3d008ef0498568f43}
      - {version: 3.26.4, commit: 6139b6dcd183f91e9a37f74547fa1a94475987fc}
      - {version: 3.26.5, commit: 90bd9a5482a386973dd7e1b22b08b0b501014557}
  - version: "3.27"
    kubernetes: ">=1.27 <=1.29"
    evidence: {kind: tested, url: "https://github.com/tigera/docs/blob/1cbc40acccc558050b3e87293d489d1a25fbf251/calico_versioned_docs/version-3.27/getting-started/kubernetes/requirements.mdx"}
    upgradesFrom: ">=3.0.0"
    endOfLife: "2024-10-29"
    releases:
      - {version: 3.27.0, commit: 711528eeb00fd90dde38e87ecee7d1c155cab0e6}
      - {version: 3.27.1, commit: 764c17872a5ad8aea1853176dd6df06b9240e41f}
      - {version: 3.27.2, commit: 402c0b3815dc3f2452b1427fd23a394474ee513b}
      - {version: 3.27.3, commit: 638464f946657417dd4900724112eb844ce5be03}
      - {version: 3.27.4, commit: 2183fee023b03f9f4efdbd9b32fe4dedfead1d17}
      - {version: 3.27.5, commit: 62ef945dc95c54663d19d0b64d22a6d7117fcd04}
  - version: "3.28"
    kubernetes: ">=1.27 <=1.30"
    evidence: {kind: tested, url: "https://github.com/tigera/docs/blob/6f8ea13d3ed5a22ed72f8f13fa6f99837e7a674e/calico_versioned_docs/version-3.28/getting-started/kubernetes/requirements.mdx"}
    endOfLife: "2025-05-05"
    changes:
      - kind: action
        text: >-
          With Calico's API server, every projectcalico.org/v3 object gets a new UID. Remove owner references to
          them first, and afterwards restart the controllers that manage them, kube-controller-manager among them.
        url: https://github.com/tigera/docs/blob/6f8ea13d3ed5a22ed72f8f13fa6f99837e7a674e/calico_versioned_docs/version-3.28/release-notes/index.mdx
    releases:
      - {version: 3.28.0, commit: 413e6f5593a8e76d34cf5338a642265da52561ce}
      - {version: 3.28.1, commit: 6018563438f3aacf5e043dea0c567abe5d34c08a}
      - {version: 3.28.2, commit: 9a96ee39f3833c3eabde151add8a84d546bcf24d}
      - {version: 3.28.3, commit: e2b74bea369b1ddf28141a4f81aa32abf5a62b53}
      - {version: 3.28.4, commit: 122890af8399e898c5f29eb1d9efcc6d5da39c78}
      - {version: 3.28.5, commit: 1bf7ccd12971a007f5776e8edd992ced6317c187}
  - version: "3.29"
    kubernetes: ">=1.29 <=1.32"
    evidence: {kind: tested, url: "https://github.com/tigera/docs/blob/f2a2762432b54f20274d42c67bfa828d82872498/calico_versioned_docs/version-{series}/_includes/partials/_system-requirements.mdx"}
    endOfLife: "2025-10-21"
    changes:
      - kind: breaking
        since: 3.29.4
        text: >-
          Policies that 3.29.0 to 3.29.3 created in the default tier lose the "default." before their names. Check
          tools that find them by name.
        url: https://github.com/tigera/docs/blob/f2a2762432b54f20274d42c67bfa828d82872498/calico_versioned_docs/version-3.29/release-notes/index.mdx
    provides: # lint: allow provides
      - cni
      - crd.projectcalico.org/v1: [BGPConfiguration, BGPFilter, BGPPeer, BlockAffinity, CalicoNodeStatus, ClusterInformation, FelixConfiguration, GlobalNetworkPolicy, GlobalNetworkSet, HostEndpoint, IPAMBlock, IPAMConfig, IPAMHandle, IPPool, IPReservation, KubeControllersConfiguration, NetworkPolicy, NetworkSet, Tier]
      - policy.networking.k8s.io/v1alpha1: [AdminNetworkPolicy]
    releases:
      - {version: 3.29.0, commit: 26c4c71c76cafea610380a55ee4ae45e09a8215c}
      - {version: 3.29.1, commit: ddfc3b1ea724e2580c68d34950f0ccd318ae3ebf}
      - {version: 3.29.2, commit: 05bdc34b298940af451748481cc03d85e428f13f}
      - {version: 3.29.3, commit: b5d7d74c111d943251b61827ea88d9e5518f823b}
      - {version: 3.29.4, commit: 019fcb9c799a0fb3a93e73298efd5daf7bcf69ea}
      - {version: 3.29.5, commit: 81fa97c10ef30228a45d459965f981da5b710acf}
      - {version: 3.29.6, commit: 0c77c078853d7c210ba183fd5c8f1bd751352bd8}
      - {version: 3.29.7, commit: 82fd18c202ac5400cd7760597a510de9d028b035}
  - version: "3.30"
    kubernetes: ">=1.31 <=1.35"
    evidence: {kind: tested, url: "https://github.com/tigera/docs/blob/f2a2762432b54f20274d42c67bfa828d82872498/calico_versioned_docs/version-{series}/_includes/partials/_system-requirements.mdx"}
    endOfLife: "2026-04-30"
    changes:
      - kind: action
        text: >-
          With the operator, apply this release's operator-crds.yaml before you upgrade it.
        url: https://github.com/tigera/docs/blob/f2a2762432b54f20274d42c67bfa828d82872498/calico_versioned_docs/version-3.30/operations/upgrading/kubernetes-upgrade.mdx
      - kind: breaking
        since: 3.30.7
        text: >-
          The operator reports Calico as degraded if the Installation has nonPrivileged: Enabled. Take that field
          out.
        url: https://github.com/tigera/docs/blob/f2a2762432b54f20274d42c67bfa828d82872498/calico_versioned_docs/version-3.30/release-notes/index.mdx
    provides: # lint: allow provides
      - cni
      - crd.projectcalico.org/v1: [BGPConfiguration, BGPFilter, BGPPeer, BlockAffinity, CalicoNodeStatus, ClusterInformation, FelixConfiguration, GlobalNetworkPolicy, GlobalNetworkSet, HostEndpoint, IPAMBlock, IPAMConfig, IPAMHandle, IPPool, IPReservation, KubeControllersConfiguration, NetworkPolicy, NetworkSet, StagedGlobalNetworkPolicy, StagedKubernetesNetworkPolicy, StagedNetworkPolicy, Tier]
      - policy.networking.k8s.io/v1alpha1: [AdminNetworkPolicy, BaselineAdminNetworkPolicy]
    releases:
      - {version: 3.30.0, commit: 572a32dd9b2f9784d66d74712d5ec2e703d25083}
      - {version: 3.30.1, commit: 393b14e729a67f9bc9a96eba65ff0be5f2f7b94a}
      - {version: 3.30.2, commit: cf50b562271b7c2ad896af0488d48eddabbb74eb}
      - {version: 3.30.3, commit: 3302e8bfd48e6375013d1d79ccb2c693306400a9}
      - {version: 3.30.4, commit: b370415ad69ddc139a0981f8c5c6773e4703846b}
      - {version: 3.30.5, commit: ad8eb20c55e7f79ad4a98ebaec6ba1fc055b7c7c}
      - {version: 3.30.6, commit: abdc2feacfd38ff6efad9e016e85c32ca47c66c7}
      - {version: 3.30.7, commit: 74485ea40911c4868ae83ddb5da489c1533d1dba}
  - version: "3.31"
    kubernetes: ">=1.32 <=1.35"
    evidence: {kind: tested, url: "https://github.com/tigera/docs/blob/f2a2762432b54f20274d42c67bfa828d82872498/calico_versioned_docs/version-{series}/_includes/partials/_system-requirements.mdx"}
    changes:
      - kind: action
        text: >-
          From 3.30 with eBPF and VXLAN, go to 3.30.7 first. Nodes on earlier patches drop traffic from
          upgraded ones during the rollout.
        url: https://github.com/tigera/docs/blob/f2a2762432b54f20274d42c67bfa828d82872498/calico_versioned_docs/version-3.30/release-notes/index.mdx
      - kind: action
        text: >-
          In the operator's chart, the kubelet's volume path is now set under installation. Move yours if you set
          one.
        url: https://github.com/tigera/docs/blob/f2a2762432b54f20274d42c67bfa828d82872498/calico_versioned_docs/version-3.31/release-notes/index.mdx
    releases:
      - {version: 3.31.0, commit: b1f3c43f84370504e218eb5be8a34c81348f866a}
      - {version: 3.31.1, commit: 5044b1351a1419939fd37a42263647372208a2ce}
      - {version: 3.31.2, commit: dd5575465ed825f86a3bc10f17bb5f7dc106d0f0}
      - {version: 3.31.3, commit: 2e3c880bcabff580ddd7a08340878ede207f37be}
      - {version: 3.31.4, commit: 6d8c39b0ef01cdf92960e08f704c7198ffe42eac}
      - {version: 3.31.5, commit: 2e4da40144aac869e1ed2cc220b6c4b62f32efdd}
      - {version: 3.31.6, commit: cc4364f81fbb6dc6fe6e140456c98169dac99f1c}
      - {version: 3.31.7, commit: 94bd1d5b0e04459d4d1c83653e0335a9201248b8}
  - version: "3.32"
    chart:
      - git: https://github.com/projectcalico/calico
        helm: {chart: charts/tigera-operator, build: {version: "v{version}"}}
      - {git: https://github.com/projectcalico/calico, path: manifests/operator-crds.yaml}
    kubernetes: ">=1.34 <=1.36"
    evidence: {kind: tested, url: "https://github.com/tigera/docs/blob/f2a2762432b54f20274d42c67bfa828d82872498/calico_versioned_docs/version-{series}/_includes/partials/_system-requirements.mdx"}
    changes:
      - kind: breaking
        text: >-
          AdminNetworkPolicy and BaselineAdminNetworkPolicy are no longer enforced. Replace them with
          ClusterNetworkPolicy.
        url: https://github.com/tigera/docs/blob/f2a2762432b54f20274d42c67bfa828d82872498/calico_versioned_docs/version-3.32/release-notes/index.mdx
      - kind: action
        text: >-
          The operator's chart holds no CRDs any more. Apply those of the chart crd.projectcalico.org.v1 first, or
          leave manageCRDs on so that the operator does.
        url: https://github.com/tigera/docs/blob/f2a2762432b54f20274d42c67bfa828d82872498/calico_versioned_docs/version-3.32/operations/upgrading/kubernetes-upgrade.mdx
    provides: # lint: allow provides
      - cni
      - crd.projectcalico.org/v1: [BGPConfiguration, BGPFilter, BGPPeer, BlockAffinity, CalicoNodeStatus, ClusterInformation, FelixConfiguration, GlobalNetworkPolicy, GlobalNetworkSet, HostEndpoint, IPAMBlock, IPAMConfig, IPAMHandle, IPPool, IPReservation, KubeControllersConfiguration, NetworkPolicy, NetworkSet, StagedGlobalNetworkPolicy, StagedKubernetesNetworkPolicy, StagedNetworkPolicy, Tier]
      - policy.networking.k8s.io/v1alpha2: [ClusterNetworkPolicy]
    releases:
      - {version: 3.32.0, commit: eb1cf57823a1dd8d25c48b82fd023ea9e3e17996}
      - {version: 3.32.1, commit: 0ca9d1b93644778cafdf1812f3dda02ac0c361e8}
