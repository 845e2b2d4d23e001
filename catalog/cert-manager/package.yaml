apiVersion: addonctl.dev/v1
kind: Package
name: cert-manager
description: X.509 certificates from ACME and other issuers, renewed in time
detect:
  images: [quay.io/jetstack/cert-manager-controller]
  charts: [cert-manager]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/cert-manager/cert-manager}
common:
  # https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/installation/upgrade.md
  upgradesFrom: ">={previous}"
  chartVersion: v{version}
  requires: [{addon: gateway-api, optional: true}]
  # The chart in upstream's repository is an input of its release process, whose steps `build` repeats.
  manifests:
    git: https://github.com/cert-manager/cert-manager
    helm:
      chart: deploy/charts/cert-manager
      values: {installCRDs: true}
      build: &with-crds
        version: v{version}
        files: {Chart.yaml: deploy/charts/cert-manager/Chart.template.yaml, templates: deploy/crds}
series:
  - version: "1.10"
    kubernetes: ">=1.20 <=1.26"
    evidence: {kind: supported, url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md}
    endOfLife: "2023-05-19"
    changes:
      - kind: breaking
        text: Containers are named after their component, such as cert-manager-controller. Patches and scripts that use the old name must change.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/release-notes/release-notes-1.10.md
      - kind: action
        text: Pods get the RuntimeDefault seccomp profile. On OpenShift, see that a SecurityContextConstraints allows it.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/upgrading/upgrading-1.9-1.10.md
    provides:
      - acme.cert-manager.io/v1: [Challenge, Order]
      - cert-manager.io/v1: [Certificate, CertificateRequest, ClusterIssuer, Issuer]
    releases:
      - {version: 1.10.0, commit: da3265115bfd8be5780801cc6105fa857ef71965}
      - {version: 1.10.1, commit: a96bae172ddb1fcd4b57f1859ab9d1a9e94f7451}
      - {version: 1.10.2, commit: 707dcff96a26445c1f0897e9e623625695200eab}
  - version: "1.11"
    kubernetes: ">=1.21 <=1.27"
    evidence: {kind: supported, url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md}
    endOfLife: "2023-09-12"
    changes:
      - kind: action
        text: If you turned on Gateway API support, install CRDs that serve its v1beta1 first.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/upgrading/upgrading-1.10-1.11.md
    releases:
      - {version: 1.11.0, commit: 2a0ef53b06e183356d922cd58af2510d8885bef5}
      - {version: 1.11.1, commit: e3a2a803e8ed7f8a88d5f535d6e9a061c1571194}
      - {version: 1.11.2, commit: 4767427a40e0e193c976fd6bc228f50de8950572}
      - {version: 1.11.3, commit: 570574de04d0c479189d0a56ddf83f5ed2dac3bd}
      - {version: 1.11.4, commit: e3dd325bd5838c2f54dbe9fdd160a4847ffd1f78}
      - {version: 1.11.5, commit: b1d501c85d97afd2adde2e86c2b119ac060caece}
  - version: "1.12"
    kubernetes: ">=1.22 <=1.32"
    evidence: {kind: supported, url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md}
    endOfLife: "2025-05-19"
    changes:
      - kind: action
        text: Let running ACME orders finish first. Challenges are named differently, so one in progress could be issued twice.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/release-notes/release-notes-1.12.md
      - kind: breaking
        text: A cainjector that runs without the Certificate CRD starts only with --watch-certificates=false.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/release-notes/release-notes-1.12.md
    releases:
      - {version: 1.12.0, commit: bd192c4f76dd883f9ee908035b894ffb49002384}
      - {version: 1.12.1, commit: 3f5dbe1a5f06906b509c6c1032856612cde7f0e5}
      - {version: 1.12.2, commit: a662045c2a7ec0d9118176965028113230fa9735}
      - {version: 1.12.3, commit: 9479c8157dd876e2fc828850b429a4b4f734c871}
      - {version: 1.12.4, commit: fe419511b51c162b59f8f431d7768cd7acc48678}
      - {version: 1.12.5, commit: a7ea746ceb7f2180597a1ed13df7ef7e5fdbc745}
      - {version: 1.12.6, commit: 67300a6d6de83ffb90f2277f95c0aeabca76a263}
      - {version: 1.12.7, commit: 6d7629ba42b946978e3baaa75348c851f7ef9134}
      - {version: 1.12.8, commit: 87bc82cb05ee6d98c75eba5a3554c6eb9c0b84bf}
      - {version: 1.12.9, commit: 6aae5ec6786db274e02f157c3ed5f21244648dee}
      - {version: 1.12.10, commit: 4131d77fe377e78a6fa562af6bdbd31532ddb1ad}
      - {version: 1.12.11, commit: 1ab864adb92e22ca3609ed3dcbbe036e454e63dc}
      - {version: 1.12.12, commit: f53d9b304805e4b43eb52d4ef5169225d8199298}
      - {version: 1.12.13, commit: a4704b2772f4d490b504c4c5b324583666d71b87}
      - {version: 1.12.14, commit: 70a0309ef7e963f69de9d267015b067ccfb8ff6c}
      - {version: 1.12.15, commit: f189caddc32ccef52d251121fc6cdb2d3f16f7d7}
      - {version: 1.12.16, commit: e7bb06c0dcd2cefe3caa0677ebedd187fe3185c1}
      - {version: 1.12.17, commit: 37b853ff34a6c093e946c657c189f40413c0f628}
  - version: "1.13"
    # From an earlier patch of 1.12, certificates may be issued anew.
    upgradesFrom: ">=1.12.17"
    kubernetes: ">=1.21 <=1.27"
    evidence: {kind: supported, url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md}
    endOfLife: "2024-06-05"
    changes:
      - kind: breaking
        text: The chart's featureGates value reaches only the controller. Give the webhook's gates in webhook.featureGates.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/upgrading/upgrading-1.12.md
      - kind: breaking
        text: A CertificateRequest is refused if its CSR has a key usage that the resource does not list.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/upgrading/upgrading-1.12.md
    releases:
      - {version: 1.13.0, commit: d34bd7aa15055b428bf865851bc420412f3710e6}
      - {version: 1.13.1, commit: 8472ff44076e12a39b8a082f72f48838846844eb}
      - {version: 1.13.2, commit: 432a489f5be77e3f4e2043564991a80e3bff6047}
      - {version: 1.13.3, commit: 876e386ee905aa86e2466c287e654613b0426927}
      - {version: 1.13.4, commit: 6df6131dcc03789e0240a29cd533223923f3f02c}
      - {version: 1.13.5, commit: e4fc7646331f0f261839c294ccfafae0819b133d}
      - {version: 1.13.6, commit: d9235ef134b120ef5e7c7fc58d342e66599069b5}
  - version: "1.14"
    kubernetes: ">=1.24 <=1.31"
    evidence: {kind: supported, url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md}
    endOfLife: "2024-10-03"
    changes:
      - kind: action
        text: The start-up check runs a new image, cert-manager-startupapicheck, in place of cert-manager-ctl. Add it to your mirror or allow list.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/upgrading/upgrading-1.13-1.14.md
    releases:
      - {version: 1.14.0, withdrawn: &faulty Upstream says to skip 1.14.0 to 1.14.3 for their known faults., commit: 2c14e5fe224859b7976a017bd89fb1d15d8d5cb6}
      - {version: 1.14.1, withdrawn: *faulty, commit: c7b1e30ee03c0df36d03a5cd9964894b4b78b966}
      - {version: 1.14.2, withdrawn: *faulty, commit: 306e329365989f205185024a86de9b9d4bad10a5}
      - {version: 1.14.3, withdrawn: *faulty, commit: 218e20572da4eafc0ff4a37fadd836eb356659f7}
      - {version: 1.14.4, commit: f5ddc412723722518f401f9ce6ec6fc950e72c04}
      - {version: 1.14.5, commit: 6a0915206f61a9116bb605e58e749c2aab2d43e2}
      - {version: 1.14.6, commit: cb9f16c532384b26354756b233b8bd8de0a9b192}
      - {version: 1.14.7, commit: 636559655f1efa8eff236981edb950b4ef40b253}
  - version: "1.15"
    manifests:
      git: https://github.com/cert-manager/cert-manager
      helm:
        chart: deploy/charts/cert-manager
        values: {crds: {enabled: true}}
        unlessSet: [installCRDs]
        build: *with-crds
    kubernetes: ">=1.25 <=1.32"
    evidence: {kind: supported, url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md}
    endOfLife: "2025-02-03"
    changes:
      - kind: breaking
        text: The feature gate alone no longer turns on Gateway API support. Pass --enable-gateway-api to the controller.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/upgrading/upgrading-1.14-1.15.md
    releases:
      - {version: 1.15.0, commit: 34032515413d5422af06f597a313e43bb5d646a0}
      - {version: 1.15.1, commit: 5b04ec62a07f5d35a4298e288a0d43137cadc709}
      - {version: 1.15.2, commit: 48216fb2031672542948673265ad8e3d11f6c452}
      - {version: 1.15.3, commit: 0448418353269ce5ecbb4eaeb0f301c5dcbeb8de}
      - {version: 1.15.4, commit: 85dd39948d3d93109eb15c9356f98d626e753350}
      - {version: 1.15.5, commit: e8fdbe63fd94107a83d3c9f9c134f2d222ba9cff}
  - version: "1.16"
    kubernetes: ">=1.25 <=1.32"
    evidence: {kind: supported, url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md}
    endOfLife: "2025-06-10"
    changes:
      - kind: breaking
        text: The chart checks its values against a schema, so a misspelt or unknown key fails the upgrade.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/upgrading/upgrading-1.15-1.16.md
      - kind: breaking
        text: Venafi issuers can fail to renew if the duration is outside the CA's policy, or if they log in to TPP by password and it has no OAuth set up.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/release-notes/release-notes-1.16.md
    releases:
      - {version: 1.16.0, commit: 67c897d068cf4602a62370f4152eeccfdd108b61}
      - {version: 1.16.1, commit: ff50c068fd1942419fcce05131d3200a7641cc50}
      - {version: 1.16.2, commit: 33df0f22ab5753b942ce2deb36d7e452bc78e49d}
      - {version: 1.16.3, commit: 1694b110a182d8866d1471b32468b1696797259a}
      - {version: 1.16.4, commit: c928c6e8ee68eff657bf56e0f8e11999ebe9f233}
      - {version: 1.16.5, commit: d8611e2714de158a2e70e0fb11bfc61348a2c624}
  - version: "1.17"
    kubernetes: ">=1.29 <=1.33"
    evidence: {kind: supported, url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md}
    endOfLife: "2025-10-07"
    changes:
      - kind: action
        text: If you come straight from 1.12, start at its last patch and go through upstream's checklist for that jump. From an earlier patch, certificates may be issued anew.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/upgrading/upgrading-1.12.md
      - kind: breaking
        text: CA and SelfSigned issuers sign with SHA-384 for 3072-bit RSA keys and SHA-512 for 4096-bit ones. Clients must accept those hashes.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/release-notes/release-notes-1.17.md
      - kind: breaking
        text: More log lines are structured, so alerts that match their old text may go quiet.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/upgrading/upgrading-1.16-1.17.md
    releases:
      - {version: 1.17.0, commit: 4562b9a3f301d8d734d4049afba417487e4284b0}
      - {version: 1.17.1, commit: c658224baa1f15b8472d4180e166f4b5bfe783d3}
      - {version: 1.17.2, commit: f3ffb86641f75d94d01e5a2606b9871ff89645ef}
      - {version: 1.17.3, commit: 9aa7217be4ea037207af676ba6471b6b9b5a59ae}
      # The one jump that upstream documents, between the last patches of the two series.
      - {version: 1.17.4, upgradesFrom: "1.12.17 || >=1.16.0", commit: 3f1f3b101850152851e2c5be09a29866bb8c1e15}
  - version: "1.18"
    kubernetes: ">=1.29 <=1.33"
    evidence: {kind: supported, url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md}
    endOfLife: "2026-03-10"
    changes:
      - kind: breaking
        text: Each renewal makes a new private key. Set privateKey.rotationPolicy to Never on Certificates whose key must stay.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/upgrading/upgrading-1.17-1.18.md
      - kind: breaking
        text: HTTP-01 challenges use pathType Exact, which ingress-nginx 1.12 before 1.12.6 and 1.13 before 1.13.2 refuse by default. Upgrade it first, or turn off its strict-validate-path-type.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/release-notes/release-notes-1.18.md
      - kind: breaking
        text: A Certificate keeps only its latest CertificateRequest, unless it sets revisionHistoryLimit.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/upgrading/upgrading-1.17-1.18.md
    releases:
      - {version: 1.18.0, commit: 83dae3ef37f50973c0f3b3a818fc7d1b35fff341}
      - {version: 1.18.1, commit: d5382c8e024d418866d317ab1d7537d837b612a2}
      - {version: 1.18.2, commit: 686afa62160249022a0205d3a9bf5f059476c684}
      - {version: 1.18.3, commit: 0be5a60e327cc1b39acb18b063fbdb7557002646}
      - {version: 1.18.4, commit: 1c5d75be91b6cca4ffc385e89ce3aa9c92abbd1c}
      - {version: 1.18.5, commit: 9a73a0b3853035827edd37ac463e4803ba10327d}
      - {version: 1.18.6, commit: 4699caabb4212edfde601a4e1bd37a431d0b90c6}
  - version: "1.19"
    manifests:
      git: https://github.com/cert-manager/cert-manager
      helm:
        chart: deploy/charts/cert-manager
        values: {crds: {enabled: true}}
        unlessSet: [installCRDs]
        build: {version: "v{version}", files: {Chart.yaml: deploy/charts/cert-manager/Chart.template.yaml}}
    kubernetes: ">=1.31 <=1.35"
    evidence: {kind: supported, url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md}
    endOfLife: "2026-07-08"
    changes:
      - kind: breaking
        text: The ACME client's request metrics have an action label in place of path. Update dashboards and alerts.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/upgrading/upgrading-1.18-1.19.md
      - kind: breaking
        text: The cert-manager-edit role can no longer create Challenges, or create and change Orders. Tools that do so need a role of their own.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/upgrading/upgrading-1.18-1.19.md
        since: 1.19.6
    releases:
      - {version: 1.19.0, withdrawn: It can issue certificates anew for no reason., commit: 12a3ef97916bf5c1bea55740caab49e93e2b6d54}
      - {version: 1.19.1, commit: a22e21ea38f6a8e031af99471b0a50287fed8e7f}
      - {version: 1.19.2, commit: 6e38ee57a338a1f27bb724ddb5933f4b8e23e567}
      - {version: 1.19.3, commit: d4faed26ae12115cceb807cdc12507ebc28980e2}
      - {version: 1.19.4, commit: 83820a03ce3e6b8a1084fa765d77a6b5b98e6943}
      - {version: 1.19.5, commit: cda7b7896e70dafb2de66212028cf9997a5e9490}
      - {version: 1.19.6, commit: 60b0447cc9a64885d42567ea590862b88a62d1ad}
  - version: "1.20"
    kubernetes: ">=1.32 <=1.35"
    evidence: {kind: supported, url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md}
    changes:
      - kind: breaking
        text: Containers run as user and group 65532, not user 1000 and group 0. Check policies and mounted files that depend on those.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/release-notes/release-notes-1.20.md
      - kind: breaking
        text: The DefaultPrivateKeyRotationPolicyAlways gate cannot be turned off any more. Set rotationPolicy on each Certificate whose key must stay.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/release-notes/release-notes-1.20.md
      - kind: breaking
        text: The cert-manager-edit role can no longer create Challenges, or create and change Orders. Tools that do so need a role of their own.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/upgrading/upgrading-1.19-1.20.md
        since: 1.20.3
    releases:
      - {version: 1.20.0, commit: 0d2f215fe26ca2674758b5dfd780f04ac1dfde92}
      - {version: 1.20.1, commit: dc96863ab671bb6418147a418ae4f33067cb914b}
      - {version: 1.20.2, commit: e5b7b18450dd2c4b993b95bcd680b1a057205b00}
      - {version: 1.20.3, commit: 1e1d16d1744e6d9c80e464e58e8d9ab1caed222b}
  - version: "1.21"
    manifests:
      git: https://github.com/cert-manager/cert-manager
      helm:
        chart: deploy/charts/cert-manager
        values: {crds: {enabled: true}}
        unlessSet: [installCRDs]
        build: {version: "v{version}"}
    kubernetes: ">=1.33 <=1.36"
    evidence: {kind: supported, url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/README.md}
    changes:
      - kind: breaking
        text: The controller may no longer make tokens for its own ServiceAccount. An issuer whose serviceAccountRef names it, as for Vault or Route 53, needs a Role from you.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/upgrading/upgrading-1.20-1.21.md
      - kind: action
        text: Take prometheus.servicemonitor.targetPort, prometheus.servicemonitor.path and prometheus.podmonitor.path out of your values, or the chart refuses them.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/upgrading/upgrading-1.20-1.21.md
      - kind: breaking
        text: The controller's metrics port is named http-metrics. Scrape settings that use the old name find nothing.
        url: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/upgrading/upgrading-1.20-1.21.md
    releases:
      - {version: 1.21.0, commit: b8f325e36f49626ba72d7efbe138c01a5e661d96}
      - {version: 1.21.1, commit: 24e33194fb39488eff2bbf10c6dc640f407cad44}
