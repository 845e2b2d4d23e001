import Graph from "graphlib/lib/graph.js";
import type { PlanStatus, Step } from "../model/plan.ts";

/** An edge from each step to those that wait for it. A group counts as one step, which waits for whatever any member names. */
export function stepGraph(steps: Step[]): Graph {
  const graph = new Graph();
  const groups = new Map<string, Step[]>();
  for (const step of steps) {
    graph.setNode(step.id, step);
    if (step.group) groups.set(step.group, [...(groups.get(step.group) ?? []), step]);
  }
  const unitOf = (step: Step): Step[] => (step.group && groups.get(step.group)) || [step];
  for (const step of steps) {
    for (const id of step.after) {
      const earlier: Step | undefined = graph.node(id);
      if (!earlier) continue;
      if (step.group && earlier.group === step.group) graph.setEdge(id, step.id);
      else for (const from of unitOf(earlier)) for (const to of unitOf(step)) graph.setEdge(from.id, to.id);
    }
  }
  return graph;
}

/** The steps that can no longer be undone, given how far a run got. */
export function barriersOf(steps: Step[], results: PlanStatus["steps"] = {}): Step[] {
  const hasBegun = ({ id }: Step): boolean => ["running", "done", "failed"].includes(results[id]?.result ?? "");
  return steps.filter((step) => (step.action === "kubernetes" || step.irreversible || step.external) && hasBegun(step));
}

/** The ids of the barriers, their groups, and all that they rest on. Of a Kubernetes step's followers, only the finished ones. */
export function permanentSteps(steps: Step[], results: PlanStatus["steps"] = {}): Set<string> {
  const graph = stepGraph(steps);
  const permanent = new Set<string>();
  for (const barrier of barriersOf(steps, results)) {
    const mates = steps.filter(({ group }) => group !== undefined && group === barrier.group);
    const kept = barrier.action === "kubernetes" ? mates.filter(({ id }) => results[id]?.result === "done") : mates;
    for (const { id } of [barrier, ...kept]) permanent.add(id);
  }
  // A Set's iterator also visits what is added on the way.
  for (const id of permanent) for (const earlier of graph.predecessors(id) ?? []) permanent.add(earlier);
  return permanent;
}

/** The steps that are done, each along with its whole group. The state after them alone is valid. */
export function finishedSteps(steps: Step[], results: PlanStatus["steps"] = {}): Step[] {
  const isDone = ({ id }: Step): boolean => results[id]?.result === "done";
  const openGroups = new Set(steps.flatMap((step) => (step.group && !isDone(step) ? [step.group] : [])));
  return steps.filter((step) => isDone(step) && !openGroups.has(step.group ?? ""));
}
