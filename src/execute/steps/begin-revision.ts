import { isDeepStrictEqual } from "node:util";
import { differences, driftOf, formatField } from "../../change/drift.ts";
import { heldOf } from "../../change/held-fields.ts";
import { isNamespace, isPrunable } from "../../change/kinds.ts";
import { redactor } from "../../change/secrets.ts";
import { ApiError } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { NAMESPACE } from "../../cluster/types.ts";
import { readInstallerRecords } from "../../installers/installers.ts";
import {
  ADDON_LABEL,
  byKey,
  describeObject,
  isCrd,
  type KubeObject,
  keyOf,
  labelledFor,
  namespacesOf,
  refOf,
} from "../../model/object.ts";
import { rendersAlike } from "../../prepare/reconfigure.ts";
import { finalSpec, type RenderedStep } from "../../prepare/rendered-step.ts";
import type { RenderedRevision } from "../../prepare/renderer.ts";
import type { Restoration } from "../../prepare/rollback/restoration.ts";
import { inventory, type PriorState, type Revision, writeRevision } from "../../state/revision.ts";
import { objectsLedBy, presentRevisions, type StoredAddon, sharingIn } from "../../state/stored.ts";
import { now, type RunContext, recordOf } from "../context.ts";
import { ObjectFailure } from "../step-scope.ts";

/** The revision that a killed run stored for this step. Going on with it keeps whatever it generated. */
export function begunRevision(context: RunContext, { addon, step }: RenderedStep): Revision | undefined {
  return recordOf(context, addon).halfDone.find(
    (revision) => revision.run === context.run.number && revision.step === step.id,
  );
}

/** What a step meets. */
interface StepStart {
  /** The objects that it applies, as far as they exist, by key. */
  live: Map<string, KubeObject>;
  prior: PriorState;
  restoration?: Restoration;
}

/** Stores all that undoing the step will need, before the step writes anything. */
export async function beginRevision(
  context: RunContext,
  { addon: name, step, rendered }: RenderedStep,
  start: StepStart,
): Promise<Revision> {
  const { live, prior } = start;
  const addon = recordOf(context, name);
  const { current, halfDone } = addon;
  const deployed = addon.damage ? [] : addon.history.filter(({ state }) => state === "deployed");
  const { plan, state, options } = context.prepared;
  const ours = byKey(presentRevisions(addon).flatMap(inventory));
  const { stored } = context.prepared.observed;
  const { sharedAs } = sharingIn(stored, { ...rendered, addon: name });
  const found = [...live.values()].filter(
    (object) => !ours.has(keyOf(object)) && !(sharedAs(object) && labelledFor(object)),
  );
  const stranger = found.find((object) => !isNamespace(object) && labelledFor(object) === undefined);
  if (stranger && !options.adopt) {
    throw new ObjectFailure(
      stranger,
      `it has appeared since the run was checked, and is not labelled ${ADDON_LABEL}. Use --adopt to take it over`,
    );
  }
  // The first release left Helm's record in place when it adopted.
  const isLeftOver =
    current && !current.packaging && context.run.removal !== "keep-objects" && context.prepared.mode.kind === "apply";
  const holding = { ...(step.to || !current ? rendered : current), addon: name, live: found };
  const heldByOthers =
    (options.adopt && (step.action === "install" || stranger)) || isLeftOver
      ? await readInstallerRecords(context.cluster, holding)
      : [];
  const revision: Revision = {
    ...rendered,
    ...finalSpec(plan, state, name),
    ...(step.adopts && {
      wish: rendered.wish,
      adopted: { spec: plan.spec.wishes?.find((each) => each.name === name)?.from },
    }),
    addon: name,
    number: Math.max(addon.object?.status?.revision ?? 0, ...addon.history.map(({ number }) => number)) + 1,
    state: "pending",
    run: context.run.number,
    step: step.id,
    action: step.action,
    givesBack: step.givesBack,
    createdAt: now(),
    previous: deployed.at(-1)?.number,
    previousRelease: deployed.findLast(({ isRepair }) => !isRepair)?.number,
    isRepair:
      step.action === "reconfigure" &&
      current &&
      halfDone.length + heldByOthers.length === 0 &&
      rendersAlike(current, rendered),
    hooksStarted: [],
    overwritten: overwrittenBy(current && { ...current, objects: objectsLedBy(stored, current) }, rendered, start),
    prior,
    found: [
      ...byKey([...found, ...heldByOthers, ...(step.adopts ? halfDone.flatMap((each) => each.found) : [])]).values(),
    ],
  };
  await writeRevision(context.cluster, revision);
  addon.history.push(revision);
  addon.halfDone.push(revision);
  return revision;
}

