import { parseDocuments } from "../../../input/documents.ts";
import { decodeText } from "../../../input/text.ts";
import { AddonctlError } from "../../../model/errors.ts";
import { generated, type Manifest } from "../../objects/manifest.ts";
import { refuseExternalReferences } from "../../values/external-references.ts";
import type { OpenSource, ReleaseLocation, SourceFile, Target } from "../source.ts";
import { environmentOf, mentions } from "./capabilities.ts";
import { type ChartSource, dataOf, defaultValuesOf, isSchema, readChart, recordedChart } from "./chart-files.ts";
import { unknownValues } from "./known-values.ts";
import { aboutLookup, template } from "./template.ts";

/** Parts of the names of the template functions that give something new each time. */
const RANDOM_FUNCTIONS = `randAlpha randNumeric randAscii randBytes randInt shuffle uuidv4 genCA genPrivateKey
  genSelfSignedCert genSignedCert bcrypt htpasswd`.split(/\s+/);

export async function openChart(source: ChartSource, location: ReleaseLocation): Promise<OpenSource> {
  const files = await readChart(source, location);
  const { releaseName, values, unlessSet } = source;
  // In an add-on of several charts, the spec names the release of the one that has no name of its own.
  const releaseNameFor = ({ context, name, release }: Target): string =>
    ([release.manifests ?? []].flat().filter((each) => "helm" in each).length > 1 && releaseName) ||
    (context.wish.releaseName ?? releaseName ?? name);
  return {
    files,
    at: (chart) => ({
      helm: { chart, ...(releaseName && { releaseName }), ...(values && { values }), ...(unlessSet && { unlessSet }) },
    }),
    environment: (target) => [releaseNameFor(target), environmentOf(files, target)],
    chart() {
      const { name, version } = dataOf(files, "Chart.yaml");
      return { name: String(name), version: String(version) };
    },
    recorded: (target) => ({ name: releaseNameFor(target), chart: recordedChart(files) }),
    unknownValues: (given) => unknownValues(files, given),
    defaults: () => defaultValuesOf(files),
    readsValues: true,
    async render(merged, target) {
      checkSchemas(files);
      const job = { files, releaseName: releaseNameFor(target), values: merged, target, fetch: location.fetch };
      const output = await template(job);
      const isRandom = RANDOM_FUNCTIONS.some((word) => mentions(files, word));
      return { manifests: manifestsIn(output), isRandom, warnings: aboutLookup(job) };
    },
  };
}

/** Helm would fetch whatever a schema refers to. */
function checkSchemas(files: SourceFile[]): void {
  for (const { name, bytes } of files.filter(isSchema)) {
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

/** Helm heads each document with the name of its template. */
function manifestsIn(output: string): Manifest[] {
  return output.split(/^(?=---\n# Source: )/m).flatMap((text) => {
    const file = /^# Source: (.*)/m.exec(text)?.[1] ?? "Helm's output";
    return parseDocuments(text, `${file}, as rendered`).map(({ data }) => ({
      ...generated(data, file),
      isFromChart: true,
      isTemplated: file.includes("/templates/"),
    }));
  });
}
