import type { Cluster } from "../../cluster/cluster.ts";
import { activity } from "../../input/activity.ts";
import { ALL_BUILTIN } from "../../model/builtin-apis.ts";
import { canonicalJson } from "../../model/digest.ts";
import type { Feature, Inspection } from "../../model/inspection.ts";
import { describeObject } from "../../model/object.ts";
import { compareText, listed } from "../../model/words.ts";
import type { ClusterListing } from "../listing.ts";
import { readApiUses } from "./api-uses.ts";
import { unavailableApis, webhooksDown } from "./backends.ts";
import { readComponents } from "./components.ts";
import { drainHazards } from "./drains.ts";
import { Look } from "./look.ts";

/** A conversion webhook that is down must not hold a plan up for minutes. */
const PATIENCE_MS = 15_000;

export interface InspectionScope {
  /** Those whose uses are looked for. */
  apis: string[];
  movesKubernetes: boolean;
  /** Leave out what can only give warnings. */
  onlyBlockers?: boolean;
  /** What has been read of the cluster already. */
  listing?: ClusterListing;
}

/** Reads what findings need, and no more than the scope asks for. */
export async function inspect(cluster: Cluster, scope: InspectionScope): Promise<Inspection> {
  const { apis, movesKubernetes, onlyBlockers, listing } = scope;
  const look = new Look(cluster.with({ patienceMs: PATIENCE_MS }));
  const inSecrets = listing?.lacksReleases ? undefined : listing?.releases;
  const workloads = listing?.workloads ?? [];
  const [apiUses, kubernetes, ...hazards] = await activity("Looking for what an upgrade would break", () =>
    Promise.all([
      apis.length > 0 ? readApiUses(look, apis, { inSecrets, withMetric: !onlyBlockers }) : [],
      movesKubernetes ? readComponents(look) : undefined,
      ...(movesKubernetes && !onlyBlockers
        ? [webhooksDown(look), unavailableApis(look), drainHazards(look, workloads)]
        : []),
    ]),
  );
  const onDocker = workloads.flatMap(({ ref, mountsDocker }) => (mountsDocker ? describeObject(ref) : []));
  const docker: Feature[] = onDocker.length > 0 ? [{ feature: "dockershim", where: listed(onDocker) }] : [];
  const parts = {
    addonApis: apis.filter((api) => !ALL_BUILTIN.has(api)),
    apiUses,
    components: kubernetes?.components ?? [],
    features: [...(kubernetes?.features ?? []), ...docker],
    hazards: hazards.flat(),
    gaps: look.gaps,
  };
  // In a fixed order, so that two snapshots of one cluster can be compared.
  const sorted = (items: unknown[]): unknown[] =>
    items
      .map((item) => ({ item, key: canonicalJson(item) }))
      .sort((a, b) => compareText(a.key, b.key))
      .map(({ item }) => item);
  return Object.fromEntries(
    Object.entries(parts).flatMap(([name, items]) => (items.length > 0 ? [[name, sorted(items)]] : [])),
  );
}
