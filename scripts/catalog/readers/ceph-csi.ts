import { namesSeries, type Reader, rowsOf, span } from "../reader.ts";

export default {
  repository: "ceph/ceph-csi",
  ref: "v{version}",
  path: "README.md",
  kind: "tested",
  // The newest patch comes first. Not every patch has a row.
  range: (text, { series }) =>
    span(rowsOf(text, /^Ceph CSI Version/, /^Version Tested/).find(([name = ""]) => namesSeries(name, series))?.[1]),
} satisfies Reader;
