import type { Command } from "commander";
import { type OutputOptions, withExamples, withOutput } from "./options.ts";

export interface SandboxOptions extends OutputOptions {
  dir?: string;
  kubeVersion?: string;
  webhooks?: boolean;
  offline?: boolean;
}

const commands = () => import("../commands/sandbox.ts");
const WHICH = "the sandbox's directory (default: that of $KUBECONFIG if it is a sandbox's, else the one in the cache)";
const OFFLINE = "do not install missing binaries";

export function addSandboxCommands(program: Command): void {
  const sandbox = program.command("sandbox").description("run a real Kubernetes control plane on loopback");
  withExamples(sandbox, "sandbox up --kube-version 1.33", "sandbox upgrade 1.34", "sandbox down");

  const up = withOutput(sandbox.command("up"))
    .description("start a sandbox, with a kubeconfig of its own")
    .option("--kube-version <version>", "the Kubernetes minor (default: 1.34)")
    .option("--dir <directory>", "where to keep it (default: in the cache)")
    .option("--webhooks", "call admission webhooks, whose backends you serve yourself")
    .option("--offline", OFFLINE)
    .action(async (options) => (await commands()).up(options));
  withExamples(up, "sandbox up", "sandbox up --kube-version 1.30 --dir /tmp/second -o json");

  const upgrade = withOutput(sandbox.command("upgrade <version>"))
    .description("upgrade a sandbox in place to the next Kubernetes minor")
    .option("--dir <directory>", WHICH)
    .option("--offline", OFFLINE)
    .action(async (version, options) => (await commands()).upgrade(version, options));
  withExamples(
    upgrade,
    "sandbox upgrade 1.34",
    "apply --to-kubernetes 1.34 --kubernetes-hook 'addonctl sandbox upgrade $ADDONCTL_KUBERNETES_TO'",
  );

  const down = withOutput(sandbox.command("down"))
    .description("end a sandbox and delete its data")
    .option("--dir <directory>", WHICH)
    .action(async (options) => (await commands()).down(options));
  withExamples(down, "sandbox down");

  sandbox
    .command("node <directory>", { hidden: true })
    .action(async (directory) => (await import("../../sandbox/node/main.ts")).runNode(directory));
}
