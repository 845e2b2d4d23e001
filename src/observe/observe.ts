import { kindsDefinedBy } from "../change/kinds.ts";
import { redactor } from "../change/secrets.ts";
import { hasStatus, ignoring } from "../cluster/api-error.ts";
import { identify, oldestApiServer } from "../cluster/api-servers.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Discovery } from "../cluster/discovery.ts";
import { ADDON, API_SERVICE, CRD } from "../cluster/types.ts";
import { isBuiltinNamespaced, servesBuiltin } from "../model/builtin-apis.ts";
import type { Catalog } from "../model/catalog.ts";
import type { ClusterIdentity } from "../model/cluster-identity.ts";
import type { Inspection } from "../model/inspection.ts";
import { packageName, specsIn, withInstances } from "../model/instances.ts";
import { ADDON_LABEL, apisOfCrd, groupKind, groupOf, isCrd, type KubeObject, parseApi } from "../model/object.ts";
import { type InstallPlan, isKubernetesStep } from "../model/plan.ts";
import { knownFacts } from "../model/series.ts";
import type { AddonState, ClusterState, PlanRequest } from "../model/state.ts";
import { minorNumber } from "../model/version.ts";
import { compareText } from "../model/words.ts";
import type { InspectionScope } from "../scan/inspection/inspect.ts";
import type { Declared } from "../scan/installs.ts";
import type { Survey } from "../scan/scan.ts";
import { isUnfinished } from "../state/journal.ts";
import {
  installedPackage,
  installedVersion,
  presentRevisions,
  type RevisionReader,
  readStored,
  type Stored,
  type StoredAddon,
} from "../state/stored.ts";

/** One reading of a cluster, which a plan is made from. */
export interface Observed {
  cluster: Cluster;
  identity: ClusterIdentity;
  kubernetes: string;
  discovery: Discovery;
  stored: Stored;
  /** Served neither by Kubernetes itself nor by anything that addonctl put there. */
  foreignApis: string[];
  /** Why addonctl's own records could not be read. */
  denial?: string;
}

/** What a cluster is read for: a request, a saved plan, or a report on all that it runs. */
export type Purpose = PlanRequest | InstallPlan | "everything";

/** For reading alone. A question about Kubernetes is answered even without addonctl's records, and says what it lacks. */
export function observeFor(cluster: Cluster, purpose: Purpose): Promise<Observed> {
  const mayLackRecords = purpose === "everything" || ("toKubernetes" in purpose && purpose.toKubernetes !== undefined);
  return observe(cluster, { mayLackRecords });
}

export async function observe(
  cluster: Cluster,
  { read, mayLackRecords }: { read?: RevisionReader; mayLackRecords?: boolean } = {},
): Promise<Observed> {
  let denial: string | undefined;
  const withoutRecords = (error: Error): Stored => {
    if (!mayLackRecords || !hasStatus(error, 403)) throw error;
    denial = error.message;
    return { addons: new Map(), runs: [], stamp: { records: "", wishes: "" } };
  };
  const [reported, discovery] = await Promise.all([cluster.version(), cluster.discovery({ refresh: true })]);
  const labelled = { labelSelector: ADDON_LABEL, metadataOnly: true };
  const [stored, crds = [], identity] = await Promise.all([
    readStored(cluster, read).catch(withoutRecords),
    cluster.list(CRD, labelled).catch(ignoring(403)),
    identify(cluster),
  ]);
  const kubernetes = mayBeHalfUpgraded(stored, reported) ? (await oldestApiServer(cluster)).version : reported;
  const apiServices = [...stored.addons.values()]
    .flatMap(presentRevisions)
    .flatMap(({ objects }) => objects.filter(({ kind }) => kind === API_SERVICE.kind));
  // A CRD is named `plural.group`, and an APIService `version.group`.
  const ours = new Set([...crds, ...apiServices].map(({ metadata }) => metadata.name));
  const foreignApis = discovery
    .all()
    .filter(
      ({ apiVersion, plural }) =>
        ![plural, apiVersion.split("/")[1]].some((name) => ours.has(`${name}.${groupOf(apiVersion)}`)),
    )
    .map(({ apiVersion, kind }) => `${apiVersion}/${kind}`)
    .filter((api) => servesBuiltin(api, kubernetes) === undefined);
  return { cluster, identity, kubernetes, discovery, stored, foreignApis, denial };
}

