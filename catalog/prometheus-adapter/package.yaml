# Its values decide which metrics APIs it serves, so it names none in `provides`.
apiVersion: addonctl.dev/v1
kind: Package
name: prometheus-adapter
description: Serves Prometheus' metrics to autoscalers through the Kubernetes metrics APIs
namespace: monitoring
detect:
  images: [registry.k8s.io/prometheus-adapter/prometheus-adapter]
  charts: [prometheus-adapter]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/prometheus-community/helm-charts, tags: "prometheus-adapter-{chartVersion}", chart: charts/prometheus-adapter}
common:
  kubernetes: ">=1.14"
  evidence: {kind: minimum, url: "https://github.com/prometheus-community/helm-charts/blob/prometheus-adapter-4.10.0/charts/prometheus-adapter/README.md"}
  manifests: {git: https://github.com/prometheus-community/helm-charts, helm: {chart: charts/prometheus-adapter}}
series:
  - version: "0.9"
    releases:
      - {version: 0.9.0, chartVersion: 2.17.0, otherCharts: [2.16.0], commit: 843d2f3d302ca24d745abf539a86ec680ae4f8c0}
      - {version: 0.9.1, chartVersion: 3.3.1, otherCharts: [2.17.1, 3.0.0, 3.0.1, 3.0.2, 3.0.3, 3.1.0, 3.2.0, 3.2.1, 3.2.2, 3.3.0], commit: a03a54fa59269297f9032b16197f8cda04445329}
  - version: "0.10"
    changes:
      - kind: breaking
        text: Chart 4 ignores the value runAsUser. Set securityContext.runAsUser instead.
        url: https://github.com/prometheus-community/helm-charts/blob/prometheus-adapter-5.3.0/charts/prometheus-adapter/README.md
    releases:
      - {version: 0.10.0, chartVersion: 4.2.0, otherCharts: [3.4.0, 3.4.1, 3.4.2, 3.5.0, 4.0.0, 4.0.1, 4.0.2, 4.1.0, 4.1.1], commit: dd5f89e1aa9f1f6140ae01de27dd50f2d183346a}
  - version: "0.11"
    releases:
      - {version: 0.11.0, chartVersion: 4.4.1, otherCharts: [4.3.0, 4.3.1, 4.4.0], commit: c894882cd0d8b060b99a49235600f2372f94dabe}
      - {version: 0.11.1, chartVersion: 4.8.1, otherCharts: [4.5.0, 4.6.0, 4.7.0, 4.7.1, 4.8.0], commit: 9212c3c6a6cc11a3799c04bcf46924c235876458}
      - {version: 0.11.2, chartVersion: 4.10.0, otherCharts: [4.8.2, 4.8.3, 4.9.0, 4.9.1], commit: 3839fee960ca53f51f48fa7b4fd11b85b9c6a1fc}
  - version: "0.12"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/prometheus-community/helm-charts/blob/prometheus-adapter-5.3.0/charts/prometheus-adapter/README.md"}
    changes:
      - kind: breaking
        text: Chart 5 no longer makes a PodSecurityPolicy.
        url: https://github.com/prometheus-community/helm-charts/blob/prometheus-adapter-5.3.0/charts/prometheus-adapter/README.md
    releases:
      - {version: 0.12.0, chartVersion: 5.3.0, otherCharts: [4.11.0, 4.11.1, 4.12.0, 4.13.0, 4.14.0, 4.14.1, 4.14.2, 5.0.0, 5.1.0, 5.2.0, 5.2.1], commit: e6e041b675fc44c3b869dfbb88d183e40b449dd2}
