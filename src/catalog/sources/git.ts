import { resolve } from "node:path";
import { AddonctlError } from "../../model/errors.ts";
import { escapingLinks } from "../../source/confine.ts";
import type { FetchOptions } from "../../source/fetch-options.ts";
import { checkout, isLocalRepository } from "../../source/git.ts";
import { readTree } from "./local.ts";
import type { CatalogSource, SourceContents } from "./source.ts";

/** Splits `git+URL#REF`. `shown` is the URL without a token or password, or the absolute path. */
export function parseGitSource(source: string): { address: string; ref: string; shown: string } {
  const [address = "", ref = ""] = source.slice("git+".length).split(/#(.*)/s);
  const shown = isLocalRepository(address) ? resolve(address) : address.replace(/^(https?:\/\/)[^/]*@/i, "$1");
  return { address, ref, shown };
}

export async function openGit(source: CatalogSource, options: FetchOptions): Promise<SourceContents> {
  const { address, ref, shown } = parseGitSource(source.source);
  const origin = `git+${shown}${ref && `#${ref}`}`;
  const allowed = { ...options, allowLocal: !source.fromCluster };
  const { directory, commit } = await checkout(address, source.digest ?? ref, allowed);
  const [link] = escapingLinks(directory);
  if (link) {
    throw new AddonctlError("untrusted", `${origin} holds the link ${link}, which leads out of it`, {
      remedies: ["Put the file itself into the repository."],
    });
  }
  return { ...(await readTree(directory, origin)), digest: commit };
}
