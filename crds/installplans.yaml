# Generated from src/model by scripts/generate.mjs.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: installplans.addonctl.dev
spec:
  group: addonctl.dev
  scope: Cluster
  names:
    kind: InstallPlan
    listKind: InstallPlanList
    singular: installplan
    plural: installplans
    categories:
      - addonctl
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Phase
          type: string
          jsonPath: .status.phase
        - name: Approved
          type: boolean
          jsonPath: .spec.approved
        - name: Message
          type: string
          jsonPath: .status.message
          priority: 1
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      schema:
        openAPIV3Schema:
          type: object
          description: The ordered steps from the cluster's state to the wanted one.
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
                - steps
                - warnings
              properties:
                steps:
                  type: array
                  items:
                    type: object
                    required:
                      - id
                      - action
                      - after
                      - reason
                    properties:
                      id:
                        type: string
                      action:
                        type: string
                        enum:
                          - install
                          - upgrade
                          - downgrade
                          - reconfigure
                          - remove
                          - kubernetes
                      addon:
                        type: string
                        description: Absent on a Kubernetes step.
                        pattern: ^[a-z0-9]([-a-z0-9.]{0,61}[a-z0-9])?$
                      from:
                        type: string
                      to:
                        type: string
                      after:
                        type: array
                        description: The steps that must be done first.
                        items:
                          type: string
                      group:
                        type: string
                        description: Shared by steps that are only valid together.
                      reason:
                        type: string
                      external:
                        type: boolean
                        description: Something else has to make this move.
                      notes:
                        type: string
                      irreversible:
                        type: boolean
                      digest:
                        type: string
                        description: Of what the step is rendered from.
                      revision:
                        type: integer
                        description: In a rollback, the stored revision that the step restores.
                warnings:
                  type: array
                  items:
                    type: string
                start:
                  type: object
                  description: The state that the plan was made from.
                  required:
                    - kubernetes
                    - addons
                  properties:
                    kubernetes:
                      type: string
                    addons:
                      type: array
                      items:
                        type: object
                        required:
                          - name
                          - version
                        properties:
                          name:
                            type: string
                            pattern: ^[a-z0-9]([-a-z0-9.]{0,61}[a-z0-9])?$
                          version:
                            type: string
                wishes:
                  type: array
                  description: The wishes that the plan changes.
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      name:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9.]{0,61}[a-z0-9])?$
                      from:
                        type: object
                        description: "Absent: the add-on had no wish."
                        properties:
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
                      to:
                        type: object
                        description: "Absent: the add-on is removed."
                        properties:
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
                      automatic:
                        type: boolean
                        description: Afterwards, it is there only as a dependency.
                catalogs:
                  type: array
                  description: Where the releases come from, first one first.
                  items:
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
                      name:
                        type: string
                      digest:
                        type: string
                approved:
                  type: boolean
                  description: The controller waits while this is false.
            status:
              type: object
              properties:
                phase:
                  type: string
                  enum:
                    - Pending
                    - Running
                    - Paused
                    - Undoing
                    - Succeeded
                    - Undone
                    - Failed
                    - Superseded
                message:
                  type: string
                startedAt:
                  type: string
                finishedAt:
                  type: string
                steps:
                  type: object
                  description: By step id.
                  additionalProperties:
                    type: object
                    required:
                      - result
                    properties:
                      result:
                        type: string
                        enum:
                          - running
                          - done
                          - failed
                          - paused
                          - undone
                      startedAt:
                        type: string
                      finishedAt:
                        type: string
                      message:
                        type: string
