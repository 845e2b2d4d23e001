import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { KubeConfig } from "@kubernetes/client-node/dist/config.js";
import { readText } from "../input/text.ts";
import { parseYaml } from "../input/yaml.ts";
import { AddonctlError, messageOf } from "../model/errors.ts";
import { didYouMean, listed } from "../model/words.ts";

export interface ConnectOptions {
  kubeconfig?: string;
  context?: string;
}

/** Finds and merges kubeconfig files as kubectl does: missing ones are passed over, and the first to say a thing wins. */
export function loadKubeconfig({ kubeconfig, context }: ConnectOptions): KubeConfig {
  const candidates = process.env.KUBECONFIG?.split(delimiter).filter(Boolean) ?? [];
  if (candidates.length === 0) candidates.push(join(homedir(), ".kube", "config"));
  const parts = (kubeconfig ? [kubeconfig] : candidates.filter(existsSync)).map(loadFile);
  const config = new KubeConfig();
  if (parts.length === 0) {
    if (!process.env.KUBERNETES_SERVICE_HOST || process.env.KUBECONFIG) throw noKubeconfig(candidates);
    config.loadFromCluster();
    return config;
  }
  config.loadFromOptions({
    clusters: parts.flatMap(({ clusters }) => clusters),
    users: parts.flatMap(({ users }) => users),
    contexts: parts.flatMap(({ contexts }) => contexts),
    currentContext: context ?? parts.find(({ currentContext }) => currentContext)?.currentContext ?? "",
  });
  if (!config.getCurrentCluster()) throw noSuchContext(config);
  return config;
}

function loadFile(file: string): KubeConfig {
  const text = readText(file);
  // Our parser goes first, because client-node's errors quote the file, and the file holds credentials.
  const [document] = parseYaml(text, file);
  const config = new KubeConfig();
  try {
    if (document) config.loadFromString(text);
  } catch (cause) {
    throw new AddonctlError("invalid-input", `not a usable kubeconfig: ${messageOf(cause).split("\n")[0]}`, {
      place: { file },
      remedies: ["Check it with kubectl config view."],
    });
  }
  const directory = dirname(resolve(file));
  config.makePathsAbsolute(directory);
  // client-node only speaks plain HTTP, as to `kubectl proxy`, when told not to verify TLS.
  config.clusters = config.clusters.map((cluster) =>
    /^http:\/\/(localhost|127(\.\d+){3}|\[::1\])([:/]|$)/.test(cluster.server)
      ? { ...cluster, skipTLSVerify: true }
      : cluster,
  );
  for (const { exec } of config.users) {
    if (!exec?.command) continue;
    // kubectl does both of these for a credential plugin, and client-node neither.
    if (exec.command.includes("/")) exec.command = resolve(directory, exec.command);
    const info = { apiVersion: exec.apiVersion, kind: "ExecCredential", spec: { interactive: false } };
    exec.env = [{ name: "KUBERNETES_EXEC_INFO", value: JSON.stringify(info) }, ...(exec.env ?? [])];
  }
  return config;
}

function noKubeconfig(candidates: string[]): AddonctlError {
  return new AddonctlError(
    "cluster-unreachable",
    `There is no cluster to talk to: no kubeconfig at ${listed(candidates)}.`,
    {
      remedies: [
        "Give --kubeconfig FILE, or set KUBECONFIG.",
        "To plan with no cluster, give --kube-version or --snapshot. To try addonctl out, run addonctl sandbox up.",
      ],
    },
  );
}

function noSuchContext({ currentContext, contexts }: KubeConfig): AddonctlError {
  const names = contexts.map(({ name }) => name);
  const problem = !currentContext
    ? "sets no current context"
    : `has no ${names.includes(currentContext) ? "cluster for the " : ""}context "${currentContext}"`;
  return new AddonctlError("usage", `The kubeconfig ${problem}.`, {
    remedies: [...didYouMean(currentContext, names), `Give --context NAME. It has ${listed(names) || "none"}.`],
  });
}
