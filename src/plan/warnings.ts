import { NEWEST_KNOWN_MINOR } from "../model/builtin-apis.ts";
import { channelNames, defaultChannel } from "../model/catalog.ts";
import { warningsAbout } from "../model/catalog-warnings.ts";
import type { Release } from "../model/package.ts";
import { minorNumber, minorOf, parseKubernetesVersion, supportsKubernetes } from "../model/version.ts";
import { listed } from "../model/words.ts";
import type { AddonChain } from "../resolve/problem/addon-chain.ts";
import { namesAny } from "../resolve/problem/intents.ts";
import type { Problem } from "../resolve/problem/problem.ts";
import { describeRequirement, meets } from "../resolve/problem/release-rules.ts";
import { isOptional } from "../resolve/problem/suppliers.ts";
import { breaking, kubernetesRange } from "../resolve/sentences.ts";
import { whyUnknown } from "./compatibility.ts";
import { maintainedWarnings } from "./maintained.ts";
import { newerUnknown } from "./newer-releases.ts";
import type { Moves } from "./schedule/moves.ts";

export function warningsOf(problem: Problem, moves: Moves): string[] {
  const ofAddon = [outsideCatalog, otherOrigin, deprecations, waivers, assumptions, choices, irreversibleUndone];
  return [
    ...new Set([
      ...warningsAbout(problem.catalog, addonsUsed(problem, moves)),
      ...aboutKubernetes(problem),
      ...problem.rules
        .flatMap((rule) => (rule.breach && breaking(rule, (chain) => moves.endOf(chain))) ?? [])
        .map((breach) => `This stays unrepaired: ${breach}.`),
      ...maintainedWarnings(problem, moves),
      ...ofAddon.flatMap((warn) => problem.addons.flatMap((chain) => warn(chain, moves, problem))),
    ]),
  ];
}

/** The others are only candidates to meet a requirement. */
export function addonsUsed({ addons }: Problem, moves: Moves): string[] {
  return addons
    .filter((chain) => chain.intent.state?.version || chain.intent.role !== "dependency" || moves.of(chain).length > 0)
    .map(({ name }) => name);
}

function aboutKubernetes({ kubernetes, request }: Problem): string[] {
  const last = kubernetes.positions.at(-1)?.version ?? "";
  const patch = parseKubernetesVersion(request.toKubernetes ?? "")?.patch;
  const warnings: string[] = [];
  if (minorNumber(last) > NEWEST_KNOWN_MINOR) {
    warnings.push(
      `Kubernetes ${minorOf(last)} is newer than this addonctl knows, and may lack built-in APIs of 1.${NEWEST_KNOWN_MINOR}.`,
    );
  }
  if (patch !== undefined && patch !== parseKubernetesVersion(last)?.patch) {
    warnings.push(
      `The cluster is on ${minorOf(last)} already. Moving to the patch ${request.toKubernetes} is no step.`,
    );
  }
  return warnings;
}

function outsideCatalog({ name, pkg, intent, basis }: AddonChain, _: Moves, problem: Problem): string[] {
  const { catalog, request, kubernetes } = problem;
  const { role, wish, state, isNamed } = intent;
  if (role === "removed") return state ? [] : [`${name} is not installed.`];
  if (!state?.version) return [];
  if (pkg && (basis === "listed" || basis === "series")) {
    const isLost = wish.channel !== undefined && !channelNames(pkg).includes(wish.channel);
    return isLost ? [`${name} follows the channel ${wish.channel}, which its package no longer has.`] : [];
  }
  if (!state.stored) {
    // A route says so in its compatibility.
    if (kubernetes.last > 0) return [];
    const cause = whyUnknown(catalog, state).replace(/[^?.]$/, "$&.");
    return [`What ${name} ${state.version} supports, provides and requires is not checked, since ${cause}`];
  }
  if (pkg) return [`${name} ${state.version} has left the catalog. Its stored revision stands in.`];
  return request.latest && (isNamed || !namesAny(request)) ? [newerUnknown(state)] : [];
}

