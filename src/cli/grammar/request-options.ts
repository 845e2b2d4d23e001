import { type Command, InvalidArgumentError, Option } from "commander";
import type { Consent } from "../../model/plan.ts";
import { CLUSTER_FACTS, type ClusterFact } from "../../model/rendering.ts";
import { type CatalogOptions, repeated, withCatalog, withFile } from "./options.ts";

export interface RequestOptions extends CatalogOptions, RenderingOptions, FindingFlags, Consent {
  toKubernetes?: string;
  latest?: boolean;
  maintained?: boolean;
  prune?: boolean;
  allowDowngrade?: boolean;
  allowUnsupported?: string[];
}

export interface FindingFlags {
  accept?: string[];
  manifests?: string[];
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
    .option("--maintained", "end every add-on on a release that is not past its end of life")
    .option("--prune", "remove the add-ons that are neither in -f nor needed")
    .option("--allow-downgrade", "let add-ons move to older releases")
    .option("--allow-unsupported <name>", "accept this add-on unsupported, or unknown (repeatable)", repeated)
    .option("--adopt", "take over what something else has installed, as it runs")
    .option("--overwrite", "give up the edits that --adopt would carry, or has carried, into the Addon")
    .option("--released", "for --adopt: Flux, Argo CD or the cloud that the objects name has let go of them");
  return withRendering(withCatalog(withFindingFlags(command)));
}

export function withFindingFlags(command: Command): Command {
  return command
    .option("--accept <code[:subject]>", "go ahead despite this finding (repeatable)", repeated)
    .option("--manifests <path>", "also check this file, chart or directory for removed APIs (repeatable)", repeated);
}

export function withSavedPlan(command: Command, verb: string): Command {
  const requestFlags = ["file", "toKubernetes", "latest", "maintained", "prune", "allowDowngrade"];
  return command.addOption(
    new Option("--plan <file>", `${verb} this saved plan, unless it is stale`).conflicts(requestFlags),
  );
}

/** For the commands that only read, and so can look at snapshots too. */
export function withFleet(command: Command): Command {
  return withContexts(
    command.option("--snapshot <file...>", "use these snapshots, or directories of them, in place of a cluster"),
  );
}

export function withContexts(command: Command): Command {
  return command
    .option("--kubeconfig <file>", "the kubeconfig file (default: $KUBECONFIG, else ~/.kube/config)")
    .option("--context <name>", "the kubeconfig context (repeatable, for one row for each cluster)", repeated);
}

type Facts = Partial<Record<ClusterFact, string>>;
type Mirror = { from: string; to: string };

export interface RenderingOptions {
  cluster?: Facts;
  imageMirror?: Mirror[];
}

export function withRendering(command: Command): Command {
  return command
    .option(
      "--cluster <fact=value>",
      `set ${CLUSTER_FACTS.join(", ")} for \${{ cluster.… }} (repeatable; remembered until FACT=)`,
      addFact,
    )
    .option(
      "--image-mirror <from=to>",
      "pull images whose names start with FROM from TO (repeatable; remembered until FROM=)",
      addOrDropMirror,
    );
}

function addFact(text: string, earlier: Facts = {}): Facts {
  const [, name = "", value] = /^(\w+)=(.*)$/.exec(text) ?? [];
  if (CLUSTER_FACTS.some((fact) => fact === name)) return { ...earlier, [name]: value };
  throw new InvalidArgumentError(`Write FACT=VALUE, where FACT is one of ${CLUSTER_FACTS.join(", ")}.`);
}

function addOrDropMirror(text: string, earlier: Mirror[] = []): Mirror[] {
  return /^[^=\s]+=$/.test(text) ? [...earlier, { from: text.slice(0, -1), to: "" }] : addMirror(text, earlier);
}

export function addMirror(text: string, earlier: Mirror[] = []): Mirror[] {
  const [, from, to] = /^([^=\s]+)=([^=\s]+)$/.exec(text) ?? [];
  if (from && to && !text.includes("://")) return [...earlier, { from, to }];
  throw new InvalidArgumentError("Write it like registry.k8s.io=mirror.example.com/k8s, with no scheme.");
}
