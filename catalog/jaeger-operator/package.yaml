apiVersion: addonctl.dev/v1
kind: Package
name: jaeger-operator
description: Runs Jaeger 1 from custom resources
namespace: observability
deprecated: It runs only Jaeger 1, whose life ended on 2025-12-31. Upstream runs Jaeger 2 with opentelemetry-operator.
detect:
  images: [quay.io/jaegertracing/jaeger-operator]
  charts: [jaeger-operator]
checked: "2026-08-22"
upstream:
  helm: {repo: https://jaegertracing.github.io/helm-charts, chart: jaeger-operator}
  git: {url: https://github.com/jaegertracing/jaeger-operator}
common:
  # For its webhook's certificate, unless the values give another.
  requires: # lint: allow requires
    - {api: cert-manager.io/v1/Certificate, optional: true}
    - {api: cert-manager.io/v1/Issuer, optional: true}
  manifests:
    helm: {repo: https://jaegertracing.github.io/helm-charts, chart: jaeger-operator}
series:
  - version: "1.38"
    kubernetes: ">=1.19 <=1.25"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    provides:
      - jaegertracing.io/v1: [Jaeger]
    releases:
      - {version: 1.38.0, chartVersion: 2.36.0, digest: 6bd42d278517acc3a7ca5457b925a933acd2416fe50db81ec55dd373e050b2a9}
      - {version: 1.38.1}
  - version: "1.39"
    kubernetes: ">=1.19 <=1.25"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.39.0, chartVersion: 2.40.0, otherCharts: [2.37.0, 2.38.0, 2.39.0], digest: 3a525b068e97f6c26fe7595b6fa07867762414b733db1cdd47e2e45e66d2e3a4}
  - version: "1.40"
    kubernetes: ">=1.19 <=1.25"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.40.0}
  - version: "1.41"
    kubernetes: ">=1.19 <=1.25"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.41.0}
      - {version: 1.41.1}
  - version: "1.42"
    kubernetes: ">=1.19 <=1.26"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.42.0, chartVersion: 2.41.0, digest: f257fb237384b0d168b9f7e612b11887494fdd40ab87067d0cc71144db3b9c69}
  - version: "1.43"
    kubernetes: ">=1.19 <=1.26"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.43.0, chartVersion: 2.43.0, otherCharts: [2.42.0], digest: dda5fcd6d3cd03d33c8207fa98e3e4740a9c72de67ed4c26f4b27d24668fa516}
  - version: "1.44"
    kubernetes: ">=1.19 <=1.26"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.44.0}
  - version: "1.45"
    kubernetes: ">=1.19 <=1.26"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.45.0, chartVersion: 2.45.0, digest: 1670031beba57c09aaf1fb130c40c0077d9f504b17590a3dd77b58a7c24dfbac}
  - version: "1.46"
    kubernetes: ">=1.19 <=1.26"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.46.0, chartVersion: 2.46.2, otherCharts: [2.46.0, 2.46.1], digest: 998bbe2afae8fa094b35f38566d2bc0ddfa2554c0d377c154d322c96e908b0b3}
  - version: "1.47"
    kubernetes: ">=1.19 <=1.27"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.47.0, chartVersion: 2.47.0, digest: 13b4b0f15f7183e0c2645d94744ca8de6fd69e63cd3a19dac2713657ea85fa79}
  - version: "1.48"
    kubernetes: ">=1.19 <=1.27"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.48.0}
      - {version: 1.48.1}
  - version: "1.49"
    kubernetes: ">=1.19 <=1.28"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.49.0, chartVersion: 2.49.0, digest: f98218a4bc692d124a7e77e049eee8b9d3217e435682abcfda04d47bd9826c12}
  - version: "1.51"
    kubernetes: ">=1.19 <=1.28"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.51.0}
  - version: "1.52"
    kubernetes: ">=1.19 <=1.28"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.52.0, chartVersion: 2.53.0, otherCharts: [2.50.0, 2.50.1, 2.51.0, 2.52.0], digest: b7107ee5189055c1bcdb88a62aacfb3617929cfd35fb2ffac53617d8f4a2acb2}
  - version: "1.53"
    kubernetes: ">=1.19 <=1.28"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.53.0}
  - version: "1.54"
    kubernetes: ">=1.19 <=1.28"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.54.0}
  - version: "1.55"
    kubernetes: ">=1.19 <=1.28"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.55.0}
  - version: "1.56"
    kubernetes: ">=1.19 <=1.28"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.56.0}
  - version: "1.57"
    kubernetes: ">=1.19 <=1.28"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.57.0, chartVersion: 2.56.0, otherCharts: [2.54.0, 2.55.0], digest: d56eb729d6eaf7d15db4cf45e6e3977b04f4d551ea1c96a8fd501a17c5f49d92}
  - version: "1.59"
    kubernetes: ">=1.19 <=1.28"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.59.0}
  - version: "1.60"
    kubernetes: ">=1.19 <=1.30"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.60.0}
      - {version: 1.60.1}
  - version: "1.61"
    kubernetes: ">=1.19 <=1.30"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.61.0, chartVersion: 2.57.0, digest: 623409b5b32ba53a26e02b36974e2c7fe38614440ecb6623c42b484629344fc3}
  - version: "1.62"
    kubernetes: ">=1.19 <=1.30"
    evidence: {kind: supported, url: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/COMPATIBILITY.md}
    releases:
      - {version: 1.62.0}
  - version: "1.65"
    # Upstream's table ends at 1.62.
    kubernetes: ">=1.19"
    evidence: {kind: unknown}
    releases:
      - {version: 1.65.0}
