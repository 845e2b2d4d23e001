import { parseYaml } from "../../../src/input/yaml.ts";
import { namesSeries, type Reader, span } from "../reader.ts";

interface Entry {
  version: string;
  supported: string;
  dependencies: { kubernetes: string[] };
}

const entriesOf = (text: string): Entry[] => (parseYaml(text, "versions.yaml")[0] as { versions: Entry[] }).versions;

export default {
  repository: "projectcontour/contour",
  path: "versions.yaml",
  kind: "supported",
  range: (text, { version }) =>
    span(
      entriesOf(text)
        .find((entry) => entry.version === `v${version}`)
        ?.dependencies.kubernetes.join(" "),
    ),
  endOfLife: (text, { series }) =>
    entriesOf(text).some(({ version, supported }) => supported === "true" && namesSeries(version, series))
      ? undefined
      : true,
} satisfies Reader;
