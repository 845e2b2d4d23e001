import { type Instance, packageOf } from "../change/sharing.ts";
import { hold } from "../fetch/cache/holds.ts";
import { catalogKey, releaseKey } from "../fetch/cache/use.ts";
import type { ClusterIdentity } from "../model/cluster-identity.ts";

type Installed = Instance & { origin?: string; packaging?: string };

/** Keeps in the cache what `--offline` needs for a cluster's add-ons, and lets go of what it had before. */
export function holdInCache({ context, server, uid }: ClusterIdentity, releases: Installed[]): void {
  const keys = releases.flatMap((each) => [
    catalogKey(each.origin ?? ""),
    releaseKey(each.origin, packageOf(each), each.release.version, each.packaging),
  ]);
  hold(`cluster ${uid ?? server}`, `the cluster ${context}`, keys);
}
