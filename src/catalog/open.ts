import { catalogKey, recordingNeeds, releaseKey } from "../fetch/cache/use.ts";
import type { FetchOptions } from "../fetch/fetch-options.ts";
import { BUNDLED, type CatalogPackage, findRelease } from "../model/catalog.ts";
import { AddonctlError } from "../model/errors.ts";
import { chartVersionOf, type Package, type Release } from "../model/package.ts";
import { choosePackaging, inPackaging } from "../model/packaging.ts";
import type { LoadedRelease, OpenCatalog } from "../model/rendering.ts";
import { nearestPatch, seriesFacts } from "../model/series.ts";
import { isInSeries } from "../model/version.ts";
import { didYouMean } from "../model/words.ts";
import { openCatalogSource } from "./sources/open-source.ts";
import type { CatalogSource, SourceContents, SourcePackage } from "./sources/source.ts";

export type { CatalogSource } from "./sources/source.ts";

/** One catalog as it was read, before it is merged with others. */
export interface CatalogLayer extends SourceContents {
  source: CatalogSource;
  fetch: FetchOptions;
}

/** Opens catalogs as one. With no sources, it opens the bundled catalog. */
export async function openCatalogs(sources: CatalogSource[], options: FetchOptions = {}): Promise<OpenCatalog> {
  const chosen = sources.length > 0 ? sources : [{ source: BUNDLED }];
  return mergeCatalogs(await Promise.all(chosen.map((source) => openLayer(source, options))));
}

export async function openLayer(source: CatalogSource, options: FetchOptions): Promise<CatalogLayer> {
  const fetch = { ...options, dockerConfig: source.dockerConfig ?? options.dockerConfig };
  // A plan made from a copy that may be out of date has to say so itself.
  const fetchWarnings: string[] = [];
  const warn = (message: string): void => {
    fetchWarnings.push(message);
    options.warn?.(message);
  };
  const contents = await recordingNeeds(
    ({ origin }) => catalogKey(origin),
    () => openCatalogSource(source, { ...fetch, warn }),
  );
  for (const entry of contents.packages.values()) if (entry.chartVersionOf) entry.pkg = withChartVersions(entry);
  return { ...contents, source, fetch, warnings: [...fetchWarnings, ...contents.warnings] };
}

function withChartVersions(entry: SourcePackage): Package {
  const releases = entry.pkg.releases.map((release) => {
    const chartVersion = chartVersionOf(release) ? undefined : entry.chartVersionOf?.(release);
    return chartVersion ? { ...release, chartVersion } : release;
  });
  return { ...entry.pkg, releases };
}

/** For a package in several catalogs the first wins, unless it `extends` those behind it. */
export function mergeCatalogs(layers: CatalogLayer[]): OpenCatalog {
  const packages = new Map<string, CatalogPackage>();
  const broken = new Map<string, AddonctlError>();
  const warnings = layers.flatMap((layer) => layer.warnings);
  for (const name of new Set(layers.flatMap((layer) => [...layer.broken.keys(), ...layer.packages.keys()]))) {
    const stack = layersOf(name, layers);
    const base = stack.at(-1) as CatalogLayer;
    const isBaseless = base.packages.get(name)?.pkg.extends;
    // A correction that silently did not count would give an all-clear that its author knows to be wrong.
    const late = layers.find((layer) => !stack.includes(layer) && layer.packages.get(name)?.pkg.extends);
    const misplaced = isBaseless ? nothingToExtend(name, base) : late && extendsTooLate(name, late.origin, base);
    const fault = base.broken.get(name) ?? misplaced;
    if (misplaced) warnings.push(`The package ${name} cannot be used: ${misplaced.message} ${misplaced.remedies[0]}`);
    if (fault) broken.set(name, fault);
    else {
      const whole: CatalogPackage = stack.map((layer) => entryIn(layer, name).pkg).reduceRight(extended);
      const origin = originOf(stack);
      // A copy would read the releases of a deferred package.
      packages.set(name, whole.origin === origin ? whole : { ...whole, origin });
    }
  }
  return {
    packages,
    broken,
    warnings: [...new Set(warnings)],
    sources: layers.map(recorded),
    async load(name, version, context) {
      const whole = packages.get(name);
      if (!whole) throw broken.get(name) ?? unknownPackage(name, packages.keys());
      const wanted = context.packaging ?? context.wish.packaging;
      const packaging = choosePackaging(findRelease(whole, version), { wanted });
      const pkg = inPackaging(whole, packaging);
      const release = findRelease(pkg, version);
      // Paths start from the catalog that wrote them.
      const home = layersOf(name, layers).find((layer) => {
        const own = findRelease(entryIn(layer, name).pkg, version);
        return release?.manifests && [own?.manifests, own?.chart].includes(release.manifests);
      });
      if (!release || !home) throw release ? noManifests(name, version) : unknownRelease(name, version);
      const { loadRelease } = await import("../render/release.ts");
      const { pkg: written, filesOf } = entryIn(home, name);
      const read = async (): Promise<LoadedRelease> => {
        const files = await filesOf(findRelease(written, version) ?? release);
        return loadRelease(pkg, release, { ...files, isLocal: home.isLocal, fetch: home.fetch }, context);
      };
      const catalogs = layers.map(({ origin }) => catalogKey(origin));
      return recordingNeeds(() => releaseKey(whole.origin, name, release.version, packaging), read, catalogs);
    },
  };
}

