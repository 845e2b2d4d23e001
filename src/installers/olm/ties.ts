import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { API_SERVICE, CONFIG_MAP, CRD, SECRET, SERVICE, WEBHOOK_CONFIGURATIONS } from "../../cluster/types.ts";
import { groupKind, type KubeObject, keyOf, type ObjectType, refOf, type Untyped } from "../../model/object.ts";
import { CSV, OWNER_NAME } from "./detect.ts";

const OLM_LABEL = /^(olm\.|operators\.coreos\.com\/)/;
const OLM_ANNOTATION = /^(operatorframework\.io\/installed-alongside-|olmcahash$)/;
/** OLM v1 installs by Helm, and has cert-manager or OpenShift write the certificates that are now ours. */
const EXTENSION_ANNOTATION =
  /^(meta\.helm\.sh\/|cert-manager\.io\/inject-ca-from$|service\.beta\.openshift\.io\/inject-)/;
const POD_ANNOTATIONS = ["olm.operatorGroup", "olmcahash", "operatorframework.io/properties"];

export const DEPLOYMENT = { apiVersion: "apps/v1", kind: "Deployment" };
export const CERTIFICATE = { apiVersion: "cert-manager.io/v1", kind: "Certificate" };

/** What OLM generates under names of its own, and what holds no data. */
export const GENERATED: ObjectType[] = [
  ...WEBHOOK_CONFIGURATIONS,
  ...["RoleBinding", "Role", "ClusterRoleBinding", "ClusterRole"].map((kind) => ({
    apiVersion: "rbac.authorization.k8s.io/v1",
    kind,
  })),
  { apiVersion: "operators.coreos.com/v2", kind: "OperatorCondition" },
  CERTIFICATE,
  { ...CERTIFICATE, kind: "Issuer" },
];
const KEPT: ObjectType[] = [
  DEPLOYMENT,
  SERVICE,
  SECRET,
  CONFIG_MAP,
  { ...SECRET, kind: "ServiceAccount" },
  API_SERVICE,
  CRD,
];

export const isOfKind = (object: ObjectType, ...kinds: ObjectType[]): boolean =>
  kinds.some((kind) => groupKind(kind) === groupKind(object));

/** The selector for the objects that are tied to an owner by labels. */
function ownerLabels(owner: KubeObject): Record<string, string> {
  const { name, namespace = "", labels } = owner.metadata;
  if (isOfKind(owner, CSV)) return { "olm.owner": name, "olm.owner.kind": CSV.kind, "olm.owner.namespace": namespace };
  return { [OWNER_NAME]: labels?.[OWNER_NAME] ?? name };
}

export const selectorOf = (owner: KubeObject): string =>
  Object.entries(ownerLabels(owner))
    .map((pair) => pair.join("="))
    .join();

export function isOwnedBy({ metadata }: KubeObject, owners: KubeObject[]): boolean {
  return metadata.ownerReferences?.some(({ uid }) => owners.some((owner) => owner.metadata.uid === uid)) ?? false;
}

export function isTied(object: KubeObject, owners: KubeObject[]): boolean {
  const isLabelled = (owner: KubeObject): boolean =>
    Object.entries(ownerLabels(owner)).every(([key, value]) => object.metadata.labels?.[key] === value);
  return isOwnedBy(object, owners) || owners.some(isLabelled);
}

/** The metadata of all that is tied to the owners, among OLM's usual kinds and those of `objects`. */
export async function tiedObjects(
  cluster: Cluster,
  owners: KubeObject[],
  objects: KubeObject[],
): Promise<KubeObject[]> {
  const kinds = new Map([...GENERATED, ...KEPT, ...objects].map((kind) => [groupKind(kind), kind]));
  const searches = [
    ...[...new Set(owners.map(selectorOf))].map((labelSelector) => ({ labelSelector })),
    ...[...new Set(owners.flatMap(({ metadata }) => metadata.namespace ?? []))].map((namespace) => ({ namespace })),
  ];
  const lists = await Promise.all(
    [...kinds.values()].flatMap(({ apiVersion, kind }) =>
      searches.map((search) => cluster.list({ apiVersion, kind }, { ...search, metadataOnly: true })),
    ),
  );
  const tied = lists.flat().filter((object) => isTied(object, owners) && !isOfKind(object, ...owners));
  return [...new Map(tied.map((object) => [keyOf(object), object])).values()];
}

/** Takes the owners' references, and OLM's labels and annotations, off the object as it is now. */
export async function cutTies(cluster: Cluster, object: KubeObject, owners: KubeObject[]): Promise<void> {
  const isExtension = !owners.some((owner) => isOfKind(owner, CSV));
  const live = await cluster.get(refOf(object), { metadataOnly: !isOfKind(object, DEPLOYMENT) });
  if (!live) return;
  const { labels = {}, annotations = {}, ownerReferences = [] } = live.metadata;
  const dropping = (keys: string[]) => Object.fromEntries(keys.map((key) => [key, null]));
  const metadata = {
    labels: dropping(Object.keys(labels).filter((key) => OLM_LABEL.test(key))),
    annotations: dropping(
      Object.keys(annotations).filter(
        (key) => OLM_ANNOTATION.test(key) || (isExtension && EXTENSION_ANNOTATION.test(key)),
      ),
    ),
    ownerReferences: ownerReferences.filter(({ uid }) => !owners.some((owner) => owner.metadata.uid === uid)),
  };
  const template = isOwnedBy(object, owners) && live.spec?.template;
  const spec = template && {
    template: {
      metadata: { annotations: dropping(POD_ANNOTATIONS) },
      spec: { containers: template.spec.containers.map(withoutCondition) },
    },
  };
  await cluster.patch(refOf(live), { metadata, spec: spec || undefined }, { metadataOnly: true }).catch(ignoring(404));
}

/** The object that this variable names goes with the ClusterServiceVersion. */
function withoutCondition({ env, ...container }: Untyped): object {
  return { ...container, env: env?.filter(({ name }: { name: string }) => name !== "OPERATOR_CONDITION_NAME") };
}
