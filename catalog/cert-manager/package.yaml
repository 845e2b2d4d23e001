# The chart in upstream's repository is an input of its release process, whose steps `build` repeats.
apiVersion: addonctl.dev/v1
kind: Package
name: cert-manager
description: X.509 certificates from ACME and other issuers, renewed in time
detect:
  images: [quay.io/jetstack/cert-manager-controller]
  charts: [cert-manager]
releases:
  - version: 1.12.17
    notes: Its successor 1.13 ends at Kubernetes 1.27. On a later one, upgrade with --allow-unsupported cert-manager.
    kubernetes: ">=1.22 <=1.32" # lint: allow kubernetes-gap
    evidence:
      kind: supported
      url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md#L312
    upgradesFrom: ">=1.11.0"
    provides: &apis-1
      - acme.cert-manager.io/v1/Challenge
      - acme.cert-manager.io/v1/Order
      - cert-manager.io/v1/Certificate
      - cert-manager.io/v1/CertificateRequest
      - cert-manager.io/v1/ClusterIssuer
      - cert-manager.io/v1/Issuer
    requires:
      - { addon: gateway-api, optional: true }
    manifests:
      git: https://github.com/cert-manager/cert-manager
      commit: 37b853ff34a6c093e946c657c189f40413c0f628
      helm:
        chart: deploy/charts/cert-manager
        values:
          installCRDs: true
        build:
          version: v1.12.17
          files:
            Chart.yaml: deploy/charts/cert-manager/Chart.template.yaml
            templates: deploy/crds
  - version: 1.13.6
    kubernetes: ">=1.21 <=1.27"
    evidence:
      kind: supported
      url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md#L311
    upgradesFrom: ">=1.12.0"
    provides: *apis-1
    requires:
      - { addon: gateway-api, optional: true }
    manifests:
      git: https://github.com/cert-manager/cert-manager
      commit: d9235ef134b120ef5e7c7fc58d342e66599069b5
      helm:
        chart: deploy/charts/cert-manager
        values:
          installCRDs: true
        build:
          version: v1.13.6
          files:
            Chart.yaml: deploy/charts/cert-manager/Chart.template.yaml
            templates: deploy/crds
  - version: 1.14.7
    kubernetes: ">=1.24 <=1.31"
    evidence:
      kind: supported
      url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md#L310
    upgradesFrom: ">=1.13.0"
    provides: *apis-1
    requires:
      - { addon: gateway-api, optional: true }
    manifests:
      git: https://github.com/cert-manager/cert-manager
      commit: 636559655f1efa8eff236981edb950b4ef40b253
      helm:
        chart: deploy/charts/cert-manager
        values:
          installCRDs: true
        build:
          version: v1.14.7
          files:
            Chart.yaml: deploy/charts/cert-manager/Chart.template.yaml
            templates: deploy/crds
  - version: 1.15.5
    kubernetes: ">=1.25 <=1.32"
    evidence:
      kind: supported
      url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md#L309
    upgradesFrom: ">=1.14.0"
    provides: *apis-1
    requires:
      - { addon: gateway-api, optional: true }
    manifests:
      git: https://github.com/cert-manager/cert-manager
      commit: e8fdbe63fd94107a83d3c9f9c134f2d222ba9cff
      helm:
        chart: deploy/charts/cert-manager
        values:
          crds:
            enabled: true
        build:
          version: v1.15.5
          files:
            Chart.yaml: deploy/charts/cert-manager/Chart.template.yaml
            templates: deploy/crds
  - version: 1.16.5
    kubernetes: ">=1.25 <=1.32"
    evidence:
      kind: supported
      url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md#L308
    upgradesFrom: ">=1.15.0"
    provides: *apis-1
    requires:
      - { addon: gateway-api, optional: true }
    manifests:
      git: https://github.com/cert-manager/cert-manager
      commit: d8611e2714de158a2e70e0fb11bfc61348a2c624
      helm:
        chart: deploy/charts/cert-manager
        values:
          crds:
            enabled: true
        build:
          version: v1.16.5
          files:
            Chart.yaml: deploy/charts/cert-manager/Chart.template.yaml
            templates: deploy/crds
  - version: 1.17.4
    kubernetes: ">=1.29 <=1.33"
    evidence:
      kind: supported
      url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md#L307
    upgradesFrom: ">=1.16.0"
    provides: *apis-1
    requires:
      - { addon: gateway-api, optional: true }
    manifests:
      git: https://github.com/cert-manager/cert-manager
      commit: 3f1f3b101850152851e2c5be09a29866bb8c1e15
      helm:
        chart: deploy/charts/cert-manager
        values:
          crds:
            enabled: true
        build:
          version: v1.17.4
          files:
            Chart.yaml: deploy/charts/cert-manager/Chart.template.yaml
            templates: deploy/crds
  - version: 1.18.6
    kubernetes: ">=1.29 <=1.33"
    evidence:
      kind: supported
      url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md#L306
    upgradesFrom: ">=1.17.0"
    provides: *apis-1
    requires:
      - { addon: gateway-api, optional: true }
    manifests:
      git: https://github.com/cert-manager/cert-manager
      commit: 4699caabb4212edfde601a4e1bd37a431d0b90c6
      helm:
        chart: deploy/charts/cert-manager
        values:
          crds:
            enabled: true
        build:
          version: v1.18.6
          files:
            Chart.yaml: deploy/charts/cert-manager/Chart.template.yaml
            templates: deploy/crds
  - version: 1.19.6
    kubernetes: ">=1.31 <=1.35"
    evidence:
      kind: supported
      url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md#L305
    upgradesFrom: ">=1.18.0"
    provides: *apis-1
    requires:
      - { addon: gateway-api, optional: true }
    manifests:
      git: https://github.com/cert-manager/cert-manager
      commit: 60b0447cc9a64885d42567ea590862b88a62d1ad
      helm:
        chart: deploy/charts/cert-manager
        values:
          crds:
            enabled: true
        build:
          version: v1.19.6
          files:
            Chart.yaml: deploy/charts/cert-manager/Chart.template.yaml
  - version: 1.20.3
    kubernetes: ">=1.32 <=1.35"
    evidence:
      kind: supported
      url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md#L25
    upgradesFrom: ">=1.19.0"
    provides: *apis-1
    requires:
      - { addon: gateway-api, optional: true }
    manifests:
      git: https://github.com/cert-manager/cert-manager
      commit: 1e1d16d1744e6d9c80e464e58e8d9ab1caed222b
      helm:
        chart: deploy/charts/cert-manager
        values:
          crds:
            enabled: true
        build:
          version: v1.20.3
          files:
            Chart.yaml: deploy/charts/cert-manager/Chart.template.yaml
  - version: 1.21.1
    kubernetes: ">=1.33 <=1.36"
    evidence:
      kind: supported
      url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md#L24
    upgradesFrom: ">=1.20.0"
    provides: *apis-1
    requires:
      - { addon: gateway-api, optional: true }
    manifests:
      git: https://github.com/cert-manager/cert-manager
      commit: 24e33194fb39488eff2bbf10c6dc640f407cad44
      helm:
        chart: deploy/charts/cert-manager
        values:
          crds:
            enabled: true
        build:
          version: v1.21.1
