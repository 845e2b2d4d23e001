import { ApiError } from "../../cluster/api-error.ts";
import type { Cluster, ListOptions } from "../../cluster/cluster.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { Gap } from "../../model/inspection.ts";
import { groupOf, type KubeObject, type ObjectType } from "../../model/object.ts";

/** What a check misses if a read fails. */
export type Stake = Pick<Gap, "severity" | "apis"> & { hidden: string };

/** Reads for the checks. A read that the API server refuses is noted as a gap, and stops no other. */
export class Look {
  readonly gaps: Gap[] = [];

  constructor(readonly cluster: Cluster) {}

  /** What `pick` keeps of each object. Undefined: they cannot be listed. */
  async list<T>(
    type: ObjectType,
    stake: Stake,
    pick: (object: KubeObject) => T | T[],
    options: ListOptions = {},
  ): Promise<T[] | undefined> {
    return this.at(type, stake, async () => {
      const kept: T[] = [];
      for await (const { items } of this.cluster.pages(type, options)) kept.push(...items.flatMap(pick));
      return kept;
    });
  }

  async at<T>(type: ObjectType, stake: Stake, read: () => Promise<T>, verb = "list"): Promise<T | undefined> {
    const resource = (await this.cluster.discovery()).exactly(type)?.plural ?? `${type.kind.toLowerCase()}s`;
    const rule = `{apiGroups: ["${groupOf(type.apiVersion)}"], resources: [${resource}], verbs: [${verb}]}`;
    return this.attempt(resource, { action: `${verb} ${resource}`, rule }, stake, read);
  }

  async attempt<T>(
    subject: string,
    { action, rule }: { action: string; rule: string },
    { hidden, ...stake }: Stake,
    read: () => Promise<T>,
  ): Promise<T | undefined> {
    try {
      return await read();
    } catch (error) {
      const isDenied = error instanceof ApiError && error.status === 403;
      if (!isDenied && !(error instanceof AddonctlError && error.code === "cluster-error")) throw error;
      const reason = isDenied
        ? `You may not ${action}, so ${hidden} cannot be seen. That takes a ClusterRole with ${rule}.`
        : `The request to ${action} failed, so ${hidden} cannot be seen: ${(error as Error).message}`;
      this.note({ subject, reason, ...stake });
      return undefined;
    }
  }

  note(gap: Gap): void {
    const same = ({ subject, reason }: Gap): boolean => subject === gap.subject && reason === gap.reason;
    if (!this.gaps.some(same)) this.gaps.push(gap);
  }
}
