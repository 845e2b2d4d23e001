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
