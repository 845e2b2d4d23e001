import { builtinSpan } from "../../model/builtin-apis.ts";
import { minorOf } from "../../model/version.ts";
import { listed } from "../../model/words.ts";
import { chainsOf, type Obstacle } from "../../resolve/obstacles.ts";
import { isAddon } from "../../resolve/problem/addon-chain.ts";
import { between, type Case, type Chain, listOf, only, type Rule } from "../../resolve/problem/chain.ts";
import { ownOf } from "../../resolve/problem/overlaps.ts";
import { type Cause, isRule, type Problem } from "../../resolve/problem/problem.ts";
import { abridged, breaking, saying, sayingAt, versionsAt } from "../../resolve/sentences.ts";
import { append } from "../schedule/moves.ts";
import { ofDemand, whatThereIs } from "./demand-sentences.ts";

/** What is asked of an add-on, then what limits its own moves, then what ties it to others. */
const READING_ORDER: Cause["kind"][] = [
  ...(["target", "wanted", "removed", "pin"] as const),
  ...(["kubernetes", "waits", "edges", "held", "withdrawn", "pre-release", "bootstrap", "no-manifests"] as const),
  ...(["requires", "conflicts", "rivals"] as const),
];

/** An obstacle as a chain of sentences: from what was asked, along the rules, to where it ends. */
export function explained(problem: Problem, obstacle: Obstacle): string[] {
  const causes = inReadingOrder(obstacle);
  const lastMention = new Map(causes.flatMap((cause) => chainsOf(cause).map((chain) => [chain, cause] as const)));
  const subjects = new Set(causes.map(({ subject }) => subject));
  const bound = new Set(
    causes.filter(({ kind }) => kind === "pin" || kind === "removed").map(({ subject }) => subject),
  );
  return causes
    .filter(({ kind, subject }) => kind !== "wanted" || !bound.has(subject))
    .flatMap((cause) => [
      ...(isRule(cause) ? ofRule(problem, cause) : ofDemand(cause)),
      ...chainsOf(cause)
        .filter(isAddon)
        .filter((chain) => lastMention.get(chain) === cause && !bound.has(chain))
        .filter((chain) => chain.isInstalled || chain.last === 0 || !subjects.has(chain))
        .map((chain) => whatThereIs(problem, chain)),
    ]);
}

/** Add-on by add-on, each leading to those that its rules name. */
function inReadingOrder(obstacle: Obstacle): Cause[] {
  const bySubject = new Map<Chain, Cause[]>();
  for (const cause of obstacle.toSorted((a, b) => READING_ORDER.indexOf(a.kind) - READING_ORDER.indexOf(b.kind))) {
    append(bySubject, cause.subject, cause);
  }
  const mentioned = new Set(obstacle.flatMap((cause) => chainsOf(cause).slice(1)));
  const isAskedFor = (chain: Chain): boolean => isAddon(chain) && chain.intent.isNamed;
  const lateness = (chain: Chain): number => (isAskedFor(chain) ? 0 : 2) + Number(mentioned.has(chain));
  const pending = [...bySubject.keys()].sort((a, b) => lateness(a) - lateness(b)).reverse();
  const ordered: Cause[] = [];
  for (let chain = pending.pop(); chain; chain = pending.pop()) {
    const causes = bySubject.get(chain) ?? [];
    bySubject.delete(chain);
    ordered.push(...causes);
    pending.push(...causes.flatMap((cause) => chainsOf(cause).slice(1)).reverse());
  }
  return ordered;
}

function ofRule(problem: Problem, rule: Rule): string[] {
  const breach = rule.breach && breaking(rule, () => 0);
  const cases = rule.cases.filter(({ own }) => !breach || own !== only(0));
  return [
    ...(breach ? [`the cluster is invalid already: ${breach}`] : []),
    ...(rule.kind === "kubernetes"
      ? ofSupport(problem, rule, cases)
      : abridged(cases.map((each) => saying(rule, each)))),
    ...ofProviders(rule),
  ];
}

/** Releases are summed up by the first point on the way at which they all fail. */
function ofSupport({ kubernetes }: Problem, rule: Rule, cases: Case[]): string[] {
  const said = abridged(cases.map((each) => saying(rule, each)));
  const failing = listOf(cases.reduce((all, { others }) => all & (others[0] ?? 0n), between(0, kubernetes.last)));
  const points = failing.flatMap((position) => kubernetes.positions[position] ?? []);
  const { version, readyFor } = points.find((point) => !point.readyFor) ?? points[0] ?? {};
  if (!version || cases.length === 0) return said;
  const minor = minorOf(version);
  if (readyFor)
    return [...said, `none supports both ${minor} and ${minorOf(readyFor)}, as one must while Kubernetes moves`];
  if (cases.length === 1) return kubernetes.last === 0 ? [`${said[0]}, and the cluster is on ${version}`] : said;
  const last = sayingAt(rule, listOf(ownOf(cases)).at(-1) ?? 0) ?? "";
  return [`${rule.subject.name} ${versionsAt(rule.subject, ownOf(cases))} do not support Kubernetes ${minor}`, last];
}

function ofProviders({ requirement, others }: Rule): string[] {
  if (!requirement || "addon" in requirement || "anyOf" in requirement) return [];
  const providers = others.filter(isAddon).map(({ name }) => name);
  const span = "api" in requirement ? builtinSpan(requirement.api) : undefined;
  const until = span?.removed === undefined ? "on" : `to 1.${span.removed - 1}`;
  const sentences = [
    ...(span ? [`Kubernetes serves that API from 1.${span.introduced} ${until}`] : []),
    ...(providers.length > 0 ? [`among the packages, only ${listed(providers)} can provide it`] : []),
  ];
  return sentences.length > 0 ? sentences : ["neither the cluster nor another package provides it"];
}
