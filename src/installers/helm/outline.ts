// Every Helm release of a cluster. A record can weigh a megabyte, so only an outline of each is kept.
import type { Cluster } from "../../cluster/cluster.ts";
import { SECRET } from "../../cluster/types.ts";
import { activity } from "../../input/activity.ts";
import { describeObject, type KubeObject, type ObjectRef, type ObjectType, refOf } from "../../model/object.ts";
import { decodeRelease, type HelmRelease, objectsOf, releaseOfRecord, revisionOf } from "./records.ts";

export interface OutlinedObject extends ObjectRef {
  /** Absent: it comes from the release's own chart. */
  subchart?: string;
  /** The user's values spell its API version out, as they do for a chart's extra objects. */
  isFromValues?: boolean;
}

export interface ListedRelease extends Pick<HelmRelease, "name" | "namespace" | "revision" | "chart"> {
  objects: OutlinedObject[];
  /** Some of its manifest is not YAML. */
  isPartial?: boolean;
  /** The last revision that succeeded, if this one has not. Helm's next upgrade starts from that. */
  deployed?: ListedRelease;
}

/** A release whose install failed, or is under way, has its objects in the cluster all the same. */
const PRESENT = "owner=helm,status in (deployed,failed,pending-install,pending-upgrade,pending-rollback)";

/**
 * A failed or pending revision has mostly been applied, so the newest counts whatever its status. A damaged record is
 * reported, and left out. HELM_DRIVER=configmap keeps the records in ConfigMaps.
 */
export async function helmReleases(
  cluster: Cluster,
  onDamage: (message: string, release: string) => void,
  storage: ObjectType = SECRET,
): Promise<ListedRelease[]> {
  const newest = new Map<string, { revision: number; release?: ListedRelease; damage?: [string, string] }>();
  const deployed = new Map<string, ListedRelease>();
  const note = (record: KubeObject): void => {
    const [key, revision, { labels = {} }] = [releaseOfRecord(record), revisionOf(record), record.metadata];
    const release = outlineOfRecord(record);
    const damage = `Helm's record in ${describeObject(record)} cannot be read.`;
    if (revision >= (newest.get(key)?.revision ?? 0))
      newest.set(
        key,
        release ? { revision, release } : { revision, damage: [damage, labels.name ?? record.metadata.name] },
      );
    if (release && labels.status === "deployed" && revision >= (deployed.get(key)?.revision ?? 0))
      deployed.set(key, release);
  };
  await activity("Helm releases", async (own) => {
    for await (const { items } of cluster.pages(storage, { labelSelector: PRESENT, pageSize: 10 })) {
      items.forEach(note);
      own.detail = `${newest.size} so far`;
    }
  });
  return [...newest].flatMap(([key, { release, damage }]) => {
    if (damage) onDamage(...damage);
    if (!release) return [];
    return deployed.has(key) && deployed.get(key) !== release ? { ...release, deployed: deployed.get(key) } : release;
  });
}

function outlineOfRecord(record: KubeObject): ListedRelease | undefined {
  try {
    return outlineOf(decodeRelease(record));
  } catch {
    return undefined;
  }
}

const IDENTITY = /^(apiVersion|kind|metadata):.*(\r?\n([ #].*|(?=\r?\n)))*/gm;

export function outlineOf(release: HelmRelease): ListedRelease {
  const { name, namespace, revision, chart, manifest } = release;
  const values = JSON.stringify(release.values);
  let isPartial: true | undefined;
  const objectsIn = (text: string): KubeObject[] | undefined => {
    try {
      return objectsOf({ ...release, manifest: text });
    } catch {
      return undefined;
    }
  };
  const objects = manifest.split(/^---.*$/m).flatMap((text) => {
    // Three fields are enough for nearly every document, and a CRD's schema is slow to parse.
    const brief = objectsIn(text.match(IDENTITY)?.join("\n") ?? "");
    const found = brief?.[0] && !brief[0].kind.endsWith("List") ? brief : objectsIn(text);
    if (!found) isPartial = true;
    const subchart = /^# Source: .*\/charts\/([^/]+)\/templates\//m.exec(text)?.[1];
    return (found ?? []).map((object) => ({
      ...refOf(object),
      subchart,
      isFromValues: (object.apiVersion.includes("/") && values.includes(object.apiVersion)) || undefined,
    }));
  });
  // A piece of a string would keep the whole manifest in memory.
  return JSON.parse(JSON.stringify({ name, namespace, revision, chart, objects, isPartial }));
}
