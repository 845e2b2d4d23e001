apiVersion: addonctl.dev/v1
kind: Package
name: gateway-api
description: The Gateway API's CRDs, standard channel
namespace: kube-system
releases:
  - version: 1.0.0
    evidence:
      kind: unknown
      url: https://github.com/kubernetes-sigs/gateway-api/blob/4564255ac2c35d582249b3cdf261bdf51c8bca32/site/content/en/docs/concepts/versioning.md#L214
    provides:
      - gateway.networking.k8s.io/v1/Gateway
      - gateway.networking.k8s.io/v1/GatewayClass
      - gateway.networking.k8s.io/v1/HTTPRoute
      - gateway.networking.k8s.io/v1alpha2/ReferenceGrant
      - gateway.networking.k8s.io/v1beta1/Gateway
      - gateway.networking.k8s.io/v1beta1/GatewayClass
      - gateway.networking.k8s.io/v1beta1/HTTPRoute
      - gateway.networking.k8s.io/v1beta1/ReferenceGrant
    manifests:
      git: https://github.com/kubernetes-sigs/gateway-api
      commit: a0684982eddeb0360e215e0de322c3210ac49bb9
      path: config/crd/standard
  - version: 1.1.1
    evidence:
      kind: unknown
      url: https://github.com/kubernetes-sigs/gateway-api/blob/4564255ac2c35d582249b3cdf261bdf51c8bca32/site/content/en/docs/concepts/versioning.md#L214
    upgradesFrom: ">=1.0.0"
    provides: &apis-1
      - gateway.networking.k8s.io/v1/GRPCRoute
      - gateway.networking.k8s.io/v1/Gateway
      - gateway.networking.k8s.io/v1/GatewayClass
      - gateway.networking.k8s.io/v1/HTTPRoute
      - gateway.networking.k8s.io/v1beta1/Gateway
      - gateway.networking.k8s.io/v1beta1/GatewayClass
      - gateway.networking.k8s.io/v1beta1/HTTPRoute
      - gateway.networking.k8s.io/v1beta1/ReferenceGrant
    manifests:
      git: https://github.com/kubernetes-sigs/gateway-api
      commit: 9a0614f904edf857031a11a2e7cdc20dbf423b96
      path: config/crd/standard
  - version: 1.2.1
    evidence:
      kind: unknown
      url: https://github.com/kubernetes-sigs/gateway-api/blob/4564255ac2c35d582249b3cdf261bdf51c8bca32/site/content/en/docs/concepts/versioning.md#L214
    upgradesFrom: ">=1.1.0"
    provides: *apis-1
    manifests:
      git: https://github.com/kubernetes-sigs/gateway-api
      commit: a8fe5c8732a37ef471d86afaf570ff8ad0ef0221
      path: config/crd/standard
  - version: 1.3.0
    evidence:
      kind: unknown
      url: https://github.com/kubernetes-sigs/gateway-api/blob/4564255ac2c35d582249b3cdf261bdf51c8bca32/site/content/en/docs/concepts/versioning.md#L214
    upgradesFrom: ">=1.2.0"
    provides: *apis-1
    manifests:
      git: https://github.com/kubernetes-sigs/gateway-api
      commit: 40be951cebe5cb3f0365fe6951403de4ff8b9f33
      path: config/crd/standard
  - version: 1.4.1
    evidence:
      kind: unknown
      url: https://github.com/kubernetes-sigs/gateway-api/blob/4564255ac2c35d582249b3cdf261bdf51c8bca32/site/content/en/docs/concepts/versioning.md#L214
    upgradesFrom: ">=1.3.0"
    provides:
      - gateway.networking.k8s.io/v1/BackendTLSPolicy
      - gateway.networking.k8s.io/v1/GRPCRoute
      - gateway.networking.k8s.io/v1/Gateway
      - gateway.networking.k8s.io/v1/GatewayClass
      - gateway.networking.k8s.io/v1/HTTPRoute
      - gateway.networking.k8s.io/v1beta1/Gateway
      - gateway.networking.k8s.io/v1beta1/GatewayClass
      - gateway.networking.k8s.io/v1beta1/HTTPRoute
      - gateway.networking.k8s.io/v1beta1/ReferenceGrant
    manifests:
      git: https://github.com/kubernetes-sigs/gateway-api
      commit: 477d172e6ac5eccb82b65781ddb8f924afec4170
      path: config/crd/standard
  - version: 1.5.1
    kubernetes: ">=1.31"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-sigs/gateway-api/blob/e7677b70ae75d14a4448fba94870e7deea6cf0ad/CHANGELOG/1.5-CHANGELOG.md#L38
    upgradesFrom: ">=1.4.0"
    provides:
      - gateway.networking.k8s.io/v1/BackendTLSPolicy
      - gateway.networking.k8s.io/v1/GRPCRoute
      - gateway.networking.k8s.io/v1/Gateway
      - gateway.networking.k8s.io/v1/GatewayClass
      - gateway.networking.k8s.io/v1/HTTPRoute
      - gateway.networking.k8s.io/v1/ListenerSet
      - gateway.networking.k8s.io/v1/ReferenceGrant
      - gateway.networking.k8s.io/v1/TLSRoute
      - gateway.networking.k8s.io/v1beta1/Gateway
      - gateway.networking.k8s.io/v1beta1/GatewayClass
      - gateway.networking.k8s.io/v1beta1/HTTPRoute
      - gateway.networking.k8s.io/v1beta1/ReferenceGrant
    manifests:
      git: https://github.com/kubernetes-sigs/gateway-api
      commit: e7677b70ae75d14a4448fba94870e7deea6cf0ad
      path: config/crd/standard
  - version: 1.6.1
    kubernetes: ">=1.31"
    evidence:
      kind: minimum
      url: https://github.com/kubernetes-sigs/gateway-api/blob/e7677b70ae75d14a4448fba94870e7deea6cf0ad/CHANGELOG/1.5-CHANGELOG.md#L38
    upgradesFrom: ">=1.5.0"
    provides:
      - gateway.networking.k8s.io/v1/BackendTLSPolicy
      - gateway.networking.k8s.io/v1/GRPCRoute
      - gateway.networking.k8s.io/v1/Gateway
      - gateway.networking.k8s.io/v1/GatewayClass
      - gateway.networking.k8s.io/v1/HTTPRoute
      - gateway.networking.k8s.io/v1/ListenerSet
      - gateway.networking.k8s.io/v1/ReferenceGrant
      - gateway.networking.k8s.io/v1/TCPRoute
      - gateway.networking.k8s.io/v1/TLSRoute
      - gateway.networking.k8s.io/v1/UDPRoute
      - gateway.networking.k8s.io/v1beta1/Gateway
      - gateway.networking.k8s.io/v1beta1/GatewayClass
      - gateway.networking.k8s.io/v1beta1/HTTPRoute
      - gateway.networking.k8s.io/v1beta1/ReferenceGrant
    manifests:
      git: https://github.com/kubernetes-sigs/gateway-api
      commit: 8bb74df00e56ec8f944d48c25e6c1c9c2f6848e3
      path: config/crd/standard
