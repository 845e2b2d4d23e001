import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import pLimit from "p-limit";
import { insideRoot } from "../../fetch/confine.ts";
import type { FetchOptions } from "../../fetch/fetch-options.ts";
import { isLocalRepository } from "../../fetch/git.ts";
import { activity } from "../../input/activity.ts";
import { findRelease } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import { oldestFirst } from "../../model/expand-package.ts";
import type { Upstream } from "../../model/package-file.ts";
import { firstOfSeries, hasUpperBound, satisfies, seriesOf } from "../../model/version.ts";
import { unknownPackage } from "../open.ts";
import { packageFileIn, readForEditing } from "../package-file.ts";
import { catalogDirectory, openDirectory } from "../sources/local.ts";
import { replaceFile } from "../write-files.ts";
import { type Draft, draftOf, edited } from "./draft.ts";
import { withNewReleases } from "./new-releases.ts";
import { withProvides } from "./provides.ts";
import { publishedReleases } from "./upstream.ts";

export interface UpdateOptions {
  /** None: every package. */
  names: string[];
  /** As in 2026-03-31. */
  today: string;
  dryRun?: boolean;
  fetch: FetchOptions;
  /** Brings in what upstream says elsewhere, once the new releases are there. */
  amend?(draft: Draft, fetch: FetchOptions): Promise<Draft>;
  onResult?(result: PackageUpdate): void;
}

export interface PackageUpdate {
  name: string;
  outcome: "updated" | "unchanged" | "no-upstream" | "failed";
  added: string[];
  /** New series with no upper Kubernetes bound, in a package whose earlier series has one. */
  unbounded: string[];
  error?: { code: string; message: string; remedies: string[] };
}

const AT_ONCE = 4;

/** Adds what each package's upstream has published. A package is written whole or not at all, and fails alone. */
export async function updateCatalog(path: string, options: UpdateOptions): Promise<PackageUpdate[]> {
  const root = catalogDirectory(path);
  const all = readdirSync(root).filter((name) => packageFileIn(join(root, name)));
  const unknown = options.names.find((name) => !all.includes(name));
  if (unknown) throw unknownPackage(unknown, all);
  // Opening it names what the directory is instead.
  if (all.length === 0) await openDirectory(root);
  const names = options.names.length > 0 ? [...new Set(options.names)] : all.sort();
  const update = async (name: string): Promise<PackageUpdate> => {
    const result = await updatePackage(root, name, options).catch((error): PackageUpdate => {
      if (!(error instanceof AddonctlError)) throw error;
      const { code, message, remedies } = error;
      return { name, outcome: "failed", added: [], unbounded: [], error: { code, message, remedies } };
    });
    options.onResult?.(result);
    return result;
  };
  const limit = pLimit(AT_ONCE);
  return activity("Updating the catalog", (own) => {
    const tell = (): void => {
      own.detail = `${names.length - limit.activeCount - limit.pendingCount} of ${names.length} packages`;
    };
    return Promise.all(names.map((name) => limit(update, name).finally(tell)));
  });
}

async function updatePackage(root: string, name: string, options: UpdateOptions): Promise<PackageUpdate> {
  const directory = join(root, name);
  const file = insideRoot(root, resolve(packageFileIn(directory) ?? ""));
  const original = await draftOf(readForEditing(file), file);
  const { upstream } = original.written;
  if (!upstream) return { name, outcome: "no-upstream", added: [], unbounded: [] };
  refuseUnlessUpdatable(original);

  const fetch = { ...options.fetch, fresh: true, allowLocal: true };
  const wanted = resolved(upstream, original, directory);
  const published = [...(await publishedReleases(wanted, original.pkg, fetch)).values()];
  const inRange = oldestFirst(published.filter(({ version }) => satisfies(version, wanted.versions)));
  let draft = await withNewReleases(original, inRange, fetch);
  draft = (await options.amend?.(draft, fetch)) ?? draft;
  draft = await withProvides(draft, original.pkg, { root, directory, isLocal: true, fetch });
  const outcome = draft.text === original.text ? "unchanged" : "updated";
  if (draft.written.checked !== options.today)
    draft = await edited(draft, (editor) => editor.set([], "checked", options.today, "upstream"));
  if (draft.text !== original.text && !options.dryRun) replaceFile(file, draft.text);

  const added = draft.pkg.releases.filter(({ version }) => !findRelease(original.pkg, version));
  const hadBound = hasUpperBound(oldestFirst(original.pkg.releases).at(-1)?.kubernetes);
  const unbounded = added.flatMap(({ version, kubernetes }) =>
    hadBound && !hasUpperBound(kubernetes) ? (seriesOf(version) ?? []) : [],
  );
  return { name, outcome, added: oldestFirst(added).map(({ version }) => version), unbounded: [...new Set(unbounded)] };
}

/** With its defaults, and with a local repository's path from the package's directory. */
function resolved(upstream: Upstream, { written }: Draft, directory: string): Upstream {
  const [oldest] = oldestFirst<{ version: string }>([...(written.series ?? []), ...(written.releases ?? [])]);
  const versions = upstream.versions ?? `>=${seriesOf(firstOfSeries(oldest?.version ?? "0"))}.0`;
  const { git } = upstream;
  return {
    ...upstream,
    versions,
    git: git && isLocalRepository(git.url) ? { ...git, url: resolve(directory, git.url) } : git,
  };
}

function refuseUnlessUpdatable({ file, written, warnings }: Draft): void {
  const refuse = (problem: string, remedy: string): never => {
    throw new AddonctlError("invalid-package", problem, { place: { file }, remedies: [remedy] });
  };
  if (warnings.length > 0) refuse("has an entry that cannot be read", "`addonctl catalog lint` names it.");
  if (written.channels)
    refuse("declares its channels, so a new release would be in none", "Use `addonctl catalog add`.");
  if (written.extends) refuse("extends another package", "Update the catalog that has the whole package.");
}
