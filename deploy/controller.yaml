# The controller, with what it needs to report status. records.yaml lets it carry out runs.
apiVersion: v1
kind: Namespace
metadata:
  name: addonctl-system
  labels:
    # Only this level allows the host's network.
    pod-security.kubernetes.io/enforce: privileged
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: addonctl-controller
  namespace: addonctl-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: addonctl:status
rules:
  - apiGroups: [addonctl.dev]
    resources: [addons, catalogs, installplans]
    verbs: [get, list, watch]
  - apiGroups: [addonctl.dev]
    resources: [addons/status, catalogs/status]
    verbs: [update]
  # To tell the APIs that add-ons brought from the others.
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get, list, watch]
  - apiGroups: [apiregistration.k8s.io]
    resources: [apiservices]
    verbs: [list]
  # To find the versions of add-ons with `managed: false`.
  - apiGroups: [apps]
    resources: [daemonsets, deployments, statefulsets]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: addonctl:status
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "addonctl:status" }
subjects:
  - { kind: ServiceAccount, name: addonctl-controller, namespace: addonctl-system }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: addonctl:status
  namespace: addonctl-system
rules:
  # Revisions, values and pull secrets.
  - apiGroups: [""]
    resources: [configmaps, secrets]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: addonctl:status
  namespace: addonctl-system
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: "addonctl:status" }
subjects:
  - { kind: ServiceAccount, name: addonctl-controller, namespace: addonctl-system }
---
# Some platforms, GKE among them, admit critical pods only to a namespace that has a quota for them.
apiVersion: v1
kind: ResourceQuota
metadata:
  name: addonctl-critical-pods
  namespace: addonctl-system
spec:
  hard: { pods: "100" }
  scopeSelector:
    matchExpressions:
      - { scopeName: PriorityClass, operator: In, values: [system-cluster-critical] }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: addonctl-controller
  namespace: addonctl-system
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: addonctl-controller }
  # A node has the port once, so an old pod has to make room first.
  strategy:
    rollingUpdate: { maxSurge: 0, maxUnavailable: 1 }
  template:
    metadata:
      labels: { app.kubernetes.io/name: addonctl-controller }
    spec:
      serviceAccountName: addonctl-controller
      priorityClassName: system-cluster-critical
      # It installs the network plugin and DNS, so it runs on the node's network and resolver, and on nodes that wait for them.
      hostNetwork: true
      dnsPolicy: Default
      nodeSelector: { kubernetes.io/os: linux }
      tolerations:
        - { key: CriticalAddonsOnly, operator: Exists }
        - { key: node-role.kubernetes.io/control-plane, operator: Exists }
        - { key: node.kubernetes.io/not-ready, operator: Exists }
        - { key: node.kubernetes.io/network-unavailable, operator: Exists }
        - { key: node.cloudprovider.kubernetes.io/uninitialized, operator: Exists }
        - { key: node.cilium.io/agent-not-ready, operator: Exists }
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: controller
          image: addonctl:0.2.0
          args: [controller, "--listen=:9713"]
          # Without kube-proxy, the API server's Service has no route. This ConfigMap can give its own address.
          envFrom:
            - configMapRef: { name: addonctl-environment, optional: true }
          ports:
            - { name: metrics, containerPort: 9713 }
          livenessProbe:
            httpGet: { path: /healthz, port: metrics }
            timeoutSeconds: 10
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: metrics }
            timeoutSeconds: 10
          resources:
            requests: { cpu: 50m, memory: 300Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: {} }
