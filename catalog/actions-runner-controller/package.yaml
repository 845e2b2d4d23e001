apiVersion: addonctl.dev/v1
kind: Package
name: actions-runner-controller
description: Runs GitHub Actions runners as scale sets
namespace: arc-systems
detect:
  images: [ghcr.io/actions/gha-runner-scale-set-controller]
  charts: [gha-runner-scale-set-controller]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/actions/actions-runner-controller, tags: "gha-runner-scale-set-{version}"}
common:
  chartVersion: "{version}"
  # Facts alone, because an upgrade in place would do just this.
  notes: The controller deletes every runner scale set whose chart is of another version. Uninstall the scale sets and the controller, replace the CRDs, and install them all again at the new version.
series:
  - version: "0.3"
    provides:
      - actions.github.com/v1alpha1: [AutoscalingListener, AutoscalingRunnerSet, EphemeralRunner, EphemeralRunnerSet]
    releases:
      - {version: 0.3.0}
  - version: "0.4"
    releases:
      - {version: 0.4.0}
  - version: "0.5"
    releases:
      - {version: 0.5.0}
  - version: "0.6"
    releases:
      - {version: 0.6.0}
      - {version: 0.6.1}
  - version: "0.7"
    releases:
      - {version: 0.7.0}
  - version: "0.8"
    releases:
      - {version: 0.8.0}
      - {version: 0.8.1}
      - {version: 0.8.2}
      - {version: 0.8.3}
  - version: "0.9"
    releases:
      - {version: 0.9.0}
      - {version: 0.9.1}
      - {version: 0.9.2}
      - {version: 0.9.3}
  - version: "0.10"
    releases:
      - {version: 0.10.0}
      - {version: 0.10.1}
  - version: "0.11"
    releases:
      - {version: 0.11.0}
  - version: "0.12"
    releases:
      - {version: 0.12.0}
      - {version: 0.12.1}
  - version: "0.13"
    releases:
      - {version: 0.13.0}
      - {version: 0.13.1}
  - version: "0.14"
    releases:
      - {version: 0.14.0}
      - {version: 0.14.1}
      - {version: 0.14.2}
