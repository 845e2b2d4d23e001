// Rules that let Renovate offer only the versions that `check` would pass.
import { chartVersionsOf, type Release } from "../model/package.ts";
import { compareVersions, seriesOf } from "../model/version.ts";
import { type Identified, placeOf, type Repository, type RepositoryAddon, refuseSeveralClusters } from "./addons.ts";
import { atLeast, breachesOf, isKnownAt, safeReleases, unknownPartners } from "./moves.ts";
import { movingParts } from "./pins.ts";
import { shownVersion, stateOf } from "./snapshot.ts";

interface PackageRule {
  description: string;
  matchFileNames: string[];
  matchPackageNames: string[];
  allowedVersions?: string;
  dependencyDashboardApproval?: boolean;
}

const escaped = (text: string): string => text.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&");

export function renovateRules(
  repository: Repository,
  kubernetes: string,
  allowUnsupported: string[] = [],
): { packageRules: PackageRule[] } {
  refuseSeveralClusters(repository);
  const { catalog } = repository;
  const state = stateOf(repository, kubernetes);
  const excused = new Set(breachesOf(catalog, state).map(({ key }) => key));
  const rules = new Map<string, Omit<PackageRule, "allowedVersions"> & { allowed?: string[] }>();
  for (const addon of repository.addons) {
    const { name, pkg, version } = addon;
    const own = state.addons.find((each) => each.name === name);
    if (!pkg || !own) continue;
    const partner = unknownPartners(catalog, state, own).find((each) => !allowUnsupported.includes(each));
    const doubt =
      addon.doubt ??
      (isKnownAt(catalog, own)
        ? partner && `the version of ${partner} is unknown`
        : "the catalog does not know its series");
    const safe = doubt
      ? undefined
      : safeReleases(catalog, state, { name, pkg, from: atLeast(addon) }, excused, allowUnsupported);
    const description = safe
      ? `addonctl: what ${name} ${shownVersion(version)} can take next on Kubernetes ${kubernetes}`
      : `addonctl: ${name} cannot be checked, since ${doubt}`;
    for (const declaration of movingParts(addon)) {
      const match = { matchFileNames: filesOf(declaration), matchPackageNames: [nameOf(declaration, addon)] };
      const key = JSON.stringify(match);
      // Renovate cannot tell two instances in one file apart, so they get what is safe for both.
      const earlier = rules.get(key);
      const allowed =
        safe && patternsOf(addon, declaration, safe).filter((each) => earlier?.allowed?.includes(each) ?? true);
      const approval = !safe || earlier?.dependencyDashboardApproval ? { dependencyDashboardApproval: true } : {};
      rules.set(key, { description, ...match, ...approval, allowed: allowed ?? earlier?.allowed });
    }
  }
  const packageRules = [...rules.values()].map(({ allowed, ...rule }) => ({
    ...rule,
    ...(allowed && { allowedVersions: `/(^|[^0-9.])(${allowed.join("|") || "none"})(-eksbuild\\.\\d+)?$/` }),
  }));
  return { packageRules };
}

/** Where a lock file decides, Renovate goes by the file that it belongs to. */
function filesOf(declaration: Identified): string[] {
  const files = [placeOf(declaration).file, declaration.anchor.place?.file ?? []].flat();
  return [...new Set(files)].map((file) => (/[*?[\]{}()!+@]/.test(file) ? `/^${escaped(file)}$/` : file));
}

/** Renovate puts a registry, an owner or a repository's alias before the name. */
function nameOf({ source }: Identified, { name }: RepositoryAddon): string {
  const own =
    "chart" in source
      ? source.chart
      : "addon" in source
        ? source.addon
        : source.kind === "image"
          ? source.repository
          : source.address.split("/")[2];
  return own === "flux" ? "fluxcd/flux2" : `/(^|\\/)${escaped(own ?? name)}$/`;
}

/** Where every listed patch of a series is safe, so is one that comes out tomorrow. */
function patternsOf({ pkg, version = "" }: RepositoryAddon, { identity }: Identified, safe: Release[]): string[] {
  const releases = pkg?.releases ?? [];
  const byChart = identity.numbering === "chart" && releases.some((each) => chartVersionsOf(each).length > 0);
  const numbers = (release: Release): string[] => (byChart ? chartVersionsOf(release) : [release.version]);
  const patterns = safe.flatMap((release) =>
    numbers(release).map((number) => {
      const kin = releases.filter((other) => numbers(other).some((each) => seriesOf(each) === seriesOf(number)));
      const isWhole = kin.every(
        (other) =>
          seriesOf(other.version) === seriesOf(release.version) &&
          (safe.includes(other) || compareVersions(other.version, version) < 0),
      );
      return isWhole
        ? `${escaped(seriesOf(number) ?? "")}\\.\\d+`
        : escaped(number.replace(/^v/, "")).replace("\\+", "[+_]");
    }),
  );
  return [...new Set(patterns)];
}
