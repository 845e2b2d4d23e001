apiVersion: addonctl.dev/v1
kind: Package
name: aws-efs-csi-driver
description: Shared persistent volumes on Amazon EFS
namespace: kube-system
detect:
  images:
    - public.ecr.aws/efs-csi-driver/amazon/aws-efs-csi-driver
    - docker.io/amazon/aws-efs-csi-driver
    - 602401143452.dkr.ecr.us-west-2.amazonaws.com/eks/aws-efs-csi-driver
  charts: [aws-efs-csi-driver]
checked: "2026-08-22"
upstream:
  helm: {repo: https://kubernetes-sigs.github.io/aws-efs-csi-driver, chart: aws-efs-csi-driver}
  git: {url: https://github.com/kubernetes-sigs/aws-efs-csi-driver}
common:
  kubernetes: ">=1.17"
  evidence:
    kind: minimum
    url: https://github.com/kubernetes-sigs/aws-efs-csi-driver/blob/a4fc67600be60d0f8350dc9459e55ff04e9aa944/docs/compatibility.md
  manifests: {helm: {repo: https://kubernetes-sigs.github.io/aws-efs-csi-driver, chart: aws-efs-csi-driver}}
series:
  - version: "1.4"
    releases:
      - {version: 1.4.0, chartVersion: 2.2.7, digest: b4e7ea5dcf317f36b72aa6d655f565a370058e0fc75a731ea524f0cabc2f4c64}
      - {version: 1.4.1, chartVersion: 2.2.8, digest: 1d563633248d6c0878725282736cb2c36df7d37f1d7bb3f4196f4e8325a3ef97}
      - {version: 1.4.2, chartVersion: 2.2.9, digest: 3a7fedcb7e1d406289ccb2823a2e608fb74536031a8c5eeab6c86fb5524e34f6}
      - {version: 1.4.3, chartVersion: 2.3.0, digest: e1778d1d1a510f26baa59b379959357cb7dffd7ebd27e4dba9d5743ba9ee06ca}
      - {version: 1.4.4, chartVersion: 2.3.1, digest: 945b331a02f58643a62dff2dadfb9e47c34f960a3dff01fcef267b260b3544fe}
      - {version: 1.4.5, chartVersion: 2.3.2, digest: 371de5cf8aadd48c1f437c8ac349984a2d994faa78f866d01bfd0fc66851baa6}
      - {version: 1.4.6, chartVersion: 2.3.3, digest: 2bfda11919e82fa1c7862cd2f5cbb6deb2cd61a95208d28174169286c67bf145}
      - {version: 1.4.7, chartVersion: 2.3.4, digest: 3e4bf8f0f086b3b15c522a795c3ed6d5a62ca290b98617d229279285ba78bc7a}
      - {version: 1.4.8, chartVersion: 2.3.5, digest: 45b3012f08fcbec9997208991324e5b0d8fe376dc2f1634915d8aea22f9e4b71}
      - {version: 1.4.9, chartVersion: 2.3.6, digest: 808541f7428d7bd51db442c56f5bf6c5da5f0903482cb39a1ba2c12cc48581c1}
  - version: "1.5"
    releases:
      - {version: 1.5.0, chartVersion: 2.3.7, digest: bc0f5ac73a5a6fde4eabbbd07e3a5e59331729ef40ee730aeb3824e59010635b}
      - {version: 1.5.1, chartVersion: 2.3.8, digest: 01dd1cb5d5303ef9bdd117069b1e335b742fdc50bbcc9fb5e1e61c6896d06567}
      - {version: 1.5.2, chartVersion: 2.3.9, digest: df6c1a8bb5966e85e63cf0079ca8f65081f4f3fb7f547d31283ecdb09365b728}
      - {version: 1.5.3, chartVersion: 2.4.0, digest: e3801131ac983f7601ffafcd5d162501ec8f855abe4e10b0336ea5808713a852}
      - {version: 1.5.4, chartVersion: 2.4.1, digest: 19cc372d0d26cd2461d95919484f446a6f96be927eaa2e3e252958de74040552}
      - {version: 1.5.5, chartVersion: 2.4.3, otherCharts: [2.4.2], digest: 79107c77e081b9b1929af3b4885e883a49427b5dca24fdcdfe15587570d28f2a}
      - {version: 1.5.6, chartVersion: 2.4.5, otherCharts: [2.4.4], digest: 31bf5936588b50d6ee6b66d4b0c1b5a21af5ad63c9b4c7bab4febc1dc1d15140}
      - {version: 1.5.7, chartVersion: 2.4.6, digest: e3955ac31af252011e71e9bb9ff2f923f059a142a7bcdcb9b4c826965282a6fb}
      - {version: 1.5.8, chartVersion: 2.4.7, digest: 6a9058842a199741d227246cefc125f5aa52078b5bc7ce2a4e7a9d5aba751df3}
      - {version: 1.5.9, chartVersion: 2.4.8, digest: 935a0933d67816d26fc181d96f88abe0c4ec669db33e076a674e611b18a576cd}
  - version: "1.6"
    releases:
      - {version: 1.6.0, chartVersion: 2.4.9, digest: 5a829a2a7379ed3bfc39d25e4cb08290851f0b815b011486758b4a32a1f69818}
  - version: "1.7"
    releases:
      - {version: 1.7.0, chartVersion: 2.5.0, digest: 231bd131cf172004ee02f1ccf05b2a9b935dd231bd5c31408bf3c2a35f6951a4}
      - {version: 1.7.1, chartVersion: 2.5.1, digest: 35b226ea49cba192bf6484d59dfe37dfc18dde4f7da015b5f414499736d580cb}
      - {version: 1.7.2, chartVersion: 2.5.2, digest: 919366f900bb61108f595fb7d871c26d3e0bb73b12b8b5f42ffbf5e710ddd356}
      - {version: 1.7.3, chartVersion: 2.5.3, digest: 59f375da7d99955ee6e20b3fc0b7c27eb8fb1a559367368c4a77c688e0cac9a3}
      - {version: 1.7.4, chartVersion: 2.5.4, digest: fb237dcb0b942f1b3aada2428395e1e642c67936816abe5f38d5169541e5c9a0}
      - {version: 1.7.5, chartVersion: 2.5.5, digest: c26902362940220f7969592bea0c4be02b358f8cd980ebc6ffad6e766e0e5e0a}
      - {version: 1.7.6, chartVersion: 2.5.6, digest: f7974c504bc91eac98fd52a97580e73e4328a13cbfdbefc2e9461b048357fb7d}
      - {version: 1.7.7, chartVersion: 2.5.7, digest: bde87d0edbf640de6313fcc10899d0199ba95c250596210239c35aa6feebdecb}
  - version: "2.0"
    releases:
      - {version: 2.0.0, chartVersion: 3.0.0, digest: 8b9c6a77b88a08754d5c38b0d90aae383714e538b8ab40119924d10389b864c5}
      - {version: 2.0.1, chartVersion: 3.0.2, otherCharts: [3.0.1], digest: 3cf353456c37d4b6f58c3648476e88a199b7313764d65358e324e7b92f88c2fb}
      - {version: 2.0.2, chartVersion: 3.0.3, digest: b6dff81704abbadac428e074fca3ff54c4308fa784b3335968334ba679a93600}
      - {version: 2.0.3, chartVersion: 3.0.4, digest: 0c9a7ab2b7a17dc1a38604e9308ab33bba2c6c70d289307f1aff60423b505e42}
      - {version: 2.0.4, chartVersion: 3.0.5, digest: 674bf7dbd76d30b360ee5195b17665440705e7c08880fb3fdb9b83ceccaa4922}
      - {version: 2.0.5, chartVersion: 3.0.6, digest: b0564af249f88979e8da3c9d6e11486963f4651ab88b85876e1316642b5393c9}
      - {version: 2.0.6, chartVersion: 3.0.7, digest: d879b8d76285d6fafee45201b94f172914511944e426b22e827df009c17c7218}
      - {version: 2.0.7, chartVersion: 3.0.8, digest: 8e87401fd039377d04249b0cff12242f4ac95cba114a1e08be379d22cd43bbd2}
      - {version: 2.0.8}
      - {version: 2.0.9}
  - version: "2.1"
    releases:
      - {version: 2.1.0}
      - {version: 2.1.1, chartVersion: 3.1.2, otherCharts: [3.1.1], digest: 321704d7a5709406984f09cdfa287e349292d6682e7945539e8062ec71aee9b4}
      - {version: 2.1.2, chartVersion: 3.1.3, digest: 820d814b18d7c6ccc1d2c158fd4ea7bc3830aac308faf8461994f6a8ee8faf45}
      - {version: 2.1.3, chartVersion: 3.1.4, digest: 75027236dbaee07616866d4a91841d8a6225be50741282a4975617ba388630bb}
      - {version: 2.1.4, chartVersion: 3.1.5, digest: 9ea37c1e9758e2c755ad35fb3480e55beb1683aeec91d908ff8b9f2231db53fd}
      - {version: 2.1.5, chartVersion: 3.1.6, digest: 6cef4f3a3c589717a31ebe1f6c940b09570d37e3a177ebf6e872aa1116368988}
      - {version: 2.1.6, chartVersion: 3.1.7, digest: 6674cd4d8d0f71ad79fa8e6b11bcd9ba19f1dd191622031d7329e4c1677ed9dd}
      - {version: 2.1.7, chartVersion: 3.1.8, digest: fcdc7c73c1b5f261a817603f6c8e09b7d7451603e8b0b530765224cf934351dc}
      - {version: 2.1.8, chartVersion: 3.1.9, digest: f1935b182ae7aa3e6c5d4b7f06b2202176ca89701157ba050246a7392fb01076}
      - {version: 2.1.9, chartVersion: 3.2.0, digest: 9c9d1b6954e0a46de0b7623e9b509a93b67bb8ec29d4006061f2da9486420184}
      - {version: 2.1.10, chartVersion: 3.2.1, digest: feab8cb5c1ee030fd672eaaf9520543317530df3d79174298682bf65288fca20}
      - {version: 2.1.11, chartVersion: 3.2.2, digest: 7cf7fb99276775169f02743da1086bb742d318257270d75cc2cb5c4756f51370}
      - {version: 2.1.12, chartVersion: 3.2.3, digest: 42b6313a4b079210031eada2dc0192572d1ac08d1d9afb3b7fc15c9175441d4b}
      - {version: 2.1.13, chartVersion: 3.2.4, digest: 87f021c2efa56d841e1245a3f510fd0a7c55e4c27901edec95a65957e8604f52}
      - {version: 2.1.14, chartVersion: 3.2.5, digest: e71666b7fcd0b611493729d620a86f0c74d0a477da5eef83cb0d7bc8bf02b961}
      - {version: 2.1.15, chartVersion: 3.2.6, digest: 4c22ed5c425afe1db40d3b18523e13d8f434edd16caa56d0ee07505039f8c773}
  - version: "2.2"
    releases:
      - {version: 2.2.0, chartVersion: 3.3.0, digest: 5f8e24983a8c20685ccf5603767f9b7c1573bda36824b4431a70e1cc1d7f261d}
  - version: "2.3"
    releases:
      - {version: 2.3.0, chartVersion: 3.4.0, digest: 57e6bc722756e88d1f03e70da6f5194aabdff6cdeab38b8944a58a271be750e9}
      - {version: 2.3.1, chartVersion: 3.4.1, digest: 55ee835d91f5dd1483233f93b6c412153df06c6c8006617dd54cfdd96b251eaf}
  - version: "3.0"
    releases:
      - {version: 3.0.0, chartVersion: 4.0.0, digest: b7d8e1825622eb0612dbfcf0b68db87585e90b05ef65bc06ef7d3bcf3923786c}
      - {version: 3.0.1, chartVersion: 4.0.1, digest: df447cf3093209db2bcfda18f8971dc5aa83bb68d981c9d2a6e245dda43e5bd0}
  - version: "3.1"
    releases:
      - {version: 3.1.0, chartVersion: 4.1.0, digest: e416214c0877c2a455baefae2f0d4041342b28d77104f500befd4cd00632bd58}
  - version: "3.2"
    releases:
      - {version: 3.2.0, chartVersion: 4.2.0, digest: 43f175b03b5c907a09f0471923663ef0d84cc18aa93a8a67975086a9659a8b97}
  - version: "3.3"
    releases:
      - {version: 3.3.0, chartVersion: 4.3.0, digest: b6fec794d64d5d4adaaeb98e2ac00b40882f9e97e5d21a8cedecaeead3aa3dab}
  - version: "3.4"
    releases:
      - {version: 3.4.0, chartVersion: 4.4.0, digest: fdf6824c7315cb28c31cd24562ca6428d89934f7e83d3a74305c8a00737119c6}
      - {version: 3.4.1, chartVersion: 4.4.1, digest: 6e1546bf90346eed31ae233c21f2064767b0a8967ea41de24e80e209993f0758}
