import { type Reader, span, tablesOf } from "../reader.ts";

/** A release supports so many minors. A row with fewer has lost some off the table's edge. */
const MINORS = 3;

export default {
  repository: "kubevirt/sig-release",
  path: "releases/k8s-support-matrix.md",
  kind: "supported",
  range(text, { series }) {
    const [head = [], ...rows] = tablesOf(text)[0] ?? [];
    const row = rows.find(([name]) => name === series) ?? [];
    // EOL marks a Kubernetes that was supported, and has itself reached its end.
    const minors = head.filter((_, place) => ["✓", "EOL"].includes(row[place] ?? ""));
    return minors.length < MINORS ? undefined : span(minors.join(" "));
  },
} satisfies Reader;
