# Names, selectors and mount points are kubeadm's, so that its install can be adopted.
apiVersion: v1
kind: ServiceAccount
metadata: { name: kube-proxy }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: "kubeadm:node-proxier" }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "system:node-proxier" }
subjects:
  - { kind: ServiceAccount, name: kube-proxy, namespace: "${{ addon.namespace }}" }
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kube-proxy
  labels: { app: kube-proxy }
data:
  config.conf: ${{ values.config }}
  kubeconfig.conf: |
    apiVersion: v1
    kind: Config
    current-context: node
    contexts:
      - name: node
        context: {cluster: this, user: kube-proxy}
    clusters:
      - name: this
        cluster:
          server: "${{ values.apiServer }}"
          certificate-authority: /var/run/secrets/kubernetes.io/serviceaccount/ca.crt
    users:
      - name: kube-proxy
        user: {tokenFile: /var/run/secrets/kubernetes.io/serviceaccount/token}
---
# `kubeadm join` reads the ConfigMap with its bootstrap token.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: kube-proxy }
rules:
  - { apiGroups: [""], resources: [configmaps], resourceNames: [kube-proxy], verbs: [get] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: kube-proxy }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: kube-proxy }
subjects:
  - { apiGroup: rbac.authorization.k8s.io, kind: Group, name: "system:bootstrappers:kubeadm:default-node-token" }
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: kube-proxy
  labels: &labels { k8s-app: kube-proxy }
spec:
  selector: { matchLabels: *labels }
  template:
    metadata:
      labels: *labels
      # kube-proxy reads its files when it starts, so a change to them has to roll the pods.
      annotations:
        kube-proxy.addonctl.dev/config: ${{ values.config }}
        kube-proxy.addonctl.dev/api-server: ${{ values.apiServer }}
    spec:
      # It has to run on every node before there is a pod network, a Service address or DNS.
      hostNetwork: true
      tolerations: [{ operator: Exists }]
      nodeSelector: { kubernetes.io/os: linux }
      priorityClassName: system-node-critical
      serviceAccountName: kube-proxy
      containers:
        - name: kube-proxy
          image: ${{ values.image }}
          command:
            - /usr/local/bin/kube-proxy
            - --config=/var/lib/kube-proxy/config.conf
            - --hostname-override=$(NODE_NAME)
          env:
            - { name: NODE_NAME, valueFrom: { fieldRef: { fieldPath: spec.nodeName } } }
          securityContext: { privileged: true }
          volumeMounts:
            - { name: kube-proxy, mountPath: /var/lib/kube-proxy }
            - { name: xtables-lock, mountPath: /run/xtables.lock }
            - { name: lib-modules, mountPath: /lib/modules, readOnly: true }
      volumes:
        - { name: kube-proxy, configMap: { name: kube-proxy } }
        - { name: xtables-lock, hostPath: { path: /run/xtables.lock, type: FileOrCreate } }
        - { name: lib-modules, hostPath: { path: /lib/modules } }
