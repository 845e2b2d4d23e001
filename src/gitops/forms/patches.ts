// What kustomize's transformers do to the fields that decide a version. Kustomize itself could not say where a value
// came from, and would fetch remote bases.
import { splitImage } from "../../model/object.ts";
import {
  at,
  type Data,
  doubted,
  fieldsAt,
  isFields,
  listAt,
  stringAt,
  textAt,
  textsAt,
  withField,
} from "../files/data.ts";
import { Text } from "../files/text.ts";
import { nameOf, namespaceOf, type Resource, resourceOf, WORKLOAD } from "./objects.ts";

/** Each document is a strategic merge patch, or a list of JSON patch operations. */
export function patched(resources: Resource[], documents: Data[], target: Data): Resource[] {
  let result = resources;
  for (const patch of documents) {
    const chosen = new Set(target ? selected(result, target) : meantBy(result, resourceOf(patch)));
    result = result.flatMap((resource) => {
      if (!chosen.has(resource)) return resource;
      if (Array.isArray(patch)) return withData(resource, patch.reduce(operated, resource.data));
      if (stringAt(patch, "$patch") === "delete") return [];
      const { apiVersion: _, kind: __, metadata, ...fields } = fieldsAt(patch);
      const marks = { labels: fieldsAt(metadata, "labels"), annotations: fieldsAt(metadata, "annotations") };
      return {
        ...resource,
        data: overlaid(resource.data, { ...fields, metadata: marks }, WORKLOAD.test(resource.kind)),
      };
    });
  }
  return result;
}

function withData(resource: Resource, data: Data): Resource {
  const [before, after] = [resourceOf(resource.data), resourceOf(data)];
  return {
    ...resource,
    data,
    names: nameOf(before) === nameOf(after) ? resource.names : [...resource.names, nameOf(after)],
    namespaces: [...resource.namespaces, ...(namespaceOf(before) === namespaceOf(after) ? [] : after.namespaces)],
  };
}

function meantBy(resources: Resource[], patch: Resource): Resource[] {
  const ofName = resources.filter(({ kind, names }) => kind === patch.kind && names.includes(nameOf(patch)));
  return ofName.length > 1 ? ofName.filter(({ namespaces }) => namespaces.includes(namespaceOf(patch))) : ofName;
}

