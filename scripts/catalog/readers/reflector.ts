import { atLeast, matched, type Reader } from "../reader.ts";

export default {
  repository: "emberstack/kubernetes-reflector",
  ref: "v{version}",
  path: "README.md",
  kind: "minimum",
  range: (text) => atLeast(matched(text, /^- Kubernetes (1\.\d+)\+/m)),
} satisfies Reader;
