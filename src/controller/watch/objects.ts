import type { Discovery } from "../../cluster/discovery.ts";
import type { WatchEvent } from "../../cluster/watch.ts";
import { messageOf } from "../../model/errors.ts";
import { groupKind, isCrd, keyOf, type ObjectRef, type ObjectType, refOf } from "../../model/object.ts";
import type { Context } from "../context.ts";
import { withOwnSignal } from "../loop.ts";
import { follow } from "./follow.ts";

const COMPONENT_LABEL = "components.addonctl.dev/";
/** These change all the time, and say nothing about an add-on. */
const UNWATCHED = /^(addonctl\.dev\/.*|(events\.k8s\.io)?\/Event|coordination\.k8s\.io\/Lease)$/;

export interface ObjectListeners {
  /** With no `resourceVersion`, the object is gone. */
  onObject(key: string, resourceVersion: string | undefined): void;
  onLabels(): void;
  onCrd(): void;
}

interface KindWatch {
  stop(): void;
  isLive: boolean;
  labelled: Map<string, { ref: ObjectRef; addons: string[] }>;
}

/** Watches the metadata of every kind, as the garbage collector does, because no selector matches a label's prefix. */
export class ObjectWatch {
  private readonly kinds = new Map<string, KindWatch>();

  constructor(
    private readonly context: Context,
    private readonly listeners: ObjectListeners,
  ) {}

  cover(discovery: Discovery): void {
    // Reversed, so that the preferred version is the one that stays.
    const served = new Map(
      discovery
        .all()
        .reverse()
        .map((resource) => [groupKind(resource), resource]),
    );
    for (const [kind, watch] of this.kinds) {
      if (served.has(kind)) continue;
      watch.stop();
      this.kinds.delete(kind);
      for (const key of watch.labelled.keys()) this.listeners.onObject(key, undefined);
    }
    for (const [name, { apiVersion, kind }] of served)
      if (!this.kinds.has(name) && !UNWATCHED.test(name)) this.start({ apiVersion, kind });
  }

  isLive(type: ObjectType): boolean {
    return this.kinds.get(groupKind(type))?.isLive === true;
  }

  /** The objects that are labelled as components, by add-on. */
  labelled(): Map<string, ObjectRef[]> {
    const byAddon = new Map<string, ObjectRef[]>();
    for (const { ref, addons } of [...this.kinds.values()].flatMap(({ labelled }) => [...labelled.values()])) {
      for (const addon of addons) if (!byAddon.get(addon)?.push(ref)) byAddon.set(addon, [ref]);
    }
    return byAddon;
  }

  private start(type: ObjectType): void {
    const watching = withOwnSignal(this.context, (context, stop) => {
      const watch: KindWatch = { stop, isLive: false, labelled: new Map() };
      this.kinds.set(groupKind(type), watch);
      return follow(context, type, {
        onEvent: (event) => this.take(watch, event),
        onBreak: (error) => {
          watch.isLive = false;
          watch.labelled.clear();
          context.log.debug(type, `Not watching: ${messageOf(error)}`);
        },
      });
    });
    watching.catch(() => {});
  }

  private take(watch: KindWatch, event: WatchEvent): void {
    if (event.type === "SYNCED") {
      watch.isLive = true;
      return;
    }
    const { object } = event;
    const [key, isGone] = [keyOf(object), event.type === "DELETED"];
    const addons = Object.keys((!isGone && object.metadata.labels) || {})
      .filter((label) => label.startsWith(COMPONENT_LABEL))
      .map((label) => label.slice(COMPONENT_LABEL.length));
    if (addons.join() !== (watch.labelled.get(key)?.addons.join() ?? "")) {
      if (addons.length > 0) watch.labelled.set(key, { ref: refOf(object), addons });
      else watch.labelled.delete(key);
      this.listeners.onLabels();
    }
    this.listeners.onObject(key, isGone ? undefined : object.metadata.resourceVersion);
    if (isCrd(object)) this.listeners.onCrd();
  }
}
