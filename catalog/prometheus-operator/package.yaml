apiVersion: addonctl.dev/v1
kind: Package
name: prometheus-operator
description: Runs Prometheus and Alertmanager from custom resources
namespace: default
detect:
  images: [quay.io/prometheus-operator/prometheus-operator, ghcr.io/prometheus-operator/prometheus-operator]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/prometheus-operator/prometheus-operator}
common:
  kubernetes: ">=1.16"
  evidence: {kind: minimum, url: "https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md"}
  manifests: {git: https://github.com/prometheus-operator/prometheus-operator, path: bundle.yaml}
series:
  - version: "0.58"
    provides:
      - monitoring.coreos.com/v1: [Alertmanager, PodMonitor, Probe, Prometheus, PrometheusRule, ServiceMonitor, ThanosRuler]
      - monitoring.coreos.com/v1alpha1: [AlertmanagerConfig]
    releases:
      - {version: 0.58.0, commit: 47d267e6c9c725ed890fccd2b6a53f1cb17a0512}
  - version: "0.59"
    releases:
      - {version: 0.59.0, commit: 31e9ae2acc2ff7f5632e9eb3cfc442a1f7db4f70}
      - {version: 0.59.1, commit: 11d439ee6d9b0b03a8543f5ab34359a954856949}
      - {version: 0.59.2, commit: d2e3dc38e43b5a4b28fcea013fd8facf39a7e6fa}
  - version: "0.60"
    changes:
      - kind: breaking
        text: A PodMonitor no longer scrapes pods that are not running. Set filterRunning to false to keep them.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.60.0/CHANGELOG.md
    releases:
      - {version: 0.60.0, commit: 8004e084488ad6ea7ff73ed999fd98f52c7e9e49}
      - {version: 0.60.1, commit: ab3fe2aba8f6e43461819d9648e2b8fae9d74c43}
  - version: "0.61"
    changes:
      - kind: breaking
        text: A ServiceMonitor also drops pods that are not running, unless filterRunning is false.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.61.0/CHANGELOG.md
      - kind: breaking
        text: The CRD checks rule groups more strictly, so a malformed PrometheusRule is refused when it is next applied.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.61.0/CHANGELOG.md
    releases:
      - {version: 0.61.0, commit: ba7ec03a08a81a9a40b128524d8104604a47baf9}
      - {version: 0.61.1, commit: bbd7400711a99eda6c140c31e17f770355617b66}
  - version: "0.62"
    releases:
      - {version: 0.62.0, commit: 21147bd93fa83f01b3fbf1542015d3508962561a}
  - version: "0.63"
    releases:
      - {version: 0.63.0, commit: 1a38cb5fde48aabe6dfb89b8b8388d45384d4660}
  - version: "0.64"
    changes:
      - kind: action
        text: To use the new PrometheusAgent kind, install its CRD and extend the operator's ClusterRole, if you keep those yourself.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.64.0/CHANGELOG.md
    provides:
      - monitoring.coreos.com/v1: [Alertmanager, PodMonitor, Probe, Prometheus, PrometheusRule, ServiceMonitor, ThanosRuler]
      - monitoring.coreos.com/v1alpha1: [AlertmanagerConfig, PrometheusAgent]
    releases:
      - {version: 0.64.0, commit: 97852301dbafafb00e08fed404d8467aec673031}
      - {version: 0.64.1, commit: 3eaa4a084ad853d9a574fee7ce623fbb05b1f15c}
  - version: "0.65"
    changes:
      - kind: action
        text: To use the new ScrapeConfig kind, install its CRD and extend the operator's ClusterRole, if you keep those yourself.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.65.0/CHANGELOG.md
    provides:
      - monitoring.coreos.com/v1: [Alertmanager, PodMonitor, Probe, Prometheus, PrometheusRule, ServiceMonitor, ThanosRuler]
      - monitoring.coreos.com/v1alpha1: [AlertmanagerConfig, PrometheusAgent, ScrapeConfig]
    releases:
      - {version: 0.65.0, commit: fa7f9eb24e8cdcde574a2988c2286677b1716b9e}
      - {version: 0.65.1, commit: b5e9f22fffd6cc2632eb1c79c79b63bfa9158665}
      - {version: 0.65.2, commit: 3a34881cec7a004dc9dc50b5a51129dee021e7e0}
  - version: "0.66"
    releases:
      - {version: 0.66.0, commit: e21bdb5675e24d94504d530fd19fb89627a631a3}
  - version: "0.67"
    releases:
      - {version: 0.67.0, commit: ffd897f2f3fe272690c1f51dcb35db8b4716733f}
      - {version: 0.67.1, commit: ce782eafad7fb29bd4fa920052070007ae305013}
  - version: "0.68"
    releases:
      - {version: 0.68.0, commit: 52526e3b0cfb5f3deaa967998ff88a5133f1ec0f}
  - version: "0.69"
    changes:
      - kind: breaking
        text: The Secret that additionalScrapeConfigs names has to exist, unless the reference says optional.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.69.0/CHANGELOG.md
      - kind: breaking
        text: The operator's rule_validation and alertmanager_config_validation metrics are gone. Alert on apiserver_admission_webhook_rejection_count.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.69.0/CHANGELOG.md
    releases:
      - {version: 0.69.0, commit: f0b85f34d4be4518e7f5ad99c78538d81c4369cc}
      - {version: 0.69.1, commit: 941b9e98d4ae5faa952af250e23c31c56cc1190c}
  - version: "0.70"
    changes:
      - kind: breaking
        text: Jobs made from a ScrapeConfig are named scrapeConfig/…, with a capital C, and some of its Consul fields are renamed.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.70.0/CHANGELOG.md
    releases:
      - {version: 0.70.0, commit: c2c673f7123f3745a2a982b4a2bdc43a11f50fad}
  - version: "0.71"
    releases:
      - {version: 0.71.0, commit: 9c26b6a94cc5095cc162f3d22f4e8c630df949d0}
      - {version: 0.71.1, commit: 86a2557ba0db898c62265ae5895b8fc13f8501d3}
      - {version: 0.71.2, commit: af2014407bdc25c4fc2b26cd99c9655235ebdf88}
  - version: "0.72"
    releases:
      - {version: 0.72.0, commit: 95e0561f60ef7c0dbbb9ed630089d2f26729b70d}
  - version: "0.73"
    changes:
      - kind: breaking
        text: The proxyUrl of a ServiceMonitor, PodMonitor or Probe has to be a valid URL. One that relied on environment variables being expanded may be rejected.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.73.0/CHANGELOG.md
    releases:
      - {version: 0.73.0, commit: d70313bd17cf2a4b911222062608f793be146548}
      - {version: 0.73.1, commit: 6d917cee43718675dec545de27243ec06693e5d7}
      - {version: 0.73.2, commit: 20beb0b00b0bb61840ec2461ace4f22e4037b474}
  - version: "0.74"
    changes:
      - kind: breaking
        text: A ScrapeConfig's proxyConnectHeader now takes a list for each header. Rewrite those that set it.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.74.0/CHANGELOG.md
    releases:
      - {version: 0.74.0, commit: cd506c4fb584f40b46163926f01ba24a91f5baf5} # lint: allow crd-change
  - version: "0.75"
    releases:
      - {version: 0.75.0, commit: 79c225b4aa97566504f1a5dc72ea1862f9dbe900}
      - {version: 0.75.1, commit: 9b72f8549d166fd40c9dde5f051d6324c5ef4b60}
      - {version: 0.75.2, commit: 35b0f457d8f705f1ac8282b4e22caa68a19c6c43}
  - version: "0.76"
    releases:
      - {version: 0.76.0, commit: 022a289433e9e1a9a9c6ea161c6b87b7db801212}
      - {version: 0.76.1, commit: a0adf2f991831748809c29846ac4c585e15b5d06}
      - {version: 0.76.2, commit: adc69155fdc0d6f19900ca166b937c67be7335ee}
  - version: "0.77"
    changes:
      - kind: breaking
        text: The admission webhook refuses a PrometheusRule whose rules come to more than 512 KiB. Split large ones.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.77.0/CHANGELOG.md
      - kind: breaking
        text: The operator has another logging library, so whatever parses its logs may need changing.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.77.0/CHANGELOG.md
    releases:
      - {version: 0.77.0, commit: 3234e89cff7e82ac49d7945ae6e7a13aac1a0a59}
      - {version: 0.77.1, commit: 3271016a84d9b02b119d8f57cc178db6cb3bc706}
      - {version: 0.77.2, commit: 37a55955b3abd23cb57af49216b76189b73dca98}
  - version: "0.78"
    releases:
      - {version: 0.78.0, commit: 2efb519a31d93945a2d8ea2c0c3d47cadf15843e}
      - {version: 0.78.1, commit: 40104e6b861f6794243d65a11ef5ba3bc356e121}
      - {version: 0.78.2, commit: 9efea40e09ee6d80627c40b0ef208af200ecd7d5}
  - version: "0.79"
    changes:
      - kind: breaking
        text: A Prometheus or PrometheusAgent with no spec.version moves to Prometheus 3. Set the version first to stay on 2.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.79.0/CHANGELOG.md
      - kind: breaking
        text: scrapeFallbackProtocol is renamed fallbackScrapeProtocol.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.79.1/CHANGELOG.md
        since: 0.79.1
    releases:
      - {version: 0.79.0, commit: 85ac658b93b2aa172ab641b91a03182b5a93c2eb}
      - {version: 0.79.1, commit: 54669ad94e25b26563be06f95e1b014c6ee43ca1}
      - {version: 0.79.2, commit: 1d2dca5a93d50fe09d7662860f80448d2e37ff1a}
  - version: "0.80"
    releases:
      - {version: 0.80.0, commit: 56cc9eea5f8bffedbc4a77ae08555dd5f510ed76}
      - {version: 0.80.1, commit: 4126d60d8a8ae99be866cdd0d15546a4d3e9fe8b}
  - version: "0.81"
    changes:
      - kind: breaking
        text: OpenStack discovery in a ScrapeConfig takes only the roles Hypervisor and Instance, with capitals.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.81.0/CHANGELOG.md
    releases:
      - {version: 0.81.0, commit: 240b3031fc5bdcaa3d784bdc776f6114bbc6808d}
  - version: "0.82"
    releases:
      - {version: 0.82.0, commit: d6f3c9110561b7790c3c2d62f07705c4096869d5}
      - {version: 0.82.1, commit: 6cea98b5f501d853d29869af61a03f4003f966df}
      - {version: 0.82.2, commit: 4d008d5a5698e425e745daa6222a534357b93b57}
  - version: "0.83"
    releases:
      - {version: 0.83.0, commit: 5cf2f5d37906d64b2259a262e319df4c74639e31}
  - version: "0.84"
    kubernetes: ">=1.25"
    releases:
      - {version: 0.84.0, commit: 8337f851ab7550fb7f914461e810a722e4312e17}
      - {version: 0.84.1, commit: 024ca8447b74f562055424899f1c3d5a51ff4492}
  - version: "0.85"
    # The parts of bundle.yaml, which has grown past 4 MiB.
    manifests:
      - {git: https://github.com/prometheus-operator/prometheus-operator, path: example/prometheus-operator-crd}
      - {git: https://github.com/prometheus-operator/prometheus-operator, path: example/rbac/prometheus-operator/prometheus-operator-cluster-role-binding.yaml}
      - {git: https://github.com/prometheus-operator/prometheus-operator, path: example/rbac/prometheus-operator/prometheus-operator-cluster-role.yaml}
      - {git: https://github.com/prometheus-operator/prometheus-operator, path: example/rbac/prometheus-operator/prometheus-operator-deployment.yaml}
      - {git: https://github.com/prometheus-operator/prometheus-operator, path: example/rbac/prometheus-operator/prometheus-operator-service-account.yaml}
      - {git: https://github.com/prometheus-operator/prometheus-operator, path: example/rbac/prometheus-operator/prometheus-operator-service.yaml}
    kubernetes: ">=1.25"
    releases:
      - {version: 0.85.0, commit: 2ed4172b180213b6082025237bb0c155b74b6080}
  - version: "0.86"
    kubernetes: ">=1.25"
    changes:
      - kind: action
        text: The operator needs new permissions to write events. Update its ClusterRole, if you keep that yourself.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.86.2/CHANGELOG.md
        since: 0.86.2
    releases:
      - {version: 0.86.0, commit: 3e17d60e4821ed1da315788620dddb3ee50695e2}
      - {version: 0.86.1, commit: f7f07bcdfb415aea4c87c1fb0dafe00968ad5420}
      - {version: 0.86.2, commit: 639586703aa8b50672eb01578d2e3102319b0c73}
  - version: "0.87"
    kubernetes: ">=1.25"
    releases:
      - {version: 0.87.0, commit: 0ff52b38b82db983c210eae0147d7d675a23ca70}
      - {version: 0.87.1, commit: a50aee4108dcf07f86b1b3e9dfa2bd6ee167f8a8}
  - version: "0.88"
    kubernetes: ">=1.25"
    changes:
      - kind: action
        text: Upstream recommends coming from 0.85 or later, since the operator now watches Alertmanager's and ThanosRuler's StatefulSets by narrower labels.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.88.0/CHANGELOG.md
      - kind: breaking
        text: A ScrapeConfig with EC2 or Lightsail discovery is rejected for Prometheus 3.8 and later.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.88.0/CHANGELOG.md
    releases:
      - {version: 0.88.0, commit: 21974db4687ad80a6ea79af66d410db54510e35e}
      - {version: 0.88.1, commit: 6ff3de59da232a4f6d74b9c1174d698a2ef8372a}
  - version: "0.89"
    kubernetes: ">=1.25"
    releases:
      - {version: 0.89.0, commit: e13fb157486c9957c11a88fca97bf1a758a915c8}
  - version: "0.90"
    kubernetes: ">=1.25"
    changes:
      - kind: breaking
        text: A remote-write URL has to begin with http or https.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.90.0/CHANGELOG.md
    releases:
      - {version: 0.90.0, commit: aa101824bb82dff6c254ebef1964f537f37b2ba2}
      - {version: 0.90.1, commit: 32d1b3dfa05d070762450efe9624bb2483c782be}
  - version: "0.91"
    kubernetes: ">=1.25"
    changes:
      - kind: breaking
        text: A ScrapeConfig may have only one of basicAuth, authorization and oauth2, and many of its strings may not be empty.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.91.0/CHANGELOG.md
      - kind: breaking
        text: AlertmanagerConfig checks its email, OpsGenie and VictorOps receivers more strictly.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.91.0/CHANGELOG.md
    releases:
      - {version: 0.91.0, commit: e138807d6fce676cdc34cc60ca45d02dd36b0a53}
  - version: "0.92"
    kubernetes: ">=1.25"
    changes:
      - kind: breaking
        text: The CRDs refuse an OAuth2 tokenUrl or a remote-read url that is not a valid URL.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.92.0/CHANGELOG.md
    releases:
      - {version: 0.92.0, commit: afb8164ad75cc48896fbd0e15d5175e8adb1e8cd}
      - {version: 0.92.1, commit: 5d9ff4a3fe45a51b7fead3c6ad1c3093176a10e5}
  - version: "0.93"
    kubernetes: ">=1.25"
    changes:
      - kind: breaking
        text: Prometheus 3.9 and later keeps compacting locally while a Thanos sidecar (0.41 and later) uploads its blocks. Set disableCompaction for the old behaviour.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/CHANGELOG.md
      - kind: breaking
        text: Remote write with message version 2.0 no longer sends metadata separately, and the CRDs refuse negative counts and limits.
        url: https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/CHANGELOG.md
    releases:
      - {version: 0.93.0, commit: f8fafd475f3d132e239432ae6172de60a6cb6516}
