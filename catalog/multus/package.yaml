# It hands each pod's first interface to the cluster's own network, and so it is no rival of one.
apiVersion: addonctl.dev/v1
kind: Package
name: multus
description: Attaches further networks to pods
namespace: kube-system
detect:
  images: [ghcr.io/k8snetworkplumbingwg/multus-cni, rancher/hardened-multus-cni]
  charts: [multus, multus-cni, rke2-multus]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/k8snetworkplumbingwg/multus-cni}
series:
  - version: "3.9"
    provides:
      - k8s.cni.cncf.io/v1: [NetworkAttachmentDefinition]
    releases:
      - {version: 3.9.1}
      - {version: 3.9.2}
      - {version: 3.9.3}
  - version: "4.0"
    manifests:
      git: https://github.com/k8snetworkplumbingwg/multus-cni
      path: deployments/multus-daemonset-thick.yml
      substitute: true
    # At every tag, upstream's file names the latest development image.
    values:
      image: ghcr.io/k8snetworkplumbingwg/multus-cni:v${{ addon.version }}-thick
    patches:
      - target: {kind: DaemonSet, name: kube-multus-ds}
        patch: |
          - {op: replace, path: /spec/template/spec/containers/0/image, value: "${{ values.image }}"}
          - {op: replace, path: /spec/template/spec/initContainers/0/image, value: "${{ values.image }}"}
    releases:
      - {version: 4.0.0, commit: 1b01e3e48670c2440c22b827a68c983af47bf4a9}
      - {version: 4.0.1, commit: 77aac95dfc67ae7662fdab8f406b15330c9b44a6}
      - {version: 4.0.2, commit: f03765681fe81ee1e0633ee1734bf48ab3bccf2b}
  - version: "4.1"
    releases:
      - {version: 4.1.0, commit: 3c33f6f02886da801643391f13d601c11ed6c9c6}
      - {version: 4.1.1, commit: f1e887e2396c98e9aee6417723f2c5cd433a1cd2}
      - {version: 4.1.2, commit: adfb270991d410417a71755d01f53445510ef2a0}
      - {version: 4.1.3, commit: e1a0d2a3fd4f490861ff1872840fdf0a69200747}
      - {version: 4.1.4, commit: 4fc16b3bb8e870d36291312bd78d356411b5cba0}
  - version: "4.2"
    releases:
      - {version: 4.2.0, commit: 2a91646eafe7e777f54cc01134a430f4730325e2}
      - {version: 4.2.1, commit: 18630fde0b43e38addb4a83c437c833c39854ffe}
      - {version: 4.2.2, commit: 00adf22482945de41ff702258593aaf867a48e2d}
      - {version: 4.2.3, commit: 2ecd4f4b47b7821c7a65fac940dc5327bb4c5be8}
      - {version: 4.2.4, commit: 705a59eaf96c86e1e977a2fe7b4f5cb19c96c4e6}
  - version: "4.3"
    releases:
      - {version: 4.3.0, commit: db30741512795c258b3ba383a571a66850e8baac}
