# The chart in upstream's repository is stamped at release time, which `build` and `values` repeat.
apiVersion: addonctl.dev/v1
kind: Package
name: envoy-gateway
description: Runs Envoy proxies for the Gateway API
namespace: envoy-gateway-system
detect:
  images: [docker.io/envoyproxy/gateway]
  charts: [gateway-helm]
values:
  global:
    images:
      envoyGateway: {image: "docker.io/envoyproxy/gateway:v${{ addon.version }}", pullPolicy: IfNotPresent}
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/envoyproxy/gateway}
common:
  chartVersion: v{version}
series:
  - version: "0.3"
    provides:
      - config.gateway.envoyproxy.io/v1alpha1: [EnvoyProxy]
      - gateway.envoyproxy.io/v1alpha1: [AuthenticationFilter, RateLimitFilter]
    kubernetes: ">=1.24 <=1.26"
    evidence: {kind: supported, url: https://github.com/envoyproxy/gateway/blob/d32f28294245e454d20f81d323d626a90e660c1e/site/content/en/news/releases/matrix.md}
    endOfLife: "2023-08-09"
    releases:
      - {version: 0.3.0}
  - version: "0.4"
    kubernetes: ">=1.25 <=1.27"
    evidence: {kind: supported, url: https://github.com/envoyproxy/gateway/blob/d32f28294245e454d20f81d323d626a90e660c1e/site/content/en/news/releases/matrix.md}
    endOfLife: "2023-10-24"
    releases:
      - {version: 0.4.0}
  - version: "0.5"
    provides:
      - config.gateway.envoyproxy.io/v1alpha1: [EnvoyProxy]
      - gateway.envoyproxy.io/v1alpha1: [AuthenticationFilter, EnvoyPatchPolicy, RateLimitFilter]
    kubernetes: ">=1.25 <=1.27"
    evidence: {kind: supported, url: https://github.com/envoyproxy/gateway/blob/d32f28294245e454d20f81d323d626a90e660c1e/site/content/en/news/releases/matrix.md}
    endOfLife: "2024-01-02"
    releases:
      - {version: 0.5.0}
  - version: "0.6"
    provides:
      - gateway.envoyproxy.io/v1alpha1:
          [BackendTrafficPolicy, ClientTrafficPolicy, EnvoyPatchPolicy, EnvoyProxy, SecurityPolicy]
    kubernetes: ">=1.26 <=1.28"
    evidence: {kind: supported, url: https://github.com/envoyproxy/gateway/blob/d32f28294245e454d20f81d323d626a90e660c1e/site/content/en/news/releases/matrix.md}
    endOfLife: "2024-05-02"
    releases:
      - {version: 0.6.0}
  - version: "1.0"
    kubernetes: ">=1.26 <=1.29"
    evidence: {kind: supported, url: https://github.com/envoyproxy/gateway/blob/d32f28294245e454d20f81d323d626a90e660c1e/site/content/en/news/releases/matrix.md}
    endOfLife: "2024-09-13"
    releases:
      - {version: 1.0.0}
      - {version: 1.0.1}
      - {version: 1.0.2}
  - version: "1.1"
    provides:
      - gateway.envoyproxy.io/v1alpha1:
          [Backend, BackendTrafficPolicy, ClientTrafficPolicy, EnvoyExtensionPolicy, EnvoyPatchPolicy, EnvoyProxy,
           SecurityPolicy]
    requires: [{addon: gateway-api, version: ">=1.1.0", optional: true}]
    kubernetes: ">=1.27 <=1.30"
    evidence: {kind: supported, url: https://github.com/envoyproxy/gateway/blob/d32f28294245e454d20f81d323d626a90e660c1e/site/content/en/news/releases/matrix.md}
    endOfLife: "2025-01-22"
    releases:
      - {version: 1.1.0}
      - {version: 1.1.1}
      - {version: 1.1.2}
      - {version: 1.1.3}
      - {version: 1.1.4}
  - version: "1.2"
    requires: [{addon: gateway-api, version: ">=1.2.0", optional: true}, {api: gateway.networking.k8s.io/v1/Gateway}]
    # The first series that starts without the Gateway API's experimental CRDs. Earlier ones are facts alone.
    manifests:
      git: https://github.com/envoyproxy/gateway
      substitute: true
      helm:
        chart: charts/gateway-helm
        releaseName: eg
        build: {version: "v{version}", files: {values.yaml: charts/gateway-helm/values.tmpl.yaml}}
    # The Gateway API's objects belong to the package gateway-api.
    patches:
      - target: {name: '.*[.]gateway[.]networking[.](x-)?k8s[.]io'}
        patch: "{$patch: delete, apiVersion: v1, kind: Any, metadata: {name: any}}"
    kubernetes: ">=1.28 <=1.31"
    evidence: {kind: supported, url: https://github.com/envoyproxy/gateway/blob/d32f28294245e454d20f81d323d626a90e660c1e/site/content/en/news/releases/matrix.md}
    endOfLife: "2025-05-06"
    provides:
      - gateway.envoyproxy.io/v1alpha1: [Backend, BackendTrafficPolicy, ClientTrafficPolicy, EnvoyExtensionPolicy, EnvoyPatchPolicy, EnvoyProxy, HTTPRouteFilter, SecurityPolicy]
    releases:
      - {version: 1.2.0, commit: dd1c66fb024e1ce76f59fe1480900307e9ae480d}
      - {version: 1.2.1, commit: 1e7263bc05566559a67ed028b633fb3580f61682}
      - {version: 1.2.2, commit: 4901ba0a3002cca8551f8a3c84b397b7286573d5}
      - {version: 1.2.3, commit: 9fe25ce67e12e07ae6849a61d24ae0572aead970}
      - {version: 1.2.4, commit: 6ca4fe3c5f9f734b748d85da46f6d790c0377c86}
      - {version: 1.2.5, commit: 51a420a03437270d2f90e995b5e0c3da0794e218}
      - {version: 1.2.6, commit: 732a09b6f40474ab833ba40e2595dcd9b541efe0}
      - {version: 1.2.7, commit: 4eb774504fd4f2ff35483a939397d3fe417115f6}
      - {version: 1.2.8, commit: 5ccc8ad378db3bd2131a32f2d2e4db8d47b7295a}
  - version: "1.3"
    kubernetes: ">=1.29 <=1.32"
    evidence: {kind: supported, url: https://github.com/envoyproxy/gateway/blob/d32f28294245e454d20f81d323d626a90e660c1e/site/content/en/news/releases/matrix.md}
    endOfLife: "2025-07-30"
    releases:
      - {version: 1.3.0, commit: 76e714e12b75cc20a0de5edd6e89fcfea231444d}
      - {version: 1.3.1, commit: 58472507902d4d8bd65e3143774bc5b809b4cfd5}
      - {version: 1.3.2, commit: 1e9f2a38561a3990646a619e920747712d22981e}
      - {version: 1.3.3, commit: 34c134d24462ebcbcc4b235539683193fd3af94d}
  - version: "1.4"
    requires: [{addon: gateway-api, version: ">=1.3.0", optional: true}, {api: gateway.networking.k8s.io/v1/Gateway}]
    kubernetes: ">=1.30 <=1.33"
    evidence: {kind: supported, url: https://github.com/envoyproxy/gateway/blob/d32f28294245e454d20f81d323d626a90e660c1e/site/content/en/news/releases/matrix.md}
    endOfLife: "2025-11-13"
    releases:
      - {version: 1.4.0, commit: 720f98d3d7db673658007f146fd126f57b909048}
      - {version: 1.4.1, commit: 76e256d243d4aaba83ea7eb2502e541c1900929c}
      - {version: 1.4.2, commit: da09b3a7a34690bbff1da2bfffb79ec5a55d20d4}
      - {version: 1.4.3, commit: a6dc42cc9a65cf3b913776b55e469e9f49e96335}
      - {version: 1.4.4, commit: 949f2a3e6b98c05ea66a8ac6938b5fd39de0556c}
      - {version: 1.4.5, commit: b5c92163d28bb375973d45ba55a437f91439dffa}
      - {version: 1.4.6, commit: c4da4d522a79799ac892704cb2d09152b14871ac}
  - version: "1.5"
    kubernetes: ">=1.30 <=1.33"
    evidence: {kind: supported, url: https://github.com/envoyproxy/gateway/blob/d32f28294245e454d20f81d323d626a90e660c1e/site/content/en/news/releases/matrix.md}
    endOfLife: "2026-02-13"
    releases:
      - {version: 1.5.0, commit: c2e5b2e118a4d81db698d22d4ff4ebb0211ec8a2}
      - {version: 1.5.1, commit: 3e5d1aa9bf453dcb8064a451e6913b9fe9799bd4}
      - {version: 1.5.2, commit: d0a2d3d4dcf41a1b5c1de0e1729b51b8d5cfe180}
      - {version: 1.5.3, commit: 25d158912b9474b04ab9737be6c67eb5dc9c95e0}
      - {version: 1.5.4, commit: dddfdf65a89a6029299087c0cee17d40f4e4fbcd}
      - {version: 1.5.5, commit: 8ab8cecec8125e9c8eb1b43f9420c08f2ad1d792}
      - {version: 1.5.6, commit: a729ae342d719a4f74ceefb00210cef6d590a4c1}
      - {version: 1.5.7, commit: 690f3fa5de6ffae7a21ab648381bee01b299da1f}
      - {version: 1.5.8, commit: 1717c8e159a34b09a42074f0e8ca79cebabe91cf}
      - {version: 1.5.9, commit: a9cb2eff0482ec58906384d4a01e078e61a1b9c9}
  - version: "1.6"
    requires: [{addon: gateway-api, version: ">=1.4.0", optional: true}, {api: gateway.networking.k8s.io/v1/Gateway}]
    kubernetes: ">=1.30 <=1.33"
    evidence: {kind: supported, url: https://github.com/envoyproxy/gateway/blob/d32f28294245e454d20f81d323d626a90e660c1e/site/content/en/news/releases/matrix.md}
    endOfLife: "2026-05-13"
    releases:
      - {version: 1.6.0, commit: 26ebf49e9d21ddb25521b55181b20f24b4cf102a}
      - {version: 1.6.1, commit: 19b3c67defb90ddf2ba9786fc13e43130816c6ea}
      - {version: 1.6.2, commit: 27bf1cc2cde456449c995f360832b3cd2fd29c7c}
      - {version: 1.6.3, commit: b6033c220e0384d057a4694f23e00fd4faadec97}
      - {version: 1.6.4, commit: 083874541fb3fb880c667d739226d0284447ce94}
      - {version: 1.6.5, commit: 4d938566c59606a21521a4363a8b5adc4c587412}
      - {version: 1.6.6, commit: 8abb01fc0f95f1294fb348a750dc343f0bad28a3}
      - {version: 1.6.7, commit: bdb5efd61007dde496621ef0238a3b3bb81a92fb}
  - version: "1.7"
    kubernetes: ">=1.32 <=1.35"
    evidence: {kind: supported, url: https://github.com/envoyproxy/gateway/blob/d32f28294245e454d20f81d323d626a90e660c1e/site/content/en/news/releases/matrix.md}
    endOfLife: "2026-08-05"
    releases:
      - {version: 1.7.0, commit: da2aac967d53c6d5264906fef05a397cd097b23e}
      - {version: 1.7.1, commit: 3f75d826cc1dbd3d66632abbd45f96388d226c1d}
      - {version: 1.7.2, commit: 097611e4ec6f2736ef601515a4126fc4e9fdb0fb}
      - {version: 1.7.3, commit: 669e4568e99bc3299164c27422edd5ffb0d82aba}
      - {version: 1.7.4, commit: 062b176235b72d339fac340d23dd37679b36dca6}
      - {version: 1.7.5, commit: c038192c87574a0a3d04794ce2ec4d9849471b2e}
  - version: "1.8"
    requires: [{addon: gateway-api, version: ">=1.5.0", optional: true}, {api: gateway.networking.k8s.io/v1/Gateway}]
    kubernetes: ">=1.32 <=1.35"
    evidence: {kind: supported, url: https://github.com/envoyproxy/gateway/blob/d32f28294245e454d20f81d323d626a90e660c1e/site/content/en/news/releases/matrix.md}
    endOfLife: "2026-11-08"
    releases:
      - {version: 1.8.0, commit: f7306b38f1ec3551cdbcb33ea01ad0903f9157fa}
      - {version: 1.8.1, commit: 097ab899b9d041452d02f15d738514eda10ea21b}
      - {version: 1.8.2, commit: 6c2e80d5158926749b95e948d7aae36b9ae67669}
      - {version: 1.8.3, commit: 94850d4323922cba7c67b5b5ad23de9c715f8048}
  - version: "1.9"
    requires: [{addon: gateway-api, version: ">=1.6.0", optional: true}, {api: gateway.networking.k8s.io/v1/Gateway}]
    kubernetes: ">=1.33 <=1.36"
    evidence: {kind: supported, url: https://github.com/envoyproxy/gateway/blob/d32f28294245e454d20f81d323d626a90e660c1e/site/content/en/news/releases/matrix.md}
    endOfLife: "2027-02-14"
    changes:
      - kind: action
        text: >-
          TCPRoute and UDPRoute are read as v1. Upgrade the Gateway API to 1.6 first, or those routes are skipped
          without a word.
        url: https://github.com/envoyproxy/gateway/blob/v1.9.0/site/content/en/latest/install/install-helm.md
    releases:
      - {version: 1.9.0, commit: 39763b1c07ec30a5526fe70434a2cfe4181de642}
