import { minorsIn, type Reader, tablesOf } from "../reader.ts";

const bound = (cell: string, sign: string): number | undefined => {
  const minor = new RegExp(`${sign} 0\\.(\\d+)`).exec(cell)?.[1];
  return minor === undefined ? undefined : Number(minor);
};

export default {
  repository: "kubernetes-sigs/external-dns",
  path: "README.md",
  kind: "supported",
  // A column is a span of releases, and a row is a span of Kubernetes versions.
  range(text, { series }) {
    const [head, ...rows] = tablesOf(text).find(([, row]) => /^Kubernetes .*1\.\d/.test(row?.[0] ?? "")) ?? [];
    if (!head) throw new Error("no table has a row for Kubernetes");
    const minor = Number(/^0\.(\d+)$/.exec(series)?.[1]);
    const column = head.findIndex(
      (cell, index) => index > 0 && minor >= (bound(cell, "≥") ?? 0) && minor <= (bound(cell, "≤") ?? Infinity),
    );
    const ticked = rows.filter((row) => row[column]?.includes("check_mark")).map(([versions = ""]) => versions);
    const minors = ticked.flatMap(minorsIn);
    if (minors.length === 0) return undefined;
    const isOpen = ticked.some((versions) => /≥[^≤]*$/.test(versions));
    return `>=1.${Math.min(...minors)}${isOpen ? "" : ` <=1.${Math.max(...minors)}`}`;
  },
} satisfies Reader;
