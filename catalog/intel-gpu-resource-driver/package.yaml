apiVersion: addonctl.dev/v1
kind: Package
name: intel-gpu-resource-driver
description: Gives pods Intel GPUs through dynamic resource allocation
detect:
  images: [docker.io/intel/intel-gpu-resource-driver, ghcr.io/intel/intel-resource-drivers-for-kubernetes/intel-gpu-resource-driver]
  charts: [intel-gpu-resource-driver, intel-gpu-resource-driver-chart]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/intel/intel-resource-drivers-for-kubernetes, tags: "gpu-v{version}"}
# Facts alone: its chart in git depends on a development build of another chart, which cannot be pinned.
common:
  chartVersion: "{version}"
# Its first series each match other alpha APIs of Kubernetes, so their ranges do not overlap.
series:
  - version: "0.5"
    kubernetes: ">=1.27 <=1.30" # lint: allow kubernetes-gap
    evidence: {kind: supported, url: https://github.com/intel/intel-resource-drivers-for-kubernetes/blob/1da939faa33a90dd641d0327cdcdcbbfaa1acdb4/doc/gpu/README.md}
    endOfLife: true
    releases:
      - {version: 0.5.0}
      - {version: 0.5.1}
  - version: "0.6"
    kubernetes: ">=1.31 <=1.31" # lint: allow kubernetes-gap
    evidence: {kind: supported, url: https://github.com/intel/intel-resource-drivers-for-kubernetes/blob/1da939faa33a90dd641d0327cdcdcbbfaa1acdb4/doc/gpu/README.md}
    endOfLife: true
    releases:
      - {version: 0.6.0}
  - version: "0.7"
    kubernetes: ">=1.32"
    evidence: {kind: supported, url: https://github.com/intel/intel-resource-drivers-for-kubernetes/blob/1da939faa33a90dd641d0327cdcdcbbfaa1acdb4/doc/gpu/README.md}
    endOfLife: true
    releases:
      - {version: 0.7.0}
  - version: "0.8"
    kubernetes: ">=1.33 <=1.34"
    evidence: {kind: supported, url: https://github.com/intel/intel-resource-drivers-for-kubernetes/blob/1da939faa33a90dd641d0327cdcdcbbfaa1acdb4/doc/gpu/README.md}
    endOfLife: true
    releases:
      - {version: 0.8.0}
  - version: "0.9"
    kubernetes: ">=1.32"
    evidence: {kind: supported, url: https://github.com/intel/intel-resource-drivers-for-kubernetes/blob/1da939faa33a90dd641d0327cdcdcbbfaa1acdb4/doc/gpu/README.md}
    endOfLife: true
    releases:
      - {version: 0.9.0}
      - {version: 0.9.1}
  - version: "0.10"
    kubernetes: ">=1.34"
    evidence: {kind: supported, url: https://github.com/intel/intel-resource-drivers-for-kubernetes/blob/1da939faa33a90dd641d0327cdcdcbbfaa1acdb4/doc/gpu/README.md}
    endOfLife: true
    releases:
      - {version: 0.10.0}
      - {version: 0.10.1}
  - version: "0.11"
    kubernetes: ">=1.34"
    evidence: {kind: supported, url: https://github.com/intel/intel-resource-drivers-for-kubernetes/blob/1da939faa33a90dd641d0327cdcdcbbfaa1acdb4/doc/gpu/README.md}
    releases:
      - {version: 0.11.0}
