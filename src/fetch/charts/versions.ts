import { AddonctlError } from "../../model/errors.ts";
import { compareVersions, isPrerelease, namesPrerelease, rangeOfConstraint, satisfies } from "../../model/version.ts";
import { listed } from "../../model/words.ts";

/** As in Helm: the very version if it is there, else the newest that fits, which is a pre-release only if one is named. */
export function newestIn(versions: string[], constraint: string | undefined, what: string): string {
  const fits = (version: string): boolean =>
    satisfies(version, rangeOfConstraint(constraint ?? "*")) && (!isPrerelease(version) || namesPrerelease(constraint));
  const found =
    versions.find((version) => version === constraint) ?? versions.filter(fits).sort(compareVersions).at(-1);
  if (found) return found;
  throw new AddonctlError("invalid-package", `${what} has no version ${constraint ?? "that is not a pre-release"}`, {
    remedies: [`Its versions are ${listed(versions) || "none"}.`],
  });
}
