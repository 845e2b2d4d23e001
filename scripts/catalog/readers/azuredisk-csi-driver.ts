import { atLeast, namesSeries, type Reader, rowsOf } from "../reader.ts";

export default {
  repository: "kubernetes-sigs/azuredisk-csi-driver",
  ref: "v{version}",
  path: "README.md",
  kind: "minimum",
  range: (text, { series }) =>
    atLeast(
      rowsOf(text, /^driver version$/i, /k8s version/i).find(([driver = ""]) => namesSeries(driver, series))?.[1],
    ),
} satisfies Reader;
