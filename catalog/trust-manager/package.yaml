apiVersion: addonctl.dev/v1
kind: Package
name: trust-manager
description: Puts bundles of trusted CA certificates into namespaces
namespace: cert-manager
detect:
  images: [quay.io/jetstack/trust-manager]
  charts: [trust-manager]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/cert-manager/trust-manager}
# Facts alone: the chart in git lacks the tag of its image of public CAs, which each release stamps in.
common:
  chartVersion: v{version}
  requires: [{addon: cert-manager, optional: true}]
  # lint: allow provides
  provides:
    - trust.cert-manager.io/v1alpha1: [Bundle]
series:
  - version: "0.3"
    releases:
      - {version: 0.3.0}
  - version: "0.4"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.4.0}
  - version: "0.5"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.5.0}
  - version: "0.6"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.6.0}
      - {version: 0.6.1}
  - version: "0.7"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.7.0}
      - {version: 0.7.1}
  - version: "0.8"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.8.0}
  - version: "0.9"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.9.0}
      - {version: 0.9.1}
      - {version: 0.9.2}
  - version: "0.10"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.10.0}
      - {version: 0.10.1}
      - {version: 0.10.2}
  - version: "0.11"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.11.0}
      - {version: 0.11.1}
  - version: "0.12"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.12.0}
  - version: "0.13"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.13.0}
  - version: "0.14"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.14.0}
  - version: "0.15"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.15.0}
  - version: "0.16"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.16.0}
  - version: "0.17"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.17.0}
      - {version: 0.17.1}
  - version: "0.18"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.18.0}
  - version: "0.19"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.19.0}
  - version: "0.20"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.20.0}
      - {version: 0.20.1}
      - {version: 0.20.2}
      - {version: 0.20.3}
  - version: "0.21"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.21.0}
      - {version: 0.21.1}
  - version: "0.22"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.22.0}
      - {version: 0.22.1}
  - version: "0.23"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.23.0}
  - version: "0.24"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/cert-manager/trust-manager/blob/v{version}/deploy/charts/trust-manager/Chart.yaml"}
    releases:
      - {version: 0.24.0}
