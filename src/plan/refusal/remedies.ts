import { channelNames, defaultChannel } from "../../model/catalog.ts";
import type { ClusterState, PlanRequest } from "../../model/state.ts";
import { listed } from "../../model/words.ts";
import { addonsIn, type Obstacle } from "../../resolve/obstacles.ts";
import { type AddonChain, versionAt } from "../../resolve/problem/addon-chain.ts";
import { listOf } from "../../resolve/problem/chain.ts";
import { type Cause, type Problem, problemOf } from "../../resolve/problem/problem.ts";
import { brokenCase } from "../../resolve/problem/rule.ts";
import { Encoding } from "../../resolve/search/encoding.ts";

/** Something that the user could do, and the request or the state that it would give. */
export interface Remedy {
  text: string;
  request: PlanRequest;
  state: ClusterState;
}

const MOST_REMEDIES = 4;
const MOST_REMOVALS = 6;
const MOST_CHANNELS = 4;

function hasPlan({ kubernetes, demands, rules }: Problem, checkTime: () => void): boolean {
  return new Encoding(kubernetes, checkTime).state(demands).state(rules).solve();
}

/** Changes to the request under which a plan exists. Each has been planned. */
export function* remediesFor(problem: Problem, obstacles: Obstacle[], checkTime: () => void): Generator<Remedy> {
  let count = 0;
  for (const remedy of proposals(problem, obstacles, checkTime)) {
    if (!remedy || !hasPlan(problemOf(problem.catalog, remedy.state, remedy.request), checkTime)) continue;
    yield remedy;
    if (++count === MOST_REMEDIES) return;
  }
}

/** The gentlest first. */
function* proposals(problem: Problem, obstacles: Obstacle[], checkTime: () => void): Generator<Remedy | undefined> {
  const { request, state } = problem;
  const relaxing = (...kinds: Cause["kind"][]): Remedy | undefined => {
    const helpsEach = obstacles.every((obstacle) => obstacle.some(({ kind }) => kinds.includes(kind)));
    return helpsEach ? relaxed(problem, fewestToDrop(problem, kinds, checkTime)) : undefined;
  };
  const addons = addonsIn(obstacles.flat());
  const lifted = relaxing("pin");
  yield lifted;
  yield relaxing("pre-release", "bootstrap");
  yield* otherChannels(problem, addons);
  if (!request.allowDowngrade && addons.some(({ isInstalled }) => isInstalled)) {
    yield { text: "Add --allow-downgrade.", request: { ...request, allowDowngrade: true }, state };
  }
  const waived = relaxing("kubernetes");
  yield waived;
  if (!lifted && !waived) yield relaxing("kubernetes", "pin");
  yield removal(problem, obstacles);
}

/** Causes of these kinds without which a plan exists. None of them could be kept. */
function fewestToDrop(problem: Problem, kinds: Cause["kind"][], checkTime: () => void): Cause[] {
  const causes = [...problem.demands, ...problem.rules];
  const encoding = new Encoding(problem.kubernetes, checkTime).state(
    causes.filter(({ kind }) => !kinds.includes(kind)),
  );
  const soft = kinds.flatMap((kind) => causes.filter((cause) => cause.kind === kind));
  const kept = soft.map((cause) => encoding.stateSoftly(cause));
  return encoding.solve(kept) ? soft.filter((_, index) => !kept[index]?.isTrue) : [];
}

