import { posix } from "node:path";
import ignore from "ignore";
import {
  at,
  type Data,
  doubted,
  type Fields,
  fieldsAt,
  listAt,
  merged,
  stringAt,
  textAt,
  textsAt,
  withField,
} from "../files/data.ts";
import { Text } from "../files/text.ts";
import { readYaml } from "../files/yaml.ts";
import { chartFileIn, readChart } from "./chart.ts";
import { type Build, MANIFEST, NOTHING, nameOf, type Resource, readManifest, together } from "./objects.ts";
import { patched, replaced, retagged } from "./patches.ts";
import { chartAt, type Declaration, imageTagIn, type Reading } from "./reading.ts";
import { isRemote, remoteBase } from "./remote.ts";

export const KUSTOMIZATION = /^(kustomization\.ya?ml|Kustomization)$/;
const HARMLESS_TRANSFORMER = /^(Namespace|Labels?|Annotations|Prefix|Suffix|PrefixSuffix|ReplicaCount)Transformer$/;

export function kustomizationIn({ tree }: Reading, directory: string): string | undefined {
  const file = tree.list(directory).find((path) => KUSTOMIZATION.test(posix.basename(path)));
  return file && tree.resolve(".", file);
}

/** A directory as Flux takes it: its kustomization, or else all that is in it. */
export function buildDirectory(reading: Reading, directory: string, above: string[] = []): Build {
  const { tree } = reading;
  if (!tree.isDirectory(directory)) return readManifest(reading, directory);
  if (above.includes(directory)) return NOTHING;
  if (kustomizationIn(reading, directory)) return buildKustomization(reading, directory, NOTHING, above);
  const rules = tree.resolve(".", ".sourceignore");
  const ignored = rules ? reading.parsed(rules, "ignore", ({ value }) => ignore().add(value)) : undefined;
  const parts = tree.list(directory).flatMap((path) => {
    const real = posix.basename(path).startsWith(".") ? undefined : tree.resolve(".", path);
    if (!real || ignored?.ignores(tree.isDirectory(real) ? `${path}/` : path)) return [];
    return (tree.isDirectory(real) ? !chartFileIn(reading, real) : /\.ya?ml$/.test(path)) ? real : [];
  });
  return together(parts.map((part) => buildDirectory(reading, part, [...above, directory])));
}

function buildKustomization(reading: Reading, directory: string, given: Build, above: string[]): Build {
  const file = kustomizationIn(reading, directory);
  const [kustomization] = (file && reading.yaml(file)) || [];
  const stack = [...above, directory];
  const included = [...textsAt(kustomization, "resources"), ...textsAt(kustomization, "bases")].map((path): Build => {
    if (isRemote(path.value) && !reading.tree.resolve(directory, path.value))
      return { resources: [], declarations: [remoteBase(path)] };
    const found = reading.follow(directory, path);
    return found ? buildDirectory(reading, found, stack) : NOTHING;
  });
  const generators = textsAt(kustomization, "generators").flatMap((each) => documentsAt(reading, directory, each));
  const isInflator = (generator: Data): boolean => stringAt(generator, "kind") === "HelmChartInflationGenerator";
  for (const kind of generators.flatMap((each) => (isInflator(each) ? [] : (textAt(each, "kind") ?? [])))) {
    if (!/sops|secret|configmap/i.test(kind.value)) reading.problem(kind, `the generator ${kind.value} is not run`);
  }
  const charts = [...listAt(kustomization, "helmCharts"), ...generators.filter(isInflator)];
  const declarations = charts.flatMap((chart) => inflated(reading, directory, kustomization, chart));
  const all = together([given, ...included, { resources: [], declarations }]);
  const resources = withGenerated(reading, directory, kustomization, all.resources);
  return transformed(reading, directory, kustomization, { ...all, resources }, stack);
}

/** What a kustomization does to its resources. Flux's Kustomization and Argo CD's Application have the same fields. */
export function transformed(
  reading: Reading,
  directory: string,
  kustomization: Data,
  given: Build,
  above: string[] = [],
): Build {
  let build = given;
  for (const path of textsAt(kustomization, "components")) {
    if (isRemote(path.value)) build = together([build, { resources: [], declarations: [remoteBase(path)] }]);
    const found = isRemote(path.value) ? undefined : reading.follow(directory, path);
    if (found && !above.includes(found)) build = buildKustomization(reading, found, build, above);
  }
  let { resources } = build;
  const patch = (entry: Data): void => {
    const source = entry instanceof Text ? entry : (textAt(entry, "patch") ?? textAt(entry, "path"));
    const inline = Array.isArray(at(entry, "patch")) ? [at(entry, "patch")] : entry instanceof Text ? [] : [entry];
    resources = patched(resources, source ? documentsAt(reading, directory, source) : inline, at(entry, "target"));
  };
  [...listAt(kustomization, "patchesStrategicMerge"), ...listAt(kustomization, "patches")].forEach(patch);
  resources = resources.map((resource) => renamed(resource, kustomization));
  listAt(kustomization, "patchesJson6902").forEach(patch);
  resources = resources.map((resource) => retagged(resource, listAt(kustomization, "images")));
  for (const entry of listAt(kustomization, "replacements")) {
    const path = textAt(entry, "path");
    resources = (path ? documentsAt(reading, directory, path).flat() : [entry]).reduce(replaced, resources);
  }
  for (const transformer of textsAt(kustomization, "transformers").flatMap((it) =>
    documentsAt(reading, directory, it),
  )) {
    const kind = stringAt(transformer, "kind") ?? "";
    if (kind === "PatchTransformer") patch(transformer);
    else if (!HARMLESS_TRANSFORMER.test(kind))
      resources = resources.map((resource) => withDoubt(resource, `the transformer ${kind} may change it`));
  }
  const namespace = stringAt(kustomization, "namespace");
  return { resources, declarations: build.declarations.map((each) => (namespace ? { ...each, namespace } : each)) };
}

