apiVersion: addonctl.dev/v1
kind: Package
name: metallb
description: Addresses for LoadBalancer Services on bare metal, by ARP or BGP
namespace: metallb-system
detect:
  images: [quay.io/metallb/controller]
  charts: [metallb]
checked: "2026-08-22"
upstream:
  helm: {repo: https://metallb.github.io/metallb, chart: metallb}
  git: {url: https://github.com/metallb/metallb}
  # These tags have no release notes, and no chart of their own in the index.
  versions: ">=0.13.2 !=0.13.8 !=0.14.0 !=0.14.1"
common:
  # The chart still says 1.19.
  kubernetes: ">=1.21"
  evidence: {kind: minimum, url: "https://github.com/metallb/metallb/blob/7938d3f89b8bd808dae2e42d97d6ae7e18e9ed54/website/content/release-notes/_index.md#version-0142"}
  manifests: {git: https://github.com/metallb/metallb, path: config/manifests/metallb-native.yaml}
  chart: {helm: {repo: https://metallb.github.io/metallb, chart: metallb}}
series:
  - version: "0.13"
    kubernetes: ">=1.19"
    evidence: {kind: minimum, url: "https://github.com/metallb/metallb/blob/v0.13.12/charts/metallb/Chart.yaml"}
    endOfLife: "2024-01-29"
    changes:
      - kind: breaking
        text: The ConfigMap is no longer read. Convert it to custom resources first, or no address is announced.
        url: https://github.com/metallb/metallb/blob/7938d3f89b8bd808dae2e42d97d6ae7e18e9ed54/website/content/release-notes/_index.md#version-0132
      - kind: breaking
        text: The chart runs BGP in FRR mode by default.
        url: https://github.com/metallb/metallb/blob/7938d3f89b8bd808dae2e42d97d6ae7e18e9ed54/website/content/release-notes/_index.md#version-01310
        since: 0.13.10
    provides:
      - metallb.io/v1alpha1: [AddressPool]
      - metallb.io/v1beta1: [AddressPool, BFDProfile, BGPAdvertisement, BGPPeer, Community, IPAddressPool, L2Advertisement]
      - metallb.io/v1beta2: [BGPPeer]
    releases:
      # These have PodSecurityPolicies.
      - {version: 0.13.2, kubernetes: ">=1.19 <=1.24", chartVersion: 0.13.2, digest: fc4a708cf6f917d983cdaac2468890ffe58fa33cca955862ea4a073c6c88a8e1, commit: 2a00549f57d58e4a6cbfbdc76b87b6855ca11f22}
      - {version: 0.13.3, kubernetes: ">=1.19 <=1.24", chartVersion: 0.13.3, digest: d3e1eaca1136bf9a98bd5cfa1d1f76ebe657b55df84d09d38ba31803280b86b6, commit: e157703f005b3efb8cb9bd336b57fa0082312467}
      - {version: 0.13.4, kubernetes: ">=1.19 <=1.24", chartVersion: 0.13.4, digest: d5b50b14c5e73b8173c4a398c8f4a4219359d16b1eeab4b025a9e0fe1cdb47ac, commit: f287aea7b2bc7fe8d66966a430129964f9053e08}
      - {version: 0.13.5, chartVersion: 0.13.5, digest: 5c9d3d87a23f0ab0940816f0f504020d16d1e2ab4bd6a2a7dfcd84fe2243ffa3, commit: ddd605cc5e9d7b207d28f5ebffa990c00bbd5407}
      - {version: 0.13.6, chartVersion: 0.13.6, digest: 6246b67e172500890338492469cc16bb955f769624f6392322672e492ad0ac81, commit: 304676bc30bc76c0ddfb663a91d372dc576f6974}
      - {version: 0.13.7, chartVersion: 0.13.7, digest: dd8fd26554168c9033f09eda053f7f26ee528303c3f9cfb51c0730814ce6bd7f, commit: b96bce642175ec99ed4b3e29e552c2e4f7aeaafd}
      - {version: 0.13.9, chartVersion: 0.13.9, digest: acf9c7f0430e71e000b2cf63836693bf4aa7dba0563f95dade91b28d56666022, commit: 4b41fd5175f4a4329f532dda2b456832188d63fc}
      - {version: 0.13.10, chartVersion: 0.13.10, digest: e35d56c9590c7801f483131e9fcbc5273eaedafed96a8a471bbac0d11616f6a5, commit: ae90749b406f874ff6953ccf71054d62fbd38d97}
      - {version: 0.13.11, chartVersion: 0.13.11, digest: 3990e4a29b1c31f97db194edf349c1b0b0130be517563eb6a0d4af5f77e81c19, commit: a8d532ed4422124414937e95f86e4e6b20f7b632}
      - {version: 0.13.12, chartVersion: 0.13.12, digest: 3593d73d8955358f98ec0f8257c944c7346e3f56425b78370650df8543657d35, commit: 4f7e29972652a6f415ad42898d0b5ef5adc06440}
  - version: "0.14"
    endOfLife: "2025-06-03"
    changes:
      - kind: breaking
        text: AddressPools are no longer read. Replace each with an IPAddressPool and an L2Advertisement or BGPAdvertisement first.
        url: https://github.com/metallb/metallb/blob/7938d3f89b8bd808dae2e42d97d6ae7e18e9ed54/website/content/release-notes/_index.md#version-0142
      - kind: breaking
        text: Nodes with the label node.kubernetes.io/exclude-from-external-load-balancers, as control-plane nodes often have, announce nothing. Remove the label, or from 0.14.4 give the speakers --ignore-exclude-lb.
        url: https://github.com/metallb/metallb/blob/7938d3f89b8bd808dae2e42d97d6ae7e18e9ed54/website/content/release-notes/_index.md#version-0142
    releases:
      - {version: 0.14.2, chartVersion: 0.14.2, digest: 4f19c01e4d918868e12cc7b299a66d37509e5b985c65cb2cf6069ed3c68ec4b1, commit: 93fb5d01845aa74221ac3933d12f3fed9096e8e8}
      - {version: 0.14.3, chartVersion: 0.14.3, digest: 187adab54a96af4d8e7802f78921afad0866faef9afc53cf68628a745fec3833, commit: 7051d76ac2a6cde09927be774ca5ad72ff30175a, provides: [{metallb.io/v1beta1: [BFDProfile, BGPAdvertisement, BGPPeer, Community, IPAddressPool, L2Advertisement]}, {metallb.io/v1beta2: [BGPPeer]}]}
      - {version: 0.14.4, chartVersion: 0.14.4, digest: 41c6026f19737cf3658df23d51023f924a510e8be619a733da38e7e4dc79d872, commit: c4bec6dab4b1db7dc593ef3d6acf3eda267b1e97, provides: [{metallb.io/v1beta1: [BFDProfile, BGPAdvertisement, BGPPeer, Community, IPAddressPool, L2Advertisement, ServiceL2Status]}, {metallb.io/v1beta2: [BGPPeer]}]}
      - {version: 0.14.5, chartVersion: 0.14.5, digest: 12e8d6a6ef2bf0d6450c10fba55c94282ef2d3559f78d2fbf626000d13baa9ef, commit: 3cee8c018aeabcb44ced0a9365837296c0795db2}
      - {version: 0.14.6, chartVersion: 0.14.6, digest: f91dd8e75fe601451f4789d014bde078ba82ac21b9117a3b57a00cd9729345fa, commit: b1698e7b78f332062646ad612e17ed4eb11ab9df}
      - {version: 0.14.7, withdrawn: Its manifests are broken., chartVersion: 0.14.7, digest: ae6cfa05f4475b6d7af78c2a2a7821db69f885a58c095c6c452f2779e1e34fed, commit: 456406b903560b15dd730f799bc0ba8ae808f442}
      - {version: 0.14.8, chartVersion: 0.14.8, digest: 9049735178558ce096e34eb723fa6d05d9efc8b275dcc1aa6f0f05cc8f905f8a, commit: 80fa562f23fdf05b578329adbcfc4c5da534760f}
      - {version: 0.14.9, chartVersion: 0.14.9, digest: e808428c9047d0c218634bc0f7cc92b8545d4c207470b3b563cfcbb46ab31ae9, commit: 5765ee504d21a3a237d9dab223ca707661269ecd}
  - version: "0.15"
    endOfLife: "2026-05-20"
    changes:
      - kind: breaking
        text: A BGP session carries only the routes of its own address family by default. Turn on dual stack for peers that need both.
        url: https://github.com/metallb/metallb/blob/7938d3f89b8bd808dae2e42d97d6ae7e18e9ed54/website/content/release-notes/_index.md#version-0150
      - kind: breaking
        text: An IPAddressPool may not hold a node's address.
        url: https://github.com/metallb/metallb/blob/7938d3f89b8bd808dae2e42d97d6ae7e18e9ed54/website/content/release-notes/_index.md#version-0150
    provides:
      - metallb.io/v1beta1: [BFDProfile, BGPAdvertisement, BGPPeer, Community, IPAddressPool, L2Advertisement, ServiceBGPStatus, ServiceL2Status]
      - metallb.io/v1beta2: [BGPPeer]
    releases:
      - {version: 0.15.0, chartVersion: 0.15.0, digest: d5ea9c1d4425cf494fddbfe14ce6887337433a61c3de75a52a147a8a3fa855a9, commit: f6cd5203a34007eecb098468fb709246f0f3290d}
      - {version: 0.15.1, chartVersion: 0.15.1, digest: 09e08918bb43d2454e22974209f7de3e63abd3372cde9ea18ab588d161e5b02c, commit: 131ab833864c58151ea21f61f1edf7e84d6727bf}
      - {version: 0.15.2, chartVersion: 0.15.2, digest: 4f0fc313cd97819a1c78fff0a389dfe1c9f98bc490f33f521317475df1d7b873, commit: 942c2fe54a75ac6353d3099eeebff33b6b8fe3f0}
      # From 0.16 the chart also brings the CRDs of FRR-K8s, which the manifests do not.
      - {version: 0.15.3, chartVersion: 0.15.3, digest: 27db761c5ad2525fd130c92fe2f2d4500f8870e402fefe3c9cb8d34d8a71a70c, commit: 85bfb4f0e0d35090c514e1e5e1a21a8bbd253518, provides: [{metallb.io/v1beta1: [BFDProfile, BGPAdvertisement, BGPPeer, Community, ConfigurationState, IPAddressPool, L2Advertisement, ServiceBGPStatus, ServiceL2Status]}, {metallb.io/v1beta2: [BGPPeer]}]} # lint: allow provides
  - version: "0.16"
    changes:
      - kind: breaking
        text: The chart's default BGP backend is FRR-K8s, not FRR. To keep FRR, set speaker.frr.enabled to true and frrk8s.enabled to false.
        url: https://github.com/metallb/metallb/blob/7938d3f89b8bd808dae2e42d97d6ae7e18e9ed54/website/content/release-notes/_index.md#version-0160
    releases:
      - {version: 0.16.0, chartVersion: 0.16.0, digest: 108ad635a9ab8c2d07207a5610358d3671f8f0d5cf744b62fecf0acb5436b052, commit: 4c613e152c3434f71137b5f2a2ce15ee93681606}
      - {version: 0.16.1, chartVersion: 0.16.1, digest: fb06bb584fcb7856f15733b2a6a2aff5b61b5c350687e341c163ae24a5938adc, commit: 791dfcc63ced7a6b3e869131eae75e645150fff0}
