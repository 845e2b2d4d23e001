# What the controller needs for any run, apart from the add-ons' own objects.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: addonctl:records
rules:
  # For finalizers, and for the Addons of dependencies.
  - apiGroups: [addonctl.dev]
    resources: [addons]
    verbs: [create, patch, update, delete]
  - apiGroups: [addonctl.dev]
    resources: [installplans]
    verbs: [create, patch, delete]
  - apiGroups: [addonctl.dev]
    resources: [installplans/status]
    verbs: [patch]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames: [addons.addonctl.dev, catalogs.addonctl.dev, installplans.addonctl.dev]
    verbs: [create, patch]
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get]
  # To warn of a lost node.
  - apiGroups: [""]
    resources: [nodes]
    verbs: [list]
  # For the cluster's facts that manifests may use.
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [cluster-info, kubeadm-config, kubelet-config]
    verbs: [get]
  - apiGroups: [""]
    resources: [services]
    resourceNames: [kube-dns, kubernetes]
    verbs: [get]
  - apiGroups: [networking.k8s.io]
    resources: [servicecidrs]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: addonctl:records
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "addonctl:records" }
subjects:
  - { kind: ServiceAccount, name: addonctl-controller, namespace: addonctl-system }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: addonctl:records
  namespace: addonctl-system
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create, patch, delete]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, create, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: addonctl:records
  namespace: addonctl-system
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: "addonctl:records" }
subjects:
  - { kind: ServiceAccount, name: addonctl-controller, namespace: addonctl-system }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: addonctl:events
  namespace: default
rules:
  - apiGroups: [""]
    resources: [events]
    verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: addonctl:events
  namespace: default
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: "addonctl:events" }
subjects:
  - { kind: ServiceAccount, name: addonctl-controller, namespace: addonctl-system }
