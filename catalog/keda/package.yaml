apiVersion: addonctl.dev/v1
kind: Package
name: keda
description: Scales workloads by queues, streams and other events
detect:
  images: [ghcr.io/kedacore/keda]
  charts: [keda]
checked: "2026-08-22"
upstream:
  helm: {repo: https://kedacore.github.io/charts, chart: keda}
  git: {url: https://github.com/kedacore/charts, tags: "v{chartVersion}"}
common:
  provides: [external-metrics]
  manifests: {git: https://github.com/kedacore/charts, helm: {chart: keda}}
  chart: {helm: {repo: https://kedacore.github.io/charts, chart: keda}}
series:
  - version: "2.7"
    kubernetes: ">=1.17 <=1.25"
    evidence: &table {kind: tested, url: "https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/2.20/operate/cluster.md"}
    endOfLife: "2022-12-09"
    provides:
      - external-metrics
      - keda.sh/v1alpha1: [ClusterTriggerAuthentication, ScaledJob, ScaledObject, TriggerAuthentication]
    releases:
      - {version: 2.7.0, chartVersion: 2.7.0, digest: f23894c1c4403f36797a0f2ccb497a3b4f2fe761e00b841cc7e1c8ce110d6dc5, commit: 8b32494f455fc7e263ae10bfc05f96c17a88050f}
      - {version: 2.7.1, chartVersion: 2.7.2, otherCharts: [2.7.1], digest: eec27b3d7075a8c51cce1fb8d456ac3d458b3bf72fde1cda67c4b554df1e9838, commit: 5727b38c6a543471f1b0eea0dd0ed29be866260c}
  - version: "2.8"
    kubernetes: ">=1.17 <=1.25"
    evidence: *table
    endOfLife: "2023-03-09"
    releases:
      - {version: 2.8.0, chartVersion: 2.8.1, otherCharts: [2.8.0], digest: df15ce1a4a27df2f3eb85c7cc803de53dec526bcad92d732a0944bd5288f4845, commit: b0eb796ae604fda2b6492f3a693dd8382bd6955e}
      - {version: 2.8.1, kubernetes: ">=1.20 <=1.25", chartVersion: 2.8.2, digest: e7bc80a5dde861a5f62b73e9d5c4ce139339b07438344668485fdc435f3109b4, commit: d5a0fa73dec701580722626dfc216ba20f79e119}
      - {version: 2.8.2, chartVersion: 2.8.4, otherCharts: [2.8.3], digest: bbd9f4f9312781de5363145d5a937d7c084ea1139f12f5e7f153b3f174332517, commit: d8ceedd07393275f8b4f9785880b5a0fa4fc7315}
  - version: "2.9"
    endOfLife: "2023-06-22"
    changes:
      - kind: breaking
        text: Its HorizontalPodAutoscalers are made at autoscaling/v2, not v2beta2.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v290
    kubernetes: ">=1.23 <=1.25"
    evidence: {kind: tested, url: "https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/{series}/operate/cluster.md"}
    releases:
      - {version: 2.9.0, chartVersion: 2.9.0, digest: e0f84de35c0378027f43a732f12a164db05e45947687203020c0031baeee5826, commit: f950fd25ee8a3d101fe13e69bc2f9f48b9c764f6}
      - {version: 2.9.1, chartVersion: 2.9.1, digest: 004f2f37845a324badc7228585755ddfd8f5feea957cdca7de9b39499ce1a8d8, commit: 839a0be84c432a988647cd7035bac9fa7973e3c6}
      - {version: 2.9.2, chartVersion: 2.9.3, otherCharts: [2.9.2], digest: 52a5de6f5585fb2cfe44ba9ddadcf4cd4208138795313e25ee654d82a424faef, commit: a88726f83a239cd02395c8358192847a431af03d}
      - {version: 2.9.3, chartVersion: 2.9.4, digest: c455dc8d908b6e8575fe0dbe8275861355cb242a5768f23cd909e543fe077438, commit: 939442f088b2b5b4b8017e714eb1bf0598a6ffc7}
  - version: "2.10"
    endOfLife: "2023-09-28"
    changes:
      - kind: action
        text: A new admission webhook checks ScaledObjects and refuses faulty ones. The control plane must be able to reach it.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v2100
    kubernetes: ">=1.24 <=1.26"
    evidence: {kind: tested, url: "https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/{series}/operate/cluster.md"}
    releases:
      - {version: 2.10.0, chartVersion: 2.10.1, otherCharts: [2.10.0], digest: 7216ff7cff5567152b895017b97a95b41b788589c4be82169d92906519a24f25, commit: ce16416bce515ca4ac0f9be2c90d459e45afd609}
      - {version: 2.10.1, chartVersion: 2.10.2, digest: 2e75903cda0780a4a8115dc199541315eaccdbfc3ec3da5ab492c8825080cc99, commit: 58bfc12d7010a29eef4111408a323ca987fce4f2}
  - version: "2.11"
    endOfLife: "2024-01-18"
    changes:
      - kind: breaking
        text: The metrics adapter's deprecated Prometheus metrics are gone. Scrape the operator's.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v2110
    kubernetes: ">=1.25 <=1.27"
    evidence: {kind: tested, url: "https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/{series}/operate/cluster.md"}
    releases:
      - {version: 2.11.0, chartVersion: 2.11.0, digest: 8a2100ac1c47053e118b177676fbc07fe427fb9878c31ee7f8b73df0e2a77a06, commit: be56f554629c371ca11311a3327b7ab6f89f367d}
      - {version: 2.11.1, chartVersion: 2.11.1, digest: 7d10ab788d363c95f496f28d48a74ab7789a5d04c63d9fa3e5d55967c988c0ed, commit: b1ae25bf2687eec4a5127f58c4bd72d6ae82898e}
      - {version: 2.11.2, chartVersion: 2.11.2, digest: 1fc274ebf7c405031297166fa3295f13bc9470f3ca688d595b7549d072b062cd, commit: 9fbc23667f4dd1e37f0b9c9e19dc2ff1a4dbfc45}
  - version: "2.12"
    endOfLife: "2024-04-25"
    changes:
      - kind: breaking
        text: The metricName field of a trigger's metadata is gone.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v2120
    kubernetes: ">=1.26 <=1.28"
    evidence: {kind: tested, url: "https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/{series}/operate/cluster.md"}
    releases:
      - {version: 2.12.0, chartVersion: 2.12.0, digest: 5ae5ef24c2e4c38450bb31b7987aea8b19a828c0c6cfa66b8e7ffbc65ebf164d, commit: 3030dcc11061ea220507affdf4839a173a0462f5}
      - {version: 2.12.1, chartVersion: 2.12.1, digest: ee87da063be94f3f65661656602775c38ab723374c9892ecc73c1cea269e64c0, commit: 66ed947225030a1521ae0e0f443a084a9b749b56}
  - version: "2.13"
    endOfLife: "2024-08-01"
    changes:
      - kind: breaking
        text: The Azure Data Explorer scaler no longer takes clientSecret in its deprecated form.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v2130
    kubernetes: ">=1.27 <=1.29"
    evidence: {kind: tested, url: "https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/{series}/operate/cluster.md"}
    provides:
      - external-metrics
      - eventing.keda.sh/v1alpha1: [CloudEventSource]
      - keda.sh/v1alpha1: [ClusterTriggerAuthentication, ScaledJob, ScaledObject, TriggerAuthentication]
    releases:
      - {version: 2.13.0, chartVersion: 2.13.1, otherCharts: [2.13.0], digest: 00ae78109f89f16b12bb5cf23f7071c6c2fe09294514d4f7fd3850c6ce2b8a57, commit: f561a3bfb6272eca31ad22c87fcadca42343e19c}
      - {version: 2.13.1, chartVersion: 2.13.2, digest: 3d1bb0537755ebeafacf1da9f91fbcbbac7b673b0e4141cc827e32635e68c228, commit: c77f8af26cf2906fbc22604136f9dd905b3bc16b}
  - version: "2.14"
    kubernetes: ">=1.27 <=1.29"
    evidence: {kind: tested, url: "https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/{series}/operate/cluster.md"}
    endOfLife: "2024-11-07"
    releases:
      - {version: 2.14.0, chartVersion: 2.14.2, otherCharts: [2.14.0, 2.14.1], digest: e1d477d173305aa41d1ac4f6a07e6ff48a3b5bf8e35a74fdf9da1f30b8f97355, commit: 407afacc1b1c41b2b83ef2c52fcf5d9aeadbd240}
      - {version: 2.14.1, chartVersion: 2.14.3, digest: 6d1a68d143bc9e184dfe1945097ba2c4e0a3fb81be8a78115138e9c08d311e8e, commit: beac651ab6dfee78a129d8406e2ba4b9cda05395}
  - version: "2.15"
    endOfLife: "2025-04-07"
    changes:
      - kind: breaking
        text: Authentication by AAD Pod Identity and by AWS KIAM is gone. Move TriggerAuthentications that use them to another provider first.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v2150
      - kind: breaking
        text: The Prometheus scaler's cortexOrgID is gone.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v2150
    kubernetes: ">=1.28 <=1.30"
    evidence: {kind: tested, url: "https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/{series}/operate/cluster.md"}
    releases:
      - {version: 2.15.0, chartVersion: 2.15.0, digest: fbcbdaa0242edf90040ac932e01e61f1ebde42e5ae9c90e75fe6ae57bc64d8ba}
      - {version: 2.15.1, chartVersion: 2.15.2, otherCharts: [2.15.1], digest: dc1a66bd5edc13a1004d853e1999dc2fff1915c9abce1537426466bf8b685b98, commit: 4d8dff3ba3e71127ce71e7352f59a6d4f4055734}
  - version: "2.16"
    endOfLife: "2025-10-08"
    changes:
      - kind: breaking
        text: The Pulsar scaler's msgBacklog is gone.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v2160
    kubernetes: ">=1.29 <=1.31"
    evidence: {kind: tested, url: "https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/{series}/operate/cluster.md"}
    provides:
      - external-metrics
      - eventing.keda.sh/v1alpha1: [CloudEventSource, ClusterCloudEventSource]
      - keda.sh/v1alpha1: [ClusterTriggerAuthentication, ScaledJob, ScaledObject, TriggerAuthentication]
    releases:
      - {version: 2.16.0, chartVersion: 2.16.0, digest: 60d3cdecb6b9b01708085edb5b4de77767758ae3ca3108af32e2285d395aa7b8, commit: 3ad2830549dd9faf52da37dc833d5102ac3fb36b}
      - {version: 2.16.1, chartVersion: 2.16.1, digest: 37712eaf5970cf280c3e18aafff3bb0a54ca2d21840667907fb472ca969cc334, commit: f6e3e48655a233bd1cf628e5217e49245d5e1ec9}
  - version: "2.17"
    endOfLife: "2026-02-02"
    changes:
      - kind: breaking
        text: KEDA's deprecated Prometheus metrics are gone. Check dashboards and alerts.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v2170
      - kind: breaking
        text: The external scaler's tlsCertFile is gone.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v2170
    kubernetes: ">=1.30 <=1.32"
    evidence: {kind: tested, url: "https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/{series}/operate/cluster.md"}
    releases:
      - {version: 2.17.0, chartVersion: 2.17.0, digest: 8ec680ab2559fa427f26c16676c33827d8cb000856123d9551b7646ffb557cb1, commit: 61b9fc22f64e36f9dd4bd4e260b64eb2f6f98b0c}
      - {version: 2.17.1, chartVersion: 2.17.1, digest: e207df9f3d02a601ea529b5a58b5757790c02662d40221b2aa0d1466c662ea42, commit: cd8a958e9237c307a1adfd3f1e1937ff0dfeaed6}
      - {version: 2.17.2, chartVersion: 2.17.2, digest: 668abc60b4e7cfa28134f8be727a376d8ab90a5dc9fda72ecf5fc7e86a8dffa0, commit: 1f20163a6b4747d47cce43e38ecda89015e4d018}
      - {version: 2.17.3, chartVersion: 2.17.3, digest: 424f824451b69766ec509fafedd41b760e695b980864baf4da1d52e7e8e1451e}
  - version: "2.18"
    endOfLife: "2026-06-01"
    changes:
      - kind: breaking
        text: CPU and memory triggers no longer take type in their metadata. Set the trigger's metricType first.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v2180
      - kind: breaking
        text: The IBM MQ scaler takes unsafeSsl in place of tls.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v2180
      - kind: breaking
        text: The webhook's deprecated Prometheus metrics are gone.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v2180
    kubernetes: ">=1.31 <=1.33"
    evidence: {kind: tested, url: "https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/{series}/operate/cluster.md"}
    releases:
      - {version: 2.18.0, chartVersion: 2.18.0, digest: 93e43989020402da05e9dfa362cf5ff4cc3f063f53338f9499de227caef4f461, commit: c06731effdbfc8cf00d2a83c09c0749fe4fcf1fd}
      - {version: 2.18.1, chartVersion: 2.18.1, digest: de3eb230053335afdd423bc04e63ec07238bcbbaba3561e290151d7dfbe6bcd9, commit: 5572cca92890c8bdd42ce190ceec929d5a0012f3}
      - {version: 2.18.2, chartVersion: 2.18.2, digest: 627d8c3577d3b06617743d540dd38d08302bc4d5fd531cbd7721da2038ca19a6, commit: ced24e035af2b0cc2c18302b728faaedb41cebf7}
      - {version: 2.18.3, chartVersion: 2.18.3, digest: 8c0eecd5e6f719a9378e903ee1d9bc54faf95ecba6c78985a61bba0a1f5e5729, commit: 801208a8d170072ad3cc470ef638f38f1d4b578b}
  - version: "2.19"
    changes:
      - kind: breaking
        text: The NATS Streaming (stan) scaler is gone.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v2190
    kubernetes: ">=1.32 <=1.34"
    evidence: {kind: tested, url: "https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/{series}/operate/cluster.md"}
    releases:
      - {version: 2.19.0, chartVersion: 2.19.0, digest: 6ee0edbb604577aaa2db07a4eecd836c69e1b1266f2db88a55010870faaad34b, commit: 86f514c2e28d70c8a0bf5ec1ad3cbec80b24ebf2}
  - version: "2.20"
    changes:
      - kind: breaking
        text: The GCP Pub/Sub scaler takes mode and value in place of subscriptionSize.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v2200
      - kind: breaking
        text: The InfluxDB scaler no longer reads authToken from the trigger's metadata. Give it by the environment or a TriggerAuthentication.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v2200
      - kind: breaking
        text: The Huawei Cloudeye scaler takes activationTargetMetricValue in place of minMetricValue.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v2200
      - kind: action
        text: Events are written through events.k8s.io. A role of your own must allow that group too.
        url: https://github.com/kedacore/keda/blob/8b4f083ca8c8c2baf8477e322bd4d16ac4dfa09a/CHANGELOG.md#v2200
    kubernetes: ">=1.33 <=1.35"
    evidence: {kind: tested, url: "https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/{series}/operate/cluster.md"}
    releases:
      - {version: 2.20.0, chartVersion: 2.20.0, digest: 551144e4f41f8662d6394b3c2b687781bd83c9c3a25429c7e9d70adec386ee85, commit: 4a08986aaa2a5d830ec4603e97a3af35a3294c30}
      - {version: 2.20.1, chartVersion: 2.20.1, digest: 584c42b33427151abc03d4dd0c8c24be6c9aec96fc988dcf1559711c4dbd0d79, commit: 355e50df6fe42b83f22a4371f1b7df8926b3dd7b}
      - {version: 2.20.2, chartVersion: 2.20.2, digest: db60b1fa60f0565fefa4ce2f87e855b6a8854363ee82962fbe28a12a70d64c4c, commit: cbb9bb8ce0809dc9048f72302f7c09765d66ed56}
