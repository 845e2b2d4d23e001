apiVersion: addonctl.dev/v1
kind: Package
name: secrets-store-csi-driver-provider-aws
description: AWS Secrets Manager and Parameter Store for the Secrets Store CSI driver
namespace: kube-system
detect:
  images: [public.ecr.aws/aws-secrets-manager/secrets-store-csi-driver-provider-aws]
  charts: [secrets-store-csi-driver-provider-aws]
numbering: chart
checked: "2026-08-22"
upstream:
  helm: {repo: https://aws.github.io/secrets-store-csi-driver-provider-aws, chart: secrets-store-csi-driver-provider-aws}
common:
  kubernetes: ">=1.17"
  evidence: {kind: minimum, url: "https://github.com/aws/secrets-store-csi-driver-provider-aws/blob/3.1.1/README.md"}
  requires: [{addon: secrets-store-csi-driver}]
  manifests: {helm: {repo: https://aws.github.io/secrets-store-csi-driver-provider-aws, chart: secrets-store-csi-driver-provider-aws}}
series:
  - version: "0"
    releases:
      - {version: 0.1.0, chartVersion: 0.1.0, digest: 9e6ae888217b5d69a152d057f096d7cad8cafcfc476eeee358e947ef6c3845c8}
      - {version: 0.2.0, chartVersion: 0.2.0, digest: 74d5d264b5e74c5262eebff6c9e40b2f70681b3bb2172d7d6904dcaca60d9d4a}
      - {version: 0.3.0, chartVersion: 0.3.0, digest: e4633dcef74509f9c6bbf2f748e205369e7cde74174a13aaefa0a464643a08a4}
      - {version: 0.3.1, chartVersion: 0.3.1, digest: f566cad1c9e9ab21c5ebb20fbaeb973dff097b6d844ac97929fb72e6d02b89a9}
      - {version: 0.3.2, chartVersion: 0.3.2, digest: 099c578eaf340ca0757956a13714932691ad48cc2892680dd4a9775db58c8276}
      - {version: 0.3.3, chartVersion: 0.3.3, digest: afd68cbbc482cc3c548a23f046f6dd663e357403d894dea2f48991fa4e4537ca}
      - {version: 0.3.4, chartVersion: 0.3.4, digest: 75e6a18f41b91101c8534d2b5b61c10da659e687bb153810009638da18650ace}
      - {version: 0.3.5, chartVersion: 0.3.5, digest: 2c77466b1970b8eb9ef4bea1bb30579ce663161a2341d78901059332e40864f2}
      - {version: 0.3.6, chartVersion: 0.3.6, digest: 1a178602b2bd14aade82ef627112e24c936a52f2c6af8a1168b2bb48854b6f50}
      - {version: 0.3.7, chartVersion: 0.3.7, digest: f369e17059e2f6b5c8053aa83c70bad5d32fe9b9847cab1e7dc30efd20adbd69}
      - {version: 0.3.8, chartVersion: 0.3.8, digest: 30e933d315cae0f93674c59637ddde24d5681f43ebae50aef1d8623d4b19793e}
      - {version: 0.3.9, chartVersion: 0.3.9, digest: 63c050c6267ce521a187b57e7c2dbb2fbe13806c58a6ba8e1a3ab4593c85cf7c}
      - {version: 0.3.10, chartVersion: 0.3.10, digest: 31e87e6c0dcaf5466f9d8dbb043acfa3d19fa6dbc7a5e1ecfc193eb035233e71}
      - {version: 0.3.11, chartVersion: 0.3.11, digest: f907973f545618265ebb20934fea328f8bf808d24054a0f17908eeeedf3adca1}
  - version: "1"
    releases:
      - {version: 1.0.0, chartVersion: 1.0.0, digest: 0976e98329752774da40f453938deaaf0c8689aa645f65f85a7f1ecc47606615}
      - {version: 1.0.1, chartVersion: 1.0.1, digest: cfafffd57e35d1636b302c7fec4fb07a5accd21951e23790b47dc49323ca9649}
  - version: "2"
    # The driver is a package of its own.
    manifests:
      helm:
        repo: https://aws.github.io/secrets-store-csi-driver-provider-aws
        chart: secrets-store-csi-driver-provider-aws
        values: {secrets-store-csi-driver: {install: false}}
    changes:
      - kind: breaking
        text: >-
          By default, upstream's chart now installs the driver too. If the driver is installed separately, set
          secrets-store-csi-driver.install to false, as this package does.
        url: https://github.com/aws/secrets-store-csi-driver-provider-aws/blob/3.1.1/README.md
    releases:
      - {version: 2.0.0, chartVersion: 2.0.0, digest: fde488e8aaeabdddb33d2eda00bb7601c3057079d5752540f4856feaaf30b42d}
      - {version: 2.1.0, chartVersion: 2.1.0, digest: c57da632de7a9476f9eadfe90c151020d40da6fbd2e60a323e82a27c9bdf6b6c}
      - {version: 2.1.1, chartVersion: 2.1.1, digest: 015987bbd54f38a6417b783d0f650f376219bf7c011f6428b1a25e6593796fb4}
      - {version: 2.2.1, chartVersion: 2.2.1, digest: 086a288bd2ac69b979cb320af4b10f1ba99664f19a2f712bc99782bfd82b7e5b}
      - {version: 2.2.2, chartVersion: 2.2.2, digest: 96bd8f7e2ebf8ea945b6ea1cbd137453c6a9a8e4592175a52137fc7c1e7a49d4}
  - version: "3"
    changes:
      - kind: action
        text: >-
          First give the driver tokenRequests for the audiences sts.amazonaws.com and pods.eks.amazonaws.com. Without
          them the provider cannot authenticate to AWS.
        url: https://github.com/aws/secrets-store-csi-driver-provider-aws/blob/3.1.1/README.md
    releases:
      - {version: 3.0.0, chartVersion: 3.0.0, digest: d09630aa651874e65f8eb305e78a447310ae306c2f1fd81f8f6c06f023376d2c}
      - {version: 3.0.1, chartVersion: 3.0.1, digest: 7fea7867a054fd0d7b7dc91d448a8dbbcebe834aeb4762803639b141332bf935}
      - {version: 3.1.0, chartVersion: 3.1.0, digest: ab579282a37eae83396a10827cbedb2e63542a6a27f80611691e4de2fc54e706}
      - {version: 3.1.1, chartVersion: 3.1.1, digest: 985aaf5c533873d14473aad878f87d1efabb14c6a7570c7e5029572c0e31f64c}
