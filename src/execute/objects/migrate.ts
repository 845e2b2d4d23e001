import { createHash } from "node:crypto";
import type { Migration } from "../../change/crd/migration.ts";
import { toApply } from "../../change/to-apply.ts";
import { ignoring } from "../../cluster/api-error.ts";
import { apiPath } from "../../cluster/paths.ts";
import { backoffMs, sleep, untilUncontended } from "../../cluster/retry.ts";
import { type KubeObject, refOf, type Untyped } from "../../model/object.ts";
import { counted } from "../../model/words.ts";
import type { StepScope } from "../step-scope.ts";

/** For the other API servers of the cluster to learn of the new storage version too. */
const SETTLE_MS = 1000;

/** Applies the CRD that has the versions of both releases, and stores at the new one. */
export async function bridge({ cluster }: StepScope, migration: Migration, live: KubeObject): Promise<KubeObject> {
  const applied = await cluster.apply(toApply(migration.bridge, live));
  (await cluster.discovery()).learn(applied);
  return applied;
}

/**
 * Rewrites every object in the storage version, and only then tells the API server that no other version is stored. It
 * can be cut off anywhere, and done again.
 */
export async function migrateObjects(scope: StepScope, crd: KubeObject, migration: Migration): Promise<void> {
  const { cluster } = scope;
  const { group, names } = crd.spec;
  const type = { apiVersion: `${group}/${migration.target}`, kind: names.kind };
  const pages = () => cluster.pagesAt(`${apiPath(type.apiVersion)}/${names.plural}`, type, { metadataOnly: true });
  scope.waitFor(crd, `its objects are being rewritten as ${migration.target}`);
  await untilStoredAt(scope, type, names.plural);
  await sleep(SETTLE_MS, cluster.scope.signal);

  let count = 0;
  for await (const { items } of pages()) {
    await rewritePage(scope, items, migration);
    count += items.length;
    scope.countProgress(crd, count);
  }
  // Rewriting changes nothing the second time, unless a server was still storing the old version when it began.
  for await (const { items } of pages()) if (!(await rewritePage(scope, items, migration))) break;
  await cluster.patch(
    refOf(crd),
    { status: { storedVersions: [migration.target] } },
    { subresource: "status", metadataOnly: true },
  );
  scope.stopWaitingFor(crd);
  if (count > 0) scope.note(`Rewrote ${counted(count, names.kind)} as ${type.apiVersion}.`);
}

/** Every write has ended before a failure is passed on, since the caller may wait for a webhook and start again. */
async function rewritePage(scope: StepScope, objects: KubeObject[], migration: Migration): Promise<boolean> {
  const results = await Promise.allSettled(objects.map((object) => rewrite(scope, object, migration)));
  for (const result of results) if (result.status === "rejected") throw result.reason;
  return results.some((result) => result.status === "fulfilled" && result.value);
}

async function untilStoredAt(
  scope: StepScope,
  { apiVersion, kind }: { apiVersion: string; kind: string },
  plural: string,
): Promise<void> {
  const hash = createHash("sha256").update(`${apiVersion}/${kind}`).digest().subarray(0, 8).toString("base64");
  for (let tries = 0; ; tries++) {
    const list = await scope.cluster.request(apiPath(apiVersion)).catch(ignoring(404));
    const resource = list?.resources?.find(({ name }: Untyped) => name === plural);
    if (resource && (resource.storageVersionHash ?? hash) === hash) return;
    await sleep(backoffMs(tries), scope.signal);
  }
}

/** True if the object was written. Its managers must stop naming a dropped version, or their next apply fails. */
function rewrite({ cluster }: StepScope, listed: KubeObject, { dropped }: Migration): Promise<boolean> {
  let attempts = 0;
  return untilUncontended(async () => {
    const object = attempts++ === 0 ? listed : await cluster.get(refOf(listed), { metadataOnly: true });
    if (!object) return false;
    const { resourceVersion, managedFields: entries = [] } = object.metadata;
    const isStale = ({ apiVersion }: { apiVersion: string }): boolean =>
      dropped.includes(apiVersion.split("/")[1] ?? "");
    const managedFields = entries.some(isStale)
      ? entries.map((entry) => (isStale(entry) ? { ...entry, apiVersion: listed.apiVersion } : entry))
      : undefined;
    const written = await cluster
      .patch(refOf(listed), { metadata: { resourceVersion, managedFields } }, { metadataOnly: true })
      .catch((error) => {
        if (error.isUnservedPath) throw error;
        return ignoring(404)(error);
      });
    return written !== undefined && written.metadata.resourceVersion !== resourceVersion;
  });
}
