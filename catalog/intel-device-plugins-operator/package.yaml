apiVersion: addonctl.dev/v1
kind: Package
name: intel-device-plugins-operator
description: Runs the device plugins for Intel's GPUs and accelerators
namespace: inteldeviceplugins-system
followsKubernetes: true
detect:
  images: [docker.io/intel/intel-deviceplugin-operator]
  charts: [intel-device-plugins-operator]
releases:
  - version: 0.29.0
    kubernetes: "1.29"
    evidence:
      kind: supported
      url: https://github.com/intel/intel-device-plugins-for-kubernetes/blob/94a91bc94134b80448b8f1370ee5f240a6e69c0b/README.md#L273
    provides: &apis-1
      - deviceplugin.intel.com/v1/DlbDevicePlugin
      - deviceplugin.intel.com/v1/DsaDevicePlugin
      - deviceplugin.intel.com/v1/FpgaDevicePlugin
      - deviceplugin.intel.com/v1/GpuDevicePlugin
      - deviceplugin.intel.com/v1/IaaDevicePlugin
      - deviceplugin.intel.com/v1/QatDevicePlugin
      - deviceplugin.intel.com/v1/SgxDevicePlugin
      - fpga.intel.com/v2/AcceleratorFunction
      - fpga.intel.com/v2/FpgaRegion
    requires:
      - { addon: cert-manager }
      - { addon: node-feature-discovery, version: ">=0.13.0" }
    manifests:
      git: https://github.com/intel/intel-device-plugins-for-kubernetes
      commit: b19c91f8f1b935edade27e46848686025f3d96db
      kustomize: deployments/operator/default
  - version: 0.30.0
    kubernetes: "1.30"
    evidence:
      kind: supported
      url: https://github.com/intel/intel-device-plugins-for-kubernetes/blob/94a91bc94134b80448b8f1370ee5f240a6e69c0b/README.md#L272
    provides: *apis-1
    requires:
      - { addon: cert-manager }
      - { addon: node-feature-discovery, version: ">=0.13.0" }
    manifests:
      git: https://github.com/intel/intel-device-plugins-for-kubernetes
      commit: cc0296fd0e9edb7cd03cbe41eb727ca3d0fd4f14
      kustomize: deployments/operator/default
  - version: 0.31.1
    kubernetes: "1.31"
    evidence:
      kind: supported
      url: https://github.com/intel/intel-device-plugins-for-kubernetes/blob/94a91bc94134b80448b8f1370ee5f240a6e69c0b/README.md#L271
    provides: *apis-1
    requires:
      - { addon: cert-manager }
      - { addon: node-feature-discovery, version: ">=0.13.0" }
    manifests:
      git: https://github.com/intel/intel-device-plugins-for-kubernetes
      commit: cdeaf64855a29a2467f3ae97fe71593a480d23a1
      kustomize: deployments/operator/default
  - version: 0.32.1
    kubernetes: "1.32"
    evidence:
      kind: supported
      url: https://github.com/intel/intel-device-plugins-for-kubernetes/blob/94a91bc94134b80448b8f1370ee5f240a6e69c0b/README.md#L270
    provides: *apis-1
    requires:
      - { addon: cert-manager }
      - { addon: node-feature-discovery, version: ">=0.13.0" }
    manifests:
      git: https://github.com/intel/intel-device-plugins-for-kubernetes
      commit: 5d3e58d99955f957101e9df2b850fa3c4dba88d5
      kustomize: deployments/operator/default
  - version: 0.34.1
    kubernetes: ">=1.33 <=1.34"
    evidence:
      kind: supported
      url: https://github.com/intel/intel-device-plugins-for-kubernetes/blob/94a91bc94134b80448b8f1370ee5f240a6e69c0b/README.md#L269
    provides:
      - deviceplugin.intel.com/v1/DlbDevicePlugin
      - deviceplugin.intel.com/v1/DsaDevicePlugin
      - deviceplugin.intel.com/v1/FpgaDevicePlugin
      - deviceplugin.intel.com/v1/GpuDevicePlugin
      - deviceplugin.intel.com/v1/IaaDevicePlugin
      - deviceplugin.intel.com/v1/NpuDevicePlugin
      - deviceplugin.intel.com/v1/QatDevicePlugin
      - deviceplugin.intel.com/v1/SgxDevicePlugin
      - fpga.intel.com/v2/AcceleratorFunction
      - fpga.intel.com/v2/FpgaRegion
    requires:
      - { addon: cert-manager }
      - { addon: node-feature-discovery, version: ">=0.13.0" }
    manifests:
      git: https://github.com/intel/intel-device-plugins-for-kubernetes
      commit: 1a407221a18992878dca827d080f6a16095fed43
      kustomize: deployments/operator/default
