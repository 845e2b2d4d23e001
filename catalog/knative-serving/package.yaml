# The released manifests, with their images pinned, lie in the repository of Knative's operator.
apiVersion: addonctl.dev/v1
kind: Package
name: knative-serving
description: Request-driven workloads that scale to zero
detect:
  images: [gcr.io/knative-releases/knative.dev/serving/cmd/controller]
releases:
  - version: 1.13.2
    kubernetes: ">=1.27"
    evidence:
      kind: minimum
      url: https://github.com/knative/serving/blob/59626f893fb731540cef2658eb093bb23d9c6485/vendor/knative.dev/pkg/version/version.go#L36
    upgradesFrom: ">=1.12.0"
    provides: &apis-1
      - autoscaling.internal.knative.dev/v1alpha1/Metric
      - autoscaling.internal.knative.dev/v1alpha1/PodAutoscaler
      - caching.internal.knative.dev/v1alpha1/Image
      - networking.internal.knative.dev/v1alpha1/Certificate
      - networking.internal.knative.dev/v1alpha1/ClusterDomainClaim
      - networking.internal.knative.dev/v1alpha1/Ingress
      - networking.internal.knative.dev/v1alpha1/ServerlessService
      - serving.knative.dev/v1/Configuration
      - serving.knative.dev/v1/Revision
      - serving.knative.dev/v1/Route
      - serving.knative.dev/v1/Service
      - serving.knative.dev/v1beta1/DomainMapping
    notes: It routes nothing until a networking layer, such as Kourier, is installed.
    manifests:
      - git: https://github.com/knative/operator
        commit: b9f02a671a21113e9eec85aee21331b6e85e8d39
        path: cmd/operator/kodata/knative-serving/1.13.2/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: b9f02a671a21113e9eec85aee21331b6e85e8d39
        path: cmd/operator/kodata/knative-serving/1.13.2/2-serving-core.yaml
  - version: 1.14.2
    kubernetes: ">=1.28"
    evidence:
      kind: minimum
      url: https://github.com/knative/serving/blob/3049d814eed1ffa54a758f3ff789c9d0444fbb60/vendor/knative.dev/pkg/version/version.go#L36
    upgradesFrom: ">=1.13.0"
    provides: *apis-1
    notes: It routes nothing until a networking layer, such as Kourier, is installed.
    manifests:
      - git: https://github.com/knative/operator
        commit: 5c184640903addd495808cf41bebee661d583bc0
        path: cmd/operator/kodata/knative-serving/1.14.2/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 5c184640903addd495808cf41bebee661d583bc0
        path: cmd/operator/kodata/knative-serving/1.14.2/2-serving-core.yaml
  - version: 1.15.3
    kubernetes: ">=1.28"
    evidence:
      kind: minimum
      url: https://github.com/knative/serving/blob/3870dcdc1adc7b6940b1d30308742aa693404f92/vendor/knative.dev/pkg/version/version.go#L36
    upgradesFrom: ">=1.14.0"
    provides: *apis-1
    notes: It routes nothing until a networking layer, such as Kourier, is installed.
    manifests:
      - git: https://github.com/knative/operator
        commit: 5c184640903addd495808cf41bebee661d583bc0
        path: cmd/operator/kodata/knative-serving/1.15.3/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 5c184640903addd495808cf41bebee661d583bc0
        path: cmd/operator/kodata/knative-serving/1.15.3/2-serving-core.yaml
  - version: 1.16.3
    kubernetes: ">=1.28"
    evidence:
      kind: minimum
      url: https://github.com/knative/serving/blob/e36d8facf5802f1942b68862429d0576c5f44428/vendor/knative.dev/pkg/version/version.go#L36
    upgradesFrom: ">=1.15.0"
    provides: *apis-1
    notes: It routes nothing until a networking layer, such as Kourier, is installed.
    manifests:
      - git: https://github.com/knative/operator
        commit: 53a23f0a180e70f5a8dc16cc9ab3ffc32821821b
        path: cmd/operator/kodata/knative-serving/1.16.3/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 53a23f0a180e70f5a8dc16cc9ab3ffc32821821b
        path: cmd/operator/kodata/knative-serving/1.16.3/2-serving-core.yaml
  - version: 1.17.2
    kubernetes: ">=1.30"
    evidence:
      kind: minimum
      url: https://github.com/knative/serving/blob/653296d6bd96c17065ef0345b193b099a9ef801e/vendor/knative.dev/pkg/version/version.go#L36
    upgradesFrom: ">=1.16.0"
    provides: *apis-1
    notes: It routes nothing until a networking layer, such as Kourier, is installed.
    manifests:
      - git: https://github.com/knative/operator
        commit: 68c27384f3796bbe6facf32840a21bbeabd43609
        path: cmd/operator/kodata/knative-serving/1.17.2/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 68c27384f3796bbe6facf32840a21bbeabd43609
        path: cmd/operator/kodata/knative-serving/1.17.2/2-serving-core.yaml
  - version: 1.18.2
    kubernetes: ">=1.31"
    evidence:
      kind: minimum
      url: https://github.com/knative/serving/blob/59c3292ed0bceebb130a57d7667fbed169a05f84/vendor/knative.dev/pkg/version/version.go#L36
    upgradesFrom: ">=1.17.0"
    provides: *apis-1
    notes: It routes nothing until a networking layer, such as Kourier, is installed.
    manifests:
      - git: https://github.com/knative/operator
        commit: 68c27384f3796bbe6facf32840a21bbeabd43609
        path: cmd/operator/kodata/knative-serving/1.18.2/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 68c27384f3796bbe6facf32840a21bbeabd43609
        path: cmd/operator/kodata/knative-serving/1.18.2/2-serving-core.yaml
  - version: 1.19.9
    kubernetes: ">=1.32"
    evidence:
      kind: minimum
      url: https://github.com/knative/serving/blob/ea05a45b997ad4b067ac5c2237bcec024f11ff28/vendor/knative.dev/pkg/version/version.go#L36
    upgradesFrom: ">=1.18.0"
    provides: *apis-1
    notes: It routes nothing until a networking layer, such as Kourier, is installed.
    manifests:
      - git: https://github.com/knative/operator
        commit: 780cc687171b519e292ac846f88b6a751830b795
        path: cmd/operator/kodata/knative-serving/1.19.9/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 780cc687171b519e292ac846f88b6a751830b795
        path: cmd/operator/kodata/knative-serving/1.19.9/2-serving-core.yaml
  - version: 1.20.3
    kubernetes: ">=1.32"
    evidence:
      kind: minimum
      url: https://github.com/knative/serving/blob/116486908fe84ad76d5a58f8bb123525d8c5ca2f/vendor/knative.dev/pkg/version/version.go#L36
    upgradesFrom: ">=1.19.0"
    provides: *apis-1
    notes: It routes nothing until a networking layer, such as Kourier, is installed.
    manifests:
      - git: https://github.com/knative/operator
        commit: 780cc687171b519e292ac846f88b6a751830b795
        path: cmd/operator/kodata/knative-serving/1.20.3/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 780cc687171b519e292ac846f88b6a751830b795
        path: cmd/operator/kodata/knative-serving/1.20.3/2-serving-core.yaml
  - version: 1.21.3
    kubernetes: ">=1.33"
    evidence:
      kind: minimum
      url: https://github.com/knative/serving/blob/e8037506125f77f3e552141ef5f0804b8f116b44/vendor/knative.dev/pkg/version/version.go#L36
    upgradesFrom: ">=1.20.0"
    provides: *apis-1
    notes: It routes nothing until a networking layer, such as Kourier, is installed.
    manifests:
      - git: https://github.com/knative/operator
        commit: 79c589b4614954ea0cb9df5b94aa7286b9919968
        path: cmd/operator/kodata/knative-serving/1.21.3/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 79c589b4614954ea0cb9df5b94aa7286b9919968
        path: cmd/operator/kodata/knative-serving/1.21.3/2-serving-core.yaml
  - version: 1.22.1
    kubernetes: ">=1.34"
    evidence:
      kind: minimum
      url: https://github.com/knative/serving/blob/3bd82a6177c278b1192abee1b3ca39daf25c3f35/vendor/knative.dev/pkg/version/version.go#L36
    upgradesFrom: ">=1.21.0"
    provides: *apis-1
    notes: It routes nothing until a networking layer, such as Kourier, is installed.
    manifests:
      - git: https://github.com/knative/operator
        commit: 83d6d8f1bc08b0df1741338df828705a5d6ad375
        path: cmd/operator/kodata/knative-serving/1.22.1/1-serving-crds.yaml
      - git: https://github.com/knative/operator
        commit: 83d6d8f1bc08b0df1741338df828705a5d6ad375
        path: cmd/operator/kodata/knative-serving/1.22.1/2-serving-core.yaml
