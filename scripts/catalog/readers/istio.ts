import { matched, type Reader, span } from "../reader.ts";

// endoflife.date (MIT-licensed) keeps a copy of the table in istio.io's data/compatibility/supportStatus.yml.
export default {
  repository: "endoflife-date/endoflife.date",
  path: "products/istio.md",
  kind: "supported",
  range(text, { series }) {
    const cycle = text.split(/^ *- +releaseCycle: */m).find((each) => each.startsWith(`"${series}"`));
    return span(cycle && matched(cycle, /supportedKubernetesVersions:(.*)/));
  },
} satisfies Reader;
