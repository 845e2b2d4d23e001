import { readdirSync } from "node:fs";
import { join } from "node:path";
import { unpackArchive } from "../../fetch/archive.ts";
import { cachedTree } from "../../fetch/cache/trees.ts";
import { parseUrl, shownUrl } from "../../fetch/check-url.ts";
import { download } from "../../fetch/download.ts";
import type { FetchOptions } from "../../fetch/fetch-options.ts";
import { packageFileIn } from "../package-file.ts";
import { readCatalogAt } from "./local.ts";
import type { CatalogSource, SourceContents } from "./source.ts";

export async function openTarball(source: CatalogSource, options: FetchOptions): Promise<SourceContents> {
  const origin = shownUrl(parseUrl(source.source));
  const { file, digest } = await download(source.source, { ...options, sha256: source.digest });
  const root = await cachedTree(`archive ${digest}`, (directory) => unpackArchive(file, directory, origin));
  return { ...(await readCatalogAt(withoutWrapper(root), origin, source.forPackages)), digest };
}

/** `tar czf catalog.tgz catalog` puts everything below one directory, and so do the archives of git hosts. */
function withoutWrapper(root: string): string {
  const [only, ...others] = readdirSync(root, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
  if (!only?.isDirectory() || others.length > 0) return root;
  const inner = join(root, only.name);
  return packageFileIn(inner) ? root : inner;
}
