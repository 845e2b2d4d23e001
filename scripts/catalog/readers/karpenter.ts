import { compareVersions } from "../../../src/model/version.ts";
import { namesSeries, type Reader, span } from "../reader.ts";

/** Upstream's SUPPORT.md maintains these for a year, and names only the month. endoflife.date takes 1.9 for a regular series. */
const LONG_TERM_SUPPORT: Record<string, string> = { "1.9": "2027-02-01", "1.14": "2027-07-01" };

export default {
  repository: "aws/karpenter-provider-aws",
  path: "hack/docs/compatibilitymatrix_gen/compatibility.yaml",
  kind: "supported",
  range(text, { version, series }) {
    // The upgrade guide makes this exception.
    if (version === "0.28.0") return ">=1.23 <=1.25";
    const rows = [...text.matchAll(/appVersion: *(\S+)\s+(minK8sVersion: *\S+\s+maxK8sVersion: *\S+)/g)];
    // A row for one patch also holds for the later ones.
    const row = rows.findLast(
      ([, first = ""]) => namesSeries(first, series) && compareVersions(first.replace("x", "0"), version) <= 0,
    );
    return span(row?.[2]);
  },
  endOfLife: (_, { series }) => LONG_TERM_SUPPORT[series],
} satisfies Reader;
