import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { unusablePackage } from "../../model/catalog-warnings.ts";
import { digestOf } from "../../model/digest.ts";
import { AddonctlError, formatPlace } from "../../model/errors.ts";
import { compareText } from "../../model/words.ts";
import type { DirectoryCatalog } from "../directory.ts";
import { type ConvertedCatalog, cacheCatalog, cachedCatalog } from "./cache.ts";

const MOST_ENTRIES = 500_000;

interface CatalogFile {
  path: string;
  /** Changes whenever the file does. Unlike the time of modification, `ctime` cannot be set back. */
  stamp: string;
  /** From when on a further change is sure to give another stamp, since file systems' clocks move in ticks. */
  settledAt: number;
}

/** Reads a directory in one of OLM's formats. Converting is slow, so the result is cached until any file changes. */
export async function readOlmCatalog(root: string): Promise<DirectoryCatalog> {
  const listedAt = Date.now();
  const files = filesBelow(root);
  // Messages name files as the user named the root.
  const identity = `${realpathSync(root)}\n${root}`;
  const fingerprint = digestOf(JSON.stringify(files.map(({ path, stamp }) => [path, stamp])));
  const cached = cachedCatalog(identity, fingerprint);
  if (cached) return asDirectoryCatalog(cached, root);

  const { convertCatalog } = await import("./convert.ts");
  const paths = files.map(({ path }) => path);
  const body = JSON.stringify(await convertCatalog(root, paths));
  if (files.every(({ settledAt }) => settledAt <= listedAt)) cacheCatalog(identity, fingerprint, body);
  return asDirectoryCatalog(JSON.parse(body), root);
}

function filesBelow(root: string): CatalogFile[] {
  const files: CatalogFile[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      // Kubernetes keeps a mounted volume's files a second time, in folders whose names start with two dots.
      if (entry.name === ".git" || entry.name.startsWith("..")) continue;
      const path = folder + entry.name;
      if (entry.isDirectory()) folders.push(`${path}/`);
      const stats = entry.isDirectory() ? undefined : statSync(join(root, path), { throwIfNoEntry: false });
      if (!stats?.isFile()) continue;
      const { ino, size, mtimeMs, ctimeMs } = stats;
      const tick = ctimeMs % 1000 === 0 ? 2000 : 20;
      files.push({ path, stamp: [ino, size, mtimeMs, ctimeMs].join(), settledAt: ctimeMs + tick });
    }
    if (files.length + folders.length > MOST_ENTRIES) {
      throw new AddonctlError("limit-exceeded", `holds more than ${MOST_ENTRIES} files and folders`, {
        place: { file: root },
        remedies: ["Name the catalog's own directory."],
      });
    }
  }
  return files.sort((a, b) => compareText(a.path, b.path));
}

function asDirectoryCatalog({ packages, broken, warnings }: ConvertedCatalog, catalogRoot: string): DirectoryCatalog {
  return {
    packages: new Map(
      packages.map(({ pkg, root }) => [
        pkg.name,
        root ? { pkg, directory: root, root } : { pkg, directory: catalogRoot },
      ]),
    ),
    broken: new Map(
      broken.map(({ name, code, message, remedies, place }) => {
        const problem = place ? message.slice(`${formatPlace(place)}: `.length) : message;
        const known = code === "invalid-input" ? "invalid-package" : code;
        return [name, new AddonctlError(known, problem, { remedies, place, addons: [name] })];
      }),
    ),
    warnings: [...broken.map(({ name, message }) => unusablePackage(name, message)), ...warnings],
  };
}
