// Makes a running add-on a Helm release, without changing what runs.
import { gzipSync } from "node:zlib";
import { isOurs, TAKEN_BACK_ANNOTATION } from "../../change/field-managers.ts";
import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { retryOnConflict } from "../../cluster/retry.ts";
import { CRD, PVC, SECRET } from "../../cluster/types.ts";
import { toYaml } from "../../input/yaml.ts";
import { ADDON_LABEL, FIELD_MANAGER, type KubeObject, keyOf, labelledFor, refOf } from "../../model/object.ts";
import type { ChartRelease, Hook } from "../../model/rendering.ts";
import { helmMarks } from "./helm.ts";
import { isRecord } from "./records.ts";

type Heir = Pick<ChartRelease, "name" | "namespace">;

function manifestOf({ metadata, ...object }: KubeObject): string {
  const { [ADDON_LABEL]: _, ...labels } = metadata.labels ?? {};
  return toYaml({ ...object, metadata: { ...metadata, labels } });
}

function hookOf({ object, events, deletePolicies }: Hook): unknown {
  return {
    name: object.metadata.name,
    kind: object.kind,
    manifest: manifestOf(object),
    events: events.map((event) => event.replace("remove", "delete")),
    weight: Number(object.metadata.annotations?.["helm.sh/hook-weight"]) || 0,
    delete_policies: deletePolicies,
  };
}

/** It names no way of applying, so Helm merges on the client, which leaves alone the fields that the chart lacks. */
export function recordOf({ name, namespace, revision, chart, values, objects, hooks }: ChartRelease): KubeObject {
  const now = new Date().toISOString();
  const release = {
    name,
    namespace,
    version: revision,
    info: { first_deployed: now, last_deployed: now, status: "deployed", description: "Handed over by addonctl" },
    chart,
    config: values,
    manifest: objects.map((object) => `---\n${manifestOf(object)}`).join(""),
    hooks: hooks.map(hookOf),
  };
  const labels = { owner: "helm", name, status: "deployed", version: String(revision) };
  return {
    ...SECRET,
    type: "helm.sh/release.v1",
    metadata: { name: `sh.helm.release.v1.${name}.v${revision}`, namespace, labels },
    data: { release: btoa(gzipSync(JSON.stringify(release)).toString("base64")) },
  };
}

/** The records come last, so that Helm never sees half of a release. It is safe to repeat. */
export async function handToHelm(
  cluster: Cluster,
  addon: string,
  objects: KubeObject[],
  releases: ChartRelease[],
): Promise<void> {
  const heirs = new Map(releases.flatMap((release) => release.objects.map((object) => [keyOf(object), release])));
  await Promise.all(objects.map((object) => letGo(cluster, addon, object, heirs.get(keyOf(object)))));
  await leaveTo(cluster, addon, releases[0]);
  for (const release of releases)
    await cluster.create(recordOf(release), { metadataOnly: true, fieldManager: "Helm" }).catch(ignoring(409));
}

/** For an add-on that has been given back, with what was `found` at its adoption. */
export function leaveRestToHelm(cluster: Cluster, addon: string, found: KubeObject[]): Promise<void> {
  const { namespace = "", labels } = found.find(isRecord)?.metadata ?? {};
  return leaveTo(cluster, addon, labels?.name ? { name: labels.name, namespace } : undefined);
}

/** What holds data stays when its upgrade is undone. Helm would refuse the same upgrade over it, as over a stranger's. */
async function leaveTo(cluster: Cluster, addon: string, heir: Heir | undefined): Promise<void> {
  const options = { labelSelector: `${ADDON_LABEL}=${addon}`, metadataOnly: true };
  const lists = await Promise.all(
    (heir ? [CRD, PVC] : []).map((type) => cluster.list(type, options).catch(ignoring(403))),
  );
  await Promise.all(lists.flatMap((list = []) => list.map((object) => letGo(cluster, addon, object, heir))));
}

function letGo(cluster: Cluster, addon: string, object: KubeObject, heir: Heir | undefined): Promise<void> {
  return retryOnConflict(async () => {
    const live = await cluster.get(refOf(object), { metadataOnly: true });
    if (!live || labelledFor(live) !== addon) return;
    const marks = heir && helmMarks(heir);
    const metadata = {
      resourceVersion: live.metadata.resourceVersion,
      labels: { ...marks?.labels, [ADDON_LABEL]: null },
      annotations: { ...marks?.annotations, [TAKEN_BACK_ANNOTATION]: null },
      managedFields: live.metadata.managedFields
        ?.filter((entry) => isOurs(entry) || entry.manager !== FIELD_MANAGER)
        .map((entry) => (isOurs(entry) ? { ...entry, manager: "helm", operation: "Update" } : entry)),
    };
    await cluster.patch(refOf(live), { metadata }, { metadataOnly: true, fieldManager: "helm" });
  });
}
