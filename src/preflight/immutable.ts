import { immutableChange } from "../change/immutable.ts";
import { isJob, isStatefulSet } from "../change/kinds.ts";
import { manifestsOf, toApply } from "../change/to-apply.ts";
import { byKey, describeObject, type KubeObject, keyOf, labelledFor } from "../model/object.ts";
import { gather } from "../observe/live-objects.ts";
import type { PreparedRun } from "../prepare/prepared-run.ts";
import { releaseWriting } from "../prepare/rendered-step.ts";
import { blocker, type Finding, type Problem, warningsOf } from "./finding.ts";

/** Warns of each object that has to be replaced, and refuses where that would lose something. */
export async function checkImmutableFields({ renderedSteps, live }: PreparedRun): Promise<Finding[]> {
  const refused: Problem[] = [];
  const warnings = await gather(renderedSteps, (renderedStep) => {
    const { addon, rendered, before, isFirst } = renderedStep;
    const former = byKey(before.flatMap(({ objects }) => objects));
    return gather(rendered.objects, async (object) => {
      const earlier = former.get(keyOf(object)) ?? ((await live.metadata(object)) && (await live.whole(object)));
      const change = earlier && immutableChange(object, earlier);
      if (!change || isJob(object)) return [];
      // The user may have deleted the object, or made it anew, as an earlier refusal advised.
      const existing = isFirst ? await live.whole(object) : earlier;
      if (!existing || (!change.canReplace && !immutableChange(object, existing))) return [];
      const what = `${releaseWriting(renderedStep, object)} changes ${change.field} of ${describeObject(object)}`;
      const isAdopted = !former.has(keyOf(object)) && labelledFor(earlier) === undefined;
      if (change.canReplace && !isAdopted)
        return [`${what}, which is immutable, so it is replaced: deleted, then created again.`];
      refused.push({ addon, problem: `${what}, which ${change.canReplace ? "is being adopted" : "holds data"}` });
      return [];
    });
  });
  return [
    ...blocker(refused, "data-at-risk", "These fields are immutable, and addonctl will not replace their objects:", [
      "Keep the field as it is, with the add-on's values or a patch.",
      "Or save what the object holds, delete it yourself, and run this again. With kubectl delete --cascade=orphan, a StatefulSet's pods and volumes stay.",
    ]),
    ...warningsOf(warnings),
  ];
}

const deletesClaimsWhenScaled = (object: KubeObject): boolean =>
  isStatefulSet(object) &&
  object.spec?.volumeClaimTemplates?.length > 0 &&
  object.spec.persistentVolumeClaimRetentionPolicy?.whenScaled === "Delete";

/** Refuses to scale down a StatefulSet whose policy is to delete the PVCs of the pods that go. */
export async function checkScaling({ renderedSteps, live }: PreparedRun): Promise<Finding[]> {
  const problems = await gather(renderedSteps, ({ addon, step, rendered, before, isFirst }) =>
    gather(rendered.objects.filter(deletesClaimsWhenScaled), async (set) => {
      const manifests = manifestsOf(
        set,
        before.flatMap(({ objects }) => objects),
      );
      const earlier = isFirst ? await live.whole(set) : manifests.at(-1);
      const [from, to] = [
        earlier?.spec.replicas,
        toApply(set, isFirst ? earlier : undefined, manifests).spec.replicas ?? Infinity,
      ];
      return to < from
        ? [{ addon, problem: `${addon} ${step.to} scales ${describeObject(set)} from ${from} to ${to}` }]
        : [];
    }),
  );
  return blocker(
    problems,
    "data-at-risk",
    "These StatefulSets would delete PersistentVolumeClaims, as they say whenScaled: Delete:",
    [
      "Keep their replicas, or set whenScaled to Retain, with the add-on's values or a patch.",
      "If the PersistentVolumeClaims are to go, scale down with kubectl scale first.",
    ],
  );
}
