import { matched, namesSeries, type Reader, rowsOf, span } from "../reader.ts";

export default {
  repository: "nginx/documentation",
  path: "content/includes/nic/compatibility-tables/nic-k8s.md",
  kind: "tested",
  range(text, { series }) {
    const rows = rowsOf(text, /^NIC version$/, /^Kubernetes/);
    // The first row has a placeholder for the current release, which is the one after the second row's.
    const [current, before] = rows;
    const [major = 0, minor = 0] = matched(before?.[0] ?? "", /^(\d+\.\d+)/)
      .split(".")
      .map(Number);
    const isCurrent = current?.[0]?.includes("{{") && [`${major}.${minor + 1}`, `${major + 1}.0`].includes(series);
    return span((isCurrent ? current : rows.find(([name = ""]) => namesSeries(name, series)))?.[1]);
  },
} satisfies Reader;
