import { findRelease } from "../model/catalog.ts";
import type { Package } from "../model/package.ts";
import { minorOf, parseVersion } from "../model/version.ts";

const VERSION = /(?<![\d.])(\d+\.\d+\.\d+)(?!\.?\d)(-(?:alpha|beta|rc)(?:\.?\d+)?)?/;

/** The version in a tag or a label, without a vendor's suffix, and spelled as in the catalog if it is there. */
export function versionIn(text: string | undefined, pkg?: Package): string | undefined {
  if (!text) return undefined;
  // Tags and labels cannot hold a plus sign, and have an underscore in its place.
  const whole = text.replace("_", "+");
  const exact = pkg?.releases.find(({ version }) => version.replace(/^v/, "") === whole.replace(/^v/, ""));
  if (exact) return exact.version;
  // A tag such as 1.30 floats over the patches, so it gives no version.
  const version = VERSION.exec(text)?.[0];
  return version && parseVersion(version) ? ((pkg && findRelease(pkg, version)?.version) ?? version) : undefined;
}

/** Whether a version could be this package's: the catalog has a release of the same minor. */
export function isPlausible(version: string | undefined, pkg: Package): boolean {
  return version !== undefined && pkg.releases.some((release) => minorOf(release.version) === minorOf(version));
}
