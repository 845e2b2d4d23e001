import { compareVersions } from "../../../src/model/version.ts";
import { atLeast, type Reader, tablesOf } from "../reader.ts";

export default {
  repository: "kubernetes-sigs/aws-fsx-csi-driver",
  path: "docs/README.md",
  kind: "minimum",
  range(text, { version }) {
    const [head, ...rows] = tablesOf(text).find(([first]) => first?.[0]?.endsWith("Kubernetes Version")) ?? [];
    if (!head) throw new Error("no table has a column for each range of Kubernetes");
    // Newest first, and a row is for one release or for a run such as v0.5.0 - v1.8.0.
    const row = rows.find(([releases = ""]) => compareVersions(releases.replace(/ .*/, ""), version) <= 0);
    return row && atLeast(head.filter((_, at) => row[at] === "yes").join(" "));
  },
} satisfies Reader;
