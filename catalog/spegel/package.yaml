# The chart in upstream's repository is stamped at release time, which `build` repeats.
apiVersion: addonctl.dev/v1
kind: Package
name: spegel
description: Lets nodes pull images from each other's caches
detect:
  images: [ghcr.io/spegel-org/spegel, ghcr.io/xenitab/spegel]
  charts: [spegel]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/spegel-org/spegel}
common:
  chartVersion: "{version}"
  manifests: {git: https://github.com/spegel-org/spegel, helm: {chart: charts/spegel, build: {version: "v{version}"}}}
series:
  - version: "0.0"
    chartVersion: v{version}
    releases:
      - {version: 0.0.1, commit: aee5ad43ff5a166effe5585808ee33d8945edeae}
      - {version: 0.0.2, commit: 946d0d5d463c68189779d1baf515518d7ec845a6}
      - {version: 0.0.3, commit: c399a30bc07ac655e53f1384e4402a79f66b2f6c}
      - {version: 0.0.4, commit: ea00a887749013cef05310c64f2acf1ab791909d}
      - {version: 0.0.5, commit: 2fd70a8617dd8eb17d506c2cb1858e8a0f15c841}
      - {version: 0.0.6, commit: 0f67679b3ed120b40c3f2b73d6b580acabfd467f}
      - {version: 0.0.7, commit: c8a174134f9334764151414c40aa7a5d803e03a3}
      - {version: 0.0.8, commit: b4f2445f94a208d04913fea0256d9d67a96ebb74}
      - {version: 0.0.9, commit: c8bf4ad93ba8d952253b80e16f99d55aacd0b1b5}
      - {version: 0.0.10, commit: cdbf04f1803df4624be01d4ed01c3d4a4a7c8730}
      - {version: 0.0.11, commit: 4935b14f685cbfcd8b45e8193faa9a94ee58a798}
      - {version: 0.0.12, commit: b54f8c453e60b65a2deeca0e21a3b7637f1bce1c}
      - {version: 0.0.13, commit: 9b044399f46a5c39d5b7af3666b480f49f1e5f60}
      - {version: 0.0.14, commit: aacfe067a0f7d2ddf6684ad98ad6d445862d8f7b}
      - {version: 0.0.15, commit: d657a8b6049fd53f3f01a24da112008983587a7b}
      - {version: 0.0.16, commit: 1629b62305e6adcd373b9c3a9a7daf84f4ca266e}
      - {version: 0.0.17, commit: bde8da05d486bab6c5eb327037b27102fd05052f}
      - {version: 0.0.18, commit: 1abb70db643bffa62a6c75a0e1eaf3ae9f68d9b0}
      - {version: 0.0.19, commit: 962dcb716356e9b258b5906ebd173cde062747fa}
      - {version: 0.0.20, commit: 8052b024827b72bd5fb7a32e065efa3cb764f1a7}
      - {version: 0.0.21, commit: 024f04a5f8a736d88702f3c78c8a37750e36151b}
      - {version: 0.0.22, commit: eb0fbdaf63ea87de804ed6ebf484af557968e6a9}
      - {version: 0.0.23, commit: 6abe5caf43e4b4579dcb14fa59d47ca19e0b8945}
      - {version: 0.0.24, commit: a68dad14bf23e4bb359006f0c4ea314494dfde4b}
      - {version: 0.0.25, commit: e2e7b4be509c61ad4d115801e0999373ce8b6eaf}
      - {version: 0.0.26, commit: 5140f2f16c1237c02eb2d82c24d24a5f36d93d14}
      - {version: 0.0.27, commit: 9237bce5f337fb5362984b5206f7dfb7fbf3aa5d}
      - {version: 0.0.28, commit: 55e13042bf96234c1d92b54ecdf56e539727359b}
      - {version: 0.0.29, commit: 46b72c234e76e7c5a33382d3b2fdda510d217691}
      - {version: 0.0.30, commit: 6092d081bffacebd20a70af4c122c9a681959fe0}
  - version: "0.1"
    releases:
      - {version: 0.1.0, commit: 2b6bd45288a303517a8be1f4dfcab629bc3c7157}
      - {version: 0.1.1, commit: 945e202cf075fd7bb89d354c2fc741be6d33991e}
  - version: "0.2"
    releases:
      - {version: 0.2.0, commit: 622a1442786798c79f230465d4a03725857bd7ce}
  - version: "0.3"
    releases:
      - {version: 0.3.0, commit: 813b785308d4ba36acf853572a75015f4cbdc178}
  - version: "0.4"
    releases:
      - {version: 0.4.0, commit: ec01a600a0382aa6fb0311bb0d459cf32ddb2b5b}
  - version: "0.5"
    releases:
      - {version: 0.5.0, commit: a5f344563d7778d748cade87acb4e11f8d729778}
      - {version: 0.5.1, commit: cd352c73f0755338ef6f6f13125d2491ff981ac6}
  - version: "0.6"
    releases:
      - {version: 0.6.0, commit: 6f02215fa3fc1d3bbdb11fa62dfa7c07dbe3b7c2}
  - version: "0.7"
    releases:
      - {version: 0.7.0, commit: d7d085b40856d8739c05d6900d8af48ef01f37d7}
      - {version: 0.7.1, commit: f8cb0ccc241a473be68a955b64554355bea13654}
      - {version: 0.7.2, commit: 3e52a03e11cbeb6fc5753ea316a300e548c1724b}
      - {version: 0.7.3, commit: 53483664231780f113ac434e82960677993bc0b7}
      - {version: 0.7.4, commit: 79779e2683ef80a588da97c18423bc45a9415369}
