import { explainIssues } from "../../input/explain-issue.ts";
import { type AddonctlError, formatPlace, type Place } from "../../model/errors.ts";
import { releaseSchema } from "../../model/package.ts";
import type { PackageDocument } from "../package-document.ts";
import type { Finding } from "./finding.ts";

/** The releases that a reader skips, since they have a field that it does not know. */
export async function skippedReleases({ data, placeOf }: PackageDocument): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [index, release] of data.releases.entries()) {
    const { error } = releaseSchema.safeParse(release);
    if (!error) continue;
    const { path, problem, remedies } = explainIssues(error.issues, releaseSchema, release);
    const place = await placeOf(["releases", index, ...path]);
    const about = { package: data.name, version: release.version };
    findings.push({
      severity: "error",
      rule: "format",
      ...place,
      ...about,
      message: problem,
      remedy: remedies.join(" "),
    });
  }
  return findings;
}

export function brokenPackage(name: string, error: AddonctlError, fallback: Place): Finding {
  const message = error.place ? error.message.slice(`${formatPlace(error.place)}: `.length) : error.message;
  const place = error.place ?? fallback;
  return { severity: "error", rule: "format", ...place, package: name, message, remedy: error.remedies.join(" ") };
}
