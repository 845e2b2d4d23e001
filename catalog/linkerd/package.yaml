# After stable-2.14, the project publishes only edge releases, numbered by date: 24.11.8 is edge-24.11.8.
# Facts alone: its CRD chart may own the cluster's Gateway API CRDs, and taking it over could delete them.
apiVersion: addonctl.dev/v1
kind: Package
name: linkerd
description: The control plane of a service mesh
detect:
  images: [cr.l5d.io/linkerd/controller, ghcr.io/linkerd/controller]
  charts: [linkerd-control-plane]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/linkerd/linkerd2, tags: "edge-{version}"}
  versions: ">=24.2.4"
common:
  # The control plane may be one Linkerd version ahead of the proxies: https://linkerd.io/docs/tasks/upgrade/
  # 2.15 to 2.20 begin at 24.2.4, 24.8.2, 24.11.8, 25.4.4, 25.10.7 and 26.6.3.
  upgradesFrom: ">=25.10.7"
  chartVersion: "20{version}"
  notes: Upgrade its CRD chart first. Afterwards, restart the meshed pods so that they get the new proxy.
series:
  - version: "2.13"
    kubernetes: ">=1.21 <=1.28"
    evidence: {kind: supported, url: "https://github.com/linkerd/website/blob/93f001753363bba09eafd81e290512f89f4697ed/linkerd.io/content/docs/reference/k8s-versions.md"}
    upgradesFrom: ">=2.12.0"
    provides:
      - linkerd.io/v1alpha1: [ServiceProfile]
      - linkerd.io/v1alpha2: [ServiceProfile]
      - policy.linkerd.io/v1alpha1:
          [AuthorizationPolicy, HTTPRoute, MeshTLSAuthentication, NetworkAuthentication, Server, ServerAuthorization]
      - policy.linkerd.io/v1beta1: [HTTPRoute, Server, ServerAuthorization]
      - policy.linkerd.io/v1beta2: [HTTPRoute]
    releases:
      - {version: 2.13.0, chartVersion: 1.12.0}
      - {version: 2.13.1, chartVersion: 1.12.1}
      - {version: 2.13.2, chartVersion: 1.12.2}
      - {version: 2.13.3, chartVersion: 1.12.3}
      - {version: 2.13.4, chartVersion: 1.12.4}
      - {version: 2.13.5, chartVersion: 1.12.5}
      - {version: 2.13.6, chartVersion: 1.12.6}
      - {version: 2.13.7, chartVersion: 1.12.7}
  - version: "2.14"
    kubernetes: ">=1.21 <=1.28"
    evidence: {kind: supported, url: "https://github.com/linkerd/website/blob/93f001753363bba09eafd81e290512f89f4697ed/linkerd.io/content/docs/reference/k8s-versions.md"}
    upgradesFrom: ">=2.13.0"
    provides:
      - linkerd.io/v1alpha1: [ServiceProfile]
      - linkerd.io/v1alpha2: [ServiceProfile]
      - policy.linkerd.io/v1alpha1:
          [AuthorizationPolicy, HTTPRoute, MeshTLSAuthentication, NetworkAuthentication, Server, ServerAuthorization]
      - policy.linkerd.io/v1beta1: [HTTPRoute, Server, ServerAuthorization]
      - policy.linkerd.io/v1beta2: [HTTPRoute]
      - policy.linkerd.io/v1beta3: [HTTPRoute]
    releases:
      - {version: 2.14.0, chartVersion: 1.15.0}
      - {version: 2.14.1, chartVersion: 1.16.2}
      - {version: 2.14.2, chartVersion: 1.16.3}
      - {version: 2.14.3, chartVersion: 1.16.4}
      - {version: 2.14.4, chartVersion: 1.16.5}
      - {version: 2.14.5, chartVersion: 1.16.6}
      - {version: 2.14.6, chartVersion: 1.16.7}
      - {version: 2.14.7, chartVersion: 1.16.8}
      - {version: 2.14.8, chartVersion: 1.16.9}
      - {version: 2.14.9, chartVersion: 1.16.10}
      - {version: 2.14.10, chartVersion: 1.16.11}
  - version: "24.2"
    upgradesFrom: ">=2.14.0"
    provides:
      - linkerd.io/v1alpha1: [ServiceProfile]
      - linkerd.io/v1alpha2: [ServiceProfile]
      - policy.linkerd.io/v1alpha1:
          [AuthorizationPolicy, HTTPRoute, MeshTLSAuthentication, NetworkAuthentication, Server, ServerAuthorization]
      - policy.linkerd.io/v1beta1: [HTTPRoute, Server, ServerAuthorization]
      - policy.linkerd.io/v1beta2: [HTTPRoute, Server]
      - policy.linkerd.io/v1beta3: [HTTPRoute]
      - workload.linkerd.io/v1alpha1: [ExternalWorkload]
      - workload.linkerd.io/v1beta1: [ExternalWorkload]
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 24.2.4, chartVersion: 1.18.10-edge}
      - {version: 24.2.5, chartVersion: 1.18.11-edge}
  - version: "24.3"
    upgradesFrom: ">=2.14.0"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 24.3.1}
      - {version: 24.3.2}
      - {version: 24.3.3}
      - {version: 24.3.4}
      - {version: 24.3.5}
  - version: "24.4"
    upgradesFrom: ">=2.14.0"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 24.4.1}
      - {version: 24.4.2}
      - {version: 24.4.3}
      - {version: 24.4.4}
      - {version: 24.4.5}
  - version: "24.5"
    upgradesFrom: ">=2.14.0"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 24.5.1}
      - {version: 24.5.2}
      - {version: 24.5.3}
      - {version: 24.5.4}
      - {version: 24.5.5}
  - version: "24.6"
    upgradesFrom: ">=2.14.0"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 24.6.1}
      - {version: 24.6.2}
      - {version: 24.6.3}
      - {version: 24.6.4}
  - version: "24.7"
    upgradesFrom: ">=2.14.0"
    provides:
      - linkerd.io/v1alpha1: [ServiceProfile]
      - linkerd.io/v1alpha2: [ServiceProfile]
      - policy.linkerd.io/v1alpha1:
          [AuthorizationPolicy, HTTPRoute, MeshTLSAuthentication, NetworkAuthentication, Server, ServerAuthorization]
      - policy.linkerd.io/v1beta1: [HTTPRoute, Server, ServerAuthorization]
      - policy.linkerd.io/v1beta2: [HTTPRoute, Server]
      - policy.linkerd.io/v1beta3: [HTTPRoute, Server]
      - workload.linkerd.io/v1alpha1: [ExternalWorkload]
      - workload.linkerd.io/v1beta1: [ExternalWorkload]
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 24.7.1}
      - {version: 24.7.2}
      - {version: 24.7.3}
      - {version: 24.7.4}
      - {version: 24.7.5}
  - version: "24.8"
    upgradesFrom: ">=24.2.4"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 24.8.1}
      - {version: 24.8.2}
      - {version: 24.8.3}
  - version: "24.9"
    upgradesFrom: ">=24.2.4"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 24.9.1}
      - {version: 24.9.2}
      - {version: 24.9.3}
  - version: "24.10"
    upgradesFrom: ">=24.2.4"
    provides:
      - linkerd.io/v1alpha1: [ServiceProfile]
      - linkerd.io/v1alpha2: [ServiceProfile]
      - policy.linkerd.io/v1alpha1:
          [AuthorizationPolicy, EgressNetwork, HTTPRoute, MeshTLSAuthentication, NetworkAuthentication, Server,
           ServerAuthorization]
      - policy.linkerd.io/v1beta1: [HTTPRoute, Server, ServerAuthorization]
      - policy.linkerd.io/v1beta2: [HTTPRoute, Server]
      - policy.linkerd.io/v1beta3: [HTTPRoute, Server]
      - workload.linkerd.io/v1alpha1: [ExternalWorkload]
      - workload.linkerd.io/v1beta1: [ExternalWorkload]
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 24.10.1}
      - {version: 24.10.2}
      - {version: 24.10.3}
      - {version: 24.10.4}
      - {version: 24.10.5}
  - version: "24.11"
    upgradesFrom: ">=24.8.2"
    provides:
      - linkerd.io/v1alpha1: [ServiceProfile]
      - linkerd.io/v1alpha2: [ServiceProfile]
      - policy.linkerd.io/v1alpha1:
          [AuthorizationPolicy, EgressNetwork, HTTPLocalRateLimitPolicy, HTTPRoute, MeshTLSAuthentication,
           NetworkAuthentication, Server, ServerAuthorization]
      - policy.linkerd.io/v1beta1: [HTTPRoute, Server, ServerAuthorization]
      - policy.linkerd.io/v1beta2: [HTTPRoute, Server]
      - policy.linkerd.io/v1beta3: [HTTPRoute, Server]
      - workload.linkerd.io/v1alpha1: [ExternalWorkload]
      - workload.linkerd.io/v1beta1: [ExternalWorkload]
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 24.11.1}
      - {version: 24.11.2}
      - {version: 24.11.3}
      - {version: 24.11.4}
      - {version: 24.11.5}
      - {version: 24.11.6}
      - {version: 24.11.7}
      - {version: 24.11.8}
  - version: "25.1"
    upgradesFrom: ">=24.8.2"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 25.1.1}
      - {version: 25.1.2}
  - version: "25.2"
    upgradesFrom: ">=24.8.2"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 25.2.1, kubernetes: ">=1.22"}
      - {version: 25.2.2, kubernetes: ">=1.22"}
      - {version: 25.2.3}
  - version: "25.3"
    upgradesFrom: ">=24.8.2"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 25.3.1}
      - {version: 25.3.2}
      - {version: 25.3.3}
      - {version: 25.3.4}
  - version: "25.4"
    upgradesFrom: ">=24.11.8"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 25.4.1}
      - {version: 25.4.2}
      - {version: 25.4.3}
      - {version: 25.4.4}
  - version: "25.5"
    upgradesFrom: ">=24.11.8"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 25.5.1}
      - {version: 25.5.2}
      - {version: 25.5.3}
      - {version: 25.5.4}
      - {version: 25.5.5}
  - version: "25.6"
    upgradesFrom: ">=24.11.8"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 25.6.1}
      - {version: 25.6.2}
      - {version: 25.6.3}
      - {version: 25.6.4}
  - version: "25.7"
    upgradesFrom: ">=24.11.8"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 25.7.1}
      - {version: 25.7.2}
      - {version: 25.7.3}
      - {version: 25.7.4}
      - {version: 25.7.5}
      - {version: 25.7.6}
  - version: "25.8"
    upgradesFrom: ">=24.11.8"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 25.8.1}
      - {version: 25.8.2}
      - {version: 25.8.3}
      - {version: 25.8.4}
      - {version: 25.8.5}
  - version: "25.9"
    upgradesFrom: ">=24.11.8"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 25.9.1}
      - {version: 25.9.2}
      - {version: 25.9.3}
      - {version: 25.9.4}
  - version: "25.10"
    upgradesFrom: ">=25.4.4"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 25.10.1}
      - {version: 25.10.2}
      - {version: 25.10.3}
      - {version: 25.10.4}
      - {version: 25.10.5}
      - {version: 25.10.6}
      - {version: 25.10.7}
  - version: "25.11"
    upgradesFrom: ">=25.4.4"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 25.11.1}
      - {version: 25.11.2}
      - {version: 25.11.3}
  - version: "25.12"
    upgradesFrom: ">=25.4.4"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 25.12.1}
      - {version: 25.12.2}
      - {version: 25.12.3}
  - version: "26.1"
    upgradesFrom: ">=25.4.4"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 26.1.1}
      - {version: 26.1.2}
      - {version: 26.1.3}
      - {version: 26.1.4}
  - version: "26.2"
    upgradesFrom: ">=25.4.4"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 26.2.1}
  - version: "26.3"
    upgradesFrom: ">=25.4.4"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 26.3.1}
      - {version: 26.3.2}
      - {version: 26.3.3}
  - version: "26.4"
    upgradesFrom: ">=25.4.4"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 26.4.1}
      - {version: 26.4.2}
      - {version: 26.4.3}
      - {version: 26.4.4}
  - version: "26.5"
    upgradesFrom: ">=25.4.4"
    kubernetes: ">=1.31"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 26.5.1}
      - {version: 26.5.2}
      - {version: 26.5.3}
      - {version: 26.5.4}
      - {version: 26.5.5}
  - version: "26.6"
    kubernetes: ">=1.31"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 26.6.1}
      - {version: 26.6.2}
      - {version: 26.6.3}
  - version: "26.7"
    kubernetes: ">=1.31"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 26.7.1}
      - {version: 26.7.2}
  - version: "26.8"
    kubernetes: ">=1.31"
    evidence: {kind: minimum, url: "https://github.com/linkerd/linkerd2/blob/edge-{version}/charts/linkerd-control-plane/Chart.yaml"}
    releases:
      - {version: 26.8.1}
      - {version: 26.8.2}
      - {version: 26.8.3}
