import { posix } from "node:path";
import { type Data, doubted, fieldsAt, listAt, merged, stringAt, textAt, textsAt } from "../files/data.ts";
import { readTemplate, type Template } from "../files/go-template.ts";
import { Text } from "../files/text.ts";
import { chartFileIn, readChart } from "./chart.ts";
import { buildDirectory, valuesIn } from "./kustomize.ts";
import { Lock } from "./lock.ts";
import { chartAt, type Declaration, imageTagIn, type Reading } from "./reading.ts";

/** One document of a helmfile or of its bases. */
interface Part {
  data: Data;
  template: Template;
}

type LookUp = (path: string[]) => Text | undefined;

export function isHelmfile(file: string, text: string): boolean {
  if (/(^|\/)helmfile\.ya?ml(\.gotmpl)?$/.test(file)) return true;
  if (/^kind:/m.test(text)) return false;
  return /^helmfiles:/m.test(text) || (/^releases:/m.test(text) && /^[- ]+chart:|^(bases|helmDefaults):/m.test(text));
}

export function readHelmfile(reading: Reading, file: string): void {
  const parts = partsOf(reading, file, posix.dirname(file), []);
  const names = [...new Set(parts.flatMap(({ data }) => Object.keys(fieldsAt(data, "environments"))))];
  for (const environment of names.length > 0 ? names : ["default"]) {
    const declarations = declaredIn(reading, file, environment, undefined, []);
    reading.declarations.push(...declarations.map((each) => (names.length > 1 ? { ...each, environment } : each)));
  }
}

function templateAt(reading: Reading, file: string): Template | undefined {
  return reading.parsed(file, "helmfile", (text) => readTemplate(text, file));
}

function partsOf(reading: Reading, file: string, directory: string, above: string[]): Part[] {
  const template = above.includes(file) ? undefined : templateAt(reading, file);
  if (!template) return [];
  if (template.hidden) reading.problem(template.hidden, "a template adds to the helmfile here, and no template is run");
  return template.documents.flatMap((data) => {
    const bases = textsAt(template.fill(listAt(data, "bases"), () => undefined)).flatMap(
      (base) => reading.follow(directory, base) ?? [],
    );
    return [...bases.flatMap((base) => partsOf(reading, base, directory, [...above, file])), { data, template }];
  });
}

function declaredIn(reading: Reading, file: string, environment: string, given: Data, above: string[]): Declaration[] {
  const directory = posix.dirname(file);
  const parts = partsOf(reading, file, directory, above);
  let values: Data = {};
  const lookUp: LookUp = ([first, ...rest]) => {
    if (first === "Environment" && rest[0] === "Name") return Text.of(environment);
    if (first === "Environment") return lookUp(rest);
    return first === "Values" || first === "StateValues" ? textAt(merged(values, given), ...rest) : undefined;
  };
  const all = (...path: string[]): Data[] =>
    parts.flatMap(({ data, template }) => listAt(template.fill(listAt(data, ...path), lookUp)));
  const layered = (base: Data, layers: Data[]): Data =>
    layers.reduce((sofar, layer) => {
      if (!(layer instanceof Text)) return merged(sofar, layer);
      const files = layer.doubt ? [] : reading.tree.glob(directory, layer.value);
      if (files.length === 0) return doubted(sofar, `${layer.value} may set it, and is not in the repository`);
      const read = files.flatMap((each) => templateAt(reading, each) ?? []);
      return merged(sofar, ...read.flatMap((each) => each.documents.map((data) => each.fill(data, lookUp))));
    }, base);
  values = layered(values, [...all("values"), ...all("environments", environment, "values")]);

  const templates = merged(...parts.map(({ data, template }) => template.fill(fieldsAt(data, "templates"), lookUp)));
  const inheritedByAll = parts.flatMap(({ data }) =>
    [textAt(data, "defaultInherit") ?? [], ...textsAt(data, "defaultInherit")].flat(),
  );
  const inheriting = (release: Data, depth = 0): Data => {
    const bases = listAt(release, "inherit").map((inherit) => {
      const except = textsAt(inherit, "except").map(({ value }) => value);
      const fields = Object.entries(
        fieldsAt(depth < 10 ? inheriting(templates[stringAt(inherit, "template") ?? ""], depth + 1) : {}),
      );
      return Object.fromEntries(fields.filter(([key]) => !except.includes(key)));
    });
    return merged(...bases, release);
  };
  const repositories = all("repositories");
  const lockName = parts.map(({ data }) => stringAt(data, "lockFilePath")).findLast(Boolean);
  const lock = Lock.at(reading, directory, lockName ?? posix.basename(file).replace(/\.ya?ml(\.gotmpl)?$/, ".lock"));

  const releases = all("releases").flatMap((written): Declaration[] => {
    const release = merged(...inheritedByAll.map(({ value }) => templates[value]), inheriting(written));
    const [anchor, chart] = [textAt(release, "name"), textAt(release, "chart")];
    const condition = stringAt(release, "condition")?.split(".") ?? [];
    const isOff = [textAt(release, "installed"), textAt(merged(values, given), ...condition)];
    if (!anchor || isOff.some((flag) => flag?.certain === "false")) return [];
    const own = { name: anchor.value, namespace: textAt(release, "namespace")?.certain };
    const layers = listAt(release, "values").flatMap((it) =>
      it instanceof Text ? valuesIn(reading, directory, [it]) : [it],
    );
    const local = chart?.certain && reading.tree.resolve(directory, chart.value);
    if (local && reading.tree.isDirectory(local)) {
      const isChart = chartFileIn(reading, local);
      return (
        isChart ? readChart(reading, local, { ...own, values: merged(...layers) }) : buildDirectory(reading, local)
      ).declarations;
    }
    const prefix = chart?.value.split("/")[0] ?? "";
    const repository = repositories.find((each) => stringAt(each, "name") === prefix);
    const url = `${stringAt(repository, "oci") === "true" ? "oci://" : ""}${stringAt(repository, "url")}`;
    const version = textAt(release, "version");
    const pinned = repository ? chartAt(chart?.slice(prefix.length + 1), version, url) : chartAt(chart, version);
    const locked = lock?.of(chart && posix.basename(chart.value), pinned.version);
    return [
      { form: "helmfile release", ...own, anchor, ...pinned, imageTag: imageTagIn(merged(...layers)), ...locked },
    ];
  });
  const nested = all("helmfiles").flatMap((entry) => {
    const path = entry instanceof Text ? entry : textAt(entry, "path");
    if (!path) return [];
    const found = /[*?]/.test(path.value)
      ? reading.tree.glob(directory, path.value)
      : [reading.follow(directory, path) ?? []].flat();
    const passed = merged(given, layered({}, listAt(entry, "values")));
    return found.flatMap((each) => declaredIn(reading, each, environment, passed, [...above, file]));
  });
  return [...releases, ...nested];
}
