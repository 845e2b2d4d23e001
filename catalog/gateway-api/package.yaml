apiVersion: addonctl.dev/v1
kind: Package
name: gateway-api
description: The Gateway API's CRDs, standard channel
namespace: kube-system
detect:
  charts: [gateway-api]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/kubernetes-sigs/gateway-api}
  # That tag is no release: it was set between 0.8 and 1.0.
  versions: ">=0.5.0 !=0.15.25"
common:
  # Upstream advises one minor at a time: https://gateway-api.sigs.k8s.io/guides/crd-management/
  upgradesFrom: ">={previous}"
  evidence:
    kind: unknown
    url: https://github.com/kubernetes-sigs/gateway-api/blob/4564255ac2c35d582249b3cdf261bdf51c8bca32/site/content/en/docs/concepts/versioning.md#L214
  manifests: {git: https://github.com/kubernetes-sigs/gateway-api, path: config/crd/standard}
series:
  - version: "0.5"
    provides:
      - gateway.networking.k8s.io/v1alpha2: [Gateway, GatewayClass, HTTPRoute]
      - gateway.networking.k8s.io/v1beta1: [Gateway, GatewayClass, HTTPRoute]
    releases:
      - {version: 0.5.0, commit: 547122f7f55ac0464685552898c560658fb40073}
      - {version: 0.5.1, commit: 02fc8af3f03ecc36d773fb8a8287ff204756f3e6}
  - version: "0.6"
    provides:
      - gateway.networking.k8s.io/v1alpha2: [Gateway, GatewayClass, HTTPRoute, ReferenceGrant]
      - gateway.networking.k8s.io/v1beta1: [Gateway, GatewayClass, HTTPRoute, ReferenceGrant]
    releases:
      - {version: 0.6.0, commit: 6c222d30894ed3b7066b68ca5593febbef174502}
      - {version: 0.6.1, commit: e5170d1682a4727370cbe6db501dc5df1ba4395e}
      - {version: 0.6.2, commit: 7042cd866bc69b160ab6d04b51676e14b487505d}
  - version: "0.7"
    releases:
      - {version: 0.7.0, commit: fea43344ffe7cd33d250a04b1760c70c882c9fbb}
      - {version: 0.7.1, commit: ab03a594e7db13b8d2579929b204d8d10990fd2b}
  - version: "0.8"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/gateway-api/blob/e7677b70ae75d14a4448fba94870e7deea6cf0ad/CHANGELOG/0.x-CHANGELOG.md"}
    provides:
      - gateway.networking.k8s.io/v1alpha2: [ReferenceGrant]
      - gateway.networking.k8s.io/v1beta1: [Gateway, GatewayClass, HTTPRoute, ReferenceGrant]
    releases:
      - {version: 0.8.0, commit: 3d22aa5a08413222cb79e6b2e245870360434614}
      - {version: 0.8.1, commit: 78ed7340dfdb1def89a950d98c90905e872575d9}
  - version: "1.0"
    provides:
      - gateway.networking.k8s.io/v1: [Gateway, GatewayClass, HTTPRoute]
      - gateway.networking.k8s.io/v1alpha2: [ReferenceGrant]
      - gateway.networking.k8s.io/v1beta1: [Gateway, GatewayClass, HTTPRoute, ReferenceGrant]
    releases:
      - {version: 1.0.0, commit: a0684982eddeb0360e215e0de322c3210ac49bb9}
  - version: "1.1"
    provides:
      - gateway.networking.k8s.io/v1: [GRPCRoute, Gateway, GatewayClass, HTTPRoute]
      - gateway.networking.k8s.io/v1beta1: [Gateway, GatewayClass, HTTPRoute, ReferenceGrant]
    releases:
      - {version: 1.1.0, commit: 690f754646e8326128fd686e3e46117ac479cfdf}
      - {version: 1.1.1, commit: 9a0614f904edf857031a11a2e7cdc20dbf423b96}
  - version: "1.2"
    changes:
      - kind: action
        text: >-
          GRPCRoute and ReferenceGrant are not served as v1alpha2 in either channel. First upgrade any controller
          that still reads them so, and clear that version from the CRDs' storedVersions.
        url: https://github.com/kubernetes-sigs/gateway-api/blob/v1.2.1/CHANGELOG/1.2-CHANGELOG.md
    releases:
      - {version: 1.2.0, commit: f73504594cf85d36681e064d2932d66608d135e2}
      - {version: 1.2.1, commit: a8fe5c8732a37ef471d86afaf570ff8ad0ef0221}
  - version: "1.3"
    releases:
      - {version: 1.3.0, commit: 40be951cebe5cb3f0365fe6951403de4ff8b9f33}
  - version: "1.4"
    provides:
      - gateway.networking.k8s.io/v1: [BackendTLSPolicy, GRPCRoute, Gateway, GatewayClass, HTTPRoute]
      - gateway.networking.k8s.io/v1beta1: [Gateway, GatewayClass, HTTPRoute, ReferenceGrant]
    releases:
      - {version: 1.4.0, commit: 5e5891a5adad272363de782eb02a042166f1913c}
      - {version: 1.4.1, commit: 477d172e6ac5eccb82b65781ddb8f924afec4170}
  - version: "1.5"
    kubernetes: ">=1.31"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/gateway-api/blob/e7677b70ae75d14a4448fba94870e7deea6cf0ad/CHANGELOG/1.5-CHANGELOG.md#L38"}
    changes:
      - kind: breaking
        text: >-
          The admission policy safe-upgrades.gateway.networking.k8s.io refuses CRDs from before 1.5, and
          experimental ones over standard ones. Delete it before you go back.
        url: https://github.com/kubernetes-sigs/gateway-api/blob/v1.5.1/CHANGELOG/1.5-CHANGELOG.md
    provides:
      - gateway.networking.k8s.io/v1: [BackendTLSPolicy, GRPCRoute, Gateway, GatewayClass, HTTPRoute, ListenerSet, ReferenceGrant, TLSRoute]
      - gateway.networking.k8s.io/v1beta1: [Gateway, GatewayClass, HTTPRoute, ReferenceGrant]
    releases:
      - {version: 1.5.0, commit: 3797b631d20f9ff4e2b4571f62d91d84a1fbdf5a}
      - {version: 1.5.1, commit: e7677b70ae75d14a4448fba94870e7deea6cf0ad}
  - version: "1.6"
    kubernetes: ">=1.31"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/gateway-api/blob/e7677b70ae75d14a4448fba94870e7deea6cf0ad/CHANGELOG/1.5-CHANGELOG.md#L38"}
    provides:
      - gateway.networking.k8s.io/v1: [BackendTLSPolicy, GRPCRoute, Gateway, GatewayClass, HTTPRoute, ListenerSet, ReferenceGrant, TCPRoute, TLSRoute, UDPRoute]
      - gateway.networking.k8s.io/v1beta1: [Gateway, GatewayClass, HTTPRoute, ReferenceGrant]
    releases:
      - {version: 1.6.0, commit: 89b3b0c3fa63f9342f43ba0fb2cf93d6aab53af7}
      - {version: 1.6.1, commit: 8bb74df00e56ec8f944d48c25e6c1c9c2f6848e3}
