# Upstream names the client library of each release, and no range of Kubernetes versions.
apiVersion: addonctl.dev/v1
kind: Package
name: kube-state-metrics
description: Prometheus metrics on the state of the cluster's objects
namespace: kube-system
detect:
  images: [registry.k8s.io/kube-state-metrics/kube-state-metrics]
  charts: [kube-state-metrics]
checked: "2026-08-22"
upstream:
  helm: {repo: https://prometheus-community.github.io/helm-charts, chart: kube-state-metrics}
  git: {url: https://github.com/kubernetes/kube-state-metrics}
  # Upstream's changelog says that the releases of 2.9.0 and 2.9.1 failed.
  versions: ">=2.5.0 <2.9.0 || >=2.9.2"
common:
  evidence: {kind: unknown, url: "https://github.com/kubernetes/kube-state-metrics/blob/v{version}/README.md"}
  manifests: {git: https://github.com/kubernetes/kube-state-metrics, kustomize: .}
  chart:
    helm: {repo: https://prometheus-community.github.io/helm-charts, chart: kube-state-metrics}
series:
  - version: "2.5"
    releases:
      - {version: 2.5.0, chartVersion: 4.17.0, otherCharts: [4.8.0, 4.8.1, 4.9.0, 4.9.1, 4.9.2, 4.9.3, 4.10.0, 4.11.0, 4.12.0, 4.13.0, 4.14.0, 4.15.0, 4.16.0], commit: 0567e1e1b981755e563d2244fa1659563f2cddbc}
  - version: "2.6"
    releases:
      - {version: 2.6.0, chartVersion: 4.23.0, otherCharts: [4.18.0, 4.19.0, 4.20.0, 4.20.1, 4.20.2, 4.20.3, 4.21.0, 4.21.1, 4.22.0, 4.22.1, 4.22.2, 4.22.3], commit: bc3b98558b4a05fec0ca894ce3a83a8762c83e62}
  - version: "2.7"
    changes:
      - kind: breaking
        text: Metrics of custom resources are renamed kube_crd_…, with the group, version and kind as labels.
        url: https://github.com/kubernetes/kube-state-metrics/blob/v2.7.0/CHANGELOG.md
    releases:
      - {version: 2.7.0, chartVersion: 4.29.0, otherCharts: [4.24.0, 4.25.0, 4.26.0, 4.27.0, 4.28.0], commit: abe3fd3184e16893b5a47196f90a94ed13e1b04d}
  - version: "2.8"
    changes:
      - kind: breaking
        text: Metrics of custom resources are renamed kube_customresource_…, and their group, version and kind labels begin with customresource_.
        url: https://github.com/kubernetes/kube-state-metrics/blob/v2.8.0/CHANGELOG.md
      - kind: breaking
        text: Chart 5 splits image.repository into image.registry and image.repository. Change your values if you use a mirror.
        url: https://github.com/prometheus-community/helm-charts/pull/3076
        since: 2.8.1
    releases:
      - {version: 2.8.0, chartVersion: 4.31.0, otherCharts: [4.30.0], commit: 2fd22c42ed18ace12c71cfe6de7a00f779173ff6}
      - {version: 2.8.1, chartVersion: 5.0.0, otherCharts: [4.32.0], commit: fb158266bab987e1ba23bff98196485df6ad4c29}
      - {version: 2.8.2, chartVersion: 5.6.4, otherCharts: [5.0.1, 5.1.0, 5.2.0, 5.3.0, 5.4.0, 5.4.1, 5.4.2, 5.5.0, 5.6.0, 5.6.1, 5.6.2, 5.6.3], commit: 3ed7a6c48a64d89c9e82248ffcf98b5cc92e2d11}
  - version: "2.9"
    changes:
      - kind: breaking
        text: The verticalpodautoscalers collector is gone. Get those metrics through a custom resource state configuration.
        url: https://github.com/kubernetes/kube-state-metrics/blob/v2.9.2/CHANGELOG.md
      - kind: breaking
        text: Label names that break Prometheus' and OpenTelemetry's naming rules are rewritten, so some queries may stop matching.
        url: https://github.com/kubernetes/kube-state-metrics/blob/v2.9.2/CHANGELOG.md
    releases:
      - {version: 2.9.2, chartVersion: 5.11.1, otherCharts: [5.7.0, 5.8.0, 5.8.1, 5.8.2, 5.9.0, 5.10.0, 5.10.1, 5.11.0], commit: 93fe0be5e6af92c7a41a7dfb589494838367b6a7}
  - version: "2.10"
    changes:
      - kind: breaking
        text: The kube_…_labels and kube_…_annotations metrics appear only for resources in --metric-labels-allowlist or --metric-annotations-allowlist.
        url: https://github.com/kubernetes/kube-state-metrics/blob/v2.10.0/CHANGELOG.md
    releases:
      - {version: 2.10.0, chartVersion: 5.15.1, otherCharts: [5.12.0, 5.12.1, 5.13.0, 5.14.0, 5.15.0], commit: 25fb4fa0767de7ee314500fcb7481ca7b3a55a35}
      - {version: 2.10.1, chartVersion: 5.16.4, otherCharts: [5.15.2, 5.15.3, 5.16.0, 5.16.1, 5.16.2, 5.16.3], commit: c90c81cb3b6bc27d08791482f0517682b39f3ccd}
  - version: "2.11"
    releases:
      - {version: 2.11.0, chartVersion: 5.18.0, otherCharts: [5.17.0], commit: 5e4e7d0bb727ac4c50097770ce0dd7979eb04b77}
  - version: "2.12"
    releases:
      - {version: 2.12.0, chartVersion: 5.21.0, otherCharts: [5.18.1, 5.19.0, 5.19.1, 5.20.0, 5.20.1], commit: 1e8b837eb1fa1cb2dc3c37821637334e2dd47488}
  - version: "2.13"
    changes:
      - kind: action
        text: Requests now time out. If a scrape of your cluster takes long, raise the server's read and write timeouts.
        url: https://github.com/kubernetes/kube-state-metrics/blob/v2.13.0/CHANGELOG.md
    releases:
      - {version: 2.13.0, chartVersion: 5.26.0, otherCharts: [5.22.0, 5.22.1, 5.23.0, 5.24.0, 5.25.0, 5.25.1], commit: 76c5888e3402c946abd6f31876f3aada4c0c84fc}
  - version: "2.14"
    changes:
      - kind: breaking
        text: kube_endpoint_address_available and kube_endpoint_address_not_ready are gone. Query kube_endpoint_address.
        url: https://github.com/kubernetes/kube-state-metrics/blob/v2.14.0/CHANGELOG.md
    releases:
      - {version: 2.14.0, chartVersion: 5.29.0, otherCharts: [5.27.0, 5.27.1, 5.28.0, 5.28.1], commit: e763ea2aa37e7fa507775a8506387aaa95ff17d1}
  - version: "2.15"
    changes:
      - kind: breaking
        text: Chart 6 no longer makes a PodSecurityPolicy.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-state-metrics-8.4.0/charts/kube-state-metrics/README.md
    releases:
      - {version: 2.15.0, chartVersion: 6.0.0, otherCharts: [5.30.0, 5.30.1, 5.31.0, 5.31.1, 5.31.2, 5.32.0, 5.33.0, 5.33.1, 5.33.2, 5.34.0, 5.34.1, 5.35.0, 5.36.0, 5.37.0], commit: 4a585c91beffdbd1378833ce5f102b401e7e57c5}
  - version: "2.16"
    releases:
      - {version: 2.16.0, chartVersion: 6.1.5, otherCharts: [6.1.0, 6.1.1, 6.1.2, 6.1.3, 6.1.4], commit: 291a9628407643cc8ef134e1f877709aad012fdd}
  - version: "2.17"
    changes:
      - kind: breaking
        text: Chart 7 collects endpointslices in place of endpoints. Add endpoints to collectors to keep the kube_endpoint_… metrics.
        url: https://github.com/prometheus-community/helm-charts/pull/6376
    releases:
      - {version: 2.17.0, chartVersion: 7.0.1, otherCharts: [6.2.0, 6.3.0, 6.4.0, 6.4.1, 6.4.2, 7.0.0], commit: f9f0a178a486dd1cc339ecebf40f27c6d5a48364}
  - version: "2.18"
    changes:
      - kind: breaking
        text: The kube_endpoint_… metrics are off by default, and those of EndpointSlices are on. Name endpoints in --resources to keep them.
        url: https://github.com/kubernetes/kube-state-metrics/blob/v2.18.0/CHANGELOG.md
    releases:
      - {version: 2.18.0, chartVersion: 7.3.0, otherCharts: [7.1.0, 7.2.0, 7.2.1, 7.2.2], commit: ab562f78ebf4cb97cc2f87c1235e457076035d16}
  - version: "2.19"
    changes:
      - kind: breaking
        text: The pprof endpoints have moved to the telemetry port.
        url: https://github.com/kubernetes/kube-state-metrics/blob/v2.19.0/CHANGELOG.md
      - kind: breaking
        text: Chart 8 no longer makes a CiliumNetworkPolicy, and ignores networkPolicy.flavor.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-state-metrics-8.4.0/charts/kube-state-metrics/README.md
        since: 2.19.1
    releases:
      - {version: 2.19.0, chartVersion: 7.4.0, commit: 2ef24549bff9865db214ccb03cc36f1fc214d1be}
      - {version: 2.19.1, chartVersion: 8.3.1, otherCharts: [7.4.1, 7.5.1, 7.5.2, 7.5.3, 7.6.0, 7.7.0, 7.8.0, 7.8.1, 8.0.0, 8.1.0, 8.1.1, 8.1.2, 8.1.3, 8.2.0, 8.3.0], commit: 45e1513e95beaaa2f2df92af9958cd9837bb66ab}
  - version: "2.20"
    changes:
      - kind: breaking
        text: kube_pod_status_reason has a series only for the reason that a pod has, and none with the value 0.
        url: https://github.com/kubernetes/kube-state-metrics/blob/v2.20.0/CHANGELOG.md
    releases:
      - {version: 2.20.0, chartVersion: 8.4.0, commit: 4ffeda2ef866b0fef372849825a803296483b336}
