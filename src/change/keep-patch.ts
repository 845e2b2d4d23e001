import { isBuiltinNamespaced } from "../model/builtin-apis.ts";
import type { KubeObject, Untyped } from "../model/object.ts";
import { childAt, type Difference } from "./drift.ts";

/** The `patches` entry that would keep some edits, as JSON, which pastes into YAML at any indentation. */
export function patchThatKeeps(object: KubeObject, edits: Difference[]): string {
  const { apiVersion, kind, metadata } = object;
  // Kustomize merges lists by key only in the kinds that it knows.
  const hasUnknownLists =
    isBuiltinNamespaced(object) === undefined &&
    edits.some(({ path }) => path.some((part) => typeof part !== "string"));
  const patch = hasUnknownLists
    ? edits.map((edit) => jsonOperation(object, edit))
    : edits.reduce(withEdit, { apiVersion, kind, metadata: { name: metadata.name } });
  return JSON.stringify({ target: { kind, name: metadata.name }, patch: JSON.stringify(patch) });
}

function withEdit(patch: Untyped, { path, live }: Difference): Untyped {
  let parent = patch;
  for (const [index, part] of path.entries()) {
    const isLast = index === path.length - 1;
    if (typeof part === "string")
      parent[part] = isLast ? (live ?? null) : (parent[part] ?? (typeof path[index + 1] === "string" ? {} : []));
    else if (!childAt(parent, part)) parent.push(isLast ? { ...part, $patch: "delete" } : { ...part });
    parent = childAt(parent, part);
  }
  return patch;
}

function jsonOperation(object: KubeObject, { path, live }: Difference): Untyped {
  let parent: Untyped = object;
  const pointer = path.map((part) => {
    const child = childAt(parent, part);
    const token = typeof part === "string" ? part.replaceAll("~", "~0").replaceAll("/", "~1") : parent.indexOf(child);
    parent = child;
    return `/${token}`;
  });
  return live === undefined
    ? { op: "remove", path: pointer.join("") }
    : { op: "replace", path: pointer.join(""), value: live };
}
