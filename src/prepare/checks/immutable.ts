import { immutableChange } from "../../change/immutable.ts";
import { isJob } from "../../change/kinds.ts";
import { describeObject, keyOf, labelledFor } from "../../model/object.ts";
import { byKey } from "../drafts/work.ts";
import type { PreparedRun } from "../prepared-run.ts";
import { type Finding, gather, refuseFor } from "./refusal.ts";

/** Warns of each object that has to be replaced, and refuses where that would lose something. */
export async function checkImmutableFields({ works, live }: PreparedRun): Promise<string[]> {
  const refused: Finding[] = [];
  const warnings = await gather(works, ({ addon, step, draft, before }) => {
    const former = byKey(before.flatMap(({ objects }) => objects));
    return gather(draft.objects, async (object) => {
      const earlier = former.get(keyOf(object)) ?? ((await live.metadata(object)) && (await live.whole(object)));
      const change = earlier && immutableChange(object, earlier);
      if (!change || isJob(object)) return [];
      const what = `${addon} ${step.to} changes ${change.field} of ${describeObject(object)}`;
      const isAdopted = !former.has(keyOf(object)) && labelledFor(earlier) === undefined;
      if (change.canReplace && !isAdopted)
        return [`${what}, which is immutable, so it is replaced: deleted, then created again.`];
      refused.push({ addon, problem: `${what}, which ${change.canReplace ? "is being adopted" : "holds data"}` });
      return [];
    });
  });
  refuseFor(refused, "data-at-risk", "These fields are immutable, and addonctl will not replace their objects:", [
    "Keep the field as it is, with the add-on's values or a patch.",
    "Or save what the object holds, delete it yourself, and run this again.",
  ]);
  return warnings;
}
