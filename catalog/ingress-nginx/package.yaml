apiVersion: addonctl.dev/v1
kind: Package
name: ingress-nginx
description: An Ingress controller built on NGINX
deprecated: Upstream has retired it. Plan a move to another Ingress or Gateway controller.
detect:
  images:
    - registry.k8s.io/ingress-nginx/controller
    - registry.k8s.io/ingress-nginx/controller-chroot
  charts: [ingress-nginx]
releases:
  - version: 1.9.6
    kubernetes: ">=1.25 <=1.29"
    evidence:
      kind: supported
      url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md#L96
    manifests:
      git: https://github.com/kubernetes/ingress-nginx
      commit: 7d6fa0badf074389b41857424ef2e580f104582b
      path: deploy/static/provider/cloud/deploy.yaml
  - version: 1.10.6
    kubernetes: ">=1.26 <=1.30"
    evidence:
      kind: supported
      url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md#L89
    manifests:
      git: https://github.com/kubernetes/ingress-nginx
      commit: ae204a74da4267f99cd82569d77ac69741b40fca
      path: deploy/static/provider/cloud/deploy.yaml
  - version: 1.11.8
    kubernetes: ">=1.26 <=1.30"
    evidence:
      kind: supported
      url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md#L80
    manifests:
      git: https://github.com/kubernetes/ingress-nginx
      commit: 2d1412fad50737e76d21085e0fb6f2ec609fb3ed
      path: deploy/static/provider/cloud/deploy.yaml
  - version: 1.12.8
    kubernetes: ">=1.28 <=1.32"
    evidence:
      kind: supported
      url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md#L70
    manifests:
      git: https://github.com/kubernetes/ingress-nginx
      commit: f2999a195b20914d34c0d3c90ab5e694b4e8088b
      path: deploy/static/provider/cloud/deploy.yaml
  - version: 1.13.9
    kubernetes: ">=1.29 <=1.33"
    evidence:
      kind: supported
      url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md#L60
    manifests:
      git: https://github.com/kubernetes/ingress-nginx
      commit: 279297c6f5b86f8867a01951616ccb9513b38bc2
      path: deploy/static/provider/cloud/deploy.yaml
  - version: 1.14.5
    kubernetes: ">=1.30 <=1.34"
    evidence:
      kind: supported
      url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md#L54
    manifests:
      git: https://github.com/kubernetes/ingress-nginx
      commit: 0a6fadc01bd4706bc77ceaf91487345a8d03d9c0
      path: deploy/static/provider/cloud/deploy.yaml
  - version: 1.15.1
    kubernetes: ">=1.31 <=1.35"
    evidence:
      kind: supported
      url: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md#L52
    manifests:
      git: https://github.com/kubernetes/ingress-nginx
      commit: 0a5901f3c64f11e92e487799b8da3f00cca37515
      path: deploy/static/provider/cloud/deploy.yaml
