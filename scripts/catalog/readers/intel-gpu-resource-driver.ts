import { atLeast, namesSeries, type Reader, rowsOf, span } from "../reader.ts";

const rowOf = (text: string, series: string): string[] | undefined =>
  rowsOf(text, /^Branch$/, /^Kubernetes/, /^Status$/).find(([branch = ""]) => namesSeries(branch, series));

export default {
  repository: "intel/intel-resource-drivers-for-kubernetes",
  path: "doc/gpu/README.md",
  kind: "supported",
  range(text, { series }) {
    const cell = rowOf(text, series)?.[1];
    return cell?.endsWith("+") ? atLeast(cell) : span(cell);
  },
  endOfLife: (text, { series }) => rowOf(text, series)?.[2] === "unsupported" || undefined,
} satisfies Reader;
