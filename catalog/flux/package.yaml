apiVersion: addonctl.dev/v1
kind: Package
name: flux
description: Controllers that apply manifests and Helm charts from Git and OCI sources
namespace: flux-system
detect:
  # Each controller's image has a version of its own. Flux's is in the labels of their Deployments.
  images: []
  charts: [flux2]
checked: "2026-08-22"
upstream:
  # The community's chart skips many patches, which the flux CLI installs.
  helm: {repo: https://fluxcd-community.github.io/helm-charts, chart: flux2}
  git: {url: https://github.com/fluxcd/flux2}
common:
  manifests:
    helm: {repo: https://fluxcd-community.github.io/helm-charts, chart: flux2}
series:
  - version: "0.37"
    kubernetes: ">=1.23 <=1.25"
    evidence: {kind: tested, url: "https://github.com/fluxcd/flux2/blob/v0.37.0/.github/workflows/e2e-arm64.yaml"}
    endOfLife: true
    changes:
      - kind: breaking
        text: image.toolkit.fluxcd.io/v1alpha1 and v1alpha2 are removed. Move those objects to v1beta1 first.
        url: https://github.com/fluxcd/image-reflector-controller/blob/v0.23.0/CHANGELOG.md
    provides:
      - helm.toolkit.fluxcd.io/v2beta1: [HelmRelease]
      - image.toolkit.fluxcd.io/v1beta1: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
      - kustomize.toolkit.fluxcd.io/v1beta1: [Kustomization]
      - kustomize.toolkit.fluxcd.io/v1beta2: [Kustomization]
      - notification.toolkit.fluxcd.io/v1beta1: [Alert, Provider, Receiver]
      - source.toolkit.fluxcd.io/v1beta1: [Bucket, GitRepository, HelmChart, HelmRepository]
      - source.toolkit.fluxcd.io/v1beta2: [Bucket, GitRepository, HelmChart, HelmRepository, OCIRepository]
    releases:
      - {version: 0.37.0, chartVersion: 2.5.1, otherCharts: [2.1.0, 2.1.1, 2.2.0, 2.3.0, 2.4.0, 2.4.1, 2.5.0], digest: bc504b14ad8d55da0e77bce086217aa4624c70703cca6598bffcc5b1632a676a}
  - version: "0.38"
    kubernetes: ">=1.23 <=1.25"
    evidence: {kind: tested, url: "https://github.com/fluxcd/flux2/blob/v0.38.0/.github/workflows/e2e-arm64.yaml"}
    endOfLife: true
    changes:
      - kind: breaking
        text: An Alert's summary may have 255 characters at most, and a Provider's address and proxy 2048.
        url: https://github.com/fluxcd/notification-controller/blob/v0.30.0/CHANGELOG.md
    provides:
      - helm.toolkit.fluxcd.io/v2beta1: [HelmRelease]
      - image.toolkit.fluxcd.io/v1beta1: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
      - kustomize.toolkit.fluxcd.io/v1beta1: [Kustomization]
      - kustomize.toolkit.fluxcd.io/v1beta2: [Kustomization]
      - notification.toolkit.fluxcd.io/v1beta1: [Alert, Provider, Receiver]
      - notification.toolkit.fluxcd.io/v1beta2: [Alert, Provider, Receiver]
      - source.toolkit.fluxcd.io/v1beta1: [Bucket, GitRepository, HelmChart, HelmRepository]
      - source.toolkit.fluxcd.io/v1beta2: [Bucket, GitRepository, HelmChart, HelmRepository, OCIRepository]
    releases:
      - {version: 0.38.0}
      - {version: 0.38.1}
      - {version: 0.38.2}
      - {version: 0.38.3}
  - version: "0.39"
    kubernetes: ">=1.23 <=1.25"
    evidence: {kind: tested, url: "https://github.com/fluxcd/flux2/blob/v0.39.0/.github/workflows/e2e-arm64.yaml"}
    endOfLife: true
    changes:
      - kind: breaking
        text: A GitRepository takes its SSH user from its URL, and ignores a username in its Secret.
        url: https://github.com/fluxcd/source-controller/blob/v0.34.0/CHANGELOG.md
    releases:
      - {version: 0.39.0, chartVersion: 2.6.0, digest: 32062ca00cd236d8c6b20413697478140acf5a7f73ece6fb937139c3cee34cb5}
  - version: "0.40"
    kubernetes: ">=1.23 <=1.25"
    evidence: {kind: tested, url: "https://github.com/fluxcd/flux2/blob/v0.40.0/.github/workflows/e2e-arm64.yaml"}
    endOfLife: true
    changes:
      - kind: breaking
        text: Revisions in statuses and events are written another way, such as main@sha1:… for main/…. Update whatever reads them.
        url: https://github.com/fluxcd/source-controller/blob/v0.35.0/CHANGELOG.md
      - kind: action
        text: An ImageRepository that logs in to a cloud's registry through the controller's autologin flags needs spec.provider.
        url: https://github.com/fluxcd/image-reflector-controller/blob/v0.25.0/CHANGELOG.md
    provides:
      - helm.toolkit.fluxcd.io/v2beta1: [HelmRelease]
      - image.toolkit.fluxcd.io/v1beta1: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
      - image.toolkit.fluxcd.io/v1beta2: [ImagePolicy, ImageRepository]
      - kustomize.toolkit.fluxcd.io/v1beta1: [Kustomization]
      - kustomize.toolkit.fluxcd.io/v1beta2: [Kustomization]
      - notification.toolkit.fluxcd.io/v1beta1: [Alert, Provider, Receiver]
      - notification.toolkit.fluxcd.io/v1beta2: [Alert, Provider, Receiver]
      - source.toolkit.fluxcd.io/v1beta1: [Bucket, GitRepository, HelmChart, HelmRepository]
      - source.toolkit.fluxcd.io/v1beta2: [Bucket, GitRepository, HelmChart, HelmRepository, OCIRepository]
    releases:
      - {version: 0.40.0}
      - {version: 0.40.1}
      - {version: 0.40.2}
  - version: "0.41"
    kubernetes: ">=1.24 <=1.26"
    evidence: {kind: tested, url: "https://github.com/fluxcd/flux2/blob/v0.41.0/.github/workflows/e2e-arm64.yaml"}
    endOfLife: true
    releases:
      - {version: 0.41.0}
      - {version: 0.41.1, chartVersion: 2.7.0, digest: f3e0282352c9f6f07c12603f2e4892a5e686e9198ee26dbe9bc0397b803421ea}
      - {version: 0.41.2}
  - version: "2.0"
    kubernetes: ">=1.25 <=1.27"
    evidence: {kind: tested, url: "https://github.com/fluxcd/flux2/blob/v2.0.0/.github/workflows/e2e-arm64.yaml"}
    endOfLife: "2024-05-13"
    changes:
      - kind: breaking
        text: Kustomizations and Helm post-renderers are built with Kustomize 5. Check that yours still build to the same objects.
        url: https://github.com/fluxcd/kustomize-controller/blob/v1.0.0/CHANGELOG.md
      - kind: action
        text: Kustomization v1 has no patchesStrategicMerge, patchesJson6902 or validation. Use patches when you move your manifests to it.
        url: https://github.com/fluxcd/kustomize-controller/blob/v1.0.0/CHANGELOG.md
    provides:
      - helm.toolkit.fluxcd.io/v2beta1: [HelmRelease]
      - image.toolkit.fluxcd.io/v1beta1: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
      - image.toolkit.fluxcd.io/v1beta2: [ImagePolicy, ImageRepository]
      - kustomize.toolkit.fluxcd.io/v1: [Kustomization]
      - kustomize.toolkit.fluxcd.io/v1beta1: [Kustomization]
      - kustomize.toolkit.fluxcd.io/v1beta2: [Kustomization]
      - notification.toolkit.fluxcd.io/v1: [Receiver]
      - notification.toolkit.fluxcd.io/v1beta1: [Alert, Provider, Receiver]
      - notification.toolkit.fluxcd.io/v1beta2: [Alert, Provider, Receiver]
      - source.toolkit.fluxcd.io/v1: [GitRepository]
      - source.toolkit.fluxcd.io/v1beta1: [Bucket, GitRepository, HelmChart, HelmRepository]
      - source.toolkit.fluxcd.io/v1beta2: [Bucket, GitRepository, HelmChart, HelmRepository, OCIRepository]
    releases:
      - {version: 2.0.0, chartVersion: 2.9.1, otherCharts: [2.9.0], digest: 9d346992f2b7110ff779946103a38e6797c5a03054fc4bde56e5efcf7d82904d}
      - {version: 2.0.1, chartVersion: 2.9.2, digest: 0d857150b9cc091edbbc6d4df4a5ef2d7fa2d677f30a714be3213a8310e95e48}
  - version: "2.1"
    kubernetes: ">=1.25 <=1.28"
    evidence: {kind: tested, url: "https://github.com/fluxcd/flux2/blob/v2.1.0/.github/workflows/e2e-arm64.yaml"}
    endOfLife: "2024-09-30"
    changes:
      - kind: breaking
        text: Some metrics about Flux's objects now come from kube-state-metrics, which has to be set up for them. Dashboards and alerts need updating.
        url: https://github.com/fluxcd/website/blob/6da0f383c3348b92f94ae5a90c4d2b59ec0144e8/content/en/blog/2023-08-28-announcing-flux-v2.1.0/index.md
    releases:
      - {version: 2.1.0, chartVersion: 2.10.0, digest: 0f5a4d6e4c841d2fa79422b8125fe3890bb7b83e7f8c8c9b81c700b9f242ebed}
      - {version: 2.1.1, chartVersion: 2.10.4, otherCharts: [2.10.1, 2.10.2, 2.10.3], digest: da023bb566a2735da44695b4f2897b70593ddfa16adb0c61539d289efc0f23a3}
      - {version: 2.1.2, chartVersion: 2.11.1, otherCharts: [2.10.5, 2.10.6, 2.11.0], digest: 699f006382fc0da6cb81b613ff9f67f64b37b4c86660b1fc63939147876065f5}
  # Any 2.x may follow any other: https://fluxcd.io/flux/releases/#supported-upgrades
  - version: "2.2"
    upgradesFrom: ">=2.0.0"
    kubernetes: ">=1.26 <=1.29"
    evidence: {kind: tested, url: "https://github.com/fluxcd/flux2/blob/v2.2.1/.github/workflows/e2e-arm64.yaml"}
    endOfLife: "2025-02-20"
    changes:
      - kind: breaking
        text: Kustomize applies components after generators, so a Kustomization that has both may build to other objects.
        url: https://github.com/fluxcd/website/blob/6da0f383c3348b92f94ae5a90c4d2b59ec0144e8/content/en/blog/2023-12-12-announcing-flux-v2.2.0/index.md
    provides:
      - helm.toolkit.fluxcd.io/v2beta1: [HelmRelease]
      - helm.toolkit.fluxcd.io/v2beta2: [HelmRelease]
      - image.toolkit.fluxcd.io/v1beta1: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
      - image.toolkit.fluxcd.io/v1beta2: [ImagePolicy, ImageRepository]
      - kustomize.toolkit.fluxcd.io/v1: [Kustomization]
      - kustomize.toolkit.fluxcd.io/v1beta1: [Kustomization]
      - kustomize.toolkit.fluxcd.io/v1beta2: [Kustomization]
      - notification.toolkit.fluxcd.io/v1: [Receiver]
      - notification.toolkit.fluxcd.io/v1beta1: [Alert, Provider, Receiver]
      - notification.toolkit.fluxcd.io/v1beta2: [Alert, Provider, Receiver]
      - notification.toolkit.fluxcd.io/v1beta3: [Alert, Provider]
      - source.toolkit.fluxcd.io/v1: [GitRepository]
      - source.toolkit.fluxcd.io/v1beta1: [Bucket, GitRepository, HelmChart, HelmRepository]
      - source.toolkit.fluxcd.io/v1beta2: [Bucket, GitRepository, HelmChart, HelmRepository, OCIRepository]
    releases:
      - {version: 2.2.0, chartVersion: 2.12.1, otherCharts: [2.12.0], digest: ec761d2ccc9e60aec57da01ae5601a155f5c91f8a284e338fa221c873f24c8fd}
      - {version: 2.2.1}
      - {version: 2.2.2, chartVersion: 2.12.2, digest: f67cfe06c02f81f3a877a4d2483904d607b56ee59149d1c8c1da070b320e2ac5}
      - {version: 2.2.3, chartVersion: 2.12.4, otherCharts: [2.12.3], digest: cbb82ca63dd6b882d23cf48608559d71230f86eedec0a3081a265a6cf502c5fb}
  - version: "2.3"
    upgradesFrom: ">=2.0.0"
    kubernetes: ">=1.28 <=1.30"
    evidence: {kind: tested, url: "https://github.com/fluxcd/flux2/blob/v{version}/.github/workflows/conformance.yaml"}
    endOfLife: "2025-05-29"
    changes:
      - kind: action
        text: Before upgrading, replace valuesFile with valuesFiles in every HelmRelease, and patchesJson6902 and patchesStrategicMerge with patches. HelmRelease v2 lacks those fields.
        url: https://github.com/fluxcd/website/blob/6da0f383c3348b92f94ae5a90c4d2b59ec0144e8/content/en/blog/2024-05-13-announcing-flux-v2.3.0/index.md
    provides:
      - helm.toolkit.fluxcd.io/v2: [HelmRelease]
      - helm.toolkit.fluxcd.io/v2beta1: [HelmRelease]
      - helm.toolkit.fluxcd.io/v2beta2: [HelmRelease]
      - image.toolkit.fluxcd.io/v1beta1: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
      - image.toolkit.fluxcd.io/v1beta2: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
      - kustomize.toolkit.fluxcd.io/v1: [Kustomization]
      - kustomize.toolkit.fluxcd.io/v1beta1: [Kustomization]
      - kustomize.toolkit.fluxcd.io/v1beta2: [Kustomization]
      - notification.toolkit.fluxcd.io/v1: [Receiver]
      - notification.toolkit.fluxcd.io/v1beta1: [Alert, Provider, Receiver]
      - notification.toolkit.fluxcd.io/v1beta2: [Alert, Provider, Receiver]
      - notification.toolkit.fluxcd.io/v1beta3: [Alert, Provider]
      - source.toolkit.fluxcd.io/v1: [GitRepository, HelmChart, HelmRepository]
      - source.toolkit.fluxcd.io/v1beta1: [Bucket, GitRepository, HelmChart, HelmRepository]
      - source.toolkit.fluxcd.io/v1beta2: [Bucket, GitRepository, HelmChart, HelmRepository, OCIRepository]
    releases:
      - {version: 2.3.0, chartVersion: 2.13.0, digest: 6cd3eed135f306696cf0112f75677d1ed8b2110db1b2d961fa515dc384e10fc7}
  - version: "2.4"
    upgradesFrom: ">=2.0.0"
    kubernetes: ">=1.29 <=1.31"
    evidence: {kind: tested, url: "https://github.com/fluxcd/flux2/blob/v{version}/.github/workflows/conformance.yaml"}
    endOfLife: "2025-09-30"
    provides:
      - helm.toolkit.fluxcd.io/v2: [HelmRelease]
      - helm.toolkit.fluxcd.io/v2beta1: [HelmRelease]
      - helm.toolkit.fluxcd.io/v2beta2: [HelmRelease]
      - image.toolkit.fluxcd.io/v1beta1: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
      - image.toolkit.fluxcd.io/v1beta2: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
      - kustomize.toolkit.fluxcd.io/v1: [Kustomization]
      - kustomize.toolkit.fluxcd.io/v1beta1: [Kustomization]
      - kustomize.toolkit.fluxcd.io/v1beta2: [Kustomization]
      - notification.toolkit.fluxcd.io/v1: [Receiver]
      - notification.toolkit.fluxcd.io/v1beta1: [Alert, Provider, Receiver]
      - notification.toolkit.fluxcd.io/v1beta2: [Alert, Provider, Receiver]
      - notification.toolkit.fluxcd.io/v1beta3: [Alert, Provider]
      - source.toolkit.fluxcd.io/v1: [Bucket, GitRepository, HelmChart, HelmRepository]
      - source.toolkit.fluxcd.io/v1beta1: [Bucket, GitRepository, HelmChart, HelmRepository]
      - source.toolkit.fluxcd.io/v1beta2: [Bucket, GitRepository, HelmChart, HelmRepository, OCIRepository]
    releases:
      - {version: 2.4.0, chartVersion: 2.14.1, otherCharts: [2.14.0], digest: 1c4a797cfe11370e9f2ea29b1d4834805ce4160d65008198389c91ecd8a3cdb9}
  - version: "2.5"
    upgradesFrom: ">=2.0.0"
    kubernetes: ">=1.30 <=1.32"
    evidence: {kind: tested, url: "https://github.com/fluxcd/flux2/blob/v{version}/.github/workflows/conformance.yaml"}
    endOfLife: "2026-02-24"
    releases:
      - {version: 2.5.0}
      - {version: 2.5.1, chartVersion: 2.15.0, digest: c91839d38c1716c8b23d45b0066d20cb8e547052ba17d30fe525deda6a559642}
  - version: "2.6"
    upgradesFrom: ">=2.0.0"
    kubernetes: ">=1.31 <=1.33"
    evidence: {kind: tested, url: "https://github.com/fluxcd/flux2/blob/v{version}/.github/workflows/conformance.yaml"}
    endOfLife: "2026-06-30"
    changes:
      - kind: breaking
        text: An OCIRepository or ImageRepository fails if its provider is aws, azure or gcp and its URL is not of that cloud's registry. Use generic for public images and pull secrets.
        url: https://github.com/fluxcd/website/blob/6da0f383c3348b92f94ae5a90c4d2b59ec0144e8/content/en/blog/2025-05-29-announcing-flux-v2.6.0/index.md
    provides:
      - helm.toolkit.fluxcd.io/v2: [HelmRelease]
      - helm.toolkit.fluxcd.io/v2beta1: [HelmRelease]
      - helm.toolkit.fluxcd.io/v2beta2: [HelmRelease]
      - image.toolkit.fluxcd.io/v1beta1: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
      - image.toolkit.fluxcd.io/v1beta2: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
      - kustomize.toolkit.fluxcd.io/v1: [Kustomization]
      - kustomize.toolkit.fluxcd.io/v1beta1: [Kustomization]
      - kustomize.toolkit.fluxcd.io/v1beta2: [Kustomization]
      - notification.toolkit.fluxcd.io/v1: [Receiver]
      - notification.toolkit.fluxcd.io/v1beta1: [Alert, Provider, Receiver]
      - notification.toolkit.fluxcd.io/v1beta2: [Alert, Provider, Receiver]
      - notification.toolkit.fluxcd.io/v1beta3: [Alert, Provider]
      - source.toolkit.fluxcd.io/v1: [Bucket, GitRepository, HelmChart, HelmRepository, OCIRepository]
      - source.toolkit.fluxcd.io/v1beta1: [Bucket, GitRepository, HelmChart, HelmRepository]
      - source.toolkit.fluxcd.io/v1beta2: [Bucket, GitRepository, HelmChart, HelmRepository, OCIRepository]
    releases:
      - {version: 2.6.0}
      - {version: 2.6.1, chartVersion: 2.16.0, digest: e09a1c173be607eb79b72768483268361f2a3773ccc80e520f3ec5228bc86c61}
      - {version: 2.6.2, chartVersion: 2.16.1, digest: 0a46770972c0eda7ad0e9c9852dffde0e8f9ef3afb494d545adc7bda9cad56d5}
      - {version: 2.6.3, chartVersion: 2.16.2, digest: 7e41256b663188498d57da4fba9548d76367dd378db5658e20e382c71a12f141}
      - {version: 2.6.4, chartVersion: 2.16.4, otherCharts: [2.16.3], digest: 3cfed3ace4b2b5a667b17886d6d648d7d97e167f138bc5c37902a9b7cc20203f}
  # Stored objects have to be migrated before an API version goes, so each of the next three series starts from the
  # first one that serves every successor.
  - version: "2.7"
    upgradesFrom: ">=2.3.0"
    kubernetes: ">=1.32 <=1.34"
    evidence: {kind: tested, url: "https://github.com/fluxcd/flux2/blob/v{version}/.github/workflows/conformance.yaml"}
    changes:
      - kind: breaking
        text: v1beta1 is removed from the source, kustomize, image and notification groups, and v2beta1 from helm. Manifests in Git that name them stop applying.
        url: https://github.com/fluxcd/website/blob/6da0f383c3348b92f94ae5a90c4d2b59ec0144e8/content/en/blog/2025-09-29-announcing-flux-v2.7.0/index.md
      - kind: action
        text: Run flux migrate against the cluster first, so that no object is still stored at a removed version.
        url: https://github.com/fluxcd/website/blob/6da0f383c3348b92f94ae5a90c4d2b59ec0144e8/content/en/blog/2025-09-29-announcing-flux-v2.7.0/index.md
    provides:
      - helm.toolkit.fluxcd.io/v2: [HelmRelease]
      - helm.toolkit.fluxcd.io/v2beta2: [HelmRelease]
      - image.toolkit.fluxcd.io/v1: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
      - image.toolkit.fluxcd.io/v1beta2: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
      - kustomize.toolkit.fluxcd.io/v1: [Kustomization]
      - kustomize.toolkit.fluxcd.io/v1beta2: [Kustomization]
      - notification.toolkit.fluxcd.io/v1: [Receiver]
      - notification.toolkit.fluxcd.io/v1beta2: [Alert, Provider, Receiver]
      - notification.toolkit.fluxcd.io/v1beta3: [Alert, Provider]
      - source.toolkit.fluxcd.io/v1: [Bucket, ExternalArtifact, GitRepository, HelmChart, HelmRepository, OCIRepository]
      - source.toolkit.fluxcd.io/v1beta2: [Bucket, GitRepository, HelmChart, HelmRepository, OCIRepository]
    releases:
      - {version: 2.7.0}
      - {version: 2.7.1}
      - {version: 2.7.2, chartVersion: 2.17.1, otherCharts: [2.17.0], digest: 20cce9564153624b5d59ffe7add35ba5bbfb9d4c30fd58f1b347f1b25d801738}
      - {version: 2.7.3}
      - {version: 2.7.4}
      - {version: 2.7.5, chartVersion: 2.17.2, digest: e08b014bd5594767a3e6f5753f8393b3273636bd9b02ed832a7a9b9a2bdf6c13}
  - version: "2.8"
    upgradesFrom: ">=2.6.0"
    kubernetes: ">=1.33 <=1.35"
    evidence: {kind: tested, url: "https://github.com/fluxcd/flux2/blob/v{version}/.github/workflows/conformance.yaml"}
    changes:
      - kind: breaking
        text: v1beta2 is removed from the source and kustomize groups, and v2beta2 from helm. Move the manifests in Git to v1 and v2.
        url: https://github.com/fluxcd/website/blob/6da0f383c3348b92f94ae5a90c4d2b59ec0144e8/content/en/blog/2026-02-23-announcing-flux-v2.8.0/index.md
      - kind: action
        text: Run flux migrate against the cluster first, so that no source, Kustomization or HelmRelease is still stored at a beta version.
        url: https://github.com/fluxcd/website/blob/6da0f383c3348b92f94ae5a90c4d2b59ec0144e8/content/en/blog/2026-02-23-announcing-flux-v2.8.0/index.md
      - kind: breaking
        text: With Helm 4, every HelmRelease's health is judged by kstatus, and new ones are applied on the server side. The feature gate UseHelm3Defaults keeps the old ways.
        url: https://github.com/fluxcd/website/blob/6da0f383c3348b92f94ae5a90c4d2b59ec0144e8/content/en/blog/2026-02-23-announcing-flux-v2.8.0/index.md
    provides:
      - helm.toolkit.fluxcd.io/v2: [HelmRelease]
      - image.toolkit.fluxcd.io/v1: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
      - image.toolkit.fluxcd.io/v1beta2: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
      - kustomize.toolkit.fluxcd.io/v1: [Kustomization]
      - notification.toolkit.fluxcd.io/v1: [Receiver]
      - notification.toolkit.fluxcd.io/v1beta2: [Alert, Provider, Receiver]
      - notification.toolkit.fluxcd.io/v1beta3: [Alert, Provider]
      - source.toolkit.fluxcd.io/v1: [Bucket, ExternalArtifact, GitRepository, HelmChart, HelmRepository, OCIRepository]
    releases:
      - {version: 2.8.0}
      - {version: 2.8.1, chartVersion: 2.18.0, digest: a40123db664ea67a21f7283c22faefa905454c2b45e887a3bb5a7daeb9461e74}
      - {version: 2.8.2, chartVersion: 2.18.1, digest: 08f6fb3e4ea5c8e18ba111f7313dd1890dde075f727adc9d8aeea4b1acb7e124}
      - {version: 2.8.3, chartVersion: 2.18.2, digest: 8b4c0adecf2940cd6447621628378f61ef72bdf6b5bf445ef9ad9584c4910dbf}
      - {version: 2.8.4}
      - {version: 2.8.5, chartVersion: 2.18.3, digest: 3fb83376c55eb7df91062330efbe58238c1ed9702db298a4774f85ea0de2650d}
      - {version: 2.8.6}
      - {version: 2.8.7}
      - {version: 2.8.8}
  - version: "2.9"
    upgradesFrom: ">=2.7.0"
    kubernetes: ">=1.34 <=1.36"
    evidence: {kind: tested, url: "https://github.com/fluxcd/flux2/blob/v{version}/.github/workflows/conformance.yaml"}
    changes:
      - kind: breaking
        text: v1beta2 is removed from the image and notification groups. In Git, move Alerts and Providers to v1beta3, and the other kinds to v1.
        url: https://github.com/fluxcd/website/blob/6da0f383c3348b92f94ae5a90c4d2b59ec0144e8/content/en/blog/2026-06-30-announcing-flux-v2.9.0/index.md
      - kind: action
        text: Run flux migrate against the cluster first, so that no image or notification object is still stored at v1beta2.
        url: https://github.com/fluxcd/website/blob/6da0f383c3348b92f94ae5a90c4d2b59ec0144e8/content/en/blog/2026-06-30-announcing-flux-v2.9.0/index.md
      - kind: breaking
        text: A HelmRelease's post-renderers now change the chart's hooks too, as the default strategy goes from nohooks to combined.
        url: https://github.com/fluxcd/website/blob/6da0f383c3348b92f94ae5a90c4d2b59ec0144e8/content/en/blog/2026-06-30-announcing-flux-v2.9.0/index.md
      - kind: action
        text: A Receiver of type gcr needs the keys email and audience in its Secret.
        url: https://github.com/fluxcd/website/blob/6da0f383c3348b92f94ae5a90c4d2b59ec0144e8/content/en/blog/2026-06-30-announcing-flux-v2.9.0/index.md
    provides:
      - helm.toolkit.fluxcd.io/v2: [HelmRelease]
      - image.toolkit.fluxcd.io/v1: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
      - kustomize.toolkit.fluxcd.io/v1: [Kustomization]
      - notification.toolkit.fluxcd.io/v1: [Receiver]
      - notification.toolkit.fluxcd.io/v1beta3: [Alert, Provider]
      - source.toolkit.fluxcd.io/v1: [Bucket, ExternalArtifact, GitRepository, HelmChart, HelmRepository, OCIRepository]
    releases:
      - {version: 2.9.0}
      - {version: 2.9.1}
      - {version: 2.9.2}
      - {version: 2.9.3}
      - {version: 2.9.4}
