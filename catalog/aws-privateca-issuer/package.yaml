apiVersion: addonctl.dev/v1
kind: Package
name: aws-privateca-issuer
description: Lets cert-manager get certificates from AWS Private CA
detect:
  images: [public.ecr.aws/k1n1h4h4/cert-manager-aws-privateca-issuer]
  charts: [aws-privateca-issuer]
checked: "2026-08-22"
upstream:
  helm: {repo: https://cert-manager.github.io/aws-privateca-issuer, chart: aws-privateca-issuer}
common:
  requires: [{addon: cert-manager}]
  manifests: {helm: {repo: https://cert-manager.github.io/aws-privateca-issuer, chart: aws-privateca-issuer}}
series:
  - version: "1.2"
    provides:
      - awspca.cert-manager.io/v1beta1: [AWSPCAClusterIssuer, AWSPCAIssuer]
    releases:
      - {version: 1.2.0, chartVersion: 1.2.0, digest: 7f329c97c444369ce6e0afd226f44f9e3c24c882b7ec4a7d8a2f27f09acdf2db}
      - {version: 1.2.1, chartVersion: 1.2.1, digest: 76406d6ca46adfac170eaed000c3761ec8a312fd9e09689fc57d5b6071de8087}
      - {version: 1.2.2, chartVersion: 1.2.2, digest: 3301a7ad3f84c21de0e48db95cb6e0ae8f2e2b4ac11d2940e0c498bc68f0aaf6}
      - {version: 1.2.3, chartVersion: 1.2.3, digest: ca9d658726945850436f358feeac253345be455d0ff30addd4a80cfbf5eaf4d1}
      - {version: 1.2.4, chartVersion: 1.2.4, digest: f8bbade5a2a8ee0c28d4b62c46f0d6691734cb89bb397c576438ad0d5c886acf}
      - {version: 1.2.5, chartVersion: v1.2.5, digest: c03b58e08efb3ccd1f16e8b4120814448ae9dd358edfcce9d15d11634fb82ac2}
      - {version: 1.2.6, chartVersion: v1.2.6, digest: fd9b056ae972c0bf88ca897b0c53399260f5c053e5508848e2f8a40c796016a7}
      - {version: 1.2.7, chartVersion: v1.2.7, digest: fce0a538d3b6f9bd3e1926644356dd02fc6a2fd89ae673eb05d024f9c55bb179}
  - version: "1.3"
    releases:
      - {version: 1.3.0, chartVersion: v1.3.0, digest: 4dd94ddc361762085614ea1e953159b42f3449482a6c3d2224137841949f3fed}
  - version: "1.4"
    releases:
      - {version: 1.4.0, chartVersion: v1.4.0, digest: fc76cae64eae86ef5059283a39644d741e6202ae733997c95c8720c423a719ca}
      - {version: 1.4.1, chartVersion: v1.4.1, digest: e9639f2a374bd75c7ce887fc9cc0cf6812a0bda42e95166096f35b675a62e6f4}
  - version: "1.5"
    releases:
      - {version: 1.5.0, chartVersion: v1.5.0, digest: 4ec91c5c900c3aefd3b9eb47f9b8cf43adf3123f5057284f1fcb851a6eeca5fe}
  - version: "1.6"
    releases:
      - {version: 1.6.0, chartVersion: v1.6.0, digest: 7a17ae2f51f0646e9b6fa611051896a732371295d90791e5d3a14af306d4225b}
  - version: "1.7"
    releases:
      - {version: 1.7.0, chartVersion: v1.7.0, digest: a5a4615dead7b431e51966c15669edb0e17ab884d50600db953c99841796a96d}
      - {version: 1.7.1, chartVersion: v1.7.1, digest: 4f4115f7e51b02050f3271a33b877358f8f8b03e4f42977d509f31fd37bf4694}
  - version: "1.8"
    releases:
      - {version: 1.8.0, chartVersion: v1.8.0, digest: b98ea39233206e75ffe0a7c9f055891ed470f594a02d23eed680136b98c5bbd6}
      - {version: 1.8.1, chartVersion: v1.8.1, digest: be5ba15688405fb2cd6b6dfd3fbf938a4245c06cb6f2af6dd0e175e4ef8355b8}
  - version: "1.9"
    releases:
      - {version: 1.9.0, chartVersion: v1.9.0, digest: 2707ccbca69a0ce19b394d0b8068d8cd3b002e9901653151b813ff64ab1e8299}
