import { check as checkRun, type Planner, type PreparedRun } from "../../engine.ts";
import { addonsOf, type InstallPlan, withSpec } from "../../model/plan.ts";
import { actingFor, policyOf } from "../policy.ts";
import { independentParts, nextPart, type Proposals } from "./approval.ts";
import { culprits, explanationOf, reasonOf } from "./blame.ts";
import type { Holds, ReconcilePass } from "./pass.ts";
import { type Goal, planGoal, plannerOf, requestOf } from "./planning.ts";

/** How long a check waits for a conversion webhook, while all other add-ons wait too. */
const CHECK_PATIENCE_MS = 10_000;

export interface ReadyRun {
  prepared: PreparedRun;
  /** The approved InstallPlan that it carries out. */
  name?: string;
  isRepair?: boolean;
}

export function check(prepared: PreparedRun): Promise<PreparedRun> {
  const { cluster, stored } = prepared.observed;
  const clusterFor = (name: string) => actingFor(cluster, stored.addons.get(name));
  return checkRun(prepared, { timeoutMs: CHECK_PATIENCE_MS, clusterFor });
}

/** Finds the next run towards a goal. Whoever stands in the way of the others is held, and told why. */
export class GoalPlanner {
  constructor(
    private readonly pass: ReconcilePass,
    private readonly goal: Goal,
    private readonly proposals: Proposals,
  ) {}

  next(): Promise<ReadyRun | undefined> {
    const { pass } = this;
    const onFault = (name: string, error: unknown): void => {
      const { outage, packages } = pass.offer;
      if (outage && !packages.has(name) && this.goal.kind !== "remove") pass.backOff(name, "CatalogUnreadable", outage);
      else pass.backOff(name, reasonOf(error), explanationOf(error));
    };
    return this.aroundFaults(
      () => this.holds(),
      onFault,
      (planner, plan, asked) => this.choose(planner, plan, asked),
    );
  }

  /** An add-on whose Addon is being deleted is held for every goal but its removal. */
  private holds(): Holds {
    const { pass, goal } = this;
    const isFreed = (name: string): boolean =>
      goal.kind === "remove" && goal.addons.includes(name) && !pass.troubled.has(name);
    return new Map([...pass.holds].filter(([name]) => !isFreed(name)));
  }

  private async aroundFaults<T>(
    holdsNow: () => Holds,
    onFault: (name: string, error: unknown) => void,
    use: (planner: Planner, plan: InstallPlan, asked: string[]) => Promise<T>,
  ): Promise<T | undefined> {
    for (;;) {
      const holds = holdsNow();
      const asked = this.goal.addons.filter((name) => !holds.has(name));
      if (asked.length === 0) return undefined;
      const { pass, goal } = this;
      const planner = await plannerOf(pass.context, pass.observed, { catalog: pass.offer });
      const planOnly = (names: string[], unasked: string[] = []): Promise<InstallPlan> =>
        planGoal(pass, planner, { ...requestOf(pass, goal, names, holds), unasked });
      try {
        return await use(planner, await planOnly(asked), asked);
      } catch (error) {
        pass.context.signal.throwIfAborted();
        const blamed = await culprits(error, {
          state: planner.state,
          isRemoval: goal.kind === "remove",
          suspects: asked,
          createdAt: (name) => pass.addon(name)?.object?.metadata.creationTimestamp ?? "",
          plan: planOnly,
          trial: async (names) =>
            this.ready(
              planner,
              await planOnly(
                names,
                asked.filter((name) => !names.includes(name)),
              ),
            ),
        });
        const found = [...blamed].filter(([name]) => !holds.has(name));
        for (const [name, fault] of found.length > 0 ? found : asked.map((each) => [each, error] as const))
          onFault(name, fault);
      }
    }
  }

  private async choose(planner: Planner, plan: InstallPlan, asked: string[]): Promise<ReadyRun | undefined> {
    const { pass, goal } = this;
    const moving = addonsOf(plan);
    if (goal.kind === "specs") {
      for (const name of asked) pass.settle(name);
      for (const name of moving) pass.statusStore.settled.delete(name);
    }
    if (moving.length === 0) return undefined;
    if (this.isFree(plan)) return this.readyPart(planner, plan);
    const free = await this.withoutWaiting(plan);
    if (free) return this.readyPart(free.planner, free.plan);
    for (const part of independentParts(plan)) {
      if (this.isFree(part)) return this.readyPart(planner, part);
      const wait = part.spec.steps.map((step) => pass.waitOf(step)).find(Boolean);
      for (const name of addonsOf(part)) if (wait) pass.waits.set(name, wait);
      if (!addonsOf(part).some((name) => this.isManual(name))) continue;
      // It is put up outside its window too, so that it can be approved by day.
      const prepared = await planner.render(part);
      const name = await this.proposals.approvalOf(prepared.plan, async () => (await check(prepared)).plan);
      if (name && !wait)
        return { prepared: await check({ ...prepared, plan: withSpec(prepared.plan, { approved: true }) }), name };
    }
    for (const name of moving)
      pass.holds.set(name, pass.waits.has(name) ? "its plan waits for its turn" : "its plan waits for approval");
    return undefined;
  }

  private isFree({ spec }: InstallPlan): boolean {
    return spec.steps.every((step) => !this.isManual(step.addon ?? "") && !this.pass.waitOf(step));
  }

  /** What can be done with every add-on that has to wait staying where it is. Those that need one to move wait along with it. */
  private withoutWaiting({ spec }: InstallPlan): Promise<{ planner: Planner; plan: InstallPlan } | undefined> {
    const holds = this.holds();
    const wait = (name: string): unknown => holds.set(name, "it has to wait");
    for (const { name } of this.pass.addons) if (this.isManual(name)) wait(name);
    for (const step of spec.steps) if (step.addon && this.pass.waitOf(step)) wait(step.addon);
    return this.aroundFaults(
      () => holds,
      wait,
      async (planner, plan) => (plan.spec.steps.length > 0 && this.isFree(plan) ? { planner, plan } : undefined),
    );
  }

  private async readyPart(planner: Planner, plan: InstallPlan): Promise<ReadyRun> {
    const whole = await planner.render(plan);
    const part = nextPart(whole.plan);
    return part === whole.plan ? { prepared: await check(whole) } : this.ready(planner, part);
  }

  private async ready(planner: Planner, plan: InstallPlan): Promise<ReadyRun> {
    return { prepared: await check(await planner.render(plan)) };
  }

  private isManual(name: string): boolean {
    return policyOf(this.pass.addon(name)).approval === "manual";
  }
}
