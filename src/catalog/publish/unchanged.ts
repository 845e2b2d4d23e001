import pLimit from "p-limit";
import { Unreachable } from "../../fetch/http.ts";
import type { Repository } from "../../fetch/oci/repository.ts";
import { digestOfData } from "../../model/digest.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { Untyped } from "../../model/object.ts";
import { parseVersion } from "../../model/version.ts";
import { listed } from "../../model/words.ts";
import { type CatalogIndex, fetchIndex, isCatalog } from "../sources/published-format.ts";

const MOST_TAGS = 200;

/** Throws if a tag of the repository has one of these releases with other content, or if `tag` is not a catalog. */
export async function refuseChanges(index: CatalogIndex, repository: Repository, tag: string): Promise<void> {
  const contents = contentsOf(index);
  const check = async (each: string): Promise<void> => {
    const origin = `oci://${repository.name}:${each}`;
    const manifest = await repository.findManifest(each);
    if (!manifest || (!isCatalog(manifest) && each !== tag)) return;
    if (!isCatalog(manifest)) {
      throw new AddonctlError("refused", `${origin} holds something that is not an addonctl catalog`, {
        remedies: ["Publish to another tag or repository."],
      });
    }
    const earlier = contentsOf(await fetchIndex(manifest, repository, origin));
    const changed = [...earlier]
      .filter(([release, digest]) => (contents.get(release) ?? digest) !== digest)
      .map(([release]) => release);
    if (changed.length > 0) throw alreadyPublished(changed, origin);
    const dropped = each === tag ? [...earlier.keys()].filter((release) => !contents.has(release)) : [];
    if (dropped.length > 0) repository.options.warn?.(`This drops ${listed(dropped)} from ${origin}.`);
  };
  await check(tag);
  const others = (await listedTags(repository)).filter((each) => each !== tag && !each.startsWith("sha256-"));
  const limit = pLimit(8);
  await Promise.all(others.slice(-MOST_TAGS).map((each) => limit(check, each)));
}

/** Some registries list no tags, or none of a repository that has yet to be made. */
function listedTags(repository: Repository): Promise<string[]> {
  return repository.tags().catch((error) => {
    if (error instanceof Unreachable || error.code !== "fetch-failed") throw error;
    repository.options.warn?.(`The repository's other tags cannot be checked: ${error.message}`);
    return [];
  });
}

/** What decides the objects of each release. The rest, such as ranges and channels, is knowledge that may grow. */
function contentsOf({ packages }: CatalogIndex): Map<string, string> {
  const contents = packages.flatMap(({ package: pkg, files }) =>
    [pkg.releases ?? []].flat().flatMap(({ version, manifests, chart, patches = [], values, namespace }: Untyped) => {
      const takesValues = [manifests].flat().some((source) => source?.substitute || source?.helm || source?.bundle);
      const defaults = takesValues ? [pkg.values ?? {}, values ?? {}] : [];
      const { version: core = version, build = [] } = parseVersion(version) ?? {};
      const name = `${pkg.name} ${[core, build.join(".")].filter(Boolean).join("+")}`;
      const shared = [files[version], namespace ?? pkg.namespace ?? pkg.name];
      // A release may gain a packaging that it lacked, since nobody can have installed that.
      const packagings: [string, string][] = [];
      if (manifests) packagings.push([name, digestOfData([manifests, patches, defaults, shared])]);
      if (chart) packagings.push([`the chart of ${name}`, digestOfData([chart, shared])]);
      return packagings;
    }),
  );
  return new Map(contents);
}

function alreadyPublished(releases: string[], origin: string): AddonctlError {
  const verb = releases.length === 1 ? "is" : "are";
  const problem = `${listed(releases)} ${verb} already published in ${origin}, with other manifests, patches, values or namespace`;
  return new AddonctlError("refused", problem, {
    remedies: [
      "Put the change into a new version, and mark a bad release with `withdrawn: REASON`.",
      "New default values or a new namespace go on the new release, not on the package.",
    ],
  });
}
