import { existsSync } from "node:fs";
import { basename, dirname, join, posix, resolve } from "node:path";
import * as z from "zod";
import { insideRoot } from "../../../fetch/confine.ts";
import { checked, parseDocuments } from "../../../input/documents.ts";
import { readText } from "../../../input/text.ts";
import { compareVersions, parseVersion } from "../../../model/version.ts";
import { compareText } from "../../../model/words.ts";
import { headsOf } from "../mapping/channel.ts";
import { type OlmBundle, type OlmEntry, type OlmSource, packageIn, recordFault } from "../source.ts";
import { readBundleDirectory } from "./bundle-directory.ts";
import { type BundleLabels, readLabels } from "./bundle-metadata.ts";

const ciSchema = z.object({
  updateGraph: z
    .enum(["replaces-mode", "replaces", "semver-mode", "semver", "semver-skippatch", "semver-skippatch-mode"])
    .nullish(),
});

interface Member extends BundleLabels {
  path: string;
  bundle: OlmBundle;
  entry: OlmEntry;
}

/** The folders above a path, outermost first. The root is "". */
export function foldersOf(path: string): string[] {
  return path.split("/").map((_, depth, parts) => parts.slice(0, depth).join("/"));
}

/** The directories that hold a bundle, as paths from the root. The root itself is "". */
export function bundleDirectories(files: string[]): string[] {
  const marker = /(?:^|\/)(?:metadata\/annotations\.ya?ml|manifests\/[^/]*clusterserviceversion[^/]*)$/i;
  const found = new Set(files.filter((path) => marker.test(path)).map((path) => path.replace(marker, "")));
  // A copy that was left inside a bundle is no second release.
  return [...found].filter((path) => path === "" || !foldersOf(path).some((folder) => found.has(folder)));
}

/** Reads bundles laid out as `<operator>/<version>/`. A package that `source` has already is left as it is. */
export async function readBundleTree(root: string, directories: string[], source: OlmSource): Promise<void> {
  const taken = new Set(source.packages.keys());
  const members = new Map<string, Member[]>();
  for (const path of directories) {
    let name = basename(dirname(resolve(root, path)));
    try {
      const labels = await readLabels(join(root, path));
      name = labels.packageName;
      if (taken.has(name)) continue;
      // A copy, because a slice of text keeps the whole manifest in memory.
      const member = structuredClone({ path, ...labels, ...(await readBundleDirectory(root, path)) });
      members.set(name, [...(members.get(name) ?? []), member]);
    } catch (fault) {
      if (!taken.has(name)) recordFault(source, name, fault);
    }
  }
  for (const [name, unsorted] of members) {
    try {
      const sorted = unsorted.toSorted((a, b) => compareVersions(a.bundle.version, b.bundle.version));
      await addPackage(root, name, sorted, source);
    } catch (fault) {
      recordFault(source, name, fault);
    }
  }
}

async function addPackage(root: string, name: string, oldestFirst: Member[], source: OlmSource): Promise<void> {
  const operator = posix.dirname(oldestFirst[0]?.path ?? "");
  const mode = await updateGraphOf(root, operator);
  const names = [...new Set(oldestFirst.flatMap(({ channels }) => channels))].sort(compareText);
  const pkg = packageIn(source, name, join(root, operator));
  pkg.bundles = oldestFirst.map(({ bundle }) => bundle);
  pkg.defaultChannel = oldestFirst.findLast(({ defaultChannel }) => defaultChannel)?.defaultChannel ?? names[0];
  pkg.channels = names.map((channel) => {
    const inChannel = oldestFirst.filter(({ channels }) => channels.includes(channel));
    const declared = inChannel.map(({ entry }) => entry);
    const isDeclared = mode ? mode.startsWith("replaces") : headsOf(declared).length === 1;
    return { name: channel, entries: isDeclared ? declared : inSemverOrder(inChannel, /skippatch/.test(mode ?? "")) };
  });
}

async function updateGraphOf(root: string, operator: string): Promise<z.infer<typeof ciSchema>["updateGraph"]> {
  const path = ["ci.yaml", "ci.yml"].map((name) => join(operator, name)).find((each) => existsSync(join(root, each)));
  const [ci] = path ? parseDocuments(readText(insideRoot(root, path)), join(root, path)) : [];
  return ci && (await checked(ciSchema, ci, "invalid-package")).updateGraph;
}

function inSemverOrder(oldestFirst: Member[], skipsPatches: boolean): OlmEntry[] {
  const minorOf = ({ bundle }: Member): string | undefined => {
    const version = parseVersion(bundle.version);
    return version ? `${version.major}.${version.minor}` : undefined;
  };
  return oldestFirst.map((member, index) => {
    const patches = skipsPatches ? oldestFirst.slice(0, index).filter((each) => minorOf(each) === minorOf(member)) : [];
    return {
      ...member.entry,
      replaces: oldestFirst[index - 1]?.entry.name,
      skips: [...member.entry.skips, ...patches.map(({ entry }) => entry.name)],
    };
  });
}
