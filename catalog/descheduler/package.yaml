apiVersion: addonctl.dev/v1
kind: Package
name: descheduler
description: Evicts pods so that the scheduler can place them better
namespace: kube-system
detect:
  images: [registry.k8s.io/descheduler/descheduler]
  charts: [descheduler]
checked: "2026-08-22"
upstream:
  helm: {repo: https://kubernetes-sigs.github.io/descheduler, chart: descheduler}
  git: {url: https://github.com/kubernetes-sigs/descheduler, tags: "descheduler-helm-chart-{chartVersion}"}
common:
  manifests: {git: https://github.com/kubernetes-sigs/descheduler, helm: {chart: charts/descheduler}}
  chart: {helm: {repo: https://kubernetes-sigs.github.io/descheduler, chart: descheduler}}
series:
  - version: "0.25"
    kubernetes: ">=1.23 <=1.25"
    evidence: {kind: tested, url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md}
    releases:
      - {version: 0.25.0, chartVersion: 0.25.0, digest: 8aa3f1af4a9f3ab49dd9c177c88596993d1a1481b83318ebeff3a49e49714bdd, commit: 59834cf8a72e4fe55c5e2a325404c934b042cc87}
      - {version: 0.25.1, chartVersion: 0.25.2, otherCharts: [0.25.1], digest: 68b973e5294bcc1735ec7cfb9c82769c4dccc4a2ef75d8cf2a3244ebaaa73b5d, commit: 70fa1c0b768e016c77437d4c658525e0ab43b6a7}
  - version: "0.26"
    kubernetes: ">=1.24 <=1.26"
    evidence: {kind: tested, url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md}
    releases:
      - {version: 0.26.0, chartVersion: 0.26.0, digest: 4bb1285dcb65814059b13d268d0f230a0993527fddc652a0b82a2039aed7a1b4, commit: 861c6325f33a4f8b34bad7e4ab32dc95d3f99e08}
      - {version: 0.26.1, chartVersion: 0.26.1, digest: 391167e6741cc412bc12bc0e5a6ab513a63528fa4d161396e2c14f017eb1b7b3, commit: 839c506c3cff27d6347e0424d7e499f7554d2fef}
  - version: "0.27"
    kubernetes: ">=1.25 <=1.27"
    evidence: {kind: tested, url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md}
    releases:
      - {version: 0.27.0, chartVersion: 0.27.0, digest: dd06be2789590c070b204e0f7f0910ec111d90a13e8b5a46e3b80b015e458b11, commit: 4cae47fc70304d7e6d44e206e0cb04aa3f82b376}
      - {version: 0.27.1, chartVersion: 0.27.1, digest: c7d93a7fc65f8311bd1853893bd4c5b3f3f4dabcf182c896846752d99720c98b, commit: 4aa541fa5b545468d75cc10cbd9d9a5a5ebad7ce}
  - version: "0.28"
    kubernetes: ">=1.26 <=1.28"
    evidence: {kind: tested, url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md}
    releases:
      - {version: 0.28.0, chartVersion: 0.28.0, digest: 50efd424df52a1bfd6e40900e634394e66db4a901ff797b595481855dcb01584, commit: 8af1c2b157a3ee911ab5734d37905d9270aa4b05}
      - {version: 0.28.1, chartVersion: 0.28.1, digest: 33ccfc268727e9b129254bc450c192d3084d56967ceb315e4a1d6d744bc204ea, commit: e362adf8dfaaa0c7bf5820f9b5da66f8c571a402}
  - version: "0.29"
    kubernetes: ">=1.27 <=1.29"
    evidence: {kind: tested, url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md}
    releases:
      - {version: 0.29.0, chartVersion: 0.29.0, digest: f6157f5d02bf90e8f84e74a8d7ccb1660b802d4aa710fdb32d9398eaccd50f67, commit: 4d47bd7f36dd77bd49f8ee091611e09a66253af9}
  - version: "0.30"
    kubernetes: ">=1.28 <=1.30"
    evidence: {kind: tested, url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md}
    changes:
      - kind: breaking
        text: The chart writes its policy as descheduler/v1alpha2. Rewrite deschedulerPolicy.strategies in your values as profiles.
        url: https://github.com/kubernetes-sigs/descheduler/blob/descheduler-helm-chart-0.30.0/charts/descheduler/values.yaml
    releases:
      - {version: 0.30.0, chartVersion: 0.30.0, digest: 7599edc8d0c09821e290438a850509d762a6ad79d48024ab5c9ec56e70cc4229, commit: 79990946eb8cf637868bef1ac2397aefe325f854}
      - {version: 0.30.1, chartVersion: 0.30.1, digest: 8ab41d27011119ff62abfb86fa9253d66a1c74b7247d32c5786a96d3fd11abd2, commit: eca09d470a775a505b866866d127fc26d36005e5}
      - {version: 0.30.2, chartVersion: 0.30.2, digest: 7608d3966b7d1fc08fe31cdffc283dc2a4d7a473fe63efa1672a5926b81774c2, commit: e5c7c7a6720fa9c2886c909d704637a52da6e27f}
  - version: "0.31"
    kubernetes: ">=1.29 <=1.31"
    evidence: {kind: tested, url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md}
    changes:
      - kind: breaking
        text: A policy at descheduler/v1alpha1 is no longer read. Rewrite it for v1alpha2 first.
        url: https://github.com/kubernetes-sigs/descheduler/commit/1e0b1a98409ce4d2b7a1740d4848d4ff8d89998c
    releases:
      - {version: 0.31.0, chartVersion: 0.31.0, digest: 7e9d95713e2384b0976e6ea89742550c83c9adf52005e9c0cc9da3f04477d530, commit: 8b0744c5b22c27ee5ea54b43b2a58a439d033bc0}
  - version: "0.32"
    kubernetes: ">=1.30 <=1.32"
    evidence: {kind: tested, url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md}
    releases:
      - {version: 0.32.0, chartVersion: 0.32.0, digest: 4ca12ecc4916ae1c47ae9b03571e371766e6b6846cc1821299bbd2da75042bb3, commit: 8e6be70ff9f95b4238054f95bcc7f58c42fad733}
      - {version: 0.32.1, chartVersion: 0.32.1, digest: e104f5e14b8ef7f5166912e1e9a61785977f5f17ca95c43e744d0685528f8436, commit: c98d340cbdb7b52d29f2668daada24d9c71627e6}
      - {version: 0.32.2, chartVersion: 0.32.2, digest: 011205c924597543fe93bf6ce66d75a33bc6a7d1a029eedd4c0390a16e57e264, commit: f06640cb0ca339a630a77fd931c23d5a321eadc3}
  - version: "0.33"
    kubernetes: ">=1.31 <=1.33"
    evidence: {kind: tested, url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md}
    releases:
      - {version: 0.33.0, chartVersion: 0.33.0, digest: 1f32da32dedc6c066f197637e1fbd10546e9c6987322b88e71add1c9765c978f, commit: 5ce857b3fd0a852c0e639de4a6429fe823d5abf1}
  - version: "0.34"
    kubernetes: ">=1.32 <=1.34"
    evidence: {kind: tested, url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md}
    releases:
      - {version: 0.34.0, chartVersion: 0.34.0, digest: 0fb91a600418400c8581eae65adab602ff2589104540306e5c6936a50fdd5bd6, commit: 4d78cd49a017e36a81be5a921a97876c7ddf3191}
  - version: "0.35"
    kubernetes: ">=1.33 <=1.35"
    evidence: {kind: tested, url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md}
    releases:
      - {version: 0.35.0, chartVersion: 0.35.0, digest: 0b358ad87c87f07a424ca83ac95f403ee3a9aad38c05402ddf9d66348fc41931, commit: bec9cd38d01eab2d35f1d76b1b9845649e11bffa}
      - {version: 0.35.1, chartVersion: 0.35.1, digest: 1d5f01a97dd6799108153434bbd6f2552839255e6e44c83fe3b48c62738fd8e8, commit: 91d7f9ffb9d20c3983553cfb7975ed9a957857dd}
  - version: "0.36"
    kubernetes: ">=1.34 <=1.36"
    evidence: {kind: tested, url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md}
    releases:
      - {version: 0.36.0, chartVersion: 0.36.0, digest: fae31d330236c0dee087241e0861759df16235c1f4d4c5a149d83788997b6b8f, commit: 3588dacd57d72d8bb18b68bb8fa7b0438e3659cc}
