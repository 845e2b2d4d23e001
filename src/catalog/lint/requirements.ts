import { servesBuiltin } from "../../model/builtin-apis.ts";
import type { Catalog } from "../../model/catalog.ts";
import type { Package, Release, Requirement } from "../../model/package.ts";
import { didYouMean } from "../../model/words.ts";
import { describeRequirement } from "../../resolve/problem/release-rules.ts";
import { HORIZON, minorsIn, minorsToTry } from "../minors.ts";
import { isKubernetesApi, releasesMeeting } from "../requirements.ts";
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

function problemWith(requirement: Requirement, release: Release, known: Catalog): Problem | undefined {
  if ("optional" in requirement && requirement.optional) return undefined;
  const requires = `requires ${describeRequirement(requirement)}`;
  const candidates = releasesMeeting(requirement, known);
  if (candidates.length > 0) {
    const minors = minorsIn(release.kubernetes, HORIZON);
    const fits = candidates.some((each) =>
      minorsIn(each.release.kubernetes, HORIZON).some((at) => minors.includes(at)),
    );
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
