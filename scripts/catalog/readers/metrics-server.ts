import { atLeast, namesSeries, type Reader, rowsOf } from "../reader.ts";

export default {
  repository: "kubernetes-sigs/metrics-server",
  path: "README.md",
  kind: "minimum",
  range(text, { series }) {
    const cell = rowsOf(text, /^Metrics Server$/, /Kubernetes/).find(([name = ""]) => namesSeries(name, series))?.[1];
    if (cell && !cell.endsWith("+")) throw new Error(`"${cell}" is no minimum`);
    return atLeast(cell);
  },
} satisfies Reader;
