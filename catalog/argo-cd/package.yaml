apiVersion: addonctl.dev/v1
kind: Package
name: argo-cd
description: Keeps a cluster as a Git repository describes it
namespace: argocd
detect:
  images: [quay.io/argoproj/argocd]
  charts: [argo-cd]
checked: "2026-08-22"
upstream:
  helm: {repo: https://argoproj.github.io/argo-helm, chart: argo-cd}
  # The chart leaves a series once the next is out, so the later patches are known from the tags alone.
  git: {url: https://github.com/argoproj/argo-cd}
common:
  manifests:
    helm: {repo: https://argoproj.github.io/argo-helm, chart: argo-cd}
series:
  - version: "2.6"
    kubernetes: ">=1.22 <=1.24"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-cd/blob/v2.8.0/docs/operator-manual/tested-kubernetes-versions.md"}
    endOfLife: "2023-11-05"
    changes:
      - kind: breaking
        text: The API server rejects OIDC tokens with no aud claim. If your provider sends none, set skipAudienceCheckWhenTokenHasNoAudience.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/2.5-2.6.md
    provides:
      - argoproj.io/v1alpha1: [AppProject, Application, ApplicationSet]
    releases:
      - {version: 2.6.0, chartVersion: 5.20.2, otherCharts: [5.20.0, 5.20.1], digest: b58b9f5fb9595bfba54bfc519502937d18f5c86c06ad92743976a1121a2a593c}
      - {version: 2.6.1, chartVersion: 5.21.0, otherCharts: [5.20.3, 5.20.4, 5.20.5], digest: 5f3550365c13b71f50ad159912da0d6fd9f3624d6928d6d1b481a96035d102c0}
      - {version: 2.6.2, chartVersion: 5.23.2, otherCharts: [5.21.1, 5.22.0, 5.22.1, 5.23.0, 5.23.1], digest: 48d4bd996f4035750667d4d214f97fa5e386469ba1e336621f2a06f43e0dc9d5}
      - {version: 2.6.3, chartVersion: 5.24.1, otherCharts: [5.23.3, 5.23.4, 5.23.5, 5.24.0], digest: 536f3f5642bae6d61b0335447d9f7b17634ce309663b717c3fd49ba924cb4991}
      - {version: 2.6.4, chartVersion: 5.26.0, otherCharts: [5.24.2, 5.24.3, 5.24.4, 5.25.0], digest: b231f7b254b78ffe72d9d7fb528469af08d4e255e51f5cfead2e9df8d4a5073a}
      - {version: 2.6.5, chartVersion: 5.27.0, otherCharts: [5.26.1, 5.26.2, 5.26.3], digest: ef9cfaf38c529e55f6986919e3113a02f64de1980e6dab10523f9608c5095e31}
      - {version: 2.6.6, chartVersion: 5.27.1, digest: 74da659d8be1ee3f46fbee06aa36b5aa083c8f0c1b28e54f40f8001052adabf9}
      - {version: 2.6.7, chartVersion: 5.29.1, otherCharts: [5.27.2, 5.27.3, 5.27.4, 5.27.5, 5.28.0, 5.28.1, 5.28.2, 5.29.0], digest: 56f9b2dc5c37f6bfbc7011347b5c9c3e11501a95cda6c2979ae436b06ce3de39}
      - {version: 2.6.8}
      - {version: 2.6.9}
      - {version: 2.6.10}
      - {version: 2.6.11}
      - {version: 2.6.12}
      - {version: 2.6.13}
      - {version: 2.6.14}
      - {version: 2.6.15}
  - version: "2.7"
    kubernetes: ">=1.23 <=1.26"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-cd/blob/v2.8.0/docs/operator-manual/tested-kubernetes-versions.md"}
    endOfLife: "2024-02-05"
    changes:
      - kind: breaking
        text: Applications are built with Kustomize 5 in place of 4. Check that yours still build to the same objects.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/2.6-2.7.md
      - kind: action
        text: Deep link templates must name the object that they read, so .metadata.name becomes .resource.metadata.name.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/2.6-2.7.md
    releases:
      - {version: 2.7.0, chartVersion: 5.31.0, otherCharts: [5.30.0, 5.30.1], digest: 2e20a29409a9fa67ffc92fb23aee16c9f6632b0fb93940be800d46d3d5dba553}
      - {version: 2.7.1, chartVersion: 5.33.1, otherCharts: [5.31.1, 5.32.0, 5.32.1, 5.32.2, 5.33.0], digest: 4c1a6780d9bf618f7369f6e945ce5c0ecb0b753efad27ce2b9f43ed39d3850fb}
      - {version: 2.7.2, chartVersion: 5.34.4, otherCharts: [5.33.2, 5.33.3, 5.33.4, 5.34.0, 5.34.1, 5.34.2, 5.34.3], digest: de42ddfe7e068cbc8605a86da707103e0c79082b117d336aae8dade51226a534}
      - {version: 2.7.3, chartVersion: 5.35.0, otherCharts: [5.34.5, 5.34.6], digest: 73c0f8b8e501a7615bfa34052d0dac2c93451f9e60621f395ff5d29d432a8a83}
      - {version: 2.7.4, chartVersion: 5.36.1, otherCharts: [5.35.1, 5.36.0], digest: a82b57a81c58e1442f6ae445bf52ae4f340734cf74703b90eaad6781a84785c0}
      - {version: 2.7.5, chartVersion: 5.36.4, otherCharts: [5.36.2, 5.36.3], digest: b455ce0c343ab7ec914e9477ed2f71ae5ee8d14387e00c5905ec8e383477ec2a}
      - {version: 2.7.6, chartVersion: 5.37.0, otherCharts: [5.36.5, 5.36.6, 5.36.7, 5.36.9, 5.36.10, 5.36.11, 5.36.12, 5.36.13, 5.36.14, 5.36.15], digest: bc349617cf0ef6abe2369278e114e5497f6aa167512997b0aff98753c7fca78f}
      - {version: 2.7.7, chartVersion: 5.41.0, otherCharts: [5.37.1, 5.38.0, 5.38.1, 5.39.0, 5.39.1, 5.40.0], digest: 660e7f90b57905143707208b97de168a12c9dcd5331b3bcaf4628b3a990a05ac}
      - {version: 2.7.8, chartVersion: 5.41.1, digest: 65ecb651d7f423e0dc4fd4158c3bc22e55af3b74cc9234b6fd5f8b71c8f0c84f}
      - {version: 2.7.9, chartVersion: 5.42.0, otherCharts: [5.41.2], digest: e542faa56ce2ffe98f46b71cd9520ad803ba8cde78754995f3c6888bef3ae865}
      - {version: 2.7.10, chartVersion: 5.42.2, otherCharts: [5.42.1], digest: 77b1184f171786c1bf593e46918ee367974d838ee6b343732e26ea227b9724b3}
      - {version: 2.7.11, chartVersion: 5.42.3, digest: c104093eca72fecb4d5b997d95abcf1276227698c7fa7f922eacd195d2d645eb}
      - {version: 2.7.12}
      - {version: 2.7.13}
      - {version: 2.7.14}
      - {version: 2.7.15}
      - {version: 2.7.16}
      - {version: 2.7.17}
      - {version: 2.7.18}
  - version: "2.8"
    endOfLife: "2024-05-07"
    changes:
      - kind: breaking
        text: Config management plugins that are defined in argocd-cm stop working. Turn them into sidecars of the repo server first.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/2.7-2.8.md
      - kind: action
        text: The image has no entrypoint.sh any more, so pods fail to start from older manifests. Update the manifests along with the image.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/2.7-2.8.md
    kubernetes: ">=1.24 <=1.27"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-cd/blob/v{version}/docs/operator-manual/tested-kubernetes-versions.md"}
    releases:
      - {version: 2.8.0, chartVersion: 5.43.4, otherCharts: [5.43.0, 5.43.1, 5.43.2, 5.43.3], digest: 7e4eef2c0ee600e9cfe807fc8161534553920a370843c49e3ec554fc99b3c532}
      - {version: 2.8.1, chartVersion: 5.43.5, digest: 98f6916fcf4b072d4d31fd8e420bcb2da8e0337c47461b37907decf629565c63}
      - {version: 2.8.2, chartVersion: 5.45.2, otherCharts: [5.43.6, 5.43.7, 5.43.8, 5.44.0, 5.45.0, 5.45.1], digest: bbd7c5c6a0f654e749f260b0de9e1616d1abd5fc4f927cee9e3c689a04a69d34}
      - {version: 2.8.3, chartVersion: 5.46.2, otherCharts: [5.45.3, 5.45.4, 5.45.5, 5.46.0, 5.46.1], digest: 77cfc2812594b286cbdefd9a2bb29d91b55b94db09ad191bbb2ca7204d4d3e97}
      - {version: 2.8.4, chartVersion: 5.47.0, otherCharts: [5.46.3, 5.46.4, 5.46.5, 5.46.6, 5.46.7, 5.46.8], digest: 711ae361dcc69d0a1ed45d789c0db9dee9cdc06673a706fcc089dbd9e9892f90}
      - {version: 2.8.5, chartVersion: 5.49.0, otherCharts: [5.48.0, 5.48.1], digest: a2e97c15320adb6360c6609aff7b6aff8d9eae96429858fe785d1bb74df95cb5}
      - {version: 2.8.6, chartVersion: 5.50.1, otherCharts: [5.50.0], digest: 15f187feb2570323d27269e8f98bd93abcf8fdd67f62de512180ceaf7e6a8931}
      - {version: 2.8.7}
      - {version: 2.8.8}
      - {version: 2.8.9}
      - {version: 2.8.10}
      - {version: 2.8.11}
      - {version: 2.8.12}
      - {version: 2.8.13}
      - {version: 2.8.14}
      - {version: 2.8.15}
      - {version: 2.8.16}
      - {version: 2.8.17}
      - {version: 2.8.18}
      - {version: 2.8.19}
      - {version: 2.8.20}
      - {version: 2.8.21}
  - version: "2.9"
    kubernetes: ">=1.25 <=1.28"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-cd/blob/v{version}/docs/operator-manual/tested-kubernetes-versions.md"}
    endOfLife: "2024-08-05"
    releases:
      - {version: 2.9.0, chartVersion: 5.51.1, otherCharts: [5.51.0], digest: d87dbd7decc46870fccaedd61aacdd01060020d26ce79182ba6495745128b13b}
      - {version: 2.9.1, chartVersion: 5.51.3, otherCharts: [5.51.2], digest: beffcf714d6f365a699d6c460d46e3ddabe8cada428d76681fc316ffbf285e7f}
      - {version: 2.9.2, chartVersion: 5.51.5, otherCharts: [5.51.4], digest: 63e166850bd3126f2817dbba2162047f05ee23de7d2b8c37d41fd4f8db3bd675}
      - {version: 2.9.3, chartVersion: 5.53.0, otherCharts: [5.51.6, 5.52.0, 5.52.1, 5.52.2], digest: da22266f35d7b4d97d20a249b9d353d031b9fb85ba1882745cd1ecd0620d2bb7}
      - {version: 2.9.4, chartVersion: 5.53.1, digest: 3b4f7ae372693b1d14e7e0e1faa7ae2d468691d50227842d176a23db7209739e}
      - {version: 2.9.5, chartVersion: 5.53.12, otherCharts: [5.53.2, 5.53.3, 5.53.4, 5.53.5, 5.53.6, 5.53.7, 5.53.8, 5.53.9, 5.53.10, 5.53.11], digest: 3ae093c1ac9ddc41dd595c0f718827aa9bf931e8baa2aa33099fe84c23be957a}
      - {version: 2.9.6, chartVersion: 5.54.0, otherCharts: [5.53.13, 5.53.14], digest: 8574ca183dd6c7e6796c9a09e24597d9da57472d2aa435980ffba073c2717e24}
      - {version: 2.9.7}
      - {version: 2.9.8}
      - {version: 2.9.9}
      - {version: 2.9.10}
      - {version: 2.9.11}
      - {version: 2.9.12}
      - {version: 2.9.13}
      - {version: 2.9.14}
      - {version: 2.9.15}
      - {version: 2.9.16}
      - {version: 2.9.17}
      - {version: 2.9.18}
      - {version: 2.9.19}
      - {version: 2.9.20}
      - {version: 2.9.21}
      - {version: 2.9.22}
  - version: "2.10"
    endOfLife: "2024-11-04"
    changes:
      - kind: breaking
        text: With managedNamespaceMetadata, a namespace loses the labels and annotations that a client-side apply gave it.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/2.9-2.10.md
      - kind: breaking
        text: Chart 6 no longer reads server.config and server.rbacConfig; use configs.cm and configs.rbac. An ingress takes hostname and path in place of hosts and paths.
        url: https://github.com/argoproj/argo-helm/blob/argo-cd-10.1.1/charts/argo-cd/README.md#600
    kubernetes: ">=1.25 <=1.28"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-cd/blob/v{version}/docs/operator-manual/tested-kubernetes-versions.md"}
    releases:
      - {version: 2.10.0, chartVersion: 6.0.13, otherCharts: [5.55.0, 6.0.0, 6.0.1, 6.0.2, 6.0.3, 6.0.4, 6.0.5, 6.0.6, 6.0.7, 6.0.8, 6.0.9, 6.0.10, 6.0.11, 6.0.12], digest: 81f2d909ab46c88268eddf0db8c4d6b3c2bde8b9db00ea497230cbe5703a8b93}
      - {version: 2.10.1, chartVersion: 6.5.0, otherCharts: [6.0.14, 6.1.0, 6.2.0, 6.2.1, 6.2.2, 6.2.3, 6.2.4, 6.2.5, 6.3.0, 6.3.1, 6.4.0, 6.4.1], digest: 64e4836b5ef61dad51e9f46df910c9b1e05a5803d7a9e94c95d5b7b436e6efac}
      - {version: 2.10.2, chartVersion: 6.7.1, otherCharts: [6.5.1, 6.6.0, 6.7.0], digest: c9d9a0be31ec7309fbed95220717cbe14329cc587f3989c40e565c88c1863ef4}
      - {version: 2.10.3, chartVersion: 6.7.2, digest: 69e3de51640bcc8e7bc417544a237ce3b63dc1bcaea81d8a7a85fa22c8d0fddc}
      - {version: 2.10.4, chartVersion: 6.7.3, digest: f535106a891145a3907301feedc8e0054c3096733d93df273d70582614a115b0}
      - {version: 2.10.5, chartVersion: 6.7.9, otherCharts: [6.7.4, 6.7.5, 6.7.6, 6.7.7, 6.7.8], digest: 238ec4fb15942a280b28cdd832aae8a0cea1cbbe0bbbf895516e4595004d4b71}
      - {version: 2.10.6, chartVersion: 6.7.11, otherCharts: [6.7.10], digest: dfadc49c6b1088eb15a773d3667c807592ea003cbc77d588f97f9caae0c8fd65}
      - {version: 2.10.7, chartVersion: 6.7.15, otherCharts: [6.7.12, 6.7.13, 6.7.14], digest: a110f7b426525f338a032b9516c64388882cd584423c9f60643b3ec8d5e17313}
      - {version: 2.10.8, chartVersion: 6.7.17, otherCharts: [6.7.16], digest: 73876bcef88745f507368b866dda753be6138c65d13f1f891614f2885c44cc11}
      - {version: 2.10.9, chartVersion: 6.7.18, digest: 0fe91377dd73723bab624314f1dc60f59b49dfdcb71df43af9ecb15ce1b09f19}
      - {version: 2.10.10}
      - {version: 2.10.11}
      - {version: 2.10.12}
      - {version: 2.10.13}
      - {version: 2.10.14}
      - {version: 2.10.15}
      - {version: 2.10.16}
      - {version: 2.10.17}
      - {version: 2.10.18}
      - {version: 2.10.19}
      - {version: 2.10.20}
  - version: "2.11"
    endOfLife: "2025-02-03"
    changes:
      - kind: action
        text: From chart 6.10, Redis has a password, which a hook Job puts in the Secret argocd-redis. Whatever installs the chart has to run that hook.
        url: https://github.com/argoproj/argo-helm/blob/argo-cd-10.1.1/charts/argo-cd/README.md#6100
      - kind: breaking
        text: In chart 7, configs.clusterCredentials is a map by cluster name. Rewrite it if yours is a list.
        url: https://github.com/argoproj/argo-helm/blob/argo-cd-10.1.1/charts/argo-cd/README.md#700
    kubernetes: ">=1.25 <=1.29"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-cd/blob/v{version}/docs/operator-manual/tested-kubernetes-versions.md"}
    releases:
      - {version: 2.11.0, chartVersion: 6.9.3, otherCharts: [6.8.0, 6.8.1, 6.9.0, 6.9.1, 6.9.2], digest: 9ad4342379fa4b8e36375d3e40b9bb9ee1246aaa60ec45097faa6edccb4d3512}
      - {version: 2.11.1, chartVersion: 6.11.0, otherCharts: [6.10.0, 6.10.1, 6.10.2], digest: 2788d4d38ab1fea88f091289d220400d844a09c9da26788cfb81b9c7539432d7}
      - {version: 2.11.2, chartVersion: 7.1.1, otherCharts: [6.11.1, 7.0.0, 7.1.0], digest: 914b661d6f45043ec45724341953ae7167e555a5a29075c52f2c9bf6e008874d}
      - {version: 2.11.3, chartVersion: 7.3.3, otherCharts: [7.1.2, 7.1.3, 7.1.4, 7.1.5, 7.2.0, 7.2.1, 7.3.0, 7.3.1, 7.3.2], digest: 697c6bc82c05647a7efc46f891ca2f060a9049a52739b726b2904c1aa91b479a}
      - {version: 2.11.4, chartVersion: 7.3.6, otherCharts: [7.3.4, 7.3.5], digest: 284fdb7f709091cd4101ecbabd0bcfb74d6d0e83fc482cf54be92c01c02cd957}
      - {version: 2.11.5, chartVersion: 7.3.9, otherCharts: [7.3.7, 7.3.8], digest: 810844fc51615aa8c5080adc7810ce67c34ce4cab6f4d9a9b679024f413beea1}
      - {version: 2.11.6, chartVersion: 7.3.10, digest: a6abedcb7294b27c7cb83b8d98e6a22f165c1920fb98e018748829dff241c7a1}
      - {version: 2.11.7, chartVersion: 7.3.11, digest: 4249ea76c915bb04f4dda095e608004c08f13a7d0e0da2d1836ffc57a8592f7b}
      - {version: 2.11.8}
      - {version: 2.11.9}
      - {version: 2.11.10}
      - {version: 2.11.11}
      - {version: 2.11.12}
      - {version: 2.11.13}
      - {version: 2.11.14}
  - version: "2.12"
    endOfLife: "2025-05-06"
    changes:
      - kind: breaking
        text: A cluster secret that names a project serves that project's Applications only, and no Git generator. Clear its project field if it is shared.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/2.11-2.12.md
      - kind: action
        text: The Redis and HAProxy images of the HA install come from Amazon's ECR, not Docker Hub. Allow that registry in mirrors and image policies.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/2.11-2.12.md
    kubernetes: ">=1.26 <=1.29"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-cd/blob/v{version}/docs/operator-manual/tested-kubernetes-versions.md"}
    releases:
      - {version: 2.12.0, chartVersion: 7.4.3, otherCharts: [7.4.0, 7.4.1, 7.4.2], digest: 84aa6ee683b5c3e1801d95a5289fba247097200dbbff23f8de586c4bbe7e2350}
      - {version: 2.12.1, chartVersion: 7.4.4, digest: 38e510ba780112e2eb5a8d055dd894a8c89e5f8ec70db42b5839c86a9cef66cc}
      - {version: 2.12.2, chartVersion: 7.4.6, otherCharts: [7.4.5], digest: 8f3a09e948d7ca73390a049e9cb2a20bf3f16fee40110ef2992b9ec457c7f2be}
      - {version: 2.12.3, chartVersion: 7.6.4, otherCharts: [7.4.7, 7.5.0, 7.5.1, 7.5.2, 7.6.0, 7.6.1, 7.6.2, 7.6.3], digest: 1c34a200b9477e944c22ec5d0a8b3235b05d9188926712144960b32557aa5fd3}
      - {version: 2.12.4, chartVersion: 7.6.10, otherCharts: [7.6.5, 7.6.6, 7.6.7, 7.6.8, 7.6.9], digest: cc270b6c73f874254270e080c60535327665ff9a59edf110276ed80732459ebb}
      - {version: 2.12.5, chartVersion: 7.6.11, digest: 8964667cb955bbfc7fda7bb263b8a45fd8ce73906583027ae6655b2be6e54718}
      - {version: 2.12.6, chartVersion: 7.6.12, digest: f56d046515cbd60c0e7c117ca66070d0ae5cc21fe48b25dcedad206a6e765e6e}
      - {version: 2.12.7}
      - {version: 2.12.8}
      - {version: 2.12.9}
      - {version: 2.12.10}
      - {version: 2.12.11}
      - {version: 2.12.12}
      - {version: 2.12.13}
  - version: "2.13"
    endOfLife: "2025-08-13"
    changes:
      - kind: breaking
        text: The bundled Dex refuses LDAP logins with certain special characters in the name or password.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/2.12-2.13.md
    kubernetes: ">=1.27 <=1.30"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-cd/blob/v{version}/docs/operator-manual/tested-kubernetes-versions.md"}
    releases:
      - {version: 2.13.0, chartVersion: 7.7.3, otherCharts: [7.7.0, 7.7.1, 7.7.2], digest: 02c5cbf47f076a20465fdab7f86d273bdb24323d0e18c3da4da3131fb85c433f}
      - {version: 2.13.1, chartVersion: 7.7.9, otherCharts: [7.7.4, 7.7.5, 7.7.6, 7.7.7, 7.7.8], digest: fe97ba9adf536c4183470c43d66d5da9a35f331e22b52b26b060fb9f6b6c388c}
      - {version: 2.13.2, chartVersion: 7.7.12, otherCharts: [7.7.10, 7.7.11], digest: 49e0377289e94c2ec1f70c9aec44cbb73acb0330e40378f675d1ae5ff08a4f2a}
      - {version: 2.13.3, chartVersion: 7.7.21, otherCharts: [7.7.13, 7.7.14, 7.7.15, 7.7.16, 7.7.17, 7.7.18, 7.7.19, 7.7.20], digest: 2e4c644065aaa25aebe1fa8158f7b5acf1bb2797e99b6740e94c2c358548507a}
      - {version: 2.13.4, chartVersion: 7.7.23, otherCharts: [7.7.22], digest: 4e710d8ad077774d5fd156acd7a72e11fa764152006527dc586c88eb4de460e3}
      - {version: 2.13.5}
      - {version: 2.13.6}
      - {version: 2.13.7}
      - {version: 2.13.8}
      - {version: 2.13.9}
  - version: "2.14"
    kubernetes: ">=1.28 <=1.31"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-cd/blob/v{version}/docs/operator-manual/tested-kubernetes-versions.md"}
    endOfLife: "2025-11-04"
    changes:
      - kind: action
        text: Chart 7.9 takes Redis back from 7.4 to 7.2. If redis-ha does not recover afterwards, delete all of its pods.
        url: https://github.com/argoproj/argo-helm/blob/argo-cd-10.1.1/charts/argo-cd/README.md#790
    releases:
      - {version: 2.14.0}
      - {version: 2.14.1, chartVersion: 7.8.0, digest: 14d060e88ae885f429873835dddf7dfa284b80819eab776260729e875e55dbd8}
      - {version: 2.14.2, chartVersion: 7.8.5, otherCharts: [7.8.1, 7.8.2, 7.8.3, 7.8.4], digest: 7d4bffb9514e896fba91005d5ec22e4f2922c16f63ae8f8edd7ca0b481d95193}
      - {version: 2.14.3, chartVersion: 7.8.7, otherCharts: [7.8.6], digest: d47bb0e16c8e14686ce72cd4af578111f40399a675274771f9afe8ab6687c1cf}
      - {version: 2.14.4, chartVersion: 7.8.9, otherCharts: [7.8.8], digest: 678562cc29aaa37de8505f200869d4d2077d78a4b88712a654ab9c1af3df0510}
      - {version: 2.14.5, chartVersion: 7.8.11, otherCharts: [7.8.10], digest: 700e861631cabb98b995b08bcfec2ec49c5f4efe36a20963fb6dd5e8bc4917d0}
      - {version: 2.14.6, chartVersion: 7.8.12, digest: eccef659d1d5394a690fcb9e8bfd74629355850c9dbc9594235d10841c33d814}
      - {version: 2.14.7, chartVersion: 7.8.13, digest: 116ed67bd1ebe6531cd7a3ea6ec1a4e83a3424721e17f36f2b71df192b56971d}
      - {version: 2.14.8, chartVersion: 7.8.21, otherCharts: [7.8.14, 7.8.15, 7.8.16, 7.8.17, 7.8.18, 7.8.19, 7.8.20], digest: 8e4f22d717b7152abae404d50dd18fa6354fe89b1b85ff5c6a641ce676bec8a0}
      - {version: 2.14.9, chartVersion: 7.8.24, otherCharts: [7.8.22, 7.8.23], digest: 8103e9972bb1214efb8a3e3e328e98f169f59cb4585f5be7009263cfea77b352}
      - {version: 2.14.10, chartVersion: 7.8.27, otherCharts: [7.8.25, 7.8.26], digest: ecd09909c27abf636199737f66f326ef940787553d29ae3b3118d3e5ab67151e}
      - {version: 2.14.11, chartVersion: 7.9.1, otherCharts: [7.8.28, 7.9.0], digest: 18562769a407c1596d19c65351835557030d039a3336495ed23836d6a26057f6}
      - {version: 2.14.12}
      - {version: 2.14.13}
      - {version: 2.14.14}
      - {version: 2.14.15}
      - {version: 2.14.16}
      - {version: 2.14.17}
      - {version: 2.14.18}
      - {version: 2.14.19}
      - {version: 2.14.20}
      - {version: 2.14.21}
  - version: "3.0"
    endOfLife: "2026-02-02"
    changes:
      - kind: breaking
        text: Repositories that are listed in argocd-cm are ignored. Move them to Secrets first.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/2.14-3.0.md
      - kind: breaking
        text: RBAC is stricter. Reading pod logs needs a logs permission, and update or delete on an Application no longer covers its resources. Policies that name a Dex user by the sub claim must be rewritten.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/2.14-3.0.md
      - kind: breaking
        text: Resources are tracked by an annotation by default, where it was a label. Set application.resourceTrackingMethod to label to keep the old way.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/2.14-3.0.md
      - kind: breaking
        text: Selectors in an ApplicationSet's nested generators always apply, whatever applyNestedSelectors says, so it may generate fewer Applications.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/2.14-3.0.md
    kubernetes: ">=1.29 <=1.32"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-cd/blob/v{version}/docs/operator-manual/tested-kubernetes-versions.md"}
    releases:
      - {version: 3.0.0, chartVersion: 8.0.1, otherCharts: [8.0.0], digest: 713526aed6d1d23a55b4d2cd3a7c5b15def65b3d9bd065e777b2c0803f61d988}
      - {version: 3.0.1, chartVersion: 8.0.4, otherCharts: [8.0.2, 8.0.3], digest: e4eecd8129a32b96d16896db5d66fdf968ec466a5a7e9ed413e175f0de5b4757}
      - {version: 3.0.2, chartVersion: 8.0.6, otherCharts: [8.0.5], digest: a8de431e29d279b59129cfa00b81f6ae03a79e7330bd1c2d4f9ee59de3c84c87}
      - {version: 3.0.3, chartVersion: 8.0.10, otherCharts: [8.0.7, 8.0.8, 8.0.9], digest: 55dc306152e82988e8137b03fd0a84da29c6b442bd80d885431b5ced2a2dcc87}
      - {version: 3.0.4, chartVersion: 8.0.12, otherCharts: [8.0.11], digest: b7987bfced936c68019cf362f096a932dde25a9696d39d1d5cc8cad80a034067}
      - {version: 3.0.5, chartVersion: 8.0.16, otherCharts: [8.0.13, 8.0.14, 8.0.15], digest: 4c414d305b90fb3ba442203599b19ecda70b22f3dc9f6a4ca85b03b3289fc678}
      - {version: 3.0.6, chartVersion: 8.1.2, otherCharts: [8.0.17, 8.1.0, 8.1.1], digest: 755fb30c32e1cf4505ac78b4a0d7a83ee95ad6f4d930e58ec9a95ee83e9e3d9d}
      - {version: 3.0.7}
      - {version: 3.0.8}
      - {version: 3.0.9}
      - {version: 3.0.10}
      - {version: 3.0.11, chartVersion: 8.2.1, otherCharts: [8.1.3, 8.1.4, 8.2.0], digest: 8046cbd451f2263cdfc578c9ba47eef212b645c9142bc0ce6c6cee2b1df14d9c}
      - {version: 3.0.12, chartVersion: 8.2.7, otherCharts: [8.2.2, 8.2.3, 8.2.4, 8.2.5, 8.2.6], digest: acada4632afb6ec890081c8c658addde25409e6958f27b2b9aa8220df3624589}
      - {version: 3.0.13}
      - {version: 3.0.14}
      - {version: 3.0.15}
      - {version: 3.0.16}
      - {version: 3.0.17}
      - {version: 3.0.18}
      - {version: 3.0.19}
      - {version: 3.0.20}
      - {version: 3.0.21}
      - {version: 3.0.22}
      - {version: 3.0.23}
  - version: "3.1"
    endOfLife: "2026-05-05"
    changes:
      - kind: action
        text: If OIDC logins use PKCE, add Argo CD's /auth/callback address to the client's redirect URIs at your provider.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/3.0-3.1.md
      - kind: action
        text: Chart 9 no longer sets applicationsetcontroller.policy to sync. Set it under configs.params if you count on that.
        url: https://github.com/argoproj/argo-helm/blob/argo-cd-10.1.1/charts/argo-cd/README.md#900
    kubernetes: ">=1.31 <=1.34"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-cd/blob/v{version}/docs/operator-manual/tested-kubernetes-versions.md"}
    releases:
      - {version: 3.1.0, chartVersion: 8.3.0, digest: a487db1c9e2f69f38fb6d27fe19ba990e6d640797beca78e845b3391ce2391a4, kubernetes: ">=1.30 <=1.33"}
      - {version: 3.1.1, chartVersion: 8.3.3, otherCharts: [8.3.1, 8.3.2], digest: 87cc1b10e9f74d36c51a531e84f4d7365285fdec8e3b6913a02e1094e7770772, kubernetes: ">=1.30 <=1.33"}
      - {version: 3.1.2, kubernetes: ">=1.30 <=1.33"}
      - {version: 3.1.3, chartVersion: 8.3.4, digest: 7014017a6c327bd6c682ad71f866f4a0e11508a01e9c39af1b1d8151186cbd61, kubernetes: ">=1.30 <=1.33"}
      - {version: 3.1.4, chartVersion: 8.3.5, digest: 5d03a3d6846009be4f4592023ae3a1766f14d6088a31b8a78de11ed20060f68d, kubernetes: ">=1.30 <=1.33"}
      - {version: 3.1.5, chartVersion: 8.5.1, otherCharts: [8.3.6, 8.3.7, 8.3.8, 8.3.9, 8.4.0, 8.4.1, 8.5.0], digest: 84af0c6fac60bacadb13e2a632b1753149f46619a4e723adffa8557a9b50e298, kubernetes: ">=1.30 <=1.33"}
      - {version: 3.1.6, chartVersion: 8.5.4, otherCharts: [8.5.2, 8.5.3], digest: c818edc54efba44866c15ebf87ff140efcfca434dae199143735f30ab3cdc6ae, kubernetes: ">=1.30 <=1.33"}
      - {version: 3.1.7, chartVersion: 8.5.7, otherCharts: [8.5.5, 8.5.6], digest: 3bdccbaac25ec54c3ace3b5880460c4421136dd8c688eccf4a6344b86113e0cf, kubernetes: ">=1.30 <=1.33"}
      - {version: 3.1.8, chartVersion: 9.0.0, otherCharts: [8.5.8, 8.5.9, 8.5.10, 8.6.0, 8.6.1, 8.6.2, 8.6.3, 8.6.4], digest: fa8057d8d4c510f0c2d40596511dd407b3abbbf6f6fc85900cb9574d049e3adc, kubernetes: ">=1.30 <=1.33"}
      - {version: 3.1.9, chartVersion: 9.0.6, otherCharts: [9.0.1, 9.0.2, 9.0.3, 9.0.4, 9.0.5], digest: 26f890e5fc42e4de664b3dce6f189c4561a6594f013843465b89473fd4ca5269, kubernetes: ">=1.30 <=1.33"}
      - {version: 3.1.10, kubernetes: ">=1.30 <=1.33"}
      - {version: 3.1.11}
      - {version: 3.1.12}
      - {version: 3.1.13}
      - {version: 3.1.14}
      - {version: 3.1.15}
      - {version: 3.1.16}
  - version: "3.2"
    endOfLife: "2026-08-04"
    changes:
      - kind: action
        text: With redis-ha, chart 9.1 changes the selector of the Deployment argocd-redis-ha-haproxy, which cannot be updated. Delete it with --cascade=orphan so that it is made anew.
        url: https://github.com/argoproj/argo-helm/blob/argo-cd-10.1.1/charts/argo-cd/README.md#910
      - kind: breaking
        text: The source hydrator refuses to write to the top of a repository. Give each syncSource.path a subdirectory.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/3.1-3.2.md
      - kind: breaking
        text: CronJobs now have a health of their own, so one that fails can turn its Application Degraded.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/3.1-3.2.md
    kubernetes: ">=1.31 <=1.34"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-cd/blob/v{version}/docs/operator-manual/tested-kubernetes-versions.md"}
    releases:
      - {version: 3.2.0, chartVersion: 9.1.4, otherCharts: [9.1.0, 9.1.1, 9.1.2, 9.1.3], digest: 2547948cdc2d568ffceeaf3393979f34b98de3ecbf27e0bfe560c4cbc5673546, kubernetes: ">=1.30 <=1.33"}
      - {version: 3.2.1, chartVersion: 9.1.8, otherCharts: [9.1.5, 9.1.6, 9.1.7], digest: 34579946e4f9398268eedadcc583c3488f20cf894e0d0719d3b4a93df181ddef, kubernetes: ">=1.30 <=1.33"}
      - {version: 3.2.2, chartVersion: 9.2.0, otherCharts: [9.1.9, 9.1.10], digest: 029765c22dd0cc6bef84258445861be2df44bd736ef824169ea5adcc8f074b31, kubernetes: ">=1.30 <=1.33"}
      - {version: 3.2.3, chartVersion: 9.3.0, otherCharts: [9.2.1, 9.2.2, 9.2.3, 9.2.4], digest: 271b96aedc1b67dcb8762069b5bb5a15585763c29b45959a7088a7d96fd92b8d, kubernetes: ">=1.30 <=1.33"}
      - {version: 3.2.4, chartVersion: 9.3.3, otherCharts: [9.3.1, 9.3.2], digest: ff10a856bc4245127fb9abfc82f99b79354e30471287c9a699955a04bd5fcfcb}
      - {version: 3.2.5, chartVersion: 9.3.4, digest: 7694c916c260b3cad95377a3c60ca080b4a97981866671533cb79054c574c06d}
      - {version: 3.2.6, chartVersion: 9.3.7, otherCharts: [9.3.5, 9.3.6], digest: 6e263eeb7f9f29d9675ee4d8878a430a67bc686ac35a4eed1c99001f6c299a6d}
      - {version: 3.2.7}
      - {version: 3.2.8}
      - {version: 3.2.9}
      - {version: 3.2.10}
      - {version: 3.2.11}
      - {version: 3.2.12}
  - version: "3.3"
    changes:
      - kind: action
        text: The ApplicationSet CRD is too large for a client-side apply. Use kubectl apply --server-side --force-conflicts, or ServerSideApply=true where Argo CD manages itself. helm upgrade needs nothing.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/3.2-3.3.md
      - kind: breaking
        since: 3.3.3
        text: A cluster's Kubernetes version is recorded as v1.33.2, where it was 1.33. Update the cluster generators that select by it.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/3.3-3.4.md
    kubernetes: ">=1.32 <=1.35"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-cd/blob/v{version}/docs/operator-manual/tested-kubernetes-versions.md"}
    releases:
      - {version: 3.3.0, chartVersion: 9.4.2, otherCharts: [9.4.0, 9.4.1], digest: 078fe240c81f9e18f9eecd1737a01a0e070f99d60fedf2ff5a3d0cadd8a1ba23, kubernetes: ">=1.31 <=1.34"}
      - {version: 3.3.1, chartVersion: 9.4.3, digest: 698a2d725921077671cf0d113892b0e6988803e50d8a389d8713a30267e63f79, kubernetes: ">=1.31 <=1.34"}
      - {version: 3.3.2, chartVersion: 9.4.9, otherCharts: [9.4.4, 9.4.5, 9.4.6, 9.4.7, 9.4.8], digest: 0370ec62dae39ec00807329ae9641c953d7fe2af819811f6671720e57f9bf69a, kubernetes: ">=1.31 <=1.34"}
      - {version: 3.3.3, chartVersion: 9.4.10, digest: 9f58a17ad52d07a49b73360f07f81e599c55295d3f2f828ab6caf171b1d2ba5d, kubernetes: ">=1.31 <=1.34"}
      - {version: 3.3.4, chartVersion: 9.4.15, otherCharts: [9.4.11, 9.4.12, 9.4.13, 9.4.14], digest: 0c1c896af1301387e20e667e6245fb66d75e05a58e8263d0cc39c64c503f7d38, kubernetes: ">=1.31 <=1.34"}
      - {version: 3.3.5, chartVersion: 9.4.16, digest: f67548a10de35e2f1aa76b47c4fde2d2f628cb3b7dec90e857401c1a219fd9eb}
      - {version: 3.3.6, chartVersion: 9.5.1, otherCharts: [9.4.17, 9.4.18, 9.5.0], digest: cac8c596161a5d6e82d2a2d3a0f802e979d0fdbc5289d0d8268eb57f74775575}
      - {version: 3.3.7, chartVersion: 9.5.2, digest: 6348e1ed5e7e83877a3034e9fecf5ae77570cb8913cd31ebb9f307fa87fac1cd}
      - {version: 3.3.8, chartVersion: 9.5.10, otherCharts: [9.5.3, 9.5.4, 9.5.5, 9.5.6, 9.5.7, 9.5.8, 9.5.9], digest: 20db43daf122b71ed9a0c25ac8c236604842d38383334ae14b740e68b9c9e4fc}
      - {version: 3.3.9, chartVersion: 9.5.11, digest: 4f2be5443bf73e27d247499c3bfba7ff6e02268d94cc80477aef23e1aea8b01f}
      - {version: 3.3.10}
      - {version: 3.3.11}
      - {version: 3.3.12}
      - {version: 3.3.13}
      - {version: 3.3.14}
  - version: "3.4"
    kubernetes: ">=1.32 <=1.35"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-cd/blob/v{version}/docs/operator-manual/tested-kubernetes-versions.md"}
    changes:
      - kind: breaking
        text: An Application's health is Missing only when all of its resources are. Alerts on a single missing resource have to watch for OutOfSync.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/3.3-3.4.md
      - kind: action
        text: Chart 10 creates NetworkPolicies by default. Set global.networkPolicy.create to false if they would clash with a mesh or with your own.
        url: https://github.com/argoproj/argo-helm/blob/argo-cd-10.1.1/charts/argo-cd/README.md#1000
    releases:
      - {version: 3.4.0}
      - {version: 3.4.1, chartVersion: 9.5.13, otherCharts: [9.5.12], digest: ccaf2629e5ae03cc9977fb3473345904804df84414bad02bf7159c038c9cedde}
      - {version: 3.4.2, chartVersion: 9.5.15, otherCharts: [9.5.14], digest: 95502bea856e2e1e9bfbb7a5ab90d309970b4ffd098ff3dadb99188350768b9e}
      - {version: 3.4.3, chartVersion: 9.5.21, otherCharts: [9.5.16, 9.5.17, 9.5.18, 9.5.19, 9.5.20], digest: 5e440d83c763360e16cd93b48f41450cc0d688ec83ee444840faa271ac536443}
      - {version: 3.4.4, chartVersion: 10.1.1, otherCharts: [9.5.22, 9.6.0, 9.7.0, 9.7.1, 10.0.0, 10.0.1, 10.1.0], digest: a677dfa6ca7e9f9a71fe9bf54ea86a9011d5c7db8e137c5171e78c4493af20e5}
      - {version: 3.4.5}
      - {version: 3.4.6}
      - {version: 3.4.7}
  - version: "3.5"
    kubernetes: ">=1.33 <=1.36"
    evidence: {kind: tested, url: "https://github.com/argoproj/argo-cd/blob/v{version}/docs/operator-manual/tested-kubernetes-versions.md"}
    changes:
      - kind: breaking
        text: Charts are rendered with Helm 4. An OCI registry on plain HTTP, even one that only holds a dependency, has to be registered with insecureOCIForceHttp.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/3.4-3.5.md
      - kind: breaking
        text: With impersonation on, logs, events, deletions and actions also run as the destination's service account, which needs the rights for them.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/3.4-3.5.md
      - kind: breaking
        text: The UI moves to React 19, and extensions may not load until they are rebuilt.
        url: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/3.4-3.5.md
    releases:
      - {version: 3.5.0}
      - {version: 3.5.1}
