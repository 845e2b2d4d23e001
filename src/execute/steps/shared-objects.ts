import type { Instance, Sharing } from "../../change/sharing.ts";
import { ADDON_LABEL, byKey, type KubeObject, keyOf, labelledFor, refOf } from "../../model/object.ts";
import type { StepScope } from "../step-scope.ts";
import { readLive } from "./in-scope.ts";

/** What a step writes. */
export interface SharedOut {
  objects: KubeObject[];
  live: Map<string, KubeObject>;
  /** The keys of the objects that pass from one instance to another. They have no history here to go back to. */
  passing: Set<string>;
}

/**
 * Takes out of a step's objects those that follow another instance, and adds that one's manifest where the object is not
 * yet labelled for it. `former` is all that the add-on had before.
 */
export async function shareOut(
  { cluster }: StepScope,
  sharing: Sharing,
  own: Pick<Instance, "addon" | "hooks">,
  { objects, live: read, former }: Omit<SharedOut, "passing"> & { former: KubeObject[] },
): Promise<SharedOut> {
  const shared = [...byKey([...former, ...objects]).values()].filter(sharing.sharedAs);
  const unread = shared.filter((object) => !read.has(keyOf(object)));
  const live = unread.length > 0 ? new Map([...read, ...(await readLive(cluster, unread))]) : read;
  const staying = byKey([...objects, ...own.hooks.map(({ object }) => object)]);
  const [handed, passing] = [[] as KubeObject[], new Set<string>()];
  for (const object of shared) {
    const [key, leader] = [keyOf(object), sharing.follows(object)];
    const label = labelledFor(live.get(key));
    if (leader) {
      if (live.has(key) && (label === undefined || label === labelledFor(leader))) continue;
      handed.push(leader);
      passing.add(key);
    } else if (staying.has(key)) {
      if (label !== undefined && label !== own.addon) passing.add(key);
    } else if (label === own.addon) {
      // What a hook has left is not written again. The label lets the last instance delete it.
      const labels = { [ADDON_LABEL]: labelledFor(sharing.sharedAs(object)) };
      await cluster.patch(refOf(object), { metadata: { labels } }, { metadataOnly: true });
    }
  }
  return { objects: [...sharing.led(objects), ...handed], live, passing };
}
