import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { activity } from "../input/activity.ts";
import { AddonctlError } from "../model/errors.ts";
import { findBinary } from "./binaries/find.ts";
import { runBinary } from "./binaries/run.ts";
import { freshOrCachedText } from "./cache/blobs.ts";
import { cacheDirectory, cacheFault, writingCache } from "./cache/directory.ts";
import { makeRoom } from "./cache/eviction.ts";
import { cachedTree } from "./cache/trees.ts";
import { checkUrl, notCached, parseUrl, shownUrl } from "./check-url.ts";
import type { FetchOptions } from "./fetch-options.ts";
import { Unreachable } from "./http.ts";
import { FETCH_LIMITS, tooLarge } from "./limits.ts";

const COMMIT = /^[0-9a-f]{40}([0-9a-f]{24})?$/;
/** As many as fit on any system's command line. */
const BLOBS_AT_ONCE = 500;
const REF = /^\w[\w./+@-]*$/;
const SCP_FORM = /^(\w[\w.-]*@)?(\w[\w.-]+):(?!\/\/|:)(.*)$/;
const NO_ANSWER =
  /Could not resolve|Failed to connect|Couldn't connect|Connection (refused|reset)|timed out|unreachable|error: 5\d\d/i;

/** Set when addonctl runs in a git hook, they would turn our commands on the user's own repository. */
export const OTHER_REPOSITORY = Object.fromEntries(
  ["DIR", "WORK_TREE", "INDEX_FILE", "OBJECT_DIRECTORY", "COMMON_DIR"].map((name) => [`GIT_${name}`, undefined]),
);

export interface CheckoutOptions extends FetchOptions {
  allowLocal?: boolean;
  /** The one file or directory that is needed. The rest of the repository may then be absent. */
  only?: string;
}

type Git = (...args: string[]) => Promise<string>;

/** A commit's files in the cache. `ref` is a whole commit hash, a tag or a branch; empty, it is the default branch. */
export async function checkout(
  address: string,
  ref: string,
  options: CheckoutOptions,
): Promise<{ directory: string; commit: string }> {
  const remote = remoteAt(address, options);
  const allowed = { ...options, offline: options.offline && remote.url.protocol !== "file:" };
  const commit = COMMIT.test(ref) ? ref : await commitNamed(remote, ref || "HEAD", allowed);
  const only = posix.join(".", options.only ?? ".").replace(/\/$/, "");
  const directory = await cachedTree(`git ${remote.address} ${commit} ${only}`, async (tree) => {
    if (allowed.offline) throw notCached(`commit ${commit} of ${shownUrl(remote.url)}`);
    if (!options.offline) makeRoom();
    await inScratchRepository(remote, commit, options, (git) => writeCommit(git, commit, only, tree));
  });
  return { directory, commit };
}

/** The commit of each of a repository's tags, by the tag's name. */
export async function listTags(address: string, options: CheckoutOptions): Promise<Map<string, string>> {
  const remote = remoteAt(address, options);
  const listing = await inScratchRepository(remote, "", options, (git) => git("ls-remote", "--tags", "origin"));
  // An annotated tag is listed twice, the second time with its commit.
  const found = listing.matchAll(/^(\w+)\trefs\/tags\/(.*?)(?:\^\{\})?$/gm);
  return new Map([...found].map(([, commit = "", name = ""]) => [name, commit]));
}

/** The commit that a branch or a tag names, or `HEAD`. */
export const commitOf = (address: string, ref: string, options: CheckoutOptions): Promise<string> =>
  commitNamed(remoteAt(address, options), ref, options);

export function isLocalRepository(address: string): boolean {
  return !/^[a-z][a-z0-9+.-]*:(\/\/|:)/i.test(address) && !SCP_FORM.test(address);
}

/** The address without a token or password, or the absolute path. */
export function shownRepository(address: string): string {
  return isLocalRepository(address) ? resolve(address) : address.replace(/^(https?:\/\/)[^/]*@/i, "$1");
}

interface Remote {
  /** As git is to be given it. */
  address: string;
  url: URL;
}

