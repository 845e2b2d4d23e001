import { atLeast, matched, type Reader } from "../reader.ts";

export default {
  repository: "kserve/website",
  path: "versioned_docs/version-{series}/admin-guide/kubernetes-deployment.md",
  kind: "minimum",
  range: (text) => atLeast(matched(text, /\*\*Kubernetes\*\*: Version (1\.\d+)\+/)),
} satisfies Reader;
