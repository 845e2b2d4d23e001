# Its chart takes up only some releases. The others are facts alone.
apiVersion: addonctl.dev/v1
kind: Package
name: kube-vip
description: Virtual addresses for the control plane and for LoadBalancer Services
namespace: kube-system
detect:
  images: [ghcr.io/kube-vip/kube-vip, ghcr.io/kube-vip/kube-vip-iptables, docker.io/plndr/kube-vip]
  charts: [kube-vip]
checked: "2026-08-22"
upstream:
  helm: {repo: https://kube-vip.github.io/helm-charts, chart: kube-vip}
  git: {url: https://github.com/kube-vip/kube-vip}
common:
  manifests: {helm: {repo: https://kube-vip.github.io/helm-charts, chart: kube-vip}}
series:
  - version: "0.5"
    releases:
      - {version: 0.5.0}
      - {version: 0.5.5}
      - {version: 0.5.6}
      - {version: 0.5.7}
      - {version: 0.5.8}
      - {version: 0.5.9}
      - {version: 0.5.10}
      - {version: 0.5.11}
      - {version: 0.5.12}
  - version: "0.6"
    releases:
      - {version: 0.6.0}
      - {version: 0.6.1}
      - {version: 0.6.2}
      - {version: 0.6.3}
      - {version: 0.6.4}
  - version: "0.7"
    releases:
      - {version: 0.7.0, chartVersion: 0.5.0, digest: f634862af17577f0f67604768007dc25cac8a2db606aaceb8ead28af8798ca97}
      - {version: 0.7.1}
      - {version: 0.7.2}
  - version: "0.8"
    releases:
      - {version: 0.8.0, chartVersion: 0.6.1, otherCharts: [0.6.0], digest: 2901a626e5728b3fc9377237f03abcb5b9a50ebab528aaf6f697bdd56998cdad}
      - {version: 0.8.1}
      - {version: 0.8.2}
      - {version: 0.8.3}
      - {version: 0.8.4, chartVersion: 0.6.5, otherCharts: [0.6.4], digest: 9973266fc61a9972254565d8aa88db70c41be52f887b5710196bdb6bea9ea188}
      - {version: 0.8.5}
      - {version: 0.8.6}
      - {version: 0.8.7}
      - {version: 0.8.8}
      - {version: 0.8.9, chartVersion: 0.6.7, otherCharts: [0.6.6], digest: f8d45ad31dee157a72b0af246f1a25310925050bfc119685c81c43c51927c1ed}
      - {version: 0.8.10}
  - version: "0.9"
    releases:
      - {version: 0.9.0}
      - {version: 0.9.1, chartVersion: 0.8.1, otherCharts: [0.7.1, 0.8.0], digest: 184470e7260049de841a0871cbc72e6dd8b3a75c7ea45bf6f36e4a3e1ddeb59c}
      - {version: 0.9.2, chartVersion: 0.8.2, digest: 6188bd4b5d3a1aecf05866b9722ef5456537557ec758de88e642b1919c8ad1dc}
  - version: "1.0"
    releases:
      - {version: 1.0.0, chartVersion: 0.9.0, digest: a4bbce1793ec1e39ec24cb8d7d9aaf8a01b26bffa85f107fcb5bbdd28299dab5}
      - {version: 1.0.1, chartVersion: 0.9.3, otherCharts: [0.9.1, 0.9.2], digest: 9df1e0c3ae41b159d828c7d0a2fc009100e5e248926a73d72c586058363ff285}
      - {version: 1.0.2, chartVersion: 0.9.4, digest: 4484fc084dc6d3738ab23e924b251b724fa39b6bfa1661cf8fc628f4ebd44358}
      - {version: 1.0.3, chartVersion: 0.9.5, digest: fbd513f8a3ebefc099d52ac514a0a6be97a8ac3b5d1b4117c3f0a54619d1e43b}
      - {version: 1.0.4, chartVersion: 0.9.9, otherCharts: [0.9.6, 0.9.7, 0.9.8], digest: 106dc112b119abdbac82ea4be13dc8d815028972d101a45bd7a448d68611f1f6}
  - version: "1.1"
    releases:
      - {version: 1.1.0}
      - {version: 1.1.1}
      - {version: 1.1.2}
  - version: "1.2"
    releases:
      - {version: 1.2.0}
      - {version: 1.2.1}
      - {version: 1.2.2}
      - {version: 1.2.3}
