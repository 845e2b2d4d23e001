import { isDeepStrictEqual } from "node:util";
import { migrationOf, withLeavingVersions } from "../change/crd/migration.ts";
import { formatField } from "../change/drift.ts";
import { immutableChange, isReplaceable, saysImmutable } from "../change/immutable.ts";
import { isCustomResource, isJob, isLongRunning, isNamespace, kindsDefinedBy } from "../change/kinds.ts";
import { manifestsOf } from "../change/to-apply.ts";
import { isGate } from "../change/waves.ts";
import { ApiError } from "../cluster/api-error.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { NAMESPACE } from "../cluster/types.ts";
import { byKey, describeObject, groupKind, isCrd, type KubeObject, keyOf, labelledFor } from "../model/object.ts";
import { listed } from "../model/words.ts";
import { gather, type LiveObjects } from "../observe/live-objects.ts";
import { leavingObjects, type RenderedStep, redactorOf, releaseWriting } from "../prepare/rendered-step.ts";
import { blocker, type Finding, type Problem, warningsOf } from "./finding.ts";
import { refusedRewrites, triedMigrations, tryWrite } from "./try-write.ts";

export interface DryRunOptions {
  /** Also try the CRDs that do not exist yet, which costs the server as much as installing them. */
  thorough?: boolean;
  /** The client that writes an add-on's objects, if it is not the one that the run was prepared with. */
  clusterFor?(addon: string): Cluster;
}

/** Asks the API server about every object that the steps change or repair. They must run on its present minor. */
export async function dryRun(
  cluster: Cluster,
  live: LiveObjects,
  renderedSteps: RenderedStep[],
  { thorough, clusterFor }: DryRunOptions,
): Promise<Finding[]> {
  const writes = await gather(renderedSteps, async (renderedStep) =>
    (await writtenBy(renderedStep, live)).map((object) => ({ renderedStep, object })),
  );
  const written = writes.map(({ object }) => object);
  const redefined = kindsDefinedBy(written);
  const isOnlyRepair = renderedSteps.every((renderedStep) => changedObjects(renderedStep).length === 0);
  const losesGate = renderedSteps.some(({ before, rendered }) => leavingObjects(before, rendered).some(isGate));
  // A webhook or a policy that denies an object now may be replaced, along with its backend, before that object's turn.
  const changesPolicy =
    (!isOnlyRepair || losesGate || written.some((object) => isGate(object) || isLongRunning(object))) &&
    renderedSteps.some(({ before }) =>
      before.some(({ objects }) => objects.some(({ apiVersion }) => apiVersion.startsWith("admissionregistration."))),
    );
  const discovery = await cluster.discovery();
  const warnings: string[] = [];
  const clientFor = ({ addon }: RenderedStep): Cluster =>
    (clusterFor?.(addon) ?? cluster).with({ handlesWebhooks: true });
  const problems = await gather(writes, async ({ renderedStep, object }): Promise<Problem[]> => {
    if (isCustomResource(object) && (redefined.has(groupKind(object)) || !discovery.exactly(object))) return [];
    const existing = (await live.metadata(object)) && (await live.whole(object));
    if (isCrd(object) && !existing && !thorough) return [];
    const trial = existing && isCrd(object) ? withLeavingVersions(object, existing) : await placed(object, live);
    const isInPlace = trial.metadata.namespace === object.metadata.namespace;
    const isCertain = renderedStep.isFirst && isInPlace;
    const release = releaseWriting(renderedStep, object);
    const secrets = redactorOf([renderedStep], existing ? [existing] : []);
    const warn = (message: string): void => void (isInPlace && warnings.push(secrets.text(message)));
    const before = manifestsOf(
      object,
      renderedStep.before.flatMap(({ objects }) => objects),
    );
    try {
      const removed = await tryWrite(clientFor(renderedStep).with({ onWarning: warn }), trial, existing, before);
      for (const { path, managers, isDrift } of isCertain ? removed : []) {
        const holders = listed([...new Set(managers.map(({ manager }) => manager))]);
        if (holders && !isDrift)
          warn(
            `${release} removes ${formatField(path)} of ${describeObject(object)}, in which ${holders} has set a value that the API server refuses beside the manifest.`,
          );
      }
      return [];
    } catch (error) {
      if (!(error instanceof ApiError)) throw secrets.error(error);
      if (
        isCertain &&
        saysImmutable(error.message) &&
        !isJob(object) &&
        existing &&
        !immutableChange(object, before.at(-1) ?? existing)
      )
        warn(
          `${release} changes an immutable field of ${describeObject(object)}, so it is replaced: deleted, then created again.`,
        );
      if (!willRefuse(error, object, existing, { isCertain, changesPolicy, isOnlyRepair })) return [];
      return [
        {
          addon: renderedStep.addon,
          problem: `${release}, ${describeObject(secrets.ref(object))}: ${secrets.text(error.message)}`,
        },
      ];
    }
  });
  problems.push(
    ...(await gather(renderedSteps, (renderedStep) => tryHooks(clientFor(renderedStep), live, renderedStep))),
  );
  const refusal = blocker(problems, "refused", "The API server refuses these objects:", [
    "Fix them with the add-on's values or a patch, or choose another release.",
  ]);
  if (refusal.length > 0) return refusal;
  const migrating = losesGate ? [] : writes.filter(({ renderedStep, object }) => renderedStep.isFirst && isCrd(object));
  return [
    ...blocker(
      await gather(migrating, ({ renderedStep, object }) =>
        tryMigration(clientFor(renderedStep), live, renderedStep, object),
      ),
      "refused",
      "These objects have to be rewritten before their CRD drops a version, and the API server refuses:",
      ["Change them so that the webhook or policy accepts an update, or delete them. Then run this again."],
    ),
    ...warningsOf(warnings.sort()),
  ];
}

