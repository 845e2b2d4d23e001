import { compareVersions } from "../../../src/model/version.ts";
import { matched, type Reader, span } from "../reader.ts";

// The page speaks of the one supported release. The others keep the range that they had then.
const supported = (text: string): string => matched(text, /Supported Release:[*\s|]*v(\d+\.\d+)/);

export default {
  repository: "kyverno/website",
  path: "src/content/docs/docs/installation/releases.md",
  kind: "supported",
  range: (text, { series }) =>
    supported(text) === series ? span(matched(text, /Kubernetes Versions Supported:(.*)/)) : undefined,
  endOfLife: (text, { series }) => compareVersions(`${series}.0`, `${supported(text)}.0`) < 0 || undefined,
} satisfies Reader;
