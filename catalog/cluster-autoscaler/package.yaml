apiVersion: addonctl.dev/v1
kind: Package
name: cluster-autoscaler
description: Adds and removes nodes to fit the pods
namespace: kube-system
followsKubernetes: true
detect:
  images:
    - registry.k8s.io/autoscaling/cluster-autoscaler
    - mcr.microsoft.com/oss/kubernetes/autoscaler/cluster-autoscaler
  charts: [cluster-autoscaler]
exampleValues: {autoDiscovery: {clusterName: example}}
checked: "2026-08-22"
upstream:
  helm: {repo: https://kubernetes.github.io/autoscaler, chart: cluster-autoscaler}
  git: {url: https://github.com/kubernetes/autoscaler, tags: "cluster-autoscaler-{version}"}
common:
  kubernetes: "{series}"
  evidence:
    kind: supported
    url: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/cluster-autoscaler/README.md#releases
  notes: Set cloudProvider, and autoDiscovery or autoscalingGroups, in the values. Without them the chart runs no autoscaler.
  # Most patches have no chart of their own. So each series names a chart, and the image's tag is set here.
  # Six releases take that chart from git, because that is how they have been installed.
  manifests: &published
    substitute: true
    helm:
      repo: https://kubernetes.github.io/autoscaler
      chart: cluster-autoscaler
      values: {image: {tag: "v${{ addon.version }}"}}
# Upstream maintains the newest series and the three before it.
series:
  - version: "1.25"
    chartVersion: 9.27.0
    endOfLife: true
    changes:
      - kind: action
        text: >-
          On AWS, the documented IAM policy gains ec2:DescribeImages and ec2:GetInstanceTypesFromInstanceRequirements.
        url: https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.25.0/cluster-autoscaler/cloudprovider/aws/README.md#iam-policy
    releases:
      - {version: 1.25.0, digest: 3a53bacd1169c576aa0dba093669e12409ad76136b6ebc307531a9e5e58be636}
      - {version: 1.25.1, digest: 3a53bacd1169c576aa0dba093669e12409ad76136b6ebc307531a9e5e58be636}
      - {version: 1.25.2, digest: 3a53bacd1169c576aa0dba093669e12409ad76136b6ebc307531a9e5e58be636}
      - {version: 1.25.3, digest: 3a53bacd1169c576aa0dba093669e12409ad76136b6ebc307531a9e5e58be636}
  - version: "1.26"
    chartVersion: 9.28.0
    endOfLife: true
    changes:
      - kind: action
        text: >-
          On AWS, the documented IAM policy gains autoscaling:DescribeScalingActivities. Add it to the autoscaler's
          role.
        url: https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.26.0/cluster-autoscaler/cloudprovider/aws/README.md#iam-policy
    releases:
      - {version: 1.26.0, digest: bfd47a30f6d69dca0d60052ddcbccef002698ad2d3678dc18c2cd4811b643688}
      - {version: 1.26.1, digest: bfd47a30f6d69dca0d60052ddcbccef002698ad2d3678dc18c2cd4811b643688}
      - {version: 1.26.2, digest: bfd47a30f6d69dca0d60052ddcbccef002698ad2d3678dc18c2cd4811b643688}
      - {version: 1.26.3, digest: bfd47a30f6d69dca0d60052ddcbccef002698ad2d3678dc18c2cd4811b643688}
      - {version: 1.26.4, digest: bfd47a30f6d69dca0d60052ddcbccef002698ad2d3678dc18c2cd4811b643688}
      - {version: 1.26.5, digest: bfd47a30f6d69dca0d60052ddcbccef002698ad2d3678dc18c2cd4811b643688}
      - {version: 1.26.6, digest: bfd47a30f6d69dca0d60052ddcbccef002698ad2d3678dc18c2cd4811b643688}
      - {version: 1.26.7, digest: bfd47a30f6d69dca0d60052ddcbccef002698ad2d3678dc18c2cd4811b643688}
      - {version: 1.26.8, digest: bfd47a30f6d69dca0d60052ddcbccef002698ad2d3678dc18c2cd4811b643688}
  - version: "1.27"
    chartVersion: 9.33.0
    endOfLife: true
    releases:
      - {version: 1.27.1, otherCharts: [9.29.0], digest: be008ed514ca05a3f6585fbbd6a8ffea5f0af17624568b5e69afbf4533e07417}
      - {version: 1.27.2, otherCharts: [9.29.1, 9.29.2, 9.29.3, 9.29.4, 9.29.5, 9.30.0, 9.30.1, 9.31.0, 9.32.0, 9.32.1], digest: be008ed514ca05a3f6585fbbd6a8ffea5f0af17624568b5e69afbf4533e07417}
      - {version: 1.27.3, digest: be008ed514ca05a3f6585fbbd6a8ffea5f0af17624568b5e69afbf4533e07417}
      - {version: 1.27.4, digest: be008ed514ca05a3f6585fbbd6a8ffea5f0af17624568b5e69afbf4533e07417}
      - {version: 1.27.5, digest: be008ed514ca05a3f6585fbbd6a8ffea5f0af17624568b5e69afbf4533e07417}
      - {version: 1.27.6, digest: be008ed514ca05a3f6585fbbd6a8ffea5f0af17624568b5e69afbf4533e07417}
      - {version: 1.27.7, digest: be008ed514ca05a3f6585fbbd6a8ffea5f0af17624568b5e69afbf4533e07417}
      - {version: 1.27.8, digest: be008ed514ca05a3f6585fbbd6a8ffea5f0af17624568b5e69afbf4533e07417}
  - version: "1.28"
    chartVersion: 9.34.1
    endOfLife: true
    releases:
      - {version: 1.28.0, digest: 72735683f98c194821798778bf64d222e1a2739b6dbb9cc7db12eb842b6a671f}
      - {version: 1.28.1, digest: 72735683f98c194821798778bf64d222e1a2739b6dbb9cc7db12eb842b6a671f}
      - {version: 1.28.2, otherCharts: [9.34.0], digest: 72735683f98c194821798778bf64d222e1a2739b6dbb9cc7db12eb842b6a671f}
      - {version: 1.28.3, digest: 72735683f98c194821798778bf64d222e1a2739b6dbb9cc7db12eb842b6a671f}
      - {version: 1.28.4, digest: 72735683f98c194821798778bf64d222e1a2739b6dbb9cc7db12eb842b6a671f}
      - {version: 1.28.5, digest: 72735683f98c194821798778bf64d222e1a2739b6dbb9cc7db12eb842b6a671f}
      - {version: 1.28.6, digest: 72735683f98c194821798778bf64d222e1a2739b6dbb9cc7db12eb842b6a671f}
      - {version: 1.28.7, digest: 72735683f98c194821798778bf64d222e1a2739b6dbb9cc7db12eb842b6a671f}
  - version: "1.29"
    chartVersion: 9.36.0
    endOfLife: true
    releases:
      - version: 1.29.0
        commit: 165738a52198fb339995e202e372962181c49931
        manifests: &in-git {git: https://github.com/kubernetes/autoscaler, helm: {chart: charts/cluster-autoscaler}}
        otherCharts: [9.35.0]
      - {version: 1.29.1, manifests: *published, digest: 2cc8639e82a1e02396e6e86b00223461468dc13be24bf3155b5411ed0ba7a4f6}
      - {version: 1.29.2, digest: 2cc8639e82a1e02396e6e86b00223461468dc13be24bf3155b5411ed0ba7a4f6}
      - {version: 1.29.3, digest: 2cc8639e82a1e02396e6e86b00223461468dc13be24bf3155b5411ed0ba7a4f6}
      - {version: 1.29.4, digest: 2cc8639e82a1e02396e6e86b00223461468dc13be24bf3155b5411ed0ba7a4f6}
      - {version: 1.29.5, digest: 2cc8639e82a1e02396e6e86b00223461468dc13be24bf3155b5411ed0ba7a4f6}
  - version: "1.30"
    chartVersion: 9.37.0
    endOfLife: true
    releases:
      - version: 1.30.0
        commit: adea8a0fab7aee3e57ab1cb350b793eddc8b0cd8
        manifests: *in-git
      - {version: 1.30.1, manifests: *published, digest: 38fa4bde60e5ca26bdecdbb980546b1f036f331123c63e0079c459d882d7a783}
      - {version: 1.30.2, digest: 38fa4bde60e5ca26bdecdbb980546b1f036f331123c63e0079c459d882d7a783}
      - {version: 1.30.3, digest: 38fa4bde60e5ca26bdecdbb980546b1f036f331123c63e0079c459d882d7a783}
      - {version: 1.30.4, digest: 38fa4bde60e5ca26bdecdbb980546b1f036f331123c63e0079c459d882d7a783}
      - {version: 1.30.5, digest: 38fa4bde60e5ca26bdecdbb980546b1f036f331123c63e0079c459d882d7a783}
      - {version: 1.30.6, digest: 38fa4bde60e5ca26bdecdbb980546b1f036f331123c63e0079c459d882d7a783}
      - {version: 1.30.7, digest: 38fa4bde60e5ca26bdecdbb980546b1f036f331123c63e0079c459d882d7a783}
  - version: "1.31"
    chartVersion: 9.44.0
    endOfLife: true
    releases:
      - version: 1.31.0
        commit: 3fc72cfbbbdd2daa648b9d726cab2f99495215f3
        manifests: *in-git
        otherCharts: [9.38.0, 9.39.0, 9.39.1, 9.40.0, 9.41.0, 9.42.0, 9.43.0, 9.43.1, 9.43.2, 9.43.3]
      - {version: 1.31.1, manifests: *published, digest: 0a7c00cf31351aac6fb36349b413ffd7735bad25a6cf6606433653696000488c}
      - {version: 1.31.2, digest: 0a7c00cf31351aac6fb36349b413ffd7735bad25a6cf6606433653696000488c}
      - {version: 1.31.3, digest: 0a7c00cf31351aac6fb36349b413ffd7735bad25a6cf6606433653696000488c}
      - {version: 1.31.4, digest: 0a7c00cf31351aac6fb36349b413ffd7735bad25a6cf6606433653696000488c}
      - {version: 1.31.5, digest: 0a7c00cf31351aac6fb36349b413ffd7735bad25a6cf6606433653696000488c}
  - version: "1.32"
    chartVersion: 9.46.6
    endOfLife: true
    changes:
      - kind: breaking
        text: >-
          The flag --parallel-drain is gone. Take it out of your arguments, or the autoscaler will not start.
        url: https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.32.0/cluster-autoscaler/main.go
      - kind: action
        text: >-
          If you keep your own RBAC, let the autoscaler get, list and watch volumeattachments, as the chart now does.
        url: https://github.com/kubernetes/autoscaler/commit/f1d00648d470def05e480c2b4b78723b5343a0a0
    releases:
      - version: 1.32.0
        commit: 13dba1751ce0b86465026c04afcaec32d2fcff1f
        manifests: *in-git
        otherCharts: [9.45.0, 9.45.1, 9.46.0, 9.46.1, 9.46.2, 9.46.3, 9.46.4, 9.46.5]
      - {version: 1.32.1, manifests: *published, digest: bb8519b88085d7aaa8cdd23e3ac7a3e5dcfeaf4857e4bab4cfd2b584d8148c2d}
      - {version: 1.32.2, digest: bb8519b88085d7aaa8cdd23e3ac7a3e5dcfeaf4857e4bab4cfd2b584d8148c2d}
      - {version: 1.32.3, digest: bb8519b88085d7aaa8cdd23e3ac7a3e5dcfeaf4857e4bab4cfd2b584d8148c2d}
      - {version: 1.32.4, digest: bb8519b88085d7aaa8cdd23e3ac7a3e5dcfeaf4857e4bab4cfd2b584d8148c2d}
      - {version: 1.32.5, digest: bb8519b88085d7aaa8cdd23e3ac7a3e5dcfeaf4857e4bab4cfd2b584d8148c2d}
      - {version: 1.32.6, digest: bb8519b88085d7aaa8cdd23e3ac7a3e5dcfeaf4857e4bab4cfd2b584d8148c2d}
      - {version: 1.32.7, digest: bb8519b88085d7aaa8cdd23e3ac7a3e5dcfeaf4857e4bab4cfd2b584d8148c2d}
  - version: "1.33"
    chartVersion: 9.51.0
    changes:
      - kind: breaking
        text: >-
          These flags are gone, and the autoscaler will not start with them: --max-empty-bulk-delete,
          --node-autoprovisioning-enabled, --max-autoprovisioned-node-group-count,
          --gce-expander-ephemeral-storage-support and --lease-resource-name.
        url: https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.33.0/cluster-autoscaler/config/flags/flags.go
      - kind: breaking
        text: >-
          The default expander is least-waste instead of random, so other node groups may be chosen to grow.
        url: https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.33.0/cluster-autoscaler/config/flags/flags.go
    releases:
      - version: 1.33.0
        commit: 9befb31fd94d73ae0b888bd9536ae085cd9304e1
        manifests: *in-git
        otherCharts: [9.47.0, 9.48.0, 9.49.0, 9.50.0, 9.50.1]
      - {version: 1.33.1, manifests: *published, digest: c2d1619c92bc61eb83ad99ee9ac21d01864a2ce4b7ac924e811d3ce44ce22cad}
      - {version: 1.33.2, digest: c2d1619c92bc61eb83ad99ee9ac21d01864a2ce4b7ac924e811d3ce44ce22cad}
      - {version: 1.33.3, digest: c2d1619c92bc61eb83ad99ee9ac21d01864a2ce4b7ac924e811d3ce44ce22cad}
      - {version: 1.33.4, digest: c2d1619c92bc61eb83ad99ee9ac21d01864a2ce4b7ac924e811d3ce44ce22cad}
      - {version: 1.33.5, digest: c2d1619c92bc61eb83ad99ee9ac21d01864a2ce4b7ac924e811d3ce44ce22cad}
      - {version: 1.33.6, digest: c2d1619c92bc61eb83ad99ee9ac21d01864a2ce4b7ac924e811d3ce44ce22cad}
  - version: "1.34"
    chartVersion: 9.53.0
    changes:
      - kind: breaking
        text: >-
          Nodes are cordoned before they are removed, unless you set --cordon-node-before-terminating=false.
        url: https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.34.0/cluster-autoscaler/config/flags/flags.go
    releases:
      - {version: 1.34.0, digest: dc86f3aaa0b3b19670de76c7e2f9b08ebfeb718208c89e9d3dc683a8c05fac38}
      - {version: 1.34.1, otherCharts: [9.52.0, 9.52.1], digest: dc86f3aaa0b3b19670de76c7e2f9b08ebfeb718208c89e9d3dc683a8c05fac38}
      - version: 1.34.2
        commit: a2db9eb71c285fe5779c622e9255b17b08e78147
        manifests: {git: https://github.com/kubernetes/autoscaler, helm: {chart: cluster-autoscaler/charts/cluster-autoscaler}}
      - {version: 1.34.3, manifests: *published, digest: dc86f3aaa0b3b19670de76c7e2f9b08ebfeb718208c89e9d3dc683a8c05fac38}
      - {version: 1.34.4, digest: dc86f3aaa0b3b19670de76c7e2f9b08ebfeb718208c89e9d3dc683a8c05fac38}
      - {version: 1.34.5, digest: dc86f3aaa0b3b19670de76c7e2f9b08ebfeb718208c89e9d3dc683a8c05fac38}
  - version: "1.35"
    chartVersion: 9.59.0
    changes:
      - kind: action
        text: >-
          Dynamic resource allocation is on by default. If you keep your own RBAC, let the autoscaler read
          resourceclaims, resourceslices and deviceclasses.
        url: https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.35.0/cluster-autoscaler/config/flags/flags.go
    releases:
      - {version: 1.35.0, otherCharts: [9.54.0, 9.54.1, 9.55.0, 9.55.1, 9.56.0, 9.57.0, 9.58.0], digest: 90276dafe65cf5d4328ef8313baf6cfb9d130683e0c9f3c28a03b4d8a9ed8f6e}
      - {version: 1.35.1, digest: 90276dafe65cf5d4328ef8313baf6cfb9d130683e0c9f3c28a03b4d8a9ed8f6e}
      - {version: 1.35.2, digest: 90276dafe65cf5d4328ef8313baf6cfb9d130683e0c9f3c28a03b4d8a9ed8f6e}
  - version: "1.36"
    chartVersion: 9.59.0
    releases:
      - {version: 1.36.0, digest: 90276dafe65cf5d4328ef8313baf6cfb9d130683e0c9f3c28a03b4d8a9ed8f6e}
      - {version: 1.36.1, digest: 90276dafe65cf5d4328ef8313baf6cfb9d130683e0c9f3c28a03b4d8a9ed8f6e}
