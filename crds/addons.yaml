# Generated from src/model by scripts/generate.mjs.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: addons.addonctl.dev
  annotations:
    addonctl.dev/version: 0.2.0
spec:
  group: addonctl.dev
  scope: Cluster
  names:
    kind: Addon
    listKind: AddonList
    singular: addon
    plural: addons
    categories:
      - addonctl
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Version
          type: string
          jsonPath: .status.version
        - name: Wanted
          type: string
          jsonPath: .spec.version
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Reason
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].reason
        - name: Upgradeable
          type: string
          jsonPath: .status.conditions[?(@.type=="Upgradeable")].status
        - name: Message
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].message
          priority: 1
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      schema:
        openAPIV3Schema:
          type: object
          description: An add-on that is installed, or wanted, in this cluster.
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              type: object
              properties:
                package:
                  type: string
                  description: "The package that it is an instance of. Default: the add-on's name."
                  pattern: ^[a-z0-9]([-a-z0-9.]{0,61}[a-z0-9])?$
                version:
                  type: string
                  description: Binds the end of a plan, not the versions on the way.
                channel:
                  type: string
                namespace:
                  type: string
                  pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$
                releaseName:
                  type: string
                  description: "The release name that a chart sees. Default: the add-on's name."
                packaging:
                  type: string
                  description: "For a package that has both. Default: what it was installed or found as."
                  enum:
                    - manifests
                    - chart
                values:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  x-kubernetes-map-type: atomic
                valuesFrom:
                  type: array
                  description: Secrets or ConfigMaps in addonctl-system.
                  items:
                    type: object
                    properties:
                      secret:
                        type: string
                      configMap:
                        type: string
                      key:
                        type: string
                        description: "Default: values.yaml."
                timeout:
                  type: string
                  description: For each of its steps.
                  pattern: ^(\d+(\.\d+)?(ms|s|m|h))+$
                soak:
                  type: string
                  description: "How long each of its steps has to stay healthy before it counts. 0s: not at all."
                  pattern: ^(\d+(\.\d+)?(ms|s|m|h))+$
                patches:
                  type: array
                  items:
                    type: object
                    required:
                      - patch
                    properties:
                      target:
                        type: object
                        properties:
                          group:
                            type: string
                          version:
                            type: string
                          kind:
                            type: string
                          name:
                            type: string
                          namespace:
                            type: string
                          labelSelector:
                            type: string
                          annotationSelector:
                            type: string
                      patch:
                        type: string
                        description: A strategic merge patch or a JSON patch, as in kustomize.
                      strict:
                        type: boolean
                        description: A JSON patch that picks list items by key, and has to fit every release.
                carried:
                  type: array
                  description: The parts of this spec that an adoption found. A file without them keeps them.
                  items:
                    type: string
                accept:
                  type: array
                  description: Findings that do not stop its steps, each as for --accept.
                  items:
                    type: string
                health:
                  type: object
                  properties:
                    ignore:
                      type: array
                      description: Kinds that are not waited for.
                      items:
                        type: string
                    checks:
                      type: array
                      description: CEL expressions over the live `object`.
                      items:
                        type: object
                        required:
                          - kind
                          - ready
                        properties:
                          kind:
                            type: string
                          ready:
                            type: string
                          failed:
                            type: string
                managed:
                  type: boolean
                  description: "False: something else installs it, and addonctl never writes it."
                allowUnsupported:
                  type: boolean
                  description: Accepts it on any Kubernetes version, as --allow-unsupported does.
                approval:
                  type: string
                  enum:
                    - automatic
                    - manual
                updates:
                  type: string
                  enum:
                    - none
                    - patch
                    - latest
                windows:
                  type: array
                  description: The controller starts its steps only inside one. Repairs do not wait.
                  items:
                    type: object
                    required:
                      - schedule
                      - duration
                    properties:
                      schedule:
                        type: string
                        description: "When it opens: minute, hour, day of month, month and day of week, as in cron."
                      duration:
                        type: string
                        description: How long it stays open.
                        pattern: ^(\d+(\.\d+)?(ms|s|m|h))+$
                      timeZone:
                        type: string
                        description: "Of the schedule, by its IANA name. Default: UTC."
                selfHeal:
                  type: boolean
                  description: "False: the controller only reports drift."
                suspend:
                  type: boolean
                deletionPolicy:
                  type: string
                  enum:
                    - keep
                    - remove
                serviceAccount:
                  type: string
                  description: In addonctl-system. The controller writes the add-on's objects as it.
                  pattern: ^[a-z0-9]([-a-z0-9.]{0,61}[a-z0-9])?$
              default: {}
            status:
              type: object
              properties:
                version:
                  type: string
                  description: The installed release, set when its step has turned healthy.
                revision:
                  type: integer
                  description: The stored revision that holds its objects.
                healthy:
                  type: boolean
                errors:
                  type: array
                  items:
                    type: string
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
                components:
                  type: array
                  items:
                    type: object
                    required:
                      - apiVersion
                      - kind
                      - name
                      - healthy
                    properties:
                      apiVersion:
                        type: string
                      kind:
                        type: string
                      namespace:
                        type: string
                      name:
                        type: string
                      healthy:
                        type: boolean
                componentCount:
                  type: integer
                  description: Of all components. At most 200 are listed, the unhealthy ones first.
                failure:
                  type: object
                  description: The controller's last attempt, if one of its steps failed.
                  required:
                    - message
                    - attempts
                    - retryAt
                    - inputs
                  properties:
                    message:
                      type: string
                    attempts:
                      type: integer
                    retryAt:
                      type: string
                    inputs:
                      type: string
                      description: A digest of what was tried. When that changes, the next attempt comes at once.
