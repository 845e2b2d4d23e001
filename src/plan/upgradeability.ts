import type { Catalog } from "../model/catalog.ts";
import type { ClusterState } from "../model/state.ts";
import { parseKubernetesVersion } from "../model/version.ts";
import { compareText } from "../model/words.ts";
import { addonsIn, obstaclesOf } from "../resolve/obstacles.ts";
import { between, only } from "../resolve/problem/chain.ts";
import type { Cause, Problem } from "../resolve/problem/problem.ts";
import type { Rule } from "../resolve/problem/rule.ts";
import { timeLimit } from "../resolve/search/time-limit.ts";
import { breaking, sayingAt } from "../resolve/sentences.ts";
import { explained } from "./refusal/explanation.ts";
import { standingProblem } from "./standing.ts";

export interface Upgradeability {
  next: string;
  upgradeable: boolean;
  blockers: { addon: string; message: string }[];
}

const [NOW, READY] = [0, 1];

/** Whether Kubernetes could go to its next minor now, with nothing else moving but what follows it. */
export function upgradeability(catalog: Catalog, state: ClusterState): Upgradeability {
  const { major = 1, minor = 0 } = parseKubernetesVersion(state.kubernetes) ?? {};
  const next = `${major}.${minor + 1}`;
  const problem = standingProblem(catalog, state, { toKubernetes: next });
  const unreadable = state.addons
    .filter(({ name, version, stored }) => version && !stored && catalog.broken?.has(name))
    .map(({ name }) => ({
      addon: name,
      message: `the package ${name} cannot be read, so what it supports is unknown`,
    }));
  const direct = problem.rules.flatMap((rule) => {
    const message = blocking(problem, rule, next);
    return message ? { addon: rule.subject.name, message } : [];
  });
  const blockers = [...unreadable, ...direct, ...stuckFollowers(problem, new Set(direct.map(({ addon }) => addon)))];
  return { next, upgradeable: blockers.length === 0, blockers: blockers.sort((a, b) => compareText(a.addon, b.addon)) };
}

function blocking({ kubernetes }: Problem, rule: Rule, next: string): string | undefined {
  const now = breaking(rule, () => NOW);
  if (now) return now;
  const then = breaking(rule, (chain) => (chain === kubernetes ? READY : NOW));
  return then && rule.kind !== "kubernetes"
    ? `${sayingAt(rule, NOW)}, which Kubernetes ${next} no longer serves`
    : then;
}

/** The followers that could not move with Kubernetes. What blocks in any case is left out, to be named only once. */
function stuckFollowers(problem: Problem, blocked: Set<string>): Upgradeability["blockers"] {
  const { kubernetes, addons, rules, demands } = problem;
  if (!addons.some(({ isFollower, isInstalled }) => isFollower && isInstalled)) return [];
  const waitsForKubernetes = addons
    .filter(({ last }) => last > 0)
    .map((subject): Rule => {
      const cases = [{ own: between(1, subject.last), others: [only(NOW) | only(READY)], detail: "" }];
      return { kind: "waits", subject, others: [kubernetes], cases };
    });
  const causes: Cause[] = [
    ...demands,
    ...rules.filter(({ subject }) => !blocked.has(subject.name)),
    ...waitsForKubernetes,
  ];
  return obstaclesOf(kubernetes, causes, timeLimit()).map((obstacle) => {
    const involved = addonsIn(obstacle);
    const addon = (involved.find(({ isFollower }) => isFollower) ?? involved[0])?.name ?? "";
    return { addon, message: explained(problem, obstacle).join("; ") };
  });
}
