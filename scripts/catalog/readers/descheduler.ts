import { matched, minorsIn, namesSeries, type Reader, rowsOf } from "../reader.ts";

export default {
  repository: "kubernetes-sigs/descheduler",
  path: "README.md",
  kind: "tested",
  // The table has the newest of the three minors that a release is tested on.
  range(text, { series }) {
    matched(text, /tested against the (three) latest k8s minor/);
    const row = rowsOf(text, /^Descheduler$/, /Kubernetes/).find(([name = ""]) => namesSeries(name, series));
    const [newest] = minorsIn(row?.[1] ?? "");
    return newest === undefined ? undefined : `>=1.${newest - 2} <=1.${newest}`;
  },
} satisfies Reader;
