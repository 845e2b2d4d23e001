apiVersion: addonctl.dev/v1
kind: Package
name: aws-ebs-csi-driver
description: Persistent volumes on Amazon EBS
namespace: kube-system
detect:
  images:
    - public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver
    - registry.k8s.io/provider-aws/aws-ebs-csi-driver
    - 602401143452.dkr.ecr.us-west-2.amazonaws.com/eks/aws-ebs-csi-driver
  charts: [aws-ebs-csi-driver]
checked: "2026-08-22"
upstream:
  helm: {repo: https://kubernetes-sigs.github.io/aws-ebs-csi-driver, chart: aws-ebs-csi-driver}
  git: {url: https://github.com/kubernetes-sigs/aws-ebs-csi-driver}
common:
  kubernetes: ">=1.20"
  evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v{version}/docs/install.md"}
  manifests: {helm: {repo: https://kubernetes-sigs.github.io/aws-ebs-csi-driver, chart: aws-ebs-csi-driver}}
series:
  - version: "1.11"
    kubernetes: ">=1.17"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v{version}/charts/aws-ebs-csi-driver/Chart.yaml"}
    endOfLife: true
    releases:
      - {version: 1.11.0}
      - {version: 1.11.1}
      - {version: 1.11.2, chartVersion: 2.10.1, digest: c7188a6dfaedbf82f4ee9aa2c48bb88bc38365d29f797a655bc134be707d7a7a}
      - {version: 1.11.3, chartVersion: 2.11.1, otherCharts: [2.11.0], digest: 77cbd0577bcdfd65a3f55c5c06459004e5c1bca7171e1f8628f3fe4d2bb34e39}
      - {version: 1.11.4}
      - {version: 1.11.5}
  - version: "1.12"
    endOfLife: true
    releases:
      - {version: 1.12.0, chartVersion: 2.12.0, digest: 71eaad83e614e78121f1c8a4ca1f3a5f58ffe038d9948b35f362f7cbd1ed42bb}
      - {version: 1.12.1, chartVersion: 2.12.1, digest: 889f22143c036bdb252750443aa79b2d1587cd272ab765561fa781b09ed706bc}
  - version: "1.13"
    endOfLife: true
    releases:
      - {version: 1.13.0, chartVersion: 2.13.0, digest: 7e19b7b628aca6d1f3c493db3f30540eaf2ee987c69edaa4d69725fee2cf3325}
  - version: "1.14"
    endOfLife: true
    releases:
      - {version: 1.14.0, chartVersion: 2.14.1, digest: 4726b4122ad8d83f615abdc5377edb415dd85667ecb80b4d4154a6ed286dff20}
      - {version: 1.14.1, chartVersion: 2.15.1, otherCharts: [2.14.2, 2.15.0], digest: 5fdcb9e58cf77f31389cde390efb5976221bc78b75790fce8022a165bb53aada}
  - version: "1.15"
    endOfLife: true
    releases:
      - {version: 1.15.0, chartVersion: 2.16.0, digest: a12ac5940474cd56933300bb3bb7e615d7f5d6f686934b76188a0b4fc008c6ec}
      - {version: 1.15.1}
  - version: "1.16"
    endOfLife: true
    releases:
      - {version: 1.16.0, chartVersion: 2.17.0, digest: ef4a13011ca6f6e6dfeb8d93b7d7e71c1583c4138e73f19f30516e5a67d8e377}
      - {version: 1.16.1, chartVersion: 2.17.1, digest: d69612634a9b6a15eec2c0549b2bfa7b1bfc4d5cbd231958c06fa87d14cd4911}
  - version: "1.17"
    endOfLife: true
    changes:
      - kind: action
        text: >-
          If you pull the images from k8s.gcr.io, switch to registry.k8s.io or public.ecr.aws.
        url: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.64.0/CHANGELOG.md#v1170
    releases:
      - {version: 1.17.0, chartVersion: 2.17.2, digest: 12c23a9eb890abf92c7a85487687519eadcd75cb13b748bb4263ccd71c67add1}
  - version: "1.18"
    endOfLife: true
    releases:
      - {version: 1.18.0, chartVersion: 2.18.0, digest: 06300924bb37a1848b1e9a4fed806ac839a2dd264fa7b78604a29bc5d86241b0}
  - version: "1.19"
    endOfLife: true
    changes:
      - kind: breaking
        text: >-
          The driver is no longer built for nodes that run Windows 20H2.
        url: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.64.0/CHANGELOG.md#v1190
    releases:
      - {version: 1.19.0, chartVersion: 2.19.0, digest: 4cd24325f0484ad9c9ecfd5621f53e4f23246e5362b7831b34f93d02325fe872}
  - version: "1.20"
    endOfLife: true
    releases:
      - {version: 1.20.0, chartVersion: 2.20.0, digest: d85b105b4ed1e6ad6a3dbc4c6f1a08402e6ba7737a0cf65d76edbad2e79d0268}
  - version: "1.21"
    endOfLife: true
    releases:
      - {version: 1.21.0, chartVersion: 2.21.0, digest: 13a560970d8730d42bfbb0957c492134315a2048ec4bccf5374eb7c25eac1ba6}
  - version: "1.22"
    endOfLife: true
    releases:
      - {version: 1.22.0, chartVersion: 2.22.0, digest: 6c05411aaec3b0bb48b7c2c2e6a28c84034cee75b9e444649db98e2254e45951}
      - {version: 1.22.1, chartVersion: 2.22.1, digest: 2f937125670dea9c5b82ad9026f3e668da621e3249682487315047db04b2e3b1}
  - version: "1.23"
    endOfLife: true
    changes:
      - kind: breaking
        text: >-
          The image has newer filesystem tools. A volume that is formatted from now on may not mount or resize under
          an older driver, so upstream supports no downgrade below 1.23.
        url: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.64.0/CHANGELOG.md#v1230
    releases:
      - {version: 1.23.0, chartVersion: 2.23.0, digest: ede096326d3f1c6ae2f153461dfe883efebb6b2779651eb7af727b8b35544573}
      - {version: 1.23.1, chartVersion: 2.23.1, digest: 8b883f1edf9ffd5e098e47c11d613e40c3de894c87b061993c6ab02854bdad81}
      - {version: 1.23.2, chartVersion: 2.23.2, digest: 3def88913771b11de2950a3f91afe041e97013b8495a58173386a3f06fdf69fd}
  - version: "1.24"
    endOfLife: true
    releases:
      - {version: 1.24.0, chartVersion: 2.24.0, digest: 36bbf5c56fc6f0ea123b82bf735fe6b1128182c279a8aa28d9b16b38915f4fb9}
      - {version: 1.24.1, chartVersion: 2.24.1, digest: a2fd0ef0a0f339b80d1d21b6dcb8f7571b3542248f0eebadb39a2dc0b3de3ad6}
  - version: "1.25"
    endOfLife: true
    releases:
      - {version: 1.25.0, chartVersion: 2.25.0, digest: 9334078d9bf370092ff41f9873ed6d75299989a8bfe86370a69c778eed211167}
  - version: "1.26"
    endOfLife: true
    releases:
      - {version: 1.26.0, chartVersion: 2.26.0, digest: c51dd678976e276d91dded6843663070373aa17f54839715974605d4fa97c717}
      - {version: 1.26.1, chartVersion: 2.26.1, digest: 639bd860be25ecbc276ef777af62d121bc8e043d55d3ef7909bb21799d263922}
  - version: "1.27"
    endOfLife: true
    releases:
      - {version: 1.27.0, chartVersion: 2.27.0, digest: ab2a7737a92d8ffefad03a142467de8b34ee5f0932979e00f76714d4ee986105}
  - version: "1.28"
    endOfLife: true
    releases:
      - {version: 1.28.0, chartVersion: 2.28.1, otherCharts: [2.28.0], digest: 82d0b976568674c124063d5f297929fcba40b7e9756c2e61185be8d602450723}
  - version: "1.29"
    endOfLife: true
    changes:
      - kind: breaking
        text: >-
          helm upgrade --reuse-values is likely to fail with this chart. Use --reset-then-reuse-values.
        url: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.64.0/charts/aws-ebs-csi-driver/CHANGELOG.md#v2290
    releases:
      - {version: 1.29.0, chartVersion: 2.29.0, digest: dd033821d7d2a319b586371c1e6c4f2c10132b6cf2ce3c145739326a448bfda7}
      - {version: 1.29.1, chartVersion: 2.29.1, digest: bf3746e19db3634db4dbede5c87d0fedde7b3c2c465b92d01ed11a7b2d2b22cd}
  - version: "1.30"
    endOfLife: true
    releases:
      - {version: 1.30.0, chartVersion: 2.30.0, digest: 07f7bf5c88df45deeeb3edf5bdec756ebb6afe5bdf89008165ab3ad8e46a12c9}
  - version: "1.31"
    endOfLife: true
    releases:
      - {version: 1.31.0, chartVersion: 2.31.0, digest: a72a6dd1233a729ce01db7519cd7301482a43ecc34364ce430f5b1b95935be01}
  - version: "1.32"
    endOfLife: true
    releases:
      - {version: 1.32.0, chartVersion: 2.32.0, digest: 1609c06e6d1a3cf24fe5d91e7fb3fd1e49a4657ef1737f253413e8556898bfa8}
  - version: "1.33"
    endOfLife: true
    changes:
      - kind: breaking
        text: >-
          New volumes name their zone with topology.kubernetes.io/zone instead of topology.ebs.csi.aws.com/zone.
          Drivers before 1.28 cannot use them.
        url: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.64.0/CHANGELOG.md#v1330
    releases:
      - {version: 1.33.0, chartVersion: 2.33.0, digest: e57514c677ecb53e00119af4879ba45fb666d8e08039f61d6557ddd31e0bf588}
  - version: "1.34"
    endOfLife: true
    releases:
      - {version: 1.34.0, chartVersion: 2.34.0, digest: 6039f4294fd2698dd37b85b0e4e0c43cada618cae330f34a7b2da9dfaa824466}
  - version: "1.35"
    endOfLife: true
    releases:
      - {version: 1.35.0, chartVersion: 2.35.1, otherCharts: [2.35.0], digest: 431e7974e7976f21cba1dce395829f41f9e7ec3963a4d1ac90e4490a02de081b}
  - version: "1.36"
    endOfLife: true
    changes:
      - kind: action
        text: >-
          If you wrote the driver's IAM policy yourself, check that it still allows CreateVolume from a snapshot,
          which AWS now authorises differently.
        url: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.64.0/CHANGELOG.md#v1360
    releases:
      - {version: 1.36.0, chartVersion: 2.36.0, digest: 75267ba2e7fdc301f75357980dfcc1010c41bd1d34b85d1b79bd7d84f889743f}
  - version: "1.37"
    endOfLife: true
    releases:
      - {version: 1.37.0, chartVersion: 2.37.0, digest: 552aa2e2ab4043d9bda4bcb78f30bb7f3514992a67cb8f5fa01c5a78a0770a12}
  - version: "1.38"
    endOfLife: true
    changes:
      - kind: breaking
        text: >-
          The node plugin's metrics are renamed (aws_ebs_csi_ in front, _total after counters), and count time in
          seconds instead of microseconds.
        url: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.64.0/CHANGELOG.md#v1381
    releases:
      - {version: 1.38.0}
      - {version: 1.38.1, chartVersion: 2.38.1, digest: 78c15fef58501d019e64057b959b046ef17bca8e3e69273c4bd795579da6dcae}
  - version: "1.39"
    endOfLife: true
    releases:
      - {version: 1.39.0, chartVersion: 2.39.3, otherCharts: [2.39.0, 2.39.1, 2.39.2], digest: 7701075fdf9adc1f61dce2adc238848e51ed4cd5602c2d93b2732777263938a5}
      - {version: 1.39.1}
  - version: "1.40"
    endOfLife: true
    releases:
      - {version: 1.40.0, chartVersion: 2.40.2, otherCharts: [2.40.0, 2.40.1], digest: 2a5218e2d74cb7e9c5582768e6bd31ea4d6cfaadf52b00c42bb6802eea09ecf7}
      - {version: 1.40.1, chartVersion: 2.40.3, digest: 0c19c6f56bb6eb885852af16afcdf1da43c824d13cf4af5f001e3cd19b8314b4}
  - version: "1.41"
    endOfLife: true
    changes:
      - kind: breaking
        text: >-
          The controller's cloudprovider_aws_* metrics are off by default. Move dashboards and alerts to
          aws_ebs_csi_*.
        url: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.64.0/CHANGELOG.md#v1410
    releases:
      - {version: 1.41.0, chartVersion: 2.41.0, digest: de4eb318e63e876101d161a37727171e738ce496ba8718fa84fce4c498977733}
  - version: "1.42"
    endOfLife: true
    releases:
      - {version: 1.42.0, chartVersion: 2.42.0, digest: 108dee930c5971773b5ca96ef33ebc72e0a84ae47140a6ec4d23da37d5c45ffa}
  - version: "1.43"
    endOfLife: true
    changes:
      - kind: breaking
        text: >-
          Upstream ends support for AWS Snow devices with this series.
        url: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.64.0/CHANGELOG.md#v1400
    releases:
      - {version: 1.43.0, chartVersion: 2.43.0, digest: 93f429d00e0a54b9152e9ad503f959eb3239357e8f4971b4f92b55f6edcbce6f}
  - version: "1.44"
    endOfLife: true
    releases:
      - {version: 1.44.0, chartVersion: 2.44.0, digest: 5fc394fd10dfc13241cfcf15f5a4987e94ddab7b0d305e8b2864aa05f0067725}
  - version: "1.45"
    endOfLife: true
    releases:
      - {version: 1.45.0, chartVersion: 2.45.1, otherCharts: [2.45.0], digest: 8e95606117fe4e502c3f4b1e59e8c975a8f1a70221d439c00d7cb43f565d5150}
  - version: "1.46"
    endOfLife: true
    releases:
      - {version: 1.46.0, chartVersion: 2.46.0, digest: f209bd283cb029c1606cf2144a7af31f57ecaec7daa6ebf4474b0326fc546eac}
  - version: "1.47"
    endOfLife: true
    changes:
      - kind: breaking
        text: >-
          A StorageClass's blockExpress parameter is ignored, and every new io2 volume may be given up to 256,000
          IOPS.
        url: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.64.0/CHANGELOG.md#v1470
    releases:
      - {version: 1.47.0, chartVersion: 2.47.0, digest: 85490f5674bef7d86f02bdc7dcf0a25f6278c83b29f6bc9db479da58de3e5be0}
      - {version: 1.47.1, chartVersion: 2.47.1, digest: d89bff152931d9c18609a847f483c1c86a811d77fc51a2be901f96700c967aee}
  - version: "1.48"
    endOfLife: true
    releases:
      - {version: 1.48.0, chartVersion: 2.48.0, digest: 660f2a11293d801c3a22fa62b08062d0220827a313121ceb0b41f98b447e26ba}
  - version: "1.49"
    endOfLife: true
    changes:
      - kind: breaking
        text: >-
          New XFS volumes may not mount on old kernels, such as Amazon Linux 2's. For such nodes, set node.legacyXFS,
          which helps from 1.49.1 and 1.50.1 on.
        url: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.64.0/CHANGELOG.md#v1491
      - kind: action
        text: >-
          The controller's probes now try ec2:DescribeAvailabilityZones. Without working credentials and a route to
          the EC2 API, it never becomes ready.
        url: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.64.0/CHANGELOG.md#v1490
    releases:
      - {version: 1.49.0, chartVersion: 2.49.1, otherCharts: [2.49.0], digest: c42095b5ff8ab4097806449dd880cbdb490442baa47e26c084a04212be6fc30a}
      - {version: 1.49.1, chartVersion: 2.49.2, digest: f49763aaf969e8bdf2d44e87fb5e42a62554145169bd61aa0901a9a1a325b9be}
      - {version: 1.49.2, chartVersion: 2.49.3, digest: d316e3391c4893dcb3766e22c4e99a8d1cc51a6241947c47cedcf74ac6d4551c}
  - version: "1.50"
    endOfLife: true
    releases:
      - {version: 1.50.0, chartVersion: 2.50.0, digest: ae7d09a5eeda78f3b41a8e9ddc4dbcdecdb53ed9caacef1f48583ee721be8162}
      - {version: 1.50.1, chartVersion: 2.50.1, digest: 7f5c50f23ff5f22f17187ec2bd3992f67b0ee67709164d7c3ac984eafa042e06}
      - {version: 1.50.2, chartVersion: 2.50.3, digest: 15bc99f01f6119c1e5b8c4861a2258a48c8318b259b66008d37654dda9600862}
      - {version: 1.50.3, chartVersion: 2.50.4, digest: 038b37bdfaf13bbeed11ad61bab3ecf53d2174b668315fef6a26e83e38589f48}
  - version: "1.51"
    endOfLife: true
    releases:
      - {version: 1.51.0, chartVersion: 2.51.0, digest: 9c8722ee8a2a0f7a71a8ba532f54fdca2f4c44a0845bfa1142dc2b3993a0ff53}
      - {version: 1.51.1, chartVersion: 2.51.2, digest: 895fe81d384411a7b8bc6b60f6a4e0d2fc76fb77d3c5749b7bab080fb35fa08c}
      - {version: 1.51.2, chartVersion: 2.51.3, digest: 9bc4d15171a968e33a3df6c7b661f72f0ceb0d63a351f430b7527cc3089e70f5}
  - version: "1.52"
    endOfLife: true
    releases:
      - {version: 1.52.0, chartVersion: 2.52.0, digest: 25b262d0d089ee64d7a882a0126300c436c4596cc34882d94645f26a0ba6d506}
      - {version: 1.52.1, chartVersion: 2.52.1, digest: cf049979116696c2b0d74800b659500e26241a184515cee77a23aee0517ec172}
  - version: "1.53"
    endOfLife: true
    releases:
      - {version: 1.53.0, chartVersion: 2.53.0, digest: 40e897f088027a97540f3670d39fe2418f2734df400a78aa2c604209dad82ebe}
  - version: "1.54"
    endOfLife: true
    releases:
      - {version: 1.54.0, chartVersion: 2.54.1, otherCharts: [2.54.0], digest: 3aaa96e529b39041f44f5e7214597d055d8667b046d70c9f171e8c1d59da3851}
  - version: "1.55"
    endOfLife: true
    changes:
      - kind: breaking
        text: >-
          The driver no longer runs on a1 instances. Remove a1CompatibilityDaemonSet from your values, or the chart's
          schema may refuse them.
        url: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.64.0/charts/aws-ebs-csi-driver/CHANGELOG.md#2550
    releases:
      - {version: 1.55.0, chartVersion: 2.55.1, otherCharts: [2.55.0], digest: 7232165c3ebfb5e65e5ea79f048d71e92136518f49e606556d90604e4a3b01e6}
  - version: "1.56"
    endOfLife: true
    releases:
      - {version: 1.56.0, chartVersion: 2.56.1, otherCharts: [2.56.0], digest: f8e4e3ea0efcf46f66474b170b6ab43dddf36d88c960f05429169473135fb5de}
  - version: "1.57"
    endOfLife: true
    releases:
      - {version: 1.57.0}
      - {version: 1.57.1, chartVersion: 2.57.1, digest: d5fb9a55945cf8e4e6b4262dc2bb90c828a7482f3dcdf6c84b032cd5bd736531}
  - version: "1.58"
    endOfLife: true
    releases:
      - {version: 1.58.0, chartVersion: 2.58.0, digest: 148cb8a3eac286e3b51e29e87f613815efe0f7ad1acae1cfb617c4285db01657}
  - version: "1.59"
    endOfLife: true
    changes:
      - kind: action
        text: >-
          If you wrote the driver's IAM policy yourself, add ec2:DescribeInstanceTypes. A later release will not work
          without it.
        url: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.64.0/CHANGELOG.md#v1590
    releases:
      - {version: 1.59.0, chartVersion: 2.59.0, digest: adb1961abcced2b66c49d4f64885d63b2fd824310c8d4f99c52c7d2c0193b118}
  - version: "1.60"
    endOfLife: true
    releases:
      - {version: 1.60.0, chartVersion: 2.60.0, digest: a6e80afceaf5fc3cc5e23e056eea9d0b4cf241c60ce7d0a279279a9b81c7369f}
      - {version: 1.60.1, chartVersion: 2.60.1, digest: 800d52ecc906445a8b6f3553b671edd37a5fc5355c6a8cb879ea8d043223ea7e}
  - version: "1.61"
    endOfLife: true
    releases:
      - {version: 1.61.0}
      - {version: 1.61.1, chartVersion: 2.61.1, digest: 7bf789208b0727e1dd2b1cb78387c0b53f328392c1ddfe75a2117aa2c1f19988}
  - version: "1.62"
    endOfLife: true
    releases:
      - {version: 1.62.0, chartVersion: 2.62.0, digest: 19a193081807d18af43871a3735350b0c115c6c240a5bfc990c83e97e85ce460}
  - version: "1.63"
    changes:
      - kind: breaking
        text: >-
          There are no more images tagged -fips. If you name one yourself, use the ordinary image and the chart's
          fips value.
        url: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.64.0/CHANGELOG.md#v1630
    releases:
      - {version: 1.63.0, chartVersion: 2.63.0, digest: 6bce241a3cd56532a30a877cf6b52f365b7710f81b18f9f47772459e921474ce}
      - {version: 1.63.1, chartVersion: 2.63.1, digest: fa477425fb961a9755dfda49a4564ee4d51381f65d199e5f98b301156b6362bc}
  - version: "1.64"
    releases:
      - {version: 1.64.0, chartVersion: 2.64.0, digest: af082a48b9117b948777cb585b753b58b397a4b1c929f809e14661b84bb911bb}