/** The catalogs that a package is made from: those that extend it, and then the first that does not. */
export function layersOf<Layer extends CatalogLayer>(name: string, layers: Layer[]): Layer[] {
  const having = layers.filter(({ packages, broken }) => packages.has(name) || broken.has(name));
  const base = having.findIndex(({ packages }) => !packages.get(name)?.pkg.extends);
  return base < 0 ? having : having.slice(0, base + 1);
}

const entryIn = ({ packages }: CatalogLayer, name: string): SourcePackage => packages.get(name) as SourcePackage;

/** The origin says whether a release was signed, and an extension that is not signed can change all of it. */
function originOf(stack: CatalogLayer[]): string | undefined {
  return (stack.findLast(({ source }) => source.publicKey === undefined) ?? stack.at(-1))?.origin;
}

export function unknownPackage(name: string, known: Iterable<string>): AddonctlError {
  return new AddonctlError("unknown-addon", `no catalog has a package named ${name}`, {
    remedies: [...didYouMean(name, known), "`addonctl catalog search` lists the packages."],
    addons: [name],
  });
}

function nothingToExtend(name: string, { origin }: CatalogLayer): AddonctlError {
  return new AddonctlError("invalid-package", `${name} in ${origin} extends a package that no later catalog has.`, {
    remedies: [`Name that catalog after this one, as in --catalog ${origin} --catalog ${BUNDLED}.`],
    addons: [name],
  });
}

function extendsTooLate(name: string, origin: string, base: CatalogLayer): AddonctlError {
  const problem = `${name} in ${origin} would extend nothing, since ${base.origin} comes first and has that package.`;
  return new AddonctlError("invalid-package", problem, {
    remedies: [`Name it first, as in --catalog ${origin} --catalog ${base.origin}, or give it a higher priority.`],
    addons: [name],
  });
}

export function unknownRelease(name: string, version: string): AddonctlError {
  return new AddonctlError("unknown-addon", `the catalog has no release ${version} of ${name}`, {
    remedies: [`\`addonctl catalog show ${name}\` lists its releases.`],
    addons: [name],
  });
}

function noManifests(name: string, version: string): AddonctlError {
  return new AddonctlError("render-failed", `the catalog has only the facts of ${name} ${version}, and no manifests`, {
    remedies: ["Install it in its own way, or give the release manifests in a package with extends: true."],
    addons: [name],
  });
}

/** What a saved plan keeps of a source: enough to open the same catalog again, and nothing secret. */
function recorded({ source, origin, digest }: CatalogLayer): OpenCatalog["sources"][number] {
  const { name, publicKey, secretRef, priority, store } = source;
  const known = Object.entries({ name, digest, publicKey, secretRef, ...(store && { priority, store }) }).filter(
    ([, value]) => value !== undefined,
  );
  return { source: origin, ...Object.fromEntries(known) };
}

/** A package with an extension's fields in place of its own, and with the extension's releases added or corrected. */
export function extended(base: Package, { extends: _, releases, series = [], ...fields }: Package): Package {
  const corrections = { ...base, releases };
  const kept = base.releases.map((release) => {
    const ofSeries = series.find(({ version }) => isInSeries(release.version, version));
    return corrected(corrected(release, ofSeries), findRelease(corrections, release.version));
  });
  const added = releases
    .filter(({ version }) => !findRelease(base, version))
    .map((release) => {
      // A new patch that left these out would support any Kubernetes and provide nothing.
      const like = nearestPatch(kept, release.version);
      const { endOfLife, timeout, soak } = like ?? {};
      return {
        ...(like && seriesFacts(like)),
        ...(endOfLife && { endOfLife }),
        ...(timeout && { timeout }),
        ...(soak && { soak }),
        ...release,
      };
    });
  return { ...base, ...fields, releases: [...kept, ...added] };
}

function corrected(release: Release, correction: Release | undefined): Release {
  if (!correction) return release;
  const { evidence, ...rest } = release;
  // The evidence was for the range that is being replaced.
  return { ...rest, ...(evidence && !correction.kubernetes && { evidence }), ...correction, version: release.version };
}
