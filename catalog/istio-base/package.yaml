# Facts alone, for a Helm release that stands beside istiod's and moves in step with it.
apiVersion: addonctl.dev/v1
kind: Package
name: istio-base
description: Istio's CRDs, as a Helm release of their own
namespace: istio-system
detect:
  images: []
  charts: ["istio/istio#base"]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/istio/istio, tags: "{version}"}
common:
  # In place, one minor at a time: https://istio.io/latest/docs/setup/upgrade/in-place/
  upgradesFrom: ">={previous}"
  chartVersion: "{version}"
series:
  - version: "1.15"
    kubernetes: ">=1.22 <=1.25"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2023-04-04"
    releases:
      - {version: 1.15.0}
      - {version: 1.15.1}
      - {version: 1.15.2}
      - {version: 1.15.3}
      - {version: 1.15.4}
      - {version: 1.15.5}
      - {version: 1.15.6}
      - {version: 1.15.7}
  - version: "1.16"
    kubernetes: ">=1.22 <=1.25"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2023-07-25"
    releases:
      - {version: 1.16.0}
      - {version: 1.16.1}
      - {version: 1.16.2}
      - {version: 1.16.3}
      - {version: 1.16.4}
      - {version: 1.16.5}
      - {version: 1.16.6}
      - {version: 1.16.7}
  - version: "1.17"
    kubernetes: ">=1.23 <=1.26"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2023-10-27"
    releases:
      - {version: 1.17.0}
      - {version: 1.17.1}
      - {version: 1.17.2}
      - {version: 1.17.3}
      - {version: 1.17.4}
      - {version: 1.17.5}
      - {version: 1.17.6}
      - {version: 1.17.8}
  - version: "1.18"
    kubernetes: ">=1.24 <=1.27"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2024-01-04"
    releases:
      - {version: 1.18.0}
      - {version: 1.18.1}
      - {version: 1.18.2}
      - {version: 1.18.3}
      - {version: 1.18.5}
      - {version: 1.18.6}
      - {version: 1.18.7}
  - version: "1.19"
    kubernetes: ">=1.25 <=1.28"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2024-04-24"
    changes:
      - kind: breaking
        text: >-
          The chart's copies of istiod's roles and the service account istiod-service-account are gone. Point
          anything that used them at those of the istiod chart.
        url: https://github.com/istio/istio/blob/1.19.0/releasenotes/notes/manifest-base-cleanup.yaml
    releases:
      - {version: 1.19.0}
      - {version: 1.19.1}
      - {version: 1.19.3}
      - {version: 1.19.4}
      - {version: 1.19.5}
      - {version: 1.19.6}
      - {version: 1.19.7}
      - {version: 1.19.8}
      - {version: 1.19.9}
      - {version: 1.19.10}
  - version: "1.20"
    kubernetes: ">=1.25 <=1.29"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2024-06-25"
    releases:
      - {version: 1.20.0}
      - {version: 1.20.1}
      - {version: 1.20.2}
      - {version: 1.20.3}
      - {version: 1.20.4}
      - {version: 1.20.5}
      - {version: 1.20.6}
      - {version: 1.20.7}
      - {version: 1.20.8}
  - version: "1.21"
    kubernetes: ">=1.26 <=1.29"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2024-09-27"
    releases:
      - {version: 1.21.0}
      - {version: 1.21.1}
      - {version: 1.21.2}
      - {version: 1.21.3}
      - {version: 1.21.4}
      - {version: 1.21.5}
      - {version: 1.21.6}
  - version: "1.22"
    kubernetes: ">=1.27 <=1.30"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2025-01-22"
    releases:
      - {version: 1.22.0}
      - {version: 1.22.1}
      - {version: 1.22.2}
      - {version: 1.22.3}
      - {version: 1.22.4}
      - {version: 1.22.5}
      - {version: 1.22.6}
      - {version: 1.22.7}
      - {version: 1.22.8}
  - version: "1.23"
    kubernetes: ">=1.27 <=1.30"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2025-04-16"
    releases:
      - {version: 1.23.0}
      - {version: 1.23.1}
      - {version: 1.23.2}
      - {version: 1.23.3}
      - {version: 1.23.4}
      - {version: 1.23.5}
      - {version: 1.23.6}
  - version: "1.24"
    kubernetes: ">=1.28 <=1.31"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2025-06-24"
    changes:
      - kind: action
        text: >-
          The CRDs become part of the Helm release. Before this upgrade, give each of them the label
          app.kubernetes.io/managed-by=Helm and the annotations meta.helm.sh/release-name and
          meta.helm.sh/release-namespace.
        url: https://github.com/istio/istio/blob/1.24.0/releasenotes/notes/53318.yaml
    releases:
      - {version: 1.24.0}
      - {version: 1.24.1}
      - {version: 1.24.2}
      - {version: 1.24.3}
      - {version: 1.24.4}
      - {version: 1.24.5}
      - {version: 1.24.6}
  - version: "1.25"
    kubernetes: ">=1.29 <=1.32"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2025-09-30"
    releases:
      - {version: 1.25.0}
      - {version: 1.25.1}
      - {version: 1.25.2}
      - {version: 1.25.3}
      - {version: 1.25.4}
      - {version: 1.25.5}
  - version: "1.26"
    kubernetes: ">=1.29 <=1.33"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2025-12-22"
    releases:
      - {version: 1.26.0}
      - {version: 1.26.1}
      - {version: 1.26.2}
      - {version: 1.26.3}
      - {version: 1.26.4}
      - {version: 1.26.5}
      - {version: 1.26.6}
      - {version: 1.26.7}
      - {version: 1.26.8}
  - version: "1.27"
    kubernetes: ">=1.29 <=1.33"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2026-04-07"
    releases:
      - {version: 1.27.0}
      - {version: 1.27.1}
      - {version: 1.27.2}
      - {version: 1.27.3}
      - {version: 1.27.4}
      - {version: 1.27.5}
      - {version: 1.27.6}
      - {version: 1.27.7}
      - {version: 1.27.8}
      - {version: 1.27.9}
  - version: "1.28"
    kubernetes: ">=1.30 <=1.34"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2026-07-01"
    releases:
      - {version: 1.28.0}
      - {version: 1.28.1}
      - {version: 1.28.2}
      - {version: 1.28.3}
      - {version: 1.28.4}
      - {version: 1.28.5}
      - {version: 1.28.6}
      - {version: 1.28.7}
      - {version: 1.28.8}
      - {version: 1.28.9}
      - {version: 1.28.10}
  - version: "1.29"
    kubernetes: ">=1.31 <=1.35"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2026-08-31"
    releases:
      - {version: 1.29.0}
      - {version: 1.29.1}
      - {version: 1.29.2}
      - {version: 1.29.3}
      - {version: 1.29.4}
      - {version: 1.29.5}
      - {version: 1.29.6}
  - version: "1.30"
    kubernetes: ">=1.32 <=1.36"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2026-11-30"
    releases:
      - {version: 1.30.0}
      - {version: 1.30.1}
      - {version: 1.30.2}
      - {version: 1.30.3}
