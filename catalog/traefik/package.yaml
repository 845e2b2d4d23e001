apiVersion: addonctl.dev/v1
kind: Package
name: traefik
description: An ingress controller and Gateway API proxy
detect:
  images: [docker.io/library/traefik, ghcr.io/traefik/traefik, rancher/mirrored-library-traefik]
  charts: [traefik]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/traefik/traefik-helm-chart, tags: "v{chartVersion}", chart: traefik}
common:
  manifests: {git: https://github.com/traefik/traefik-helm-chart, helm: {chart: traefik}}
  notes: Each major version of its chart changes values. See https://github.com/traefik/traefik-helm-chart/releases
series:
  - version: "2.8"
    provides:
      - traefik.containo.us/v1alpha1:
          [IngressRoute, IngressRouteTCP, IngressRouteUDP, Middleware, MiddlewareTCP, ServersTransport, TLSOption,
           TLSStore, TraefikService]
    endOfLife: "2022-10-03"
    releases:
      - {version: 2.8.0, chartVersion: 10.24.1, otherCharts: [10.24.0], commit: df5bdcff53302e7b67863084ecf41df333e0aaf7}
      - {version: 2.8.4, chartVersion: 10.24.2, commit: 03954f2f5f4800de18d7b4d84918cbcd4dbc7d54}
      - {version: 2.8.5, chartVersion: 10.24.3, commit: c0907bd180a0b045596b3d695b8bcb6c18f43b8d}
      - {version: 2.8.7, chartVersion: 11.0.0, otherCharts: [10.24.4, 10.24.5, 10.25.0, 10.25.1, 10.26.0, 10.26.1, 10.27.0, 10.28.0, 10.29.0, 10.30.0, 10.30.1, 10.30.2, 10.31.0, 10.32.0, 10.33.0], commit: 1961ff1eab7d544063c437ecbdf67a4b76f3d510}
  - version: "2.9"
    endOfLife: "2023-04-24"
    releases:
      - {version: 2.9.1, chartVersion: 18.2.0, otherCharts: [11.1.0, 11.1.1, 12.0.0, 12.0.1, 12.0.2, 12.0.3, 12.0.4, 12.0.5, 12.0.6, 12.0.7, 13.0.0, 13.0.1, 14.0.0, 14.0.1, 14.0.2, 15.0.0, 15.1.0, 15.1.1, 15.2.0, 15.2.1, 15.2.2, 15.3.0, 15.3.1, 16.0.0, 16.1.0, 16.2.0, 17.0.0, 17.0.1, 17.0.2, 17.0.3, 17.0.4, 17.0.5, 18.0.0, 18.1.0], commit: 7b2eba4047aff06ffed4a549adfd1dafbc98db64}
      - {version: 2.9.4, chartVersion: 20.5.1, otherCharts: [18.3.0, 19.0.0, 19.0.1, 19.0.2, 19.0.3, 19.0.4, 20.1.1, 20.2.0, 20.2.1, 20.3.0, 20.3.1, 20.4.0, 20.4.1, 20.5.0], commit: 76af68cfca132ca08cb25bc8bc8010147700800b}
      - {version: 2.9.5, chartVersion: 20.6.0, otherCharts: [20.5.2, 20.5.3], commit: 7c54fa7f44f5c4653fcae959e23232f8a1925ec0}
      - {version: 2.9.6, kubernetes: ">=1.16", chartVersion: 21.0.0, otherCharts: [20.7.0, 20.8.0], commit: 0f51df0eedf774942de93262f4fda579e00b0f98}
      - {version: 2.9.7, kubernetes: ">=1.16", chartVersion: 21.1.0, commit: cdcb9500089f8df6e85161f55322772aff4ed953}
      - {version: 2.9.8, kubernetes: ">=1.16", chartVersion: 21.2.0, commit: 5d04ce8ab9a0514854020b44a4b8fdacd7338843}
      - {version: 2.9.9, kubernetes: ">=1.16", chartVersion: 22.0.0, otherCharts: [21.2.1], commit: cdc37a86f50c29ec11928455a382a6c129e5334a}
      - {version: 2.9.10, kubernetes: ">=1.16", chartVersion: 22.2.0, otherCharts: [22.1.0], commit: 85009eefde4efc05be1520842355842a50e8b5f5}
  - version: "2.10"
    kubernetes: ">=1.16"
    evidence: {kind: minimum, url: "https://github.com/traefik/traefik-helm-chart/blob/v23.0.0/traefik/Chart.yaml"}
    provides:
      - traefik.containo.us/v1alpha1:
          [IngressRoute, IngressRouteTCP, IngressRouteUDP, Middleware, MiddlewareTCP, ServersTransport, TLSOption,
           TLSStore, TraefikService]
      - traefik.io/v1alpha1:
          [IngressRoute, IngressRouteTCP, IngressRouteUDP, Middleware, MiddlewareTCP, ServersTransport, TLSOption,
           TLSStore, TraefikService]
    endOfLife: "2024-02-12"
    releases:
      - {version: 2.10.0, chartVersion: 23.0.0, otherCharts: [22.3.0], commit: 008d665c0ba31e1d6e73dcaa9defa5a88e1fb36c}
      - {version: 2.10.1, chartVersion: 23.1.0, otherCharts: [23.0.1], commit: 6df869b8e8bcd6757e7934b554b97d925350c9fa}
      - version: 2.10.4
        chartVersion: 24.0.0
        otherCharts: [23.2.0]
        commit: 2dd3b1848ff88f053a7cb01fdc997ab47bc3afd3
        provides:
          - traefik.containo.us/v1alpha1:
              [IngressRoute, IngressRouteTCP, IngressRouteUDP, Middleware, MiddlewareTCP, ServersTransport, TLSOption,
               TLSStore, TraefikService]
          - traefik.io/v1alpha1:
              [IngressRoute, IngressRouteTCP, IngressRouteUDP, Middleware, MiddlewareTCP, ServersTransport,
               ServersTransportTCP, TLSOption, TLSStore, TraefikService]
      - {version: 2.10.5, chartVersion: 25.0.0, commit: e03b1287af6a9dfafb2d4203068f40c801e0f9b4}
      - {version: 2.10.6, chartVersion: 26.0.0, commit: ed7e8bbdd56b852ef3163c579cbbba686a4f700c}
  - version: "2.11"
    kubernetes: ">=1.16"
    evidence: {kind: minimum, url: "https://github.com/traefik/traefik-helm-chart/blob/v27.0.0/traefik/Chart.yaml"}
    endOfLife: "2026-02-01"
    releases:
      - {version: 2.11.0, chartVersion: 27.0.0, otherCharts: [26.1.0], commit: d57d4a9ec75faabde28ee3ae0058d50b3c8ea0c3}
      - {version: 2.11.1, chartVersion: 27.0.1, commit: 4dadd6632db95549a211006844e5e7310e06f4a2}
      - {version: 2.11.2, chartVersion: 27.0.2, commit: e14904d53575139e94a730393b429b5cf068e926}
  - version: "3.0"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/traefik/traefik-helm-chart/blob/v28.1.0/traefik/Chart.yaml"}
    provides:
      - hub.traefik.io/v1alpha1: [API, APIAccess, APIPortal, APIRateLimit, APIVersion, AccessControlPolicy, EdgeIngress]
      - traefik.io/v1alpha1:
          [IngressRoute, IngressRouteTCP, IngressRouteUDP, Middleware, MiddlewareTCP, ServersTransport,
           ServersTransportTCP, TLSOption, TLSStore, TraefikService]
    endOfLife: "2024-07-15"
    changes:
      - kind: action
        text: >-
          The API group traefik.containo.us is gone. First create each of your routes and middlewares under
          traefik.io, which 2.10 and later serve too.
        url: https://github.com/traefik/traefik-helm-chart/blob/v28.0.0/README.md
    releases:
      - {version: 3.0.0, chartVersion: 28.1.0, otherCharts: [28.0.0], commit: 1435fddb24fadc4c8129f65c99fc959c6a93cefc}
      - {version: 3.0.1, chartVersion: 28.2.0, commit: e5de2f80b4fd6cd9d2cd2a9048aa3c2126f5d00e}
      - version: 3.0.2
        chartVersion: 28.3.0
        commit: 7327d0a585ee644b04563df22e10718108495dbd
        provides:
          - hub.traefik.io/v1alpha1: [API, APIAccess, APIPortal, APIRateLimit, APIVersion, AccessControlPolicy]
          - traefik.io/v1alpha1:
              [IngressRoute, IngressRouteTCP, IngressRouteUDP, Middleware, MiddlewareTCP, ServersTransport,
               ServersTransportTCP, TLSOption, TLSStore, TraefikService]
      - version: 3.0.4
        chartVersion: 29.0.1
        otherCharts: [29.0.0]
        commit: 7dd3784b7afbbd6f741132ff38ad67c73ad10c7a
        # The Gateway API's objects belong to the package gateway-api.
        patches:
          - target: {name: '.*[.]gateway[.]networking[.](x-)?k8s[.]io'}
            patch: "{$patch: delete, apiVersion: v1, kind: Any, metadata: {name: any}}"
  - version: "3.1"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/traefik/traefik-helm-chart/blob/v30.0.2/traefik/Chart.yaml"}
    endOfLife: "2024-10-28"
    releases:
      - {version: 3.1.0, chartVersion: 30.0.2, otherCharts: [30.0.0, 30.0.1], commit: 403504c9a28f8c36b9c811651a6d080a1d5d0537}
      - {version: 3.1.2, chartVersion: 31.0.0, otherCharts: [30.1.0], commit: f14ba440aa55b806ba024be27db7d29d91df7fa9}
      - {version: 3.1.3, chartVersion: 31.1.0, commit: f1e001e12a9a61fbe6870ed902cc2ddcae7ef18e}
      - version: 3.1.4
        chartVersion: 32.0.0
        otherCharts: [31.1.1]
        commit: 7a13fc8a61a6ad30fcec32eec497dab9d8aea686
        provides:
          - hub.traefik.io/v1alpha1:
              [API, APIAccess, APIBundle, APIPlan, APIPortal, APIRateLimit, APIVersion, AccessControlPolicy]
          - traefik.io/v1alpha1:
              [IngressRoute, IngressRouteTCP, IngressRouteUDP, Middleware, MiddlewareTCP, ServersTransport,
               ServersTransportTCP, TLSOption, TLSStore, TraefikService]
      - {version: 3.1.5, chartVersion: 32.1.0, commit: 954e8ac290e1eee8661320c071aca37d8c36deb2}
      - {version: 3.1.6, chartVersion: 32.1.1, commit: 2b9485ea9e07ed48814aa0e7d76dd6b5d243199f}
  - version: "3.2"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/traefik/traefik-helm-chart/blob/v33.0.0/traefik/Chart.yaml"}
    endOfLife: "2025-01-06"
    releases:
      - {version: 3.2.0, chartVersion: 33.0.0, commit: 045b7355d0890fc12ae92d2253295cf98e716e39}
      - version: 3.2.1
        chartVersion: 33.1.0
        commit: 65911419d27e1d1a4f01f6a20b4b290a39372ea1
        provides:
          - hub.traefik.io/v1alpha1:
              [AIService, API, APIAccess, APIBundle, APICatalogItem, APIPlan, APIPortal, APIRateLimit, APIVersion,
               AccessControlPolicy, ManagedSubscription]
          - traefik.io/v1alpha1:
              [IngressRoute, IngressRouteTCP, IngressRouteUDP, Middleware, MiddlewareTCP, ServersTransport,
               ServersTransportTCP, TLSOption, TLSStore, TraefikService]
      - {version: 3.2.2, chartVersion: 33.2.1, otherCharts: [33.2.0], commit: acd4405e4304637b4a273c03ad4a03fa3f03be3a}
  - version: "3.3"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/traefik/traefik-helm-chart/blob/v34.0.0/traefik/Chart.yaml"}
    endOfLife: "2025-05-05"
    releases:
      - {version: 3.3.1, chartVersion: 34.0.0, commit: a434b6134d9fe3a7bf8e4fbda99d937890aeb8c3}
      - {version: 3.3.2, chartVersion: 34.2.0, otherCharts: [34.1.0], commit: c3f28c771ce63a9f962f64c45becf6ba5c82734e}
      - {version: 3.3.3, chartVersion: 34.4.0, otherCharts: [34.3.0], commit: 4b54ebaa3dd039edd68e3db6c8decee9d95c34a7}
      - {version: 3.3.4, chartVersion: 34.5.0, otherCharts: [34.4.1], commit: 54b39b16528d8319338d6db7c642eba6f7b73364}
      - {version: 3.3.5, chartVersion: 35.0.0, commit: a76355d67f170ff779a7e4ea3b0e277f27739fc9}
      - version: 3.3.6 # lint: allow crd-change
        chartVersion: 35.2.0
        otherCharts: [35.0.1, 35.1.0]
        commit: 19c1d23266d579db0269674c8d501dec015c0f9a
        provides:
          - hub.traefik.io/v1alpha1:
              [AIService, API, APIBundle, APICatalogItem, APIPlan, APIPortal, APIRateLimit, APIVersion,
               AccessControlPolicy, ManagedSubscription]
          - traefik.io/v1alpha1:
              [IngressRoute, IngressRouteTCP, IngressRouteUDP, Middleware, MiddlewareTCP, ServersTransport,
               ServersTransportTCP, TLSOption, TLSStore, TraefikService]
  - version: "3.4"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/traefik/traefik-helm-chart/blob/v35.4.0/traefik/Chart.yaml"}
    endOfLife: "2025-07-23"
    releases:
      - {version: 3.4.0, chartVersion: 35.4.0, otherCharts: [35.3.0], commit: 2a7e2e8202dff4a6bb749a07a4299e41cebab30d}
      - version: 3.4.1
        chartVersion: 36.2.0
        otherCharts: [36.0.0, 36.1.0]
        commit: 9fa54cfa358e9256e64b68d41db0831c412c6437
        provides:
          - hub.traefik.io/v1alpha1:
              [AIService, API, APIBundle, APICatalogItem, APIPlan, APIPortal, APIRateLimit, APIVersion,
               AccessControlPolicy, ManagedApplication, ManagedSubscription]
          - traefik.io/v1alpha1:
              [IngressRoute, IngressRouteTCP, IngressRouteUDP, Middleware, MiddlewareTCP, ServersTransport,
               ServersTransportTCP, TLSOption, TLSStore, TraefikService]
      - {version: 3.4.3, chartVersion: 36.3.0, commit: 7d29a6c3b0b437e567fab61a42706882bb39e631}
  - version: "3.5"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/traefik/traefik-helm-chart/blob/v37.0.0/traefik/Chart.yaml"}
    provides:
      - hub.traefik.io/v1alpha1:
          [AIService, API, APIAuth, APIBundle, APICatalogItem, APIPlan, APIPortal, APIPortalAuth, APIRateLimit,
           APIVersion, AccessControlPolicy, ManagedApplication, ManagedSubscription]
      - traefik.io/v1alpha1:
          [IngressRoute, IngressRouteTCP, IngressRouteUDP, Middleware, MiddlewareTCP, ServersTransport,
           ServersTransportTCP, TLSOption, TLSStore, TraefikService]
    endOfLife: "2025-11-07"
    releases:
      - {version: 3.5.0, chartVersion: 37.0.0, commit: 727dfd95181f28de425959c3df459577d7c3dc7d}
      - {version: 3.5.1, chartVersion: 37.1.0, commit: 8910b7afcffcd80c3cba3065c65dd2ed952c8f2c}
      - {version: 3.5.2, chartVersion: 37.1.1, commit: 9b0943844f3d6ec7104542a7072e99d467a8817a}
      - {version: 3.5.3, chartVersion: 37.2.0, otherCharts: [37.1.2], commit: 8ef8c60e410586864c68c8a444ff7548ebbd0ecf}
  - version: "3.6"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/traefik/traefik-helm-chart/blob/v37.3.0/traefik/Chart.yaml"}
    endOfLife: "2026-08-16"
    releases:
      - {version: 3.6.0, chartVersion: 37.3.0, commit: 972666cef80eee4e5245ee12a64759f0bba78a64}
      - {version: 3.6.2, chartVersion: 37.4.0, commit: 64d25f2c7dd932b3b7dc27d0bfa6ea131fc280f3}
      - {version: 3.6.5, chartVersion: 38.0.1, otherCharts: [38.0.0], commit: efa704a1b6154ae80505ae0bedc899e2076bd6f4}
      - {version: 3.6.6, chartVersion: 38.0.2, commit: 08588b97c8ea6ede92e86dcb750ec4bc4ad94e45}
      - {version: 3.6.7, chartVersion: 39.0.0, commit: d630aa934dadc96c939c60f7e0d94dce8d3c1098}
      - {version: 3.6.8, chartVersion: 39.0.2, otherCharts: [39.0.1], commit: 49a9ff01ef3b089d17bf48fc77989bbfd80a90a2}
      - {version: 3.6.9, chartVersion: 39.0.4, otherCharts: [39.0.3], commit: 592fd119ef3bbf4f176b05e3e5b532362044c897}
      - {version: 3.6.10, chartVersion: 39.0.5, commit: 0278862ee1e1eda6331d535df7dd2f45d621d1a0}
      - {version: 3.6.11, chartVersion: 39.0.6, commit: e53a5b3a61ac06ff31ff7cefbdc887f1fe7a61ad}
      - {version: 3.6.12, chartVersion: 39.0.7, commit: 7a2f23411cb1bc1223930dddc2942334102eec73}
      - {version: 3.6.13, chartVersion: 39.0.8, commit: 13dc6ff47c50e5bc13d4d30d251e12b886b01e76}
      - {version: 3.6.15, chartVersion: 39.0.9, commit: b138b95c398b9dd7065e736bc618913fb3fdcea5}
  - version: "3.7"
    kubernetes: ">=1.25"
    evidence: {kind: minimum, url: "https://github.com/traefik/traefik-helm-chart/blob/v40.0.1/traefik/Chart.yaml"}
    provides:
      - hub.traefik.io/v1alpha1:
          [AIService, API, APIAuth, APIBundle, APICatalogItem, APIPlan, APIPortal, APIPortalAuth, APIRateLimit,
           APIVersion, AccessControlPolicy, ContentItem, ManagedApplication, ManagedSubscription, Uplink]
      - traefik.io/v1alpha1:
          [IngressRoute, IngressRouteTCP, IngressRouteUDP, Middleware, MiddlewareTCP, ServersTransport,
           ServersTransportTCP, TLSOption, TLSStore, TraefikService]
    releases:
      - {version: 3.7.0, chartVersion: 40.0.1, otherCharts: [40.0.0], commit: 131901b0abd992a34fb77d1c1e7f91caac3b01eb}
      - {version: 3.7.1, chartVersion: 40.2.0, otherCharts: [40.1.0], commit: 55da74d888c3d57713ab0e03532aa99bc70bd4ca, patches: []}
      - {version: 3.7.4, chartVersion: 40.3.0, commit: f11f402a34f7009368fae2fe3dd823991c147446}
      - {version: 3.7.5, chartVersion: 41.0.1, otherCharts: [41.0.0], commit: baa7ff55094d2ff23607f320c2190c071cca4184}
      - {version: 3.7.6, chartVersion: 41.0.2, commit: 2b1428f503bd86072ddc65c7fc1cbc65607a9e12}
      - {version: 3.7.9, chartVersion: 41.1.1, otherCharts: [41.1.0], commit: 76cc95b482daab7cf6884cc0bacbf0a7f896ee62}
      - {version: 3.7.10, chartVersion: 41.2.0, commit: 9c3782524ff9fb9448ec09eda6891722d003ce7e}
      - {version: 3.7.11, chartVersion: 41.3.0, commit: a8a66d0098703627b2cf352c66b1725c196a734a}
