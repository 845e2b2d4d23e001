# Upstream names the oldest release that it recommends for each Kubernetes minor. That bounds the releases before it,
# and says nothing of a minimum, or of where the newer ones end.
# It does not provide `cni`, because Calico and Cilium often run chained to it and would count as its rivals.
apiVersion: addonctl.dev/v1
kind: Package
name: aws-vpc-cni
description: Pod networking with addresses from an Amazon VPC
namespace: kube-system
detect:
  images: [602401143452.dkr.ecr.us-west-2.amazonaws.com/amazon-k8s-cni]
  charts: [aws-vpc-cni]
checked: "2026-08-22"
upstream:
  helm: {repo: https://aws.github.io/eks-charts, chart: aws-vpc-cni}
  git: {url: https://github.com/aws/amazon-vpc-cni-k8s}
common:
  # Minor by minor: https://github.com/awsdocs/amazon-eks-user-guide/blob/4d52b4d05e3478582e7d10a73cbd9ba9194dd5f7/latest/ug/workloads/eks-add-ons.adoc#L206
  upgradesFrom: ">={previous}"
  manifests: {helm: {repo: https://aws.github.io/eks-charts, chart: aws-vpc-cni}}
series:
  - version: "1.11"
    kubernetes: "<=1.25"
    evidence: &earlier-table {kind: supported, url: "https://github.com/aws/amazon-vpc-cni-k8s/blob/19df5694696d8288b4103b67bb0d523da549c90f/README.md#recommended-version"}
    provides:
      - crd.k8s.amazonaws.com/v1alpha1: [ENIConfig]
    releases:
      - {version: 1.11.0, kubernetes: "<=1.24", chartVersion: 1.1.16, digest: a52404a42e70e767c1df5b5fbd7895bfbd39599c37e1fd467b67f392e30ec302}
      - {version: 1.11.2, kubernetes: "<=1.24", chartVersion: 1.1.17, digest: 038d02cff8fa84e7c4dd1027794072ff30c01fc12beefd45ce79fd5d49f9c137}
      - {version: 1.11.3, kubernetes: "<=1.24", chartVersion: 1.1.20, otherCharts: [1.1.19], digest: e64ad5b930a0b3a9aca4df59c7c0647b2aa20a7badb6fe6c72d28655f76d9a8b}
      - {version: 1.11.4, chartVersion: 1.1.21, digest: 6cd68b90dfaec09f207f6732d64785360975cd8c3db37f579228691cec1f113f}
      - {version: 1.11.5}
  - version: "1.12"
    kubernetes: "<=1.27"
    evidence: *earlier-table
    changes:
      - kind: breaking
        text: >-
          Pods' addresses are now kept in /var/run/aws-node/ipam.json, and not read from the container runtime. The
          chart's cri.hostPath value is gone.
        url: https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.22.4/README.md#container-runtime
    releases:
      - {version: 1.12.0, kubernetes: "<=1.26", chartVersion: 1.2.0, digest: f1668b16a2feb2bac13952e86103ded79837b5ca056147869f1528b117a9f2b5}
      - {version: 1.12.1, kubernetes: "<=1.26", chartVersion: 1.2.2, digest: b6f41bc17a61bb66d5879a2f1a818c2fbfad83d2b31c875af5004daf91c63b44}
      - {version: 1.12.2, kubernetes: "<=1.26", chartVersion: 1.2.6, digest: ead76099196f673e53e5fb25356d30d8edf93b17add9af291776addf094cb92a}
      - {version: 1.12.5, chartVersion: 1.2.7, digest: e3b38221bd8482ff0bcc85e690c8a99226de5f8a141898420965da9a37af4c67}
      - {version: 1.12.6, chartVersion: 1.2.8, digest: 1459d6a2ef3da9e8658e60b7222018d849ad7d1729ca50c394945745dc232658}
  - version: "1.13"
    kubernetes: <=1.28
    evidence: {kind: supported, url: https://github.com/aws/amazon-vpc-cni-k8s/blob/b52188387f2e2f10bf289ace929d6a63b176a4fa/README.md}
    changes:
      - kind: breaking
        since: 1.13.2
        text: >-
          The iptables mode is now chosen automatically, and ENABLE_NFTABLES is deprecated.
        url: https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.22.4/CHANGELOG.md#v1132
    releases:
      - {version: 1.13.0, kubernetes: "<=1.27", evidence: *earlier-table, chartVersion: 1.13.0, digest: 8436d677c28695941d96e4d689522b55db49b066207b5eca7c6921f025b74032}
      - {version: 1.13.2, kubernetes: "<=1.27", evidence: *earlier-table, chartVersion: 1.13.2, digest: 9725e9190e41ae4fa4d077205740a6723a0da1dda80c466ed8d42931f786ea28}
      - {version: 1.13.3, kubernetes: "<=1.27", evidence: *earlier-table, chartVersion: 1.13.3, digest: 7e613738238d9e711d2bce3c612a36533a820892561191eac49744ca21939f54}
      - {version: 1.13.4, chartVersion: 1.13.4, digest: 2291d66167e9cd7ec2602ca46651a1e8b5e08de641bbd9feddd02838d5932723}
  - version: "1.14"
    kubernetes: <=1.29
    evidence: {kind: supported, url: https://github.com/aws/amazon-vpc-cni-k8s/blob/b52188387f2e2f10bf289ace929d6a63b176a4fa/README.md}
    changes:
      - kind: action
        text: >-
          The aws-node pod gains a container for network policies, aws-eks-nodeagent. Mirror its image if you need
          to, and keep ports 8162 and 8163 free on the nodes.
        url: https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.22.4/CHANGELOG.md#v1140
    # From 1.22.4 on, the chart lacks the PolicyEndpoint CRD, which an upgraded cluster goes on serving.
    provides:
      - crd.k8s.amazonaws.com/v1alpha1: [ENIConfig]
      - networking.k8s.aws/v1alpha1: [PolicyEndpoint] # lint: allow provides
    releases:
      - {version: 1.14.0, chartVersion: 1.14.0, digest: 9cf3eb6c9ea4ffa8263acf6c4d3bf2edc5077c1a57598db716c156a0e6db1506, kubernetes: <=1.28}
      - {version: 1.14.1, chartVersion: 1.14.1, digest: 2c017837dd8388454153927b67499036b3799640ceaecd5b31b9bfcf17388bfd}
  - version: "1.15"
    kubernetes: <=1.29
    evidence: {kind: supported, url: https://github.com/aws/amazon-vpc-cni-k8s/blob/b52188387f2e2f10bf289ace929d6a63b176a4fa/README.md}
    changes:
      - kind: action
        text: >-
          Security groups for pods now work through a CNINode object for each node, instead of a label on the node.
          If you keep your own RBAC, bring it up to date.
        url: https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.22.4/CHANGELOG.md#v1150
    releases:
      - {version: 1.15.0, chartVersion: 1.15.0, digest: 767b0aefdfd4d9323b3f42c5300021e87e8d7b20f842acf9f1e83e5f9a4fca09}
      - {version: 1.15.1, chartVersion: 1.15.1, digest: 5fa2c73b8c3218bec8a7b6696b3b50c5a2cfc6edc8a1e9632ade34549bf6d5fc}
      - {version: 1.15.3, chartVersion: 1.15.3, digest: ab76e32415d6afc7935d5a2895bbb19067f574bfe77f844180af554ef5f49ae0}
      - {version: 1.15.4, chartVersion: 1.15.4, digest: a29aa565154ae6318608aeb680bd4120680f39e36052f618627ecc1f9417246d}
      - {version: 1.15.5, chartVersion: 1.15.5, digest: c46a984738a1683369d3b4ff746935fd8d1f615c4dd09d2e2d08c45107f12446}
  - version: "1.16"
    kubernetes: <=1.31
    evidence: {kind: supported, url: https://github.com/aws/amazon-vpc-cni-k8s/blob/b52188387f2e2f10bf289ace929d6a63b176a4fa/README.md}
    releases:
      - {version: 1.16.0, chartVersion: 1.16.0, digest: 18b88a581f3718f0b052ed9ab532305894a762446ad209bf13699bfbc810ea3b, kubernetes: <=1.30}
      - {version: 1.16.2, chartVersion: 1.16.2, digest: 1cf49890a43e1d245e232ba375743dcdf3069a4488f983338a13c17cc022fe8f, kubernetes: <=1.30}
      - {version: 1.16.3, chartVersion: 1.16.3, digest: 5e7bb6a10d4359477da14203b6f61dde1740329bfbdd02275ec39b2c1e6f4cb6, kubernetes: <=1.30}
      - {version: 1.16.4, chartVersion: 1.16.4, digest: 095f26b4df019659b6a4301cc08822e88e9d8e910bebd07e9a4ea6eee01eb352}
  - version: "1.17"
    releases:
      - {version: 1.17.1, chartVersion: 1.17.1, digest: f5cb031b84efb85aabfcebc81aa6bb34dda95cc731993c4716b4dcb870a07dd5}
  - version: "1.18"
    changes:
      - kind: action
        text: >-
          Subnet discovery is on by default, so pods may get addresses in any subnet tagged kubernetes.io/role/cni.
          It needs ec2:DescribeSubnets, and without that only the node's subnet is used.
        url: https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.22.4/README.md#enable_subnet_discovery-v1180
    releases:
      - {version: 1.18.0, chartVersion: 1.18.0, digest: 6772174a7d2256cf62cc895feeff60a31ba62839819af81186c0af0cfef1c1b9}
      - {version: 1.18.1, chartVersion: 1.18.1, otherCharts: [1.3.0], digest: 92100f916eda25dad77c2f7530dc110674dab9ba17a92a473297d9d7bd9518aa}
      - {version: 1.18.2, chartVersion: 1.18.2, digest: 3759d27a96a8b0cec2aeec45215962d884d74839b51fb75e918430f9d237677e}
      - {version: 1.18.3, chartVersion: 1.18.3, digest: 34559cc88eef8521863445f3469f2de7c9ec16f9283861a1fd3aa49cf9298f0f}
      - {version: 1.18.4, chartVersion: 1.18.4, digest: 38a9dcf5184c50a92b332c2282c1318d688dd9a5eb1786b1f63cc2bca56501bd}
      - {version: 1.18.5, chartVersion: 1.18.5, digest: 97f896261a6199d7578d89c07b9aca21b7c60f79b0116cfb1e44a5a058b854ed}
      - {version: 1.18.6, chartVersion: 1.18.6, digest: 68f99519e235b417e90eecd5acf4b00f5637bfb370380af992bf1158eea81b7d}
  - version: "1.19"
    releases:
      - {version: 1.19.0, chartVersion: 1.19.0, digest: 9fc1e4def2b30b38d298e4e5916a060676fdb62e4d8c8bd36107c8cd073e663f}
      - {version: 1.19.2, chartVersion: 1.19.2, digest: ae8c4e2136c483d594cb7fab7bca56290c5c4e95ff563c9608b2a7f6ec652bf1}
      - {version: 1.19.3, chartVersion: 1.19.3, digest: 319c71d3a8bbf5ce107cc57dda4f045f9cdff9b93c71a3140057eb6414f04740}
      - {version: 1.19.4, chartVersion: 1.19.4, digest: 3297f948eebc5fb0ca9b2d6a29d970c5d1ea01f887b29c89661c1bf678c36dae}
      - {version: 1.19.5, chartVersion: 1.19.5, digest: a80807e51f9d846fd6e538c823522ce90c63a3fc41ae36f26d6b6ead76826fdc}
      - {version: 1.19.6, chartVersion: 1.19.6, digest: ba1dc04949556483b5cf75b670b7844b2d5c598d7cb2ed42d408def684f1d7de}
  - version: "1.20"
    changes:
      - kind: action
        text: >-
          If you turn on ENABLE_MULTI_NIC, remove the pods that use it and turn it off before any downgrade, or their
          addresses leak.
        url: https://github.com/aws/amazon-vpc-cni-k8s/blob/v1.22.4/README.md
    releases:
      - {version: 1.20.0, chartVersion: 1.20.0, digest: 9a64d4dda92457ee08f21ce6c2cb0961266a77025aa4cfebbdbab3dda23354c7}
      - {version: 1.20.1, chartVersion: 1.20.1, digest: 7da618d4f2ce30491e842a32572a4e9fd231cde5ef59e0059273d34988b2552b}
      - {version: 1.20.2, chartVersion: 1.20.2, digest: 3217b5f7824aaef27714cf755c14d593eaa2ebd206fa7bf273256531554d4753}
      - {version: 1.20.3, chartVersion: 1.20.3, digest: 90bf6b0ec6307cf08a1c030ab2a4babda6ada2a172a895d05d4073a50be6767b}
      - {version: 1.20.4, chartVersion: 1.20.4, digest: 20f91a2fd1ba7dcbd349e8300ac3ada960bc8fdac5588571ab21db3d8aedc649}
      - {version: 1.20.5}
  - version: "1.21"
    releases:
      - {version: 1.21.0, chartVersion: 1.21.0, digest: 4723e44a3c962cb95429e10d8c01a22ccc47af67859bd04871eeec6c68da0bfb}
      - {version: 1.21.1, chartVersion: 1.21.1, digest: 36bd79b04d717e0f6b7784998bab5e89d28bd8820054475d7640a5357281a303}
      - {version: 1.21.2, chartVersion: 1.21.2, digest: c896cff8c4b20fdd7ebf85a1bcf23491bce87b6719e2600589424287e7892cd0}
  - version: "1.22"
    changes:
      - kind: breaking
        text: >-
          The value of a subnet's kubernetes.io/role/cni tag now matters: 0 keeps pods out of it, and 1 lets them in.
          Check your tags first.
        url: https://github.com/aws/amazon-vpc-cni-k8s/blob/b52188387f2e2f10bf289ace929d6a63b176a4fa/CHANGELOG.md#v1221
    releases:
      - {version: 1.22.0}
      - {version: 1.22.1}
      - {version: 1.22.2, chartVersion: 1.22.2, digest: 5948136ec98be20a3d3ef822ef699b4abfd1929a76cd9c51f6979266616abdad}
      - {version: 1.22.3, chartVersion: 1.22.3, digest: e93ddb223269281529b653c076276853bdf5812b41f75e19074c92d13101461b}
      - {version: 1.22.4, chartVersion: 1.22.4, digest: 38128ca8fe6e32aeea82dbd147050a3eee792fb42f37dd8e528e1867089c173c}
  - version: "1.23"
    changes:
      - kind: breaking
        text: >-
          The network policy agent now reaches the address manager through a Unix socket, and has to be v1.4.1 for
          this release. Update its image if you pin it.
        url: https://github.com/aws/amazon-vpc-cni-k8s/blob/b52188387f2e2f10bf289ace929d6a63b176a4fa/CHANGELOG.md#v1230
    releases:
      - {version: 1.23.0}
