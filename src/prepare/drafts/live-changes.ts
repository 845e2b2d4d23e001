import { childAt } from "../../change/drift.ts";
import { ignoring } from "../../cluster/api-error.ts";
import { isMap, type KubeObject, keyOf, type Untyped } from "../../model/object.ts";
import type { StepChanges } from "../../model/step-changes.ts";
import { gather } from "../checks/refusal.ts";
import type { Drift, LiveObjects } from "../observe/live-objects.ts";
import type { PreparedRun } from "../prepared-run.ts";
import { byKey, changesOf } from "./work.ts";

/** What each step changes, starting from what is really in the cluster. */
export function liveChanges({ works, live, observed }: PreparedRun): Promise<StepChanges[]> {
  const all = changesOf(works).map(async (changes, index) => {
    const current = works[index]?.isFirst ? observed.stored.addons.get(changes.step.addon ?? "")?.current : undefined;
    const drifts = new Map((await live.drift(current?.objects ?? [])).map((drift) => [keyOf(drift.object), drift]));
    const before = changes.before.flatMap((object) => {
      const drift = drifts.get(keyOf(object));
      return drift ? asEdited(drift) : [object];
    });
    return { ...changes, before: [...before, ...(await foundObjects(changes, live))] };
  });
  return Promise.all(all);
}

/** The manifest with someone's edits made in it, or nothing if they deleted the object. */
function asEdited({ object, edits }: Drift): KubeObject[] {
  const edited = structuredClone(object);
  for (const { path, live } of edits) {
    const [parent, last = ""] = [path.slice(0, -1).reduce(childAt, edited), path.at(-1)];
    if (typeof last !== "string") parent.splice(parent.indexOf(childAt(parent, last)), 1);
    else if (live === undefined) delete parent[last];
    else parent[last] = live;
  }
  return edits.length > 0 ? [edited] : [];
}

/** An object that is there already is changed, not added. Only the fields that its manifest names are compared. */
async function foundObjects(changes: StepChanges, live: LiveObjects): Promise<KubeObject[]> {
  const known = byKey(changes.before);
  return gather(changes.after, async (object) => {
    const existing = !known.has(keyOf(object)) && (await live.whole(object).catch(ignoring(403)));
    return existing ? [shapedLike(object, existing)] : [];
  });
}

function shapedLike(wanted: Untyped, live: Untyped): Untyped {
  if (Array.isArray(wanted) && Array.isArray(live)) {
    const counterpart = (item: Untyped, index: number): unknown =>
      item?.name ? wanted.find((each) => each?.name === item.name) : wanted[index];
    return live.map((item, index) => shapedLike(counterpart(item, index), item));
  }
  if (!isMap(wanted) || !isMap(live)) return live;
  return Object.fromEntries(
    Object.keys(wanted).flatMap((key) => (key in live ? [[key, shapedLike(wanted[key], live[key])]] : [])),
  );
}
