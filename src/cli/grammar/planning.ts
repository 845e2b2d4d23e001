import type { Command } from "commander";
import {
  type CatalogOptions,
  type ClusterOptions,
  type OutputOptions,
  withCatalogFiles,
  withCluster,
  withExamples,
  withOutput,
} from "./options.ts";
import { type RepositoryOptions, withRepository } from "./repository.ts";
import {
  type FleetOptions,
  type RenderingOptions,
  type RequestOptions,
  withFindingFlags,
  withFleet,
  withRendering,
  withRequest,
} from "./request-options.ts";

export interface ShowOptions extends CatalogOptions, ClusterOptions, RenderingOptions, OutputOptions {
  diff?: boolean;
  snapshot?: string;
  adopt?: boolean;
}

export interface PlanOptions extends RepositoryOptions, RequestOptions, FleetOptions, OutputOptions {
  diff?: boolean;
  out?: string;
  exitCode?: boolean;
}

const PLAN_FORMATS = ["text", "json", "yaml", "markdown", "mermaid", "dot", "html"];
const ANNOTATIONS = ["sarif", "github"];

export function addPlanningCommands(program: Command): void {
  const plan = withFleet(
    withRequest(program.command("plan").description("show the steps to the wanted state; changes nothing")),
  )
    .option("--kube-version <version>", "plan for an empty cluster of this version, or for that of --repo")
    .option("--diff", "render the manifests, and show what each step changes")
    .option("--out <file>", "save the plan, for apply --plan or bump --plan")
    .option("--exit-code", "exit with status 6 if the plan has steps")
    .action(async (names, options) => (await import("../commands/plan.ts")).plan(names, options));
  withExamples(
    withOutput(withRepository(plan, "snapshot", "diff", "adopt", "prune"), [...PLAN_FORMATS, ...ANNOTATIONS]),
    "plan cert-manager --kube-version 1.33",
    "plan --to-kubernetes 1.34",
    "plan --repo clusters/production --kube-version 1.32 --to-kubernetes 1.34",
    "plan --to-kubernetes 1.34 --manifests ./deploy -o sarif",
    "plan -f addons.yaml --diff --out plan.json",
    "plan --context staging --context production --to-kubernetes 1.34",
    "plan --snapshot snapshots/ --to-kubernetes 1.34 -o html > fleet.html",
  );

  const status = program
    .command("status")
    .description("show the add-ons, their health and drift, and whether Kubernetes could move")
    .argument("[addon]", "list this add-on's objects")
    .action(async (name, options) => (await import("../commands/status.ts")).status(name, options));
  withExamples(
    withOutput(withCatalogFiles(withFindingFlags(withFleet(status))), ["text", "json", "yaml", "html", ...ANNOTATIONS]),
    "status",
    "status coredns -o json",
  );

  const history = program
    .command("history")
    .description("list the stored revisions and runs")
    .argument("[addon]", "only this add-on's")
    .action(async (name, options) => (await import("../commands/status.ts")).history(name, options));
  withExamples(withOutput(withCluster(history)), "history coredns");

  const show = program
    .command("show")
    .description("show a saved plan, or a run or pending plan in the cluster")
    .argument("<plan>", "a file, or the name of an InstallPlan")
    .option("--diff", "show what the steps that are left would change in the cluster")
    .option("--snapshot <file>", "for --diff, use this snapshot in place of a cluster")
    .option("--adopt", "for --diff, if the plan was made with it")
    .action(async (name, options) => (await import("../commands/show.ts")).show(name, options));
  withExamples(
    withOutput(withRendering(withCatalogFiles(withCluster(show))), PLAN_FORMATS),
    "show plan.json --diff -o markdown",
    "show run-3",
  );

  const snapshot = program
    .command("snapshot")
    .description("print the cluster's add-ons as a ClusterSnapshot, to plan from with no cluster")
    .action(async (options) => (await import("../commands/scan.ts")).snapshot(options));
  withExamples(withOutput(withCatalogFiles(withCluster(snapshot)), ["yaml", "json"]), "snapshot > production.yaml");
}
