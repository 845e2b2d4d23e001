import { createHash } from "node:crypto";
import { type Migration, movedManagers } from "../../change/crd/migration.ts";
import { hasStatus, ignoring } from "../../cluster/api-error.ts";
import { backoffMs, retryOnConflict, sleep } from "../../cluster/retry.ts";
import { apiPath } from "../../cluster/wire.ts";
import { type KubeObject, type ObjectType, refOf, type Untyped } from "../../model/object.ts";
import { counted } from "../../model/words.ts";
import type { StepScope } from "../step-scope.ts";
import { put } from "./put.ts";

/** For the cluster's other API servers to learn of a change to a CRD too, and for requests under way to end. */
const SETTLE_MS = 1000;

/** Applies a CRD that has the versions of both releases. */
export async function putBridge({ scope, before }: Migrator, bridge: KubeObject): Promise<void> {
  await put(scope, bridge, await scope.cluster.get(refOf(bridge)), before);
  (await scope.cluster.discovery()).learn(bridge);
}

export interface Migrator {
  scope: StepScope;
  /** The manifests that the CRD had until now. */
  before: KubeObject[];
}

/**
 * Leaves nothing that is stored in a dropped version or names one, and only then tells the API server so. It can be cut
 * off anywhere, and done again.
 */
export async function migrateObjects(migrator: Migrator, migration: Migration): Promise<void> {
  const { scope } = migrator;
  const { cluster } = scope;
  const { bridge: crd, closedBridge, target, dropped, rewritesAll } = migration;
  const { group, names } = crd.spec;
  const type = { apiVersion: `${group}/${target}`, kind: names.kind };
  const pages = () => pagesOnceServed(scope, `${apiPath(type.apiVersion)}/${names.plural}`, type);
  const hash = createHash("sha256")
    .update(`${type.apiVersion}/${type.kind}`)
    .digest()
    .subarray(0, 8)
    .toString("base64");
  const untilStoredAtTarget = (): Promise<void> =>
    untilServed(scope, crd, target, (resource) => resource && (resource.storageVersionHash ?? hash) === hash);
  scope.waitFor(crd, `its objects are being rewritten as ${target}`);

  let count = 0;
  if (rewritesAll) {
    await putBridge(migrator, crd);
    await untilStoredAtTarget();
    await sleep(SETTLE_MS, cluster.scope.signal);
    for await (const { items } of pages()) {
      await rewritePage(scope, items, migration);
      count += items.length;
      scope.countProgress(crd, count);
    }
  }

  // For as long as a version is served, each write at it names it in `managedFields` again.
  await putBridge(migrator, closedBridge);
  await untilStoredAtTarget();
  for (const version of dropped) await untilServed(scope, crd, version, (resource) => !resource);
  await sleep(SETTLE_MS, cluster.scope.signal);
  // Rewriting changes nothing the second time, unless a server was still storing the old version when it began.
  let isInDoubt = rewritesAll;
  let again = 0;
  for await (const { items } of pages()) {
    const due = items.filter((object) => isInDoubt || movedManagers(object, migration));
    isInDoubt = (await rewritePage(scope, due, migration)) && isInDoubt;
    again += due.length;
    scope.countProgress(crd, count + again);
  }
  if (rewritesAll)
    await cluster.patch(
      refOf(crd),
      { status: { storedVersions: [target] } },
      { subresource: "status", metadataOnly: true },
    );
  scope.stopWaitingFor(crd);
  if (count + again > 0) scope.note(`Rewrote ${counted(count || again, names.kind)} as ${type.apiVersion}.`);
}

/** Discovery can name a new version before the server that gets the request serves it. The list then starts again. */
async function* pagesOnceServed(
  scope: StepScope,
  path: string,
  type: ObjectType,
): AsyncGenerator<{ items: KubeObject[] }> {
  for (let tries = 0; ; tries++) {
    try {
      return yield* scope.cluster.pagesAt(path, type, { metadataOnly: true });
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
      await sleep(backoffMs(tries), scope.signal);
    }
  }
}

/** Every write has ended before a failure is passed on, since the caller may wait for a webhook and start again. */
async function rewritePage(scope: StepScope, objects: KubeObject[], migration: Migration): Promise<boolean> {
  const results = await Promise.allSettled(objects.map((object) => rewrite(scope, object, migration)));
  for (const result of results) if (result.status === "rejected") throw result.reason;
  return results.some((result) => result.status === "fulfilled" && result.value);
}

/** Waits until discovery's entry for a version of a CRD, if it has one, is as expected. */
async function untilServed(
  scope: StepScope,
  { spec }: KubeObject,
  version: string,
  isAsExpected: (resource: Untyped) => boolean,
): Promise<void> {
  for (let tries = 0; ; tries++) {
    const list = await scope.cluster.request(apiPath(`${spec.group}/${version}`)).catch(ignoring(404));
    if (isAsExpected(list?.resources?.find(({ name }: Untyped) => name === spec.names.plural))) return;
    await sleep(backoffMs(tries), scope.signal);
  }
}

/** True if the object was written. */
function rewrite({ cluster }: StepScope, listed: KubeObject, migration: Migration): Promise<boolean> {
  let attempts = 0;
  return retryOnConflict(async () => {
    const object = attempts++ === 0 ? listed : await cluster.get(refOf(listed), { metadataOnly: true });
    if (!object) return false;
    const [{ resourceVersion }, managedFields] = [object.metadata, movedManagers(object, migration)];
    const written = await cluster
      .patch(refOf(listed), { metadata: { resourceVersion, managedFields } }, { metadataOnly: true })
      .catch((error) => {
        if (error.isUnservedPath) throw error;
        return ignoring(404)(error);
      });
    return written !== undefined && written.metadata.resourceVersion !== resourceVersion;
  });
}
