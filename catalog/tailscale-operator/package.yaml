# Facts alone: its tags are those of all of Tailscale, and do not say which releases have a chart and an image.
apiVersion: addonctl.dev/v1
kind: Package
name: tailscale-operator
description: Connects Services, Ingresses and the API server to a tailnet
namespace: tailscale
detect:
  images: [docker.io/tailscale/k8s-operator, ghcr.io/tailscale/k8s-operator]
  charts: [tailscale-operator]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/tailscale/tailscale}
common:
  chartVersion: "{version}"
series:
  - version: "1.54"
    releases:
      - {version: 1.54.0}
      - {version: 1.54.1}
  - version: "1.56"
    releases:
      - {version: 1.56.0}
      - {version: 1.56.1}
  - version: "1.58"
    provides:
      - tailscale.com/v1alpha1: [Connector]
    releases:
      - {version: 1.58.0}
      - {version: 1.58.1}
      - {version: 1.58.2}
  - version: "1.60"
    provides:
      - tailscale.com/v1alpha1: [Connector, ProxyClass]
    releases:
      - {version: 1.60.0}
      - {version: 1.60.1}
  - version: "1.62"
    releases:
      - {version: 1.62.0}
      - {version: 1.62.1}
  - version: "1.64"
    releases:
      - {version: 1.64.0}
      - {version: 1.64.1}
      - {version: 1.64.2}
  - version: "1.66"
    provides:
      - tailscale.com/v1alpha1: [Connector, DNSConfig, ProxyClass]
    releases:
      - {version: 1.66.0}
      - {version: 1.66.1}
      - {version: 1.66.2}
      - {version: 1.66.3}
      - {version: 1.66.4}
  - version: "1.68"
    releases:
      - {version: 1.68.0}
      - {version: 1.68.1}
      - {version: 1.68.2}
  - version: "1.70"
    releases:
      - {version: 1.70.0}
  - version: "1.72"
    releases:
      - {version: 1.72.0}
      - {version: 1.72.1}
  - version: "1.74"
    provides:
      - tailscale.com/v1alpha1: [Connector, DNSConfig, ProxyClass, Recorder]
    releases:
      - {version: 1.74.0}
      - {version: 1.74.1}
  - version: "1.76"
    provides:
      - tailscale.com/v1alpha1: [Connector, DNSConfig, ProxyClass, ProxyGroup, Recorder]
    releases:
      - {version: 1.76.0}
      - {version: 1.76.1}
      - {version: 1.76.3}
      - {version: 1.76.6}
  - version: "1.78"
    releases:
      - {version: 1.78.0}
      - {version: 1.78.1}
      - {version: 1.78.2}
      - {version: 1.78.3}
  - version: "1.80"
    releases:
      - {version: 1.80.0}
      - {version: 1.80.1}
      - {version: 1.80.2}
      - {version: 1.80.3}
  - version: "1.82"
    releases:
      - {version: 1.82.0}
      - {version: 1.82.2}
      - {version: 1.82.3}
      - {version: 1.82.4}
      - {version: 1.82.5}
  - version: "1.84"
    releases:
      - {version: 1.84.0}
      - {version: 1.84.1}
      - {version: 1.84.2}
      - {version: 1.84.3}
  - version: "1.86"
    releases:
      - {version: 1.86.0}
      - {version: 1.86.1}
      - {version: 1.86.2}
      - {version: 1.86.3}
      - {version: 1.86.4}
      - {version: 1.86.5}
  - version: "1.88"
    releases:
      - {version: 1.88.0}
      - {version: 1.88.1}
      - {version: 1.88.2}
      - {version: 1.88.3}
      - {version: 1.88.4}
  - version: "1.90"
    releases:
      - {version: 1.90.0}
      - {version: 1.90.1}
      - {version: 1.90.2}
      - {version: 1.90.3}
      - {version: 1.90.4}
      - {version: 1.90.5}
      - {version: 1.90.6}
      - {version: 1.90.7}
      - {version: 1.90.8}
      - {version: 1.90.9}
  - version: "1.92"
    releases:
      - {version: 1.92.0}
      - {version: 1.92.1}
      - {version: 1.92.2}
      - {version: 1.92.3}
      - {version: 1.92.4}
      - {version: 1.92.5}
  - version: "1.94"
    releases:
      - {version: 1.94.0}
      - {version: 1.94.1}
      - {version: 1.94.2}
  - version: "1.96"
    provides:
      - tailscale.com/v1alpha1: [Connector, DNSConfig, ProxyClass, ProxyGroup, ProxyGroupPolicy, Recorder, Tailnet]
    releases:
      - {version: 1.96.0}
      - {version: 1.96.1}
      - {version: 1.96.2}
      - {version: 1.96.3}
      - {version: 1.96.4}
      - {version: 1.96.5}
  - version: "1.98"
    releases:
      - {version: 1.98.0}
      - {version: 1.98.1}
      - {version: 1.98.2}
      - {version: 1.98.3}
      - {version: 1.98.4}
      - {version: 1.98.5}
      - {version: 1.98.6}
      - {version: 1.98.7}
      - {version: 1.98.8}
      - {version: 1.98.9}
      - {version: 1.98.10}
  - version: "1.100"
    releases:
      - {version: 1.100.0}
  - version: "1.102"
    provides:
      - tailscale.com/v1alpha1:
          [Connector, DNSConfig, PeerRelay, ProxyClass, ProxyGroup, ProxyGroupPolicy, Recorder, Tailnet]
    releases:
      - {version: 1.102.0}
      - {version: 1.102.1}
      - {version: 1.102.2}
      - {version: 1.102.3}
