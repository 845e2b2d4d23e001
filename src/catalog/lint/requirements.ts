import { servesBuiltin } from "../../model/builtin-apis.ts";
import type { Catalog } from "../../model/catalog.ts";
import type { Package, Release, Requirement } from "../../model/package.ts";
import { satisfies } from "../../model/version.ts";
import { didYouMean } from "../../model/words.ts";
import { isKubernetesApi, minorsIn, minorsToTry } from "../trial-render.ts";
import type { Fault } from "./finding.ts";

type Problem = Pick<Fault, "severity" | "message" | "remedy">;

const ELSEWHERE = "If another catalog has it, name that one with --catalog.";

/** The requirements of a package that no release of the known catalogs meets. */
export function requirementFaults(pkg: Package, known: Catalog): Fault[] {
  return pkg.releases
    .filter(({ withdrawn }) => withdrawn === undefined)
    .flatMap((release) =>
      (release.requires ?? []).flatMap((requirement, index) => {
        const problem = problemWith(requirement, release, known);
        return problem ? { ...problem, rule: "unmet-requirement" as const, release, field: ["requires", index] } : [];
      }),
    );
}

/** The releases that could meet a requirement, each with its package's name. */
export function releasesMeeting(requirement: Requirement, known: Catalog): { name: string; release: Release }[] {
  if ("anyOf" in requirement) return requirement.anyOf.flatMap((choice) => releasesMeeting(choice, known));
  const packages =
    "addon" in requirement ? [known.packages.get(requirement.addon) ?? []].flat() : known.packages.values();
  const meets = ({ version, provides = [] }: Release): boolean =>
    "addon" in requirement
      ? satisfies(version, requirement.version)
      : provides.includes("api" in requirement ? requirement.api : requirement.capability);
  return [...packages].flatMap(({ name, releases }) =>
    releases
      .filter((release) => release.withdrawn === undefined && meets(release))
      .map((release) => ({ name, release })),
  );
}

export function describeRequirement(requirement: Requirement): string {
  if ("anyOf" in requirement)
    return requirement.anyOf.map(describeRequirement).join(" or ") || (requirement.message ?? "");
  if ("addon" in requirement) return [requirement.addon, requirement.version ?? []].flat().join(" ");
  return "api" in requirement ? requirement.api : requirement.capability;
}

function problemWith(requirement: Requirement, release: Release, known: Catalog): Problem | undefined {
  if ("optional" in requirement && requirement.optional) return undefined;
  const requires = `requires ${describeRequirement(requirement)}`;
  const candidates = releasesMeeting(requirement, known);
  if (candidates.length > 0) {
    const minors = minorsIn(release.kubernetes, 99);
    const fits = candidates.some((each) => minorsIn(each.release.kubernetes, 99).some((at) => minors.includes(at)));
    const message = `${requires}, but no release that meets this shares a Kubernetes version with it`;
    return fits || minors.length === 0
      ? undefined
      : { severity: "error", message, remedy: "Check the ranges of both." };
  }
  if ("api" in requirement && isKubernetesApi(requirement.api)) {
    const isServed = minorsToTry(release.kubernetes).some((at) => servesBuiltin(requirement.api, `1.${at}`) !== false);
    const message = `${requires}, which no Kubernetes in its range serves`;
    return isServed ? undefined : { severity: "error", message, remedy: "Correct the API's version, or the range." };
  }
  if ("api" in requirement || "capability" in requirement) {
    return {
      severity: "warning",
      message: `${requires}, which only the cluster itself could provide`,
      remedy: ELSEWHERE,
    };
  }
  // A broken package has its own finding.
  if ("addon" in requirement && known.broken?.has(requirement.addon)) return undefined;
  const isUnknown = "addon" in requirement && !known.packages.has(requirement.addon);
  const remedy = isUnknown
    ? [...didYouMean(requirement.addon, known.packages.keys()), ELSEWHERE].join(" ")
    : "Add such a release, or widen the range.";
  return { severity: "error", message: `${requires}, which no release meets`, remedy };
}
