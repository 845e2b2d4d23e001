import { builtinSpan } from "../../model/builtin-apis.ts";
import { channelNames, defaultChannel } from "../../model/catalog.ts";
import type { Release } from "../../model/package.ts";
import { minorOf } from "../../model/version.ts";
import { listed } from "../../model/words.ts";
import { chainsOf, type Obstacle } from "../../resolve/obstacles.ts";
import { type AddonChain, isAddon, releasesWhere, versionAt } from "../../resolve/problem/addon-chain.ts";
import { between, type Chain, listOf, only } from "../../resolve/problem/chain.ts";
import { bootstrapCapability, type Demand } from "../../resolve/problem/demands.ts";
import { ownOf } from "../../resolve/problem/overlaps.ts";
import { type Cause, isRule, type Problem } from "../../resolve/problem/problem.ts";
import type { Case, Rule } from "../../resolve/problem/rule.ts";
import { breaking, saying, sayingAt, versionsAt } from "../../resolve/sentences.ts";

const MOST_CLAUSES = 3;

/** An obstacle as a chain of sentences: from what was asked, along the rules, to where it ends. */
export function explained(problem: Problem, obstacle: Obstacle): string[] {
  const causes = inReadingOrder(obstacle);
  const lastMention = new Map(causes.flatMap((cause) => chainsOf(cause).map((chain) => [chain, cause] as const)));
  const isPinned = new Set(
    causes.flatMap(({ kind, subject }) => (kind === "pin" || kind === "removed" ? subject : [])),
  );
  return causes.flatMap((cause) => [
    ...(isRule(cause) ? ofRule(problem, cause) : ofDemand(cause)),
    ...chainsOf(cause)
      .filter(isAddon)
      .filter((chain) => lastMention.get(chain) === cause && !isPinned.has(chain))
      .flatMap((chain) => whatThereIs(problem, chain, causes)),
  ]);
}

const KINDS_IN_ORDER = [
  "wanted",
  "removed",
  "pin",
  "kubernetes",
  "waits",
  "edges",
  "withdrawn",
  "pre-release",
  "bootstrap",
];

/** Add-on by add-on, each leading to those that its rules name. */
function inReadingOrder(obstacle: Obstacle): Cause[] {
  const rank = ({ kind }: Cause): number => (KINDS_IN_ORDER.indexOf(kind) + 1 || KINDS_IN_ORDER.length + 1) - 1;
  const bySubject = new Map<Chain, Cause[]>();
  for (const cause of obstacle.toSorted((a, b) => rank(a) - rank(b))) {
    bySubject.set(cause.subject, [...(bySubject.get(cause.subject) ?? []), cause]);
  }
  const named = new Set(obstacle.flatMap((cause) => chainsOf(cause).slice(1)));
  const weight = (chain: Chain): number =>
    Number(named.has(chain)) * 2 + Number(!(isAddon(chain) && chain.intent.isNamed));
  const pending = [...bySubject.keys()].sort((a, b) => weight(a) - weight(b)).reverse();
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
  const { kind, subject, cases, requirement, others } = rule;
  if (kind === "waits") return [`${subject.name} would have to move before Kubernetes does`];
  const breach = rule.breach && breaking(rule, () => 0);
  const sentences = breach ? [`the cluster is invalid already: ${breach}`] : [];
  const rest = cases.filter(({ own }) => !breach || own !== only(0));
  if (kind === "kubernetes") return [...sentences, ...ofSupport(problem, rule, rest)];
  sentences.push(...abridged(rest.map((each) => saying(rule, each))));
  if (!requirement || "addon" in requirement || "anyOf" in requirement) return sentences;
  const providers = others.filter(isAddon).map(({ name }) => name);
  const span = "api" in requirement ? builtinSpan(requirement.api) : undefined;
  if (span) {
    const until = span.removed === undefined ? "on" : `to 1.${span.removed - 1}`;
    sentences.push(`Kubernetes serves that API from 1.${span.introduced} ${until}`);
  }
  if (providers.length > 0) sentences.push(`only ${listed(providers)} can provide it`);
  else if (!span) sentences.push("neither the cluster nor another package provides it");
  return sentences;
}

