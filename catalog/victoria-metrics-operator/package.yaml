apiVersion: addonctl.dev/v1
kind: Package
name: victoria-metrics-operator
description: Runs VictoriaMetrics and its agents from custom resources
namespace: monitoring
detect:
  images: [docker.io/victoriametrics/operator]
  charts: [victoria-metrics-operator]
checked: "2026-08-22"
upstream:
  helm: {repo: https://victoriametrics.github.io/helm-charts, chart: victoria-metrics-operator}
common:
  manifests:
    helm: {repo: https://victoriametrics.github.io/helm-charts, chart: victoria-metrics-operator}
series:
  - version: "0.26"
    provides:
      - operator.victoriametrics.com/v1beta1: [VMAgent, VMAlert, VMAlertmanager, VMAlertmanagerConfig, VMAuth, VMCluster, VMNodeScrape, VMPodScrape, VMProbe, VMRule, VMServiceScrape, VMSingle, VMStaticScrape, VMUser]
    releases:
      - {version: 0.26.0, chartVersion: 0.11.1, otherCharts: [0.11.0], digest: 0b3fb336abbbe4f873c51f77766e4813c405a28cf9b1f963a94f0300e7a3c254}
      - {version: 0.26.2, chartVersion: 0.11.2, digest: a45e1e90c28980955e5ecc668100772e8ef3caa335676efe091caa4a9013a17d}
      - {version: 0.26.3, chartVersion: 0.11.3, digest: 5269780dd3063dfba7d98bd0296a39a8d8db2063c030c375796f1274205b43d8}
  - version: "0.27"
    releases:
      - {version: 0.27.0, chartVersion: 0.12.0, digest: b684ff29f6c7ef4eae701214e41aca4ce379c4dcfb9cbbf0655a35441c2de878}
      - {version: 0.27.1, chartVersion: 0.12.1, digest: d71280381f448d555f81108477cb3ac152a0e711517238567405631eb0566bd6}
      - {version: 0.27.2, chartVersion: 0.12.2, digest: 1123f3abb3ce5f0cbb2ab9206db05e5b44449fe168fc5b0afd3f7f70787dd12e}
  - version: "0.28"
    releases:
      - {version: 0.28.3, chartVersion: 0.14.0, otherCharts: [0.13.0], digest: 5aa0db50b9b635bfe387709e88eea673ef430f6f9ecbef9d18ecdc29d7526e15}
      - {version: 0.28.4, chartVersion: 0.14.2, otherCharts: [0.14.1], digest: 3258ee4c863a6409e52f34957fd4658ef3f4f566de7b9ee7b712b866a77759fb}
      - {version: 0.28.5, chartVersion: 0.14.3, digest: cedc63c96a493b9dcb5fa8808a164bcc4d009cfba0e08185f5dc81ed595d9b15}
  - version: "0.29"
    releases:
      - {version: 0.29.0, chartVersion: 0.15.0, digest: 0f711288f7065c25ca3740efe28a9d77a77f4d97f9713ed9530dd85632678239}
      - {version: 0.29.1, chartVersion: 0.16.0, digest: 170c00de775ce623082f7523600d9d7af9210939edab285f3cacafd2c83878c9}
      - {version: 0.29.2, chartVersion: 0.16.1, digest: e6ba2712ea23546387f89bd895c04277b4b89a9545316e440418d98c2331dd7a}
  - version: "0.30"
    releases:
      - {version: 0.30.0, chartVersion: 0.17.0, digest: 5aa8cf9977d1cbe44eef44d6069ecf74560dacc72766d8d1ca5d571a85e03a1f}
      - {version: 0.30.1, chartVersion: 0.17.1, digest: 71dfd1858ce8b514737147158dff95a56034f0cb484bb37ecf68ba4823bb47af}
      - {version: 0.30.3, chartVersion: 0.17.2, digest: fa84cc3df5ec3c49b81a478d8a35c8c0306f8d39cd6d20fc7888cfd748427212}
      - {version: 0.30.4, chartVersion: 0.18.0, digest: 95f153a2fa7fed4685318638630020ebf01ec06278eb948afc2f519305476599}
  - version: "0.31"
    releases:
      - {version: 0.31.0, chartVersion: 0.19.0, digest: fe8b0cca73fff5af65509de10becd3cf21911b84662356ea8dd01877f8006d3f}
  - version: "0.32"
    releases:
      - {version: 0.32.0, chartVersion: 0.20.0, digest: ad00adfd8093fed511e51caa7a2a69b7f7db5609d72390dcf64c84ca40a6e358}
      - {version: 0.32.1, chartVersion: 0.20.1, digest: 92d9dce95b3602ac3ff83b8a2275950d39918fd6dd65619ded45feb1895ea788}
  - version: "0.33"
    releases:
      - {version: 0.33.0, chartVersion: 0.21.0, digest: 5b4f9b303ff5484c15e08ca3d2ce0cf8327184aca6cba9d5bd048fab2f2be5da}
  - version: "0.34"
    releases:
      - {version: 0.34.0, chartVersion: 0.23.0, otherCharts: [0.22.0], digest: ee988f3dbdd379edad79df82f98cf55f1bfa283aed7e2272953e9e8bdd83fa10}
      - {version: 0.34.1, chartVersion: 0.23.1, digest: b0a5120c80e03a628e320bddcd28add762b07e20a0dc939b9c0018a241287b7b}
  - version: "0.35"
    releases:
      - {version: 0.35.0, chartVersion: 0.24.0, digest: 2905263ad5d3a2d17276ea7f6961c9164d5ce2317cf1013a103411b29ebe8f7b}
  - version: "0.36"
    kubernetes: ">=1.23"
    evidence: {kind: minimum}
    releases:
      - {version: 0.36.0, chartVersion: 0.25.0, digest: 9ef88d773e098451c521d7818f43acd41dc5802d31c3656aec328aa51b630c10}
  - version: "0.37"
    kubernetes: ">=1.23"
    evidence: {kind: minimum}
    releases:
      - {version: 0.37.0, chartVersion: 0.26.0, digest: 85e1faa646d21b04d63bf4fa5e21598d8c288976d1bc3c39ed78edcece9d4300}
      - {version: 0.37.1, chartVersion: 0.26.2, otherCharts: [0.26.1], digest: cc77eed110a23e007dc501d2b4a45212dc17c51c6880a036444656d097970560}
  - version: "0.38"
    kubernetes: ">=1.23"
    evidence: {kind: minimum}
    releases:
      - {version: 0.38.0, chartVersion: 0.27.1, otherCharts: [0.27.0], digest: d55e3a496d64dc56485d865a626e4046e6e4545712a6db37ccc8747850d8752c}
  - version: "0.39"
    kubernetes: ">=1.23"
    evidence: {kind: minimum}
    releases:
      - {version: 0.39.0, chartVersion: 0.27.3, otherCharts: [0.27.2], digest: c136796c0422dd8b8cad3b6def7affc34c565e29b41a3cad7b64578ca17ccff8}
      - {version: 0.39.1, chartVersion: 0.27.4, digest: f8d70a697fcfaca6d12aed1c77945382452e926d27fea154e477d5c8dd63700a}
      - {version: 0.39.2, chartVersion: 0.27.5, digest: 7e29a2431edad2404e7963c9637a37f364c44ee0a155120202f77cd1669e2f58}
      - {version: 0.39.3, chartVersion: 0.27.8, otherCharts: [0.27.6, 0.27.7], digest: b8327a43b95c8af30071911a7c984b52bf78a358537c12a2e8113c04eb97813f}
      - {version: 0.39.4, chartVersion: 0.27.9, digest: a5aea03784890b1f9171086985932a183529dad8ebcf372e7de68c5209b50239}
  - version: "0.40"
    kubernetes: ">=1.23"
    evidence: {kind: minimum}
    releases:
      - {version: 0.40.0, chartVersion: 0.27.10, digest: 2eba1337024aaf29eae2013743311b20c6b57b7f0d2ac81c5f98ecc0a6be0de2}
  - version: "0.41"
    kubernetes: ">=1.23"
    evidence: {kind: minimum}
    releases:
      - {version: 0.41.1, chartVersion: 0.28.0, otherCharts: [0.27.11], digest: 20b5fe15a0d49c029f909f6c98b92aa2ed196ee179da15c825d5a6d204dad875}
      - {version: 0.41.2, chartVersion: 0.28.1, digest: 46299c026bd2fdc193174f1acb176da8bbcc2fa78a372cc6eaa31572e6940574}
  - version: "0.42"
    kubernetes: ">=1.23"
    evidence: {kind: minimum}
    releases:
      - {version: 0.42.0, chartVersion: 0.29.0, digest: 3b91e6a3f8ea2db09c8035e4ed8b970a8c7675ebe383dc0833dd9fa07b1b38a5}
      - {version: 0.42.1, chartVersion: 0.29.1, digest: b8f6eb48cdf8d438b1c0534eafdb16285a1bc6975356a778bf53cf5bc32c773d}
      - {version: 0.42.2, chartVersion: 0.29.2, digest: 45955e0e3996be3cee9a4b277fdf827fda78cb82645e98a81c6749431beb25e9}
      - {version: 0.42.3, chartVersion: 0.29.4, otherCharts: [0.29.3], digest: 41d9894995916bb989df6dcc47c9ab140c5116ab99043cd351ab5d500e0e3f3e}
      - {version: 0.42.4, chartVersion: 0.29.6, otherCharts: [0.29.5], digest: 92bcfea9b20c8755f70c7ef64d056d6c1952a2c9d88444684b83043c8e347210, provides: [{operator.victoriametrics.com/v1beta1: [VMAgent, VMAlert, VMAlertmanager, VMAlertmanagerConfig, VMAuth, VMCluster, VMNodeScrape, VMPodScrape, VMProbe, VMRule, VMScrapeConfig, VMServiceScrape, VMSingle, VMStaticScrape, VMUser]}]}
  - version: "0.43"
    kubernetes: ">=1.23"
    evidence: {kind: minimum}
    releases:
      - {version: 0.43.0, chartVersion: 0.30.0, digest: 5950d2a500d10078acd13cd68afcc3827935bf1e8d4a0e1be05eafd56c817624}
      - {version: 0.43.1, chartVersion: 0.30.1, digest: 2c4caa67b1a7874ff321da9ac8edcddf8416dbc167f3a091232907fa8f95eb85}
      - {version: 0.43.3, chartVersion: 0.30.2, digest: 396188981d90d092c004bd448db921293c5249fd659fbefdc3ea91f49132ad08}
      - {version: 0.43.5, chartVersion: 0.30.3, digest: 2db9dfaf15061540f0682409152c98f5ec2f521072dae9eee9364d344bbaa5d7}
  - version: "0.44"
    kubernetes: ">=1.23"
    evidence: {kind: minimum}
    releases:
      - {version: 0.44.0, chartVersion: 0.31.2, otherCharts: [0.31.0, 0.31.1], digest: 607012c3cde58fc0aa89c56b8b2a2e2f469d215f7d248c559c87fde8b2cf6dd4}
  - version: "0.45"
    kubernetes: ">=1.23"
    evidence: {kind: minimum}
    releases:
      - {version: 0.45.0, chartVersion: 0.32.3, otherCharts: [0.32.0, 0.32.1, 0.32.2], digest: 6c0b63d1df8a215529759195afc6c4739f88292e798045b11c9c0c49255f2669}
  - version: "0.46"
    kubernetes: ">=1.23"
    evidence: {kind: minimum}
    releases:
      - {version: 0.46.0, chartVersion: 0.33.1, digest: 1b7c13fccdd63f3ec5a57919cbce9b9f012a3dbfe2ce28fd2495aee6079cefd2}
      - {version: 0.46.2, chartVersion: 0.33.2, digest: 72b1b7ee55694d6eb9e12c0f63577eaf5ea5129cf45833c04f946e0853656d5a}
      - {version: 0.46.3, chartVersion: 0.33.3, digest: a9748d3fdbcdf37691c1056729d581a8c0a2c1d0caebb808661be1979cdc9eb8}
      - {version: 0.46.4, chartVersion: 0.33.6, otherCharts: [0.33.4, 0.33.5], digest: aa48d9f91c13b844e21a4f52587af62c5700e6698ae1df15c6f863bf3931c9c0}
  - version: "0.47"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    provides:
      - operator.victoriametrics.com/v1beta1: [VLogs, VMAgent, VMAlert, VMAlertmanager, VMAlertmanagerConfig, VMAuth, VMCluster, VMNodeScrape, VMPodScrape, VMProbe, VMRule, VMScrapeConfig, VMServiceScrape, VMSingle, VMStaticScrape, VMUser]
    releases:
      - {version: 0.47.0, chartVersion: 0.34.0, digest: 80b4dab003cb501928af193d2468ed6d1cffab8921c075bb97c4ba79cdd84181}
      - {version: 0.47.1, chartVersion: 0.34.1, digest: fc01d0922b31761163942538467214f40bfe920f12719c884c172b48af5ca6f3}
      - {version: 0.47.2, chartVersion: 0.34.5, otherCharts: [0.34.2, 0.34.3, 0.34.4], digest: a364271500f4508b6785e7b9a8590ea7a2b0df29e8bf264eb24bb659a1deb326}
      - {version: 0.47.3, chartVersion: 0.34.8, otherCharts: [0.34.6, 0.34.7], digest: 3ff63b06fb65b9e209811e2c69f73e1529f5fcaf87e1512e38fb79f64d1a785f}
  - version: "0.48"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.48.0, chartVersion: 0.35.0, digest: 3dc274cac849e792473b2351fb9caf89f6c5845b9817418bdd5b29725e381075}
      - {version: 0.48.1, chartVersion: 0.35.1, digest: c5ae6e5da25cb892655031fe8bfb0b534c09883d46e679eb827edb9f7ae48c4a}
      - {version: 0.48.3, chartVersion: 0.35.4, otherCharts: [0.35.2, 0.35.3], digest: 95fc47a2d3518498e312a6228cad7f9d32eab279d602e5547811e4cbc7388548}
      - {version: 0.48.4, chartVersion: 0.36.0, otherCharts: [0.35.5], digest: 7f8a1fcf227b61f0fc3f1fe61ba41d4ea5c37fd4121f3de9b9ec5429d80a98ea}
  - version: "0.49"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.49.0, chartVersion: 0.37.0, digest: 7ac6ea33bf0f23b9fc596ab225b4a11ba73c5adf49ed269b936be7e46fb49c55}
      - {version: 0.49.1, chartVersion: 0.38.0, digest: 2b167461fe8ab06c330b4319ee9ffe7e4a9d18b57c565365358dceefa1584dcc}
  - version: "0.50"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.50.0, chartVersion: 0.39.1, otherCharts: [0.39.0], digest: 923bf236eaa8d3e017b9facc896f84b86f08103b44251ec0eed6d63a646e3784}
  - version: "0.51"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.51.1, chartVersion: 0.40.1, otherCharts: [0.40.0], digest: be57596b15be331bebfc6998b0123009de81435de4c918e7faf6f3059d64d194}
      - {version: 0.51.2, chartVersion: 0.40.3, otherCharts: [0.40.2], digest: 1f5fea6f9372849f6217212c899fce0bcaf444a7ebbe14ed51a0f13233eb0bf6}
      - {version: 0.51.3, chartVersion: 0.40.5, otherCharts: [0.40.4], digest: 1755d50fc6b39a250d21ef09e50640c618f88150f72bb07b731be636bf46b913}
  - version: "0.52"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.52.0, chartVersion: 0.41.2, otherCharts: [0.41.0, 0.41.1], digest: c697ced466d2d1e17a4243641fbd1033f6af94180e8912ee2f8b9edfdbbcd6f1}
  - version: "0.53"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.53.0, chartVersion: 0.42.5, otherCharts: [0.42.0, 0.42.1, 0.42.2, 0.42.3, 0.42.4], digest: dcddde1f49bfa25e83c6eb5b26b95da8bfafd25b7592ca7f6aa66d794c285ffc}
  - version: "0.54"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.54.1, chartVersion: 0.43.1, otherCharts: [0.43.0], digest: 9367f3e70da70b74dbefbb2fed7bba9c4a04f09a9f2c2fedb3fd1d01246c5c40}
  - version: "0.55"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.55.0, chartVersion: 0.44.0, digest: 268c9645e10f4c4438ff656b08191f21ca17ad6785c4605293ca33b2dbf28687}
  - version: "0.56"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.56.0, chartVersion: 0.45.0, digest: e7857ebebc51a9d36ef27a5af0d32487bb9cb4127c5e77775c48cfcd713d939a}
  - version: "0.57"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.57.0, chartVersion: 0.46.0, digest: 67c508cf71585651e7b2844e62da8027ee3ec14854426c8e3e1bd5b3c5e96c52}
  - version: "0.58"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.58.0, chartVersion: 0.47.0, digest: 8dfb9b6d38a839f9e7a79caa74b45ceee170bdb208ab93539623666cc3a71c8e}
  - version: "0.59"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    provides:
      - operator.victoriametrics.com/v1: [VLCluster, VLSingle]
      - operator.victoriametrics.com/v1beta1: [VLogs, VMAgent, VMAlert, VMAlertmanager, VMAlertmanagerConfig, VMAuth, VMCluster, VMNodeScrape, VMPodScrape, VMProbe, VMRule, VMScrapeConfig, VMServiceScrape, VMSingle, VMStaticScrape, VMUser]
    releases:
      - {version: 0.59.1, chartVersion: 0.49.1, digest: c00fc74e66d6241e739c586ac9d2053567f2962af939a6f31fdaf456b259cb33}
      - {version: 0.59.2, chartVersion: 0.49.2, digest: a6b632026ba58fc2040892d99103398b60f38e0bce42375a1b217172c488f56f}
  - version: "0.60"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    provides:
      - operator.victoriametrics.com/v1: [VLCluster, VLSingle, VMAnomaly]
      - operator.victoriametrics.com/v1beta1: [VLogs, VMAgent, VMAlert, VMAlertmanager, VMAlertmanagerConfig, VMAuth, VMCluster, VMNodeScrape, VMPodScrape, VMProbe, VMRule, VMScrapeConfig, VMServiceScrape, VMSingle, VMStaticScrape, VMUser]
    releases:
      # Chart 0.52.0 was meant for 0.62.0, and names this release by mistake.
      - {version: 0.60.0, chartVersion: 0.50.1, otherCharts: [0.50.0, 0.52.0], digest: 20ddd2df26a59253774b4a9d72d46131d40018f66a56da93bc2403bf841167f4}
      - {version: 0.60.1, chartVersion: 0.50.2, digest: 55a2ac768d29910ec86d072057587cdc6d6243e32a1a5ab4ea0bffbd79c183fa}
      - {version: 0.60.2, chartVersion: 0.50.3, digest: 678ce38796ac766c43924306afe9d3fb01dfc46849ea653ab4a14151f665e61c}
  - version: "0.61"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    provides:
      - operator.victoriametrics.com/v1: [VLAgent, VLCluster, VLSingle, VMAnomaly]
      - operator.victoriametrics.com/v1beta1: [VLogs, VMAgent, VMAlert, VMAlertmanager, VMAlertmanagerConfig, VMAuth, VMCluster, VMNodeScrape, VMPodScrape, VMProbe, VMRule, VMScrapeConfig, VMServiceScrape, VMSingle, VMStaticScrape, VMUser]
    releases:
      - {version: 0.61.0, chartVersion: 0.51.2, otherCharts: [0.51.0, 0.51.1], digest: 567d4a0226834698334a9699ef09fe2337f3df1e1f998936df69ee1419d875a2}
      - {version: 0.61.1, chartVersion: 0.51.3, digest: ffb0664c56873fbe05dd673e3d39f2d0e4d2339f30ab54363d00c05094466934}
      - {version: 0.61.2, chartVersion: 0.51.4, digest: 5ccdeb0e6f8b34f94a4c25c0ad407b11c416f6a3f57cb77719c288d090601168}
  - version: "0.62"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.62.0, chartVersion: 0.52.1, digest: 60a4e4ceb6ea571612f58126aa3c0671312271f932e54589985a6c4845f36f7d}
  - version: "0.63"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    provides:
      - operator.victoriametrics.com/v1: [VLAgent, VLCluster, VLSingle, VMAnomaly, VTCluster, VTSingle]
      - operator.victoriametrics.com/v1beta1: [VLogs, VMAgent, VMAlert, VMAlertmanager, VMAlertmanagerConfig, VMAuth, VMCluster, VMNodeScrape, VMPodScrape, VMProbe, VMRule, VMScrapeConfig, VMServiceScrape, VMSingle, VMStaticScrape, VMUser]
    releases:
      - {version: 0.63.0, chartVersion: 0.54.1, otherCharts: [0.53.0, 0.54.0], digest: ab087f9ad96dbc3f26e1a03b9d338726a36bd05406db273fd543f4b9d944411e}
  - version: "0.64"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.64.0, chartVersion: 0.55.2, otherCharts: [0.55.0, 0.55.1], digest: a74fac24a0961725d04d03f61c20cce4bafab1fc6f792835acf2e99df1136362}
      - {version: 0.64.1, chartVersion: 0.55.3, digest: 6eef8d145b546d5057114f934a1457030f9b5549cf4852edbda3c387afff33dd}
  - version: "0.65"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.65.0, chartVersion: 0.56.4, otherCharts: [0.56.0, 0.56.1, 0.56.2, 0.56.3], digest: cdbbfe835adc6a25e03ac826fe689bb5800263b0472adcc4f5f89ab5f542dc3e}
  - version: "0.66"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.66.0, chartVersion: 0.57.0, digest: 3390cd8734d1b2c4f4ccdb5ac0a97b5306a08465005846304c94d79ce48b0692}
      - {version: 0.66.1, chartVersion: 0.57.1, digest: 751aa8f5113ccb5a79c2b0c87c19174b48711d58c961a57679c4ce9d1a7d285e}
  - version: "0.67"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.67.0, chartVersion: 0.58.1, otherCharts: [0.58.0], digest: e278ed46d1dd0257b9c75a1ff448286d0728b0d736a0bd5262d3effeaa863be6}
  - version: "0.68"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    provides:
      - operator.victoriametrics.com/v1: [VLAgent, VLCluster, VLSingle, VMAnomaly, VTCluster, VTSingle]
      - operator.victoriametrics.com/v1alpha1: [VMDistributed]
      - operator.victoriametrics.com/v1beta1: [VLogs, VMAgent, VMAlert, VMAlertmanager, VMAlertmanagerConfig, VMAuth, VMCluster, VMNodeScrape, VMPodScrape, VMProbe, VMRule, VMScrapeConfig, VMServiceScrape, VMSingle, VMStaticScrape, VMUser]
    releases:
      - {version: 0.68.0, chartVersion: 0.59.0, digest: b2733341c87ea066f940e8c94d463da1683782662cd015b9eae4f74ce8c5d384}
      - {version: 0.68.1, chartVersion: 0.59.1, digest: 1e2fcd1dd87c218e445009fe16ee898b761ce50edaf91c1d4b12801946c812e1}
      - {version: 0.68.2, chartVersion: 0.59.2, digest: f6274c031b9a27011b9b0e2895242bef313deb2a49f9f2a1cba164eb8fc84be7}
      - {version: 0.68.3, chartVersion: 0.59.3, digest: f5d1d0f6508056dbdce485c5ab3e63057c84afb03b76be7208370d31cf380091}
      - {version: 0.68.4, chartVersion: 0.61.1, otherCharts: [0.59.4, 0.59.5, 0.60.0, 0.61.0], digest: 910af4f25e3711782e6bbb0b784aabfd029002b03676084846881aff8f2c7ef6}
  - version: "0.69"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    provides:
      - operator.victoriametrics.com/v1: [VLAgent, VLCluster, VLSingle, VMAnomaly, VMAnomalyConfig, VTCluster, VTSingle]
      - operator.victoriametrics.com/v1alpha1: [VMDistributed]
      - operator.victoriametrics.com/v1beta1: [VLogs, VMAgent, VMAlert, VMAlertmanager, VMAlertmanagerConfig, VMAuth, VMCluster, VMNodeScrape, VMPodScrape, VMProbe, VMRule, VMScrapeConfig, VMServiceScrape, VMSingle, VMStaticScrape, VMUser]
    releases:
      - {version: 0.69.0, chartVersion: 0.62.1, otherCharts: [0.62.0], digest: 75134ca0dc6161e6e8d29a1a7ed5b6fa1f140ce940db4d636d9662937746aca3}
  - version: "0.70"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.70.0, chartVersion: 0.63.0, digest: bccc80e7e75b670b3037fe79fb354ca9a79e12a0e253c164b41b9910495b0ff0}
      - {version: 0.70.1, chartVersion: 0.63.1, digest: 5d00fcc23ce026c70acdc6e50907d0ee01732123557116c3a1b1dc815a8d412d}
  - version: "0.71"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.71.0, chartVersion: 0.64.1, digest: 4180caee4a610d8e18c72ec7eefafe3692a175b8c542b47a82dd8e1b6f363d73}
  - version: "0.72"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.72.0, chartVersion: 0.65.1, otherCharts: [0.65.0], digest: 4d87b2b6f5f1be7cc48602eb6ce8b209e20871cc0aa8fb072d60e6300c210057}
  - version: "0.73"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 0.73.0, chartVersion: 0.66.1, otherCharts: [0.66.0], digest: afb17f798be8a7390199ff57a63e4116c4d5e16eee72ed6eb076cf70d9bb4ca5}
      - {version: 0.73.1, chartVersion: 0.66.3, otherCharts: [0.66.2], digest: b423950041bc2c4beb3db9a51236e81b6e677395c08440ec1b4cd240957baeaa}
  - version: "0.74"
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    provides:
      - operator.victoriametrics.com/v1: [VLAgent, VLCluster, VLSingle, VMAnomaly, VMAnomalyConfig, VTCluster, VTSingle]
      - operator.victoriametrics.com/v1alpha1: [VLDistributed, VMDistributed]
      - operator.victoriametrics.com/v1beta1: [VLogs, VMAgent, VMAlert, VMAlertmanager, VMAlertmanagerConfig, VMAuth, VMCluster, VMNodeScrape, VMPodScrape, VMProbe, VMRule, VMScrapeConfig, VMServiceScrape, VMSingle, VMStaticScrape, VMUser]
    releases:
      - {version: 0.74.0, chartVersion: 0.67.2, otherCharts: [0.67.0, 0.67.1], digest: b0710abec736218f67df0deb854404fbc812dd427d597a7b6d57d2094d9af326}
