import { isCustomResource } from "../../change/kinds.ts";
import { ApiError, hasStatus } from "../../cluster/api-error.ts";
import { backoffMs, sleep } from "../../cluster/retry.ts";
import { deletesItself, type HealthJudge } from "../../health/health.ts";
import { describeObject, type KubeObject, refOf } from "../../model/object.ts";
import { ObjectFailure, type StepScope } from "../step-scope.ts";

type Sighting = { object: KubeObject; isGone: boolean };

/** The object as it was last seen, and then each change. Starting from there, a Job that deletes itself cannot slip by. */
async function* sightings({ cluster, signal }: StepScope, since: KubeObject): AsyncGenerator<Sighting> {
  const { namespace, name } = since.metadata;
  const fieldSelector = `metadata.name=${name.replace(/[\\,=]/g, "\\$&")}`;
  try {
    for await (const event of cluster.with({ signal }).watch(since, { namespace, fieldSelector, since })) {
      if (event.type !== "SYNCED") yield { object: event.object, isGone: event.type === "DELETED" };
    }
  } catch (error) {
    if (!hasStatus(error, 403, 405)) throw error;
  }
  // Some users may not watch, and some aggregated APIs cannot.
  for (;;) {
    await sleep(500, signal);
    const object = await cluster.get(refOf(since));
    yield { object: object ?? since, isGone: !object };
  }
}

export async function untilHealthy(
  scope: StepScope,
  applied: KubeObject,
  judge: HealthJudge,
  onProgress?: (object: KubeObject) => Promise<void>,
): Promise<void> {
  const isSettled = async (object: KubeObject): Promise<boolean> => {
    const { state, message = "it is not ready", note, newReadyPods } = judge(object, new Date());
    if (newReadyPods !== undefined) scope.countProgress(object, newReadyPods);
    if (state === "failed") throw new ObjectFailure(object, message);
    if (state === "healthy" && note) scope.note(`${describeObject(object)}: ${note}`);
    if (state === "healthy") return true;
    scope.waitFor(object, message);
    await onProgress?.(object);
    return false;
  };
  if (await isSettled(applied)) return;
  for await (const { object, isGone } of sightings(scope, applied)) {
    if (await isSettled(object)) break;
    if (isGone && deletesItself(applied)) break;
    if (isGone) throw new ObjectFailure(applied, "it was deleted before it turned healthy");
  }
  scope.stopWaitingFor(applied);
}

export async function untilGone(scope: StepScope, deleted: KubeObject): Promise<void> {
  const live = await scope.cluster.get(refOf(deleted));
  if (!live || live.metadata.uid !== deleted.metadata.uid) return;
  const { finalizers = [] } = live.metadata;
  scope.waitFor(live, `it is being deleted${finalizers.length > 0 ? `, and waits for ${finalizers.join(", ")}` : ""}`);
  for await (const { object, isGone } of sightings(scope, live))
    if (isGone || object.metadata.uid !== live.metadata.uid) break;
  scope.stopWaitingFor(live);
}

export async function deleteAndWait(scope: StepScope, live: KubeObject): Promise<void> {
  await scope.cluster.delete(refOf(live), { uid: live.metadata.uid });
  await untilGone(scope, live);
}

/** A changed policy reaches the admission chain a moment after it is written. */
const POLICY_LAG_MS = 5000;

/** A refusal that is about the moment, not about the object. */
function isForNow(error: ApiError, object: KubeObject, elapsedMs: number): boolean {
  if (error.failedWebhook || error.isConversionFailure || (error.isUnservedPath && isCustomResource(object)))
    return true;
  if (/ValidatingAdmissionPolicy .* denied request|already allocated/.test(error.message))
    return elapsedMs < POLICY_LAG_MS;
  return /error looking up service account/.test(error.message);
}

/** Writes an object, trying again until the step's time is up while it is only the moment that is wrong. */
export async function persistently<T>(
  scope: StepScope,
  object: KubeObject,
  write: (attempt: number) => Promise<T>,
  onBlocked?: (error: ApiError) => void,
): Promise<T> {
  const startedAt = Date.now();
  for (let attempt = 0; ; attempt++) {
    try {
      const result = await write(attempt);
      scope.stopWaitingFor(object);
      return result;
    } catch (cause) {
      if (!(cause instanceof ApiError)) throw cause;
      if (!isForNow(cause, object, Date.now() - startedAt)) throw new ObjectFailure(object, cause.message, { cause });
      scope.waitFor(object, cause.message);
      onBlocked?.(cause);
      await sleep(backoffMs(attempt), scope.signal);
    }
  }
}
