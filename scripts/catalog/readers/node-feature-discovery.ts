import { atLeast, matched, type Reader } from "../reader.ts";

export default {
  repository: "kubernetes-sigs/node-feature-discovery",
  ref: "v{version}",
  path: "docs/reference/versions.md",
  kind: "minimum",
  range(text, { series }) {
    // The page gained this sentence during 0.16.
    if (/^0\.1[0-6]$/.test(series) && !text.includes("compatible with Kubernetes")) return undefined;
    return atLeast(matched(text, /compatible with Kubernetes (v1\.\d+) and later/));
  },
} satisfies Reader;
