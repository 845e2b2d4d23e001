// Who writes an object at which API version, by its metadata alone.

import { controllersAmong, isOurs } from "../../change/field-managers.ts";
import { annotatedRelease } from "../../installers/helm/records.ts";
import { isBuiltinNamespaced } from "../../model/builtin-apis.ts";
import type { ApiUse } from "../../model/inspection.ts";
import { groupOf, type KubeObject, LAST_APPLIED, labelledFor, type ManagedFieldsEntry } from "../../model/object.ts";

/** Kubernetes and the control planes that are built on it. They move on with each minor. */
const CONTROL_PLANE =
  /^(api-priority-and-fairness-config-.*|kube-(apiserver|controller-manager|scheduler|proxy)|kubelet|kubeadm|k3s|eks(-internal)?)$/;
/** These ask the server which version to use, or are no writer at all. */
const WITHOUT_MANIFEST =
  /^(kubectl-(edit|patch|label|annotate|scale|set|rollout|last-applied)|k9s|before-first-apply)$/;

/** The uses of the sought APIs. A Helm release in `recorded` is judged by its record instead. */
export function writersOf(object: KubeObject, sought: ReadonlySet<string>, recorded?: ReadonlySet<string>): ApiUse[] {
  const { kind, metadata } = object;
  const { namespace, name, labels = {}, managedFields = [] } = metadata;
  const isBuiltin = isBuiltinNamespaced(object) !== undefined;
  if (isBuiltin ? isKubernetesOwn(object) : isMadeByItsOperator(object)) return [];
  const isManaged = labelledFor(object) !== undefined && managedFields.some(isOurs);
  const applied = isManaged ? undefined : lastApplied(object);
  // An entry outlives its writer's move to another version, for as long as its fields keep their values.
  const isOutdated = (entry: ManagedFieldsEntry): boolean =>
    (isManaged && !isOurs(entry) && controllersAmong([entry]).length === 0) ||
    (applied !== undefined && appliesOnClient(entry)) ||
    (recorded !== undefined && isHelms(entry, recorded.has(annotatedRelease(object) ?? ""))) ||
    managedFields.some((other) => supersedes(other, entry, (apiVersion) => sought.has(`${apiVersion}/${kind}`)));
  const entries = managedFields.filter(
    (entry) => !CONTROL_PLANE.test(entry.manager) && !WITHOUT_MANIFEST.test(entry.manager) && !isOutdated(entry),
  );
  // The annotation stays behind when another tool takes the object over.
  const applier = managedFields.findLast(ownsLastApplied) ?? managedFields.findLast(appliesOnClient);
  const isApplied = applied !== undefined && (applier !== undefined || managedFields.length === 0);
  const byAnnotation = {
    manager: "kubectl apply",
    operation: "Update" as const,
    ...applier,
    apiVersion: applied ?? "",
  };
  const partOf = isBuiltin ? (labels["app.kubernetes.io/part-of"] ?? labels["app.kubernetes.io/name"]) : undefined;
  const uses = [...entries, ...(isApplied && !CONTROL_PLANE.test(byAnnotation.manager) ? [byAnnotation] : [])]
    .filter(({ apiVersion }) => sought.has(`${apiVersion}/${kind}`))
    .map(
      (entry): ApiUse => ({
        api: `${entry.apiVersion}/${kind}`,
        source: entry !== byAnnotation && onlyReports(entry) ? "status-writer" : "writer",
        object: { namespace, name },
        writer: entry.manager,
        on: entry.time?.slice(0, 10),
        ...(isOurs(entry) ? { addon: labelledFor(object) } : { partOf }),
      }),
    );
  const writes = ({ api, writer }: ApiUse): ApiUse | undefined =>
    uses.find((use) => use.api === api && use.writer === writer && use.source === "writer");
  return uses.filter((use) => (writes(use) ?? use) === use);
}

function isKubernetesOwn({ metadata: { annotations = {}, labels = {} } }: KubeObject): boolean {
  return annotations["apf.kubernetes.io/autoupdate-spec"] === "true" || "addonmanager.kubernetes.io/mode" in labels;
}

/** Such as the CertificateRequest of a Certificate. The hop replaces the operator that writes it. */
function isMadeByItsOperator({ apiVersion, metadata: { ownerReferences = [] } }: KubeObject): boolean {
  const group = `.${groupOf(apiVersion)}`;
  return ownerReferences.some((owner) => {
    const other = `.${groupOf(owner.apiVersion)}`;
    return isBuiltinNamespaced(owner) === undefined && (group.endsWith(other) || other.endsWith(group));
  });
}

function lastApplied({ metadata }: KubeObject): string | undefined {
  try {
    const { apiVersion } = JSON.parse(metadata.annotations?.[LAST_APPLIED] ?? "");
    return typeof apiVersion === "string" ? apiVersion : undefined;
  } catch {
    return undefined;
  }
}

const ownsLastApplied = ({ fieldsV1 }: ManagedFieldsEntry): boolean =>
  fieldsV1?.["f:metadata"]?.["f:annotations"]?.[`f:${LAST_APPLIED}`] !== undefined;

const appliesOnClient = ({ manager, operation, subresource }: ManagedFieldsEntry): boolean =>
  operation === "Update" && !subresource && manager.startsWith("kubectl");

/** Flux's helm-controller also writes objects of Flux's own, which are in no record. */
const isHelms = ({ manager }: ManagedFieldsEntry, hasRecord: boolean): boolean =>
  manager === "helm-controller" || (hasRecord && /helm/i.test(manager));

function supersedes(
  later: ManagedFieldsEntry,
  earlier: ManagedFieldsEntry,
  isSought: (apiVersion: string) => boolean,
): boolean {
  if (later.manager !== earlier.manager || later.apiVersion === earlier.apiVersion) return false;
  // A controller that has moved on may only have had a status to write since.
  if (earlier.operation === "Apply" && later.subresource !== earlier.subresource) return false;
  const [time = "", then = ""] = [later.time, earlier.time];
  return time > then || (time === then && !isSought(later.apiVersion));
}

/** It writes the status or a finalizer, as the controller of an object does. */
function onlyReports({ subresource, fieldsV1 = {} }: ManagedFieldsEntry): boolean {
  const { "f:status": status, "f:metadata": metadata = {}, ...rest } = fieldsV1;
  const fields = Object.keys(metadata);
  const isReport = Object.keys(rest).length === 0 && fields.every((field) => field === "f:finalizers");
  return subresource === "status" || (isReport && (status !== undefined || fields.length > 0));
}
