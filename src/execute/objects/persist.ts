import { isCustomResource } from "../../change/kinds.ts";
import { ApiError } from "../../cluster/api-error.ts";
import { backoffMs, sleep } from "../../cluster/retry.ts";
import type { KubeObject } from "../../model/object.ts";
import { ObjectFailure, type StepScope } from "../step-scope.ts";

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
