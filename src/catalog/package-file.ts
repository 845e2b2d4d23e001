import * as z from "zod";
import { checked, type InputDocument, onlyDocument } from "../input/documents.ts";
import { explainIssues } from "../input/explain-issue.ts";
import { AddonctlError, formatPlace } from "../model/errors.ts";
import { type Package, packageSchema, releaseSchema } from "../model/package.ts";
import { compareVersions, sameVersion } from "../model/version.ts";

/** Compiled, the schema checks releases several times faster, but compiling it costs as much as checking this many packages. */
const WORTH_COMPILING = 50;
let schema: z.ZodType<Package> = packageSchema;
let packagesRead = 0;

/** Reads one `package.yaml`. A release with a field from a later addonctl is skipped, with a warning. */
export async function parsePackage(text: string, file: string): Promise<{ pkg: Package; warnings: string[] }> {
  const document = await onlyDocument(text, file, "Package");
  if (++packagesRead === WORTH_COMPILING) schema = z.compile(packageSchema);
  const whole = schema.safeParse(document.data);
  const { pkg, warnings } = whole.success ? { pkg: whole.data, warnings: [] } : await withoutUnknownReleases(document);
  const versions = pkg.releases.map(({ version }) => version).sort(compareVersions);
  const repeated = versions.find((version, index) => index > 0 && sameVersion(version, versions[index - 1] ?? ""));
  if (repeated) {
    const index = pkg.releases.findLastIndex(({ version }) => sameVersion(version, repeated));
    throw new AddonctlError("invalid-package", `release ${repeated} is listed twice`, {
      place: await document.placeOf(["releases", index, "version"]),
      remedies: ["Keep one entry for each version."],
    });
  }
  return { pkg, warnings };
}

async function withoutUnknownReleases(document: InputDocument): Promise<{ pkg: Package; warnings: string[] }> {
  const releases: unknown = document.data.releases;
  const warnings: string[] = [];
  const known: unknown[] = [];
  for (const [index, release] of Array.isArray(releases) ? releases.entries() : []) {
    const { error } = releaseSchema.safeParse(release);
    if (!error) {
      known.push(release);
      continue;
    }
    const { path, problem, remedies, isUnknownField } = explainIssues(error.issues, releaseSchema, release);
    const place = await document.placeOf(["releases", index, ...path]);
    if (!isUnknownField)
      throw new AddonctlError("invalid-package", `releases[${index}]: ${problem}`, { place, remedies });
    const skipped = `${document.data.name} ${release.version ?? `releases[${index}]`}`;
    warnings.push(`${formatPlace(place)}: ${skipped} is skipped: ${problem}. ${remedies.join(" ")}`);
  }
  const data = Array.isArray(releases) ? { ...document.data, releases: known } : document.data;
  return { pkg: await checked(packageSchema, { ...document, data }, "invalid-package"), warnings };
}
