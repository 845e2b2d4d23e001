import { compareVersions } from "../../../src/model/version.ts";
import { atLeast, matched, type Reader } from "../reader.ts";

export default {
  repository: "prometheus-operator/prometheus-operator",
  path: "Documentation/getting-started/compatibility.md",
  kind: "minimum",
  range(text, { version }) {
    const since = matched(text, /prometheus-operator >= v([\d.]+) requires Kubernetes/);
    if (compareVersions(version, since) >= 0) return atLeast(matched(text, /requires Kubernetes >= (v[\d.]+)/));
    return atLeast(matched(text, /Releases before v[\d.]+ require Kubernetes >= (v[\d.]+)/));
  },
} satisfies Reader;
