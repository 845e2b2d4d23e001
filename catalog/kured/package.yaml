apiVersion: addonctl.dev/v1
kind: Package
name: kured
description: Reboots nodes one at a time when their system asks for it
namespace: kube-system
detect:
  images: [ghcr.io/kubereboot/kured, docker.io/weaveworks/kured]
  charts: [kured]
checked: "2026-08-22"
upstream:
  helm: {repo: https://kubereboot.github.io/charts, chart: kured}
common:
  manifests:
    helm: {repo: https://kubereboot.github.io/charts, chart: kured}
series:
  - version: "1.11"
    kubernetes: ">=1.23 <=1.25"
    evidence: {kind: supported, url: https://github.com/kubereboot/website/blob/fc669d863027026ed93245c62807bcd0ac72b2a1/content/en/docs/installation.md}
    releases:
      - {version: 1.11.0, chartVersion: 4.1.0, digest: f935c204fb285906eb92d11a3318a436cb958ad8ab5435555b633ac7d1b657fb}
  - version: "1.12"
    kubernetes: ">=1.24 <=1.26"
    evidence: {kind: supported, url: https://github.com/kubereboot/website/blob/fc669d863027026ed93245c62807bcd0ac72b2a1/content/en/docs/installation.md}
    releases:
      - {version: 1.12.0, chartVersion: 4.3.0, otherCharts: [4.2.0, 4.2.1], digest: 16f5c021e8aaf653028e1c475aa8123f3d681afc0c11e6368997dd4cab5b08a2}
      - {version: 1.12.1, chartVersion: 4.4.1, otherCharts: [4.4.0], digest: 346849b7c43159fa14a96999d052c77987666c25b9a37038aa4bdbf0c7f0a333}
      - {version: 1.12.2, chartVersion: 4.4.2, digest: 7162957d74693eb7d9325222b57a682daaa893ea7cfee73508309e20b1264d2f}
  - version: "1.13"
    kubernetes: ">=1.25 <=1.27"
    evidence: {kind: supported, url: https://github.com/kubereboot/website/blob/fc669d863027026ed93245c62807bcd0ac72b2a1/content/en/docs/installation.md}
    releases:
      - {version: 1.13.0, chartVersion: 4.5.0, digest: 2f068d0c44bfa5800c19b846ceb196c59a2ba020842cb08030eba5ec757a5b22}
      - {version: 1.13.1, chartVersion: 4.6.0, otherCharts: [4.5.1], digest: a67c0d746d47e516050fa06c652cae27b7d1c03e6844d9dd27a4b5f94f52a3fc}
      - {version: 1.13.2, chartVersion: 5.1.0, otherCharts: [4.7.0, 5.0.0], digest: 696b8230f95e5e087e93826c7475f438881d7c73376fe27d34193ecc6b16d0d2}
  - version: "1.14"
    kubernetes: ">=1.26 <=1.28"
    evidence: {kind: supported, url: https://github.com/kubereboot/website/blob/fc669d863027026ed93245c62807bcd0ac72b2a1/content/en/docs/installation.md}
    releases:
      - {version: 1.14.0, chartVersion: 5.2.0, digest: 5e340a4d00cae901364d8cf1114ef05c1005bf6293582305c363101c5f3753e8}
      - {version: 1.14.1, chartVersion: 5.3.1, otherCharts: [5.3.0], digest: 757c5768a48268800f60ff5e6629b42b631a0e3747350dfd31743dd8330feb83}
      - {version: 1.14.2, chartVersion: 5.3.2, digest: c480cb381bf1b8eb64cda8e0c24a77ef697e24b438ec0e4944b0d6e3e2b7fa1a}
  - version: "1.15"
    kubernetes: ">=1.27 <=1.29"
    evidence: {kind: supported, url: https://github.com/kubereboot/website/blob/fc669d863027026ed93245c62807bcd0ac72b2a1/content/en/docs/installation.md}
    releases:
      - {version: 1.15.0, chartVersion: 5.4.4, otherCharts: [5.4.0, 5.4.1, 5.4.2, 5.4.3], digest: d64bc4aac7c87b2f99771bd57c4828dbd3e8e1a7d68afaf26a2baa3bcf2201aa}
      - {version: 1.15.1, chartVersion: 5.4.5, digest: 58e3f838ec6c285fad3cbb97dc8470f37b24d6ad8d30bb8499cea531fd6e9439}
  - version: "1.16"
    kubernetes: ">=1.28 <=1.30"
    evidence: {kind: supported, url: https://github.com/kubereboot/website/blob/fc669d863027026ed93245c62807bcd0ac72b2a1/content/en/docs/installation.md}
    releases:
      - {version: 1.16.0, chartVersion: 5.5.0, digest: 73e51eb05290696af50217e2b69845041c40fea91dc2ecf9d14f51ab2fd6b7e6}
      - {version: 1.16.1, chartVersion: 5.5.1, digest: 079e594c6866717df92452a0f996f61298be01e53c1914d632ec0b3adaf04ed7}
      - {version: 1.16.2, chartVersion: 5.5.2, digest: f8acdcf1f3b21dcd85bbe3d04f91f80e5e7d3207c0503e6b473830aa88c6d730}
  - version: "1.17"
    kubernetes: ">=1.29 <=1.31"
    evidence: {kind: supported, url: https://github.com/kubereboot/website/blob/fc669d863027026ed93245c62807bcd0ac72b2a1/content/en/docs/installation.md}
    releases:
      - {version: 1.17.0, chartVersion: 5.6.0, digest: a56a27eaf59e86fc34ab1cdd97cd2e37fb52335ce0d535d448ba4712f029a706}
      - {version: 1.17.1, chartVersion: 5.6.2, otherCharts: [5.6.1], digest: ab81103dcd52d5d84ce9b959a0e9677d703a2d52edec838e529e2b65b41f9784}
  - version: "1.19"
    kubernetes: ">=1.31 <=1.33"
    evidence: {kind: supported, url: https://github.com/kubereboot/website/blob/fc669d863027026ed93245c62807bcd0ac72b2a1/content/en/docs/installation.md}
    releases:
      - {version: 1.19.0, chartVersion: 5.8.0, digest: d6f0ef46caa95b6e164d3afa3272f6e09cffac907f5e4725e9665d55cf7e6171}
  - version: "1.20"
    kubernetes: ">=1.32 <=1.34"
    evidence: {kind: supported, url: https://github.com/kubereboot/website/blob/fc669d863027026ed93245c62807bcd0ac72b2a1/content/en/docs/installation.md}
    releases:
      - {version: 1.20.0, chartVersion: 5.10.0, otherCharts: [5.9.0], digest: 63f35fb31551dd0e69558a9d10d93b78ab352e4f11cc0f1e92816104d9d63302}
  - version: "1.21"
    kubernetes: ">=1.33 <=1.35"
    evidence: {kind: supported, url: https://github.com/kubereboot/website/blob/fc669d863027026ed93245c62807bcd0ac72b2a1/content/en/docs/installation.md}
    releases:
      - {version: 1.21.0, chartVersion: 5.11.0, digest: 220e6469599308f852575b5358f222142b08b3936c59b6e6918919c84f8223ae}
  - version: "1.22"
    kubernetes: ">=1.34 <=1.36"
    evidence: {kind: supported, url: https://github.com/kubereboot/website/blob/fc669d863027026ed93245c62807bcd0ac72b2a1/content/en/docs/installation.md}
    releases:
      - {version: 1.22.0, chartVersion: 5.12.0, digest: 52805cbbe06d4da4cb360629f7df61a326ec37c8df6ebb38f72cd6ad2ba0a1db}
      - {version: 1.22.1, chartVersion: 6.0.0, otherCharts: [5.12.1], digest: 8eac892fed1dbe2014f65bc1a29d2be93fd87cfc6a5b5aff8d3ff305ad6e33a0}
  - version: "1.23"
    kubernetes: ">=1.35 <=1.37"
    evidence: {kind: supported, url: https://github.com/kubereboot/website/blob/fc669d863027026ed93245c62807bcd0ac72b2a1/content/en/docs/installation.md}
    releases:
      - {version: 1.23.0, chartVersion: 6.1.0, digest: 9451342cd13283a626fa63671eb593e88f734a848bdc02f49d42fd1b4ac224db}
