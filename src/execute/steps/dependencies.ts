import { isLongRunning } from "../../change/kinds.ts";
import { packageOf } from "../../change/sharing.ts";
import { refOf } from "../../model/object.ts";
import type { Requirement } from "../../model/package.ts";
import { gather } from "../../observe/live-objects.ts";
import type { RenderedStep } from "../../prepare/rendered-step.ts";
import { meets } from "../../resolve/problem/release-rules.ts";
import { isOptional } from "../../resolve/problem/suppliers.ts";
import { healthOfAddon, judgeOf } from "../../status/addon-health.ts";
import type { RunContext } from "../context.ts";
import { untilHealthy } from "../objects/wait.ts";
import { ObjectFailure, type StepScope } from "../step-scope.ts";

/** What is installed has to be healthy even where its version was accepted out of range. */
function atAnyVersion(requirement: Requirement): Requirement {
  if ("anyOf" in requirement) return { anyOf: requirement.anyOf.map(({ addon }) => ({ addon })) };
  return "addon" in requirement ? { addon: requirement.addon } : requirement;
}

/** The order of the steps vouches for the add-ons that the run moves. Those that it leaves alone are looked at here. */
export async function untilDependenciesHealthy(
  { prepared, cluster }: RunContext,
  scope: StepScope,
  { rendered }: RenderedStep,
): Promise<void> {
  const moved = new Set(prepared.renderedSteps.map(({ addon }) => addon));
  const required = (rendered.release.requires ?? []).filter((each) => !isOptional(each));
  const installed = [...prepared.observed.stored.addons.values()].flatMap(({ current, wish }) =>
    current ? { current, wish } : [],
  );
  const needed = await gather(required, async (requirement) => {
    const meeting = (each: Requirement) =>
      installed.filter(({ current }) => meets(packageOf(current), current.release, each));
    const inRange = meeting(requirement);
    const suppliers = meeting(atAnyVersion(requirement));
    // Of several instances, one that is in range and healthy is enough.
    const isServed = async ({ current, wish }: (typeof installed)[number]): Promise<boolean> =>
      moved.has(current.addon) ||
      (
        await healthOfAddon(current, wish, (object) => cluster.get(refOf(object)), {
          objects: current.objects.filter(isLongRunning),
        })
      ).healthy;
    const areInstances = suppliers.length > new Set(suppliers.map(({ current }) => packageOf(current))).size;
    if (areInstances && (await Promise.all(inRange.map(isServed))).includes(true)) return [];
    return (areInstances && inRange.length > 0 ? inRange : suppliers).filter(
      ({ current }) => !moved.has(current.addon),
    );
  });
  await scope.each([...new Set(needed)], async ({ current, wish }) => {
    const judge = await judgeOf(current, wish);
    await scope.each(current.objects.filter(isLongRunning), async (workload) => {
      const live = await cluster.get(refOf(workload));
      if (!live)
        throw new ObjectFailure(
          workload,
          `it is missing, and ${current.addon} is needed first. addonctl apply ${current.addon} repairs that`,
        );
      await untilHealthy(scope, live, judge);
    });
  });
}
