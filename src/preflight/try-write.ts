import { type Migration, movedManagers, versionNamed } from "../change/crd/migration.ts";
import { formatField } from "../change/drift.ts";
import { saysImmutable } from "../change/immutable.ts";
import { type Obstacle, overwritePatch, possibleObstacles, rivalsOf } from "../change/overwrite.ts";
import { toApply } from "../change/to-apply.ts";
import { ApiError, hasStatus } from "../cluster/api-error.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { describeObject, type KubeObject, refOf, type Untyped } from "../model/object.ts";
import { eachPageOf } from "../observe/custom-resources.ts";

const DRY_RUN = { dryRun: true, metadataOnly: true };
const MOST_NAMED = 25;

/** The object is invalid as it would be, which may be for what others hold in it. */
export function mayBeObstructed(error: unknown): error is ApiError {
  return hasStatus(error, 422) && !saysImmutable(error.message) && !/denied (the )?request/.test(error.message);
}

/**
 * Tries a manifest as a dry run, and gives the least that has to be removed from the live object for it. That is nothing
 * where server-side apply will do. It throws the server's refusal where no removal helps.
 */
export async function tryWrite(
  cluster: Cluster,
  wanted: KubeObject,
  live: KubeObject | undefined,
  before: KubeObject[],
): Promise<Obstacle[]> {
  const sent = toApply(wanted, live, before);
  const rivals = live ? rivalsOf(wanted, live, before) : [];
  const attempt = (removed: Obstacle[]): Promise<unknown> =>
    live && removed.length > 0
      ? cluster.patch(refOf(wanted), overwritePatch(sent, live, removed), { ...DRY_RUN, type: "json" })
      : cluster.apply(sent, DRY_RUN);
  const refusalOf = (removed: Obstacle[]): Promise<ApiError | undefined> =>
    attempt(removed).then(
      () => undefined,
      (error) => {
        if (!mayBeObstructed(error)) throw error;
        return error;
      },
    );
  const refusal = await refusalOf(rivals);
  if (!refusal) return rivals;
  let suspects = live ? possibleObstacles(wanted, live).filter((obstacle) => isNear(obstacle, refusal)) : [];
  if (suspects.length === 0 || (await refusalOf([...rivals, ...suspects]))) throw refusal;
  for (const suspect of suspects) {
    const others = suspects.filter((each) => each !== suspect);
    if (others.length > 0 && !(await refusalOf([...rivals, ...others]))) suspects = others;
  }
  return [...rivals, ...suspects];
}

/** Whether a field lies above, below or beside one that the server names. That spares a dry run for each of the others. */
function isNear({ path }: Obstacle, { body }: ApiError): boolean {
  const namesIn = (field: string): string[] => field.replace(/\[[^\]]*\]/g, "").split(".");
  const names = namesIn(formatField(path));
  return (body.details?.causes ?? []).some(({ field = "" }: Untyped) =>
    namesIn(field)
      .slice(0, -1)
      .every((name, index) => name === (names[index] ?? name)),
  );
}

/** The CRD manifests of runs whose checks found every rewrite accepted. A dry run costs as much as the rewriting. */
export const triedMigrations = new WeakSet<KubeObject>();

/** Tries the writes that a CRD's migration needs as dry runs, and gives each that is refused as `object (reason)`. */
export async function refusedRewrites(
  cluster: Cluster,
  crd: KubeObject,
  migration: Migration,
  onPage?: (tried: KubeObject[]) => void,
): Promise<string[]> {
  const version = versionNamed(crd, migration.target)?.served ? migration.target : undefined;
  const refused: string[] = [];
  await eachPageOf(cluster, crd, { version, metadataOnly: true, signal: AbortSignal.abort() }, async (objects) => {
    const due = objects.filter((object) => migration.rewritesAll || movedManagers(object, migration));
    const tryOne = async (object: KubeObject): Promise<void> => {
      try {
        await cluster.patch(refOf(object), {}, DRY_RUN);
      } catch (error) {
        if (hasStatus(error, 404)) return;
        if (!(error instanceof ApiError && (error.isInvalidObject || /denied (the )?request/.test(error.message))))
          throw error;
        refused.push(`${describeObject(object)} (${error.message})`);
      }
    };
    if (refused.length < MOST_NAMED) await Promise.all(due.map(tryOne));
    onPage?.(due);
  });
  return refused.sort();
}
