apiVersion: addonctl.dev/v1
kind: Package
name: metrics-server
description: Serves the CPU and memory use of nodes and pods, for kubectl top and autoscalers
namespace: kube-system
detect:
  images:
    - registry.k8s.io/metrics-server/metrics-server
    - eks/metrics-server
    - rancher/mirrored-metrics-server
  charts: [metrics-server]
checked: "2026-08-22"
upstream:
  helm: {repo: https://kubernetes-sigs.github.io/metrics-server, chart: metrics-server}
  git: {url: https://github.com/kubernetes-sigs/metrics-server}
common:
  # Also a note, since a first install needs it most, and shows no changes.
  notes: On kubeadm it gets ready only with serverTLSBootstrap on the kubelets and their requests approved, or with --kubelet-insecure-tls.
  provides:
    - metrics.k8s.io/v1beta1: [NodeMetrics, PodMetrics]
  manifests: {git: https://github.com/kubernetes-sigs/metrics-server, kustomize: manifests/release}
  chart: {helm: {repo: https://kubernetes-sigs.github.io/metrics-server, chart: metrics-server}}
series:
  - version: "0.6"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/metrics-server/blob/5ed5d3a2cf940a8c7541cfbac19af822f4c97844/README.md}
    changes:
      - kind: action
        text: The cluster's CA must have signed the kubelets' serving certificates, which kubeadm does not do by default. Have it sign them, or pass --kubelet-insecure-tls, which skips the check.
        url: https://github.com/kubernetes-sigs/metrics-server/blob/v0.9.0/README.md#requirements
    releases:
      - {version: 0.6.0, chartVersion: 3.8.0, digest: 8161033686436e5968cde37375aaa74b2a8d13b6391affa9c4eaeef9c28189cc, commit: 6e196e2d01bdade760e9bc78c2e0abc473fdd819}
      - {version: 0.6.1, chartVersion: 3.8.2, otherCharts: [3.8.1], digest: 4358fb2014c1e8311653d9495216555e4897db28464b95c96619b0be94b253ec, commit: 9c9d712d31742f7c32c023d7b36c49c2dc7033b5}
      - {version: 0.6.2, chartVersion: 3.8.4, otherCharts: [3.8.3], digest: 48ec8d161e687a4be8de265b810505721b9850cf391b0031cb6051b19836fc9f, commit: 8cabbee84fbfd31fd02404777d3e5e598f422a4b}
      - {version: 0.6.3, chartVersion: 3.10.0, otherCharts: [3.9.0], digest: a85c6df5b2cb9b1afeb1744637827f4bae25a02d526ba70142d2b42022f78b49, commit: a938798c8acf4a27215e780fd98aa57fe16d46a5}
      - {version: 0.6.4, chartVersion: 3.11.0, digest: e7cba5a2d7e2b0949b3ea1aa48fc3780b71eba17e1edccc8273f5da67048164b, commit: 6242212f633d50d6066d2fe95f221b052ef4e1ae}
  - version: "0.7"
    manifests: {git: https://github.com/kubernetes-sigs/metrics-server, kustomize: manifests/overlays/release}
    kubernetes: ">=1.27"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/metrics-server/blob/5ed5d3a2cf940a8c7541cfbac19af822f4c97844/README.md}
    changes:
      - kind: action
        text: The manifests serve on port 10250, not 4443. Let the control plane reach it there. With hostNetwork, choose another port, since the kubelet has that one.
        url: https://github.com/kubernetes-sigs/metrics-server/blob/v0.7.0/manifests/base/deployment.yaml
      - kind: breaking
        text: Logging flags such as --logtostderr and --log_dir are gone. Take them out of the arguments.
        url: https://github.com/kubernetes-sigs/metrics-server/blob/v0.7.0/docs/command-line-flags.txt
    releases:
      - {version: 0.7.0, chartVersion: 3.12.0, digest: 19df2fa9c4c6e1ec4f134da56ae9c3e6b610bfd5674744115c9e9864c5f3debe, commit: ec346c63f9c20ad1847e0e85148817e980f140d4}
      - {version: 0.7.1, chartVersion: 3.12.1, digest: bed08344ab4b070db463ad63c5effb2ad23a158090ffdb2c1a960895110ee12e, commit: e78ebc4ffc86b2809f8831947562ac55ac3940eb}
      - {version: 0.7.2, chartVersion: 3.12.2, digest: e904ffa2fe33c429e12cac8aa013ba38f42d944e315d060e94230a53b98985cf, commit: 096960107da4a1b2e2ec83b2ac3424248cfc0ad5}
  - version: "0.8"
    kubernetes: ">=1.31"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/metrics-server/blob/5ed5d3a2cf940a8c7541cfbac19af822f4c97844/README.md}
    releases:
      - {version: 0.8.0, chartVersion: 3.13.0, digest: fb929902e3b7565663cdd1734f31d63735c932be1541a7228b5aeef6d2348a1f, commit: d66279c6426c6581d9656fe3d42bc52db7c29597}
      - {version: 0.8.1, chartVersion: 3.13.1, digest: 084e6edb680cf4e2acc30bd496568c53fdf663cbacf6e17876b25785c35b7a13, commit: 9ce65a47f9262e19e482c259ace815f01135a898}
  - version: "0.9"
    kubernetes: ">=1.34"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/metrics-server/blob/5ed5d3a2cf940a8c7541cfbac19af822f4c97844/README.md}
    releases:
      - {version: 0.9.0, commit: 2a7c4b2c7d46552ff47f4aeaa3a735c582587ecd}
