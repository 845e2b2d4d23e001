# The running pods keep their old Corefile when the new one is broken, so only a fresh CoreDNS can tell. This one loads the
# Corefile, and has to find the API server through the cluster's DNS before it is ready. It needs no other image.
apiVersion: batch/v1
kind: Job
metadata:
  name: coredns-verify
  annotations:
    addonctl.dev/hook: verify
    addonctl.dev/pod-from: Deployment/coredns
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  backoffLimit: 0
  activeDeadlineSeconds: 240
  template:
    spec:
      restartPolicy: Never
      # It may share a node with the pods that serve.
      affinity: {}
      hostNetwork: false
      dnsPolicy: None
      dnsConfig:
        nameservers: ["${{ values.clusterIP }}"]
        searches: ["${{ values.domain }}"]
        options: [{ name: ndots, value: "5" }]
      containers:
        - name: coredns
          env:
            - { name: KUBERNETES_SERVICE_HOST, value: kubernetes.default.svc }
            - { name: KUBERNETES_SERVICE_PORT, value: "443" }
          terminationMessagePolicy: FallbackToLogsOnError
          # The Job's deadline comes first. A probe that gave up would end CoreDNS with status 0.
          startupProbe:
            httpGet: { path: /ready, port: "${{ values.probes.readiness }}" }
            periodSeconds: 1
            failureThreshold: 1000
          # The image has no shell, and CoreDNS never ends by itself. Once it has been ready, this probe of a closed port has the
          # kubelet stop it, and it exits with 0.
          livenessProbe:
            tcpSocket: { port: 9 }
            periodSeconds: 1
            failureThreshold: 1
