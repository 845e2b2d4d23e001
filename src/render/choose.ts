import type { Wish } from "../model/addon.ts";
import { NEWEST_KNOWN_MINOR } from "../model/builtin-apis.ts";
import { channelEntries, channelNames, defaultChannel, findRelease } from "../model/catalog.ts";
import { AddonctlError } from "../model/errors.ts";
import type { Package, Release } from "../model/package.ts";
import { versionsLacking } from "../model/packaging.ts";
import { isPrerelease, namesPrerelease, parseVersion, satisfies, supportsKubernetes } from "../model/version.ts";
import { listed } from "../model/words.ts";

/** The release to render when there is no plan: the very one that the spec names, or else the newest that fits and has manifests. */
export function chooseRelease(pkg: Package, wish: Wish, kubernetes: string | undefined): Release {
  const named = wish.version && parseVersion(wish.version) && findRelease(pkg, wish.version);
  if (named) return named;
  const lacking = new Set(wish.packaging ? versionsLacking(pkg, wish.packaging) : []);
  const canRender = ({ version, manifests, chart }: Release): boolean =>
    Boolean(manifests ?? chart) && !lacking.has(version);
  const fitting = allFitting(pkg, wish, kubernetes);
  const newest = fitting.findLast(canRender) ?? fitting.at(-1);
  if (newest) return newest;
  const channel = wish.channel ?? defaultChannel(pkg);
  const releases = channelEntries(pkg, channel).map(({ release }) => release);
  const conditions = [wish.version && ` in the range ${wish.version}`, kubernetes && ` for Kubernetes ${kubernetes}`];
  throw new AddonctlError("no-plan", `the channel ${channel} of ${pkg.name} has no release${conditions.join("")}`, {
    remedies: [
      releases.length > 0
        ? `Its releases are ${listed(releases.map(({ version }) => version).reverse())}.`
        : `Its channels are ${listed(channelNames(pkg))}.`,
    ],
    addons: [pkg.name],
  });
}

export const newestOf = (pkg: Package): Release | undefined => allFitting(pkg, {}).at(-1);

function allFitting(pkg: Package, wish: Wish, kubernetes?: string): Release[] {
  const channel = wish.channel ?? defaultChannel(pkg);
  const takesPrereleases =
    pkg.channels !== undefined || channel !== defaultChannel(pkg) || namesPrerelease(wish.version);
  return channelEntries(pkg, channel)
    .map(({ release }) => release)
    .filter(
      ({ version, withdrawn, kubernetes: range }) =>
        withdrawn === undefined &&
        (takesPrereleases || !isPrerelease(version)) &&
        satisfies(version, wish.version) &&
        (kubernetes === undefined || supportsKubernetes(range, kubernetes)),
    );
}

export function newestKubernetesFor({ kubernetes }: Release): string {
  const minors = Array.from({ length: NEWEST_KNOWN_MINOR }, (_, index) => `1.${index + 1}`);
  return minors.findLast((minor) => supportsKubernetes(kubernetes, minor)) ?? `1.${NEWEST_KNOWN_MINOR}`;
}
