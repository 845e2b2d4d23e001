import type { Command } from "commander";
import {
  type CatalogOptions,
  type OutputOptions,
  repeated,
  withCatalogFiles,
  withCluster,
  withExamples,
  withFetching,
  withFile,
  withOutput,
} from "./options.ts";
import { addMirror, type RenderingOptions } from "./request-options.ts";

export interface CatalogCommandOptions extends CatalogOptions, OutputOptions {
  file?: string[];
}

export interface AddOptions extends CatalogCommandOptions {
  from: string;
  path?: string;
  chart?: string;
  kubernetes?: string;
  upgradesFrom?: string;
  channel?: string[];
  namespace?: string;
}

export interface LintOptions extends CatalogCommandOptions {
  strict?: boolean;
  newestPatches?: boolean;
}

export interface UpdateOptions extends CatalogCommandOptions {
  dryRun?: boolean;
}

export interface PublishOptions extends CatalogCommandOptions {
  key?: string;
}

export interface MirrorOptions extends PublishOptions, Pick<RenderingOptions, "imageMirror"> {
  images: boolean;
}

const KEY_HELP = "sign it with this private key, whose password is $COSIGN_PASSWORD";

export function addCatalogCommands(program: Command): void {
  const catalog = program.command("catalog").description("write, check, publish and browse catalogs");
  for (const declare of [init, add, update, lint, publish, mirror, importFrom, search, show]) declare(catalog);
  withExamples(catalog, "catalog search dns", "catalog add ./catalog widget@1.0.0 --from ./chart");
}

function init(catalog: Command): void {
  const command = catalog
    .command("init")
    .description("start an empty catalog")
    .argument("<dir>", "its directory")
    .action(async (directory, options) => (await import("../commands/catalog/authoring.ts")).init(directory, options));
  withExamples(withOutput(command), "catalog init ./catalog");
}

function add(catalog: Command): void {
  const command = catalog
    .command("add")
    .description("add a release, working out what it provides, requires and supports")
    .argument("<dir>", "the catalog's directory")
    .argument("<name@version>", "the release")
    .requiredOption(
      "--from <source>",
      "manifests, a chart, a kustomization or a bundle: a path, git+URL#REF, oci://… or https://…",
    )
    .option("--path <path>", "where they are in the git repository")
    .option("--chart <name[@version]>", "the chart, when --from is a Helm repository (default version: the release's)")
    .option("--kubernetes <range>", "the Kubernetes versions that it supports (default: from the chart and its APIs)")
    .option("--upgrades-from <range>", "the versions that may upgrade to it (default: any lower one)")
    .option("--channel <name>", "its channel (repeatable; default: stable)", repeated)
    .option("--namespace <name>", "for objects that name none (default: the package's)")
    .action(async (directory, release, options) =>
      (await import("../commands/catalog/authoring.ts")).add(directory, release, options),
    );
  withExamples(
    withOutput(withFetching(withFile(command, "an Addon with the values that it needs to render"))),
    "catalog add ./catalog widget@1.0.0 --from ./chart --kubernetes '>=1.30 <=1.34'",
    "catalog add ./catalog widget@1.1.0 --from git+https://example.com/widget.git#v1.1.0 --path config/default",
    "catalog add ./catalog widget@1.2.0 --from https://charts.example.com --chart widget",
  );
}

function update(catalog: Command): void {
  const command = catalog
    .command("update")
    .description("add the releases that each package's upstream has published")
    .argument("<dir>", "the catalog's directory")
    .argument("[name...]", "only these packages")
    .option("--dry-run", "say what would be added, and write nothing")
    .action(async (directory, names, options) =>
      (await import("../commands/catalog/update.ts")).update(directory, names, options),
    );
  withExamples(withOutput(withFetching(command)), "catalog update ./catalog", "catalog update . widget --dry-run");
}

