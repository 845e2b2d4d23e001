import { existsSync, writeFileSync } from "node:fs";
import { toYaml } from "../../input/yaml.ts";
import { AddonctlError, messageOf } from "../../model/errors.ts";
import { SYSTEM_NAMESPACE } from "../../model/object.ts";
import { counted } from "../../model/words.ts";
import { allFactsOf } from "../../prepare/observe/cluster-facts.ts";
import { type Scan, scanCluster, snapshotOf } from "../../scan/scan.ts";
import { scanText } from "../../scan/scan-text.ts";
import { type WantedState, wantedState } from "../../scan/wanted.ts";
import type { ScanOptions } from "../grammar/inspecting.ts";
import { printResult, say, warn } from "../output.ts";
import { connectTo, openChosenCatalogs, readCatalogFiles } from "../situation.ts";

// Not .yaml, so that `-f DIRECTORY` passes over it.
const SECRETS_SUFFIX = ".secrets";
const PINS = "# Each version is pinned, so that adopting moves nothing. Widen or delete the pins before an upgrade.\n";

export async function scan(options: ScanOptions): Promise<void> {
  const file = options.wanted;
  if (file) refuseToOverwrite([file, file + SECRETS_SUFFIX]);
  const declared = await readCatalogFiles(options);
  const cluster = await connectTo(options);
  const catalog = await openChosenCatalogs(options, { wanted: declared, cluster });
  const [found, facts] = await Promise.all([scanCluster(cluster, catalog), allFactsOf(cluster)]).finally(() =>
    cluster.close(),
  );
  const wanted = file ? wantedState(found.addons, catalog) : undefined;
  const warnings = [...(catalog.warnings ?? []), ...found.warnings, ...(wanted?.warnings ?? [])];

  say(scanText(found));
  for (const warning of warnings) warn(warning);
  if (file && wanted) writeWanted(file, wanted);
  const snapshot = { ...snapshotOf(found), cluster: facts };
  printResult(options.output, { ...snapshot, metadata: { scan: accountOf(found, warnings) } }, () => toYaml(snapshot));
}

function accountOf({ addons, unrecognised }: Scan, warnings: string[]): unknown {
  const recognised = addons.map(({ name, version, wish, evidence }) => ({
    name,
    version,
    namespace: wish.namespace,
    evidence,
  }));
  return { recognised, unrecognised, warnings };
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
  writePrivately(file, addons, PINS);
  say(`\nWrote the wishes of ${counted(addons.length, "add-on")} to ${file}. To adopt them:`);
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
