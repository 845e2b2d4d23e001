# Facts alone, since EKS installs it. The versions are the image's: EKS numbers its add-on differently, from 1.0.0 on.
apiVersion: addonctl.dev/v1
kind: Package
name: eks-pod-identity-agent
description: Gives pods on EKS the credentials of an IAM role
namespace: kube-system
detect:
  images: [602401143452.dkr.ecr.us-west-2.amazonaws.com/eks/eks-pod-identity-agent]
  charts: [eks-pod-identity-agent]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/aws/eks-pod-identity-agent}
series:
  - version: "0.1"
    releases:
      - {version: 0.1.17}
      - {version: 0.1.19}
      - {version: 0.1.20}
      - {version: 0.1.21}
      - {version: 0.1.22}
      - {version: 0.1.23}
      - {version: 0.1.24}
      - {version: 0.1.25}
      - {version: 0.1.26}
      - {version: 0.1.27}
      - {version: 0.1.28}
      - {version: 0.1.29}
      - {version: 0.1.30}
      - {version: 0.1.31}
      - {version: 0.1.32}
      - {version: 0.1.33}
      - {version: 0.1.34}
      - {version: 0.1.35}
      - {version: 0.1.36}
      - {version: 0.1.37}
