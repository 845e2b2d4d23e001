// What else some steps would break, beside the add-ons' own support. This is the one way to the checks.
import type { FetchOptions } from "../fetch/fetch-options.ts";
import { today } from "../input/clock.ts";
import { ALL_BUILTIN } from "../model/builtin-apis.ts";
import type { Catalog } from "../model/catalog.ts";
import { type Finding, openBlockers, withAccepted } from "../model/finding.ts";
import type { Inspection } from "../model/inspection.ts";
import { apisOfCrd, isCrd, type KubeObject } from "../model/object.ts";
import { type InstallPlan, type SpecChange, type Step, withSpec } from "../model/plan.ts";
import type { ClusterState } from "../model/state.ts";
import { minorNumber, minorOf } from "../model/version.ts";
import { compareText } from "../model/words.ts";
import type { Observed } from "../observe/observe.ts";
import { endOfLife } from "./end-of-life.ts";
import { endingFeatures, hazards, versionSkew } from "./kubernetes.ts";
import { gaps, uninspected, unsoughtApis } from "./not-checked.ts";
import { droppedLater, pastRemovals, type Removal, removalsOf } from "./removals.ts";
import { removedApis, usesAmong } from "./removed-api.ts";
import { kubernetesStepsOf, type Route } from "./route.ts";

/** Each is a pure function of a route and of what was seen in its cluster. */
const CHECKS: Record<string, (route: Route) => Finding[]> = {
  "removed APIs": removedApis,
  "version skew": versionSkew,
  "webhooks, aggregated APIs and drains": hazards,
  "ending features": endingFeatures,
  "end of life": endOfLife,
  "failed reads": gaps,
};

/** `observed` is absent for a snapshot. */
interface Subject {
  catalog: Catalog;
  state: ClusterState;
  observed?: Observed;
}

export interface FindingOptions {
  accept?: string[];
  /** The user's own files, charts and directories. */
  manifests?: string[];
  /** For the dependencies of those charts. */
  fetch?: FetchOptions;
  /** Default: today, in UTC. */
  today?: string;
}

interface Circumstances extends FindingOptions {
  rendered?: Route["rendered"];
  isImmediate?: boolean;
  /** Only this step is about to be taken, and only what could stop it is looked at. */
  only?: Step;
  /** Findings from an earlier look at files. */
  inFiles?: Finding[];
  /** The specs that the plan changes, which may accept findings. */
  specs?: SpecChange[];
}

/**
 * The plan with its findings. Those in files that it has already stand until `manifests` names files again, since a
 * saved plan may be carried out where they are not.
 */
export async function withFindings(
  subject: Subject,
  plan: InstallPlan,
  options: FindingOptions & Pick<Circumstances, "rendered"> = {},
): Promise<InstallPlan> {
  const { steps, findings: earlier = [] } = plan.spec;
  const inFiles = earlier.filter(({ place, step }) => place && (!step || steps.some(({ id }) => id === step)));
  const findings = await findingsOf(subject, steps, { ...options, ...acceptedFor(plan, options), inFiles });
  const { findings: _, ...spec } = plan.spec;
  return findings ? withSpec(plan, { findings }) : { ...plan, spec };
}

function acceptedFor({ spec }: InstallPlan, { accept = [] }: FindingOptions): Pick<Circumstances, "accept" | "specs"> {
  return { accept: [...accept, ...(spec.options?.accept ?? [])], specs: spec.wishes };
}

/** What moving Kubernetes to its next minor would break right now, with nothing else moving. */
export async function findingsOfNextMinor(subject: Subject, options: FindingOptions = {}): Promise<Finding[]> {
  const { catalog, state } = subject;
  const [from, to] = [minorOf(state.kubernetes), `1.${minorNumber(state.kubernetes) + 1}`];
  const base = { after: [], group: "next", reason: "" };
  const followers = state.addons.flatMap(({ name, version, stored }): Step[] =>
    version && (catalog.packages.get(name)?.followsKubernetes ?? stored?.followsKubernetes)
      ? [{ ...base, id: name, action: "upgrade", addon: name, from: version, to }]
      : [],
  );
  const steps: Step[] = [{ ...base, id: "kubernetes", action: "kubernetes", from, to }, ...followers];
  const findings = await findingsOf(subject, steps, { ...options, isImmediate: true });
  // A status has no steps to name.
  return (findings ?? []).map(({ step: _, ...finding }) => finding);
}

