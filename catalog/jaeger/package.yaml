# Jaeger as its own chart installs it. The operator, which states Kubernetes ranges, is the package jaeger-operator.
# Facts alone: the chart needs Bitnami's charts, with which it has not been rendered.
apiVersion: addonctl.dev/v1
kind: Package
name: jaeger
description: Collects and shows distributed traces
namespace: observability
detect:
  images: [docker.io/jaegertracing/jaeger, docker.io/jaegertracing/all-in-one, docker.io/jaegertracing/jaeger-collector, docker.io/jaegertracing/jaeger-query]
  charts: [jaeger]
checked: "2026-08-22"
upstream:
  helm: {repo: https://jaegertracing.github.io/helm-charts, chart: jaeger}
series:
  - version: "1.37"
    releases:
      - {version: 1.37.0, chartVersion: 0.65.1, otherCharts: [0.58.0, 0.59.0, 0.60.0, 0.61.0, 0.62.0, 0.62.1, 0.63.0, 0.64.0, 0.64.1, 0.64.2, 0.65.0]}
  - version: "1.39"
    releases:
      - {version: 1.39.0, chartVersion: 0.68.2, otherCharts: [0.65.2, 0.65.3, 0.65.4, 0.65.5, 0.66.0, 0.66.1, 0.67.0, 0.67.1, 0.67.2, 0.67.3, 0.67.4, 0.67.5, 0.67.6, 0.68.0, 0.68.1]}
  - version: "1.42"
    releases:
      - {version: 1.42.0, chartVersion: 0.70.2, otherCharts: [0.69.0, 0.69.1, 0.70.0]}
  - version: "1.45"
    releases:
      - {version: 1.45.0, chartVersion: 0.71.18, otherCharts: [0.71.0, 0.71.1, 0.71.2, 0.71.3, 0.71.4, 0.71.5, 0.71.6, 0.71.7, 0.71.8, 0.71.9, 0.71.10, 0.71.11, 0.71.12, 0.71.13, 0.71.14, 0.71.15, 0.71.17]}
  - version: "1.51"
    releases:
      - {version: 1.51.0, chartVersion: 0.73.2, otherCharts: [0.72.0, 0.72.1, 0.73.1]}
  - version: "1.53"
    releases:
      - {version: 1.53.0, chartVersion: 3.4.1, otherCharts: [0.74.1, 1.0.0, 1.0.1, 1.0.2, 2.0.0, 2.0.1, 2.1.0, 3.0.0, 3.0.1, 3.0.2, 3.0.3, 3.0.4, 3.0.5, 3.0.6, 3.0.7, 3.0.8, 3.0.9, 3.0.10, 3.1.0, 3.1.1, 3.1.2, 3.1.3, 3.2.0, 3.2.1, 3.3.0, 3.3.1, 3.3.2, 3.3.3, 3.3.4, 3.4.0]}
  - version: "2.12"
    changes:
      - kind: breaking
        text: The chart runs Jaeger 2. From chart 4.2 that is one Deployment with new values, and no Cassandra, Elasticsearch or Kafka comes with it.
        url: https://github.com/jaegertracing/helm-charts/blob/jaeger-4.11.1/charts/jaeger/README.md
    releases:
      - {version: 2.12.0, chartVersion: 4.0.1}
  - version: "2.13"
    releases:
      - {version: 2.13.0, chartVersion: 4.2.3, otherCharts: [4.1.0, 4.1.1, 4.1.2, 4.1.3, 4.1.4, 4.1.5, 4.2.0, 4.2.1, 4.2.2]}
  - version: "2.14"
    releases:
      - {version: 2.14.1, chartVersion: 4.4.7, otherCharts: [4.3.0, 4.3.1, 4.3.2, 4.3.3, 4.3.4, 4.4.0, 4.4.1, 4.4.2, 4.4.3, 4.4.4, 4.4.5, 4.4.6]}
  - version: "2.15"
    releases:
      - {version: 2.15.1, chartVersion: 4.5.0}
  - version: "2.16"
    releases:
      - {version: 2.16.0, chartVersion: 4.6.0}
  - version: "2.17"
    releases:
      - {version: 2.17.0, chartVersion: 4.7.0}
  - version: "2.18"
    releases:
      - {version: 2.18.0, chartVersion: 4.10.0, otherCharts: [4.8.0, 4.9.0]}
  - version: "2.19"
    releases:
      - {version: 2.19.0, chartVersion: 4.11.1, otherCharts: [4.11.0]}