/** Only the fields that name a version are in doubt, so that the rest can still be followed. */
function withDoubt(resource: Resource, doubt: string): Resource {
  const paths = ["chart.spec.version", "ref", "version", "source.targetRevision", "sources", "template.spec"];
  const set = (data: Data, path: string[]): Data =>
    at(data, ...path) ? withField(data, path, doubted(at(data, ...path), doubt)) : data;
  return { ...resource, data: paths.map((path) => ["spec", ...path.split(".")]).reduce(set, resource.data) };
}

/** Kustomize takes a file's name or the YAML itself in many of its fields. */
function documentsAt(reading: Reading, directory: string, entry: Text): Data[] {
  if (/\n|: |^[[{]/.test(entry.value)) return reading.attempt(entry, () => readYaml(entry, "the patch")) ?? [];
  // A remote patch or transformer is made for remote objects, whose version is in their address.
  const found = isRemote(entry.value) ? undefined : reading.follow(directory, entry);
  const files = found ? reading.tree.filesUnder(found) : [];
  const isPart = (file: string): boolean => MANIFEST.test(file) && !KUSTOMIZATION.test(posix.basename(file));
  for (const file of files) reading.reached.add(file);
  return files.filter((file) => file === found || isPart(file)).flatMap((file) => reading.yaml(file) ?? []);
}

function renamed(resource: Resource, kustomization: Data): Resource {
  const [namespace, prefix = "", suffix = ""] = ["namespace", "namePrefix", "nameSuffix"].map((field) =>
    stringAt(kustomization, field),
  );
  const added = [at(kustomization, "commonLabels"), ...listAt(kustomization, "labels").map((it) => at(it, "pairs"))];
  const labels = merged(at(resource.data, "metadata", "labels"), ...added);
  return {
    ...resource,
    data: added.some(Boolean) ? withField(resource.data, ["metadata", "labels"], labels) : resource.data,
    names: prefix || suffix ? [...resource.names, prefix + nameOf(resource) + suffix] : resource.names,
    namespaces: namespace ? [...resource.namespaces, namespace] : resource.namespaces,
  };
}

/** The ConfigMaps of `configMapGenerator`, in which variables are often kept. */
function withGenerated(reading: Reading, directory: string, kustomization: Data, given: Resource[]): Resource[] {
  let resources = given;
  for (const generator of listAt(kustomization, "configMapGenerator")) {
    const fileAt = (path: Text): string[] =>
      [reading.tree.resolve(directory, path.value.replace(/^.*=/, "")) ?? []].flat();
    for (const file of textsAt(generator, "files").flatMap(fileAt)) reading.reached.add(file);
    const lines = textsAt(generator, "envs")
      .flatMap(fileAt)
      .flatMap((file) => reading.parsed(file, "lines", (text) => text.groups(/^[ \t]*(\w.*)$/m)) ?? []);
    const pairs = [...lines, ...textsAt(generator, "literals")].map((line) => [
      line.value.split("=")[0],
      line.groups(/=["']?(.*?)["']?\s*$/s)[0],
    ]);
    const name = stringAt(generator, "name") ?? "";
    const base = resources.find(({ kind, names }) => kind === "ConfigMap" && names.includes(name));
    const kept = stringAt(generator, "behavior") === "merge" ? fieldsAt(base?.data, "data") : {};
    const data: Fields = { data: { ...kept, ...Object.fromEntries(pairs) } };
    const made = { group: "", kind: "ConfigMap", names: [name], namespaces: [stringAt(generator, "namespace")] };
    const replaces = at(generator, "behavior") ? base : undefined;
    resources = [...resources.filter((each) => each !== replaces), { ...made, ...replaces, data }];
  }
  return resources;
}

/** One of `helmCharts`. With no `repo`, the chart lies in the repository. */
function inflated(reading: Reading, directory: string, kustomization: Data, chart: Data): Declaration[] {
  const [name, repo] = [textAt(chart, "name"), stringAt(chart, "repo")];
  if (!name) return [];
  const files = [textAt(chart, "valuesFile") ?? [], ...textsAt(chart, "additionalValuesFiles")].flat();
  const [first, ...more] = valuesIn(reading, directory, files);
  const values = merged(first, at(chart, "valuesInline"), ...more);
  const own = { name: stringAt(chart, "releaseName") ?? name.value, namespace: stringAt(chart, "namespace") };
  const home = stringAt(kustomization, "helmGlobals", "chartHome") ?? "charts";
  const local = repo ? undefined : reading.tree.resolve(directory, `${home}/${name.value}`);
  if (local) return readChart(reading, local, { ...own, values }).declarations;
  const version = textAt(chart, "version");
  return [
    { form: "helmCharts entry", ...own, anchor: name, ...chartAt(name, version, repo), imageTag: imageTagIn(values) },
  ];
}

/** The files of values that are in the repository. */
export function valuesIn(reading: Reading, directory: string, paths: Text[]): Data[] {
  return paths.flatMap(({ value }) => {
    const file = reading.tree.resolve(directory, value);
    return (file && MANIFEST.test(file) && reading.yaml(file, false)) || [];
  });
}
