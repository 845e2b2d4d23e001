import { FIELD_MANAGER, isMap, type KubeObject, labelledFor, type ManagedFieldsEntry } from "../model/object.ts";

/** On an object, as JSON: for each controller, the fields that have been taken back from it. */
export const TAKEN_BACK_ANNOTATION = "addonctl.dev/taken-back";

/** Tools that write when a person runs them, and so never take a field back by themselves. */
const RUN_BY_HAND =
  /^(kubectl.*|oc|k9s|Mozilla|(Open|Free)?Lens.*|node-fetch|headlamp.*|dashboard|rancher|curl|Wget|PostmanRuntime|helm|kubeadm|kapp|Terraform|terraform-provider-.*|HashiCorp|pulumi-.*|before-first-apply|addonctl(:.*)?)$/i;

/** The managers that may be controllers. */
export function controllersAmong(managers: ManagedFieldsEntry[]): ManagedFieldsEntry[] {
  return managers.filter(({ manager }) => !RUN_BY_HAND.test(manager));
}

/** Anyone can edit the annotation. What cannot be read in it counts as no record, so the field is drift again. */
export function fieldsTakenBack(live: KubeObject): Map<string, string[]> {
  try {
    const record = JSON.parse(live.metadata.annotations?.[TAKEN_BACK_ANNOTATION] ?? "{}");
    return new Map(Object.entries(isMap(record) ? record : {}).filter(([, fields]) => Array.isArray(fields)));
  } catch {
    return new Map();
  }
}

export function isOurs({ manager, operation }: ManagedFieldsEntry): boolean {
  return operation === "Apply" && (manager === FIELD_MANAGER || manager.startsWith(`${FIELD_MANAGER}:`));
}

/** Whether a live object is the one that an add-on's revision names. Someone may have made another under its name. */
export function belongsTo(addon: string, live: KubeObject): boolean {
  const label = labelledFor(live);
  return label === undefined ? (live.metadata.managedFields ?? []).some(isOurs) : label === addon;
}
