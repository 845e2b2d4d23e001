import { namesSeries, type Reader, rowsOf, span } from "../reader.ts";

export default {
  repository: "jaegertracing/jaeger-operator",
  path: "COMPATIBILITY.md",
  kind: "supported",
  range: (text, { series }) =>
    span(rowsOf(text, /^Jaeger Operator$/, /^Kubernetes$/).find(([release = ""]) => namesSeries(release, series))?.[1]),
} satisfies Reader;
