import { type Reader, rowsOf, span } from "../reader.ts";

export default {
  repository: "longhorn/website",
  // Once a series is archived its pages move, and its ranges stay as they were last read.
  path: "content/docs/{version}/best-practices.md",
  kind: "tested",
  range: (text) =>
    span(
      rowsOf(text, /^Release$/, /^Released$/)
        .map(([minor]) => minor)
        .join(" "),
    ),
} satisfies Reader;
