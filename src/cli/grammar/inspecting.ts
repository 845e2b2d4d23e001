import { Argument, type Command } from "commander";
import {
  type CatalogOptions,
  type ClusterOptions,
  type OutputOptions,
  withCatalog,
  withCluster,
  withExamples,
  withOutput,
} from "./options.ts";

export interface ScanOptions extends CatalogOptions, ClusterOptions, OutputOptions {
  wanted?: string;
}

export function addInspectingCommands(program: Command): void {
  const scan = withOutput(withCluster(withCatalog(program.command("scan"))))
    .description("Recognise the add-ons of any cluster, by reading alone, and print a snapshot")
    .option("--wanted <file>", "also write the wanted state that adopts them as they are")
    .action(async (options) => (await import("../commands/scan.ts")).scan(options));
  withExamples(
    scan,
    "scan > cluster.yaml",
    "scan --context prod --catalog ./catalog -o json",
    "scan --wanted addons.yaml",
  );

  const completion = program
    .command("completion")
    .description("Print a shell's completion script")
    .addArgument(new Argument("<shell>").choices(["bash", "zsh", "fish"]))
    .action(async (shell) => (await import("../commands/completion.ts")).printScript(shell));
  withExamples(
    completion,
    "completion bash >> ~/.bashrc",
    'completion zsh > "${fpath[1]}/_addonctl"',
    "completion fish > ~/.config/fish/completions/addonctl.fish",
  );

  program
    .command("__complete [words...]", { hidden: true })
    .action(async (words) => (await import("../commands/completion.ts")).printCandidates(program, words));
}