function otherOrigin(chain: AddonChain, moves: Moves): string[] {
  const [before, now] = [chain.intent.state?.stored?.origin, chain.pkg?.origin];
  const isMoved = moves.of(chain).some(({ to }) => chain.positions[to]?.release);
  return isMoved && before && now && before !== now
    ? [`${chain.name} came from the catalog ${before}, and this plan moves it by ${now}.`]
    : [];
}

/** The releases that an add-on is on from its first move onwards, or else the one that it stays on. */
function releasesUsed(chain: AddonChain, moves: Moves): Release[] {
  const stops = moves.of(chain).map(({ to }) => to);
  return (stops.length > 0 ? stops : [0]).flatMap((stop) => (chain.positions[stop]?.release as Release) ?? []);
}

function deprecations(chain: AddonChain, moves: Moves): string[] {
  const { name, pkg, intent } = chain;
  const releases = releasesUsed(chain, moves);
  if (!pkg || releases.length === 0) return [];
  const channel = chain.positions[moves.endOf(chain)]?.lane?.channel ?? intent.wish.channel ?? defaultChannel(pkg);
  return [
    [`${name} is deprecated`, pkg.deprecated],
    [
      `The channel ${channel} of ${name} is deprecated`,
      pkg.channels?.find((each) => each.name === channel)?.deprecated,
    ],
    ...releases.map(({ version, deprecated }) => [`${name} ${version} is deprecated`, deprecated]),
    ...releases.map(({ version, withdrawn }) => [`${name} ${version} was withdrawn`, withdrawn]),
  ].flatMap(([what, why]) => (why === undefined ? [] : `${what}: ${why.trim()}`));
}

function waivers(chain: AddonChain, moves: Moves, { request, kubernetes, waived }: Problem): string[] {
  if (!waived.has(chain.name)) return [];
  const release = chain.positions[moves.endOf(chain)]?.release;
  const last = kubernetes.positions.at(-1)?.version ?? "";
  const ending =
    release?.kubernetes !== undefined && !supportsKubernetes(release.kubernetes, last)
      ? ` It ends on ${last} at ${release.version}, which supports ${kubernetesRange(release.kubernetes)}.`
      : "";
  const isFlag = request.allowUnsupported?.includes(chain.name);
  if (!isFlag && !ending) return [];
  return [
    `${isFlag ? "--allow-unsupported" : "allowUnsupported"}: ${chain.name} may run on Kubernetes versions that it does not support.${ending}`,
  ];
}

function assumptions(chain: AddonChain, moves: Moves, { suppliers }: Problem): string[] {
  return releasesUsed(chain, moves)
    .flatMap(({ requires = [] }) => requires)
    .flatMap((each) => ("capability" in each && !each.optional ? each.capability : []))
    .filter((capability) => suppliers.assumed.includes(capability))
    .map(
      (capability) =>
        `${chain.name} requires ${capability}, which no add-on provides. The cluster is taken to have it.`,
    );
}

/** Where a new dependency is one of several that could serve. */
function choices(chain: AddonChain, moves: Moves, { suppliers, addons }: Problem): string[] {
  return releasesUsed(chain, moves)
    .flatMap(({ requires = [] }) => requires)
    .flatMap((requirement) => {
      const names = isOptional(requirement) ? [] : suppliers.addonsFor(requirement);
      if (names.length < 2) return [];
      const chosen = addons.find(
        (other) =>
          other.intent.role === "dependency" &&
          releasesUsed(other, moves).some((release) => meets(other.packageName, release, requirement)),
      );
      if (!chosen) return [];
      const others = listed(names.filter((name) => name !== chosen.name));
      const what = `${chain.name} requires ${describeRequirement(requirement)}`;
      return `${what}, and there was a choice: ${chosen.name} was chosen over ${others}. Name another to use that one.`;
    });
}

function irreversibleUndone(chain: AddonChain, moves: Moves): string[] {
  return moves.of(chain).flatMap(({ from, to }) => {
    const left = chain.positions[from]?.release;
    return chain.positions[to]?.lane?.isDowngrade && left?.irreversible
      ? `${chain.name} ${left.version} is marked irreversible, so an older release may not cope with what it changed.`
      : [];
  });
}
