apiVersion: addonctl.dev/v1
kind: Package
name: rook-ceph-cluster
description: The Ceph cluster, pools and storage classes that Rook's operator runs
namespace: rook-ceph
detect:
  # Its pods run Ceph, and the operator's image, so only the chart tells its version.
  images: []
  charts: [rook-ceph-cluster]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/rook/rook}
# The operator's chart goes first: https://rook.io/docs/rook/v1.19/Upgrade/rook-upgrade/#helm
follows: [{addon: rook}]
common:
  upgradesFrom: ">={previous}"
  chartVersion: "v{version}"
  notes: Unless your values pin the Ceph image, a new chart also upgrades Ceph. Start only once the operator has finished and Ceph is healthy.
series:
  - version: "1.10"
    endOfLife: true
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
  - version: "1.11"
    endOfLife: true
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
  - version: "1.12"
    endOfLife: true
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
  - version: "1.13"
    endOfLife: true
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
      - {version: 1.13.10}
  - version: "1.14"
    endOfLife: true
    releases:
      - {version: 1.14.0}
      - {version: 1.14.1}
      - {version: 1.14.2}
      - {version: 1.14.3}
      - {version: 1.14.4}
      - {version: 1.14.5}
      - {version: 1.14.6}
      - {version: 1.14.7}
      - {version: 1.14.8}
      - {version: 1.14.9}
      - {version: 1.14.10}
      - {version: 1.14.11}
      - {version: 1.14.12}
  - version: "1.15"
    endOfLife: true
    releases:
      - {version: 1.15.0}
      - {version: 1.15.1}
      - {version: 1.15.2}
      - {version: 1.15.3}
      - {version: 1.15.4}
      - {version: 1.15.5}
      - {version: 1.15.6}
      - {version: 1.15.7}
      - {version: 1.15.8}
      - {version: 1.15.9}
  - version: "1.16"
    endOfLife: true
    releases:
      - {version: 1.16.0}
      - {version: 1.16.1}
      - {version: 1.16.2}
      - {version: 1.16.3}
      - {version: 1.16.4}
      - {version: 1.16.5}
      - {version: 1.16.6}
      - {version: 1.16.7}
      - {version: 1.16.8}
      - {version: 1.16.9}
  - version: "1.17"
    endOfLife: true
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
  - version: "1.18"
    endOfLife: true
    changes:
      - kind: action
        text: The chart adds two parameters to its storage classes, which cannot be changed, so the upgrade fails. Delete the classes first, which leaves volumes alone, or keep controller-publish-secret-name and -namespace out of your values.
        url: https://github.com/rook/rook/blob/v1.18.11/Documentation/Upgrade/rook-upgrade.md
    releases:
      - {version: 1.18.0}
      - {version: 1.18.1}
      - {version: 1.18.2}
      - {version: 1.18.3}
      - {version: 1.18.4}
      - {version: 1.18.5}
      - {version: 1.18.6}
      - {version: 1.18.7}
      - {version: 1.18.8}
      - {version: 1.18.9}
      - {version: 1.18.10}
      - {version: 1.18.11}
  - version: "1.19"
    changes:
      - kind: action
        text: The Ceph image is set under cephImage, as a repository and a tag. Move your pin there, and remove cephClusterSpec.cephVersion.
        url: https://github.com/rook/rook/blob/v1.19.10/Documentation/Upgrade/rook-upgrade.md
    releases:
      - {version: 1.19.0}
      - {version: 1.19.1}
      - {version: 1.19.2}
      - {version: 1.19.3}
      - {version: 1.19.4}
      - {version: 1.19.5}
      - {version: 1.19.6}
      - {version: 1.19.7}
      - {version: 1.19.8}
      - {version: 1.19.9}
      - {version: 1.19.10}
  - version: "1.20"
    changes:
      - kind: action
        text: Install the chart ceph-csi-drivers before this one.
        url: https://github.com/rook/rook/blob/v1.20.6/Documentation/Upgrade/rook-upgrade.md
    releases:
      - {version: 1.20.0}
      - {version: 1.20.1}
      - {version: 1.20.2}
      - {version: 1.20.3}
      - {version: 1.20.4}
      - {version: 1.20.5}
      - {version: 1.20.6}
