apiVersion: addonctl.dev/v1
kind: Package
name: coredns
description: The cluster's DNS server
namespace: kube-system
detect:
  images: [registry.k8s.io/coredns/coredns, k8s.gcr.io/coredns/coredns, coredns/coredns]
  charts: [coredns]
values:
  image: registry.k8s.io/coredns/coredns:v${{ addon.version }}
  replicas: 2
  clusterIP: ${{ cluster.dnsIP }}
  domain: ${{ cluster.dnsDomain }}
  corefile: |
    .:53 {
        kubernetes ${{ values.domain }} in-addr.arpa ip6.arpa {
            pods insecure
            ttl 30
            fallthrough in-addr.arpa ip6.arpa
        }
        forward . /etc/resolv.conf {
            max_concurrent 1000
        }
        cache 30 {
            disable success ${{ values.domain }}
            disable denial ${{ values.domain }}
        }
        loadbalance
        loop
        reload
        errors
        prometheus :9153
        ready :8181
        health :8080 {
            lameduck 5s
        }
    }
  resources:
    requests: { cpu: 100m, memory: 70Mi }
    limits: { memory: 170Mi }
  ports:
    - &udp { name: dns, containerPort: 53, protocol: UDP }
    - &tcp { name: dns-tcp, containerPort: 53, protocol: TCP }
    - &metrics { name: metrics, containerPort: 9153, protocol: TCP }
  probes: { liveness: 8080, readiness: 8181 }
