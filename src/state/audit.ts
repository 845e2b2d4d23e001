// Who is behind a run, an approval or a field of an Addon.
import { ignoring } from "../cluster/api-error.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { KubeObject } from "../model/object.ts";
import type { AuditEntry } from "../model/plan.ts";

export const APPROVING_MANAGER = "addonctl-approve";
export const APPROVED_BY_ANNOTATION = "addonctl.dev/approved-by";

/** The user's name as the API server has it. Servers before 1.27 do not say. */
export async function whoAmI(cluster: Cluster): Promise<string> {
  for (const version of ["v1", "v1beta1"]) {
    const apiVersion = `authentication.k8s.io/${version}`;
    const call = { method: "POST", query: { dryRun: "All" }, body: { apiVersion, kind: "SelfSubjectReview" } };
    const review = await cluster.request(`/apis/${apiVersion}/selfsubjectreviews`, call).catch(ignoring(403, 404, 405));
    if (review?.status?.userInfo?.username) return review.status.userInfo.username;
  }
  return `a user of the context ${cluster.context}`;
}

/** Who has set a field of an object's spec, and when. Kubernetes keeps only the program that they used. */
export function authorOf({ metadata }: KubeObject, field: string): Pick<AuditEntry, "user" | "at"> | undefined {
  const entry = metadata.managedFields?.find(({ fieldsV1 }) => fieldsV1?.["f:spec"]?.[`f:${field}`]);
  if (!entry?.time) return undefined;
  const named = entry.manager === APPROVING_MANAGER ? metadata.annotations?.[APPROVED_BY_ANNOTATION] : undefined;
  return { user: named ?? `a user of ${entry.manager}`, at: entry.time };
}

/** The approval of an InstallPlan that has not become a journal yet. */
export function approvalIn(plan: KubeObject): AuditEntry[] {
  const author = plan.spec?.approved === true && authorOf(plan, "approved");
  return author ? [{ action: "approved", ...author }] : [];
}
