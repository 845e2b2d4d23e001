import { type KubeObject, labelledFor } from "../model/object.ts";
import { isOurs } from "./drift.ts";

/** Whether a live object is the one that an add-on's revision names. Someone may have made another under its name. */
export function belongsTo(addon: string, live: KubeObject): boolean {
  const label = labelledFor(live);
  return label === undefined ? (live.metadata.managedFields ?? []).some(isOurs) : label === addon;
}
