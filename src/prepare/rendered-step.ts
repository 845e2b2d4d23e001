import { immutableChange } from "../change/immutable.ts";
import { isPrunable } from "../change/kinds.ts";
import { type Redactor, redactor } from "../change/secrets.ts";
import { Sharing } from "../change/sharing.ts";
import type { Wish } from "../model/addon.ts";
import { byKey, type KubeObject, keyOf, labelledFor } from "../model/object.ts";
import type { AddonStep, InstallPlan } from "../model/plan.ts";
import type { ChartRelease } from "../model/rendering.ts";
import type { ClusterState } from "../model/state.ts";
import type { StepChanges } from "../model/step-changes.ts";
import { inventory } from "../state/revision.ts";
import { presentRevisions, type Stored } from "../state/stored.ts";
import type { RenderedRevision } from "./renderer.ts";

/** A step with everything that it will write. */
export interface RenderedStep {
  step: AddonStep;
  addon: string;
  /** A removal has no objects. */
  rendered: RenderedRevision;
  /** What the add-on has when the step begins: one release, or more after a run that was left half done. */
  before: RenderedRevision[];
  /** No earlier step of the run touches this add-on, so the live objects are what the step will meet. */
  isFirst: boolean;
  /** How many Kubernetes steps of the run come before it. */
  stage: number;
  kubernetes: string;
  /** What is served when the step begins, beside the built-in APIs. */
  apis: string[];
  /** What a removal hands the add-on to Helm as. */
  helmReleases?: ChartRelease[];
}

/**
 * The steps as the cluster will feel them, for checks and diffs: without the objects that follow another instance of the
 * package, and with those that a step hands over to one.
 */
export function asWritten(renderedSteps: RenderedStep[], stored?: Pick<Stored, "addons">): RenderedStep[] {
  const named = (addon: string, revisions: RenderedRevision[]) => revisions.map((each) => ({ ...each, addon }));
  const present = new Map<string, (RenderedRevision & { addon: string })[]>([
    ...[...(stored?.addons ?? [])].map(([name, addon]) => [name, presentRevisions(addon)] as const),
    ...renderedSteps
      .filter(({ isFirst }) => isFirst)
      .map(({ addon, before }) => [addon, named(addon, before)] as const),
  ]);
  return renderedSteps.map((renderedStep) => {
    const { addon, rendered } = renderedStep;
    const all = [...present.values()].flat();
    present.set(addon, named(addon, [rendered]));
    const sharing = new Sharing({ ...rendered, addon }, all);
    if (sharing.siblings.length === 0) return renderedStep;
    const before = renderedStep.before.map((each) => ({
      ...each,
      objects: new Sharing({ ...each, addon }, all).led(each.objects),
    }));
    const handed = byKey(before.flatMap(({ objects }) => objects.flatMap((object) => sharing.follows(object) ?? [])));
    const holders = [...sharing.siblings, rendered];
    const written = {
      ...rendered,
      objects: [...sharing.led(rendered.objects), ...handed.values()],
      secrets: holders.flatMap(({ secrets }) => secrets),
      secretFields: Object.assign({}, ...holders.map(({ secretFields }) => secretFields)),
    };
    return { ...renderedStep, rendered: written, before };
  });
}

/** Whose manifest a step writes, for messages. */
export function releaseWriting({ addon, step }: RenderedStep, object: KubeObject): string {
  const leader = labelledFor(object) ?? addon;
  return leader === addon ? `${addon} ${step.to}` : `${leader} (taking over from ${addon})`;
}

/** An add-on's spec once the plan has run. */
export function finalSpec(
  { spec }: InstallPlan,
  state: ClusterState,
  name: string,
): { wish: Wish; automatic: boolean } {
  const change = spec.wishes?.find((each) => each.name === name);
  if (change?.to) return { wish: change.to, automatic: change.automatic === true };
  const addon = state.addons.find((each) => each.name === name);
  return { wish: addon?.wish ?? {}, automatic: addon?.automatic === true };
}

/** For whatever is said about some steps. */
export function redactorOf(renderedSteps: RenderedStep[], live: KubeObject[] = []): Redactor {
  return redactor(
    renderedSteps.flatMap(({ rendered, before }) => [rendered, ...before]),
    live,
  );
}

/** Which add-on has each object at the end of the run, among those that the run touches. */
export function finalHolders(renderedSteps: RenderedStep[]): Map<string, string> {
  const last = new Map(renderedSteps.map((renderedStep) => [renderedStep.addon, renderedStep]));
  return new Map(
    [...last.values()].flatMap(({ addon, rendered }) => inventory(rendered).map((object) => [keyOf(object), addon])),
  );
}

/** The objects that an add-on had and no longer has. */
export function leavingObjects(
  before: Pick<RenderedRevision, "objects" | "hooks">[],
  after: Pick<RenderedRevision, "objects" | "hooks"> | undefined,
): KubeObject[] {
  const staying = byKey(after ? inventory(after) : []);
  return [...byKey(before.flatMap(inventory))].flatMap(([key, object]) => (staying.has(key) ? [] : [object]));
}

/** What each step does to objects, for a diff. */
export function changesOf(renderedSteps: RenderedStep[]): StepChanges[] {
  const holders = finalHolders(renderedSteps);
  return renderedSteps.map(({ step, addon, rendered, before }) => {
    const former = byKey(before.flatMap(inventory));
    const pruned = (step.givesBack ? [] : leavingObjects(before, rendered)).filter(
      (object) => isPrunable(object) && (holders.get(keyOf(object)) ?? addon) === addon,
    );
    const replaced = rendered.objects.filter((object) => {
      const earlier = former.get(keyOf(object));
      return earlier && immutableChange(object, earlier);
    });
    return {
      step,
      before: [...former.values()],
      // An adoption runs no hook.
      after: step.adopts && rendered.asFound ? rendered.objects : inventory(rendered),
      pruned: pruned.map(keyOf),
      replaced: replaced.map(keyOf),
      releases: { before, after: rendered },
    };
  });
}
