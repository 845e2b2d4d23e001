import { namesSeries, type Reader, rowsOf, span } from "../reader.ts";

export default {
  repository: "argoproj/argo-cd",
  ref: "v{version}",
  path: "docs/operator-manual/tested-kubernetes-versions.md",
  kind: "tested",
  // A few patches were tagged with an empty row.
  range: (text, { series }) =>
    span(
      rowsOf(text, /Argo CD/, /Kubernetes/).find(([release = ""]) => namesSeries(release, series))?.[1] || undefined,
    ),
} satisfies Reader;
