import components from "graphlib/lib/alg/components.js";
import { withoutSteps } from "../../change/progress.ts";
import { stepGraph } from "../../change/step-graph.ts";
import { INSTALL_PLAN } from "../../cluster/types.ts";
import { digestOfData } from "../../model/digest.ts";
import { type KubeObject, refOf } from "../../model/object.ts";
import { describeStep, type InstallPlan } from "../../model/plan.ts";
import { listed } from "../../model/words.ts";
import type { PreparedRun } from "../../prepare/prepared-run.ts";
import { RUN_LABEL } from "../../state/journal.ts";
import { policyOf } from "../policy.ts";
import { recordEvent } from "../telemetry/events.ts";
import { addonsOf } from "./planning.ts";
import type { Round } from "./round.ts";

/** It goes when the InstallPlan becomes its run's journal. */
const PROPOSAL_LABEL = "addonctl.dev/proposal";

/** A plan cut into those that can run without each other, so that approving one add-on's approves no other's. */
export function independentParts(plan: InstallPlan): InstallPlan[] {
  const { steps, wishes = [] } = plan.spec;
  const graph = stepGraph(steps);
  for (const { id, addon, group } of steps) {
    graph.setEdge(id, `add-on ${addon}`);
    if (group) graph.setEdge(id, `group ${group}`);
  }
  return components(graph).map((ids) => {
    const part = withoutSteps(plan, new Set(steps.map(({ id }) => id).filter((id) => !ids.includes(id))));
    part.spec.wishes = wishes.filter(({ name }) => addonsOf(part).includes(name));
    return part;
  });
}

/** The InstallPlans that wait for approval. Each is named by its contents, so an approval never covers anything else. */
export class Proposals {
  private readonly standing = new Map<string, string>();

  private constructor(
    private readonly round: Round,
    private readonly existing: KubeObject[],
  ) {}

  static async read(round: Round): Promise<Proposals> {
    const labelSelector = `${PROPOSAL_LABEL},!${RUN_LABEL}`;
    return new Proposals(round, await round.context.cluster.list(INSTALL_PLAN, { labelSelector }));
  }

  /** The plan's name if it has been approved. One that is new is checked, and then put up for approval. */
  async approvalOf({ plan }: PreparedRun, check: () => Promise<void>): Promise<string | undefined> {
    const name = this.nameOf(plan);
    const live = this.existing.find(({ metadata }) => metadata.name === name);
    if (live?.spec.approved === true) {
      plan.spec.approved = true;
      return name;
    }
    if (!live?.status?.phase) {
      await check();
      await this.propose(name, plan);
    }
    for (const addon of addonsOf(plan)) this.standing.set(addon, name);
    return undefined;
  }

  /** To call once everything has been planned: what was not proposed again is stale. */
  async conclude(): Promise<void> {
    const { context, board } = this.round;
    const names = new Set(this.standing.values());
    for (const plan of this.existing.filter(({ metadata }) => !names.has(metadata.name))) {
      await context.cluster.delete(refOf(plan), { uid: plan.metadata.uid });
      context.log.info({ plan: plan.metadata.name }, "Withdrew a stale plan.");
    }
    board.proposals = this.standing;
    context.metrics.pendingPlans.set(names.size);
  }

  private nameOf(plan: InstallPlan): string {
    const { round } = this;
    const addons = addonsOf(plan);
    const steps = plan.spec.steps.map(({ action, addon, from, to, digest }) => [action, addon, from, to, digest]);
    const digest = digestOfData([steps, plan.spec.wishes, addons.map((name) => round.valuesVersions.get(name))]);
    const subject = addons.find((name) => policyOf(round.addon(name)).approval === "manual") ?? addons[0];
    const base = `${subject}-${digest.slice(-10)}`;
    // The same plan may have run before, and its journal has that name.
    const taken = new Set(round.observed.stored.runs.map(({ name }) => name));
    let name = base;
    for (let count = 2; taken.has(name); count++) name = `${base}-${count}`;
    return name;
  }

  private async propose(name: string, plan: InstallPlan): Promise<void> {
    const { context } = this.round;
    const message = listed(plan.spec.steps.map(describeStep));
    const metadata = { name, labels: { [PROPOSAL_LABEL]: "true" } };
    await context.cluster.apply({ ...INSTALL_PLAN, metadata, spec: { ...plan.spec, approved: false } });
    await context.cluster.patch(
      { ...INSTALL_PLAN, name },
      { status: { phase: "Pending", message } },
      { subresource: "status" },
    );
    const text = `To ${message}, run: addonctl approve ${name}`;
    context.log.info({ plan: name }, text);
    for (const addon of addonsOf(plan))
      await recordEvent(context, this.round.addon(addon)?.object, "Normal", "AwaitingApproval", text);
  }
}
