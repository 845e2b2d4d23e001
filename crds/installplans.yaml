# Generated from src/model by scripts/generate.mjs.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: installplans.addonctl.dev
  annotations:
    addonctl.dev/version: 0.2.0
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
                cluster:
                  type: object
                  description: The cluster that it was made for. Any other refuses it.
                  required:
                    - context
                    - server
                  properties:
                    context:
                      type: string
                      description: The kubeconfig context by which it was reached.
                    server:
                      type: string
                    uid:
                      type: string
                      description: "Of its namespace kube-system. Absent: that could not be read."
                compatibility:
                  type: array
                  description: In a plan with a Kubernetes step, what is known about each add-on of the cluster.
                  items:
                    type: object
                    required:
                      - addon
                      - confidence
                      - reason
                    properties:
                      addon:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9.]{0,61}[a-z0-9])?$
                      version:
                        type: string
                        description: The one that it starts from. Absent if that cannot be read.
                      confidence:
                        type: string
                        description: The weakest on its way.
                        enum:
                          - unknown
                          - unbounded
                          - inferred
                          - stated
                      reason:
                        type: string
                      accepted:
                        type: boolean
                        description: The user has accepted it unsupported.
                findings:
                  type: array
                  description: "What else the steps would break, blockers first. Absent: no step called for a look."
                  items:
                    type: object
                    required:
                      - code
                      - severity
                      - subject
                      - message
                      - remedies
                    properties:
                      code:
                        type: string
                        description: What was found, such as removed-api. not-checked means that a check could not be made.
                      severity:
                        type: string
                        description: A blocker refuses the run, unless it is accepted.
                        enum:
                          - blocker
                          - warning
                      step:
                        type: string
                        description: "The id of the step that it concerns. Absent: it concerns no single step."
                      subject:
                        type: string
                        description: The object, Helm release, file or add-on, as --accept CODE:SUBJECT names it.
                      message:
                        type: string
                      remedies:
                        type: array
                        items:
                          type: string
                      place:
                        type: object
                        description: Where it is in the user's files. The message does not repeat it.
                        required:
                          - file
                        properties:
                          file:
                            type: string
                          line:
                            type: integer
                          column:
                            type: integer
                      addons:
                        type: array
                        description: The add-ons whose steps it concerns.
                        items:
                          type: string
                      accepted:
                        type: boolean
                        description: The user lets this blocker pass.
                catalogDate:
                  type: string
                  description: The oldest day on which one of its packages was checked.
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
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
                      chartVersion:
                        type: string
                        description: Of the release that it moves to, if that has a Helm chart.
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
                      place:
                        type: object
                        description: In a plan for a repository, where the version is decided.
                        required:
                          - file
                        properties:
                          file:
                            type: string
                          line:
                            type: integer
                      owner:
                        type: string
                        description: For an external step, what has to be changed, such as a HelmRelease.
                      adopts:
                        type: boolean
                        description: An install that takes over what is running, at its version.
                      givesBack:
                        type: boolean
                        description: A removal that leaves the add-on running, to its former owner or to Helm.
                      carried:
                        type: array
                        description: What an adoption keeps, by putting it into the Addon.
                        items:
                          type: string
                      notes:
                        type: string
                      changes:
                        type: array
                        description: Upstream's breaking changes and required actions, of every version that the step reaches or passes.
                        items:
                          type: object
                          required:
                            - kind
                            - text
                            - since
                          properties:
                            kind:
                              type: string
                              description: Something stops working, or the user has to do something.
                              enum:
                                - breaking
                                - action
                            text:
                              type: string
                            url:
                              type: string
                              description: Where upstream says so.
                            since:
                              type: string
                              description: The version that brings it.
                      restarts:
                        type: object
                        description: "The workloads whose pods the step replaces. Absent: not known."
                        required:
                          - basis
                          - workloads
                        properties:
                          basis:
                            type: string
                            description: The step's manifests, or what the add-on runs now.
                            enum:
                              - rendered
                              - running
                          workloads:
                            type: array
                            items:
                              type: string
                      irreversible:
                        type: boolean
                      soak:
                        type: string
                        description: How long it has to stay healthy before it counts.
                        pattern: ^(\d+(\.\d+)?(ms|s|m|h))+$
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
                files:
                  type: array
                  description: In a plan for a repository, the files that declare its add-ons, each digested without its versions.
                  items:
                    type: object
                    required:
                      - path
                      - digest
                    properties:
                      path:
                        type: string
                      digest:
                        type: string
                wishes:
                  type: array
                  description: The specs that the plan changes.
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
                        description: "Absent: the add-on had no spec."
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
                      to:
                        type: object
                        description: "Absent: the add-on is removed."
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
                      store:
                        type: boolean
                        description: The run stores it in the cluster, as a Catalog.
                options:
                  type: object
                  description: The flags that it was made with, and is carried out with.
                  properties:
                    clusterFacts:
                      type: object
                      description: As --cluster. An empty value drops the fact.
                      additionalProperties:
                        type: string
                    imageMirrors:
                      type: array
                      description: As --image-mirror. An empty `to` drops the mirror.
                      items:
                        type: object
                        required:
                          - from
                          - to
                        properties:
                          from:
                            type: string
                          to:
                            type: string
                    adopt:
                      type: boolean
                    overwrite:
                      type: boolean
                    released:
                      type: boolean
                    accept:
                      type: array
                      items:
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
                    - Soaking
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
                      soak:
                        type: object
                        description: Set once the step is applied, healthy and verified.
                        required:
                          - endsAt
                          - deadline
                          - pods
                        properties:
                          endsAt:
                            type: string
                          deadline:
                            type: string
                            description: By when pods that are still starting at the end have to be ready.
                          pods:
                            type: object
                            description: "By the start of each uid: its restarts, and when it turned ready."
                            additionalProperties:
                              type: string
                audit:
                  type: array
                  description: Who has done what to the run, oldest first.
                  items:
                    type: object
                    required:
                      - action
                      - user
                      - at
                    properties:
                      action:
                        type: string
                        enum:
                          - approved
                          - ran
                          - accepted
                          - resumed
                          - undid
                      user:
                        type: string
                        description: As the API server names them, or else what is known of them.
                      at:
                        type: string
                      what:
                        type: string
                        description: What was accepted.
