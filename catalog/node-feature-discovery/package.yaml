apiVersion: addonctl.dev/v1
kind: Package
name: node-feature-discovery
description: Labels nodes with their hardware and kernel features
detect:
  images: [registry.k8s.io/nfd/node-feature-discovery]
  charts: [node-feature-discovery]
checked: "2026-08-22"
upstream:
  helm: {repo: https://kubernetes-sigs.github.io/node-feature-discovery/charts, chart: node-feature-discovery}
  git: {url: https://github.com/kubernetes-sigs/node-feature-discovery}
common:
  # From before 0.14, upstream's way to its later releases has steps by hand.
  upgradesFrom: ">=0.14.0"
  manifests: {git: https://github.com/kubernetes-sigs/node-feature-discovery, kustomize: deployment/overlays/default}
  chart: {helm: {repo: https://kubernetes-sigs.github.io/node-feature-discovery/charts, chart: node-feature-discovery}}
series:
  - version: "0.11"
    upgradesFrom: "*"
    provides:
      - nfd.k8s-sigs.io/v1alpha1: [NodeFeatureRule]
    releases:
      - {version: 0.11.0, chartVersion: 0.11.0, digest: 76622631aeb287b26f4c57ca5d3f8ab76571bbb1473b276227bf769cb40b9318, commit: 5f8bed58bf39193aa6668ce043bdee886b4b8c3b}
      - {version: 0.11.1, chartVersion: 0.11.1, digest: 2e2e26f30c09331f63d329662136e67bf66c3f10dbbb4c6742949b54153be345, commit: 53757b956b08ffd634d2bd11b6d5303c2af679f9}
      - {version: 0.11.2, chartVersion: 0.11.2, digest: dc126d68c18fae31cae86668e228df06af5f626842dbac2aa6475f948e869f1b, commit: 5d88692b198907b43bfea4f975889441109f3ca3}
      - {version: 0.11.3, chartVersion: 0.11.3, digest: 3bdd273a1cec8d44d2040ad2ddb9c68df892b8755f8a70ec70c2cdb1d6150441, commit: 317c1a063430f201c051d89ff4c44ed4eb233ce4}
  - version: "0.12"
    upgradesFrom: "*"
    endOfLife: "2023-09-12"
    provides:
      - nfd.k8s-sigs.io/v1alpha1: [NodeFeature, NodeFeatureRule]
    releases:
      - {version: 0.12.0, chartVersion: 0.12.0, digest: a945fbcddc535a827b5812c17a4f8b2d14b7db6bff439106838633c1fb44b71f, commit: d614a3fc392568b25a345ef71c8e5015d6f42fed}
      - {version: 0.12.1, chartVersion: 0.12.1, digest: 10560f69fec3b1becbbce7859e5e6d9b42c20acdb6fd375c667b34ef3089e3f0, commit: 5aa9f2cfe74365c19a750acdeb8d319c9a6f7bca}
      - {version: 0.12.2, chartVersion: 0.12.2, digest: 0c26c2fbade0e6ecc1537e4bf5eb3881daebf3452252cbe4afddbbfdd898520b, commit: 221359ab76300d672cfc251622bd32f39a6d03d8}
      - {version: 0.12.3, chartVersion: 0.12.3, digest: fe514569ec421d520968aa55b369a7fb224a60050a0f99900fe6bc3ff72035e5, commit: 9b1893cfcd22d6f694f16219ae7c2365b2287bce}
      - {version: 0.12.4, chartVersion: 0.12.4, digest: de8e42780b57c16f15c0eb348cd2588b752a22583fd9b6651962526bb3caa38c, commit: 9371cea0395b5cdfddac7cffae86ddb3c19afaeb}
      - {version: 0.12.5, chartVersion: 0.12.5, digest: 3a31819825ef98a6e2d50b46f33875deb691d36ccaf8a93390d7be3ee69c425a, commit: 27d79efc2c301918b8b38489e0065b9cb76d0440}
  - version: "0.13"
    upgradesFrom: "*"
    endOfLife: "2023-04-19"
    releases:
      - {version: 0.13.0, chartVersion: 0.13.0, digest: 756dd1d6b8815c2f07851ba741de159bfbde22e00cd8dc9351b07bc027e19ff5, commit: 9697ffe130491ad9cb18b32032e9d5d477cd4aa3}
      - {version: 0.13.1, chartVersion: 0.13.1, digest: cc4f9b2e19e69052d44cd8ef29660b59d0b81fcc78d5703368cc43204f812727, commit: 15df3c1ad30ac2c98241f9d3f3747f148205eeab}
      - {version: 0.13.2, chartVersion: 0.13.2, digest: d5c152cc091fd837f6cb20abe930417478b31cd2c4b8b2f8494bc77a1c1031f3, commit: 09bc42e1eaeef8ed2bfbd699d908be0e7bab6bd5}
      - {version: 0.13.3, chartVersion: 0.13.3, digest: 092b16ddd3c8079ab82c75c5746ed5e4b157c7fd88551441d290140d0a6ea3ac, commit: 3a4282277d75da2bd2b54b31930d1334f7850121}
      - {version: 0.13.4, chartVersion: 0.13.4, digest: 2b3ceeb3b1e7c86e4a0fcb73b9bb2ed9dfcf9ccc07674cb4cbf6c83d5b7c2d6c, commit: 082f3fe48eeffb8cfcdd045a74a9cbf214558e51}
      - {version: 0.13.5, chartVersion: 0.13.5, digest: 20ecc103f816ab7a811929c3f48c18c2fedf255c392af1ad6128d01bd6cad28c, commit: c6a41674b245bb9c90061aafb7574a74f25d32bb}
      - {version: 0.13.6, chartVersion: 0.13.6, digest: 979e46e71007c8e592d99903ac11778da76fe617cd43b4bcb986729b7ebd5037, commit: bf367dc445bbaa6b29e4e94d5ef932c4e055f928}
  - version: "0.14"
    upgradesFrom: "*"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.14.6/docs/get-started/introduction.md"}
    endOfLife: "2024-05-27"
    changes:
      - kind: action
        text: Workers report through NodeFeature objects. Upstream's way is to upgrade with the master off, and to turn it on once all workers are ready. From 0.11 or earlier, it uninstalls first.
        url: https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.19.0/docs/deployment/helm.md#upgrading-the-chart
    releases:
      - {version: 0.14.0, chartVersion: 0.14.0, digest: 244fe7f0584e51e5353bb7291ee5bbc098c9b230554a33d98deaf8e9b43ea5fe, commit: 61afda1f561e7a872a93990f7a0ddbe4ef57d483}
      - {version: 0.14.1, chartVersion: 0.14.1, digest: 5b0fa724d0b21fccf6cb1a5d91c3bf4be1bbb2c155aaa27e4817e6dbfbcffe78, commit: 570722462d2eb4df0c9f2b7e26b9d4e9e6271eae}
      - {version: 0.14.2, chartVersion: 0.14.2, digest: 5e192a0d29421f9fd46d7218caadd0cef9f7ac9bed0b92bc6a7e5b6c46b92b4b, commit: 04a7b9d3d1f7cd8fc620eb2384a0876ed3faad32}
      - {version: 0.14.3, chartVersion: 0.14.3, digest: 864acd456068161fc8e3659106079809dc2bf011ffd56e3c0afcab93ea16f46e, commit: 71dd923bb66a882028435bd0e4299bd2a01695be}
      - {version: 0.14.4, chartVersion: 0.14.4, digest: dbe3cef80db7efa932424812ff0cecb7b56a96aa64530a77f9d85f7534e5c046, commit: 204ff8b71297997969fd782321a404d96df95e06}
      - {version: 0.14.5, chartVersion: 0.14.5, digest: 416d62d59493d33805fe2ceaa811e6897a5cb33d88f73c1686d3b91982e8e126, commit: fc4d8bdcc617ad00c1698625a36703f731d789c8}
      - {version: 0.14.6, chartVersion: 0.14.6, digest: 7be07ad53af194abfcfdae0905bf75d2fe86753077be2e1d736c0da22776fc71, commit: 0d955dcdf79c137c75566416c90cfd2866a1a9e3}
  - version: "0.15"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.15.7/docs/get-started/introduction.md"}
    endOfLife: "2024-12-24"
    releases:
      - {version: 0.15.0, chartVersion: 0.15.0, digest: 8a5a7a2c6fa20723488ebc97d3148f9110b836d0b07eeaa5f47edfd2f1cd9ce0, commit: dc34a6953b375ef1e1e83a8742635abab77b32e5}
      - {version: 0.15.1, chartVersion: 0.15.1, digest: 21e6dfd502809d38cf8d3389e5d790fe5e296b0bc60e52433e76a79b45cf84c2, commit: 89aff1331ad4fc26ba0cd7cbd14d088d4c590564}
      - {version: 0.15.2, chartVersion: 0.15.2, digest: b766dafef95c940223581266d0e964ae5c1ba3f34fe0f3f027440bab7be5c489, commit: aa287ed7b72fd3293b78449da80a07a90679c57e}
      - {version: 0.15.3, chartVersion: 0.15.3, digest: 28e8a2df066ea0e802fd5ce3803e8712ca915853ee7b5bd66f3a1e17e0b53f8c, commit: d2f13c34b83c2388983cdd1c1ad38d909edf329d}
      - {version: 0.15.4, chartVersion: 0.15.4, digest: 8ea3f4745e5ff0271746d4468c79d3d7ce72a1c5577225d536a1cf033b2c6398, commit: 08c731f67fddff47b13aad83fafc2d4e745a72cd}
      - {version: 0.15.5, chartVersion: 0.15.5, digest: 50cc1b5f949f71fc1d9d86cc1016868885190c6eb762ed6e6c7455e611c9cafe, commit: 46d50267734f2e5c7030bd619665e3f16a4b9b51}
      - {version: 0.15.6, chartVersion: 0.15.6, digest: 257036278c496a55a1ccb18c5075d5459edb247454d241e7f8328d69d461311e, commit: 67abba5dabed12acaea5bd48eb0b24b80d207f72}
      - {version: 0.15.7, chartVersion: 0.15.7, digest: 4d2cf1ea6c9be4e49ed26a1f955ae72c7dd9907f5d0efc661eb6fe5853a70b4b, commit: 54005caa8fe3dfc4c88887213db114d761bbc10b}
  - version: "0.16"
    kubernetes: ">=1.24"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/node-feature-discovery/blob/v{version}/docs/reference/versions.md"}
    endOfLife: "2025-10-02"
    provides:
      - nfd.k8s-sigs.io/v1alpha1: [NodeFeature, NodeFeatureGroup, NodeFeatureRule]
    releases:
      - {version: 0.16.0, chartVersion: 0.16.0, digest: c301b73636d96bbc8c89bcb3ce1e0fb0fd20222ed8bf8bcb6870cffc6a0bd438, commit: 2e93c3fd478b6631dd7bda9c6ec66a9f99cafaa8}
      - {version: 0.16.1, chartVersion: 0.16.1, digest: 8e36ce7f34b819811a273d53f0013bcb064332cfdb49641e343d932d5203c212, commit: 27f49404735a35db86ba4209e35384c3d836f67d}
      - {version: 0.16.2, chartVersion: 0.16.2, digest: 2702356d989fd6828427212cec49d7d0a01f84223d40541d276590dcd27aee83, commit: 916484288020f54213544bc18a40e85999bab558}
      - {version: 0.16.3, chartVersion: 0.16.3, digest: b0d69cf112c3a66877c29fd20a6f79b9240409ecf53acaec949570d3797dce91, commit: 6030c974d38ed9a1e4592f0f133d64e27d3c50a7}
      - {version: 0.16.4, chartVersion: 0.16.4, digest: e15d6557372f977c8decdd694b82d41542ffca34af93b6ba790a17a8766b5c69, commit: 77fb7be79df8bc1e7ca98afd10a93e8348b03f57}
      - {version: 0.16.5, chartVersion: 0.16.5, digest: 268af506debe8708b80ad38b3e60d31c20474e95c4936d6fc1e932900dd360fa, commit: e838324595bfecde38872c373e7990d2801d0249}
      - {version: 0.16.6, chartVersion: 0.16.6, digest: be50562f1299b518cc1db290ca7cae3d8ec687833b0a5dc9ba524a4a602a6be2, commit: 9c608e79c72c175848cc219c64cec857f251a356}
      - {version: 0.16.7, chartVersion: 0.16.7, digest: d562baaaf55927327b6ebc7fa2bb5f9d7bad308f64f159abc05ae90213c6e936, commit: 372aff550587a414c8a5611ca0e775b54310e585}
      - {version: 0.16.8, chartVersion: 0.16.8, digest: 3afc587a0feb2eef8459768e427c37a7497864bddee6843bb286dbdd097eeb84, commit: 34264759652bc005415b9e8f6c790eafd65880fd}
      - {version: 0.16.9, chartVersion: 0.16.9, digest: 1de76522a93a112c3abb0a4a81920558532e32bee1ced8469ecc27af77be771e, commit: 43a5fc9a89b2791f728e660e06a8c7a82fd7a74f}
  - version: "0.17"
    kubernetes: ">=1.24"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/node-feature-discovery/blob/v{version}/docs/reference/versions.md"}
    endOfLife: "2026-07-10"
    releases:
      - {version: 0.17.0, chartVersion: 0.17.0, digest: 1223b43c6c66b5d739f8cef5d41c1269a68d8a0c77b48fe1f1cc76a7177fd936, commit: b68a520d13213c4bb14e63bce8ba590509853e28}
      - {version: 0.17.1, chartVersion: 0.17.1, digest: c5a90d8b6224465f9a1e3655ee92f6b8006eb2a2487c6f5afe25f9ac5909c772, commit: c758a38ba582cef4c9d19ca173d17e3752d08d66}
      - {version: 0.17.2, chartVersion: 0.17.2, digest: b2385488233c73c06eab3fa984b8512b52af9859888dc649a2c292f1e0864423, commit: 5ba51b409fb17836964f69195251774a2d11bc69}
      - {version: 0.17.3, chartVersion: 0.17.3, digest: d6cfe79cc625bfb1601f28b142c3ba901e6be04724618e86acb20a166135a932, commit: d4cc19a705b1e2a34b2305a87a4f5bf1b5a7caed}
      - {version: 0.17.4, chartVersion: 0.17.4, digest: 5ed8736e1760a3e81890eb2d363164eb5e4950244de5e6e67d577d7c1e28a40f, commit: 388b3bcf9ad77c6ae177e695ebd530484ff55f05}
  - version: "0.18"
    kubernetes: ">=1.24"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/node-feature-discovery/blob/v{version}/docs/reference/versions.md"}
    releases:
      - {version: 0.18.0, chartVersion: 0.18.0, digest: c030bebed758bd1dfff0160bc13ec57e2572efd552e1b368a3d1a3d556aeb174, commit: 9ed6063c52219ecb839a425de46660ec378792e9}
      - {version: 0.18.1, chartVersion: 0.18.1, digest: 20dc4e467e4d5ab9702c88bacceccf90d6247f3113760791ca6893db468c590a, commit: c7a501f814800e7b3032f4dbf232637021f9b74c}
      - {version: 0.18.2, chartVersion: 0.18.2, digest: d48e368d243d742181072027022d9699498e59fc1b3b951dd5126ccfa210a02f, commit: 6140d1daf21074e50d6eaf0e538b27e7b8381c03}
      - {version: 0.18.3, chartVersion: 0.18.3, digest: 0cb59bd70444d3d426ffd53fd242ae433118d7ebb9d2ad32d3db99be8a523e16, commit: f39ef6267b20ddeb79e717940b71bb98979c49a0}
  - version: "0.19"
    kubernetes: ">=1.24"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/node-feature-discovery/blob/v{version}/docs/reference/versions.md"}
    releases:
      - {version: 0.19.0, chartVersion: 0.19.0, digest: 9e93b360e6167b782759026de40ba9d68d44c3e8b0b53b735592ad48fd3339ad, commit: 45d276ed9d3f0f67fb642aa78969721df3034451}
