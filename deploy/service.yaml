# Each replica's metrics. monitoring/ has what the Prometheus Operator needs to scrape them and to alert.
apiVersion: v1
kind: Service
metadata:
  name: addonctl-controller
  namespace: addonctl-system
  labels: { app.kubernetes.io/name: addonctl-controller }
spec:
  clusterIP: None
  selector: { app.kubernetes.io/name: addonctl-controller }
  ports:
    - { name: metrics, port: 9713, targetPort: metrics }
