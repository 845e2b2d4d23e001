# Facts alone: upstream has no chart of its own, and its manifests do not name the release's image.
# The chart versions are those of Delivery Hero's, to which its README points.
apiVersion: addonctl.dev/v1
kind: Package
name: node-problem-detector
description: Reports faults of each node as events and node conditions
namespace: kube-system
detect:
  images: [registry.k8s.io/node-problem-detector/node-problem-detector]
  charts: [node-problem-detector]
checked: "2026-08-22"
upstream:
  helm: {repo: https://raw.githubusercontent.com/deliveryhero/helm-charts/refs/heads/master, chart: node-problem-detector}
  git: {url: https://github.com/kubernetes/node-problem-detector}
  versions: ">=0.8.10"
series:
  - version: "0.8"
    releases:
      - {version: 0.8.10, chartVersion: 2.2.2, otherCharts: [2.0.6, 2.0.7, 2.0.8, 2.0.9, 2.1.0, 2.2.0, 2.2.1]}
      - {version: 0.8.11, chartVersion: 2.2.4, otherCharts: [2.2.3]}
      - {version: 0.8.12, chartVersion: 2.3.4, otherCharts: [2.2.5, 2.2.6, 2.3.0, 2.3.1, 2.3.2, 2.3.3]}
      - {version: 0.8.13, chartVersion: 2.3.10, otherCharts: [2.3.5, 2.3.6, 2.3.7, 2.3.8, 2.3.9]}
      - {version: 0.8.14, chartVersion: 2.3.11}
      - {version: 0.8.15, chartVersion: 2.3.12}
      - {version: 0.8.16}
      - {version: 0.8.17}
      - {version: 0.8.18, chartVersion: 2.3.13}
      - {version: 0.8.19, chartVersion: 2.3.14}
      - {version: 0.8.20, chartVersion: 2.3.23, otherCharts: [2.3.15, 2.3.16, 2.3.17, 2.3.18, 2.3.19, 2.3.20, 2.3.21, 2.3.22]}
      - {version: 0.8.21}
      - {version: 0.8.22}
      - {version: 0.8.23}
      - {version: 0.8.24}
      - {version: 0.8.25}
  - version: "1.34"
    releases:
      - {version: 1.34.0}
      - {version: 1.34.1}
      - {version: 1.34.2}
      - {version: 1.34.3}
      - {version: 1.34.4}
  - version: "1.35"
    releases:
      - {version: 1.35.0}
      - {version: 1.35.1, chartVersion: 2.4.1, otherCharts: [2.4.0]}
      - {version: 1.35.2}
      - {version: 1.35.3}
  - version: "1.36"
    releases:
      - {version: 1.36.0}
