import { BUNDLED, type CatalogPackage, findRelease } from "../model/catalog.ts";
import { AddonctlError } from "../model/errors.ts";
import type { OpenCatalog } from "../model/rendering.ts";
import { didYouMean } from "../model/words.ts";
import type { FetchOptions } from "../source/fetch-options.ts";
import { openCatalogSource } from "./sources/open-source.ts";
import type { CatalogSource, SourceContents } from "./sources/source.ts";

export type { CatalogSource } from "./sources/source.ts";

/** Opens catalogs as one. For a package in several, the first wins. With no sources, it opens the bundled catalog. */
export async function openCatalogs(sources: CatalogSource[], options: FetchOptions = {}): Promise<OpenCatalog> {
  const opened = await Promise.all(
    (sources.length > 0 ? sources : [{ source: BUNDLED }]).map(async (source: CatalogSource) => {
      const fetch = { ...options, dockerConfig: source.dockerConfig ?? options.dockerConfig };
      // A plan made from a copy that may be out of date has to say so itself.
      const fetchWarnings: string[] = [];
      const warn = (message: string): void => {
        fetchWarnings.push(message);
        options.warn?.(message);
      };
      return { source, fetch, fetchWarnings, contents: await openCatalogSource(source, { ...fetch, warn }) };
    }),
  );
  const packages = new Map<string, CatalogPackage>();
  const broken = new Map<string, AddonctlError>();
  for (const { contents } of opened) {
    const isFree = (name: string): boolean => !packages.has(name) && !broken.has(name);
    for (const [name, error] of contents.broken) if (isFree(name)) broken.set(name, error);
    for (const [name, { pkg }] of contents.packages) {
      if (isFree(name)) packages.set(name, { ...pkg, origin: contents.origin });
    }
  }
  return {
    packages,
    broken,
    warnings: [...new Set(opened.flatMap(({ fetchWarnings, contents }) => [...fetchWarnings, ...contents.warnings]))],
    sources: opened.map(({ source, contents }) => recorded(source, contents)),
    async load(name, version, context) {
      const { contents, fetch } = opened.find((each) => each.contents.packages.has(name)) ?? {};
      const found = broken.has(name) ? undefined : contents?.packages.get(name);
      if (!found || !contents || !fetch) throw broken.get(name) ?? unknownPackage(name, packages.keys());
      const release = findRelease(found.pkg, version);
      if (!release) throw unknownRelease(name, version);
      const { loadRelease } = await import("../render/release.ts");
      const location = { ...(await found.filesOf(release)), isLocal: contents.isLocal, fetch };
      return loadRelease(found.pkg, release, location, context);
    },
  };
}

export function unknownPackage(name: string, known: Iterable<string>): AddonctlError {
  return new AddonctlError("unknown-addon", `no catalog has a package named ${name}`, {
    remedies: [...didYouMean(name, known), "`addonctl catalog search` lists the packages."],
    addons: [name],
  });
}

function unknownRelease(name: string, version: string): AddonctlError {
  return new AddonctlError("unknown-addon", `the catalog has no release ${version} of ${name}`, {
    remedies: [`\`addonctl catalog show ${name}\` lists its releases.`],
    addons: [name],
  });
}

/** What a saved plan keeps of a source: enough to open the same catalog again, and nothing secret. */
function recorded(
  { name, publicKey, secretRef }: CatalogSource,
  { origin, digest }: SourceContents,
): OpenCatalog["sources"][number] {
  const known = Object.entries({ name, digest, publicKey, secretRef }).filter(([, value]) => value !== undefined);
  return { source: origin, ...Object.fromEntries(known) };
}
