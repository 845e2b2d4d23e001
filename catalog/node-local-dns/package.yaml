apiVersion: addonctl.dev/v1
kind: Package
name: node-local-dns
description: NodeLocal DNSCache, a caching DNS server on every node
namespace: kube-system
detect:
  images: [registry.k8s.io/dns/k8s-dns-node-cache, k8s.gcr.io/dns/k8s-dns-node-cache]
  charts: [node-local-dns]
values:
  image: registry.k8s.io/dns/k8s-dns-node-cache:${{ addon.version }}
  domain: ${{ cluster.dnsDomain }}
  localIP: 169.254.20.10
  # It answers on the cluster's DNS address too, so the kubelets need no change.
  addresses: ${{ values.localIP }},${{ cluster.dnsIP }}
  bind: ${{ values.localIP }} ${{ cluster.dnsIP }}
  # The program itself fills in the two __PILLAR__ names: CoreDNS's second address, and the node's resolvers.
  corefile: |
    ${{ values.domain }}:53 in-addr.arpa:53 ip6.arpa:53 {
        bind ${{ values.bind }}
        forward . __PILLAR__CLUSTER__DNS__ {
            force_tcp
        }
        cache 30 {
            denial 9984 5
        }
        loop
        reload
        errors
        prometheus :9253
    }
    .:53 {
        bind ${{ values.bind }}
        forward . __PILLAR__UPSTREAM__SERVERS__
        cache 30
        loop
        reload
        errors
        prometheus :9253
        health ${{ values.localIP }}:8080
    }
valuesSchema:
  type: object
  additionalProperties: false
  required: [image, localIP, addresses, corefile]
  properties:
    image: { type: string }
    domain: { type: string, pattern: "^[-a-zA-Z0-9.]+$" }
    localIP:
      description: An IPv4 address that nothing else on the nodes uses.
      type: string
      pattern: "^[0-9.]+$"
    addresses:
      description: The addresses that it takes over on each node, with commas. With kube-proxy in IPVS mode, localIP alone.
      type: string
      pattern: "^[0-9a-fA-F.:,]+$"
    bind: { description: "The same addresses, with spaces.", type: string, pattern: "^[0-9a-fA-F.: ]+$" }
    corefile: { description: The whole Corefile., type: string }
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/kubernetes/dns, tags: "{version}"}
common:
  kubernetes: ">=1.18"
  evidence: {kind: minimum, url: "https://kubernetes.io/docs/tasks/administer-cluster/nodelocaldns/"}
  requires: [{addon: coredns}]
  manifests: {path: manifests.yaml, substitute: true}
series:
  - version: "1.22"
    releases:
      - {version: 1.22.0}
      - {version: 1.22.1}
      - {version: 1.22.2}
      - {version: 1.22.3}
      - {version: 1.22.4}
      - {version: 1.22.5}
      - {version: 1.22.6}
      - {version: 1.22.7}
      - {version: 1.22.8}
      - {version: 1.22.9}
      - {version: 1.22.10}
      - {version: 1.22.11}
      - {version: 1.22.12}
      - {version: 1.22.13}
      - {version: 1.22.14}
      - {version: 1.22.15}
      - {version: 1.22.16}
      - {version: 1.22.17}
      - {version: 1.22.18}
      - {version: 1.22.19}
      - {version: 1.22.20}
      - {version: 1.22.21}
      - {version: 1.22.22}
      - {version: 1.22.23}
      - {version: 1.22.24}
      - {version: 1.22.25}
      - {version: 1.22.26}
      - {version: 1.22.27}
      - {version: 1.22.28}
  - version: "1.23"
    releases:
      - {version: 1.23.0}
      - {version: 1.23.1}
  - version: "1.24"
    releases:
      - {version: 1.24.0}
      - {version: 1.24.1}
  - version: "1.25"
    releases:
      - {version: 1.25.0}
  - version: "1.26"
    releases:
      - {version: 1.26.0}
      - {version: 1.26.1}
      - {version: 1.26.2}
      - {version: 1.26.3}
      - {version: 1.26.4}
      - {version: 1.26.5}
      - {version: 1.26.6}
      - {version: 1.26.7}
