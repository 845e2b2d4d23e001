apiVersion: addonctl.dev/v1
kind: Package
name: falco
description: Watches system calls on each node, and reports suspect behaviour
detect:
  images: [docker.io/falcosecurity/falco, docker.io/falcosecurity/falco-no-driver]
  charts: [falco]
checked: "2026-08-22"
upstream:
  helm: {repo: https://falcosecurity.github.io/charts, chart: falco}
common:
  manifests:
    helm: {repo: https://falcosecurity.github.io/charts, chart: falco}
series:
  - version: "0.32"
    releases:
      - {version: 0.32.0, chartVersion: 1.19.4, otherCharts: [1.19.0, 1.19.1, 1.19.2, 1.19.3], digest: a6e67a911f7e589643e42e6a0169cd7ee6fa951a9b08dbac8bb5f90537e4bd36}
      - {version: 0.32.1, chartVersion: 2.0.12, otherCharts: [2.0.0, 2.0.1, 2.0.2, 2.0.3, 2.0.4, 2.0.5, 2.0.6, 2.0.7, 2.0.8, 2.0.9, 2.0.10, 2.0.11], digest: dca7b8bb3e4e2472028707ce2927ea0a8c548110dd697cfaa1f1f117124e843a}
      - {version: 0.32.2, chartVersion: 2.0.18, otherCharts: [2.0.13, 2.0.14, 2.0.15, 2.0.16, 2.0.17], digest: 8acec9d7415745e04ae73c9c7f6b8122a93fa0768e6b3ad04ddf8ae4c42f75b7}
  - version: "0.33"
    releases:
      - {version: 0.33.0, chartVersion: 2.3.1, otherCharts: [2.1.0, 2.2.0, 2.3.0], digest: bad922f0eecb8e23b65d10cf31b762166f59ea5d8c177f4208bce3e8dbe6c804}
      - {version: 0.33.1, chartVersion: 2.5.5, otherCharts: [2.4.0, 2.4.1, 2.4.2, 2.4.3, 2.4.4, 2.4.5, 2.4.6, 2.4.7, 2.5.0, 2.5.1, 2.5.2, 2.5.3, 2.5.4], digest: f58c3d73810c54a7822d98cab6fc3e8b164f36d3ed889f1ea97fe8e1ebf94d07}
  - version: "0.34"
    changes:
      - kind: action
        text: Chart 3 brings in falcoctl and has new values. Port yours first.
        url: https://github.com/falcosecurity/charts/blob/falco-9.1.0/charts/falco/BREAKING-CHANGES.md#300
    releases:
      - {version: 0.34.0, chartVersion: 3.0.0, digest: 8f5eef77e5b7419aabc2e53995793b82d364699a82931b12f10e07d161b3d2b6}
      - {version: 0.34.1, chartVersion: 3.1.5, otherCharts: [3.1.0, 3.1.1, 3.1.2, 3.1.3, 3.1.4], digest: b5a97ca41375044d3696f499414f13a82d1a7d87ee818deee25c95b60e3136f7}
  - version: "0.35"
    releases:
      - {version: 0.35.0, chartVersion: 3.2.1, otherCharts: [3.2.0], digest: 526b323e772a2764b1cb36354142518d8060b21f673084585dce06680e410a6b}
      - {version: 0.35.1, chartVersion: 3.6.2, otherCharts: [3.3.0, 3.3.1, 3.4.0, 3.4.1, 3.5.0, 3.6.0, 3.6.1], digest: ca1fb00a72744d2665a784ad739f619e31accd0dab0d1347aa44754bf78134df}
  - version: "0.36"
    releases:
      - {version: 0.36.0, chartVersion: 3.7.1, otherCharts: [3.7.0], digest: 5728b601afdd135dd36b55ddfe28dfca97faa39a5849de243eb0354e244fe044}
      - {version: 0.36.1, chartVersion: 3.8.3, otherCharts: [3.8.0, 3.8.1, 3.8.2], digest: 1e3177621ee7bf4a3993f9870aeb0103db1be5faf836637c3cc79e1edda4a2e2}
      - {version: 0.36.2, chartVersion: 3.8.7, otherCharts: [3.8.4, 3.8.5, 3.8.6], digest: 783f22d5684f1379dedfa4d8c48183a7ac8a627ada987202b9d0b0f3e7f20888}
  - version: "0.37"
    changes:
      - kind: breaking
        text: Chart 4 renames the drivers module and modern-bpf to kmod and modern_ebpf. Kubernetes metadata now needs collectors.kubernetes.enabled, and the image has no plugins.
        url: https://github.com/falcosecurity/charts/blob/falco-9.1.0/charts/falco/BREAKING-CHANGES.md#400
    releases:
      - {version: 0.37.0, chartVersion: 4.1.2, otherCharts: [4.0.0, 4.1.0, 4.1.1], digest: bf95fec34ba15e5ce18433937ea301147c10cbafde0d29053c04755b86e12269}
      - {version: 0.37.1, chartVersion: 4.3.1, otherCharts: [4.2.0, 4.2.1, 4.2.2, 4.2.3, 4.2.4, 4.2.5, 4.2.6, 4.3.0], digest: 829827c3832a3cfc7db8104498a14b8ae54795e73d0c46378aeefeeb82b7e9cc}
  - version: "0.38"
    releases:
      - {version: 0.38.0, chartVersion: 4.4.3, otherCharts: [4.4.0, 4.4.1, 4.4.2], digest: f58da95cea27b89b1fec0f59010d0dd8824cee8c261dd485f7a3ea9e5e6fe544}
      - {version: 0.38.1, chartVersion: 4.7.2, otherCharts: [4.5.0, 4.5.1, 4.5.2, 4.5.3, 4.6.0, 4.6.1, 4.6.2, 4.6.3, 4.7.0, 4.7.1], digest: 7ab9123cfb5a91a04f56c8ae7455666161346c588afb828b7d3244e0da595f85}
      - {version: 0.38.2, chartVersion: 4.8.3, otherCharts: [4.8.0, 4.8.1, 4.8.2], digest: dfb5232ee21cb0c1339adab13cc4244802d92bd3507e747e2af966e06da5384b}
  - version: "0.39"
    releases:
      - {version: 0.39.0, chartVersion: 4.9.1, otherCharts: [4.9.0], digest: 12a43963f7da7fa326423ca2eee3195439082c78218a1e8fee4e5f9e21d5c47a}
      - {version: 0.39.1, chartVersion: 4.14.2, otherCharts: [4.10.0, 4.11.0, 4.11.1, 4.11.2, 4.12.0, 4.13.0, 4.14.0, 4.14.1], digest: 07ce656dccbc1918fe9e467a3cbde131a0ebae48a46d2d65976428c28959a94e}
      - {version: 0.39.2, chartVersion: 4.17.2, otherCharts: [4.15.0, 4.15.1, 4.16.0, 4.16.1, 4.16.2, 4.17.0, 4.17.1], digest: 7626d8364c82cfc1ece68224d141380ed1f237e2e1fa5a7ada8c4a861f5f6ea5}
  - version: "0.40"
    releases:
      - {version: 0.40.0, chartVersion: 4.21.3, otherCharts: [4.19.0, 4.20.0, 4.20.1, 4.21.0, 4.21.1, 4.21.2], digest: 144ef02f36be40abfbbea83f26fe964c1e0ded78a950eba5aa42d1c8ccbb14b3}
  - version: "0.41"
    changes:
      - kind: breaking
        text: From chart 5 the image has no tools, which program_output may need. Chart 6 renames the falcotalon values.
        url: https://github.com/falcosecurity/charts/blob/falco-9.1.0/charts/falco/BREAKING-CHANGES.md#500
    releases:
      - {version: 0.41.0, chartVersion: 5.0.1, otherCharts: [4.22.0, 5.0.0], digest: 66f26ddcde7a4da6f942c0620a7d30153ba75a031794a037ab3091e432999db4}
      - {version: 0.41.1, chartVersion: 6.0.0, otherCharts: [5.0.2, 5.0.3], digest: 6ba31bf3f82f15e7aa278705154aea2d0fe9d256cf6eac16581c961a53f0af3f}
      - {version: 0.41.2, chartVersion: 6.0.1, digest: ebde6cb8d5d40b633bc8a23e44cf0bb8d4a24c06897b9bb4b677efb5a9c43f39}
      - {version: 0.41.3, chartVersion: 6.4.1, otherCharts: [6.0.2, 6.1.0, 6.2.0, 6.2.1, 6.2.2, 6.2.3, 6.2.4, 6.2.5, 6.3.0, 6.4.0], digest: 3dd5e381f21b34b9072fb445fe058780b0df74ead5d8d7c0b81538a1991e9457}
  - version: "0.42"
    changes:
      - kind: breaking
        text: Chart 7 replaces collectors.docker, collectors.containerd and collectors.cri with collectors.containerEngine.
        url: https://github.com/falcosecurity/charts/blob/falco-9.1.0/charts/falco/BREAKING-CHANGES.md#700
    releases:
      - {version: 0.42.0, chartVersion: 7.0.0, digest: b44929052529a78282a61223eeb0c5032dda0be2ded2a473faf4a6c2ed85450f}
      - {version: 0.42.1, chartVersion: 7.2.1, otherCharts: [7.0.1, 7.0.2, 7.0.3, 7.0.4, 7.0.5, 7.1.0, 7.1.1, 7.1.2, 7.2.0], digest: 7c2614af788b4fc673c0ad941189c668cad93540e5ce8fc00daa17afad78fbd1}
  - version: "0.43"
    releases:
      - {version: 0.43.0, chartVersion: 8.0.1, otherCharts: [8.0.0], digest: d2714c63e5d94954d6b15fae0e1f2be684f5d429aa6d0b793c3118ff8ef680e3}
      - {version: 0.43.1, chartVersion: 8.0.5, otherCharts: [8.0.2, 8.0.3, 8.0.4], digest: 57b06bf9c5567c3ba16a65de76a8e3c3bd976b130ef2110a6644e517b444e2a8}
  - version: "0.44"
    changes:
      - kind: breaking
        text: The gRPC output, the gVisor engine and the driver ebpf are gone. Use the HTTP output and modern_ebpf.
        url: https://github.com/falcosecurity/charts/blob/falco-9.1.0/charts/falco/BREAKING-CHANGES.md#900
    releases:
      - {version: 0.44.0, chartVersion: 9.0.0, digest: 093cb7f5af6e6e7f8e910dd34b6e3ca1887f2047aa9c25cbdcea0063fe04af30}
      - {version: 0.44.1, chartVersion: 9.1.0, digest: 2a767d6aeccf2392c5e263ae1f5e0950520affe3a9908ff7986ac213649c45b4}