/** The same for one add-on's stored objects alone, which takes no look at the cluster. */
export function blockersOfRevision(addon: string, objects: KubeObject[], next: string, accept?: string[]): Finding[] {
  const [state, catalog] = [{ kubernetes: `1.${minorNumber(next) - 1}`, addons: [] }, { packages: new Map() }];
  const steps: Step[] = [{ id: "1", action: "kubernetes", from: state.kubernetes, to: next, after: [], reason: "" }];
  const removals = removalsOf(catalog, state, steps);
  const apiUses = removals.flatMap(({ api }) => usesAmong(objects, api, addon));
  const route = { catalog, state, steps, removals, rendered: new Map(), isImmediate: true, today: "" };
  return openBlockers({ findings: withAccepted(removedApis({ ...route, inspection: { apiUses } }), accept) });
}

/** A new look at what could stop one step, once those before it are done. */
export async function findingsBefore(
  subject: Subject,
  plan: InstallPlan,
  step: Step,
  options: FindingOptions & Pick<Circumstances, "rendered">,
): Promise<Finding[]> {
  const together = plan.spec.steps.filter(({ id, group }) => id === step.id || (group && group === step.group));
  const findings = await findingsOf(subject, together, { ...options, ...acceptedFor(plan, options), only: step });
  return (findings ?? []).filter((finding) => finding.step === step.id);
}

/** Undefined: the steps called for no look, and there is nothing to say. */
async function findingsOf(subject: Subject, steps: Step[], given: Circumstances): Promise<Finding[] | undefined> {
  const { catalog, state, observed } = subject;
  const { rendered = new Map(), isImmediate = false, only, manifests, inFiles = [] } = given;
  const movesKubernetes = kubernetesStepsOf({ steps: only ? [only] : steps, state }).length > 0;
  const ahead = removalsOf(catalog, state, steps).filter(
    (removal) => (!only || removal.step?.id === only.id) && !isStillServed(removal, rendered),
  );
  const needsLook = movesKubernetes || ahead.length > 0;
  if (only && !needsLook) return undefined;
  const removals = [...ahead, ...(only ? [] : pastRemovals(state.kubernetes))];
  const inCluster = movesKubernetes ? removals : ahead;
  let inspection: Inspection | undefined = needsLook ? state.inspection : {};
  if (observed && needsLook) {
    const scope = { apis: inCluster.map(({ api }) => api), movesKubernetes, onlyBlockers: only !== undefined };
    inspection = await (await import("../observe/observe.ts")).inspectionOf(observed, scope);
  }
  const facts = { catalog, state, steps, removals: inCluster, rendered, isImmediate, today: given.today ?? today() };
  const route = { ...facts, inspection: inspection ?? {} };
  const findings = [
    ...Object.values(CHECKS).flatMap((check) => check(route)),
    ...(inspection ? unsoughtApis(route) : [uninspected(route)]),
    ...(manifests?.length ? await (await import("./files.ts")).checkFiles(manifests, removals, given.fetch) : inFiles),
  ];
  if (findings.length === 0 && !needsLook && !manifests?.length) return undefined;
  const stored = (name: string): string[] =>
    (given.specs?.find((each) => each.name === name)?.to ?? state.addons.find((each) => each.name === name)?.wish)
      ?.accept ?? [];
  return inOrder(withAccepted(findings, given.accept, stored), steps);
}

/** Values may keep a version on that the release drops by default. */
function isStillServed({ api, step }: Removal, rendered: ReadonlyMap<string, KubeObject[]>): boolean {
  return (rendered.get(step?.id ?? "") ?? []).filter(isCrd).flatMap(apisOfCrd).includes(api);
}

function inOrder(findings: Finding[], steps: Step[]): Finding[] {
  const positions = new Map(steps.map(({ id }, index) => [id, index]));
  const position = ({ step = "" }: Finding): number => positions.get(step) ?? steps.length;
  const isRisk = ({ code }: Finding): number => Number(code === "drain-risk");
  return findings.toSorted(
    (a, b) => compareText(a.severity, b.severity) || isRisk(a) - isRisk(b) || position(a) - position(b),
  );
}

/** What a snapshot has to look for, to serve any upgrade of the cluster. */
export function apisForSnapshot(
  catalog: Catalog,
  addons: { name: string; package?: string; version?: string }[],
): string[] {
  const builtin = [...ALL_BUILTIN].flatMap(([api, { removed }]) => (removed === undefined ? [] : api));
  const ofAddons = addons.flatMap(({ name, package: of = name, version }) =>
    version ? droppedLater(catalog.packages.get(of), version) : [],
  );
  return [...new Set([...builtin, ...ofAddons])];
}
