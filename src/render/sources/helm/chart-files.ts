import { existsSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import ignore from "ignore";
import { pullChart, unpackChart } from "../../../fetch/charts/pull.ts";
import { decodeText, readText } from "../../../input/text.ts";
import { DATA_FILE } from "../../../input/user-files.ts";
import { type ParseOptions, parseYaml, toYaml } from "../../../input/yaml.ts";
import { AddonctlError } from "../../../model/errors.ts";
import type { Values } from "../../../model/fields.ts";
import { isMap, type Untyped } from "../../../model/object.ts";
import type { ManifestSource } from "../../../model/package.ts";
import { mergeValues } from "../../values/merge.ts";
import { below, type ReleaseLocation, type SourceFile } from "../source.ts";
import { locate, readTree } from "../tree.ts";

export type ChartSource = Extract<ManifestSource, { helm: unknown }>["helm"];

const DEEPEST_SUBCHART = 10;
const PACKED_SUBCHART = /^(charts\/[^/]+\/)*charts\/[^/_.][^/]*\.tgz$/;
const METADATA = { textFields: new Set(["version", "appVersion"]) };

/** A chart's files, with its subcharts unpacked and its missing dependencies fetched, so that all can be checked. */
export async function readChart(source: ChartSource, location: ReleaseLocation, depth = 0): Promise<SourceFile[]> {
  const { chart, repo, build } = source;
  if (depth > DEEPEST_SUBCHART) {
    throw new AddonctlError(
      "limit-exceeded",
      `subcharts are nested deeper than ${DEEPEST_SUBCHART} levels at ${chart}`,
      { remedies: ["Look for a chart that depends on itself."] },
    );
  }
  const found = repo || chart.startsWith("oci://") ? undefined : locate(location, chart);
  const isInPlace = found !== undefined && statSync(found).isDirectory();
  const directory = isInPlace ? found : await (found ? unpackChart(found, chart) : pullChart(source, location.fetch));
  const home = { ...location, root: isInPlace ? location.root : directory, directory };
  const files: SourceFile[] = [];
  for (const file of readTree(home.root, directory, isInPlace ? notIgnored(home) : () => true)) {
    if (!PACKED_SUBCHART.test(file.name)) files.push(file);
    else files.push(...below(file.name.slice(0, -4), await readChart({ chart: file.name }, home, depth + 1)));
  }
  const whole = build ? built(files, build, location) : files;
  if (!whole.some(({ name }) => name === "Chart.yaml")) {
    throw new AddonctlError("invalid-package", "holds no Chart.yaml", {
      place: { file: found ?? chart },
      remedies: ["Name a chart's directory or archive, or give its `repo`."],
    });
  }
  for (const dependency of missingDependencies(whole)) {
    whole.push(...below(`charts/${dependency.name}`, await readChart(dependency.source, home, depth + 1)));
  }
  return whole;
}

export const isTemplate = (name: string): boolean => /(^|\/)templates\//.test(name);

export const isSchema = ({ name }: SourceFile): boolean => /(^|\/)values\.schema\.json$/.test(name);

/** The chart as Helm's record of a release holds it, which is without its subcharts. */
export function recordedChart(files: SourceFile[]): Untyped {
  const own = files.filter(({ name }) => !/^(charts\/|Chart\.(yaml|lock)$|values\.(yaml|schema\.json)$)/.test(name));
  const encoded = (some: SourceFile[]): unknown =>
    some.map(({ name, bytes }) => ({ name, data: bytes.toString("base64") }));
  return {
    metadata: dataOf(files, "Chart.yaml"),
    values: defaultValuesOf(files),
    schema: files.find(({ name }) => name === "values.schema.json")?.bytes.toString("base64"),
    templates: encoded(own.filter(({ name }) => isTemplate(name))),
    files: encoded(own.filter(({ name }) => !isTemplate(name))),
  };
}

/** One of the chart's files about itself, such as Chart.yaml. */
export const dataOf = (files: SourceFile[], name: string): Untyped => documentsOf(files, name, METADATA)[0] ?? {};

/** Helm merges the documents of values.yaml. */
export const defaultValuesOf = (files: SourceFile[]): Values => mergeValues(...documentsOf(files, "values.yaml"));

function documentsOf(files: SourceFile[], name: string, options?: ParseOptions): Untyped[] {
  const bytes = files.find((file) => file.name === name)?.bytes;
  return bytes ? parseYaml(decodeText(bytes, name), name, options).filter(isMap) : [];
}

function notIgnored(home: ReleaseLocation): (name: string, isDirectory: boolean) => boolean {
  const rules = existsSync(join(home.directory, ".helmignore")) ? readText(locate(home, ".helmignore")) : "";
  const ignored = ignore({ ignorecase: false }).add(rules).add([".git", "/.helmignore"]);
  return (name, isDirectory) => !ignored.ignores(isDirectory ? `${name}/` : name);
}

/** What the maker's release process does to the chart in its repository. */
function built(own: SourceFile[], build: NonNullable<ChartSource["build"]>, location: ReleaseLocation): SourceFile[] {
  const added = Object.entries(build.files ?? {}).flatMap(([name, path]) => {
    const top = locate(location, path);
    const files = readTree(location.root, top, (file) => DATA_FILE.test(file));
    const inChart = posix.join("/", name).slice(1);
    return statSync(top).isDirectory() ? below(inChart, files) : files.map(({ bytes }) => ({ name: inChart, bytes }));
  });
  const files = [...new Map([...own, ...added].map((file) => [file.name, file])).values()];
  const stamped = { ...dataOf(files, "Chart.yaml"), version: build.version, appVersion: build.version };
  return files.map((file) => (file.name === "Chart.yaml" ? { ...file, bytes: Buffer.from(toYaml(stamped)) } : file));
}

/** What `helm dependency build` would fetch. */
function missingDependencies(files: SourceFile[]): { name: string; source: ChartSource }[] {
  const listedIn = (...names: string[]): Untyped[] =>
    names.flatMap((name) => dataOf(files, name).dependencies ?? []).filter(isMap);
  const present = files
    .filter(({ name }) => /^charts\/[^/]+\/Chart\.yaml$/.test(name))
    .map(({ name }) => dataOf(files, name).name);
  const locked = listedIn("Chart.lock", "requirements.lock");
  const wanted = new Map(listedIn("Chart.yaml", "requirements.yaml").map((each) => [String(each.name), each]));
  return [...wanted]
    .filter(
      ([name, { repository }]) => !present.includes(name) && /^[\w][\w.-]*$/.test(name) && /^\w+:\/\//.test(repository),
    )
    .map(([name, { repository, version }]) => ({
      name,
      source: repository.startsWith("file://")
        ? { chart: repository.slice("file://".length) }
        : { chart: name, repo: repository, version: locked.find((each) => each.name === name)?.version ?? version },
    }));
}
