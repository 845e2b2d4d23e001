import { atLeast, matched, type Reader } from "../reader.ts";

// Upstream's table is for its numbered versions. For an edge release, it names only the chart's minimum.
export default {
  repository: "linkerd/linkerd2",
  ref: "edge-{version}",
  path: "charts/linkerd-control-plane/Chart.yaml",
  kind: "minimum",
  range: (text) => atLeast(matched(text, /^kubeVersion: *"?>=(.*)/m)),
} satisfies Reader;