/** What a step changes, and what it puts back because that was edited or deleted. */
async function writtenBy(renderedStep: RenderedStep, live: LiveObjects): Promise<KubeObject[]> {
  const changed = changedObjects(renderedStep);
  // Going back to another release leaves alone what both have, edits included.
  const repairs = renderedStep.isFirst && (renderedStep.step.revision === undefined || changed.length === 0);
  const unchanged = repairs ? renderedStep.rendered.objects.filter((object) => !changed.includes(object)) : [];
  return [...changed, ...(await live.drift(unchanged)).map(({ object }) => object)];
}

function changedObjects({ rendered, before }: RenderedStep): KubeObject[] {
  const former = byKey(before[0]?.objects ?? []);
  return rendered.objects.filter((object) => !isDeepStrictEqual(object, former.get(keyOf(object))));
}

/** A hook is created anew, and the server checks a new object before it sees that the name is taken. */
function tryHooks(cluster: Cluster, live: LiveObjects, renderedStep: RenderedStep): Promise<Problem[]> {
  const { addon, step, rendered, before } = renderedStep;
  const moment = step.revision !== undefined ? "-rollback" : step.action === "install" ? "-install" : "-upgrade";
  const former = byKey(before[0]?.hooks.map(({ object }) => object) ?? []);
  return gather(rendered.hooks, async ({ object, events }) => {
    const isNews =
      events.some((event) => event.endsWith(moment) || event === "verify") &&
      !isDeepStrictEqual(object, former.get(keyOf(object)));
    if (!isNews || isCustomResource(object) || isCrd(object)) return [];
    const secrets = redactorOf([renderedStep]);
    try {
      await cluster
        .with({ onWarning: undefined })
        .create(await placed(object, live), { dryRun: true, metadataOnly: true });
      return [];
    } catch (error) {
      if (!(error instanceof ApiError)) throw secrets.error(error);
      // Admission may well accept it once the hooks before it have run.
      if (!error.isInvalidObject || /denied (the )?request|already allocated|dry run/.test(error.message)) return [];
      return [
        {
          addon,
          problem: `${addon} ${step.to}, ${describeObject(secrets.ref(object))}: ${secrets.text(error.message)}`,
        },
      ];
    }
  });
}

async function tryMigration(
  cluster: Cluster,
  live: LiveObjects,
  renderedStep: RenderedStep,
  crd: KubeObject,
): Promise<Problem[]> {
  const existing = await live.whole(crd);
  const migration = existing && migrationOf(crd, existing);
  if (!migration || migration.needsNewWebhook) return [];
  const refused = await refusedRewrites(cluster, existing, migration).catch((error) => {
    // The step waits for a webhook that is down, and tries the writes itself before it makes any.
    if (error instanceof ApiError && (error.failedWebhook || error.isConversionFailure)) return undefined;
    throw error;
  });
  if (refused?.length === 0) triedMigrations.add(crd);
  return (refused ?? []).map((problem) => ({
    addon: renderedStep.addon,
    problem: `${releaseWriting(renderedStep, crd)}: ${redactorOf([renderedStep]).text(problem)}`,
  }));
}

/** An object whose namespace is yet to be made is tried in one that is always there. */
async function placed(object: KubeObject, live: LiveObjects): Promise<KubeObject> {
  const { namespace } = object.metadata;
  if (!namespace || (await live.metadata({ ...NAMESPACE, metadata: { name: namespace } }))) return object;
  return { ...object, metadata: { ...object.metadata, namespace: "default" } };
}

/** Many refusals of a dry run are only about what earlier waves or steps would have done first. */
function willRefuse(
  error: ApiError,
  object: KubeObject,
  existing: KubeObject | undefined,
  { isCertain, changesPolicy, isOnlyRepair }: { isCertain: boolean; changesPolicy: boolean; isOnlyRepair: boolean },
): boolean {
  if (/denied (the )?request/.test(error.message))
    return isCertain && !changesPolicy && (isOnlyRepair || !isCustomResource(object));
  if (saysImmutable(error.message)) {
    const isAdopted = labelledFor(existing) === undefined && !isJob(object) && !isNamespace(object);
    return isCertain && (isAdopted || !isReplaceable(object));
  }
  if (/already allocated|does not support dry run/.test(error.message)) return false;
  // Until its fields are ours, an adopted object keeps the former installer's, which may not go with the new ones.
  return (
    error.isInvalidObject && (!existing || (isCertain && labelledFor(existing) !== undefined) || error.status !== 422)
  );
}
