import { counted, listed } from "../../model/words.ts";
import type { PackageUpdate } from "./update.ts";

export function updateLine({ name, outcome, added, unbounded, error }: PackageUpdate): string {
  if (error) return [`${name}: failed, and is unchanged: ${error.message}`, ...error.remedies].join("\n  → ");
  if (outcome === "no-upstream") return `${name}: skipped, since it names no upstream`;
  if (outcome === "unchanged") return `${name}: up to date`;
  const line = added.length > 0 ? `${name}: added ${listed(added)}` : `${name}: updated what it says of its releases`;
  const advice = `No upper Kubernetes bound is known for ${listed(unbounded)}. Add the range that upstream states.`;
  return unbounded.length > 0 ? `${line}\n  → ${advice}` : line;
}

export function updateSummary(results: PackageUpdate[], isDryRun = false): string {
  const having = (outcome: PackageUpdate["outcome"]): string[] =>
    results.filter((each) => each.outcome === outcome).map(({ name }) => name);
  const releases = results.reduce((sum, { added }) => sum + added.length, 0);
  const failed = having("failed");
  return [
    `${isDryRun ? "Would update" : "Updated"} ${counted(having("updated").length, "package")}, with ${counted(releases, "new release")}.`,
    ...(failed.length > 0 ? [`Failed: ${listed(failed, failed.length)}.`] : []),
  ].join(" ");
}