function overwrittenBy(
  current: Revision | undefined,
  rendered: RenderedRevision,
  { live, restoration }: StepStart,
): Revision["overwritten"] {
  return current?.objects.flatMap((object) => {
    const existing = live.get(keyOf(object));
    const drift = existing ? driftOf(object, existing) : [];
    const edits = (existing && restoration?.takenBack(drift, existing)) ?? drift;
    const secrets = redactor([current, rendered]);
    return edits.map(({ path, live: value = null }) => ({
      object: describeObject(secrets.ref(object)),
      field: secrets.copies(formatField(path)),
      value,
      secret: !isDeepStrictEqual(secrets.value(object, path, value), value),
    }));
  });
}

/** Reads what a step is about to overwrite, delete or make. `live` has the rendered objects already. */
export async function readPriorState(
  cluster: Cluster,
  { current, halfDone }: StoredAddon,
  {
    rendered,
    live,
    restoration,
  }: { rendered: RenderedRevision; live: Map<string, KubeObject>; restoration?: Restoration },
): Promise<PriorState> {
  const applied = [...(restoration?.manifests ?? [])].flatMap(([key, manifest]) => {
    const restored = restoration?.manifestFor(manifest, live.get(key));
    return restored && !isDeepStrictEqual(restored, manifest) ? [restored] : [];
  });
  const next = byKey([...inventory(rendered), ...applied]);
  const prior: PriorState = { objects: [], absent: [], applied, halfDone: halfDone.map(({ number }) => number) };

  const noteObject = async (manifest: KubeObject): Promise<void> => {
    const successor = next.get(keyOf(manifest));
    if (!successor && !isPrunable(manifest)) return;
    const isRead = successor?.apiVersion === manifest.apiVersion;
    const object = isRead ? live.get(keyOf(manifest)) : await cluster.get(refOf(manifest));
    if (!object || object.metadata.deletionTimestamp) return void prior.absent.push(refOf(manifest));
    // A CRD is large, and has no defaults that a release would overwrite.
    const isPlain = isCrd(object) ? !heldOf(object).theirs : isDeepStrictEqual(successor, manifest);
    const isHook = current?.hooks.some((hook) => hook.object === manifest);
    if (!isPlain || isHook || differences(manifest, object).length > 0) prior.objects.push(object);
  };
  const noteNamespace = async (name: string): Promise<void> => {
    if (!(await cluster.get({ ...NAMESPACE, name }, { metadataOnly: true }))) prior.absent.push({ ...NAMESPACE, name });
  };
  const own = current ? inventory(current) : [];
  const inUse = namespacesOf(own);
  await Promise.all([
    ...own.map((manifest) => noteObject(manifest).catch(unlessUnconvertible)),
    ...namespacesOf(inventory(rendered)).flatMap((name) => (inUse.includes(name) ? [] : [noteNamespace(name)])),
  ]);
  return prior;
}

/** The step may be what repairs the conversion webhook. The stored manifest then stands in for the object. */
function unlessUnconvertible(error: unknown): void {
  if (!(error instanceof ApiError && error.isConversionFailure)) throw error;
}
