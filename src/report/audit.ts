import type { AuditEntry } from "../model/plan.ts";
import { oneLine } from "./plain.ts";

/** `alice approved it at 2026-03-31 02:00:00Z`, for each entry. */
export function auditLines(audit: AuditEntry[] = []): string[] {
  return audit.map(({ user, action, what = "it", at }) =>
    oneLine(`${user} ${action} ${what} at ${at.replace("T", " ").replace(/\.\d+/, "")}`),
  );
}
