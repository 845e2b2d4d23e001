import { installedPath } from "../../input/installation.ts";
import { readText } from "../../input/text.ts";
import { BUNDLED, deferredPackage, type PackageOutline } from "../../model/catalog.ts";
import type { SourceContents, SourcePackage } from "./source.ts";

/** The build checks each package and writes its releases here as JSON, beside an index of their outlines. */
export const compiledPath = (name: string): string => installedPath("dist", "catalog", `${name}.json`);
export const INDEX = "_index";

export interface BundledIndex {
  outlines: PackageOutline[];
  contentDigest: string;
}

/** Most commands need the releases of a few packages only, so those are read when they are first asked for. */
export function openBundled(): SourceContents {
  const root = installedPath("catalog");
  const { outlines, contentDigest }: BundledIndex = JSON.parse(readText(compiledPath(INDEX)));
  const entries = outlines.map((outline): [string, SourcePackage] => {
    const { name } = outline;
    const read = () => JSON.parse(readText(compiledPath(name)));
    const pkg = deferredPackage({ ...outline, origin: BUNDLED }, read);
    return [name, { pkg, filesOf: async () => ({ root, directory: installedPath("catalog", name) }) }];
  });
  return {
    origin: BUNDLED,
    contentDigest,
    isLocal: false,
    packages: new Map(entries),
    broken: new Map(),
    warnings: [],
  };
}
