apiVersion: addonctl.dev/v1
kind: Package
name: argo-events
description: Starts workflows and other actions when events arrive
detect:
  images: [quay.io/argoproj/argo-events]
  charts: [argo-events]
checked: "2026-08-22"
upstream:
  helm: {repo: https://argoproj.github.io/argo-helm, chart: argo-events}
common:
  kubernetes: ">=1.11"
  evidence: {kind: minimum, url: "https://github.com/argoproj/argo-events/blob/v{version}/docs/installation.md"}
  manifests:
    helm: {repo: https://argoproj.github.io/argo-helm, chart: argo-events}
series:
  - version: "1.7"
    provides:
      - argoproj.io/v1alpha1: [EventBus, EventSource, Sensor]
    releases:
      - {version: 1.7.0, chartVersion: 2.0.1, otherCharts: [2.0.0], digest: eb0bce83651834acc76f163fb4ba6e5b8943f454308deb94f90f189c23656a5b}
      - {version: 1.7.1, chartVersion: 2.0.4, otherCharts: [2.0.2, 2.0.3], digest: d3de98d8b357051172f10cb1af01315dc4068092dd33698e5bd7ff3a44dc16ea}
      - {version: 1.7.2, chartVersion: 2.0.5, digest: 7c397db1d49e85024fab860b798f971d00b92c8290643242a2c51abdef83a6c6}
      - {version: 1.7.3, chartVersion: 2.0.9, otherCharts: [2.0.6, 2.0.7, 2.0.8], digest: 2225ba1d38ae9bda35a08698c8e735b0982c3d2939e91f213cd0bb5b50d78144}
      - {version: 1.7.4, chartVersion: 2.1.0, otherCharts: [2.0.10, 2.0.11], digest: 7165a881b9b23a6c1731eb3515a6b4da3dc9e167871e9557a74e98045bbe7368}
      - {version: 1.7.5, chartVersion: 2.1.2, otherCharts: [2.1.1], digest: 1b4fbfc7646091c818e2d98e065ff7db0842e5f6d9c6f642c11c1fbda5e9f923}
      - {version: 1.7.6, chartVersion: 2.3.3, otherCharts: [2.1.3, 2.1.4, 2.1.5, 2.1.6, 2.2.0, 2.3.0, 2.3.1, 2.3.2], digest: f2745b65269846d960d81f39a0c5a8f39ff6be6517cec7352acff11a348ed214}
  - version: "1.8"
    releases:
      - {version: 1.8.0, chartVersion: 2.4.0, digest: b14cd1ce6ab188aab2ffea328510bc228b865bc627a84cba98cffce78b88a54a}
      - {version: 1.8.1, chartVersion: 2.4.1, digest: 543542ffc386f799b09bec1138b63628a4cd5ac7ceedfd32ac4942a3f2b3869d}
  - version: "1.9"
    releases:
      - {version: 1.9.0, chartVersion: 2.4.2, digest: 94c9803e62a64b4eabd0095c03ef3cface2c39a761b4b85f1f5c39b964b7e30e}
      - {version: 1.9.1, chartVersion: 2.4.5, otherCharts: [2.4.3, 2.4.4], digest: 01c7e12d26e298140d2a4f1b50fd01a78c23843e890d014ca209a08015a34285}
      - {version: 1.9.2, chartVersion: 2.4.8, otherCharts: [2.4.6, 2.4.7], digest: 3431009295d7fb2443323051230e896fe726243950ef8310336d8d409156ccdb}
      - {version: 1.9.3, chartVersion: 2.4.11, otherCharts: [2.4.9, 2.4.10], digest: 3286e49cbf6e607bf871653fd43979291eea7f79cab44e664859e9f69438ec11}
      - {version: 1.9.4, chartVersion: 2.4.12, digest: af5463cd349adac2ee655f885a557cd6885d7bcae5ba1b3934d7b07880b371ed}
      - {version: 1.9.5, chartVersion: 2.4.14, otherCharts: [2.4.13], digest: ccb93412b5ac6c6c21f37d11b2ef3015e2332a09b357a2338ffa93a6676cfa4b}
      - {version: 1.9.6, chartVersion: 2.4.15, digest: 0625924c8cd843a4ebda619ca136b2c51f42541bcd68ffadc915fe860fd8cba9}
      - {version: 1.9.7, chartVersion: 2.4.16, digest: de670ed578faa100b2e83a81c3f923bc216d79ff93439aca69e900f5d33d2fb0}
      - {version: 1.9.8, chartVersion: 2.4.17, digest: c8b6b9b4c30942f18293e6f165889d318676d0ed37417c8a141bce80cc42c1ae}
      - {version: 1.9.9, chartVersion: 2.4.19, otherCharts: [2.4.18], digest: 171d6d9d71675e5c6d4e506658df4d3de970151e30741ee0eb851aecb1bcc114}
      - {version: 1.9.10, chartVersion: 2.4.22, otherCharts: [2.4.20, 2.4.21], digest: b53de9151b3a7b361b9a7140827cb1d6ea8f340f5280a8a6ed56cdb2c5f335eb}
