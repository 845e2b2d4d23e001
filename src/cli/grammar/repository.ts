import { type Command, Option } from "commander";
import { AddonctlError } from "../../model/errors.ts";
import {
  type CatalogOptions,
  type OutputOptions,
  repeated,
  withCatalogFiles,
  withExamples,
  withOutput,
} from "./options.ts";

export interface RepositoryOptions {
  repo?: string;
  environment?: string;
  kubeVersion?: string;
}

interface CommandOptions extends RepositoryOptions, CatalogOptions, OutputOptions {
  allowUnsupported?: string[];
  accept?: string[];
}

export interface BumpOptions extends CommandOptions {
  plan?: string;
  commit?: boolean;
  shared?: boolean;
  dryRun?: boolean;
}

export interface CheckOptions extends CommandOptions {
  base: string;
  toKubernetes?: string;
  allowDowngrade?: boolean;
  comment?: string;
}

export type RenovateOptions = CommandOptions;

const REPO = "a Git repository, or one cluster's entry folder or helmfile in it";
const ENVIRONMENT = "with --repo: only this helmfile environment, Argo CD destination or .tfvars file";
const KUBE_VERSION = "the Kubernetes version that the cluster runs";
const UNSUPPORTED = "accept this add-on unsupported, or unknown (repeatable)";
const ACCEPT = "go ahead despite this finding (repeatable)";

/** For the commands that otherwise look at a cluster. `conflicts` are their flags that need one. */
export function withRepository(command: Command, ...conflicts: string[]): Command {
  const repo = new Option("--repo <dir>", `read ${REPO}, in place of a cluster`);
  return command
    .addOption(repo.conflicts(["kubeconfig", "context", ...conflicts]))
    .option("--environment <name>", ENVIRONMENT);
}

function inRepository(command: Command): Command {
  return withCatalogFiles(command.requiredOption("--repo <dir>", REPO).option("--environment <name>", ENVIRONMENT));
}

export function addRepositoryCommands(program: Command): void {
  const bump = inRepository(program.command("bump"))
    .description("rewrite add-ons' versions in a Git repository; pushes nothing")
    .argument("[addons...]", "each as NAME@VERSION, with the version of the release and not of its chart")
    .option("--plan <file>", "take the next steps of this saved plan")
    .option("--commit", "commit the change; with --plan, the whole route, as commits in order")
    .option("--kube-version <version>", `with --plan: ${KUBE_VERSION} by now`)
    .option("--shared", "move a pin for all the clusters and releases that share it")
    .option("--allow-unsupported <name>", UNSUPPORTED, repeated)
    .option("--accept <code[:subject]>", ACCEPT, repeated)
    .option("--dry-run", "make every check, and write nothing")
    .action(async (names, options) => (await import("../commands/bump.ts")).bump(names, options));
  withExamples(
    withOutput(bump),
    "bump --repo clusters/production cert-manager@1.18.2",
    "bump --repo clusters/production --plan plan.json --commit",
  );

  const check = inRepository(program.command("check"))
    .description("check that a repository's work tree is a valid move from an earlier commit")
    .requiredOption("--base <ref>", "the commit that the cluster is at, such as origin/main")
    .requiredOption("--kube-version <version>", KUBE_VERSION)
    .option("--to-kubernetes <version>", "every add-on also has to be ready for this minor")
    .option("--allow-downgrade", "let add-ons move to older releases")
    .option("--allow-unsupported <name>", UNSUPPORTED, repeated)
    .option("--accept <code[:subject]>", ACCEPT, repeated)
    .option("--comment <file>", "also write the result there, as Markdown")
    .action(async (options) => (await import("../commands/check.ts")).check(options));
  withExamples(
    withOutput(check, ["text", "json", "yaml", "markdown", "github", "sarif"]),
    "check --repo clusters/production --base origin/main --kube-version 1.33",
    "check --repo . --base HEAD^ --kube-version 1.33 -o github --comment comment.md",
  );

  const renovate = inRepository(program.command("renovate"))
    .description("print Renovate rules that allow each add-on only the versions that are safe to take next")
    .requiredOption("--kube-version <version>", KUBE_VERSION)
    .option("--allow-unsupported <name>", UNSUPPORTED, repeated)
    .action(async (options) => (await import("../commands/check.ts")).renovate(options));
  withExamples(
    withOutput(renovate, ["json", "yaml"]),
    "renovate --repo clusters/production --kube-version 1.33 > .github/addonctl-rules.json",
  );
}

export function refuseWithoutRepository(flags: Record<string, string | undefined>): void {
  const given = Object.keys(flags).find((flag) => flags[flag] !== undefined);
  if (given) throw new AddonctlError("usage", `${given} goes only with --repo.`, { remedies: ["Add --repo DIR."] });
}
