# Facts alone, since GKE installs it. Upstream suggests a series for some Kubernetes minors, and states no range.
apiVersion: addonctl.dev/v1
kind: Package
name: gcp-pd-csi-driver
description: Persistent volumes on Google Compute Engine's disks
namespace: kube-system
detect:
  images:
    - registry.k8s.io/cloud-provider-gcp/gcp-compute-persistent-disk-csi-driver
    - gke.gcr.io/gcp-compute-persistent-disk-csi-driver
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/kubernetes-sigs/gcp-compute-persistent-disk-csi-driver}
  # The tags from v999 on are no releases.
  versions: ">=1.7.0 <999.0.0"
series:
  - version: "1.7"
    releases:
      - {version: 1.7.0}
      - {version: 1.7.1}
      - {version: 1.7.2}
      - {version: 1.7.3}
      - {version: 1.7.4}
      - {version: 1.7.5}
      - {version: 1.7.6}
      - {version: 1.7.7}
      - {version: 1.7.8}
      - {version: 1.7.9}
      - {version: 1.7.10}
      - {version: 1.7.11}
      - {version: 1.7.12}
      - {version: 1.7.13}
      - {version: 1.7.14}
      - {version: 1.7.15}
      - {version: 1.7.16}
      - {version: 1.7.17}
      - {version: 1.7.18}
      - {version: 1.7.19}
      - {version: 1.7.20}
  - version: "1.8"
    releases:
      - {version: 1.8.0}
      - {version: 1.8.1}
      - {version: 1.8.2}
      - {version: 1.8.3}
      - {version: 1.8.4}
      - {version: 1.8.5}
      - {version: 1.8.6}
      - {version: 1.8.7}
      - {version: 1.8.8}
      - {version: 1.8.9}
      - {version: 1.8.10}
      - {version: 1.8.11}
      - {version: 1.8.12}
      - {version: 1.8.13}
      - {version: 1.8.14}
      - {version: 1.8.15}
      - {version: 1.8.16}
      - {version: 1.8.17}
      - {version: 1.8.18}
      - {version: 1.8.19}
      - {version: 1.8.20}
      - {version: 1.8.21}
      - {version: 1.8.22}
  - version: "1.9"
    releases:
      - {version: 1.9.0}
      - {version: 1.9.1}
      - {version: 1.9.2}
      - {version: 1.9.3}
      - {version: 1.9.4}
      - {version: 1.9.5}
      - {version: 1.9.6}
      - {version: 1.9.7}
      - {version: 1.9.8}
      - {version: 1.9.9}
      - {version: 1.9.10}
      - {version: 1.9.11}
      - {version: 1.9.12}
      - {version: 1.9.13}
      - {version: 1.9.14}
      - {version: 1.9.15}
      - {version: 1.9.16}
      - {version: 1.9.17}
      - {version: 1.9.18}
      - {version: 1.9.19}
  - version: "1.10"
    releases:
      - {version: 1.10.0}
      - {version: 1.10.1}
      - {version: 1.10.2}
      - {version: 1.10.3}
      - {version: 1.10.4}
      - {version: 1.10.5}
      - {version: 1.10.6}
      - {version: 1.10.7}
      - {version: 1.10.8}
      - {version: 1.10.9}
      - {version: 1.10.10}
      - {version: 1.10.11}
      - {version: 1.10.12}
      - {version: 1.10.13}
      - {version: 1.10.14}
      - {version: 1.10.15}
      - {version: 1.10.16}
      - {version: 1.10.17}
      - {version: 1.10.18}
      - {version: 1.10.19}
  - version: "1.11"
    releases:
      - {version: 1.11.0}
      - {version: 1.11.1}
      - {version: 1.11.2}
      - {version: 1.11.3}
      - {version: 1.11.4}
      - {version: 1.11.5}
      - {version: 1.11.6}
      - {version: 1.11.7}
      - {version: 1.11.8}
      - {version: 1.11.9}
      - {version: 1.11.10}
      - {version: 1.11.11}
      - {version: 1.11.12}
  - version: "1.12"
    releases:
      - {version: 1.12.0}
      - {version: 1.12.1}
      - {version: 1.12.2}
      - {version: 1.12.3}
      - {version: 1.12.4}
      - {version: 1.12.5}
      - {version: 1.12.6}
      - {version: 1.12.7}
      - {version: 1.12.8}
      - {version: 1.12.9}
      - {version: 1.12.10}
      - {version: 1.12.11}
      - {version: 1.12.12}
      - {version: 1.12.13}
      - {version: 1.12.14}
      - {version: 1.12.15}
  - version: "1.13"
    releases:
      - {version: 1.13.0}
      - {version: 1.13.1}
      - {version: 1.13.2}
      - {version: 1.13.3}
      - {version: 1.13.4}
      - {version: 1.13.5}
      - {version: 1.13.6}
      - {version: 1.13.7}
      - {version: 1.13.8}
      - {version: 1.13.9}
  - version: "1.14"
    releases:
      - {version: 1.14.0}
      - {version: 1.14.1}
      - {version: 1.14.2}
      - {version: 1.14.3}
      - {version: 1.14.4}
      - {version: 1.14.5}
      - {version: 1.14.6}
  - version: "1.15"
    releases:
      - {version: 1.15.0}
      - {version: 1.15.1}
      - {version: 1.15.2}
      - {version: 1.15.3}
      - {version: 1.15.4}
  - version: "1.16"
    releases:
      - {version: 1.16.0}
      - {version: 1.16.1}
      - {version: 1.16.2}
  - version: "1.17"
    releases:
      - {version: 1.17.0}
      - {version: 1.17.1}
      - {version: 1.17.2}
      - {version: 1.17.3}
      - {version: 1.17.4}
      - {version: 1.17.5}
      - {version: 1.17.6}
      - {version: 1.17.7}
      - {version: 1.17.8}
      - {version: 1.17.9}
      - {version: 1.17.10}
      - {version: 1.17.11}
      - {version: 1.17.12}
      - {version: 1.17.13}
      - {version: 1.17.14}
      - {version: 1.17.15}
  - version: "1.18"
    releases:
      - {version: 1.18.0}
      - {version: 1.18.1}
  - version: "1.19"
    releases:
      - {version: 1.19.0}
      - {version: 1.19.1}
  - version: "1.20"
    releases:
      - {version: 1.20.0}
      - {version: 1.20.1}
      - {version: 1.20.2}
      - {version: 1.20.3}
      - {version: 1.20.4}
  - version: "1.21"
    releases:
      - {version: 1.21.0}
      - {version: 1.21.1}
      - {version: 1.21.2}
      - {version: 1.21.3}
      - {version: 1.21.4}
      - {version: 1.21.5}
      - {version: 1.21.6}
      - {version: 1.21.7}
      - {version: 1.21.8}
      - {version: 1.21.9}
      - {version: 1.21.10}
      - {version: 1.21.11}
      - {version: 1.21.12}
  - version: "1.22"
    releases:
      - {version: 1.22.0}
      - {version: 1.22.1}
      - {version: 1.22.2}
      - {version: 1.22.3}
      - {version: 1.22.4}
      - {version: 1.22.5}
  - version: "1.23"
    releases:
      - {version: 1.23.0}
      - {version: 1.23.1}
      - {version: 1.23.2}
      - {version: 1.23.3}
  - version: "1.24"
    releases:
      - {version: 1.24.0}
      - {version: 1.24.1}
  - version: "1.25"
    releases:
      - {version: 1.25.0}
      - {version: 1.25.1}
      - {version: 1.25.2}
  - version: "1.26"
    releases:
      - {version: 1.26.0}
      - {version: 1.26.1}
      - {version: 1.26.2}
      - {version: 1.26.3}
      - {version: 1.26.4}
