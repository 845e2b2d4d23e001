apiVersion: addonctl.dev/v1
kind: Package
name: aws-node-termination-handler
description: Drains a node before EC2 interrupts or retires it
namespace: kube-system
detect:
  images: [public.ecr.aws/aws-ec2/aws-node-termination-handler, docker.io/amazon/aws-node-termination-handler]
  charts: [aws-node-termination-handler]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/aws/aws-node-termination-handler, chart: config/helm/aws-node-termination-handler}
common:
  manifests: {git: https://github.com/aws/aws-node-termination-handler, helm: {chart: config/helm/aws-node-termination-handler}}
series:
  - version: "1.20"
    kubernetes: ">=1.25 <=1.28"
    evidence: {kind: tested, url: https://github.com/aws/aws-node-termination-handler/blob/62a8761d812b331620a0f006b55f70bcadb0462e/README.md}
    releases:
      - {version: 1.20.0, chartVersion: 0.22.0, commit: fa77420feee93333939c569372a667c794926f20}
  - version: "1.21"
    kubernetes: ">=1.25 <=1.29"
    evidence: {kind: tested, url: https://github.com/aws/aws-node-termination-handler/blob/62a8761d812b331620a0f006b55f70bcadb0462e/README.md}
    releases:
      - {version: 1.21.0, chartVersion: 0.23.0, commit: 1088b64a5bdf7c7aa5096481a0f8abf788e4a3ff}
  - version: "1.22"
    kubernetes: ">=1.25 <=1.30"
    evidence: {kind: tested, url: https://github.com/aws/aws-node-termination-handler/blob/62a8761d812b331620a0f006b55f70bcadb0462e/README.md}
    releases:
      - {version: 1.22.0, chartVersion: 0.24.0, commit: f74b2bb2ace6017f8a9129898ef7e7f9954eec90}
      - {version: 1.22.1, chartVersion: 0.24.1, commit: 2e49a2e7db728c3454374e1673617c6b333a2e97}
  - version: "1.23"
    kubernetes: ">=1.29 <=1.31"
    evidence: {kind: tested, url: https://github.com/aws/aws-node-termination-handler/blob/62a8761d812b331620a0f006b55f70bcadb0462e/README.md}
    releases:
      - {version: 1.23.0, chartVersion: 0.25.0, commit: ab11c08d7b34aec6ed671058e377bed417ccbce9, kubernetes: ">=1.25 <=1.30"}
      - {version: 1.23.1, chartVersion: 0.25.1, commit: 07c0756b25d86b465a9fe53e31528ae0edea6721}
  - version: "1.24"
    kubernetes: ">=1.29 <=1.31"
    evidence: {kind: tested, url: https://github.com/aws/aws-node-termination-handler/blob/62a8761d812b331620a0f006b55f70bcadb0462e/README.md}
    releases:
      - {version: 1.24.0, chartVersion: 0.26.0, commit: e191577bbb084d4f2f437bf2e7585632fc3766c6}
  - version: "1.25"
    kubernetes: ">=1.29 <=1.32"
    evidence: {kind: tested, url: https://github.com/aws/aws-node-termination-handler/blob/62a8761d812b331620a0f006b55f70bcadb0462e/README.md}
    releases:
      - {version: 1.25.0, chartVersion: 0.27.0, commit: 286ed54febd866a47ad158fe898c19ca7771a180}
      - {version: 1.25.1, chartVersion: 0.27.1, commit: 5641359c91288d0589c3c188309ce2771eb93838}
      - {version: 1.25.2, chartVersion: 0.27.2, commit: d2057875680d324bc2731022bf60fbd9fbcb34c1}
      - {version: 1.25.3, chartVersion: 0.27.3, commit: aec2f28b793ee11ff520c471087883152f8fdb6c}
      - {version: 1.25.4, chartVersion: 0.27.4, commit: 9ab67bafaf61c40c9053080e57034c30b88f1f8e}
      - {version: 1.25.5, chartVersion: 0.27.5, commit: e04dab66fb09459949326a23be17af35b6cd812e}
      - {version: 1.25.6, chartVersion: 0.27.6, commit: 77ca841d1329504e981542775f78403feb114048}
