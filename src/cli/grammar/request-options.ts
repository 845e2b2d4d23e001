import { type Command, Option } from "commander";
import { type CatalogOptions, repeated, withCatalog, withFile } from "./options.ts";
import { type RenderingOptions, withRendering } from "./rendering-options.ts";

export interface RequestOptions extends CatalogOptions, RenderingOptions {
  toKubernetes?: string;
  latest?: boolean;
  prune?: boolean;
  allowDowngrade?: boolean;
  allowUnsupported?: string[];
  adopt?: boolean;
}

export interface FleetOptions {
  kubeconfig?: string;
  context?: string[];
  snapshot?: string[];
  kubeVersion?: string;
}

/** The request that `plan`, `apply` and `rehearse` share. */
export function withRequest(command: Command): Command {
  withFile(command)
    .argument("[addons...]", "add-ons that are wanted, each as NAME or NAME@RANGE")
    .option("--to-kubernetes <version>", "take Kubernetes to this minor, one at a time")
    .option("--latest", "move the named add-ons, or all, as far as they can go")
    .option("--prune", "remove the add-ons that are neither in -f nor needed")
    .option("--allow-downgrade", "let add-ons move to older releases")
    .option("--allow-unsupported <name>", "waive this add-on's Kubernetes range (repeatable)", repeated)
    .option("--adopt", "take over objects that exist and are not the add-on's");
  return withRendering(withCatalog(command));
}

export function withSavedPlan(command: Command, verb: string): Command {
  const requestFlags = ["file", "toKubernetes", "latest", "prune", "allowDowngrade", "allowUnsupported"];
  return command.addOption(
    new Option("--plan <file>", `${verb} this saved plan, unless it is stale`).conflicts(requestFlags),
  );
}

/** For the commands that only read, and so can look at several clusters at once. */
export function withFleet(command: Command): Command {
  return command
    .option("--snapshot <file...>", "use these snapshots in place of a cluster")
    .option("--kubeconfig <file>", "the kubeconfig file (default: $KUBECONFIG, else ~/.kube/config)")
    .option("--context <name>", "the kubeconfig context (repeatable, for one row for each cluster)", repeated);
}
