# Facts alone: its chart's values.schema.json refers to files on the web, which addonctl does not fetch.
apiVersion: addonctl.dev/v1
kind: Package
name: nginx-ingress-f5
description: F5's ingress controller, built on NGINX
namespace: nginx-ingress
detect:
  images:
    - docker.io/nginx/nginx-ingress
    - ghcr.io/nginx/kubernetes-ingress
    - ghcr.io/nginxinc/kubernetes-ingress
    - private-registry.nginx.com/nginx-ic/nginx-plus-ingress
  # The chart of ingress-nginx once had the same name.
  charts: ["nginx/kubernetes-ingress#nginx-ingress", "nginxinc/kubernetes-ingress#nginx-ingress"]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/nginx/kubernetes-ingress, chart: charts/nginx-ingress}
common:
  # 4.0 drops v1alpha1, and only 3.4 and later serve v1 in its place.
  upgradesFrom: ">=3.4.0"
series:
  - version: "2.4"
    upgradesFrom: ">=2.0.0"
    kubernetes: ">=1.19 <=1.25"
    evidence: {kind: tested, url: "https://github.com/nginx/kubernetes-ingress/blob/v3.7.2/site/content/technical-specifications.md"}
    provides:
      - k8s.nginx.org/v1: [Policy, VirtualServer, VirtualServerRoute]
      - k8s.nginx.org/v1alpha1: [GlobalConfiguration, Policy, TransportServer]
    releases:
      - {version: 2.4.0, chartVersion: 0.15.0}
      - {version: 2.4.1, chartVersion: 0.15.1}
      - {version: 2.4.2, chartVersion: 0.15.2}
  - version: "3.0"
    upgradesFrom: ">=2.0.0"
    kubernetes: ">=1.21 <=1.26"
    evidence: {kind: tested, url: "https://github.com/nginx/kubernetes-ingress/blob/v5.0.0/site/content/technical-specifications.md"}
    releases:
      - {version: 3.0.0, chartVersion: 0.16.0}
      - {version: 3.0.1, chartVersion: 0.16.1}
      - {version: 3.0.2, chartVersion: 0.16.2}
  - version: "3.1"
    upgradesFrom: ">=2.0.0"
    kubernetes: ">=1.22 <=1.26"
    evidence: {kind: tested, url: "https://github.com/nginx/kubernetes-ingress/blob/v5.0.0/site/content/technical-specifications.md"}
    releases:
      - {version: 3.1.0, chartVersion: 0.17.0}
      - {version: 3.1.1, chartVersion: 0.17.1}
  - version: "3.2"
    upgradesFrom: ">=2.0.0"
    kubernetes: ">=1.22 <=1.27"
    evidence: {kind: tested, url: "https://github.com/nginx/kubernetes-ingress/blob/v5.0.0/site/content/technical-specifications.md"}
    releases:
      - {version: 3.2.0, chartVersion: 0.18.0}
      - {version: 3.2.1, chartVersion: 0.18.1}
  - version: "3.3"
    upgradesFrom: ">=2.0.0"
    kubernetes: ">=1.22 <=1.28"
    evidence: {kind: tested, url: "https://github.com/nginx/kubernetes-ingress/blob/v5.0.0/site/content/technical-specifications.md"}
    releases:
      - {version: 3.3.0, chartVersion: 1.0.0}
      - {version: 3.3.1, chartVersion: 1.0.1}
      - {version: 3.3.2, chartVersion: 1.0.2}
  - version: "3.4"
    upgradesFrom: ">=2.0.0"
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: tested, url: "https://github.com/nginx/kubernetes-ingress/blob/v5.0.0/site/content/technical-specifications.md"}
    provides:
      - k8s.nginx.org/v1: [GlobalConfiguration, Policy, TransportServer, VirtualServer, VirtualServerRoute]
      - k8s.nginx.org/v1alpha1: [GlobalConfiguration, Policy, TransportServer]
    releases:
      - {version: 3.4.0, chartVersion: 1.1.0}
      - {version: 3.4.1, chartVersion: 1.1.1}
      - {version: 3.4.2, chartVersion: 1.1.2}
      - {version: 3.4.3, chartVersion: 1.1.3}
  - version: "3.5"
    upgradesFrom: ">=2.0.0"
    kubernetes: ">=1.23 <=1.30"
    evidence: {kind: tested, url: "https://github.com/nginx/kubernetes-ingress/blob/v5.0.0/site/content/technical-specifications.md"}
    releases:
      - {version: 3.5.0, chartVersion: 1.2.0}
      - {version: 3.5.1, chartVersion: 1.2.1}
      - {version: 3.5.2, chartVersion: 1.2.2}
  - version: "3.6"
    upgradesFrom: ">=2.0.0"
    kubernetes: ">=1.25 <=1.31"
    evidence: {kind: tested, url: "https://github.com/nginx/kubernetes-ingress/blob/v5.0.0/site/content/technical-specifications.md"}
    releases:
      - {version: 3.6.0, chartVersion: 1.3.0}
      - {version: 3.6.1, chartVersion: 1.3.1}
      - {version: 3.6.2, chartVersion: 1.3.2}
  - version: "3.7"
    upgradesFrom: ">=2.0.0"
    kubernetes: ">=1.25 <=1.31"
    evidence: {kind: tested, url: https://github.com/nginx/documentation/blob/76d2906026e513dda715e6017c2b268326ef0098/content/includes/nic/compatibility-tables/nic-k8s.md}
    releases:
      - {version: 3.7.0, chartVersion: 1.4.0}
      - {version: 3.7.1, chartVersion: 1.4.1}
      - {version: 3.7.2, chartVersion: 1.4.2}
  - version: "4.0"
    kubernetes: ">=1.25 <=1.32"
    evidence: {kind: tested, url: https://github.com/nginx/documentation/blob/76d2906026e513dda715e6017c2b268326ef0098/content/includes/nic/compatibility-tables/nic-k8s.md}
    changes:
      - kind: action
        text: >-
          Policy, GlobalConfiguration and TransportServer objects at k8s.nginx.org/v1alpha1 are lost in this
          upgrade. On 3.7, write them as v1, and clear v1alpha1 from the CRDs' storedVersions.
        url: https://github.com/nginx/documentation/blob/76d2906026e513dda715e6017c2b268326ef0098/content/nic/install/upgrade.md
    provides:
      - k8s.nginx.org/v1: [GlobalConfiguration, Policy, TransportServer, VirtualServer, VirtualServerRoute]
    releases:
      # The tags' Chart.yaml says 1.5.0. The published charts have these versions.
      - {version: 4.0.0, chartVersion: 2.0.0}
      - {version: 4.0.1, chartVersion: 2.0.1}
  - version: "5.0"
    kubernetes: ">=1.25 <=1.32"
    evidence: {kind: tested, url: https://github.com/nginx/documentation/blob/76d2906026e513dda715e6017c2b268326ef0098/content/includes/nic/compatibility-tables/nic-k8s.md}
    releases:
      - {version: 5.0.0, chartVersion: 2.1.0}
  - version: "5.1"
    kubernetes: ">=1.25 <=1.33"
    evidence: {kind: tested, url: https://github.com/nginx/documentation/blob/76d2906026e513dda715e6017c2b268326ef0098/content/includes/nic/compatibility-tables/nic-k8s.md}
    releases:
      - {version: 5.1.0, chartVersion: 2.2.0}
      - {version: 5.1.1, chartVersion: 2.2.2}
  - version: "5.2"
    kubernetes: ">=1.27 <=1.34"
    evidence: {kind: tested, url: https://github.com/nginx/documentation/blob/76d2906026e513dda715e6017c2b268326ef0098/content/includes/nic/compatibility-tables/nic-k8s.md}
    releases:
      - {version: 5.2.0, chartVersion: 2.3.0}
      - {version: 5.2.1, chartVersion: 2.3.1}
  - version: "5.3"
    kubernetes: ">=1.27 <=1.35"
    evidence: {kind: tested, url: https://github.com/nginx/documentation/blob/76d2906026e513dda715e6017c2b268326ef0098/content/includes/nic/compatibility-tables/nic-k8s.md}
    releases:
      - {version: 5.3.0, chartVersion: 2.4.0}
      - {version: 5.3.1, chartVersion: 2.4.1}
      - {version: 5.3.2, chartVersion: 2.4.2}
      - {version: 5.3.3, chartVersion: 2.4.3}
      - {version: 5.3.4, chartVersion: 2.4.4}
  - version: "5.4"
    kubernetes: ">=1.28 <=1.35"
    evidence: {kind: tested, url: https://github.com/nginx/documentation/blob/76d2906026e513dda715e6017c2b268326ef0098/content/includes/nic/compatibility-tables/nic-k8s.md}
    releases:
      - {version: 5.4.0, chartVersion: 2.5.0}
      - {version: 5.4.1, chartVersion: 2.5.1}
      - {version: 5.4.2, chartVersion: 2.5.2}
      - {version: 5.4.3, chartVersion: 2.5.3}
  - version: "5.5"
    kubernetes: ">=1.29 <=1.36"
    evidence: {kind: tested, url: https://github.com/nginx/documentation/blob/76d2906026e513dda715e6017c2b268326ef0098/content/includes/nic/compatibility-tables/nic-k8s.md}
    releases:
      - {version: 5.5.0, chartVersion: 2.6.0}
      - {version: 5.5.1, chartVersion: 2.6.1}
      - {version: 5.5.2, chartVersion: 2.6.2}
      - {version: 5.5.3, chartVersion: 2.6.3}
      - {version: 5.5.4, chartVersion: 2.6.4}
