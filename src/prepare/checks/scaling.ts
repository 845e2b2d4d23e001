import { isStatefulSet } from "../../change/kinds.ts";
import { toApply } from "../../change/to-apply.ts";
import { describeObject, type KubeObject, keyOf } from "../../model/object.ts";
import { byKey } from "../drafts/work.ts";
import type { PreparedRun } from "../prepared-run.ts";
import { gather, refuseFor } from "./refusal.ts";

const deletesClaimsWhenScaled = (object: KubeObject): boolean =>
  isStatefulSet(object) &&
  object.spec?.volumeClaimTemplates?.length > 0 &&
  object.spec.persistentVolumeClaimRetentionPolicy?.whenScaled === "Delete";

/** Refuses to scale down a StatefulSet whose policy is to delete the claims of the pods that go. */
export async function checkScaling({ works, live }: PreparedRun): Promise<void> {
  const findings = await gather(works, ({ addon, step, draft, before, isFirst }) =>
    gather(draft.objects.filter(deletesClaimsWhenScaled), async (set) => {
      const earlier = isFirst ? await live.whole(set) : byKey(before.flatMap(({ objects }) => objects)).get(keyOf(set));
      const [from, to] = [
        earlier?.spec.replicas,
        toApply(set, isFirst ? earlier : undefined).spec.replicas ?? Infinity,
      ];
      return to < from
        ? [{ addon, problem: `${addon} ${step.to} scales ${describeObject(set)} from ${from} to ${to}` }]
        : [];
    }),
  );
  refuseFor(
    findings,
    "data-at-risk",
    "These StatefulSets would delete volume claims, as they say whenScaled: Delete:",
    [
      "Keep their replicas, or set whenScaled to Retain, with the add-on's values or a patch.",
      "If the claims are to go, scale down with kubectl scale first.",
    ],
  );
}
