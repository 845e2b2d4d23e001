import { redactor } from "../../change/secrets.ts";
import { type KubeObject, keyOf, type ObjectRef } from "../../model/object.ts";
import { describeStep } from "../../model/plan.ts";
import type { StepChanges } from "../../model/step-changes.ts";
import { indented, oneLine, table } from "../plain.ts";
import { type Highlight, highlightsOf, TOPICS } from "./highlights.ts";
import { diffLines, diffSummary, lineText } from "./lines.ts";
import { type FieldChanges, fieldChanges, type Redactors } from "./object.ts";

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
  const sides = changes.map(({ before, after, releases }) => ({
    // What was found or edited in the cluster belongs to no release.
    before: [...(releases?.before ?? []), { objects: before, secrets: [] }],
    after: releases?.after ?? { objects: after, secrets: [] },
  }));
  // What is there now may have come from any of the releases, or be about to become secret.
  const from = redactor(sides.flatMap(({ before, after }) => [...before, after]));
  return changes.map((each, index) =>
    diffOfStep(each, { from, to: redactor(sides.slice(index, index + 1).map(({ after }) => after)) }),
  );
}

function diffOfStep({ step, before, after, pruned, replaced }: StepChanges, secrets: Redactors): StepDiff {
  const old = new Map(before.map((object) => [keyOf(object), object]));
  const staying = new Set(after.map(keyOf));
  const pairs = after.map((object) => ({ before: old.get(keyOf(object)), after: object }));
  const leaving = before.filter((object) => !staying.has(keyOf(object)));
  const isPruned = (object: KubeObject): boolean => pruned.includes(keyOf(object));
  const isReplaced = (object: KubeObject): boolean => replaced.includes(keyOf(object));

  const written = pairs.map(
    (pair): ObjectDiff => ({
      action: isReplaced(pair.after) ? "replace" : pair.before ? "change" : "add",
      object: secrets.from.ref(pair.after),
      ...fieldChanges(pair.before, pair.after, secrets),
    }),
  );
  const left = leaving.map(
    (object): ObjectDiff => ({
      action: isPruned(object) ? "prune" : "keep",
      object: secrets.from.ref(object),
      fields: [],
      omitted: 0,
      reworded: 0,
    }),
  );
  const highlights = highlightsOf(pairs, after.filter(isReplaced), leaving.filter(isPruned), secrets);
  return {
    step: step.id,
    highlights: highlights.map(({ topic, message }) => ({ topic, message: secrets.from.copies(message) })),
    objects: [
      ...written.filter(({ action, fields, reworded }) => action !== "change" || fields.length + reworded),
      ...left,
    ],
  };
}

export function diffText(changes: StepChanges[]): string {
  const steps = new Map(changes.map(({ step }) => [step.id, describeStep(step)]));
  const sections = diffOf(changes).map((diff) => {
    const highlights = table(diff.highlights.map(({ topic, message }) => [`! ${TOPICS[topic]}`, message]));
    const body = [highlights, diffLines(diff).map(lineText).join("\n")].filter(Boolean).join("\n\n");
    return `${oneLine(`Step ${diff.step}, ${steps.get(diff.step)}: ${diffSummary(diff)}`)}\n${indented(body)}`.trimEnd();
  });
  return sections.join("\n\n");
}