valuesSchema:
  type: object
  additionalProperties: false
  required: [image, replicas, clusterIP, corefile, resources, ports, probes]
  properties:
    image: { type: string }
    replicas: { type: integer, minimum: 0 }
    clusterIP:
      description: The address that the kubelets give to pods as their DNS server.
      type: string
      pattern: "^[0-9a-fA-F.:]+$"
    domain: { type: string, pattern: "^[-a-zA-Z0-9.]+$" }
    corefile:
      description: The whole Corefile. Keep its health and ready plugins, which answer the probes.
      type: string
    resources: { type: object }
    ports: { description: The container's ports., type: array, items: { type: object } }
    probes:
      description: The ports of the health and ready plugins, by number or name.
      type: object
      additionalProperties: false
      required: [liveness, readiness]
      properties:
        liveness: { type: [integer, string] }
        readiness: { type: [integer, string] }
checked: "2026-08-22"
upstream:
  helm: {repo: https://coredns.github.io/helm, chart: coredns}
  git: {url: https://github.com/coredns/coredns}
common:
  provides: [dns]
  chart: {helm: {repo: https://coredns.github.io/helm, chart: coredns}}
# Kubernetes copies only some patches to its registry. Our manifests are for those known to be there.
series:
  - version: "1.9"
    changes:
      - kind: breaking
        text: >-
          The kubernetes plugin no longer answers queries with wildcards, such as any.any.svc.cluster.local.
        url: https://github.com/coredns/coredns/blob/v1.9.0/notes/coredns-1.9.0.md
    releases:
      - {version: 1.9.0}
      - {version: 1.9.1, chartVersion: 1.19.2, otherCharts: [1.19.0, 1.19.1], digest: ac61e28d8238cc06e9147f08d6f298c822ac60b3f544d03a37f152ba207bbdee}
      - {version: 1.9.2, chartVersion: 1.19.3, digest: 836dd70e61361d2dafbb1683197165a9f7d225f80eacf9fd9afe92d610eae696}
      - version: 1.9.3 # kubeadm 1.25
        chartVersion: 1.19.6
        otherCharts: [1.19.4, 1.19.5]
        digest: 31b47a5c3c22552e9d65cea805dc558cb7dd44d13c9f036c202ee6c64f927c45
        manifests: &own
          - {path: manifests.yaml, substitute: true}
          - {path: verify.yaml, substitute: true}
        values:
          # The cache plugin learnt `disable` in 1.9.4.
          corefile: |
            .:53 {
                kubernetes ${{ values.domain }} in-addr.arpa ip6.arpa {
                    pods insecure
                    ttl 30
                    fallthrough in-addr.arpa ip6.arpa
                }
                forward . /etc/resolv.conf {
                    max_concurrent 1000
                }
                cache 30
                loadbalance
                loop
                reload
                errors
                prometheus :9153
                ready :8181
                health :8080 {
                    lameduck 5s
                }
            }
      - {version: 1.9.4, values: {}, chartVersion: 1.20.2, otherCharts: [1.19.7, 1.19.8, 1.19.9, 1.19.10, 1.20.0, 1.20.1], digest: 94cf2c5fb1aff5a599c4e7f8c5eba34dbb03f1ba09c75682b2673ea8082f59d6}
  - version: "1.10"
    releases:
      - {version: 1.10.0}
      - {version: 1.10.1, chartVersion: 1.24.5, otherCharts: [1.21.0, 1.22.0, 1.23.0, 1.24.0, 1.24.1, 1.24.2, 1.24.3, 1.24.4], digest: 46443db2ecffbc960328776299f7aec8f180195b416d002031302e2dde4be7e1}
  - version: "1.11"
    # CoreDNS names no newest Kubernetes. From here on it reads only discovery.k8s.io/v1, which came in 1.21.
    kubernetes: ">=1.21"
    evidence: &endpoint-slices
      {kind: minimum, url: "https://kubernetes.io/docs/reference/using-api/deprecation-guide/#endpointslice-v125"}
    requires: [{api: discovery.k8s.io/v1/EndpointSlice}]
    changes:
      - kind: action
        text: >-
          The image runs as a user other than root. In manifests of your own, keep the capability NET_BIND_SERVICE
          for the container.
        url: https://github.com/coredns/coredns/blob/v1.11.0/Dockerfile
      - kind: breaking
        text: >-
          The forward plugin's metrics for requests, responses and health checks give way to ones that begin with
          coredns_proxy. Change dashboards and alerts.
        url: https://github.com/coredns/coredns/blob/v1.11.0/plugin/forward/README.md
      - kind: breaking
        text: >-
          With no size given, the bufsize plugin limits answers over UDP to 1232 bytes.
        url: https://github.com/coredns/coredns/blob/v1.11.1/notes/coredns-1.11.0.md
    releases:
      - {version: 1.11.0, manifests: [], chartVersion: 1.25.0, digest: a269178ffeeb6984eff51aaf2cd444dd595deea0f50be70a3159f5639d8af73b}
      - {version: 1.11.1, manifests: *own, chartVersion: 1.31.0, otherCharts: [1.26.0, 1.27.0, 1.27.1, 1.28.0, 1.28.1, 1.28.2, 1.29.0, 1.30.0], digest: a057fed7108dd3e355b5bebeafe2d8b621a20e31e353da1996185ae8595058ff} # kubeadm 1.29 and 1.30
      - {version: 1.11.3, chartVersion: 1.36.1, otherCharts: [1.32.0, 1.33.0, 1.34.0, 1.35.0, 1.35.1, 1.36.0], digest: f790cc67b9e12d9267c2bbfc63ef4143400b9cc8c48ec4a293ce5683292aa53b}
      - {version: 1.11.4, chartVersion: 1.38.1, otherCharts: [1.36.2, 1.37.0, 1.37.1, 1.37.2, 1.37.3, 1.38.0], digest: 6217a08e2b32032731b08a75bea40bbd57318c1afd44445003002e739118b809}
  - version: "1.12"
    kubernetes: ">=1.21"
    evidence: *endpoint-slices
    changes:
      - kind: breaking
        since: 1.12.4
        text: >-
          Each rule of the header plugin must begin with query or response. Put response before a bare set or
          clear, or the Corefile does not load.
        url: https://github.com/coredns/coredns/blob/v1.12.4/plugin/header/README.md
    releases:
      - {version: 1.12.0, chartVersion: 1.42.2, otherCharts: [1.39.0, 1.39.1, 1.39.2, 1.40.0, 1.41.0, 1.42.0, 1.42.1], digest: f97de17486f5bbd8ba59f9097d20de0bbb85b081c8548094cc47e7cf142971ad}
      - version: 1.12.1 # kubeadm 1.34, which began to name these ports
        values:
          ports:
            - *udp
            - *tcp
            - *metrics
            - {name: liveness-probe, containerPort: 8080, protocol: TCP}
            - {name: readiness-probe, containerPort: 8181, protocol: TCP}
          probes: {liveness: liveness-probe, readiness: readiness-probe}
      - {version: 1.12.2, manifests: [], chartVersion: 1.43.1, otherCharts: [1.42.3, 1.42.4, 1.43.0], digest: 8efbd9003b2c4d20b1eb8002113a5f81e4f8b796226ebb7b3cdfcc51c0819186}
      - {version: 1.12.3, manifests: *own, chartVersion: 1.44.3, otherCharts: [1.43.2, 1.43.3], digest: 903c99198cda6cac4baa25061975b85f1357c6d05bc039ea6ed582ac1346b5cc}
      - {version: 1.12.4, manifests: []}
  - version: "1.13"
    kubernetes: ">=1.21"
    evidence: *endpoint-slices
    releases:
      - {version: 1.13.0}
      - {version: 1.13.1, manifests: *own, chartVersion: 1.46.2, otherCharts: [1.45.0, 1.45.1, 1.45.2, 1.46.0, 1.46.1], digest: 4c12217e06b5bf8cddf6250df55852832fbd5e0e4c89520fd10a96d0c4867b2b}
      - {version: 1.13.2, manifests: []}
  - version: "1.14"
    kubernetes: ">=1.21"
    evidence: *endpoint-slices
    changes:
      - kind: breaking
        text: >-
          A regular expression in the Corefile may have at most 10,000 characters.
        url: https://github.com/coredns/coredns/blob/v1.14.0/plugin/rewrite/README.md
    releases:
      - {version: 1.14.0}
      - {version: 1.14.1}
      - {version: 1.14.2, manifests: *own}
      - {version: 1.14.3, manifests: []}
      - {version: 1.14.4}
      - {version: 1.14.5}
      - {version: 1.14.6, manifests: *own}
      - {version: 1.14.7, manifests: []}
