import type { Catalog } from "../model/catalog.ts";
import { describeEntry, unchecked } from "../model/plan.ts";
import { type AddonState, type ClusterState, type PlanRequest, specOf } from "../model/state.ts";
import type { Upgradeability } from "../model/status.ts";
import { parseKubernetesVersion, satisfies } from "../model/version.ts";
import { compareText } from "../model/words.ts";
import { addonsIn, obstaclesOf } from "../resolve/obstacles.ts";
import { between, only, type Rule } from "../resolve/problem/chain.ts";
import { type Cause, type Problem, problemOf } from "../resolve/problem/problem.ts";
import { timeLimit } from "../resolve/search/time-limit.ts";
import { breaking, sayingAt } from "../resolve/sentences.ts";
import { compatibilityOf } from "./compatibility.ts";
import { explained } from "./refusal/explanation.ts";

const [NOW, READY] = [0, 1];

/** Whether Kubernetes could go to its next minor now, with nothing else moving but what follows it. */
export function upgradeability(catalog: Catalog, state: ClusterState): Upgradeability {
  const { major = 1, minor = 0 } = parseKubernetesVersion(state.kubernetes) ?? {};
  const next = `${major}.${minor + 1}`;
  const problem = currentProblem(catalog, state, { toKubernetes: next });
  const compatibility = compatibilityOf(catalog, state, [], problem.waived);
  const unknown = unchecked({ compatibility }).map((entry) => ({
    addon: entry.addon,
    message: `${describeEntry(entry)} is unknown: ${entry.reason}`,
    unknown: true,
  }));
  const direct = problem.rules.flatMap((rule) => {
    const message = blocking(problem, rule, next);
    return message ? { addon: rule.subject.name, message } : [];
  });
  const stuck = stuckFollowers(problem, new Set(direct.map(({ addon }) => addon)));
  const blockers = [...unknown, ...direct, ...stuck].sort((a, b) => compareText(a.addon, b.addon));
  return { next, upgradeable: blockers.length === 0, blockers, compatibility };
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

/** The cluster as it stands, for questions about it. Specs that are still open and broken packages fail none of them. */
export function currentProblem(
  { packages, instances }: Catalog,
  state: ClusterState,
  request: PlanRequest = {},
): Problem {
  return problemOf({ packages, instances }, { ...state, addons: state.addons.flatMap(withoutUnmetSpec) }, request);
}

function withoutUnmetSpec(addon: AddonState): AddonState[] {
  const { version, found } = addon;
  // A spec to take it over is open too.
  const wish = found === undefined ? specOf(addon) : { ...addon.wish, managed: false };
  if (!version) return found === undefined && !wish.allowUnsupported ? [] : [{ ...addon, wish }];
  const { version: pin, ...unpinned } = wish;
  return [
    {
      ...addon,
      wish: { ...(satisfies(version, pin) ? wish : unpinned), ...(addon.package && { package: addon.package }) },
    },
  ];
}
