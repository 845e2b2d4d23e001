apiVersion: addonctl.dev/v1
kind: Package
name: contour
description: An Ingress and Gateway controller built on Envoy
namespace: projectcontour
detect:
  images: [ghcr.io/projectcontour/contour]
  charts: [contour]
releases:
  - version: 1.28.8
    kubernetes: ">=1.27 <=1.29"
    evidence:
      kind: supported
      url: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/site/content/resources/compatibility-matrix.md#L46
    upgradesFrom: ">=1.27.0"
    provides: &apis-1
      - projectcontour.io/v1/HTTPProxy
      - projectcontour.io/v1/TLSCertificateDelegation
      - projectcontour.io/v1alpha1/ContourConfiguration
      - projectcontour.io/v1alpha1/ContourDeployment
      - projectcontour.io/v1alpha1/ExtensionService
    requires:
      - { addon: gateway-api, optional: true }
    manifests:
      git: https://github.com/projectcontour/contour
      commit: 6a01c1bb6ff41662c09b22ffd46173aef5a370fd
      path: examples/render/contour.yaml
  - version: 1.29.5
    kubernetes: ">=1.27 <=1.29"
    evidence:
      kind: supported
      url: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/site/content/resources/compatibility-matrix.md#L40
    upgradesFrom: ">=1.28.0"
    provides: *apis-1
    requires:
      - { addon: gateway-api, optional: true }
    manifests:
      git: https://github.com/projectcontour/contour
      commit: c33bc14045b702612b53554d35a754d65ddba1e2
      path: examples/render/contour.yaml
  - version: 1.30.5
    kubernetes: ">=1.28 <=1.30"
    evidence:
      kind: supported
      url: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/site/content/resources/compatibility-matrix.md#L34
    upgradesFrom: ">=1.29.0"
    provides: *apis-1
    requires:
      - { addon: gateway-api, optional: true }
    manifests:
      git: https://github.com/projectcontour/contour
      commit: 180d8c2628269f5b4fecd806af999d2dcdad968c
      path: examples/render/contour.yaml
  - version: 1.31.6
    kubernetes: ">=1.30 <=1.32"
    evidence:
      kind: supported
      url: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/site/content/resources/compatibility-matrix.md#L27
    upgradesFrom: ">=1.30.0"
    provides: *apis-1
    requires:
      - { addon: gateway-api, optional: true }
    manifests:
      git: https://github.com/projectcontour/contour
      commit: 415bf10c9c99083f6428b738ce2dbdeceed2184a
      path: examples/render/contour.yaml
  - version: 1.32.5
    kubernetes: ">=1.31 <=1.33"
    evidence:
      kind: supported
      url: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/site/content/resources/compatibility-matrix.md#L21
    upgradesFrom: ">=1.31.0"
    provides: *apis-1
    requires:
      - { addon: gateway-api, optional: true }
    manifests:
      git: https://github.com/projectcontour/contour
      commit: d908675ac6b180f1897ed3681c02d0fd29fa0e27
      path: examples/render/contour.yaml
  - version: 1.33.6
    kubernetes: ">=1.32 <=1.34"
    evidence:
      kind: supported
      url: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/site/content/resources/compatibility-matrix.md#L14
    upgradesFrom: ">=1.32.0"
    provides: *apis-1
    requires:
      - { addon: gateway-api, optional: true }
    manifests:
      git: https://github.com/projectcontour/contour
      commit: b83fb6edb8c1843d4f00f3cd653533eb88f9f843
      path: examples/render/contour.yaml
