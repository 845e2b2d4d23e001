apiVersion: addonctl.dev/v1
kind: Package
name: secrets-store-csi-driver
description: Mounts secrets from outside stores into pods
namespace: kube-system
detect:
  images:
    - registry.k8s.io/csi-secrets-store/driver
    - mcr.microsoft.com/oss/kubernetes-csi/secrets-store/driver
    - mcr.microsoft.com/oss/v2/kubernetes-csi/secrets-store/driver
  charts: [secrets-store-csi-driver]
checked: "2026-08-22"
upstream:
  helm: {repo: https://kubernetes-sigs.github.io/secrets-store-csi-driver/charts, chart: secrets-store-csi-driver}
common:
  manifests: {helm: {repo: https://kubernetes-sigs.github.io/secrets-store-csi-driver/charts, chart: secrets-store-csi-driver}}
# Upstream maintains the newest two series.
series:
  - version: "1.2"
    endOfLife: true
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    provides:
      - secrets-store.csi.x-k8s.io/v1: [SecretProviderClass, SecretProviderClassPodStatus]
      - secrets-store.csi.x-k8s.io/v1alpha1: [SecretProviderClass, SecretProviderClassPodStatus]
    releases:
      - {version: 1.2.0, chartVersion: 1.2.0, digest: 6e32135ac4ff8f803b57abdf2d054f1aa2a431dab734bf1443a9340b8903aaff}
      - {version: 1.2.1, chartVersion: 1.2.1, digest: cd3e1cfa3c4eee94959063ece6f18d0126035704d7ec840cb53ac55940d4e0ba}
      - {version: 1.2.2, chartVersion: 1.2.2, digest: c07faf3d4c2a733dcd353c3481fdd2e843af6d831cafe77453e50a11c070fe12}
      - {version: 1.2.3, chartVersion: 1.2.3, digest: 26bdf34d1d69a489ac3b29d2102195dc1f779de0511ede62eee46ad1b0ebd65e}
      - {version: 1.2.4, chartVersion: 1.2.4, digest: 2deb6532371c10904050abf696e26ba5eef2767d569df35538dcb0d8a45086ee}
  - version: "1.3"
    endOfLife: true
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 1.3.0, chartVersion: 1.3.0, digest: cc05e3f82a957ca39df27205e956efaf1d36eb8b69b44916b319b6c16517a30a}
      - {version: 1.3.1, chartVersion: 1.3.1, digest: ad4f5d68e4a7e2fdbc8165fad3fc74f727130e097a79625b73d96d9075df1b19}
      - {version: 1.3.2, chartVersion: 1.3.2, digest: c3f9608b705da370ef858f2e8157b869296b77d06db569ad45b9c4a29921f7a2}
      - {version: 1.3.3, chartVersion: 1.3.3, digest: c47498bbba1e82490d040500fb9b9e3667c71d327cd0d1b7d89a53535edccefd}
      - {version: 1.3.4, chartVersion: 1.3.4, digest: 253936c7a6812c398e01c967318ff39e3d0f55fa564b2476330796d906af5bc0}
  - version: "1.4"
    endOfLife: true
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 1.4.0, chartVersion: 1.4.0, digest: b72e97790bf9e7b9781f3bd92232572e77693afe60a886435681b1d2f2345c61}
      - {version: 1.4.1, chartVersion: 1.4.1, digest: 7507ade5959d1e140fce45c931f09f1b1718b6c69ee6715aade9c43aa7a7cd30}
      - {version: 1.4.2, chartVersion: 1.4.2, digest: 2b602ee40e7b908413566abdaf37ae3fbae13a208588d9384aebb80fbd2f44fa}
      - {version: 1.4.3, chartVersion: 1.4.3, digest: 6aa4672d0e1521d847a2d2e0f51037562bd3d31c2881f8c84743411484f5ce85}
      - {version: 1.4.4, chartVersion: 1.4.4, digest: d9a84681d5162f131562324e7f0c3e30b9972f5a046ada0281633cb733d18e0d}
      - {version: 1.4.5, chartVersion: 1.4.5, digest: 75f12e2cd9633921baf49f8044cf5d46de1673aca532c5997a54ce19765761f3}
      - {version: 1.4.6, chartVersion: 1.4.6, digest: 0f04d428f14e6706e2c6f4fe73111e64faa2f551cb7c17a28b8701f2c575233a}
      - {version: 1.4.7, chartVersion: 1.4.7, digest: fe3defb47bfea823f73fe1ded0ca0478246625148e62a980684c83fb1e745475}
      - {version: 1.4.8, chartVersion: 1.4.8, digest: 894ee5351f615184af4ad0f4ea03be35485e65bc1797c10e315fcd1bcc3aef13}
  - version: "1.5"
    kubernetes: ">=1.16"
    evidence: {kind: minimum}
    releases:
      - {version: 1.5.0, chartVersion: 1.5.0, digest: bb4afbc4ece5182b31f8751c5f47319bc7ce0530456b391b4aa58e7d4faae127}
      - {version: 1.5.1, chartVersion: 1.5.1, digest: 809cc8406631326413596eb5aa0129697091ca5aec0ad24baebe0484890380fb}
      - {version: 1.5.2, chartVersion: 1.5.2, digest: 1a224d8df100b08eaf576211ed4c6ac6eeb1444e27a1772c2c60105e7a06435b}
      - {version: 1.5.3, chartVersion: 1.5.3, digest: 1c1ef51233af6d9c89d95319e45afa4f7835c38bb2f34ffdaec919e125094876}
      - {version: 1.5.4, chartVersion: 1.5.4, digest: b718bff0882e1211ebd5e242dff7b5f9c527eb677f169636f5d0ecca488d8654}
      - {version: 1.5.5, chartVersion: 1.5.5, digest: 0afa33aac1675e5f9479456d209458dbb4288858c5d1d41d79065790431d94db}
      - {version: 1.5.6, chartVersion: 1.5.6, digest: 3243ed4e92a5521f14cca23f0d368e519e44ea7ecac0a9cd90af7cada86eed80}
  - version: "1.6"
    changes:
      - kind: breaking
        text: >-
          Secrets are now rotated when the kubelet republishes a volume, so the poll interval is only a minimum. The
          roles for rotation and for token requests are gone.
        url: https://github.com/kubernetes-sigs/secrets-store-csi-driver/blob/0aad886f70e94a6037325f4eaba4660338dde448/docs/book/src/getting-started/upgrades.md#pre-v160
    kubernetes: ">=1.30"
    evidence: {kind: minimum}
    releases:
      - {version: 1.6.0, chartVersion: 1.6.0, digest: 63a35e803d78a07df990411fc2df66d1f9426ed4508cc5794b5b4f125bb50744}
