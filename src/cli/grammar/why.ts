import type { Command } from "commander";
import { withCatalogFiles, withExamples, withOutput, withSubject } from "./options.ts";

export function addWhyCommands(program: Command): void {
  const why = program
    .command("why")
    .description("say why an add-on is there, why at its version, and what holds back a newer one")
    .argument("<addon>", "NAME, or NAME@VERSION to ask about that version")
    .action(async (target, options) => (await import("../commands/why.ts")).whyCommand(target, options));
  withExamples(
    withOutput(withCatalogFiles(withSubject(why))),
    "why cert-manager",
    "why keda@2.20.2 --snapshot production.yaml -o json",
  );
}
