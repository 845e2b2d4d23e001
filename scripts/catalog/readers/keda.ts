import { namesSeries, type Reader, rowsOf, span } from "../reader.ts";

export default {
  repository: "kedacore/keda-docs",
  path: "content/docs/{series}/operate/cluster.md",
  kind: "tested",
  range(text, { series }) {
    // The oldest series' pages have no table.
    if (/^2\.[0-8]$/.test(series)) return undefined;
    return span(rowsOf(text, /^KEDA$/, /^Kubernetes$/).find(([name = ""]) => namesSeries(name, series))?.[1]);
  },
} satisfies Reader;
