apiVersion: addonctl.dev/v1
kind: Package
name: nginx-gateway-fabric
description: Runs NGINX for the Gateway API
namespace: nginx-gateway
detect:
  images: [ghcr.io/nginx/nginx-gateway-fabric, ghcr.io/nginxinc/nginx-gateway-fabric]
  charts: [nginx-gateway-fabric]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/nginx/nginx-gateway-fabric}
common:
  # Upstream has no upgrade from 1.x to 2.x: it is uninstalled, and installed anew.
  upgradesFrom: ">=2.0.0"
  chartVersion: "{version}"
series:
  - version: "1.0"
    upgradesFrom: ">=1.0.0"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/nginx/nginx-gateway-fabric/blob/v1.2.0/README.md"}
    requires: [{api: gateway.networking.k8s.io/v1beta1/GatewayClass}]
    provides:
      - gateway.nginx.org/v1alpha1: [NginxGateway]
    releases:
      - {version: 1.0.0}
  - version: "1.1"
    upgradesFrom: ">=1.0.0"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/nginx/nginx-gateway-fabric/blob/v1.2.0/README.md"}
    requires: [{api: gateway.networking.k8s.io/v1/GatewayClass}]
    releases:
      - {version: 1.1.0}
  - version: "1.2"
    upgradesFrom: ">=1.0.0"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: https://github.com/nginx/nginx-gateway-fabric/blob/e55bfe33969f313b210d3497b3ae56b923175d69/README.md}
    releases:
      - {version: 1.2.0}
  - version: "1.3"
    upgradesFrom: ">=1.0.0"
    requires: [{api: gateway.networking.k8s.io/v1/GatewayClass}, {api: gateway.networking.k8s.io/v1/GRPCRoute}]
    provides:
      - gateway.nginx.org/v1alpha1: [ClientSettingsPolicy, NginxGateway, NginxProxy, ObservabilityPolicy]
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/nginx/nginx-gateway-fabric/blob/e55bfe33969f313b210d3497b3ae56b923175d69/README.md}
    releases:
      - {version: 1.3.0}
  - version: "1.4"
    upgradesFrom: ">=1.0.0"
    manifests:
      - {git: https://github.com/nginx/nginx-gateway-fabric, path: deploy/crds.yaml}
      - {git: https://github.com/nginx/nginx-gateway-fabric, path: deploy/default/deploy.yaml}
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/nginx/nginx-gateway-fabric/blob/e55bfe33969f313b210d3497b3ae56b923175d69/README.md}
    releases:
      - {version: 1.4.0, commit: 8e653d6dfc671ca8f8d51f3eed29c25462f96e41}
  - version: "1.5"
    upgradesFrom: ">=1.0.0"
    provides:
      - gateway.nginx.org/v1alpha1:
          [ClientSettingsPolicy, NginxGateway, NginxProxy, ObservabilityPolicy, SnippetsFilter]
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/nginx/nginx-gateway-fabric/blob/e55bfe33969f313b210d3497b3ae56b923175d69/README.md}
    releases:
      - {version: 1.5.0, commit: 9a1df7aeefca7df10a30f6258447f28439d815e2}
      - {version: 1.5.1, commit: 7b609828f77a05dd9ca3d27a41e08cd7f454fdaf}
  - version: "1.6"
    upgradesFrom: ">=1.0.0"
    provides:
      - gateway.nginx.org/v1alpha1:
          [ClientSettingsPolicy, NginxGateway, NginxProxy, ObservabilityPolicy, SnippetsFilter, UpstreamSettingsPolicy]
      - gateway.nginx.org/v1alpha2: [ObservabilityPolicy]
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/nginx/nginx-gateway-fabric/blob/e55bfe33969f313b210d3497b3ae56b923175d69/README.md}
    releases:
      - {version: 1.6.0, commit: b9aac165e3d0cf3da43463a7834e7ee72e855095}
      - {version: 1.6.1, commit: 14e71d7eadeb0cb978675d38c1e2438e318d21d7}
      - {version: 1.6.2, commit: 532db6a20b2912fe397211eef9f8d564d46a4bdd} # lint: allow dead-end
  - version: "2.0"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/nginx/nginx-gateway-fabric/blob/e55bfe33969f313b210d3497b3ae56b923175d69/README.md}
    changes:
      - kind: action
        text: >-
          There is no upgrade in place from 1.x. Uninstall it with its own CRDs, and install 2.x anew. Your
          Gateway API objects can stay.
        url: https://github.com/nginx/nginx-gateway-fabric/blob/v2.0.1/CHANGELOG.md
    provides:
      - gateway.nginx.org/v1alpha1:
          [ClientSettingsPolicy, NginxGateway, ObservabilityPolicy, SnippetsFilter, UpstreamSettingsPolicy]
      - gateway.nginx.org/v1alpha2: [NginxProxy, ObservabilityPolicy]
    releases:
      - {version: 2.0.0, commit: 7dad8b31e3f0c3eadce36fed8c276e83e6583d24}
      - {version: 2.0.1, commit: 5de834502850bdffa6e139f143d99044b352b471}
      - {version: 2.0.2, commit: 283a21813b30de2fb6de34bae2dbfad8a4d40963}
  - version: "2.1"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/nginx/nginx-gateway-fabric/blob/e55bfe33969f313b210d3497b3ae56b923175d69/README.md}
    releases:
      - {version: 2.1.0, commit: 9b7c9a88cfcc4fe47e20f6e68ae9cac45dfa5394}
      - {version: 2.1.1, commit: 50bed80d7fe16437a02c4eab50bfc3be23d71ef5}
      - {version: 2.1.2, commit: 877c415d596ebb86b61f20ed77c7db8847a10f6c}
      - {version: 2.1.3, commit: 2e959932be10479a5b6061e6942d9235b8350580}
      - {version: 2.1.4, commit: 2d999117b228356b432ccb1e07bd0ceca7b9f2ef}
  - version: "2.2"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/nginx/nginx-gateway-fabric/blob/e55bfe33969f313b210d3497b3ae56b923175d69/README.md}
    releases:
      - {version: 2.2.0, commit: fbe1774b056af6f0ab7e293dc4ac3e16a26a11dc}
      - {version: 2.2.1, commit: 5e464c708a904f68cd26ffce695e4f8c61c66ed8}
      - {version: 2.2.2, commit: 17f4b9dddc6e715ea4d697fe39c761424d5b4ef8}
  - version: "2.3"
    provides:
      - gateway.nginx.org/v1alpha1: [ClientSettingsPolicy, NginxGateway, SnippetsFilter, UpstreamSettingsPolicy]
      - gateway.nginx.org/v1alpha2: [NginxProxy, ObservabilityPolicy]
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/nginx/nginx-gateway-fabric/blob/e55bfe33969f313b210d3497b3ae56b923175d69/README.md}
    releases:
      - {version: 2.3.0, commit: bd209359a3910ffe9b19ccc12f849a294f07e427}
  - version: "2.4"
    provides:
      - gateway.nginx.org/v1alpha1:
          [AuthenticationFilter, ClientSettingsPolicy, NginxGateway, ProxySettingsPolicy, RateLimitPolicy,
           SnippetsFilter, SnippetsPolicy, UpstreamSettingsPolicy]
      - gateway.nginx.org/v1alpha2: [NginxProxy, ObservabilityPolicy]
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/nginx/nginx-gateway-fabric/blob/e55bfe33969f313b210d3497b3ae56b923175d69/README.md}
    releases:
      - {version: 2.4.0, commit: a752771618a38db9a1f3fe34186e4e7b7ab41419}
      - {version: 2.4.1, commit: da2fab61996fae45397afad7897e2467953b258d}
      - {version: 2.4.2, commit: 44b3320a430bedf23d96ba1e7c86577fba304e68}
  - version: "2.5"
    kubernetes: ">=1.31"
    evidence: {kind: minimum, url: https://github.com/nginx/nginx-gateway-fabric/blob/e55bfe33969f313b210d3497b3ae56b923175d69/README.md}
    releases:
      - {version: 2.5.0, commit: dd157d716f56054e0bbebcd9a140080628600ffb}
      - {version: 2.5.1, commit: 2dacf30b4b9c29f855a9b81ff7079c472ea83661}
  - version: "2.6"
    provides:
      - gateway.nginx.org/v1alpha1:
          [AuthenticationFilter, ClientSettingsPolicy, NginxGateway, ProxySettingsPolicy, RateLimitPolicy,
           SnippetsFilter, SnippetsPolicy, UpstreamSettingsPolicy, WAFPolicy]
      - gateway.nginx.org/v1alpha2: [NginxProxy, ObservabilityPolicy]
    kubernetes: ">=1.31"
    evidence: {kind: minimum, url: https://github.com/nginx/nginx-gateway-fabric/blob/e55bfe33969f313b210d3497b3ae56b923175d69/README.md}
    releases:
      - {version: 2.6.0, commit: 95a66d8cec0ce98e1985aeab728317c5ba7ec0c6}
      - {version: 2.6.1, commit: 93367a3aa6df5285347695de2d989efab1febd6c}
      - {version: 2.6.2, commit: dda57a2d256e8e1aa425c7ae715c2861e2e4b239}
      - {version: 2.6.3, commit: c21b851ce4736865b098f868ba1de16362654dc5}
      - {version: 2.6.4, commit: 66691213cd771fe56b124786ea6701c7fb8e467a}
      - {version: 2.6.5, commit: 0536fbe43f7cd1fc6f667c3e43544a8b8796f021}
      - {version: 2.6.6, commit: e11fcd05a0747008ddda79f7efcef74d01dad045}
      - {version: 2.6.7, commit: 5e34a17a8f7787e90f41d1af91258a556f0795b4}
