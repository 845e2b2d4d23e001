import { matched, type Reader, span } from "../reader.ts";

export default {
  repository: "strimzi/strimzi.github.io",
  path: "_data/releases.yaml",
  kind: "tested",
  range(text, { version }) {
    const entries = matched(text, /^operator:\n((?:(?: .*)?\n)+)/m).split("- version: ");
    const entry = entries.find((each) => each.startsWith(`${version}\n`));
    return entry && span(matched(entry, /kubernetesVersions: (1\.\d+ - 1\.\d+)/));
  },
} satisfies Reader;
