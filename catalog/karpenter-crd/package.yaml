# The package karpenter provides the APIs. This one stands for the Helm release that many clusters have beside it.
apiVersion: addonctl.dev/v1
kind: Package
name: karpenter-crd
description: The Helm chart that keeps Karpenter's CRDs up to date
namespace: kube-system
detect:
  charts: [karpenter-crd]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/aws/karpenter-provider-aws}
common:
  upgradesFrom: ">={previous}"
  chartVersion: "{version}"
series:
  - version: "0.25"
    chartVersion: v{version}
    kubernetes: ">=1.21 <=1.25"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    releases:
      - {version: 0.25.0}
    endOfLife: true
  - version: "0.26"
    chartVersion: v{version}
    kubernetes: ">=1.21 <=1.25"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    releases:
      - {version: 0.26.0}
      - {version: 0.26.1}
    endOfLife: true
  - version: "0.27"
    chartVersion: v{version}
    kubernetes: ">=1.21 <=1.25"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    releases:
      - {version: 0.27.0}
      - {version: 0.27.1}
      - {version: 0.27.2}
      - {version: 0.27.3}
      - {version: 0.27.4}
      - {version: 0.27.5}
      - {version: 0.27.6}
      - {version: 0.27.8}
    endOfLife: true
  - version: "0.28"
    chartVersion: v{version}
    kubernetes: ">=1.23 <=1.27"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    releases:
      - {version: 0.28.0, kubernetes: ">=1.23 <=1.25"}
      - {version: 0.28.1}
    endOfLife: true
  - version: "0.29"
    chartVersion: v{version}
    kubernetes: ">=1.23 <=1.27"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    releases:
      - {version: 0.29.0}
      - {version: 0.29.1}
      - {version: 0.29.2}
    endOfLife: true
  - version: "0.30"
    chartVersion: v{version}
    kubernetes: ">=1.23 <=1.27"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    releases:
      - {version: 0.30.0}
    endOfLife: true
  - version: "0.31"
    chartVersion: v{version}
    kubernetes: ">=1.23 <=1.28"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    releases:
      - {version: 0.31.0}
      - {version: 0.31.1}
      - {version: 0.31.2}
      - {version: 0.31.3}
      - {version: 0.31.4}
      - {version: 0.31.5}
    endOfLife: true
  - version: "0.32"
    chartVersion: v{version}
    kubernetes: ">=1.23 <=1.28"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    releases:
      - {version: 0.32.0}
      - {version: 0.32.1}
      - {version: 0.32.2}
      - {version: 0.32.3}
      - {version: 0.32.4}
      - {version: 0.32.5}
      - {version: 0.32.6}
      - {version: 0.32.7}
      - {version: 0.32.8}
      - {version: 0.32.9}
      - {version: 0.32.10}
    endOfLife: true
  - version: "0.33"
    chartVersion: v{version}
    kubernetes: ">=1.23 <=1.28"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    releases:
      - {version: 0.33.0}
      - {version: 0.33.1}
      - {version: 0.33.2}
      - {version: 0.33.3}
      - {version: 0.33.4}
      - {version: 0.33.5}
      - {version: 0.33.6}
      - {version: 0.33.7}
      - {version: 0.33.8}
      - {version: 0.33.9}
      - {version: 0.33.10}
      - {version: 0.33.11}
      - {version: 0.33.12}
    endOfLife: true
  - version: "0.34"
    chartVersion: v{version}
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    releases:
      - {version: 0.34.0}
      - {version: 0.34.1}
      - {version: 0.34.2}
      - {version: 0.34.3}
      - {version: 0.34.5}
      - {version: 0.34.6}
      - {version: 0.34.7}
      - {version: 0.34.8}
      - {version: 0.34.9}
      - {version: 0.34.10}
      - {version: 0.34.11}
      - {version: 0.34.12}
      - {version: 0.34.13}
    endOfLife: true
  - version: "0.35"
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    releases:
      - {version: 0.35.0}
      - {version: 0.35.1}
      - {version: 0.35.2}
      - {version: 0.35.4}
      - {version: 0.35.5}
      - {version: 0.35.6}
      - {version: 0.35.7}
      - {version: 0.35.8}
      - {version: 0.35.9}
      - {version: 0.35.10}
      - {version: 0.35.11}
      - {version: 0.35.12}
    endOfLife: true
  - version: "0.36"
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    releases:
      - {version: 0.36.0}
      - {version: 0.36.1}
      - {version: 0.36.2}
      - {version: 0.36.3}
      - {version: 0.36.4}
      - {version: 0.36.5}
      - {version: 0.36.6}
      - {version: 0.36.7}
      - {version: 0.36.8}
      - {version: 0.36.9}
    endOfLife: true
  - version: "0.37"
    kubernetes: ">=1.23 <=1.30"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    releases:
      - {version: 0.37.0}
      - {version: 0.37.1}
      - {version: 0.37.2}
      - {version: 0.37.3}
      - {version: 0.37.4}
      - {version: 0.37.5}
      - {version: 0.37.6}
      - {version: 0.37.7}
      - {version: 0.37.8}
    endOfLife: true
  - version: "1.0"
    requires: [{addon: karpenter, version: "~0.33.12 || ~0.34.13 || ~0.35.12 || ~0.36.9 || >=0.37.7", optional: true}]
    kubernetes: ">=1.25 <=1.31"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2025-01-28"
    releases:
      - {version: 1.0.0, kubernetes: ">=1.25 <=1.30"}
      - {version: 1.0.1, kubernetes: ">=1.25 <=1.30"}
      - {version: 1.0.2, kubernetes: ">=1.25 <=1.30"}
      - {version: 1.0.3, kubernetes: ">=1.25 <=1.30"}
      - {version: 1.0.4, kubernetes: ">=1.25 <=1.30"}
      - {version: 1.0.5}
      - {version: 1.0.6}
      - {version: 1.0.7}
      - {version: 1.0.8}
      - {version: 1.0.9}
      - {version: 1.0.10}
      - {version: 1.0.11}
      - {version: 1.0.12}
      - {version: 1.0.13}
      - {version: 1.0.14}
  - version: "1.1"
    # These CRDs drop v1beta1, so the controller must have stored every object as v1.
    requires: [{addon: karpenter, version: ">=1.0.6", optional: true}]
    kubernetes: ">=1.25 <=1.31"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2025-03-04"
    releases:
      - {version: 1.1.0}
      - {version: 1.1.1}
      - {version: 1.1.2}
      - {version: 1.1.3}
      - {version: 1.1.4}
      - {version: 1.1.5}
      - {version: 1.1.6}
      - {version: 1.1.7}
      - {version: 1.1.8}
      - {version: 1.1.9}
      - {version: 1.1.10}
  - version: "1.2"
    requires: []
    kubernetes: ">=1.25 <=1.32"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2025-04-16"
    releases:
      - {version: 1.2.0}
      - {version: 1.2.1}
      - {version: 1.2.2}
      - {version: 1.2.3}
      - {version: 1.2.4}
      - {version: 1.2.5}
      - {version: 1.2.6}
      - {version: 1.2.7}
      - {version: 1.2.8}
  - version: "1.3"
    kubernetes: ">=1.25 <=1.32"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2025-05-24"
    releases:
      - {version: 1.3.0}
      - {version: 1.3.1}
      - {version: 1.3.2}
      - {version: 1.3.3}
      - {version: 1.3.4}
      - {version: 1.3.5}
      - {version: 1.3.6}
      - {version: 1.3.7}
      - {version: 1.3.8}
  - version: "1.4"
    kubernetes: ">=1.25 <=1.32"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2025-07-14"
    releases:
      - {version: 1.4.0}
      - {version: 1.4.1}
      - {version: 1.4.2}
      - {version: 1.4.3}
      - {version: 1.4.4}
  - version: "1.5"
    kubernetes: ">=1.26 <=1.33"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2025-09-16"
    releases:
      - {version: 1.5.0}
      - {version: 1.5.1}
      - {version: 1.5.2}
      - {version: 1.5.3}
      - {version: 1.5.4}
      - {version: 1.5.5}
      - {version: 1.5.6}
      - {version: 1.5.7}
      - {version: 1.5.8}
  - version: "1.6"
    kubernetes: ">=1.26 <=1.34"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2025-10-08"
    releases:
      - {version: 1.6.0}
      - {version: 1.6.1}
      - {version: 1.6.2}
      - {version: 1.6.3}
      - {version: 1.6.4}
      - {version: 1.6.5}
      - {version: 1.6.6}
      - {version: 1.6.7}
      - {version: 1.6.8}
  - version: "1.7"
    kubernetes: ">=1.26 <=1.34"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2026-02-06"
    releases:
      - {version: 1.7.0}
      - {version: 1.7.1}
      - {version: 1.7.2}
      - {version: 1.7.3}
      - {version: 1.7.4}
      - {version: 1.7.5}
      - {version: 1.7.6}
  - version: "1.8"
    kubernetes: ">=1.26 <=1.34"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2026-01-15"
    releases:
      - {version: 1.8.0}
      - {version: 1.8.1}
      - {version: 1.8.2}
      - {version: 1.8.3}
      - {version: 1.8.4}
      - {version: 1.8.5}
      - {version: 1.8.6}
      - {version: 1.8.7}
      - {version: 1.8.8}
  - version: "1.9"
    kubernetes: ">=1.26 <=1.35"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2027-02-01"
    releases:
      - {version: 1.9.0}
      - {version: 1.9.1}
      - {version: 1.9.2}
  - version: "1.10"
    kubernetes: ">=1.26 <=1.35"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2026-04-06"
    releases:
      - {version: 1.10.0}
      - {version: 1.10.1}
      - {version: 1.10.2}
  - version: "1.11"
    kubernetes: ">=1.26 <=1.35"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2026-04-24"
    releases:
      - {version: 1.11.0}
      - {version: 1.11.1}
      - {version: 1.11.2}
      - {version: 1.11.3}
  - version: "1.12"
    kubernetes: ">=1.26 <=1.35"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2026-06-10"
    releases:
      - {version: 1.12.0}
      - {version: 1.12.1}
      - {version: 1.12.2}
  - version: "1.13"
    kubernetes: ">=1.26 <=1.36"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2026-07-11"
    releases:
      - {version: 1.13.0}
      - {version: 1.13.1}
  - version: "1.14"
    kubernetes: ">=1.26 <=1.36"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2027-07-01"
    releases:
      - {version: 1.14.0}
      - {version: 1.14.1}
