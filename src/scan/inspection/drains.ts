// An upgrade of Kubernetes drains every node. This is what would stop a drain, or suffer from one.
import type { Hazard } from "../../model/inspection.ts";
import { describeObject, type KubeObject, type Untyped } from "../../model/object.ts";
import { compareText, counted, listed } from "../../model/words.ts";
import type { Workload } from "../listing.ts";
import type { Look } from "./look.ts";

const BUDGET = { apiVersion: "policy/v1", kind: "PodDisruptionBudget" };

export async function drainHazards(look: Look, workloads: Workload[]): Promise<Hazard[]> {
  const stake = { severity: "warning" as const, hidden: "budgets that stop a drain" };
  const pick = ({ apiVersion, kind, metadata: { namespace, name, generation }, spec, status }: KubeObject) => ({
    ...{ apiVersion, kind, spec, status },
    metadata: { namespace, name, generation },
  });
  const budgets = await look.list<KubeObject>(BUDGET, stake, pick);
  const drained = workloads.filter(({ drain }) => drain && drain.replicas > 0);
  const byNamespace = new Map<string | undefined, KubeObject[]>();
  for (const budget of budgets ?? [])
    byNamespace.set(budget.metadata.namespace, [...(byNamespace.get(budget.metadata.namespace) ?? []), budget]);
  const covering = new Map(
    drained.map((each) => [
      each,
      (byNamespace.get(each.ref.namespace) ?? []).filter((budget) => selects(budget, each)),
    ]),
  );
  const stuck = (budgets ?? []).flatMap((budget): Hazard[] => {
    const covered = drained.filter((workload) => covering.get(workload)?.includes(budget));
    const shared = covered.find((workload) => (covering.get(workload)?.length ?? 0) > 1);
    const reason = shared
      ? `the pods of ${describeObject(shared.ref)} have another budget too, and a pod with two cannot be evicted`
      : whyNoDisruption(budget, covered);
    const { namespace, name } = budget.metadata;
    const message = `${describeObject(budget)} lets no node with its pods drain: ${reason}.`;
    return reason ? [{ code: "disruption-budget", subject: `${budget.kind}/${namespace}/${name}`, message }] : [];
  });
  const risks = Object.entries(RISKS).flatMap(([subject, { holds, lead }]): Hazard[] => {
    const names = drained
      .filter((each) => each.drain && holds(each.drain, budgets && covering.get(each)))
      .map(({ ref }) => describeObject(ref));
    const message = `${lead}: ${listed(names.sort(compareText))}.`;
    return names.length > 0 ? [{ code: "drain-risk", subject, message }] : [];
  });
  return [...stuck, ...risks];
}

type Drain = NonNullable<Workload["drain"]>;

/** Each is one finding for the whole cluster, since most clusters have many and none of them stops an upgrade. */
const RISKS: Record<string, { lead: string; holds(drain: Drain, budgets?: KubeObject[]): boolean }> = {
  "single-replica": {
    lead: "These have one replica, and are down while its node drains",
    holds: ({ replicas }) => replicas === 1,
  },
  "no-budget": {
    lead: "These have no PodDisruptionBudget, so drains may evict all their replicas at once",
    holds: ({ replicas }, budgets) => replicas > 1 && budgets?.length === 0,
  },
  "no-spread": {
    lead: "These ask for no spread, so all their replicas may be on the node that drains",
    holds: ({ replicas, isSpread }) => replicas > 1 && !isSpread,
  },
  "no-readiness-probe": {
    lead: "These have no readiness probe, so a drain goes on before their new pods can serve",
    holds: ({ replicas, hasProbe }) => replicas > 1 && !hasProbe,
  },
  "no-grace-period": {
    lead: "These StatefulSets have no grace period, so a pod's successor may start while it still runs",
    holds: ({ lacksGrace }) => lacksGrace,
  },
};

function whyNoDisruption({ metadata, spec, status = {} }: KubeObject, covered: Workload[]): string | undefined {
  const { minAvailable, maxUnavailable } = spec;
  const isJudged = status.observedGeneration === metadata.generation && status.expectedPods > 0;
  const pods: number = isJudged
    ? status.expectedPods
    : covered.reduce((sum, { drain }) => sum + (drain?.replicas ?? 0), 0);
  const count = (value: number | string): number =>
    typeof value === "string" ? Math.ceil((Number.parseInt(value, 10) * pods) / 100) : value;
  if (pods === 0) return undefined;
  if (maxUnavailable !== undefined && count(maxUnavailable) === 0) return `its maxUnavailable is ${maxUnavailable}`;
  if (minAvailable !== undefined && count(minAvailable) >= pods)
    return `its minAvailable is ${minAvailable}, and it covers ${counted(pods, "pod")}`;
  return isJudged && status.disruptionsAllowed === 0
    ? `it needs ${counted(status.desiredHealthy, "healthy pod")}, and has ${status.currentHealthy} of ${pods}`
    : undefined;
}

function selects({ spec: { selector } }: KubeObject, { podLabels }: Workload): boolean {
  const meets = ({ key, operator, values = [] }: Untyped): boolean =>
    (operator.endsWith("In") ? values.includes(podLabels[key]) : key in podLabels) !== operator.includes("Not");
  return (
    Boolean(selector) &&
    Object.entries(selector.matchLabels ?? {}).every(([key, value]) => podLabels[key] === value) &&
    (selector.matchExpressions ?? []).every(meets)
  );
}
