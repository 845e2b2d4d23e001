import { isLongRunning } from "../../change/kinds.ts";
import { refOf } from "../../model/object.ts";
import type { Requirement } from "../../model/package.ts";
import type { Work } from "../../prepare/drafts/work.ts";
import { judgeOf } from "../../prepare/status/addon-health.ts";
import type { Revision } from "../../state/revision.ts";
import type { RunContext } from "../context.ts";
import { untilHealthy } from "../objects/wait.ts";
import { ObjectFailure, type StepScope } from "../step-scope.ts";

function meets({ addon, release }: Revision, requirement: Requirement): boolean {
  if ("anyOf" in requirement) return requirement.anyOf.some((choice) => choice.addon === addon);
  if (requirement.optional) return false;
  if ("addon" in requirement) return requirement.addon === addon;
  return release.provides?.includes("api" in requirement ? requirement.api : requirement.capability) === true;
}

/** The order of the steps vouches for the add-ons that the run moves. Those that it leaves alone are looked at here. */
export async function untilDependenciesHealthy(
  { prepared, cluster }: RunContext,
  scope: StepScope,
  { draft }: Work,
): Promise<void> {
  const moved = new Set(prepared.works.map(({ addon }) => addon));
  const needed = [...prepared.observed.stored.addons.values()].flatMap(({ name, current, wish }) =>
    current && !moved.has(name) && draft.release.requires?.some((requirement) => meets(current, requirement))
      ? [{ current, wish }]
      : [],
  );
  await scope.each(needed, async ({ current, wish }) => {
    const judge = await judgeOf(current, wish);
    await scope.each(current.objects.filter(isLongRunning), async (workload) => {
      const live = await cluster.get(refOf(workload));
      if (!live)
        throw new ObjectFailure(
          workload,
          `it is missing, and ${current.addon} is needed first. addonctl apply ${current.addon} mends that`,
        );
      await untilHealthy(scope, live, judge);
    });
  });
}
