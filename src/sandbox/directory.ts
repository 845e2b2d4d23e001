import {
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { cacheDirectory } from "../fetch/cache/directory.ts";
import { readText } from "../input/text.ts";
import { AddonctlError } from "../model/errors.ts";

const FORMAT = 1;
const SETTINGS = "sandbox.json";

export interface Settings {
  /** The minor that runs, or that an unfinished upgrade is going to. */
  kubernetes: string;
  port: number;
  webhooks: boolean;
  /** The id of a process that the sandbox does not outlive. */
  owner?: number;
}

export const kubeconfigIn = (directory: string): string => join(directory, "kubeconfig");

/** Keys, logs, process ids and etcd's data. The processes run in it. */
export const runtimeIn = (directory: string, ...parts: string[]): string => join(directory, "runtime", ...parts);

export const defaultDirectory = (): string => join(cacheDirectory(), "sandbox");

export const isSandbox = (directory: string): boolean => existsSync(join(directory, SETTINGS));

/** The sandbox that $KUBECONFIG points at, else the default one. */
export function currentDirectory(): string {
  const files = process.env.KUBECONFIG?.split(delimiter).filter(Boolean) ?? [];
  return files.map(dirname).find(isSandbox) ?? defaultDirectory();
}

/** Creates the directory, and gives the one spelling of its path by which its processes are known. */
export function claimDirectory(directory: string): string {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  return realpathSync(directory);
}

export function refuseIfOccupied(directory: string): void {
  if (readdirSync(directory).every((name) => name.startsWith(SETTINGS))) return;
  throw new AddonctlError("usage", `${directory} holds other files, and no sandbox.`, {
    remedies: ["Give --dir a new or empty directory."],
  });
}

export function readSettings(directory: string): Settings {
  const file = join(directory, SETTINGS);
  if (!isSandbox(directory)) {
    throw new AddonctlError("usage", `There is no sandbox in ${directory}.`, {
      remedies: ["Start one with addonctl sandbox up, or name another with --dir."],
    });
  }
  const { format, ...settings } = parseSettings(file);
  if (format === FORMAT) return settings;
  throw new AddonctlError("unsupported-format", "this version of addonctl did not write it", {
    place: { file },
    remedies: ["Use the addonctl that started this sandbox."],
  });
}

function parseSettings(file: string): Settings & { format?: number } {
  try {
    return { ...JSON.parse(readText(file)) };
  } catch (cause) {
    const remedies = [`End the processes that ${runtimeIn(dirname(file), "*.pid")} name, and delete the directory.`];
    throw new AddonctlError("invalid-input", "the sandbox's settings are damaged", {
      place: { file },
      remedies,
      cause,
    });
  }
}

export function writeSettings(directory: string, settings: Settings): void {
  const file = join(directory, SETTINGS);
  writeFileSync(`${file}.new`, JSON.stringify({ format: FORMAT, ...settings }));
  renameSync(`${file}.new`, file);
}

/** Leaves whatever the user has put there. The settings go last, so that a removal that was killed can be repeated. */
export function removeFiles(directory: string): void {
  for (const path of [runtimeIn(directory), kubeconfigIn(directory), join(directory, SETTINGS)]) {
    rmSync(path, { recursive: true, force: true });
  }
  if (readdirSync(directory).length === 0) rmdirSync(directory);
}
