apiVersion: addonctl.dev/v1
kind: Package
name: kyverno
description: Checks, changes and generates objects by policies
detect:
  images: [ghcr.io/kyverno/kyverno]
  charts: [kyverno]
checked: "2026-08-22"
upstream:
  helm: {repo: https://kyverno.github.io/kyverno, chart: kyverno}
common:
  manifests:
    helm: {repo: https://kyverno.github.io/kyverno, chart: kyverno}
series:
  - version: "1.8"
    kubernetes: ">=1.23 <=1.25"
    evidence: {kind: supported, url: "https://github.com/kyverno/website/blob/release-1-8-0/content/en/docs/Installation/_index.md"}
    endOfLife: "2023-11-10"
    provides:
      - kyverno.io/v1: [ClusterPolicy, GenerateRequest, Policy]
      - kyverno.io/v1alpha2: [AdmissionReport, BackgroundScanReport, ClusterAdmissionReport, ClusterBackgroundScanReport]
      - kyverno.io/v1beta1: [UpdateRequest]
      - kyverno.io/v2beta1: [ClusterPolicy, Policy]
      - wgpolicyk8s.io/v1alpha2: [ClusterPolicyReport, PolicyReport]
    releases:
      - {version: 1.8.0, chartVersion: 2.6.0, digest: e515c9c567ee1f286f633e8a8c4406b48a43437be0d79a451d04f3b037f0aae0}
      - {version: 1.8.1, chartVersion: 2.6.1, digest: b2e826d03475efa1d1e03b10119a80a28cf04f6b410f6a8814782bb72ba9a096}
      - {version: 1.8.2, chartVersion: 2.6.2, digest: 79b083bf69fb649df082b0c06ebeead4f88b916913093feb0a4930e67bb1dd8d}
      - {version: 1.8.3, chartVersion: 2.6.3, digest: 73cfb8f5d43805d2843a18cb4d92e67e55064905778a9549b63f8324536b05af}
      - {version: 1.8.4, chartVersion: 2.6.4, digest: c33e0e873d545a905802775e365417826c45216dc4e6934f71264b708ec5e7e7}
      - {version: 1.8.5, chartVersion: 2.6.5, digest: 747ee2317b34e2e9831b7f47d01086b7582a5c01b188461b8d43638b99efff81}
  - version: "1.9"
    kubernetes: ">=1.24 <=1.26"
    evidence: {kind: supported, url: "https://github.com/kyverno/website/blob/release-1-9-0/content/en/docs/Installation/_index.md"}
    endOfLife: "2024-04-26"
    provides:
      - kyverno.io/v1: [ClusterPolicy, GenerateRequest, Policy]
      - kyverno.io/v1alpha2: [AdmissionReport, BackgroundScanReport, ClusterAdmissionReport, ClusterBackgroundScanReport]
      - kyverno.io/v1beta1: [UpdateRequest]
      - kyverno.io/v2alpha1: [CleanupPolicy, ClusterCleanupPolicy, PolicyException]
      - kyverno.io/v2beta1: [ClusterPolicy, Policy]
      - wgpolicyk8s.io/v1alpha2: [ClusterPolicyReport, PolicyReport]
    releases:
      - {version: 1.9.0, chartVersion: 2.7.0, digest: 8c383033d74026ea92c5a6f250a02d293b867990cead20620751034fda5fe67a}
      - {version: 1.9.1, chartVersion: 2.7.1, digest: b97c756c56f6b3228b486543f61509b1506de4584c0af3b1cf622470c88fa3b0}
      - {version: 1.9.2, chartVersion: 2.7.2, digest: 56c70d0483ca13570abe54068a29412811321b4ec13138e2d0b03d9ddd87db56}
      - {version: 1.9.3, chartVersion: 2.7.3, digest: 48c998a3b36d3b9559e58abd4cdab6b54fb1a68733ec97e7d384ff9c38e2f68e}
      - {version: 1.9.4, chartVersion: 2.7.4, digest: aaed9f6bbe94b193c908096f07feea01aadc6b3df59796b62e5b85f719c99c2d}
      - {version: 1.9.5, chartVersion: 2.7.5, digest: 8dd81b8b993d070977322bacbda3ff811b03ea62f812bda33357551b60b9222d}
  - version: "1.10"
    kubernetes: ">=1.24 <=1.26"
    evidence: {kind: supported, url: "https://github.com/kyverno/website/blob/release-1-10-0/content/en/docs/Installation/_index.md"}
    endOfLife: "2024-10-29"
    changes:
      - kind: action
        text: Chart 3 cannot simply replace chart 2, and its values are laid out anew. Back up the policies and reinstall, or scale Kyverno to zero and set upgrade.fromV2. Turn off synchronize in generate rules before uninstalling, or what they made is deleted.
        url: https://github.com/kyverno/kyverno/blob/v1.10.7/charts/kyverno/README.md#migrating-from-v2-to-v3
    provides:
      - kyverno.io/v1: [ClusterPolicy, Policy]
      - kyverno.io/v1alpha2: [AdmissionReport, BackgroundScanReport, ClusterAdmissionReport, ClusterBackgroundScanReport]
      - kyverno.io/v1beta1: [UpdateRequest]
      - kyverno.io/v2alpha1: [CleanupPolicy, ClusterCleanupPolicy, PolicyException]
      - kyverno.io/v2beta1: [ClusterPolicy, Policy]
      - wgpolicyk8s.io/v1alpha2: [ClusterPolicyReport, PolicyReport]
    releases:
      - {version: 1.10.0, chartVersion: 3.0.1, otherCharts: [3.0.0], digest: fffcb39b4bc54e4fb8e8c90a87bc5d171bc4111e6075b9ec0bdedcccd20bf64c}
      - {version: 1.10.1, chartVersion: 3.0.2, digest: 3d3b14e7705f8351e05b955658842d44c010b1cbc15796c6b43d2e939278d97a}
      - {version: 1.10.2, chartVersion: 3.0.4, otherCharts: [3.0.3], digest: 1f476396ba36b9124d56dedfeeb8f8812cfa4a013373168764a5b8a5e44cc62f}
      - {version: 1.10.3, chartVersion: 3.0.5, digest: eb8d4dd4b616a92959f516bbee4e10d2507ad35611c44ea92879ffcba4aa6ea5}
      - {version: 1.10.4, chartVersion: 3.0.6, digest: abafe10136227c2f02797662f0202b719992fdbd9b80c488c652a6db86a673cf}
      - {version: 1.10.5, chartVersion: 3.0.7, digest: a52b71d1a41d7563a20287b9e310a49d6d4ff40f1637595e20b2e6e514c7d4b3}
      - {version: 1.10.6, chartVersion: 3.0.8, digest: 2524edc1f60e160d4644f5ace4aa0a5872b80a8d4bdc9db34a385767bdfdbad1}
      - {version: 1.10.7, chartVersion: 3.0.9, digest: b6a16a1b6c98a77ef8b9057c480f7858335b925aad684e51b3a7d1c2f1737610}
  - version: "1.11"
    kubernetes: ">=1.25 <=1.28"
    evidence: {kind: supported, url: "https://github.com/kyverno/website/blob/release-1-11-0/content/en/docs/Installation/_index.md"}
    endOfLife: "2025-04-25"
    provides:
      - kyverno.io/v1: [ClusterPolicy, Policy]
      - kyverno.io/v1alpha2: [AdmissionReport, BackgroundScanReport, ClusterAdmissionReport, ClusterBackgroundScanReport]
      - kyverno.io/v1beta1: [UpdateRequest]
      - kyverno.io/v2alpha1: [CleanupPolicy, ClusterCleanupPolicy, PolicyException]
      - kyverno.io/v2beta1: [CleanupPolicy, ClusterCleanupPolicy, ClusterPolicy, Policy, PolicyException]
      - wgpolicyk8s.io/v1alpha2: [ClusterPolicyReport, PolicyReport]
    releases:
      - {version: 1.11.0, chartVersion: 3.1.0, digest: e9be4088ad28f5dc87727456764b86f3fab259d9496465ae2fda9b7e3d39058a}
      - {version: 1.11.1, chartVersion: 3.1.1, digest: b51b4990ee5a31c9c06b4fe702f96f9bb83a25275347e0a917ac3c3ee9212651}
      - {version: 1.11.2, chartVersion: 3.1.2, digest: 95145d1410489e0ecf6bf78cd0d5f290c09beaeaa5f537633876677671d18fa9}
      - {version: 1.11.3, chartVersion: 3.1.3, digest: 14eebf59a8ae15dce18936b613b496e69dd5f37973320475f7d344be0e1e1210}
      - {version: 1.11.4, chartVersion: 3.1.4, digest: 65a7d7f734f1b2a3a369cded0b05f8086d91989ba1576f8e4cf3eea134ea0fe4}
      - {version: 1.11.5, chartVersion: 3.1.5, digest: afeb999dd34c85ca1c9b81ea3c10c4d3173fd0d7898101064ba6b15835d307db}
  - version: "1.12"
    kubernetes: ">=1.26 <=1.29"
    evidence: {kind: supported, url: "https://github.com/kyverno/website/blob/release-1-12-0/content/en/docs/Installation/_index.md"}
    endOfLife: "2025-07-31"
    provides:
      - kyverno.io/v1: [ClusterPolicy, Policy]
      - kyverno.io/v1alpha2: [AdmissionReport, BackgroundScanReport, ClusterAdmissionReport, ClusterBackgroundScanReport]
      - kyverno.io/v1beta1: [UpdateRequest]
      - kyverno.io/v2: [AdmissionReport, BackgroundScanReport, CleanupPolicy, ClusterAdmissionReport, ClusterBackgroundScanReport, ClusterCleanupPolicy, PolicyException, UpdateRequest]
      - kyverno.io/v2alpha1: [GlobalContextEntry]
      - kyverno.io/v2beta1: [CleanupPolicy, ClusterCleanupPolicy, ClusterPolicy, Policy, PolicyException]
      - reports.kyverno.io/v1: [ClusterEphemeralReport, EphemeralReport]
      - wgpolicyk8s.io/v1alpha2: [ClusterPolicyReport, PolicyReport]
    releases:
      - {version: 1.12.0, chartVersion: 3.2.0, digest: 2f1fdff68bf211fe979f39730df8bf23f7413fa545eb61dcf78492c94ca1a35f}
      - {version: 1.12.1, chartVersion: 3.2.2, otherCharts: [3.2.1], digest: 863fe5427c6ad50a4d213aaca0f0e0cf32770b55da77c39845af22bc84f90b97}
      - {version: 1.12.2, chartVersion: 3.2.3, digest: 0c7a67e7b9b2790829a69ca51ad43c3cb90a05faa5c90b34544f1d69af1605fa}
      - {version: 1.12.3, chartVersion: 3.2.4, digest: 81791fc525d6327af511c3ca182af11a1b6947168bfa9fb84cffbe43c86a361f}
      - {version: 1.12.4, chartVersion: 3.2.5, digest: 8fb909db549cf24de2fd10afc2ef78b34aad67687b87ae79b9d5e9d23d59b53d}
      - {version: 1.12.5, chartVersion: 3.2.6, digest: f2ca140e20a6637b78bec57ae9005fef7801eda33882013cdf05a7fb72966adc}
      - {version: 1.12.6, chartVersion: 3.2.8, otherCharts: [3.2.7], digest: a27a2b40f9117e2b17c04ed22b5535a8620c7c6c5ddba290876516a10a22e437}
  - version: "1.13"
    kubernetes: ">=1.28 <=1.31"
    evidence: {kind: supported, url: "https://github.com/kyverno/website/blob/release-1-13-0/content/en/docs/installation/_index.md"}
    endOfLife: "2025-11-10"
    changes:
      - kind: breaking
        text: The controllers may no longer read every kind. Grant them the custom resources and Secrets that your policies use.
        url: https://github.com/kyverno/website/blob/7c0814a5ca77662ea9aaa33c6ee7434865409c07/src/content/docs/docs/installation/upgrading.md
      - kind: breaking
        text: Policy exceptions are no longer taken from every namespace by default. Set features.policyExceptions.enabled and its namespace.
        url: https://github.com/kyverno/website/blob/7c0814a5ca77662ea9aaa33c6ee7434865409c07/src/content/docs/docs/installation/upgrading.md
      - kind: action
        text: Old API versions are dropped, and a Helm hook migrates the stored objects. Migrate them yourself if hooks do not run.
        url: https://github.com/kyverno/website/blob/7c0814a5ca77662ea9aaa33c6ee7434865409c07/src/content/docs/docs/installation/upgrading.md
    provides:
      - kyverno.io/v1: [ClusterPolicy, Policy]
      - kyverno.io/v1beta1: [UpdateRequest]
      - kyverno.io/v2: [CleanupPolicy, ClusterCleanupPolicy, PolicyException, UpdateRequest]
      - kyverno.io/v2alpha1: [GlobalContextEntry]
      - kyverno.io/v2beta1: [CleanupPolicy, ClusterCleanupPolicy, ClusterPolicy, Policy, PolicyException]
      - reports.kyverno.io/v1: [ClusterEphemeralReport, EphemeralReport]
      - wgpolicyk8s.io/v1alpha2: [ClusterPolicyReport, PolicyReport]
    releases:
      - {version: 1.13.0, chartVersion: 3.3.2, otherCharts: [3.3.0, 3.3.1], digest: 35a4a3a0fee67a94f5d07b43bd67cf034c68cab7f9cd5a6166df8a7045c7139c}
      - {version: 1.13.1, chartVersion: 3.3.3, digest: f5e078dedc3734dec56aca2ba920cacfee29bcc42cdf45e8b015c6359c449a53}
      - {version: 1.13.2, chartVersion: 3.3.4, digest: a8e858e3d4159423f13b9a8ef1be4f285b2c5eff5e63be56da1e51d28ae01d12}
      - {version: 1.13.3, chartVersion: 3.3.5, digest: 0761371b928dc81f26366c1a873ecc070ebd998bd69e5e799adb7f42e27f3bdc}
      - {version: 1.13.4, chartVersion: 3.3.7, otherCharts: [3.3.6], digest: b0e3c767e89e585d628074bf3ee0dbb31f6720536f69d6c62e2627426d7301e7}
      - {version: 1.13.5, chartVersion: 3.3.8, digest: 4884b6de4ed8154ed7d9aede54bebc5f10c2968492f243ce040b84b7d9b94fe0}
      - {version: 1.13.6, chartVersion: 3.3.9, digest: 5ac044d7976fdfae7083e8e35cd330cb70ecfd4a4ad3564d125199b64e012485}
  - version: "1.14"
    kubernetes: ">=1.29 <=1.32"
    evidence: {kind: supported, url: "https://github.com/kyverno/website/blob/release-1-14-0/content/en/docs/installation/_index.md"}
    endOfLife: "2026-02-02"
    provides:
      - kyverno.io/v1: [ClusterPolicy, Policy]
      - kyverno.io/v1beta1: [UpdateRequest]
      - kyverno.io/v2: [CleanupPolicy, ClusterCleanupPolicy, PolicyException, UpdateRequest]
      - kyverno.io/v2alpha1: [GlobalContextEntry]
      - kyverno.io/v2beta1: [CleanupPolicy, ClusterCleanupPolicy, ClusterPolicy, Policy, PolicyException]
      - policies.kyverno.io/v1alpha1: [ImageValidatingPolicy, PolicyException, ValidatingPolicy]
      - reports.kyverno.io/v1: [ClusterEphemeralReport, EphemeralReport]
      - wgpolicyk8s.io/v1alpha2: [ClusterPolicyReport, PolicyReport]
    releases:
      - {version: 1.14.0, chartVersion: 3.4.0, digest: 6a44b52a2e296f3b6e2ad94f1214cba86a5b86a9d4aded4dbde421616d928519}
      - {version: 1.14.1, chartVersion: 3.4.1, digest: 7a16e204476da134907b64a03ccc876e0f55a25a34bc7524ed177d3715b93fae}
      - {version: 1.14.2, chartVersion: 3.4.2, digest: 7e35f9b7c9695ecaa36913502ad038d5d2e1945b9fd3b54e6619a8d38866dbea}
      - {version: 1.14.3, chartVersion: 3.4.3, digest: 67fabc90bd7725bb89ab539bc7fc6ce6c3cc2783a9721dfb30dcc5f29aa628b5}
      - {version: 1.14.4, chartVersion: 3.4.4, digest: 273f60b9c2b70634a7035a591882e4ec3c4264df38eb568b526dcacd7ae8006e}
      - {version: 1.14.5, chartVersion: 3.4.6, otherCharts: [3.4.5], digest: cc4255991d736e2b6c30a6508db4cd8add1572e52165996f9aa483928c5fa452}
  - version: "1.15"
    kubernetes: ">=1.30 <=1.33"
    evidence: {kind: supported, url: "https://github.com/kyverno/website/blob/release-1-15-0/content/en/docs/installation/_index.md"}
    endOfLife: "2026-04-29"
    provides:
      - kyverno.io/v1: [ClusterPolicy, Policy]
      - kyverno.io/v1beta1: [UpdateRequest]
      - kyverno.io/v2: [CleanupPolicy, ClusterCleanupPolicy, PolicyException, UpdateRequest]
      - kyverno.io/v2alpha1: [GlobalContextEntry]
      - kyverno.io/v2beta1: [CleanupPolicy, ClusterCleanupPolicy, ClusterPolicy, Policy, PolicyException]
      - policies.kyverno.io/v1alpha1: [DeletingPolicy, GeneratingPolicy, ImageValidatingPolicy, MutatingPolicy, PolicyException, ValidatingPolicy]
      - reports.kyverno.io/v1: [ClusterEphemeralReport, EphemeralReport]
      - wgpolicyk8s.io/v1alpha2: [ClusterPolicyReport, PolicyReport]
    releases:
      - {version: 1.15.0, chartVersion: 3.5.0, digest: ef046bde11b13656a14640b9bac8465520f7930b2e3f53abad767046c75598d0}
      - {version: 1.15.1, chartVersion: 3.5.1, digest: e4e55dde4379b54c8850443450bf3abcec4a408dd40321da3ac870b79ee35567}
      - {version: 1.15.2, chartVersion: 3.5.2, digest: 8cf7d65680332eda5ba507cd696fdc78dc557b29bb3ac1188d4d76e9ce3c58b0}
      - {version: 1.15.3, chartVersion: 3.5.3, digest: 906cda805cff9551730701dd4c40e34cb5a4fe7e8991d578de0f6c71b862b34e}
  - version: "1.16"
    kubernetes: ">=1.31 <=1.34"
    evidence: {kind: supported, url: "https://github.com/kyverno/website/blob/release-1-16-0/content/en/docs/installation/_index.md"}
    provides:
      - kyverno.io/v1: [ClusterPolicy, Policy]
      - kyverno.io/v2: [CleanupPolicy, ClusterCleanupPolicy, PolicyException, UpdateRequest]
      - kyverno.io/v2alpha1: [GlobalContextEntry]
      - kyverno.io/v2beta1: [CleanupPolicy, ClusterCleanupPolicy, ClusterPolicy, GlobalContextEntry, Policy, PolicyException]
      - policies.kyverno.io/v1alpha1: [DeletingPolicy, GeneratingPolicy, ImageValidatingPolicy, MutatingPolicy, PolicyException, ValidatingPolicy]
      - policies.kyverno.io/v1beta1: [DeletingPolicy, GeneratingPolicy, ImageValidatingPolicy, MutatingPolicy, NamespacedDeletingPolicy, NamespacedImageValidatingPolicy, NamespacedValidatingPolicy, PolicyException, ValidatingPolicy]
      - reports.kyverno.io/v1: [ClusterEphemeralReport, EphemeralReport]
      - wgpolicyk8s.io/v1alpha2: [ClusterPolicyReport, PolicyReport]
    endOfLife: true
    releases:
      - {version: 1.16.0, chartVersion: 3.6.0, digest: 40576b860ce23887b5f7896d974d09907dc10101c7babcbda928005ff619cce8}
      - {version: 1.16.1, chartVersion: 3.6.1, digest: 69c113ba43b53d447e6c08d747e8c1523ca605a078b923f30c0d6ebcfa9d6375}
      - {version: 1.16.2, chartVersion: 3.6.2, digest: 68641e833f22c02681b5a9723f19f5ed762fd5bcd97ea49ac184899ae31e1617}
      - {version: 1.16.3, chartVersion: 3.6.3, digest: c2089ad18ac7429bffefa7134897938d26a235209f4697b9cae35bd3395f4460}
      - {version: 1.16.4, chartVersion: 3.6.4, digest: 267c89da027c98852f30338822ff1d329f9227e494128d4988d3c91d42116569}
  - version: "1.17"
    kubernetes: ">=1.32 <=1.35"
    evidence: {kind: supported, url: "https://github.com/kyverno/website/blob/release-1-17-0/src/content/docs/docs/installation/installation.md"}
    provides:
      - kyverno.io/v1: [ClusterPolicy, Policy]
      - kyverno.io/v2: [CleanupPolicy, ClusterCleanupPolicy, GlobalContextEntry, PolicyException, UpdateRequest]
      - kyverno.io/v2alpha1: [GlobalContextEntry]
      - kyverno.io/v2beta1: [CleanupPolicy, ClusterCleanupPolicy, ClusterPolicy, GlobalContextEntry, Policy, PolicyException]
      - policies.kyverno.io/v1: [DeletingPolicy, GeneratingPolicy, ImageValidatingPolicy, MutatingPolicy, NamespacedDeletingPolicy, NamespacedGeneratingPolicy, NamespacedImageValidatingPolicy, NamespacedMutatingPolicy, NamespacedValidatingPolicy, PolicyException, ValidatingPolicy]
      - policies.kyverno.io/v1alpha1: [DeletingPolicy, GeneratingPolicy, ImageValidatingPolicy, MutatingPolicy, PolicyException, ValidatingPolicy]
      - policies.kyverno.io/v1beta1: [DeletingPolicy, GeneratingPolicy, ImageValidatingPolicy, MutatingPolicy, NamespacedDeletingPolicy, NamespacedGeneratingPolicy, NamespacedImageValidatingPolicy, NamespacedMutatingPolicy, NamespacedValidatingPolicy, PolicyException, ValidatingPolicy]
      - reports.kyverno.io/v1: [ClusterEphemeralReport, EphemeralReport]
      - wgpolicyk8s.io/v1alpha2: [ClusterPolicyReport, PolicyReport]
    endOfLife: true
    releases:
      - {version: 1.17.0, chartVersion: 3.7.0, digest: 7a94960c75c8faa9a2bbf7a2c39f6deeb7ff0b8814a8c17cee9a0816f8f69874}
      - {version: 1.17.1, chartVersion: 3.7.1, digest: b0d74512ea707e7612a36886a8ac1369d3ed5df71bc8cd64ba2b1abe98865325}
      - {version: 1.17.2, chartVersion: 3.7.2, digest: bc35fc5752f52a7f6cd1e30156156f5707d8484285906aabf01e91ea3704ee48}
  - version: "1.18"
    kubernetes: ">=1.33 <=1.35"
    evidence: {kind: supported, url: https://github.com/kyverno/website/blob/7c0814a5ca77662ea9aaa33c6ee7434865409c07/src/content/docs/docs/installation/releases.md}
    releases:
      - {version: 1.18.0, chartVersion: 3.8.0, digest: bdacf8e3322425911972f1d565ed2da43cf1aeb88a2d342bfca1e80fd503a941}
      - {version: 1.18.1, chartVersion: 3.8.1, digest: a33f35b83b6991daf6a1b1cf995becbe369747fcd84411d5089d55a40ee4ae0d}
      - {version: 1.18.2, chartVersion: 3.8.2, digest: f4fc787cf1d6781eefb9e9b45837edcddcfae984c872888289914e97207cc5de}
  - version: "1.19"
    kubernetes: ">=1.33"
    evidence: {kind: unknown}
    releases:
      - {version: 1.19.0, chartVersion: 3.9.0, digest: 9663e8d3d15b070e5925b4f26b3f9a8824872a42ac7bf27ca105c897cb5aba51}
