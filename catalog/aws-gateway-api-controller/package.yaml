apiVersion: addonctl.dev/v1
kind: Package
name: aws-gateway-api-controller
description: The Gateway API on Amazon VPC Lattice
namespace: aws-application-networking-system
detect:
  images: [public.ecr.aws/aws-application-networking-k8s/aws-gateway-controller]
  charts: [aws-gateway-controller-chart]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/aws/aws-application-networking-k8s}
common:
  chartVersion: v{version}
  # The chart brings along CRDs that belong to gateway-api and external-dns.
  patches:
    - target: {kind: CustomResourceDefinition, name: '.*\.(gateway\.networking|externaldns)\.k8s\.io'}
      patch: |
        {$patch: delete, apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: any}}
series:
  - version: "1.0"
    requires: [{addon: gateway-api, version: "<1.2.0"}]
    releases:
      - {version: 1.0.0}
      # The chart at the tag of 1.0.0 names an earlier image.
      - version: 1.0.1
        manifests: {git: https://github.com/aws/aws-application-networking-k8s, helm: {chart: helm, releaseName: gateway-api-controller}}
        commit: 46fdf149b88aab86047525279ab20701c9365760
        provides:
          - application-networking.k8s.aws/v1alpha1: [AccessLogPolicy, IAMAuthPolicy, ServiceExport, ServiceImport, TargetGroupPolicy, VpcAssociationPolicy]
      - {version: 1.0.2, commit: 6f18450a6107f610ec431d4eeeaa2852befab9a7}
      - {version: 1.0.3, commit: 26e82404f79492994527386b5b5f6fe0f0d63014}
      - {version: 1.0.4, commit: 17360655a91a6a3663d770a13af5848056590906}
      - {version: 1.0.5, commit: ea5a394c5c804178d81207bf85d956a5faa5fdd1}
      - {version: 1.0.6, commit: 933a07f6eed8b192b2b73ed73c4ecd47a2e3d551}
      - {version: 1.0.7, commit: d0dca4e76c284513af852229f4137901b7447d12}
  - version: "1.1"
    # It watches TLSRoute v1alpha2, and crashes once Gateway API 1.5 stops serving that.
    requires: [{addon: gateway-api, version: ">=1.1.0 <1.5.0"}]
    changes:
      - kind: action
        text: >-
          Back up your GRPCRoutes, scale the old controller to zero, and install Gateway API 1.1 before this release
          starts. Its chart no longer brings those CRDs.
        url: https://github.com/aws/aws-application-networking-k8s/blob/03d6abecad555845b9a78988f7bfedf9085e0bc4/docs/guides/upgrading-v1-0-x-to-v1-1-y.md
    releases:
      - {version: 1.1.0, commit: dd3c420cd012bd8960f4d43860d25ba6b7ed9c54}
      - {version: 1.1.1, commit: dee091e888ce51c24e814655b3bbf9877f450a54}
      - {version: 1.1.2, commit: 1efa8f6101fafe3c579c5fc957d9a7040a8d1d7d}
      - {version: 1.1.3, commit: d970d4a371a89efdee2111d165b2d9254b2132be}
      - {version: 1.1.4, commit: ea22a9f4a6e7a0d906833d826f32d34e24349bb6}
      - {version: 1.1.5, commit: 998582f17910b4b7534dd675052c3937d694a013}
      - {version: 1.1.6, commit: 42724ea160d0037f031c2d69ba3232b884667a4f}
      - {version: 1.1.7, commit: 1d45cbea42c8dbcbcf33b293849ddf8208f01c4d}
  - version: "2.0"
    releases:
      - {version: 2.0.0, commit: aa756dc0cc80372848019f10655eb5e9ef491936}
      - {version: 2.0.1, commit: 5aa1b84459ed1cfda3354607a4788d0111950304}
      - {version: 2.0.2, patches: [], commit: 52a5663e61d3b08c7a21d8a8d5397688bfe71d76}
  - version: "2.1"
    kubernetes: ">=1.31"
    evidence: {kind: minimum, url: "https://github.com/aws/aws-application-networking-k8s/blob/03d6abecad555845b9a78988f7bfedf9085e0bc4/docs/guides/upgrading-v2-0-x-to-v2-1-y.md"}
    # No Gateway API fits both 2.0 and 2.1, so the controller has to be stopped between them.
    requires: [{addon: gateway-api, version: ">=1.5.0"}]
    changes:
      - kind: action
        text: >-
          Scale the old controller to zero before you install Gateway API 1.5, or it crashes. Then start this
          release, and change your TLSRoutes from v1alpha2 to v1.
        url: https://github.com/aws/aws-application-networking-k8s/blob/03d6abecad555845b9a78988f7bfedf9085e0bc4/docs/guides/upgrading-v2-0-x-to-v2-1-y.md
    provides:
      - application-networking.k8s.aws/v1alpha1: [AccessLogPolicy, IAMAuthPolicy, ServiceExport, ServiceImport, ServiceNetwork, TargetGroupPolicy, VpcAssociationPolicy]
    releases:
      - {version: 2.1.0, commit: 5301a5fb948bd3755b5b0aa5306e7b574b00b000}
      - {version: 2.1.1, commit: 1ce82a54f558604530fafdcf1b6951bbefcf1e4b}
      - {version: 2.1.2, commit: fc7233c5e80b10f52889dd5023c455087631759b}
      - {version: 2.1.3, commit: e3fb86ea0573aa299458b9b022c59a364584b6e8}