function remoteAt(address: string, options: CheckoutOptions): Remote {
  const refuse = (problem: string, remedy: string): AddonctlError =>
    new AddonctlError("untrusted", `the git repository "${address.replace(/\/\/.*@/, "//")}" ${problem}`, {
      remedies: [remedy],
    });
  const isPath = isLocalRepository(address);
  const url = isPath ? pathToFileURL(resolve(address)) : parseUrl(address.replace(SCP_FORM, "ssh://$1$2/$3"));
  if (/^-|\p{Cc}/u.test(address) || /^-/.test(url.username) || /^-/.test(url.hostname)) {
    throw refuse("is not a valid address", "Write it like https://example.com/team/repository.git.");
  }
  if (url.protocol !== "file:") checkUrl(url, options);
  else if (!options.allowLocal) {
    throw refuse(
      "is on this machine",
      "Only a catalog that is given as a local directory may name a local repository.",
    );
  }
  // Git gets the URL as it was parsed for the checks, so that the two cannot disagree about its host.
  return { address: SCP_FORM.test(address) ? address : url.href, url };
}

async function commitNamed(remote: Remote, ref: string, options: FetchOptions): Promise<string> {
  const shown = `${shownUrl(remote.url)}#${ref}`;
  const missing = new AddonctlError("invalid-input", `${shown} is no branch or tag`, {
    remedies: ["Name a branch, a tag, or a commit by all of its 40 digits."],
  });
  if (!REF.test(ref)) throw missing;
  return freshOrCachedText({ key: `git ${remote.address}#${ref}`, shown }, options, async () => {
    const listing = await inScratchRepository(remote, "", options, (git) =>
      git("ls-remote", "origin", ref, `${ref}^{}`),
    );
    const commits = new Map(listing.split("\n").map((line) => line.split("\t").reverse() as [string, string]));
    const names = [`${ref}^{}`, ref, `refs/tags/${ref}^{}`, `refs/tags/${ref}`, `refs/heads/${ref}`];
    const commit = names.map((name) => commits.get(name)).find((found) => COMMIT.test(found ?? ""));
    return commit ?? Promise.reject(missing);
  });
}

async function writeCommit(git: Git, commit: string, only: string, tree: string): Promise<void> {
  const filter = only === "." ? [] : ["--filter=blob:none"];
  await git("fetch", "--quiet", "--no-tags", "--depth=1", ...filter, "origin", commit).catch((error) => {
    if (error instanceof Unreachable) throw error;
    // Some servers give out only what a branch or tag names.
    return git("fetch", "--quiet", "origin", "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*");
  });
  if (only === ".") await refuseIfTooLarge(git, commit);
  const paths = only === "." ? [only] : await fetchFiles(git, commit, only.startsWith("..") ? "." : only);
  await git("--work-tree", tree, "checkout", "--quiet", commit, "--", ...paths);
}

/**
 * Fetches the files below a path and those that its links lead to, and gives all their paths. A checkout would ask the
 * server for each file by itself.
 */
async function fetchFiles(git: Git, commit: string, path: string, done: string[] = []): Promise<string[]> {
  const listing = await git("ls-tree", "-r", "-z", commit, "--", path);
  const files = [...listing.matchAll(/(\d+) blob (\w+)\t([^\0]*)\0/g)];
  // The path may lead through a link.
  if (files.length === 0) return path === "." ? [path] : fetchFiles(git, commit, ".");
  const blobs = [...new Set(files.map(([, , blob = ""]) => blob))];
  for (let at = 0; at < blobs.length; at += BLOBS_AT_ONCE) {
    const request = [
      "fetch",
      "--quiet",
      "--no-tags",
      "--filter=blob:none",
      "origin",
      ...blobs.slice(at, at + BLOBS_AT_ONCE),
    ];
    // A server that gives out no single files has sent them all already.
    await git("-c", "fetch.negotiationAlgorithm=noop", ...request).catch((error) => {
      if (error instanceof Unreachable) throw error;
    });
  }
  let paths = [...done, path];
  for (const [, , blob = "", link = ""] of files.filter(([, mode]) => mode === "120000")) {
    const target = posix.join(posix.dirname(link), await git("cat-file", "blob", blob)).replace(/\/$/, "");
    const isThere = paths.some((each) => each === "." || `${target}/`.startsWith(`${each}/`));
    if (!isThere && !target.startsWith("..")) paths = await fetchFiles(git, commit, target, paths);
  }
  return paths;
}

