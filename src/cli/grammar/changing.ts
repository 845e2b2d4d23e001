import { type Command, InvalidArgumentError, Option } from "commander";
import { parseDuration } from "../../model/duration.ts";
import { parseWaveSizes, type WaveSize } from "../../model/fleet-waves.ts";
import { outliveTerminal } from "../terminal.ts";
import {
  type ClusterOptions,
  type OutputOptions,
  repeated,
  withCatalogFiles,
  withCluster,
  withExamples,
  withOutput,
} from "./options.ts";
import { type RequestOptions, withContexts, withRequest, withSavedPlan } from "./request-options.ts";

export interface RunOptions extends ClusterOptions, OutputOptions {
  yes?: boolean;
  dryRun?: boolean;
  allowUnsupported?: string[];
  timeout?: number;
  wait?: boolean;
  rollback?: boolean;
  kubernetesHook?: string;
  kubernetesTimeout?: number;
  externalHook?: string;
  externalTimeout?: number;
}

export function duration(text: string): number {
  const ms = parseDuration(text);
  if (!ms) throw new InvalidArgumentError("Write it like 90s, 5m or 1h30m.");
  return ms;
}

export interface ApplyFlags extends RequestOptions, Omit<RunOptions, "context"> {
  plan?: string;
  context?: string[];
  waves?: WaveSize[];
}

function waveSizes(text: string): WaveSize[] {
  const sizes = parseWaveSizes(text);
  if (!sizes) throw new InvalidArgumentError("Give numbers of clusters, or shares from 1% to 100%, as in 1,25%.");
  return sizes;
}

function revision(text: string): number {
  if (!/^(0|[1-9]\d*)$/.test(text))
    throw new InvalidArgumentError("Give a revision's number, as addonctl history lists it.");
  return Number(text);
}

function withRun(command: Command, withClusters = withCluster): Command {
  return withOutput(withClusters(command))
    .option("-y, --yes", "do not ask before changing the cluster")
    .option("--dry-run", "make every check, on the API server too, and change nothing")
    .option(
      "--timeout <duration>",
      "for each step; it starts again as new pods turn ready (default: the package's, else 5m)",
      duration,
    )
    .option("--no-wait", "do not wait for objects to turn healthy")
    .option("--no-rollback", "leave a failed run as it is")
    .hook("preAction", outliveTerminal);
}

export function addChangingCommands(program: Command): void {
  const apply = withSavedPlan(withRequest(program.command("apply")), "carry out")
    .description("make a plan and carry it out, undoing it if a step fails")
    .option("--kubernetes-hook <command>", "a shell command that upgrades Kubernetes to $ADDONCTL_KUBERNETES_TO")
    .option("--kubernetes-timeout <duration>", "for each Kubernetes step (default: 60m)", duration)
    .option("--external-hook <command>", "a shell command that has $ADDONCTL_ADDON moved to $ADDONCTL_TO")
    .option("--external-timeout <duration>", "for each step that --external-hook takes (default: 30m)", duration)
    .action(async (names, options) => (await import("../commands/changing.ts")).apply(names, options));
  withExamples(
    withRun(apply, withContexts).option(
      "--waves <sizes>",
      "for several contexts: the sizes of the first waves, as in 1,25% (default: one cluster at a time)",
      waveSizes,
    ),
    "apply coredns node-local-dns",
    "apply -f addons.yaml --to-kubernetes 1.34 --kubernetes-hook ./upgrade.sh --yes",
    "apply --plan plan.json --yes",
    "apply -f addons.yaml --context staging --context eu --context us --waves 1",
  );

  const remove = program
    .command("remove")
    .description("remove add-ons, keeping their CRDs, custom resources, namespaces and PersistentVolumeClaims")
    .argument("<addons...>")
    .addOption(new Option("--delete-data", "delete those too, for good").conflicts("keepObjects"))
    .option("--keep-objects", "only forget the add-ons, and delete nothing")
    .action(async (names, options) => (await import("../commands/changing.ts")).remove(names, options));
  withExamples(withRun(withCatalogFiles(remove)), "remove node-local-dns");

  const handOver = program
    .command("hand-over")
    .description("make an add-on a Helm release at its present version, and stop managing it")
    .argument("<addon>")
    .action(async (name, options) => (await import("../commands/changing.ts")).handOver(name, options));
  withExamples(withRun(withCatalogFiles(handOver)), "hand-over cert-manager");

  const rollback = program
    .command("rollback")
    .description("undo the last run, or take one add-on back to an earlier revision")
    .argument("[addon]")
    .option("--to <revision>", "the revision to go back to (default: the one before; 0: before its adoption)", revision)
    .option("--allow-unsupported <name>", "let it go back to a release that does not support this Kubernetes", repeated)
    .action(async (name, options) => (await import("../commands/changing.ts")).rollback(name, options));
  withExamples(withRun(rollback), "rollback", "rollback coredns --to 2");

  program
    .command("supervise-hook", { hidden: true })
    .hook("preAction", outliveTerminal)
    .action(async () => (await import("../../engine.ts")).superviseHook());
}
