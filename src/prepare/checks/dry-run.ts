import { isDeepStrictEqual } from "node:util";
import { migrationOf } from "../../change/crd/migration.ts";
import { immutableChange, isReplaceable, saysImmutable } from "../../change/immutable.ts";
import { isCustomResource, isJob, isNamespace, kindsDefinedBy } from "../../change/kinds.ts";
import { masked } from "../../change/secrets.ts";
import { strategyPatch, toApply } from "../../change/to-apply.ts";
import { ApiError } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { NAMESPACE } from "../../cluster/types.ts";
import { describeObject, groupKind, isCrd, type KubeObject, keyOf, labelledFor } from "../../model/object.ts";
import { byKey, type Work } from "../drafts/work.ts";
import type { LiveObjects } from "../observe/live-objects.ts";
import { type Finding, gather, refuseFor } from "./refusal.ts";

export interface DryRunOptions {
  /** Also try the CRDs that do not exist yet, which costs the server as much as installing them. */
  thorough?: boolean;
  /** The client that writes an add-on's objects, if it is not the one that the run was prepared with. */
  clusterFor?(addon: string): Cluster;
}

/** Asks the API server about every object that the steps change, and gives its warnings. They must run on its present minor. */
export async function dryRun(
  cluster: Cluster,
  live: LiveObjects,
  works: Work[],
  { thorough, clusterFor }: DryRunOptions,
): Promise<string[]> {
  const redefined = kindsDefinedBy(works.flatMap(changedObjects));
  const changesPolicy = works.some(({ before }) =>
    before.some(({ objects }) => objects.some(({ apiVersion }) => apiVersion.startsWith("admissionregistration."))),
  );
  const discovery = await cluster.discovery();
  const warnings: string[] = [];
  const findings = await gather(works, (work) =>
    gather(changedObjects(work), async (object): Promise<Finding[]> => {
      if (isCustomResource(object) && (redefined.has(groupKind(object)) || !discovery.exactly(object))) return [];
      const existing = (await live.metadata(object)) && (await live.whole(object));
      if (isCrd(object) && (existing ? migrationOf(object, existing) : !thorough)) return [];
      if (existing && strategyPatch(object, existing)) return [];
      const trial = await placed(toApply(object, existing), live);
      const isInPlace = trial.metadata.namespace === object.metadata.namespace;
      const warn = (message: string): void => void (isInPlace && warnings.push(masked(message, work.draft)));
      const error = await (clusterFor?.(work.addon) ?? cluster)
        .with({ handlesWebhooks: true, onWarning: warn })
        .apply(trial, { dryRun: true, metadataOnly: true })
        .then(
          () => undefined,
          (thrown: unknown) => thrown,
        );
      if (error === undefined) return [];
      if (!(error instanceof ApiError)) throw error;
      const isCertain = work.isFirst && isInPlace;
      if (isCertain && saysImmutable(error.message) && !isJob(object) && existing && !immutableChange(object, existing))
        warn(
          `${work.addon} ${work.step.to} changes an immutable field of ${describeObject(object)}, so it is replaced: deleted, then created again.`,
        );
      if (!willRefuse(error, object, existing, { isCertain, changesPolicy })) return [];
      return [
        {
          addon: work.addon,
          problem: masked(`${work.addon} ${work.step.to}, ${describeObject(object)}: ${error.message}`, work.draft),
        },
      ];
    }),
  );
  refuseFor(findings, "refused", "The API server refuses these objects:", [
    "Mend them with the add-on's values or a patch, or choose another release.",
  ]);
  return warnings.sort();
}

function changedObjects({ draft, before }: Work): KubeObject[] {
  const former = byKey(before[0]?.objects ?? []);
  return draft.objects.filter((object) => !isDeepStrictEqual(object, former.get(keyOf(object))));
}

/** An object whose namespace is yet to be made is tried in one that is always there. */
async function placed(object: KubeObject, live: LiveObjects): Promise<KubeObject> {
  const { namespace } = object.metadata;
  if (!namespace || (await live.metadata({ ...NAMESPACE, metadata: { name: namespace } }))) return object;
  return { ...object, metadata: { ...object.metadata, namespace: "default" } };
}

/** Many refusals of a dry run are only about what earlier waves or steps would have done first. */
function willRefuse(
  error: ApiError,
  object: KubeObject,
  existing: KubeObject | undefined,
  { isCertain, changesPolicy }: { isCertain: boolean; changesPolicy: boolean },
): boolean {
  if (/denied (the )?request/.test(error.message)) return isCertain && !changesPolicy && !isCustomResource(object);
  if (saysImmutable(error.message)) {
    const isAdopted = labelledFor(existing) === undefined && !isJob(object) && !isNamespace(object);
    return isCertain && (isAdopted || !isReplaceable(object));
  }
  if (/already allocated|does not support dry run/.test(error.message)) return false;
  // Until its fields are ours, an adopted object keeps the former installer's, which may not go with the new ones.
  return (
    error.isInvalidObject && (!existing || (isCertain && labelledFor(existing) !== undefined) || error.status !== 422)
  );
}
