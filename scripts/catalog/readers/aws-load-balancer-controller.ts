import { compareVersions } from "../../../src/model/version.ts";
import { atLeast, type Reader, span } from "../reader.ts";

export default {
  repository: "kubernetes-sigs/aws-load-balancer-controller",
  path: "docs/deploy/installation.md",
  kind: "minimum",
  range(text, { version }) {
    // Oldest first, and each line holds until the next one begins.
    const lines = [...text.matchAll(/Controller v(\d+\.\d+\.\d+)\S* requires Kubernetes (\S+)/g)];
    const versions = lines.findLast(([, first = ""]) => compareVersions(first, version) <= 0)?.[2];
    return versions?.endsWith("+") ? atLeast(versions) : span(versions);
  },
} satisfies Reader;
