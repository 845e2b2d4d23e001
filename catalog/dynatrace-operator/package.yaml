apiVersion: addonctl.dev/v1
kind: Package
name: dynatrace-operator
description: Runs Dynatrace's agents and gateways from custom resources
namespace: dynatrace
detect:
  images: [public.ecr.aws/dynatrace/dynatrace-operator, gcr.io/dynatrace-marketplace-prod/dynatrace-operator]
  charts: [dynatrace-operator]
checked: "2026-08-22"
upstream:
  helm: {repo: https://raw.githubusercontent.com/Dynatrace/dynatrace-operator/main/config/helm/repos/stable, chart: dynatrace-operator}
common:
  manifests:
    helm: {repo: https://raw.githubusercontent.com/Dynatrace/dynatrace-operator/main/config/helm/repos/stable, chart: dynatrace-operator, values: {installCRD: true}}
series:
  - version: "0.8"
    kubernetes: ">=1.21"
    evidence: {kind: minimum}
    provides:
      - dynatrace.com/v1alpha1: [DynaKube]
      - dynatrace.com/v1beta1: [DynaKube]
    releases:
      - {version: 0.8.0, chartVersion: 0.8.0, digest: b123edff7d5a7acdabef323ec8b846198ed7e4bedc96d40eb1e9f1121d5a6220}
      - {version: 0.8.1, chartVersion: 0.8.1, digest: ff0fa1aba381b594d087d25ca9c978428e7fda3bba96e76f12d27563730dce5c}
      - {version: 0.8.2, chartVersion: 0.8.2, digest: c276c998eceb0259f277a6148aaa0e752eeb989b042ce2669b321dcf2c1d33dc}
  - version: "0.9"
    kubernetes: ">=1.21"
    evidence: {kind: minimum}
    releases:
      - {version: 0.9.0, chartVersion: 0.9.0, digest: e852b15223e2a0782594858bea6a8bde71db2ae985cf4d2536739cc8ae200218}
      - {version: 0.9.1, chartVersion: 0.9.1, digest: 032547bec429d94a6c79bea9ca53b0fbf6ef8c305de00a82aeedf64d52af2a6d}
      - {version: 0.9.2, chartVersion: 0.9.2, digest: 5cbc4275bf8da98ddb7e6a2a726d787e05eaa0b5a24db961ac7498bc4efb22bf}
  - version: "0.10"
    kubernetes: ">=1.21"
    evidence: {kind: minimum}
    releases:
      - {version: 0.10.0, chartVersion: 0.10.0, digest: 6c6b0d0d985d92a353b8622a51eb5cbb2e7f1c91f9eac172d3b6f78945517832}
      - {version: 0.10.1, chartVersion: 0.10.1, digest: 6f6f77209a26731358e226fbd46a5dfb188ccf25e413c99842fc8bdc08407e49}
      - {version: 0.10.2, chartVersion: 0.10.2, digest: 2713c3ebe156e2c4236162fecb9b6746c46235cfd6446b240811ee78fe29c431}
      - {version: 0.10.3, chartVersion: 0.10.3, digest: 0d61991b6655262616206c54cb702e54bca673a86f460546eac1fa532aa2978f}
      - {version: 0.10.4, chartVersion: 0.10.4, digest: bbad9168be999f9203efd54e94bb48c6668ab57c438a632453494e7d38618807}
  - version: "0.11"
    kubernetes: ">=1.21"
    evidence: {kind: unknown}
    releases:
      - {version: 0.11.0, chartVersion: 0.11.0, digest: 1162fa39cf9f72180ba478bed825ece38b1bc19e409a371a120b498a55a3cb86}
      - {version: 0.11.1, chartVersion: 0.11.1, digest: 0b215aca8ac462f7ded9cdacaf8e6fb658631c07262129b475759d67a7023a06}
      - {version: 0.11.2, chartVersion: 0.11.2, digest: d4aec7dc3c6a3a44fb3a720fb195b99525e5bae63aa236f1744d2f778c3e7e7b}
      - {version: 0.11.3, chartVersion: 0.11.3, digest: 892038785062e5953afde0ef820ca2deeb50bcaa02db512b29dfc0c839c032e0}
  - version: "0.12"
    kubernetes: ">=1.21"
    evidence: {kind: unknown}
    releases:
      - {version: 0.12.0, chartVersion: 0.12.0, digest: f13251f6ed35a6b1da6c2c9206c8a88496c82406aca482f9d4aa141be7ca24d3}
      - {version: 0.12.1, chartVersion: 0.12.1, digest: af5e7b11b3385177765e03785fad0fa611cc01c410a96e2789e6d398aa60b775}
  - version: "0.13"
    kubernetes: ">=1.21"
    evidence: {kind: unknown}
    releases:
      - {version: 0.13.0, chartVersion: 0.13.0, digest: 3d4b546b90d14f8243b8e7e7b1e16fcbcb175d736ff5bf964a012517addbd286}
      - {version: 0.13.1, chartVersion: 0.13.1, digest: ae7a383fd5bf0acc9fe5bcbd68e3ee35c738323eaafefcb12a174a7d7b312ebe}
  - version: "0.14"
    kubernetes: ">=1.21"
    evidence: {kind: unknown}
    provides:
      - dynatrace.com/v1alpha1: [DynaKube, EdgeConnect]
      - dynatrace.com/v1beta1: [DynaKube]
    releases:
      - {version: 0.14.0, chartVersion: 0.14.0, digest: 62d77d9a53c4938153d1d2eb05bbedd3b81867e8359930a21bf11c407b138dcd}
      - {version: 0.14.1, chartVersion: 0.14.1, digest: b091238328953911ebff0f14f6e31e0ca61074c3d00c1af51f805539f84c103e}
      - {version: 0.14.2, chartVersion: 0.14.2, digest: 8518b59ff566776e6361f5edbee321eceb7c1dfa456cf16cda730071cebc25ba}
  - version: "0.15"
    kubernetes: ">=1.21"
    evidence: {kind: unknown}
    releases:
      - {version: 0.15.0, chartVersion: 0.15.0, digest: e4b963c6ab3e2ac6e8b75beeed14998506f16ee1d3d263fb42a716ae46cd132b}
  - version: "1.0"
    kubernetes: ">=1.21"
    evidence: {kind: unknown}
    releases:
      - {version: 1.0.0, chartVersion: 1.0.0, digest: a15c172e570785bac615d55f85e0aa2df6eb854a941a37b2348b74a032dd947b}
      - {version: 1.0.1, chartVersion: 1.0.1, digest: 859a0db655486a477d7026393c79108ade697a6494bbebed1ee612fe20d4121e}
  - version: "1.1"
    kubernetes: ">=1.21"
    evidence: {kind: unknown}
    releases:
      - {version: 1.1.0, chartVersion: 1.1.0, digest: 555e879b1c85881acf88b81e8a55fb19e398631d80a3532b6fb45d9f5d162f2a}
      - {version: 1.1.1, chartVersion: 1.1.1, digest: f89d779fc754554a314ca97ddd6e74e7c8208bb2977c09d022697b141d7a696c}
  - version: "1.2"
    changes:
      - kind: action
        text: DynaKube is no longer served at v1alpha1. Move your manifests to a later API version first.
        url: https://github.com/Dynatrace/dynatrace-operator/blob/v1.2.0/config/helm/chart/default/templates/Common/crd/dynatrace-operator-crd.yaml
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    provides:
      - dynatrace.com/v1alpha1: [EdgeConnect]
      - dynatrace.com/v1beta1: [DynaKube]
      - dynatrace.com/v1beta2: [DynaKube]
    releases:
      - {version: 1.2.0, chartVersion: 1.2.0, digest: c18766b5c45f720aa3c1bae87de6c7cf8b07a933519874d6fcc7c5150cdaee89}
      - {version: 1.2.1, chartVersion: 1.2.1, digest: bec58ce7445a8b898137e24d38e1d516a68a7d6b85e5b411972f2799a2570f26}
      - {version: 1.2.2, chartVersion: 1.2.2, digest: 412beaa0ba6409a0c2678a5812a9d2bc0dcdc75377cfe88b3616efce8498f9f4}
      - {version: 1.2.3, chartVersion: 1.2.3, digest: d2e190574c30372f9d9c799ea6100d773a6ccfc581ba1fca163afba1ea114519}
  - version: "1.3"
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    provides:
      - dynatrace.com/v1alpha1: [EdgeConnect]
      - dynatrace.com/v1alpha2: [EdgeConnect]
      - dynatrace.com/v1beta1: [DynaKube]
      - dynatrace.com/v1beta2: [DynaKube]
    releases:
      - {version: 1.3.0, chartVersion: 1.3.0, digest: b4e29af761babcb8fb12737d4ffca1875b45abc682085b379666a3657acc97b1}
      - {version: 1.3.1, chartVersion: 1.3.1, digest: 3cfb2e75151a07ef484fb5b431e8d0337b9468be0803c5bfea8ba091ffdded59}
      - {version: 1.3.2, chartVersion: 1.3.2, digest: 81d6a0741113147b425fb41ce38933fb0697a56bb8f65bb9c67dccda33ae4507}
  - version: "1.4"
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    provides:
      - dynatrace.com/v1alpha1: [EdgeConnect]
      - dynatrace.com/v1alpha2: [EdgeConnect]
      - dynatrace.com/v1beta1: [DynaKube]
      - dynatrace.com/v1beta2: [DynaKube]
      - dynatrace.com/v1beta3: [DynaKube]
    releases:
      - {version: 1.4.0, chartVersion: 1.4.0, digest: d09c178806648400d76955a4c0af249cf769016eda768899f4ba5a700e1cdc58}
      - {version: 1.4.1, chartVersion: 1.4.1, digest: 1389f21f5a1b26ef24b6759177a44c5ebd46666ddc1cff8c7c64fdb4dd00f759}
      - {version: 1.4.2, chartVersion: 1.4.2, digest: 4b8a9f8030ad01d4849d5afddf3dfd89303ac1ac4c5d0d8ed79ed032e5038815}
  - version: "1.5"
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    provides:
      - dynatrace.com/v1alpha1: [EdgeConnect]
      - dynatrace.com/v1alpha2: [EdgeConnect]
      - dynatrace.com/v1beta1: [DynaKube]
      - dynatrace.com/v1beta2: [DynaKube]
      - dynatrace.com/v1beta3: [DynaKube]
      - dynatrace.com/v1beta4: [DynaKube]
    releases:
      - {version: 1.5.0, chartVersion: 1.5.0, digest: 87f70de07c7fc18a798c314d304eb5448b295b7a7b4a4a8a9ed124f154970103}
      - {version: 1.5.1, chartVersion: 1.5.1, digest: 049806c4e0e4f638a51d167d3d02b1679b45f21fdc6f1da83fa02936037c9418}
  - version: "1.6"
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    provides:
      - dynatrace.com/v1alpha1: [EdgeConnect]
      - dynatrace.com/v1alpha2: [EdgeConnect]
      - dynatrace.com/v1beta1: [DynaKube]
      - dynatrace.com/v1beta2: [DynaKube]
      - dynatrace.com/v1beta3: [DynaKube]
      - dynatrace.com/v1beta4: [DynaKube]
      - dynatrace.com/v1beta5: [DynaKube]
    releases:
      - {version: 1.6.0, chartVersion: 1.6.0, digest: de8090d2ea0c77593cc30fc828ff56e475dec177b2a5d6bd1e981d93afb38c3a}
      - {version: 1.6.1, chartVersion: 1.6.1, digest: e11511beec4ebcfc8b8137630ef3b4bd25da2ef317cc5c455c912c237b658de7}
      - {version: 1.6.2, chartVersion: 1.6.2, digest: 45f65f9992038af14af92b5cc1da6a070fc78ac72f22106610845d1406ddfe18}
      - {version: 1.6.3, chartVersion: 1.6.3, digest: 42e25169ecfe282d3f3ed550aec12fecdc602ff3686101b01ffec2b32bbb2c7d}
  - version: "1.7"
    changes:
      - kind: action
        text: DynaKube is no longer served at v1beta1 or v1beta2. Move your manifests to a later API version first.
        url: https://github.com/Dynatrace/dynatrace-operator/blob/v1.7.0/config/helm/chart/default/templates/Common/crd/dynatrace-operator-crd.yaml
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    provides:
      - dynatrace.com/v1alpha1: [EdgeConnect]
      - dynatrace.com/v1alpha2: [EdgeConnect]
      - dynatrace.com/v1beta3: [DynaKube]
      - dynatrace.com/v1beta4: [DynaKube]
      - dynatrace.com/v1beta5: [DynaKube]
    releases:
      - {version: 1.7.0, chartVersion: 1.7.0, digest: 839ae06a879528cf139c81e0298307293e38657b5a07ad98e20b322fe18192b6}
      - {version: 1.7.1, chartVersion: 1.7.1, digest: f9b789d6b4ce3519a1ff036b62d19274840ea8736c3ac556c8e56917ba00ab01}
      - {version: 1.7.2, chartVersion: 1.7.2, digest: 63375d42842bf1ef06ff872ec95aacfb1ece5d8bb80cf5d0ab1b0e689ed14e3e}
      - {version: 1.7.3, chartVersion: 1.7.3, digest: 4553bd0e4949181c7165b382acef07fda1873b0a223280f1c0146e3f20e26aeb}
  - version: "1.8"
    changes:
      - kind: action
        text: DynaKube is no longer served at v1beta3. Move your manifests to a later API version first.
        url: https://github.com/Dynatrace/dynatrace-operator/blob/v1.8.0/config/helm/chart/default/templates/Common/crd/dynatrace-operator-crd.yaml
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    provides:
      - dynatrace.com/v1alpha1: [EdgeConnect]
      - dynatrace.com/v1alpha2: [EdgeConnect]
      - dynatrace.com/v1beta4: [DynaKube]
      - dynatrace.com/v1beta5: [DynaKube]
      - dynatrace.com/v1beta6: [DynaKube]
    releases:
      - {version: 1.8.0, chartVersion: 1.8.0, digest: d54cfd8c3a099cf7197537ac700741179931a0f5cc1a91447bbf8e6517b12f21}
      - {version: 1.8.1, chartVersion: 1.8.1, digest: ea3ad454a736199b70ae5bf9613efa4374ea02553b871a82ae6abd8e99156fb1}
  - version: "1.9"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 1.9.0, chartVersion: 1.9.0, digest: affcdb6079415f168b6596110056c6e468658c27d78c4ae1ba963b342d378c3e}
  - version: "1.10"
    changes:
      - kind: action
        text: DynaKube is no longer served at v1beta4. Move your manifests to a later API version first.
        url: https://github.com/Dynatrace/dynatrace-operator/blob/v1.10.0/config/helm/chart/default/templates/Common/crd/dynatrace-operator-crd.yaml
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    provides:
      - dynatrace.com/v1alpha1: [EdgeConnect]
      - dynatrace.com/v1alpha2: [EdgeConnect]
      - dynatrace.com/v1beta5: [DynaKube]
      - dynatrace.com/v1beta6: [DynaKube]
    releases:
      - {version: 1.10.0, chartVersion: 1.10.0, digest: 00e401408482acd1b6f662ca7fd475b90ea666f464bd69fc9623585c30a49b9f}
      - {version: 1.10.1, chartVersion: 1.10.1, digest: 7865450a117dfeac4a72206e19d83120f05835339e731f7abd2904ecff142114}
      - {version: 1.10.2, chartVersion: 1.10.2, digest: ddc3733bd450121325ce0d16c709b30a7df085a0eb4cb97b4c7b9a603cdb286f}
