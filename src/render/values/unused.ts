import type { Values } from "../../model/fields.ts";
import { didYouMean } from "../../model/words.ts";
import type { OpenSource, Target, UnknownValue } from "../sources/source.ts";
import { isPlainMap, leavesOf, withoutNulls } from "./merge.ts";
import { pathsNamedIn, Template } from "./substitute.ts";

/**
 * Warns of each of the Addon's own values that no reference in `substituted` reaches. Those of `valuesFrom` are left
 * out, since a warning is stored with the plan.
 */
export function unusedValues(substituted: unknown[], { name, release, context }: Target): string[] {
  const values = withoutNulls(context.wish.values ?? {});
  if (Object.keys(values).length === 0) return [];
  const references = leavesOf(substituted)
    .flatMap((leaf) => pathsNamedIn(leaf instanceof Template ? leaf.text : String(leaf)))
    .flatMap(([root, ...path]) => (root === "values" ? [path] : []));
  const otherwise = references.length === 0 ? ["It takes no values; patches can change its objects."] : [];
  return unreached(values, references, []).map(({ path, siblings }) =>
    [
      `${name} ${release.version} does not use the value ${path.join(".")}.`,
      ...didYouMean(path.at(-1) ?? "", siblings),
      ...otherwise,
    ].join(" "),
  );
}

/** Warns of each of the Addon's own values that none of a release's charts knows. */
export function valuesUnknownTo(sources: OpenSource[], { name, release, context }: Target): string[] {
  const values = withoutNulls(context.wish.values ?? {});
  if (Object.keys(values).length === 0) return [];
  const verdicts = sources.map((source) => source.unknownValues?.(values) ?? []);
  const isAt = (path: string[]) => (other: UnknownValue) => other.path.every((key, index) => key === path[index]);
  return verdicts
    .flat()
    .filter(({ path }) => verdicts.every((verdict) => verdict.some(isAt(path))))
    .map(({ path, siblings }) =>
      [
        `The chart of ${name} ${release.version} does not know the value ${path.join(".")}.`,
        ...didYouMean(path.at(-1) ?? "", siblings),
      ].join(" "),
    );
}

/** `references` are what is left of them below `above`, so an empty one takes the whole map. */
function unreached(values: Values, references: string[][], above: string[]): UnknownValue[] {
  if (references.some((path) => path.length === 0)) return [];
  const siblings = references.flatMap((path) => path.slice(0, 1));
  return Object.entries(values).flatMap(([key, value]) => {
    const path = [...above, key];
    if (!siblings.includes(key)) return [{ path, siblings }];
    const below = references.flatMap(([first, ...rest]) => (first === key ? [rest] : []));
    return isPlainMap(value) ? unreached(value, below, path) : [];
  });
}
