apiVersion: addonctl.dev/v1
kind: Package
name: tekton
description: Tekton Pipelines, which runs builds and other tasks as pods
namespace: tekton-pipelines
detect:
  # The operator and its chart have versions of their own.
  images:
    - gcr.io/tekton-releases/github.com/tektoncd/pipeline/cmd/controller
    - ghcr.io/tektoncd/pipeline/controller-10a3e32792f33651396d02b6855a6e36
checked: "2026-08-22"
# Facts alone: the manifests in git name no images until a release is built.
upstream:
  git: {url: https://github.com/tektoncd/pipeline}
# The dates are from https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/releases.md
series:
  - version: "0.38"
    endOfLife: "2022-11-24"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    provides:
      - resolution.tekton.dev/v1alpha1: [ResolutionRequest]
      - tekton.dev/v1alpha1: [ClusterTask, Pipeline, PipelineResource, PipelineRun, Run, Task, TaskRun]
      - tekton.dev/v1beta1: [ClusterTask, Pipeline, PipelineRun, Task, TaskRun]
    releases:
      - {version: 0.38.0}
      - {version: 0.38.1}
      - {version: 0.38.2}
      - {version: 0.38.3}
      - {version: 0.38.4}
  - version: "0.39"
    endOfLife: "2022-12-17"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    provides:
      - resolution.tekton.dev/v1alpha1: [ResolutionRequest]
      - tekton.dev/v1alpha1: [PipelineResource, Run]
      - tekton.dev/v1beta1: [ClusterTask, Pipeline, PipelineRun, Task, TaskRun]
    releases:
      - {version: 0.39.0}
  - version: "0.40"
    endOfLife: "2023-01-15"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.40.0}
      - {version: 0.40.1}
      - {version: 0.40.2}
  - version: "0.41"
    endOfLife: "2023-10-27"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    provides:
      - resolution.tekton.dev/v1alpha1: [ResolutionRequest]
      - resolution.tekton.dev/v1beta1: [ResolutionRequest]
      - tekton.dev/v1alpha1: [PipelineResource, Run]
      - tekton.dev/v1beta1: [ClusterTask, Pipeline, PipelineRun, Task, TaskRun]
    releases:
      - {version: 0.41.0}
      - {version: 0.41.1}
      - {version: 0.41.2}
      - {version: 0.41.3}
  - version: "0.42"
    endOfLife: "2023-03-22"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    provides:
      - resolution.tekton.dev/v1alpha1: [ResolutionRequest]
      - resolution.tekton.dev/v1beta1: [ResolutionRequest]
      - tekton.dev/v1alpha1: [PipelineResource, Run]
      - tekton.dev/v1beta1: [ClusterTask, CustomRun, Pipeline, PipelineRun, Task, TaskRun]
    releases:
      - {version: 0.42.0}
  - version: "0.43"
    endOfLife: "2023-04-22"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    provides:
      - resolution.tekton.dev/v1alpha1: [ResolutionRequest]
      - resolution.tekton.dev/v1beta1: [ResolutionRequest]
      - tekton.dev/v1: [Pipeline, PipelineRun, Task, TaskRun]
      - tekton.dev/v1alpha1: [PipelineResource, Run, VerificationPolicy]
      - tekton.dev/v1beta1: [ClusterTask, CustomRun, Pipeline, PipelineRun, Task, TaskRun]
    releases:
      - {version: 0.43.0}
      - {version: 0.43.1}
      - {version: 0.43.2}
  - version: "0.44"
    endOfLife: "2024-01-25"
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.44.0}
      - {version: 0.44.2}
      - {version: 0.44.3}
      - {version: 0.44.4}
      - {version: 0.44.5}
  - version: "0.45"
    endOfLife: "2023-03-17"
    kubernetes: ">=1.24"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.45.0}
  - version: "0.46"
    endOfLife: "2023-04-17"
    kubernetes: ">=1.24"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    provides:
      - resolution.tekton.dev/v1alpha1: [ResolutionRequest]
      - resolution.tekton.dev/v1beta1: [ResolutionRequest]
      - tekton.dev/v1: [Pipeline, PipelineRun, Task, TaskRun]
      - tekton.dev/v1alpha1: [Run, VerificationPolicy]
      - tekton.dev/v1beta1: [ClusterTask, CustomRun, Pipeline, PipelineRun, Task, TaskRun]
    releases:
      - {version: 0.46.0}
  - version: "0.47"
    endOfLife: "2024-03-17"
    kubernetes: ">=1.24"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    provides:
      - resolution.tekton.dev/v1alpha1: [ResolutionRequest]
      - resolution.tekton.dev/v1beta1: [ResolutionRequest]
      - tekton.dev/v1: [Pipeline, PipelineRun, Task, TaskRun]
      - tekton.dev/v1alpha1: [VerificationPolicy]
      - tekton.dev/v1beta1: [ClusterTask, CustomRun, Pipeline, PipelineRun, Task, TaskRun]
    releases:
      - {version: 0.47.0}
      - {version: 0.47.1}
      - {version: 0.47.2}
      - {version: 0.47.3}
      - {version: 0.47.4}
      - {version: 0.47.5}
      - {version: 0.47.6}
      - {version: 0.47.7}
      - {version: 0.47.8}
      - {version: 0.47.9}
  - version: "0.48"
    endOfLife: "2023-06-20"
    kubernetes: ">=1.24"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.48.0}
  - version: "0.49"
    endOfLife: "2023-07-20"
    kubernetes: ">=1.24"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.49.0}
  - version: "0.50"
    endOfLife: "2024-07-25"
    kubernetes: ">=1.24"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.50.0}
      - {version: 0.50.1}
      - {version: 0.50.2}
      - {version: 0.50.3}
      - {version: 0.50.4}
      - {version: 0.50.5}
      - {version: 0.50.6}
  - version: "0.51"
    endOfLife: "2023-09-17"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.51.0}
  - version: "0.52"
    endOfLife: "2023-10-27"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.52.0}
      - {version: 0.52.1}
  - version: "0.53"
    endOfLife: "2024-11-01"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    provides:
      - resolution.tekton.dev/v1alpha1: [ResolutionRequest]
      - resolution.tekton.dev/v1beta1: [ResolutionRequest]
      - tekton.dev/v1: [Pipeline, PipelineRun, Task, TaskRun]
      - tekton.dev/v1alpha1: [StepAction, VerificationPolicy]
      - tekton.dev/v1beta1: [ClusterTask, CustomRun, Pipeline, PipelineRun, Task, TaskRun]
    releases:
      - {version: 0.53.0}
      - {version: 0.53.1}
      - {version: 0.53.2}
      - {version: 0.53.3}
      - {version: 0.53.4}
      - {version: 0.53.5}
      - {version: 0.53.6}
      - {version: 0.53.7}
      - {version: 0.53.8}
      - {version: 0.53.9}
  - version: "0.54"
    endOfLife: "2023-12-27"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.54.0}
      - {version: 0.54.1}
      - {version: 0.54.2}
  - version: "0.55"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.55.0}
  - version: "0.56"
    endOfLife: "2025-01-19"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.56.0}
      - {version: 0.56.1}
      - {version: 0.56.2}
      - {version: 0.56.3}
      - {version: 0.56.4}
      - {version: 0.56.5}
      - {version: 0.56.6}
      - {version: 0.56.7}
      - {version: 0.56.8}
      - {version: 0.56.9}
  - version: "0.57"
    endOfLife: "2024-03-20"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.57.0}
  - version: "0.58"
    endOfLife: "2024-04-20"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.58.0}
  - version: "0.59"
    endOfLife: "2025-04-29"
    kubernetes: ">=1.27"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.59.0}
      - {version: 0.59.1}
      - {version: 0.59.2}
      - {version: 0.59.3}
      - {version: 0.59.4}
      - {version: 0.59.5}
      - {version: 0.59.6}
  - version: "0.60"
    endOfLife: "2024-06-22"
    kubernetes: ">=1.27"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    provides:
      - resolution.tekton.dev/v1alpha1: [ResolutionRequest]
      - resolution.tekton.dev/v1beta1: [ResolutionRequest]
      - tekton.dev/v1: [Pipeline, PipelineRun, Task, TaskRun]
      - tekton.dev/v1alpha1: [StepAction, VerificationPolicy]
      - tekton.dev/v1beta1: [ClusterTask, CustomRun, Pipeline, PipelineRun, StepAction, Task, TaskRun]
    releases:
      - {version: 0.60.0}
      - {version: 0.60.1}
      - {version: 0.60.2}
  - version: "0.61"
    endOfLife: "2024-07-25"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.61.0}
      - {version: 0.61.1}
  - version: "0.62"
    endOfLife: "2025-07-23"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.62.0}
      - {version: 0.62.1}
      - {version: 0.62.2}
      - {version: 0.62.3}
      - {version: 0.62.4}
      - {version: 0.62.5}
      - {version: 0.62.6}
      - {version: 0.62.7}
      - {version: 0.62.8}
      - {version: 0.62.9}
  - version: "0.63"
    endOfLife: "2024-09-27"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.63.0}
  - version: "0.64"
    endOfLife: "2024-10-28"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.64.0}
  - version: "0.65"
    endOfLife: "2025-10-28"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.65.0}
      - {version: 0.65.1}
      - {version: 0.65.2}
      - {version: 0.65.3}
      - {version: 0.65.4}
      - {version: 0.65.5}
      - {version: 0.65.6}
      - {version: 0.65.7}
  - version: "0.66"
    endOfLife: "2025-01-31"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.66.0}
  - version: "0.68"
    endOfLife: "2026-01-30"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.68.0}
      - {version: 0.68.1}
  - version: "0.69"
    endOfLife: "2025-03-28"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.69.0}
      - {version: 0.69.1}
  - version: "0.70"
    endOfLife: "2025-04-30"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 0.70.0}
  - version: "1.0"
    endOfLife: "2026-04-29"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    provides:
      - resolution.tekton.dev/v1alpha1: [ResolutionRequest]
      - resolution.tekton.dev/v1beta1: [ResolutionRequest]
      - tekton.dev/v1: [Pipeline, PipelineRun, Task, TaskRun]
      - tekton.dev/v1alpha1: [StepAction, VerificationPolicy]
      - tekton.dev/v1beta1: [CustomRun, Pipeline, PipelineRun, StepAction, Task, TaskRun]
    releases:
      - {version: 1.0.0}
      - {version: 1.0.1}
      - {version: 1.0.2}
      - {version: 1.0.3}
      - {version: 1.0.4}
  - version: "1.1"
    endOfLife: "2025-07-04"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 1.1.0}
  - version: "1.2"
    endOfLife: "2025-08-01"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 1.2.0}
      - {version: 1.2.1}
  - version: "1.3"
    endOfLife: "2026-08-04"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 1.3.0}
      - {version: 1.3.1}
      - {version: 1.3.2}
      - {version: 1.3.3}
      - {version: 1.3.4}
      - {version: 1.3.5}
      - {version: 1.3.6}
  - version: "1.4"
    endOfLife: "2025-10-04"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 1.4.0}
  - version: "1.5"
    endOfLife: "2025-11-02"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 1.5.0}
  - version: "1.6"
    endOfLife: "2026-10-31"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 1.6.0}
      - {version: 1.6.1}
      - {version: 1.6.2}
      - {version: 1.6.3}
      - {version: 1.6.4}
      - {version: 1.6.5}
      - {version: 1.6.6}
  - version: "1.7"
    endOfLife: "2026-01-30"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 1.7.0}
  - version: "1.9"
    endOfLife: "2027-01-30"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 1.9.0}
      - {version: 1.9.1}
      - {version: 1.9.2}
      - {version: 1.9.3}
      - {version: 1.9.4}
      - {version: 1.9.5}
      - {version: 1.9.6}
  - version: "1.10"
    endOfLife: "2026-03-27"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 1.10.0}
      - {version: 1.10.1}
      - {version: 1.10.2}
      - {version: 1.10.3}
  - version: "1.11"
    endOfLife: "2026-04-30"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 1.11.0}
      - {version: 1.11.1}
  - version: "1.12"
    endOfLife: "2027-05-04"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 1.12.0}
      - {version: 1.12.1}
      - {version: 1.12.2}
  - version: "1.13"
    endOfLife: "2026-06-29"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 1.13.0}
      - {version: 1.13.1}
  - version: "1.14"
    endOfLife: "2026-07-30"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 1.14.0}
      - {version: 1.14.1}
  - version: "1.15"
    endOfLife: "2027-07-31"
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/README.md}
    releases:
      - {version: 1.15.0}
