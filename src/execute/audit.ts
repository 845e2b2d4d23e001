import type { Cluster } from "../cluster/cluster.ts";
import { INSTALL_PLAN } from "../cluster/types.ts";
import { type AuditEntry, addonsOf } from "../model/plan.ts";
import type { PreparedRun } from "../prepare/prepared-run.ts";
import { finalSpec } from "../prepare/rendered-step.ts";
import { approvalIn, authorOf, whoAmI } from "../state/audit.ts";
import { type ExecuteOptions, now } from "./context.ts";

/** A run's record of who did what, with this start of it added. To call before its journal is opened. */
export async function auditOf(cluster: Cluster, prepared: PreparedRun, options: ExecuteOptions): Promise<AuditEntry[]> {
  const { resumes, mode } = prepared;
  const me = { user: await whoAmI(cluster), at: now() };
  const proposal = options.name ? await cluster.get({ ...INSTALL_PLAN, name: options.name }) : undefined;
  const action = !resumes ? "ran" : mode.kind === "undo" && mode.isAsked ? "undid" : "resumed";
  // A run can be taken up any number of times, and each user's last is enough.
  const earlier = (resumes?.status.audit ?? []).filter((entry) => entry.action !== action || entry.user !== me.user);
  const accepted = acceptances(prepared, options, me).filter(({ what }) => !earlier.some((each) => each.what === what));
  return [...earlier, ...(proposal ? approvalIn(proposal) : []), { action, ...me }, ...accepted];
}

function acceptances(
  { plan, state, observed }: PreparedRun,
  { allowUnsupported = [] }: ExecuteOptions,
  me: Pick<AuditEntry, "user" | "at">,
): AuditEntry[] {
  const { options, compatibility = [] } = plan.spec;
  const unsupported = new Set([
    ...allowUnsupported,
    ...compatibility.flatMap(({ addon, accepted }) => (accepted ? addon : [])),
    ...addonsOf(plan).filter((name) => finalSpec(plan, state, name).wish.allowUnsupported),
  ]);
  const addon = (name: string) => observed.stored.addons.get(name);
  // What stood in an Addon before the run is the word of whoever wrote it there.
  const entry = (what: string, name = "", field?: string): AuditEntry => {
    const { object } = addon(name) ?? {};
    return { action: "accepted", what, ...((field && object && authorOf(object, field)) || me) };
  };
  return [
    ...(options?.accept ?? []).map((code) => entry(code)),
    ...addonsOf(plan).flatMap((name) =>
      (finalSpec(plan, state, name).wish.accept ?? []).map((code) =>
        entry(`${code} for ${name}`, name, addon(name)?.wish?.accept?.includes(code) ? "accept" : undefined),
      ),
    ),
    ...[...unsupported].map((name) =>
      entry(`${name} unsupported`, name, addon(name)?.wish?.allowUnsupported ? "allowUnsupported" : undefined),
    ),
  ];
}
