// Each add-on starts at its oldest series for the oldest sandbox, and ends at its newest release for the newest.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs, promisify } from "node:util";
import { openCatalogs } from "../../src/catalog/open.ts";
import { installedPath } from "../../src/input/installation.ts";
import { toYaml } from "../../src/input/yaml.ts";
import { BUNDLED } from "../../src/model/catalog.ts";
import { oldestFirst } from "../../src/model/expand-package.ts";
import { API_VERSION } from "../../src/model/object.ts";
import type { Package, Release } from "../../src/model/package.ts";
import type { InstallPlan } from "../../src/model/plan.ts";
import { seriesOf, supportsKubernetes } from "../../src/model/version.ts";
import { kubeconfigIn } from "../../src/sandbox/directory.ts";
import { sandboxDown, sandboxUp } from "../../src/sandbox/sandbox.ts";

const { values, positionals } = parseArgs({
  options: {
    catalog: { type: "string", default: BUNDLED },
    from: { type: "string", default: "1.29" },
    to: { type: "string", default: "1.34" },
    "allow-unsupported": { type: "string", multiple: true, default: [] },
  },
  allowPositionals: true,
});
const command = installedPath("dist", "addonctl.js");
/** A sandbox runs no container and has no storage, so these never turn ready. */
const NEVER_READY = ["APIService", "PersistentVolumeClaim"];

const { packages } = await openCatalogs([{ source: values.catalog }]);
const starts = new Map<Package, Release>();
for (const name of positionals) {
  const pkg = packages.get(name);
  const start = pkg && startOf(pkg);
  if (start) starts.set(pkg, start);
  else report(name, pkg ? `has no manifests for Kubernetes ${values.from}` : "is not in the catalog");
}
for (const group of withoutRivals([...starts.keys()])) await walk(group);

function startOf({ releases }: Package): Release | undefined {
  const fitting = oldestFirst(releases).filter(
    ({ manifests, withdrawn, kubernetes }) => manifests && !withdrawn && supportsKubernetes(kubernetes, values.from),
  );
  return fitting.findLast(({ version }) => seriesOf(version) === seriesOf(fitting[0]?.version ?? ""));
}

/** Add-ons share a sandbox, since its upgrades take most of the time. Two that provide the same cannot. */
function withoutRivals(all: Package[]): Package[][] {
  const provided = ({ releases }: Package): string[] => releases.flatMap(({ provides = [] }) => provides);
  const groups: Package[][] = [];
  for (const pkg of all) {
    const own = new Set(provided(pkg));
    const group = groups.find((each) => !each.flatMap(provided).some((api) => own.has(api)));
    if (group) group.push(pkg);
    else groups.push([pkg]);
  }
  return groups;
}

async function walk(group: Package[]): Promise<void> {
  const directory = mkdtempSync(join(tmpdir(), "addonctl-walk-"));
  const sandbox = join(directory, "sandbox");
  const apply = async (versionOf: (pkg: Package) => string | undefined, ...flags: string[]): Promise<InstallPlan> => {
    const file = join(directory, "addons.yaml");
    writeFileSync(file, group.map((pkg) => toYaml(addonOf(pkg, versionOf(pkg)))).join("---\n"));
    const args = [
      command,
      "apply",
      "-f",
      file,
      "--catalog",
      values.catalog,
      "--yes",
      "--no-rollback",
      "-o",
      "json",
      ...flags,
    ];
    const env = { ...process.env, KUBECONFIG: kubeconfigIn(sandbox) };
    return JSON.parse((await promisify(execFile)(process.execPath, args, { env, maxBuffer: 2 ** 28 })).stdout);
  };
  try {
    await sandboxUp(sandbox, { kubernetes: values.from, owner: process.pid });
    await apply((pkg) => starts.get(pkg)?.version);
    const hook = `"${process.execPath}" "${command}" sandbox upgrade $ADDONCTL_KUBERNETES_TO`;
    const { steps } = (
      await apply(() => undefined, "--latest", "--to-kubernetes", values.to, "--kubernetes-hook", hook)
    ).spec;
    for (const pkg of group) {
      const hops = steps.flatMap(({ addon, to }) => (addon === pkg.name ? (to ?? []) : []));
      console.log(`${pkg.name}: walked ${[starts.get(pkg)?.version, ...hops].join(" → ")}`);
    }
  } catch (error) {
    const { stdout = "", stderr = String(error) } = error as { stdout?: string; stderr?: string };
    const reason = JSON.parse(stdout || "{}").error?.message ?? stderr.split("\n").slice(-20).join("\n");
    report(group.map(({ name }) => name).join(", "), `stopped:\n${reason}`);
  } finally {
    await sandboxDown(sandbox);
    rmSync(directory, { recursive: true, force: true });
  }
}

function addonOf({ name, exampleValues }: Package, version: string | undefined): unknown {
  const allowUnsupported = values["allow-unsupported"].includes(name);
  const spec = { version, allowUnsupported, values: exampleValues, health: { ignore: NEVER_READY } };
  return { apiVersion: API_VERSION, kind: "Addon", metadata: { name }, spec };
}

function report(subject: string, problem: string): void {
  console.error(`${subject}: ${problem}`);
  process.exitCode = 1;
}
