# The charts in upstream's repository are stamped at release time, which `build` and `values` repeat.
apiVersion: addonctl.dev/v1
kind: Package
name: istio
description: The control plane of a service mesh, with its CRDs
namespace: istio-system
detect:
  images: [docker.io/istio/pilot, gcr.io/istio-release/pilot, registry.istio.io/release/pilot]
  charts: [istiod]
values:
  global: {hub: docker.io/istio, tag: "${{ addon.version }}"}
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/istio/istio, tags: "{version}"}
follows: [{addon: istio-base, optional: true}]
common:
  # In place, one minor at a time: https://istio.io/latest/docs/setup/upgrade/in-place/
  upgradesFrom: ">={previous}"
  chartVersion: "{version}"
  notes: Sidecars and injected gateways keep their old proxy until their pods restart. Restart them before the next minor.
  manifests:
    - git: https://github.com/istio/istio
      substitute: true
      helm: {chart: manifests/charts/base, releaseName: istio-base, build: {version: "{version}"}}
    - git: https://github.com/istio/istio
      substitute: true
      helm: {chart: manifests/charts/istio-control/istio-discovery, releaseName: istiod, build: {version: "{version}"}}
series:
  - version: "1.15"
    kubernetes: ">=1.22 <=1.25"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2023-04-04"
    provides:
      - extensions.istio.io/v1alpha1: [WasmPlugin]
      - install.istio.io/v1alpha1: [IstioOperator]
      - networking.istio.io/v1alpha3: [DestinationRule, EnvoyFilter, Gateway, ServiceEntry, Sidecar, VirtualService, WorkloadEntry, WorkloadGroup]
      - networking.istio.io/v1beta1: [DestinationRule, Gateway, ProxyConfig, ServiceEntry, Sidecar, VirtualService, WorkloadEntry, WorkloadGroup]
      - security.istio.io/v1beta1: [AuthorizationPolicy, PeerAuthentication, RequestAuthentication]
      - telemetry.istio.io/v1alpha1: [Telemetry]
    releases:
      - {version: 1.15.0, commit: e3364ab424b70ca8ee1ca76cb0b3afb73476aaac}
      - {version: 1.15.1, commit: bf836f0be536b0adcef68f93c405994769e767cb}
      - {version: 1.15.2, commit: b542583af7f8240ad0c9cab56eb9f8d55e1357ab}
      - {version: 1.15.3, commit: bc21f4628d31fe5380569db6fa0e73517d956a0d}
      - {version: 1.15.4, commit: 952b2e8bc4b096af86d4d6d409990c4cf1a84466}
      - {version: 1.15.5, commit: 13da4c0fc2d50d6c9f233753929099ec298a65cf}
      - {version: 1.15.6, commit: d45b93a779587390495b16ed8f09a99c779869fa}
      - {version: 1.15.7, commit: e6124efb9305932433789887c2333a958f5b1ed1}
  - version: "1.16"
    kubernetes: ">=1.22 <=1.25"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2023-07-25"
    changes:
      - kind: action
        text: >-
          If Istio serves the Gateway API, first upgrade that to 0.5.0 or later.
        url: https://istio.io/latest/news/releases/1.16.x/announcing-1.16/upgrade-notes/
    releases:
      - {version: 1.16.0, commit: 8f2e2dc5d57f6f1f7a453e03ec96ca72b2205783}
      - {version: 1.16.1, commit: f6d7bf648e571a6a523210d97bde8b489250354b}
      - {version: 1.16.2, commit: 3e5fd5a1d70ea535ad5d18fb66a76c5cce905876}
      - {version: 1.16.3, commit: 30446a7b88aba4a0fcd5f71bae8d397a874e846f}
      - {version: 1.16.4, commit: 59897608a07d8ffdf53ed29ab707ba9742546547}
      - {version: 1.16.5, commit: ae8d5164776cd55bf61d9d3fc4658b44a77c6e24}
      - {version: 1.16.6, commit: 9ef3480703d6ea912cf46aa3257bc3532dc35d8e}
      - {version: 1.16.7, commit: 00136097767eec680da8749837a8d79adf110b1a}
  - version: "1.17"
    kubernetes: ">=1.23 <=1.26"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2023-10-27"
    changes:
      - kind: breaking
        text: >-
          The Deployments and Services that Istio makes for Gateway API gateways get other names and their own
          service accounts. The annotations gateway.istio.io/name-override and gateway.istio.io/service-account
          keep the old ones.
        url: https://github.com/istio/istio/blob/1.17.0/releasenotes/notes/gateway-naming.yaml
    provides:
      - extensions.istio.io/v1alpha1: [WasmPlugin]
      - install.istio.io/v1alpha1: [IstioOperator]
      - networking.istio.io/v1alpha3: [DestinationRule, EnvoyFilter, Gateway, ServiceEntry, Sidecar, VirtualService, WorkloadEntry, WorkloadGroup]
      - networking.istio.io/v1beta1: [DestinationRule, Gateway, ProxyConfig, ServiceEntry, Sidecar, VirtualService, WorkloadEntry, WorkloadGroup]
      - security.istio.io/v1: [AuthorizationPolicy, RequestAuthentication]
      - security.istio.io/v1beta1: [AuthorizationPolicy, PeerAuthentication, RequestAuthentication]
      - telemetry.istio.io/v1alpha1: [Telemetry]
    releases:
      - {version: 1.17.0, commit: c8c901a56861021dc25412f2e557b72a235b554c}
      - {version: 1.17.1, commit: 7d6d2adacf8dcee110a48450d537f8ad26c7225f}
      - {version: 1.17.2, commit: 3e857775086a061d12ee445f32a0b35ea17c8488}
      - {version: 1.17.3, commit: 61a081630d1bcc705e22b674e7f2fab7be3f16df}
      - {version: 1.17.4, commit: a5a81a5da28ff50f626bc4d5a01f1f6fedaff448}
      - {version: 1.17.5, commit: 681b4f65a7526175c1b7a4d2c7bd84e827c20d18}
      - {version: 1.17.6, commit: a7d1bdb5eafe53df403054f53a96524c267a88e0}
      - {version: 1.17.8, commit: a781f9ee6c511d8f22140d8990c31e577b2a9676}
  - version: "1.18"
    kubernetes: ">=1.24 <=1.27"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2024-01-04"
    changes:
      - kind: action
        text: >-
          If Istio deploys gateways for the Gateway API, be on 1.17.3 or later first. From here on it restarts
          them itself when their revision changes.
        url: https://github.com/istio/istio/blob/1.18.0/releasenotes/notes/gateway-api118.yaml
      - kind: breaking
        text: >-
          A gateway runs as many worker threads as its CPU limit allows, where it used every core of the node.
          Check the limits of busy gateways.
        url: https://github.com/istio/istio/blob/1.18.0/releasenotes/notes/fix-concurrency.yaml
    releases:
      - {version: 1.18.0, commit: 697f4ff0fe6ee531bbd4f5f2a6b4b1f302c955a8}
      - {version: 1.18.1, commit: b39cf40807721c60f7b29e3106e37faa5e5dbac7}
      - {version: 1.18.2, commit: 0183f2886bc078e8df4d6bbd21fa452a3a23481d}
      - {version: 1.18.3, commit: 55f2059ce13723b6c40ac73cc085680e90c33adf}
      - {version: 1.18.5, commit: 2dddcc9c9238dfef4c5e7711ccf90cfe2bc42f90}
      - {version: 1.18.6, commit: f45e66f0bf73cbcfbd66c732fff7dd43cded3c0e}
      - {version: 1.18.7, commit: 2afa2f36166adb62db14898607cc088ddddb98ff}
  - version: "1.19"
    kubernetes: ">=1.25 <=1.28"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2024-04-24"
    changes:
      - kind: action
        text: >-
          In each EnvoyFilter, call filters by their canonical names, and give every extension a typed_config.
          istioctl analyze finds those that lack one.
        url: https://github.com/istio/istio/blob/1.19.0/releasenotes/notes/no_extension_lookup_by_name.yaml
    releases:
      - {version: 1.19.0, commit: 3b3ca8ec1632961e355f398f7357ebed9b13aa43}
      - {version: 1.19.1, commit: a780cd199d51787fab562748696d531e3d11c7a7}
      - {version: 1.19.3, commit: 41218ffa66c12acf77ad08b3ef07d296218d0929}
      - {version: 1.19.4, commit: 930b482af113506a9aac0f4c3c547aa4f81965bb}
      - {version: 1.19.5, commit: a61a751512256f27bc3b1ff9bc9c38119c6e978c}
      - {version: 1.19.6, commit: 1e08d21d684dfe61e9746abe24ea9f3c99acde62}
      - {version: 1.19.7, commit: 42b7d96f3587652551b302499e1c8761bc3a0b49}
      - {version: 1.19.8, commit: b9125aebe0355c4f719cb487ae9964b78d8b2a2a}
      - {version: 1.19.9, commit: 8cb40f86ed8718d1273669b9fd66bb26030724e6}
      - {version: 1.19.10, commit: 745cdaa0dfdbeb31393fed75028a8c629c0f3a36}
  - version: "1.20"
    kubernetes: ">=1.25 <=1.29"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2024-06-25"
    changes:
      - kind: breaking
        text: >-
          Envoy's filters run in one order for inbound, outbound and gateway traffic. Check EnvoyFilters and Wasm
          plugins that count on their place.
        url: https://github.com/istio/istio/blob/1.20.0/releasenotes/notes/filter-order.yaml
      - kind: breaking
        text: >-
          Sidecars have a startup probe, which ends one that is not ready after ten minutes.
        url: https://github.com/istio/istio/blob/1.20.0/releasenotes/notes/startupProbe.yaml
    releases:
      - {version: 1.20.0, commit: 6869a6c2371e21c847d216065cf5c59863d01b4c}
      - {version: 1.20.1, commit: 552626bd81f625917bcba6e415cae5aa3d5c61af}
      - {version: 1.20.2, commit: 5f5d657c72d30a97cae97938de3a6831583e9f15}
      - {version: 1.20.3, commit: 692e556046b48ebc471205211c68a2c69e74a321}
      - {version: 1.20.4, commit: ff333a3512ba8321f40d90b6fc041db04fcb280b}
      - {version: 1.20.5, commit: eeb7ff11f30b86d2eeccce3d02f78a538108542d}
      - {version: 1.20.6, commit: 0773988a17613d5eb292c6970f190375e18dbf66}
      - {version: 1.20.7, commit: b41f63d6e0b6f92712f17a5892260fb4f3dd9d30}
      - {version: 1.20.8, commit: 8e297d015674d2e6a21a52fbff4bff8db8380989}
  - version: "1.21"
    kubernetes: ">=1.26 <=1.29"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2024-09-27"
    changes:
      - kind: breaking
        text: >-
          A DestinationRule that starts TLS and names no CA checks the server against the system's CAs. For a
          private CA, set caCertificates first.
        url: https://github.com/istio/istio/blob/1.21.0/releasenotes/notes/enable-verify-certificate-at-client.yaml
      - kind: breaking
        text: >-
          An ExternalName Service is only an alias. DestinationRules do not apply to it, and a route to it needs
          its target to be a Service or ServiceEntry.
        url: https://github.com/istio/istio/blob/1.21.0/releasenotes/notes/external-name-on.yaml
      - kind: breaking
        text: >-
          Where wildcard hosts of VirtualServices overlap, the most specific wins. It used to be the oldest.
        url: https://github.com/istio/istio/blob/1.21.0/releasenotes/notes/45415-overlapping-wildcards.yaml
    provides:
      - extensions.istio.io/v1alpha1: [WasmPlugin]
      - networking.istio.io/v1alpha3: [DestinationRule, EnvoyFilter, Gateway, ServiceEntry, Sidecar, VirtualService, WorkloadEntry, WorkloadGroup]
      - networking.istio.io/v1beta1: [DestinationRule, Gateway, ProxyConfig, ServiceEntry, Sidecar, VirtualService, WorkloadEntry, WorkloadGroup]
      - security.istio.io/v1: [AuthorizationPolicy, RequestAuthentication]
      - security.istio.io/v1beta1: [AuthorizationPolicy, PeerAuthentication, RequestAuthentication]
      - telemetry.istio.io/v1alpha1: [Telemetry]
    releases:
      - {version: 1.21.0, commit: 2ca3e986a683fbdb82dffcd7b2e8d02076a42468}
      - {version: 1.21.1, commit: ee6e9f6a314224fd9bcb808ca1d74d1dc66adba8}
      - {version: 1.21.2, commit: ed90e14d3473bc3fe54f98298eb16664002d14d1}
      - {version: 1.21.3, commit: 7f26a100ece0c6d21c9274cd4de254c8b627edd0}
      - {version: 1.21.4, commit: b02706833ad7ec8d858559caad73d7d10a472732}
      - {version: 1.21.5, commit: 7f48d769cdbe0692e8cdc1654979ee56227d5054}
      - {version: 1.21.6, commit: 82f36589b0dacb7c5429d01661f094be9d4531c0}
  - version: "1.22"
    kubernetes: ">=1.27 <=1.30"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2025-01-22"
    changes:
      - kind: action
        text: >-
          Traces no longer go to zipkin.istio-system.svc by default. Configure a tracing provider if you relied on
          that.
        url: https://github.com/istio/istio/blob/1.22.0/releasenotes/notes/drop-default-tracing.yaml
      - kind: breaking
        text: >-
          With discoverySelectors, istiod ignores Istio's objects in other namespaces, and stops giving those the
          root certificate.
        url: https://github.com/istio/istio/blob/1.22.0/releasenotes/notes/enable-enhanced-scope.yaml
      - kind: breaking
        text: >-
          A ServiceEntry with resolution NONE sends traffic to its targetPort, which it used to ignore.
        url: https://github.com/istio/istio/blob/1.22.0/releasenotes/notes/targetPort-service-entry.yaml
      - kind: action
        text: >-
          In ambient mode, waypoints no longer attach by service account or namespace as before. Attach them anew.
        url: https://github.com/istio/istio/blob/1.22.0/releasenotes/notes/49700.yaml
    provides:
      - extensions.istio.io/v1alpha1: [WasmPlugin]
      - networking.istio.io/v1: [DestinationRule, Gateway, ServiceEntry, Sidecar, VirtualService, WorkloadEntry, WorkloadGroup]
      - networking.istio.io/v1alpha3: [DestinationRule, EnvoyFilter, Gateway, ServiceEntry, Sidecar, VirtualService, WorkloadEntry, WorkloadGroup]
      - networking.istio.io/v1beta1: [DestinationRule, Gateway, ProxyConfig, ServiceEntry, Sidecar, VirtualService, WorkloadEntry, WorkloadGroup]
      - security.istio.io/v1: [AuthorizationPolicy, PeerAuthentication, RequestAuthentication]
      - security.istio.io/v1beta1: [AuthorizationPolicy, PeerAuthentication, RequestAuthentication]
      - telemetry.istio.io/v1: [Telemetry]
      - telemetry.istio.io/v1alpha1: [Telemetry]
    releases:
      - {version: 1.22.0, commit: aaf597fbfae607adf4bb4e77538a7ea98995328a}
      - {version: 1.22.1, commit: a1a76b8e75f810eb6c808b04531343ae2c7b8082}
      - {version: 1.22.2, commit: 204da5ba47f295a8dc56936333e692f6a8707649}
      - {version: 1.22.3, commit: 1e0dc8dd88091532084e55b18efbd5c066516571}
      - {version: 1.22.4, commit: 65ce6d3a907ad386f408cdd91bde99607263e454}
      - {version: 1.22.5, commit: f57a44a5bcbbba4cae93c872c30e361592a2129f}
      - {version: 1.22.6, commit: eb2d815b2b63b48baeab511afe0fc31afe7e3a80}
      - {version: 1.22.7, commit: 4c10d782c33d25b2866f3354503c4d3953f175e9}
      - {version: 1.22.8, commit: 6abd1e5a6bb77b5b4e020f18b99bcc2e89cef305}
  - version: "1.23"
    kubernetes: ">=1.27 <=1.30"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2025-04-16"
    changes:
      - kind: breaking
        text: >-
          Envoy's cluster statistics have a semicolon after the cluster's name. Change monitoring that matches
          their full names.
        url: https://github.com/istio/istio/blob/1.23.0/releasenotes/notes/51761.yaml
    releases:
      - {version: 1.23.0, commit: d0ca037e58f90f58b38b33c5769fec25b6bfa9f3}
      - {version: 1.23.1, commit: 64cfafb98498c62fa35e981b95cb5c7a36678af8}
      - {version: 1.23.2, commit: da0b3f29e9f9eef387691bdf5870a6d665c704c9}
      - {version: 1.23.3, commit: 33af1b65afe2780bc2bc7c94ccd8a6f6281215e4}
      - {version: 1.23.4, commit: e0508c3e94a50a41e33f39362e0825913b6d0521}
      - {version: 1.23.5, commit: 9c05c4ae29323b549c0f3b5308a16f59602f0ab3}
      - {version: 1.23.6, commit: 6a112a28410654328342c68f82da48920e34f062}
  - version: "1.24"
    kubernetes: ">=1.28 <=1.31"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2025-06-24"
    changes:
      - kind: action
        text: >-
          In Telemetry expressions, write filter_state.downstream_peer and filter_state.upstream_peer for the
          attributes that began with wasm.
        url: https://github.com/istio/istio/blob/1.24.0/releasenotes/notes/telemetry-cel.yaml
      - kind: breaking
        text: >-
          Conflicts between services of one hostname are settled alike with and without a Sidecar object, so a
          proxy may pick another of them.
        url: https://github.com/istio/istio/blob/1.24.0/releasenotes/notes/sidecar-scope-unit.yaml
      - kind: action
        text: >-
          The chart istiod-remote is gone. Remote clusters install the istiod chart with the profile remote.
        url: https://github.com/istio/istio/blob/1.24.0/releasenotes/notes/53294.yaml
    releases:
      - {version: 1.24.0, commit: 8825a6b7f8c9a2d66005a5f8b64e98aaee0dda99}
      - {version: 1.24.1, commit: 5c178358f9c61c50d3d6149a0b05a609a0d7defd}
      - {version: 1.24.2, commit: 7754674f65d38523e49b692cbb95a5bb1e2a93b8}
      - {version: 1.24.3, commit: 44d0e58e49d0dc89e27fc4f8679c68132d46b887}
      - {version: 1.24.4, commit: 5c2e14431304165d80f1d97a77e7704c75e3300b}
      - {version: 1.24.5, commit: 8348c2704c89e7f3335c313c6af16b185cb618e0}
      - {version: 1.24.6, commit: 734e100e0cfbc22f431613b49b8932a700da6b35}
  - version: "1.25"
    kubernetes: ">=1.29 <=1.32"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2025-09-30"
    changes:
      - kind: breaking
        text: >-
          OpenCensus tracing is gone. Move to OpenTelemetry first.
        url: https://github.com/istio/istio/blob/1.25.0/releasenotes/notes/opencensus-removal.yaml
      - kind: breaking
        text: >-
          Envoy no longer takes private addresses to be internal, so gateways drop its internal headers from them.
          To keep those, set ENABLE_HCM_INTERNAL_NETWORKS and list the mesh's networks.
        url: https://github.com/istio/istio/blob/1.25.0/releasenotes/notes/53402.yaml
      - kind: breaking
        text: >-
          In ambient mode, the DNS queries of new pods go through the mesh by default.
        url: https://github.com/istio/istio/blob/1.25.0/releasenotes/notes/ambient-dns-on.yaml
    releases:
      - {version: 1.25.0, commit: 57e59c2e5d6b757a68d867491d9c9c09694e1522}
      - {version: 1.25.1, commit: be4b14ad8be844c5f876a41ad4437217a2e03cf8}
      - {version: 1.25.2, commit: 0d83506c28834f5f12553ee11d76a18e7ea75f20}
      - {version: 1.25.3, commit: a62d39695c065f03d64aeb7837afe545c572323e}
      - {version: 1.25.4, commit: 7123a2e8b42e6eefcfe2e1f63a58000bb5ec9414}
      - {version: 1.25.5, commit: 60cf0ca3bf5cdb0e1ae69a5cd845f09ba39d28ca}
  - version: "1.26"
    kubernetes: ">=1.29 <=1.33"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2025-12-22"
    releases:
      - {version: 1.26.0, commit: c2e9871f340c0e0b114bcd1b73208284f1d17c9e}
      - {version: 1.26.1, commit: 2ce3ad897b984a045d9d5f80a8c1bb8eefdf88f5}
      - {version: 1.26.2, commit: 455f269485eacc3c4a6cdb4993db5438589d3e2d}
      - {version: 1.26.3, commit: d45b04f5c1dcd50cfcb2df3785c26a4a2838c20c}
      - {version: 1.26.4, commit: a4817234aa4f36c25fd86a7358d6005a7467e43b}
      - {version: 1.26.5, commit: e1f97ec6453c8541e810a185455b5bdd5f592449}
      - {version: 1.26.6, commit: 383fb0e3f774dbdce184c0444b949499a2af7925}
      - {version: 1.26.7, commit: 4f578be02c1495c71e79860b2884fc726b2d01ec}
      - {version: 1.26.8, commit: 4ea27a1efd955d5ed1db8b817d3c8dd70a7ae52a}
  - version: "1.27"
    kubernetes: ">=1.29 <=1.33"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2026-04-07"
    changes:
      - kind: breaking
        text: >-
          The proxy is injected as a native sidecar, among the init containers. Check webhooks and tools that look
          for istio-proxy among the ordinary ones.
        url: https://github.com/istio/istio/blob/1.27.0/releasenotes/notes/native-sidecar-default.yaml
      - kind: breaking
        text: >-
          istiod reports an error if the Secret cacerts lacks one of its files. It used to sign with a CA of its
          own instead.
        url: https://github.com/istio/istio/blob/1.27.0/releasenotes/notes/check-cacerts-completeness.yaml
      - kind: breaking
        text: >-
          The Lightstep tracing provider is gone. Move to OpenTelemetry first.
        url: https://github.com/istio/istio/blob/1.27.0/releasenotes/notes/54002.yaml
    releases:
      - {version: 1.27.0, commit: 7359d8be2504f2b191f7d94156af08e6590d2d1c}
      - {version: 1.27.1, commit: 4ac359928d0699a368218a600e8f68b4eccbd148}
      - {version: 1.27.2, commit: 9e5b7fbff90e5859b8182363c481415a0d061ad5}
      - {version: 1.27.3, commit: df538c2279a633544e6c0961a03ab772729933be}
      - {version: 1.27.4, commit: ffe4497cbd36250c914c7ab3f01e37e447f1726e}
      - {version: 1.27.5, commit: 4e291059a25d05161759d4d848308dd25251b3fe}
      - {version: 1.27.6, commit: 24bc7826a01a398e20642342aada30d26a8c2112}
      - {version: 1.27.7, commit: 044f05ec0a1c9ba4bf80a26d801a39f70b58af81}
      - {version: 1.27.8, commit: 4aee98e195c1af3f5e9385c637050db22d8c41d8}
      - {version: 1.27.9, commit: b9159ca3e5d56b05f69f3a58d687b8767d5639dd}
  - version: "1.28"
    kubernetes: ">=1.30 <=1.34"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2026-07-01"
    changes:
      - kind: breaking
        text: >-
          BackendTLSPolicy is read as v1 only, and no longer as v1alpha3.
        url: https://github.com/istio/istio/blob/1.28.0/releasenotes/notes/gtw-140.yaml
      - kind: breaking
        text: >-
          InferencePool is read as v1 only, and no longer as v1alpha2.
        url: https://github.com/istio/istio/blob/1.28.0/releasenotes/notes/57219.yaml
      - kind: action
        text: >-
          METRIC_ROTATION_INTERVAL and METRIC_GRACEFUL_DELETION_INTERVAL are gone. Give pods the annotation
          sidecar.istio.io/statsEvictionInterval instead.
        url: https://github.com/istio/istio/blob/1.28.0/releasenotes/notes/remove-metric-rotation.yaml
    releases:
      - {version: 1.28.0, commit: b8d1df54465060428c2a2a38286e360beb85fb31}
      - {version: 1.28.1, commit: 6268e25f089a4b0f726082053cf630490c235cdc}
      - {version: 1.28.2, commit: ab413ac6c1f40b2f7c69d97e0db4e712e4ef1ecc}
      - {version: 1.28.3, commit: 4c1f845d839e9086ee85ad9337f2647492322eb4}
      - {version: 1.28.4, commit: 0cc9a3e0b248766541f79f0256668e84b02d4bc8}
      - {version: 1.28.5, commit: 7da6662175184479cb9281f3d814d6994bf1009f}
      - {version: 1.28.6, commit: db606cedf03cac76d91a05a4a5628fa47bd537f3}
      - {version: 1.28.7, commit: 643dcbd03cf4227a4062c2264be8f6b835e00288}
      - {version: 1.28.8, commit: 07e4afa45ead54de23687a30c0730f50a5261065}
      - {version: 1.28.9, commit: 4c6838d7f5b97e2e3bc80c7492e99e6707e61ca4}
      - {version: 1.28.10, commit: ff49c1889ebad8d444b8f82425a2fd326c039e54}
  - version: "1.29"
    kubernetes: ">=1.31 <=1.35"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2026-08-31"
    changes:
      - kind: breaking
        text: >-
          Tools outside Istio's namespace, such as Kiali, reach few of istiod's debug endpoints.
          ENABLE_DEBUG_ENDPOINT_AUTH=false opens them again.
        url: https://github.com/istio/istio/blob/1.29.0/releasenotes/notes/debug-endpoint-authorization.yaml
      - kind: breaking
        text: >-
          Proxies no longer count what remains of their circuit breakers, unless istiod has
          DISABLE_TRACK_REMAINING_CB_METRICS=false.
        url: https://github.com/istio/istio/blob/1.29.0/releasenotes/notes/disable-track-remaining-cb-metrics.yaml
    releases:
      - {version: 1.29.0, commit: 2300e2458ab713c2c514a58da1ea8b03343ada7e}
      - {version: 1.29.1, commit: 6991a379e1fcfbe21e64da2eda5d56624a5547b4}
      - {version: 1.29.2, commit: 0c774325b938c4dbda4ea4ad4fb6156e80a12de8}
      - {version: 1.29.3, commit: 4a7da1efa3f7e80fd69587831a3df7ccc2bd7622}
      - {version: 1.29.4, commit: e339c3903bcf276ba1dd83ea98ceebf049e3b385}
      - {version: 1.29.5, commit: fe1d6ad986110a26ad4e8b4044589f2b112daac1}
      - {version: 1.29.6, commit: 7019d6d3608e4995e9a36d2977cfec3a341431cd}
  - version: "1.30"
    kubernetes: ">=1.32 <=1.36"
    evidence: {kind: supported, url: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md}
    endOfLife: "2026-11-30"
    changes:
      - kind: breaking
        text: >-
          Where several namespaces have one hostname, sidecars prefer a Kubernetes Service, then the oldest entry.
          It used to be the first namespace by name, so traffic may go elsewhere.
        url: https://github.com/istio/istio/blob/1.30.0/releasenotes/notes/sidecar-pick-best-service-namespace.yaml
      - kind: breaking
        text: >-
          The xDS debug endpoints on port 15010 need authentication, so istioctl --plaintext stops working.
        url: https://github.com/istio/istio/blob/1.30.0/releasenotes/notes/statusgen-xds-auth.yaml
    provides:
      - extensions.istio.io/v1alpha1: [TrafficExtension, WasmPlugin]
      - networking.istio.io/v1: [DestinationRule, Gateway, ServiceEntry, Sidecar, VirtualService, WorkloadEntry, WorkloadGroup]
      - networking.istio.io/v1alpha3: [DestinationRule, EnvoyFilter, Gateway, ServiceEntry, Sidecar, VirtualService, WorkloadEntry, WorkloadGroup]
      - networking.istio.io/v1beta1: [DestinationRule, Gateway, ProxyConfig, ServiceEntry, Sidecar, VirtualService, WorkloadEntry, WorkloadGroup]
      - security.istio.io/v1: [AuthorizationPolicy, PeerAuthentication, RequestAuthentication]
      - security.istio.io/v1beta1: [AuthorizationPolicy, PeerAuthentication, RequestAuthentication]
      - telemetry.istio.io/v1: [Telemetry]
      - telemetry.istio.io/v1alpha1: [Telemetry]
    releases:
      - {version: 1.30.0, commit: badd809ed7d57954d4c16e12e75e15a7722a7b96}
      - {version: 1.30.1, commit: 10229c76f2854420eeac94906ffff949b9aab746}
      - {version: 1.30.2, commit: f888ab4c8a0c3d0427bb0053fbebbe6b1f7e9a91}
      - {version: 1.30.3, commit: 56df41f63e513f834c9a3af33d8aed82d1d961f2}