function lint(catalog: Command): void {
  const command = catalog
    .command("lint")
    .description("check a catalog's metadata, manifests, upgrade paths and CRD changes")
    .argument("<dir>", "the catalog's directory")
    .argument("[name...]", "only these packages")
    .option("--strict", "fail on warnings too")
    .option("--newest-patches", "render only the newest patch of each series")
    .option("--catalog <source>", "another catalog that may meet its requirements (repeatable)", repeated)
    .action(async (directory, names, options) =>
      (await import("../commands/catalog/authoring.ts")).lint(directory, names, options),
    );
  withFetching(withFile(command, "Addons with the values that packages need to render"));
  withExamples(
    withOutput(command, ["text", "json", "yaml", "github"]),
    "catalog lint ./catalog",
    "catalog lint . --catalog bundled -o github",
  );
}

function publish(catalog: Command): void {
  const command = catalog
    .command("publish")
    .description("push a catalog to an OCI registry")
    .argument("<dir>", "the catalog's directory")
    .argument("<reference>", "oci://HOST/REPO:TAG")
    .option("--key <file>", KEY_HELP)
    .action(async (directory, reference, options) =>
      (await import("../commands/catalog/publish.ts")).publish(directory, reference, options),
    );
  withExamples(
    withOutput(withFetching(command)),
    "catalog publish ./catalog oci://registry.example.com/team/catalog:stable --key cosign.key",
  );
}

function mirror(catalog: Command): void {
  const command = catalog
    .command("mirror")
    .description("copy a catalog with all its manifests and images, for a site with no network")
    .argument("<source>", "a catalog, as --catalog takes it, or `bundled`")
    .argument("<destination>", "oci://HOST/REPO:TAG or a directory")
    .argument("[names...]", "only these packages, each as NAME or NAME@RANGE, and what they require")
    .option(
      "--image-mirror <from=to>",
      "copy images whose names start with FROM to TO (repeatable; default: beside the catalog)",
      addMirror,
    )
    .option("--no-images", "copy no images")
    .option("--key <file>", KEY_HELP)
    .action(async (source, destination, names, options) =>
      (await import("../commands/catalog/publish.ts")).mirror(source, destination, names, options),
    );
  withExamples(
    withOutput(withFetching(withFile(command, "Addons with your values, and a Catalog with the source's publicKey"))),
    "catalog mirror bundled oci://registry.internal/addons/catalog:stable cert-manager",
    "catalog mirror oci://registry.example.com/catalog:stable ./mirror --image-mirror quay.io=registry.internal/quay",
  );
}

function importFrom(catalog: Command): void {
  const command = catalog
    .command("import")
    .description("write a native catalog from OLM's, or from the kubeadm add-on installer's configuration")
    .argument("<source>", "an OLM catalog, as --catalog takes it, or a file with an AddonInstallerConfiguration")
    .argument("<dir>", "the directory to write; files that are there already are never changed")
    .action(async (source, directory, options) =>
      (await import("../commands/catalog/authoring.ts")).importFrom(source, directory, options),
    );
  withExamples(
    withOutput(withFetching(command)),
    "catalog import oci://registry.example.com/operator-index:v1 ./catalog",
    "catalog import installer.yaml ./catalog",
  );
}

function search(catalog: Command): void {
  const command = catalog
    .command("search")
    .description("list the packages")
    .argument("[word]", "only those with this in their name, description or APIs")
    .action(async (word, options) => (await import("../commands/catalog/browse.ts")).search(word, options));
  withExamples(
    withOutput(withCluster(withCatalogFiles(command))),
    "catalog search",
    "catalog search dns --catalog ./catalog",
  );
}

function show(catalog: Command): void {
  const command = catalog
    .command("show")
    .description("show a package's releases, and the Kubernetes versions that each supports")
    .argument("<name>", "the package")
    .action(async (name, options) => (await import("../commands/catalog/browse.ts")).show(name, options));
  withExamples(withOutput(withCluster(withCatalogFiles(command))), "catalog show coredns");
}
