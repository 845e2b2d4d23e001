import type { Cluster } from "../cluster/cluster.ts";
import { type Observed, observe } from "../observe/observe.ts";
import { type Revision, type RevisionEntry, readRevision } from "../state/revision.ts";
import { presentRevisions } from "../state/stored.ts";

const identityOf = ({ addon, number, run, step }: RevisionEntry): string => [addon, number, run, step].join();

/** Reads the cluster's records, and keeps the standing revisions, whose contents never change. */
export class Observer {
  private revisions = new Map<string, Revision>();

  async observe(cluster: Cluster): Promise<Observed> {
    // A server that is still starting serves no custom resources, and they would all seem deleted.
    await cluster.checkReady();
    const observed = await observe(cluster, {
      read: async (_, entry) => ({
        ...(this.revisions.get(identityOf(entry)) ?? (await readRevision(cluster, entry))),
        ...entry,
      }),
    });
    const present = [...observed.stored.addons.values()].flatMap(presentRevisions);
    this.revisions = new Map(present.map((revision) => [identityOf(revision), revision]));
    return observed;
  }
}
