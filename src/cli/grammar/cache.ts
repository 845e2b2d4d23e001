import type { Command } from "commander";
import { withExamples, withOutput } from "./options.ts";

const commands = () => import("../commands/cache.ts");

export function addCacheCommands(program: Command): void {
  const cache = program.command("cache").description("show or clear what has been fetched");
  withExamples(cache, "cache show", "cache clear");

  const show = withOutput(cache.command("show", { isDefault: true }))
    .description("show the cache's size, its limit, and what is kept for --offline")
    .action(async (options) => (await commands()).show(options));
  withExamples(show, "cache show", "cache show -o json");

  const clear = withOutput(cache.command("clear"))
    .description("delete all that no installed add-on or mirror needs")
    .option("--all", "delete what those need too; programs and the sandbox stay")
    .action(async (options) => (await commands()).clear(options));
  withExamples(clear, "cache clear", "cache clear --all");
}
