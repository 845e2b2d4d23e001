import { type Migration, migrationOf } from "../../change/crd/migration.ts";
import { healthJudge } from "../../health/health.ts";
import { type KubeObject, refOf } from "../../model/object.ts";
import { listed } from "../../model/words.ts";
import { harmOfCrd } from "../../observe/custom-resources.ts";
import { refusedRewrites, triedMigrations } from "../../preflight/try-write.ts";
import { ObjectFailure, type StepScope } from "../step-scope.ts";
import { migrateObjects, putBridge } from "./migrate.ts";
import { put } from "./put.ts";
import { untilHealthy } from "./wait.ts";

/** A CRD that was not applied, because custom resources hold what it has no place for, or cannot be rewritten. */
export class DataAtRisk extends ObjectFailure {}

export interface CrdOptions {
  /** The keys of the add-on's own objects, which are replaced along with the CRD. */
  own: Set<string>;
  /** The release's conversion webhook is running by now. */
  hasWebhook: boolean;
  /** The manifests that the CRD had until now. */
  before?: KubeObject[];
}

/** Applies a CRD without losing an object. False if it stands half-way, until the release's webhook runs. */
export async function putCrd(
  scope: StepScope,
  wanted: KubeObject,
  found: KubeObject | undefined,
  { own, hasWebhook, before = [] }: CrdOptions,
): Promise<boolean> {
  let live = found;
  if (live && !live.metadata.deletionTimestamp) {
    // The objects may have changed since the run was checked. A failed list goes to the caller, who does the waiting.
    const { serious } = await harmOfCrd(scope.cluster, wanted, live, own, { signal: AbortSignal.abort() });
    if (serious.length > 0)
      throw new DataAtRisk(wanted, `it would reject or prune what these hold: ${listed(serious, 3)}`);
    const migration = migrationOf(wanted, live);
    if (migration?.needsNewWebhook && !hasWebhook) {
      await putBridge({ scope, before }, migration.bridge);
      return false;
    }
    if (migration) {
      if (!triedMigrations.has(wanted)) await tryRewrites(scope, wanted, live, migration);
      await migrateObjects({ scope, before }, migration);
      live = await scope.cluster.get(refOf(wanted));
    }
  }
  await put(scope, wanted, live, before);
  return true;
}

/** Once objects are stored in the new version, undoing would need the very writes that are refused. */
async function tryRewrites(
  scope: StepScope,
  wanted: KubeObject,
  live: KubeObject,
  migration: Migration,
): Promise<void> {
  const refused = await refusedRewrites(scope.cluster, live, migration, (tried) => {
    if (tried[0]) scope.countProgress(tried[0], tried.length);
  });
  if (refused.length > 0)
    throw new DataAtRisk(wanted, `these have to be rewritten, and the server refuses: ${listed(refused, 3)}`);
}

export async function untilEstablished(scope: StepScope, crd: KubeObject): Promise<void> {
  const live = await scope.cluster.get(refOf(crd));
  if (!live) throw new ObjectFailure(crd, "it was deleted before it was established");
  await untilHealthy(scope, live, await healthJudge({}));
  (await scope.cluster.discovery()).learn(live);
}
