// The Kubernetes range of a release that nobody has looked at yet.
import type { Release } from "../../model/package.ts";
import { hasUpperBound, intersection, parseRange, rangeOfConstraint } from "../../model/version.ts";
import { HORIZON, minorsIn } from "../minors.ts";
import type { PublishedChart } from "./upstream.ts";

export type Support = Pick<Release, "kubernetes" | "evidence">;

/** The oldest minor of Kubernetes in a range, and 0 for none. */
export const minimumOf = (range: string | undefined): number => minorsIn(range, HORIZON)[0] ?? 0;

export function rangeOfChart(chart: PublishedChart | undefined): string | undefined {
  const range = chart?.kubeVersion && rangeOfConstraint(chart.kubeVersion);
  if (!range || !parseRange(range)) return undefined;
  const minors = minorsIn(range, HORIZON);
  if (minors.length === 0) return undefined;
  return hasUpperBound(range) ? `>=1.${minors[0]} <=1.${minors.at(-1)}` : `>=1.${minors[0]}`;
}

/**
 * A new series has its chart's range. It also keeps the minimum of the series before, or routes would jump to it on
 * a Kubernetes that upstream has left behind. That series' upper bound says nothing about it.
 */
export function supportOfNewSeries(before: Support | undefined, chart: PublishedChart | undefined): Support {
  const stated = rangeOfChart(chart);
  const inherited = minimumOf(before?.kubernetes);
  if (stated && minimumOf(stated) >= inherited)
    return { kubernetes: stated, evidence: { kind: hasUpperBound(stated) ? "supported" : "minimum" } };
  return inherited > 0 ? { kubernetes: withMinimum(stated, inherited), evidence: { kind: "unknown" } } : {};
}

export function withMinimum(range: string | undefined, minor: number): string | undefined {
  if (minor <= minimumOf(range)) return range;
  const [, rest] = /^>=[\d.]+( <=?[\d.]+|)$/.exec(range ?? ">=0") ?? [];
  return rest === undefined ? intersection(`>=1.${minor}`, range ?? "") : `>=1.${minor}${rest}`;
}
