import { type Command, Option } from "commander";
import {
  type CatalogOptions,
  type OutputOptions,
  withCatalog,
  withCatalogFiles,
  withCluster,
  withExamples,
  withFile,
  withOutput,
  withSubject,
} from "./options.ts";
import { type RepositoryOptions, withRepository } from "./repository.ts";
import { type RenderingOptions, withContexts, withRendering, withRequest, withSavedPlan } from "./request-options.ts";

export interface ScanOptions extends RepositoryOptions, CatalogOptions, OutputOptions {
  kubeconfig?: string;
  context?: string[];
  out?: string;
  wanted?: string;
}

export interface RenderOptions extends CatalogOptions, OutputOptions, RenderingOptions {
  file?: string[];
  kubeVersion?: string;
}

export function addInspectingCommands(program: Command): void {
  const why = program
    .command("why")
    .description("say why an add-on is there, why at its version, and what holds back a newer one")
    .argument("<addon>", "NAME, or NAME@VERSION to ask about that version")
    .option("--maintained", "ask what a release that is not past its end of life would take")
    .action(async (target, options) => (await import("../commands/why.ts")).whyCommand(target, options));
  withExamples(
    withOutput(withCatalogFiles(withSubject(withRepository(why, "snapshot")))),
    "why cert-manager",
    "why keda@2.20.2 --snapshot production.yaml -o json",
  );

  const values = withOutput(withCluster(withCatalogFiles(program.command("values"))))
    .description("print an installed add-on's effective values and where each comes from, with secrets hidden")
    .argument("<addon>")
    .action(async (name, options) => (await import("../commands/values.ts")).values(name, options));
  withExamples(values, "values cert-manager", "values cert-manager -o json");

  const scan = withOutput(withContexts(withCatalogFiles(withRepository(program.command("scan"), "wanted", "out"))))
    .description("recognise the add-ons of any cluster or repository, by reading alone, and print a snapshot")
    .option("--kube-version <version>", "with --repo: the Kubernetes version that the cluster runs")
    .addOption(new Option("--out <directory>", "write a snapshot for each --context there").conflicts("wanted"))
    .option("--wanted <file>", "also write the wanted state that adopts them as they are")
    .action(async (options) => (await import("../commands/scan.ts")).scan(options));
  withExamples(
    scan,
    "scan > cluster.yaml",
    "scan --context prod --catalog ./catalog -o json",
    "scan --context staging --context production --out snapshots",
    "scan --wanted addons.yaml",
    "scan --repo clusters/production --kube-version 1.33",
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

  const render = program
    .command("render")
    .description("print the objects of one add-on, with no cluster")
    .argument("<name[@range]>", "the add-on, at the newest release that fits")
    .option("--kube-version <version>", "the Kubernetes version (default: the newest that the release supports)")
    .action(async (target, options) => (await import("../commands/render.ts")).render(target, options));
  withOutput(withRendering(withCatalog(withFile(render, "wanted state with its values and patches"))), [
    "yaml",
    "json",
  ]);
  withExamples(
    render,
    "render metrics-server@0.8",
    "render coredns -f addons.yaml --kube-version 1.33 --cluster dnsIP=10.96.0.10",
  );
}
