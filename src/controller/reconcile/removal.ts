import { CRD } from "../../cluster/types.ts";
import type { Observed } from "../../observe/observe.ts";
import { REMOVAL_FINALIZER, setRemovalFinalizer } from "../../state/addon-objects.ts";
import type { StoredAddon } from "../../state/stored.ts";
import { isDeleted, policyOf, reasonToLeave } from "../policy.ts";
import type { Goal } from "./planning.ts";

const hasFinalizer = ({ object }: StoredAddon): boolean =>
  object?.metadata.finalizers?.includes(REMOVAL_FINALIZER) === true;

/** Puts the finalizer on the Addons whose deletion removes something, and gives the removals that are due. */
export async function keepFinalizers({ cluster, stored }: Observed): Promise<Goal> {
  const addons = [...stored.addons.values()].filter(({ object }) => object);
  // Deleting addonctl's CRD deletes every Addon, and uninstalling addonctl must not take the network plugin along.
  const crd = addons.some(isDeleted)
    ? await cluster.get({ ...CRD, name: "addons.addonctl.dev" }, { metadataOnly: true })
    : undefined;
  const removes = (addon: StoredAddon): boolean => {
    const { deletionPolicy, managed } = policyOf(addon);
    if (deletionPolicy !== "remove" || managed === false || crd?.metadata.deletionTimestamp) return false;
    const isThere = addon.current !== undefined || addon.damage !== undefined || addon.halfDone.length > 0;
    return !isDeleted(addon) || (isThere && hasFinalizer(addon));
  };
  const wrong = addons.filter((addon) => removes(addon) !== hasFinalizer(addon));
  await Promise.all(wrong.map((addon) => setRemovalFinalizer(cluster, addon.name, removes(addon))));
  const due = addons.filter((addon) => isDeleted(addon) && removes(addon) && !reasonToLeave(addon));
  return { kind: "remove", addons: due.map(({ name }) => name) };
}
