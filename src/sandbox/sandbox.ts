import { realpathSync } from "node:fs";
import type { FindOptions } from "../fetch/binaries/find.ts";
import { AddonctlError } from "../model/errors.ts";
import { minorNumber, minorOf, parseKubernetesVersion } from "../model/version.ts";
import { converge } from "./converge.ts";
import {
  claimDirectory,
  isSandbox,
  kubeconfigIn,
  readSettings,
  refuseIfOccupied,
  removeFiles,
  type Settings,
  writeSettings,
} from "./directory.ts";
import { ensureCredentials, launchesOf } from "./launches.ts";
import { exclusively, freePort, PROCESS_NAMES, stopProcess } from "./processes.ts";

const DEFAULT_KUBERNETES = "1.34";
const OLDEST_MINOR = 24;

export interface Sandbox {
  kubeconfig: string;
  directory: string;
  /** As the API server spells it, such as `v1.34.3`. */
  kubernetes: string;
}

export type SandboxOptions = Omit<FindOptions, "version">;

/** Starts a sandbox, or whatever has stopped of the one that is in that directory. */
export async function sandboxUp(
  path: string,
  { kubernetes, webhooks, owner, ...options }: SandboxOptions & Partial<Omit<Settings, "port">> = {},
): Promise<Sandbox> {
  refuseOtherPlatforms();
  const minor = kubernetes === undefined ? undefined : checkedMinor(kubernetes);
  const directory = claimDirectory(path);
  return exclusively(directory, async () => {
    if (isSandbox(directory)) return bringTo(directory, existingSettings(directory, minor, webhooks), options);
    refuseIfOccupied(directory);
    const settings = { kubernetes: minor ?? DEFAULT_KUBERNETES, webhooks: webhooks ?? false, owner };
    return bringTo(directory, { ...settings, port: await freePort() }, options).catch(async (error) => {
      await destroy(directory);
      throw error;
    });
  });
}

/** Starts the next minor's binaries on the same etcd. At that minor already, it finishes what is left to do. */
export async function sandboxUpgrade(path: string, kubernetes: string, options: SandboxOptions = {}): Promise<Sandbox> {
  const minor = checkedMinor(kubernetes);
  readSettings(path);
  const directory = realpathSync(path);
  return exclusively(directory, async () => {
    const settings = readSettings(directory);
    const current = minorNumber(settings.kubernetes);
    if (![current, current + 1].includes(minorNumber(minor))) {
      const message = `The sandbox runs ${settings.kubernetes}, and Kubernetes only goes up, one minor at a time.`;
      throw new AddonctlError("usage", message, { remedies: [`Run addonctl sandbox upgrade 1.${current + 1}.`] });
    }
    return bringTo(directory, { ...settings, kubernetes: minor }, options);
  });
}

/** Ends a sandbox and deletes its data. False if there was none. */
export async function sandboxDown(path: string): Promise<boolean> {
  if (!isSandbox(path)) return false;
  readSettings(path);
  const directory = realpathSync(path);
  await exclusively(directory, async () => isSandbox(directory) && destroy(directory));
  return true;
}

async function bringTo(directory: string, settings: Settings, options: SandboxOptions): Promise<Sandbox> {
  const launches = await launchesOf(directory, settings, options);
  options.onProgress?.(`Starting Kubernetes ${settings.kubernetes}`);
  writeSettings(directory, settings);
  ensureCredentials(directory, settings.port);
  return { kubeconfig: kubeconfigIn(directory), directory, kubernetes: await converge(directory, launches) };
}

async function destroy(directory: string): Promise<void> {
  for (const name of PROCESS_NAMES.toReversed()) await stopProcess(directory, name);
  removeFiles(directory);
}

function existingSettings(directory: string, minor: string | undefined, webhooks: boolean | undefined): Settings {
  const settings = readSettings(directory);
  const { kubernetes } = settings;
  if ((minor ?? kubernetes) === kubernetes && (webhooks ?? settings.webhooks) === settings.webhooks) return settings;
  const what = `Kubernetes ${kubernetes} ${settings.webhooks ? "with" : "without"} webhooks`;
  throw new AddonctlError("usage", `There is already a sandbox in ${directory}, which runs ${what}.`, {
    remedies: ["End it with addonctl sandbox down, or start another beside it with --dir."],
  });
}

function checkedMinor(kubernetes: string): string {
  const version = parseKubernetesVersion(kubernetes);
  if (version?.major === 1 && version.minor >= OLDEST_MINOR) return minorOf(kubernetes);
  throw new AddonctlError("usage", `"${kubernetes}" is not a Kubernetes version that a sandbox can run.`, {
    remedies: [`Write one like ${DEFAULT_KUBERNETES}; the oldest is 1.${OLDEST_MINOR}.`],
  });
}

function refuseOtherPlatforms(): void {
  if (process.platform === "linux") return;
  throw new AddonctlError(
    "sandbox-failed",
    "A sandbox needs Linux, the only system that Kubernetes builds its servers for.",
    { remedies: ["Run it in a Linux container or virtual machine. Everything else in addonctl works here."] },
  );
}
