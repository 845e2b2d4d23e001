import type { Cluster } from "../../cluster/cluster.ts";
import { sleep } from "../../cluster/retry.ts";
import { AddonctlError } from "../../model/errors.ts";
import { packageName } from "../../model/instances.ts";
import { type AddonStep, describeStep, isKubernetesStep } from "../../model/plan.ts";
import type { AddonState } from "../../model/state.ts";
import { externalAddons, externalProgress } from "../../plan/external-steps.ts";
import { acceptedIn } from "../../prepare/progress.ts";
import { finalSpec } from "../../prepare/rendered-step.ts";
import type { ScannedAddon } from "../../scan/scan.ts";
import type { RunContext } from "../context.ts";
import { throughHook, type WaitFor } from "../hook/step.ts";
import { unsettled } from "./external-health.ts";

const DEFAULT_TIMEOUT_MS = 30 * 60_000;
const LONGEST_POLL_MS = 15_000;

interface Sighting {
  isDone: boolean;
  /** As in `at 1.2.3`, or `not found`. */
  where: string;
  scanned: ScannedAddon | undefined;
}

/**
 * An external step is done once its add-on is found at a version that serves the route. With a hook, the run has it
 * moved there, and waits until it is healthy too. Without one, the run pauses.
 */
export async function runExternalStep(context: RunContext, step: AddonStep, begin: () => Promise<void>): Promise<void> {
  const { cluster, options } = context;
  const { addon, from = "", to = "", chartVersion = "", owner = "" } = step;
  if (!options.externalHook) {
    const { isDone, where } = await look(context, cluster, step);
    if (!isDone) throw pauseFor(step, where);
    return;
  }
  await throughHook(context, step, {
    command: options.externalHook,
    environment: {
      ADDONCTL_ADDON: addon,
      ADDONCTL_FROM: from,
      ADDONCTL_TO: to,
      ADDONCTL_CHART_VERSION: chartVersion,
      ADDONCTL_OWNER: owner,
    },
    timeoutMs: options.externalTimeoutMs ?? DEFAULT_TIMEOUT_MS,
    timeoutFlag: "--external-timeout",
    async start() {
      const { isDone } = await look(context, cluster, step);
      await begin();
      return !isDone;
    },
    until: (bounded, waitFor) => untilSettled(context, bounded, step, waitFor),
  });
}

async function untilSettled(context: RunContext, cluster: Cluster, step: AddonStep, waitFor: WaitFor): Promise<void> {
  const { catalog, state } = context.prepared;
  const { addon, to } = step;
  waitFor(addon, to ? `reach ${to}` : "go");
  // Each look lists the cluster's workloads, so they grow rarer.
  for (let pollMs = 250; ; pollMs = Math.min(pollMs * 1.5, LONGEST_POLL_MS)) {
    const { isDone, where, scanned } = await look(context, cluster, step);
    const problem =
      isDone &&
      scanned &&
      (await unsettled(
        cluster,
        catalog,
        scanned,
        state.addons.find(({ name }) => name === addon),
      ));
    if (isDone && !problem) return;
    waitFor(addon, problem ? `turn healthy (${problem})` : `${to ? `reach ${to}` : "go"} (it is ${where})`);
    await sleep(pollMs, cluster.scope.signal);
  }
}

async function look({ prepared, run }: RunContext, cluster: Cluster, step: AddonStep): Promise<Sighting> {
  const { catalog, state, plan } = prepared;
  const { addon } = step;
  const { steps } = run.plan.spec;
  const behind = steps.filter(({ id, external }) => !external && run.status.steps?.[id]?.result === "done");
  const addons = new Map<string, AddonState>(state.addons.map((each) => [each.name, each]));
  for (const { addon: name, to } of behind)
    if (name) addons.set(name, { name, package: packageName(catalog, name), version: to });

  const external = externalAddons(steps, state);
  const declared = [...new Set([...addons.keys(), ...external])].map((name) => {
    const wish = { ...finalSpec(run.plan, state, name).wish, package: packageName(catalog, name) };
    return { name, wish, isOwn: !external.has(name) };
  });
  const { findAddons, foundOf } = await import("../../scan/scan.ts");
  const scanned = await findAddons(cluster, catalog, declared);
  const found = foundOf(scanned);
  for (const name of external) {
    if (catalog.packages.has(name))
      addons.set(name, { name, package: packageName(catalog, name), wish: addons.get(name)?.wish, ...found.get(name) });
  }
  const kubernetes = behind.findLast(isKubernetesStep)?.to ?? state.kubernetes;
  const now = { ...state, kubernetes, addons: [...addons.values()] };
  const ids = new Set(behind.map(({ id }) => id));
  const { done, misfits } = externalProgress(catalog, now, run.plan, ids, acceptedIn(plan, state));
  const version = addons.get(addon)?.version;
  const misfit = misfits.has(addon) ? `, which does not serve the route: ${misfits.get(addon)}` : "";
  const where = version ? `at ${version}${misfit}` : found.has(addon) ? "at no known version" : "not found";
  return { isDone: done.has(step.id), where, scanned: scanned.find(({ name }) => name === addon) };
}

function pauseFor(step: AddonStep, where: string): AddonctlError {
  const { addon, to, chartVersion, owner = "whatever manages it" } = step;
  const chart = chartVersion ? ` (chart ${chartVersion})` : "";
  return new AddonctlError(
    "paused",
    `The run waits for you to ${describeStep(step)}${chart}, since ${addon} is not managed by addonctl. It is ${where}.`,
    {
      addons: [addon],
      remedies: [
        `Make that change with ${owner}, then run the same command again.`,
        ...(to ? ["Another version will do, if the rest of the plan is valid with it."] : []),
        "To have addonctl ask for it, give --external-hook CMD.",
      ],
    },
  );
}
