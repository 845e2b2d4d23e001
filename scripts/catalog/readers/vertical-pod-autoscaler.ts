import { namesSeries, type Reader, rowsOf, span } from "../reader.ts";

export default {
  repository: "kubernetes/autoscaler",
  path: "vertical-pod-autoscaler/docs/installation.md",
  kind: "supported",
  range(text, { series }) {
    const row = rowsOf(text, /^VPA version$/, /^Kubernetes/).find(([release = ""]) => namesSeries(release, series));
    // A bare minimum, such as 1.28+, is how the table spoke before upstream narrowed it.
    return row?.[1]?.includes("+") ? undefined : span(row?.[1]);
  },
} satisfies Reader;
