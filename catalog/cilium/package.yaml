# The operator creates the CRDs when it starts, so no render shows what `provides` lists.
apiVersion: addonctl.dev/v1
kind: Package
name: cilium
description: A pod network with network policy and load balancing, built on eBPF
namespace: kube-system
detect:
  images: [quay.io/cilium/cilium]
  charts: [cilium]
checked: "2026-08-22"
upstream:
  helm: {repo: https://helm.cilium.io, chart: cilium}
common:
  # Only consecutive minors are tested: https://docs.cilium.io/en/stable/operations/upgrade/
  upgradesFrom: ">={previous}"
  manifests: {helm: {repo: https://helm.cilium.io, chart: cilium}}
  notes: Before a new minor, upstream asks for the newest patch, its pre-flight check, and the value upgradeCompatibility.
series:
  - version: "1.13"
    kubernetes: ">=1.16 <=1.26"
    evidence: {kind: tested, url: "https://docs.cilium.io/en/v1.13/network/kubernetes/compatibility/"}
    # lint: allow provides
    provides:
      - cni
      - cilium.io/v2:
          [CiliumClusterwideEnvoyConfig, CiliumClusterwideNetworkPolicy, CiliumEgressGatewayPolicy, CiliumEndpoint,
           CiliumEnvoyConfig, CiliumExternalWorkload, CiliumIdentity, CiliumLocalRedirectPolicy, CiliumNetworkPolicy,
           CiliumNode]
      - cilium.io/v2alpha1: [CiliumBGPPeeringPolicy, CiliumEndpointSlice, CiliumLoadBalancerIPPool, CiliumNodeConfig]
    endOfLife: "2024-07-24"
    releases:
      - {version: 1.13.0, chartVersion: 1.13.0, digest: b6ebaaa6bd71d423703bb42d83c9f77de13f333f185350ca90f4ac1cc925d171}
      - {version: 1.13.1, chartVersion: 1.13.1, digest: 9553405ec43d124d95bea14d84c39d16217788b385c4b6ffbb7f130e0b29eb6f}
      - {version: 1.13.2, chartVersion: 1.13.2, digest: a531fb73dd654b501b09305a7e77248082b45f999786a1018263bd514aed2fb7}
      - {version: 1.13.3, chartVersion: 1.13.3, digest: 9cd5639d2509a778bf3c9da6f7def629e2062e4ef47d8d16b62abbb2b08fde33}
      - {version: 1.13.4, chartVersion: 1.13.4, digest: 02607071e12172f421ea99fa10c6457c6aaa6e579f1140fc61ac8a7ca3bf41f9}
      - {version: 1.13.5, chartVersion: 1.13.5, digest: 9ef0ac9cc7b3df19e5e1f2d42e3eb5b9e4ab1a6e16f35c8d82092ce6a366bf7a}
      - {version: 1.13.6, chartVersion: 1.13.6, digest: 511e6ba74e0043d366e0b095d81a1bba100ddaab0643784d381167c38d7954e2}
      - {version: 1.13.7, chartVersion: 1.13.7, digest: 1587cad2e38ccd6cfa14efb77acc65134bcdb6a2f4c9e2ad0136e2836cd6ef3f}
      - {version: 1.13.8, chartVersion: 1.13.8, digest: 20aa2670510c10a81707ece947c1276eca11d6629c01f14fabd38c6ed880e687}
      - {version: 1.13.9, chartVersion: 1.13.9, digest: 6ede059984979185f75db7d876e1b81c7ca68874cca69593185e0fafbe4fc620}
      - {version: 1.13.10, chartVersion: 1.13.10, digest: 34d17c18442f83ef923ba0736472a3dde1b1ce6611743e353c5a92c1ce46290f}
      - {version: 1.13.11, chartVersion: 1.13.11, digest: 59f7e0c12411e515d3b4ac925ef54d6934f191f5dde9b94bb9f3fa8575258896}
      - {version: 1.13.12, chartVersion: 1.13.12, digest: 0c9a0dde02714958ed4b867d3e2f05d1198d16b397bf3fa33b025c889af83961}
      - {version: 1.13.13, chartVersion: 1.13.13, digest: 878afd0222b66cacae0cf604cd6fc8c645a9f4cbee7dfc3e087652e610aa057e}
      - {version: 1.13.14, chartVersion: 1.13.14, digest: 1a263650b4628af4286023cc13fef9302103839294ccc91dc715934d2f2213e7}
      - {version: 1.13.15, chartVersion: 1.13.15, digest: 5e969efa92ceb24e8ceae0c0a54650e55c102c8ca0bb465256a93dd5236e58a5}
      - {version: 1.13.16, chartVersion: 1.13.16, digest: 70a295e5c542f65b202e34e8df52fd1f841827b9ab93904918df9da73c611936}
      - {version: 1.13.17, chartVersion: 1.13.17, digest: ea1b432b9688a72d9449e0101c58c8480569218a8c5edcaf6d1e19009582ac68}
      - {version: 1.13.18, chartVersion: 1.13.18, digest: 4d189879aaffa59fbc032cc9436af6d29f0ae32143e4f9e21c08a02caa00070e}
  - version: "1.14"
    kubernetes: ">=1.19 <=1.27"
    evidence: {kind: tested, url: "https://docs.cilium.io/en/v1.14/network/kubernetes/compatibility/"}
    # lint: allow provides
    provides:
      - cni
      - cilium.io/v2:
          [CiliumClusterwideEnvoyConfig, CiliumClusterwideNetworkPolicy, CiliumEgressGatewayPolicy, CiliumEndpoint,
           CiliumEnvoyConfig, CiliumExternalWorkload, CiliumIdentity, CiliumLocalRedirectPolicy, CiliumNetworkPolicy,
           CiliumNode]
      - cilium.io/v2alpha1:
          [CiliumBGPPeeringPolicy, CiliumCIDRGroup, CiliumEndpointSlice, CiliumL2AnnouncementPolicy,
           CiliumLoadBalancerIPPool, CiliumNodeConfig, CiliumPodIPPool]
    endOfLife: "2025-02-04"
    changes:
      - kind: action
        text: >-
          The values ipam.operator.clusterPoolIPv4PodCIDR and clusterPoolIPv6PodCIDR are gone. Move your ranges to
          the values that end in List, or the default ranges apply.
        url: https://docs.cilium.io/en/v1.14/operations/upgrade/
      - kind: breaking
        text: >-
          toFQDNs policies go by the DNS answer's own TTL, where they allowed an address for at least an hour. Set
          tofqdns-min-ttl if your clients keep addresses longer.
        url: https://docs.cilium.io/en/v1.14/operations/upgrade/
      - kind: breaking
        text: >-
          An egress gateway policy that finds no gateway node drops its traffic, which used to leave directly.
        url: https://docs.cilium.io/en/v1.14/operations/upgrade/
      - kind: action
        text: >-
          With ENI addressing, give the operator the IAM permission ec2:DescribeInstances.
        url: https://docs.cilium.io/en/v1.14/operations/upgrade/
    releases:
      - {version: 1.14.0, chartVersion: 1.14.0, digest: a5ddfaefc33d298dd32b6a3a46c6d21b26593cfa476a2a3a55d2104f433462c0}
      - {version: 1.14.1, chartVersion: 1.14.1, digest: ba24b4766ffd6c0d6752d33a8f9f6956395a50c1554c7f757cb7c473e5a2d50f}
      - {version: 1.14.2, chartVersion: 1.14.2, digest: 5ed64fbbf48e5d226ef0080eb2c6c00f156f4505a795d637bd2f365c2fad82aa}
      - {version: 1.14.3, chartVersion: 1.14.3, digest: beef41da49df02be21f041abcc3493bd193c9b6cfa71fda235853925f2971db6}
      - {version: 1.14.4, chartVersion: 1.14.4, digest: 830ed4e233247bb19561122224faad02f8af5995a11dcc297e54c2b388888567}
      - {version: 1.14.5, chartVersion: 1.14.5, digest: 7fd148a346c3af4219e8665acb5617ce06647c3aa41fedb8bcde92c678e91ac5}
      - {version: 1.14.6, chartVersion: 1.14.6, digest: d6ae0dcedf8368a90c4d44b7d5d52950a67a4e7dd0cfe58965e4aac256fa493d}
      - {version: 1.14.7, chartVersion: 1.14.7, digest: f7646084f91f3e994e102d41a22672b73459d66cac3a90ef23e7ecb601dccd1b}
      - {version: 1.14.8, chartVersion: 1.14.8, digest: 8c8bdd5c7314aeeda7066768f0c8456512f7051d657fd201767bc9a3734b5a40}
      - {version: 1.14.9, chartVersion: 1.14.9, digest: f4e0e7c9b8dd9de175a343fd4af575374e5ed4ea2e05b9299e5cd18b7b801b11}
      - {version: 1.14.10, chartVersion: 1.14.10, digest: 79c9e3be7d30bb7f80fab979ae26fa7d7de1a86e37d6c2be3060015aaf388595}
      - {version: 1.14.11, chartVersion: 1.14.11, digest: 088a837e690ef0488cd09fe80cf095079fff25cca982505e1e9832de859e2a42}
      - {version: 1.14.12, chartVersion: 1.14.12, digest: d18d55aff1ae14af0538b842c06e8be91c95b21af7b08ac4fd0af27415360eb9}
      - {version: 1.14.13, chartVersion: 1.14.13, digest: fe5af716dacdfabc3da098463c17aed441c9410ba5636855869a5c26d6a9cfe1}
      - {version: 1.14.14, chartVersion: 1.14.14, digest: 2997f8a2db6a4c9d98106a33c4d704ffde508f3b4a81760016a79c884619707f}
      - {version: 1.14.15, chartVersion: 1.14.15, digest: 3a1bad4d1c1158ba455379daba25533c08cf19a125acba454d8df638918bbad0}
      - {version: 1.14.16, chartVersion: 1.14.16, digest: 2889e1e35d58560fec4ea0fba61011b3f4cd8c3d4d7d473e3d4de092cf0393e8}
      - {version: 1.14.17, chartVersion: 1.14.17, digest: 8a8e2da8c5f06ec6ba6651e3c35604f19f6093d158f37795487023e4fcfb4a88}
      - {version: 1.14.18, chartVersion: 1.14.18, digest: 96a7e6e3b911eb746bac6aac9e7e74c25e1b32f3cfe019847c77081673eab6b4}
      - {version: 1.14.19, chartVersion: 1.14.19, digest: fc402d6f21ad6bb203e050c86bf96bdb894e6349a90d310594f8e57b037bc697}
  - version: "1.15"
    kubernetes: ">=1.26 <=1.29"
    evidence: {kind: tested, url: "https://docs.cilium.io/en/v1.15/network/kubernetes/compatibility/"}
    # lint: allow provides
    provides:
      - cni
      - cilium.io/v2:
          [CiliumClusterwideEnvoyConfig, CiliumClusterwideNetworkPolicy, CiliumEgressGatewayPolicy, CiliumEndpoint,
           CiliumEnvoyConfig, CiliumExternalWorkload, CiliumIdentity, CiliumLocalRedirectPolicy, CiliumNetworkPolicy,
           CiliumNode]
      - cilium.io/v2alpha1:
          [CiliumBGPAdvertisement, CiliumBGPClusterConfig, CiliumBGPNodeConfig, CiliumBGPNodeConfigOverride,
           CiliumBGPPeerConfig, CiliumBGPPeeringPolicy, CiliumCIDRGroup, CiliumEndpointSlice,
           CiliumL2AnnouncementPolicy, CiliumLoadBalancerIPPool, CiliumNodeConfig, CiliumPodIPPool]
    endOfLife: "2025-07-29"
    changes:
      - kind: action
        text: >-
          The value tunnel is gone. Write routingMode: native for tunnel: disabled, and tunnelProtocol for the
          others.
        url: https://docs.cilium.io/en/v1.15/operations/upgrade/
      - kind: action
        text: >-
          Move clustermesh.apiserver.tls.ca.cert and its key to tls.ca.
        url: https://docs.cilium.io/en/v1.15/operations/upgrade/
      - kind: action
        text: >-
          If Cilium serves the Gateway API, first install CRDs that have the API's v1.
        url: https://docs.cilium.io/en/v1.15/operations/upgrade/
    releases:
      - {version: 1.15.0, chartVersion: 1.15.0, digest: ef44c23339e62df7994eab0da956f999b67289d9f36efcb26cefd55891975daa}
      - {version: 1.15.1, chartVersion: 1.15.1, digest: f5e9ba3b7a98fb1d391ff98b3af0bb711f61aa2d585b24554c1b2946fe5d5ea1}
      - {version: 1.15.2, chartVersion: 1.15.2, digest: df7f56251a19a99e338068ec38e780def8bc5243c82403211a163adadff7423f}
      - {version: 1.15.3, chartVersion: 1.15.3, digest: 3fa1c1f09163eae175ecb255fe34ec5aa1a8e46962c43a16416f0c5a59be7c04}
      - {version: 1.15.4, chartVersion: 1.15.4, digest: 780f6d3afec9bea856cfd5cafef5a0e77ca439406dd5995ba43d745cc7731838}
      - {version: 1.15.5, chartVersion: 1.15.5, digest: a08b996f74fc61853135c3d216b512f2bc53bd833c25a6bb0991632c30f10f9a}
      - {version: 1.15.6, chartVersion: 1.15.6, digest: 72dc0187d506b33a72be582acd637600b78538d6d6cc5ccea491265b06dd2827}
      - {version: 1.15.7, chartVersion: 1.15.7, digest: 12af31edb0b3ddb04b9afd2de9d16a4c6ec48a736b0a96ddd8ffc83c7dd40f56}
      - {version: 1.15.8, chartVersion: 1.15.8, digest: 78c95b70477ce33fd7d787703da374e8fb001b4a475d74f00bb651fb87e94f13}
      - {version: 1.15.9, chartVersion: 1.15.9, digest: 182ffbcc6ebb01dcd630f41fd73bbc87cb8658956696f1180e4e9178592b1c6f}
      - {version: 1.15.10, chartVersion: 1.15.10, digest: c8bbcb8d5a7e566c05a9e827108f97b5baa9f74e28f16d551a983d42a57ff94f}
      - {version: 1.15.11, chartVersion: 1.15.11, digest: 42947c744f0428acbadd963b866c0864b2fc5b1bbf5e76f5c4f747874ad82410}
      - {version: 1.15.12, chartVersion: 1.15.12, digest: 837a71ecde4a6260ede3cff8789bc18fd4ca2225ec9b43c05c742e0bcbcaa59b}
      - {version: 1.15.13, chartVersion: 1.15.13, digest: d6cef9f20e13e81945974af6b6250c18ffbd23fd63b1eb2963e5e27748946f7f}
      - {version: 1.15.14, chartVersion: 1.15.14, digest: 7bce296b74e5508022cf37d9f823a00df2fd18951fddff41972efea00d6693d2}
      - {version: 1.15.15, chartVersion: 1.15.15, digest: c19c53cef793fad0850a59482246f3c52feda89c9f21663848bfb5a0be5d80d6}
      - {version: 1.15.16, chartVersion: 1.15.16, digest: f8154ded67dbb10cd3c16867623478529f99f635a797638a71c5c372ea5382ae}
      - {version: 1.15.17, chartVersion: 1.15.17, digest: 51c4719c8d5ca61b2d215c2159ee44cad6920b610735dbca09918d6c09547ffa}
      - {version: 1.15.18, chartVersion: 1.15.18, digest: bfcbe8f308ea38615998573ed3c9d9354bdd3533dd47d7b3287c578998510867}
      - {version: 1.15.19, chartVersion: 1.15.19, digest: fd1c33af55d62c0954fe302d603295cf6aead24b715e92ee75b7be06c5a8b591}
  - version: "1.16"
    # From an earlier patch, connections that toFQDNs policies allow are dropped during the upgrade.
    upgradesFrom: ">=1.15.6"
    kubernetes: ">=1.27 <=1.30"
    evidence: {kind: tested, url: "https://docs.cilium.io/en/v1.16/network/kubernetes/compatibility/"}
    # lint: allow provides
    provides:
      - cni
      - cilium.io/v2:
          [CiliumClusterwideEnvoyConfig, CiliumClusterwideNetworkPolicy, CiliumEgressGatewayPolicy, CiliumEndpoint,
           CiliumEnvoyConfig, CiliumExternalWorkload, CiliumIdentity, CiliumLocalRedirectPolicy, CiliumNetworkPolicy,
           CiliumNode, CiliumNodeConfig]
      - cilium.io/v2alpha1:
          [CiliumBGPAdvertisement, CiliumBGPClusterConfig, CiliumBGPNodeConfig, CiliumBGPNodeConfigOverride,
           CiliumBGPPeerConfig, CiliumBGPPeeringPolicy, CiliumCIDRGroup, CiliumEndpointSlice,
           CiliumL2AnnouncementPolicy, CiliumLoadBalancerIPPool, CiliumNodeConfig, CiliumPodIPPool]
    endOfLife: "2026-02-03"
    changes:
      - kind: breaking
        text: >-
          In a Cilium network policy, an empty list under fromEndpoints, toCIDR and their like selects nothing,
          and so does a reference to a CIDR group that does not exist. Traffic that such rules let through is
          denied.
        url: https://docs.cilium.io/en/v1.16/operations/upgrade/
      - kind: action
        text: >-
          In each CiliumLoadBalancerIPPool, rename cidrs to blocks. Pools also hand out their first and last
          address, unless allowFirstLastIPs says no.
        url: https://docs.cilium.io/en/v1.16/operations/upgrade/
      - kind: action
        text: >-
          Envoy moves to a DaemonSet of its own, which takes one more pod on every node. To keep it in the agent,
          set upgradeCompatibility to 1.15 or earlier.
        url: https://docs.cilium.io/en/v1.16/operations/upgrade/
      - kind: breaking
        text: >-
          The values encryption.keyFile, mountPath, secretName and interface move under encryption.ipsec, and
          proxy.prometheus becomes envoy.prometheus. remoteNodeIdentity, endpointStatus and etcd.managed are gone.
        url: https://docs.cilium.io/en/v1.16/operations/upgrade/
    releases:
      - {version: 1.16.0, chartVersion: 1.16.0, digest: 2d653f4826722da976791047f7f3d9e999526590ea4df2f36a3846aedbffae2d}
      - {version: 1.16.1, chartVersion: 1.16.1, digest: 406c5bba515262c52e53b859af31af412cd8d2c332e277e98ec3e5f14382ecbf}
      - {version: 1.16.2, chartVersion: 1.16.2, digest: 5379083a8c3fe16c5fafe7c02205e9a0a0f51943afa64e172cb719fb17919077}
      - {version: 1.16.3, chartVersion: 1.16.3, digest: e1be328218c74bd2bed91f996d8c1b10e785715ce53299a392f79b0cef796805}
      - {version: 1.16.4, chartVersion: 1.16.4, digest: e96a1fba0f361926bb29e6bc2fe565d5fe36be9c5194fad85e8ed2e828d09864}
      - {version: 1.16.5, chartVersion: 1.16.5, digest: 182035ae7c2cf8d19490ececf618f6a11adc460ed1e7dbd38b23065f02f18b4d}
      - {version: 1.16.6, chartVersion: 1.16.6, digest: 99990b032e98124740138de055a473e5edaa9c5622e6be59b2f6d1733eb943d8}
      - {version: 1.16.7, chartVersion: 1.16.7, digest: 9abc7d0b713e496d3b76c7191e06cd13bf425a2a7517c4fb4c353cff2a169336}
      - {version: 1.16.8, chartVersion: 1.16.8, digest: 4075f908730db69b53c7aec23b5d2f53582e8991b5ebecbd895190391f3baa40}
      - {version: 1.16.9, chartVersion: 1.16.9, digest: 25beb30703121705eae05370ecec32eb57c2d350a05a1f814dc26a511f7c5cbc}
      - {version: 1.16.10, chartVersion: 1.16.10, digest: f3d93c43c082440d439b3c11efa126a622e3b33dd764c9d2fcf15df9cd3cc783}
      - {version: 1.16.11, chartVersion: 1.16.11, digest: 128333a1e7f979943c23a209fa997e8b1ec2b65463648849739a51958fcb0847}
      - {version: 1.16.12, chartVersion: 1.16.12, digest: a7f8fbcabc2b38780c892137d7cbc698233203d00fd4383e03028ce31c667e96}
      - {version: 1.16.13, chartVersion: 1.16.13, digest: c46c2263d7807f9836a6a8af24da049e94368284db048b1195ab9d7da7450a52}
      - {version: 1.16.15, chartVersion: 1.16.15, digest: 0bfd4f18ac7ce7eb1f62f4130c883b1f6a90068e2e57f24d68cca5d247e0e7f0}
      - {version: 1.16.16, chartVersion: 1.16.16, digest: 849444ab19a691d574a01944044ca7b1e43cda4b5706e599ca2edef587ff0944}
      - {version: 1.16.17, chartVersion: 1.16.17, digest: 4eea1d7cb8855363d395f119f1a32982ffb7092f13def599404d5b9fbcf6be74}
      - {version: 1.16.18, chartVersion: 1.16.18, digest: b6ac1c7f20e60e58f20e3288c4a5016d5de869e20affd88efce38efb1eacd863}
      - {version: 1.16.19, chartVersion: 1.16.19, digest: 91672864f438a2a45fbfac65b0f8b42a8dd76e9e712cabe602311c34f290f7a3}
  - version: "1.17"
    kubernetes: ">=1.29 <=1.32"
    evidence: {kind: tested, url: "https://docs.cilium.io/en/v1.17/network/kubernetes/compatibility/"}
    endOfLife: "2026-07-29"
    changes:
      - kind: breaking
        text: >-
          The BGP support that was built on MetalLB (the values under bgp) is gone. Move to bgpControlPlane first.
        url: https://docs.cilium.io/en/v1.17/operations/upgrade/
      - kind: breaking
        text: >-
          A cluster's name must be at most 32 lower-case letters, digits and dashes. That goes for the other
          clusters of a mesh too.
        url: https://docs.cilium.io/en/v1.17/operations/upgrade/
      - kind: breaking
        text: >-
          WireGuard needs support in the kernel, as the fallback in user space is gone. So are Consul and the etcd
          that Cilium ran itself.
        url: https://docs.cilium.io/en/v1.17/operations/upgrade/
      - kind: breaking
        text: >-
          The annotation policy.cilium.io/proxy-visibility does nothing any more. Write L7 policies for that
          visibility.
        url: https://docs.cilium.io/en/v1.17/operations/upgrade/
    releases:
      - {version: 1.17.0, chartVersion: 1.17.0, digest: 72a820bf01bb3e02c01856892a0508da92dfc94174f8705c7bcb5dbb15e228fe}
      - {version: 1.17.1, chartVersion: 1.17.1, digest: 381de4f8f4c5eace677d3426aa8d896ef8d2318c2bf4d1172c9953345b744471}
      - {version: 1.17.2, chartVersion: 1.17.2, digest: 1fa89da0c6e4f1a5ac54eb1c17ea61150e6cb59476cdf19cd30b8c5f93eae5cb}
      - {version: 1.17.3, chartVersion: 1.17.3, digest: 5c92288fdd1ad5d6b28c2b6803b7eecce7a3d5f5b0b92e982d6123382fb0f588}
      - {version: 1.17.4, chartVersion: 1.17.4, digest: 06dcedfe25c08c770d193690d561037153e233f9cde31e0705a06802d24cea87}
      - {version: 1.17.5, chartVersion: 1.17.5, digest: 9dcfc098d285f06c115f3be92d84a4ed3fcd1540d7c62e1deef6c1e94cbfaca3}
      - {version: 1.17.6, chartVersion: 1.17.6, digest: 96f6def2c6e913f0160a0d7296f2dae78c16aef0cb4c099384f3c72b2f5a6db2}
      - {version: 1.17.7, chartVersion: 1.17.7, digest: 5ea35c0eb884ad961fc738716e73d03a6f14b4fb73ae46d0b47a29a0442c09fe}
      - {version: 1.17.8, chartVersion: 1.17.8, digest: 1b814d3b0db39a9acc756ced8c2f75bf792ce22796156a2ef1bc70205ff15541}
      - {version: 1.17.9, chartVersion: 1.17.9, digest: 025a18e9003b423856f3a51b43cb6616aa8481482396983e94e1d8fa10d72a22}
      - {version: 1.17.10, chartVersion: 1.17.10, digest: cb6c943afcb3e7ecb1a19872e69a68149883967cbeb6d3a7ef21a04337ff6cd0}
      - {version: 1.17.11, chartVersion: 1.17.11, digest: 8211f48dc346a6da04106310356910bff620b5812aeb538c365331dce0dc0bfc}
      - {version: 1.17.12, chartVersion: 1.17.12, digest: 4df4fab05b1e38aab7fb7b2896a17af9fa04ba4977e0c6730f74f8b240950442}
      - {version: 1.17.13, chartVersion: 1.17.13, digest: d34971db39eba872202fa7dcd3eebd52171d83be5c16cbd230ae70fe3f56f637}
      - {version: 1.17.14, chartVersion: 1.17.14, digest: 180fb989a9d3a2eb1de939a6ba0a0417e8addfca80d47d2e5ea89e9e9725c30d}
      - {version: 1.17.15, chartVersion: 1.17.15, digest: 32db361066cf275cc2e0738ae3e7b9a3ee87dc622a79e9fed50a8f4faa679e89}
      - {version: 1.17.16, chartVersion: 1.17.16, digest: 9ef0ec45d86712b863e87c4fb5f116babfe035017924ca15ac60c21acbc4319f}
      - {version: 1.17.17, chartVersion: 1.17.17, digest: dc10cc5eb1406c6259a0337901d111829df00f559dec2cca5834e87d8e1fd670}
      - {version: 1.17.18, chartVersion: 1.17.18, digest: 6a9a929a4bfa7a7cbb1fbb429514dde61fdf70622aac3adfd0bed8a4b09e34e9}
  - version: "1.18"
    kubernetes: ">=1.30 <=1.33"
    evidence: {kind: tested, url: "https://docs.cilium.io/en/v1.18/network/kubernetes/compatibility/"}
    # lint: allow provides
    provides:
      - cni
      - cilium.io/v2:
          [CiliumBGPAdvertisement, CiliumBGPClusterConfig, CiliumBGPNodeConfig, CiliumBGPNodeConfigOverride,
           CiliumBGPPeerConfig, CiliumCIDRGroup, CiliumClusterwideEnvoyConfig, CiliumClusterwideNetworkPolicy,
           CiliumEgressGatewayPolicy, CiliumEndpoint, CiliumEnvoyConfig, CiliumIdentity, CiliumLoadBalancerIPPool,
           CiliumLocalRedirectPolicy, CiliumNetworkPolicy, CiliumNode, CiliumNodeConfig]
      - cilium.io/v2alpha1:
          [CiliumBGPAdvertisement, CiliumBGPClusterConfig, CiliumBGPNodeConfig, CiliumBGPNodeConfigOverride,
           CiliumBGPPeerConfig, CiliumBGPPeeringPolicy, CiliumCIDRGroup, CiliumEndpointSlice, CiliumGatewayClassConfig,
           CiliumL2AnnouncementPolicy, CiliumLoadBalancerIPPool, CiliumNodeConfig, CiliumPodIPPool]
    changes:
      - kind: action
        text: >-
          Every node needs Linux 5.10 or later, or a vendor's kernel with the same features, such as RHEL 8's.
        url: https://docs.cilium.io/en/v1.18/operations/upgrade/
      - kind: breaking
        text: >-
          External workloads (CiliumExternalWorkload) are gone.
        url: https://docs.cilium.io/en/v1.18/operations/upgrade/
      - kind: action
        text: >-
          The chart refuses the values enableCiliumEndpointSlice and ciliumEndpointSlice.sliceMode. Write
          ciliumEndpointSlice.enabled for the first, and delete the second.
        url: https://docs.cilium.io/en/v1.18/operations/upgrade/
    releases:
      - {version: 1.18.0, chartVersion: 1.18.0, digest: 7f9557f24b944ab06a0a661a1be236eedf0966341deb6ecd326209d6ab116a85}
      - {version: 1.18.1, chartVersion: 1.18.1, digest: 36aa882be2a35ac69f708f6e62e1e1f975ff48c561ce079d35ad35718284af22}
      - {version: 1.18.2, chartVersion: 1.18.2, digest: 39b62a72f0892dd16548bd08ee97d5db2e975f7c1f57155578a144186e22992f}
      - {version: 1.18.3, chartVersion: 1.18.3, digest: ab93b9f4bb186374f87850b154f634568ec9baab4ada0d4077ecb2a710e83067}
      - {version: 1.18.4, chartVersion: 1.18.4, digest: c361ca567b319af64b82736ab4c5927a201b1f5dbae4e909c7aeaabce0571299}
      - {version: 1.18.5, chartVersion: 1.18.5, digest: 7eaf545fe0b152da6c33f93621e4c965ec04bdee37003b5da35041e9680f3244}
      - {version: 1.18.6, chartVersion: 1.18.6, digest: fb2af7f257395f5f9e5c2144febabf2b49b883f222345247ba107e36edb8794b}
      - {version: 1.18.7, chartVersion: 1.18.7, digest: f0cce3eedd24cee6c4f7e4b261e702828455bd51c7efa4c89dcda2959795641a}
      - {version: 1.18.8, chartVersion: 1.18.8, digest: cf5683a56b6d11f43e01ffe5d0bc5d69f6ac9bbe50cac45cf21eec3e1597afde}
      - {version: 1.18.9, chartVersion: 1.18.9, digest: 7a05af4d6cf7803072b7c48940f078efe66eeffcf14bb7e270a15c16c951fc9d}
      - {version: 1.18.10, chartVersion: 1.18.10, digest: 4d0754637fa6fd43878da4f611431fd796b9a9ced6152a34c30ca7b84451173d}
      - {version: 1.18.11, chartVersion: 1.18.11, digest: 85ea267d7fb4a7f95fe0775ebad3919658905fb78627541a55e96478c33a8473}
      - {version: 1.18.12, chartVersion: 1.18.12, digest: 5923f9d9fcb11bc4692ad52353cc791b935d96e09ba0c535c5a8b88ea8a37572}
  - version: "1.19"
    kubernetes: ">=1.32 <=1.35"
    evidence: {kind: tested, url: "https://docs.cilium.io/en/v1.19/network/kubernetes/compatibility/"}
    # lint: allow provides
    provides:
      - cni
      - cilium.io/v2:
          [CiliumBGPAdvertisement, CiliumBGPClusterConfig, CiliumBGPNodeConfig, CiliumBGPNodeConfigOverride,
           CiliumBGPPeerConfig, CiliumCIDRGroup, CiliumClusterwideEnvoyConfig, CiliumClusterwideNetworkPolicy,
           CiliumEgressGatewayPolicy, CiliumEndpoint, CiliumEnvoyConfig, CiliumIdentity, CiliumLoadBalancerIPPool,
           CiliumLocalRedirectPolicy, CiliumNetworkPolicy, CiliumNode, CiliumNodeConfig]
      - cilium.io/v2alpha1:
          [CiliumBGPAdvertisement, CiliumBGPClusterConfig, CiliumBGPNodeConfig, CiliumBGPNodeConfigOverride,
           CiliumBGPPeerConfig, CiliumCIDRGroup, CiliumEndpointSlice, CiliumGatewayClassConfig,
           CiliumL2AnnouncementPolicy, CiliumLoadBalancerIPPool, CiliumNodeConfig, CiliumPodIPPool]
    changes:
      - kind: breaking
        text: >-
          CiliumBGPPeeringPolicy is gone. First describe your peers with CiliumBGPClusterConfig,
          CiliumBGPPeerConfig and CiliumBGPAdvertisement.
        url: https://docs.cilium.io/en/v1.19/operations/upgrade/
      - kind: breaking
        text: >-
          In a cluster mesh, a policy's selector that names no cluster matches the local one only. Name the others
          in policies that allow traffic between clusters.
        url: https://docs.cilium.io/en/v1.19/operations/upgrade/
      - kind: breaking
        text: >-
          Policies may no longer use fromRequires or toRequires, and a DNS pattern that begins with ** matches
          names of any depth.
        url: https://docs.cilium.io/en/v1.19/operations/upgrade/
      - kind: breaking
        text: >-
          NodePort, host port and external IP handling cannot be turned on one by one any more. They come with
          kubeProxyReplacement: true.
        url: https://docs.cilium.io/en/v1.19/operations/upgrade/
    releases:
      - {version: 1.19.0, chartVersion: 1.19.0, digest: 5b774f0e0b93ad7127166cdac1bac5b64b5b9ac660cba4ab0363b9ac7f55a37e}
      - {version: 1.19.1, chartVersion: 1.19.1, digest: 530edbe919e770d2e561c0d943b027f708dd6c7e041acb241a9209e46e07315b}
      - {version: 1.19.2, chartVersion: 1.19.2, digest: b27b2074385a47846a01acc88a7fbaa2fa73f61715e07a374d3dbd10077fd0c7}
      - {version: 1.19.3, chartVersion: 1.19.3, digest: c8e05df9eabf9019e62f5103e1f35814b4f1b43916f88519e5ae4e36c69aa42b}
      - {version: 1.19.4, chartVersion: 1.19.4, digest: c6a788e6bd74598a235f7987930860f554c2dd8048154d1aba8a532bcde90cd6}
      - {version: 1.19.5, chartVersion: 1.19.5, digest: 56b60445a2c650b387ce2edb13cfd8d83219a9da693b0523915dba8be451a29e}
      - {version: 1.19.6, chartVersion: 1.19.6, digest: 21c43cf53841f9ab0375047d95aa4c64051ea52bbd2c679416e6408f5f1c9179}
  - version: "1.20"
    kubernetes: ">=1.33 <=1.36"
    evidence: {kind: tested, url: "https://docs.cilium.io/en/v1.20/network/kubernetes/compatibility/"}
    # lint: allow provides
    provides:
      - cni
      - cilium.io/v2:
          [CiliumBGPAdvertisement, CiliumBGPClusterConfig, CiliumBGPNodeConfig, CiliumBGPNodeConfigOverride,
           CiliumBGPPeerConfig, CiliumCIDRGroup, CiliumClusterwideEnvoyConfig, CiliumClusterwideNetworkPolicy,
           CiliumEgressGatewayPolicy, CiliumEndpoint, CiliumEnvoyConfig, CiliumIdentity, CiliumLoadBalancerIPPool,
           CiliumLocalRedirectPolicy, CiliumNetworkPolicy, CiliumNode, CiliumNodeConfig]
      - cilium.io/v2alpha1:
          [CiliumBGPAdvertisement, CiliumBGPClusterConfig, CiliumBGPNodeConfig, CiliumBGPNodeConfigOverride,
           CiliumBGPPeerConfig, CiliumCIDRGroup, CiliumDatapathPlugin, CiliumEndpointSlice, CiliumGatewayClassConfig,
           CiliumL2AnnouncementPolicy, CiliumLoadBalancerIPPool, CiliumPodIPPool]
    changes:
      - kind: action
        text: >-
          Delete the kafka, l7 and l7proto rules from your Cilium network policies first, as their support is
          gone.
        url: https://docs.cilium.io/en/v1.20/operations/upgrade/
      - kind: action
        text: >-
          If Cilium serves the Gateway API, first upgrade that to 1.6.1. With TLSRoutes stored as v1alpha2, back
          them up and take the experimental channel's CRD, since the standard one cannot read them.
        url: https://docs.cilium.io/en/v1.20/operations/upgrade/
      - kind: breaking
        text: >-
          CiliumNodeConfig is served as cilium.io/v2 only.
        url: https://docs.cilium.io/en/v1.20/operations/upgrade/
      - kind: action
        text: >-
          The settings in encryption.strictMode move under encryption.strictMode.egress, and
          clustermesh.enableMCSAPISupport becomes clustermesh.mcsapi.enabled. The old names are gone.
        url: https://docs.cilium.io/en/v1.20/operations/upgrade/
    releases:
      - {version: 1.20.0, chartVersion: 1.20.0, digest: c5f013912360d1a334f44ef25f36da59ba3414cdb48f466ee12d0c4fdff27883}
