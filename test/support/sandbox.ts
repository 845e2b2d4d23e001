import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect } from "../../src/cluster/cluster.ts";
import { sandboxDown, sandboxUp, sandboxUpgrade } from "../../src/sandbox/sandbox.ts";
import { commandPath, startAddonctl } from "./command.ts";

/** For `--kubernetes-hook`. It finds the sandbox through $KUBECONFIG. */
export const upgradeHook = `"${process.execPath}" "${commandPath}" sandbox upgrade $ADDONCTL_KUBERNETES_TO`;

/** A real control plane, which ends with this process at the latest. `addonctl` and `start` run the command on it. */
export async function startSandbox({ kubernetes = undefined, webhooks = false } = {}) {
  const options = { kubernetes, webhooks, owner: process.pid };
  const { kubeconfig, directory } = await sandboxUp(mkdtempSync(join(tmpdir(), "sandbox-")), options);
  const cluster = await connect({ kubeconfig });
  const start = (args, { env = {}, ...rest } = {}) =>
    startAddonctl(args, { ...rest, env: { KUBECONFIG: kubeconfig, ...env } });
  return {
    kubeconfig,
    directory,
    cluster,
    start,
    addonctl: (args, settings = {}) => start(args, settings).finished,
    async upgrade(version) {
      await sandboxUpgrade(directory, version);
      await cluster.discovery({ refresh: true });
    },
    async stop() {
      cluster.close();
      await sandboxDown(directory);
    },
  };
}
