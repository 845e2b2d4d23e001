import type { IncomingMessage } from "node:http";
import { createInterface } from "node:readline";
import { AddonctlError } from "../model/errors.ts";
import { type KubeObject, keyOf, type ObjectType } from "../model/object.ts";
import { hasStatus } from "./api-error.ts";
import { backoffMs, sleep } from "./retry.ts";

/** A deletion that was only noticed by listing again carries no more than the object's identity. */
export type WatchEvent = { type: "ADDED" | "MODIFIED" | "DELETED"; object: KubeObject } | { type: "SYNCED" };

export interface Page {
  items: KubeObject[];
  resourceVersion: string;
}

export interface WatchSource {
  list(): AsyncGenerator<Page>;
  open(
    resourceVersion: string,
    timeoutSeconds: number,
  ): Promise<{ resource: ObjectType; response: IncomingMessage } | undefined>;
  since?: KubeObject;
  signal?: AbortSignal;
}

/** Short, because a connection that died in silence is only noticed when its time is up. */
const WATCH_SECONDS = 60;

interface Position {
  /** Absent: the next round has to list. */
  resourceVersion?: string;
  known: Map<string, KubeObject>;
}

export async function* watchObjects(source: WatchSource): AsyncGenerator<WatchEvent> {
  const position: Position = { resourceVersion: source.since?.metadata.resourceVersion, known: new Map() };
  if (source.since) remember(position, source.since);
  for (let failures = 0; ; failures++) {
    const startedAt = Date.now();
    if (!position.resourceVersion) yield* relist(source, position);
    try {
      yield* follow(source, position);
    } catch (error) {
      source.signal?.throwIfAborted();
      if (hasStatus(error, 410)) position.resourceVersion = undefined;
      else if (error instanceof AddonctlError) throw error;
    }
    if (Date.now() - startedAt > 5000) failures = 0;
    await sleep(backoffMs(failures), source.signal);
  }
}

function remember(
  { known }: Position,
  { apiVersion, kind, metadata: { name, namespace, uid, resourceVersion } }: KubeObject,
): void {
  const identity = { apiVersion, kind, metadata: { name, namespace, uid, resourceVersion } };
  known.set(keyOf(identity), identity);
}

async function* relist(source: WatchSource, position: Position): AsyncGenerator<WatchEvent> {
  const before = position.known;
  position.known = new Map();
  for await (const { items, resourceVersion } of source.list()) {
    // A kind that cannot be watched lists with no version. Asking all the same gets a refusal, in place of endless lists.
    position.resourceVersion ??= resourceVersion || "0";
    for (const object of items) {
      const seen = before.get(keyOf(object))?.metadata.resourceVersion;
      remember(position, object);
      if (seen !== object.metadata.resourceVersion) yield { type: seen ? "MODIFIED" : "ADDED", object };
    }
  }
  for (const [key, object] of before) if (!position.known.has(key)) yield { type: "DELETED", object };
  yield { type: "SYNCED" };
}

async function* follow(source: WatchSource, position: Position): AsyncGenerator<WatchEvent> {
  const stream = position.resourceVersion ? await source.open(position.resourceVersion, WATCH_SECONDS) : undefined;
  if (!stream) {
    position.resourceVersion = undefined;
    return;
  }
  const { apiVersion, kind } = stream.resource;
  try {
    for await (const line of createInterface({ input: stream.response })) {
      const { type, object } = JSON.parse(line);
      position.resourceVersion = type === "ERROR" ? undefined : object.metadata.resourceVersion;
      if (type === "ERROR") return;
      if (type === "BOOKMARK") continue;
      Object.assign(object, { apiVersion, kind });
      if (type === "DELETED") position.known.delete(keyOf(object));
      else remember(position, object);
      yield { type, object };
    }
  } finally {
    stream.response.on("error", () => {}).destroy();
  }
}
