apiVersion: addonctl.dev/v1
kind: Package
name: opentelemetry-operator
description: Runs OpenTelemetry collectors, and instruments workloads, from custom resources
namespace: opentelemetry-operator-system
detect:
  images: [ghcr.io/open-telemetry/opentelemetry-operator/opentelemetry-operator]
  charts: [opentelemetry-operator]
exampleValues: {manager: {collectorImage: {repository: otel/opentelemetry-collector-k8s}}}
checked: "2026-08-22"
upstream:
  helm: {repo: https://open-telemetry.github.io/opentelemetry-helm-charts, chart: opentelemetry-operator}
common:
  # For its webhook's certificate, unless the values give another.
  requires: # lint: allow requires
    - {api: cert-manager.io/v1/Certificate, optional: true}
    - {api: cert-manager.io/v1/Issuer, optional: true}
  manifests:
    helm: {repo: https://open-telemetry.github.io/opentelemetry-helm-charts, chart: opentelemetry-operator}
series:
  - version: "0.60"
    kubernetes: ">=1.19 <=1.25"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/9d3f32a671dbe518509f268502c709210a87bdaa/README.md"}
    provides:
      - opentelemetry.io/v1alpha1: [Instrumentation, OpenTelemetryCollector]
    releases:
      - {version: 0.60.0, chartVersion: 0.15.0, otherCharts: [0.13.0, 0.13.1, 0.13.2, 0.13.3, 0.14.0, 0.14.1, 0.14.2], digest: 13ff1af286b61b66fc00fb5c0e7fc9a605e4f6a7e107122bcfc1215f35dc85ad}
  - version: "0.61"
    kubernetes: ">=1.19 <=1.25"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/ed407f1ab187c0714f5ee8d5610c0d567d539494/README.md"}
    releases:
      - {version: 0.61.0, chartVersion: 0.17.2, otherCharts: [0.16.0, 0.17.0, 0.17.1], digest: e4f1f72388e8a229971251334088ea3d15f960c5e91f9649a3dfd929cf09d2aa}
  - version: "0.63"
    kubernetes: ">=1.19 <=1.25"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/19f05f2fb114cfd9ada1de53e045d1c73c2d1893/README.md"}
    releases:
      - {version: 0.63.1, chartVersion: 0.19.2, otherCharts: [0.18.0, 0.18.1, 0.18.2, 0.18.3, 0.19.0, 0.19.1], digest: b650e551ce605814d30d065128521614b903d027a363a7f83343460bacf4de04}
  - version: "0.66"
    kubernetes: ">=1.19 <=1.25"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/c8adb55de3fb64a1894c254d491e10f6bc25ff3c/README.md"}
    releases:
      - {version: 0.66.0, chartVersion: 0.20.4, otherCharts: [0.20.0, 0.20.1, 0.20.2, 0.20.3], digest: d136f92864e6e0ac045c6b6a5f2d3bf880d02c7fb448e1fa50407ada1527e406}
  - version: "0.67"
    kubernetes: ">=1.19 <=1.25"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/98fe7f605f8bdcbf7f2c6fd8e7b58e0a4fb03dc7/README.md"}
    releases:
      - {version: 0.67.0, chartVersion: 0.22.0, otherCharts: [0.21.0, 0.21.1, 0.21.2, 0.21.3, 0.21.4, 0.21.5], digest: 265db93a6b18394e7710ef489b70aec6cc9093641e964d1f0138038e982646f7}
  - version: "0.69"
    kubernetes: ">=1.19 <=1.25"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/e92f01779e0ac4ab12714a901ff01d8d6579a317/README.md"}
    releases:
      - {version: 0.69.0, chartVersion: 0.23.0, digest: e0dec9432f2ac570949b36089f79aafa7669903ef660b63d51e2079c41eab1c7}
  - version: "0.70"
    kubernetes: ">=1.19 <=1.25"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/08416ad942e1da6d694b1f0bfa1f5b806690680b/README.md"}
    releases:
      - {version: 0.70.0, chartVersion: 0.24.5, otherCharts: [0.24.0, 0.24.1, 0.24.2, 0.24.3, 0.24.4], digest: 3a6e6749dddf528f571d30286c980b0ec25c2cff418f15b43e67dd22dfd2aba6}
  - version: "0.73"
    kubernetes: ">=1.19 <=1.26"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/9109daf39d7efe62459029d5579285545d2fe6da/README.md"}
    releases:
      - {version: 0.73.0, chartVersion: 0.25.2, otherCharts: [0.25.0, 0.25.1], digest: 025cc8f1892de28a7d2f6b10c9d51817146467882b6ed69ab60cee3539005ed5}
  - version: "0.74"
    kubernetes: ">=1.19 <=1.26"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/4ad3d0bdffcf6e4e8e0b87e457724db0023cc6b5/README.md"}
    releases:
      - {version: 0.74.0, chartVersion: 0.26.4, otherCharts: [0.26.0, 0.26.1, 0.26.2, 0.26.3], digest: 6dacff756a1e5a2c6af7cf3a882aeda7999c1dd2f59ba5336c3ad5b55fb0b4a0}
  - version: "0.75"
    kubernetes: ">=1.19 <=1.26"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/6e9b185ab108f1b158cd4c77479be158be5ed561/README.md"}
    releases:
      - {version: 0.75.0, chartVersion: 0.28.0, otherCharts: [0.27.0], digest: e7d7ffd1743a1a097c26f5f36cebfb67eace41ab92c23d165a6bf8b95c3d1111}
  - version: "0.76"
    kubernetes: ">=1.19 <=1.26"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/2b7d4b361ae4438222c169bc8c7f726a9912ad8a/README.md"}
    releases:
      - {version: 0.76.1, chartVersion: 0.29.3, otherCharts: [0.29.0, 0.29.1, 0.29.2], digest: 9f1cc553e0c7c9dcca7d5b93f0790026cedcb863a4b6c70e0510d55352e51eb9}
  - version: "0.77"
    kubernetes: ">=1.19 <=1.26"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/13bc62d4bf1651841479ee2bccfdcbecfb91bad9/README.md"}
    releases:
      - {version: 0.77.0, chartVersion: 0.30.1, otherCharts: [0.30.0], digest: 0bb6c1270df65e7a4f03a494da3b2edd53f1dc0bff475205b254e0d9f6567a78}
  - version: "0.78"
    kubernetes: ">=1.19 <=1.27"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/06e00c688b1653d30afc93121cbe4c7d49bcc11a/README.md"}
    releases:
      - {version: 0.78.0, chartVersion: 0.31.0, digest: b26d75bd4b0c8cc10380f4a75327b0b72388196f98351326a1083fd4d14dad2c}
  - version: "0.79"
    kubernetes: ">=1.19 <=1.27"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/4cd4454d7260b7804cc0877d66ba36608889d3d4/README.md"}
    releases:
      - {version: 0.79.0, chartVersion: 0.32.0, digest: ab7afd6deefeed1e01a6439a878dc391a5f27c50f900c9576a2138eeae9f4a66}
  - version: "0.80"
    kubernetes: ">=1.19 <=1.27"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/455f296eeabdbab943aa0a8ac591828c3ac14cfa/README.md"}
    releases:
      - {version: 0.80.0, chartVersion: 0.33.0, digest: 66c418cb4bdd5942ca7ebdf534bc5bc88b50a95bea2c009a97b6a95bd90b4f47}
  - version: "0.81"
    kubernetes: ">=1.19 <=1.27"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/477e7bfd12a687077df81b5f6b4895156f7b3135/README.md"}
    releases:
      - {version: 0.81.0, chartVersion: 0.34.1, otherCharts: [0.34.0], digest: c7801ad467a45336e3fb36b4ed28919ccce691c38bced54a9ad2887d60d94d69}
  - version: "0.82"
    kubernetes: ">=1.19 <=1.27"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/2f322f0e0aa4b395777969b4048d37c549744c14/README.md"}
    releases:
      - {version: 0.82.0, chartVersion: 0.35.2, otherCharts: [0.35.0, 0.35.1], digest: 3ab06b4f88485e480962e6f78613fd99f932a02112a732eb9902b39c069311de}
  - version: "0.83"
    kubernetes: ">=1.19 <=1.27"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/05519753d17a8a7a225ffbc4d768e188b31ec16e/README.md"}
    releases:
      - {version: 0.83.0, chartVersion: 0.37.1, otherCharts: [0.36.0, 0.37.0], digest: 161667afdcfcd8418a41bf334ca4d3765de16a1e49ead81253f5c6adb495eca0}
  - version: "0.84"
    kubernetes: ">=1.19 <=1.28"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/3592a152734beea5856408c068b427481ef6417e/README.md"}
    releases:
      - {version: 0.84.0, chartVersion: 0.38.0, digest: 2a0f61fb87fcf16f7b155e7c154a78aad6606ed239ecd18c01a90d3e55cc1ea3}
  - version: "0.85"
    kubernetes: ">=1.19 <=1.28"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/02e68a2d554882b9166e77a9a606d93b92f850a6/README.md"}
    releases:
      - {version: 0.85.0, chartVersion: 0.39.2, otherCharts: [0.39.0, 0.39.1], digest: 48975173fdfc9abb5cb4990c2ed5d6e9442ab916fff9c5307ff3243ae0604031}
  - version: "0.86"
    kubernetes: ">=1.23 <=1.28"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/9f1eb133ebaf83ce0ca822ea1198fe73ef4eca95/README.md"}
    releases:
      - {version: 0.86.0, chartVersion: 0.40.0, digest: ca27fb3e5c05a3bb700ca82c2707d1fecab9f9d69a04690b128016bd9b1dde59}
  - version: "0.87"
    kubernetes: ">=1.23 <=1.28"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/b17f7dab2bc351016f4062eaab3dbe6c8bbcadbb/README.md"}
    releases:
      - {version: 0.87.0, chartVersion: 0.41.0, digest: 73d760902eecb5bc932148a2e081d2ac056c5cb7bd2a20e28efe5dae3a6d0272}
  - version: "0.88"
    kubernetes: ">=1.23 <=1.28"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/839da241aa793dd1e7ac6760cd8be808b03be4dc/docs/compatibility.md"}
    provides:
      - opentelemetry.io/v1alpha1: [Instrumentation, OpAMPBridge, OpenTelemetryCollector]
    releases:
      - {version: 0.88.0, chartVersion: 0.42.3, otherCharts: [0.42.0, 0.42.1, 0.42.2], digest: a707625b2a456f11b33430d88a02b6bc34935946e63fdec7c2dbfbbf13bc5860}
  - version: "0.89"
    kubernetes: ">=1.23 <=1.28"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/24ead7463c9fc3821d39ee94799c0d9a14aff0be/docs/compatibility.md"}
    releases:
      - {version: 0.89.0, chartVersion: 0.43.1, otherCharts: [0.43.0], digest: c690e32be493806cad6e6da4469067aa432f79c501b89fc1a577a38a7e0f16d3}
  - version: "0.90"
    kubernetes: ">=1.23 <=1.28"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/3510993a399dfc2fe6303db259e2f638de1375dc/docs/compatibility.md"}
    releases:
      - {version: 0.90.0, chartVersion: 0.44.4, otherCharts: [0.44.0, 0.44.1, 0.44.2, 0.44.3], digest: 580119def3bb0e5666ff3488ae408df4f4c309c5edbc008cbfa09e8edf6a4028}
  - version: "0.91"
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/3510993a399dfc2fe6303db259e2f638de1375dc/docs/compatibility.md"}
    releases:
      - {version: 0.91.0, chartVersion: 0.45.2, otherCharts: [0.45.0, 0.45.1], digest: 1cdbd9cdabd4c1771929253d11449cd414a4e8b840cdba5d9b46040dbc7e641e}
  - version: "0.92"
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/c399686597ce347b66d75472fab2ea9e840a1676/docs/compatibility.md"}
    releases:
      - {version: 0.92.1, chartVersion: 0.46.0, digest: 7a10501b3c799e02f28f2a3624e286e92af56791672fd449ac79b00e0ae2a466}
  - version: "0.93"
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/5a532ebd96a905bc839b0ae304ccf2b55ffb4a40/docs/compatibility.md"}
    releases:
      - {version: 0.93.0, chartVersion: 0.47.1, otherCharts: [0.47.0], digest: 32d5551af62f99c302f5fe2067ce1ab5936fd74e6348f5a1e3b6e17d45e54e9d}
  - version: "0.94"
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/0c368e10eab9c1efa2e01e102ccec27debd89706/docs/compatibility.md"}
    releases:
      - {version: 0.94.0, chartVersion: 0.48.0, digest: 1c2e572d7031de73a5f1630259808d952606eafb4d918c678a7f4c54ab0e9954}
  - version: "0.95"
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/64b742cf3add132366e5325caeae40847f151dcd/docs/compatibility.md"}
    releases:
      - {version: 0.95.0, chartVersion: 0.50.0, otherCharts: [0.49.0, 0.49.1], digest: f7ac1d21ab89ebf34f5b9e3549f83c4b1a33b62172ed53901e645e9fed8e4dd5}
  - version: "0.96"
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/fb930638fa0f206d5d5090032ca807bfa3e62b2c/docs/compatibility.md"}
    releases:
      - {version: 0.96.0, chartVersion: 0.52.4, otherCharts: [0.51.0, 0.51.1, 0.51.2, 0.51.3, 0.52.0, 0.52.1, 0.52.2, 0.52.3], digest: d1b930c826b85e561d2cb02069a5f05f66ba652c12b3d7910ef7e7e2d43c87ba}
  - version: "0.97"
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/c0c966549625c92d6275f95f26d3ea67c9811446/docs/compatibility.md"}
    releases:
      - {version: 0.97.0, chartVersion: 0.53.1, otherCharts: [0.53.0], digest: 501ee0998522af2de0c164ae8799c48ee62cdfa0e4950126a64ae8b1c09927a5}
      - {version: 0.97.1, chartVersion: 0.54.0, otherCharts: [0.53.2], digest: babe2f1bb89dacb62e686ddeb428bb7108da023436c47572f5065e1f8543acfc}
  - version: "0.98"
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/b98eb49889e4af69b9eaae278a1f51ab25c8f170/docs/compatibility.md"}
    changes:
      - kind: action
        text: Chart 0.57 has the CRDs as templates. Give the installed ones Helm's ownership label and annotations first, or a Helm upgrade fails.
        url: https://github.com/open-telemetry/opentelemetry-helm-charts/blob/opentelemetry-operator-0.122.0/charts/opentelemetry-operator/UPGRADING.md
      - kind: action
        text: From chart 0.56, manager.collectorImage.repository has to be set.
        url: https://github.com/open-telemetry/opentelemetry-helm-charts/blob/opentelemetry-operator-0.122.0/charts/opentelemetry-operator/UPGRADING.md
    releases:
      - {version: 0.98.0, chartVersion: 0.57.0, otherCharts: [0.55.0, 0.55.1, 0.55.2, 0.55.3, 0.56.0, 0.56.1], digest: e1e26aebee06c0829696d8ae458b8f5e7d7c300c6a87f2dc48c7842e4bac0519}
  - version: "0.99"
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/0f45702fb89faed47aa3c7230662b61a582f8756/docs/compatibility.md"}
    provides:
      - opentelemetry.io/v1alpha1: [Instrumentation, OpAMPBridge, OpenTelemetryCollector]
      - opentelemetry.io/v1beta1: [OpenTelemetryCollector]
    releases:
      - {version: 0.99.0, chartVersion: 0.58.2, otherCharts: [0.58.0, 0.58.1], digest: 90239b08fdbaef27c0cccfb182ee06b2ed41d3c30bd3c8509bdb738352541c27}
  - version: "0.100"
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/24d59c7213915960b963e181e297388186d924df/docs/compatibility.md"}
    releases:
      - {version: 0.100.1, chartVersion: 0.60.0, digest: 7bc23bcc68b02601825419878fe375de06e44c34e80e5acbbc4102f7e4e360b5}
  - version: "0.101"
    kubernetes: ">=1.23 <=1.30"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/98f9c0f122a799180c8cb5b905b00a39be1a5f97/docs/compatibility.md"}
    releases:
      - {version: 0.101.0, chartVersion: 0.61.0, digest: 212661f7958642635c46e5d158fb44515b17f7d201e6d14e3572350a43be3802}
  - version: "0.102"
    kubernetes: ">=1.23 <=1.30"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/f715c217bfb065ca10278cc4b16081be24cac933/docs/compatibility.md"}
    releases:
      - {version: 0.102.0, chartVersion: 0.63.2, otherCharts: [0.62.0, 0.63.0, 0.63.1], digest: a3d18c0cf31c4b4c055d207e0454292f4b370802bc8650fec586666f9bc48bae}
  - version: "0.103"
    kubernetes: ">=1.23 <=1.30"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/87efe275729dd7f45fa5cc9c9bbc6d30fede7cb0/docs/compatibility.md"}
    releases:
      - {version: 0.103.0, chartVersion: 0.64.4, otherCharts: [0.64.0, 0.64.1, 0.64.2, 0.64.3], digest: 96e12dd9a243523b191346882e27adbec0ee737d12305f8571f59c7cc658d27f}
  - version: "0.104"
    kubernetes: ">=1.23 <=1.30"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/a344487f3c276ed8e390a57e5ab8eaa3740f7068/docs/compatibility.md"}
    releases:
      - {version: 0.104.0, chartVersion: 0.65.2, otherCharts: [0.65.0, 0.65.1], digest: 848f515855cfaab6c3d189d77562a9cad2a524e8d4abde9f9d6ce5a762fda821}
  - version: "0.105"
    kubernetes: ">=1.23 <=1.30"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/e100e7376c315aa84129b317006e2a947ad7ecd2/docs/compatibility.md"}
    releases:
      - {version: 0.105.0, chartVersion: 0.66.0, digest: 91bcea532f2f123e0c509de7c6e86584016c454ad129c9aba3c82758249a0b98}
  - version: "0.106"
    kubernetes: ">=1.23 <=1.30"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/554d1cd22445e855f9938c88a235839bdfc141d9/docs/compatibility.md"}
    releases:
      - {version: 0.106.0, chartVersion: 0.67.0, digest: 3adf3946254a2cac50d82c53f5696b11209c54c8e42265ad317fc5fdb710b3cb}
  - version: "0.107"
    kubernetes: ">=1.23 <=1.30"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/44d2779aee3c8dea73d4c1354d26713e366f992b/docs/compatibility.md"}
    releases:
      - {version: 0.107.0, chartVersion: 0.68.3, otherCharts: [0.68.0, 0.68.1], digest: b3ce158520582796d75568462e2d2ab2902f22540f530b7959e05033c7d5f243}
  - version: "0.108"
    kubernetes: ">=1.23 <=1.31"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/1a046a154c3c8f7cd02396e26bd0cc034e6da99c/docs/compatibility.md"}
    releases:
      - {version: 0.108.0, chartVersion: 0.69.0, digest: 56cc7190fa356744f92c12c1967d261f9353df51db865711236ae0406dd1f95b}
  - version: "0.109"
    kubernetes: ">=1.23 <=1.31"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/31a5510875dbe1851d4724902ef58c76429aed9b/docs/compatibility.md"}
    releases:
      - {version: 0.109.0, chartVersion: 0.70.0, digest: 49f83266ae6a43bf3a368ce83d5e5dec80aeb4d5e7e8683c83fb0b7fb210c07e}
  - version: "0.110"
    kubernetes: ">=1.23 <=1.31"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/737eb2e4ac6e1c4985506d1e52af5d11b54bfe5d/docs/compatibility.md"}
    releases:
      - {version: 0.110.0, chartVersion: 0.71.3, otherCharts: [0.71.0, 0.71.1, 0.71.2], digest: adc1e89e38e94326c55a491a0f82f186bc82c7c244f8eb51065d46fdf3edf982}
  - version: "0.111"
    kubernetes: ">=1.23 <=1.31"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/322d32e23ca6cec1ab0a209b0cf3df472cfcaf95/docs/compatibility.md"}
    releases:
      - {version: 0.111.0, chartVersion: 0.72.0, digest: e2578224ffb19a6df9b23ba351adf23ce6da92b630aa4fa9ce43e2dfee663987}
  - version: "0.112"
    kubernetes: ">=1.23 <=1.31"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/9c83af5d6eaf1e1135229c0ebba787d21e876c0d/docs/compatibility.md"}
    releases:
      - {version: 0.112.0, chartVersion: 0.73.0, digest: b1b4605511b7608648bc710666a8e521082fe30a1ea8a01d8edb98d84ea531ee}
  - version: "0.113"
    kubernetes: ">=1.23 <=1.31"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/2e11f1bc3529dc5aa759cda8785405e56342324b/docs/compatibility.md"}
    # Helm refuses the values schema of charts 0.74.1 to 0.92.4, so their releases are facts alone.
    manifests: []
    releases:
      - {version: 0.113.0, chartVersion: 0.74.3, otherCharts: [0.74.0, 0.74.1, 0.74.2]}
  - version: "0.114"
    kubernetes: ">=1.23 <=1.31"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/5e63937824df9bd527622e5a023714b158103685/docs/compatibility.md"}
    releases:
      - {version: 0.114.1, chartVersion: 0.75.1, otherCharts: [0.75.0]}
  - version: "0.115"
    kubernetes: ">=1.23 <=1.31"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/d852dcab1cca290e3c1c652c68523e84e01beec1/docs/compatibility.md"}
    releases:
      - {version: 0.115.0, chartVersion: 0.76.0}
  - version: "0.116"
    kubernetes: ">=1.23 <=1.31"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/513452fa735c7fbf7af2c789d824c01ef61e4f6d/docs/compatibility.md"}
    releases:
      - {version: 0.116.0, chartVersion: 0.78.2, otherCharts: [0.77.0, 0.78.0, 0.78.1]}
  - version: "0.117"
    kubernetes: ">=1.23 <=1.32"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/e67d95ac3e1427db63d23e5fbab8fdb1c53a2e7e/docs/compatibility.md"}
    releases:
      - {version: 0.117.0, chartVersion: 0.80.2, otherCharts: [0.79.0, 0.80.0, 0.80.1]}
  - version: "0.118"
    kubernetes: ">=1.23 <=1.32"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/2c6637bc239ef99696a0b6ab943eff349464d3f0/docs/compatibility.md"}
    releases:
      - {version: 0.118.0, chartVersion: 0.81.1, otherCharts: [0.81.0]}
  - version: "0.119"
    kubernetes: ">=1.23 <=1.32"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/f6491292ee76881669a3928a7ff8e841f55c6aeb/docs/compatibility.md"}
    releases:
      - {version: 0.119.0, chartVersion: 0.82.2, otherCharts: [0.82.0, 0.82.1]}
  - version: "0.120"
    kubernetes: ">=1.23 <=1.32"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/9a9b3d9727407c8d8afa585c752947ef33c069d1/docs/compatibility.md"}
    releases:
      - {version: 0.120.0, chartVersion: 0.84.2, otherCharts: [0.83.0, 0.83.1, 0.84.0, 0.84.1]}
  - version: "0.121"
    kubernetes: ">=1.23 <=1.32"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/d391570a619dd3e4d1c2bf1b9698f325ef1293b7/docs/compatibility.md"}
    releases:
      - {version: 0.121.0, chartVersion: 0.85.0}
  - version: "0.122"
    kubernetes: ">=1.23 <=1.32"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/d726ee2b2bdb9194dc9fa50a3f5bd3e1ec2ab585/docs/compatibility.md"}
    releases:
      - {version: 0.122.0, chartVersion: 0.86.4, otherCharts: [0.86.0, 0.86.1, 0.86.2, 0.86.3]}
  - version: "0.123"
    kubernetes: ">=1.23 <=1.32"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/4c70c62aafa68e777eea9e4c1efbdd73983c168b/docs/compatibility.md"}
    releases:
      - {version: 0.123.0, chartVersion: 0.87.0}
  - version: "0.124"
    kubernetes: ">=1.23 <=1.32"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/cfb0126a4d09e69e7f5d3e2513e89dc84243d9dc/docs/getting-started/compatibility.md"}
    releases:
      - {version: 0.124.0, chartVersion: 0.88.7, otherCharts: [0.88.0, 0.88.1, 0.88.2, 0.88.3, 0.88.4, 0.88.5, 0.88.6]}
  - version: "0.125"
    kubernetes: ">=1.23 <=1.32"
    evidence: {kind: supported, url: "https://github.com/open-telemetry/opentelemetry-operator/blob/4bac1cf320515225d249e54c635d471d0fa10b0b/docs/getting-started/compatibility.md"}
    releases:
      - {version: 0.125.0, chartVersion: 0.89.0}
  - version: "0.126"
    kubernetes: ">=1.23 <=1.32"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.126.0, chartVersion: 0.90.4, otherCharts: [0.90.0, 0.90.1, 0.90.2, 0.90.3]}
  - version: "0.127"
    kubernetes: ">=1.23 <=1.32"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.127.0, chartVersion: 0.91.1, otherCharts: [0.91.0]}
  - version: "0.129"
    manifests:
      helm: {repo: https://open-telemetry.github.io/opentelemetry-helm-charts, chart: opentelemetry-operator}
    kubernetes: ">=1.23 <=1.33"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    provides:
      - opentelemetry.io/v1alpha1: [Instrumentation, OpAMPBridge, OpenTelemetryCollector, TargetAllocator]
      - opentelemetry.io/v1beta1: [OpenTelemetryCollector]
    releases:
      - {version: 0.129.1, chartVersion: 0.92.5, otherCharts: [0.92.0, 0.92.1, 0.92.2, 0.92.3, 0.92.4], digest: 28c08dedaff8d272418ec52d7326a1cfd1a4747eebe221d863cf6773341f4d09}
  - version: "0.131"
    kubernetes: ">=1.25 <=1.33"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.131.0, chartVersion: 0.93.1, otherCharts: [0.93.0], digest: 9c6aead4578d7aade0a1f68c693d402526d1e315d58e107e4991dec4d0245ec1}
  - version: "0.132"
    kubernetes: ">=1.25 <=1.33"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.132.0, chartVersion: 0.94.2, digest: c9178904415b4868256f6e9f42b7c0ccc24fccb75ec29b92bb47b4ac4ca1ea93}
  - version: "0.134"
    kubernetes: ">=1.25 <=1.33"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.134.0, chartVersion: 0.95.3, otherCharts: [0.95.0, 0.95.1, 0.95.2], digest: f0060d130768c153cdfc5c859ce583eb627054240b5e61352ec7228940a30987}
  - version: "0.135"
    kubernetes: ">=1.25 <=1.33"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.135.0, chartVersion: 0.96.0, digest: ea2915ab253cf22237cfcee3c3beba407894c7923a3fcffbb899b493686d9e8f}
  - version: "0.136"
    kubernetes: ">=1.25 <=1.33"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.136.0, chartVersion: 0.97.1, otherCharts: [0.97.0], digest: 5afa5f46bcc59b4fe021fd26f06f2573656d3002d63acc2afe3d125c1a365048}
  - version: "0.137"
    kubernetes: ">=1.25 <=1.33"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.137.0, chartVersion: 0.98.0, digest: b6f52a581727d2a3700d3329c6752cb1494ce8084ad56775d7269f3c27e17466}
  - version: "0.138"
    kubernetes: ">=1.25 <=1.33"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.138.0, chartVersion: 0.99.2, otherCharts: [0.99.0, 0.99.1], digest: f60b40989648adac264a86354191ed1ae7eb2afff829717777d38e98190dc06e}
  - version: "0.139"
    kubernetes: ">=1.25 <=1.33"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.139.0, chartVersion: 0.100.0, digest: 4f3f9856016a79bf3f6444d37987f7255f293f75bd2562073481a40abb173844}
  - version: "0.140"
    kubernetes: ">=1.25 <=1.33"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.140.0, chartVersion: 0.101.0, digest: d273dfc3d2ee4b8e3436f7e3041678eab0ba1dfb57a4d4cdbca85cc03fc3fa8d}
  - version: "0.141"
    kubernetes: ">=1.25 <=1.34"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.141.0, chartVersion: 0.102.0, digest: 9875744090427ff20be0163fdc1280303b73b84707d94abd301720853124a8dd}
  - version: "0.142"
    kubernetes: ">=1.25 <=1.35"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.142.0, chartVersion: 0.103.0, digest: abd040ca6e990762ca5136aab708e4178178747bc6997d4c4a6640a94caca7b8}
  - version: "0.143"
    kubernetes: ">=1.25 <=1.35"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.143.0, chartVersion: 0.104.0, digest: d91be387cb46c8770329899f34d63d8fe71ea8cf4548f78f2cfdc054fe10d85d}
  - version: "0.144"
    kubernetes: ">=1.25 <=1.35"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.144.0, chartVersion: 0.105.1, otherCharts: [0.105.0], digest: c74730330f363a51ecd4f43f1f5d63a5d200362d21f911dbfc77f2380ddf6588}
  - version: "0.145"
    kubernetes: ">=1.25 <=1.35"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.145.0, chartVersion: 0.106.0, digest: f2210d505a93e51e74661e38dd4201524d6d35d969afbbf45225d938ec7f7b09}
  - version: "0.146"
    kubernetes: ">=1.25 <=1.35"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.146.0, chartVersion: 0.107.2, otherCharts: [0.107.0, 0.107.1], digest: 1c99c5d02675867a03e356ac04fd5f9f576673ff692f9ccb55f2ad81b259d493}
  - version: "0.147"
    kubernetes: ">=1.25 <=1.35"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.147.0, chartVersion: 0.108.0, digest: e1b083f92bcc5544287778e492e36020fc45b0f9a78df411523ee2e4918b9cbd}
  - version: "0.148"
    kubernetes: ">=1.25 <=1.35"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    changes:
      - kind: breaking
        text: Chart 0.110 drops the kubeRBACProxy values. Metrics are set under manager.metrics.
        url: https://github.com/open-telemetry/opentelemetry-helm-charts/blob/opentelemetry-operator-0.122.0/charts/opentelemetry-operator/UPGRADING.md
    releases:
      - {version: 0.148.0, chartVersion: 0.110.0, otherCharts: [0.109.0, 0.109.1, 0.109.2], digest: d06260c6428ffabf5a1e87a636956cec2f0eac9e689c8cfe5d4f60ef80917b9c}
  - version: "0.149"
    kubernetes: ">=1.25 <=1.35"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.149.0, chartVersion: 0.111.0, digest: cbb42183e69f87fc6dcc61e810963c3583aeb3df7e4659fc07c7e39ea9a29eda}
  - version: "0.150"
    kubernetes: ">=1.25 <=1.35"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.150.0, chartVersion: 0.112.2, otherCharts: [0.112.0, 0.112.1], digest: 192e54c9df5bda14d6c5c726744787e26834070e042d571ea18f4eab362b8ac9}
  - version: "0.151"
    kubernetes: ">=1.25 <=1.35"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.151.0, chartVersion: 0.113.2, otherCharts: [0.113.0, 0.113.1], digest: a4043b3b5d88a207fcc1d17cd27edcb46543ea48a11107ef09010adab9a9f414}
  - version: "0.152"
    kubernetes: ">=1.25 <=1.35"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.152.0, chartVersion: 0.114.1, otherCharts: [0.114.0], digest: 1461bbb4612dea1940d830250512dfa5ccffecd5b63ac7caf2919d9f5b1b1a14}
  - version: "0.153"
    kubernetes: ">=1.25 <=1.35"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    changes:
      - kind: breaking
        text: Chart 0.116 refuses manager.featureGates. Use manager.featureGatesMap.
        url: https://github.com/open-telemetry/opentelemetry-helm-charts/blob/opentelemetry-operator-0.122.0/charts/opentelemetry-operator/UPGRADING.md
    releases:
      - {version: 0.153.0, chartVersion: 0.118.0, otherCharts: [0.115.0, 0.115.1, 0.116.0, 0.117.0], digest: 135d15c003ccfc79762d0e2d8a161164e863b700faccdef249598f8f28368261}
  - version: "0.154"
    kubernetes: ">=1.25 <=1.35"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.154.0, chartVersion: 0.119.0, digest: f28e54311e8573d6c880c3977d506ad80bd059b867660a3fbbd4787318fb7fe6}
  - version: "0.156"
    kubernetes: ">=1.25 <=1.35"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.156.0, chartVersion: 0.120.3, otherCharts: [0.120.0, 0.120.1, 0.120.2], digest: 094e79418c241909bbd829bc216d16832cb1354eb7e483d172cdc7edce256bce}
  - version: "0.157"
    kubernetes: ">=1.25 <=1.36"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.157.0, chartVersion: 0.121.0, digest: 56584cf1d32650cc1dd4c7d622823a2131850e7f14c348174b863b93ccd38594}
  - version: "0.158"
    kubernetes: ">=1.25 <=1.36"
    evidence: {kind: supported, url: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/docs/getting-started/compatibility.md}
    releases:
      - {version: 0.158.0, chartVersion: 0.122.0, digest: b66f9b937ab644e75c0042395dc85bfc041eb5c51d22719b944d3e2bf32b5e4b}