function relaxed({ request, state }: Problem, dropped: Cause[]): Remedy | undefined {
  const names = (kind: Cause["kind"]): string[] =>
    dropped.flatMap((each) => (each.kind === kind ? each.subject.name : []));
  const [pins, waivers] = [names("pin"), names("kubernetes")];
  const named = dropped.flatMap((cause): { name: string; range?: string }[] => {
    if (cause.kind === "bootstrap") return [{ name: cause.subject.name }];
    if (cause.kind !== "pre-release") return [];
    return [{ name: cause.subject.name, range: versionAt(cause.subject, listOf(cause.positions).at(-1) ?? 0) }];
  });
  const parts = [
    pins.length > 0 &&
      `lift the pin${pins.length > 1 ? "s" : ""} on ${listed(pins)} (${pins.map((name) => `'${name}@*'`).join(" ")})`,
    named.length > 0 &&
      `ask for ${listed(named.map(({ name, range }) => (range ? `${name}@${range}` : name)))} by name`,
    waivers.length > 0 &&
      `accept running ${listed(waivers)} unsupported (${waivers.map((name) => `--allow-unsupported ${name}`).join(" ")})`,
  ].filter(Boolean);
  if (parts.length === 0) return undefined;
  const added = [...pins.map((name) => ({ name, range: "*" })), ...named];
  const targets = [
    ...(request.targets ?? []).filter(({ name }) => !added.some((each) => each.name === name)),
    ...added,
  ];
  const text = parts.join(", and ");
  return {
    text: `${text.charAt(0).toUpperCase()}${text.slice(1)}.`,
    request: { ...request, targets, allowUnsupported: [...(request.allowUnsupported ?? []), ...waivers] },
    state,
  };
}

function otherChannels({ request, state }: Problem, addons: AddonChain[]): Remedy[] {
  const remedies = addons.flatMap(({ name, pkg, intent: { role, wish } }) => {
    if (!pkg || role === "removed") return [];
    const others = channelNames(pkg).filter((channel) => channel !== (wish.channel ?? defaultChannel(pkg)));
    const rest = (request.wishes ?? []).filter((each) => each.name !== name);
    return others.reverse().map((channel) => ({
      text: `Let ${name} follow the channel ${channel} (spec.channel of its Addon).`,
      request: { ...request, wishes: [...rest, { name, wish: { ...wish, channel } }] },
      state,
    }));
  });
  return remedies.slice(0, MOST_CHANNELS);
}

/** Doing without one add-on of each obstacle, and without whatever needs those. */
function removal(problem: Problem, obstacles: Obstacle[]): Remedy | undefined {
  const { request, state } = problem;
  const isRemovable = ({ isInstalled, intent: { role, isNamed } }: AddonChain): boolean =>
    role !== "removed" &&
    (isInstalled ? !isNamed || request.toKubernetes !== undefined : role === "wanted" && !isNamed);
  const gone = new Set<AddonChain>();
  for (const obstacle of obstacles) {
    const choices = addonsIn(obstacle).filter(isRemovable).slice(0, MOST_REMOVALS);
    const [smallest] = choices.map((chain) => withDependents(problem, chain)).sort((a, b) => a.size - b.size);
    if (!smallest) return undefined;
    for (const chain of smallest) gone.add(chain);
  }
  const names = [...gone]
    .filter(({ intent }) => intent.role !== "removed")
    .map(({ name }) => name)
    .sort();
  if (request.remove?.length) {
    const remove = [...request.remove, ...names].sort();
    const text = `Remove ${listed(names)} as well (addonctl remove ${remove.join(" ")}).`;
    return [...gone].some(({ intent }) => intent.isNamed)
      ? undefined
      : { text, request: { ...request, remove }, state };
  }
  const isKept = ({ name }: { name: string }): boolean => !names.includes(name);
  const wishes = request.wishes?.filter(isKept);
  if (names.length > MOST_REMOVALS || (request.prune && !wishes?.length)) return undefined;
  return {
    text: `Do without ${listed(names)} (first run addonctl remove ${names.join(" ")}).`,
    request: {
      ...request,
      wishes,
      targets: request.targets?.filter(isKept),
      allowUnsupported: request.allowUnsupported?.filter((name) => isKept({ name })),
    },
    state: { ...state, addons: state.addons.filter(isKept) },
  };
}

function withDependents({ rules }: Problem, chain: AddonChain): Set<AddonChain> {
  const gone = new Set([chain]);
  for (const needed of gone) {
    if (gone.size > MOST_REMOVALS) break;
    for (const rule of rules) {
      const { kind, subject, others, requirement } = rule;
      if (
        kind !== "requires" ||
        !others.includes(needed) ||
        (requirement && "optional" in requirement && requirement.optional)
      )
        continue;
      const dependsNow = rule.cases.some(({ own }) => (own & 1n) !== 0n) && !brokenCase(rule, () => 0);
      if (dependsNow) gone.add(subject);
    }
  }
  return gone;
}
