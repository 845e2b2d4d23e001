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
releases:
  # CoreDNS names no newest Kubernetes. It reads discovery.k8s.io/v1, which came in 1.21.
  - &release
    version: 1.11.1 # kubeadm 1.29 and 1.30
    kubernetes: ">=1.21"
    evidence:
      { kind: minimum, url: "https://kubernetes.io/docs/reference/using-api/deprecation-guide/#endpointslice-v125" }
    provides: [dns]
    requires: [{ api: discovery.k8s.io/v1/EndpointSlice }]
    manifests: { path: manifests.yaml, substitute: true }
  - { <<: *release, version: 1.11.3 } # kubeadm 1.31 and 1.32
  - { <<: *release, version: 1.11.4 }
  - { <<: *release, version: 1.12.0 } # kubeadm 1.33
  - &named-probe-ports
    <<: *release
    version: 1.12.1 # kubeadm 1.34, which began to name these ports
    values:
      ports:
        - *udp
        - *tcp
        - *metrics
        - { name: liveness-probe, containerPort: 8080, protocol: TCP }
        - { name: readiness-probe, containerPort: 8181, protocol: TCP }
      probes: { liveness: liveness-probe, readiness: readiness-probe }
  - { <<: *named-probe-ports, version: 1.12.3 }
  - { <<: *named-probe-ports, version: 1.13.1 }
