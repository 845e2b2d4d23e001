apiVersion: addonctl.dev/v1
kind: Package
name: gatekeeper
description: Admission policies and audits, written in Rego or CEL
namespace: gatekeeper-system
detect:
  images: [docker.io/openpolicyagent/gatekeeper, ghcr.io/open-policy-agent/gatekeeper]
  charts: [gatekeeper]
checked: "2026-08-22"
upstream:
  helm: {repo: https://open-policy-agent.github.io/gatekeeper/charts, chart: gatekeeper}
common:
  # Upstream aims at whichever minors Kubernetes maintains, and names no newest one for a release.
  kubernetes: ">=1.16"
  evidence: {kind: minimum, url: "https://github.com/open-policy-agent/gatekeeper/blob/v{version}/website/docs/install.md"}
series:
  - version: "3.9"
    # Facts alone: by default its chart makes a PodSecurityPolicy, which Kubernetes 1.25 does not serve.
    provides:
      - config.gatekeeper.sh/v1alpha1: [Config]
      - externaldata.gatekeeper.sh/v1alpha1: [Provider]
      - mutations.gatekeeper.sh/v1alpha1: [Assign, AssignMetadata, ModifySet]
      - mutations.gatekeeper.sh/v1beta1: [Assign, AssignMetadata, ModifySet]
      - status.gatekeeper.sh/v1beta1: [ConstraintPodStatus, ConstraintTemplatePodStatus, MutatorPodStatus]
      - templates.gatekeeper.sh/v1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1alpha1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1beta1: [ConstraintTemplate]
    releases:
      - {version: 3.9.0, chartVersion: 3.9.0}
      - {version: 3.9.1, chartVersion: 3.9.1}
      - {version: 3.9.2, chartVersion: 3.9.2}
  - version: "3.10"
    manifests: {helm: {repo: https://open-policy-agent.github.io/gatekeeper/charts, chart: gatekeeper}}
    provides:
      - config.gatekeeper.sh/v1alpha1: [Config]
      - expansion.gatekeeper.sh/v1alpha1: [ExpansionTemplate]
      - externaldata.gatekeeper.sh/v1alpha1: [Provider]
      - mutations.gatekeeper.sh/v1: [Assign, AssignMetadata, ModifySet]
      - mutations.gatekeeper.sh/v1alpha1: [Assign, AssignMetadata, ModifySet]
      - mutations.gatekeeper.sh/v1beta1: [Assign, AssignMetadata, ModifySet]
      - status.gatekeeper.sh/v1beta1: [ConstraintPodStatus, ConstraintTemplatePodStatus, MutatorPodStatus]
      - templates.gatekeeper.sh/v1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1alpha1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1beta1: [ConstraintTemplate]
    releases:
      - {version: 3.10.0, chartVersion: 3.10.0, digest: 9c8e618c122b9e43c5d4d1afd4d5596b68508b99bf094d1612d6940f55bc22f2}
  - version: "3.11"
    endOfLife: "2023-08-08"
    provides:
      - config.gatekeeper.sh/v1alpha1: [Config]
      - expansion.gatekeeper.sh/v1alpha1: [ExpansionTemplate]
      - externaldata.gatekeeper.sh/v1alpha1: [Provider]
      - externaldata.gatekeeper.sh/v1beta1: [Provider]
      - mutations.gatekeeper.sh/v1: [Assign, AssignMetadata, ModifySet]
      - mutations.gatekeeper.sh/v1alpha1: [Assign, AssignMetadata, ModifySet]
      - mutations.gatekeeper.sh/v1beta1: [Assign, AssignMetadata, ModifySet]
      - status.gatekeeper.sh/v1beta1: [ConstraintPodStatus, ConstraintTemplatePodStatus, MutatorPodStatus]
      - templates.gatekeeper.sh/v1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1alpha1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1beta1: [ConstraintTemplate]
    releases:
      - {version: 3.11.0, chartVersion: 3.11.0, digest: 236500908ba791a47d4cb2ca05b173ce041e223ee047cb78c3046602cf92cd58}
      - {version: 3.11.1, chartVersion: 3.11.1, digest: 05d7e459beec793bd3fb4cd87be35cc0b6607949b50439b398522e38087f291d}
  - version: "3.12"
    endOfLife: "2023-11-01"
    provides:
      - config.gatekeeper.sh/v1alpha1: [Config]
      - expansion.gatekeeper.sh/v1alpha1: [ExpansionTemplate]
      - externaldata.gatekeeper.sh/v1alpha1: [Provider]
      - externaldata.gatekeeper.sh/v1beta1: [Provider]
      - mutations.gatekeeper.sh/v1: [Assign, AssignMetadata, ModifySet]
      - mutations.gatekeeper.sh/v1alpha1: [Assign, AssignImage, AssignMetadata, ModifySet]
      - mutations.gatekeeper.sh/v1beta1: [Assign, AssignMetadata, ModifySet]
      - status.gatekeeper.sh/v1beta1: [ConstraintPodStatus, ConstraintTemplatePodStatus, MutatorPodStatus]
      - templates.gatekeeper.sh/v1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1alpha1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1beta1: [ConstraintTemplate]
    releases:
      - {version: 3.12.0, chartVersion: 3.12.0, digest: 8668e85425c466f73ddac8471f3e7e5c0320649654164b9a595aedd5ff581d55}
  - version: "3.13"
    endOfLife: "2024-02-05"
    changes:
      - kind: breaking
        text: >-
          Expansion is on by default, so any ExpansionTemplate in the cluster makes policies for pods apply to the
          workloads that create them.
        url: https://github.com/open-policy-agent/gatekeeper/blob/v3.13.0/charts/gatekeeper/values.yaml
    provides:
      - config.gatekeeper.sh/v1alpha1: [Config]
      - expansion.gatekeeper.sh/v1alpha1: [ExpansionTemplate]
      - expansion.gatekeeper.sh/v1beta1: [ExpansionTemplate]
      - externaldata.gatekeeper.sh/v1alpha1: [Provider]
      - externaldata.gatekeeper.sh/v1beta1: [Provider]
      - mutations.gatekeeper.sh/v1: [Assign, AssignMetadata, ModifySet]
      - mutations.gatekeeper.sh/v1alpha1: [Assign, AssignImage, AssignMetadata, ModifySet]
      - mutations.gatekeeper.sh/v1beta1: [Assign, AssignMetadata, ModifySet]
      - status.gatekeeper.sh/v1beta1: [ConstraintPodStatus, ConstraintTemplatePodStatus, ExpansionTemplatePodStatus, MutatorPodStatus]
      - templates.gatekeeper.sh/v1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1alpha1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1beta1: [ConstraintTemplate]
    releases:
      - {version: 3.13.0, chartVersion: 3.13.0, digest: c603b7cacff1a03a1c65aa07ebb6438c79361a3192a57a364ad70acb999d63f6}
      - {version: 3.13.2, chartVersion: 3.13.2, digest: c12ab2ba686bee11373ac21a5bd438fd3a9c73972c7185ac9108d9bfa868f65e}
      - {version: 3.13.3, chartVersion: 3.13.3, digest: e0d98aeb69c23632c78701aa6bed28ba494d72f793f7c2c5aa64fdb73e1fce32}
      - {version: 3.13.4, chartVersion: 3.13.4, digest: b51f2ad9e294a3e975f76969fa276afd2b19a0500534ff53284e03b19a2ed2bf}
  - version: "3.14"
    endOfLife: "2024-05-09"
    releases:
      - {version: 3.14.0, chartVersion: 3.14.0, digest: df53e693f820eded02cf6ff62807da57a9ea001fba1f6c8c4a3f92e49df59f7c}
      - {version: 3.14.1, chartVersion: 3.14.1, digest: 399afa1b5a09326da8e552d193bb60b49bd858600530ca6caadb6431c279d555}
      - {version: 3.14.2, chartVersion: 3.14.2, digest: 45fb74bc991d48551236006f913fd0d6894bf2d238822eeeccad21acda5fcd54}
  - version: "3.15"
    endOfLife: "2024-08-21"
    changes:
      - kind: action
        text: >-
          The chart makes no PodSecurityPolicy unless you set psp.enabled, which a cluster that still enforces
          them needs.
        url: https://github.com/open-policy-agent/gatekeeper/blob/v3.15.0/charts/gatekeeper/values.yaml
    provides:
      - config.gatekeeper.sh/v1alpha1: [Config]
      - expansion.gatekeeper.sh/v1alpha1: [ExpansionTemplate]
      - expansion.gatekeeper.sh/v1beta1: [ExpansionTemplate]
      - externaldata.gatekeeper.sh/v1alpha1: [Provider]
      - externaldata.gatekeeper.sh/v1beta1: [Provider]
      - mutations.gatekeeper.sh/v1: [Assign, AssignMetadata, ModifySet]
      - mutations.gatekeeper.sh/v1alpha1: [Assign, AssignImage, AssignMetadata, ModifySet]
      - mutations.gatekeeper.sh/v1beta1: [Assign, AssignMetadata, ModifySet]
      - status.gatekeeper.sh/v1beta1: [ConstraintPodStatus, ConstraintTemplatePodStatus, ExpansionTemplatePodStatus, MutatorPodStatus]
      - syncset.gatekeeper.sh/v1alpha1: [SyncSet]
      - templates.gatekeeper.sh/v1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1alpha1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1beta1: [ConstraintTemplate]
    releases:
      - {version: 3.15.0, chartVersion: 3.15.0, digest: 82abb8b25d00c287e0bb142434d338d43ab25663877e014e37496253810cf24d}
      - {version: 3.15.1, chartVersion: 3.15.1, digest: b1d6c138256b7df91b89c438bb739c1bdb6f95c41cfa165c282152cd8c5e5047}
  - version: "3.16"
    endOfLife: "2024-12-12"
    changes:
      - kind: breaking
        text: >-
          The flag --validate-template-rego is gone. Take it out of any arguments of your own.
        url: https://github.com/open-policy-agent/gatekeeper/compare/v3.15.0...v3.16.0
    releases:
      - {version: 3.16.0, chartVersion: 3.16.0, digest: aa804710a571dac9768be9b934866cb518d30e0d3c3186f56bdf385c06307225}
      - {version: 3.16.2, chartVersion: 3.16.2, digest: 848d0d260dc9e629773d1e9e5b419a440f84ab96799be9edc09a459fb38a2a8c}
      - {version: 3.16.3, chartVersion: 3.16.3, digest: a73ce142e685cde10eb18dd639fd282717f8e1510e024e73c18e7c7507d31956}
  - version: "3.17"
    endOfLife: "2025-04-09"
    changes:
      - kind: breaking
        text: >-
          Templates that hold CEL are evaluated with it by default. The value vapEnforcement is gone, and the flag
          --experimental-enable-k8s-native-validation loses its first word.
        url: https://github.com/open-policy-agent/gatekeeper/blob/v3.17.0/charts/gatekeeper/values.yaml
    releases:
      - {version: 3.17.0, chartVersion: 3.17.0, digest: 41a13a0866fc5ceeffe072e7744d2153f4f2aef365b9a49b53205b4c91a38ba0}
      - {version: 3.17.1, chartVersion: 3.17.1, digest: 9710446e95410794534667a9f994966e8bf3ed42c6d2d75872c28e07a1d5cc5d}
      - {version: 3.17.2, chartVersion: 3.17.2, digest: 3cd8e62655f1aa29c6a711aa826ad71ccd1ac5fca881df0cda5a040fa6fa7abe}
  - version: "3.18"
    endOfLife: "2025-07-24"
    changes:
      - kind: action
        text: >-
          Constraints' CRDs are created only by a pod that has --operation=generate. The chart gives it to the
          audit pod, so add it yourself if you turned that off or have your own manifests.
        url: https://github.com/open-policy-agent/gatekeeper/blob/v3.19.0/website/docs/operations.md
    provides:
      - config.gatekeeper.sh/v1alpha1: [Config]
      - expansion.gatekeeper.sh/v1alpha1: [ExpansionTemplate]
      - expansion.gatekeeper.sh/v1beta1: [ExpansionTemplate]
      - externaldata.gatekeeper.sh/v1alpha1: [Provider]
      - externaldata.gatekeeper.sh/v1beta1: [Provider]
      - mutations.gatekeeper.sh/v1: [Assign, AssignMetadata, ModifySet]
      - mutations.gatekeeper.sh/v1alpha1: [Assign, AssignImage, AssignMetadata, ModifySet]
      - mutations.gatekeeper.sh/v1beta1: [Assign, AssignMetadata, ModifySet]
      - status.gatekeeper.sh/v1beta1: [ConfigPodStatus, ConstraintPodStatus, ConstraintTemplatePodStatus, ExpansionTemplatePodStatus, MutatorPodStatus]
      - syncset.gatekeeper.sh/v1alpha1: [SyncSet]
      - templates.gatekeeper.sh/v1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1alpha1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1beta1: [ConstraintTemplate]
    releases:
      - {version: 3.18.0, chartVersion: 3.18.0, digest: 2fcbd3226aeb10b640846eff4a3960fa7b5cbec24736245d48d38e51918510b5}
      - {version: 3.18.1, chartVersion: 3.18.1, digest: 760c6a158877a92add9f5b94c26d4e5e89d58b777996c180aac06ecae23d0c24}
      - {version: 3.18.2, chartVersion: 3.18.2, digest: 4ce3f32ba30fda358fef63bb8aac5ae05da9f492985a416a90866f22b0e90dbe}
      - {version: 3.18.3, chartVersion: 3.18.3, digest: 63dfdb9e0e0b0b8336f2b1d99d53e9b44fb127a676912271030ba383bb52d255}
  - version: "3.19"
    endOfLife: "2025-11-19"
    changes:
      - kind: breaking
        text: >-
          Publishing violations is turned on with enableViolationExport (--enable-violation-export).
          audit.enablePubsub and its flag are gone.
        url: https://github.com/open-policy-agent/gatekeeper/blob/v3.19.0/charts/gatekeeper/README.md
    releases:
      - {version: 3.19.0, chartVersion: 3.19.0, digest: b7ba4cca83a629a917ad6a13aec00ea151c44216797f35db54833b220583a2ea}
      - {version: 3.19.1, chartVersion: 3.19.1, digest: 717c9281c22252c7432afe0957794a82b7c3c78605ddba0a0ef7ade776eaeea6}
      - {version: 3.19.2, chartVersion: 3.19.2, digest: aad774856d353f1f0814b1ec8132cdc774d04ae2922256f6dfe934d18781c644}
      - {version: 3.19.3, chartVersion: 3.19.3, digest: f403235645b8fd764e7cdbdcba81dbcd56b72da2a34f1d542b804409cc2c9304}
  - version: "3.20"
    endOfLife: "2026-03-09"
    changes:
      - kind: breaking
        text: >-
          By default, Gatekeeper creates a ValidatingAdmissionPolicy and its bindings for each template that holds
          CEL, so the API server enforces those too.
        url: https://github.com/open-policy-agent/gatekeeper/blob/v3.20.0/website/docs/validating-admission-policy.md
      - kind: action
        text: >-
          The export of violations is configured by a Connection object. Create one if you export them.
        url: https://github.com/open-policy-agent/gatekeeper/blob/v3.20.0/website/docs/export.md
    provides:
      - config.gatekeeper.sh/v1alpha1: [Config]
      - connection.gatekeeper.sh/v1alpha1: [Connection]
      - expansion.gatekeeper.sh/v1alpha1: [ExpansionTemplate]
      - expansion.gatekeeper.sh/v1beta1: [ExpansionTemplate]
      - externaldata.gatekeeper.sh/v1alpha1: [Provider]
      - externaldata.gatekeeper.sh/v1beta1: [Provider]
      - mutations.gatekeeper.sh/v1: [Assign, AssignMetadata, ModifySet]
      - mutations.gatekeeper.sh/v1alpha1: [Assign, AssignImage, AssignMetadata, ModifySet]
      - mutations.gatekeeper.sh/v1beta1: [Assign, AssignMetadata, ModifySet]
      - status.gatekeeper.sh/v1alpha1: [ConnectionPodStatus]
      - status.gatekeeper.sh/v1beta1: [ConfigPodStatus, ConstraintPodStatus, ConstraintTemplatePodStatus, ExpansionTemplatePodStatus, MutatorPodStatus]
      - syncset.gatekeeper.sh/v1alpha1: [SyncSet]
      - templates.gatekeeper.sh/v1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1alpha1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1beta1: [ConstraintTemplate]
    releases:
      - {version: 3.20.0, chartVersion: 3.20.0, digest: 125cee6417270a434dcd141219cfb0bee022034ae258f9ec69b26525948f4978}
      - {version: 3.20.1, chartVersion: 3.20.1, digest: 12abfc542f82a696361a16e9d80c077a51cf1a82a4a4704a80eb710e7dd17955}
  - version: "3.21"
    endOfLife: "2026-07-09"
    provides:
      - config.gatekeeper.sh/v1alpha1: [Config]
      - connection.gatekeeper.sh/v1alpha1: [Connection]
      - expansion.gatekeeper.sh/v1alpha1: [ExpansionTemplate]
      - expansion.gatekeeper.sh/v1beta1: [ExpansionTemplate]
      - externaldata.gatekeeper.sh/v1alpha1: [Provider]
      - externaldata.gatekeeper.sh/v1beta1: [Provider]
      - mutations.gatekeeper.sh/v1: [Assign, AssignMetadata, ModifySet]
      - mutations.gatekeeper.sh/v1alpha1: [Assign, AssignImage, AssignMetadata, ModifySet]
      - mutations.gatekeeper.sh/v1beta1: [Assign, AssignMetadata, ModifySet]
      - status.gatekeeper.sh/v1alpha1: [ConnectionPodStatus]
      - status.gatekeeper.sh/v1beta1: [ConfigPodStatus, ConstraintPodStatus, ConstraintTemplatePodStatus, ExpansionTemplatePodStatus, MutatorPodStatus, ProviderPodStatus]
      - syncset.gatekeeper.sh/v1alpha1: [SyncSet]
      - templates.gatekeeper.sh/v1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1alpha1: [ConstraintTemplate]
      - templates.gatekeeper.sh/v1beta1: [ConstraintTemplate]
    releases:
      - {version: 3.21.0, chartVersion: 3.21.0, digest: 5086c9b540cc937df9f170dca2eae57564f72f92a3f4b48a2a48dc696dcedd87}
      - {version: 3.21.1, chartVersion: 3.21.1, digest: f023ef4ade9bd14c2ebc6c981d453ae3081e215a85465ff287194ec34fb9ba29}
  - version: "3.22"
    changes:
      - kind: breaking
        text: >-
          The ValidatingAdmissionPolicies that it creates take over the webhook's scope and exempted namespaces by
          default, so they may apply to fewer objects.
        url: https://github.com/open-policy-agent/gatekeeper/blob/v3.22.0/website/docs/validating-admission-policy.md
    releases:
      - {version: 3.22.0, chartVersion: 3.22.0, digest: 20236973f5040141b10b4d286b8768a89a5401fa67107ae948a4ec8d50f6a275}
      - {version: 3.22.2, chartVersion: 3.22.2, digest: aadb0419b4e85feaa838de14a2f51342543047e20f9e3d2920f83244e10bc801}
  - version: "3.23"
    releases:
      - {version: 3.23.0, chartVersion: 3.23.0, digest: 33f018bca8b875a9e01f447efef09414609d0d38185101207a4a6d655fe3d2a0}
