// A chart that lies in the repository. Most only wrap an add-on's chart, as a dependency.
import { posix } from "node:path";
import { at, type Data, listAt, merged, stringAt, textAt, withField } from "../files/data.ts";
import { readTemplate, valuesNamedIn } from "../files/go-template.ts";
import { Text } from "../files/text.ts";
import { Lock } from "./lock.ts";
import { type Build, NOTHING, type Resource, resourceOf, together } from "./objects.ts";
import { chartAt, type Declaration, imageTagIn, type Reading } from "./reading.ts";
import { isThisRepository, pinnedTo } from "./remote.ts";

/** The release that installs the chart, where one does. */
interface Release {
  name?: string;
  namespace?: string;
  values?: Data;
}

const DECLARING = /^\s*kind:\s*["']?(Application|ApplicationSet|HelmRelease|OCIRepository)\b/m;

export const chartFileIn = ({ tree }: Reading, directory: string): string | undefined =>
  tree.resolve(directory, "Chart.yaml");

export function readChart(reading: Reading, directory: string, release: Release = {}, above: string[] = []): Build {
  const { tree } = reading;
  const file = chartFileIn(reading, directory);
  if (!file) reading.problem({ file: directory }, "is used as a chart, and has no Chart.yaml");
  const [chart] = (file && !above.includes(directory) && reading.yaml(file)) || [];
  const anchor = textAt(chart, "name");
  if (!anchor) return NOTHING;
  const requirements = tree.resolve(directory, "requirements.yaml");
  const dependencies = listAt(requirements ? reading.yaml(requirements)?.[0] : chart, "dependencies");
  const lock = Lock.at(reading, directory, requirements ? "requirements.lock" : "Chart.lock");
  const valuesFiles = tree.glob(directory, "values*.y*ml");
  for (const each of valuesFiles) reading.reached.add(each);
  const valuesOf = (each: string): Data => (dependencies.length > 0 ? reading.yaml(each, false)?.[0] : undefined);
  const isDefault = (each: string): boolean => posix.basename(each) === "values.yaml";
  const variants = valuesFiles.filter((each) => !isDefault(each));
  const values = merged(...valuesFiles.filter(isDefault).map(valuesOf), release.values);
  const isOff = (dependency: Data): boolean => {
    const path = stringAt(dependency, "condition")?.split(",")[0]?.trim().split(".");
    if (!path || stringAt(values, ...path) !== "false") return false;
    return release.name !== undefined || !variants.some((each) => stringAt(valuesOf(each), ...path) === "true");
  };
  const own = {
    name: release.name ?? posix.basename(directory === "." ? anchor.value : directory),
    namespace: release.namespace,
  };
  const subcharts = tree.glob(directory, "charts/*");

  const parts = dependencies.map((dependency): Build => {
    const [name, wanted] = [textAt(dependency, "name"), textAt(dependency, "version")];
    const repository = stringAt(dependency, "repository") ?? "";
    if (!name) return NOTHING;
    const given = at(values, stringAt(dependency, "alias") ?? name.value);
    const locked = lock?.of(name.value, wanted);
    if (repository === "" || repository.startsWith("file://")) {
      const local = tree.resolve(directory, repository.slice("file://".length) || `charts/${name.value}`);
      const built = local && readChart(reading, local, { ...release, ...own, values: given }, [...above, directory]);
      if (built) return isOff(dependency) ? NOTHING : built;
    }
    if (isOff(dependency)) return NOTHING;
    const checksum = lock?.checksum(dependencies);
    const copy = subcharts.find((path) => posix.basename(path).replace(/-v?\d.*\.tgz$/, "") === name.value);
    for (const each of copy ? tree.filesUnder(copy) : []) reading.reached.add(each);
    const declaration: Declaration = {
      form: "dependency",
      ...own,
      anchor: name,
      ...chartAt(name, wanted, repository),
      imageTag: imageTagIn(given),
      checksum,
      ...locked,
      ...(copy && { fixed: `${copy} is a copy of its chart, which helm dependency update has to replace` }),
      ...(variants.length > 1 && {
        caution: `${directory} has ${variants.length} further files of values, and all that use them get the same version`,
      }),
    };
    return { resources: [], declarations: [declaration] };
  });
  const source = { kind: "own-chart", chart: anchor.value, appVersion: stringAt(chart, "appVersion") } as const;
  const fixed = "its chart is a copy in the repository, which has to be replaced whole";
  const itself = { form: "chart", ...own, source, anchor, version: textAt(chart, "version"), fixed };
  const isWrapper = parts.some(({ declarations }) => declarations.some(({ form }) => form === "dependency"));
  const allValues = (): Data[] => [release.values, ...valuesFiles.map((each) => reading.yaml(each, false)?.[0])];
  const resources = tree
    .glob(directory, "templates/**")
    .flatMap((each) => declaredIn(reading, each))
    .map((resource) => withPinnedRevisions(reading, resource, allValues));
  return together([...parts, { resources, declarations: isWrapper || dependencies.some(isOff) ? [] : [itself] }]);
}

/** A template's `targetRevision` is taken for these files, unless some cluster's values pin it to a tag or a commit. */
function withPinnedRevisions({ tree }: Reading, resource: Resource, allValues: () => Data[]): Resource {
  const sources = listAt(resource.data, "spec", "sources").map((_, index) => ["sources", String(index)]);
  let { data } = resource;
  for (const path of [["source"], ...sources].map((source) => ["spec", ...source, "targetRevision"])) {
    const [revision, source] = [textAt(data, ...path), at(data, ...path.slice(0, -1))];
    const directory = stringAt(source, "path");
    const isHere = directory !== undefined && isThisRepository(tree, textAt(source, "repoURL"), directory);
    const given = (revision?.doubt && isHere ? valuesNamedIn(revision.value) : []).flatMap((named) =>
      allValues().flatMap((values) => textAt(values, ...named) ?? []),
    );
    const pins = [...new Set(given.filter(pinnedTo).map(({ value }) => value))];
    if (pins.length > 0) data = withField(data, path, Text.of(pins.join(" or ")));
  }
  return { ...resource, data };
}

/** An app of apps is often a chart. What its templates spell out is read, and the rest is unknown. */
function declaredIn(reading: Reading, file: string): Resource[] {
  if (!/\.ya?ml$/.test(file) || reading.tree.isDirectory(file)) return [];
  reading.templates.add(file);
  const template = reading.parsed(file, "template", (text) =>
    DECLARING.test(text.value) ? readTemplate(text, file) : undefined,
  );
  return (template?.documents ?? [])
    .map((document) => resourceOf(template?.fill(document, () => undefined)))
    .filter(({ kind }) => DECLARING.test(`kind: ${kind}`));
}
