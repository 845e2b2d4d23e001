# From 0.14 on, upstream supports a release only on the Kubernetes that it tests, so some neighbours share no version.
apiVersion: addonctl.dev/v1
kind: Package
name: external-secrets
description: Copies secrets from outside stores, such as Vault or a cloud's, into Kubernetes Secrets
detect:
  images: [ghcr.io/external-secrets/external-secrets]
  charts: [external-secrets]
checked: "2026-08-22"
upstream:
  helm: {repo: https://charts.external-secrets.io, chart: external-secrets}
common:
  # Upstream asks for one minor at a time: https://github.com/external-secrets/external-secrets/blob/v2.9.0/docs/introduction/stability-support.md#upgrading
  upgradesFrom: ">={previous}"
  manifests:
    helm: {repo: https://charts.external-secrets.io, chart: external-secrets}
series:
  - version: "0.7"
    kubernetes: ">=1.19 <=1.26"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2023-06-22"
    provides:
      - external-secrets.io/v1alpha1: [ClusterSecretStore, ExternalSecret, PushSecret, SecretStore]
      - external-secrets.io/v1beta1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]
      - generators.external-secrets.io/v1alpha1: [ACRAccessToken, ECRAuthorizationToken, Fake, GCRAccessToken, Password]
    releases:
      - {version: 0.7.0, chartVersion: 0.7.0, digest: 42e32403bb533abbfc2bacabca28670168ddc0d15c91df775a8f0f6d96da2428}
      - {version: 0.7.1, chartVersion: 0.7.1, digest: 36425355ae4a4159e7ccc9433a7e62f6885faf5889b1a88deda0a5d41ea2ca31}
      - {version: 0.7.2, chartVersion: 0.7.2, digest: 08af3e2fbc7abd78065364cbab893078336da30461c4d0f35483a61fc13a19e4}
  - version: "0.8"
    kubernetes: ">=1.19 <=1.28"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2024-08-03"
    provides:
      - external-secrets.io/v1alpha1: [ClusterSecretStore, ExternalSecret, PushSecret, SecretStore]
      - external-secrets.io/v1beta1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]
      - generators.external-secrets.io/v1alpha1: [ACRAccessToken, ECRAuthorizationToken, Fake, GCRAccessToken, Password, VaultDynamicSecret]
    releases:
      - {version: 0.8.0, chartVersion: 0.8.0, digest: 11361291e1dff412e308f62f387f0d12417aee913399dfc405870366fa861edc}
      - {version: 0.8.1, chartVersion: 0.8.1, digest: 243013a2d1cbd0cf77d603de5b7316c5266618588c87ada22409fa0f92b97140}
      - {version: 0.8.2, chartVersion: 0.8.2, digest: 4e97546c1ee0c0f1093f8fa149db8053680f36d67c38e41961bd1f5433f92b5b}
      - {version: 0.8.3, chartVersion: 0.8.3, digest: ef1b5cfca02d1190b08db5af8a3c3cad9ec1e37c54eea88fa9fbf172d3a682db}
      - {version: 0.8.4, chartVersion: 0.8.4, digest: 7c00135a00fd47f82147c78b08145e02719c8743c08f723f6ac1036d9b8da995}
      - {version: 0.8.5, chartVersion: 0.8.5, digest: 2c43d405b4f265ca06223d25b4e6bf3e459dd1351dcc4a63a42a93770cd08fec}
      - {version: 0.8.6, chartVersion: 0.8.6, digest: 19abf2c33c4459c654a551c1f0778b18904291360b11690b3617576e0bd76f04}
      - {version: 0.8.7, chartVersion: 0.8.7, digest: eee77ad0f110d302276488d5a4f6539cbc036b8e88ba5b108b9b8d390cbfa095}
  - version: "0.9"
    kubernetes: ">=1.19 <=1.30"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2024-12-02"
    releases:
      - {version: 0.9.0, chartVersion: 0.9.0, digest: 1f3320f2dc38a61ef4e3ce7e0c21ba1a422aa2240444b18c5a39f69c2fd7e164}
      - {version: 0.9.1, chartVersion: 0.9.1, digest: b0a0591c03b9a7fc77e1d322fda122f923a9d934fb03cc8531e4ce0c95cba70e}
      - {version: 0.9.2, chartVersion: 0.9.2, digest: 56b13dc3bc22517de21c4a1dce2c92eba43e5fb96cbe5b84652cb6c0069f1bd2}
      - {version: 0.9.3, chartVersion: 0.9.3, digest: 48dc4441961288e1aced201af2d6c60b0687c2ef2d0329e446530d8238bd720d}
      - {version: 0.9.4, chartVersion: 0.9.4, digest: 1b80976ebcea050cbbd3dcc3a536cc0960d5961a2b4f8f70ffe0a14ec1e7cbcb}
      - {version: 0.9.5, chartVersion: 0.9.5, digest: ffb740bdbe02664ad98a192d0098293c49241d0233173d8608146fe5e55e2633}
      - {version: 0.9.6, chartVersion: 0.9.6, digest: 5445ce0d5c4dcb21452e001e12950218a27ebff964dc4982a07c5272ca63a47c}
      - {version: 0.9.7, chartVersion: 0.9.7, digest: 9737f837540db1a76f248fa5b1392e8b76cbf3790ccd97d8ee71bfaafc4ffa30}
      - {version: 0.9.8, chartVersion: 0.9.8, digest: ac87b46c71faaddd6e6a89beea564f2b8d2e32b5bdb5db181ac4b0fdae973bde}
      - {version: 0.9.9, chartVersion: 0.9.9, digest: 207db76881e95a7b3984e12c12c57f3f83c682bd73ce4c6377fe7deb4b4b10c2}
      - {version: 0.9.10, chartVersion: 0.9.10, digest: 3d0cdd6b88805f978022602668d77f15e6cfe70acf34bcbda4710168c3107306}
      - {version: 0.9.11, chartVersion: 0.9.11, digest: fec0e3c284d779963f4c0df7274cf0a81b428967b1f9c5063a2d5af4241a021f}
      - {version: 0.9.12, chartVersion: 0.9.12, digest: 6a01177ec7f223e1ac0079983a48615594509eca4b9ef53acb3eefb8794b8169}
      - {version: 0.9.13, chartVersion: 0.9.13, digest: 30bd50c71d818e70f05893a7605c13d66f934b948d337ef92dc91eaed7d29bdb, provides: [{external-secrets.io/v1alpha1: [ClusterSecretStore, ExternalSecret, PushSecret, SecretStore]}, {external-secrets.io/v1beta1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]}, {generators.external-secrets.io/v1alpha1: [ACRAccessToken, ECRAuthorizationToken, Fake, GCRAccessToken, Password, VaultDynamicSecret, Webhook]}]}
      - {version: 0.9.14, chartVersion: 0.9.14, digest: 1e6b5298b21f6bed77aee5edf5c31d45876805c4fb455d7c030fa0a66ec41dc7}
      - {version: 0.9.16, chartVersion: 0.9.16, digest: 8aac798fdfe15bab9a8e9472e4bce6b10d6cc59c8455d70b59c946a97c78be70, provides: [{external-secrets.io/v1alpha1: [ClusterSecretStore, ExternalSecret, PushSecret, SecretStore]}, {external-secrets.io/v1beta1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]}, {generators.external-secrets.io/v1alpha1: [ACRAccessToken, ECRAuthorizationToken, Fake, GCRAccessToken, GithubAccessToken, Password, VaultDynamicSecret, Webhook]}]}
      - {version: 0.9.17, chartVersion: 0.9.17, digest: 706d8f80c110ac8a7a24afb76cfb91a746a088be347fd6091e90ff427669454d}
      - {version: 0.9.18, chartVersion: 0.9.18, digest: fe23bc2500e2415c0ac4aeb5e0b35b10c3a85cc32ca969421eff628371520c96}
      - {version: 0.9.19, chartVersion: 0.9.19, digest: 2571226e9eba95377692ccebeadca8471e520425ec4a582d152927e4a759ced1}
      - {version: 0.9.20, chartVersion: 0.9.20, digest: 9bedcb3779ccf543545efe6caa41369b3a5e38a54ac3f7f6c3112e9f12d48694}
  - version: "0.10"
    endOfLife: "2024-12-24"
    changes:
      - kind: breaking
        text: A Secret that a Webhook store or generator reads needs the label external-secrets.io/type=webhook. Add it first.
        url: https://github.com/external-secrets/external-secrets/pull/3753
    kubernetes: ">=1.19 <=1.31"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    releases:
      - {version: 0.10.0, chartVersion: 0.10.0, digest: 2522085608c0f9b1525bedbec1bb15e4be5b22adf69b5d14334958f09b30634d}
      - {version: 0.10.1, chartVersion: 0.10.1, digest: 830cbbd1e24780a782fa89520516a44cbeb1960b2fe20d42c67a8659276bac4e}
      - {version: 0.10.2, chartVersion: 0.10.2, digest: 4e3698a55169662af742cde617cb86e573b326044ac2c5b1127513bbbe92abb3}
      - {version: 0.10.3, chartVersion: 0.10.3, digest: 4729bf5da19c685cb27797c00304f41b2a7d2999914e425724a167780d3206a7, provides: [{external-secrets.io/v1alpha1: [ClusterSecretStore, ExternalSecret, PushSecret, SecretStore]}, {external-secrets.io/v1beta1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]}, {generators.external-secrets.io/v1alpha1: [ACRAccessToken, ECRAuthorizationToken, Fake, GCRAccessToken, GithubAccessToken, Password, UUID, VaultDynamicSecret, Webhook]}]}
      - {version: 0.10.4, chartVersion: 0.10.4, digest: 2044f38aefeb1b28a62d3429bb43559d54d75921f9605241c7d92e6f9b56b220}
      - {version: 0.10.5, chartVersion: 0.10.5, digest: 5cf78ad97d7f3dfe596bbc1b58afc5043d7ee34f80b1354941bc4f0741442811}
      - {version: 0.10.6, chartVersion: 0.10.6, digest: 671448c07ffa6a45af1fd45d34c5df57f000d496956ef04f5009a97d7ec2894d, provides: [{external-secrets.io/v1alpha1: [ClusterSecretStore, ExternalSecret, PushSecret, SecretStore]}, {external-secrets.io/v1beta1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]}, {generators.external-secrets.io/v1alpha1: [ACRAccessToken, ECRAuthorizationToken, Fake, GCRAccessToken, GithubAccessToken, Password, STSSessionToken, UUID, VaultDynamicSecret, Webhook]}]}
      - {version: 0.10.7, chartVersion: 0.10.7, digest: 574c9775d29688fb0f93da1f2e0e3eb479d1d83dd1f9aca938fe6d4e4cb0c150}
  - version: "0.11"
    endOfLife: "2024-12-24"
    changes:
      - kind: breaking
        text: A key that an ExternalSecret once wrote and no longer produces is deleted from its Secret, even with creationPolicy Merge.
        url: https://github.com/external-secrets/external-secrets/releases/tag/v0.11.0
      - kind: action
        text: The controller caches the Secrets that it manages, and may need more memory.
        url: https://github.com/external-secrets/external-secrets/releases/tag/v0.11.0
    kubernetes: ">=1.19 <=1.31"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    provides:
      - external-secrets.io/v1alpha1: [ClusterSecretStore, ExternalSecret, PushSecret, SecretStore]
      - external-secrets.io/v1beta1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]
      - generators.external-secrets.io/v1alpha1: [ACRAccessToken, ClusterGenerator, ECRAuthorizationToken, Fake, GCRAccessToken, GithubAccessToken, Password, STSSessionToken, UUID, VaultDynamicSecret, Webhook]
    releases:
      - {version: 0.11.0, chartVersion: 0.11.0, digest: 1bbba3122500afd0811df5173143ba33e231c18e5a8b3c251be7d7acb8f3d035}
  - version: "0.12"
    endOfLife: "2025-01-21"
    changes:
      - kind: action
        text: Finding several secrets at once in AWS Secrets Manager needs the permission secretsmanager:BatchGetSecretValue.
        url: https://github.com/external-secrets/external-secrets/releases/tag/v0.12.1
      - kind: breaking
        text: A PushSecret's metadata for Google's Secret Manager has a new structure. Rewrite those that have the old one.
        url: https://github.com/external-secrets/external-secrets/releases/tag/v0.12.1
      - kind: breaking
        text: The generator field ecrRAuthorizationTokenSpec is renamed ecrAuthorizationTokenSpec.
        url: https://github.com/external-secrets/external-secrets/releases/tag/v0.12.1
    kubernetes: ">=1.19 <=1.31"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    releases:
      - {version: 0.12.1, chartVersion: 0.12.1, digest: 49ec93e305cfd67afb341d70a8fe5deb9115570f3d2d44e04960b95054e9ba03}
  - version: "0.13"
    kubernetes: ">=1.19 <=1.31" # lint: allow kubernetes-gap
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2025-02-04"
    provides:
      - external-secrets.io/v1alpha1: [ClusterSecretStore, ExternalSecret, PushSecret, SecretStore]
      - external-secrets.io/v1beta1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]
      - generators.external-secrets.io/v1alpha1: [ACRAccessToken, ClusterGenerator, ECRAuthorizationToken, Fake, GCRAccessToken, GithubAccessToken, Password, QuayAccessToken, STSSessionToken, UUID, VaultDynamicSecret, Webhook]
    releases:
      - {version: 0.13.0, chartVersion: 0.13.0, digest: 7c8dd8dc4a39c9aea8e4a1b8a1d6e60081704868fbc8a843a239bb1af917364b}
  - version: "0.14"
    kubernetes: ">=1.32 <=1.32"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2025-03-19"
    provides:
      - external-secrets.io/v1alpha1: [ClusterSecretStore, ExternalSecret, PushSecret, SecretStore]
      - external-secrets.io/v1beta1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]
      - generators.external-secrets.io/v1alpha1: [ACRAccessToken, ClusterGenerator, ECRAuthorizationToken, Fake, GCRAccessToken, GeneratorState, GithubAccessToken, Grafana, Password, QuayAccessToken, STSSessionToken, UUID, VaultDynamicSecret, Webhook]
    releases:
      - {version: 0.14.0, chartVersion: 0.14.0, digest: fa6ddb1ffd704216d3c7e6007dc847138db9d7e092096f669fc08ae1999c2f27}
      - {version: 0.14.1, chartVersion: 0.14.1, digest: fe1a930a481576e86d0aea20a0090244bf3dbfe3de2b24ec57621104f400af6b}
      - {version: 0.14.2, chartVersion: 0.14.2, digest: 0d90520f0887e3edb2ef6836c49b5c520c2f6dee3c1a292924eacb518161aa8e}
      - {version: 0.14.3, chartVersion: 0.14.3, digest: 5e2c5bf1fdb7e875289fc36abe8064ceb1b1aa7021b3cf06007e8bd2b0b5754b}
      - {version: 0.14.4, chartVersion: 0.14.4, digest: cfda856bdfab922a92c1e0ca199811edae21ad529484f3669b8233e813168779}
  - version: "0.15"
    kubernetes: ">=1.32 <=1.32"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2025-04-14"
    provides:
      - external-secrets.io/v1alpha1: [ClusterPushSecret, ClusterSecretStore, ExternalSecret, PushSecret, SecretStore]
      - external-secrets.io/v1beta1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]
      - generators.external-secrets.io/v1alpha1: [ACRAccessToken, ClusterGenerator, ECRAuthorizationToken, Fake, GCRAccessToken, GeneratorState, GithubAccessToken, Grafana, Password, QuayAccessToken, STSSessionToken, UUID, VaultDynamicSecret, Webhook]
    releases:
      - {version: 0.15.0, chartVersion: 0.15.0, digest: 77d9b37e332be6aa04cb09404ef24566f3520eb3132f00ace3909e6b77118eb3}
      - {version: 0.15.1, chartVersion: 0.15.1, digest: 1504fceaaeb9ea440a54a3589280d42823758e8b984c9f6b15177d32ddf878c8}
  - version: "0.16"
    endOfLife: "2025-05-14"
    changes:
      - kind: breaking
        text: v1alpha1 of ExternalSecret, SecretStore and ClusterSecretStore is gone. Rewrite such manifests, and take v1alpha1 out of the CRDs' status.storedVersions, first.
        url: https://github.com/external-secrets/external-secrets/issues/4662
      - kind: breaking
        text: Templates with engineVersion v1, and the fake provider's valueMap, no longer work. Convert the templates to v2 first.
        url: https://github.com/external-secrets/external-secrets/issues/4633
      - kind: action
        text: Only 0.16 serves both v1beta1 and v1. If you install the CRDs apart from the chart, upgrade them together with it.
        url: https://github.com/external-secrets/external-secrets/issues/4662
      - kind: breaking
        text: Generated values are made anew once, even where refreshInterval is 0 or the refreshPolicy forbids it. A generated password will change.
        url: https://github.com/external-secrets/external-secrets/releases/tag/v0.16.2
        since: 0.16.2
    kubernetes: ">=1.32 <=1.32" # lint: allow kubernetes-gap
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    provides:
      - external-secrets.io/v1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]
      - external-secrets.io/v1alpha1: [ClusterPushSecret, PushSecret]
      - external-secrets.io/v1beta1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]
      - generators.external-secrets.io/v1alpha1: [ACRAccessToken, ClusterGenerator, ECRAuthorizationToken, Fake, GCRAccessToken, GeneratorState, GithubAccessToken, Grafana, Password, QuayAccessToken, STSSessionToken, UUID, VaultDynamicSecret, Webhook]
    releases:
      - {version: 0.16.0, chartVersion: 0.16.0, digest: 3881092262a5e2cffdd7664d8da3136f49a96fc8b5c0e45ac30db56f0d4fc9f1}
      - {version: 0.16.1, chartVersion: 0.16.1, digest: 848189f301b16e16765d62cae93cf3a05ab32b674ce47bbab58cc1db0e0102d6}
      - {version: 0.16.2, chartVersion: 0.16.2, digest: 3bc0a2de05fff62bccbfd026d7eebfacd44b71da7729d8866274acec892add5d}
  - version: "0.17"
    endOfLife: "2025-07-17"
    changes:
      - kind: action
        text: external-secrets.io/v1beta1 is no longer served. While still on 0.16, change the apiVersion to v1 in every manifest and chart that has an ExternalSecret, a SecretStore or their Cluster kinds.
        url: https://github.com/external-secrets/external-secrets/releases/tag/v0.17.0
    kubernetes: ">=1.33 <=1.33"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    provides:
      - external-secrets.io/v1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]
      - external-secrets.io/v1alpha1: [ClusterPushSecret, PushSecret]
      - generators.external-secrets.io/v1alpha1: [ACRAccessToken, ClusterGenerator, ECRAuthorizationToken, Fake, GCRAccessToken, GeneratorState, GithubAccessToken, Grafana, Password, QuayAccessToken, STSSessionToken, UUID, VaultDynamicSecret, Webhook]
    releases:
      - {version: 0.17.0, chartVersion: 0.17.0, digest: fb5ce4831ed81621047943b850c056545d0953741a496b0f1638023d68d9c162}
  - version: "0.18"
    endOfLife: "2025-08-02"
    changes:
      - kind: action
        text: The AWS providers are rewritten on version 2 of AWS's SDK, and the 1Password SDK provider reads whole items differently. Try such stores outside production first.
        url: https://github.com/external-secrets/external-secrets/releases/tag/v0.18.0
    kubernetes: ">=1.33 <=1.33"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    provides:
      - external-secrets.io/v1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]
      - external-secrets.io/v1alpha1: [ClusterPushSecret, PushSecret]
      - generators.external-secrets.io/v1alpha1: [ACRAccessToken, ClusterGenerator, ECRAuthorizationToken, Fake, GCRAccessToken, GeneratorState, GithubAccessToken, Grafana, MFA, Password, QuayAccessToken, STSSessionToken, UUID, VaultDynamicSecret, Webhook]
    releases:
      - {version: 0.18.0, chartVersion: 0.18.0, digest: 547ee29499f8a6125b7b8eed8e9cbf262050987c73dcb079e8f229ff8a4a72bb}
      - {version: 0.18.1, chartVersion: 0.18.1, digest: 7ca81ff5de1d701063ab17d0fd145ffb8469ef01332291eb500445be01f048b7}
      - {version: 0.18.2, chartVersion: 0.18.2, digest: 5d0645b815837af4ce1fd0436879e4adfe8230072103c65429c4a41d9e00f43d}
  - version: "0.19"
    endOfLife: "2025-09-22"
    changes:
      - kind: action
        text: The CRDs are too large for a client-side apply. Use kubectl apply --server-side, or ServerSideApply=true in Argo CD.
        url: https://github.com/external-secrets/external-secrets/releases/tag/v0.19.0
    kubernetes: ">=1.33 <=1.33" # lint: allow kubernetes-gap
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    provides:
      - external-secrets.io/v1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]
      - external-secrets.io/v1alpha1: [ClusterPushSecret, PushSecret]
      - generators.external-secrets.io/v1alpha1: [ACRAccessToken, ClusterGenerator, ECRAuthorizationToken, Fake, GCRAccessToken, GeneratorState, GithubAccessToken, Grafana, MFA, Password, QuayAccessToken, SSHKey, STSSessionToken, UUID, VaultDynamicSecret, Webhook]
    releases:
      - {version: 0.19.0, chartVersion: 0.19.0, digest: 168005be649d12d8ac121ae77ecc12e66f852eab69f1a167f5b7cf6c13812b78}
      - {version: 0.19.1, chartVersion: 0.19.1, digest: 0e1ba1993b851e05b48a7780db6e271c863f58f9ae23c28b800b1b8077796866}
      - {version: 0.19.2, chartVersion: 0.19.2, digest: a976d18bb355f9ced07af482862d6009478e3bf029da5d8589fff334a693f32d}
  - version: "0.20"
    kubernetes: ">=1.34 <=1.34"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2025-11-07"
    provides:
      - external-secrets.io/v1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]
      - external-secrets.io/v1alpha1: [ClusterPushSecret, PushSecret]
      - generators.external-secrets.io/v1alpha1: [ACRAccessToken, CloudsmithAccessToken, ClusterGenerator, ECRAuthorizationToken, Fake, GCRAccessToken, GeneratorState, GithubAccessToken, Grafana, MFA, Password, QuayAccessToken, SSHKey, STSSessionToken, UUID, VaultDynamicSecret, Webhook]
    releases:
      - {version: 0.20.1, chartVersion: 0.20.1, digest: 6edeaf1890af54ce06076b273c14c25ea0a961350476d82cfe3bc76b037ec6a4}
      - {version: 0.20.2, chartVersion: 0.20.2, digest: f8e0b2f4f22fab223f79567df4786ae1873d5f45b993c9f94419650462d937be}
      - {version: 0.20.3, chartVersion: 0.20.3, digest: 49105f5495b0419703b167fe4d5013a61f93c125322f7aa775a72defddc538df}
      - {version: 0.20.4, chartVersion: 0.20.4, digest: 2d2f5bb4eb8d9cbe1f6d5d9673984c334cb363029498fe328d6c0e60fc47e7ea}
  - version: "1.0"
    kubernetes: ">=1.34 <=1.34"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2025-11-21"
    releases:
      - {version: 1.0.0, chartVersion: 1.0.0, digest: 38268527062c0a654668a7f73d3b76a800c190575a945219539252edd07a9570}
  - version: "1.1"
    kubernetes: ">=1.34 <=1.34"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2025-12-19"
    releases:
      - {version: 1.1.0, chartVersion: 1.1.0, digest: c34c2516d1025e0e3f17c29edbac107b119c6c321f8eabec670658789c9598b5}
      - {version: 1.1.1, chartVersion: 1.1.1, digest: 69194c89a28039695e72da8cd1cce369501a51671e1879b9b77436275a57976f}
  - version: "1.2"
    endOfLife: "2026-01-23"
    changes:
      - kind: breaking
        text: The template function getSecretKey is gone.
        url: https://github.com/external-secrets/external-secrets/pull/5738
    kubernetes: ">=1.34 <=1.34"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    releases:
      - {version: 1.2.0, chartVersion: 1.2.0, digest: 4b510697640409beade084e265ea5cecb2f07303438b78205225b561f48d0aa4}
      - {version: 1.2.1, chartVersion: 1.2.1, digest: 25043d79c09501fad1c3e928dacd253bd10caa2f18319b95d5aea7c8ab10e2bb}
  - version: "1.3"
    kubernetes: ">=1.34 <=1.34"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2026-02-06"
    releases:
      - {version: 1.3.1, chartVersion: 1.3.1, digest: 37715893b889cbaf315139b0723e074945caf3a08bf0f9d48612b1bf20f27f57}
      - {version: 1.3.2, chartVersion: 1.3.2, digest: fdbf9d6d1a050a9b05548847b2462c0635f2584ecc456340ece47da9b95e8722}
  - version: "2.0"
    endOfLife: "2026-03-06"
    changes:
      - kind: breaking
        text: The Alibaba and Device42 providers are gone.
        url: https://github.com/external-secrets/external-secrets/pull/5918
    kubernetes: ">=1.34 <=1.35"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    releases:
      - {version: 2.0.0, chartVersion: 2.0.0, digest: 250245d300b2f59d00bcf8bae66a6a81ec822d2c390d40e119a72f8d08bb5eab}
      - {version: 2.0.1, chartVersion: 2.0.1, digest: 74fb945ad87037a2f48dd00a469903b4379d1b20d4c54949af092f50dc0bb2b5}
  - version: "2.1"
    kubernetes: ">=1.34 <=1.35"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2026-03-20"
    releases:
      - {version: 2.1.0, chartVersion: 2.1.0, digest: 2a52836840b2d1ba12a2dd4be5aab019d3910c4b64069efcb06fa89fa68d1567}
  - version: "2.2"
    kubernetes: ">=1.34 <=1.35"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2026-04-10"
    releases:
      - {version: 2.2.0, chartVersion: 2.2.0, digest: a63aaf840fc69bc8bd4315c2965744f2d8e7eb3ed021b65f4ff6098496eae448}
  - version: "2.3"
    kubernetes: ">=1.34 <=1.35"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2026-04-24"
    releases:
      - {version: 2.3.0, chartVersion: 2.3.0, digest: f3b13fa6b9f584d6d1d7da2b9e094f59ab639f6546bb78db49aff3c44094d80f}
  - version: "2.4"
    kubernetes: ">=1.34 <=1.35"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2026-05-15"
    releases:
      - {version: 2.4.0, chartVersion: 2.4.0, digest: 76877d13c64b548c5579295bcd63b312553c6bebb4da4962d89f671700a6c0ff}
      - {version: 2.4.1, chartVersion: 2.4.1, digest: d432db5dd4935cc8032f6fbc1c3f33b4baaa08db2be76de41e6cf3ea651fe574}
  - version: "2.5"
    kubernetes: ">=1.34 <=1.35"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2026-06-05"
    releases:
      - {version: 2.5.0, chartVersion: 2.5.0, digest: 7f8cb50cd236cc0f8476b333119cb507a3becdc896fdb7ab16329e521911018f}
  - version: "2.6"
    kubernetes: ">=1.34 <=1.35"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2026-06-26"
    releases:
      - {version: 2.6.0, chartVersion: 2.6.0, digest: f3659c0085a41e1be5c016cf186b80aac262ef249a91b1b770b941f18296ef3f}
  - version: "2.7"
    kubernetes: ">=1.35 <=1.35"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2026-07-18"
    provides:
      - external-secrets.io/v1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]
      - external-secrets.io/v1alpha1: [ClusterPushSecret, PushSecret]
      - generators.external-secrets.io/v1alpha1: [ACRAccessToken, BeyondtrustWorkloadCredentialsDynamicSecret, CloudsmithAccessToken, ClusterGenerator, ECRAuthorizationToken, Fake, GCRAccessToken, GeneratorState, GithubAccessToken, Grafana, MFA, Password, QuayAccessToken, SSHKey, STSSessionToken, UUID, VaultDynamicSecret, Webhook]
    releases:
      - {version: 2.7.0, chartVersion: 2.7.0, digest: a2ce165cc59b74c88451c9e21eb72c329b392506c53763df19061e62ec29ac60}
  - version: "2.8"
    kubernetes: ">=1.35 <=1.36"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    endOfLife: "2026-08-07"
    provides:
      - external-secrets.io/v1: [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]
      - external-secrets.io/v1alpha1: [ClusterPushSecret, PushSecret]
      - generators.external-secrets.io/v1alpha1: [ACRAccessToken, BeyondtrustWorkloadCredentialsDynamicSecret, CloudsmithAccessToken, ClusterGenerator, ECRAuthorizationToken, Fake, GCRAccessToken, GeneratorState, GithubAccessToken, GitlabDeployToken, Grafana, MFA, Password, QuayAccessToken, SSHKey, STSSessionToken, UUID, VaultDynamicSecret, Webhook]
    releases:
      - {version: 2.8.0, chartVersion: 2.8.0, digest: 251e4615013c6d2f9ade5cedf1cd8615613f286bfc381e44fb005f197e611ecd}
  - version: "2.9"
    kubernetes: ">=1.36 <=1.36"
    evidence: {kind: supported, url: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md}
    releases:
      - {version: 2.9.0, chartVersion: 2.9.0, digest: da2d5c126a103b4c1b16a9dc1c168c4332a3687144e88ac070e594f81a0b6578}
