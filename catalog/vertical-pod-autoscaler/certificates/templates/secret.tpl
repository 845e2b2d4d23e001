{{- $name := "vpa-webhook.kube-system.svc" }}
{{- $authority := genCA "vpa-webhook-ca" 36500 }}
{{- $server := genSignedCert $name nil (list $name) 36500 $authority }}
apiVersion: v1
kind: Secret
metadata:
  name: vpa-tls-certs
  namespace: kube-system
data:
  caCert.pem: {{ $authority.Cert | b64enc }}
  serverCert.pem: {{ $server.Cert | b64enc }}
  serverKey.pem: {{ $server.Key | b64enc }}