/** Several releases are summed up by the first point on the way at which they all fail. */
function ofSupport({ kubernetes }: Problem, rule: Rule, cases: Case[]): string[] {
  const each = abridged(cases.map((one) => saying(rule, one)));
  const failing = listOf(cases.reduce((all, { others }) => all & (others[0] ?? 0n), between(0, kubernetes.last)));
  const points = failing.flatMap((position) => kubernetes.positions[position] ?? []);
  const point = points.find(({ readyFor }) => !readyFor) ?? points[0];
  if (cases.length < 2 || !point) return each;
  const minor = minorOf(point.version);
  if (point.readyFor) {
    return [
      ...each,
      `none of them supports both ${minor} and ${minorOf(point.readyFor)}, as one must while Kubernetes moves`,
    ];
  }
  const last = sayingAt(rule, listOf(ownOf(cases)).at(-1) ?? 0) ?? "";
  return [`${rule.subject.name} ${versionsAt(rule.subject, ownOf(cases))} do not support Kubernetes ${minor}`, last];
}

function ofDemand(demand: Demand): string[] {
  if (demand.kind === "target") return [];
  const { kind, subject, positions } = demand;
  const { name, intent } = subject;
  const releaseAt = (position: number): Release => subject.positions[position]?.release as Release;
  switch (kind) {
    case "wanted":
      return [`${name} is wanted`];
    case "removed":
      return [`${name} is to be removed`];
    case "pin":
      return [`${name} must end at ${intent.wish.version}`, ...unmatched(subject, positions)];
    case "withdrawn":
      return abridged(
        listOf(positions).map((at) => `${name} ${releaseAt(at).version} was withdrawn: ${releaseAt(at).withdrawn}`),
      );
    case "pre-release":
      return [`no wish names the pre-release ${versionsAt(subject, positions)} of ${name}`];
    case "bootstrap": {
      const capability = bootstrapCapability(releaseAt(listOf(positions)[0] ?? 0));
      return [`${name} provides ${capability}, so it is installed only when it is asked for`];
    }
    case "edges":
      return abridged(listOf(positions).map((position) => edgesTo(subject, position)));
  }
}

function edgesTo(chain: AddonChain, position: number): string {
  const { from = 0n, release, lane } = chain.positions[position] ?? {};
  const target = `${chain.name} ${release?.version}`;
  if (!lane?.isDowngrade && release?.upgradesFrom && !chain.pkg?.channels) {
    return `${target} upgrades only from ${release.upgradesFrom}`;
  }
  const sources = versionsAt(chain, from);
  return sources
    ? `${target} can be reached only from ${sources}`
    : `no edge leads from ${versionAt(chain, 0)} to ${target}`;
}

/** Where a pin leaves an add-on with no release at all. */
function unmatched(chain: AddonChain, excluded: bigint): string[] {
  if (releasesWhere(chain, () => true) !== excluded) return [];
  const { name, isInstalled, lanes } = chain;
  const newer = lanes.filter(({ isDowngrade }) => !isDowngrade).reduce((all, { positions }) => all | positions, 0n);
  if (!isInstalled) return [`no release of ${name} matches that: there are only ${versionsAt(chain, newer)}`];
  const offer = newer ? `no newer release (${versionsAt(chain, newer)}) matches that` : "there is no newer release";
  return [`${name} is at ${versionAt(chain, 0)}, and ${offer}`];
}

/** The bounds of an add-on's own choices, which no rule states. */
function whatThereIs({ catalog }: Problem, chain: AddonChain, causes: Cause[]): string[] {
  const { name, pkg, isInstalled, lanes, intent } = chain;
  if (!pkg) {
    const where = catalog.broken?.has(name) ? "has a package that cannot be read" : "is in no catalog";
    return [isInstalled ? `${name} is at ${versionAt(chain, 0)}, and ${where}` : `${name} ${where}`];
  }
  const channel = intent.wish.channel ?? defaultChannel(pkg);
  const inChannel = channelNames(pkg).some((other) => other !== channel) ? ` in the channel ${channel}` : "";
  const newest = lanes[0]?.isDowngrade === false ? versionAt(chain, listOf(lanes[0].positions).at(-1) ?? 0) : undefined;
  if (!isInstalled) {
    if (!newest) return [`${name} has no release${inChannel}`];
    const isAskedFor = causes.some((cause) => isRule(cause) && cause.others.includes(chain));
    return isAskedFor
      ? [
          `${name} has only ${versionsAt(
            chain,
            releasesWhere(chain, () => true),
          )}${inChannel}`,
        ]
      : [];
  }
  const at = `${name} is at ${versionAt(chain, 0)}`;
  return [newest ? `${at}, and its newest release${inChannel} is ${newest}` : `${at}, its newest release${inChannel}`];
}

function abridged(sentences: string[]): string[] {
  if (sentences.length <= MOST_CLAUSES + 1) return sentences;
  return [
    ...sentences.slice(0, 2),
    `and so on for ${sentences.length - MOST_CLAUSES} more, up to: ${sentences.at(-1)}`,
  ];
}
