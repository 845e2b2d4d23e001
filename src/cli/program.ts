import { Argument, Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { addCacheCommands } from "./grammar/cache.ts";
import { addCatalogCommands } from "./grammar/catalog.ts";
import { addChangingCommands } from "./grammar/changing.ts";
import { addControllerCommands } from "./grammar/controller.ts";
import { addInspectingCommands } from "./grammar/inspecting.ts";
import { withExamples } from "./grammar/options.ts";
import { addPlanningCommands } from "./grammar/planning.ts";
import { addRepositoryCommands } from "./grammar/repository.ts";
import { addSandboxCommands } from "./grammar/sandbox.ts";

/** The grammar of every command. Each action imports its code when it runs, so that start-up stays short. */
export function buildProgram(): Command {
  const program = new Command("addonctl")
    .description("Plan, apply and roll back Kubernetes add-ons, across Kubernetes versions.")
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError("  → Add --help to see the usage.");
  addPlanningCommands(program);
  addChangingCommands(program);
  addInspectingCommands(program);
  addRepositoryCommands(program);
  addCatalogCommands(program);
  addControllerCommands(program);
  addSandboxCommands(program);
  addCacheCommands(program);
  addCompletionCommands(program);
  return program;
}

function addCompletionCommands(program: Command): void {
  const completion = program
    .command("completion")
    .description("print a shell's completion script")
    .addArgument(new Argument("<shell>").choices(["bash", "zsh", "fish"]))
    .action(async (shell) => (await import("./commands/completion.ts")).printScript(shell));
  withExamples(
    completion,
    "completion bash >> ~/.bashrc",
    'completion zsh > "${fpath[1]}/_addonctl"',
    "completion fish > ~/.config/fish/completions/addonctl.fish",
  );

  program
    .command("__complete [words...]", { hidden: true })
    .action(async (words) => (await import("./commands/completion.ts")).printCandidates(program, words));
}
