import type { Command } from "commander";
import {
  type CatalogOptions,
  type ClusterOptions,
  type OutputOptions,
  withCatalogFiles,
  withCluster,
  withExamples,
  withOutput,
  withSubject,
} from "./options.ts";
import { withRequest, withSavedPlan } from "./request-options.ts";

export interface ScanOptions extends CatalogOptions, ClusterOptions, OutputOptions {
  wanted?: string;
}

export function addInspectingCommands(program: Command): void {
  const scan = withOutput(withCluster(withCatalogFiles(program.command("scan"))))
    .description("recognise the add-ons of any cluster, by reading alone, and print a snapshot")
    .option("--wanted <file>", "also write the wanted state that adopts them as they are")
    .action(async (options) => (await import("../commands/scan.ts")).scan(options));
  withExamples(
    scan,
    "scan > cluster.yaml",
    "scan --context prod --catalog ./catalog -o json",
    "scan --wanted addons.yaml",
  );

  const rehearse = withOutput(withSubject(withSavedPlan(withRequest(program.command("rehearse")), "rehearse")))
    .description("run a plan on a copy of the cluster in a sandbox; changes nothing")
    .action(async (names, options) => (await import("../commands/rehearse.ts")).rehearseRequest(names, options));
  withExamples(
    rehearse,
    "rehearse --to-kubernetes 1.34",
    "rehearse --plan plan.json",
    "rehearse -f addons.yaml --snapshot production.yaml -o json",
  );
}
