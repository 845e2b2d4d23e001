# Facts alone: Kong's charts name only the controller's minor, so none of them installs a certain patch. Each stands
# with the first patch of its minor. End-of-life dates: https://developer.konghq.com/kubernetes-ingress-controller/support/
apiVersion: addonctl.dev/v1
kind: Package
name: kong-ingress-controller
description: Configures Kong Gateway from Ingresses and Gateway API routes
namespace: kong
detect:
  images: [docker.io/kong/kubernetes-ingress-controller]
  charts: ["Kong/charts#ingress"]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/Kong/kubernetes-ingress-controller}
series:
  - version: "2.6"
    kubernetes: ">=1.22 <=1.29"
    evidence: {kind: supported, url: "https://github.com/Kong/docs.konghq.com/blob/fb0334b0c3f75363112b1d546387b9b3fd704553/app/_src/kic-v2/references/version-compatibility.md"}
    endOfLife: "2023-09-15"
    provides:
      - configuration.konghq.com/v1: [KongClusterPlugin, KongConsumer, KongIngress, KongPlugin]
      - configuration.konghq.com/v1alpha1: [IngressClassParameters]
      - configuration.konghq.com/v1beta1: [TCPIngress, UDPIngress]
    releases:
      - {version: 2.6.0}
  - version: "2.7"
    kubernetes: ">=1.22 <=1.29"
    evidence: {kind: supported, url: "https://github.com/Kong/docs.konghq.com/blob/fb0334b0c3f75363112b1d546387b9b3fd704553/app/_src/kic-v2/references/version-compatibility.md"}
    endOfLife: "2023-09-27"
    releases:
      - {version: 2.7.0}
  - version: "2.8"
    kubernetes: ">=1.22 <=1.29"
    evidence: {kind: supported, url: "https://github.com/Kong/docs.konghq.com/blob/fb0334b0c3f75363112b1d546387b9b3fd704553/app/_src/kic-v2/references/version-compatibility.md"}
    endOfLife: "2023-12-19"
    releases:
      - {version: 2.8.0}
      - {version: 2.8.1}
      - {version: 2.8.2}
  - version: "2.9"
    kubernetes: ">=1.22 <=1.29"
    evidence: {kind: supported, url: "https://github.com/Kong/docs.konghq.com/blob/fb0334b0c3f75363112b1d546387b9b3fd704553/app/_src/kic-v2/references/version-compatibility.md"}
    endOfLife: "2024-03-09"
    releases:
      - {version: 2.9.0, otherCharts: [0.1.0]}
      - {version: 2.9.1}
      - {version: 2.9.2}
      - {version: 2.9.3}
      - {version: 2.9.4}
  - version: "2.10"
    kubernetes: ">=1.22 <=1.29"
    evidence: {kind: supported, url: "https://github.com/Kong/docs.konghq.com/blob/fb0334b0c3f75363112b1d546387b9b3fd704553/app/_src/kic-v2/references/version-compatibility.md"}
    endOfLife: "2024-06-02"
    releases:
      - {version: 2.10.0, otherCharts: [0.2.0, 0.3.0, 0.4.0]}
      - {version: 2.10.1}
      - {version: 2.10.2}
      - {version: 2.10.3}
      - {version: 2.10.4}
      - {version: 2.10.5}
  - version: "2.11"
    kubernetes: ">=1.22 <=1.29"
    evidence: {kind: supported, url: "https://github.com/Kong/docs.konghq.com/blob/fb0334b0c3f75363112b1d546387b9b3fd704553/app/_src/kic-v2/references/version-compatibility.md"}
    endOfLife: "2024-08-09"
    provides:
      - configuration.konghq.com/v1: [KongClusterPlugin, KongConsumer, KongIngress, KongPlugin]
      - configuration.konghq.com/v1alpha1: [IngressClassParameters]
      - configuration.konghq.com/v1beta1: [KongConsumerGroup, TCPIngress, UDPIngress]
    releases:
      - {version: 2.11.0, otherCharts: [0.5.0, 0.6.0]}
      - {version: 2.11.1}
  - version: "2.12"
    endOfLife: "2026-09-25"
    kubernetes: ">=1.23 <=1.35"
    evidence: {kind: supported, url: https://github.com/Kong/developer.konghq.com/blob/bc1cd74260f0bddb06dcf004c9c34b53bb870c1a/app/kubernetes-ingress-controller/version-compatibility.md}
    releases:
      - {version: 2.12.0, otherCharts: [0.7.0, 0.8.0]}
      - {version: 2.12.1}
      - {version: 2.12.2}
      - {version: 2.12.3}
      - {version: 2.12.4}
      - {version: 2.12.5}
      - {version: 2.12.6}
      - {version: 2.12.7}
      - {version: 2.12.8}
  - version: "3.0"
    endOfLife: "2024-11-03"
    provides:
      - configuration.konghq.com/v1: [KongClusterPlugin, KongConsumer, KongIngress, KongPlugin]
      - configuration.konghq.com/v1alpha1: [IngressClassParameters]
      - configuration.konghq.com/v1beta1: [KongConsumerGroup, KongUpstreamPolicy, TCPIngress, UDPIngress]
    kubernetes: ">=1.25 <=1.35"
    evidence: {kind: supported, url: https://github.com/Kong/developer.konghq.com/blob/bc1cd74260f0bddb06dcf004c9c34b53bb870c1a/app/kubernetes-ingress-controller/version-compatibility.md}
    changes:
      - kind: action
        text: >-
          The controller does not start beside a Kong Gateway older than 3.4.1, and refuses KongIngress objects
          that set proxy or route. Move those settings to annotations first.
        url: https://github.com/Kong/kubernetes-ingress-controller/blob/v3.0.0/CHANGELOG.md
    releases:
      - {version: 3.0.0, otherCharts: [0.9.0, 0.10.0, 0.10.1, 0.10.2]}
      - {version: 3.0.1}
      - {version: 3.0.2}
  - version: "3.1"
    endOfLife: "2025-02-07"
    provides:
      - configuration.konghq.com/v1: [KongClusterPlugin, KongConsumer, KongIngress, KongPlugin]
      - configuration.konghq.com/v1alpha1: [IngressClassParameters, KongLicense, KongVault]
      - configuration.konghq.com/v1beta1: [KongConsumerGroup, KongUpstreamPolicy, TCPIngress, UDPIngress]
    kubernetes: ">=1.25 <=1.35"
    evidence: {kind: supported, url: https://github.com/Kong/developer.konghq.com/blob/bc1cd74260f0bddb06dcf004c9c34b53bb870c1a/app/kubernetes-ingress-controller/version-compatibility.md}
    releases:
      - {version: 3.1.0, otherCharts: [0.11.0, 0.11.1, 0.12.0]}
      - {version: 3.1.1}
      - {version: 3.1.2}
      - {version: 3.1.3}
      - {version: 3.1.4}
      - {version: 3.1.5}
      - {version: 3.1.6}
  - version: "3.2"
    endOfLife: "2025-06-12"
    provides:
      - configuration.konghq.com/v1: [KongClusterPlugin, KongConsumer, KongIngress, KongPlugin]
      - configuration.konghq.com/v1alpha1: [IngressClassParameters, KongCustomEntity, KongLicense, KongVault]
      - configuration.konghq.com/v1beta1: [KongConsumerGroup, KongUpstreamPolicy, TCPIngress, UDPIngress]
    kubernetes: ">=1.27 <=1.35"
    evidence: {kind: supported, url: https://github.com/Kong/developer.konghq.com/blob/bc1cd74260f0bddb06dcf004c9c34b53bb870c1a/app/kubernetes-ingress-controller/version-compatibility.md}
    releases:
      - {version: 3.2.0, otherCharts: [0.13.0, 0.13.1]}
      - {version: 3.2.1}
      - {version: 3.2.2}
      - {version: 3.2.3}
      - {version: 3.2.4}
  - version: "3.3"
    endOfLife: "2025-08-26"
    kubernetes: ">=1.27 <=1.35"
    evidence: {kind: supported, url: https://github.com/Kong/developer.konghq.com/blob/bc1cd74260f0bddb06dcf004c9c34b53bb870c1a/app/kubernetes-ingress-controller/version-compatibility.md}
    releases:
      - {version: 3.3.0, otherCharts: [0.14.0, 0.14.1, 0.15.0, 0.15.1, 0.15.2, 0.16.0]}
      - {version: 3.3.1}
  - version: "3.4"
    endOfLife: "2027-12-18"
    kubernetes: ">=1.27 <=1.35"
    evidence: {kind: supported, url: https://github.com/Kong/developer.konghq.com/blob/bc1cd74260f0bddb06dcf004c9c34b53bb870c1a/app/kubernetes-ingress-controller/version-compatibility.md}
    releases:
      - {version: 3.4.0, otherCharts: [0.17.0, 0.18.0, 0.19.0, 0.20.0]}
      - {version: 3.4.1}
      - {version: 3.4.2}
      - {version: 3.4.3}
      - {version: 3.4.4}
      - {version: 3.4.5}
      - {version: 3.4.6}
      - {version: 3.4.7}
      - {version: 3.4.8}
      - {version: 3.4.9}
      - {version: 3.4.10}
      - {version: 3.4.11}
      - {version: 3.4.12}
      - {version: 3.4.13}
      - {version: 3.4.14}
      - {version: 3.4.15}
      - {version: 3.4.16}
      - {version: 3.4.17}
      - {version: 3.4.18}
      - {version: 3.4.19}
      - {version: 3.4.20}
  - version: "3.5"
    endOfLife: "2027-12-18"
    kubernetes: ">=1.27 <=1.35"
    evidence: {kind: supported, url: https://github.com/Kong/developer.konghq.com/blob/bc1cd74260f0bddb06dcf004c9c34b53bb870c1a/app/kubernetes-ingress-controller/version-compatibility.md}
    releases:
      - {version: 3.5.0, otherCharts: [0.21.0, 0.22.0, 0.23.0, 0.24.0]}
      - {version: 3.5.1}
      - {version: 3.5.2}
      - {version: 3.5.3}
      - {version: 3.5.4}
      - {version: 3.5.5}
      - {version: 3.5.6}
      - {version: 3.5.7}
      - {version: 3.5.8}
      - {version: 3.5.9}
      - {version: 3.5.10}
      - {version: 3.5.11}
      - {version: 3.5.12}
      - {version: 3.5.13}
