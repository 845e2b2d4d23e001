import type { Package } from "./package.ts";
import type { UpstreamChange } from "./plan.ts";
import { compareVersions } from "./version.ts";

/** A package's breaking changes and required actions, each once, the oldest first. */
export function allChanges({ releases }: Package): UpstreamChange[] {
  const changes = new Map<string, UpstreamChange>();
  for (const release of releases) {
    for (const change of release.changes ?? []) {
      const since = change.since ?? release.version;
      changes.set(`${since} ${change.kind} ${change.text}`, { ...change, since });
    }
  }
  return [...changes.values()].sort((a, b) => compareVersions(a.since, b.since));
}

/** Those that an upgrade reaches or passes, whether or not the catalog lists where it starts. */
export function changesBetween(pkg: Package, from: string, to: string): UpstreamChange[] {
  return allChanges(pkg).filter(({ since }) => compareVersions(from, since) < 0 && compareVersions(since, to) <= 0);
}
