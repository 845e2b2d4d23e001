import { compareVersions } from "../../../src/model/version.ts";
import { atLeast, type Reader } from "../reader.ts";

export default {
  repository: "tektoncd/pipeline",
  path: "README.md",
  kind: "minimum",
  range(text, { version }) {
    const steps = [...text.matchAll(/Starting from the v(\d+\.\d+)\.x release.*Kubernetes version (1\.\d+) or later/g)];
    return atLeast(steps.findLast(([, series]) => compareVersions(`${series}.0`, version) <= 0)?.[2]);
  },
} satisfies Reader;
