import { type Catalog, findRelease } from "../model/catalog.ts";
import { AddonctlError } from "../model/errors.ts";
import { withInstances } from "../model/instances.ts";
import { chartVersionOf, type Package, type ReleaseFacts } from "../model/package.ts";
import {
  CONFIDENCES,
  type Compatibility,
  describeEntry,
  type InstallPlan,
  isKubernetesStep,
  remediesForUnknown,
  type Step,
  unchecked,
} from "../model/plan.ts";
import { isKnown, type KnownFacts, knownFacts, mistakenChart } from "../model/series.ts";
import type { AddonState, ClusterState } from "../model/state.ts";
import { compareVersions, hasUpperBound, sameVersion } from "../model/version.ts";
import { compareText } from "../model/words.ts";
import { hidesBundled, probablyMeant } from "../resolve/problem/intents.ts";
import { kubernetesRange } from "../resolve/sentences.ts";

type Judgement = Pick<Compatibility, "confidence" | "reason">;

/** How well it is known that each add-on supports the Kubernetes versions that it meets along some steps. */
export function compatibilityOf(
  given: Catalog,
  state: ClusterState,
  steps: Step[],
  accepted: ReadonlySet<string>,
): Compatibility[] {
  const catalog = withInstances(given, state);
  const firstKubernetesStep = steps.findIndex(isKubernetesStep);
  const early = new Set(
    steps.slice(0, Math.max(firstKubernetesStep, 0)).flatMap(({ addon, adopts }) => (adopts ? [] : addon)),
  );
  const running = new Map(
    state.addons.filter(({ version, found }) => version || found !== undefined).map((addon) => [addon.name, addon]),
  );
  const moves = new Map<string, Step[]>([...running.keys()].map((name) => [name, []]));
  for (const step of steps) {
    if (step.addon && step.action !== "reconfigure" && !(step.adopts && running.has(step.addon)))
      moves.set(step.addon, [...(moves.get(step.addon) ?? []), step]);
  }
  const entries = [...moves].map(([name, own]): Compatibility => {
    const [addon, pkg] = [running.get(name), catalog.packages.get(name)];
    const arrivals = own.flatMap(({ to }) => (to ? ofRelease(knownFacts(pkg, to), pkg) : []));
    const start = addon ? [ofStart(catalog, addon, own[0], own.length > 0 && early.has(name))] : [];
    const version = addon ? addon.version : own[0]?.to;
    return { addon: name, ...(version && { version }), ...weakest([...start, ...arrivals]) };
  });
  const unreadable = (state.unreadable ?? []).map(({ name, reason }) => ({ addon: name, ...unknown(reason) }));
  return [...entries, ...unreadable]
    .map((entry) => (accepted.has(entry.addon) ? { ...entry, accepted: true } : entry))
    .sort((a, b) => compareText(a.addon, b.addon));
}

const unknown = (reason: string): Judgement => ({ confidence: "unknown", reason });

function weakest(judgements: Judgement[]): Judgement {
  const rank = ({ confidence }: Judgement): number => CONFIDENCES.indexOf(confidence);
  const [first = unknown("nothing is known of it")] = judgements.toSorted((a, b) => rank(a) - rank(b));
  return first.confidence === "stated" && judgements.length > 1
    ? { ...first, reason: "each release on its way has a stated Kubernetes range" }
    : first;
}

function ofStart(catalog: Catalog, addon: AddonState, move: Step | undefined, movesFirst: boolean): Judgement {
  const { name, version, chartVersion, found, stored } = addon;
  const pkg = catalog.packages.get(name);
  const known = version ? knownFacts(pkg, version, stored?.release) : undefined;
  const isTakenOver = move?.action === "install";
  if (movesFirst && (isTakenOver || !known || !isKnown(known))) {
    const fate = move?.to ? `moves to ${move.to}` : "is removed";
    return { confidence: "inferred", reason: `it ${fate} before Kubernetes moves` };
  }
  if (isTakenOver) return unknown(`something else runs it until this plan installs it, so adopt it first (${found})`);
  if (!known || !isKnown(known)) return unknown(whyUnknown(catalog, addon));
  const judgement = ofRelease(known, pkg);
  const listed = pkg && findRelease(pkg, known.facts.version);
  if (!chartVersion || judgement.confidence === "unbounded") return judgement;
  if (listed && sameVersion(chartVersionOf(listed) ?? "", chartVersion)) return judgement;
  const reason = `its chart ${chartVersion} is not listed, and is taken to install a ${version}.x, ${supporting(known.facts)}`;
  return { confidence: "inferred", reason };
}

const supporting = ({ kubernetes = "" }: ReleaseFacts): string =>
  `which supports Kubernetes ${kubernetesRange(kubernetes)}`;

function ofRelease(known: KnownFacts, pkg: Package | undefined): Judgement {
  const { version, kubernetes } = known.facts;
  if (!isKnown(known)) return unknown(pkg ? `${version} has left the catalog` : "no catalog has its package");
  const subject =
    known.basis === "series" ? `${version} is not listed, and is taken to be like ${known.like}` : version;
  if (!hasUpperBound(kubernetes)) {
    const range = kubernetes ? `only a minimum (Kubernetes ${kubernetesRange(kubernetes)})` : "no Kubernetes range";
    return { confidence: "unbounded", reason: `${subject}${subject === version ? "" : ", which"} states ${range}` };
  }
  return known.basis === "series"
    ? { confidence: "inferred", reason: `${subject}, ${supporting(known.facts)}` }
    : { confidence: "stated", reason: `${version} supports Kubernetes ${kubernetesRange(kubernetes ?? "")}` };
}

/** Why no catalog has the facts of a running add-on, and what may have been meant. */
export function whyUnknown(catalog: Catalog, { name, version, chartVersion, found }: AddonState): string {
  const pkg = catalog.packages.get(name);
  const seen = found === undefined ? "" : ` (${found})`;
  if (catalog.broken?.has(name)) return "its package cannot be read";
  if (!pkg?.releases.length) {
    const [meant] = found === undefined ? probablyMeant(name, catalog) : [];
    const where = hidesBundled(catalog) ? "none of the given catalogs" : "no catalog";
    return `${where} has ${seen ? "a package of this name" : "it"}${seen}${meant ? `. ${meant}` : ""}`;
  }
  if (!version) {
    return chartVersion ? `no listed release has a chart like ${chartVersion}` : `its version cannot be read${seen}`;
  }
  const mistake = mistakenChart(pkg, version);
  if (mistake) return `${mistake}. Give it as chartVersion`;
  const versions = pkg.releases.map((release) => release.version).sort(compareVersions);
  const { basis } = knownFacts(pkg, version);
  if (basis === "older") return `it is older than the first listed release, ${versions[0]}`;
  return basis === "newer" ? `the catalog ends at ${versions.at(-1)}` : "the catalog has no release of its series";
}

/** The refusal of a plan that would move Kubernetes under something that nobody has checked. */
export function uncheckedError({ spec }: InstallPlan): AddonctlError | undefined {
  const entries = unchecked(spec);
  if (entries.length === 0) return undefined;
  const lines = entries.map((entry) => `  ${describeEntry(entry)}: ${entry.reason}`);
  const lead = "This route is not cleared, since it is unknown whether these would still work:";
  return new AddonctlError("unchecked", [lead, ...lines].join("\n"), {
    addons: entries.map(({ addon }) => addon),
    remedies: remediesForUnknown(entries),
    catalogDate: spec.catalogDate,
  });
}
