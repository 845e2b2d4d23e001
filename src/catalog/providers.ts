import type { Catalog } from "../model/catalog.ts";
import type { Release, Requirement } from "../model/package.ts";
import { meets } from "../resolve/problem/release-rules.ts";

/** The releases that could meet a requirement, each with its package's name. */
export function releasesMeeting(requirement: Requirement, known: Catalog): { name: string; release: Release }[] {
  const packages =
    "addon" in requirement ? [known.packages.get(requirement.addon) ?? []].flat() : [...known.packages.values()];
  return packages.flatMap(({ name, releases }) =>
    releases
      .filter((release) => release.withdrawn === undefined && meets(name, release, requirement))
      .map((release) => ({ name, release })),
  );
}
