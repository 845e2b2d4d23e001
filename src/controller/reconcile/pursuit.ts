import type { InstallPlan } from "../../model/plan.ts";
import { preflight } from "../../prepare/checks/preflight.ts";
import { type Ground, rendered } from "../../prepare/ground.ts";
import type { PreparedRun } from "../../prepare/prepared-run.ts";
import { actingFor, policyOf } from "../policy.ts";
import { independentParts, type Proposals } from "./approval.ts";
import { culprits, explanationOf, reasonOf } from "./blame.ts";
import { addonsOf, type Goal, groundHolding, planGoal, requestOf, withoutWishes } from "./planning.ts";
import type { Holds, Round } from "./round.ts";

/** How long a check waits for a conversion webhook, while all other add-ons wait too. */
const CHECK_PATIENCE_MS = 10_000;

export interface ReadyRun {
  prepared: PreparedRun;
  /** The approved InstallPlan that it carries out. */
  name?: string;
}

export function check(prepared: PreparedRun): Promise<void> {
  const { cluster, stored } = prepared.observed;
  const clusterFor = (name: string) => actingFor(cluster, stored.addons.get(name));
  return preflight(prepared, { timeoutMs: CHECK_PATIENCE_MS, clusterFor });
}

/** Finds the next run towards a goal. Whoever stands in the way of the others is held, and told why. */
export class Pursuit {
  constructor(
    private readonly round: Round,
    private readonly goal: Goal,
    private readonly proposals: Proposals,
  ) {}

  next(): Promise<ReadyRun | undefined> {
    const { round } = this;
    const onFault = (name: string, error: unknown): void => {
      const { outage, packages } = round.offer;
      if (outage && !packages.has(name) && this.goal.kind !== "remove")
        round.setBack(name, "CatalogUnreadable", outage);
      else round.setBack(name, reasonOf(error), explanationOf(error));
    };
    return this.aroundFaults(
      () => this.holds(),
      onFault,
      (ground, plan, asked) => this.choose(ground, plan, asked),
    );
  }

  /** An add-on whose Addon is being deleted is held for every goal but its removal. */
  private holds(): Holds {
    const { round, goal } = this;
    const isFreed = (name: string): boolean =>
      goal.kind === "remove" && goal.addons.includes(name) && !round.troubled.has(name);
    return new Map([...round.holds].filter(([name]) => !isFreed(name)));
  }

  private async aroundFaults<T>(
    holdsNow: () => Holds,
    onFault: (name: string, error: unknown) => void,
    use: (ground: Ground, plan: InstallPlan, asked: string[]) => Promise<T>,
  ): Promise<T | undefined> {
    for (;;) {
      const holds = holdsNow();
      const asked = this.goal.addons.filter((name) => !holds.has(name));
      if (asked.length === 0) return undefined;
      const ground = await groundHolding(this.round, holds, this.goal);
      try {
        return await use(ground, await planGoal(this.round, ground, requestOf(this.goal, asked)), asked);
      } catch (error) {
        this.round.context.signal.throwIfAborted();
        const trial = (names: string[]): Promise<void> => this.tryOnly(names, ground, asked);
        const blamed = await culprits(error, { ground, goal: this.goal, suspects: asked, trial });
        const found = [...blamed].filter(([name]) => !holds.has(name));
        for (const [name, fault] of found.length > 0 ? found : asked.map((each) => [each, error] as const))
          onFault(name, fault);
      }
    }
  }

  private async tryOnly(names: string[], whole: Ground, asked: string[]): Promise<void> {
    const ground = {
      ...whole,
      state: withoutWishes(whole.state, (name) => asked.includes(name) && !names.includes(name)),
    };
    await this.ready(ground, await planGoal(this.round, ground, requestOf(this.goal, names)));
  }

  private async choose(ground: Ground, plan: InstallPlan, asked: string[]): Promise<ReadyRun | undefined> {
    const { round, goal } = this;
    const moving = addonsOf(plan);
    if (goal.kind === "wishes") {
      for (const name of asked) round.settle(name);
      for (const name of moving) round.board.settled.delete(name);
    }
    if (moving.length === 0) return undefined;
    if (!moving.some((name) => this.isManual(name))) return this.ready(ground, plan);
    const free = await this.withoutApproval();
    if (free) return this.ready(free.ground, free.plan);
    for (const part of independentParts(plan)) {
      const prepared = await rendered(ground, part);
      const name = await this.proposals.approvalOf(prepared, () => check(prepared));
      if (!name) continue;
      await check(prepared);
      return { prepared, name };
    }
    for (const name of moving) round.holds.set(name, "its plan waits for approval");
    return undefined;
  }

  /** What can be done with every manual add-on staying where it is. Those that need one to move wait along with it. */
  private withoutApproval(): Promise<{ ground: Ground; plan: InstallPlan } | undefined> {
    const holds = this.holds();
    const wait = (name: string): unknown => holds.set(name, "it waits for approval");
    for (const { name } of this.round.addons) if (this.isManual(name)) wait(name);
    return this.aroundFaults(
      () => holds,
      wait,
      async (ground, plan) => (plan.spec.steps.length > 0 ? { ground, plan } : undefined),
    );
  }

  private async ready(ground: Ground, plan: InstallPlan): Promise<ReadyRun> {
    const prepared = await rendered(ground, plan);
    await check(prepared);
    return { prepared };
  }

  private isManual(name: string): boolean {
    return policyOf(this.round.addon(name)).approval === "manual";
  }
}
