apiVersion: addonctl.dev/v1
kind: Package
name: rook
description: The operator that runs Ceph storage in a cluster
namespace: rook-ceph
detect:
  images: [docker.io/rook/ceph]
  charts: [rook-ceph]
# The release build sets the tag, which is a placeholder in git.
values:
  image: {tag: "v${{ addon.version }}"}
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/rook/rook}
common:
  # Each upgrade guide starts from the minor before: https://rook.io/docs/rook/v1.19/Upgrade/rook-upgrade/
  upgradesFrom: ">={previous}"
  chartVersion: "v{version}"
  notes: Start only while Ceph is healthy. The operator goes on to restart every Ceph daemon, so wait until all have its rook-version label before the next step.
  manifests:
    git: https://github.com/rook/rook
    substitute: true
    helm: {chart: deploy/charts/rook-ceph, build: {version: "v{version}"}}
# The two newest minors are maintained: https://github.com/rook/rook/blob/v1.20.6/Documentation/Getting-Started/maintenance-and-support.md
series:
  - version: "1.10"
    kubernetes: ">=1.19 <=1.25"
    evidence: {kind: tested, url: "https://github.com/rook/rook/blob/v1.10.13/.github/workflows/integration-tests-on-release.yaml"}
    endOfLife: true
    changes:
      - kind: action
        text: Ceph 15 (Octopus) is not supported. Upgrade Ceph to 16 or 17 first.
        url: https://github.com/rook/rook/blob/v1.10.13/Documentation/Upgrade/rook-upgrade.md
      - kind: action
        text: If you pin the Ceph CSI image, it has to be 3.6 or newer.
        url: https://github.com/rook/rook/blob/v1.10.13/Documentation/Upgrade/rook-upgrade.md
    provides:
      - ceph.rook.io/v1: [CephBlockPool, CephBlockPoolRadosNamespace, CephBucketNotification, CephBucketTopic, CephClient, CephCluster, CephFilesystem, CephFilesystemMirror, CephFilesystemSubVolumeGroup, CephNFS, CephObjectRealm, CephObjectStore, CephObjectStoreUser, CephObjectZone, CephObjectZoneGroup, CephRBDMirror]
      - objectbucket.io/v1alpha1: [ObjectBucket, ObjectBucketClaim]
    releases:
      - {version: 1.10.0, commit: 78be3b3252fe342235c48008b7811f1a1526572e}
      - {version: 1.10.1, commit: 492786404c768024382c9f1544b33f559f3f7173}
      - {version: 1.10.2, commit: bc6a5816343fb9c7b26910f70b21f3edcc13b1c4}
      - {version: 1.10.3, commit: 78177c24606735da633442fe40a9c4261aa76ec0}
      - {version: 1.10.4, commit: bdeecf309b0a11ed37dde6e8d2f531de63a62239}
      - {version: 1.10.5, commit: 343a3c9709e567e5415caf0bda6d5444441fa2a5}
      - {version: 1.10.6, commit: 3bccf60c5fd853fb80ecd4d3e8e0d146aa7226a9}
      - {version: 1.10.7, commit: 16aa094fde63501183eb6c98eaa8dd0a670d8309}
      - {version: 1.10.8, commit: 560ebb9500bd8b1a4330400a6ac5836734f964d0}
      - {version: 1.10.9, commit: ae408e354443ab8af9ade5768371e7ac82c1233c}
      - {version: 1.10.10, commit: f7c9b8dfaf89c1ad52370313c19f412b1bc8f378}
      - {version: 1.10.11, commit: d575ad53791c46eb24a71f785d5b0ed8340a995c}
      - {version: 1.10.12, commit: 7300dc6142a97c27a912435ffb4f8a8f31785b1c}
      - {version: 1.10.13, commit: 21752fa585b647cc9cb0cee9b10b4a0298132708}
  - version: "1.11"
    kubernetes: ">=1.21 <=1.26"
    evidence: {kind: tested, url: "https://github.com/rook/rook/blob/v1.11.11/.github/workflows/integration-tests-on-release.yaml"}
    endOfLife: true
    releases:
      - {version: 1.11.0, commit: 4f465e7786a3f1ddd900975b8e3a3384d04606ad}
      - {version: 1.11.1, commit: b2704316bd209cbaec00d62c6becfdc085d8a6e5}
      - {version: 1.11.2, commit: 5bb14edc73a3cdb25e4ed7c5e969e753c96b08bf}
      - {version: 1.11.3, commit: 39c3affa05cf9681ae6a4d99cc7db6b30815b8d0}
      - {version: 1.11.4, commit: 46ece6c2a80a5c31b73832f235277607ceb987e5}
      - {version: 1.11.5, commit: 391e3e2c138ee5235d61f475a61186f86c9898d0}
      - {version: 1.11.6, commit: dd581ad49aacbed63653d58e5dc349f8bd6696d2}
      - {version: 1.11.7, commit: b578d77d3276610e69ad12265f48cbb1f77d7cf6}
      - {version: 1.11.8, commit: 8bc7249a7d9532f060c6a683f0c7741f6de34ebb}
      - {version: 1.11.9, commit: 483b15e23889142150ba752a8bfb6597c5e91c70}
      - {version: 1.11.10, commit: cec23885dc376cf2b6c77608dd557d7d0618536b}
      - {version: 1.11.11, commit: be8e33420a6d4eba5ced2a9564cc94d550bf55c1}
  - version: "1.12"
    kubernetes: ">=1.22 <=1.28"
    evidence: {kind: supported, url: "https://github.com/rook/rook/blob/v1.20.6/Documentation/Getting-Started/maintenance-and-support.md"}
    endOfLife: true
    changes:
      - kind: action
        since: 1.12.1
        text: Ceph CSI 3.9 treats the mountOptions of CephFS storage classes differently. If yours have any, follow its upgrade guide first.
        url: https://github.com/rook/rook/blob/v1.13.10/Documentation/Upgrade/rook-upgrade.md
    provides:
      - ceph.rook.io/v1: [CephBlockPool, CephBlockPoolRadosNamespace, CephBucketNotification, CephBucketTopic, CephCOSIDriver, CephClient, CephCluster, CephFilesystem, CephFilesystemMirror, CephFilesystemSubVolumeGroup, CephNFS, CephObjectRealm, CephObjectStore, CephObjectStoreUser, CephObjectZone, CephObjectZoneGroup, CephRBDMirror]
      - objectbucket.io/v1alpha1: [ObjectBucket, ObjectBucketClaim]
    releases:
      - {version: 1.12.0, commit: a4dc1b7265187210c14c788a0101ab28836be4e5}
      - {version: 1.12.1, commit: 8ce4eea5693c9b1bbf5aa4179989a4989eda2b7c}
      - {version: 1.12.2, commit: 86f26fa119afd4931fe9acd3179617cd00e2174a}
      - {version: 1.12.3, commit: ef5e71c16475b5e9010ca433027be842af8a6e3a}
      - {version: 1.12.4, commit: 559f6605cca65028f032b52de9d7f437e4ff1695}
      - {version: 1.12.5, commit: c3699da55f10f8d22189a1919814123b375481e3}
      - {version: 1.12.6, commit: fbb1e04059cd9cf0031e5f88e0e72f4c1e80f7c8}
      - {version: 1.12.7, commit: b615308b97a483f5adb115ffd410dbb1aaa37dc8}
      - {version: 1.12.8, commit: aa3eab85caba76b3a1b854aadb0b7e3faa8a43cb}
      - {version: 1.12.9, commit: 90a1c0543309c981918dfa9dcc915d2476216bc1}
      - {version: 1.12.10, commit: 1b04b5dda181e88e8ff5529dbf73adbb823e8fe1}
      - {version: 1.12.11, commit: d6883b8aa9a5307e13bec39ed2db6a5a95ae0db3}
  - version: "1.13"
    endOfLife: true
    kubernetes: ">=1.23 <=1.29"
    evidence: {kind: supported, url: "https://github.com/rook/rook/blob/v{version}/Documentation/Getting-Started/Prerequisites/prerequisites.md"}
    changes:
      - kind: action
        text: Ceph 16 (Pacific) is not supported. Upgrade Ceph to 17.2 or newer first.
        url: https://github.com/rook/rook/blob/v1.13.10/Documentation/Upgrade/rook-upgrade.md
      - kind: breaking
        text: The admission controller is gone, and the API server checks Rook's objects in its place. It does so from Kubernetes 1.25 on.
        url: https://github.com/rook/rook/blob/v1.13.10/Documentation/Upgrade/rook-upgrade.md
    releases:
      - {version: 1.13.0, commit: 84b24331a6f8b45c5e0dbe7efa491d1a0ec3553f}
      - {version: 1.13.1, commit: 0196001840a70df0815242d2626993b28a79895c}
      - {version: 1.13.2, commit: 2b61a4d8a23f2f11e2d3df1cffce7e6ff46b0e55}
      - {version: 1.13.3, commit: 54663a4333bb72ba2114f387048775a619f2344d}
      - {version: 1.13.4, commit: 11800bb395267f1b1daa4a40b276defd538227f0}
      - {version: 1.13.5, commit: b09a653e947c0426f3c8c954e5a8a52c903f0b3d}
      - {version: 1.13.6, commit: b9284ac6babc814686968841f20d91d857f4a283}
      - {version: 1.13.7, commit: b8ea11b6cd793092c074d8f2bea33061aa053a00}
      - {version: 1.13.8, commit: 460fcda544df8a6acf99afb8e052363c3ac86e2b}
      - {version: 1.13.9, commit: a4325f9a09dad3c1f1245049c2531fe7ef110d52}
      - {version: 1.13.10, commit: 8f03dcfd1f626ea429f4e9ced2f0582bd1a0dbfe}
  - version: "1.14"
    endOfLife: true
    kubernetes: ">=1.25 <=1.30"
    evidence: {kind: supported, url: "https://github.com/rook/rook/blob/v{version}/Documentation/Getting-Started/Prerequisites/prerequisites.md"}
    changes:
      - kind: action
        text: The operator's CSI_ENABLE_READ_AFFINITY is gone. If it was on, turn read affinity on in each CephCluster first.
        url: https://github.com/rook/rook/blob/v1.14.12/Documentation/Upgrade/rook-upgrade.md
      - kind: breaking
        text: The chart takes a repository and a tag for each CSI image, and no longer reads image.
        url: https://github.com/rook/rook/blob/v1.14.12/Documentation/Upgrade/rook-upgrade.md
    releases:
      - {version: 1.14.0, commit: bc37caa4624e866e56fb826e84226f3db6308359, kubernetes: ">=1.25 <=1.29"}
      - {version: 1.14.1, commit: b66af928a6037d2af9698290f9b25277faeedc58, kubernetes: ">=1.25 <=1.29"}
      - {version: 1.14.2, commit: 7c2376042149f98fd67c38f3b75ba959bd1e9d8d}
      - {version: 1.14.3, commit: 549825dc6e2c06ad760d475d3c3645a7931c35f3}
      - {version: 1.14.4, commit: 7064a387017deb4179a3330ee4020ac2b529909f}
      - {version: 1.14.5, commit: 13997eb003f8a586e53f6ae44f48bd2e6a2e6da3}
      - {version: 1.14.6, commit: e1a6f11f0e26c1d90341ec9aa395df3d1f8df523}
      - {version: 1.14.7, commit: e9b2c3ec7be4a6c507a54a499090ca2abbe34605}
      - {version: 1.14.8, commit: 35b3b9e4caf1f1b44e30378e7ede5ed2baf08e0c}
      - {version: 1.14.9, commit: 0139b342aa287ee77563b580700c0591779f99d3}
      - {version: 1.14.10, commit: e2b5ac05c98970909d2669fea251a658013f85ca}
      - {version: 1.14.11, commit: 3b1ab605a88b976127252e606d583599b7732add}
      - {version: 1.14.12, commit: 5dea15cdb3fc845befae4c24953589f564e6be99}
  - version: "1.15"
    endOfLife: true
    kubernetes: ">=1.26 <=1.31"
    evidence: {kind: supported, url: "https://github.com/rook/rook/blob/v{version}/Documentation/Getting-Started/Prerequisites/prerequisites.md"}
    changes:
      - kind: breaking
        text: An object store with spec.hosting hands out another endpoint to its users and bucket claims. Choose it with spec.hosting.advertiseEndpoint.
        url: https://github.com/rook/rook/blob/v1.15.9/Documentation/Upgrade/rook-upgrade.md
      - kind: action
        text: The COSI driver has new images, and existing Buckets, BucketClaims and BucketAccesses need migrating.
        url: https://github.com/rook/rook/blob/v1.15.9/Documentation/Upgrade/rook-upgrade.md
    releases:
      - {version: 1.15.0, commit: 5b3fa88ac20d85357cf596906481ad22f176aeaa}
      - {version: 1.15.1, commit: 80a9bdbbdc3b89ca4884b94243e422c352233dce}
      - {version: 1.15.2, commit: ffe87031b60d9fa58e8a803e22b144e5d524b62c}
      - {version: 1.15.3, commit: cefb365f32211697741645c379d008fedf311c5c}
      - {version: 1.15.4, commit: e924f960432f516a626a952ccd487f4bd7d69ed9}
      - {version: 1.15.5, commit: e3038eb7fdd1bed8f10a6d8dc732221b4966c4e3}
      - {version: 1.15.6, commit: af0bd9f4e1cd176ace49baec7074cf49e8080db2}
      - {version: 1.15.7, commit: 932232510f1846a6759f26d2c74e83d535559dc2}
      - {version: 1.15.8, commit: d9cc5091003b44091a53d6333810224b69cc25af}
      - {version: 1.15.9, commit: 8e51a7a3c241cc3fb9de05a08ace2bbcd28b3df6}
  - version: "1.16"
    endOfLife: true
    kubernetes: ">=1.27 <=1.32"
    evidence: {kind: supported, url: "https://github.com/rook/rook/blob/v{version}/Documentation/Getting-Started/Prerequisites/prerequisites.md"}
    changes:
      - kind: action
        text: Ceph 17 (Quincy) is not supported. Upgrade Ceph to 18 or newer first.
        url: https://github.com/rook/rook/blob/v1.16.9/Documentation/Upgrade/rook-upgrade.md
      - kind: action
        text: If there are pods named csi-*plugin-holder-*, migrate away from them while still on 1.15.
        url: https://github.com/rook/rook/blob/v1.16.9/Documentation/Upgrade/rook-upgrade.md
    releases:
      - {version: 1.16.0, commit: 1c9c9f36ecf4a2292b596ddf89f29a7dc1688236}
      - {version: 1.16.1, commit: 4bc7d0f41b93c0336354936fe1922486336b5a9d}
      - {version: 1.16.2, commit: 3efc5dbead486ca2f9ef1d7b88e8dea1de4d03a0}
      - {version: 1.16.3, commit: fd9e649070e2ed0500eb2e5d8690664eae7cf90b}
      - {version: 1.16.4, commit: 5b5b4d91ef0e81e5db45c3fc416af07342c7462b}
      - {version: 1.16.5, commit: d284f02f1b03bcf63c6269af4b704285a50cd331}
      - {version: 1.16.6, commit: 2355e067014bcaf5090d0f7d1b1c665e5b371129}
      - {version: 1.16.7, commit: b9e56e1caf31b483c8ad8c73fb67176dd29707aa}
      - {version: 1.16.8, commit: 337050c56301f37101f6bb8a9c4e9f7a281fe0b3}
      - {version: 1.16.9, commit: 8c81f20f15b501d603acc2bcfc211e948c879a11}
  - version: "1.17"
    endOfLife: true
    kubernetes: ">=1.28 <=1.33"
    evidence: {kind: supported, url: "https://github.com/rook/rook/blob/v{version}/Documentation/Getting-Started/Prerequisites/prerequisites.md"}
    changes:
      - kind: breaking
        text: Rook deletes all but one of the S3 keys that a CephObjectStoreUser has and does not declare. Declare any that you added by hand.
        url: https://github.com/rook/rook/blob/v1.17.9/Documentation/Upgrade/rook-upgrade.md
      - kind: breaking
        text: The riskier ObjectBucketClaim options, such as bucket policies, are off unless ROOK_OBC_ALLOW_ADDITIONAL_CONFIG_FIELDS lists them.
        url: https://github.com/rook/rook/blob/v1.17.9/Documentation/Upgrade/rook-upgrade.md
      - kind: breaking
        text: A CephBucketTopic logs in to Kafka with PLAIN by default, and opaqueData can no longer choose another mechanism.
        url: https://github.com/rook/rook/blob/v1.17.9/Documentation/Upgrade/rook-upgrade.md
    releases:
      - {version: 1.17.0, commit: 45977257a85740470f63aafb39947448d13de33e, kubernetes: ">=1.28 <=1.32"}
      - {version: 1.17.1, commit: 09266ace465588f09f68ec6a1c88bc8180a1b8a7, kubernetes: ">=1.28 <=1.32"}
      - {version: 1.17.2, commit: f6266772d2095c8af312745d9cbe045c98a380df}
      - {version: 1.17.3, commit: baf0612588f7a7c6436e4d34b8e227dcbb56d83e}
      - {version: 1.17.4, commit: e1d39b8262c20f9f02db9be11fbf72963b1ef3ad}
      - {version: 1.17.5, commit: f8e45134385413b66732e4f27e92c2eb48e6ed66}
      - {version: 1.17.6, commit: 314498a977d493aee4928cc6a2fa72535760f2c4}
      - {version: 1.17.7, commit: ee2fc3ff201812ae120ce8d8198e1e643514a081}
      - {version: 1.17.8, commit: 8c7a83a2cf8949dd1b6725739e0ec1f73f1a8baf}
      - {version: 1.17.9, commit: d1d0811a7686bf06a130e4a99ccc1cdeff55cd2f}
  - version: "1.18"
    endOfLife: true
    kubernetes: ">=1.29 <=1.34"
    evidence: {kind: supported, url: "https://github.com/rook/rook/blob/v{version}/Documentation/Getting-Started/Prerequisites/prerequisites.md"}
    changes:
      - kind: action
        text: The CSI drivers are now run by the Ceph CSI operator. The chart installs it; with plain manifests, apply csi-operator.yaml too.
        url: https://github.com/rook/rook/blob/v1.18.11/Documentation/Upgrade/rook-upgrade.md
    provides:
      - ceph.rook.io/v1: [CephBlockPool, CephBlockPoolRadosNamespace, CephBucketNotification, CephBucketTopic, CephCOSIDriver, CephClient, CephCluster, CephFilesystem, CephFilesystemMirror, CephFilesystemSubVolumeGroup, CephNFS, CephObjectRealm, CephObjectStore, CephObjectStoreUser, CephObjectZone, CephObjectZoneGroup, CephRBDMirror]
      - csi.ceph.io/v1: [CephConnection, ClientProfile, ClientProfileMapping, Driver, OperatorConfig]
      - csi.ceph.io/v1alpha1: [CephConnection, ClientProfile, ClientProfileMapping, Driver, OperatorConfig]
      - objectbucket.io/v1alpha1: [ObjectBucket, ObjectBucketClaim]
    releases:
      - {version: 1.18.0, commit: b0cab8a8d17f8a52519cacb2b5c92f5dfaae6060, kubernetes: ">=1.29 <=1.33"}
      - {version: 1.18.1, commit: a308fb3726df32289b2f05410fcc6a9a6ca562c5, kubernetes: ">=1.29 <=1.33"}
      - {version: 1.18.2, commit: ce4291a5c5f0c742fbb313999365f8d3467b3821, kubernetes: ">=1.29 <=1.33"}
      - {version: 1.18.3, commit: 6da485d857a511586b8107a529953e2e4aa9c5dc}
      - {version: 1.18.4, commit: 682f3527f01aa917b108e198893b3e4972c7a8a3}
      - {version: 1.18.5, commit: c0567f400c2fe4a41ec200d74027f7a9819139ea}
      - {version: 1.18.6, commit: f36a5039dd2d0fe3705c77295102b44416fe98d7}
      - {version: 1.18.7, commit: 5a917612310ce7b55a1aa6de2865d44e3d8c8f8c}
      - {version: 1.18.8, commit: 321f12c8093c02a6c7e83f493aff749a0df10c5d}
      - {version: 1.18.9, commit: 82271bbe71635e1db605fafa941003ba84016c26}
      - {version: 1.18.10, commit: 640b9ccea16f125f1ab58559f4010b40df103c84}
      - {version: 1.18.11, commit: 8059413c805f8ed3a0992af0113c002b0250805e}
  - version: "1.19"
    kubernetes: ">=1.30 <=1.35"
    evidence: {kind: supported, url: "https://github.com/rook/rook/blob/v{version}/Documentation/Getting-Started/Prerequisites/prerequisites.md"}
    changes:
      - kind: action
        text: Ceph 18 (Reef) is not supported. Upgrade Ceph to 19.2 or newer first.
        url: https://github.com/rook/rook/blob/v1.19.10/Documentation/Upgrade/rook-upgrade.md
      - kind: breaking
        text: A CephFilesystem with activeStandby set to false loses its standby MDS altogether.
        url: https://github.com/rook/rook/blob/v1.19.10/Documentation/Upgrade/rook-upgrade.md
    provides:
      - ceph.rook.io/v1: [CephBlockPool, CephBlockPoolRadosNamespace, CephBucketNotification, CephBucketTopic, CephCOSIDriver, CephClient, CephCluster, CephFilesystem, CephFilesystemMirror, CephFilesystemSubVolumeGroup, CephNFS, CephNVMeOFGateway, CephObjectRealm, CephObjectStore, CephObjectStoreUser, CephObjectZone, CephObjectZoneGroup, CephRBDMirror]
      - csi.ceph.io/v1: [CephConnection, ClientProfile, ClientProfileMapping, Driver, OperatorConfig]
      - csi.ceph.io/v1alpha1: [CephConnection, ClientProfile, ClientProfileMapping, Driver, OperatorConfig]
      - objectbucket.io/v1alpha1: [ObjectBucket, ObjectBucketClaim]
    releases:
      - {version: 1.19.0, commit: 4f33c4d6926d6d39f1582ddcfbdfc23cc923de82}
      - {version: 1.19.1, commit: b4a3b556b9394f44cf77e5636fdc91dceaa7057a}
      - {version: 1.19.2, commit: bcf7b733eff8e396ed07b504f871d627fcb6515f}
      - {version: 1.19.3, commit: 4b80a90cb8a0e4d71279cc10562463dd1670a82c}
      - {version: 1.19.4, commit: 0746ca482db2d132d607e1882c392a5b1b3e50d4}
      - {version: 1.19.5, commit: d7816398d826d358f68b0d62f98b906559d335c4}
      - {version: 1.19.6, commit: 7a84015d5d81890f82a4f9d01a30fb2c59e05ef2}
      - {version: 1.19.7, commit: 561ca1be71cd0c85f288ae7c1a4d53f7603197eb}
      - {version: 1.19.8, commit: 349da958b24b6dddef275cd47e9f690d03dab6c3}
      - {version: 1.19.9, commit: 6295a13ca6e79cd08d4d45bee543bcb6b88af3cf}
      - {version: 1.19.10, commit: 2c3d5c078e1eafcca10821ccf2e95879adc2d8cb}
  - version: "1.20"
    # Its guide says that a Helm upgrade needs a fix that came in 1.19.5.
    upgradesFrom: ">=1.19.5"
    kubernetes: ">=1.31 <=1.36"
    evidence: {kind: supported, url: "https://github.com/rook/rook/blob/v{version}/Documentation/Getting-Started/Prerequisites/prerequisites.md"}
    changes:
      - kind: action
        text: Rook no longer deploys the CSI drivers. With Helm, install the chart ceph-csi-drivers with Rook's values right after this step, or the drivers fail for want of service accounts.
        url: https://github.com/rook/rook/blob/v1.20.6/Documentation/Upgrade/rook-upgrade.md
      - kind: action
        text: CSI settings move out of the operator's ConfigMap and chart. Save the Driver and OperatorConfig objects first, and carry their settings over.
        url: https://github.com/rook/rook/blob/v1.20.6/Documentation/Upgrade/rook-upgrade.md
    provides:
      - ceph.rook.io/v1: [CephBlockPool, CephBlockPoolRadosNamespace, CephBucketNotification, CephBucketTopic, CephCOSIDriver, CephClient, CephCluster, CephFilesystem, CephFilesystemMirror, CephFilesystemSubVolumeGroup, CephNFS, CephNVMeOFGateway, CephObjectRealm, CephObjectStore, CephObjectStoreAccount, CephObjectStoreUser, CephObjectZone, CephObjectZoneGroup, CephRBDMirror]
      - csi.ceph.io/v1: [CephConnection, ClientProfile, ClientProfileMapping, Driver, OperatorConfig]
      - objectbucket.io/v1alpha1: [ObjectBucket, ObjectBucketClaim]
    releases:
      - {version: 1.20.0, commit: 51bca7e46d7557031dde89c900483e6c0681ce23}
      - {version: 1.20.1, commit: 6eab73f29700b60038d1f3f465e2d8b5b15eb479}
      - {version: 1.20.2, commit: b40e86043ad93daf99884d372d530f4a0c9f0a5f}
      - {version: 1.20.3, commit: 3b678364c85fcc6380419a467629244c194c5e5c}
      - {version: 1.20.4, commit: a3794e0ce8eab47d23383c61232824f118beb530}
      - {version: 1.20.5, commit: c9ea191e55a97c42b382246c5d6464c3d4cea4f6}
      - {version: 1.20.6, commit: 4e1b7a626891a215949ab42a6957a0ef1e1a25e6}
