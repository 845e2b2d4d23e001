apiVersion: addonctl.dev/v1
kind: Package
name: argo-rollouts
description: Rolls out workloads by canary or blue-green steps
detect:
  images: [quay.io/argoproj/argo-rollouts]
  charts: [argo-rollouts]
checked: "2026-08-22"
upstream:
  helm: {repo: https://argoproj.github.io/argo-helm, chart: argo-rollouts}
common:
  manifests:
    helm: {repo: https://argoproj.github.io/argo-helm, chart: argo-rollouts}
series:
  - version: "1.2"
    provides:
      - argoproj.io/v1alpha1: [AnalysisRun, AnalysisTemplate, ClusterAnalysisTemplate, Experiment, Rollout]
    releases:
      - {version: 1.2.0, chartVersion: 2.19.0, otherCharts: [2.12.0, 2.13.0, 2.14.0, 2.14.1, 2.15.0, 2.16.0, 2.17.0, 2.18.0], digest: 396858d8f1a5a18116451dccb5b10071f70e0a8f07eea8b9c1e6b33794f7eafb}
      - {version: 1.2.2, chartVersion: 2.20.0, otherCharts: [2.19.2], digest: ee7cc13825c972fb23c6f70ffce7e19e88fd268abbd1ec36cf791b2406fc81c7}
  - version: "1.3"
    releases:
      - {version: 1.3.0, chartVersion: 2.21.0, digest: 1f9103ed2d1a36470b3f216b50cfc0bd2af593997b46c757618989bcc4c756da}
      - {version: 1.3.1, chartVersion: 2.21.3, otherCharts: [2.21.1, 2.21.2], digest: 1b309d1749cd66768f16220ce69b26897588387bdbed0fe258e8a11792a32be5}
  - version: "1.4"
    releases:
      - {version: 1.4.0, chartVersion: 2.22.2, otherCharts: [2.22.0, 2.22.1], digest: c972e5ca2bc782e1e3252c3f982db6917417561e9dcc8b95a37bcf6347a655ae}
      - {version: 1.4.1, chartVersion: 2.27.0, otherCharts: [2.22.3, 2.23.0, 2.24.0, 2.25.0, 2.26.0, 2.26.1], digest: d9b8338cdee4ed181c825e23242ecc82f8ace45b70be25b101fb8c7cb5468bb0}
  - version: "1.5"
    releases:
      - {version: 1.5.0, chartVersion: 2.31.0, otherCharts: [2.28.0, 2.29.0, 2.30.0, 2.30.1], digest: f169e87a932ca803d24102724982fb65b992516346419016510c9a6e15254c88}
      - {version: 1.5.1, chartVersion: 2.31.6, otherCharts: [2.31.1, 2.31.2, 2.31.3, 2.31.4, 2.31.5], digest: 9e20dd36cd82ef7aff8a1bc5bd8f3d9a9da1d81fec79d2e8deae150ddf032bed}
  - version: "1.6"
    releases:
      - {version: 1.6.0, chartVersion: 2.32.2, otherCharts: [2.32.0, 2.32.1], digest: 18df2ad8379357f23aa186145ebe5dd5493cea3f2cf3ab2d2284a66fe11f842e}
      - {version: 1.6.1, chartVersion: 2.32.3, digest: 4f3b68abc7b3bdd0030eddbd6c46d92882ec643973bdc9e5575cb867581855c6}
      - {version: 1.6.2, chartVersion: 2.32.6, otherCharts: [2.32.4, 2.32.5], digest: eff4677e6f28195950a77c3ce210866742cc878f1403bc600ccfdd0d823400f7}
      - {version: 1.6.3, chartVersion: 2.32.7, digest: efdd553e861d55ee7ac9551f0791b09c934c996f9fed7631f1f7e08e8867031a}
      - {version: 1.6.4, chartVersion: 2.34.1, otherCharts: [2.32.8, 2.33.0, 2.34.0], digest: b8965ba00e1b6ca2a9c6a480ca52ef50eb1270fd7b033e20a7a7b1ac1073951a}
      - {version: 1.6.5, chartVersion: 2.34.2, digest: 536c32547d2b77afbed65cbe1520e0097b5d24e33bfa328a90c273dc5f3819cf}
      - {version: 1.6.6, chartVersion: 2.35.3, otherCharts: [2.34.3, 2.34.4, 2.35.0, 2.35.1, 2.35.2], digest: 6161317ab6d5373a5652c4bb57ce5dbcdc8c3c8f819e7b2ac3aa51f989ac0c64}
  - version: "1.7"
    releases:
      - {version: 1.7.0, chartVersion: 2.36.2, otherCharts: [2.36.0, 2.36.1], digest: 75a0d9e1de6f78bbb227c0ce2eb8c5166d7ef0dd33a469b72dc56819ef4ce3e4}
      - {version: 1.7.1, chartVersion: 2.37.4, otherCharts: [2.37.0, 2.37.1, 2.37.2, 2.37.3], digest: 4954c5fa8504669fa71dcf5e0309cdcd19a629e58a08291f68e52152cf3eb5dd}
      - {version: 1.7.2, chartVersion: 2.38.2, otherCharts: [2.37.5, 2.37.6, 2.37.7, 2.37.8, 2.38.0, 2.38.1], digest: 114b212af58d678d34a0efe7580dc05518d527f56f697d553284e60187adb4c5}
  - version: "1.8"
    releases:
      - {version: 1.8.0, chartVersion: 2.39.1, otherCharts: [2.39.0], digest: c72d6f9caa5018edddd7f6da1230fe11cb2fd0ed40af299a4919ce535ebad02a}
      - {version: 1.8.1, chartVersion: 2.39.2, digest: 2fd309f6ffd2f3c014e272411bf81af5384f6887b76ab8770316be2a7f6eeb6d}
      - {version: 1.8.2, chartVersion: 2.39.5, otherCharts: [2.39.3, 2.39.4], digest: cd98e31a06211b7567c87250630c93775386c84907bf72d6b5707a9bede09a46}
      - {version: 1.8.3, chartVersion: 2.40.5, otherCharts: [2.39.6, 2.40.0, 2.40.1, 2.40.2, 2.40.3, 2.40.4], digest: 33852519247dcc8e07bd141c13bf347dd970657b18f3dd87ba820cdc8af3d3a4}
      - {version: 1.8.4, chartVersion: 2.40.7, otherCharts: [2.40.6], digest: 033cc2919ce08e292d19ea37e99ef15059c00827ca9776ddf551a65206889c02}
  - version: "1.9"
    releases:
      - {version: 1.9.0, chartVersion: 2.41.0, otherCharts: [2.40.8, 2.40.9, 2.40.10], digest: ff53d617efb369cd07acc595309e7fa73a602576375e0a52a78dab1e2d970df5}
