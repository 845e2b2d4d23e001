import { isDeepStrictEqual } from "node:util";
import type { Wish } from "../../model/addon.ts";
import { builtinSpan } from "../../model/builtin-apis.ts";
import type { KubeObject, Untyped } from "../../model/object.ts";
import type { Package, Release, ReleaseFacts, Requirement } from "../../model/package.ts";
import { compareVersions, parseRange, parseVersion, rangeOfConstraint } from "../../model/version.ts";
import type { ReleaseLocation } from "../../render/release.ts";
import { dataOf } from "../../render/sources/helm/chart-files.ts";
import { openSource } from "../../render/sources/open.ts";
import { HORIZON, minorsIn, minorsToTry } from "../minors.ts";
import { readBundleDirectory } from "../olm/formats/bundle-directory.ts";
import { apiOf, requiredRange } from "../olm/mapping/constraint.ts";
import { definedApis, usedApis } from "../requirements.ts";
import { trialRender } from "../trial-render.ts";
import type { Detected } from "./detect.ts";

/** No cluster is older, so a lower bound would only be noise. */
const ANCIENT_MINOR = 16;

type Facts = Pick<ReleaseFacts, "kubernetes" | "provides" | "requires" | "conflicts">;

/** What the packaging itself says. */
interface Stated {
  description?: string;
  chartVersion?: string;
  kubernetes?: string;
  requires?: Requirement[];
}

export async function statedBy({ source, bundle }: Detected, location: ReleaseLocation): Promise<Stated> {
  if (bundle) {
    const { minKubeVersion, properties } = (await readBundleDirectory(bundle, ".")).bundle;
    const requires = properties.flatMap(({ type, value }: Untyped): Requirement[] => {
      if (type === "olm.gvk.required") return [{ api: apiOf(value) }];
      return type === "olm.package.required"
        ? [{ addon: value.packageName, version: requiredRange(value.versionRange) }]
        : [];
    });
    return { kubernetes: minKubeVersion ? `>=${minKubeVersion}` : undefined, requires };
  }
  if (!("helm" in source)) return {};
  const { description, version, kubeVersion } = dataOf((await openSource(source, location)).files, "Chart.yaml");
  const chartVersion = parseVersion(String(version)) ? String(version) : undefined;
  return { description, chartVersion, kubernetes: kubeVersion ? rangeOfConstraint(String(kubeVersion)) : undefined };
}

/** A new release's facts: from its rendered objects, from its packaging, and what was written by hand on the last one. */
export async function deriveFacts(
  subject: { pkg: Package; release: Release; location: ReleaseLocation; wish?: Wish },
  stated: Stated,
): Promise<Facts> {
  const { pkg, release } = subject;
  const trials = await trialRender(subject, minorsToTry(release.kubernetes ?? stated.kubernetes).slice(-1));
  const objects = trials.flatMap((trial) => trial.objects);
  const last = pkg.releases
    .filter(({ version }) => compareVersions(version, release.version) < 0)
    .sort((a, b) => compareVersions(a.version, b.version))
    .at(-1);
  const provides = [...definedApis(objects), ...(last?.provides?.filter((each) => !each.includes("/")) ?? [])];
  const byHand = (last?.requires ?? []).filter(
    (each) => !("api" in each) && !stated.requires?.some((own) => sameAddon(own, each)),
  );
  const requires = [...byHand, ...(stated.requires ?? []), ...usedApis(objects).foreign.map((api) => ({ api }))].filter(
    (each, index, all) => all.findIndex((other) => isDeepStrictEqual(each, other)) === index,
  );
  return {
    kubernetes: release.kubernetes ?? narrowedByApis(stated.kubernetes, objects),
    provides: provides.length > 0 ? provides : undefined,
    requires: requires.length > 0 ? requires : undefined,
    conflicts: last?.conflicts,
  };
}

const sameAddon = (a: Requirement, b: Requirement): boolean => "addon" in a && "addon" in b && a.addon === b.addon;

/** The range, cut to the minors that serve each built-in API of the objects. */
function narrowedByApis(range: string | undefined, objects: KubeObject[]): string | undefined {
  const spans = usedApis(objects).builtin.flatMap((api) => builtinSpan(api) ?? []);
  const first = Math.max(0, ...spans.map(({ introduced }) => introduced));
  const last = Math.min(...spans.map(({ removed = Number.POSITIVE_INFINITY }) => removed - 1));
  const minors = minorsIn(range, HORIZON);
  const bounds = [
    ...(first > ANCIENT_MINOR && minors.some((minor) => minor < first) ? [`>=1.${first}`] : []),
    ...(minors.some((minor) => minor > last) ? [`<=1.${last}`] : []),
  ];
  if (bounds.length === 0) return range;
  const alternatives = (range && parseRange(range)?.set) || [[]];
  return alternatives.map((terms) => [...terms.map(({ value }) => value), ...bounds].join(" ").trim()).join(" || ");
}
