import { immutableChange } from "../../change/immutable.ts";
import { isPrunable } from "../../change/kinds.ts";
import type { Wish } from "../../model/addon.ts";
import { type KubeObject, keyOf } from "../../model/object.ts";
import type { InstallPlan, Step } from "../../model/plan.ts";
import type { ClusterState } from "../../model/state.ts";
import type { StepChanges } from "../../model/step-changes.ts";
import { footprint } from "../../state/revision.ts";
import type { Draft } from "./drafter.ts";

/** A step with everything that it will write. */
export interface Work {
  step: Step;
  addon: string;
  /** A removal's draft has no objects. */
  draft: Draft;
  /** What the add-on has when the step begins: one release, or more after a run that was left half done. */
  before: Draft[];
  /** No earlier step of the run touches this add-on, so the live objects are what the step will meet. */
  isFirst: boolean;
  /** How many Kubernetes steps of the run come before it. */
  stage: number;
  kubernetes: string;
  /** What is served when the step begins, beside the built-in APIs. */
  apis: string[];
}

/** An add-on's wish once the plan has run. */
export function finalWish(
  { spec }: InstallPlan,
  state: ClusterState,
  name: string,
): { wish: Wish; automatic: boolean } {
  const change = spec.wishes?.find((each) => each.name === name);
  if (change?.to) return { wish: change.to, automatic: change.automatic === true };
  const addon = state.addons.find((each) => each.name === name);
  return { wish: addon?.wish ?? {}, automatic: addon?.automatic === true };
}

export function byKey(objects: KubeObject[]): Map<string, KubeObject> {
  return new Map(objects.map((object) => [keyOf(object), object]));
}

/** Which add-on has each object at the end of the run, among those that the run touches. */
export function finalHolders(works: Work[]): Map<string, string> {
  const last = new Map(works.map((work) => [work.addon, work]));
  return new Map(
    [...last.values()].flatMap(({ addon, draft }) => footprint(draft).map((object) => [keyOf(object), addon])),
  );
}

/** The objects that an add-on had and no longer has. */
export function leavingObjects(
  before: Pick<Draft, "objects" | "hooks">[],
  after: Pick<Draft, "objects" | "hooks"> | undefined,
): KubeObject[] {
  const staying = byKey(after ? footprint(after) : []);
  return [...byKey(before.flatMap(footprint))].flatMap(([key, object]) => (staying.has(key) ? [] : [object]));
}

/** What each step does to objects, for a diff. */
export function changesOf(works: Work[]): StepChanges[] {
  const holders = finalHolders(works);
  return works.map(({ step, addon, draft, before }) => {
    const former = byKey(before.flatMap(footprint));
    const pruned = leavingObjects(before, draft).filter(
      (object) => isPrunable(object) && (holders.get(keyOf(object)) ?? addon) === addon,
    );
    const replaced = draft.objects.filter((object) => {
      const earlier = former.get(keyOf(object));
      return earlier && immutableChange(object, earlier);
    });
    const secrets = [draft, ...before].flatMap((each) => each.secrets);
    return {
      step,
      before: [...former.values()],
      after: footprint(draft),
      pruned: pruned.map(keyOf),
      replaced: replaced.map(keyOf),
      secrets,
    };
  });
}
