// The Applications that an ApplicationSet makes, as far as the repository alone decides them.
import { posix } from "node:path";
import { at, type Data, type Fields, fieldsAt, listAt, mapTexts, merged, stringAt, textAt } from "../files/data.ts";
import { ACTION, filledIn } from "../files/go-template.ts";
import { Text } from "../files/text.ts";
import { anchorOf, type Resource, resourceOf } from "./objects.ts";
import type { Reading } from "./reading.ts";
import { isThisRepository } from "./remote.ts";

interface Element {
  parameters: Fields;
  /** It stands for the clusters that Argo CD knows, and that its selector picks. */
  clusters?: string;
  template?: Data;
}

const MOST_APPLICATIONS = 10_000;

export function applicationsOf(reading: Reading, set: Resource): { application: Resource; clusters?: string }[] {
  const spec = fieldsAt(set.data, "spec");
  const patch = textAt(spec, "templatePatch");
  const isPatched = patch !== undefined && /targetRevision|chart:/.test(patch.value);
  if (isPatched) reading.problem(patch, "its templatePatch may choose other charts or versions, and is not run");
  const elements = reading.attempt(anchorOf(set), () =>
    listAt(spec, "generators").flatMap((generator) => elementsOf(reading, generator)),
  );
  return (elements ?? []).map(({ parameters, clusters, template }) => {
    const own = { apiVersion: at(set.data, "apiVersion"), kind: Text.of("Application", (_, __) => anchorOf(set).span) };
    return { application: resourceOf(merged(filled(merged(spec.template, template), parameters), own)), clusters };
  });
}

/** Without `goTemplate`, a parameter's name has dots in it. */
function filled(data: Data, parameters: Fields): Data {
  const lookUp = (path: string[]): Text | undefined =>
    textAt(parameters, path.join(".")) ?? textAt(parameters, ...path) ?? textAt(parameters, ...path, "path");
  return mapTexts(data, (text) => text.replace(ACTION, (action) => filledIn(action, lookUp)));
}

function elementsOf(reading: Reading, generator: Data): Element[] {
  const [kind = "", settings] = Object.entries(fieldsAt(generator)).find(([key]) => key !== "selector") ?? [];
  const wanted = Object.entries(fieldsAt(generator, "selector", "matchLabels"));
  const isSelected = ({ parameters }: Element): boolean =>
    wanted.every(([key, value]) => (stringAt(parameters, key) ?? stringAt(value)) === stringAt(value));
  return generated(reading, kind, settings)
    .map((element) => ({
      ...element,
      parameters: merged(element.parameters, { values: filled(fieldsAt(settings, "values"), element.parameters) }),
      template: merged(element.template, at(settings, "template")),
    }))
    .filter(isSelected);
}

function generated(reading: Reading, kind: string, settings: Data): Element[] {
  const [first, ...others] = listAt(settings, "generators");
  if (kind === "list" && !at(settings, "elementsYaml"))
    return listAt(settings, "elements").map((element) => ({ parameters: fieldsAt(element) }));
  if (kind === "git") return fromGit(reading, settings);
  if (kind === "clusters") {
    const labels = Object.entries(fieldsAt(settings, "selector", "matchLabels"));
    const clusters = labels.map(([key, value]) => `${key}=${stringAt(value)}`).join(",") || "all clusters";
    return [{ parameters: {}, clusters }];
  }
  if (kind === "matrix") {
    let count = 0;
    return elementsOf(reading, first).flatMap((left) => {
      const rights = elementsOf(reading, filled(others[0], left.parameters));
      count += rights.length;
      if (count > MOST_APPLICATIONS) throw new RangeError(`it makes more than ${MOST_APPLICATIONS} Applications`);
      return rights.map((right) => combined(right, left));
    });
  }
  if (kind !== "merge") return [{ parameters: {} }];
  const keyOf = ({ parameters }: Element): string =>
    listAt(settings, "mergeKeys")
      .map((key) => stringAt(key) ?? "")
      .map((key) => stringAt(parameters, key) ?? stringAt(parameters, ...key.split(".")))
      .join(" ");
  const overrides = others.flatMap((other) => elementsOf(reading, other));
  return elementsOf(reading, first).flatMap((base) =>
    // Which clusters an override reaches is not in the repository, so each is a case of its own.
    base.clusters || overrides.some(({ clusters }) => clusters)
      ? [base, ...overrides.map((override) => combined(base, override))]
      : overrides.filter((override) => keyOf(override) === keyOf(base)).reduce(combined, base),
  );
}

const combined = (base: Element, over: Element): Element => ({
  parameters: merged(base.parameters, over.parameters),
  clusters: over.clusters ?? base.clusters,
  template: merged(base.template, over.template),
});

function fromGit(reading: Reading, settings: Data): Element[] {
  const { tree } = reading;
  const matching = (field: string): string[] => {
    const paths = (isExcluded: boolean): string[] =>
      listAt(settings, field)
        .filter((entry) => (stringAt(entry, "exclude") === "true") === isExcluded)
        .flatMap((entry) => tree.glob(".", stringAt(entry, "path") ?? ""));
    const excluded = new Set(paths(true));
    return paths(false).filter((path) => !excluded.has(path) && tree.isDirectory(path) === (field === "directories"));
  };
  const [directories, files] = [matching("directories"), matching("files")];
  const [some] = [...directories, ...files];
  if (!some || !isThisRepository(tree, textAt(settings, "repoURL"), some)) return [{ parameters: {} }];
  const pathOf = (directory: string): Fields => {
    const [segments, basename] = [directory.split("/").map((it) => Text.of(it)), posix.basename(directory)];
    const basenameNormalized = Text.of(basename.toLowerCase().replace(/[^a-z0-9.-]/g, "-"));
    return {
      path: {
        ...Object.fromEntries(segments.entries()),
        path: Text.of(directory),
        basename: Text.of(basename),
        basenameNormalized,
        segments,
      },
    };
  };
  return [
    ...directories.map((directory) => ({ parameters: pathOf(directory) })),
    ...files.flatMap((file) =>
      (reading.yaml(file) ?? []).flat().map((data) => ({ parameters: merged(data, pathOf(posix.dirname(file))) })),
    ),
  ];
}
