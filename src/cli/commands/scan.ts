import { existsSync, writeFileSync } from "node:fs";
import { identify } from "../../cluster/api-servers.ts";
import type { WantedState } from "../../engine.ts";
import { apisForSnapshot } from "../../findings/findings.ts";
import type { WantedState as Declared } from "../../input/user-files.ts";
import { toYaml } from "../../input/yaml.ts";
import type { Snapshot } from "../../model/addon.ts";
import { AddonctlError, messageOf } from "../../model/errors.ts";
import { API_VERSION, SYSTEM_NAMESPACE } from "../../model/object.ts";
import { installsIn } from "../../model/state.ts";
import { counted } from "../../model/words.ts";
import { allFactsOf } from "../../observe/cluster-facts.ts";
import { inspectionOf, observeFor, withoutSecrets } from "../../observe/observe.ts";
import { inspect } from "../../scan/inspection/inspect.ts";
import { type Scan, scanCluster, snapshotOf } from "../../scan/scan.ts";
import { scanText } from "../../scan/scan-text.ts";
import type { ScanOptions } from "../grammar/inspecting.ts";
import type { CatalogOptions, ClusterOptions, OutputOptions } from "../grammar/options.ts";
import { refuseWithoutRepository } from "../grammar/repository.ts";
import { printResult, say, warn } from "../output.ts";
import { connectTo, loadSubject, openChosenCatalogs, readCatalogFiles } from "../subject.ts";

// Not .yaml, so that `-f DIRECTORY` passes over it.
const SECRETS_SUFFIX = ".secrets";
const PINS = "# Each version is pinned, so that adopting moves nothing. Widen or delete the pins before an upgrade.\n";

export async function scan(options: ScanOptions): Promise<void> {
  if (options.repo !== undefined) return (await import("./repository.ts")).scanRepository(options);
  refuseWithoutRepository({ "--environment": options.environment, "--kube-version": options.kubeVersion });
  const { kubeconfig, context = [], wanted: file, out } = options;
  if (out === undefined && new Set(context).size > 1) {
    throw new AddonctlError("usage", "Each cluster gets a snapshot of its own, so several contexts need a directory.", {
      remedies: ["Add --out DIRECTORY."],
    });
  }
  if (file) refuseToOverwrite([file, file + SECRETS_SUFFIX]);
  const declared = await readCatalogFiles(options);
  const take = (where: ClusterOptions) => scanOne(where, options, declared);
  if (out !== undefined) return (await import("./scan-fleet.ts")).scanFleet(options, out, take);

  const { snapshot, found, wanted, warnings } = await take({ kubeconfig, context: context[0] });
  say(scanText(found));
  for (const warning of [...warnings, ...(snapshot.inspection.gaps ?? []).map(({ reason }) => reason)]) warn(warning);
  if (file && wanted) writeWanted(file, wanted);
  printResult(options.output, { ...snapshot, metadata: { scan: accountOf(found, warnings) } }, () => toYaml(snapshot));
}

async function scanOne(where: ClusterOptions, options: ScanOptions, declared: Declared) {
  const cluster = await connectTo(where);
  try {
    const catalog = await openChosenCatalogs(options, { wanted: declared, cluster });
    const [found, facts, identity] = await Promise.all([
      scanCluster(cluster, catalog),
      allFactsOf(cluster),
      identify(cluster),
    ]);
    const apis = apisForSnapshot(catalog, found.addons);
    const seen = await inspect(cluster, { apis, movesKubernetes: true, listing: found.listing });
    const needsRecords = options.wanted || found.addons.some(({ isOwn }) => isOwn);
    const observed = needsRecords ? await observeFor(cluster, "everything") : undefined;
    const inspection = observed ? withoutSecrets(observed, seen) : seen;
    const engine = options.wanted ? await import("../../engine.ts") : undefined;
    const wanted = observed && (await engine?.wantedState(observed, catalog, found.addons));
    const warnings = [...(catalog.warnings ?? []), ...found.warnings, ...(wanted?.warnings ?? [])];
    return { snapshot: { ...snapshotOf(found), identity, cluster: facts, inspection }, found, wanted, warnings };
  } finally {
    cluster.close();
  }
}

function accountOf({ addons, unrecognised, applications }: Scan, warnings: string[]): unknown {
  const recognised = addons.map(({ name, version, wish, evidence, maker }) => ({
    name,
    version,
    namespace: wish.namespace,
    evidence,
    owner: maker?.name,
  }));
  return { recognised, unrecognised, applications, warnings };
}

function refuseToOverwrite(files: string[]): void {
  const existing = files.find((file) => existsSync(file));
  if (existing) {
    throw new AddonctlError("usage", `${existing} exists, and scan does not overwrite it.`, {
      remedies: ["Delete it, or give --wanted another file."],
    });
  }
}

function writeWanted(file: string, { addons, secrets }: WantedState): void {
  if (addons.length === 0) {
    warn(`There is nothing to adopt, so ${file} was not written.`);
    return;
  }
  const isAnyAdopted = addons.some(({ spec }) => spec.managed !== false);
  writePrivately(file, addons, isAnyAdopted ? PINS : "");
  if (!isAnyAdopted) {
    say(`\nWrote ${file}. None of its add-ons can be adopted, so each has managed: false.`);
    return;
  }
  say(`\nWrote the specs of ${counted(addons.length, "add-on")} to ${file}. To adopt them:`);
  if (secrets.length > 0) {
    const namespace = { apiVersion: "v1", kind: "Namespace", metadata: { name: SYSTEM_NAMESPACE } };
    writePrivately(file + SECRETS_SUFFIX, [namespace, ...secrets]);
    say(`  kubectl apply --server-side -f ${file}${SECRETS_SUFFIX}   # values that look secret; delete it afterwards`);
  }
  say(`  addonctl apply -f ${file} --adopt   # with the same --catalog`);
}

function writePrivately(file: string, documents: unknown[], header = ""): void {
  try {
    writeFileSync(file, header + documents.map(toYaml).join("---\n"), { flag: "wx", mode: 0o600 });
  } catch (cause) {
    throw new AddonctlError("usage", `${file} cannot be written: ${messageOf(cause)}`, {
      remedies: ["Give --wanted a file in a directory that exists, and that you may write to."],
      cause,
    });
  }
}

export async function snapshot(options: ClusterOptions & CatalogOptions & OutputOptions): Promise<void> {
  const wanted = await readCatalogFiles(options);
  const { catalog, state, observed } = await loadSubject(options, { wanted, needsCatalog: false, about: "everything" });
  const document: Snapshot = {
    apiVersion: API_VERSION,
    kind: "ClusterSnapshot",
    identity: state.identity,
    kubernetes: state.kubernetes,
    addons: state.addons.map(({ name, package: of, version, kubeVersion, found, wish = {}, automatic }) => ({
      name,
      package: of,
      version,
      kubeVersion,
      found,
      ...(Object.keys(wish).length > 0 && { spec: wish }),
      ...(automatic && { automatic }),
    })),
    installs: installsIn(state.addons),
    unreadable: state.unreadable?.length ? state.unreadable : undefined,
    cluster: observed && (await allFactsOf(observed.cluster)),
    apis: state.apis?.filter((api) => !api.startsWith("addonctl.dev/")).sort(),
    inspection:
      observed &&
      (await inspectionOf(observed, { apis: apisForSnapshot(catalog, state.addons), movesKubernetes: true })),
  };
  printResult(options.output, document, () => "");
}
