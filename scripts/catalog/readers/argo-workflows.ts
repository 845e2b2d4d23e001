import { atLeast, matched, type Reader } from "../reader.ts";

// Only the oldest tested version is a bound: docs/releases.md says that newer ones are supported in general.
export default {
  repository: "argoproj/argo-workflows",
  ref: "v{version}",
  path: "hack/k8s-versions.sh",
  kind: "tested",
  range: (text) => atLeast(matched(text, /\[min\]=(v[\d.]+)/)),
} satisfies Reader;
