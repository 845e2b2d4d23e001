import { randomUUID } from "node:crypto";
import { accessSync, constants, rmSync, statSync, symlinkSync } from "node:fs";
import { basename, delimiter, isAbsolute, join } from "node:path";
import { activity } from "../../input/activity.ts";
import { AddonctlError, messageOf } from "../../model/errors.ts";
import { cacheDirectory, cacheFault, cachePath, writingCache } from "../cache/directory.ts";
import { runBinary } from "./run.ts";
import { BINARIES, type Binary } from "./table.ts";

export interface FindOptions {
  /** The leading numbers of the version, such as `1.30`. */
  version?: string;
  /** With this or `allowHosts`, nothing is installed. */
  offline?: boolean;
  allowHosts?: string[];
  onProgress?(message: string): void;
}

const searches = new Map<string, Promise<string>>();

/** The path of a binary, which is installed into the cache if the machine lacks it. */
export function findBinary(name: string, options: FindOptions = {}): Promise<string> {
  const key = `${name} ${options.version}`;
  const search = searches.get(key) ?? findOrInstall(binaryNamed(name), options);
  searches.set(key, search);
  search.catch(() => searches.delete(key));
  return search;
}

export async function binaryVersion(name: string, path: string): Promise<string | undefined> {
  return versionAt(binaryNamed(name), path);
}

function binaryNamed(name: string): Binary {
  const binary = BINARIES.find((known) => known.name === name);
  if (!binary) throw new Error(`${name} is not in the table of binaries`);
  return binary;
}

async function versionAt({ versionArgs }: Binary, path: string): Promise<string | undefined> {
  const result = await runBinary(path, versionArgs, { timeoutMs: 60_000 }).catch(() => undefined);
  return /\d+\.\d+\.\d+/.exec(result?.stdout ?? "")?.[0];
}

export async function findOrInstall(binary: Binary, options: FindOptions): Promise<string> {
  const version = options.version ?? binary.version ?? "";
  for (const path of binariesOnPath(binary.name)) {
    if (!version || `${await versionAt(binary, path)}.`.startsWith(`${version}.`)) return path;
  }
  const title = `${binary.name} ${version}`.trim();
  // One conda package may hold several binaries, and a maker's download holds one.
  const ways = [
    { source: "conda-forge", home: homeOf("conda", binary.condaPackage, version), install: installWithConda },
    { source: "its maker", home: homeOf("release", binary.name, version), install: installFromMaker },
  ];
  const cached = (): string | undefined => ways.map(({ home }) => join(home, "bin", binary.name)).find(isExecutable);
  const mayInstall = !options.offline && !options.allowHosts?.length;
  const reasons = mayInstall ? [] : ["--offline and --allow-host forbid installing it"];
  for (const { source, home, install } of mayInstall ? ways : []) {
    if (cached()) break;
    options.onProgress?.(`Getting ${title} from ${source}`);
    writingCache(() => cacheDirectory("programs"));
    const installing = () => installAt(home, binary.name, (prefix) => install(binary, version, prefix));
    await activity(`Installing ${title}`, installing).catch((error) =>
      reasons.push(`from ${source}: ${messageOf(cacheFault(error))}`),
    );
  }
  const path = cached();
  if (path) return path;
  throw new AddonctlError("program-missing", [`${title} is needed, and is not on PATH`, ...reasons].join("\n  "), {
    remedies: [`Install ${title} and put it on PATH.`],
  });
}

function homeOf(...words: string[]): string {
  return cachePath("programs", words.filter(Boolean).join("-"));
}

async function installFromMaker(binary: Binary, version: string, prefix: string): Promise<void> {
  const { installRelease } = await import("./release.ts");
  return installRelease(binary, version, prefix);
}

/**
 * Each process installs into a directory of its own, and the first to finish links `home` to it. So nobody sees half an
 * install, and no lock can be left behind. It is linked and not renamed because conda writes the path into its files.
 */
async function installAt(home: string, name: string, install: (prefix: string) => Promise<void>): Promise<void> {
  const prefix = `${home}.${randomUUID().slice(0, 8)}`;
  const isInstalled = (root: string): boolean => isExecutable(join(root, "bin", name));
  try {
    await install(prefix);
    if (!isInstalled(prefix)) throw new Error(`the package holds no ${name} for this platform`);
    // What a cleaner of caches has emptied is replaced.
    if (!isInstalled(home)) rmSync(home, { recursive: true, force: true });
    symlinkSync(basename(prefix), home);
  } catch (error) {
    rmSync(prefix, { recursive: true, force: true });
    if (!isInstalled(home)) throw error;
  }
}

/** Every binary of this name in KUBEBUILDER_ASSETS and on PATH, in that order. */
export function binariesOnPath(name: string): string[] {
  const directories = [process.env.KUBEBUILDER_ASSETS ?? "", ...(process.env.PATH ?? "").split(delimiter)];
  const file = process.platform === "win32" ? `${name}.exe` : name;
  // A relative entry would run whatever a checked-out catalog holds under that name.
  return directories
    .filter((directory) => isAbsolute(directory))
    .map((directory) => join(directory, file))
    .filter(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

const TIME_LIMIT_MS = 20 * 60_000;

async function installWithConda(binary: Binary, version: string, prefix: string): Promise<void> {
  const conda = ["micromamba", "mamba", "conda"].flatMap(binariesOnPath)[0];
  if (!conda) throw new Error("none of micromamba, mamba and conda is on PATH");
  const wanted = version ? `${binary.condaPackage}=${version}` : binary.condaPackage;
  const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
  const { status, stderr } = await runBinary(conda, [...args, wanted], { timeoutMs: TIME_LIMIT_MS });
  if (status !== 0) throw new Error(`${basename(conda)} failed: ${stderr.trim().split("\n").slice(-5).join("\n")}`);
}
