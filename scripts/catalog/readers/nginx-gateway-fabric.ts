import { atLeast, namesSeries, type Reader, rowsOf } from "../reader.ts";

export default {
  repository: "nginx/nginx-gateway-fabric",
  path: "README.md",
  kind: "minimum",
  range: (text, { series }) =>
    atLeast(
      rowsOf(text, /^NGINX Gateway Fabric$/, /^Kubernetes$/).find(([name = ""]) => namesSeries(name, series))?.[1],
    ),
} satisfies Reader;
