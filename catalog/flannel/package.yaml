apiVersion: addonctl.dev/v1
kind: Package
name: flannel
description: A pod network over VXLAN
namespace: kube-flannel
detect:
  images:
    - ghcr.io/flannel-io/flannel
    - docker.io/flannel/flannel
    - docker.io/flannelcni/flannel
    - docker.io/rancher/mirrored-flannelcni-flannel
  charts: [flannel]
values:
  podCIDR: ${{ cluster.podCIDR }}
valuesSchema:
  type: object
  properties:
    podCIDR:
      description: The pods' IPv4 range. On a dual-stack cluster, give it here and patch net-conf.json for IPv6.
      type: string
      pattern: "^[0-9.]+/[0-9]+$"
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/flannel-io/flannel}
  versions: ">=0.21.3"
common:
  kubernetes: ">=1.17"
  evidence: {kind: minimum, url: "https://github.com/flannel-io/flannel/blob/v{version}/README.md"}
  # https://github.com/flannel-io/flannel/blob/v0.28.9/Documentation/upgrade.md
  upgradesFrom: ">0.20.2" # lint: allow unreachable
  chartVersion: v{version}
  provides: [cni]
  # At some tags this file still names an earlier image. Those releases are facts alone.
  manifests: &manifests {git: https://github.com/flannel-io/flannel, path: Documentation/kube-flannel.yml, substitute: true}
  patches:
    - patch: |
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: kube-flannel-cfg}
        data:
          net-conf.json: |
            {
              "Network": "${{ values.podCIDR }}",
              "Backend": {
                "Type": "vxlan"
              }
            }
series:
  - version: "0.21"
    releases:
      - {version: 0.21.3, commit: df6b8a68762412a8bec1e117994c1730ff608574}
      - {version: 0.21.4, commit: a9e0609bf50559a3bd75f9fe8b5a52766bba3830}
      - {version: 0.21.5, commit: 12f639c3e7262a83d9c3d13105e0deed08e48146}
  - version: "0.22"
    releases:
      - {version: 0.22.0, commit: 629cd70d816e56853aac967f92ed3dade7275baf}
      - {version: 0.22.1, commit: c17e715d4b7ce0c47de012ecbd43ae1c1382a99d}
      - {version: 0.22.2, commit: 148b6d6a58deb864519bbc474f4c531a0799e910}
      - {version: 0.22.3, commit: 49d0dd38267a3dbf2321dd19cb0ac6856fbebba1}
  - version: "0.23"
    manifests: []
    releases:
      - {version: 0.23.0}
  - version: "0.24"
    manifests: *manifests
    releases:
      - {version: 0.24.0, commit: 2ebe66308c7f5356d749375addcb25ff9d5ba840}
      - {version: 0.24.1, commit: 4c1b5fb7bc93d5348992a980ad4e8a8e21bdc9aa}
      - {version: 0.24.2, commit: 3d56ed16e123a6fb06841ba920664b3ce4c99cda}
      - {version: 0.24.3, commit: be024cc1fee0deb52089e724134e7bb674046ec5}
      - {version: 0.24.4, commit: 4a496c918cb6cef539a85fe6e046420b4742c79c}
  - version: "0.25"
    patches:
      - patch: |
          apiVersion: v1
          kind: ConfigMap
          metadata: {name: kube-flannel-cfg}
          data:
            net-conf.json: |
              {
                "Network": "${{ values.podCIDR }}",
                "EnableNFTables": false,
                "Backend": {
                  "Type": "vxlan"
                }
              }
    releases:
      - {version: 0.25.0, commit: 56cfbcdeab0a3ade58bfae9ffbefaa2b814ecb8d}
      - {version: 0.25.1, commit: f0215be22814581788ac48047b926dd011bc861d}
      - {version: 0.25.2, commit: bf598473dc712cd7cc8ad2c621969a8c4a134b17}
      - {version: 0.25.3, commit: b469eaea226f1a03383b5adaf0c6df5e49360f8f}
      - {version: 0.25.4, commit: e3725e8bb4e6e7a7e30247460188654087594e60}
      - {version: 0.25.5, commit: 87a5058fb6fc9c03764a6da17bb6aa46570508c5}
      - {version: 0.25.6, commit: da774f2f523db109c3b9a81926de99c557ddbfca}
      - {version: 0.25.7, commit: 41d7069b8cfec1fc657adcd26e6a825879dab38f}
  - version: "0.26"
    releases:
      - {version: 0.26.0, commit: 79bd7f2d9264694e785c1d853339c42c39346f6d}
      - {version: 0.26.1, commit: 3c5afe727f2464c8335fbcd65bf69b7d31aa3577}
      - {version: 0.26.2, commit: e810d96f557a0dc39125800f3d1ab56a0b9c40d1}
      - {version: 0.26.3, manifests: []}
      - {version: 0.26.4, manifests: *manifests, commit: c22fb8cdd05638fbc9095f05ecce5ea3a13e16c6}
      - {version: 0.26.5, manifests: []}
      - {version: 0.26.6, manifests: *manifests, commit: a7ae36f433016e0caad69a3baf05f629c6b60c89}
      - {version: 0.26.7, commit: db296e3efd5368450c67bbd6ae21f42d357e8c83}
  - version: "0.27"
    releases:
      - {version: 0.27.0, commit: cf342d377f5920c74c2cc880d0d9ea05e0a93886}
      - {version: 0.27.1, manifests: []}
      - {version: 0.27.2, manifests: *manifests, commit: 1bf0b6de86034efb0ad313e091716a829abdfe01}
      - {version: 0.27.3, commit: b243632fbf70280bc46b949d9ea5ace5d91ef105}
      - {version: 0.27.4, commit: 20bdda0b238784fbfa623a1cf4c469645f531efa}
  - version: "0.28"
    releases:
      - {version: 0.28.0, manifests: []}
      - {version: 0.28.1, manifests: *manifests, commit: 5b6fc3ae0bf7ce3abbffef72c1bd3e60cda58556}
      - {version: 0.28.2, commit: 7be627deb7794ed2f749ab9d6e06e60df5b362cf}
      - {version: 0.28.3, commit: 3f69102a308cd8ac34a71eec6a42ce7416cbda7d}
      - {version: 0.28.4, commit: 3adfe3e04407869b9f84be0a68a6cebb73df9c6e}
      - {version: 0.28.5, commit: d47fd8e5f1c93fe7fd80cb06d7fc41ac502e2376}
      - {version: 0.28.6, commit: 803cabde82600a84f94c1d0de89d22a9a255e687}
      - {version: 0.28.7, commit: 4adfab1f33f385f51329bd47dfa7ec57e5049311}
      - {version: 0.28.8, commit: 653531a376e6148a58aedc43a78e4cdc8020f8bd}
      - {version: 0.28.9, commit: 5cd0d52648e891d73a6dcb9bb2c67d7c365cf7aa}
# Upstream's only way on from these is to remove flannel and install it anew.
releases:
  - version: 0.19.2 # lint: allow dead-end
    kubernetes: ">=1.17"
    evidence: {kind: minimum, url: "https://github.com/flannel-io/flannel/blob/v0.19.2/README.md"}
    provides: [cni]
  - version: 0.20.2 # lint: allow dead-end
    kubernetes: ">=1.17"
    evidence: {kind: minimum, url: "https://github.com/flannel-io/flannel/blob/v0.20.2/README.md"}
    provides: [cni]
