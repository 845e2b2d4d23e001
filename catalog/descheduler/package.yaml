apiVersion: addonctl.dev/v1
kind: Package
name: descheduler
description: Evicts pods so that the scheduler can place them better
namespace: kube-system
followsKubernetes: true
detect:
  images: [registry.k8s.io/descheduler/descheduler]
  charts: [descheduler]
releases:
  - version: 0.29.0
    kubernetes: "1.29"
    evidence:
      kind: supported
      url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md#L1170
    manifests:
      git: https://github.com/kubernetes-sigs/descheduler
      commit: 4d47bd7f36dd77bd49f8ee091611e09a66253af9
      helm:
        chart: charts/descheduler
  - version: 0.30.2
    kubernetes: "1.30"
    evidence:
      kind: supported
      url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md#L1169
    manifests:
      git: https://github.com/kubernetes-sigs/descheduler
      commit: e5c7c7a6720fa9c2886c909d704637a52da6e27f
      helm:
        chart: charts/descheduler
  - version: 0.31.0
    kubernetes: "1.31"
    evidence:
      kind: supported
      url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md#L1168
    manifests:
      git: https://github.com/kubernetes-sigs/descheduler
      commit: 8b0744c5b22c27ee5ea54b43b2a58a439d033bc0
      helm:
        chart: charts/descheduler
  - version: 0.32.2
    kubernetes: "1.32"
    evidence:
      kind: supported
      url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md#L1167
    manifests:
      git: https://github.com/kubernetes-sigs/descheduler
      commit: f06640cb0ca339a630a77fd931c23d5a321eadc3
      helm:
        chart: charts/descheduler
  - version: 0.33.0
    kubernetes: "1.33"
    evidence:
      kind: supported
      url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md#L1166
    manifests:
      git: https://github.com/kubernetes-sigs/descheduler
      commit: 5ce857b3fd0a852c0e639de4a6429fe823d5abf1
      helm:
        chart: charts/descheduler
  - version: 0.34.0
    kubernetes: "1.34"
    evidence:
      kind: supported
      url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md#L1165
    manifests:
      git: https://github.com/kubernetes-sigs/descheduler
      commit: 4d78cd49a017e36a81be5a921a97876c7ddf3191
      helm:
        chart: charts/descheduler
  - version: 0.35.1
    kubernetes: "1.35"
    evidence:
      kind: supported
      url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md#L1164
    manifests:
      git: https://github.com/kubernetes-sigs/descheduler
      commit: 91d7f9ffb9d20c3983553cfb7975ed9a957857dd
      helm:
        chart: charts/descheduler
  - version: 0.36.0
    kubernetes: "1.36"
    evidence:
      kind: supported
      url: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md#L1163
    manifests:
      git: https://github.com/kubernetes-sigs/descheduler
      commit: 3588dacd57d72d8bb18b68bb8fa7b0438e3659cc
      helm:
        chart: charts/descheduler
