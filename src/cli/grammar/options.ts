import { type Command, InvalidArgumentError, Option } from "commander";

export interface OutputOptions {
  output?: string;
}

export interface ClusterOptions {
  kubeconfig?: string;
  context?: string;
}

export interface CatalogOptions {
  file?: string[];
  catalog?: string[];
  offline?: boolean;
  allowHost?: string[];
}

/** The parser of an option that may be given more than once. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function onlyOne(value: string, earlier: string | undefined): string {
  if (earlier !== undefined && earlier !== value)
    throw new InvalidArgumentError("This command takes one cluster at a time.");
  return value;
}

export function withOutput(command: Command, formats = ["text", "json", "yaml"]): Command {
  return command.addOption(new Option("-o, --output <format>", "what to print").choices(formats).default(formats[0]));
}

export function withCluster(command: Command): Command {
  return command
    .option("--kubeconfig <file>", "the kubeconfig file (default: $KUBECONFIG, else ~/.kube/config)")
    .option("--context <name>", "the kubeconfig context", onlyOne);
}

/** For the commands that look at one cluster, which need not be a live one. */
export function withSubject(command: Command): Command {
  return withCluster(command)
    .option("--snapshot <file>", "use this snapshot in place of a cluster")
    .addOption(new Option("--kube-version <version>", "use an empty cluster of this version").conflicts("snapshot"));
}

export function withFile(command: Command, holds = "wanted state"): Command {
  return command.option(
    "-f, --file <path>",
    `${holds}: a file, a directory, or - for standard input (repeatable)`,
    repeated,
  );
}

export function withFetching(command: Command): Command {
  return command
    .option("--offline", "use only the cache and the cluster")
    .option("--allow-host <host>", "fetch from this host only (repeatable)", repeated);
}

export function withCatalog(command: Command): Command {
  const help = "a directory, git+URL#REF, oci://HOST/REPO:TAG or the URL of a .tgz (repeatable; the first wins)";
  return withFetching(command.option("--catalog <source>", help, repeated));
}

/** For the commands that take no specs, so that one `-f` serves them all. */
export function withCatalogFiles(command: Command): Command {
  return withCatalog(withFile(command, "Catalog documents, whose Addons are passed over"));
}

export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  addonctl ${example}`).join("\n")}`);
}
