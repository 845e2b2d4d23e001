# The names and the selector are those that Kubernetes documents, so that such an install can be adopted.
apiVersion: v1
kind: ServiceAccount
metadata: { name: node-local-dns }
---
# A second address for CoreDNS, since the cache takes over the first.
apiVersion: v1
kind: Service
metadata:
  name: kube-dns-upstream
spec:
  selector: { k8s-app: kube-dns }
  ports:
    - { name: dns, port: 53, protocol: UDP }
    - { name: dns-tcp, port: 53, protocol: TCP }
---
apiVersion: v1
kind: Service
metadata:
  name: node-local-dns
  labels: &labels { k8s-app: node-local-dns }
  annotations: { prometheus.io/scrape: "true", prometheus.io/port: "9253" }
spec:
  clusterIP: None
  selector: *labels
  ports: [{ name: metrics, port: 9253 }]
---
apiVersion: v1
kind: ConfigMap
metadata: { name: node-local-dns }
data:
  Corefile: ${{ values.corefile }}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: node-local-dns
  labels: &labels { k8s-app: node-local-dns }
spec:
  selector: { matchLabels: *labels }
  updateStrategy: { rollingUpdate: { maxUnavailable: 10% } }
  template:
    metadata: { labels: *labels }
    spec:
      hostNetwork: true
      dnsPolicy: Default
      tolerations: [{ operator: Exists }]
      nodeSelector: { kubernetes.io/os: linux }
      priorityClassName: system-node-critical
      serviceAccountName: node-local-dns
      containers:
        - name: node-cache
          image: ${{ values.image }}
          # It writes /etc/Corefile from Corefile.base, and finds the Service's address in its environment.
          args: [-localip, "${{ values.addresses }}", -conf, /etc/Corefile, -upstreamsvc, kube-dns-upstream]
          securityContext: { capabilities: { add: [NET_ADMIN] } }
          resources: { requests: { cpu: 25m, memory: 16Mi } }
          ports:
            - { name: dns, containerPort: 53, protocol: UDP }
            - { name: dns-tcp, containerPort: 53, protocol: TCP }
            - { name: metrics, containerPort: 9253, protocol: TCP }
          readinessProbe:
            httpGet: &health { host: "${{ values.localIP }}", port: 8080, path: /health }
          livenessProbe: { httpGet: *health, initialDelaySeconds: 60, timeoutSeconds: 5 }
          volumeMounts:
            - { name: config-volume, mountPath: /etc/coredns }
            - { name: kube-dns-config, mountPath: /etc/kube-dns }
            - { name: xtables-lock, mountPath: /run/xtables.lock }
      volumes:
        - name: config-volume
          configMap: { name: node-local-dns, items: [{ key: Corefile, path: Corefile.base }] }
        - { name: kube-dns-config, configMap: { name: kube-dns, optional: true } }
        - { name: xtables-lock, hostPath: { path: /run/xtables.lock, type: FileOrCreate } }
