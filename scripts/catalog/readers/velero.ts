import { atLeast, type Reader, rowsOf, span } from "../reader.ts";

export default {
  repository: "vmware-tanzu/velero",
  ref: "v{version}",
  path: "README.md",
  kind: "supported",
  range(text, { series }) {
    const cell = rowsOf(text, /^Velero version/, /^Expected Kubernetes/).find(([release]) => release === series)?.[1];
    return cell?.endsWith("latest") ? atLeast(cell) : span(cell);
  },
} satisfies Reader;
