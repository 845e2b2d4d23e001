import { dayOf } from "../../../src/model/duration.ts";
import { namesSeries, type Reader, rowsOf, span } from "../reader.ts";

const rowOf = (text: string, series: string): string[] | undefined =>
  rowsOf(text, /^Version$/, /^Supported Kubernetes/, /^End of life$/).find(([name = ""]) => namesSeries(name, series));

export default {
  repository: "cloudnative-pg/cloudnative-pg",
  path: "docs/src/supported_releases.md",
  kind: "supported",
  range: (text, { series }) => span(rowOf(text, series)?.[1]),
  endOfLife(text, { series }) {
    const day = rowOf(text, series)?.[2];
    // "~ Dec 2026" is an estimate.
    return day && !day.includes("~") ? dayOf(new Date(`${day} UTC`)) : undefined;
  },
} satisfies Reader;
