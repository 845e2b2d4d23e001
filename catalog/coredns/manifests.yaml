# The names are kubeadm's and the pods come out equal to its own, so that adopting its install restarts nothing.
apiVersion: v1
kind: ServiceAccount
metadata: { name: coredns }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: "system:coredns" }
rules:
  - { apiGroups: [""], resources: [endpoints, services, pods, namespaces], verbs: [list, watch] }
  - { apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: "system:coredns" }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "system:coredns" }
subjects:
  - { kind: ServiceAccount, name: coredns, namespace: "${{ addon.namespace }}" }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: coredns }
data:
  Corefile: ${{ values.corefile }}
---
apiVersion: v1
kind: Service
metadata:
  name: kube-dns
  labels: { k8s-app: kube-dns, kubernetes.io/name: CoreDNS, kubernetes.io/cluster-service: "true" }
  annotations: { prometheus.io/scrape: "true", prometheus.io/port: "9153" }
spec:
  clusterIP: ${{ values.clusterIP }}
  selector: { k8s-app: kube-dns }
  ports:
    - { name: dns, port: 53, targetPort: 53, protocol: UDP }
    - { name: dns-tcp, port: 53, targetPort: 53, protocol: TCP }
    - { name: metrics, port: 9153, targetPort: 9153, protocol: TCP }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  labels: &labels { k8s-app: kube-dns }
spec:
  replicas: ${{ values.replicas }}
  selector: { matchLabels: *labels }
  strategy: { type: RollingUpdate, rollingUpdate: { maxUnavailable: 1 } }
  template:
    metadata: { labels: *labels }
    spec:
      # The node's resolvers, since the cluster's would be this pod itself.
      dnsPolicy: Default
      serviceAccountName: coredns
      priorityClassName: system-cluster-critical
      nodeSelector: { kubernetes.io/os: linux }
      tolerations:
        - { key: CriticalAddonsOnly, operator: Exists }
        - { key: node-role.kubernetes.io/control-plane, effect: NoSchedule }
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                topologyKey: kubernetes.io/hostname
                labelSelector: { matchExpressions: [{ key: k8s-app, operator: In, values: [kube-dns] }] }
      volumes:
        - name: config-volume
          configMap: { name: coredns, items: [{ key: Corefile, path: Corefile }] }
      containers:
        - name: coredns
          image: ${{ values.image }}
          args: [-conf, /etc/coredns/Corefile]
          volumeMounts: [{ name: config-volume, mountPath: /etc/coredns, readOnly: true }]
          ports: ${{ values.ports }}
          resources: ${{ values.resources }}
          readinessProbe:
            httpGet: { path: /ready, port: "${{ values.probes.readiness }}" }
          livenessProbe:
            httpGet: { path: /health, port: "${{ values.probes.liveness }}" }
            initialDelaySeconds: 60
            timeoutSeconds: 5
            failureThreshold: 5
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL], add: [NET_BIND_SERVICE] }
