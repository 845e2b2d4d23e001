import { matched, type Reader, span } from "../reader.ts";

// The docs keep only the last few minors, so older ranges stand in the package.
export default {
  repository: "tigera/docs",
  path: "calico_versioned_docs/version-{series}/_includes/partials/_system-requirements.mdx",
  kind: "tested",
  range: (text) => span(matched(text, /against the following Kubernetes versions.*\s+((?:[-*] v?1\.\d+\s+)+)/)),
} satisfies Reader;
