import { atLeast, matched, type Reader } from "../reader.ts";

// Its controllers refuse to start on a Kubernetes before this constant.
export default {
  repository: "knative/serving",
  ref: "knative-v{version}",
  path: "vendor/knative.dev/pkg/version/version.go",
  kind: "minimum",
  range(text, { series }) {
    const minimum = atLeast(matched(text, /[dD]efault\w*Min\w*Version *= "(.*)"/));
    // Their manifests have autoscaling/v2beta2, which went in 1.26.
    return ["1.6", "1.7"].includes(series) ? `${minimum} <=1.25` : minimum;
  },
} satisfies Reader;
