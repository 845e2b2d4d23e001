import { formatDuration } from "../model/duration.ts";
import type { HealthRules } from "../model/fields.ts";
import { groupKind, type KubeObject } from "../model/object.ts";
import { listed } from "../model/words.ts";
import { isStale, JUDGES, judgeByConditions } from "./kinds.ts";
import { healthy, NOT_OBSERVED, progressing, type Verdict } from "./verdict.ts";

export type { Verdict };
export type HealthJudge = (object: KubeObject, now: Date) => Verdict;

/** A check adds to the rule of a kind that has one, and stands in for the conventions on any other kind. */
export async function healthJudge({ ignore = [], checks = [] }: HealthRules): Promise<HealthJudge> {
  const compiled = await Promise.all(
    checks.map(async (check) => ({ kind: check.kind, judge: (await import("./checks.ts")).compileCheck(check) })),
  );
  return (object, now) => {
    if (ignore.includes(object.kind)) return healthy();
    if (object.metadata.deletionTimestamp && !deletesItself(object)) return terminating(object, now);
    const ofKind = JUDGES[groupKind(object)];
    if (!ofKind && isStale(object, object.status)) return progressing(NOT_OBSERVED);
    const checked = compiled.filter(({ kind }) => kind === object.kind).map(({ judge }) => judge(object));
    const own = ofKind?.(object) ?? (checked.length > 0 ? healthy() : judgeByConditions(object));
    const verdicts = [own, ...checked];
    const worst =
      verdicts.find(({ state }) => state === "failed") ?? verdicts.find(({ state }) => state === "progressing");
    return { ...own, ...worst };
  };
}

/** A Job that the cluster deletes once it has finished, so that its absence is no fault. */
export function deletesItself(object: KubeObject): boolean {
  return groupKind(object) === "batch/Job" && typeof object.spec?.ttlSecondsAfterFinished === "number";
}

function terminating({ metadata: { deletionTimestamp = "", finalizers = [] } }: KubeObject, now: Date): Verdict {
  const overdue = now.getTime() - Date.parse(deletionTimestamp);
  const held = finalizers.length > 0 && overdue > 0;
  return progressing(
    `it is being deleted${held ? `, and has waited ${formatDuration(overdue)} for ${listed(finalizers)}` : ""}`,
  );
}
