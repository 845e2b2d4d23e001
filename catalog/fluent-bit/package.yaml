apiVersion: addonctl.dev/v1
kind: Package
name: fluent-bit
description: Collects the logs of each node and sends them on
namespace: logging
detect:
  images: [cr.fluentbit.io/fluent/fluent-bit]
  charts: [fluent-bit]
checked: "2026-08-22"
upstream:
  helm: {repo: https://fluent.github.io/helm-charts, chart: fluent-bit}
common:
  manifests:
    helm: {repo: https://fluent.github.io/helm-charts, chart: fluent-bit}
series:
  - version: "1.9"
    endOfLife: "2022-12-05"
    releases:
      - {version: 1.9.3, chartVersion: 0.20.1, otherCharts: [0.20.0], digest: 1ef3ec4f2e696953b11aaa0cfc72d7dd2165bc6056645c1faca9359b9aee7a06}
      - {version: 1.9.4, chartVersion: 0.20.2, digest: 6dc332d1de3b952ac8c5323427b82f32c456272352e6187d5e030aaa81b25204}
      - {version: 1.9.5, chartVersion: 0.20.3, digest: a8523281b9392c04a462314d74b5b3d190ad38c299cef282ec9dabc96faf34f9}
      - {version: 1.9.6, chartVersion: 0.20.4, digest: 2a35cff4ce6b27aec3e4edfd6990792676cdba0c214fee5c0d3fe35f1bc68f11}
      - {version: 1.9.7, chartVersion: 0.20.6, otherCharts: [0.20.5], digest: 0b34616d8e343cef3769c57a09b799b1e88a3db15b94f88c1d77a906b484971b}
      - {version: 1.9.8, chartVersion: 0.20.8, otherCharts: [0.20.7], digest: a094641a6e0bdf99675a6ecb98ed7404f0b1da8f1195ea991675cedc1563d768}
      - {version: 1.9.9, chartVersion: 0.20.11, otherCharts: [0.20.9, 0.20.10], digest: b2225d7f806aa438c13cc387f00ec6b9d610f2128abefcd64e2036a3caced2d5}
  - version: "2.0"
    endOfLife: "2023-07-19"
    releases:
      - {version: 2.0.4, chartVersion: 0.21.0, digest: a01ba57c9bd23492f2a9428b3bc120099c710cfb9bb3fde6fc022b81bb9ed4f8}
      - {version: 2.0.5, chartVersion: 0.21.3, otherCharts: [0.21.1, 0.21.2], digest: 468231d8731f4a3077cae9ca553e3bdfd18415251b0ec7a15496d11e2c12daa3}
      - {version: 2.0.6, chartVersion: 0.21.6, otherCharts: [0.21.4, 0.21.5], digest: 8d7bbe5e0bb101bbbe29206495780895f22d71897a818b1945aa7738cd443f8f}
      - {version: 2.0.8, chartVersion: 0.23.0, otherCharts: [0.21.7, 0.22.0], digest: 016ad96e113503a922604bdf660115cc81bcd3c4bb7d2567faee46f5c8d203e4}
      - {version: 2.0.9, chartVersion: 0.24.0, digest: 23190c6c4421f646829b759139c6caac5f7c2983911cbbc5e4aee0ef593c4aba}
      - {version: 2.0.10, chartVersion: 0.25.0, digest: 73a8271c56fb86867bb7f1c67147fd7d13f490b75004cf917e15148345c2d6ea}
      - {version: 2.0.11, chartVersion: 0.27.0, otherCharts: [0.26.0], digest: b735732bdcb6c09109c9208b87b1f26ac54ee970fbf2b8f0d56b3790d3a3bf17}
  - version: "2.1"
    endOfLife: "2024-02-06"
    releases:
      - {version: 2.1.2, chartVersion: 0.28.0, digest: 1c4114c4c0732f467bbeb06341e828975bb45cc7e7f58bf16d8e01dd6533db6f}
      - {version: 2.1.3, chartVersion: 0.29.0, digest: cac6312ad1eaeea71c9f22b2b163c56285304fceb3c0ff6b3bf7cfc14693f0f0}
      - {version: 2.1.4, chartVersion: 0.30.4, otherCharts: [0.30.0, 0.30.1, 0.30.2, 0.30.3], digest: c0d114d21f84826cb363a5b2b8ab408ff7d8d4a2554d6514f3bd4dc1afc09527}
      - {version: 2.1.5, chartVersion: 0.32.2, otherCharts: [0.31.0, 0.32.0, 0.32.1], digest: 1e9766b170a1104f02f8f84d910eaf4983d5beec70a684099b43b4029425db4d}
      - {version: 2.1.6, chartVersion: 0.34.2, otherCharts: [0.33.0, 0.34.0, 0.34.1], digest: b713f0f3c3ad3fb9405ab977cd000438b0fb649daa2e1f8628d2e50508fd6577}
      - {version: 2.1.7, chartVersion: 0.36.0, otherCharts: [0.35.0, 0.35.1], digest: af9c4cd44e4046c9efa7643b002ed2338cbee4b2bd98a9630184c05497a91920}
      - {version: 2.1.8, chartVersion: 0.37.1, otherCharts: [0.37.0], digest: 6662d7848817a5050b77d4f04fbaf0b8169caada1dd6be9198bd42b2549c3ad1}
      - {version: 2.1.9, chartVersion: 0.38.0, digest: 30ad06bc8c97d519cc008361e7b065959d0ad1b6ac3c62f912cd910287135403}
      - {version: 2.1.10, chartVersion: 0.39.1, otherCharts: [0.39.0], digest: 47948070db9978058dd68d2381a4d8f74eef6e3200542b66636501c94df23e1a}
  - version: "2.2"
    endOfLife: "2024-06-21"
    releases:
      - {version: 2.2.0, chartVersion: 0.41.0, otherCharts: [0.40.0], digest: 14f453bd5513c5579edd8d4964d0336b63dd691ffc71c1f111100723fde68f03}
      - {version: 2.2.1, chartVersion: 0.42.0, digest: 9b090e058ec5698e3c800343a30df471fa881240ea07db27a328eba0f520a44d}
      - {version: 2.2.2, chartVersion: 0.45.0, otherCharts: [0.43.0, 0.43.1, 0.44.0], digest: 411877d1948b7f541a9ab0ada5ac8695026061f561e947cee7680296132aca40}
  - version: "3.0"
    endOfLife: "2024-10-08"
    changes:
      - kind: breaking
        text: The http, opentelemetry, splunk and elasticsearch inputs speak HTTP/2 by default. Turn http2 off where a client or proxy cannot cope.
        url: https://github.com/fluent/fluent-bit-docs/blob/f92ae08080ee108c2d1a2969f9d7e3d3b4c35950/installation/upgrade-notes.md
    releases:
      - {version: 3.0.0, chartVersion: 0.46.0, digest: e79b39c43d03c9de26499cba8f611255a6020381031dfc96efcf8b3fa1ab8eca}
      - {version: 3.0.1, chartVersion: 0.46.1, digest: 4016c78b95ff2006a0114de25a212a592fd19ce9197daebf30da2ed5d8b39617}
      - {version: 3.0.2, chartVersion: 0.46.2, digest: d3b0edb9c13d09c7bc89d106632ee2df3e1d75577e35167a641db8c884536676}
      - {version: 3.0.3, chartVersion: 0.46.6, otherCharts: [0.46.3, 0.46.4, 0.46.5], digest: ff9f67ca5d30f39e9d7f9e4696271a828ede941ed1982da0dd501cbb91fe40e8}
      - {version: 3.0.4, chartVersion: 0.46.7, digest: ad6ad51a58ad057feb193059aee0616d37c91be628198f8cc25db368d07ac4b1}
      - {version: 3.0.5, chartVersion: 0.46.8, digest: 15fb771c194aaa122159205e33a62f0f31152d0002564bb92664db50661c9ed4}
      - {version: 3.0.6, chartVersion: 0.46.10, otherCharts: [0.46.9], digest: 96d8b9af08084630ebb3fc2128b6307b4ce6d05f625a604cd62b9d73d1ddcbfe}
      - {version: 3.0.7, chartVersion: 0.46.11, digest: cb8e50f3a8e23a4389853c5c6ef56a6c0d233cd33be5ce2640d43ebe233e7d7e}
  - version: "3.1"
    endOfLife: "2025-02-12"
    releases:
      - {version: 3.1.0, chartVersion: 0.47.0, digest: f4117cac76662e4279dbc3df06eb6547a2b79b21f17e68a5daa86ed13f58d66a}
      - {version: 3.1.1, chartVersion: 0.47.1, digest: bdc81ecac9dcc9ab63560c49cf7ed727a6386d437d24efc43b93d84d4011be8d}
      - {version: 3.1.2, chartVersion: 0.47.2, digest: dcec9a0b151e26d98321fa68a00bf7535eab9d26efd0581f93f510e930ea0a6e}
      - {version: 3.1.3, chartVersion: 0.47.4, otherCharts: [0.47.3], digest: c74d9f80fedd6010476e9227fc051f8cb807ea78f90cf4a2cd2f36c70fd71f89}
      - {version: 3.1.4, chartVersion: 0.47.5, digest: dfae0db7531a2cc4ba4c5cc7181278e20c7cde4401c188df16488a323794c939}
      - {version: 3.1.5, chartVersion: 0.47.6, digest: ab24df971299a5abf69c2b59870f94a5310977f975f72af0d05101aaff8025fe}
      - {version: 3.1.6, chartVersion: 0.47.7, digest: 975a90900636a3c8db0d0b941b28a0543ea38d41acabf3854ffef295cf30c04b}
      - {version: 3.1.7, chartVersion: 0.47.9, otherCharts: [0.47.8], digest: 2384183b7f972d2762a60d69b8604167a6ecda7627c0a428e594ec4102b40e05}
      - {version: 3.1.9, chartVersion: 0.47.10, digest: a2b14c6b9379667e0ea28e589963cc6e93fcbad72e1853b3823abdd7c9b7df03}
  - version: "3.2"
    endOfLife: "2025-06-29"
    releases:
      - {version: 3.2.1, chartVersion: 0.48.2, otherCharts: [0.48.0, 0.48.1], digest: db981a8d2de643038e84d80d1537a21c1223602ef2be14c2f14f1e6bb50a216c}
      - {version: 3.2.2, chartVersion: 0.48.3, digest: 5a76c34002c8bf42dd26da980d6f8bd29c49cbb0bad1f5eed9184c40af5d7317}
      - {version: 3.2.4, chartVersion: 0.48.5, otherCharts: [0.48.4], digest: faa65d44a71239b63b343279299744fe309a1403a28510f39a1b4e788535c424}
      - {version: 3.2.6, chartVersion: 0.48.7, otherCharts: [0.48.6], digest: c96768e53dc33aa54facad5eab4f43a5f5866e01ba46b2616d7253d6bc2f0854}
      - {version: 3.2.7, chartVersion: 0.48.8, digest: 0a76c5dbff1f706c26dcfa9d5118a508f60c3cf16f6dd43fffe82030cf745f54}
      - {version: 3.2.8, chartVersion: 0.48.9, digest: bbc6500b93ab4dca44872d6ab9fb0ac6b84409202c952a6802b62ef03c5e6dc8}
      - {version: 3.2.10, chartVersion: 0.48.10, digest: d5cea1683867a53a8496887be31077a0b8ffbea6272e15315752101ef0304c5b}
  - version: "4.0"
    endOfLife: "2025-12-24"
    releases:
      - {version: 4.0.1, chartVersion: 0.49.0, digest: c71ec35207aed6bb20c5abb8a5856993f2a853538fd6399059c1e48dd174acc7}
      - {version: 4.0.3, chartVersion: 0.50.0, otherCharts: [0.49.1], digest: f303b62f1366d8fb339dd6272643ed6fb3c6f995d80acf9d5820247b7683833e}
      - {version: 4.0.7, chartVersion: 0.53.0, otherCharts: [0.51.0, 0.52.0], digest: af71567d406dec438f6df422754a8a5249d697f3d2a5bce4a5a804f386be8457}
  - version: "4.1"
    endOfLife: "2026-02-11"
    releases:
      - {version: 4.1.0, chartVersion: 0.54.0, digest: c1ed8462c37895853656bbec61134937b5361cf2335c8a8b5be7c11e1ff7adec}
      - {version: 4.1.1, chartVersion: 0.54.1, digest: 5c9c419d83a14ee9ba417d0bf3babaaec4a0862cc838b4710032e824f5e95776}
  - version: "4.2"
    endOfLife: "2026-06-30"
    changes:
      - kind: breaking
        text: The Vivo exporter's endpoints move under /api/v1/.
        url: https://github.com/fluent/fluent-bit-docs/blob/f92ae08080ee108c2d1a2969f9d7e3d3b4c35950/installation/upgrade-notes.md
    releases:
      - {version: 4.2.2, chartVersion: 0.55.0, digest: 992bfd2b27184a0825f5638a038cdf332322b8925d22aee18963f9d12ae55da2}
      - {version: 4.2.3, chartVersion: 0.56.0, otherCharts: [0.55.1], digest: dd51976e0f48e49c54c31809e1e3372cb630784c0a34ce4c0e5ae5a775825403}
  - version: "5.0"
    endOfLife: "2026-11-06"
    changes:
      - kind: breaking
        text: With filesystem storage, rewrite_tag and other filters that emit records pause at storage.max_chunks_up. Check that limit against your load.
        url: https://github.com/fluent/fluent-bit-docs/blob/f92ae08080ee108c2d1a2969f9d7e3d3b4c35950/installation/upgrade-notes.md
      - kind: breaking
        text: fluentbit_hot_reloaded_times is a counter, and no longer a gauge.
        url: https://github.com/fluent/fluent-bit-docs/blob/f92ae08080ee108c2d1a2969f9d7e3d3b4c35950/installation/upgrade-notes.md
      - kind: breaking
        text: The forward output sends metadata that makes Fluentd reject its events. If Fluentd receives them, set retain_metadata_in_forward_mode to false.
        url: https://github.com/fluent/fluent-bit-docs/blob/f92ae08080ee108c2d1a2969f9d7e3d3b4c35950/installation/upgrade-notes.md
        since: 5.0.4
    releases:
      - {version: 5.0.0, chartVersion: 0.57.0, digest: 6e3783872cee0f76bc4c382976a3a25600b76870e0f80a4d9af5961ebf50cbe7}
      - {version: 5.0.1, chartVersion: 0.57.1, digest: 2ecfeaa313108cbc5117bafdae00fbb6ebd0977577865ee872133c8ce8d1e365}
      - {version: 5.0.2, chartVersion: 0.57.2, digest: 13e423ec1eb9ad5ffb12d32794133d1dc6788b1a51fa8fc7f61b5ad147aed5e4}
      - {version: 5.0.3, chartVersion: 0.57.3, digest: 47ed3f4a6ee21e554ce17c1a16d7626be7361fd06390fd251145bbc4daf0a9ba}
      - {version: 5.0.4, chartVersion: 0.57.4, digest: c716e7da730bb30e2d51047971a4548e9cd394db4f29fa2c688d35a68f4b6a2d}
      - {version: 5.0.5, chartVersion: 0.57.5, digest: c8332c9a6470043d0676a43ddf4677ccea46e9ac25c3908f110552ce365f3d2d}
      - {version: 5.0.6, chartVersion: 0.57.6, digest: dba34ec5f57a69a91b391077fefc58db7431e5fe30c4da25df8b65240abb30f8}
      - {version: 5.0.7, chartVersion: 0.57.7, digest: 0e34cfb1f5783d608fb39800cff4b7644dfe1521b3802597b03d1a871a0398ca}
      - {version: 5.0.8, chartVersion: 0.57.8, digest: d6d767875ebce4f3cb2985544344abf36e9d11a338e161936a5962773bc20619}
      - {version: 5.0.9, chartVersion: 0.57.9, digest: c0a800262b50bf39b4fc29eb83210ccb045cdee0e4a627d1571c8842582dc0ae}
  - version: "5.1"
    releases:
      - {version: 5.1.0, chartVersion: 0.58.0, digest: 5547242f41ffccb8bda55454b8c777a086f20e55d7d5e0cc139ba537d8df1f75}
      - {version: 5.1.1, chartVersion: 0.58.1, digest: fc2235278cdb4e76befb8520464a66ff459c6d7711bbbc8755dedcc32799877b}
