import { sleep } from "../../cluster/retry.ts";
import { ADDON, CATALOG, CONFIG_MAP, INSTALL_PLAN, SECRET } from "../../cluster/types.ts";
import { messageOf } from "../../model/errors.ts";
import { type KubeObject, type ObjectType, SYSTEM_NAMESPACE } from "../../model/object.ts";
import type { Context } from "../context.ts";
import { follow } from "./follow.ts";

const VERSION_POLL_MS = 5000;

export interface RecordListeners {
  /** A Catalog's spec has changed. */
  onCatalog(): void;
  /** A Secret that is no revision has changed, so perhaps a pull secret. */
  onSecret(): void;
  /** Something that plans are made from has changed. */
  onInput(): void;
  /** Only an Addon's status or metadata has changed. */
  onStatus(): void;
}

/** Tells of every change to what the controller works from. */
export async function watchRecords(context: Context, listeners: RecordListeners): Promise<void> {
  const { onCatalog, onSecret, onInput, onStatus } = listeners;
  const watch = (type: ObjectType & { namespace?: string }, onChange: OnChange): Promise<void> =>
    watchChanges(context, type, onChange);
  const namespace = SYSTEM_NAMESPACE;
  await Promise.all([
    watch(ADDON, (isNewSpec) => (isNewSpec ? onInput() : onStatus())),
    watch(CATALOG, (isNewSpec) => isNewSpec && onCatalog()),
    watch(INSTALL_PLAN, onInput),
    watch({ ...CONFIG_MAP, namespace }, onInput),
    watch({ ...SECRET, namespace }, (_, object) => {
      onInput();
      if (!isRevision(object)) onSecret();
    }),
    pollVersion(context, onInput),
  ]);
}

const isRevision = (secret: KubeObject | undefined): boolean => /\.v\d+(\.part\d+)?$/.test(secret?.metadata.name ?? "");

/** With no object, anything may have changed. */
type OnChange = (isNewSpec: boolean, object?: KubeObject) => void;

function watchChanges(context: Context, type: ObjectType, onChange: OnChange): Promise<void> {
  const generations = new Map<string, string>();
  let hasBroken = false;
  return follow(context, type, {
    onEvent(event) {
      if (event.type === "SYNCED") {
        if (hasBroken) onChange(true);
        hasBroken = false;
        return;
      }
      const { name, uid, generation } = event.object.metadata;
      const isNewSpec = event.type === "DELETED" || generations.get(name) !== `${uid} ${generation}`;
      if (event.type === "DELETED") generations.delete(name);
      else generations.set(name, `${uid} ${generation}`);
      onChange(isNewSpec, event.object);
    },
    onBreak(error) {
      hasBroken = true;
      generations.clear();
      context.log.warn({ kind: type.kind }, `The watch has broken: ${messageOf(error)}`);
    },
  });
}

/** The server's version cannot be watched. An outage counts as a change too, since what was read then may be partial. */
async function pollVersion({ cluster, signal, log }: Context, onChange: () => void): Promise<void> {
  const impatient = cluster.with({ patienceMs: 0 });
  let last: string | undefined;
  while (!signal.aborted) {
    const kubernetes = await impatient
      .checkReady()
      .then(() => impatient.version())
      .catch(() => undefined);
    if (kubernetes && kubernetes !== last) {
      log.debug({ kubernetes }, "The API server is ready.");
      onChange();
    }
    last = kubernetes;
    await sleep(kubernetes ? VERSION_POLL_MS : VERSION_POLL_MS / 5, signal).catch(() => {});
  }
}