async function refuseIfTooLarge(git: Git, commit: string): Promise<void> {
  const lines = (await git("ls-tree", "-r", "--long", commit)).split("\n");
  const bytes = lines.reduce((sum, line) => sum + (Number(line.split(/\s+/)[3]) || 0), 0);
  if (bytes > FETCH_LIMITS.unpackedBytes) throw tooLarge(`commit ${commit}`, FETCH_LIMITS.unpackedBytes);
}

/** The user's own git settings give credentials and proxies, but change no byte of a file and run no hook. */
async function inScratchRepository<T>(
  { address, url }: Remote,
  commit: string,
  options: FetchOptions,
  work: (git: Git) => Promise<T>,
): Promise<T> {
  const binary = await findBinary("git", options);
  const cwd = writingCache(() => mkdtempSync(join(cacheDirectory("git"), "fetch-")));
  const mayRedirect = url.protocol === "https:" && !options.allowHosts?.length;
  const settings = [
    `http.followRedirects=${mayRedirect ? "initial" : "false"}`,
    ...["core.hooksPath=/dev/null", "core.fsmonitor=false", "gc.auto=0", "maintenance.auto=false"],
    ...["http.lowSpeedLimit=1", `http.lowSpeedTime=${(4 * FETCH_LIMITS.silenceMs) / 1000}`],
  ].flatMap((setting) => ["-c", setting]);
  const env = {
    ...OTHER_REPOSITORY,
    // The user's `insteadOf` may lead to ssh or to a mirror on disk.
    GIT_ALLOW_PROTOCOL: `https:ssh:file:${url.protocol.slice(0, -1)}`,
    GIT_LITERAL_PATHSPECS: "1",
    GIT_TERMINAL_PROMPT: "0",
    LC_ALL: "C",
  };
  const git: Git = async (...args) => {
    const command = [...settings, "--git-dir", cwd, ...args];
    const { status, stdout, stderr } = await runBinary(binary, command, {
      cwd,
      env,
      timeoutMs: FETCH_LIMITS.requestMs,
    });
    if (status === 0) return stdout;
    if (/No space left on device|Disk quota exceeded/.test(stderr))
      throw cacheFault(Object.assign(new Error(stderr), { code: "ENOSPC" }));
    throw gitFailure(url, commit, stderr);
  };
  try {
    await git(
      "init",
      "--quiet",
      "--bare",
      "--template=",
      `--object-format=${commit.length === 64 ? "sha256" : "sha1"}`,
    );
    // In a file, the address can neither pass for an option nor show its password in the list of processes.
    appendFileSync(join(cwd, "config"), `[remote "origin"]\n\turl = ${JSON.stringify(address)}\n`);
    mkdirSync(join(cwd, "info"));
    writeFileSync(join(cwd, "info", "attributes"), "* -text -filter -ident -working-tree-encoding\n");
    return await activity(`Fetching ${shownUrl(url)}`, () => work(git));
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

function gitFailure(url: URL, commit: string, stderr: string): AddonctlError {
  const reason = stderr
    .trim()
    .replace(/\/\/[^/\s]*@/g, "//")
    .replace(/^fatal: /gm, "");
  if (NO_ANSWER.test(reason)) return new Unreachable(url, reason);
  const problem = /not a tree object|Not a valid object/.test(reason)
    ? `${shownUrl(url)} has no commit ${commit}`
    : `cannot fetch ${shownUrl(url)}: ${reason}`;
  return new AddonctlError("fetch-failed", problem, {
    remedies: ["Check the address and the commit, and that `git ls-remote` can read the repository."],
  });
}

export const SUBMODULE_REMEDY = "Name the submodule's own repository and commit.";

/** The submodules of a checkout, as paths from its top. Git leaves each as an empty directory, and has no others. */
export function submodulesIn(checkout: string, below = ""): string[] {
  const entries = readdirSync(join(checkout, below), { withFileTypes: true });
  if (entries.length === 0) return below ? [below] : [];
  return entries
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => submodulesIn(checkout, below ? `${below}/${name}` : name));
}

export const notFetched = (submodule: string, repository: string): string =>
  `${submodule} in ${repository} is a submodule, and submodules are not fetched`;