/** Where the last run stopped at a Kubernetes step, one API server on the new minor does not speak for the others. */
function mayBeHalfUpgraded({ lastRun: run }: Stored, reported: string): boolean {
  if (!run || !(isUnfinished(run) || run.status.phase === "Failed")) return false;
  return run.plan.spec.steps.some(
    (step) =>
      isKubernetesStep(step) &&
      run.status.steps?.[step.id]?.result !== "done" &&
      minorNumber(step.to) <= minorNumber(reported),
  );
}

/** A survey takes a dozen cluster-wide lists, so it is made only where every add-on counts, or a plan rests on one. */
function needsSurvey(asked: Purpose, { kubernetes, stored }: Observed): boolean {
  if (asked === "everything") return true;
  if ("spec" in asked) {
    const { steps, start } = asked.spec;
    return steps.some(isKubernetesStep) || (start?.addons ?? []).some(({ name }) => !stored.addons.has(name));
  }
  if (asked.maintained) return true;
  if (asked.toKubernetes === undefined) return false;
  const { lastRun } = stored;
  const isUnderWay = lastRun && isUnfinished(lastRun) && lastRun.plan.spec.steps.some(isKubernetesStep);
  return minorNumber(asked.toKubernetes) > minorNumber(kubernetes) || isUnderWay === true;
}

/** A request may name add-ons that addonctl does not install, whose versions have to be looked for. */
function namedBy(purpose: Purpose): Pick<PlanRequest, "wishes" | "targets"> {
  if (purpose === "everything") return {};
  return "spec" in purpose ? { wishes: specsIn(purpose) } : purpose;
}

/** The cluster as the planner sees it. */
export async function clusterState(observed: Observed, given: Catalog, purpose: Purpose = {}): Promise<ClusterState> {
  const { wishes = [], targets = [] } = namedBy(purpose);
  const { cluster, kubernetes, discovery, stored } = observed;
  const addons = new Map(
    [...stored.addons.values()].flatMap((addon) => addonState(addon).map((state) => [addon.name, state])),
  );
  const catalog = withInstances(given, { addons: [...addons.values()] }, { wishes });
  const specOf = (name: string) => wishes.find((each) => each.name === name)?.wish ?? addons.get(name)?.wish;
  const lacksManifests = (name: string): boolean =>
    !addons.get(name)?.version &&
    catalog.packages.get(name)?.releases.some(({ manifests, chart }) => !manifests && !chart) === true;
  const halfDone = [...stored.addons.values()].flatMap(({ name, halfDone }) => (halfDone.length > 0 ? name : []));
  const names = [...new Set([...addons.keys(), ...halfDone, ...[...wishes, ...targets].map(({ name }) => name)])];
  const unmanaged = names.filter((name) => specOf(name)?.managed === false || lacksManifests(name));
  const declared = names.map((name) => {
    const hasBegun = Boolean(addons.get(name)?.version || halfDone.includes(name));
    const wish = { ...specOf(name), package: packageName(catalog, name) };
    return { name, wish, isOwn: hasBegun && !unmanaged.includes(name) };
  });

  const survey = needsSurvey(purpose, observed) ? await surveyOf(observed, catalog, declared) : undefined;
  const isSought = !survey && unmanaged.some((name) => catalog.packages.has(name));
  const sought = isSought ? await scanning() : undefined;
  const found = survey?.found ?? sought?.foundOf(await sought.findAddons(cluster, catalog, declared));
  for (const name of new Set([...unmanaged, ...(survey?.found.keys() ?? [])])) {
    const recorded = catalog.packages.has(name) ? undefined : stored.addons.get(name)?.object?.status?.version;
    const running = found?.get(name) ?? (recorded && { version: recorded });
    if (running || addons.has(name)) addons.set(name, { name, ...running, wish: addons.get(name)?.wish });
  }
  const provided = new Set(
    [...addons.values()].flatMap(({ name, package: of, version, found }) =>
      found && version ? (knownFacts(catalog.packages.get(of ?? name), version).facts.provides ?? []) : [],
    ),
  );
  return {
    identity: observed.identity,
    kubernetes,
    addons: [...addons.values()].sort((a, b) => compareText(a.name, b.name)),
    unreadable: [...unreadableRecords(observed), ...(survey?.unreadable ?? [])],
    apis: observed.foreignApis.filter((api) => !provided.has(api)),
    unknownApiVersions: discovery.unknownApiVersions,
  };
}

