apiVersion: addonctl.dev/v1
kind: Package
name: argo-workflows
description: Runs workflows whose steps are containers
namespace: argo
detect:
  images: [quay.io/argoproj/workflow-controller, quay.io/argoproj/argocli]
  charts: [argo-workflows]
checked: "2026-08-22"
upstream:
  helm: {repo: https://argoproj.github.io/argo-helm, chart: argo-workflows}
  git: {url: https://github.com/argoproj/argo-workflows}
common:
  manifests:
    helm: {repo: https://argoproj.github.io/argo-helm, chart: argo-workflows}
# A range starts at the oldest tested Kubernetes. It has no end, since upstream supports newer ones in general:
# https://github.com/argoproj/argo-workflows/blob/v4.1.2/docs/releases.md#notes-on-compatibility
series:
  - version: "3.4"
    kubernetes: ">=1.21"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-workflows/blob/v3.4.18/docs/releases.md"}
    endOfLife: "2024-11-14"
    changes:
      - kind: breaking
        text: Emissary is the only executor. Remove containerRuntimeExecutor and containerRuntimeExecutors from the controller's ConfigMap, since a field that it does not know now stops it from starting.
        url: https://github.com/argoproj/argo-workflows/blob/v3.4.18/docs/upgrading.md
      - kind: action
        text: To show and download artifacts from S3, the UI needs the ListBucket permission.
        url: https://github.com/argoproj/argo-workflows/blob/v3.4.18/docs/upgrading.md
    provides:
      - argoproj.io/v1alpha1: [ClusterWorkflowTemplate, CronWorkflow, Workflow, WorkflowArtifactGCTask, WorkflowEventBinding, WorkflowTaskResult, WorkflowTaskSet, WorkflowTemplate]
    releases:
      - {version: 3.4.0, chartVersion: 0.20.0, otherCharts: [0.18.0, 0.19.0, 0.19.1, 0.19.2, 0.19.3, 0.19.4, 0.19.5, 0.19.6], digest: 994afbc243229217ad5cccfe6a85a406a45906e21d5e59449536e4d9187264ce}
      - {version: 3.4.1, chartVersion: 0.20.2, otherCharts: [0.20.1], digest: a4c89ddc90a457bd0dd52a3bea744893fa520054377d7f9de5cf6f6abb03fd54}
      - {version: 3.4.2, chartVersion: 0.20.5, otherCharts: [0.20.3, 0.20.4], digest: 135b230bde52f9cc6414d3c48b4368e24b9d050e5787537cd871795363978f05}
      - {version: 3.4.3, chartVersion: 0.20.11, otherCharts: [0.20.6, 0.20.7, 0.20.8, 0.20.9, 0.20.10], digest: abd7af5a0450ab15a3140633f35039f990701dfac513f7724b946a0b69187563}
      - {version: 3.4.4, chartVersion: 0.22.9, otherCharts: [0.20.12, 0.21.0, 0.22.0, 0.22.1, 0.22.2, 0.22.3, 0.22.4, 0.22.5, 0.22.6, 0.22.7, 0.22.8], digest: 0d3d1e3be6205218bf8f5381480f567a8c7e6dfe72c8107ce87747c1a26166df}
      - {version: 3.4.5, chartVersion: 0.22.15, otherCharts: [0.22.10, 0.22.11, 0.22.12, 0.22.13, 0.22.14], digest: 3190c8247e2bd88263ced4a5b925f7fc075e28b7f5ee86917cc0cfae9f5321a8}
      - {version: 3.4.6, chartVersion: 0.23.1, otherCharts: [0.22.16, 0.23.0], digest: 2fcd263bbc3752e9d0ad97ce8acd009563597f299a8d7168acc2dcd27f21cc48}
      - {version: 3.4.7, chartVersion: 0.28.1, otherCharts: [0.23.2, 0.24.0, 0.24.1, 0.25.0, 0.25.1, 0.25.2, 0.26.0, 0.26.1, 0.26.2, 0.26.3, 0.26.4, 0.26.5, 0.26.6, 0.27.0, 0.28.0], digest: 521f1d39daf0fb7239229ff5ca431b0b5102e3531ec517335143e317e68ab170}
      - {version: 3.4.8, chartVersion: 0.31.0, otherCharts: [0.28.2, 0.29.0, 0.29.1, 0.29.2, 0.29.3, 0.30.0], digest: fd0840439cc5f5e61bbf3b252c0ea6d96d1fb11328526152f1e5caf83d56681b}
      - {version: 3.4.9, chartVersion: 0.32.2, otherCharts: [0.32.0, 0.32.1], digest: 9857968d460d745f16fb0b055b6cfb460a4c7f65bd1ddc2cb592c4e38133520b}
      - {version: 3.4.10, chartVersion: 0.33.1, otherCharts: [0.32.3, 0.33.0], digest: 08d4cdeb4d010481c233d13d60311e8af5b4e9364131fb8b7f4a34cfbf5ecaf2}
      - {version: 3.4.11, chartVersion: 0.34.0, otherCharts: [0.33.2, 0.33.3], digest: 621879180e411242905629e6d8724bc29c7b5fd5847233a8b15dd9050b41e741}
      - {version: 3.4.12}
      - {version: 3.4.13}
      - {version: 3.4.14}
      - {version: 3.4.15}
      - {version: 3.4.16}
      - {version: 3.4.17}
      - {version: 3.4.18}
  - version: "3.5"
    kubernetes: ">=1.25"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-workflows/blob/v3.5.10/docs/releases.md"}
    endOfLife: "2025-07-23"
    releases:
      - {version: 3.5.0, chartVersion: 0.37.1, otherCharts: [0.35.0, 0.36.0, 0.36.1, 0.36.2, 0.37.0], digest: f53c9c36b9ff85cbe754767adaa5fec5ed3530c9cf213d20d3ab935e2c40cf90}
      - {version: 3.5.1, chartVersion: 0.39.4, otherCharts: [0.38.0, 0.39.0, 0.39.1, 0.39.2, 0.39.3], digest: f2970eceb58a129add491bbbee1ca83258608c78e60863f1c1a11d96c04488a3}
      - {version: 3.5.2, chartVersion: 0.40.4, otherCharts: [0.39.5, 0.39.6, 0.39.7, 0.39.8, 0.39.9, 0.40.0, 0.40.1, 0.40.2, 0.40.3], digest: 7145aa0fcc6a38fbe05bedf500e4be2d528fc26eec89c10985c790ba6c9fa673}
      - {version: 3.5.3, chartVersion: 0.40.5, digest: d2389fd5a1c4202dcd01613191855fb4f35edeea7d2819d0ac3f6afb2f36eb16}
      - {version: 3.5.4, chartVersion: 0.40.11, otherCharts: [0.40.6, 0.40.7, 0.40.8, 0.40.9, 0.40.10], digest: 1d4b9277e7ff07e2678d968848a5f83d47305cecdaa1b77f6ff586b9ad6bcb3c}
      - {version: 3.5.5, chartVersion: 0.41.1, otherCharts: [0.40.12, 0.40.13, 0.40.14, 0.41.0], digest: f51e9cd4f036e48b3ecb9ad58f9f48052ba4df7dc7041f9884999d916b738946}
      - {version: 3.5.6, chartVersion: 0.41.6, otherCharts: [0.41.2, 0.41.3, 0.41.4, 0.41.5], digest: fa8ba8fa936e68c63b32669a2b1ebc2dfb964753d7692d7a15be015a4ead349d}
      - {version: 3.5.7, chartVersion: 0.41.9, otherCharts: [0.41.7, 0.41.8], digest: 5c90abcdc5699102cded1366f3a9d352f647801f085ff53161f6276b60e0d704}
      - {version: 3.5.8, chartVersion: 0.41.11, otherCharts: [0.41.10], digest: ed4ad79a4c45c542dfe679c59a3617ec9beb189e49e7d0b78ffb208839e2e014}
      - {version: 3.5.9, chartVersion: 0.41.12, digest: 4e96d77fe3a0ab5aff4e796ccc02ff25f620120980c94b0797c92046b7e0d612}
      - {version: 3.5.10, chartVersion: 0.42.2, otherCharts: [0.41.13, 0.41.14, 0.42.0, 0.42.1], digest: 319ff04d136a122c513a70f7f093e4bfe31216f7ee064194c4f73d5dfbaf0c93}
      - {version: 3.5.11, chartVersion: 0.42.5, otherCharts: [0.42.3, 0.42.4], digest: d0630643c37df4fe545c31e3cf797b6bb2e81868c0b4d16b52b0079fcf189c66}
      - {version: 3.5.12, chartVersion: 0.42.7, otherCharts: [0.42.6], digest: de717d5d12bdadebde0774937d2e3b1f70d14fbb94823e0bdac363ee884f9591}
      - {version: 3.5.13}
      - {version: 3.5.14}
      - {version: 3.5.15}
  - version: "3.6"
    kubernetes: ">=1.28"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-workflows/blob/v{version}/hack/k8s-versions.sh"}
    endOfLife: "2026-02-04"
    changes:
      - kind: action
        text: The executor no longer falls back to patching its pod. Every workflow's service account needs the rights to create and patch workflowtaskresults.
        url: https://github.com/argoproj/argo-workflows/blob/v3.6.19/docs/upgrading.md
      - kind: action
        text: On its first start, the controller converts a PostgreSQL archive to jsonb and locks the table meanwhile, which can take long for a large one.
        url: https://github.com/argoproj/argo-workflows/blob/v3.6.19/docs/upgrading.md
      - kind: breaking
        text: The metrics endpoint uses TLS unless metricsConfig.secure is false, and several metrics are renamed, such as argo_workflows_count to argo_workflows_gauge.
        url: https://github.com/argoproj/argo-workflows/blob/v3.6.19/docs/upgrading.md
      - kind: breaking
        text: The server takes --base-href or ARGO_BASE_HREF, and no longer --basehref, ARGO_BASEHREF or BASE_HREF.
        url: https://github.com/argoproj/argo-workflows/blob/v3.6.19/docs/upgrading.md
    releases:
      - {version: 3.6.0, chartVersion: 0.45.0, otherCharts: [0.43.0, 0.44.0, 0.44.1], digest: 84379b584f74fa9d429a61fec68430471c3027f1c605c21c7c346df696118462}
      - {version: 3.6.2, chartVersion: 0.45.4, otherCharts: [0.45.1, 0.45.2, 0.45.3], digest: cdf1e8c3f7ce504f244bca720f339c366f5a690197a6deb3e9b3da790f0b7e74}
      - {version: 3.6.3, chartVersion: 0.45.5, digest: c244a45a4f1bfb5460f3c4bb421bab819423855c935478f597e4c9b1aa2079f7}
      - {version: 3.6.4, chartVersion: 0.45.10, otherCharts: [0.45.6, 0.45.7, 0.45.8, 0.45.9], digest: 12a0a0cdd128ae37c657949fb7243500633bc304a278684e45c063ff2532000e}
      - {version: 3.6.5, chartVersion: 0.45.12, otherCharts: [0.45.11], digest: d120bf3d0743481d552fa1ad1d937d0f62edcae89402d966b7d6aacee5936eed}
      - {version: 3.6.6}
      - {version: 3.6.7, chartVersion: 0.45.15, otherCharts: [0.45.13, 0.45.14], digest: 7eed8987552540e0a94a922509c7fabe9a785e78baed794bab390504c98dcac1}
      - {version: 3.6.8}
      - {version: 3.6.9}
      - {version: 3.6.10, chartVersion: 0.45.20, otherCharts: [0.45.16, 0.45.17, 0.45.18, 0.45.19], digest: 80e9ffdfc4a8f7ec9e50d2bfcece2bae6ba76dc5d4af06638dddb717c0b8bad7}
      - {version: 3.6.11}
      - {version: 3.6.12}
      - {version: 3.6.13}
      - {version: 3.6.14}
      - {version: 3.6.15}
      - {version: 3.6.16}
      - {version: 3.6.17}
      - {version: 3.6.18}
      - {version: 3.6.19}
  - version: "3.7"
    kubernetes: ">=1.31"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-workflows/blob/v{version}/hack/k8s-versions.sh"}
    endOfLife: "2026-08-14"
    changes:
      - kind: breaking
        text: The images are on quay.io only. Change references and mirrors that point to Docker Hub.
        url: https://github.com/argoproj/argo-workflows/blob/v3.7.18/docs/upgrading.md
      - kind: breaking
        text: A workflow's podPriority and a template's priority are removed. Use podPriorityClassName and priorityClassName.
        url: https://github.com/argoproj/argo-workflows/blob/v3.7.18/docs/upgrading.md
      - kind: breaking
        text: A parameter's value now wins over the valueFrom that its template gives it.
        url: https://github.com/argoproj/argo-workflows/blob/v3.7.18/docs/upgrading.md
      - kind: breaking
        since: 3.7.16
        text: A step fails if it uses the output of a skipped step, or an output expression gives nil, and there is no default.
        url: https://github.com/argoproj/argo-workflows/blob/v3.7.18/docs/upgrading.md
    releases:
      - {version: 3.7.0, chartVersion: 0.45.21, digest: 8fd06799dd250b2de990f3b15afb423624a3d8e893407c4ba545b76c22b604f4}
      - {version: 3.7.1, chartVersion: 0.45.23, otherCharts: [0.45.22], digest: 0f7649639e72a6a5155c219e359ffc692e16641246c4f46d66725a2aeb7bbdf7}
      - {version: 3.7.2, chartVersion: 0.45.26, otherCharts: [0.45.24, 0.45.25], digest: 04b8550a40a980aefad1f4cf34bd33779c45ac5bb7ea97be81f8180050766368}
      - {version: 3.7.3, chartVersion: 0.45.27, digest: 5075980b98f94a0ef14c284b9956f8d159b40c2a3b1a770af295831755edd281}
      - {version: 3.7.4, chartVersion: 0.46.1, otherCharts: [0.45.28], digest: e45fb04f238e3112e8b9cfe7d262e21e8fb1b02f8700af747671aca90e98faaa}
      - {version: 3.7.5}
      - {version: 3.7.6, chartVersion: 0.46.3, otherCharts: [0.46.2], digest: 17940b571e5651815f72de1f69422b7f9eef10e59d01c3a30031e627fa48e984}
      - {version: 3.7.7, chartVersion: 0.47.0, otherCharts: [0.46.4], digest: 6324a476bf24e2469fa61c797b53dbd2332b133f603f225d6ab408cd938de221}
      - {version: 3.7.8, chartVersion: 0.47.1, digest: a737e56b27b1de56bef3dcfce2e9a259f31bdd02d4632a0a7e01bdb056674aa2}
      - {version: 3.7.9, chartVersion: 0.47.3, otherCharts: [0.47.2], digest: e4410a19b432f80690999d367daba650665a1584517df18c53b7ca055bc81e39}
      - {version: 3.7.10, chartVersion: 0.47.4, digest: 2c085da5a8613d3b93615aefe52268a944b10636f3d25e61ab0eb2c37a58657e}
      - {version: 3.7.11, chartVersion: 0.47.5, digest: d136eee1ce707124e1ecd9918d0f008740e1e26b61226333e76bbe75f956dc49}
      - {version: 3.7.12}
      - {version: 3.7.13}
      - {version: 3.7.14}
      - {version: 3.7.15}
      - {version: 3.7.16}
      - {version: 3.7.17}
      - {version: 3.7.18}
  - version: "4.0"
    # The full CRDs are not in the chart: a hook downloads them from inside the cluster.
    manifests:
      helm: {repo: https://argoproj.github.io/argo-helm, chart: argo-workflows, values: {crds: {full: false}}}
    kubernetes: ">=1.31"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-workflows/blob/v{version}/hack/k8s-versions.sh"}
    changes:
      - kind: breaking
        text: The fields schedule, mutex and semaphore are removed. Change CronWorkflows, Workflows and templates to schedules, mutexes and semaphores first.
        url: https://github.com/argoproj/argo-workflows/blob/v4.1.2/docs/upgrading.md
      - kind: action
        text: Chart 1.0 installs the full CRDs with a Job that has to reach raw.githubusercontent.com. With crds.full set to false, as addonctl has it, the chart holds minimal ones.
        url: https://github.com/argoproj/argo-helm/blob/argo-workflows-1.0.18/charts/argo-workflows/README.md
      - kind: breaking
        since: 4.0.7
        text: As from 3.7.16, a step fails if it uses the output of a skipped step, or an output expression gives nil, and there is no default.
        url: https://github.com/argoproj/argo-workflows/blob/v4.1.2/docs/upgrading.md
    releases:
      - {version: 4.0.0}
      - {version: 4.0.1}
      - {version: 4.0.2, chartVersion: 1.0.4, otherCharts: [1.0.0, 1.0.1, 1.0.2, 1.0.3], digest: 416aa5bd5fc988a0bafaa8d8715842a2159fda9db9b15f994075929e76311a86}
      - {version: 4.0.3, chartVersion: 1.0.6, otherCharts: [1.0.5], digest: 3be224ec07d6a7241f3fa26a6fbac00566869bcb494283fc41bca26d5a53de68}
      - {version: 4.0.4, chartVersion: 1.0.11, otherCharts: [1.0.7, 1.0.8, 1.0.9, 1.0.10], digest: e837f570d4d4d6c063d378278ab9c82af61eb1911f1729abb319205e4186fc79}
      - {version: 4.0.5, chartVersion: 1.0.14, otherCharts: [1.0.12, 1.0.13], digest: 552fd9548aa107cd495a5e1277c4995b0389591ce945537a356863bfc791c339}
      - {version: 4.0.6, chartVersion: 1.0.18, otherCharts: [1.0.15, 1.0.16, 1.0.17], digest: 761537c760643cfa0a8ba464d7f17c7b47eca5c52fd322a7aa608949a0f0bb7f}
      - {version: 4.0.7}
      - {version: 4.0.8}
      - {version: 4.0.9}
      - {version: 4.0.10}
  - version: "4.1"
    kubernetes: ">=1.34"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-workflows/blob/v{version}/hack/k8s-versions.sh"}
    changes:
      - kind: action
        since: 4.1.2
        text: SSO sessions end once. Users log in again, and fetch anew any token that they saved from argo auth token.
        url: https://github.com/argoproj/argo-workflows/blob/v4.1.2/docs/upgrading.md
    releases:
      - {version: 4.1.0}
      - {version: 4.1.1}
      - {version: 4.1.2}
