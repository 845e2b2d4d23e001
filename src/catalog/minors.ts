import { NEWEST_KNOWN_MINOR } from "../model/builtin-apis.ts";
import { satisfies, supportsKubernetes } from "../model/version.ts";

/** A range that is open below is not held to the minors before this one. */
const OLDEST_MINOR_IN_USE = 24;

/** Later than any minor that a range will name. */
export const HORIZON = 99;

/** The minors of Kubernetes 1 that a range holds, in whole or in part. */
export function minorsIn(range: string | undefined, last = NEWEST_KNOWN_MINOR): number[] {
  const all = Array.from({ length: last + 1 }, (_, minor) => minor);
  return all.filter((minor) => supportsKubernetes(range, `1.${minor}`) || satisfies(`1.${minor}.0`, range));
}

/** The minors at which it is worth rendering a release with this range. There is always one. */
export function minorsToTry(range: string | undefined): number[] {
  const known = minorsIn(range);
  const inUse = known.filter((minor) => minor >= OLDEST_MINOR_IN_USE);
  return inUse.length > 0 ? inUse : [known.at(-1) ?? minorsIn(range, HORIZON)[0] ?? NEWEST_KNOWN_MINOR];
}
