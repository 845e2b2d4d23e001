import { matched, namesSeries, type Reader, rowsOf, span } from "../reader.ts";

const rowOf = (text: string, series: string): string[] | undefined =>
  rowsOf(text, /^Envoy Gateway/, /^Kubernetes/, /^End of Life/).find(([name = ""]) => namesSeries(name, series));

export default {
  repository: "envoyproxy/gateway",
  path: "site/content/en/news/releases/matrix.md",
  kind: "supported",
  range: (text, { series }) => span(rowOf(text, series)?.[1]),
  endOfLife(text, { series }) {
    const day = rowOf(text, series)?.[2];
    return day && matched(day, /^(\d{4}\/\d\d\/\d\d)$/).replaceAll("/", "-");
  },
} satisfies Reader;
