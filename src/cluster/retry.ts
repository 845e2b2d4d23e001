import { setTimeout } from "node:timers/promises";
import { AddonctlError, messageOf } from "../model/errors.ts";
import { ApiError, hasStatus } from "./api-error.ts";
import type { Transport } from "./transport.ts";

/** Long enough for an API server to restart. */
const PATIENCE_MS = 120_000;
const FIRST_CONTACT_ATTEMPTS = 5;
const MOST_RETRY_AFTER_MS = 60_000;
const PASSING_NETWORK_FAULT =
  /^(ECONN\w+|EPIPE|ETIMEDOUT|EAI_AGAIN|ENOTFOUND|E(HOST|NET)UNREACH|ERR_STREAM_PREMATURE_CLOSE)$/;

export interface RetryOptions {
  signal?: AbortSignal;
  /** How long to go on trying. */
  patienceMs?: number;
  /** The caller knows better how long to wait for an admission webhook, and what to do meanwhile. */
  handlesWebhooks?: boolean;
}

/** Waits, or throws the signal's own reason. */
export async function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  await setTimeout(ms, undefined, { signal }).catch(() => signal?.throwIfAborted());
}

/** Doubles from 50 ms to 3 s, with jitter so that requests that failed together do not return together. */
export function backoffMs(attempt: number): number {
  return Math.min(3000, 50 * 2 ** attempt) * (0.5 + Math.random() / 2);
}

/** The one retry policy for every request to the API server. */
export async function withRetries<T>(
  transport: Transport,
  attempt: () => Promise<T>,
  options: RetryOptions,
): Promise<T> {
  const deadline = Date.now() + (options.patienceMs ?? PATIENCE_MS);
  let refreshes = 0;
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      options.signal?.throwIfAborted();
      if (hasStatus(error, 401) && refreshes++ < 2) continue;
      const asked = error instanceof ApiError ? Math.min(error.retryAfterMs, MOST_RETRY_AFTER_MS) : 0;
      const delay = Math.max(asked, backoffMs(failures));
      const neverReached =
        !transport.hasAnswered && (failures + 1 >= FIRST_CONTACT_ATTEMPTS || codeOf(error) === "ETIMEDOUT");
      if (!isPassing(error, options) || neverReached || Date.now() + delay > deadline)
        throw explained(error, transport);
      await sleep(delay, options.signal);
    }
  }
}

const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException).code);

function isPassing(error: unknown, { handlesWebhooks }: RetryOptions): boolean {
  if (!(error instanceof ApiError)) return PASSING_NETWORK_FAULT.test(codeOf(error));
  if (error.isInvalidObject || error.isConversionFailure || (error.failedWebhook && handlesWebhooks)) return false;
  if (error.isStorageFull || (error.status === 500 && /too large|larger than max/.test(error.message))) return false;
  return [408, 429, 500, 502, 503, 504].includes(error.status);
}

function explained(cause: unknown, { server, context, proxy }: Transport): AddonctlError {
  if (cause instanceof AddonctlError) return cause;
  const why = messageOf(cause) || codeOf(cause);
  return new AddonctlError(
    "cluster-unreachable",
    `Cannot reach the cluster at ${server} (context ${context})${proxy ? ` through the proxy ${proxy}` : ""}: ${why}`,
    {
      remedies: [
        "Check that it is running and that you can reach it, or choose another with --context or --kubeconfig.",
      ],
      cause,
    },
  );
}

/** Runs a read-change-write again when someone else, or its own retried request, wrote in between. */
export async function retryOnConflict<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!hasStatus(error, 409) || tries === 20) throw error;
    }
  }
}
