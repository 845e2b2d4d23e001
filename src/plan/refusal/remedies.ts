import { channelNames, defaultChannel } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { ClusterState, PlanRequest } from "../../model/state.ts";
import { parseKubernetesVersion } from "../../model/version.ts";
import { addonsIn, chainsOf, type Obstacle } from "../../resolve/obstacles.ts";
import type { AddonChain } from "../../resolve/problem/addon-chain.ts";
import { type Cause, type Problem, problemOf } from "../../resolve/problem/problem.ts";
import { Encoding } from "../../resolve/search/encoding.ts";
import { Relaxations, relaxation } from "./relaxation.ts";
import { removal } from "./removal.ts";

const MOST_REMEDIES = 4;
const MOST_CHANNELS = 4;
const MINORS_TRIED_AHEAD = 8;

/** Changes under which a plan exists, the gentlest first. Each has been tried on the whole request. */
export function* remediesFor(
  problem: Problem,
  obstacles: Obstacle[],
  relaxations: Relaxations,
  checkTime: () => void,
): Generator<string> {
  const addons = addonsIn(obstacles.flat());
  const relaxing = (...kinds: Cause["kind"][]): Remedy | undefined =>
    obstacles.every((obstacle) => obstacle.some(({ kind }) => kinds.includes(kind)))
      ? relaxation(problem, relaxations, kinds)
      : undefined;
  let count = 0;
  const proposals: (() => Remedy | undefined)[] = [
    () => relaxing("pin"),
    () => relaxing("pre-release", "bootstrap"),
    () => furtherKubernetes(problem, obstacles, checkTime),
    ...otherChannels(problem, addons).map((remedy) => () => remedy),
    () => downgrade(problem, addons),
    () => relaxing("kubernetes"),
    () => (count === 0 ? relaxing("kubernetes", "pin", "pre-release", "bootstrap") : undefined),
    () => removal(problem, obstacles),
  ];
  for (const propose of proposals) {
    const text = tried(problem, addons, propose, checkTime);
    if (text === undefined) continue;
    yield text;
    if (++count === MOST_REMEDIES) return;
  }
}

function tried(
  problem: Problem,
  involved: AddonChain[],
  propose: () => Remedy | undefined,
  checkTime: () => void,
): string | undefined {
  try {
    const remedy = propose();
    if (!remedy || remedy.isProven) return remedy?.text;
    const { catalog, state, request } = problem;
    const works = (includes?: (name: string) => boolean): boolean => {
      const { kubernetes, demands, rules } = problemOf(
        catalog,
        remedy.state ?? state,
        { ...request, ...remedy.request },
        includes,
      );
      return new Encoding(kubernetes, checkTime).state(demands).state(rules).solve();
    };
    // Most proposals fail on the add-ons involved alone, which is far quicker to find out.
    const names = new Set([...involved, ...(remedy.concerns ?? [])].map(({ name }) => name));
    return works((name) => names.has(name)) && works() ? remedy.text : undefined;
  } catch (error) {
    // The changed request may be refused outright, as when it comes to need a broken package.
    if (error instanceof AddonctlError && error.exitStatus === 2) return undefined;
    throw error;
  }
}

/** Helps only where something that is asked for needs a newer Kubernetes. */
function furtherKubernetes(problem: Problem, obstacles: Obstacle[], checkTime: () => void): Remedy | undefined {
  const mayHelp = (obstacle: Obstacle): boolean =>
    obstacle.some((cause) => chainsOf(cause).includes(problem.kubernetes)) &&
    obstacle.every(({ kind }) => kind !== "target");
  if (!obstacles.every(mayHelp)) return undefined;
  const { catalog, state, request, kubernetes } = problem;
  const { major = 1, minor = 0 } = parseKubernetesVersion(request.toKubernetes ?? state.kubernetes) ?? {};
  const further = problemOf(catalog, state, { ...request, toKubernetes: `${major}.${minor + MINORS_TRIED_AHEAD}` });
  const toKubernetes = new Relaxations(further, checkTime).firstMinor((minors) =>
    minors.filter((each) => each > kubernetes.last),
  );
  if (!toKubernetes) return undefined;
  return {
    text: `Move to Kubernetes ${toKubernetes} too (--to-kubernetes ${toKubernetes}).`,
    request: { toKubernetes },
  };
}

function otherChannels({ request }: Problem, addons: AddonChain[]): Remedy[] {
  const remedies = addons.flatMap(({ name, pkg, intent: { role, wish } }) => {
    if (!pkg || role === "removed") return [];
    const others = channelNames(pkg).filter((channel) => channel !== (wish.channel ?? defaultChannel(pkg)));
    const rest = (request.wishes ?? []).filter((each) => each.name !== name);
    return others.reverse().map((channel) => ({
      text: `Let ${name} follow the channel ${channel} (spec.channel of its Addon).`,
      request: { wishes: [...rest, { name, wish: { ...wish, channel } }] },
    }));
  });
  return remedies.slice(0, MOST_CHANNELS);
}

function downgrade({ request }: Problem, addons: AddonChain[]): Remedy | undefined {
  if (request.allowDowngrade || !addons.some(({ isInstalled }) => isInstalled)) return undefined;
  return { text: "Let add-ons move to older releases (--allow-downgrade).", request: { allowDowngrade: true } };
}

/** Something that the user could do, with what it would change of the request and the state. */
export interface Remedy {
  text: string;
  request: PlanRequest;
  state?: ClusterState;
  /** Add-ons, besides those in the way, on which it may well fail. */
  concerns?: AddonChain[];
  /** A plan has been found under it already. */
  isProven?: boolean;
}
