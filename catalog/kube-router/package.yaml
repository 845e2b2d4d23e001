# Many clusters run only its firewall or its proxy, beside another network. So it claims no capability.
apiVersion: addonctl.dev/v1
kind: Package
name: kube-router
description: Pod routing over BGP, network policy and a Service proxy, each optional
namespace: kube-system
detect:
  images: [docker.io/cloudnativelabs/kube-router, quay.io/k0sproject/kube-router]
  charts: [kube-router]
values:
  image: docker.io/cloudnativelabs/kube-router:v${{ addon.version }}
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/cloudnativelabs/kube-router}
common:
  manifests:
    git: https://github.com/cloudnativelabs/kube-router
    path: daemonset/kubeadm-kuberouter.yaml
    substitute: true
  # Upstream's file names its image without a tag.
  patches:
    - target: {kind: DaemonSet, name: kube-router}
      patch: |
        - {op: replace, path: /spec/template/spec/containers/0/image, value: "${{ values.image }}"}
        - {op: replace, path: /spec/template/spec/initContainers/0/image, value: "${{ values.image }}"}
series:
  - version: "1.5"
    releases:
      - {version: 1.5.0, commit: 9aad2d6e36c5a475ec8a78c62399e3ca9d33d762}
      - {version: 1.5.1, commit: 8a17e3e14f328032b586325fa342b19e0e957960}
      - {version: 1.5.2, commit: fb5905ef9b568101e80a0f4e5488b256ff24b40e}
      - {version: 1.5.3, commit: 31e024537ffa4f7d259847ff7fac6f1be07dca2f}
      - {version: 1.5.4, commit: f35085971faba5fbeb49bf7385c6b7f625489e36}
  - version: "1.6"
    releases:
      - {version: 1.6.0, commit: 5d7189734e3bde6cb6d4839d35e329cdae39c506}
      - {version: 1.6.1, commit: 4d8eecda1236e3b9aa2632842b65ba2b002fdcb6}
  - version: "2.0"
    releases:
      - {version: 2.0.0, commit: 1c89be8712f8be78bf263485e84f8daf804e4fbe}
      - {version: 2.0.1, commit: b36775a50af3bc8e130d59684f11e42effd37aa1}
  - version: "2.1"
    releases:
      - {version: 2.1.0, commit: a7d7ac5d1f590c6c23b5c4062ab1c1f3a2aeaa62}
      - {version: 2.1.1, commit: e42792f4e2e2a9b3884e0dd0a54b8670ec42ab0f}
      - {version: 2.1.2, commit: 82f7917e67a1b1b28ddbc0af6058c98d13623dd9}
      - {version: 2.1.3, commit: f6c45f37e42d96f8498aa01e81bb41f25fe11edc}
  - version: "2.2"
    releases:
      - {version: 2.2.0, commit: 5affda2dbfab61a0886da06310d7b3464ad359d0}
      - {version: 2.2.1, commit: 65a8030ab0f9f0c66672f7113419533f3a432ad5}
      - {version: 2.2.2, commit: 5179953b2b016f91fdd5d285d69e6baa81d9b268}
  - version: "2.3"
    releases:
      - {version: 2.3.0, commit: 6f0c72a2dbb6454eeaaec5c49544f6987d63d668}
  - version: "2.4"
    releases:
      - {version: 2.4.0, commit: b5e443be58cd33cc70561669d7022c9b6f2c6d3d}
      - {version: 2.4.1, commit: 4dafd5c63c02cfc2b1bbfbc7c4eb0e56b3b11b2b}
  - version: "2.5"
    releases:
      - {version: 2.5.0, commit: 85e429e9c72b2bc7de93b5f1bcce20e7c924386d}
  - version: "2.6"
    releases:
      - {version: 2.6.0, commit: 8bf2e5630d28439c80a6d57ac1ea71a8793ad4cf}
      - {version: 2.6.1, commit: 92572c75ac5c4fbc0de9faf873e48f16748ab3ba}
      - {version: 2.6.2, commit: 09239b0e553687e3e758022eea678df2e17e9487}
      - {version: 2.6.3, commit: b72910c8b519e0ab2e18fb8260c9c0b6c7c715b2}
  - version: "2.7"
    releases:
      - {version: 2.7.0, commit: da9805033dfeb174e751781d0d02fc600cb2cf0a}
      - {version: 2.7.1, commit: fda5ebcf1b4fdb7a822957641b4261465acc4f4c}
  - version: "2.8"
    releases:
      - {version: 2.8.0, commit: 0e94d43d4010c2d057c3e1f17c555600dde9fe7f}
      - {version: 2.8.1, commit: bed22a2cd65ea52f632fe1fa6bfc21245870add8}
  - version: "2.9"
    releases:
      - {version: 2.9.0, commit: c869af25a33ebbd2dc2311e33272f325ad7bedd7}
  - version: "2.10"
    releases:
      - {version: 2.10.0, commit: 50354a16b0179c3d72098a55b9cd966b6c9bfad4}
  - version: "2.11"
    releases:
      - {version: 2.11.0, commit: ccb07696c125e398a8a55d8bd5bf3cdf5e1e1e72}
      - {version: 2.11.1, commit: 61066dc66a535f94761f447a90874d0a6839d0d3}
