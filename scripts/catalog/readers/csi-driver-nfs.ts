import { atLeast, type Reader, rowsOf } from "../reader.ts";

export default {
  repository: "kubernetes-csi/csi-driver-nfs",
  ref: "v{version}",
  path: "README.md",
  kind: "minimum",
  range(text, { version }) {
    const cell = rowsOf(text, /^driver version$/i, /k8s version/i).find(([name]) => name === `v${version}`)?.[1];
    if (cell && !cell.endsWith("+")) throw new Error(`"${cell}" is no minimum`);
    return atLeast(cell);
  },
} satisfies Reader;
