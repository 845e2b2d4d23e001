import { hasStatus } from "../../cluster/api-error.ts";
import { sleep } from "../../cluster/retry.ts";
import type { WatchEvent } from "../../cluster/watch.ts";
import type { ObjectType } from "../../model/object.ts";
import type { Context } from "../context.ts";

const RETRY_MS = 5000;

export interface Follower {
  onEvent(event: WatchEvent): void;
  /** The watch has broken, and deletions go unseen until it has started again. */
  onBreak(error: unknown): void;
}

/** Watches the metadata of a kind's objects until the context ends. */
export async function follow(
  { cluster, signal, settings }: Context,
  { namespace, ...type }: ObjectType & { namespace?: string },
  { onEvent, onBreak }: Follower,
): Promise<void> {
  while (!signal.aborted) {
    try {
      for await (const event of cluster.watch(type, { namespace, metadataOnly: true })) onEvent(event);
    } catch (error) {
      if (signal.aborted) return;
      onBreak(error);
      if (hasStatus(error, 405)) return;
      await sleep(hasStatus(error, 403, 404) ? settings.intervalMs : RETRY_MS, signal).catch(() => {});
    }
  }
}
