apiVersion: addonctl.dev/v1
kind: Package
name: blob-csi-driver
description: Persistent volumes on Azure Blob Storage
namespace: kube-system
detect:
  images:
    - mcr.microsoft.com/oss/kubernetes-csi/blob-csi
    - mcr.microsoft.com/oss/v2/kubernetes-csi/blob-csi
    - mcr.microsoft.com/k8s/csi/blob-csi
  charts: [blob-csi-driver]
checked: "2026-08-22"
upstream:
  helm: {repo: https://raw.githubusercontent.com/kubernetes-sigs/blob-csi-driver/master/charts, chart: blob-csi-driver}
  git: {url: https://github.com/kubernetes-sigs/blob-csi-driver}
common:
  manifests: {helm: {repo: https://raw.githubusercontent.com/kubernetes-sigs/blob-csi-driver/master/charts, chart: blob-csi-driver}}
series:
  - version: "1.16"
    kubernetes: ">=1.20"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/blob-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.16.0, chartVersion: v1.16.0, digest: bf6249c0e3e3d3d009d4c79ceb7fda9a56c0565b969de753628792ea3ea5ece8}
  - version: "1.17"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/blob-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.17.0, chartVersion: v1.17.0, digest: 22cfa17fc5e8d771ff8edd26729266a9a8ee55c0e150df85ef15698f7fe985e9}
  - version: "1.18"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/blob-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.18.0, chartVersion: v1.18.0, digest: 3eac15488da5be7d1e78431929f7cda35bceb1af3fe107ffbd84606e047c9204}
  - version: "1.19"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/blob-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.19.0}
      - {version: 1.19.1}
      - {version: 1.19.2}
      - {version: 1.19.3}
      - {version: 1.19.4}
      - {version: 1.19.5, chartVersion: v1.19.5, digest: 183c3e5cd84b709f1455cc7c84ed5bd573e8a24149fd6442d38999835b0a1711}
      - {version: 1.19.6, chartVersion: v1.19.6, digest: 0007ef225b5658d3989aa6fdc3a91a4b33696a438eee46ad9a675af615cbdf21}
  - version: "1.20"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/blob-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.20.0}
      - {version: 1.20.1}
      - {version: 1.20.2}
      - {version: 1.20.3, chartVersion: v1.20.3, digest: 8c2c20547b2e0e1b39d2f2efd04c1bd778f14af5feae2bda86d722dac3c02643}
  - version: "1.21"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/blob-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.21.0}
      - {version: 1.21.1}
      - {version: 1.21.2}
      - {version: 1.21.3}
      - {version: 1.21.4, chartVersion: v1.21.4, digest: e4fa13670caf6b0d3e9fefa55d100daa439cd7187dabd45318ab03c7d4b17710}
      - {version: 1.21.5, chartVersion: v1.21.5, digest: b403e9d49abfe076ecd83d6dd50166347ee4305f33dc840019474b2876723b9b}
      - {version: 1.21.6, chartVersion: v1.21.6, digest: d5ba1f92795ec45970eb6e5fc54aa13a5684f9936216c064f8a3843bf722bf54}
      - {version: 1.21.7, chartVersion: v1.21.7, digest: 1095721182d611e2556c611dd330758d8130fe66493db4f9189586a9219896d3}
  - version: "1.22"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/blob-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.22.0}
      - {version: 1.22.1, chartVersion: v1.22.1, digest: 8329d477d55c82f97bb09fb172c5f39a1677bedc13c7410bd93b306194516438}
      - {version: 1.22.2, chartVersion: v1.22.2, digest: 259e66dc12db7310fe1c51e49c964398e0a6b7d511133916dd7d25f748f0b791}
      - {version: 1.22.3, chartVersion: v1.22.3, digest: 6cdee296d22ecd330f477f2ca6da51b07320c546c04ae46c23eef48146b772c1}
      - {version: 1.22.4, chartVersion: v1.22.4, digest: 6c38e79d2f50616daac0658cfa5b1a569e6ff8ce8f24ed40f563e87fb1d1340a}
      - {version: 1.22.5, chartVersion: v1.22.5, digest: ff3c2c2e05dd048dd0af3e5c7d002eae2928a5d17fb269a1e4d5cadd30e8ab51}
      - {version: 1.22.6, chartVersion: v1.22.6, digest: ef7b5c287fca46351903cb819b3ccc8b8b2021addda87c59bea94d9ed61015a0}
      - {version: 1.22.7}
      - {version: 1.22.8, chartVersion: v1.22.8, digest: a2ab602708e9c3b08d01baa66ffc7937b67119c060b4b90a41bedf15b709313c}
      - {version: 1.22.9, chartVersion: v1.22.9, digest: 2ba7025c4c9917e5550b702c205ffd329ccec0a85b6a4fb74a4dc7206fa9ca64}
  - version: "1.23"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/blob-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.23.0, chartVersion: v1.23.0, digest: 57151e21e33660522f25694bd8ae985e5e17c7ffe09904ad2af4025e8bf1da72}
      - {version: 1.23.1, chartVersion: v1.23.1, digest: 66215f12a4e3acdcf09416d817b737e14546058b081a2cfd8bf9ef507229ca07}
      - {version: 1.23.2, chartVersion: v1.23.2, digest: d85ba0c55d74c22b2b4cb964d70d8e38ede06f521cc5ca5502f57ed4b52d49f4}
      - {version: 1.23.3, chartVersion: v1.23.3, digest: 55b2f47774558d16dec5c93655e5625634e35424466c10244fabd471c9b2a5c6}
      - {version: 1.23.4, chartVersion: v1.23.4, digest: 3ce2ee0c9255ebbd004fcdb9f3e5eb702b2203182eb7046754c9b2244c417b02}
      - {version: 1.23.5}
      - {version: 1.23.6}
      - {version: 1.23.7, chartVersion: v1.23.7, digest: 95f9e01cec77cda71ba7f556cf00ba377270df264aa11caf3d99062d959c8e66}
      - {version: 1.23.8}
      - {version: 1.23.9, chartVersion: v1.23.9, digest: cb3b402c2ea03f71a7d57ae8f2d92181664489d4dd8f6130314f6dbd791871ab}
      - {version: 1.23.10, chartVersion: v1.23.10, digest: 945952507f26b8ea1e77ceb07fe1be8504a67a838708c282605491bdb7f8375d}
      - {version: 1.23.11}
  - version: "1.24"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/blob-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.24.0, chartVersion: v1.24.0, digest: 183f724b7d67bf336de373b0e5ac22a50af63e42ff0e26ad73a7c11fd0ec6bfc}
      - {version: 1.24.1, chartVersion: v1.24.1, digest: d4d98037428523005015a3f62441a7665b8a4126d39f7f0d563c474387edef0b}
      - {version: 1.24.2, chartVersion: v1.24.2, digest: 36567735f655d0c11a2b0247421a85577e5badd0a9413785075b29b58e2b049a}
      - {version: 1.24.3, chartVersion: v1.24.3, digest: d8fac26124eaa218c4e3aeb187b8204c5266b4e4a3fca0df39e76376e846c8d8}
      - {version: 1.24.4}
      - {version: 1.24.5, chartVersion: v1.24.5, digest: d8271336dabc6957f287488f97bc7189f1134d94f8a720359762c1adb24bb8cf}
      - {version: 1.24.6, chartVersion: v1.24.6, digest: 5325f237fabfc4a2bfaa8271fb6ffc638b4afc97ad12992c5cd7ccb055a9fa27}
      - {version: 1.24.7, chartVersion: v1.24.7, digest: 82afae20cec1614c109706926e45a683af2673c9dd5f70ac88e3b4146ae1cfb6}
      - {version: 1.24.8, chartVersion: v1.24.8, digest: 59bbf267d6cce912683a3a80562ee54c852949dbfaa22d87c07a229555d0fb05}
      - {version: 1.24.9, chartVersion: v1.24.9, digest: 0851ae8238e8ecea9c567fff9210f68c4c17f49035ebbaafeab74039d4b1e346}
      - {version: 1.24.10}
      - {version: 1.24.11}
  - version: "1.25"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/blob-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.25.0, chartVersion: 1.25.0, digest: de80f1865c1d95134dfc35faaa2c143c09957e3de6e07196aac5a54529fde9a6}
      - {version: 1.25.1, chartVersion: 1.25.1, digest: 2d546ab7f2f365ddbc10667e2385773d5a3ac1465161fb7ca4fcc1c2baf1c0b8}
      - {version: 1.25.2}
      - {version: 1.25.3, chartVersion: 1.25.3, digest: 68aa4fbb475a481ba4c68877a9d9caed9d75dc1b5d48db51a4787afd64fd9892}
      - {version: 1.25.4, chartVersion: 1.25.4, digest: 391be65e1cf2c14a5c5fe32f5938e68d52fd15ce80f4d2365b7685593475c0cc}
      - {version: 1.25.5}
      - {version: 1.25.6, chartVersion: 1.25.6, digest: a72dce2f8950042da36039232efa8fe0fb87cdf7cc9c6523104fe25558f2135e}
      - {version: 1.25.7}
      - {version: 1.25.8}
      - {version: 1.25.9}
      - {version: 1.25.10}
  - version: "1.26"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/blob-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.26.0, chartVersion: 1.26.0, digest: fa8972b58e1b5b73c4751f5dbb5cca8d581d79ee60a06bbc869d82ec4923e600}
      - {version: 1.26.1, chartVersion: 1.26.1, digest: 9beab65ce119f3d41963f985ad8f3811c3e3042ecb783ace951172f93ea319d9}
      - {version: 1.26.2}
      - {version: 1.26.3, chartVersion: 1.26.3, digest: 630f8b4120d0accf97bdeadf3ee091fb4c3ba1928f5fe9c962083adc58bf362b}
      - {version: 1.26.4}
      - {version: 1.26.5}
      - {version: 1.26.6}
      - {version: 1.26.7, chartVersion: 1.26.7, digest: e93e68ceca37c556d63013da1e27039964a35c7438a58ff9c7beb6fcfc0a8c4c}
      - {version: 1.26.8, chartVersion: 1.26.8, digest: 121b8db5c0b25b4019f5d772b8e74e63a800aa213371c79e37098aac70cef0c2}
      - {version: 1.26.9, chartVersion: 1.26.9, digest: 6dfd070ecb81798269618442b1924866a4bfa7910acba0f28724c83204fa24ea}
      - {version: 1.26.10, chartVersion: 1.26.10, digest: eb83ab84fd6f3e0adee29cb243ff63d3f755d086f2c6c5ad98bcb098010981a0}
      - {version: 1.26.11, chartVersion: 1.26.11, digest: ffb97dd015eae283d7c255bac65dd58433393e8cea69d87ed331c743d77d0ca3}
      - {version: 1.26.12, chartVersion: 1.26.12, digest: 477556b5e58df611bb3299355f3b5009d704be224e83c7c0328da663b48f295f}
      - {version: 1.26.13}
      - {version: 1.26.14, chartVersion: 1.26.14, digest: 58392a569fa4118804d1acbf295e124daea2b5c912d13274a11a61e7d94849e5}
      - {version: 1.26.15, chartVersion: 1.26.15, digest: 9f871da67d6382a7f8e7a42ce96969ed964c53d0d0e4c3e5dccfd0e26aec6f9f}
      - {version: 1.26.16, chartVersion: 1.26.16, digest: 2bf171a525d847119335bc3a3919b827e989285674bcef2ecf3e1a5170229912}
  - version: "1.27"
    kubernetes: ">=1.21"
    evidence: {kind: minimum, url: "https://github.com/kubernetes-sigs/blob-csi-driver/blob/v{version}/README.md"}
    releases:
      - {version: 1.27.0, chartVersion: 1.27.0, digest: 677978a1b6e7059c07d1b4472d8c82f879fc20ac200aebaaf888e798a1b162d4}
      - {version: 1.27.1, chartVersion: 1.27.1, digest: 8e3148b1b3dec89dfaf90ba2157b12255aabdc245874dfa4f345b3764997e3e7}
      - {version: 1.27.2, chartVersion: 1.27.2, digest: ee445d80c663e096fddb61e4420b0735480a50553ee01ecac204ecacdfbca1e3}
      - {version: 1.27.3, chartVersion: 1.27.3, digest: b5d24a5bc0faea8b73c881078efc053c3c6d6193f7523f261749c56be82cd16b}
      - {version: 1.27.4, chartVersion: 1.27.4, digest: 9adbd6dd04de8f2297b8240523762bea07db47d7ccb5f3aed7aa85b9b75d136e}
      - {version: 1.27.5, chartVersion: 1.27.5, digest: efb095c43a4630853cdbb50d1ac1a170b1462052699e7e10658d12efd178feef}
      - {version: 1.27.6}
      - {version: 1.27.7, chartVersion: 1.27.7, digest: a6d4b0f8c55fbb30ff9b2df16d4219693f8d4c45fded70cc46242625fd44aec1}
      - {version: 1.27.8, chartVersion: 1.27.8, digest: 47b8724ac35d49e438d63d347e27c36e1b163ccc62fb6ec0ec4b5ece2fdda132}
      - {version: 1.27.9, chartVersion: 1.27.9, digest: b394322b5f2653da35435388239e1cf4a57972a46316b494e82e2d9465d118cd}
