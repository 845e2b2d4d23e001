// Runs the built command against a sandbox, as a user would type it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { styleText } from "node:util";
import { reportFailure } from "../src/cli/failure.ts";
import { installedPath } from "../src/input/installation.ts";
import { AddonctlError } from "../src/model/errors.ts";
import { kubeconfigIn } from "../src/sandbox/directory.ts";
import { sandboxDown, sandboxUp } from "../src/sandbox/sandbox.ts";

const BAD_UPGRADE = `apiVersion: addonctl.dev/v1
kind: Addon
metadata: {name: coredns}
spec: {version: 1.12.1}
---
apiVersion: addonctl.dev/v1
kind: Addon
metadata: {name: node-local-dns}
spec:
  version: 1.26.4
  timeout: 10s
  values: {image: "example.com/node-cache:1.26.4-crash"}
`;
const ADDONS = "kube-proxy coredns@1.12.0 node-local-dns@1.25.0";

const directory = mkdtempSync(join(tmpdir(), "addonctl-tour-"));
const sandbox = join(directory, "sandbox");
const env = { ...process.env, KUBECONFIG: kubeconfigIn(sandbox), PATH: directory + delimiter + process.env.PATH };
const interruption = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => interruption.abort());

function announce(text: string): void {
  console.log(`\n${styleText("bold", text)}`);
}

async function type(command: string, expectedStatus = 0): Promise<void> {
  interruption.signal.throwIfAborted();
  console.log(`\n${styleText("cyan", `$ ${command}`)}`);
  const options = {
    cwd: directory,
    env,
    signal: interruption.signal,
    killSignal: "SIGKILL",
    stdio: "inherit",
  } as const;
  const [status] = await once(spawn("/bin/sh", ["-c", `exec ${command}`], options), "exit");
  if (status === expectedStatus) return;
  throw new AddonctlError("step-failed", `The tour expected status ${expectedStatus}, and got ${status}.`);
}

async function tour(): Promise<void> {
  symlinkSync(installedPath("dist", "addonctl.js"), join(directory, "addonctl"));
  writeFileSync(join(directory, "bad-upgrade.yaml"), BAD_UPGRADE);

  announce("1. A sandbox: real etcd, API server and controllers on loopback, with a simulated node.");
  await sandboxUp(sandbox, { kubernetes: "1.33", owner: process.pid, onProgress: console.log });

  announce("2. Install three add-ons, each once those that it needs are healthy.");
  await type(`addonctl plan ${ADDONS}`);
  await type(`addonctl apply ${ADDONS} --yes`);

  announce("3. Upgrade two of them, one to an image that crashes. The run fails, and both go back.");
  await type("cat bad-upgrade.yaml");
  await type("addonctl apply -f bad-upgrade.yaml --yes", 1);
  await type("addonctl status");

  announce("4. Carry them over a real upgrade of the control plane. kube-proxy follows it.");
  await type(
    "addonctl apply --to-kubernetes 1.34 --yes --kubernetes-hook 'addonctl sandbox upgrade $ADDONCTL_KUBERNETES_TO'",
  );
  await type("addonctl status");
}

try {
  await tour();
} catch (error) {
  process.exitCode = interruption.signal.aborted ? 130 : reportFailure(error, []);
}
await sandboxDown(sandbox);
rmSync(directory, { recursive: true, force: true });
announce("The sandbox is gone. For one of your own: node dist/addonctl.js sandbox up");
