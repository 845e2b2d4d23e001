apiVersion: addonctl.dev/v1
kind: Package
name: onepassword-connect
description: Serves 1Password vaults inside a cluster, with an operator that copies items into Secrets
detect:
  # The operator's image has versions of its own.
  images: [docker.io/1password/connect-api, docker.io/1password/connect-sync]
  charts: ["1password.com#connect"]
exampleValues:
  connect: {credentials: "{}"}
checked: "2026-08-22"
upstream:
  helm: {repo: https://1password.github.io/connect-helm-charts, chart: connect}
common:
  manifests:
    helm: {repo: https://1password.github.io/connect-helm-charts, chart: connect}
# Several charts share a version of Connect, so a chart's change stands at the first version that every older chart is below.
series:
  - version: "1.5"
    provides:
      - onepassword.com/v1: [OnePasswordItem]
    releases:
      - {version: 1.5.0, chartVersion: 1.7.0, digest: 5948ad7f833f7fadaeea07fac29c51dfe10da27f52db473e6e9dad4b684b193b}
      - {version: 1.5.1, chartVersion: 1.7.1, digest: 3534344404382b4774fce7cf9e824eb2b6b8dc3640856585acea0587c596e18e}
      - {version: 1.5.4, chartVersion: 1.8.0, digest: d49d94b8ab769cf299a9eb0417a33994454d8df3eeab904b74f57a69790ffea0}
      - {version: 1.5.6, chartVersion: 1.8.1, digest: cebc070750ea299e61a7a6ebb88013a88e79fb3d80adf37726b23f62110416ec}
      - {version: 1.5.7, chartVersion: 1.10.0, otherCharts: [1.9.0], digest: 441a9ab7c99f61136004cea86a28c2a9ce28b8bafe8ab4024268a5ca18f1f66f}
  - version: "1.7"
    notes: Connect 1.7.3 is installed with chart 2, whose Service is a ClusterIP and not a NodePort, unless you set connect.serviceType.
    releases:
      - {version: 1.7.0, chartVersion: 1.11.0, digest: ffb20650f7f8f518194da038cbd15ce4e1f94296428bb5bbabf265b0a3bafe60}
      - {version: 1.7.1, chartVersion: 1.13.0, otherCharts: [1.12.0, 1.12.1], digest: df5147dc5a0f1dcc42ccb0cd5c4181324aeb42b3cea27a6fb0e396280095d04f}
      - {version: 1.7.2, chartVersion: 1.15.0, otherCharts: [1.14.0], digest: a1dd2c3f7934760701a59848ac316f0268740170bb7aae893e1682405eeb6b69}
      - {version: 1.7.3, chartVersion: 2.0.3, otherCharts: [1.15.1, 1.16.0, 1.17.0, 1.17.1, 2.0.0, 2.0.1, 2.0.2], digest: d36cdea09684eb9d2fa2dd484d07d69d83e5e1ca5fd7eefe88ec51da20a11d51}
  - version: "1.8"
    changes:
      - kind: breaking
        text: From chart 2.0, the Service is a ClusterIP and not a NodePort. Set connect.serviceType if clients outside the cluster use it.
        url: https://github.com/1Password/connect-helm-charts/blob/connect-2.4.1/charts/connect/CHANGELOG.md#v200
      - kind: action
        since: 1.8.2
        text: From chart 2.3, the credentials are mounted as a file. If you create their Secret yourself, it has to hold the plain JSON, without the extra base64 that older charts needed.
        url: https://github.com/1Password/connect-helm-charts/blob/connect-2.4.1/charts/connect/CHANGELOG.md#v230
    releases:
      - {version: 1.8.0, chartVersion: 2.0.4, digest: 1409fad5001a813c7d9e714d84223cedbd5f1b3d8f9b757fe4d84dea7591ec08}
      - {version: 1.8.1, chartVersion: 2.3.0, otherCharts: [2.0.5, 2.1.0, 2.1.1, 2.2.0, 2.2.1], digest: aea9c0f927a73d889bfa9afd58dc540203d1c200b20e02430b59d6099fb419dd}
      - {version: 1.8.2, chartVersion: 2.4.1, otherCharts: [2.4.0], digest: dbcedec9bd042855c8bf329b687cf5b5733410a330c139e333cb424ac481bf0c}
