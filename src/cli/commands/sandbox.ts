import { currentDirectory, defaultDirectory } from "../../sandbox/directory.ts";
import { sandboxDown, sandboxUp, sandboxUpgrade } from "../../sandbox/sandbox.ts";
import type { SandboxOptions } from "../grammar/sandbox.ts";
import { printResult, say } from "../output.ts";

const forShell = (word: string): string => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

export async function up({ dir, kubeVersion, webhooks, offline, output }: SandboxOptions): Promise<void> {
  const options = { kubernetes: kubeVersion, webhooks, offline, onProgress: say };
  const sandbox = await sandboxUp(dir ?? defaultDirectory(), options);
  // Comments and one command, so that a shell can `eval` it.
  printResult(output, sandbox, () =>
    [
      `# Kubernetes ${sandbox.kubernetes} runs on loopback, with one simulated node. To use it:`,
      `export KUBECONFIG=${forShell(sandbox.kubeconfig)}`,
      "# Then try: addonctl apply coredns",
      "# To end it: addonctl sandbox down",
    ].join("\n"),
  );
}

export async function upgrade(version: string, { dir, offline, output }: SandboxOptions): Promise<void> {
  const sandbox = await sandboxUpgrade(dir ?? currentDirectory(), version, { offline, onProgress: say });
  printResult(output, sandbox, () => `The sandbox runs Kubernetes ${sandbox.kubernetes}.`);
}

export async function down({ dir: directory = currentDirectory(), output }: SandboxOptions): Promise<void> {
  const removed = await sandboxDown(directory);
  printResult(output, { directory, removed }, () =>
    removed ? `The sandbox in ${directory} is gone.` : `There is no sandbox in ${directory}.`,
  );
}
