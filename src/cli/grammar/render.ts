import type { Command } from "commander";
import { type CatalogOptions, type OutputOptions, withCatalog, withExamples, withFile, withOutput } from "./options.ts";
import { type RenderingOptions, withRendering } from "./rendering-options.ts";

export interface RenderOptions extends CatalogOptions, OutputOptions, RenderingOptions {
  file?: string[];
  kubeVersion?: string;
}

export function addRenderCommands(program: Command): void {
  const command = program
    .command("render")
    .description("print the objects of one add-on, with no cluster")
    .argument("<name[@range]>", "the add-on, at the newest release that fits")
    .option("--kube-version <version>", "the Kubernetes version (default: the newest that the release supports)")
    .action(async (target: string, options: RenderOptions) =>
      (await import("../commands/render.ts")).render(target, options),
    );
  withOutput(withRendering(withCatalog(withFile(command, "wanted state with its values and patches"))), [
    "yaml",
    "json",
  ]);
  withExamples(
    command,
    "render metrics-server@0.8",
    "render coredns -f addons.yaml --kube-version 1.33 --cluster dnsIP=10.96.0.10",
  );
}
