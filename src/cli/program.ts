import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { addCatalogCommands } from "./grammar/catalog.ts";
import { addChangingCommands } from "./grammar/changing.ts";
import { addCompletionCommands } from "./grammar/completion.ts";
import { addControllerCommands } from "./grammar/controller.ts";
import { addInspectingCommands } from "./grammar/inspecting.ts";
import { addPlanningCommands } from "./grammar/planning.ts";
import { addRenderCommands } from "./grammar/render.ts";
import { addSandboxCommands } from "./grammar/sandbox.ts";
import { addWhyCommands } from "./grammar/why.ts";

/** The grammar of every command. Each action imports its code when it runs, so that start-up stays short. */
export function buildProgram(): Command {
  const program = new Command("addonctl")
    .description("Plan, apply and roll back Kubernetes add-ons, across Kubernetes versions.")
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError("  → Add --help to see the usage.");
  addPlanningCommands(program);
  addChangingCommands(program);
  addWhyCommands(program);
  addInspectingCommands(program);
  addRenderCommands(program);
  addCatalogCommands(program);
  addControllerCommands(program);
  addSandboxCommands(program);
  addCompletionCommands(program);
  return program;
}
