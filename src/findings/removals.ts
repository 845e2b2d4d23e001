// Which API versions a route stops serving, and at which step. It needs no cluster.
import { ALL_BUILTIN, replacementOf } from "../model/builtin-apis.ts";
import type { Catalog } from "../model/catalog.ts";
import { groupKind, parseApi } from "../model/object.ts";
import type { Package, ReleaseFacts } from "../model/package.ts";
import { type AddonStep, isKubernetesStep, type Step } from "../model/plan.ts";
import { knownFacts } from "../model/series.ts";
import type { ClusterState } from "../model/state.ts";
import { compareVersions, minorNumber, minorOf } from "../model/version.ts";

export interface Removal {
  /** As `group/version/Kind`. */
  api: string;
  /** Absent: the cluster has left it behind already. */
  step?: Step;
  /** `Kubernetes 1.32`, or an add-on with its release. */
  by: string;
  /** The Kubernetes version once it is gone. */
  kubernetes: string;
  replacement?: string;
  /** What has to happen first, where the cluster does not serve the replacement yet. */
  precondition?: string;
}

type Start = Pick<ClusterState, "kubernetes" | "addons">;

/** In the order of the steps. */
export function removalsOf(catalog: Catalog, state: Start, steps: Step[]): Removal[] {
  let { kubernetes } = state;
  const removals = steps.flatMap((step) => {
    if (!isKubernetesStep(step)) return ofAddonStep(catalog, state, step, steps, kubernetes);
    kubernetes = step.to;
    const behind = Math.max(minorNumber(step.from), minorNumber(state.kubernetes));
    return ofMinors(behind + 1, minorNumber(step.to), state.kubernetes, step);
  });
  return removals.filter(({ api }, index) => removals.findIndex((other) => other.api === api) === index);
}

/** What Kubernetes has removed up to this version. Whatever still names one of those cannot be applied again. */
export function pastRemovals(kubernetes: string): Removal[] {
  return ofMinors(0, minorNumber(kubernetes), kubernetes);
}

function ofMinors(first: number, last: number, now: string, step?: Step): Removal[] {
  return [...ALL_BUILTIN].flatMap(([api, { removed = -1 }]) => {
    if (removed < first || removed > last) return [];
    const { api: replacement, introduced = 0 } = replacementOf(api, now) ?? {};
    const precondition =
      introduced <= minorNumber(now)
        ? undefined
        : introduced < removed
          ? `First go as far as Kubernetes 1.${introduced}, which serves both.`
          : "No minor serves both, so that change has to be made along with the step.";
    return {
      api,
      step,
      by: `Kubernetes 1.${removed}`,
      kubernetes: step?.to ?? minorOf(now),
      replacement,
      precondition,
    };
  });
}

const apisOf = ({ provides = [] }: ReleaseFacts): string[] => provides.filter((each) => each.includes("/"));

/** A release that lists no API at all says nothing about them. */
function dropped(from: ReleaseFacts, to: ReleaseFacts): string[] {
  const kept = apisOf(to);
  return kept.length > 0 ? apisOf(from).filter((api) => !kept.includes(api)) : [];
}

/** A removed add-on leaves its CRDs, so only a hop takes an API away. */
function ofAddonStep(catalog: Catalog, state: Start, step: AddonStep, steps: Step[], kubernetes: string): Removal[] {
  const { addon, from, to, group } = step;
  if (!from || !to) return [];
  const pkg = catalog.packages.get(addon);
  const running = state.addons.find(({ name }) => name === addon);
  const start = knownFacts(pkg, running?.version ?? from, running?.stored?.release).facts;
  const before = from === running?.version ? start : knownFacts(pkg, from).facts;
  const after = knownFacts(pkg, to).facts;
  const gone = dropped(before, after);
  if (gone.length === 0) return [];
  const takenOver = steps
    .filter((other) => group && other.group === group && other.addon && other.addon !== addon && !other.from)
    .flatMap((other) => apisOf(knownFacts(catalog.packages.get(other.addon ?? ""), other.to ?? "").facts));
  return gone
    .filter((api) => !takenOver.includes(api))
    .map((api) => {
      const replacement = successorIn(apisOf(after), api);
      const isAhead = replacement !== undefined && !apisOf(start).includes(replacement);
      const precondition = isAhead ? bridgeOf(addon, pkg, start.version, [api, replacement]) : undefined;
      return { api, step, by: `${addon} ${to}`, kubernetes, replacement, precondition };
    });
}

/** The same kind, in the same group if it is still there, at its most stable version. */
function successorIn(apis: string[], api: string): string | undefined {
  const type = parseApi(api);
  const sameKind = apis.filter((other) => parseApi(other).kind === type.kind);
  const sameGroup = sameKind.filter((other) => groupKind(parseApi(other)) === groupKind(type));
  const rank = (other: string): number => {
    const [, major = 0, stage, minor = 0] = /\/v(\d+)(?:(alpha|beta)(\d+))?\//.exec(other) ?? [];
    return (stage === "alpha" ? 0 : stage === "beta" ? 1e6 : 2e6) + Number(major) * 1e3 + Number(minor);
  };
  return (sameGroup.length > 0 ? sameGroup : sameKind).sort((a, b) => rank(b) - rank(a))[0];
}

function bridgeOf(addon: string, pkg: Package | undefined, running: string, both: string[]): string {
  const bridge = (pkg?.releases ?? [])
    .filter((release) => !release.withdrawn && both.every((api) => apisOf(release).includes(api)))
    .map(({ version }) => version)
    .sort(compareVersions)
    .findLast((version) => compareVersions(version, running) > 0);
  return bridge
    ? `First go as far as ${addon} ${bridge}, which serves both.`
    : `No release of ${addon} on the way serves both, so that change has to be made along with the step.`;
}

/** The APIs of a running release that a later one drops: all that an upgrade from there can take away. */
export function droppedLater(pkg: Package | undefined, version: string): string[] {
  const { facts } = knownFacts(pkg, version);
  const later = (pkg?.releases ?? []).filter((release) => compareVersions(release.version, version) > 0);
  return [...new Set(later.flatMap((release) => dropped(facts, release)))];
}

/** The end of a sentence about a use of the API, and the replacement. */
export function fateOf({ api, step, by, replacement }: Removal): string {
  const fate = step ? `${by} stops serving` : `${by} has stopped serving`;
  if (!replacement) return `which ${fate}. It has no replacement.`;
  const [was, next] = [parseApi(api), parseApi(replacement)];
  return `which ${fate}. Its replacement is ${next.apiVersion}${next.kind === was.kind ? "" : ` ${next.kind}`}.`;
}

/** `change` says how to move to the replacement, given its API version. */
export function remediesFor({ replacement, precondition }: Removal, change: (apiVersion: string) => string): string[] {
  if (!replacement) return ["Do without it, and delete it."];
  return [[precondition, change(parseApi(replacement).apiVersion)].filter(Boolean).join(" ")];
}
