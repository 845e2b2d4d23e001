# Lets the controller install anything. To grant less, leave this file out and apply what `addonctl rbac` prints.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: addonctl:cluster-admin
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "cluster-admin" }
subjects:
  - { kind: ServiceAccount, name: addonctl-controller, namespace: addonctl-system }
