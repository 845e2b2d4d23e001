apiVersion: addonctl.dev/v1
kind: Package
name: contour
description: An Ingress and Gateway controller built on Envoy
namespace: projectcontour
# Each Envoy pod may drain for 300 seconds, and they are replaced in waves.
timeout: 30m
detect:
  images: [ghcr.io/projectcontour/contour, docker.io/bitnami/contour, docker.io/bitnamilegacy/contour]
  charts: [contour]
checked: "2026-08-22"
upstream:
  helm: {repo: https://projectcontour.github.io/helm-charts, chart: contour}
  git: {url: https://github.com/projectcontour/contour}
common:
  # https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/site/content/resources/upgrading.md
  upgradesFrom: ">={previous}"
  requires: [{addon: gateway-api, optional: true}]
  manifests: {git: https://github.com/projectcontour/contour, path: examples/render/contour.yaml}
  chart: {helm: {repo: https://projectcontour.github.io/helm-charts, chart: contour}}
series:
  - version: "1.23"
    kubernetes: ">=1.23 <=1.25"
    evidence: {kind: supported, url: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/versions.yaml}
    provides:
      - projectcontour.io/v1: [HTTPProxy, TLSCertificateDelegation]
      - projectcontour.io/v1alpha1: [ContourConfiguration, ContourDeployment, ExtensionService]
    endOfLife: true
    releases:
      - {version: 1.23.0, commit: 4520248139257c38e0e12498c2aedbf811b69950}
      - {version: 1.23.1, commit: d7d401280417e9d0721fd927bc1e364abbe63b67}
      - {version: 1.23.2, commit: c689ce3023079342fcaac6f973145976b488c3b5}
      - {version: 1.23.3, commit: 13c1897f3b01c6b0a5fc2a0d6ba7fdb90ed560a6}
      - {version: 1.23.4, commit: 2dd977783156d102dcf7ee7cb2283a941f7ad029}
      - {version: 1.23.5, commit: 59dae1bfbbc7850fdba1051eaec5d8a7801acf34}
      - {version: 1.23.6, commit: c6c881b7399e9d18f96e2857e0e3077716c52697}
  - version: "1.24"
    kubernetes: ">=1.24 <=1.26"
    evidence: {kind: supported, url: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/versions.yaml}
    endOfLife: "2023-10-30"
    releases:
      - {version: 1.24.0, commit: ca2e3b30f8f371fb31cf467668293ee249ac11be}
      - {version: 1.24.1, commit: 0344602a3a4cec703264ad3558f38fb5695120c4}
      - {version: 1.24.2, commit: 060052945bbc00b2f3d94fb847d664582e597ef4}
      - {version: 1.24.3, commit: eaebf8babeccca49d8ccbd700faa51fbae0c5936}
      - {version: 1.24.4, commit: 3d1e1ce0fb9789671d070f367cd1f22c5adb7ceb}
      - {version: 1.24.5, commit: e61d4596a0bebe2e20f97f469d7b8c0ebe49071c}
      - {version: 1.24.6, commit: d42436639e532bc7f19b0b1d669e4643316a8ab9}
  - version: "1.25"
    kubernetes: ">=1.25 <=1.27"
    evidence: {kind: supported, url: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/versions.yaml}
    endOfLife: "2024-02-12"
    releases:
      - {version: 1.25.0, commit: 29304312ceca63b8dfbb6c359dcc5cf006e868cc}
      - {version: 1.25.1, commit: 830849a942158cc9806c015b155bc31022b1f5b7}
      - {version: 1.25.2, commit: c9df5407beac6d6b6e6ed4900a5ad9205bdb77b2}
      - {version: 1.25.3, commit: 66969a825014cebdfcd40d125b9f62cd6f74c19c}
  - version: "1.26"
    kubernetes: ">=1.26 <=1.28"
    evidence: {kind: supported, url: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/versions.yaml}
    endOfLife: "2024-05-07"
    releases:
      - {version: 1.26.0, commit: 5b58e34b11393453632471838db2c1db299926f5}
      - {version: 1.26.1, commit: e1e0e05f21aa6d3b5cef80eb47ded15aa7e29452}
      - {version: 1.26.2, commit: 6c80f2c272c7cf4ae2b913b2cb6a2477acd27061}
      - {version: 1.26.3, commit: 0069896ca0b89893ec973350f2711aa493459a7f}
  - version: "1.27"
    kubernetes: ">=1.26 <=1.28"
    evidence: {kind: supported, url: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/versions.yaml}
    endOfLife: "2024-07-31"
    releases:
      - {version: 1.27.0, commit: 30f317ea4978ddfcdd3405b40032d74dc43efb02}
      - {version: 1.27.1, commit: 1de4ae93b720a6d2605d2e7d05e241a860009fab}
      - {version: 1.27.2, commit: c340f162574aed48c45decb9154795ce174fb577}
      - {version: 1.27.3, commit: 70e31e5aa85e100e7887691c3a538202f06ec9ae}
      - {version: 1.27.4, commit: 64dc935bffbfe30ba42b409362770d142d8a4948}
  - version: "1.28"
    kubernetes: ">=1.27 <=1.29"
    evidence: {kind: supported, url: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/versions.yaml}
    endOfLife: "2025-05-06"
    releases:
      - {version: 1.28.0, commit: 26a653244d7ee5841ccbbaf91f28eace9dc6d34c}
      - {version: 1.28.1, commit: 56c95b79429720b31bcc499a9eea8e9ff868cfb2}
      - {version: 1.28.2, commit: 71ce4981e0225bbf9d633feacce8dc092db5e043}
      - {version: 1.28.3, commit: 27d3bc6e5d5cd758f0237c0a510d4563eba521b0}
      - {version: 1.28.4, commit: 137b109a74f788a4b2003206b98adf7b338992a6}
      - {version: 1.28.5, commit: 1f4fe0502fe35c3726bee77f4f9ea06ac4c2f34d}
      - {version: 1.28.6, commit: 9773f70b86e59b615b078d2cad9e049a571d3852}
      - {version: 1.28.7, commit: 9968afa5a683df31cc2a97b7169c3169d20f83b0}
      - {version: 1.28.8, commit: 6a01c1bb6ff41662c09b22ffd46173aef5a370fd}
  - version: "1.29"
    kubernetes: ">=1.27 <=1.29"
    evidence: {kind: supported, url: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/versions.yaml}
    endOfLife: "2025-05-15"
    releases:
      - {version: 1.29.0, commit: 90a1339fc5e4d11a5c3c33fdaa122e4893ecdddd}
      - {version: 1.29.1, commit: be445838b789500b1ef4241b61d96afc3316989e}
      - {version: 1.29.2, commit: d2978ff65035a6ebed70b05baa4f6bcd07aede1d}
      - {version: 1.29.3, commit: bec73ac8019126e8d7ceaf3e30adaf074ce45853}
      - {version: 1.29.4, commit: 7ea2413b48003b800e4b2a72da43ab1c9207ec43}
      - {version: 1.29.5, commit: c33bc14045b702612b53554d35a754d65ddba1e2}
  - version: "1.30"
    kubernetes: ">=1.28 <=1.30"
    evidence: {kind: supported, url: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/versions.yaml}
    endOfLife: "2025-09-08"
    releases:
      - {version: 1.30.0, commit: 00de904d38f63ef0aa0575a7bdc3879e8ec59492}
      - {version: 1.30.1, commit: a1a414282974f1061e2cb8d371bbab1218bbfa61}
      - {version: 1.30.2, commit: 6a5021dd96f7e1fe1b5859ee7632e8794328c396}
      - {version: 1.30.3, commit: 32741bb7c4cc0b0ca7f760c574b388164e86e9c5}
      - {version: 1.30.4, commit: 049e7ebcd8a175c3211fd2418de6e52330edd3d3}
      - {version: 1.30.5, commit: 180d8c2628269f5b4fecd806af999d2dcdad968c}
  - version: "1.31"
    kubernetes: ">=1.30 <=1.32"
    evidence: {kind: supported, url: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/versions.yaml}
    endOfLife: true
    releases:
      - {version: 1.31.0, commit: 86c31bcebdc5c99d2d5f0b0bcc13126425212949}
      - {version: 1.31.1, commit: 6ec8cc1c6f54f0ccd22d4d5813265892e0568529}
      - {version: 1.31.2, commit: 6bf7122758e95a0b4c8903f5ec7d7ae0e552a67d}
      - {version: 1.31.3, commit: eb6f78dfb75ae347664ca008222d49029d738d7d}
      - {version: 1.31.4, commit: 83ca628dee82fc6740f2fdac30aa7df8452b3d00}
      - {version: 1.31.5, commit: 1813fb619aaeec864eb5275f7531bccb8bd9039b}
      - {version: 1.31.6, commit: 415bf10c9c99083f6428b738ce2dbdeceed2184a}
  - version: "1.32"
    kubernetes: ">=1.31 <=1.33"
    evidence: {kind: supported, url: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/versions.yaml}
    endOfLife: true
    releases:
      - {version: 1.32.0, chartVersion: 0.1.0, digest: 4a365bfd81ab430ce53732dd98d86607923059f6cbbb55690d7f39d6e464c828, commit: 0d1b6666b7c0b1abd75880142bb52d2d80108ae5}
      - {version: 1.32.1, commit: e7758f85a9f8875f5f4e3e658ef0ca9896f4e906}
      - {version: 1.32.2, commit: 1df869e27f3e7bc5f42042c53b89f4ff0e0a16f1}
      - {version: 1.32.3, commit: 50de30b159def9f8bfddab18aa9af8567cc344e5}
      - {version: 1.32.4, commit: 63ede388c24b3cb62c22b5532c53f905ba001ef6}
      - {version: 1.32.5, commit: d908675ac6b180f1897ed3681c02d0fd29fa0e27}
  - version: "1.33"
    kubernetes: ">=1.32 <=1.34"
    evidence: {kind: supported, url: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/versions.yaml}
    releases:
      - {version: 1.33.0, chartVersion: 0.2.0, digest: 016b08cce490045937e21f6b57268ba646342bebe6ece7bb3ae5405e04b4d15d, commit: 3635b068e25d74b7089c272eefd6ccb6a08f2861}
      - {version: 1.33.1, chartVersion: 0.2.1, digest: 4f03811ca7bbf0e22527cbe0831a4e000df8c047838461e115de3cdc7c599274, commit: 38be74f39591e2170c8685b62b27c9ad9ed99b48}
      - {version: 1.33.2, chartVersion: 0.3.0, digest: ebde7c0ecfaab01d2b77c53f92e9bb0122f38725aab2b5581ea7fd8e62f2a124, commit: 34c4ebc9bf67cb16b7d55c1c038ecdee552e5a9f}
      - {version: 1.33.3, chartVersion: 0.4.0, digest: c86aad0df1c22fe1e29506d825af0af1dfea2c98e7ec4148537e7ca6dd7f59db, commit: 33278ce35c125f8f2338910c983587ac667f95e8}
      - {version: 1.33.4, chartVersion: 0.5.0, digest: c4be3dd79f4ff1dfd1510b45a940980a7e186cbddbb47ab1d662bdb9d202db3c, commit: 6eb0dafc582ae5742301af846968c3a8e0cd4b52}
      - {version: 1.33.5, chartVersion: 0.6.0, digest: 12b86411cf5ab2bcb1a9ff236d5426c9e6dfd2c2209c8a2478fac388fe29f844, commit: 2713ad0e0ebd5d192a53803cef4c1c3a69692b1c}
      - {version: 1.33.6, chartVersion: 0.7.0, digest: 646b42f934bd18d67a363393066fb7efc992d6b29147bfd70b1a3503b3b2c15c, commit: b83fb6edb8c1843d4f00f3cd653533eb88f9f843}
