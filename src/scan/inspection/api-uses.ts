import type { Resource } from "../../cluster/discovery.ts";
import { CONFIG_MAP, SECRET } from "../../cluster/types.ts";
import { helmReleases, type ListedRelease } from "../../installers/helm/outline.ts";
import { releaseKey } from "../../installers/helm/records.ts";
import { isBuiltinNamespaced } from "../../model/builtin-apis.ts";
import type { ApiUse } from "../../model/inspection.ts";
import { groupKind } from "../../model/object.ts";
import type { Look } from "./look.ts";
import { writersOf } from "./writers.ts";

const apiOf = ({ apiVersion, kind }: Pick<Resource, "apiVersion" | "kind">): string => `${apiVersion}/${kind}`;

/** Who uses the given APIs. `inSecrets` are the Helm releases in Secrets, if they have been read already. */
export async function readApiUses(
  look: Look,
  apis: string[],
  { inSecrets, withMetric }: { inSecrets?: ListedRelease[]; withMetric: boolean },
): Promise<ApiUse[]> {
  const sought = new Set(apis);
  const resources = (await look.cluster.discovery()).all();
  const served = resources.filter((resource) => sought.has(apiOf(resource)));
  const otherVersionOf = (resource: Resource): Resource | undefined =>
    resources.find((other) => groupKind(other) === groupKind(resource) && !sought.has(apiOf(other)));
  // Where a kind has no other version, Kubernetes' own controllers watch this one, and so does the list below.
  const avoidable = served.filter(otherVersionOf);
  const [requested, { releases, isWhole }] = await Promise.all([
    withMetric && avoidable.length > 0 ? requestedAmong(look, avoidable) : [],
    readReleases(look, inSecrets),
  ]);
  const recorded = isWhole ? new Set(releases.map(releaseKey)) : undefined;
  // A review is answered, and never stored.
  const kinds = new Map(served.filter(({ kind }) => !kind.endsWith("Review")).map((each) => [groupKind(each), each]));
  const servedApis = new Set(served.map(apiOf));
  const written = await Promise.all(
    [...kinds].map(async ([kind, resource]) => {
      const stake = {
        severity: "blocker" as const,
        apis: served.filter((each) => groupKind(each) === kind).map(apiOf),
        hidden: "who writes them at a removed version",
      };
      // At another version, so that looking does not show up as a use.
      const type = otherVersionOf(resource) ?? resource;
      return look.list(type, stake, (object) => writersOf(object, servedApis, recorded), { metadataOnly: true });
    }),
  );
  return [
    ...oncePerController(written.flatMap((uses) => uses ?? [])),
    ...releases.flatMap((release) => usesInRelease(release, sought, resources)),
    ...requested,
  ];
}

/** One object is enough to show that a controller works at a version. */
function oncePerController(uses: ApiUse[]): ApiUse[] {
  const seen = new Set<string>();
  return uses.filter(({ source, api, writer }) => {
    const key = `${api} ${writer}`;
    return source !== "status-writer" || (!seen.has(key) && seen.add(key));
  });
}

/** Without a record, its objects' own metadata still says at which version Helm wrote them. So that is only a warning. */
async function readReleases(
  look: Look,
  inSecrets: ListedRelease[] | undefined,
): Promise<{ releases: ListedRelease[]; isWhole: boolean }> {
  const onDamage = (reason: string, release: string): void =>
    look.note({ subject: `helm/${release}`, reason, severity: "warning" });
  const read = (storage: typeof SECRET, hidden: string): Promise<ListedRelease[] | undefined> =>
    look.at(storage, { severity: "warning", hidden }, () => helmReleases(look.cluster, onDamage, storage));
  const [first, second = []] = await Promise.all([
    inSecrets ?? read(SECRET, "removed APIs in Helm's records"),
    read(CONFIG_MAP, "removed APIs in the records of HELM_DRIVER=configmap"),
  ]);
  const releases = [...(first ?? []), ...second];
  for (const release of releases.filter(({ isPartial }) => isPartial))
    onDamage(`Part of the manifest of the Helm release ${releaseKey(release)} is not YAML.`, releaseKey(release));
  return { releases, isWhole: first !== undefined };
}

function usesInRelease(release: ListedRelease, sought: ReadonlySet<string>, resources: Resource[]): ApiUse[] {
  const all = [...release.objects, ...(release.deployed?.objects ?? [])];
  // A chart that wraps its namesake is the user's own, and so are the objects that it adds.
  const chart = all.some(({ subchart }) => subchart === release.chart.name) ? undefined : release.chart.name;
  const uses = all
    .filter((object) => sought.has(apiOf(object)))
    .map((object): [string, ApiUse] => {
      const { name, subchart = chart, isFromValues } = object;
      const isNamespaced =
        isBuiltinNamespaced(object) ?? resources.find((each) => groupKind(each) === groupKind(object))?.namespaced;
      const namespace = isNamespaced === false ? undefined : (object.namespace ?? release.namespace);
      const use = { api: apiOf(object), source: "helm" as const, object: { namespace, name } };
      const partOf = isFromValues ? undefined : subchart;
      return [JSON.stringify(use), { ...use, writer: releaseKey(release), partOf }];
    });
  return [...new Map(uses).values()];
}

const METRIC = "apiserver_requested_deprecated_apis{";

/** What the API server that answers has been asked for since it started. */
async function requestedAmong(look: Look, resources: Resource[]): Promise<ApiUse[]> {
  const access = { action: "get /metrics", rule: "{nonResourceURLs: [/metrics], verbs: [get]}" };
  const stake = { severity: "warning" as const, apis: resources.map(apiOf), hidden: "clients that only read" };
  const lines = await look.attempt("metrics", access, stake, () => look.cluster.linesOf("/metrics", METRIC));
  const requested = (lines ?? []).map((line) =>
    ["group", "version", "resource"].map((label) => new RegExp(`[{,]${label}="([^"]*)"`).exec(line)?.[1]).join("/"),
  );
  return resources
    .filter(({ apiVersion, plural }) => requested.includes(`${apiVersion}/${plural}`))
    .map((resource) => ({ api: apiOf(resource), source: "metric" }));
}
