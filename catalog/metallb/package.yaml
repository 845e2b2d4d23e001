apiVersion: addonctl.dev/v1
kind: Package
name: metallb
description: Addresses for LoadBalancer Services on bare metal, by ARP or BGP
namespace: metallb-system
detect:
  images: [quay.io/metallb/controller]
  charts: [metallb]
releases:
  - version: 0.13.12
    kubernetes: ">=1.19"
    evidence:
      kind: minimum
      url: https://github.com/metallb/metallb/blob/4f7e29972652a6f415ad42898d0b5ef5adc06440/charts/metallb/Chart.yaml#L26
    provides:
      - metallb.io/v1alpha1/AddressPool
      - metallb.io/v1beta1/AddressPool
      - metallb.io/v1beta1/BFDProfile
      - metallb.io/v1beta1/BGPAdvertisement
      - metallb.io/v1beta1/BGPPeer
      - metallb.io/v1beta1/Community
      - metallb.io/v1beta1/IPAddressPool
      - metallb.io/v1beta1/L2Advertisement
      - metallb.io/v1beta2/BGPPeer
    manifests:
      git: https://github.com/metallb/metallb
      commit: 4f7e29972652a6f415ad42898d0b5ef5adc06440
      path: config/manifests/metallb-native.yaml
  - version: 0.14.9
    kubernetes: ">=1.19"
    evidence:
      kind: minimum
      url: https://github.com/metallb/metallb/blob/5765ee504d21a3a237d9dab223ca707661269ecd/charts/metallb/Chart.yaml#L31
    provides:
      - metallb.io/v1beta1/BFDProfile
      - metallb.io/v1beta1/BGPAdvertisement
      - metallb.io/v1beta1/BGPPeer
      - metallb.io/v1beta1/Community
      - metallb.io/v1beta1/IPAddressPool
      - metallb.io/v1beta1/L2Advertisement
      - metallb.io/v1beta1/ServiceL2Status
      - metallb.io/v1beta2/BGPPeer
    manifests:
      git: https://github.com/metallb/metallb
      commit: 5765ee504d21a3a237d9dab223ca707661269ecd
      path: config/manifests/metallb-native.yaml
  - version: 0.15.3
    kubernetes: ">=1.19"
    evidence:
      kind: minimum
      url: https://github.com/metallb/metallb/blob/85bfb4f0e0d35090c514e1e5e1a21a8bbd253518/charts/metallb/Chart.yaml#L31
    provides: &apis-1
      - metallb.io/v1beta1/BFDProfile
      - metallb.io/v1beta1/BGPAdvertisement
      - metallb.io/v1beta1/BGPPeer
      - metallb.io/v1beta1/Community
      - metallb.io/v1beta1/ConfigurationState
      - metallb.io/v1beta1/IPAddressPool
      - metallb.io/v1beta1/L2Advertisement
      - metallb.io/v1beta1/ServiceBGPStatus
      - metallb.io/v1beta1/ServiceL2Status
      - metallb.io/v1beta2/BGPPeer
    manifests:
      git: https://github.com/metallb/metallb
      commit: 85bfb4f0e0d35090c514e1e5e1a21a8bbd253518
      path: config/manifests/metallb-native.yaml
  - version: 0.16.1
    kubernetes: ">=1.19"
    evidence:
      kind: minimum
      url: https://github.com/metallb/metallb/blob/791dfcc63ced7a6b3e869131eae75e645150fff0/charts/metallb/Chart.yaml#L31
    provides: *apis-1
    manifests:
      git: https://github.com/metallb/metallb
      commit: 791dfcc63ced7a6b3e869131eae75e645150fff0
      path: config/manifests/metallb-native.yaml
