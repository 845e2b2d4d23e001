import { namesSeries, type Reader, rowsOf, span } from "../reader.ts";

const rowOf = (text: string, series: string): string[] | undefined =>
  rowsOf(text, /^Release$/, /Kubernetes/).find(([release = ""]) => namesSeries(release, series));

export default {
  repository: "cert-manager/website",
  path: "content/docs/releases/README.md",
  kind: "supported",
  // OpenShift's versions follow after a slash. A release that is still to come has no versions yet.
  range: (text, { series }) => span(rowOf(text, series)?.[1]?.match(/^[^/]*\d[^/]*/)?.[0]),
} satisfies Reader;
