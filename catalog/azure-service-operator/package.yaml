apiVersion: addonctl.dev/v1
kind: Package
name: azure-service-operator
description: Manages Azure resources from Kubernetes
namespace: azureserviceoperator-system
detect:
  images: [mcr.microsoft.com/k8s/azureserviceoperator]
  charts: [azure-service-operator]
checked: "2026-08-22"
# Facts alone. Each cluster chooses which of its CRDs the operator installs, so none is listed.
common:
  # The two newest minors are supported, and upgrades go one at a time:
  # https://github.com/Azure/azure-service-operator/blob/075bd3f87494806cc20c8612c7662bd1411c2af3/docs/hugo/content/guide/upgrading.md
  upgradesFrom: ">={previous}"
  chartVersion: "{version}"
series:
  - version: "2.0"
    endOfLife: true
    chartVersion: "v{version}"
    releases:
      - {version: 2.0.0}
  - version: "2.1"
    endOfLife: true
    chartVersion: "v{version}"
    changes:
      - kind: breaking
        text: The operator installs no CRDs unless you choose them, and credential-from can name only a Secret in the resource's own namespace.
        url: https://github.com/Azure/azure-service-operator/blob/043f58f09fd095470415ff931ddf0e9f62f9c1fe/docs/hugo/content/guide/breaking-changes/_index.md
    releases:
      - {version: 2.1.0}
  - version: "2.2"
    endOfLife: true
    chartVersion: "v{version}"
    releases:
      - {version: 2.2.0}
  - version: "2.3"
    endOfLife: true
    releases:
      - {version: 2.3.0}
  - version: "2.4"
    endOfLife: true
    changes:
      - kind: action
        text: The beta API versions are removed. While on 2.3, run asoctl clean crds with asoctl 2.4, or the new operator cannot apply its CRDs.
        url: https://github.com/Azure/azure-service-operator/blob/220825ea5e043e3100d45e1f17728993a912bfa8/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.4.0.md
    releases:
      - {version: 2.4.0}
  - version: "2.5"
    endOfLife: true
    releases:
      - {version: 2.5.0}
  - version: "2.6"
    endOfLife: true
    releases:
      - {version: 2.6.0}
  - version: "2.7"
    endOfLife: true
    releases:
      - {version: 2.7.0}
  - version: "2.8"
    endOfLife: true
    releases:
      - {version: 2.8.0}
  - version: "2.9"
    endOfLife: true
    releases:
      - {version: 2.9.0}
  - version: "2.10"
    endOfLife: true
    releases:
      - {version: 2.10.0}
  - version: "2.11"
    endOfLife: true
    releases:
      - {version: 2.11.0}
  - version: "2.12"
    endOfLife: true
    releases:
      - {version: 2.12.0}
  - version: "2.13"
    endOfLife: true
    releases:
      - {version: 2.13.0}
  - version: "2.14"
    endOfLife: true
    releases:
      - {version: 2.14.0}
  - version: "2.15"
    endOfLife: true
    releases:
      - {version: 2.15.0}
      - {version: 2.15.1}
  - version: "2.16"
    endOfLife: true
    releases:
      - {version: 2.16.0}
      - {version: 2.16.1}
  - version: "2.17"
    endOfLife: true
    releases:
      - {version: 2.17.0}
  - version: "2.18"
    endOfLife: true
    releases:
      - {version: 2.18.0}
  - version: "2.19"
    endOfLife: true
    releases:
      - {version: 2.19.0}
  - version: "2.20"
    endOfLife: true
    releases:
      - {version: 2.20.0}
  - version: "2.21"
    releases:
      - {version: 2.21.0}
      - {version: 2.21.1}
  - version: "2.22"
    releases:
      - {version: 2.22.0}
