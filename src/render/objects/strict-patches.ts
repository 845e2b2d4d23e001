import * as z from "zod";
import { type Edit, edited, fieldOf, pathOf } from "../../change/strict-patch.ts";
import { parseYaml } from "../../input/yaml.ts";
import type { Patch } from "../../model/addon.ts";
import { AddonctlError } from "../../model/errors.ts";
import { describeObject, type KubeObject, type Untyped } from "../../model/object.ts";
import type { Target } from "../sources/source.ts";
import { mergeValues } from "../values/merge.ts";
import type { Manifest } from "./manifest.ts";

const operationsSchema = z.array(
  z.strictObject({
    op: z.enum(["add", "replace", "remove", "move"]),
    path: z.string().regex(/^(\/|$)/),
    value: z.unknown().optional(),
    valueFrom: z.string().optional(),
    was: z.unknown().optional(),
    wasFrom: z.string().optional(),
  }),
);

function isTargetOf({ target = {} }: Patch, { kind, metadata }: KubeObject): boolean {
  return (
    target.kind === kind &&
    target.name === metadata.name &&
    (target.namespace ?? metadata.namespace) === metadata.namespace
  );
}

/** Applies strict patches, and refuses a release that any of them does not fit. */
export function strictlyPatched(given: Manifest[], patches: Patch[], addon: Target, warnings: string[]): Manifest[] {
  const misfits: string[] = [];
  let manifests = given;
  for (const patch of patches) {
    const edits = editsOf(patch, addon);
    const isRemoval = edits.every(({ op, value }) => op === "remove" && value === undefined);
    if (!isRemoval && !manifests.some(({ data }) => isTargetOf(patch, data)))
      misfits.push(`${patch.target?.kind} ${patch.target?.name}, which it does not have`);
    manifests = manifests.flatMap((manifest) => {
      if (!isTargetOf(patch, manifest.data)) return manifest;
      const result = edited(manifest.data, edits);
      misfits.push(...result.misfits.map((edit) => `${fieldOf(edit)} of ${describeObject(manifest.data)}`));
      for (const edit of result.overriding)
        warnings.push(
          `The release or the values of ${addon.name} now give another ${fieldOf(edit)} of ${describeObject(manifest.data)}, and a strict patch overrides that.`,
        );
      return result.object ? { ...manifest, data: result.object } : [];
    });
  }
  if (misfits.length === 0 || addon.unchecked) return manifests;
  const headline = `These patches of ${addon.name} no longer fit ${addon.release.version}, since it or the values have changed what they rest on:`;
  throw new AddonctlError("refused", [headline, ...new Set(misfits)].join("\n  "), {
    remedies: [
      `Compare them with addonctl render ${addon.name}@${addon.release.version}, then rewrite or delete them: kubectl edit addon ${addon.name}`,
    ],
  });
}

function editsOf({ patch, target }: Patch, { name, context, unchecked }: Target): Edit[] {
  const what = `the strict patch of ${target?.kind} ${target?.name} in the Addon ${name}`;
  const operations = operationsSchema.safeParse(parseYaml(patch, what)[0]);
  if (!operations.success || !target?.kind || !target.name) {
    throw new AddonctlError("invalid-input", `${what} cannot be read`, {
      remedies: ["Give it a target with a kind and a name, and a list of add, replace and remove, each with a path."],
    });
  }
  const secret = (reference: string): unknown => {
    const value = reference
      .split(".")
      .reduce((map: Untyped, key) => map?.[key], mergeValues(...(context.valuesFrom ?? [])));
    if (value !== undefined) return value;
    throw new AddonctlError("invalid-input", `${what} takes ${reference} from valuesFrom, which lacks it`, {
      remedies: ["Put it back into the Secret, or delete that part of the patch."],
    });
  };
  return operations.data.flatMap(({ path, valueFrom, wasFrom, ...written }) => {
    // With no cluster, valuesFrom is left out, and the caller has said so.
    if ((valueFrom ?? wasFrom) && context.wish.valuesFrom?.length && !context.valuesFrom?.length) return [];
    const { was, ...edit } = {
      ...written,
      ...(valueFrom && { value: secret(valueFrom) }),
      ...(wasFrom && { was: secret(wasFrom) }),
    };
    // A decoy is no edit of anything, and only has to show where the value goes.
    const restsOn = was === undefined || (unchecked && (valueFrom ?? wasFrom)) ? {} : { was };
    return { ...edit, ...restsOn, path: pathOf(path) };
  });
}
