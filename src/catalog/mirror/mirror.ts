import type { KeyObject } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { hold } from "../../fetch/cache/holds.ts";
import { recordingNeeds } from "../../fetch/cache/use.ts";
import type { FetchOptions } from "../../fetch/fetch-options.ts";
import { toYaml } from "../../input/yaml.ts";
import type { Wish } from "../../model/addon.ts";
import { AddonctlError } from "../../model/errors.ts";
import { satisfies } from "../../model/version.ts";
import { type CatalogSource, unknownPackage, unknownRelease } from "../open.ts";
import { buildArtifact } from "../publish/artifact.ts";
import { type Packing, packPackage } from "../publish/pack.ts";
import { pushArtifact, repositoryToPush } from "../publish/publish.ts";
import { releasesMeeting } from "../requirements.ts";
import { openCatalogSource } from "../sources/open-source.ts";
import type { SourceContents, SourcePackage } from "../sources/source.ts";
import { refuseUnlessDirectory, writeFiles } from "../write-files.ts";
import { copyImages, findImages, type ImageMirror, type MirroredImage, withDefaultMirrors } from "./images.ts";

export interface MirrorOptions {
  /** With what they require. None: every package. */
  targets: { name: string; range?: string }[];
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
  // A mirror can be added to, so each selection keeps its own files.
  const keyOf = ({ reference }: Mirror): string => `mirror ${reference} ${JSON.stringify(options.targets)}`;
  const mirror = await recordingNeeds(keyOf, () => copyCatalog(source, destination, options));
  hold(keyOf(mirror), `the mirror ${mirror.reference}`, [keyOf(mirror)]);
  return mirror;
}

async function copyCatalog(source: CatalogSource, destination: string, options: MirrorOptions): Promise<Mirror> {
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
  const packages = chosenPackages(contents, options.targets);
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

function chosenPackages({ packages, broken }: SourceContents, targets: MirrorOptions["targets"]): SourcePackage[] {
  const catalog = { packages: new Map([...packages].map(([name, { pkg }]) => [name, pkg])) };
  const wanted = new Set(targets.length > 0 ? targets.map(({ name }) => name) : packages.keys());
  const chosen: SourcePackage[] = [];
  for (const name of wanted) {
    const entry = packages.get(name);
    if (!entry) throw broken.get(name) ?? unknownPackage(name, packages.keys());
    const ranges = targets.filter((target) => target.name === name).map(({ range = "*" }) => range);
    const range = ranges.join(" || ") || undefined;
    const releases = entry.pkg.releases.filter(({ version }) => satisfies(version, range));
    if (releases.length === 0 && range) throw unknownRelease(name, range);
    chosen.push({ ...entry, pkg: { ...entry.pkg, releases } });
    const needs = releases
      .flatMap(({ requires = [] }) => requires)
      .filter((need) => !("optional" in need && need.optional));
    for (const provider of needs.flatMap((need) => releasesMeeting(need, catalog))) wanted.add(provider.name);
  }
  return chosen;
}

const MARKER = ".addonctl-mirror";

/** A mirror replaces whole packages, so it goes only where nobody's own work can lie. */
function refuseUnlessMirror(directory: string): void {
  refuseUnlessDirectory(directory);
  const names = existsSync(directory) ? readdirSync(directory) : [];
  if (names.includes(MARKER) || names.every((name) => name.startsWith("."))) return;
  throw new AddonctlError("refused", `${directory} is neither empty nor an earlier mirror`, {
    remedies: ["Name a new directory."],
  });
}

/** Changes the directory's packages only once all of them have been fetched. */
async function writeMirror(
  packages: SourcePackage[],
  directory: string,
  packing: Omit<Packing, "keep">,
): Promise<void> {
  mkdirSync(directory, { recursive: true });
  const staging = mkdtempSync(join(directory, ".partial-"));
  try {
    for (const entry of packages) {
      const home = join(staging, entry.pkg.name);
      const pkg = await packPackage(entry, { ...packing, keep: async (_, files) => writeFiles(home, files) });
      writeFiles(home, [{ name: "package.yaml", bytes: toYaml(pkg) }]);
    }
    writeFiles(directory, [{ name: MARKER, bytes: "`addonctl catalog mirror` replaces the packages here.\n" }]);
    for (const name of readdirSync(staging)) {
      rmSync(join(directory, name), { recursive: true, force: true });
      renameSync(join(staging, name), join(directory, name));
    }
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
