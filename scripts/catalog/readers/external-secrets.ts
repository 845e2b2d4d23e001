import { dayOf } from "../../../src/model/duration.ts";
import { namesSeries, type Reader, rowsOf, span } from "../reader.ts";

const rowOf = (text: string, series: string): string[] | undefined =>
  rowsOf(text, /^ESO Version$/, /^Kubernetes/, /^End of Life$/).find(([release = ""]) => namesSeries(release, series));

export default {
  repository: "external-secrets/external-secrets",
  path: "docs/introduction/stability-support.md",
  kind: "supported",
  range: (text, { series }) => span(rowOf(text, series)?.[1]),
  endOfLife(text, { series }) {
    // The newest series has words there, and no date.
    const day = rowOf(text, series)?.[2]?.match(/^\w+ \d+, \d{4}$/)?.[0];
    return day && dayOf(new Date(`${day} UTC`));
  },
} satisfies Reader;
