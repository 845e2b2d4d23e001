apiVersion: addonctl.dev/v1
kind: Package
name: aws-load-balancer-controller
description: Application and Network Load Balancers on AWS for Ingresses, Services and Gateways
namespace: kube-system
detect:
  images:
    - public.ecr.aws/eks/aws-load-balancer-controller
    - 602401143452.dkr.ecr.us-west-2.amazonaws.com/amazon/aws-load-balancer-controller
  charts: [aws-load-balancer-controller]
exampleValues: {clusterName: example}
checked: "2026-08-22"
upstream:
  helm: {repo: https://aws.github.io/eks-charts, chart: aws-load-balancer-controller}
common:
  manifests: {helm: {repo: https://aws.github.io/eks-charts, chart: aws-load-balancer-controller}}
series:
  - version: "2.4"
    kubernetes: ">=1.19"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    changes:
      - kind: action
        since: 2.4.7
        text: >-
          Add elasticloadbalancing:AddTags for new load balancers and target groups to the controller's IAM policy
          first.
        url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.4.7/docs/install/iam_policy.json
    provides:
      - elbv2.k8s.aws/v1alpha1: [TargetGroupBinding]
      - elbv2.k8s.aws/v1beta1: [IngressClassParams, TargetGroupBinding]
    releases:
      - {version: 2.4.0, chartVersion: 1.4.0, digest: 10cb95712e72ac9f17b72e310ed4dcfcbb1ff049a6bf88353e9a394857afced9}
      - {version: 2.4.1, chartVersion: 1.4.1, digest: de9d109f7b4e98a019ace65f52b86c7fd9900532526aa60f06a8ee4609c528e9}
      - {version: 2.4.2, chartVersion: 1.4.3, otherCharts: [1.4.2], digest: d157f14817f809d5f2208574e6ad50160c60bb442d3344f2182f4699c5235f2e}
      - {version: 2.4.3, chartVersion: 1.4.4, digest: 7357ebf32b56b5f4f3476c5907d63b785382d4124bed2452d3693fc430d045a4}
      - {version: 2.4.4, chartVersion: 1.4.5, digest: 0ba5a6b13e6c2c4e3210164947fe5d65d263e7d914675acf8c95c7a2db5793c1}
      - {version: 2.4.5, chartVersion: 1.4.6, digest: d249b418fbf6b3ae185c55d3fc1e8b044556800d9636399a00ac375f2d50eb82}
      - {version: 2.4.6, chartVersion: 1.4.7, digest: 7ed50629f515053f583c084da05d48bc154161c7eb847b6f697ed1dcbb5d7d9f}
      - {version: 2.4.7, chartVersion: 1.4.8, digest: e4178ed08a3b08b6125e66284eac750034203809eefc567736a42e7c705521e7}
  - version: "2.5"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    changes:
      - kind: breaking
        text: >-
          A webhook gives every new Service of type LoadBalancer to this controller, so it no longer gets a Classic
          Load Balancer. Set enableServiceMutatorWebhook to false to prevent that.
        url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/docs/deploy/installation.md
    releases:
      - {version: 2.5.0, chartVersion: 1.5.0, digest: 6f1c0d53532343ff9d2b32997cd7d381faf8f8bcd7c4c80701f07efadadefe3a}
      - {version: 2.5.1, chartVersion: 1.5.2, otherCharts: [1.5.1], digest: 40e82cdf3710e55c3f7ab2d4a55c4eee5ed56e1aadc9f2b259cd58bca6651f9e}
      - {version: 2.5.2, chartVersion: 1.5.3, digest: 4d66c7f3a7026b1b813cdd67cfa5abea600251f87fc28057e2fc50f251d7123f}
      - {version: 2.5.3, chartVersion: 1.5.4, digest: b8677822e80f3628f398448a146908124a0e3dea5141598b31fd6262020c4ce3}
      - {version: 2.5.4, chartVersion: 1.5.5, digest: 0171f2be9b0839eda27002e92fde2f2f7d639ad8b38ccff6596bc7bc612a3bbf}
  - version: "2.6"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    changes:
      - kind: breaking
        text: >-
          New Network Load Balancers get security groups that the controller manages. The feature gate
          NLBSecurityGroup=false prevents that.
        url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/docs/guide/service/nlb.md
    releases:
      - {version: 2.6.0, chartVersion: 1.6.0, digest: 74d6bf96bc781892b0ad41564ee82f060cf5a806f324dd63a902520c31fc7284}
      - {version: 2.6.1, chartVersion: 1.6.1, digest: f4c13be1cff8143f5f5fc8f99eaf3c03fd177b8a73f908facce3ca1c7acc6fb9}
      - {version: 2.6.2, chartVersion: 1.6.2, digest: b32011d3c58d91e8f8755079cfcc2c77bee569a693da14ffb6dfb993451328c6}
  - version: "2.7"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    changes:
      - kind: action
        text: >-
          Add elasticloadbalancing:DescribeTrustStores to the controller's IAM policy first.
        url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.7.0/docs/install/iam_policy.json
    releases:
      - {version: 2.7.0, chartVersion: 1.7.0, digest: 9ef0d4c5a2e3bbc8ef0a6d9134a0c4bf2d242e931c07ac197799ee122ad996a4}
      - {version: 2.7.1, chartVersion: 1.7.1, digest: 05a14771f4d1760aae1c736a9b946e91da3b74c27d3cb42347a81ef6d90d7d79}
      - {version: 2.7.2, chartVersion: 1.7.2, digest: 7414e78c499cc6959fd48e958d19fe06646f5e667e1eebd425b8a1796af09c98}
  - version: "2.8"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    releases:
      - {version: 2.8.0, chartVersion: 1.8.0, digest: de4bf2aabd20161acd68866c55a1243dd01045cc43ab7a2ae19a8a0f4e20ad8d}
      - {version: 2.8.1, chartVersion: 1.8.1, digest: 4aafae35aeff5ecc67971b6aaf0f06609893ef3c4a6096840a3d289b11b2f0e4}
      - {version: 2.8.2, chartVersion: 1.8.2, digest: 36805eae657f253f6234071324307ead508bcdf4363944602f3c9f6add9e92de}
      - {version: 2.8.3, chartVersion: 1.8.4, otherCharts: [1.8.3], digest: 0d7540897333d657d7af8e092c144bddc7c2cc2aaef8fad2b2c2fc38ab8d0417}
  - version: "2.9"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    changes:
      - kind: action
        text: >-
          Add elasticloadbalancing:DescribeListenerAttributes and ModifyListenerAttributes to the controller's IAM
          policy first.
        url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.9.0/docs/install/iam_policy.json
    releases:
      - {version: 2.9.0, chartVersion: 1.9.0, digest: cb1f8738ced956e73e7128d540e4031167d8995870f6364a97a169d8e5d84231}
      - {version: 2.9.1, chartVersion: 1.9.1, digest: e9f0d2366e84d00b72a002ebc649569e4ffdcb3acbb3a45dc92f6fdbc6979b57}
      - {version: 2.9.2, chartVersion: 1.9.2, digest: d16afa34cce17e9531cee8224bcc155d0069928a5a59f21e5c58f66450931ab2}
  - version: "2.10"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    changes:
      - kind: action
        text: >-
          Add ec2:GetSecurityGroupsForVpc to the controller's IAM policy first.
        url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.10.0/docs/install/iam_policy.json
    releases:
      - {version: 2.10.0, chartVersion: 1.10.0, digest: dc235fdb0246a1e2ce61d1ec4b5d7b2a04cb3fdd816257fcfaaf9c0c1e9e3e2f}
      - {version: 2.10.1, chartVersion: 1.10.1, digest: 3b720545e24ccc68874fc4404eac03e3c53376dc06f23d04af7838c8e23f6572}
  - version: "2.11"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    changes:
      - kind: action
        text: >-
          Add elasticloadbalancing:DescribeCapacityReservation and ModifyCapacityReservation to the controller's IAM
          policy first.
        url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.11.0/docs/install/iam_policy.json
    releases:
      - {version: 2.11.0, chartVersion: 1.11.0, digest: e192ccf84f69b38b5db3776cce6089ece3161cfa3176d6985591dfaf8cf9079e}
  - version: "2.12"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    changes:
      - kind: action
        text: >-
          Add ec2:DescribeIpamPools, elasticloadbalancing:ModifyIpPools and elasticloadbalancing:SetRulePriorities to
          the controller's IAM policy first.
        url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.12.0/docs/install/iam_policy.json
      - kind: breaking
        text: >-
          The pod webhook's failure policy is now Ignore, so a pod that starts while the controller is down gets no
          readiness gate.
        url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/docs/deploy/pod_readiness_gate.md
    releases:
      - {version: 2.12.0, chartVersion: 1.12.0, digest: 2eb464784bd3a125135a9dbc9ada8a0db28da1decd3c6e3e4ba2cf861e94b0ea}
  - version: "2.13"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    changes:
      - kind: action
        text: >-
          Add ec2:DescribeRouteTables to the controller's IAM policy first.
        url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v2.13.0/docs/install/iam_policy.json
    releases:
      - {version: 2.13.0, chartVersion: 1.13.0, digest: fb73e7ef946419f571ae4bc8b2d15b775e29c9546e638190b2f82ef380404ae6}
      - {version: 2.13.1, chartVersion: 1.13.1, digest: 785efdb5ecda5e7a37698206ce7adbf4464d25c583c939ffb5562ed13cdeaacc}
      - {version: 2.13.2, chartVersion: 1.13.2, digest: 6d3fc4497154fd52bdd5f17d838588419cf108e7cc0006eca7739996a59d400d}
      - {version: 2.13.3, chartVersion: 1.13.3, digest: 8c305d75042a2ab23ba23e9e6604cb2064f53e96c8141a8951999b1432a76894}
      - {version: 2.13.4, chartVersion: 1.13.4, digest: 5c9ffaafc047f10b54a7e9b451f691513adb01b593d86b241f9fde5bfec6925a, provides: [{elbv2.k8s.aws/v1alpha1: [TargetGroupBinding]}, {elbv2.k8s.aws/v1beta1: [IngressClassParams, TargetGroupBinding]}, {gateway.k8s.aws/v1beta1: [LoadBalancerConfiguration, TargetGroupConfiguration]}]}
  - version: "2.14"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    provides:
      - elbv2.k8s.aws/v1alpha1: [TargetGroupBinding]
      - elbv2.k8s.aws/v1beta1: [IngressClassParams, TargetGroupBinding]
      - gateway.k8s.aws/v1beta1: [ListenerRuleConfiguration, LoadBalancerConfiguration, TargetGroupConfiguration]
    releases:
      - {version: 2.14.0, chartVersion: 1.14.0, digest: f0c07f52c9b7cbd6ec6e806c73f37438837924cf8f6349e01dea373d47b6b8dc}
      - {version: 2.14.1, chartVersion: 1.14.1, digest: 5b9f5bf3d7295d0c61eda2a7aea8c7f3369d51eca406c3dc032b84eacc3893d3, provides: [{aga.k8s.aws/v1beta1: [GlobalAccelerator]}, {elbv2.k8s.aws/v1alpha1: [TargetGroupBinding]}, {elbv2.k8s.aws/v1beta1: [IngressClassParams, TargetGroupBinding]}, {gateway.k8s.aws/v1beta1: [ListenerRuleConfiguration, LoadBalancerConfiguration, TargetGroupConfiguration]}]}
  - version: "2.15"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    releases:
      - {version: 2.15.0, chartVersion: 1.15.0, digest: 7c0b0dc90a7a75689f7787100ed164a6aa0776bc06ff5ae600d25d29fbdd218a}
  - version: "2.16"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    provides:
      - aga.k8s.aws/v1beta1: [GlobalAccelerator]
      - elbv2.k8s.aws/v1alpha1: [TargetGroupBinding]
      - elbv2.k8s.aws/v1beta1: [ALBTargetControlConfig, IngressClassParams, TargetGroupBinding]
      - gateway.k8s.aws/v1beta1: [ListenerRuleConfiguration, LoadBalancerConfiguration, TargetGroupConfiguration]
    releases:
      - {version: 2.16.0, chartVersion: 1.16.0, digest: 5d98ceea11d5c582c59f0fce088e52c3c40a184538b660da22413f51cb440301}
  - version: "2.17"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    releases:
      - {version: 2.17.0, chartVersion: 1.17.0, digest: 10306157bdb76a1b778a57832ef75ebf42008a2bcaea09dc99c4d17384cad3fd}
      - {version: 2.17.1, chartVersion: 1.17.1, digest: 51ed62aa261a1f5db8e51161641354cbcc5bbdc5a56f628bf0983f5588dec7c0}
  - version: "3.0"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    changes:
      - kind: action
        text: >-
          The chart's version jumps from 1.17 to the controller's own. helm upgrade does not update the CRDs, so with
          Helm apply them first.
        url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.0.0/docs/deploy/installation.md
    releases:
      - {version: 3.0.0, chartVersion: 3.0.0, digest: fd93dd7b3d45861616b3b240c9ee8b907087a9ec1d28e76864c7e8d4e02cc8d7}
  - version: "3.1"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    releases:
      - {version: 3.1.0, chartVersion: 3.1.0, digest: dd5cd277674cbe5464b441e8419e6cacabb463c88bbe602fc4562973d258297d}
  - version: "3.2"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    changes:
      - kind: breaking
        text: >-
          The Gateway API controllers are on by default if the cluster has those CRDs, and are built for Gateway API
          1.5. The feature gates ALBGatewayAPI and NLBGatewayAPI turn them off.
        url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.2.0/docs/guide/gateway/gateway.md
    releases:
      - {version: 3.2.0, chartVersion: 3.2.0, digest: 9e4d1d2f9c1bace5daea15188ab756e695d34cda61408a308a7dfa84434a5c34}
      - {version: 3.2.1, chartVersion: 3.2.1, digest: 473247c3fc2920e5146b640927c3e212d72c9fe3585ad2d96bffa9b03ac61333}
      - {version: 3.2.2, chartVersion: 3.2.2, digest: 173d70dc6ed1caa8d20b1ffc4b393d8cb15147dcbff9853c9c2dbca0f9a07193}
  - version: "3.3"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    releases:
      - {version: 3.3.0, chartVersion: 3.3.0, digest: 2935448c0395eb9de249cfcdecb62d6bd1c893d31908aaa284eb8747c6aa38de}
  - version: "3.4"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    releases:
      - {version: 3.4.0, chartVersion: 3.4.0, digest: 15886e226fdbb5d6ae9d935b8d83b9bfb2e44e1eb687ea98254f326fd4ca24e3}
      - {version: 3.4.1, chartVersion: 3.4.1, digest: 70804f583b2b6d235f04b0df170d324abce84f702dee33be9331ca986e65bfcd}
      - {version: 3.4.2, chartVersion: 3.4.2, digest: 2636e0bdeabd5a55ac1c23171ba24a7e0804d249acc3b4a028558e3131ae16ca}
      - {version: 3.4.3, chartVersion: 3.4.3, digest: 6d4454a8b3f60ccd4367c4327f842e2de90a4f7691a3fdbeed55ceb3d2b9e646}
  - version: "3.5"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md}
    changes:
      - kind: action
        text: >-
          If you use Gateways, install Gateway API 1.6, which this release is built for. It has TCPRoute and UDPRoute
          as v1.
        url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/v3.5.0/docs/guide/gateway/gateway.md
    provides:
      - aga.k8s.aws/v1beta1: [GlobalAccelerator]
      - elbv2.k8s.aws/v1alpha1: [TargetGroupBinding]
      - elbv2.k8s.aws/v1beta1: [ALBTargetControlConfig, IngressClassParams, TargetGroupBinding]
      - gateway.k8s.aws/v1: [ListenerRuleConfiguration, LoadBalancerConfiguration, TargetGroupConfiguration]
      - gateway.k8s.aws/v1beta1: [ListenerRuleConfiguration, LoadBalancerConfiguration, TargetGroupConfiguration]
    releases:
      - {version: 3.5.0, chartVersion: 3.5.0, digest: 45051f634b33e10baccb3354d0681b7de787c60445e599fa276e0c9aedd4ccd5}
