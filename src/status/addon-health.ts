import { differences, driftOf, formatField, isLeftToOthers } from "../change/drift.ts";
import { isWorkload } from "../change/kinds.ts";
import { redactor } from "../change/secrets.ts";
import type { Sharing } from "../change/sharing.ts";
import { ignoring } from "../cluster/api-error.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { deletesItself, type HealthJudge, healthJudge } from "../health/health.ts";
import type { Wish } from "../model/addon.ts";
import { healthUnder } from "../model/fields.ts";
import { describeObject, type KubeObject, labelledFor } from "../model/object.ts";
import type { AddonReport } from "../model/status.ts";
import { listed } from "../model/words.ts";
import type { Revision } from "../state/revision.ts";

export type AddonHealth = Required<Pick<AddonReport, "healthy" | "errors" | "drift" | "components">>;

/** The rules that an installed add-on is judged by. Its spec may have changed them since it was applied. */
export function judgeOf(revision: Revision, wish: Wish | undefined): Promise<HealthJudge> {
  return healthJudge(healthUnder(revision, wish));
}

/** How an installed add-on's objects are doing, and where they have drifted. */
export async function healthOfAddon(
  current: Revision,
  wish: Wish | undefined,
  read: (object: KubeObject) => Promise<KubeObject | undefined>,
  { objects = current.objects, sharing }: { objects?: KubeObject[]; sharing?: Sharing } = {},
): Promise<AddonHealth> {
  const judge = await judgeOf(current, wish);
  const pairs = await Promise.all(objects.map(async (object) => ({ object, live: await read(object) })));
  const present = pairs.filter(({ object, live }) => live || !deletesItself(object));
  const secrets = redactor(
    [current],
    pairs.flatMap(({ live }) => live ?? []),
  );
  const components = present.map(({ object, live }) => {
    const { state, message, note } = live
      ? judge(live, new Date())
      : { state: "failed", message: "it is missing", note: undefined };
    const leader = labelledFor(sharing?.follows(object));
    const remark = message ?? note ?? (leader && `follows ${leader}`) ?? (live && fieldsLeftToOthers(object, live));
    return { ...secrets.ref(object), healthy: state === "healthy", message: remark && secrets.text(remark) };
  });
  const drift = present.flatMap(({ object, live }) => {
    if (sharing?.follows(object)) return [];
    const fields = live ? driftOf(object, live).map(({ path }) => secrets.copies(formatField(path))) : [];
    return live && fields.length === 0 ? [] : [{ object: describeObject(secrets.ref(object)), missing: !live, fields }];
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

/** Says so if the add-on was adopted by the first release, which left Helm's record in place. */
export async function staleRecordOf(cluster: Cluster, current: Revision | undefined): Promise<string | undefined> {
  if (!current || current.packaging) return undefined;
  const { holdsOn } = await import("../installers/helm/helm.ts");
  const holds = await holdsOn(cluster, { ...current, live: [] }).catch(ignoring(403));
  const hold = holds?.find(({ others }) => others.length === 0);
  return hold && `Helm still has a record of it, and helm uninstall ${hold.release.name} would delete its objects`;
}

/** They are no drift, but nobody should have to guess why the cluster differs from the manifest. */
function fieldsLeftToOthers(manifest: KubeObject, live: KubeObject): string | undefined {
  const left = differences(manifest, live).filter((difference) => isLeftToOthers(live, difference));
  const managers = new Set(left.flatMap(({ managers }) => managers.map(({ manager }) => manager)));
  const fields = left.map(({ path }) => formatField(path));
  return managers.size > 0 ? `left to ${listed([...managers])}: ${listed(fields, 3)}` : undefined;
}
