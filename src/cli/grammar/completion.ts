import { Argument, type Command } from "commander";
import { withExamples } from "./options.ts";

export function addCompletionCommands(program: Command): void {
  const completion = program
    .command("completion")
    .description("print a shell's completion script")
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
