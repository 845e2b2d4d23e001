import { driftOf, formatField } from "../../change/drift.ts";
import { isWorkload } from "../../change/kinds.ts";
import { masked } from "../../change/secrets.ts";
import { deletesItself, type HealthJudge, healthJudge } from "../../health/health.ts";
import type { Wish } from "../../model/addon.ts";
import { describeObject, type KubeObject, refOf } from "../../model/object.ts";
import type { AddonReport } from "../../model/status.ts";
import type { Revision } from "../../state/revision.ts";

export type AddonHealth = Required<Pick<AddonReport, "healthy" | "errors" | "drift" | "components">>;

/** The rules that an installed add-on is judged by. Its wish may have gained some since it was applied. */
export function judgeOf({ health }: Revision, wish: Wish | undefined): Promise<HealthJudge> {
  return healthJudge({
    ignore: [...(health.ignore ?? []), ...(wish?.health?.ignore ?? [])],
    checks: [...(health.checks ?? []), ...(wish?.health?.checks ?? [])],
  });
}

/** How an installed add-on's objects are doing, and where they have drifted. */
export async function healthOfAddon(
  current: Revision,
  wish: Wish | undefined,
  read: (object: KubeObject) => Promise<KubeObject | undefined>,
): Promise<AddonHealth> {
  const judge = await judgeOf(current, wish);
  const pairs = await Promise.all(current.objects.map(async (object) => ({ object, live: await read(object) })));
  const present = pairs.filter(({ object, live }) => live || !deletesItself(object));
  const components = present.map(({ object, live }) => {
    const { state, message, note } = live
      ? judge(live, new Date())
      : { state: "failed", message: "it is missing", note: undefined };
    const remark = message ?? note;
    return { ...refOf(object), healthy: state === "healthy", message: remark && masked(remark, current) };
  });
  const drift = present.flatMap(({ object, live }) => {
    const fields = live ? driftOf(object, live).map(({ path }) => formatField(path)) : [];
    return live && fields.length === 0 ? [] : [{ object: describeObject(object), missing: !live, fields }];
  });
  const ill = components
    .filter(({ healthy }) => !healthy)
    .sort((a, b) => Number(isWorkload(b)) - Number(isWorkload(a)));
  return {
    healthy: ill.length === 0,
    errors: ill.map((component) => `${describeObject(component)}: ${component.message}`),
    drift,
    components,
  };
}
