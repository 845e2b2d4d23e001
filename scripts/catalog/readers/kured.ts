import { namesSeries, type Reader, rowsOf, span } from "../reader.ts";

export default {
  repository: "kubereboot/website",
  path: "content/en/docs/installation.md",
  kind: "supported",
  range: (text, { series }) =>
    span(rowsOf(text, /^kured$/, /^expected kubernetes/).find(([name = ""]) => namesSeries(name, series))?.[1]),
} satisfies Reader;
