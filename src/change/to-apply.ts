import { FIELD_MANAGER, isMap, type KubeObject, type ManagedFieldsEntry, type Untyped } from "../model/object.ts";
import { hasOutgrown } from "./claim-size.ts";
import { childAt, differences, isLeftToOthers, isOurs } from "./drift.ts";
import { holdsData, isNamespace, isSecret } from "./kinds.ts";

/** The manifest as it is sent over a live object, so that it resets nothing that is rightly someone else's. */
export function toApply(wanted: KubeObject, live: KubeObject | undefined): KubeObject {
  if (!live) return wanted;
  const left = differences(wanted, live).filter((difference) => isLeftToOthers(wanted, difference));
  // Were we to stop sending a replica count that only we hold, the server would reset it to 1.
  const holdsReplicas = live.metadata.managedFields?.some(
    (entry) => isOurs(entry) && entry.fieldsV1?.["f:spec"]?.["f:replicas"],
  );
  const keepsReplicas = holdsReplicas && wanted.spec && (wanted.spec.replicas ?? null) === null && live.spec?.selector;
  const keepsSize = hasOutgrown(wanted, live);
  if (left.length === 0 && !keepsReplicas && !keepsSize) return wanted;
  const object = structuredClone(wanted);
  for (const { path } of left) delete path.slice(0, -1).reduce(childAt, object)?.[String(path.at(-1))];
  if (keepsReplicas) object.spec.replicas = live.spec.replicas;
  if (keepsSize) object.spec.resources.requests.storage = live.spec.resources.requests.storage;
  return object;
}

/** A merge patch for a change of update strategy that the server's own default for `rollingUpdate` would make invalid. */
export function strategyPatch(wanted: KubeObject, live: KubeObject): Untyped | undefined {
  const field = ["strategy", "updateStrategy"].find((name) => {
    const type = wanted.spec?.[name]?.type;
    return wanted.apiVersion === "apps/v1" && type && type !== "RollingUpdate" && live.spec?.[name]?.rollingUpdate;
  });
  return field && { spec: { [field]: { type: wanted.spec[field].type, rollingUpdate: null } } };
}

/** The tools that install add-ons, as they name themselves. An operator's or an autoscaler's fields are not theirs. */
const INSTALLERS =
  /^(kubectl(-client-side-apply|-create|-replace|-last-applied)?|before-first-apply|helm(-controller)?|kubeadm|kustomize-controller|argocd-(application-)?controller|kapp|Terraform|terraform-provider-.*|olm|catalog)$/;

/**
 * `managedFields` with the former installer's fields made ours, so that a release can remove them. What holds data is only
 * released by its installer, so that fields which the manifest lacks stay. Undefined if there is nothing to take.
 */
export function takenOver(live: KubeObject, { adopting }: { adopting: boolean }): ManagedFieldsEntry[] | undefined {
  const entries = live.metadata.managedFields ?? [];
  const isFormer = ({ manager, operation, subresource }: ManagedFieldsEntry): boolean =>
    !subresource && ((adopting && INSTALLERS.test(manager)) || (manager === FIELD_MANAGER && operation === "Update"));
  const former = entries.filter(isFormer);
  if (former.length === 0 || isNamespace(live)) return undefined;
  const ours = entries.find(isOurs);
  const inherited = holdsData(live) || isSecret(live) ? [] : former.map(({ fieldsV1 }) => fieldsV1);
  const fieldsV1 = inherited.reduce(
    union,
    ours?.fieldsV1 ?? { "f:metadata": { "f:labels": { "f:addonctl.dev/addon": {} } } },
  );
  return [
    ...entries.filter((entry) => entry !== ours && !isFormer(entry)),
    {
      manager: FIELD_MANAGER,
      operation: "Apply",
      apiVersion: live.apiVersion,
      fieldsType: "FieldsV1",
      ...ours,
      fieldsV1,
    },
  ];
}

function union(a: Untyped, b: Untyped): Untyped {
  if (!isMap(a) || !isMap(b)) return a ?? b;
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, union(a[key], b[key])]));
}
