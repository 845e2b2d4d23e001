# Generated from src/model by scripts/generate.mjs.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: catalogs.addonctl.dev
  annotations:
    addonctl.dev/version: 0.2.0
spec:
  group: addonctl.dev
  scope: Cluster
  names:
    kind: Catalog
    listKind: CatalogList
    singular: catalog
    plural: catalogs
    categories:
      - addonctl
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Source
          type: string
          jsonPath: .spec.source
        - name: Priority
          type: integer
          jsonPath: .spec.priority
        - name: Packages
          type: integer
          jsonPath: .status.packages
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      schema:
        openAPIV3Schema:
          type: object
          description: A source of packages.
          required:
            - spec
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              type: object
              required:
                - source
              properties:
                source:
                  type: string
                  description: git+URL#REF, oci://HOST/REPO:TAG or the URL of a .tgz.
                publicKey:
                  type: string
                  description: A PEM public key that must have signed the catalog.
                secretRef:
                  type: string
                  description: A pull secret in addonctl-system.
                priority:
                  type: integer
                  description: For a package in several catalogs, the highest wins.
            status:
              type: object
              properties:
                digest:
                  type: string
                packages:
                  type: integer
                observedGeneration:
                  type: integer
                conditions:
                  type: array
                  items:
                    type: object
                    required:
                      - type
                      - status
                      - reason
                      - message
                      - lastTransitionTime
                    properties:
                      type:
                        type: string
                      status:
                        type: string
                        enum:
                          - "True"
                          - "False"
                          - Unknown
                      reason:
                        type: string
                      message:
                        type: string
                      lastTransitionTime:
                        type: string
                      observedGeneration:
                        type: integer
