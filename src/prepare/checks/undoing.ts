import { ApiError } from "../../cluster/api-error.ts";
import { isCrd, keyOf } from "../../model/object.ts";
import { listed } from "../../model/words.ts";
import { revisionBefore, revisionNumbered, standingRevisions } from "../../state/stored.ts";
import { harmOfCrd } from "../observe/custom-resources.ts";
import type { PreparedRun } from "../prepared-run.ts";
import { revisionsOfRun } from "../resume.ts";
import { type Finding, gather, refuseFor } from "./refusal.ts";

/**
 * Checks the CRDs that the rollback of an unfinished run would restore. An add-on that is half done may be broken, so
 * the rest of it is let back with a warning.
 */
export async function checkUndoing({ undoing, resumes, plan, observed, live }: PreparedRun): Promise<string[]> {
  if (!undoing?.asked || !resumes) return [];
  const { cluster, stored } = observed;
  const entries = revisionsOfRun(stored, resumes).filter(({ step }) => plan.spec.steps.some(({ id }) => id === step));
  const refused: Finding[] = [];
  const warnings = await gather(stored.addons.values(), async (addon) => {
    const first = entries.find((entry) => entry.addon === addon.name);
    const target =
      first && (await revisionBefore(cluster, addon, await revisionNumbered(cluster, addon, first.number)));
    if (!target) return [];
    const release = `${addon.name} ${target.release.version}`;
    const own = new Set([target, ...standingRevisions(addon)].flatMap(({ objects }) => objects.map(keyOf)));
    return gather(target.objects.filter(isCrd), async (crd) => {
      const existing = await live.whole(crd);
      const harm =
        existing &&
        (await harmOfCrd(cluster, crd, existing, own, { signal: AbortSignal.abort() }).catch(unlessWebhook));
      if (!harm?.serious.length) return [];
      if (addon.halfDone.length > 0)
        return [`The CRD ${crd.metadata.name} will not go back to that of ${release}: ${listed(harm.serious, 3)}.`];
      refused.push(...harm.serious.map((problem) => ({ addon: addon.name, problem: `${release}: ${problem}` })));
      return [];
    });
  });
  refuseFor(refused, "data-at-risk", "An earlier CRD would reject or prune what existing objects hold:", [
    "Change those objects so that they fit, then run this again.",
  ]);
  return warnings;
}

/** The rollback may be what mends the webhook, and each CRD is checked again before it is written. */
function unlessWebhook(error: unknown): undefined {
  if (error instanceof ApiError && (error.isConversionFailure || error.failedWebhook)) return undefined;
  throw error;
}
