import { parseDocuments } from "../../../input/documents.ts";
import { decodeText } from "../../../input/text.ts";
import { toYaml } from "../../../input/yaml.ts";
import { AddonctlError } from "../../../model/errors.ts";
import type { Values } from "../../../model/fields.ts";
import { listed } from "../../../model/words.ts";
import { generated, type Manifest } from "../../objects/manifest.ts";
import { refuseExternalReferences } from "../../values/external-references.ts";
import { withoutSecrets } from "../../values/secrets.ts";
import { runOnCopy } from "../scratch.ts";
import { below, type OpenSource, type ReleaseLocation, type SourceFile, type Target } from "../source.ts";
import { environmentOf, forCluster, mentions } from "./capabilities.ts";
import { type ChartSource, dataOf, defaultValuesOf, isTemplate, readChart } from "./chart-files.ts";

/** Parts of the names of the template functions that give something new each time. */
const RANDOM_FUNCTIONS = `randAlpha randNumeric randAscii randBytes randInt shuffle uuidv4 genCA genPrivateKey
  genSelfSignedCert genSignedCert`.split(/\s+/);

const LOOKUP = /[{(=-]\s*lookup\s+["`$.(]/;

export async function openChart(source: ChartSource, location: ReleaseLocation): Promise<OpenSource> {
  const files = await readChart(source, location);
  const { releaseName, values } = source;
  const releaseNameFor = ({ context, name }: Target): string => context.wish.releaseName ?? releaseName ?? name;
  return {
    files,
    at: (chart) => ({ helm: { chart, ...(releaseName && { releaseName }), ...(values && { values }) } }),
    environment: (target) => [releaseNameFor(target), environmentOf(files, target)],
    chartName: () => String(dataOf(files, "Chart.yaml").name),
    defaults: () => defaultValuesOf(files),
    readsValues: true,
    async render(merged, target) {
      checkSchemas(files);
      const output = await template(files, releaseNameFor(target), merged, target, location);
      const isRandom = RANDOM_FUNCTIONS.some((word) => mentions(files, word));
      return { manifests: manifestsIn(output), isRandom, warnings: aboutLookup(files, target) };
    },
  };
}

/** `helm template` has no cluster to look in, and a chart takes that for a cluster that lacks the object. */
function aboutLookup(files: SourceFile[], { name: addon }: Target): string[] {
  const callers = files.filter(({ name, bytes }) => isTemplate(name) && LOOKUP.test(String(bytes)));
  if (callers.length === 0) return [];
  const where = listed(
    callers.map(({ name }) => name),
    2,
  );
  return [
    `The chart of ${addon} calls lookup, which finds nothing here. If it needs what ${where} would find, set that in the values.`,
  ];
}

/** Helm would fetch whatever a schema refers to. */
function checkSchemas(files: SourceFile[]): void {
  for (const { name, bytes } of files.filter((file) => /(^|\/)values\.schema\.json$/.test(file.name))) {
    const text = decodeText(bytes, name);
    try {
      refuseExternalReferences(JSON.parse(text.trim() || "{}"), `the chart's ${name}`);
    } catch (cause) {
      if (!(cause instanceof SyntaxError)) throw cause;
      throw new AddonctlError("invalid-package", `the chart's ${name} is not valid JSON: ${cause.message}`, {
        remedies: ["Try `helm lint` on the chart."],
      });
    }
  }
}

function template(
  files: SourceFile[],
  releaseName: string,
  values: Values,
  target: Target,
  { fetch }: ReleaseLocation,
): Promise<string> {
  const { name, release, namespace, context } = target;
  const chart = forCluster(files, target);
  return runOnCopy({
    program: "helm",
    args: [
      ...["template", `--namespace=${namespace}`, "--values=values.yaml", "--include-crds", "--skip-tests"],
      ...chart.flags,
      ...[`--is-upgrade=${context.isUpgrade}`, "--", releaseName, "./chart"],
    ],
    files: [...below("chart", chart.files), { name: "values.yaml", bytes: Buffer.from(toYaml(values)) }],
    fetch,
    failure: (message) =>
      new AddonctlError(
        "render-failed",
        `Helm cannot render ${name} ${release.version}: ${withoutSecrets(message, context)}`,
        {
          remedies: [
            "Check the Addon's values against the chart's, or try `helm lint` on the chart.",
            ...aboutLookup(files, target),
          ],
        },
      ),
  });
}

/** Helm heads each document with the name of its template. */
function manifestsIn(output: string): Manifest[] {
  return output.split(/^(?=---\n# Source: )/m).flatMap((text) => {
    const file = /^# Source: (.*)/m.exec(text)?.[1] ?? "Helm's output";
    return parseDocuments(text, `${file}, as rendered`).map(({ data }) => ({
      ...generated(data, file),
      isFromChart: true,
    }));
  });
}
