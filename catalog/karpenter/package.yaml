# The chart at a tag still names the image of an earlier release. `build` and `values` repeat upstream's release steps.
apiVersion: addonctl.dev/v1
kind: Package
name: karpenter
description: Starts and retires EC2 instances to fit the pods
namespace: kube-system
detect:
  images: [public.ecr.aws/karpenter/controller]
  charts: [karpenter]
exampleValues: {settings: {clusterName: example}}
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/aws/karpenter-provider-aws}
follows: [{addon: karpenter-crd, optional: true}]
common:
  # From 1.0.6 on, it stores its objects again as v1, which 1.1 needs:
  # https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/v1-migration.md#stored-version-migration
  upgradesFrom: ">=1.0.6"
series:
  - version: "0.25"
    upgradesFrom: "*"
    endOfLife: true
    manifests:
      git: https://github.com/aws/karpenter-provider-aws
      substitute: true
      helm:
        chart: charts/karpenter
        build: {version: "v{version}"}
        values: {controller: {image: "public.ecr.aws/karpenter/controller:v${{ addon.version }}"}}
    provides:
      - karpenter.k8s.aws/v1alpha1: [AWSNodeTemplate]
      - karpenter.sh/v1alpha5: [Provisioner]
    kubernetes: ">=1.21 <=1.25"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    releases:
      - {version: 0.25.0, commit: beb0a64ca495969a6ff4b314313af6e1f7c53317}
  - version: "0.26"
    upgradesFrom: "*"
    endOfLife: true
    manifests:
      git: https://github.com/aws/karpenter-provider-aws
      substitute: true
      helm:
        chart: charts/karpenter
        build: {version: "v{version}"}
        values: {controller: {image: {tag: "v${{ addon.version }}", digest: ""}}}
    kubernetes: ">=1.21 <=1.25"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    changes:
      - kind: breaking
        text: >-
          The chart no longer gives the controller requests and limits, and controller.image is now a map of
          repository, tag and digest.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/upgrade-guide.md#upgrading-to-0260
      - kind: breaking
        text: >-
          The karpenter.sh/do-not-evict annotation no longer holds up a node that you delete by hand.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/upgrade-guide.md#upgrading-to-0260
    releases:
      - {version: 0.26.0, commit: 39b48fecef170ee725a12031a20cf72da09de860}
      - {version: 0.26.1, commit: 982c35f9841c0908e94567403755a650305057ed}
  - version: "0.27"
    upgradesFrom: "*"
    endOfLife: true
    kubernetes: ">=1.21 <=1.25"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    changes:
      - kind: breaking
        text: >-
          Each replica needs a node of its own, and several of the controllers' metrics are renamed.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/upgrade-guide.md#upgrading-to-0270
      - kind: action
        since: 0.27.3
        text: >-
          The webhook defaulting.webhook.karpenter.sh is gone. Delete its configuration if your installer leaves it
          behind.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/upgrade-guide.md#upgrading-to-0273
    releases:
      - {version: 0.27.0, commit: dc3af1a13badf7e9c68a08f3b027fbb311af564b}
      - {version: 0.27.1, commit: 7131be232d090e4dde0c80d91790dd7ebd7aee58}
      - {version: 0.27.2, commit: d01ea11312ba981305545303b160dbde9af8ebe9}
      - {version: 0.27.3, commit: d7e22b1c47c78869b2c0a4bed337bd47b4b13247}
      - {version: 0.27.4, commit: 8e448b664e594cb06f5a62a62ca22d72a4e8781e}
      - {version: 0.27.5, commit: 698f22f5c07ba1cef4ffb5d80dee482d37b717c0}
      - {version: 0.27.6, commit: 5a2fe84ab47cdec97eb78d257814aeea38a36fba}
      - {version: 0.27.8, commit: 2199e125e497cab31f1cab364b5476c9d0364819}
  - version: "0.28"
    upgradesFrom: "*"
    endOfLife: true
    kubernetes: ">=1.23 <=1.27"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    changes:
      - kind: action
        text: >-
          Karpenter needs the new Machine CRD. After a downgrade, remove the karpenter.sh/managed-by tag from its
          instances before you upgrade again, or it terminates them.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/upgrade-guide.md#upgrading-to-0280
      - kind: breaking
        text: >-
          Your own tags may not be karpenter.sh/managed-by, karpenter.sh/provisioner-name or
          kubernetes.io/cluster/NAME. The chart's extraObjects value is gone.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/upgrade-guide.md#upgrading-to-0280
    provides:
      - karpenter.k8s.aws/v1alpha1: [AWSNodeTemplate]
      - karpenter.sh/v1alpha5: [Machine, Provisioner]
    releases:
      - {version: 0.28.0, commit: 26e2d35069869d1f4c43da7a3d8fcf558f921b4c, kubernetes: ">=1.23 <=1.25"}
      - {version: 0.28.1, commit: 30fa8f385cf9b67705e445c356cbf2970bc208bb}
  - version: "0.29"
    upgradesFrom: "*"
    endOfLife: true
    kubernetes: ">=1.23 <=1.27"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    changes:
      - kind: breaking
        text: >-
          The Service's ports change: 8000 for metrics, and 8443 for the webhook.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/upgrade-guide.md#upgrading-to-0290
      - kind: breaking
        text: >-
          A node counts as drifted if its subnet or security groups no longer fit its AWSNodeTemplate.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/upgrade-guide.md#upgrading-to-0290
    releases:
      - {version: 0.29.0, commit: 61cc8f75049eafbff4011147f8e272fe18c91157}
      - {version: 0.29.1, commit: 5b469b8c42e354c8f9ebe31089150664bcf41617, withdrawn: It leaks memory and file descriptors. Use 0.29.2.}
      - {version: 0.29.2, commit: 34d50bf6b02e72096dc6ff6dcdc8b8f52d6a437b}
  - version: "0.30"
    upgradesFrom: "*"
    endOfLife: true
    kubernetes: ">=1.23 <=1.27"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    changes:
      - kind: breaking
        text: >-
          A selector of images, subnets or security groups may no longer mix IDs with other terms. The chart fixes
          the securityContext, which also binds sidecars.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/upgrade-guide.md#upgrading-to-0300
    releases:
      - {version: 0.30.0, commit: 637a642f860617f116ac5af3895fb2b1a1e86f06}
  - version: "0.31"
    upgradesFrom: "*"
    endOfLife: true
    kubernetes: ">=1.23 <=1.28"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    changes:
      - kind: action
        text: >-
          The securityContext now covers Karpenter's container only. Give any sidecar its own.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/upgrade-guide.md#upgrading-to-0310
    releases:
      - {version: 0.31.0, commit: 322822a3acf0fc3e9586fc5ba8bd2d2d07bb560c}
      - {version: 0.31.1, commit: 61b3e1eca95b2ad702dee221f35041a494f1141f}
      - {version: 0.31.2, commit: 709030dfd2b5ee9f72cc44358ec259fc35815329}
      - {version: 0.31.3, commit: 74bf29c3af879864c5b138569a7953bed2d41e32}
      - {version: 0.31.4, commit: e7e58c6aae40d3abbdeb18f50fade4e1f409b5d5}
      - {version: 0.31.5, commit: f641196909a4c1e21c85ec4014a0a007eaf0150d}
  - version: "0.32"
    # The only releases to which 0.32 can be rolled back.
    upgradesFrom: ">=0.31.4"
    endOfLife: true
    kubernetes: ">=1.23 <=1.28"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    changes:
      - kind: action
        text: >-
          NodePool, EC2NodeClass and NodeClaim (v1beta1) arrive beside the alpha kinds. Follow upstream's migration,
          which includes a new IAM policy, and move every node to a NodePool while you run 0.32.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/v1beta1-migration.md
      - kind: breaking
        text: >-
          The value settings.aws.interruptionQueueName becomes settings.interruptionQueue, and logs are JSON by
          default.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/upgrade-guide.md#upgrading-to-0320
    provides:
      - karpenter.k8s.aws/v1alpha1: [AWSNodeTemplate]
      - karpenter.k8s.aws/v1beta1: [EC2NodeClass]
      - karpenter.sh/v1alpha5: [Machine, Provisioner]
      - karpenter.sh/v1beta1: [NodeClaim, NodePool]
    releases:
      - {version: 0.32.0, commit: 3a6121774086cabc8d78f5ac1d009713b379959b}
      - {version: 0.32.1, commit: 1072d3bb9a1276d65c02d15f2bf9de590b47adb5}
      - {version: 0.32.2, commit: 5eda5c1bb99631afc7aacbac815260b3e137a27c}
      - {version: 0.32.3, commit: 56aaec134462a40a74e049288cd81387cdeb60fb}
      - {version: 0.32.4, commit: fdf67d0a8d9977f42dd800c1d334109877627422}
      - {version: 0.32.5, commit: 50f60fb9582586f379922eba5568bb25f9ada6b9}
      - {version: 0.32.6, commit: 1d7f91c760f711a41adbad6df750f3bf847dea8b}
      - {version: 0.32.7, commit: 736fcfbedb7c046bd9965accc4acd86bdb3c78f1}
      - {version: 0.32.8, commit: 234a43a9a67317773d86c0e62dfe2d233c251abe}
      - {version: 0.32.9, commit: cc85441e2fa3cbb72966b4a1f6210372a77c3033}
      - {version: 0.32.10, commit: f0eb822367c63c736f70929a27d707f0ded3d301}
  - version: "0.33"
    upgradesFrom: ">=0.32.0"
    endOfLife: true
    kubernetes: ">=1.23 <=1.28"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    changes:
      - kind: breaking
        text: >-
          Provisioner, AWSNodeTemplate and Machine no longer work. Finish moving to v1beta1 on 0.32, and make pods
          select karpenter.sh/nodepool instead of karpenter.sh/provisioner-name.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/upgrade-guide.md#upgrading-to-0330
      - kind: breaking
        text: >-
          Drift is on by default, so nodes that differ from their NodePool are replaced. The
          karpenter-global-settings ConfigMap is no longer read.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/upgrade-guide.md#upgrading-to-0330
      - kind: action
        text: >-
          Allow ec2:CreateTags on spot-instances-request in the controller's IAM policy.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/upgrade-guide.md#upgrading-to-0330
      - kind: action
        since: 0.33.8
        text: >-
          The webhooks are on by default again. Network policies must let in ports 8000, 8001, 8081 and 8443.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-0330
    provides: &v1beta1
      - karpenter.k8s.aws/v1beta1: [EC2NodeClass]
      - karpenter.sh/v1beta1: [NodeClaim, NodePool]
    releases:
      - {version: 0.33.0, commit: 2dd7fdc89af2ef5a87f6ffb7dc27d473e66da295}
      - {version: 0.33.1, commit: a70b39e2089a7019a6c8b3502e3e7657c05698a0}
      - {version: 0.33.2, commit: 8fb62bf3983e8f9fa0ff83a8ec2bb131e9fb5a3b}
      - {version: 0.33.3, commit: dd8c610343531a3aa20add71febaade67c0e0f78}
      - {version: 0.33.4, commit: dafdc4c938103a1be339bc4217bb56702fde7f15}
      - {version: 0.33.5, commit: e48de113a39c11a6e9cc2cea986d1a59c47ec9dd}
      - version: 0.33.6
        commit: 3e3cfd695eb804bfb53d6e89e407d032c78cbb4d
        provides: &v1beta1-and-v1
          - karpenter.k8s.aws/v1: [EC2NodeClass]
          - karpenter.k8s.aws/v1beta1: [EC2NodeClass]
          - karpenter.sh/v1: [NodeClaim, NodePool]
          - karpenter.sh/v1beta1: [NodeClaim, NodePool]
        # The CRDs look for their conversion webhook in kube-system, wherever Karpenter runs.
        patches: &conversion
          - target: {kind: CustomResourceDefinition, name: '(nodepools|nodeclaims|ec2nodeclasses)\.karpenter\..*'}
            patch: |
              - {op: replace, path: /spec/conversion/webhook/clientConfig/service/namespace, value: "${{ addon.namespace }}"}
      - {version: 0.33.7, commit: a723318894c6251e1f6630eb6d1154866d42a1f3}
      - {version: 0.33.8, commit: 75e8e6116f404169cb3bcfa1595dbe9b63a75136}
      - {version: 0.33.9, commit: 0ac0d4a3d510b56709dd4c5f4f5baa1814bca72c}
      - {version: 0.33.10, commit: 5267a5363ebd614917fd4a315a677249057b4053}
      - {version: 0.33.11, commit: ac20f3dea9326485bbf10eb6842f4dc12b76acfe}
      - {version: 0.33.12, commit: a2a7b2dde60fbdeba10093c3e303ce285ee00a89}
  - version: "0.34"
    upgradesFrom: ">=0.32.0"
    endOfLife: true
    patches: []
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    changes:
      - kind: breaking
        text: >-
          Disruption budgets replace the fixed limits. By default, a tenth of a NodePool's nodes may be disrupted at
          once, and the controller may need more CPU and memory.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-0340
      - kind: breaking
        text: >-
          The pod's dnsPolicy is ClusterFirst again. If the cluster's DNS runs on Karpenter's own nodes, set it to
          Default.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-0340
      - kind: action
        text: >-
          Remove spec.template.spec.resources from your NodePools, or updates to them may be refused.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-0340
      - kind: action
        since: 0.34.9
        text: >-
          The webhooks are on by default again. Network policies must let in ports 8000, 8001, 8081 and 8443.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-0340
    provides: *v1beta1
    releases:
      - {version: 0.34.0, commit: 17d6c05309b0bc36fb7302b09d4332190fdc0375}
      - {version: 0.34.1, commit: 596ea97071b9d51eb29fb160c8ff4adb4536dd24}
      - {version: 0.34.2, commit: f40df2ae5ec459eb43f806789b83c288a29d9d2a}
      - {version: 0.34.3, commit: cac203443ee3ee13d34f40d73ad44d0c20764c77}
      - {version: 0.34.5, commit: 3ec00e61f65501476407b033da53196e2f985136}
      - {version: 0.34.6, commit: b59f781abfc02b4957d5b351f2daa9fd50e94a9e}
      - {version: 0.34.7, commit: 700de4d779c784fcb46c9e470b56d0b2342d82c2, provides: *v1beta1-and-v1, patches: *conversion}
      - {version: 0.34.8, commit: d6b613a3829cdd14b95eae366f3ca5c825f79008}
      - {version: 0.34.9, commit: 23a8f21136dd07e5a1906c602a7baf7a5fb23cee}
      - {version: 0.34.10, commit: 37598118dc63bae105a1b77869983b46a3f3bd5d}
      - {version: 0.34.11, commit: 67af911eb927b2df6ec4320b505b192b60747a19}
      - {version: 0.34.12, commit: dd39eca2406f1b0aac37dc2f4be0025e8c122fa7}
      - {version: 0.34.13, commit: cb16da81f1dd9d0c57c24cd927590e0d67ecb3d5}
  - version: "0.35"
    upgradesFrom: ">=0.32.0"
    endOfLife: true
    patches: []
    manifests:
      git: https://github.com/aws/karpenter-provider-aws
      substitute: true
      helm:
        chart: charts/karpenter
        build: {version: "{version}"}
        values: {controller: {image: {tag: "${{ addon.version }}", digest: ""}}}
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    changes:
      - kind: breaking
        text: >-
          The chart's version and the image's tag no longer begin with v.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-0350
      - kind: action
        since: 0.35.8
        text: >-
          The webhooks are on by default again. Network policies must let in ports 8000, 8001, 8081 and 8443.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-0350
    provides: *v1beta1
    releases:
      - {version: 0.35.0, commit: 2c8f2a50c59ddb412437909062b3fee78ccb9c5f}
      - {version: 0.35.1, commit: cd02bab8cf1dfdbd2ad5d3935d86db64787ea623}
      - {version: 0.35.2, commit: 8b2d1d76d6d2cf1a10db250a851df962508001c1}
      - {version: 0.35.4, commit: 17dd42bfc8225a4d1541c2cca8983483bb89fc64}
      - {version: 0.35.5, commit: 132cf791fbd943fa883c6f3302698e264ed9dc76}
      - {version: 0.35.6, commit: b3a313e088fc2446c5404553791e24df5f0b8ab1, provides: *v1beta1-and-v1, patches: *conversion}
      - {version: 0.35.7, commit: 9a3467130e868545d41ae17b5bdb8f2fcf3a0f02}
      - {version: 0.35.8, commit: 0a885848f9fdd07d6d8787721cbded3a0749e10a}
      - {version: 0.35.9, commit: a0155ad5c32fce71266fbdcbb304bec86a3ebbda}
      - {version: 0.35.10, commit: 324a9d8acaedb0047e8c013287818accf782537a}
      - {version: 0.35.11, commit: 28b845976bcfcf725976b39e9b57c9e2be6c6d84}
      - {version: 0.35.12, commit: 46609590693135ebac8fc3b84a2e6d2002ea5afb}
  - version: "0.36"
    # A rollback to an earlier patch can make every node drift.
    upgradesFrom: &safe-to-roll-back "~0.32.9 || ~0.33.4 || ~0.34.5 || >=0.35.4"
    endOfLife: true
    patches: []
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    changes:
      - kind: breaking
        text: >-
          Drift is judged in a new way. A downgrade to a patch before 0.32.9, 0.33.4, 0.34.5 or 0.35.4 may replace
          every node.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-0360
      - kind: action
        since: 0.36.5
        text: >-
          The webhooks are on by default again. Network policies must let in ports 8000, 8001, 8081 and 8443.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-0360
    provides: *v1beta1
    releases:
      - {version: 0.36.0, commit: 6b868db24881714390f5b348130aadcd9fd9f8d9}
      - {version: 0.36.1, commit: fb4d75fe55fb3925e721cd7a7671cb493071ac79}
      - {version: 0.36.2, commit: e719109d2de6a43047b330cd7278ce610da22da5}
      - {version: 0.36.3, commit: af986b77b81577a4b3995cf169fbe2f2e01aec6b, provides: *v1beta1-and-v1, patches: *conversion}
      - {version: 0.36.4, commit: e54ccdd9fc388eeb8e9f5ffcd1c4c3725f214476}
      - {version: 0.36.5, commit: 487a6e0912b46f7cdf8fa5b4b1a0058600715a20}
      - {version: 0.36.6, commit: 6363f8d551d5168aee9c3d1c8be553504d10785e}
      - {version: 0.36.7, commit: 2321c1ee02740897b4a831cdff3a9b8d099040c3}
      - {version: 0.36.8, commit: 5c7c14ae4e107f51ed66005d323b05d7f88ebeb0}
      - {version: 0.36.9, commit: d60e1da940b599abe721f3a1c8cfb1dd186d037c}
  - version: "0.37"
    upgradesFrom: *safe-to-roll-back
    endOfLife: true
    patches: []
    kubernetes: ">=1.23 <=1.30"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    changes:
      - kind: action
        text: >-
          Update the CRDs before the controller. With the old EC2NodeClass CRD, it starts no nodes.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-0370
      - kind: action
        since: 0.37.3
        text: >-
          The webhooks are on by default again. Network policies must let in ports 8000, 8001, 8081 and 8443.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-0370
    provides: *v1beta1
    releases:
      - {version: 0.37.0, commit: 490ef94addbaf7848c12c16d53dc6422424d5a3f}
      - {version: 0.37.1, commit: c3af798bb94ca89add3bb8061faf6d139c5df6e2, provides: *v1beta1-and-v1, patches: *conversion}
      - {version: 0.37.2, commit: 6e9d95fff679a7492dfa736ce559c14986f5d885}
      - {version: 0.37.3, commit: 378e8b19ede0555eb5cfb2609ceaf7f14bd1a7ef}
      - {version: 0.37.4, commit: 0ebc224d636e599eb6513a75480adaee522c910a}
      - {version: 0.37.5, commit: f5871675878051a8ecd66e8ff783a2c2849fda1a}
      - {version: 0.37.6, commit: 5f55b1d20d26302e9d3a0fc5943416dcfca1688c}
      - {version: 0.37.7, commit: a80b363bb82df94d63872408961b71e0719d7be2}
      - {version: 0.37.8, commit: 3278dabd830fd4893591c65bc6df4e0f63e71041}
  - version: "1.0"
    # The only patches to which 1.0 can be rolled back.
    upgradesFrom: "~0.33.12 || ~0.34.13 || ~0.35.12 || ~0.36.9 || >=0.37.7"
    kubernetes: ">=1.25 <=1.31"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2025-01-28"
    changes:
      - kind: action
        text: >-
          Attach the v1 IAM policy to the controller's role first. The API server must be able to reach the
          conversion webhook, which is port 8443 of the Service karpenter.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/v1-migration.md#upgrade-procedure
      - kind: breaking
        text: >-
          An expired node is drained at once, with no replacement started first, and drift can no longer be turned
          off.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/v1-migration.md#forceful-expiration
      - kind: breaking
        text: >-
          The annotations karpenter.sh/do-not-evict and karpenter.sh/do-not-consolidate protect nothing any more. Use
          karpenter.sh/do-not-disrupt.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/v1-migration.md#deprecated-annotations-labels-and-tags-removed
      - kind: breaking
        text: >-
          Check your EC2NodeClasses: Ubuntu needs amiSelectorTerms, Custom images must register with the
          karpenter.sh/unregistered taint, and by default pods can no longer reach the instance metadata.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/v1-migration.md#before-you-start
    releases:
      - {version: 1.0.0, commit: 5bdf9c3a9d6b01dc6934c3807dfa69160d411131, kubernetes: ">=1.25 <=1.30"}
      - {version: 1.0.1, commit: 62a726c289d10d9940a0c8f1b184376634248f68, kubernetes: ">=1.25 <=1.30"}
      - {version: 1.0.2, commit: b897114cc08e0cb3a670cfd00caead56c9ed2da8, kubernetes: ">=1.25 <=1.30"}
      - {version: 1.0.3, commit: 688ea21f2b85cb770c1d5e69ba2ba8b07773899b, kubernetes: ">=1.25 <=1.30"}
      - {version: 1.0.4, commit: 0f8788cefb4e27e8ad1b02176a71366ab5e52236, kubernetes: ">=1.25 <=1.30"}
      - {version: 1.0.5, commit: 652e6aaa53ad8c47c56eacaf85d7a0cae1459b6c}
      - {version: 1.0.6, commit: 6174c75ddb753936cafe9411c550d773bf1e1d65}
      - {version: 1.0.7, commit: 901a5dc9d983f0fc4e49ff38b9191d34a5c72992}
      - {version: 1.0.8, commit: a2875e3f66b4d12b08e0462ee0b027b932f8930d}
      - {version: 1.0.9, commit: 7e0610901cd34bdddf499c914a23c112e936102a}
      - {version: 1.0.10, commit: 6cca1dcd42cca44fb884d23a3fc15b12c336e24e}
      - {version: 1.0.11, commit: a88b5efc878a8f24bfb48b34b2e4e3496922457e}
      - {version: 1.0.12, commit: 8bd9a3d58beb87f82f39945ff44b2b56a104ba44}
      - {version: 1.0.13, commit: 5598b50c5574d5d031de9b72f1eff6facaa705fc}
      - {version: 1.0.14, commit: 093ba9dfbcaf7c09d6a2fac7a060fae465a90206}
  - version: "1.1"
    patches: []
    kubernetes: ">=1.25 <=1.31"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2025-03-04"
    changes:
      - kind: breaking
        text: >-
          v1beta1 is gone. While you run 1.0, rewrite your manifests as v1, and check that the three CRDs list only
          v1 in status.storedVersions.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/v1-migration.md#before-upgrading-to-v110
      - kind: action
        text: >-
          First move kubelet settings from NodePools to EC2NodeClasses, and then remove the annotation
          compatibility.karpenter.sh/v1beta1-kubelet-conversion. Settings that differ make nodes drift.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/v1-migration.md#kubelet-configuration-migration
      - kind: action
        text: >-
          Give nodeClassRef a group and a kind in every NodePool and NodeClaim.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/v1-migration.md#nodeclassref-requirements
      - kind: breaking
        text: >-
          instanceStorePolicy RAID0 now applies to Bottlerocket too, and nodes with an image before 1.22 then fail to
          join.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-110
    provides:
      - karpenter.k8s.aws/v1: [EC2NodeClass]
      - karpenter.sh/v1: [NodeClaim, NodePool]
    releases:
      - {version: 1.1.0, commit: 0a85efb08fc768e266fa2ec152b46ad9cd050cfd}
      - {version: 1.1.1, commit: 3298d9152423198feef64bb1d02036ac6fdd65e5}
      - {version: 1.1.2, commit: 8f399a957584913499781b49dc53e27539c75451}
      - {version: 1.1.3, commit: 1bfdc3d216bcc91677928be6bd51535c12a79340}
      - {version: 1.1.4, commit: a03f2c5f49cec9b337748c279f0ebdb955ab1923}
      - {version: 1.1.5, commit: 4f41a6d54560e98a72aaa6fffb86524cccf38602}
      - {version: 1.1.6, commit: d497314d7df8f90867885f4d704eb9e41adb5395}
      - {version: 1.1.7, commit: a4354cb7507035ffcbe77e83ff6bb0bb0b3b1981}
      - {version: 1.1.8, commit: 09935d8eb3aa76181f18f6d2d3321f9b37620a01}
      - {version: 1.1.9, commit: 5db5fc8840425570ff755763d2b6a95b0215bd2d}
      - {version: 1.1.10, commit: 2fbbce55e07781250c3559e8bbb008a0320f9832}
  - version: "1.2"
    kubernetes: ">=1.25 <=1.32"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2025-04-16"
    changes:
      - kind: breaking
        text: >-
          The reason label of the disruption metrics is in snake case, and the two nodeclass controllers have become
          one in logs and metrics.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-120
    releases:
      - {version: 1.2.0, commit: 93da43860fdf966100fef3e6c76eef3508733521}
      - {version: 1.2.1, commit: 058c665bd0b635444ff822436628423461aeae2e}
      - {version: 1.2.2, commit: 477072f7266461e33b26fd839a63c150b877aac4}
      - {version: 1.2.3, commit: 85616bc50de8cd45dc8172c6bb7583912bc0be2d}
      - {version: 1.2.4, commit: 5a37f83f2f2fdba769bbcf62efffb3ddb997a39f}
      - {version: 1.2.5, commit: 95881e1085f072f60feff6001a10295cf51efaec}
      - {version: 1.2.6, commit: eac1f3c3fef064e92a4f1cba7d99db420e2a6000}
      - {version: 1.2.7, commit: abb467b5fd62b94ca3a7d5f18a91985c45539cc2}
      - {version: 1.2.8, commit: 3a570db4a26ef1532d5bd16a5027cfe45cd3789e}
  - version: "1.3"
    kubernetes: ">=1.25 <=1.32"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2025-05-24"
    changes:
      - kind: breaking
        text: >-
          With the ReservedCapacity gate, karpenter.sh/capacity-type can be reserved, which pods that select
          on-demand do not fit.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-130
    releases:
      - {version: 1.3.0, commit: ff594168001c8a819cb5e626c36f9d03d4547aea}
      - {version: 1.3.1, commit: 22f720722aa0253bc51745a22b6dac30199d60f3}
      - {version: 1.3.2, commit: 1c391269c4c1f7bfec0ca17c75078c794f6e16d9}
      - {version: 1.3.3, commit: ad7153002b8be9a472b07cfb11dc11c225682720}
      - {version: 1.3.4, commit: 23f91153a80c0db7e03653c0f436d18a14e9f906}
      - {version: 1.3.5, commit: 34dac0d6020db4c6b5028e225a246263fa8e7723}
      - {version: 1.3.6, commit: 7f8a83dcee4911bf93bde27a07d0bdbc7839dd46}
      - {version: 1.3.7, commit: 00aaae1911c778a0507d9c4689d92f32b2b0efc7}
      - {version: 1.3.8, commit: 33b235cb0020ffdbe19f764e7cf62369057189aa}
  - version: "1.4"
    kubernetes: ">=1.25 <=1.32"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2025-07-14"
    releases:
      - {version: 1.4.0, commit: 08716027c2618c13c34007c6abcee8771f4a83af}
      - {version: 1.4.1, commit: 31eb355e9de3e3a2f68af06050012cf2f59a7f90}
      - {version: 1.4.2, commit: f23af716efa40f58e6f2231001e1e7a10f81aeb9}
      - {version: 1.4.3, commit: 3307798f7316116e458bfd326358690bbf65bcc0}
      - {version: 1.4.4, commit: 5bba96f3c0f41db4b72e97b54e94c9275ffa8289}
  - version: "1.5"
    kubernetes: ">=1.26 <=1.33"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2025-09-16"
    releases:
      - {version: 1.5.0, commit: 9458bb5be293834584678365947dc0639fdd38dc}
      - {version: 1.5.1, commit: 930b1f99d2267548de1e98eb7ddc1bf67def61df}
      - {version: 1.5.2, commit: 207f1a7ab37010b4596de5bf46791854711cbd7b}
      - {version: 1.5.3, commit: 66c005192b068ffafd1d8fde4beabcce62e91682}
      - {version: 1.5.4, commit: 773684168b92878e6c5489852b71b64d0aedab25}
      - {version: 1.5.5, commit: 3cf01c2cf0a799944a49fa386193c289c5494594}
      - {version: 1.5.6, commit: 0f4719348018bafb38320f46affeda3b100c91d9}
      - {version: 1.5.7, commit: c6ab9ff2ab0891e548f3d92579d3ed1cda818722}
      - {version: 1.5.8, commit: 02cad97b9fc5973c4efa5ea6a352b5d3646ee839}
  - version: "1.6"
    kubernetes: ">=1.26 <=1.34"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2025-10-08"
    changes:
      - kind: action
        text: >-
          If you rely on open capacity reservations, name them in capacityReservationSelectorTerms first. Otherwise
          they go unused, and are still billed.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-160
    releases:
      - {version: 1.6.0, commit: c8c45c1a6bf79816f6c8d75580560c3dfadae3c3}
      - {version: 1.6.1, commit: 8adb23dc5bb31fe78d90096393052b3320accd74}
      - {version: 1.6.2, commit: 4ff8cfe3c947b0c0330a111a67330f9d973c9428}
      - {version: 1.6.3, commit: 13242eac866ce45caaf42dda48be67f31a0a5034}
      - {version: 1.6.4, commit: 664f076d5de92961fe284ea263f8ef09ec79af2e}
      - {version: 1.6.5, commit: 9e59a13c724190f97263493f8f0793e0c61e3cd4}
      - {version: 1.6.6, commit: a3160208fde9f7260cc7f4386c838c37d20b671e}
      - {version: 1.6.7, commit: 867954dc828198b84f7794bae4c6004940c825f9}
      - {version: 1.6.8, commit: 7a8109fbc814a312069b0c7c67a9ee0810073fba}
  - version: "1.7"
    kubernetes: ">=1.26 <=1.34"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2026-02-06"
    changes:
      - kind: action
        text: >-
          Add iam:ListInstanceProfiles to the controller's IAM policy. New instance profiles get a path under
          /karpenter/.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-170
      - kind: breaking
        text: >-
          Karpenter ignores pods that have a ResourceClaim. The metric karpenter_pods_pods_drained_total becomes
          karpenter_pods_drained_total.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-170
    provides:
      - karpenter.k8s.aws/v1: [EC2NodeClass]
      - karpenter.sh/v1: [NodeClaim, NodePool]
      - karpenter.sh/v1alpha1: [NodeOverlay]
    releases:
      - {version: 1.7.0, commit: 54ada83c702570a1bc64c91996218e8c567a2b49}
      - {version: 1.7.1, commit: 781485bb734706b57fae4d403b824046b2a01c4b}
      - {version: 1.7.2, commit: afe3eba8afc4c1012d502e94e5c7e78f7dbc1537}
      - {version: 1.7.3, commit: 4abf6732b9b5afba90ea28dc5ba937837f4290a3}
      - {version: 1.7.4, commit: 11330aa1ea5ddc7664a36e47dda180bd59b13faf}
      - {version: 1.7.5, commit: e574368d3444ac01a4155fe0193756a0bbbfdab6}
      - {version: 1.7.6, commit: 87b7ff2202dbe13f510026c5e9c22f7963f8753c}
  - version: "1.8"
    kubernetes: ">=1.26 <=1.34"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2026-01-15"
    releases:
      - {version: 1.8.0, commit: 31fa2ea3e11889503f6533f8626212135fc0fa64}
      - {version: 1.8.1, commit: 1ad0d78f8fa452cf27f4cf607377dd092489e2a0}
      - {version: 1.8.2, commit: f913f41e7a4e446181e9a0ebabfa116d0d01045a}
      - {version: 1.8.3, commit: c9c3a48888bceee4d01e0fec80a03a6379ca928f}
      - {version: 1.8.4, commit: f15a7374e0c01c8d8e17b82c0f4f92a0b872f647, withdrawn: It may fail to schedule pods that have topology spread constraints.}
      - {version: 1.8.5, commit: 51932b426e597ef03c9c4dccf21f676db0330a93}
      - {version: 1.8.6, commit: f29079cdbf564b1f8729434382d82f2c55015acc}
      - {version: 1.8.7, commit: 63f4a153ee5abd193a5be22309d1d91079f320ba}
      - {version: 1.8.8, commit: 5b5bf22ecf397d0b8a0b5ec4ea3cea2473372a91}
  - version: "1.9"
    kubernetes: ">=1.26 <=1.35"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2027-02-01"
    changes:
      - kind: action
        text: >-
          Upstream's CloudFormation template splits the controller's policy into five. If your role uses that policy,
          attach all five.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-190
    releases:
      - {version: 1.9.0, commit: e7e13271922287f916b3d133505205048a74af4b}
      - {version: 1.9.1, commit: 68643c645ab9eb9539348bb050dade419e5b3ad6}
      - {version: 1.9.2, commit: 310b3568f736566ae1005b09b9482082f2fc61ed}
  - version: "1.10"
    kubernetes: ">=1.26 <=1.35"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2026-04-06"
    changes:
      - kind: action
        text: >-
          If you use interruptible capacity reservations, add their interruption warning to your EventBridge rules.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-1100
    releases:
      - {version: 1.10.0, commit: d80cb864b9e8cacbe4c6d7765951085be6fb6e0f}
      - {version: 1.10.1, commit: f88820af2cda50318f9fa519eac1f38e48198e83}
      - {version: 1.10.2, commit: 75bcc27679046cf9ae3c2485ee05e8d3f425a9c7}
  - version: "1.11"
    kubernetes: ">=1.26 <=1.35"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2026-04-24"
    changes:
      - kind: action
        text: >-
          If you use placement groups, allow ec2:DescribePlacementGroups, and access to those groups, in the
          controller's IAM policy.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-1110
    releases:
      - {version: 1.11.0, commit: 537b01a52f185e17f4f71ff2bc4fd0a05ba90670}
      - {version: 1.11.1, commit: 77c161351fbad4f23fae329412de22f1045ccb42}
      - {version: 1.11.2, commit: 746a3afa2feabe7839370dc79325e5e22fe97e79}
      - {version: 1.11.3, commit: 0c4e1cfeb0757c2dca913e607d825dde8f7a06d3}
  - version: "1.12"
    kubernetes: ">=1.26 <=1.35"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2026-06-10"
    changes:
      - kind: breaking
        text: >-
          The cluster's CA bundle now counts towards drift, and the upgrade marks existing nodes as drifted. Check
          your disruption budgets first.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-1120
      - kind: action
        text: >-
          Add ec2:DescribeInstanceStatus to the controller's IAM policy.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-1120
    releases:
      - {version: 1.12.0, commit: 7ff7943a971ba3df0ff755677fd76c13b11afef0}
      - {version: 1.12.1, commit: 15781e312b8e01d4c2caecd9a4f5c7a70d84a6a0}
      - {version: 1.12.2, commit: 35e088bf080880cb9f34ba5e8ddadc21df826f1b}
  - version: "1.13"
    kubernetes: ">=1.26 <=1.36"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2026-07-11"
    releases:
      - {version: 1.13.0, commit: 2be95547983a8948b7172aa66bf92c905fbbf001}
      - {version: 1.13.1, commit: 245b48b04cc7ce108bb23fafa135230e81ed39e8}
  - version: "1.14"
    kubernetes: ">=1.26 <=1.36"
    evidence: {kind: supported, url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml}
    endOfLife: "2027-07-01"
    changes:
      - kind: action
        text: >-
          There is a new CRD, CapacityBuffer. If the karpenter-crd chart manages your CRDs, upgrade it too.
        url: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/docs/upgrading/upgrade-guide.md#upgrading-to-1140
    provides:
      - autoscaling.x-k8s.io/v1beta1: [CapacityBuffer]
      - karpenter.k8s.aws/v1: [EC2NodeClass]
      - karpenter.sh/v1: [NodeClaim, NodePool]
      - karpenter.sh/v1alpha1: [NodeOverlay]
    releases:
      - {version: 1.14.0, commit: 85eeae8f2321be5e58bb0ab2b0abc7e411a43668}
      - {version: 1.14.1, commit: bde00654cd316fddb3dccfba3f5ac07039865429}
