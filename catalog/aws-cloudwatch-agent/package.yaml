apiVersion: addonctl.dev/v1
kind: Package
name: aws-cloudwatch-agent
description: Sends the cluster's metrics, logs and traces to Amazon CloudWatch
namespace: amazon-cloudwatch
detect:
  # A release has the chart's version. The operator's image and the agent's have numbers of their own.
  images: []
  charts: [amazon-cloudwatch-observability]
exampleValues: {clusterName: example, region: us-west-2}
numbering: chart
checked: "2026-08-22"
upstream:
  helm: {repo: https://aws-observability.github.io/helm-charts, chart: amazon-cloudwatch-observability}
common:
  manifests: {helm: {repo: https://aws-observability.github.io/helm-charts, chart: amazon-cloudwatch-observability}}
series:
  - version: "1"
    provides:
      - cloudwatch.aws.amazon.com/v1alpha1: [AmazonCloudWatchAgent, Instrumentation]
    releases:
      - {version: 1.4.0, chartVersion: 1.4.0, digest: 0d5f208a2e6afbb83593f4785c1a4a8f5d140d49ff81e5b8d1b7dd6ed8863295}
      - {version: 1.5.4, chartVersion: 1.5.4, digest: 6db0e62bc44be5900b64b627d1877b885d64c7339b8f8a5f61146a2bb605c709, provides: [{cloudwatch.aws.amazon.com/v1alpha1: [AmazonCloudWatchAgent, DcgmExporter, Instrumentation, NeuronMonitor]}]}
      - {version: 1.6.0, chartVersion: 1.6.0, digest: e50545aedbd14633670037ac3b984b973b36057bb40cf47d916cd0245355516d}
      - {version: 1.7.0, chartVersion: 1.7.0, digest: f36b04ddafa867e1f0f9b5b5284cd5eee9560a2ba02cbb42f7c14b177a6190c6}
      - {version: 1.8.0, chartVersion: 1.8.0, digest: 0a5f01dc759a9c7ba194e3216d7344d64b7cdde986d222af1c55e44e29046bef}
      - {version: 1.9.0, chartVersion: 1.9.0, digest: f3136e1f3325d789b6d4280e697e00e7752761ee7cd4527d80a04ae5a9534abf}
  - version: "2"
    changes:
      - kind: breaking
        text: >-
          The init containers that auto-instrumentation adds to your pods now have default requests and limits.
        url: https://github.com/aws-observability/helm-charts/blob/71a298ffdebe9d4e13ac709d24398062a2afe8ca/RELEASE_NOTES
    releases:
      - {version: 2.0.1, chartVersion: 2.0.1, digest: 7195b185a67de170e758266e96a60753dc8ce6487264028e9e6de210a44030e7}
      - {version: 2.1.0, chartVersion: 2.1.0, digest: 0935def0977e9881488b7dcfa16a59d88769e71f509355358e414c0a0c5eef87}
      - {version: 2.1.1, chartVersion: 2.1.1, digest: 3428396005393dca0e5d885d4a5ff0272fd437cf1e39a7452043af48d4c93f2b}
      - {version: 2.1.2, chartVersion: 2.1.2, digest: 9f8b861db3578f86ad13a8b2977d55e1baf5207a00fd12cd43afa9d7a9372a58}
      - {version: 2.1.3, chartVersion: 2.1.3, digest: 0c5c66fbe34217b7c4ad9d6cd31219754e5286ce69cc3293f24f74807b8872c3}
      - {version: 2.2.0, chartVersion: 2.2.0, digest: f754b3a65d48b97b86d5271367aefac2a4a6b75125df692abc3c4e6a9adf20f1}
      - {version: 2.3.0, chartVersion: 2.3.0, digest: 11754806149cec902941f897864a4aa608959f544ca5d21acc60725430140003}
      - {version: 2.3.1, chartVersion: 2.3.1, digest: 44ec48766e16d947ed42c877c48a4d097e110ea2b57037cd289bc0604994a531}
      - {version: 2.4.0, chartVersion: 2.4.0, digest: bea4bdcd6cec36c031a255c30db9eba930221a049c33d364f89c418016dadd91}
      - {version: 2.5.0, chartVersion: 2.5.0, digest: eb1f4ce1ab87784c3d19ed5e6f1ad3b235b2059f99f9c9adca30e98c36720857}
      - {version: 2.6.0, chartVersion: 2.6.0, digest: 944cb0025588bfecaadfe5fb6f7475e983cbe6fd541c7ee07c9d9ca1be120bf1}
  - version: "3"
    releases:
      - {version: 3.0.0, chartVersion: 3.0.0, digest: 64b738f6f3c445e16235748574a9f91fc2093c4dc438d642b8ebf50f22cba150}
      - {version: 3.1.0, chartVersion: 3.1.0, digest: adac2626a05b0af7d2ab70d54cd037e04db3b24ab8887c68310e1ffd8e38bb13}
      - {version: 3.2.0, chartVersion: 3.2.0, digest: e8ad5db924c87859882f6be21d98a5b0a244212646a24dac94cb065debb8a6bd}
      - {version: 3.3.0, chartVersion: 3.3.0, digest: 90c2efa6b3ca0af77fef947e7e68fffe982fc10779f444f47cd870b8d2dc1025}
      - {version: 3.4.0, chartVersion: 3.4.0, digest: 1aaa2a4e7f9d392528a52bbfe26cb87f011577639f82cd626e976017020b7124}
      - {version: 3.5.0, chartVersion: 3.5.0, digest: 7c75f9591e7e5b2460dce3ee9ab10ac139fc6531b1fbfb8921faf1ce87d10cb7}
      - {version: 3.6.0, chartVersion: 3.6.0, digest: de5dc7a82ca38aec9cda419625176597eb137b9149079c6a6946151dda765a1a}
      - {version: 3.7.0, chartVersion: 3.7.0, digest: 3f7a88a64179c62bfcb639f9038da300eb0c3b53edacd5b0a989285a83297c16}
  - version: "4"
    releases:
      - {version: 4.0.0, chartVersion: 4.0.0, digest: 078894b45803e154655fba349fa2c2ebda22a50584b4a737eda95f45dc6fd15b}
      - {version: 4.0.1, chartVersion: 4.0.1, digest: 42f5f86212b2127fc1103b43ff8629d33d9b0690088b563fad79fb5c90a052b7}
      - {version: 4.1.0, chartVersion: 4.1.0, digest: b90c7f4e5023adf3371855499b1ce28e75ca9c36e5d1f36e778c3e60d0f66dbe}
      - {version: 4.2.0, chartVersion: 4.2.0, digest: d9e88f4641e083ffa7ac74a8673732cae3d75cf2092f42f92a662e19bf97f091}
      - {version: 4.2.1, chartVersion: 4.2.1, digest: 00198ce2ea40ce7855c30df285a33b3b427f86da5e2161c888bb06df2c5d1c74}
      - {version: 4.3.0, chartVersion: 4.3.0, digest: 4017b92c271d55f5b82cc42e7e72befa46a2545c61831458b8c1cc23aac5920b}
      - {version: 4.3.1, chartVersion: 4.3.1, digest: e3fc888e30a5b79fc4e4c1cfa67c2710e85f8bdf7281e02cdcb56934aa9efcec}
      - {version: 4.4.0, chartVersion: 4.4.0, digest: 93f6b500ca9da69e439bdaaaebfbb2c28bba5189474934239bea5f2d31f9c1c1}
      - {version: 4.5.0, chartVersion: 4.5.0, digest: ba3d0ff8f38c777c4f80202ba10489f38b2a87d68c3bbdd2d769f33fbcd69fe2}
      - {version: 4.6.0, chartVersion: 4.6.0, digest: fd631076c10a8b3457a7e4511739cb4e5be96476ef79680406b3ff74dcae588d}
      - {version: 4.7.0, chartVersion: 4.7.0, digest: a3a3e7d0eec0c97f4eefaa45199db351a53581f591e41961cb0022db400c3581}
      - {version: 4.8.0, chartVersion: 4.8.0, digest: 72c5e53e297fa3fa83722236251ec5e7df556c59cf60c5020bc58215914feca1}
      - {version: 4.8.1, chartVersion: 4.8.1, digest: c7a6278d2e328ef09ced19d1aefeb2423294aad9da765261c1e5aa7a893a42d5}
      - {version: 4.10.0, chartVersion: 4.10.0, digest: 0623d0494a35a8aa37385e54c195312151c746d0f8b89af3969bff511a014034}
      - {version: 4.10.1, chartVersion: 4.10.1, digest: 7b235947d251772b66609fb15df9920b139ae69c06317d4c2d4100a6a30ffa08}
      - {version: 4.10.2, chartVersion: 4.10.2, digest: 873c3e369e905d3030c53481aa9d2ae58c4d1929658df1336b08852c7e33c65b}
      - {version: 4.10.3, chartVersion: 4.10.3, digest: da87f8c576b6bd8e9822e183f6ce8e3d36d67c21d68e3035c5e4b75b3c39a2a2}
  - version: "5"
    releases:
      - {version: 5.4.0, chartVersion: 5.4.0, digest: 443c3a2e786bdf410837067c0a18b0883a358622f177e6e200dbebe72494ea95}
  - version: "6"
    releases:
      - {version: 6.2.0, chartVersion: 6.2.0, digest: d36ffec44804252b56503bcb458dac196f1d827506e93e238f0fdaca20377173}
      - {version: 6.3.0, chartVersion: 6.3.0, digest: 3017cb0819ae0b058aa5bbe6a496ce0d5e3662fe4040857c54c8f7bfdbd3fc8a}
      - {version: 6.4.0, chartVersion: 6.4.0, digest: 6e57b841b0b90c80a5cf4ae4d7c76c88db44ecfd61d8db062d2393ded1120e0a}
