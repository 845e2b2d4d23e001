apiVersion: addonctl.dev/v1
kind: Package
name: intel-device-plugins-operator
description: Runs the device plugins for Intel's GPUs and accelerators
namespace: inteldeviceplugins-system
followsKubernetes: true
detect:
  images: [docker.io/intel/intel-deviceplugin-operator]
  charts: [intel-device-plugins-operator]
checked: "2026-08-22"
upstream:
  helm: {repo: https://intel.github.io/helm-charts, chart: intel-device-plugins-operator}
  git: {url: https://github.com/intel/intel-device-plugins-for-kubernetes}
common:
  requires: [{addon: cert-manager}, {addon: node-feature-discovery, version: ">=0.10.0"}]
  manifests: {git: https://github.com/intel/intel-device-plugins-for-kubernetes, kustomize: deployments/operator/default}
  chart: {helm: {repo: https://intel.github.io/helm-charts, chart: intel-device-plugins-operator}}
series:
  - version: "0.25"
    kubernetes: ">=1.25 <=1.25"
    evidence: {kind: supported, url: "https://github.com/intel/intel-device-plugins-for-kubernetes/blob/v0.25.1/README.md#supported-kubernetes-versions"}
    endOfLife: true
    provides:
      - deviceplugin.intel.com/v1: [DlbDevicePlugin, DsaDevicePlugin, FpgaDevicePlugin, GpuDevicePlugin, IaaDevicePlugin, QatDevicePlugin, SgxDevicePlugin]
      - fpga.intel.com/v2: [AcceleratorFunction, FpgaRegion]
    releases:
      - {version: 0.25.0, chartVersion: 0.25.0, digest: ae347ca3e254d78bacdafd89abc4b17fa02ea80350d9ec73a952938d0a7cf15c, commit: 63cfcd23a453e6a69099ed5f7d9ac08eb3044994}
      - {version: 0.25.1, chartVersion: 0.25.1, digest: c225808806c2ce5a9166f8f777f9477da7721435a2f964ed3c3aba3fd14a9ef5, commit: 4e12d70a0faa16f46d4de381e13f81cfccfee162}
  - version: "0.26"
    kubernetes: ">=1.26 <=1.26"
    evidence: {kind: supported, url: https://github.com/intel/intel-device-plugins-for-kubernetes/blob/94a91bc94134b80448b8f1370ee5f240a6e69c0b/README.md}
    endOfLife: true
    releases:
      - {version: 0.26.0, chartVersion: 0.26.0, digest: fc9dc28f7bb06fdca0e92494c9756425c952bccb607be189f10ff51ca702dac8, commit: d7a14ab46cddc8e6f4128c6efca0fed0f949a3c4}
      - {version: 0.26.1, chartVersion: 0.26.1, digest: 148eebe5cb4a3ca810235633283e7edb399b51555ed3e022ab57550eab269cdc, commit: c17149fc5f234256f37a65d340353db91854822a}
      - {version: 0.26.2, commit: abd7ba5d4c5f42f8213eded80dd61a8567f168f9}
  - version: "0.27"
    requires: [{addon: cert-manager}, {addon: node-feature-discovery, version: ">=0.13.0"}]
    kubernetes: ">=1.27 <=1.27"
    evidence: {kind: supported, url: https://github.com/intel/intel-device-plugins-for-kubernetes/blob/94a91bc94134b80448b8f1370ee5f240a6e69c0b/README.md}
    endOfLife: true
    releases:
      - {version: 0.27.0, chartVersion: 0.27.0, digest: a920954d1d0c3be5681efa852be54fbd9c70c00dc7f7684bacf4d5232059ca0b, commit: f333145edfac9b4db06db428ef1cd00bb9211de1}
      - {version: 0.27.1, chartVersion: 0.27.1, digest: d80b9bc379a0542ad31c2a14ba209c779e3a23734a2d45b51cf0d9c2038feba3, commit: 34c8adac88cc1b0377bb5ab289281cecb1884013}
  - version: "0.28"
    kubernetes: ">=1.28 <=1.28"
    evidence: {kind: supported, url: https://github.com/intel/intel-device-plugins-for-kubernetes/blob/94a91bc94134b80448b8f1370ee5f240a6e69c0b/README.md}
    endOfLife: true
    releases:
      - {version: 0.28.0, chartVersion: 0.28.0, digest: a68c486d66ac25c706eaf8152ec525ade8817cc5ea566e69a982295c987d65c6, commit: 5f305b4a96314c5486256baa330434ad48d147e3}
  - version: "0.29"
    kubernetes: ">=1.29 <=1.29"
    evidence: {kind: supported, url: https://github.com/intel/intel-device-plugins-for-kubernetes/blob/94a91bc94134b80448b8f1370ee5f240a6e69c0b/README.md}
    endOfLife: true
    releases:
      - {version: 0.29.0, chartVersion: 0.29.0, digest: d2220483339067b5b34955c51118e5ed11ac981c041ec60f0681be1b6bd1f9c5, commit: b19c91f8f1b935edade27e46848686025f3d96db}
  - version: "0.30"
    kubernetes: ">=1.30 <=1.30"
    evidence: {kind: supported, url: https://github.com/intel/intel-device-plugins-for-kubernetes/blob/94a91bc94134b80448b8f1370ee5f240a6e69c0b/README.md}
    endOfLife: true
    releases:
      - {version: 0.30.0, chartVersion: 0.30.0, digest: d48ed4e26c04d7c95c3cc6b33eafc05e764d5aceb222b92738e955b2c29c314d, commit: cc0296fd0e9edb7cd03cbe41eb727ca3d0fd4f14}
  - version: "0.31"
    kubernetes: ">=1.31 <=1.31"
    evidence: {kind: supported, url: https://github.com/intel/intel-device-plugins-for-kubernetes/blob/94a91bc94134b80448b8f1370ee5f240a6e69c0b/README.md}
    endOfLife: true
    releases:
      - {version: 0.31.0, chartVersion: 0.31.0, digest: a512c9181f2d1cc25702fb24e296d92475a969c27a560ad5a2e243db28cef308, commit: 6b407d1ca6399a6e26d8ccba402f52d879519dce}
      - {version: 0.31.1, chartVersion: 0.31.1, digest: b36e904892ec7ea112bb0fcb27e4100551514c4f78f216880fcbe3abca92a031, commit: cdeaf64855a29a2467f3ae97fe71593a480d23a1}
  - version: "0.32"
    kubernetes: ">=1.32 <=1.32"
    evidence: {kind: supported, url: https://github.com/intel/intel-device-plugins-for-kubernetes/blob/94a91bc94134b80448b8f1370ee5f240a6e69c0b/README.md}
    endOfLife: true
    releases:
      - {version: 0.32.0, chartVersion: 0.32.0, digest: 3a5481e889672298c6b0bf758934f0e78dc6f6caea2a13f03a695cccd060da9c, commit: 541e69ab34fd9229af92451b03f085f80e01b3c3}
      - {version: 0.32.1, chartVersion: 0.32.1, digest: f1233e059e49454080c7a81b2c95ba4a5a4db668477f78be266ba0b3b5ca7e9e, commit: 5d3e58d99955f957101e9df2b850fa3c4dba88d5}
  - version: "0.34"
    kubernetes: ">=1.33 <=1.34"
    evidence: {kind: supported, url: https://github.com/intel/intel-device-plugins-for-kubernetes/blob/94a91bc94134b80448b8f1370ee5f240a6e69c0b/README.md}
    provides:
      - deviceplugin.intel.com/v1: [DlbDevicePlugin, DsaDevicePlugin, FpgaDevicePlugin, GpuDevicePlugin, IaaDevicePlugin, NpuDevicePlugin, QatDevicePlugin, SgxDevicePlugin]
      - fpga.intel.com/v2: [AcceleratorFunction, FpgaRegion]
    releases:
      - {version: 0.34.0, chartVersion: 0.34.0, digest: bf82b15d32cd8e7c9d7b3c1866ed18a358d6308f940c726a8caef92e35f3129d, commit: d654009464f1da34376500262ad810f4f3053b13}
      - {version: 0.34.1, chartVersion: 0.34.1, digest: b021aee69b3547c03fc7a71f28646c205800dd7db38db1c47bcace949f26d253, commit: 1a407221a18992878dca827d080f6a16095fed43}
  - version: "0.35"
    kubernetes: ">=1.35 <=1.35"
    evidence: {kind: supported, url: https://github.com/intel/intel-device-plugins-for-kubernetes/blob/94a91bc94134b80448b8f1370ee5f240a6e69c0b/README.md}
    releases:
      - {version: 0.35.0, chartVersion: 0.35.0, digest: f2dab9ee5add94b158c39cba4b0886b5cb1b2211bbd94189d62fd2e17e6299e5, commit: c9259062b205a4c93fdb1e083057646b8a54a355}
  - version: "0.36"
    kubernetes: ">=1.36 <=1.36"
    evidence: {kind: supported, url: https://github.com/intel/intel-device-plugins-for-kubernetes/blob/94a91bc94134b80448b8f1370ee5f240a6e69c0b/README.md}
    releases:
      - {version: 0.36.0, chartVersion: 0.36.0, digest: 82e3eaa4e97220650ebd7bd2ff56dde49078646894e829b38fd63b8aa7e2831f, commit: 76f8fcf655957d0121e333c91b5125abe4d7bc52}