const scanning = () => import("../scan/scan.ts");
/** By the discovery, which all copies of one observation share. */
const surveys = new WeakMap<Discovery, Promise<Survey>>();

/** One observation is planned from more than once, always with the same catalog and request. */
function surveyOf({ cluster, discovery }: Observed, catalog: Catalog, declared: Declared[]): Promise<Survey> {
  const survey = surveys.get(discovery) ?? scanning().then((scan) => scan.survey(cluster, catalog, declared));
  surveys.set(discovery, survey);
  return survey;
}

/** What findings need. It takes what the observation's survey has read, unless it is the last look before a step. */
export async function inspectionOf(observed: Observed, scope: InspectionScope): Promise<Inspection> {
  const { cluster, discovery } = observed;
  // By then, earlier steps have changed what is served.
  if (scope.onlyBlockers) await cluster.discovery({ refresh: true });
  const survey = scope.onlyBlockers ? undefined : await surveys.get(discovery);
  const { inspect } = await import("../scan/inspection/inspect.ts");
  return withoutSecrets(observed, await inspect(cluster, { ...scope, listing: survey?.listing }));
}

/** An inspection names objects, and an add-on's chart may have made those names of secrets. */
export function withoutSecrets({ stored }: Observed, inspection: Inspection): Inspection {
  const { copies } = redactor([...stored.addons.values()].flatMap(presentRevisions));
  const { apiUses, hazards, features } = inspection;
  return {
    ...inspection,
    apiUses: apiUses?.map((use) =>
      use.addon && use.object ? { ...use, object: { ...use.object, name: copies(use.object.name) } } : use,
    ),
    hazards: hazards?.map((each) => ({ ...each, subject: copies(each.subject), message: copies(each.message) })),
    features: features?.map((each) => ({ ...each, where: copies(each.where) })),
  };
}

/** Where addonctl has never run, there are no records to miss. */
function unreadableRecords({ denial, discovery }: Observed): NonNullable<ClusterState["unreadable"]> {
  if (!denial || !discovery.exactly(ADDON)) return [];
  return [{ name: "unreadable-records", reason: `what addonctl has installed cannot be seen: ${denial}` }];
}

function addonState(addon: StoredAddon): AddonState[] {
  const { name, wish, automatic } = addon;
  const version = installedVersion(addon);
  if (!wish && !version) return [];
  const halfInstalled = version ? undefined : addon.halfDone.at(-1)?.release;
  if (!addon.current) return [{ name, version, wish, automatic, halfInstalled, ...installedPackage(addon) }];
  const { release, followsKubernetes, namespace, origin, packaging = "manifests" } = addon.current;
  return [
    {
      name,
      version,
      wish,
      automatic,
      stored: { release, followsKubernetes, namespace, origin, packaging },
      ...installedPackage(addon),
    },
  ];
}

/** The APIs that a cluster serves beside the built-in ones. */
export function extensionApis({ discovery }: Observed): string[] {
  return discovery
    .all()
    .filter((resource) => isBuiltinNamespaced(resource) === undefined)
    .map(({ apiVersion, kind }) => `${apiVersion}/${kind}`);
}

/** The same, once a release has been applied. */
export function apisAfter(apis: string[], objects: KubeObject[], provides: string[] = []): string[] {
  const crds = objects.filter(isCrd);
  const redefined = kindsDefinedBy(crds);
  const kept = apis.filter((api) => !redefined.has(groupKind(parseApi(api))));
  return [...new Set([...kept, ...crds.flatMap(apisOfCrd), ...provides.filter((api) => api.includes("/"))])];
}
