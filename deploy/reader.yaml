# Shows what is installed. Whoever has view, edit or admin through a ClusterRoleBinding has this too.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: addonctl:reader
  labels:
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
  - apiGroups: [addonctl.dev]
    resources: [addons, catalogs, installplans]
    verbs: [get, list, watch]
---
# With the role above, all that scan, status and the findings of a Kubernetes upgrade read. It is bound to nobody.
# Helm keeps its releases in Secrets, and whoever may list those can read every Secret in the cluster.
# For an add-on's hop that drops an API version, add list of that add-on's kinds.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: addonctl:inspector
rules:
  - apiGroups: [""]
    resources: [configmaps, namespaces, nodes, pods, secrets, services]
    verbs: [get, list]
  - apiGroups: [apps]
    resources: [daemonsets, deployments, statefulsets]
    verbs: [list]
  - apiGroups: [batch]
    resources: [cronjobs]
    verbs: [list]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterrolebindings, clusterroles]
    verbs: [list]
  # Webhooks, budgets, backends and OLM, and the groups that lose a version from Kubernetes 1.25 on.
  - apiGroups:
      - admissionregistration.k8s.io
      - apiextensions.k8s.io
      - apiregistration.k8s.io
      - autoscaling
      - certificates.k8s.io
      - coordination.k8s.io
      - discovery.k8s.io
      - events.k8s.io
      - flowcontrol.apiserver.k8s.io
      - networking.k8s.io
      - node.k8s.io
      - policy
      - resource.k8s.io
      - scheduling.k8s.io
      - storage.k8s.io
      - storagemigration.k8s.io
      - olm.operatorframework.io
      - operators.coreos.com
    resources: ["*"]
    verbs: [get, list]
  - nonResourceURLs: [/metrics]
    verbs: [get]
