// Manifests that come from outside the repository, with their version somewhere in the address.
import { posix } from "node:path";
import type { Text } from "../files/text.ts";
import type { Tree } from "../files/tree.ts";
import type { Declaration } from "./reading.ts";

export const isRemote = (path: string): boolean =>
  /^([a-z+]+(:\/\/|::)|[\w.-]+@[\w.-]+:|(github\.com|gitlab\.com|bitbucket\.org)[/:])/.test(path);

/** The host and the path, in lower case, however Git, Go or a browser would spell them. It holds no credentials. */
export function plainAddress(address: string): string {
  return address
    .toLowerCase()
    .replace(/^([a-z+]+(:\/\/|::))+/, "")
    .replace(/^[^/]*@/, "")
    .replace(/[?#].*/, "")
    .replace(/^([^/:]+):(\d+\/)?/, "$1/")
    .replace(/^raw\.githubusercontent\.com/, "github.com")
    .replace(/\.git(?=\/|$)/, "")
    .replace(/\/+/g, "/")
    .replace(/\/$/, "");
}

/** One of a kustomization's `resources`. */
export function remoteBase(url: Text): Declaration {
  const address = plainAddress(url.value);
  const [version] = [
    ...url.groups(/[?&](?:ref|version)=([^&]+)/),
    ...url.groups(/\/releases\/download\/(.+)\/[^/]+$/),
    ...url.groups(/(?<=[^/])\/([^/?]*?\d+\.\d+\.\d+[^/?]*)\//),
    ...url.groups(/(?<=[^/])\/[^/?]*?-(v?\d+\.\d+\.\d+)\.[a-z]+$/),
  ];
  const number = /\d+\.\d+\.\d+/.exec(version?.value ?? "")?.[0];
  // A release's file often has the version in its name too.
  const echoes = url.groups(/(?<![\d.])(\d+\.\d+\.\d+)(?!\.?\d)/).filter(({ value }) => value === number);
  const name = address.split("/")[2] ?? posix.basename(address);
  return { form: "remote base", name, source: { kind: "remote", address }, anchor: url, version, echoes };
}

const remotes = new WeakMap<object, string[]>();

/** Whether a Git address is this repository's. Forks and mirrors keep its name, and a copy with no remote its paths. */
export function isThisRepository(tree: Tree, url: Text | undefined, path: string): boolean {
  const { git } = tree;
  if (git && !remotes.has(git)) {
    const urls = (git.ask(["config", "--get-regexp", String.raw`^remote\..*\.url$`]) ?? "").split(/\s+/);
    remotes.set(git, urls.filter(isRemote).map(plainAddress));
  }
  const known = (git && remotes.get(git)) ?? [];
  if (url?.certain === undefined) return true;
  const name = posix.basename(plainAddress(url.value));
  if (known.some((remote) => posix.basename(remote) === name)) return true;
  const found = tree.resolve(".", path);
  // A repository that was renamed still has its paths, and two levels of them are no coincidence.
  return found !== undefined && (known.length > 0 ? found.includes("/") : found !== ".");
}

const FIXED_REVISION = /^refs\/tags\/|^[0-9a-f]{7,64}( |$)|^[v>=^~ ]*\d+\.[\dx*]|\d+\.\d+\.\d+/;

/** For what is applied from a fixed revision of this repository, of which the files at hand say nothing. */
export function pinnedTo(revision: Text | undefined): string | undefined {
  const isFixed = revision?.certain && FIXED_REVISION.test(revision.value);
  return isFixed ? `it is applied from the revision ${revision.value}, not from these files` : undefined;
}
