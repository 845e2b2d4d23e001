import { isDeepStrictEqual } from "node:util";
import { isBuiltinNamespaced } from "../model/builtin-apis.ts";
import { pointerTo } from "../model/json-pointer.ts";
import type { KubeObject, Untyped } from "../model/object.ts";
import { childAt, type Difference, type PathPart, withEdits } from "./drift.ts";

/** The `patches` entry that would keep some edits, as JSON, which pastes into YAML at any indentation. */
export function patchThatKeeps(object: KubeObject, edits: Difference[]): string {
  const { apiVersion, kind, metadata } = object;
  // Kustomize merges lists by key only in the kinds that it knows, and loses track of ports that leave out their protocol.
  const isUnmergeable = (part: PathPart): boolean =>
    typeof part !== "string" && (isBuiltinNamespaced(object) === undefined || "protocol" in part);
  const patch = edits.some(({ path }) => path.some(isUnmergeable))
    ? jsonPatch(object, edits)
    : edits.reduce(withEdit, { apiVersion, kind, metadata: { name: metadata.name } });
  return JSON.stringify({ target: { kind, name: metadata.name }, patch: JSON.stringify(patch) });
}

function withEdit(patch: Untyped, { path, live }: Difference): Untyped {
  let parent = patch;
  for (const [index, part] of path.entries()) {
    const isLast = index === path.length - 1;
    if (typeof part === "string")
      parent[part] = isLast ? (live ?? null) : (parent[part] ?? (typeof path[index + 1] === "string" ? {} : []));
    else if (!childAt(parent, part)) parent.push(isLast ? (live ?? { ...part, $patch: "delete" }) : { ...part });
    parent = childAt(parent, part);
  }
  return patch;
}

function jsonPatch(object: KubeObject, edits: Difference[]): Untyped[] {
  const operations = edits.flatMap((edit, index) => jsonOperations(withEdits(object, edits.slice(0, index)), edit));
  const isRepeatedTest = (operation: Untyped, index: number): boolean =>
    operation.op === "test" && operations.slice(0, index).some((earlier) => isDeepStrictEqual(earlier, operation));
  return operations.filter((operation, index) => !isRepeatedTest(operation, index));
}

/** A JSON patch finds items by position, so it tests their keys: a release that moves them must not get another patched. */
function jsonOperations(object: KubeObject, { path, wanted, live }: Difference): Untyped[] {
  const tests: Untyped[] = [];
  let [parent, pointer]: [Untyped, string] = [object, ""];
  for (const part of path) {
    const child = childAt(parent, part);
    if (typeof part === "string") pointer += pointerTo([part]);
    else pointer += `/${child ? parent.indexOf(child) : "-"}`;
    const keys = typeof part === "string" ? [] : Object.keys(part).filter((key) => child?.[key] !== undefined);
    tests.push(...keys.map((key) => ({ op: "test", path: `${pointer}/${key}`, value: child[key] })));
    parent = child;
  }
  const op = live === undefined ? "remove" : wanted === undefined ? "add" : "replace";
  return [...tests, { op, path: pointer, value: live }];
}
