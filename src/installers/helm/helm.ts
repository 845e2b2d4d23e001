import { isLongRunning, isNamespace } from "../../change/kinds.ts";
import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { byKey, describeObject, type KubeObject, keyOf, refOf } from "../../model/object.ts";
import { listed } from "../../model/words.ts";
import type { Adoption, Holding, Installer, Maker } from "../installer.ts";
import {
  decodeRelease,
  type HelmRelease,
  isRecord,
  objectsOf,
  RELEASE_NAME,
  RELEASE_NAMESPACE,
  recordsIn,
  releaseKey,
  releaseNamedBy,
  releaseOfRecord,
} from "./records.ts";

export const helm: Installer = {
  name: "Helm",
  makerOf(object) {
    const release = releaseNamedBy(object);
    return release && { name: `the Helm release ${release.name}` };
  },
  marks: /^(meta\.helm\.sh\/.*|app\.kubernetes\.io\/managed-by=Helm)$/,
  async holdersOf(cluster, holding) {
    const named = new Set(holding.live.flatMap((object) => releaseNamedBy(object) ?? []).map(releaseKey));
    if (named.size === 0) return [];
    const holds = await holdsOn(cluster, holding);
    return holds
      .filter(({ release, others }) => others.length > 0 && named.has(releaseKey(release)))
      .map(({ release, others }) => parentChart(release, `which also has ${listed(others.map(describeObject), 2)}`));
  },
  adopt: {
    read: async (cluster, holding) =>
      (await holdsOn(cluster, holding)).flatMap(({ records, others }) => (others.length === 0 ? records : [])),
    // Without its records, helm uninstall and helm rollback find nothing to act on.
    async release(cluster, adoption) {
      for (const record of recordsOf(adoption)) await cluster.delete(refOf(record), { uid: record.metadata.uid });
    },
  },
  async giveBack(cluster, adoption, putBack) {
    const records = recordsOf(adoption);
    await putBack(adoption.found.filter((object) => !records.includes(object)));
    for (const { metadata, ...record } of records) {
      const fresh = { ...record, metadata: { ...metadata, uid: undefined, resourceVersion: undefined } } as KubeObject;
      await cluster.create(fresh, { metadataOnly: true }).catch(ignoring(409));
    }
  },
};

const recordsOf = ({ found }: Adoption): KubeObject[] => found.filter(isRecord);

export function parentChart(release: Pick<HelmRelease, "name" | "namespace" | "chart">, part: string): Maker {
  return {
    name: `the Helm release ${releaseKey(release)} of the chart ${release.chart.name}, ${part}`,
    wayOut: `Adopt ${release.chart.name} as a whole, or turn this part off in that release's values and install it by itself.`,
    isCertain: true,
  };
}

/** A release's objects where they are. A manifest may leave out the namespace, or name one for what has none. */
export async function placedObjectsOf(cluster: Cluster, release: HelmRelease): Promise<KubeObject[]> {
  const discovery = await cluster.discovery();
  return objectsOf(release).flatMap((object) => {
    if (discovery.unknownApiVersions.includes(object.apiVersion)) return [];
    const { namespace, ...metadata } = object.metadata;
    const resource = discovery.nearest(object);
    const place = resource?.namespaced ? { namespace: namespace || release.namespace } : {};
    return resource ? [{ ...object, apiVersion: resource.apiVersion, metadata: { ...metadata, ...place } }] : [];
  });
}

interface Hold {
  release: HelmRelease;
  records: KubeObject[];
  /** What shows that it is more than the add-on: its other workloads or, if it has none, any other objects. */
  others: KubeObject[];
}

/** The releases that have any of an add-on's objects, and whose uninstall would delete them. */
export async function holdsOn(cluster: Cluster, { namespace, objects, live }: Holding): Promise<Hold[]> {
  const ours = byKey(objects.filter((object) => !isNamespace(object)));
  const namespaces = new Set([namespace, ...live.flatMap((object) => releaseNamedBy(object)?.namespace ?? [])]);
  const all = (await Promise.all([...namespaces].map((each) => recordsIn(cluster, each)))).flat();
  const holds: Hold[] = [];
  for (const key of new Set(all.map(releaseOfRecord))) {
    const records = all.filter((record) => releaseOfRecord(record) === key);
    const isNamed = live.some((object) => releaseKey(releaseNamedBy(object) ?? { name: "" }) === key);
    try {
      const release = decodeRelease(records[0] as KubeObject);
      const theirs = await placedObjectsOf(cluster, release);
      if (!theirs.some((object) => ours.has(keyOf(object)))) continue;
      const telling = theirs.some(isLongRunning) ? theirs.filter(isLongRunning) : theirs;
      const rest = telling.filter((object) => !ours.has(keyOf(object)) && !isNamespace(object));
      const others = await Promise.all(rest.map((object) => cluster.get(refOf(object), { metadataOnly: true })));
      holds.push({ release, records, others: others.filter((object) => object !== undefined) });
    } catch (error) {
      // A neighbour's damaged record is no reason to stop.
      if (isNamed) throw error;
    }
  }
  return holds;
}

/** What Helm asks of an object before it takes it for a release's own. */
export function helmMarks({ name, namespace }: Pick<HelmRelease, "name" | "namespace">) {
  return {
    labels: { "app.kubernetes.io/managed-by": "Helm" },
    annotations: { [RELEASE_NAME]: name, [RELEASE_NAMESPACE]: namespace },
  };
}
