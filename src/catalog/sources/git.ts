import { escapingLinks } from "../../fetch/confine.ts";
import type { FetchOptions } from "../../fetch/fetch-options.ts";
import { checkout, notFetched, shownRepository, submodulesIn } from "../../fetch/git.ts";
import { AddonctlError } from "../../model/errors.ts";
import { readCatalogAt } from "./local.ts";
import type { CatalogSource, SourceContents } from "./source.ts";

/** Splits `git+URL#REF`. */
export function parseGitSource(source: string): { address: string; ref: string; shown: string } {
  const [address = "", ref = ""] = source.slice("git+".length).split(/#(.*)/s);
  return { address, ref, shown: shownRepository(address) };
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
  const contents = await readCatalogAt(directory, origin, source.forPackages);
  const missed = submodulesIn(directory).filter(
    (path) => !path.includes("/") || contents.packages.has(path.replace(/\/.*/, "")),
  );
  contents.warnings.push(...missed.map((path) => `${notFetched(path, origin)}.`));
  return { ...contents, digest: commit };
}
