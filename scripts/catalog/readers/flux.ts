import { matched, type Reader, span } from "../reader.ts";

// Each release's announcement calls the same minors supported, but its address has a date in it.
export default {
  repository: "fluxcd/flux2",
  ref: "v{version}",
  path: ".github/workflows/conformance.yaml",
  kind: "tested",
  range: (text) => span(matched(text, /KUBERNETES_VERSION: \[(.*)\]/)),
} satisfies Reader;
