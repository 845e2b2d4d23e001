import { randomUUID } from "node:crypto";
import { rmSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { AddonctlError, messageOf } from "../../model/errors.ts";
import { cacheDirectory } from "../cache-directory.ts";
import { installWithConda } from "./conda.ts";
import { isProgram, programsOnPath } from "./on-path.ts";
import { runProgram } from "./run.ts";
import { PROGRAMS, type Program } from "./table.ts";

export interface FindOptions {
  /** The leading numbers of the version, such as `1.30`. */
  version?: string;
  /** With this or `allowHosts`, nothing is installed. */
  offline?: boolean;
  allowHosts?: string[];
  onProgress?(message: string): void;
}

const searches = new Map<string, Promise<string>>();

/** The path of a program, which is installed into the cache if the machine lacks it. */
export function findProgram(name: string, options: FindOptions = {}): Promise<string> {
  const key = `${name} ${options.version}`;
  const search = searches.get(key) ?? findOrInstall(programNamed(name), options);
  searches.set(key, search);
  search.catch(() => searches.delete(key));
  return search;
}

export async function programVersion(name: string, path: string): Promise<string | undefined> {
  return versionAt(programNamed(name), path);
}

function programNamed(name: string): Program {
  const program = PROGRAMS.find((known) => known.name === name);
  if (!program) throw new Error(`${name} is not in the table of programs`);
  return program;
}

async function versionAt({ versionArgs }: Program, path: string): Promise<string | undefined> {
  const result = await runProgram(path, versionArgs, { timeoutMs: 60_000 }).catch(() => undefined);
  return /\d+\.\d+\.\d+/.exec(result?.stdout ?? "")?.[0];
}

export async function findOrInstall(program: Program, options: FindOptions): Promise<string> {
  const version = options.version ?? program.version ?? "";
  for (const path of programsOnPath(program.name)) {
    if (!version || `${await versionAt(program, path)}.`.startsWith(`${version}.`)) return path;
  }
  const title = `${program.name} ${version}`.trim();
  // One conda package may hold several programs, and a maker's download holds one.
  const ways = [
    { source: "conda-forge", home: homeOf("conda", program.condaPackage, version), install: installWithConda },
    { source: "its maker", home: homeOf("release", program.name, version), install: installFromMaker },
  ];
  const cached = (): string | undefined => ways.map(({ home }) => join(home, "bin", program.name)).find(isProgram);
  const mayInstall = !options.offline && !options.allowHosts?.length;
  const reasons = mayInstall ? [] : ["--offline and --allow-host forbid installing it"];
  for (const { source, home, install } of mayInstall ? ways : []) {
    if (cached()) break;
    options.onProgress?.(`Getting ${title} from ${source}`);
    await installAt(home, program.name, (prefix) => install(program, version, prefix)).catch((error) =>
      reasons.push(`from ${source}: ${messageOf(error)}`),
    );
  }
  const path = cached();
  if (path) return path;
  throw new AddonctlError("program-missing", [`${title} is needed, and is not on PATH`, ...reasons].join("\n  "), {
    remedies: [`Install ${title} and put it on PATH.`],
  });
}

function homeOf(...words: string[]): string {
  return join(cacheDirectory("programs"), words.filter(Boolean).join("-"));
}

async function installFromMaker(program: Program, version: string, prefix: string): Promise<void> {
  const { installRelease } = await import("./release.ts");
  return installRelease(program, version, prefix);
}

/**
 * Each process installs into a directory of its own, and the first to finish links `home` to it. So nobody sees half an
 * install, and no lock can be left behind. It is linked and not renamed because conda writes the path into its files.
 */
async function installAt(home: string, name: string, install: (prefix: string) => Promise<void>): Promise<void> {
  const prefix = `${home}.${randomUUID().slice(0, 8)}`;
  const isInstalled = (root: string): boolean => isProgram(join(root, "bin", name));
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
