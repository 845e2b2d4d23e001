import { matched, type Reader, span } from "../reader.ts";

// The table has shed its oldest rows. These series were marked as supported in them, in docs.konghq.com at fb0334b.
const OLDEST: Record<string, string> = { "2.12": "1.23", "3.0": "1.25", "3.1": "1.25" };

export default {
  repository: "Kong/developer.konghq.com",
  path: "app/kubernetes-ingress-controller/version-compatibility.md",
  kind: "supported",
  range(text, { series }) {
    const table = matched(text, /compatible_product: Kubernetes\s+compatible_versions:\n((?: +"1\.\d+": \[.*\n)+)/);
    const minors = table
      .split("\n")
      .flatMap((row) => (row.split(":")[1]?.includes(`"${series}"`) ? (row.split(":")[0] ?? []) : []));
    return minors.length > 0 ? span([...minors, OLDEST[series]].join(" ")) : undefined;
  },
} satisfies Reader;
