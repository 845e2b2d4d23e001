import { atLeast, matched, type Reader } from "../reader.ts";

export default {
  repository: "cert-manager/trust-manager",
  ref: "v{version}",
  path: "deploy/charts/trust-manager/Chart.yaml",
  kind: "minimum",
  range: (text) => (/^kubeVersion/m.test(text) ? atLeast(matched(text, /^kubeVersion: ">= ?([\d.-]+)"/m)) : undefined),
} satisfies Reader;
