# The released manifests, with their images pinned, lie in the repository of Knative's operator. Each series names a
# commit there. The update fails on a release that this commit lacks, until it is given a commit that has it.
apiVersion: addonctl.dev/v1
kind: Package
name: knative-serving
description: Request-driven workloads that scale to zero
detect:
  images: [gcr.io/knative-releases/knative.dev/serving/cmd/controller]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/knative/serving, tags: "knative-v{version}"}
common:
  # One minor at a time: https://knative.dev/docs/install/upgrade/
  upgradesFrom: ">={previous}"
  notes: It routes nothing until a networking layer, such as Kourier, is installed.
series:
  - version: "1.6"
    manifests:
      - git: https://github.com/knative/operator
        commit: 8e748d1eaabdd53ef80129d3607e5c82f094b610
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 8e748d1eaabdd53ef80129d3607e5c82f094b610
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.22 <=1.25" # its manifests have autoscaling/v2beta2
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2023-01-10"
    provides:
      - autoscaling.internal.knative.dev/v1alpha1: [Metric, PodAutoscaler]
      - caching.internal.knative.dev/v1alpha1: [Image]
      - networking.internal.knative.dev/v1alpha1: [Certificate, ClusterDomainClaim, Ingress, ServerlessService]
      - serving.knative.dev/v1: [Configuration, Revision, Route, Service]
      - serving.knative.dev/v1alpha1: [DomainMapping]
      - serving.knative.dev/v1beta1: [DomainMapping]
    releases:
      - {version: 1.6.0}
      - {version: 1.6.1}
      - {version: 1.6.2}
      - {version: 1.6.3}
  - version: "1.7"
    manifests:
      - git: https://github.com/knative/operator
        commit: 8e748d1eaabdd53ef80129d3607e5c82f094b610
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 8e748d1eaabdd53ef80129d3607e5c82f094b610
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.22 <=1.25" # likewise
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2023-02-21"
    releases:
      - {version: 1.7.0}
      - {version: 1.7.1}
      - {version: 1.7.2}
      - {version: 1.7.3}
      - {version: 1.7.4}
  - version: "1.8"
    manifests:
      - git: https://github.com/knative/operator
        commit: edb3626741ac045fc114b2106e77150e7b95a1f2
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: edb3626741ac045fc114b2106e77150e7b95a1f2
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.23"
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2023-05-02"
    releases:
      - {version: 1.8.0}
      - {version: 1.8.1}
      - {version: 1.8.2}
      - {version: 1.8.3}
      - {version: 1.8.4}
      - {version: 1.8.5}
      - {version: 1.8.6}
  - version: "1.9"
    manifests:
      - git: https://github.com/knative/operator
        commit: ad01c40e1691cebaf5952a74bee975d01e3407f8
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: ad01c40e1691cebaf5952a74bee975d01e3407f8
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.24"
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2023-08-01"
    releases:
      - {version: 1.9.0}
      - {version: 1.9.1}
      - {version: 1.9.2}
      - {version: 1.9.3}
      - {version: 1.9.4}
  - version: "1.10"
    manifests:
      - git: https://github.com/knative/operator
        commit: 058140a90f772e4cbe7907f8df520feae3e97605
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 058140a90f772e4cbe7907f8df520feae3e97605
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.24"
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2023-10-31"
    releases:
      - {version: 1.10.0}
      - {version: 1.10.1}
      - {version: 1.10.2}
      - {version: 1.10.3}
      - {version: 1.10.4}
      - {version: 1.10.5}
      - {version: 1.10.6}
  - version: "1.11"
    manifests:
      - git: https://github.com/knative/operator
        commit: ef38d7130e02c95b0dd501c32a3911638281c7c2
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: ef38d7130e02c95b0dd501c32a3911638281c7c2
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2024-01-30"
    releases:
      - {version: 1.11.0}
      - {version: 1.11.1}
      - {version: 1.11.2}
      - {version: 1.11.3}
      - {version: 1.11.4}
      - {version: 1.11.5}
      - {version: 1.11.6}
  - version: "1.12"
    manifests:
      - git: https://github.com/knative/operator
        commit: 55483a852eed987d9c123d008cacd30e321bc7de
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 55483a852eed987d9c123d008cacd30e321bc7de
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.26"
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2024-04-30"
    provides:
      - autoscaling.internal.knative.dev/v1alpha1: [Metric, PodAutoscaler]
      - caching.internal.knative.dev/v1alpha1: [Image]
      - networking.internal.knative.dev/v1alpha1: [Certificate, ClusterDomainClaim, Ingress, ServerlessService]
      - serving.knative.dev/v1: [Configuration, Revision, Route, Service]
      - serving.knative.dev/v1beta1: [DomainMapping]
    releases:
      - {version: 1.12.0}
      - {version: 1.12.1}
      - {version: 1.12.2}
      - {version: 1.12.3}
      - {version: 1.12.4}
  - version: "1.13"
    manifests:
      - git: https://github.com/knative/operator
        commit: b9f02a671a21113e9eec85aee21331b6e85e8d39
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: b9f02a671a21113e9eec85aee21331b6e85e8d39
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.27"
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2024-07-22"
    releases:
      - {version: 1.13.0}
      - {version: 1.13.1}
      - {version: 1.13.2}
  - version: "1.14"
    manifests:
      - git: https://github.com/knative/operator
        commit: 5c184640903addd495808cf41bebee661d583bc0
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 5c184640903addd495808cf41bebee661d583bc0
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2024-10-22"
    releases:
      - {version: 1.14.0}
      - {version: 1.14.1}
      - {version: 1.14.2}
  - version: "1.15"
    manifests:
      - git: https://github.com/knative/operator
        commit: 5c184640903addd495808cf41bebee661d583bc0
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 5c184640903addd495808cf41bebee661d583bc0
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2025-01-21"
    releases:
      - {version: 1.15.0}
      - {version: 1.15.1}
      - {version: 1.15.2}
      - {version: 1.15.3}
  - version: "1.16"
    manifests:
      - git: https://github.com/knative/operator
        commit: 53a23f0a180e70f5a8dc16cc9ab3ffc32821821b
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 53a23f0a180e70f5a8dc16cc9ab3ffc32821821b
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.28"
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2025-04-22"
    releases:
      - {version: 1.16.0}
      - {version: 1.16.1}
      - {version: 1.16.2}
      - {version: 1.16.3}
  - version: "1.17"
    manifests:
      - git: https://github.com/knative/operator
        commit: 68c27384f3796bbe6facf32840a21bbeabd43609
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 68c27384f3796bbe6facf32840a21bbeabd43609
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.30"
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2025-07-28"
    releases:
      - {version: 1.17.0}
      - {version: 1.17.1}
      - {version: 1.17.2}
  - version: "1.18"
    manifests:
      - git: https://github.com/knative/operator
        commit: 68c27384f3796bbe6facf32840a21bbeabd43609
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 68c27384f3796bbe6facf32840a21bbeabd43609
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.31"
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2025-10-28"
    releases:
      - {version: 1.18.0}
      - {version: 1.18.1}
      - {version: 1.18.2}
  - version: "1.19"
    manifests:
      - git: https://github.com/knative/operator
        commit: 780cc687171b519e292ac846f88b6a751830b795
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 780cc687171b519e292ac846f88b6a751830b795
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.32"
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2026-02-03"
    releases:
      - {version: 1.19.0}
      - {version: 1.19.1}
      - {version: 1.19.2}
      - {version: 1.19.3}
      - {version: 1.19.4}
      - {version: 1.19.5}
      - {version: 1.19.6}
      - {version: 1.19.7}
      - {version: 1.19.8}
      - {version: 1.19.9}
  - version: "1.20"
    manifests:
      - git: https://github.com/knative/operator
        commit: 780cc687171b519e292ac846f88b6a751830b795
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 780cc687171b519e292ac846f88b6a751830b795
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.32"
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2026-05-05"
    releases:
      - {version: 1.20.0}
      - {version: 1.20.1}
      - {version: 1.20.2}
      - {version: 1.20.3}
  - version: "1.21"
    manifests:
      - git: https://github.com/knative/operator
        commit: 79c589b4614954ea0cb9df5b94aa7286b9919968
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 79c589b4614954ea0cb9df5b94aa7286b9919968
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.33"
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2026-08-04"
    releases:
      - {version: 1.21.0}
      - {version: 1.21.1}
      - {version: 1.21.2}
      - {version: 1.21.3}
  - version: "1.22"
    manifests:
      - git: https://github.com/knative/operator
        commit: 83d6d8f1bc08b0df1741338df828705a5d6ad375
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 83d6d8f1bc08b0df1741338df828705a5d6ad375
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.34"
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2026-11-03"
    releases:
      - {version: 1.22.0}
      - {version: 1.22.1}
  - version: "1.23"
    manifests:
      - git: https://github.com/knative/operator
        commit: 8f004985af79024f25b9e6014da1a4c22bf48182
        path: cmd/operator/kodata/knative-serving/{version}/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 8f004985af79024f25b9e6014da1a4c22bf48182
        path: cmd/operator/kodata/knative-serving/{version}/2-serving-core.yaml
    kubernetes: ">=1.34"
    evidence: {kind: minimum, url: "https://github.com/knative/serving/blob/knative-v{version}/vendor/knative.dev/pkg/version/version.go"}
    endOfLife: "2027-02-02"
    releases:
      - {version: 1.23.0}