function selected(resources: Resource[], target: Data): Resource[] {
  const fits = (field: string, values: (string | undefined)[]): boolean => {
    const pattern = stringAt(target, field);
    return !pattern || values.some((value) => matchesWhole(pattern, value ?? "default"));
  };
  return resources.filter(
    ({ data, group, kind, names, namespaces }) =>
      fits("kind", [kind]) &&
      fits("group", [group]) &&
      fits("version", [stringAt(data, "apiVersion")?.replace(/.*\//, "")]) &&
      fits("name", [names[0], names.at(-1)]) &&
      fits("namespace", [namespaces[0], namespaces.at(-1)]) &&
      selects(stringAt(target, "labelSelector"), at(data, "metadata", "labels")) &&
      selects(stringAt(target, "annotationSelector"), at(data, "metadata", "annotations")),
  );
}

function matchesWhole(pattern: string, text: string): boolean {
  try {
    return new RegExp(`^(?:${pattern})$`).test(text);
  } catch {
    return pattern === text;
  }
}

function selects(selector: string | undefined, labels: Data): boolean {
  return (selector?.match(/(?:[^,(]|\([^)]*\))+/g) ?? []).every((term) => {
    const [, not, key = "", operator, list = ""] = /^\s*(!?)([^\s=!]+)\s*(==?|!=|in|notin)?(.*)$/.exec(term) ?? [];
    const value = stringAt(labels, key);
    if (!operator) return (value === undefined) === Boolean(not);
    const isAmong = list.split(/[(),]/).some((each) => each.trim() === value);
    return isAmong !== (operator === "!=" || operator === "notin");
  });
}

/** Only built-in kinds merge their lists by name. A custom resource's are replaced. */
function overlaid(base: Data, patch: Data, mergesLists: boolean): Data {
  if (mergesLists && Array.isArray(base) && Array.isArray(patch)) {
    const patchOf = (item: Data): Data => patch.find((each) => stringAt(each, "name") === stringAt(item, "name"));
    return base.map((item) => overlaid(item, patchOf(item) ?? {}, true));
  }
  if (!isFields(patch)) return patch;
  const directive = stringAt(patch, "$patch");
  if (directive) return directive === "delete" ? undefined : patch;
  const changed = Object.entries(patch).map(([key, value]) => [key, overlaid(at(base, key), value, mergesLists)]);
  return { ...fieldsAt(base), ...Object.fromEntries(changed) };
}

function operated(data: Data, operation: Data): Data {
  const pointer = (field: string): string[] =>
    (stringAt(operation, field) ?? "")
      .split("/")
      .slice(1)
      .map((part) => part.replaceAll("~1", "/").replaceAll("~0", "~"));
  const [op, path] = [stringAt(operation, "op"), pointer("path")];
  if (op === "test" || path.length === 0) return data;
  const value = op === "copy" || op === "move" ? at(data, ...pointer("from")) : at(operation, "value");
  const rest = op === "move" ? withField(data, pointer("from"), undefined) : data;
  const [parent, key] = [at(rest, ...path.slice(0, -1)), path.at(-1)];
  if (!Array.isArray(parent) || op === "replace") return withField(rest, path, op === "remove" ? undefined : value);
  const index = key === "-" ? parent.length : Number(key);
  return withField(
    rest,
    path.slice(0, -1),
    op === "remove" ? parent.toSpliced(index, 1) : parent.toSpliced(index, 0, value),
  );
}

/** One of a kustomization's `replacements`. */
export function replaced(resources: Resource[], replacement: Data): Resource[] {
  const [from] = selected(resources, at(replacement, "source") ?? {});
  const field = stringAt(replacement, "source", "fieldPath") ?? "metadata.name";
  const value = textAt(replacement, "sourceValue") ?? (from && at(from.data, ...pathIn(from.data, field)));
  let result = resources;
  for (const target of listAt(replacement, "targets")) {
    const rejected = listAt(target, "reject").flatMap((reject) => selected(result, reject));
    const chosen = selected(result, at(target, "select") ?? {}).filter((each) => !rejected.includes(each));
    const isPartial = at(target, "options", "delimiter") ?? at(replacement, "source", "options", "delimiter");
    const set = (data: Data, fieldPath: Text): Data => {
      const path = pathIn(data, fieldPath.value);
      const doubt = "a kustomize replacement that cannot be followed sets it";
      return withField(data, path, value && !isPartial ? value : doubted(at(data, ...path) ?? fieldPath, doubt));
    };
    result = result.map((each) =>
      chosen.includes(each) ? withData(each, textsAt(target, "fieldPaths").reduce(set, each.data)) : each,
    );
  }
  return result;
}

/** `spec.sources.[chart=keda].targetRevision`, with each filter turned into an index. */
function pathIn(data: Data, fieldPath: string): string[] {
  const path: string[] = [];
  for (const part of fieldPath.match(/\[[^\]]*\]|[^.]+/g) ?? []) {
    const [, key = part, value] = /^\[([^=]*)(?:=(.*))?\]$/.exec(part) ?? [];
    const index = (): number => listAt(data, ...path).findIndex((item) => stringAt(item, key) === value);
    path.push(value === undefined ? key : String(index()));
  }
  return path;
}

/** A kustomization's `images`. A new name is a mirror's or a fork's, so the old one stays. */
export function retagged(resource: Resource, images: Data[]): Resource {
  const path = ["spec", "template", "spec", "containers", "0", "image"];
  const { repository } = splitImage(stringAt(resource.data, ...path) ?? "");
  const change = repository ? images.findLast((each) => stringAt(each, "name") === repository) : undefined;
  const tag = textAt(change, "newTag") ?? textAt(change, "digest")?.slice(0, 6);
  return tag
    ? { ...resource, data: withField(resource.data, path, Text.join([Text.of(`${repository}:`), tag])) }
    : resource;
}
