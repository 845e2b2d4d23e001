apiVersion: addonctl.dev/v1
kind: Package
name: azure-workload-identity
description: The webhook that lets pods sign in to Azure as their service accounts
namespace: azure-workload-identity-system
detect:
  images: [azure/workload-identity/webhook]
  charts: [workload-identity-webhook]
exampleValues: {azureTenantID: 00000000-0000-0000-0000-000000000000}
checked: "2026-08-22"
upstream:
  helm: {repo: https://azure.github.io/azure-workload-identity/charts, chart: workload-identity-webhook}
common:
  kubernetes: ">=1.20"
  evidence: {kind: minimum, url: "https://github.com/Azure/azure-workload-identity/blob/v{version}/docs/book/src/installation.md"}
  manifests:
    helm: {repo: https://azure.github.io/azure-workload-identity/charts, chart: workload-identity-webhook}
series:
  - version: "0.12"
    releases:
      - {version: 0.12.0, chartVersion: 0.12.0, digest: 800bc71b1a089f560db751a6c218188552c2c1fc6addead96be8338144d9db0d}
  - version: "0.13"
    releases:
      - {version: 0.13.0, chartVersion: 0.13.0, digest: 510b9b915de8663e1bb9c7fa03f7ff0b981386ec54d115e1b60e4ab4d98cfab1}
  - version: "0.14"
    releases:
      - {version: 0.14.0, chartVersion: 0.14.0, digest: e92648ad47491911b04b03e49a2457aeb592580af045e1a4303660a58a7b7d6c}
  - version: "0.15"
    releases:
      - {version: 0.15.0, chartVersion: 0.15.0, digest: 33c21e32d50dd802e872a52d62e1f11923674e2759f0bce5d15f040f3b70f023}
  - version: "1.0"
    changes:
      - kind: breaking
        text: The webhook changes only pods that have the label azure.workload.identity/use. Having it on the service account is no longer enough.
        url: https://github.com/Azure/azure-workload-identity/blob/v1.0.0/docs/book/src/topics/service-account-labels-and-annotations.md
    releases:
      - {version: 1.0.0, chartVersion: 1.0.0, digest: f7774433d02643ffea9ceacba71a7346d45f30800b155259a805b9d781197e18}
  - version: "1.1"
    releases:
      - {version: 1.1.0, chartVersion: 1.1.0, digest: 47e1dd7ed69e0dfed628a0c5133223c6f76f219f58263b2505ad43cdc0248eed}
  - version: "1.2"
    releases:
      - {version: 1.2.0, chartVersion: 1.2.0, digest: 19ffe22027a4e89b99d7bcd45f5f8c51f317b9bd03acc4cc32d64d4fd0fdc24a}
      - {version: 1.2.1, chartVersion: 1.2.1, digest: 6a320d30839e8754d6e01882bb165bafecb0320a8076e9fcb75583d3b1913004}
      - {version: 1.2.2, chartVersion: 1.2.2, digest: 20f0085798f1d0cab0a69b2d36bdb68752049ace74aeff95ddde4d0b8b55988c}
  - version: "1.3"
    releases:
      - {version: 1.3.0, chartVersion: 1.3.0, digest: 5500948fa3347c58c7e37e68890e204469bbb534cd7fb56b1ac040cbc82f12b1}
  - version: "1.4"
    releases:
      - {version: 1.4.0, chartVersion: 1.4.0, digest: b1c768703afa1cbfc745ec760e209780f299dd47b6670b72fd275da185c46ac1}
      - {version: 1.4.1, chartVersion: 1.4.1, digest: 62f086625bf5a40765c8bb590e6a85a668469b768cc1d4f898b757f08ff44491}
  - version: "1.5"
    releases:
      - {version: 1.5.0, chartVersion: 1.5.0, digest: fe7fb1b47c407795e5dc82e0277f5019063f21ce2de6b75842400437ab05b90e}
      - {version: 1.5.1, chartVersion: 1.5.1, digest: aeeb6a0b06aa2ecc5db0f60172750cc2773ce68e9f426b9f05989eb9acb19a01}
  - version: "1.6"
    releases:
      - {version: 1.6.0, chartVersion: 1.6.0, digest: f9ae2925376689b88a72797aad1d531a95399fdc635ff760b59ee6f48ee2dc88}
