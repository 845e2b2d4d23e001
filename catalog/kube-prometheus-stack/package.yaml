apiVersion: addonctl.dev/v1
kind: Package
name: kube-prometheus-stack
description: Prometheus, Alertmanager and Grafana with their operator, exporters, rules and dashboards
namespace: monitoring
detect:
  # Its releases are the chart's, and no image has that version.
  images: []
  charts: [kube-prometheus-stack]
numbering: chart
checked: "2026-08-22"
upstream:
  helm: {repo: https://prometheus-community.github.io/helm-charts, chart: kube-prometheus-stack}
common:
  chartVersion: "{version}"
  manifests:
    helm: {repo: https://prometheus-community.github.io/helm-charts, chart: kube-prometheus-stack}
series:
  - version: "39"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.58.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-38x-to-39x
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    provides:
      - monitoring.coreos.com/v1: [Alertmanager, PodMonitor, Probe, Prometheus, PrometheusRule, ServiceMonitor, ThanosRuler]
      - monitoring.coreos.com/v1alpha1: [AlertmanagerConfig]
    releases:
      - {version: 39.0.0}
      - {version: 39.1.0}
      - {version: 39.2.0}
      - {version: 39.2.1}
      - {version: 39.3.0}
      - {version: 39.4.0}
      - {version: 39.4.1}
      - {version: 39.5.0}
      - {version: 39.6.0}
      - {version: 39.7.0}
      - {version: 39.8.0}
      - {version: 39.9.0}
      - {version: 39.10.0}
      - {version: 39.11.0}
      - {version: 39.12.0}
      - {version: 39.12.1}
      - {version: 39.13.0}
      - {version: 39.13.1}
      - {version: 39.13.2}
      - {version: 39.13.3}
  - version: "40"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.59.1 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-39x-to-40x
      - kind: action
        text: Delete node-exporter's DaemonSet first, since its selector changes. Monitors of your own have to select its new labels.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-39x-to-40x
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 40.0.0}
      - {version: 40.0.1}
      - {version: 40.0.2}
      - {version: 40.1.0}
      - {version: 40.1.1}
      - {version: 40.1.2}
      - {version: 40.2.0}
      - {version: 40.3.0}
      - {version: 40.3.1}
      - {version: 40.4.0}
      - {version: 40.5.0}
  - version: "41"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.60.1 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-40x-to-41x
      - kind: breaking
        text: defaultRules.rules.kubeScheduler is split into kubeSchedulerAlerting and kubeSchedulerRecording.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-40x-to-41x
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 41.0.0}
      - {version: 41.0.1}
      - {version: 41.1.0}
      - {version: 41.2.0}
      - {version: 41.3.0}
      - {version: 41.3.1}
      - {version: 41.3.2}
      - {version: 41.4.0}
      - {version: 41.4.1}
      - {version: 41.5.0}
      - {version: 41.5.1}
      - {version: 41.6.0}
      - {version: 41.6.1}
      - {version: 41.7.0}
      - {version: 41.7.1}
      - {version: 41.7.2}
      - {version: 41.7.3}
      - {version: 41.7.4}
      - {version: 41.8.0}
      - {version: 41.9.0}
      - {version: 41.9.1}
  - version: "42"
    changes:
      - kind: breaking
        text: Each image's host moves from repository to a new registry value. Change your values if you override an image.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-41x-to-42x
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 42.0.0}
      - {version: 42.0.1}
      - {version: 42.0.2}
      - {version: 42.0.3}
      - {version: 42.1.0}
      - {version: 42.1.1}
      - {version: 42.2.0}
      - {version: 42.2.1}
      - {version: 42.3.0}
  - version: "43"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.61.1 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-42x-to-43x
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 43.0.0}
      - {version: 43.1.0}
      - {version: 43.1.1}
      - {version: 43.1.2}
      - {version: 43.1.3}
      - {version: 43.1.4}
      - {version: 43.2.0}
      - {version: 43.2.1}
      - {version: 43.3.0}
      - {version: 43.3.1}
  - version: "44"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.62.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-43x-to-44x
      - kind: breaking
        text: A failurePolicy that you set for the admission webhooks now holds even while the patch job is on.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-43x-to-44x
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 44.0.0}
      - {version: 44.1.0}
      - {version: 44.2.0}
      - {version: 44.2.1}
      - {version: 44.3.0}
      - {version: 44.3.1}
      - {version: 44.4.0}
      - {version: 44.4.1}
  - version: "45"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.63.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-44x-to-45x
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 45.0.0}
      - {version: 45.0.1}
      - {version: 45.1.0}
      - {version: 45.1.1}
      - {version: 45.2.0}
      - {version: 45.3.0}
      - {version: 45.4.0}
      - {version: 45.5.0}
      - {version: 45.6.0}
      - {version: 45.7.0}
      - {version: 45.7.1}
      - {version: 45.8.0}
      - {version: 45.8.1}
      - {version: 45.9.0}
      - {version: 45.9.1}
      - {version: 45.10.0}
      - {version: 45.10.1}
      - {version: 45.11.0}
      - {version: 45.11.1}
      - {version: 45.12.0}
      - {version: 45.13.0}
      - {version: 45.14.0}
      - {version: 45.15.0}
      - {version: 45.16.0}
      - {version: 45.17.0}
      - {version: 45.18.0}
      - {version: 45.19.0}
      - {version: 45.20.0}
      - {version: 45.21.0}
      - {version: 45.22.0}
      - {version: 45.23.0}
      - {version: 45.24.0}
      - {version: 45.25.0}
      - {version: 45.26.0}
      - {version: 45.27.0}
      - {version: 45.27.1}
      - {version: 45.27.2}
      - {version: 45.28.0}
      - {version: 45.28.1}
      - {version: 45.29.0}
      - {version: 45.30.0}
      - {version: 45.30.1}
      - {version: 45.31.0}
      - {version: 45.31.1}
  - version: "46"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.65.1 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-45x-to-46x
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    provides:
      - monitoring.coreos.com/v1: [Alertmanager, PodMonitor, Probe, Prometheus, PrometheusRule, ServiceMonitor, ThanosRuler]
      - monitoring.coreos.com/v1alpha1: [AlertmanagerConfig, PrometheusAgent, ScrapeConfig]
    releases:
      - {version: 46.0.0}
      - {version: 46.1.0}
      - {version: 46.2.0}
      - {version: 46.3.0}
      - {version: 46.4.0}
      - {version: 46.4.1}
      - {version: 46.4.2}
      - {version: 46.5.0}
      - {version: 46.6.0}
      - {version: 46.7.0}
      - {version: 46.8.0}
  - version: "47"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.66.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-46x-to-47x
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 47.0.0}
      - {version: 47.0.1}
      - {version: 47.1.0}
      - {version: 47.2.0}
      - {version: 47.2.1}
      - {version: 47.3.0}
      - {version: 47.4.0}
      - {version: 47.5.0}
      - {version: 47.6.0}
      - {version: 47.6.1}
  - version: "48"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 48.0.0}
      - {version: 48.0.1}
      - {version: 48.1.0}
      - {version: 48.1.1}
      - {version: 48.1.2}
      - {version: 48.2.0}
      - {version: 48.2.1}
      - {version: 48.2.2}
      - {version: 48.2.3}
      - {version: 48.3.0}
      - {version: 48.3.1}
      - {version: 48.3.2}
      - {version: 48.3.3}
      - {version: 48.3.4}
      - {version: 48.3.5}
      - {version: 48.3.6}
      - {version: 48.4.0}
      - {version: 48.5.0}
      - {version: 48.6.0}
  - version: "49"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.67.1 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-48x-to-49x
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 49.0.0}
      - {version: 49.1.0}
      - {version: 49.2.0}
  - version: "50"
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 50.0.0}
      - {version: 50.1.0}
      - {version: 50.2.0}
      - {version: 50.3.0}
      - {version: 50.3.1}
  - version: "51"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.68.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-50x-to-51x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 51.0.0}
      - {version: 51.0.1}
      - {version: 51.0.2}
      - {version: 51.0.3}
      - {version: 51.1.0}
      - {version: 51.1.1}
      - {version: 51.2.0}
      - {version: 51.3.0}
      - {version: 51.4.0}
      - {version: 51.4.1}
      - {version: 51.5.0}
      - {version: 51.5.1}
      - {version: 51.5.2}
      - {version: 51.5.3}
      - {version: 51.6.0}
      - {version: 51.6.1}
      - {version: 51.7.0}
      - {version: 51.8.0}
      - {version: 51.8.1}
      - {version: 51.9.0}
      - {version: 51.9.1}
      - {version: 51.9.2}
      - {version: 51.9.3}
      - {version: 51.9.4}
      - {version: 51.10.0}
  - version: "52"
    changes:
      - kind: breaking
        text: Thanos' objectStorageConfig, alertmanagersConfig and queryConfig values move under existingSecret or secret.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-51x-to-52x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 52.0.0}
      - {version: 52.0.1}
      - {version: 52.1.0}
  - version: "53"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.69.1 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-52x-to-53x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 53.0.0}
  - version: "54"
    changes:
      - kind: breaking
        text: Grafana's chart moves to 7. Read its upgrade notes if you set values under grafana.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-53x-to-54x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 54.0.0}
      - {version: 54.0.1}
      - {version: 54.1.0}
      - {version: 54.2.0}
      - {version: 54.2.1}
      - {version: 54.2.2}
  - version: "55"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.70.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-54x-to-55x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 55.0.0}
      - {version: 55.0.1}
      - {version: 55.1.0}
      - {version: 55.1.1}
      - {version: 55.2.0}
      - {version: 55.3.0}
      - {version: 55.3.1}
      - {version: 55.4.0}
      - {version: 55.4.1}
      - {version: 55.5.0}
      - {version: 55.5.1}
      - {version: 55.5.2}
      - {version: 55.6.0}
      - {version: 55.7.0}
      - {version: 55.7.1}
      - {version: 55.8.0}
      - {version: 55.8.1}
      - {version: 55.8.2}
      - {version: 55.8.3}
      - {version: 55.9.0}
      - {version: 55.10.0}
      - {version: 55.11.0}
  - version: "56"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.71.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-55x-to-56x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 56.0.0}
      - {version: 56.0.1}
      - {version: 56.0.2}
      - {version: 56.0.3}
      - {version: 56.0.4}
      - {version: 56.0.5}
      - {version: 56.1.0}
      - {version: 56.2.0}
      - {version: 56.2.1}
      - {version: 56.3.0}
      - {version: 56.4.0}
      - {version: 56.5.0}
      - {version: 56.6.0}
      - {version: 56.6.1}
      - {version: 56.6.2}
      - {version: 56.7.0}
      - {version: 56.8.0}
      - {version: 56.8.1}
      - {version: 56.8.2}
      - {version: 56.9.0}
      - {version: 56.10.0}
      - {version: 56.11.0}
      - {version: 56.12.0}
      - {version: 56.13.0}
      - {version: 56.13.1}
      - {version: 56.14.0}
      - {version: 56.15.0}
      - {version: 56.16.0}
      - {version: 56.17.0}
      - {version: 56.18.0}
      - {version: 56.19.0}
      - {version: 56.20.0}
      - {version: 56.20.1}
      - {version: 56.21.0}
      - {version: 56.21.1}
      - {version: 56.21.2}
      - {version: 56.21.3}
      - {version: 56.21.4}
  - version: "57"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.72.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-56x-to-57x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 57.0.0}
      - {version: 57.0.1}
      - {version: 57.0.2}
      - {version: 57.0.3}
      - {version: 57.1.0}
      - {version: 57.1.1}
      - {version: 57.2.0}
      - {version: 57.2.1}
  - version: "58"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.73.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-57x-to-58x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 58.0.0}
      - {version: 58.0.1}
      - {version: 58.1.0}
      - {version: 58.1.1}
      - {version: 58.1.2}
      - {version: 58.1.3}
      - {version: 58.2.0}
      - {version: 58.2.1}
      - {version: 58.2.2}
      - {version: 58.3.0}
      - {version: 58.3.1}
      - {version: 58.3.2}
      - {version: 58.3.3}
      - {version: 58.4.0}
      - {version: 58.4.1}
      - {version: 58.5.0}
      - {version: 58.5.1}
      - {version: 58.5.2}
      - {version: 58.5.3}
      - {version: 58.6.0}
      - {version: 58.6.1}
      - {version: 58.7.0}
      - {version: 58.7.1}
      - {version: 58.7.2}
  - version: "59"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.74.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-58x-to-59x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 59.0.0}
      - {version: 59.1.0}
  - version: "60"
    changes:
      - kind: breaking
        text: Grafana moves to 11, which has breaking changes of its own.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-59x-to-60x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 60.0.0}
      - {version: 60.0.1}
      - {version: 60.0.2}
      - {version: 60.1.0}
      - {version: 60.2.0}
      - {version: 60.3.0}
      - {version: 60.4.0}
      - {version: 60.5.0}
  - version: "61"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.75.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-60x-to-61x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 61.0.0}
      - {version: 61.1.0}
      - {version: 61.1.1}
      - {version: 61.2.0}
      - {version: 61.3.0}
      - {version: 61.3.1}
      - {version: 61.3.2}
      - {version: 61.3.3}
      - {version: 61.4.0}
      - {version: 61.5.0}
      - {version: 61.6.0}
      - {version: 61.6.1}
      - {version: 61.7.0}
      - {version: 61.7.1}
      - {version: 61.7.2}
      - {version: 61.8.0}
      - {version: 61.9.0}
  - version: "62"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.76.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-61x-to-62x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 62.0.0}
      - {version: 62.1.0}
      - {version: 62.2.0}
      - {version: 62.2.1}
      - {version: 62.3.0}
      - {version: 62.3.1}
      - {version: 62.4.0}
      - {version: 62.5.0}
      - {version: 62.5.1}
      - {version: 62.6.0}
      - {version: 62.7.0}
  - version: "63"
    changes:
      - kind: breaking
        text: The …SelectorNilUsesHelmValues values give way to a selector with null matchLabels. 64 takes this back, so change nothing if you go past 63.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-62x-to-63x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 63.0.0}
      - {version: 63.1.0}
  - version: "64"
    changes:
      - kind: action
        text: If you rewrote your selectors for 63, go back to the …SelectorNilUsesHelmValues values.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-63x-to-64x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 64.0.0}
  - version: "65"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.77.1 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-64x-to-65x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 65.0.0}
      - {version: 65.1.0}
      - {version: 65.1.1}
      - {version: 65.2.0}
      - {version: 65.3.0}
      - {version: 65.3.1}
      - {version: 65.3.2}
      - {version: 65.4.0}
      - {version: 65.5.0}
      - {version: 65.5.1}
      - {version: 65.6.0}
      - {version: 65.7.0}
      - {version: 65.8.0}
      - {version: 65.8.1}
  - version: "66"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.78.1 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-65x-to-66x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 66.0.0}
      - {version: 66.1.0}
      - {version: 66.1.1}
      - {version: 66.2.0}
      - {version: 66.2.1}
      - {version: 66.2.2}
      - {version: 66.3.0}
      - {version: 66.3.1}
      - {version: 66.4.0}
      - {version: 66.5.0}
      - {version: 66.6.0}
      - {version: 66.7.0}
      - {version: 66.7.1}
  - version: "67"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.79.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-66x-to-67x
      - kind: breaking
        text: Prometheus moves to version 3.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-66x-to-67x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 67.0.0}
      - {version: 67.1.0}
      - {version: 67.2.0}
      - {version: 67.2.1}
      - {version: 67.3.0}
      - {version: 67.3.1}
      - {version: 67.4.0}
      - {version: 67.5.0}
      - {version: 67.6.0}
      - {version: 67.7.0}
      - {version: 67.8.0}
      - {version: 67.9.0}
      - {version: 67.10.0}
      - {version: 67.11.0}
  - version: "68"
    changes:
      - kind: breaking
        text: Some histogram buckets of the API server and the kubelet, and some of cAdvisor's memory and network series, are dropped by default.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-67x-to-68x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 68.0.0}
      - {version: 68.1.0}
      - {version: 68.1.1}
      - {version: 68.2.0}
      - {version: 68.2.1}
      - {version: 68.2.2}
      - {version: 68.3.0}
      - {version: 68.3.2}
      - {version: 68.3.3}
      - {version: 68.4.0}
      - {version: 68.4.2}
      - {version: 68.4.3}
      - {version: 68.4.4}
      - {version: 68.4.5}
      - {version: 68.5.0}
  - version: "69"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.80.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-68x-to-69x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 69.0.0}
      - {version: 69.1.0}
      - {version: 69.1.1}
      - {version: 69.1.2}
      - {version: 69.2.0}
      - {version: 69.2.1}
      - {version: 69.2.2}
      - {version: 69.2.3}
      - {version: 69.2.4}
      - {version: 69.3.0}
      - {version: 69.3.1}
      - {version: 69.3.2}
      - {version: 69.3.3}
      - {version: 69.4.0}
      - {version: 69.4.1}
      - {version: 69.5.0}
      - {version: 69.5.1}
      - {version: 69.5.2}
      - {version: 69.6.0}
      - {version: 69.6.1}
      - {version: 69.7.0}
      - {version: 69.7.1}
      - {version: 69.7.2}
      - {version: 69.7.3}
      - {version: 69.7.4}
      - {version: 69.8.0}
      - {version: 69.8.1}
      - {version: 69.8.2}
  - version: "70"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.81.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-69x-to-70x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 70.0.0}
      - {version: 70.0.1}
      - {version: 70.0.2}
      - {version: 70.0.3}
      - {version: 70.1.0}
      - {version: 70.1.1}
      - {version: 70.2.0}
      - {version: 70.2.1}
      - {version: 70.3.0}
      - {version: 70.4.0}
      - {version: 70.4.1}
      - {version: 70.4.2}
      - {version: 70.5.0}
      - {version: 70.6.0}
      - {version: 70.7.0}
      - {version: 70.8.0}
      - {version: 70.9.0}
      - {version: 70.10.0}
  - version: "71"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.82.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-70x-to-71x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 71.0.0}
      - {version: 71.1.0}
      - {version: 71.1.1}
      - {version: 71.2.0}
  - version: "72"
    changes:
      - kind: breaking
        text: The admission webhook's PodDisruptionBudget is made only if its podDisruptionBudget.enabled is true.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-71x-to-72x
    kubernetes: ">=1.19"
    evidence: {kind: minimum}
    releases:
      - {version: 72.0.0}
      - {version: 72.0.1}
      - {version: 72.1.0}
      - {version: 72.1.1}
      - {version: 72.2.0}
      - {version: 72.3.0}
      - {version: 72.3.1}
      - {version: 72.4.0}
      - {version: 72.5.0}
      - {version: 72.5.1}
      - {version: 72.5.2}
      - {version: 72.5.3}
      - {version: 72.6.1}
      - {version: 72.6.2}
      - {version: 72.6.3}
      - {version: 72.6.4}
      - {version: 72.7.0}
      - {version: 72.8.0}
      - {version: 72.9.0}
      - {version: 72.9.1}
  - version: "73"
    changes:
      - kind: breaking
        text: PodSecurityPolicies, their values and the old Ingress API versions are gone.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-72x-to-73x
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 73.0.0}
      - {version: 73.1.0}
      - {version: 73.2.0}
      - {version: 73.2.1}
      - {version: 73.2.2}
      - {version: 73.2.3}
  - version: "74"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.83.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-73x-to-74x
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 74.0.0}
      - {version: 74.1.0}
      - {version: 74.2.0}
      - {version: 74.2.1}
      - {version: 74.2.2}
  - version: "75"
    changes:
      - kind: breaking
        text: Objects from additionalPrometheusRules and additionalPrometheusRulesMap are renamed, to begin with the release's full name.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-74x-to-75x
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 75.0.0}
      - {version: 75.1.0}
      - {version: 75.2.0}
      - {version: 75.2.1}
      - {version: 75.3.0}
      - {version: 75.3.1}
      - {version: 75.3.2}
      - {version: 75.3.3}
      - {version: 75.3.4}
      - {version: 75.3.5}
      - {version: 75.3.6}
      - {version: 75.4.0}
      - {version: 75.5.0}
      - {version: 75.6.0}
      - {version: 75.6.1}
      - {version: 75.6.2}
      - {version: 75.7.0}
      - {version: 75.8.0}
      - {version: 75.8.1}
      - {version: 75.9.0}
      - {version: 75.10.0}
      - {version: 75.11.0}
      - {version: 75.12.0}
      - {version: 75.13.0}
      - {version: 75.14.0}
      - {version: 75.15.0}
      - {version: 75.15.1}
      - {version: 75.15.2}
      - {version: 75.16.0}
      - {version: 75.16.1}
      - {version: 75.17.0}
      - {version: 75.17.1}
      - {version: 75.18.0}
      - {version: 75.18.1}
  - version: "76"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.84.1 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-75x-to-76x
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 76.0.0}
      - {version: 76.1.0}
      - {version: 76.2.0}
      - {version: 76.2.1}
      - {version: 76.2.2}
      - {version: 76.3.0}
      - {version: 76.3.1}
      - {version: 76.4.0}
      - {version: 76.4.1}
      - {version: 76.5.0}
      - {version: 76.5.1}
  - version: "77"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.85.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-76x-to-77x
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 77.0.0}
      - {version: 77.0.1}
      - {version: 77.0.2}
      - {version: 77.1.0}
      - {version: 77.1.1}
      - {version: 77.1.2}
      - {version: 77.1.3}
      - {version: 77.2.0}
      - {version: 77.2.1}
      - {version: 77.3.0}
      - {version: 77.4.0}
      - {version: 77.5.0}
      - {version: 77.6.0}
      - {version: 77.6.1}
      - {version: 77.6.2}
      - {version: 77.7.0}
      - {version: 77.8.0}
      - {version: 77.9.0}
      - {version: 77.9.1}
      - {version: 77.10.0}
      - {version: 77.11.0}
      - {version: 77.11.1}
      - {version: 77.12.0}
      - {version: 77.12.1}
      - {version: 77.13.0}
      - {version: 77.14.0}
  - version: "78"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.86.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-77x-to-78x
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 78.0.0}
      - {version: 78.1.0}
      - {version: 78.2.0}
      - {version: 78.2.1}
      - {version: 78.3.0}
      - {version: 78.3.1}
      - {version: 78.3.2}
      - {version: 78.4.0}
      - {version: 78.5.0}
  - version: "79"
    changes:
      - kind: breaking
        text: Grafana's admin password no longer defaults to prom-operator. Unless you set one, it is random, and in Grafana's Secret.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-78x-to-79x
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 79.0.0}
      - {version: 79.0.1}
      - {version: 79.1.0}
      - {version: 79.1.1}
      - {version: 79.2.0}
      - {version: 79.2.1}
      - {version: 79.3.0}
      - {version: 79.4.0}
      - {version: 79.4.1}
      - {version: 79.5.0}
      - {version: 79.6.1}
      - {version: 79.7.0}
      - {version: 79.7.1}
      - {version: 79.8.0}
      - {version: 79.8.1}
      - {version: 79.8.2}
      - {version: 79.9.0}
      - {version: 79.10.0}
      - {version: 79.11.0}
      - {version: 79.12.0}
  - version: "80"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.87.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-79x-to-80x
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 80.0.0}
      - {version: 80.1.0}
      - {version: 80.2.0}
      - {version: 80.2.1}
      - {version: 80.2.2}
      - {version: 80.3.0}
      - {version: 80.3.1}
      - {version: 80.4.1}
      - {version: 80.4.2}
      - {version: 80.5.0}
      - {version: 80.6.0}
      - {version: 80.7.0}
      - {version: 80.8.0}
      - {version: 80.8.1}
      - {version: 80.8.2}
      - {version: 80.9.0}
      - {version: 80.9.1}
      - {version: 80.9.2}
      - {version: 80.10.0}
      - {version: 80.11.0}
      - {version: 80.11.1}
      - {version: 80.12.0}
      - {version: 80.12.1}
      - {version: 80.13.0}
      - {version: 80.13.1}
      - {version: 80.13.2}
      - {version: 80.13.3}
      - {version: 80.14.0}
      - {version: 80.14.1}
      - {version: 80.14.2}
      - {version: 80.14.3}
      - {version: 80.14.4}
  - version: "81"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.88.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-80x-to-81x
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 81.0.0}
      - {version: 81.0.1}
      - {version: 81.1.0}
      - {version: 81.2.0}
      - {version: 81.2.1}
      - {version: 81.2.2}
      - {version: 81.2.5}
      - {version: 81.3.0}
      - {version: 81.3.1}
      - {version: 81.3.2}
      - {version: 81.4.0}
      - {version: 81.4.1}
      - {version: 81.4.2}
      - {version: 81.4.3}
      - {version: 81.5.0}
      - {version: 81.5.1}
      - {version: 81.5.2}
      - {version: 81.6.0}
      - {version: 81.6.1}
      - {version: 81.6.2}
      - {version: 81.6.3}
      - {version: 81.6.4}
      - {version: 81.6.5}
      - {version: 81.6.6}
      - {version: 81.6.7}
      - {version: 81.6.8}
      - {version: 81.6.9}
  - version: "82"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.89.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-81x-to-82x
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 82.0.0}
      - {version: 82.0.1}
      - {version: 82.0.2}
      - {version: 82.1.0}
      - {version: 82.1.1}
      - {version: 82.2.0}
      - {version: 82.2.1}
      - {version: 82.3.0}
      - {version: 82.4.0}
      - {version: 82.4.1}
      - {version: 82.4.2}
      - {version: 82.4.3}
      - {version: 82.5.0}
      - {version: 82.6.0}
      - {version: 82.6.1}
      - {version: 82.7.0}
      - {version: 82.8.0}
      - {version: 82.9.0}
      - {version: 82.10.0}
      - {version: 82.10.1}
      - {version: 82.10.2}
      - {version: 82.10.3}
      - {version: 82.10.4}
      - {version: 82.10.5}
      - {version: 82.11.0}
      - {version: 82.12.0}
      - {version: 82.13.0}
      - {version: 82.13.1}
      - {version: 82.13.2}
      - {version: 82.13.3}
      - {version: 82.13.4}
      - {version: 82.13.5}
      - {version: 82.13.6}
      - {version: 82.14.0}
      - {version: 82.14.1}
      - {version: 82.15.0}
      - {version: 82.15.1}
      - {version: 82.16.0}
      - {version: 82.16.1}
      - {version: 82.16.2}
      - {version: 82.17.0}
      - {version: 82.17.1}
      - {version: 82.18.0}
  - version: "83"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.90.1 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-82x-to-83x
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 83.0.0}
      - {version: 83.0.1}
      - {version: 83.0.2}
      - {version: 83.1.0}
      - {version: 83.2.0}
      - {version: 83.3.0}
      - {version: 83.4.0}
      - {version: 83.4.1}
      - {version: 83.4.2}
      - {version: 83.4.3}
      - {version: 83.5.0}
      - {version: 83.5.1}
      - {version: 83.6.0}
      - {version: 83.7.0}
  - version: "84"
    changes:
      - kind: breaking
        text: Grafana moves to 13. Read its release notes first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-83x-to-84x
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 84.0.0}
      - {version: 84.0.1}
      - {version: 84.1.0}
      - {version: 84.1.1}
      - {version: 84.1.2}
      - {version: 84.2.0}
      - {version: 84.2.1}
      - {version: 84.3.0}
      - {version: 84.4.0}
      - {version: 84.5.0}
  - version: "85"
    changes:
      - kind: action
        text: Prometheus and node-exporter use their distroless images. If you mirror images, copy those tags first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-84x-to-85x
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 85.0.0}
      - {version: 85.0.1}
      - {version: 85.0.2}
      - {version: 85.0.3}
      - {version: 85.1.0}
      - {version: 85.1.1}
      - {version: 85.1.2}
      - {version: 85.1.3}
      - {version: 85.2.0}
      - {version: 85.2.1}
      - {version: 85.2.2}
      - {version: 85.3.0}
      - {version: 85.3.1}
      - {version: 85.3.2}
      - {version: 85.3.3}
      - {version: 85.4.0}
  - version: "86"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.91.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-85x-to-86x
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 86.0.0}
      - {version: 86.0.1}
      - {version: 86.0.2}
      - {version: 86.1.0}
      - {version: 86.1.1}
      - {version: 86.2.0}
      - {version: 86.2.1}
      - {version: 86.2.2}
      - {version: 86.2.3}
      - {version: 86.3.0}
      - {version: 86.3.1}
      - {version: 86.3.2}
  - version: "87"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.92.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-86x-to-87x
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 87.0.0}
      - {version: 87.0.1}
      - {version: 87.1.0}
      - {version: 87.2.0}
      - {version: 87.2.1}
      - {version: 87.3.0}
      - {version: 87.4.0}
      - {version: 87.5.0}
      - {version: 87.5.1}
      - {version: 87.6.0}
      - {version: 87.7.0}
      - {version: 87.8.0}
      - {version: 87.9.0}
      - {version: 87.10.0}
      - {version: 87.10.1}
      - {version: 87.11.0}
      - {version: 87.12.0}
      - {version: 87.12.1}
      - {version: 87.12.2}
      - {version: 87.12.3}
      - {version: 87.12.4}
      - {version: 87.12.5}
      - {version: 87.13.0}
      - {version: 87.14.0}
      - {version: 87.15.0}
      - {version: 87.15.1}
      - {version: 87.15.2}
      - {version: 87.16.0}
      - {version: 87.16.1}
      - {version: 87.17.0}
      - {version: 87.18.0}
      - {version: 87.18.1}
      - {version: 87.19.0}
      - {version: 87.19.1}
      - {version: 87.19.2}
      - {version: 87.20.0}
      - {version: 87.21.0}
  - version: "88"
    changes:
      - kind: action
        text: Helm does not upgrade the CRDs. If Helm runs the upgrade, apply those of prometheus-operator 0.93.0 first.
        url: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-88.5.3/charts/kube-prometheus-stack/UPGRADE.md#from-87x-to-88x
    kubernetes: ">=1.25"
    evidence: {kind: minimum}
    releases:
      - {version: 88.0.0}
      - {version: 88.0.1}
      - {version: 88.1.0}
      - {version: 88.1.1}
      - {version: 88.1.2}
      - {version: 88.1.3}
      - {version: 88.1.4}
      - {version: 88.1.5}
      - {version: 88.1.6}
      - {version: 88.2.0}
      - {version: 88.3.0}
      - {version: 88.4.0}
      - {version: 88.5.0}
      - {version: 88.5.1}
      - {version: 88.5.2}
      - {version: 88.5.3}
