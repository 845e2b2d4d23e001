apiVersion: addonctl.dev/v1
kind: Package
name: ingress-nginx
description: An Ingress controller built on NGINX
deprecated: Upstream retired it in March 2026, and fixes nothing more. Plan a move to another Ingress or Gateway controller.
detect:
  images:
    - registry.k8s.io/ingress-nginx/controller
    - registry.k8s.io/ingress-nginx/controller-chroot
  charts: [ingress-nginx]
checked: "2026-08-22"
upstream:
  helm: {repo: https://kubernetes.github.io/ingress-nginx, chart: ingress-nginx}
  git: {url: https://github.com/kubernetes/ingress-nginx, tags: "controller-v{version}"}
common:
  # At some tags this file still names an earlier image. Those releases have only their chart.
  manifests: &static {git: https://github.com/kubernetes/ingress-nginx, path: deploy/static/provider/cloud/deploy.yaml}
  chart: {helm: {repo: https://kubernetes.github.io/ingress-nginx, chart: ingress-nginx}}
series:
  - version: "1.4"
    endOfLife: true
    changes:
      - kind: action
        text: Backends are read from EndpointSlices. A role of your own must allow them.
        url: https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/Changelog.md#140
      - kind: breaking
        text: The metric ingress_upstream_header_seconds is gone.
        url: https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/Changelog.md#140
    kubernetes: ">=1.22 <=1.25"
    evidence: {kind: supported, url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md}
    releases:
      - {version: 1.4.0, chartVersion: 4.3.0, digest: d78eb2bf1080a7c2191ca9180cb1a1dbe52ff2851ba61bb152b27eee3851d497, commit: cc79e1474512b43351c7d33500b14eb8dc4d0a9a}
  - version: "1.5"
    kubernetes: ">=1.23 <=1.25"
    evidence: {kind: supported, url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md}
    endOfLife: true
    releases:
      - {version: 1.5.1, chartVersion: 4.4.2, otherCharts: [4.4.0], digest: 949a8550fd9961a44704fd0e6508edea3901ee942caaf0e2d56f10d281228e05, commit: 63dbbdbb3a099417f411fbd1d684fa2a287c96cd}
  - version: "1.6"
    manifests: []
    kubernetes: ">=1.23 <=1.26"
    evidence: {kind: supported, url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md}
    endOfLife: true
    releases:
      - {version: 1.6.3, chartVersion: 4.5.0, digest: c2bb716f3a681be38dc828cfa2cebaf73600e2f57d0a97258c9176e734e45abd}
      - {version: 1.6.4, chartVersion: 4.5.2, digest: 7f4c140d9fbaa368fe0cbfcd7a1c257a22cf5aaf5ec5219992e68432366ebe29}
  - version: "1.7"
    kubernetes: ">=1.24 <=1.27"
    evidence: {kind: supported, url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md}
    endOfLife: true
    changes:
      - kind: breaking
        text: The InfluxDB annotations and secure-upstream are gone.
        url: https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/changelog/controller-1.7.1.md
        since: 1.7.1
    releases:
      - {version: 1.7.0, manifests: *static, chartVersion: 4.6.0, digest: 60aa4aa33c6867bf961f9e715bf7246d57fc3ca3bfa2ea433c1768eb1670d963, commit: e94304d3f6b34a60123e951e2f9d88ad218a7bc1}
      - {version: 1.7.1, manifests: [], chartVersion: 4.6.1, digest: 1a70806cd2410979b6c29e2288b59b0a5866453dc9c27240a1bd065c637ad8eb}
  - version: "1.8"
    kubernetes: ">=1.24 <=1.27"
    evidence: {kind: supported, url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md}
    endOfLife: true
    releases:
      - {version: 1.8.0, manifests: *static, chartVersion: 4.7.0, digest: 7a3fafa4f35d88ea17b1a8f58f246958b8ac2605a8f04a97f99e556e94a3b0f0, commit: 3476232f5c38383dd157ddaff3b4c7cebd57284e}
      - {version: 1.8.1, chartVersion: 4.7.1, digest: db950084dfa3db359430cc5c3846ffefe6dfc51cb94cdb09fefb57e256c6fbe8, commit: ab99e23bba4404ab5fd036e15fb178014cca1a2f}
      - {version: 1.8.2, manifests: [], chartVersion: 4.7.2, digest: ab8f81314249bd4fbd9d51782381a9b8a9ccb5a2592d21b89da20d81e3ed658b}
      - {version: 1.8.4, manifests: *static, chartVersion: 4.7.3, digest: c7f475221c20a5aa0b124f8b645ab38f728cc37e5a70ecff9cfb0d600c8d099a, commit: b5f9bdbddbe7a80e8162f9f3ac474bb0a26c0e05}
      - {version: 1.8.5, manifests: [], chartVersion: 4.7.5, digest: 894ec8329597f0e541b420124b89102ce94c426bb6e87133ee449c343cea64aa}
  - version: "1.9"
    kubernetes: ">=1.25 <=1.29"
    evidence: {kind: supported, url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md}
    endOfLife: true
    changes:
      - kind: breaking
        text: Snippet annotations are off by default. Ingresses that have them need allow-snippet-annotations set to true.
        url: https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/changelog/controller-1.9.0.md
      - kind: breaking
        text: AJP is no longer a backend protocol.
        url: https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/changelog/controller-1.9.0.md
    releases:
      - {version: 1.9.0, kubernetes: ">=1.25 <=1.28", chartVersion: 4.8.0, digest: 7d16003f9d5dcabf25d3b5b751deadef372f8a911376ddf10920507ebd10b241}
      - {version: 1.9.1, manifests: *static, chartVersion: 4.8.1, digest: fac44aec8a0fe303796fa6abf46f1f8a9143ce652ba795af070549c5c6eea8de, commit: 8ce61bdc6761f04d0ce617b9125255e9a147a20c, kubernetes: ">=1.25 <=1.28"}
      - {version: 1.9.3, manifests: [], chartVersion: 4.8.2, digest: cbe9b79e2dab462e5d7d922328405abb293ce59d7a7be6b5b7110fade6a1bf39, kubernetes: ">=1.25 <=1.28"}
      - {version: 1.9.4, manifests: *static, chartVersion: 4.8.3, digest: 2f88818f5444f80c819d6020b06c615e3113d692549f765e74ec3079e0c0ee4d, commit: 5583f90c7f3525b6267747d6b07541c01218a9ea, kubernetes: ">=1.25 <=1.28"}
      - {version: 1.9.5, kubernetes: ">=1.25 <=1.28", chartVersion: 4.9.0, digest: 0e2b1dc67321c6bdc346f43d75683e09a0a4caedb6e55ea2d44d450c23655f72, commit: be46124ccc9e8158165f06e3f7d2ebd0cbbb284f}
      - {version: 1.9.6, chartVersion: 4.9.1, digest: 4f61fda4d1e03ed69ba8da959c2466cbd77154d35481e1449e2931c4f676444c, commit: 7d6fa0badf074389b41857424ef2e580f104582b}
  - version: "1.10"
    endOfLife: true
    changes:
      - kind: breaking
        text: The OpenTracing and Zipkin modules are gone. Move tracing to OpenTelemetry first.
        url: https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/changelog/controller-1.10.0.md
      - kind: breaking
        text: The old GeoIP databases are no longer read. Move to GeoIP2 first.
        url: https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/changelog/controller-1.10.0.md
    kubernetes: ">=1.26 <=1.30"
    evidence: {kind: supported, url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md}
    releases:
      - {version: 1.10.0, chartVersion: 4.10.0, digest: 74f6590786bee20295bbe76f914514d9a111d7e9317acf13d26de482ae8abc1a, commit: dc999d81da6d9258bf448874be5f1f0e2156ec94, kubernetes: ">=1.26 <=1.29"}
      - {version: 1.10.1, chartVersion: 4.10.1, digest: b3e4b14509f56080e09b022cde05dd02822fb054616ea212d93981b461732913, commit: 51847ac1b537c547cdb7bfb06d14e6d3d8476a73}
      - {version: 1.10.2, chartVersion: 4.10.2, digest: f21d1d2926409fb40920f560b9b225692409d1b07e817a9cd05ff43833276d65, commit: fa6bae0df216135fa6924484f774039363dbe9ec}
      - {version: 1.10.3, chartVersion: 4.10.3, digest: eae89214f8296efd2c8a63740f8762eba5ac96ff1cf178a32cf214fc1f7ba50b, commit: 6569d0f0738e28c12b55cf140419e20f57476ff5}
      - {version: 1.10.4, chartVersion: 4.10.4, digest: 027b0b2493813fbc5fca4c55b93271e31e0dd4017bd984efd83b0264077b8e22, commit: f08a1c4fdac2e0ef6053333b24191c50cc51f30c}
      - {version: 1.10.5, chartVersion: 4.10.5, digest: df80036e71e75628fcb8140a7449554314334cb9a206673c4a87204c4bc03eac, commit: da462b23b90f37a6c66921d77a7a1d867d8d9275}
      - {version: 1.10.6, chartVersion: 4.10.6, digest: 131c1e484fa8a26e4ba456c30026554bfecee55fe9d6d1d3fa4d4dfcac6c14fe, commit: ae204a74da4267f99cd82569d77ac69741b40fca}
  - version: "1.11"
    endOfLife: true
    changes:
      - kind: breaking
        text: The proxy-ssl annotations no longer allow TLS 1.0 or 1.1 to backends.
        url: https://github.com/kubernetes/ingress-nginx/pull/11343
    kubernetes: ">=1.26 <=1.30"
    evidence: {kind: supported, url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md}
    releases:
      - {version: 1.11.0, chartVersion: 4.11.0, digest: eac211cdd9a5ae960f9c319e88c81d4e6e1ba5339599e217229d907bc9f67737, commit: 52c50467d67d73f01d26d021d51bf551caeade09}
      - {version: 1.11.1, chartVersion: 4.11.1, digest: a3ac88eafc1af1f9d1c83d657c7abba17f8b30f95fc6e381f8f6360a301dd9dc, commit: 7b37df8f38c6f39c172b7a212c18d35bf10709a2}
      - {version: 1.11.2, chartVersion: 4.11.2, digest: df79d6acb94c4c7c6e06624722a9c131c8cbc9fb5eaa5f3c962e003702aa8ea8, commit: d3bb2b4f8757816f1d7c6268e02e433887373a3b}
      - {version: 1.11.3, chartVersion: 4.11.3, digest: a9f371489a6c18042508c0b5c2ea669deaad7ccc08f37efc4522e336edda1c20, commit: f6456ea86c6c330e7cf401ade70ce1faa757265b}
      - {version: 1.11.4, chartVersion: 4.11.4, digest: 6e60bc2201446901573daa1ebc69a1e769a784c56a5d6f68a5c289511e65a6b6, commit: 9effe56075b11c8123098ccde010b348293737d5}
      - {version: 1.11.5, chartVersion: 4.11.5, digest: 7035b6656a07f85792d0d8e103b9bff84510db0e81d11db4e322709b07783ffa, commit: 795b6964d3cbcdebf5c857faca12750d76158920}
      - {version: 1.11.6, chartVersion: 4.11.6, digest: 0dd034a5d63ec87ccf20c6d84d140ce5fe2519656b226cb62105a765069c047f, commit: ea2a6b24bd73a865e899a61ced21288542459c73}
      - {version: 1.11.7, chartVersion: 4.11.7, digest: bc46cebc90479c746c41f9ad456afddd7bdd143b3d72bbadcb2705089d3a29f9, commit: 4eaa8bf5e1c844490e8210af7f477f47d826883b}
      - {version: 1.11.8, chartVersion: 4.11.8, digest: 1d2b61bb219598cda117f4c936f3855191c5cdb14dcf684318c00275124e2a44, commit: 2d1412fad50737e76d21085e0fb6f2ec609fb3ed}
  - version: "1.12"
    endOfLife: true
    changes:
      - kind: breaking
        text: Annotations are validated, and those of critical risk, which all snippets are, are refused. To keep snippets, set annotations-risk-level to Critical as well as allowing them.
        url: https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/changelog/controller-1.12.0.md
      - kind: breaking
        text: Exact and Prefix paths may not hold regular expressions, and annotations may not name a Secret or ConfigMap of another namespace. The settings are strict-validate-path-type and allow-cross-namespace-resources.
        url: https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/changelog/controller-1.12.0.md
      - kind: breaking
        text: Metrics are off unless --enable-metrics is given, and ingress_upstream_latency_seconds is gone.
        url: https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/changelog/controller-1.12.0.md
      - kind: breaking
        text: Global rate limits and Lua plugins of your own are gone, with their settings and annotations.
        url: https://github.com/kubernetes/ingress-nginx/blob/controller-v1.15.1/changelog/controller-1.12.0.md
    kubernetes: ">=1.28 <=1.32"
    evidence: {kind: supported, url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md}
    releases:
      - {version: 1.12.0, chartVersion: 4.12.0, digest: 6445180ad70a12ed91d1430c7b54ed0cc65be6adfc534d23d5cb01c79734cff9, commit: 8ee4384271e081578bb8f08eccf2f3b5a78ada25}
      - {version: 1.12.1, chartVersion: 4.12.1, digest: 59f6647b8c0aa12267722fa0ade16713fb0b16a1af932227af2065fdd1a7f3bc, commit: 64780b1fed3af99f4eccbc3fdad7ad785e8a83b6}
      - {version: 1.12.2, chartVersion: 4.12.2, digest: 2dbeec3052a3744762131a7c042f242b834f50fe773591a502dacea38b64a319, commit: 996743ea6804324c549a3d459395f2ce0e62c66e}
      - {version: 1.12.3, chartVersion: 4.12.3, digest: 0992603193d1c6f521fd3c2c8519d61b393656c3fa970cf8f7ab18a5ff0ed9f2, commit: af6352cbe46e3c384c69c28257efa99535b97c80}
      - {version: 1.12.4, chartVersion: 4.12.4, digest: 3fd191dcf815ec471101fdd725d437defcd4446a2681cf30b6095e4b46aa98aa, commit: 8aceb6203d0b17813c2174efeb58db515169ad8d}
      - {version: 1.12.5, chartVersion: 4.12.5, digest: 367b213557f4ddb739ca7713087d37e69a462b13949f5334c582407f785839a8, commit: dcc3288f7c1755b9cfb5eedf97107e5a0f185d3b}
      - {version: 1.12.6, chartVersion: 4.12.6, digest: 89de6e20c5c7acc037d4b34d5cabda9b1dcae833d9f54083962a230fd5a6026a, commit: 1c75177d88f977a3000e316bbb123a282878f363}
      - {version: 1.12.7, chartVersion: 4.12.7, digest: 19cb18c770e174969f79c0938e5fa4b803cc17f8d337347fc5efad7915ebe46e, commit: f78d6310a493b853592c51c97c1e33199cb1da7a}
      - {version: 1.12.8, chartVersion: 4.12.8, digest: 1015d44a706acf862659386cd41807eaa1dee786954f2c2e74bda84a52f4bc12, commit: f2999a195b20914d34c0d3c90ab5e694b4e8088b}
  - version: "1.13"
    kubernetes: ">=1.29 <=1.33"
    evidence: {kind: supported, url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md}
    endOfLife: "2026-03-31"
    releases:
      - {version: 1.13.0, chartVersion: 4.13.0, digest: 73c9231dc3abf69f98af02ea8a1eaaaa2cde3e53aa775eb1c5bcf79b0d4f9f78, commit: 9dc73d17c76e2289408ebff2f3446b8b13c3e72e}
      - {version: 1.13.1, chartVersion: 4.13.1, digest: d455dcb35f7c9e1d28efde0d57c639d6db04c6932da8b1fe2bc48ccc0a3d1187, commit: 3bb5d0c12e6146dac70cc0c4d70740cf2f1d010e}
      - {version: 1.13.2, chartVersion: 4.13.2, digest: e6b654094435005e8605afaf51b928def3218a767bb6c9c90b9a7f2622a5953a, commit: 8f39a704d8a9b76a7167f2892d684ec3eb656c01}
      - {version: 1.13.3, chartVersion: 4.13.3, digest: 616437d8121bd8b558bd3651c00ded094649235f714f0a6980fbb76bf5ba59b0, commit: 468a9c9a3068a066e076fbdda21ee9559f2a4d8a}
      - {version: 1.13.4, chartVersion: 4.13.4, digest: e5a5847c25479c3e672ca6acba9979c328a2a2ba0e9cc3952d27fe4baf370681, commit: 262a3f06af9c0e25482728be0218dac551adff18}
      - {version: 1.13.5, chartVersion: 4.13.5, digest: 5cac1ecbd59b0c85f0b985620df229d1abd04dcc6f3444170e2e2c5a807fe775, commit: 3fa33a507333d90c370d7ff68df2225b85fb87a2}
      - {version: 1.13.6, chartVersion: 4.13.6, digest: edd9cd6e39b13587a4af20979f7223762114b4de19c8c43b675a093222ad487f, commit: b00f3c74069686804fa13fb33a9082f0e9f9842b}
      - {version: 1.13.7, chartVersion: 4.13.7, digest: 08270c30e206b7acdba49d4c3ab0c1410348a9733aa4d53aac63df85054b9f80, commit: 36800fca611890717cfcbc843a682745a2dfb58a}
      - {version: 1.13.8, chartVersion: 4.13.8, digest: 8f79438363f24f792e26960e152de0e4e6318c29d839d127d52a0e4f5006e262, commit: 86931b9dd804f21d41619b419b25896eacc05d1a}
      - {version: 1.13.9, chartVersion: 4.13.9, digest: 7ce22bb351c43ec6639585efc22134822ce74c05aeaabde88c5cb3477fd0c75c, commit: 279297c6f5b86f8867a01951616ccb9513b38bc2}
  - version: "1.14"
    kubernetes: ">=1.30 <=1.34"
    evidence: {kind: supported, url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md}
    endOfLife: "2026-03-31"
    releases:
      - {version: 1.14.0, chartVersion: 4.14.0, digest: d35423da562d1ab66c17feb11374c1c5f4c28c67d77541035deb9dd3023f01e7, commit: ad643baabbbf55d59c60e75330a193545aa8b788}
      - {version: 1.14.1, chartVersion: 4.14.1, digest: a6737f43131ed85ab818f7f368d51da91755d7456e08e84c82802aa3885f37b9, commit: e832d044efc57ccae15e93ea26a169f64238bf6b}
      - {version: 1.14.2, chartVersion: 4.14.2, digest: 2e47e838f2f93bf4a01a8dcdf046cd9c0a3d8bcfd70770422996b7b355a30e4e, commit: 5e09499e856ea4a1ff866c87ec5eb3eec7903de1}
      - {version: 1.14.3, chartVersion: 4.14.3, digest: 9c97600b234c70ceffb9adce5c66a6e97e69e2706499bb0308215db4a310769f, commit: 451747c70c6fca688e157a8329a3dd219a234fd9}
      - {version: 1.14.4, chartVersion: 4.14.4, digest: 5a0c166e8b1cf44a91198b30f44998ff52d67ce4783cc59c53d4a2880639de68, commit: dfd0e62d63ecea42f4fbacf0b4aee14206b29264}
      - {version: 1.14.5, chartVersion: 4.14.5, digest: 93ea7cf2677577a489e14fc94d6026a1194cf2e453dc86bf43da7162109f0d59, commit: 0a6fadc01bd4706bc77ceaf91487345a8d03d9c0}
  - version: "1.15"
    kubernetes: ">=1.31 <=1.35"
    evidence: {kind: supported, url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md}
    endOfLife: "2026-03-31"
    releases:
      - {version: 1.15.0, chartVersion: 4.15.0, digest: 73472a2aea911d2fb9be8e5658f9ff890dc8b9bebce8fe1f226a1b02f9754ec1, commit: e3b7b0ec0f0ba7f1609e9f374a6bf68ae7bd27bb}
      - {version: 1.15.1, chartVersion: 4.15.1, digest: 3eff0bd18151d6e6b1c441463410571443dda1ac78292cb189346628de784f0c, commit: 0a5901f3c64f11e92e487799b8da3f00cca37515}
