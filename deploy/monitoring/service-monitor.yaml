apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: addonctl-controller
  namespace: addonctl-system
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: addonctl-controller }
  endpoints:
    - port: metrics
