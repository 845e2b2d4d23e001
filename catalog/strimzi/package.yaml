apiVersion: addonctl.dev/v1
kind: Package
name: strimzi
description: The operator that runs Apache Kafka
namespace: kafka
detect:
  images: [quay.io/strimzi/operator]
  charts: [strimzi-kafka-operator]
checked: "2026-08-22"
upstream:
  helm: {repo: https://strimzi.io/charts, chart: strimzi-kafka-operator}
common:
  notes: Each release runs only a few Kafka versions (https://strimzi.io/downloads/). If yours is not among them, change spec.kafka.version along with this step.
  manifests:
    helm: {repo: https://strimzi.io/charts, chart: strimzi-kafka-operator}
series:
  - version: "0.31"
    kubernetes: ">=1.16 <=1.25"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    provides:
      - core.strimzi.io/v1beta2: [StrimziPodSet]
      - kafka.strimzi.io/v1alpha1: [KafkaTopic, KafkaUser]
      - kafka.strimzi.io/v1beta1: [KafkaTopic, KafkaUser]
      - kafka.strimzi.io/v1beta2: [Kafka, KafkaBridge, KafkaConnect, KafkaConnector, KafkaMirrorMaker, KafkaMirrorMaker2, KafkaRebalance, KafkaTopic, KafkaUser]
    releases:
      - {version: 0.31.0, chartVersion: 0.31.0, digest: d0521062e8f40bfcae09e141934610580e70ad35d73ff4a0dc498c7522aa89fa}
      - {version: 0.31.1, chartVersion: 0.31.1, digest: 9b4843d0956ba3b6873c2dc9d06e57e31a2b166159db37fc40290657cc51e314}
  - version: "0.32"
    kubernetes: ">=1.19 <=1.25"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 0.32.0, chartVersion: 0.32.0, digest: 9e910d6776de9f8f89510d1238a73da9f44d0a459b79b070a83197aa95631fec}
  - version: "0.33"
    kubernetes: ">=1.19 <=1.26"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 0.33.0, chartVersion: 0.33.0, digest: cb31fe10b2331ef9efab57e308667bd1437951f88b7ba5982ee051effec26247}
      - {version: 0.33.1, chartVersion: 0.33.1, digest: c3dc1b9ab0f1659627149e963f24ae76bf8bb389ed081c193314d7dd0601c72f}
      - {version: 0.33.2, chartVersion: 0.33.2, digest: 1ba82da0f8ebcfc7ba621d3bb212c9761eb8caadc72ce56eca0ea74904568513}
  - version: "0.34"
    kubernetes: ">=1.19 <=1.26"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 0.34.0, chartVersion: 0.34.0, digest: 595211de0cbdf1bef509961340aee74eb74c57ad3a5560a9c5989879380f82d9}
  - version: "0.35"
    kubernetes: ">=1.19 <=1.27"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 0.35.0, chartVersion: 0.35.0, digest: f81af4d34a8ad753ca6ff97f86a040c4a412c2e4412d730b428a8f98072538e4}
      - {version: 0.35.1, chartVersion: 0.35.1, digest: 2640bc28c210bf65dde90260626415da222dc757e24aa73909ddf84122f6e486}
  - version: "0.36"
    kubernetes: ">=1.21 <=1.27"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    provides:
      - core.strimzi.io/v1beta2: [StrimziPodSet]
      - kafka.strimzi.io/v1alpha1: [KafkaTopic, KafkaUser]
      - kafka.strimzi.io/v1beta1: [KafkaTopic, KafkaUser]
      - kafka.strimzi.io/v1beta2: [Kafka, KafkaBridge, KafkaConnect, KafkaConnector, KafkaMirrorMaker, KafkaMirrorMaker2, KafkaNodePool, KafkaRebalance, KafkaTopic, KafkaUser]
    releases:
      - {version: 0.36.0, chartVersion: 0.36.0, digest: 6308d79fd10c3120baee90721691277d9dfcc3432f1e2afdd9218a2dfbe67253}
      - {version: 0.36.1, chartVersion: 0.36.1, digest: f938f1e5f93c5a02a97cd157d4f7014ef916d8ff526af821ea87b620e4600a5a}
  - version: "0.37"
    kubernetes: ">=1.21 <=1.28"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 0.37.0, chartVersion: 0.37.0, digest: 727804f63fd71be47b3a78df7f9d4496c8a7159cac847ff084454daaef199e6d}
  - version: "0.38"
    kubernetes: ">=1.21 <=1.28"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 0.38.0, chartVersion: 0.38.0, digest: 61140ea89859e47dd93b23013127daa7ed4b803f1399fbdf3bc14fdeb80870c8}
  - version: "0.39"
    kubernetes: ">=1.21 <=1.29"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 0.39.0, chartVersion: 0.39.0, digest: a0fab1443750719105fc3fba09862a7a325ca9a6241edfec1f45f29117786066}
  - version: "0.40"
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 0.40.0, chartVersion: 0.40.0, digest: a005735c8b397f92ef6c599023a7ee1f2354eabbd8f0282b192f331f02592cc1}
  - version: "0.41"
    kubernetes: ">=1.23 <=1.30"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 0.41.0, chartVersion: 0.41.0, digest: dbc2112011224a46701a253613f50602b4bf6fddd83d95510c4014fe7d28989a}
  - version: "0.42"
    kubernetes: ">=1.23 <=1.30"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 0.42.0, chartVersion: 0.42.0, digest: b4c624ad071149787d94cd782b739df22fe8db7b596d46863557d39177abd025}
  - version: "0.43"
    kubernetes: ">=1.23 <=1.31"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 0.43.0, chartVersion: 0.43.0, digest: 36b48f8ec692e47bf478b81b8e208012a3c981d19cb83ac04376ab2cb2120802}
  - version: "0.44"
    kubernetes: ">=1.25 <=1.31"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 0.44.0, chartVersion: 0.44.0, digest: ea827095480b585cf00b7ce94ef3146e6a83e79459dd3bd65da4464e3b13e14e}
  - version: "0.45"
    kubernetes: ">=1.25 <=1.35"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 0.45.0, chartVersion: 0.45.0, digest: 1e406e60b0dc2e66555f6c1080c07ae047efbffef6a06f169c46139dd02e0bc7, kubernetes: ">=1.25 <=1.31"}
      - {version: 0.45.1, chartVersion: 0.45.1, digest: beec7586292b30fc446796801393fb9ac8db75b1bd4a5c1484964708b9e270f2, kubernetes: ">=1.25 <=1.33"}
      - {version: 0.45.2, chartVersion: 0.45.2, digest: 8845e9d8b6ec4e7b064cfd384c3d2099350714f3ffc7c02c595f52a1f86d6fa0}
  - version: "0.46"
    kubernetes: ">=1.25 <=1.33"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    changes:
      - kind: action
        text: ZooKeeper is not supported, and nor is migrating from it. Move every Kafka cluster to KRaft while on 0.45 at the latest.
        url: https://github.com/strimzi/strimzi-kafka-operator/blob/1.2.0/CHANGELOG.md#0460
      - kind: breaking
        text: MirrorMaker 1 is removed. Move to MirrorMaker 2 first.
        url: https://github.com/strimzi/strimzi-kafka-operator/blob/1.2.0/CHANGELOG.md#0460
    provides:
      - core.strimzi.io/v1beta2: [StrimziPodSet]
      - kafka.strimzi.io/v1alpha1: [KafkaTopic, KafkaUser]
      - kafka.strimzi.io/v1beta1: [KafkaTopic, KafkaUser]
      - kafka.strimzi.io/v1beta2: [Kafka, KafkaBridge, KafkaConnect, KafkaConnector, KafkaMirrorMaker2, KafkaNodePool, KafkaRebalance, KafkaTopic, KafkaUser]
    releases:
      - {version: 0.46.0, chartVersion: 0.46.0, digest: 4ced19860a2a044c1fac0b8009ffc2678b53ff0799bf95fd94ac6e397a6dda73}
      - {version: 0.46.1, chartVersion: 0.46.1, digest: 911a92445ca3821b04694b3dba29625ac96796e11a31b7b802111cd1103778db}
  - version: "0.47"
    kubernetes: ">=1.25 <=1.33"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 0.47.0, chartVersion: 0.47.0, digest: 3907c0b2638ba59ef8a1bad7ed218dd0f6e7205569d3051983bcdf8aea202913}
  - version: "0.48"
    kubernetes: ">=1.27 <=1.34"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 0.48.0, chartVersion: 0.48.0, digest: 158ae5d1a72fa01fbef8e070d2531e75c5aa321d26bb149c59b771e9380cbff0}
  - version: "0.49"
    kubernetes: ">=1.27 <=1.34"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    changes:
      - kind: action
        text: Change each KafkaUser's ACLs from operation to operations first. The CRDs gain v1 and have to be updated, which helm upgrade does not do.
        url: https://github.com/strimzi/strimzi-kafka-operator/blob/1.2.0/CHANGELOG.md#0490
      - kind: breaking
        text: In pod templates, the sizeLimit of an emptyDir volume is a string, where the CRDs had an object.
        url: https://github.com/strimzi/strimzi-kafka-operator/tree/0.49.0/helm-charts/helm3/strimzi-kafka-operator/crds
    provides:
      - core.strimzi.io/v1: [StrimziPodSet]
      - core.strimzi.io/v1beta2: [StrimziPodSet]
      - kafka.strimzi.io/v1: [Kafka, KafkaBridge, KafkaConnect, KafkaConnector, KafkaMirrorMaker2, KafkaNodePool, KafkaRebalance, KafkaTopic, KafkaUser]
      - kafka.strimzi.io/v1alpha1: [KafkaTopic, KafkaUser]
      - kafka.strimzi.io/v1beta1: [KafkaTopic, KafkaUser]
      - kafka.strimzi.io/v1beta2: [Kafka, KafkaBridge, KafkaConnect, KafkaConnector, KafkaMirrorMaker2, KafkaNodePool, KafkaRebalance, KafkaTopic, KafkaUser]
    releases:
      # lint: allow crd-change
      - {version: 0.49.0, chartVersion: 0.49.0, digest: 62e5f1543d5cc715f8a80c7850974d2df1b524478271f52d6662d582ceef262d}
      # lint: allow crd-change
      - {version: 0.49.1, chartVersion: 0.49.1, digest: f36ffbd4dd5c27e34f4c7445e9df5b905fd27ad34e7ff05826cb44d4d8da4e43}
  - version: "0.50"
    kubernetes: ">=1.27 <=1.35"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 0.50.0, chartVersion: 0.50.0, digest: 3dff5a4947584f4d124a701f28df180f7dd6a8bf4c963f7f375fdb28527059af}
      - {version: 0.50.1, chartVersion: 0.50.1, digest: 570b882d8302899f1584fa87c09761c7c073f27ef09d5adcfa944647f642e8e0}
  - version: "0.51"
    kubernetes: ">=1.30 <=1.35"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 0.51.0, chartVersion: 0.51.0, digest: 1ec8bbffe5e40d645635ace9c439ac54b39639af243bae6ce5b1f9eabfc07e9b}
  # Objects have to be converted to v1, which came in 0.49, before 1.0 drops the other versions.
  - version: "1.0"
    upgradesFrom: ">=0.49.0"
    kubernetes: ">=1.30 <=1.36"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    changes:
      - kind: action
        text: Only the v1 API is left. Convert every Strimzi object and CRD to v1 first, and your manifests too.
        url: https://github.com/strimzi/strimzi-kafka-operator/blob/1.2.0/CHANGELOG.md#100
    provides:
      - core.strimzi.io/v1: [StrimziPodSet]
      - kafka.strimzi.io/v1: [Kafka, KafkaBridge, KafkaConnect, KafkaConnector, KafkaMirrorMaker2, KafkaNodePool, KafkaRebalance, KafkaTopic, KafkaUser]
    releases:
      - {version: 1.0.0, chartVersion: 1.0.0, digest: afb2e7c9fd95eefef689097fc57740975f588f5285d1af1c00ef26cceff5f7c3}
      - {version: 1.0.1, chartVersion: 1.0.1, digest: 94ed329041426d9044616efd006dbcac8a94e3258a41ac5c849d37adb1e42cf5}
  - version: "1.1"
    upgradesFrom: ">=0.49.0"
    kubernetes: ">=1.30 <=1.36"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 1.1.0, chartVersion: 1.1.0, digest: d80c9500049594926d2258345ffd04556abef0cbef9aa3f9ae8be25d96635c74}
  - version: "1.2"
    upgradesFrom: ">=0.49.0"
    kubernetes: ">=1.30 <=1.36"
    evidence: {kind: tested, url: https://github.com/strimzi/strimzi.github.io/blob/6632c6db186d5cc58014ad88807a66afaae7f75b/_data/releases.yaml}
    releases:
      - {version: 1.2.0, chartVersion: 1.2.0, digest: 0f8a50b2f19bd99482f9fd6e17cf42902f72f9e594a136813ac3f0b7af422efd}
