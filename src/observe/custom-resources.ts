import { schemaChange } from "../change/crd/compatibility.ts";
import { storageVersion, versionsOf } from "../change/crd/migration.ts";
import { ApiError } from "../cluster/api-error.ts";
import type { Cluster, ListOptions } from "../cluster/cluster.ts";
import { backoffMs, sleep } from "../cluster/retry.ts";
import { apiPath } from "../cluster/wire.ts";
import { AddonctlError } from "../model/errors.ts";
import { describeObject, type KubeObject, keyOf } from "../model/object.ts";
import { listed } from "../model/words.ts";

const MOST_NAMED = 25;

/** How to wait for a webhook that is down. The signal ends the waiting. */
export interface Patience {
  signal: AbortSignal;
  onWait?(message: string): void;
}

/** Tries again for as long as a conversion or admission webhook is what fails. */
async function despiteWebhooks<T>(attempt: () => Promise<T>, { signal, onWait }: Patience): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ApiError && (error.isConversionFailure || error.failedWebhook))) throw error;
      onWait?.(error.message);
      await sleep(backoffMs(failures), signal).catch((reason) => {
        throw reason instanceof AddonctlError ? reason : error;
      });
    }
  }
}

/** Visits a CRD's objects page by page. A list that fails starts again, and is never taken for an empty one. */
export async function eachPageOf(
  cluster: Cluster,
  crd: KubeObject,
  options: ListOptions & Patience & { version?: string },
  visit: (objects: KubeObject[]) => Promise<void> | void,
): Promise<void> {
  const version = options.version ?? [storageVersion(crd), ...versionsOf(crd)].find((each) => each?.served)?.name;
  if (!version) return;
  const type = { apiVersion: `${crd.spec.group}/${version}`, kind: crd.spec.names.kind };
  const path = `${apiPath(type.apiVersion)}/${crd.spec.names.plural}`;
  await despiteWebhooks(async () => {
    for await (const { items } of cluster.pagesAt(path, type, options)) await visit(items);
  }, options);
}

/** What a new CRD would do to the objects that exist, each as `object: problems`. The add-on's own objects do not count. */
export async function harmOfCrd(
  cluster: Cluster,
  wanted: KubeObject,
  live: KubeObject,
  own: Set<string>,
  patience: Patience,
): Promise<{ serious: string[]; inStatus: string[] }> {
  const change = schemaChange(wanted, live);
  const found = { serious: new Set<string>(), inStatus: new Set<string>() };
  if (change) {
    await eachPageOf(cluster, live, { ...patience, version: change.readAt }, async (objects) => {
      for (const object of objects) {
        if (own.has(keyOf(object)) || found.serious.size >= MOST_NAMED) continue;
        const harm = await change.harmTo(object);
        for (const kind of ["serious", "inStatus"] as const) {
          if (harm[kind].length > 0 && found[kind].size < MOST_NAMED)
            found[kind].add(`${describeObject(object)} (${listed(harm[kind], 5)})`);
        }
      }
    });
  }
  return { serious: [...found.serious], inStatus: [...found.inStatus] };
}
