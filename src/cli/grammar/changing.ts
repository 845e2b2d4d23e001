import { type Command, InvalidArgumentError, Option } from "commander";
import { parseDuration } from "../../model/duration.ts";
import {
  type ClusterOptions,
  type OutputOptions,
  withCatalogFiles,
  withCluster,
  withExamples,
  withOutput,
} from "./options.ts";
import { withRequest, withSavedPlan } from "./request-options.ts";

export interface RunOptions extends ClusterOptions, OutputOptions {
  yes?: boolean;
  dryRun?: boolean;
  timeout?: number;
  wait?: boolean;
  rollback?: boolean;
  kubernetesHook?: string;
  kubernetesTimeout?: number;
}

export function duration(text: string): number {
  const ms = parseDuration(text);
  if (!ms) throw new InvalidArgumentError("Write it like 90s, 5m or 1h30m.");
  return ms;
}

function revision(text: string): number {
  if (!/^[1-9]\d*$/.test(text))
    throw new InvalidArgumentError("Give a revision's number, as addonctl history lists it.");
  return Number(text);
}

function withRun(command: Command): Command {
  return withOutput(withCluster(command))
    .option("-y, --yes", "do not ask before changing the cluster")
    .option("--dry-run", "make every check, on the API server too, and change nothing")
    .option("--timeout <duration>", "for each step; it starts again as new pods turn ready (default: 5m)", duration)
    .option("--no-wait", "do not wait for objects to turn healthy")
    .option("--no-rollback", "leave a failed run as it is");
}

export function addChangingCommands(program: Command): void {
  const apply = withSavedPlan(withRequest(program.command("apply")), "carry out")
    .description("make a plan and carry it out, undoing it if a step fails")
    .option("--kubernetes-hook <command>", "a shell command that upgrades Kubernetes to $ADDONCTL_KUBERNETES_TO")
    .option("--kubernetes-timeout <duration>", "for each Kubernetes step (default: 60m)", duration)
    .action(async (names, options) => (await import("../commands/apply.ts")).apply(names, options));
  withExamples(
    withRun(apply),
    "apply coredns node-local-dns",
    "apply -f addons.yaml --to-kubernetes 1.34 --kubernetes-hook ./upgrade.sh --yes",
    "apply --plan plan.json --yes",
  );

  const remove = program
    .command("remove")
    .description("remove add-ons, keeping their CRDs, custom resources, namespaces and volume claims")
    .argument("<addons...>")
    .addOption(new Option("--delete-data", "delete those too, for good").conflicts("keepObjects"))
    .option("--keep-objects", "only forget the add-ons, and delete nothing")
    .action(async (names, options) => (await import("../commands/remove.ts")).remove(names, options));
  withExamples(withRun(withCatalogFiles(remove)), "remove node-local-dns");

  const rollback = program
    .command("rollback")
    .description("undo the last run, or take one add-on back to an earlier revision")
    .argument("[addon]")
    .option("--to <revision>", "the revision to go back to (default: the one before)", revision)
    .action(async (name, options) => (await import("../commands/rollback.ts")).rollback(name, options));
  withExamples(withRun(rollback), "rollback", "rollback coredns --to 2");
}
