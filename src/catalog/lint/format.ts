import { type AddonctlError, formatPlace, type Place } from "../../model/errors.ts";
import { type PackageDocument, unreadableEntries } from "../package-file.ts";
import type { LintFinding } from "./finding.ts";

/** The releases and series that a reader skips, since they have a field that it does not know. */
export async function skippedReleases(document: PackageDocument): Promise<LintFinding[]> {
  return (await unreadableEntries(document)).map(({ entry, place, problem, remedies }) => ({
    severity: "error",
    rule: "format",
    ...place,
    package: document.data.name,
    version: entry.version,
    message: problem,
    remedy: remedies.join(" "),
  }));
}

export function brokenPackage(name: string, error: AddonctlError, fallback: Place): LintFinding {
  const message = error.place ? error.message.slice(`${formatPlace(error.place)}: `.length) : error.message;
  const place = error.place ?? fallback;
  return { severity: "error", rule: "format", ...place, package: name, message, remedy: error.remedies.join(" ") };
}
