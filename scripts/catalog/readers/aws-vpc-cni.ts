import { compareVersions } from "../../../src/model/version.ts";
import { matched, minorsIn, type Reader, tablesOf } from "../reader.ts";

export default {
  repository: "aws/amazon-vpc-cni-k8s",
  path: "README.md",
  kind: "supported",
  range(text, { version }) {
    const [head, row] = tablesOf(text).find(([first]) => first?.[0] === "Kubernetes Release") ?? [];
    if (!head || !row) throw new Error("no table has a column for each Kubernetes release");
    const minors = minorsIn(head.join(" "));
    const fitting = minors.filter((_, at) => compareVersions(version, matched(row[at + 1] ?? "", /^v(\S+)\+$/)) >= 0);
    // Each cell is the oldest recommended release, so the table bounds only a release that some cell rules out.
    const highest = Math.max(...fitting);
    return fitting.length === 0 || highest === Math.max(...minors) ? undefined : `<=1.${highest}`;
  },
} satisfies Reader;
