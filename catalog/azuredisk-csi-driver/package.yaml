apiVersion: addonctl.dev/v1
kind: Package
name: azuredisk-csi-driver
description: Persistent volumes on Azure's managed disks
namespace: kube-system
detect:
  images:
    - mcr.microsoft.com/oss/kubernetes-csi/azuredisk-csi
    - mcr.microsoft.com/oss/v2/kubernetes-csi/azuredisk-csi
    - mcr.microsoft.com/k8s/csi/azuredisk-csi
  charts: [azuredisk-csi-driver]
checked: "2026-08-22"
upstream:
  helm: {repo: https://raw.githubusercontent.com/kubernetes-sigs/azuredisk-csi-driver/master/charts, chart: azuredisk-csi-driver}
  git: {url: https://github.com/kubernetes-sigs/azuredisk-csi-driver}
common:
  manifests: {helm: {repo: https://raw.githubusercontent.com/kubernetes-sigs/azuredisk-csi-driver/master/charts, chart: azuredisk-csi-driver}}
series:
  - version: "1.22"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/azuredisk-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.22.0, chartVersion: v1.22.0, digest: fc7adc9ddb406356bee117d3ba5c360408b4ee9a7decc30d34fe310d0cdd6aef}
  - version: "1.23"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/azuredisk-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.23.0, chartVersion: v1.23.0, digest: 4347271a297c6c95e10c4a880a08453c22839c95ad7db232d2d8fc38e926b385}
  - version: "1.24"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/azuredisk-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.24.0, chartVersion: v1.24.0, digest: 8f4a2048cd3d8ef128e533c43c5b68464989e28949658010599d466b2ccb1b58}
  - version: "1.25"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/azuredisk-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.25.0, chartVersion: v1.25.0, digest: cc1a78eb68d741382945252fdc86dc38fc903bcc7448eef5753a1e663e4e6e3c}
  - version: "1.26"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/azuredisk-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.26.0}
      - {version: 1.26.1}
      - {version: 1.26.2}
      - {version: 1.26.3}
      - {version: 1.26.4}
      - {version: 1.26.5}
      - {version: 1.26.6, chartVersion: v1.26.6, digest: 277051eba7872783d34d9b8ba7bd606f3161afe571523eaabfa8b400491010c9}
      - {version: 1.26.7, chartVersion: v1.26.7, digest: 8796e69d622aaef119bf87047d1d7ed699e88119d48655590813ec5a38a3ccab}
      - {version: 1.26.8, chartVersion: v1.26.8, digest: 3920ea0e2c358bc659b4bc243ad35420959d59c7532ebcf775de6c819ff0aca6}
      - {version: 1.26.9}
  - version: "1.27"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/azuredisk-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.27.0}
      - {version: 1.27.1, chartVersion: v1.27.1, digest: 805d2f7437e7442739c18791e3eaf839d75bc9f3c1a10710e6cc6cb7ee06cbc4}
  - version: "1.28"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/azuredisk-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.28.0}
      - {version: 1.28.1}
      - {version: 1.28.2, chartVersion: v1.28.2, digest: 044dc6ffb662914020a3a835f994455a3301a4b2b665c9d4b9496b422a93c8b1}
      - {version: 1.28.3, chartVersion: v1.28.3, digest: 12fe80d19091cc4bc0025585da35d12bcab9cbc2f3e4cfd90eb4368e6967931a}
      - {version: 1.28.4, chartVersion: v1.28.4, digest: f1b8fa60b0769577c563e33d475544577b37bb2430d027bfe92b91ad8588744d}
      - {version: 1.28.5, chartVersion: v1.28.5, digest: 1c8d6bb8882ddc62b699f877734f637291f755436474b4daeb80b395a9d5cdf1}
      - {version: 1.28.6}
      - {version: 1.28.7, chartVersion: v1.28.7, digest: 98008a5df89122ccb01927e0f33b91453c31369c4d105e8bf89d6741064d9cdf}
      - {version: 1.28.8}
      - {version: 1.28.9, chartVersion: v1.28.9, digest: 8e2069be5d367516339f474a41563675ce7d797d6e53d458471e6137fa293355}
      - {version: 1.28.10, chartVersion: v1.28.10, digest: 0a186f610f7b723da55f81aeffd2d1e2a8dbb293dd45da6fc5f71f1fe15bc71c}
      - {version: 1.28.11, chartVersion: v1.28.11, digest: d23c341609c78075ec62c7145f79d9a84a86737107a9310e8ee3c94249747891}
      - {version: 1.28.12}
  - version: "1.29"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/azuredisk-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.29.0, chartVersion: v1.29.0, digest: 611857811af7ac3304f7cae847be4f35bad6735482700d5b2c970dfbb53f9a3b}
      - {version: 1.29.1, chartVersion: v1.29.1, digest: 441c64c6487a89efda91f22aa40358b6f9d31c73e2f131cfc10dcddd628af54f}
      - {version: 1.29.2, chartVersion: v1.29.2, digest: ae0c15b875bb0bd2a4c1135437f0abfee6bf3591abcc502604317b3fe46015ff}
      - {version: 1.29.3}
      - {version: 1.29.4}
      - {version: 1.29.5, chartVersion: v1.29.5, digest: b15f92d13ad8cbc6c6ab48baffe25536866e5e69314eb5cf6d36619241fb0279}
      - {version: 1.29.6}
      - {version: 1.29.7, chartVersion: v1.29.7, digest: 3b14cbf811e0034f879b85e75854806bce38edb57e10fed7dba5e9c9f134f176}
      - {version: 1.29.8, chartVersion: v1.29.8, digest: a1da319541d5cb28b30967672a4675021090d24c492bd376f623aa7b5d240918}
      - {version: 1.29.9}
      - {version: 1.29.10, chartVersion: v1.29.10, digest: 7160c696b3c8ecc019259ad7edba5f2fbc0944fa66d59bbf118ae678f2a5f14b}
      - {version: 1.29.11, chartVersion: v1.29.11, digest: a63ca53c0863258e2dc54563aeb7ac928fe1f6ed840507c36a8f4c63d8744529}
      - {version: 1.29.12, chartVersion: v1.29.12, digest: 2bf50f57346d04b5625de7137e1a88bb5463146247a84833c5994d972ec02aee}
      - {version: 1.29.13}
      - {version: 1.29.14}
  - version: "1.30"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/azuredisk-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.30.0, chartVersion: v1.30.0, digest: e76dc3ae89d3040cf078ca3232577d29e100813670ca5138a297bc3b2e1c5514}
      - {version: 1.30.1, chartVersion: v1.30.1, digest: fdd86f1db134c9a61ed82d0a5c7fd9b268755a56fa4e225dfdcf544e21dd1615}
      - {version: 1.30.2, chartVersion: v1.30.2, digest: 86bdb8d2801e587296848d1a426c4730f0a214e6690b3cbf067553a90ab1870e}
      - {version: 1.30.3, chartVersion: v1.30.3, digest: 62423183e2ea8bafcbbf586361e3410b25a82d861fa479f718ed9be5f2e8dcce}
      - {version: 1.30.4}
      - {version: 1.30.5, chartVersion: v1.30.5, digest: 7d15bc12a408e7c9e208cf9949a93d5ddb884a580c7737ab5d7d43796d90515e}
      - {version: 1.30.6, chartVersion: v1.30.6, digest: b98d1ff336cd1ee8b4484d27390d8c75e14be67ca96b8b52fd9839d47e4e59cc}
      - {version: 1.30.7, chartVersion: v1.30.7, digest: ccffa5f204472c9f5c7afa19490ee5b08f8f4b3b0efb4d9fe4dcd82cdac71b5a}
      - {version: 1.30.8}
      - {version: 1.30.9, chartVersion: v1.30.9, digest: bbb5a4785f665cd839633be900d21b3e6d3498867290725d8e89ecfa8a5c95b2}
      - {version: 1.30.10, chartVersion: v1.30.10, digest: fdeec5270b6af34c9771ff8d58e109b66bd060771a7c2ab7234adc7eabb27861}
      - {version: 1.30.11}
      - {version: 1.30.12}
  - version: "1.31"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/azuredisk-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.31.0, chartVersion: 1.31.0, digest: 4a805d304b6c9f15aa2e22b26f03792f03568abf1d43139964155f666f889189}
      - {version: 1.31.1, chartVersion: 1.31.1, digest: da7310a7abb392f37bb10793c8daf2dbb214274ead4ef236792ede1ff90ceba0}
      - {version: 1.31.2, chartVersion: 1.31.2, digest: cc12c845ac4a0319980c65ec3b6ed9d320c62765395feae354c28cca82eaf87e}
      - {version: 1.31.3}
      - {version: 1.31.4}
      - {version: 1.31.5, chartVersion: 1.31.5, digest: 9cba39ab4dfa03d6007c76e22dbd053627519e7674a5aca9b0ecb5111fd14864}
      - {version: 1.31.6, chartVersion: 1.31.6, digest: c05eb9601fbf48e9f6c61b34a41d9223addb03a2174e8653953a9f402e7f4b46}
      - {version: 1.31.7}
      - {version: 1.31.8}
      - {version: 1.31.9}
      - {version: 1.31.10, chartVersion: 1.31.10, digest: e3c57a0b6af1cfba966d71f4d3314459099eea1af6146291d81bbc077c9c6a94}
      - {version: 1.31.11, chartVersion: 1.31.11, digest: bc558123c0ca5057ab94c674e2f92a0e2f1e924767aa4d506bb16fda8ff16632}
      - {version: 1.31.12, chartVersion: 1.31.12, digest: 6c3729045a064a97ac32852c595b782e4f6de6618304fe0dbacf85e4a98d77ab}
  - version: "1.32"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/azuredisk-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.32.0, chartVersion: 1.32.0, digest: c1cb96d4667e1f94502cbdde0b4ccbc6696a2eb60694636ecf781d41f13c5e77}
      - {version: 1.32.1, chartVersion: 1.32.1, digest: 62df00b286d892c85ce3285317fc9e361c1a75597cacf8cbcb7e56013fe73ded}
      - {version: 1.32.2}
      - {version: 1.32.3}
      - {version: 1.32.4}
      - {version: 1.32.5}
      - {version: 1.32.6}
      - {version: 1.32.7, chartVersion: 1.32.7, digest: 96602f3afd1c7eff5dc5e48ee3d7de5d722add50487ac8e84650d6881d820bc7}
      - {version: 1.32.8, chartVersion: 1.32.8, digest: 0cfecd4341ec26127f57225f34daa0a6e95edf301591a3c3e7067cd303158470}
      - {version: 1.32.9}
      - {version: 1.32.10, chartVersion: 1.32.10, digest: fb6876dac0f9cd1623357089936ca2e1ef272da4e94e1b7bc066c1800f1903a8}
      - {version: 1.32.11, chartVersion: 1.32.11, digest: 43fd18138eaab1d633c10d93966a9c852ab162fccfad17e3150898d767802452}
      - {version: 1.32.12, chartVersion: 1.32.12, digest: 07b10ce708dc988d8315df1794f3fb913f8a1dd85b3fb93c64ca7de491eb095a}
  - version: "1.33"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/azuredisk-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.33.0, chartVersion: 1.33.0, digest: a3ebc3e7d8724e7c64050190dfb3d8a3ddaf9e6dda54683aaa4c328b89694e21}
      - {version: 1.33.1, chartVersion: 1.33.1, digest: aa991aa8804bea0752248aebf62e55a7001ad6f2c3e45d36ea326aeb69d88c7b}
      - {version: 1.33.2, chartVersion: 1.33.2, digest: fe4ba01a173464c89b11027f20bfe29e3870e863e3f3cdda4a57a3f760c9ccc6}
      - {version: 1.33.3}
      - {version: 1.33.4, chartVersion: 1.33.4, digest: b7ab3405860bb7331e8ad80ed1e5928858a2b554d890b0c9f646e5a9a7cf7d3c}
      - {version: 1.33.5, chartVersion: 1.33.5, digest: e391c0ff8947fc3370d077e480120ba0fc17b1527eab3d110d8d36cc824dcbd9}
      - {version: 1.33.6, chartVersion: 1.33.6, digest: 63492fa9094b87b2b4720d7bf8c9e6e8f87fd62cba545f95591f3aaa4264a211}
      - {version: 1.33.7, chartVersion: 1.33.7, digest: 3ea863db69c2a4b3dcf645a42e0fa93341423a20417984bd1cfc1f5d4b173215}
      - {version: 1.33.8, chartVersion: 1.33.8, digest: 49a47752d92a2d34514cfff27cd46a1bda98a6c025d314e089d7959388d077ff}
      - {version: 1.33.9, chartVersion: 1.33.9, digest: ac220deba79a51916053b40d20f07fcccc7b570e303922e768c06cfccb6d0413}
      - {version: 1.33.10, chartVersion: 1.33.10, digest: c1633316b3c007039b0f1070d8c0e92af432e2cf4013fb330f9c48330760d5be}
      - {version: 1.33.11, chartVersion: 1.33.11, digest: 4896a1501b5c983ec007ec6ed0a778bc83fec59e05dbb535a555e75e690c6d97}
  - version: "1.34"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/azuredisk-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.34.0, chartVersion: 1.34.0, digest: 1c84f6de71a188d467c1ad5d4a720837c3deacba9748e3b807bdbb31ba33a69b}
      - {version: 1.34.1, chartVersion: 1.34.1, digest: 54a65b3073b7342994f217432eb15eaec3a25f68cda7360d4e0dd49d2516ea96}
      - {version: 1.34.2, chartVersion: 1.34.2, digest: a13a6d672c8e3e16eb60c95dab578036136490a4c4f0daca00637e05e8d91ee9}
      - {version: 1.34.3, chartVersion: 1.34.3, digest: 2dafc4379cf204374c78841cfbe29c96c25a8391e9fe5bb89f3012919af9d1af}
      - {version: 1.34.4, chartVersion: 1.34.4, digest: d9a019984d6e5f38745d958cb9e70283bd40d08edcad06ea944030b07a065d08}
      - {version: 1.34.5, chartVersion: 1.34.5, digest: b40c3bc9b532848667193f6955c38014b8e12507feeba31068c11e251d3dd89a}
