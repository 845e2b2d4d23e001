apiVersion: addonctl.dev/v1
kind: Package
name: kuberay
description: The operator that runs Ray clusters, jobs and services
namespace: ray-system
detect:
  images: [quay.io/kuberay/operator]
  charts: [kuberay-operator]
# Its charts state no appVersion.
numbering: chart
checked: "2026-08-22"
upstream:
  helm: {repo: https://ray-project.github.io/kuberay-helm, chart: kuberay-operator}
  git: {url: https://github.com/ray-project/kuberay}
common:
  manifests:
    helm: {repo: https://ray-project.github.io/kuberay-helm, chart: kuberay-operator}
series:
  - version: "0.4"
    provides:
      - ray.io/v1alpha1: [RayCluster, RayJob, RayService]
    releases:
      - {version: 0.4.0, chartVersion: 0.4.0, digest: b1158d94fc8be20a6aa2968fdc5ac634dd1f0f7d1f337c39da1ecbe4721aad58}
  - version: "0.5"
    releases:
      - {version: 0.5.0, chartVersion: 0.5.0, digest: b95f50c56919d51b854ee3f7da8991f5b257e6a195d7393300f9d1d588873093}
      - {version: 0.5.1, chartVersion: 0.5.1, digest: 0fbd001f56b708c887b1bf11b9c73c6037e80879edea87b5a2bc18218f4b3380}
      - {version: 0.5.2, chartVersion: 0.5.2, digest: e96c0e72f2db8154f3f6588ab890edb266d388584bbed8caec0f6edda2b78e75}
  - version: "0.6"
    releases:
      - {version: 0.6.0, chartVersion: 0.6.0, digest: 39542f27a84dbc04ee2f22729abf4ad4557e7c976b21ff09900f7276e38522ec}
      - {version: 0.6.1, chartVersion: 0.6.1, digest: 1b2ff6e75170d69557faa3750a1d5e10e3f05d16c611fef498954ce4f3132357}
  - version: "1.0"
    provides:
      - ray.io/v1: [RayCluster, RayJob, RayService]
      - ray.io/v1alpha1: [RayCluster, RayJob, RayService]
    releases:
      - {version: 1.0.0, chartVersion: 1.0.0, digest: d834b0a953d2402dc79b05bcf34ecfaa8acbf5623798a1df1bb7d77831afdab6}
  - version: "1.1"
    releases:
      - {version: 1.1.0, chartVersion: 1.1.0, digest: a815e717505ed737ee1b5a196dd0e77276ed383e288ea1d9d16dd1fbf7d233b3}
      - {version: 1.1.1, chartVersion: 1.1.1, digest: 98d0c5ef44380372de87db26b8026ccbd99050b576f6f13edf40a54a6ca4a70f}
  - version: "1.2"
    releases:
      - {version: 1.2.0, chartVersion: 1.2.0, digest: 38a9e0809b5dceec99c808eeb4a4d42238aaa76f10298ec1bd8edff870e55ba5}
      - {version: 1.2.1, chartVersion: 1.2.1, digest: 624c2409079c38c89a0329ade514cd5daf2ae5c30179e674214e0ae2731c13d9}
      - {version: 1.2.2, chartVersion: 1.2.2, digest: c416e188261e4b948f327ffd20896f0d464f630993193af4993ba70a27d94d7c}
  - version: "1.3"
    releases:
      - {version: 1.3.0, chartVersion: 1.3.0, digest: 425fac6ad7c00d17d6488d4895b9329c1028806f6083028f79fd2b28b80eb0c1}
      - {version: 1.3.1, chartVersion: 1.3.1, digest: 50d09fa2db2454975fdc3acefd63c17194bd1652e272ecfce2f2347d10a2c2ee}
      - {version: 1.3.2, chartVersion: 1.3.2, digest: 2d153d1935da7684a2ba70ee50a0594a858c07ed9711fd164bf658f9180ea22b}
  - version: "1.4"
    releases:
      - {version: 1.4.0, chartVersion: 1.4.0, digest: 97f811be5c3ec8791e93448b634082b621906158789d2f02dfb9be927b7ed869}
      - {version: 1.4.1, chartVersion: 1.4.1, digest: 1b69b9a816decc7147c9ab9bb9c48a3b1f30b5cea5c828c73221ef2fd121923d}
      - {version: 1.4.2, chartVersion: 1.4.2, digest: 4a36c3c08dd799d3384f50f3744183dd7c89cf4f1540ea93450acaacf557562b}
  - version: "1.5"
    manifests:
      git: https://github.com/ray-project/kuberay
      helm: {chart: helm-chart/kuberay-operator, build: {version: "{version}"}}
    releases:
      - {version: 1.5.0, commit: 21cf8ccdc0f617931ab424b884248a8c637b4136}
      - {version: 1.5.1, commit: 9e8a2c085b7b7c96cf7cc5d857787bc2d78406c6}
      - {version: 1.5.2, commit: 9f65eca1d6226d20f9e7c340f2af27cc4a1c9985}
  - version: "1.6"
    provides:
      - ray.io/v1: [RayCluster, RayCronJob, RayJob, RayService]
      - ray.io/v1alpha1: [RayCluster, RayJob, RayService]
    releases:
      - {version: 1.6.0, commit: 3fe72c3c876d2a530b50870f14b76a8e94bb1f9b}
      - {version: 1.6.1, commit: c9ddfc2459dabc4149b8f383df2f6f6325e9b56c}
      - {version: 1.6.2, commit: 598eb66aa077c55ae04fa87b192238a3ec184e88}
  - version: "1.7"
    releases:
      - {version: 1.7.0, commit: 59d663aeec13760646da3db9c1cf8cfe883e30b7}
