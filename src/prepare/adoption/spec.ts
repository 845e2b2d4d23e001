import { isDeepStrictEqual } from "node:util";
import { PATCH_VALUES, type Wish } from "../../model/addon.ts";
import { carrying, splitCarried } from "../../model/carried.ts";
import type { Values } from "../../model/fields.ts";
import { keysOf } from "../../model/json-pointer.ts";
import type { Carried } from "./carry.ts";
import type { Subject } from "./running.ts";

export type SplitValues = [open: Values | undefined, secret: Values | undefined];

/** The user's spec over what was found. The secret part of that becomes a Secret which the run writes. */
export function specOver(
  { own, ownSources }: Pick<Subject, "own" | "ownSources">,
  { place, values: [open, secret], carried }: { place: Wish; values: SplitValues; carried?: Carried },
  secretName: string,
): { wish: Wish; carried: string[]; secret?: Values } {
  const lacking = (values: Values | undefined): Values | undefined =>
    ownSources.reduce<Values | undefined>(
      (rest, source) => splitCarried(carrying({ values: source }, { values: rest })).carried.values,
      values,
    );
  const hidden = {
    ...splitCarried(carrying({ values: own.values }, { values: lacking(secret) })).carried.values,
    ...carried?.values,
  };
  const hasSecrets = Object.keys(hidden).length > 0;
  const valuesFrom = hasSecrets ? [{ secret: secretName }] : undefined;
  const wish = carrying(own, { ...place, values: lacking(open), valuesFrom, patches: carried?.patches });
  const names = (wish.carried ?? []).flatMap((pointer) =>
    pointer.startsWith("/values/") ? keysOf(pointer).slice(1).join(".") : [],
  );
  const lines = [
    ...(names.length > 0 ? [`values: ${names.join(", ")}`] : []),
    ...(hasSecrets ? [`valuesFrom: what looks secret, in the Secret ${secretName}`] : []),
    ...(carried?.fields ?? []).map((line) => `patch of ${line}`),
  ];
  return { wish, carried: lines, secret: hasSecrets ? hidden : undefined };
}

/** Whether some layers of values say nothing that others do not say too. */
export function isWithinValues(layers: Values[], values: Values): boolean {
  return layers.every(({ [PATCH_VALUES]: _, ...layer }) =>
    isDeepStrictEqual(carrying({ values: layer }, { values }).values ?? {}, values),
  );
}
