import { type KubeObject, keyOf, type ObjectRef, refOf } from "../../model/object.ts";
import type { StepChanges } from "../../model/step-changes.ts";
import { type Highlight, highlightsOf } from "./highlights.ts";
import { type Mask, maskFor } from "./mask.ts";
import { type FieldChanges, fieldChanges } from "./object.ts";

export interface ObjectDiff extends FieldChanges {
  /** `keep`: it leaves the add-on, and stays in the cluster. */
  action: "add" | "change" | "replace" | "prune" | "keep";
  object: ObjectRef;
}

export interface StepDiff {
  /** The step's id. */
  step: string;
  highlights: Highlight[];
  objects: ObjectDiff[];
}

/** What each step changes, as plain data with no secret in it. */
export function diffOf(changes: StepChanges[]): StepDiff[] {
  const mask = maskFor(changes);
  return changes.map((each) => diffOfStep(each, mask));
}

function diffOfStep({ step, before, after, pruned, replaced }: StepChanges, mask: Mask): StepDiff {
  const old = new Map(before.map((object) => [keyOf(object), object]));
  const staying = new Set(after.map(keyOf));
  const pairs = after.map((object) => ({ before: old.get(keyOf(object)), after: object }));
  const leaving = before.filter((object) => !staying.has(keyOf(object)));
  const isPruned = (object: KubeObject): boolean => pruned.includes(keyOf(object));
  const isReplaced = (object: KubeObject): boolean => replaced.includes(keyOf(object));
  const maskedRef = (object: KubeObject): ObjectRef => ({ ...refOf(object), name: mask.text(object.metadata.name) });

  const written = pairs.map(
    (pair): ObjectDiff => ({
      action: isReplaced(pair.after) ? "replace" : pair.before ? "change" : "add",
      object: maskedRef(pair.after),
      ...fieldChanges(pair.before, pair.after, mask),
    }),
  );
  const left = leaving.map(
    (object): ObjectDiff => ({
      action: isPruned(object) ? "prune" : "keep",
      object: maskedRef(object),
      fields: [],
      omitted: 0,
      reworded: 0,
    }),
  );
  const highlights = highlightsOf(pairs, after.filter(isReplaced), leaving.filter(isPruned), mask);
  return {
    step: step.id,
    highlights: highlights.map(({ topic, message }) => ({ topic, message: mask.text(message) })),
    objects: [
      ...written.filter(({ action, fields, reworded }) => action !== "change" || fields.length + reworded),
      ...left,
    ],
  };
}
