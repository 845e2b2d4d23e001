apiVersion: addonctl.dev/v1
kind: Package
name: cloudnative-pg
description: Runs PostgreSQL clusters from custom resources
namespace: cnpg-system
detect:
  images: [ghcr.io/cloudnative-pg/cloudnative-pg]
  charts: [cloudnative-pg]
checked: "2026-08-22"
upstream:
  helm: {repo: https://cloudnative-pg.github.io/charts, chart: cloudnative-pg}
  git: {url: https://github.com/cloudnative-pg/cloudnative-pg}
common:
  # https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/docs/src/installation_upgrade.md#compatibility-among-versions
  upgradesFrom: ">={previous}"
  notes: By default every upgrade, even to a patch, restarts the database pods.
  manifests: {git: https://github.com/cloudnative-pg/cloudnative-pg, path: "releases/cnpg-{version}.yaml"}
  chart: {helm: {repo: https://cloudnative-pg.github.io/charts, chart: cloudnative-pg}}
  changes:
    - &restarts
      kind: action
      text: Choose a quiet time. The new operator restarts the pods of every PostgreSQL cluster and ends with a switchover, so clients must reconnect, and a single instance is down meanwhile. In-place updates of the instance manager usually avoid this.
      url: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/docs/src/installation_upgrade.md#upgrades
series:
  - version: "1.18"
    # Upstream gives 1.27 for this series, but not for 1.19, which is the only way on.
    kubernetes: ">=1.23 <=1.27" # lint: allow kubernetes-gap
    evidence: {kind: supported, url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md}
    endOfLife: "2023-06-12"
    provides:
      - postgresql.cnpg.io/v1: [Backup, Cluster, Pooler, ScheduledBackup]
    releases:
      - {version: 1.18.0, chartVersion: 0.16.0, digest: 6c9190f2692b74c1158b89293471c9b41c2bcf80843077554b9f46554a5a1780, commit: 2f6d1cefcdce4c2fb5c372605f3c2aacd79d3f74}
      - {version: 1.18.1, chartVersion: 0.16.1, digest: 69d858f50d18dec7c0a7d6cccfa3663493c0d1bb30d1f5d7d5e3822845fa4701, commit: 202661aa0b5a3c94a662c202944d197838893413}
      - {version: 1.18.2, commit: 071009e2b8c1164a09d1da1de88dbe9ecba84713}
      - {version: 1.18.3, commit: 40d11b41c94b3e7236b6f87f432e9994c2b9953a}
      - {version: 1.18.4, commit: 7e4a8b5aa37ea5bbc6096d638aee4699f72acc56}
      - {version: 1.18.5, commit: e5054f98c5c70b07e8546f9abff15bb68ec5e311}
  - version: "1.19"
    kubernetes: ">=1.23 <=1.26"
    evidence: {kind: supported, url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md}
    endOfLife: "2023-11-03"
    releases:
      - {version: 1.19.0, chartVersion: 0.17.0, digest: 181f5cfe8293d8a23e8e013496d3d16900128539cc9c727e27b16f45edb17b1c, commit: d9bf88dd7f496255bffd516f148f8e79dbc42c65}
      - {version: 1.19.1, chartVersion: 0.17.2, otherCharts: [0.17.1], digest: e763d09edd35ec84923e0f9ed206f6c164fc93a2ca6b3b7557bb6fb97f459165, commit: cb24d23703f38360ca341f3cacb9be75dc582f9d}
      - {version: 1.19.2, commit: c220cca553f0dbb080a20335b0baf23605b7f4b4}
      - {version: 1.19.3, commit: 1ebe2ad589e91f2cad63b02cb4f1fbeb3b6ed874}
      - {version: 1.19.4, commit: d98865bfdea676b211d09aa043557cfbb9072eba}
      - {version: 1.19.5, commit: 319d407b91953cab3590573de6c11ee666de3008}
      - {version: 1.19.6, commit: a340de9f7bc242c4a3bd6a172ea6da1534b2f08e}
  - version: "1.20"
    kubernetes: ">=1.24 <=1.27"
    evidence: {kind: supported, url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md}
    endOfLife: "2024-01-21"
    releases:
      - {version: 1.20.0, chartVersion: 0.18.0, digest: bee8133154b041f5cab2473ba9e116d1b251810dc68d8d6a1f6db61c44caa968, commit: 008bb80bd72a67c68e2360ff3ddfb6c6ceaf4c85}
      - {version: 1.20.1, chartVersion: 0.18.1, digest: afeae6a314bf81eded0bf6d8fb19a7781c6a76021e0351575dd6e34629ce42eb, commit: 9bf74c9eff6c6f2434ab5f55a1b4311f90f0321c}
      - {version: 1.20.2, chartVersion: 0.18.2, digest: 8709ac9d4df50efaa0fd15e3e2abca494ff7b674cac11f491e284f7474efb8ec, commit: 6f7f10b778704818af1584110bfc7ed71509390c}
      - {version: 1.20.3, commit: 22bbe0630fa1538e3c7b30d1a8c41c0400b481f6}
      - {version: 1.20.4, commit: 626f4925311b29fdc93069b831175fcce634589b}
      - {version: 1.20.5, commit: cf8bebcd6385a11a6b12978d190df92ccf332f7e}
      - {version: 1.20.6, commit: 293200a32b0149c99a599fc94d3d135f4c6c81c3}
  - version: "1.21"
    kubernetes: ">=1.25 <=1.28"
    evidence: {kind: supported, url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md}
    endOfLife: "2024-06-12"
    changes:
      - *restarts
      - kind: breaking
        text: Defaults change, among them superuser access (off), replication slots (on) and the delay for a shutdown. Write the values that you rely on into each Cluster first.
        url: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.22.0/docs/src/installation_upgrade.md
    releases:
      - {version: 1.21.0, chartVersion: 0.19.0, digest: 309b310b03079273f34d68b80138929cf06ba784d88e95e04eef4b188662ab51, commit: 9bc5b9b29b3fd3b7d20a932f97d3efb153ebfd9f}
      - {version: 1.21.1, chartVersion: 0.19.1, digest: 9ed9734d81f40157270826ed8f5e3d3586fc51bbc6c17f8dc25d2694a8d8a630, commit: 27f62cac9c882a10d78b52a14d49da5401730356}
      - {version: 1.21.2, commit: c2fd2ac4cae84baa92e607ca77bf78ec2e10d0aa}
      - {version: 1.21.3, commit: 79fa38711ae572465470389647d1077b39120658}
      - {version: 1.21.4, commit: 73e65bf6016aef4453157a744fa919e2d5827ccb}
      - {version: 1.21.5, commit: 82dea76a865399f78196724f1ac18f1292d88fcf}
      - {version: 1.21.6, commit: 325c58b4c6265237272ac8b8c6554d7c293b8c1c}
  - version: "1.22"
    kubernetes: ">=1.26 <=1.28"
    evidence: {kind: supported, url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md}
    endOfLife: "2024-07-24"
    changes:
      - *restarts
      - kind: breaking
        text: ALTER SYSTEM is off, unless a Cluster sets postgresql.enableAlterSystem.
        url: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.22.0/docs/src/installation_upgrade.md
    releases:
      - {version: 1.22.0, chartVersion: 0.20.0, digest: 44d55c35d46a08b79c4b158005363ae9b4f07640afede9133c4776000893f786, commit: 86b9dc8086036ee3c5414810fe15ed0973bd55a6}
      - {version: 1.22.1, chartVersion: 0.20.1, digest: c9fd95e3a56241d99f6a27f801488e6d70dfdd9bcd0e49420f28847d9377414d, commit: c7be872e75719de35b6c84e97372dbb77e2df605}
      - {version: 1.22.2, chartVersion: 0.20.2, digest: b3ec7cdced059cd98d61932be546d7233a28b27d28a5f2fd9c076d54998be3bb, commit: bcdcd885ca2a252b1039e7ac96928dc4984c86c4}
      - {version: 1.22.3, commit: 3178fdde647886657e2466d3c88e0e55e3fbc761}
      - {version: 1.22.4, commit: f7af3e7693b1d945c235b1a682cadecb5112527c}
      - {version: 1.22.5, commit: b1ecae2d15655be90de64ecf7328f714aa33e23a}
  - version: "1.23"
    kubernetes: ">=1.27 <=1.29"
    evidence: {kind: supported, url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md}
    endOfLife: "2024-11-24"
    provides:
      - postgresql.cnpg.io/v1: [Backup, Cluster, ClusterImageCatalog, ImageCatalog, Pooler, ScheduledBackup]
    releases:
      - {version: 1.23.0, chartVersion: 0.21.1, otherCharts: [0.21.0], digest: b3601b54832c4e3b3cd601ff18586cd76da0b22281247dffb5fca3b90346c058, commit: f6292625679b1bf8de2c069f32f6d176873685eb}
      - {version: 1.23.1, chartVersion: 0.21.4, otherCharts: [0.21.2, 0.21.3], digest: 28cf8be372f2739b47ffebe32fad2e7c09ac39fcd882668b46c1a8504212b76e, commit: 336ddf5308fe0d5cf78c4da1d03959fa02a60c70}
      - {version: 1.23.2, chartVersion: 0.21.5, digest: 49029e400e98c79d38aad574ee0fd2c34c600908d3b58578a7c17453676df520, commit: 4bef841286ef84c4b435a6204a7ee632e1d4fb57}
      - {version: 1.23.3, chartVersion: 0.21.6, digest: 490d1be1ab4be6cc2a44d05ae8238fbd4df3c44cda6a449fe03c64b2bf4eb26e, commit: 2b489ad6a0b5013af1534adc282592a15aaf9869}
      - {version: 1.23.4, commit: e688a3ea16b92ed5a67ad9ae99909f160c20836f}
      - {version: 1.23.5, commit: b9dbc15cd83d25578e4bf901401e3e30626e1dff}
      - {version: 1.23.6, commit: eab1d0c810e7e9d40ba1103023f038aa9e379b99}
  - version: "1.24"
    kubernetes: ">=1.28 <=1.31"
    evidence: {kind: supported, url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md}
    endOfLife: "2025-05-23"
    releases:
      - {version: 1.24.0, chartVersion: 0.22.0, digest: fa0fbb5aa9dc779a44dbed2f2c97aed90e8379d5b11a529d7ec76d9cdd12a9ab, commit: 5fe5bb6b9292c73ebfc1463680b8863abbdb3de3}
      - {version: 1.24.1, chartVersion: 0.22.1, digest: 97273937fec707fdf2b84bc57205fa2e9d21d170fcc22e9ee36c1a8bc7542f30, commit: 3f96930d984ff7e795e013160afbc6d3012f8718}
      - {version: 1.24.2, commit: 56bf449084c55f02f7c342d3ea5ea068c10671f5}
      - {version: 1.24.3, commit: 2e8cfc17839368dd71690c0ddf204013c351cecc}
      - {version: 1.24.4, commit: f5e06610fa0a629d199994da77879ca88e2606e3}
  - version: "1.25"
    kubernetes: ">=1.29 <=1.32"
    evidence: {kind: supported, url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md}
    endOfLife: "2025-08-22"
    provides:
      - postgresql.cnpg.io/v1: [Backup, Cluster, ClusterImageCatalog, Database, ImageCatalog, Pooler, Publication, ScheduledBackup, Subscription]
    releases:
      - {version: 1.25.0, chartVersion: 0.23.1, otherCharts: [0.23.0], digest: 9db75eb5002e0e71f13fa958cfd8edb0f33449990b2852962dd64ebf948d61e2, commit: bad5a251642655399eca392abf5d981668fbd8cc}
      - {version: 1.25.1, chartVersion: 0.23.2, digest: 940300b9c16cc98c819f248ed6f8a347bd872201da59717df580072071d7f276, commit: c56e00d462c3899ab305540953ec541dfe0f762a}
      - {version: 1.25.2, commit: 2aa4bd487e4bb39bc25ddcacb47e2ae190ff537d}
      - {version: 1.25.3, commit: fee323ee1d2ece230bc67af0be3d6581d85c91d2}
      - {version: 1.25.4, commit: f7b4ab966a3fdc265d6b1e0fade1f547968631c1}
  - version: "1.26"
    kubernetes: ">=1.30 <=1.33"
    evidence: {kind: supported, url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md}
    endOfLife: "2025-11-12"
    changes:
      - kind: action
        text: Choose a quiet time. This upgrade restarts every PostgreSQL cluster, even with in-place updates on, and clients must reconnect.
        url: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.27.0/docs/src/installation_upgrade.md
    releases:
      - {version: 1.26.0, chartVersion: 0.24.0, digest: 30d4a809dc734ad7cb87190a2e14ab4f18ca5ce9ab2e7a05cf2fc48a015be853, commit: 1535f3c1742525b93f4f8bbb7dd37e42e122f41f}
      - {version: 1.26.1, chartVersion: 0.25.0, digest: 1437646e7203de0626bdc54633654cdba3a17a27bd4a6cec5ed3afeb15006afc, commit: 252497fc9092a8b48bac20356026899627d31c8f}
      - {version: 1.26.2, commit: e88c344cc52924e8de646414a9026764441db812}
      - {version: 1.26.3, commit: 430706b9d969df6bdae5fec4cba9173de01fba65}
  - version: "1.27"
    kubernetes: ">=1.31 <=1.33"
    evidence: {kind: supported, url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md}
    endOfLife: "2026-03-09"
    changes:
      - *restarts
      - kind: breaking
        text: A primary that finds itself isolated is shut down by its liveness probe. A Cluster can turn that off with probes.liveness.isolationCheck.
        url: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.27.0/docs/src/installation_upgrade.md
    provides:
      - postgresql.cnpg.io/v1: [Backup, Cluster, ClusterImageCatalog, Database, FailoverQuorum, ImageCatalog, Pooler, Publication, ScheduledBackup, Subscription]
    releases:
      - {version: 1.27.0, chartVersion: 0.26.0, digest: e549b68877c78d645a1084f04dbae157a9cd85778c7476c87a07fc9c4b1398e2, commit: 8b442dcc3d2390e891ec4a53fe576fe9936dfa08}
      - {version: 1.27.1, chartVersion: 0.26.1, digest: 86469a4ac7b9e806602d7e0e45a8e17f08d7ca27cc55b45d5b084e084ea4a075, commit: 9daa681325034a6b6548e347bbc4c0b54ea668db}
      - {version: 1.27.2, commit: 8f4702a296d7a6f1d0743f8f40f736fa5d5e6ba3}
      - {version: 1.27.3, commit: fa83b1e18beec8f1c98436411527b6486d13bba4}
      - {version: 1.27.4, commit: d36a9a5d50933771bc193d15d3009ce03ccace1c}
  - version: "1.28"
    kubernetes: ">=1.32 <=1.35"
    evidence: {kind: supported, url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md}
    endOfLife: "2026-06-30"
    changes:
      - *restarts
      - kind: breaking
        text: Monitoring queries no longer run as the superuser. Grant cnpg_metrics_exporter what your own queries read.
        url: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/docs/src/installation_upgrade.md
        since: 1.28.3
      - kind: breaking
        text: Monitoring queries run with a fixed search_path. Name the schema of anything outside pg_catalog and public.
        url: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/docs/src/installation_upgrade.md
        since: 1.28.4
    releases:
      - {version: 1.28.0, chartVersion: 0.27.0, digest: 39b1a0cd0cc6b964f856fb8c819cc5888f14f985ff24cf3af25669667ac5046c, commit: a9696201f760013182c6cdba7c4ed3c236a6423b}
      - {version: 1.28.1, chartVersion: 0.27.1, digest: 67d7189f93219d355630ff7690169121cf606e67ac84abe05c53f88788de9d49, commit: 1ecc48340a5fcc7243773bb8d84e59e24d6909a3}
      - {version: 1.28.2, commit: 8b59f39593c936d1936129fa2275cdfb1f42ab71}
      - {version: 1.28.3, commit: d0ce8ac4a6e58154520e8614025bfb1f2aa216f1}
      - {version: 1.28.4, commit: f74344b4d3a6d9fbe06748ba1747901f6077db2a}
  - version: "1.29"
    kubernetes: ">=1.33 <=1.35"
    evidence: {kind: supported, url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md}
    endOfLife: "2026-09-29"
    changes:
      - *restarts
      - kind: breaking
        text: Monitoring queries no longer run as the superuser. Grant cnpg_metrics_exporter what your own queries read.
        url: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/docs/src/installation_upgrade.md
        since: 1.29.1
      - kind: breaking
        text: Monitoring queries run with a fixed search_path. Name the schema of anything outside pg_catalog and public.
        url: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/docs/src/installation_upgrade.md
        since: 1.29.2
    releases:
      - {version: 1.29.0, chartVersion: 0.28.0, digest: 81d37894f3606df9bd91c5519053f41a79e833d28aca252ffb39294cb9cb19ae, commit: 23eae00cd7aad82978397798dd27b600eb25ae3d}
      - {version: 1.29.1, chartVersion: 0.28.3, otherCharts: [0.28.1, 0.28.2], digest: a220f174b72637f505553b9c0fddb0b9fed03380d58be171935cd99d880877d6, commit: a4060c152630c9e8958e17d3d23f26b4eb30b69f}
      - {version: 1.29.2, commit: 94ee3117858765c77d0dbfde381a037944a48a64}
  - version: "1.30"
    changes:
      - *restarts
      - kind: action
        text: If you write the operator's roles yourself, let it manage Leases first, or no replica can become primary.
        url: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/docs/src/installation_upgrade.md
      - kind: action
        text: Recreate database pods that an operator before 1.24 made. Their status port has no TLS, so they would refuse the operator's calls.
        url: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/docs/src/installation_upgrade.md
    kubernetes: ">=1.34 <=1.36"
    evidence: {kind: supported, url: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md}
    provides:
      - postgresql.cnpg.io/v1: [Backup, Cluster, ClusterImageCatalog, Database, DatabaseRole, FailoverQuorum, ImageCatalog, Pooler, Publication, ScheduledBackup, Subscription]
    releases:
      - {version: 1.30.0, chartVersion: 0.29.0, digest: 668e065ff53508d58238788fd35b355a925060843629a951df0e6a9362e6d32f, commit: 4b5e244a7d031f67e025c83c1555e7726ecbbfa1}
