import { namesSeries, type Reader, rowsOf, span } from "../reader.ts";

const rowOf = (text: string, series: string): string[] | undefined =>
  rowsOf(text, /^Branch$/, /^Kubernetes/, /^Status$/).find(([branch = ""]) => namesSeries(branch, series));

export default {
  repository: "intel/intel-device-plugins-for-kubernetes",
  path: "README.md",
  kind: "supported",
  range: (text, { series }) => span(rowOf(text, series)?.[1]),
  endOfLife: (text, { series }) => rowOf(text, series)?.[2] === "unsupported" || undefined,
} satisfies Reader;
