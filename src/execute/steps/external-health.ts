// Whether an add-on that something else installs has settled.
import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { SECRET } from "../../cluster/types.ts";
import { healthJudge } from "../../health/health.ts";
import { INSTALLERS } from "../../installers/installers.ts";
import { type Catalog, findRelease } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import { layeredHealth } from "../../model/fields.ts";
import { describeObject } from "../../model/object.ts";
import { describeStep } from "../../model/plan.ts";
import type { AddonState } from "../../model/state.ts";
import { isAt } from "../../plan/external-steps.ts";
import type { PreparedRun } from "../../prepare/prepared-run.ts";
import type { ScannedAddon } from "../../scan/scan.ts";

/** What is not yet as it should be: Helm's release, a workload, or what its reconciler reports. */
export async function unsettled(
  cluster: Cluster,
  catalog: Catalog,
  { name, version = "", helm, workloads: main = [], runs = [] }: ScannedAddon,
  { wish }: Pick<AddonState, "wish"> = {},
): Promise<string | undefined> {
  if (helm) {
    // Helm records the new version before it has applied any of it.
    const record = { ...SECRET, namespace: helm.namespace, name: `sh.helm.release.v1.${helm.name}.v${helm.revision}` };
    const status = (await cluster.get(record, { metadataOnly: true }).catch(ignoring(403)))?.metadata.labels?.status;
    if (status && status !== "deployed") return `the Helm release ${helm.namespace}/${helm.name} is ${status}`;
  }
  const pkg = catalog.packages.get(name);
  const judge = await healthJudge(layeredHealth(pkg?.health, pkg && findRelease(pkg, version)?.health, wish?.health));
  const workloads = [...new Set([...main, ...runs])];
  const objects = await Promise.all(workloads.map((ref) => cluster.get(ref)));
  for (const [at, ref] of workloads.entries()) {
    const { state, message = "it is not ready" } = objects[at]
      ? judge(objects[at], new Date())
      : { state: "gone", message: "it is gone" };
    if (state !== "healthy") return `${describeObject(ref)}: ${message}`;
  }
  const [first] = objects;
  const reports = await Promise.all(INSTALLERS.map((installer) => first && installer.unsettled?.(cluster, first)));
  return reports.find(Boolean);
}

/** A step whose add-on never turned healthy has reached its version all the same, so a new plan would go on from it. */
export async function refuseAfterUnhealthyStep({
  observed: { cluster, stored },
  catalog,
  state,
}: PreparedRun): Promise<void> {
  const run = stored.lastRun;
  const begun = run?.status.phase === "Failed" ? run.plan.spec.steps : [];
  const steps = begun.filter(
    ({ id, external }) => external && /failed|running/.test(run?.status.steps?.[id]?.result ?? ""),
  );
  if (steps.length === 0) return;
  const { findAddons } = await import("../../scan/scan.ts");
  const declared = state.addons.map(({ name, wish, package: of, stored }) => ({
    name,
    wish: { package: of, ...wish },
    isOwn: Boolean(stored),
  }));
  const found = await findAddons(cluster, catalog, declared);
  for (const step of steps) {
    const addon = found.find(({ name, version }) => name === step.addon && !isAt(version, step.from));
    const problem =
      addon &&
      (await unsettled(
        cluster,
        catalog,
        addon,
        state.addons.find(({ name }) => name === addon.name),
      ));
    if (!problem) continue;
    throw new AddonctlError(
      "refused",
      `${addon.name} has not been healthy since "${describeStep(step)}" failed in ${run?.name}: ${problem}.`,
      {
        addons: [addon.name],
        remedies: ["Repair it, or revert that change, then run the same command again."],
      },
    );
  }
}
