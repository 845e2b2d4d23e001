apiVersion: addonctl.dev/v1
kind: Package
name: grafana-operator
description: Runs Grafana, and keeps its dashboards and data sources, from custom resources
namespace: grafana
detect:
  images: [ghcr.io/grafana/grafana-operator, ghcr.io/grafana-operator/grafana-operator]
  charts: [grafana-operator]
checked: "2026-08-22"
upstream:
  helm: {repo: https://grafana.github.io/helm-charts, chart: grafana-operator}
  git: {url: https://github.com/grafana/grafana-operator}
common:
  # 5 is installed beside 4, and takes over nothing: https://github.com/grafana/grafana-operator/blob/v5.24.0/docs/blog/v4-v5-migration.md
  upgradesFrom: ">=5.0.0" # lint: allow unreachable
series:
  - version: "4.5"
    upgradesFrom: "<5.0.0"
    provides:
      - integreatly.org/v1alpha1: [Grafana, GrafanaDashboard, GrafanaDataSource, GrafanaNotificationChannel]
    releases:
      - {version: 4.5.0}
      - {version: 4.5.1}
  - version: "4.6"
    upgradesFrom: "<5.0.0"
    releases:
      - {version: 4.6.0}
  - version: "4.7"
    upgradesFrom: "<5.0.0"
    provides:
      - integreatly.org/v1alpha1: [Grafana, GrafanaDashboard, GrafanaDataSource, GrafanaFolder, GrafanaNotificationChannel]
    releases:
      - {version: 4.7.0}
      - {version: 4.7.1}
  - version: "4.8"
    upgradesFrom: "<5.0.0"
    releases:
      - {version: 4.8.0}
  - version: "4.9"
    upgradesFrom: "<5.0.0"
    releases:
      - {version: 4.9.0}
  - version: "4.10"
    upgradesFrom: "<5.0.0"
    releases:
      - {version: 4.10.0}
      - {version: 4.10.1} # lint: allow dead-end
  - version: "5.0"
    provides:
      - grafana.integreatly.org/v1beta1: [Grafana, GrafanaDashboard, GrafanaDatasource, GrafanaFolder]
    manifests:
      git: https://github.com/grafana/grafana-operator
      helm: {chart: deploy/helm/grafana-operator, build: {version: "v{version}"}}
    changes:
      - kind: breaking
        text: "All kinds move to the API group grafana.integreatly.org and change their form. Nothing converts them: run 5 beside 4 while you rewrite your objects."
        url: https://github.com/grafana/grafana-operator/blob/v5.24.0/docs/blog/v4-v5-migration.md
    releases:
      - {version: 5.0.0, commit: 590931c43e071ebd88ba28a079e1da198de53f67}
      - {version: 5.0.1, commit: 9321239f12761b4a74ff51f4cbc0043ee7e6351b}
      - {version: 5.0.2, commit: d5e2c21406a2bcec5fe618e486d2ed7ad11adad6}
  - version: "5.1"
    releases:
      - {version: 5.1.0, commit: 394b8ec4f2343fbe48d701650e126553c617759d}
  - version: "5.2"
    changes:
      - kind: breaking
        text: A dashboard that names no folder goes into one named after its namespace.
        url: https://github.com/grafana/grafana-operator/pull/1147
    releases:
      - {version: 5.2.0, commit: f0f2893e3f64bdeef0f01f67ba7e80774f9b8f4f}
  - version: "5.3"
    releases:
      - {version: 5.3.0, commit: b29547d564bb7105aca3fc35d111f36342a1cb01}
  - version: "5.4"
    releases:
      - {version: 5.4.0, commit: 6be5c9b352131af02d24a10ef65419552dfbf5f9}
      - {version: 5.4.1, commit: 89d647e9540d443cb6eff37bfb86eaf55f3eff5d}
      - {version: 5.4.2, commit: 0507a8f6746269f86b67ee3a713308ada437c1b4}
  - version: "5.5"
    releases:
      - {version: 5.5.0, commit: 7d469e2b733f00d687cd91cbaaecfb024f9c017c}
      - {version: 5.5.1, commit: 3d39fd3909e3b84b3e5530329f7f5d03b3c655a6}
      - {version: 5.5.2, commit: 8f64b5ed2f5d8dd72a8e59102e71b8aa27e5bfeb}
  - version: "5.6"
    releases:
      - {version: 5.6.0, commit: 5b97d64b8b317a62a2b938b8cbd17dc794983969}
      - {version: 5.6.1, commit: 72eda03a32aed759df98499f931abf491b285c7c}
      - {version: 5.6.2, commit: 9ba98c58d4c8d0299d7385f7c02d8605d78ce7b4}
      - {version: 5.6.3, commit: 6920d16a9ccb84ef358523fd9e7cdde287e05f8c}
  - version: "5.7"
    changes:
      - kind: action
        text: The default Grafana moves from 9.1 to 9.5. Pin the image of an instance that has to stay.
        url: https://github.com/grafana/grafana-operator/blob/v5.24.0/docs/docs/versioning.md
    provides:
      - grafana.integreatly.org/v1beta1: [Grafana, GrafanaAlertRuleGroup, GrafanaDashboard, GrafanaDatasource, GrafanaFolder]
    releases:
      - {version: 5.7.0, commit: ffccae108cdadf8ed8dc0db3b7574392c319dadd}
  - version: "5.8"
    releases:
      - {version: 5.8.0, commit: 9f1b655fc9177f53b9a7c698ed895e5487e64734}
      - {version: 5.8.1, commit: db260b8ba0c65b2c962e16726cf1dd1028dfe6c4}
  - version: "5.9"
    changes:
      - kind: breaking
        text: An object's instanceSelector can no longer be changed. Delete the object and make it again.
        url: https://github.com/grafana/grafana-operator/pull/1525
        since: 5.9.1
      - kind: action
        text: The default Grafana moves to 10.4. Set spec.version on an instance that has none and has to stay.
        url: https://github.com/grafana/grafana-operator/blob/v5.24.0/docs/docs/versioning.md
        since: 5.9.2
    provides:
      - grafana.integreatly.org/v1beta1: [Grafana, GrafanaAlertRuleGroup, GrafanaContactPoint, GrafanaDashboard, GrafanaDatasource, GrafanaFolder]
    releases:
      - {version: 5.9.0, commit: 0fc62ab86a08767c96fdfa1c3393e932f9d9bbaa}
      - {version: 5.9.1, commit: 707baa79418e4e63c06ce6d0d5677fda55a16d25}
      - {version: 5.9.2, commit: 03da115cb7c0f2030005c1a8fb7e7bd402368a6f}
  - version: "5.10"
    releases:
      - {version: 5.10.0, commit: fc7a4d394f2255eb07a05a6cba2ef465180b5d79}
  - version: "5.11"
    releases:
      - {version: 5.11.0, commit: b035c40dcd5bc14d8314c1edfc444e4b14d5f5c5}
  - version: "5.12"
    provides:
      - grafana.integreatly.org/v1beta1: [Grafana, GrafanaAlertRuleGroup, GrafanaContactPoint, GrafanaDashboard, GrafanaDatasource, GrafanaFolder, GrafanaNotificationPolicy]
    releases:
      - {version: 5.12.0, commit: 824b4f4f6c07de71c95e6e95beac1cb044100a90}
  - version: "5.13"
    releases:
      - {version: 5.13.0, commit: 1d51877d9ab11f084e60b27afdf6c4506051a43f}
  - version: "5.14"
    releases:
      - {version: 5.14.0, commit: 5e8bee1764720b86b4def38b5df05340bd34f625}
  - version: "5.15"
    releases:
      - {version: 5.15.0, commit: a9cb1a4efefff8de14a20ea01bb68202bdb944ab}
      - {version: 5.15.1, chartVersion: v5.15.1, commit: 6025362b1b61cd48e8473586015d4331f0e8e54c}
  - version: "5.16"
    manifests:
      helm: {repo: https://grafana.github.io/helm-charts, chart: grafana-operator}
    provides:
      - grafana.integreatly.org/v1beta1: [Grafana, GrafanaAlertRuleGroup, GrafanaContactPoint, GrafanaDashboard, GrafanaDatasource, GrafanaFolder, GrafanaNotificationPolicy, GrafanaNotificationTemplate]
    releases:
      - {version: 5.16.0, chartVersion: v5.16.0, digest: eec35fb911b1fa928f823da434a8d16cb16e766e6b7b93221e3a39d1991acaba}
  - version: "5.17"
    provides:
      - grafana.integreatly.org/v1beta1: [Grafana, GrafanaAlertRuleGroup, GrafanaContactPoint, GrafanaDashboard, GrafanaDatasource, GrafanaFolder, GrafanaLibraryPanel, GrafanaMuteTiming, GrafanaNotificationPolicy, GrafanaNotificationPolicyRoute, GrafanaNotificationTemplate]
    releases:
      - {version: 5.17.0, chartVersion: v5.17.0, digest: 37e93328c4a76db7e3c92296a3698ee305244363332ebb79f7b7e56c5bc43ea4}
      - {version: 5.17.1, chartVersion: v5.17.1, digest: 1673c401ec62f17c03f986c6dde019d628d26b572ff6d93e32e36c8dc1a8ca91}
  - version: "5.18"
    releases:
      - {version: 5.18.0, chartVersion: v5.18.0, digest: 5e7ea95e3d8dadb1ff085dfe0f1f00f636fa0eefec78f98d02109b1dca7356fa}
  - version: "5.19"
    changes:
      - kind: breaking
        text: A GrafanaAlertRuleGroup's folderRef and folderUID can no longer be changed.
        url: https://github.com/grafana/grafana-operator/pull/2042
    releases:
      - {version: 5.19.0}
      - {version: 5.19.1, chartVersion: v5.19.1, digest: 64439d0c9391fc8f70a79a709b1f21da3cabbcdc1ea24fabbb62fe72c4616c31}
      - {version: 5.19.2, chartVersion: v5.19.2, digest: ec1a025b1127ff01399c5a84d8f5d5a890f66a532d7b85eea39c62f8647a2f4a}
      - {version: 5.19.3, chartVersion: v5.19.3, digest: f5cf06d5ad2b8b66b6fe588de3f3bbbb38192791b7b51112437987300704f45e}
      - {version: 5.19.4, chartVersion: v5.19.4, digest: 94dc27a97f56303e71cfd24c1d67e00a653142c8955f0192c459e525e22d43c7}
  - version: "5.20"
    provides:
      - grafana.integreatly.org/v1beta1: [Grafana, GrafanaAlertRuleGroup, GrafanaContactPoint, GrafanaDashboard, GrafanaDatasource, GrafanaFolder, GrafanaLibraryPanel, GrafanaMuteTiming, GrafanaNotificationPolicy, GrafanaNotificationPolicyRoute, GrafanaNotificationTemplate, GrafanaServiceAccount]
    releases:
      - {version: 5.20.0, chartVersion: v5.20.0, digest: c40cdd0b2a7d0911eba50c0b50ce9293000579c865369bb369e3c1a276a6dbfa}
  - version: "5.21"
    releases:
      - {version: 5.21.0}
      - {version: 5.21.1, chartVersion: 5.21.1, digest: 38cf383814bb8366235f31aa27d7c841020682156991c9aea6b4e7d54432573f}
      - {version: 5.21.2, chartVersion: 5.21.2, digest: ddb864f93a8f6148d806dbb4469db42bc9b9180022ae6edbb3c57a237420c3c6}
      - {version: 5.21.3, chartVersion: 5.21.3, digest: ca3fbe5ca3b29c43e72648361392e236f0fd7e90cec4beaee072535e9c9d2115}
      - {version: 5.21.4, chartVersion: 5.21.4, digest: 1121fa7f5f34012a082bba745b98209fd123aea730a8303a6599962e5814d527}
  - version: "5.22"
    provides:
      - grafana.integreatly.org/v1beta1: [Grafana, GrafanaAlertRuleGroup, GrafanaContactPoint, GrafanaDashboard, GrafanaDatasource, GrafanaFolder, GrafanaLibraryPanel, GrafanaManifest, GrafanaMuteTiming, GrafanaNotificationPolicy, GrafanaNotificationPolicyRoute, GrafanaNotificationTemplate, GrafanaServiceAccount]
    releases:
      - {version: 5.22.0, chartVersion: 5.22.0, digest: 2a5028682143d589768598efff97d120310e3977b222f84209c2926b248a443f}
      - {version: 5.22.1, chartVersion: 5.22.1, digest: 80692eb8138bf95808f917268348ed3cd81eab9af36a3c134869cd874b8d9ca7}
      - {version: 5.22.2, chartVersion: 5.22.2, digest: a1fbc10e252e99a4f8836cb1051f0667b83976302e1019e56a0c6126c793bef2}
  - version: "5.23"
    releases:
      - {version: 5.23.0, chartVersion: 5.23.0, digest: e7a3ac3759d5360c7cbf17253a24f0b56e8525133f9832c00f183075f4566287}
  - version: "5.24"
    releases:
      - {version: 5.24.0, chartVersion: 5.24.0, digest: ffde0a5b1efab88d5e37a3b996b749849c8fe5a8b4b43dbb9301f360b9918a81}
