apiVersion: addonctl.dev/v1
kind: Package
name: crossplane
description: Manages cloud resources, and APIs of your own, from Kubernetes
namespace: crossplane-system
detect:
  images: [xpkg.crossplane.io/crossplane/crossplane]
  charts: [crossplane]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/crossplane/crossplane}
common:
  # https://github.com/crossplane/docs/blob/56a4808efd1640ac39aa851c8adf17bacb6283c3/content/master/guides/upgrade-to-crossplane-v2.md
  upgradesFrom: ">={previous}"
  chartVersion: "{version}"
# Its README lists the maintained releases. It installs its CRDs itself, as it starts.
series:
  - version: "1.9"
    endOfLife: true
    provides: # lint: allow provides
      - apiextensions.crossplane.io/v1: [CompositeResourceDefinition, Composition]
      - apiextensions.crossplane.io/v1alpha1: [CompositionRevision]
      - pkg.crossplane.io/v1: [Configuration, ConfigurationRevision, Provider, ProviderRevision]
      - pkg.crossplane.io/v1alpha1: [ControllerConfig, Lock]
      - pkg.crossplane.io/v1beta1: [Lock]
      - secrets.crossplane.io/v1alpha1: [StoreConfig]
    releases:
      - {version: 1.9.0}
      - {version: 1.9.1}
      - {version: 1.9.2}
  - version: "1.10"
    endOfLife: true
    releases:
      - {version: 1.10.0}
      - {version: 1.10.1}
      - {version: 1.10.2}
      - {version: 1.10.3}
      - {version: 1.10.4}
  - version: "1.11"
    endOfLife: true
    provides: # lint: allow provides
      - apiextensions.crossplane.io/v1: [CompositeResourceDefinition, Composition]
      - apiextensions.crossplane.io/v1alpha1: [CompositionRevision, EnvironmentConfig]
      - apiextensions.crossplane.io/v1beta1: [CompositionRevision]
      - pkg.crossplane.io/v1: [Configuration, ConfigurationRevision, Provider, ProviderRevision]
      - pkg.crossplane.io/v1alpha1: [ControllerConfig]
      - pkg.crossplane.io/v1beta1: [Lock]
      - secrets.crossplane.io/v1alpha1: [StoreConfig]
    releases:
      - {version: 1.11.0}
      - {version: 1.11.1}
      - {version: 1.11.2}
      - {version: 1.11.3}
      - {version: 1.11.4}
      - {version: 1.11.5}
  - version: "1.12"
    endOfLife: true
    # Earlier charts have no values.yaml in git.
    manifests:
      git: https://github.com/crossplane/crossplane
      helm: {chart: cluster/charts/crossplane, build: {version: "{version}"}}
    provides: # lint: allow provides
      - apiextensions.crossplane.io/v1: [CompositeResourceDefinition, Composition, CompositionRevision]
      - apiextensions.crossplane.io/v1alpha1: [CompositionRevision, EnvironmentConfig]
      - apiextensions.crossplane.io/v1beta1: [CompositionRevision]
      - pkg.crossplane.io/v1: [Configuration, ConfigurationRevision, Provider, ProviderRevision]
      - pkg.crossplane.io/v1alpha1: [ControllerConfig]
      - pkg.crossplane.io/v1beta1: [Lock]
      - secrets.crossplane.io/v1alpha1: [StoreConfig]
    releases:
      - {version: 1.12.0, commit: e2d4033172d76df4476595e088f442b1a2071c44}
      - {version: 1.12.1, commit: af303b4fe2f04f824656f01a30b5c4cd10b0add8}
      - {version: 1.12.2, commit: 97f9e49f5cd349ab5d09ceed4f569d39feb15213}
      - {version: 1.12.3, commit: 57e1f455f44fbc817719154c52c5a9c367d96b35}
  - version: "1.13"
    endOfLife: true
    provides: # lint: allow provides
      - apiextensions.crossplane.io/v1: [CompositeResourceDefinition, Composition, CompositionRevision]
      - apiextensions.crossplane.io/v1alpha1: [EnvironmentConfig]
      - apiextensions.crossplane.io/v1beta1: [CompositionRevision]
      - pkg.crossplane.io/v1: [Configuration, ConfigurationRevision, Provider, ProviderRevision]
      - pkg.crossplane.io/v1alpha1: [ControllerConfig]
      - pkg.crossplane.io/v1beta1: [Lock]
      - secrets.crossplane.io/v1alpha1: [StoreConfig]
    releases:
      - {version: 1.13.0, commit: 43d82688716290b7a790bc2bdd22e86cbacc961a}
      - {version: 1.13.1, commit: cba3bb9fe7ff8473954db24f69334654d0cc939e}
      - {version: 1.13.2, commit: 8c7fb7f2fa23ef5937a36260a80a87428f9d1f2b}
  - version: "1.14"
    endOfLife: true
    provides: # lint: allow provides
      - apiextensions.crossplane.io/v1: [CompositeResourceDefinition, Composition, CompositionRevision]
      - apiextensions.crossplane.io/v1alpha1: [EnvironmentConfig, Usage]
      - apiextensions.crossplane.io/v1beta1: [CompositionRevision]
      - pkg.crossplane.io/v1: [Configuration, ConfigurationRevision, Provider, ProviderRevision]
      - pkg.crossplane.io/v1alpha1: [ControllerConfig]
      - pkg.crossplane.io/v1beta1: [DeploymentRuntimeConfig, Function, FunctionRevision, Lock]
      - secrets.crossplane.io/v1alpha1: [StoreConfig]
    releases:
      - {version: 1.14.0, commit: 86d984665b89bc647d9dfbce88b3e6c56ff4159e}
      - {version: 1.14.1, commit: d12f04310002f0ec05d23c39cf20a380dfb2eb10}
      - {version: 1.14.2, commit: 366b87bc410d524927e1f166e2fa8cf3155b3f0c}
      - {version: 1.14.3, commit: bf5c51e6dfdde4c45a0d50c31c23147f5050e9dd}
      - {version: 1.14.4, commit: aade84d62ded58b0f0ee4f2e71f099f0cb2ca9bc}
      - {version: 1.14.5, commit: e4a418081e6fec505fe47b6e7c20ac689faa973e}
      - {version: 1.14.6, commit: 04b50b85a83e8401d316342f4146a51c682318f0}
      - {version: 1.14.7, commit: a7d18707b69c529e45d77b67c6ab76a0fdd0b0bc}
      - {version: 1.14.8, commit: a3f1bbc5e3db223d7068f4997261058c25a6cd5a}
      - {version: 1.14.9, commit: 49f89b6073f5517db1a0a568546864a819f79481}
  - version: "1.15"
    endOfLife: true
    releases:
      - {version: 1.15.0, commit: 3eee5e824bb25256beb38d86a7cd970f94e3d3d2}
      - {version: 1.15.1, commit: d03b6530169975069cdac5d0bd7371880620136c}
      - {version: 1.15.2, commit: 432e1637f677bf46e3fa5b84211bc903141409bb}
      - {version: 1.15.3, commit: 0e3d3f6783b03047b0b06c9efa9253b277161369}
      - {version: 1.15.4, commit: 6cf5c50044144c2171d2f46121a5f9bed41a55a7}
      - {version: 1.15.5, commit: 507675247bc84296823d0d29d284c616af4f8650}
      - {version: 1.15.6, commit: 853841399efed578d2438ca9493bde4089692212}
  - version: "1.16"
    endOfLife: true
    releases:
      - {version: 1.16.0, commit: 15395b3ba16cf1311e97d37a6e9de63453fb4e6b}
      - {version: 1.16.1, commit: b48a2253e351accdf60402c2822824ed1c0364b1}
      - {version: 1.16.2, commit: cd9d7e66ed6253e88c7bd574e037653598d7a3bb}
      - {version: 1.16.3, commit: 3a3d7ec188f16df16fe73eab48d610b6d8ca40d4}
      - {version: 1.16.4, commit: fda3b6a2696f5fda5f055a4ae86ab38c82febad5}
      - {version: 1.16.5, commit: f113d5f61ad3f2f0a1e315fdc911603f2322f1a4}
  - version: "1.17"
    endOfLife: true
    provides: # lint: allow provides
      - apiextensions.crossplane.io/v1: [CompositeResourceDefinition, Composition, CompositionRevision]
      - apiextensions.crossplane.io/v1alpha1: [EnvironmentConfig, Usage]
      - apiextensions.crossplane.io/v1beta1: [CompositionRevision]
      - pkg.crossplane.io/v1: [Configuration, ConfigurationRevision, Function, FunctionRevision, Provider, ProviderRevision]
      - pkg.crossplane.io/v1alpha1: [ControllerConfig]
      - pkg.crossplane.io/v1beta1: [DeploymentRuntimeConfig, Function, FunctionRevision, Lock]
      - secrets.crossplane.io/v1alpha1: [StoreConfig]
    releases:
      - {version: 1.17.0, commit: 0e973c9fabe336bf7a82abb0752869d27abadabc}
      - {version: 1.17.1, commit: a33ee41b1bfdc345a2b1ba7862ad7837011aad69}
      - {version: 1.17.2, commit: b61cb6eab7bf5d8814e39a2fd9faca9c26d6499d}
      - {version: 1.17.3, commit: 481d3ca7193c89708b9a40375381862d25d64006}
      - {version: 1.17.4, commit: c583615e8c24c62cd5829456d33e9781728e2035}
      - {version: 1.17.5, commit: fcaf6874f5c4bc2404feb3940db0ca127d953da1}
      - {version: 1.17.6, commit: e0ee1c3249bcf78625f2642468fd2a356f2ba8b2}
  - version: "1.18"
    endOfLife: true
    provides: # lint: allow provides
      - apiextensions.crossplane.io/v1: [CompositeResourceDefinition, Composition, CompositionRevision]
      - apiextensions.crossplane.io/v1alpha1: [EnvironmentConfig, Usage]
      - apiextensions.crossplane.io/v1beta1: [CompositionRevision, EnvironmentConfig]
      - pkg.crossplane.io/v1: [Configuration, ConfigurationRevision, Function, FunctionRevision, Provider, ProviderRevision]
      - pkg.crossplane.io/v1alpha1: [ControllerConfig]
      - pkg.crossplane.io/v1beta1: [DeploymentRuntimeConfig, Function, FunctionRevision, ImageConfig, Lock]
      - secrets.crossplane.io/v1alpha1: [StoreConfig]
    releases:
      - {version: 1.18.0, commit: e663a43ece850e93fe5cdebb2e478e2fb9762ad1}
      - {version: 1.18.1, commit: 0ca82e4f152067f69af11d907ab7b4a0a21fed37}
      - {version: 1.18.2, commit: ebadfb3ef7985ba0f1fe3ffc1b5d90e526a0c5d5}
      - {version: 1.18.3, commit: 325252dcff0191c178b7e5bd558ee675f866a1bc}
      - {version: 1.18.4, commit: 18706a380ce56101f1b220bced69639b119f616c}
      - {version: 1.18.5, commit: 3c3e9b33a05e8ae74774b4f62c17cfcf8edb7303}
  - version: "1.19"
    endOfLife: true
    provides: # lint: allow provides
      - apiextensions.crossplane.io/v1: [CompositeResourceDefinition, Composition, CompositionRevision]
      - apiextensions.crossplane.io/v1alpha1: [EnvironmentConfig, Usage]
      - apiextensions.crossplane.io/v1beta1: [CompositionRevision, EnvironmentConfig, Usage]
      - pkg.crossplane.io/v1: [Configuration, ConfigurationRevision, Function, FunctionRevision, Provider, ProviderRevision]
      - pkg.crossplane.io/v1alpha1: [ControllerConfig]
      - pkg.crossplane.io/v1beta1: [DeploymentRuntimeConfig, Function, FunctionRevision, ImageConfig, Lock]
      - secrets.crossplane.io/v1alpha1: [StoreConfig]
    releases:
      - {version: 1.19.0, commit: 719b2a0f95ccbae56ccdd45a22cf8a69dafba547}
      - {version: 1.19.1, commit: 74030d1b1ea4eb4911642dbd649b1f27b64363be}
      - {version: 1.19.2, commit: e399d378cb63fb4f9eaa6762fdacf55bb287451c}
      - {version: 1.19.3, commit: 5a64b0ef18980b341300eec2eabb28c4d14f8046}
  - version: "1.20"
    releases:
      - {version: 1.20.0, commit: 2efdb03ae80fc27f4b6b9b0cebc96a462233cf17}
      - {version: 1.20.1, commit: 4140685b95f33092c08d34e30a70732955632786}
      - {version: 1.20.2, commit: c503b9622cdcf793b975d2dec7d387160c03dfbd}
      - {version: 1.20.3, commit: 0e76849ac0e666decb25c24257c85101926f0333}
      - {version: 1.20.4, commit: 7a59da60eecf8f6e3826c91994a9a0d2901370cf}
      - {version: 1.20.5, commit: f327619a9d010905ac84182040256081b79cef1d}
      - {version: 1.20.6, commit: 68f39833e860338ca221b18a59f2b857597a0335}
      - {version: 1.20.7, commit: 5fae6c1ab967e57b1dc792b5c52c97bceda12953}
      - {version: 1.20.8, commit: 8ceeb0a0a699fbabcddac8072b7e69565ca67d48}
      - {version: 1.20.9, commit: 17986a846a9e52397e7d3be3a51990e97238ff58}
      - {version: 1.20.10, commit: f31c99471a501893f4b5dd3530b4ac82ea6022c6}
      - {version: 1.20.11, commit: 7e2a292f1493b86504ede4db22bff2a78608157c}
  - version: "2.0"
    endOfLife: true
    changes:
      - kind: action
        text: Compositions with mode Resources, ControllerConfig and external secret stores are removed, and every package needs its registry in its name. Run crossplane beta upgrade check with the 1.20 CLI, and migrate what it finds first.
        url: https://github.com/crossplane/docs/blob/56a4808efd1640ac39aa851c8adf17bacb6283c3/content/master/guides/upgrade-to-crossplane-v2.md
    provides: # lint: allow provides
      - apiextensions.crossplane.io/v1: [CompositeResourceDefinition, Composition, CompositionRevision]
      - apiextensions.crossplane.io/v1alpha1: [ManagedResourceActivationPolicy, ManagedResourceDefinition, Usage]
      - apiextensions.crossplane.io/v1beta1: [EnvironmentConfig, Usage]
      - apiextensions.crossplane.io/v2: [CompositeResourceDefinition]
      - ops.crossplane.io/v1alpha1: [CronOperation, Operation, WatchOperation]
      - pkg.crossplane.io/v1: [Configuration, ConfigurationRevision, Function, FunctionRevision, Provider, ProviderRevision]
      - pkg.crossplane.io/v1beta1: [DeploymentRuntimeConfig, Function, FunctionRevision, ImageConfig, Lock]
      - protection.crossplane.io/v1beta1: [ClusterUsage, Usage]
    releases:
      - {version: 2.0.0, commit: b639502e2f93680ff83417a0f517ec459ce079cc}
      - {version: 2.0.1, commit: 099fc1c7c2394c01d62531b2e4569c933e5a7dc2}
      - {version: 2.0.2, commit: 7d9ef017110d6d1d716f886df9cce02b0378f5e1}
      - {version: 2.0.3, commit: 594275dd2875f1f93685e71c88bd5576704277ec}
      - {version: 2.0.4, commit: 75114a3b9bb263000733064f165dc2dfc5934bd1}
      - {version: 2.0.5, commit: 523d1dad4e8d63baafa7d7201bb72c882899bb66}
      - {version: 2.0.6, commit: 39e1f65e4c077e35fe1290a404aadd8292175114}
      - {version: 2.0.7, commit: 76415c653fe3b3dfa112f0dee2cfd5dc8ab23cb2}
      - {version: 2.0.8, commit: 69eaca39c64f268f9feb23dfcff12d7553ecaf04}
  - version: "2.1"
    releases:
      - {version: 2.1.0, commit: 9d73aae0c70df58b9ffd3d663fe82109c035dc79}
      - {version: 2.1.1, commit: fec2bbea330aea68caaae07956597f530a413bcb}
      - {version: 2.1.2, commit: 9362415c93ef842e0faaa23f01cab9bc4976a9a2}
      - {version: 2.1.3, commit: c56f64902b45f453eed2744b06faec21326cd6b9}
      - {version: 2.1.4, commit: 1f69cedee95e43c56034f07c9c92cf5d5304d44a}
      - {version: 2.1.5, commit: 16d494d7d7344005c20c9e351bed58d7f51ec1db}
      - {version: 2.1.6, commit: 3507c92e9f0580c50d8949df8f38210282d3d063}
      - {version: 2.1.7, commit: 1db3634ec34e5d629cfe2d14f61c505722a81d70}
      - {version: 2.1.8, commit: cb47d74e798f470214c51592d553527fa70e02a3}
  - version: "2.2"
    releases:
      - {version: 2.2.0, commit: b7aa9852801ca9959eefdad8233f95635df348c2}
      - {version: 2.2.1, commit: 713541df7fc5cf0946b6573837831086465a2dbe}
      - {version: 2.2.2, commit: 32300d8ac6b01bb66702187eea8dee208511c75b}
      - {version: 2.2.3, commit: 0e7f65ada0624d60bb8a20b195feb1654162c584}
      - {version: 2.2.4, commit: b34b67323136816f02ad9a4d11c915b89c12abb6}
  - version: "2.3"
    releases:
      - {version: 2.3.0, commit: d13e114e1f124e69fa90351de663700a7d6a7ada}
      - {version: 2.3.1, commit: 41c6f9c4729175cf0f953cbf267378b8734e8d27}
      - {version: 2.3.2, commit: 90d8b72ad8b829f0bcd7d7d5a98eaa0d579f244a}
      - {version: 2.3.3, commit: 09ffaea39ccaea0f80817e35b5bbd3632b4e7e0d}
      - {version: 2.3.4, commit: c2670a735103660d7f436585447f2071bc1de973}
