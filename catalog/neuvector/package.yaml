apiVersion: addonctl.dev/v1
kind: Package
name: neuvector
description: Scans containers, and polices their network traffic and processes
detect:
  # Its chart's name, core, is too common to tell it by.
  images: [docker.io/neuvector/controller, docker.io/neuvector/enforcer, docker.io/rancher/mirrored-neuvector-controller]
checked: "2026-08-22"
upstream:
  helm: {repo: https://neuvector.github.io/neuvector-helm, chart: core}
common:
  manifests:
    helm: {repo: https://neuvector.github.io/neuvector-helm, chart: core}
series:
  - version: "5.0"
    provides:
      - neuvector.com/v1: [NvAdmissionControlSecurityRule, NvClusterSecurityRule, NvDlpSecurityRule, NvSecurityRule, NvWafSecurityRule]
    releases:
      - {version: 5.0.0, chartVersion: 2.2.0, digest: 35ab4948e21a0b4ec66568c62bf5d9292a40aebdf0906618a43faf84f6a4646e}
      - {version: 5.0.1, chartVersion: 2.2.1, digest: 6bc45b7091e60eb71576a06329f82b5e0737721c56c48ca50a84089a2e3c36a3}
      - {version: 5.0.2, chartVersion: 2.2.2, digest: 4b2002ee2c5207fd71c1be31d8f1810830879a85a3b116d3536d5c300a60b063}
      - {version: 5.0.3, chartVersion: 2.2.3, digest: d704f5389139bf5a418cbbff0ae8df31126d0d72cb5a16d1716fc70cc769ab42}
      - {version: 5.0.4, chartVersion: 2.2.4, digest: c966446054b8e9ed08ee2a8e5d177bd80436419d37979ac3cfaacaf4f4fbce5f}
      - {version: 5.0.5, chartVersion: 2.2.5, digest: b1cf99985c0d1a4dee15d7f48ac6e60a4245f4f3e85693f56eb1e37eda226988}
  - version: "5.1"
    releases:
      - {version: 5.1.0, chartVersion: 2.4.1, otherCharts: [2.4.0], digest: 2139cea694889bcdbc9ad8872287be8b7523a41459fa9909257e85d2154d64bc}
      - {version: 5.1.1, chartVersion: 2.4.2, digest: 66981b4f68f630dad0f3f034fc4b630e3fd9fca9c309df962e47cc6b3d55f473}
      - {version: 5.1.2, chartVersion: 2.4.3, digest: 24a820e04d2277770e600d0e21b012ddf5e8728dcbbc3a82788df12015938504}
      - {version: 5.1.3, chartVersion: 2.4.5, otherCharts: [2.4.4], digest: 826d99a1c20f0fffa7785b59a3b13d539f34e47ddfa5a5d2625c1ec3d34fa030}
  - version: "5.2"
    releases:
      - {version: 5.2.0, chartVersion: 2.6.1, otherCharts: [2.6.0], digest: 194e5fcf20c3fb993fa9604380a10d7baf52ec6d1fa3c45c54c71bc6b06babcf}
      - {version: 5.2.1, chartVersion: 2.6.2, digest: 67fdabf22901791853eb6c63bc20becb67e0c67cdc7ff2ca207e0f96dfa91a83}
      - {version: 5.2.2, chartVersion: 2.6.4, otherCharts: [2.6.3], digest: 6c5323c3f12174fb34194d8e8270c2673ac6c20f620840705d28974d187e115d}
      - {version: 5.2.3, chartVersion: 2.6.5, digest: d84e5d3d5fd928020e99890e97e8d8e95994926a50a1604ad9e7b0c98272556c}
      - {version: 5.2.4, chartVersion: 2.7.1, otherCharts: [2.6.6, 2.7.0], digest: fdfcf0d320fc45b8bf0a46c3eb8fd14fb95452785b989cc77fb78618c9538812, provides: [{neuvector.com/v1: [NvAdmissionControlSecurityRule, NvClusterSecurityRule, NvComplianceProfile, NvDlpSecurityRule, NvSecurityRule, NvVulnerabilityProfile, NvWafSecurityRule]}]}
  - version: "5.3"
    releases:
      - {version: 5.3.0, chartVersion: 2.7.5, otherCharts: [2.7.2, 2.7.3], digest: 804f3544510b3ed8684549fda9179d48dd6efa1c70bdd07142f5ceb906bf26a0}
      - {version: 5.3.1, chartVersion: 2.7.4, digest: e5e3d380a4026ff14f94b918c2760c29c54b0a7524d395aa4ebe1ff69599c062}
      - {version: 5.3.2, chartVersion: 2.7.6, digest: 8bd1d6ba404b6574f914dc6421142ac82e6cc9d1d510a64f2421717b37ee6d12}
      - {version: 5.3.3, chartVersion: 2.7.7, digest: 1f38c9cfe24767fd2e86b94776927756772df5ee9b23754c52319afe1ffdcb9f}
      - {version: 5.3.4, chartVersion: 2.7.9, otherCharts: [2.7.8], digest: 24363569d757ff02c1d7b7ff13103b23a945c9c0af599b3311d43bbdc2fceb91}
  - version: "5.4"
    releases:
      - {version: 5.4.0, chartVersion: 2.8.2, otherCharts: [2.8.0, 2.8.1], digest: 5baa31f7ef4cfaabfba139f790df5625b603804931db6747b3a25c595ea12788}
      - {version: 5.4.1, chartVersion: 2.8.3, digest: 6751539e42d81cd0ee5facfd49bbb31e5b9f26900acc3079547799c8e4e70414}
      - {version: 5.4.2, chartVersion: 2.8.4, digest: 4e4db6f2602453c3c7b6e905f9f3f5b4e0e94905ef24e1f737c276903f87a8d9}
      - {version: 5.4.3, chartVersion: 2.8.5, digest: eb343bde457ca732f220d51c2c113ee27810468aa5e011ce0e9c2fb3553058f1, provides: [{neuvector.com/v1: [NvAdmissionControlSecurityRule, NvClusterSecurityRule, NvComplianceProfile, NvDlpSecurityRule, NvGroupDefinition, NvSecurityRule, NvVulnerabilityProfile, NvWafSecurityRule]}]}
      - {version: 5.4.4, chartVersion: 2.8.6, digest: 1d932cbfe604a1e9f236b2a867052cc0411079ff0a70ee1f69ae33525e314b50}
      - {version: 5.4.5, chartVersion: 2.8.7, digest: abdeca5b9d2ecb7cd2066d15a84fc732f3a004f84bb5ff9e8f99ebbe0e01c1eb}
      - {version: 5.4.6, chartVersion: 2.8.8, digest: 86cf4d33dd165821f10b3a7321edb9a0bf25d09ef1601e44d8393bf5f4d46f31, provides: [{neuvector.com/v1: [NvAdmissionControlSecurityRule, NvClusterSecurityRule, NvComplianceProfile, NvDlpSecurityRule, NvGroupDefinition, NvResponseRuleSecurityRule, NvSecurityRule, NvVulnerabilityProfile, NvWafSecurityRule]}]}
      - {version: 5.4.7, chartVersion: 2.8.9, digest: 915875a409ac8a1e409800d6f1dc79e797bec99a7a5c0e624c890816b0828778}
      - {version: 5.4.8, chartVersion: 2.8.10, digest: e074b38238345f6ee2b12c13f012142756113c7eaa8f242c8a456354e0ca0fa8}
      - {version: 5.4.9, chartVersion: 2.8.11, digest: bc2d5ad20cd318a254abd920c58b8170359b3825a8933162893f2b6540207239}
      - {version: 5.4.10, chartVersion: 2.9.10, digest: 435c1d78d1ce1812623eb4b5fa98131e1bd20be19939224d929d7c162f2155cf}
  - version: "5.5"
    releases:
      - {version: 5.5.0, chartVersion: 2.8.12, digest: 10b8fa196509356b4e55749ea333f926cb37cd81bd03b81a207f67faaaf863eb}
      - {version: 5.5.1, chartVersion: 2.8.13, digest: 41781a8f922bc5064d235e4aa601abc1774da4bd13003ea2da6c5baf19e6786e}
      - {version: 5.5.2, chartVersion: 2.10.2, digest: 4d16685b7d092a62ea89f84ae7ef0bc0b2fb28752cdf37520bf60975b1488d7a}
      - {version: 5.5.3, chartVersion: 2.10.3, digest: 2de3b43ad951490cd6a022b40a8ecd29610c9b3018ea6188e1a43eea607040d9}
  - version: "5.6"
    releases:
      - {version: 5.6.0, chartVersion: 2.11.0, digest: f9621980a2532433615e9cfab800c81daceb32457ea2c5566e02f96f3ed93b9e}
