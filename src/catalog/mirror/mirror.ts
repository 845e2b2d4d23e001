import type { KeyObject } from "node:crypto";
import { resolve } from "node:path";
import type { Wish } from "../../model/addon.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { FetchOptions } from "../../source/fetch-options.ts";
import { type CatalogSource, unknownPackage } from "../open.ts";
import { releasesMeeting } from "../providers.ts";
import { buildArtifact } from "../publish/artifact.ts";
import { pushArtifact, repositoryToPush } from "../publish/publish.ts";
import { openCatalogSource } from "../sources/open-source.ts";
import type { SourceContents, SourcePackage } from "../sources/source.ts";
import { refuseUnlessMirror, writeMirror } from "./directory.ts";
import { copyImages, findImages, type ImageMirror, type MirroredImage, withDefaultMirrors } from "./images.ts";

export interface MirrorOptions {
  /** With what they require. None: every package. */
  names: string[];
  withImages: boolean;
  imageMirrors: ImageMirror[];
  /** Values can change which images a release runs. */
  wishes: ReadonlyMap<string, Wish>;
  key?: KeyObject;
  fetch: FetchOptions;
  onProgress(message: string): void;
}

export interface Mirror {
  reference: string;
  digest?: string;
  signed?: boolean;
  packages: string[];
  images: MirroredImage[];
  /** What `--image-mirror` needs, to install from the copies. */
  imageMirrors: ImageMirror[];
}

/** Copies a catalog to a directory or a registry, so that installing from it needs no other server. */
export async function mirrorCatalog(
  source: CatalogSource,
  destination: string,
  options: MirrorOptions,
): Promise<Mirror> {
  const { fetch, wishes, key } = options;
  const repository = destination.startsWith("oci://") ? repositoryToPush(destination, fetch) : undefined;
  if (!repository) refuseUnlessMirror(destination);
  if (!repository && key) {
    throw new AddonctlError("usage", "a directory cannot be signed", {
      remedies: ["Mirror to oci://…, or drop --key."],
    });
  }
  const contents = await openCatalogSource(source, fetch);
  for (const warning of contents.warnings) fetch.warn?.(warning);
  const packages = chosenPackages(contents, options.names);
  const packing = { selfContained: true, isLocal: contents.isLocal, fetch };

  // The images go first, so that the mirror never offers a release that cannot run.
  const found = options.withImages ? await findImages(packages, { ...packing, wishes }) : new Map();
  const given = options.imageMirrors;
  const imageMirrors = repository ? withDefaultMirrors(found, given, repository.reference) : given;
  const images = await copyImages(found, imageMirrors, options);
  const summary = { packages: packages.map(({ pkg }) => pkg.name).sort(), images, imageMirrors };
  if (repository)
    return { ...(await pushArtifact(await buildArtifact(packages, packing), repository, key)), ...summary };
  await writeMirror(packages, destination, packing);
  return { reference: resolve(destination), ...summary };
}

function chosenPackages({ packages, broken }: SourceContents, names: string[]): SourcePackage[] {
  const catalog = { packages: new Map([...packages].map(([name, { pkg }]) => [name, pkg])) };
  const wanted = new Set(names.length > 0 ? names : packages.keys());
  const chosen: SourcePackage[] = [];
  for (const name of wanted) {
    const entry = packages.get(name);
    if (!entry) throw broken.get(name) ?? unknownPackage(name, packages.keys());
    chosen.push(entry);
    const needs = entry.pkg.releases
      .flatMap(({ requires = [] }) => requires)
      .filter((need) => !("optional" in need && need.optional));
    for (const provider of needs.flatMap((need) => releasesMeeting(need, catalog))) wanted.add(provider.name);
  }
  return chosen;
}
