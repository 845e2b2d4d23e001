import { atLeast, matched, type Reader } from "../reader.ts";

/** The guide is about the newest series only. */
function seriesBehind(text: string, series: string): number {
  const [major = 0, minor = 0] = series.split(".").map(Number);
  const [newestMajor, newestMinor = 0] = matched(text, /\?ref=release-(\d+\.\d+)/)
    .split(".")
    .map(Number);
  if (major !== newestMajor) throw new Error("the guide is about another major");
  return newestMinor - minor;
}

export default {
  repository: "kubernetes-sigs/aws-ebs-csi-driver",
  path: "docs/install.md",
  kind: "minimum",
  range: (text, { series }) =>
    seriesBehind(text, series) > 0 ? undefined : atLeast(matched(text, /Kubernetes Version >= *(\S+)/)),
  // The README promises support for the newest series and the one before it.
  endOfLife: (text, { series }) => seriesBehind(text, series) > 1 || undefined,
} satisfies Reader;
