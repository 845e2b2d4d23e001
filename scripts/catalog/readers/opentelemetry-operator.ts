import { namesSeries, type Reader, rowsOf, span } from "../reader.ts";

export default {
  repository: "open-telemetry/opentelemetry-operator",
  path: "docs/getting-started/compatibility.md",
  kind: "supported",
  range: (text, { series }) =>
    span(
      rowsOf(text, /^OpenTelemetry Operator$/, /^Kubernetes$/).find(
        ([release = "", range]) => namesSeries(release, series) && range !== "N/A",
      )?.[1],
    ),
} satisfies Reader;
