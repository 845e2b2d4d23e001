// `apply` over several contexts. Each cluster has a run of its own, and its journal is all the state there is.
import { type ApplyOptions, apply, resultOf } from "../../engine.ts";
import { today } from "../../input/clock.ts";
import { digestOfData } from "../../model/digest.ts";
import { AddonctlError } from "../../model/errors.ts";
import { cutIntoWaves } from "../../model/fleet-waves.ts";
import type { InstallPlan } from "../../model/plan.ts";
import { counted } from "../../model/words.ts";
import type { FleetEntry } from "../../report/fleet.ts";
import { errorsIn, notStarted, rolloutText, wavesText } from "../../report/rollout.ts";
import { whileChanging } from "../failure.ts";
import type { ApplyFlags } from "../grammar/changing.ts";
import { printResult, say } from "../output.ts";
import { showFleetProgress, showProgress } from "../progress.ts";
import { placedIn, readAsked } from "../request.ts";
import { applyOptionsOf, goAheadOn, refuseUnlessConfirmable, STOPPING } from "../run.ts";
import {
  acrossFleet,
  askedOfOne,
  connectTo,
  loadSubject,
  openChosenCatalogs,
  prepareOptionsOf,
  type Subject,
  subjectsOf,
} from "../subject.ts";
import { onInterrupt } from "../terminal.ts";

const CLUSTERS_AT_ONCE = 8;

type Applied = Awaited<ReturnType<typeof apply>>;
type Applier = (subject: Subject, more: ApplyOptions) => Promise<Applied>;

export async function applyToFleet(names: string[], flags: ApplyFlags): Promise<void> {
  const { subjects } = subjectsOf({ kubeconfig: flags.kubeconfig, context: flags.context });
  const applyTo = await applierOf(names, flags);
  const waves = cutIntoWaves(subjects.map(nameOf), flags.waves);
  say(`Planning and checking ${counted(subjects.length, "cluster")}.`);
  const checked = await acrossFleet(subjects, (subject) => applyTo(subject, { dryRun: true }), CLUSTERS_AT_ONCE);
  refuseTwins(checked);
  const plans = checked.map((entry) => ("result" in entry ? { ...entry, result: entry.result.plan } : entry));
  const preview = wavesText(waves, plans, today());
  const finish = (clusters: FleetEntry<InstallPlan>[], text: string): void => {
    errorsIn(clusters).forEach(say);
    printResult(flags.output, { clusters }, () => text);
  };
  if (flags.dryRun) return finish(plans, preview);

  let clusters: FleetEntry<InstallPlan>[];
  if (checked.some((entry) => "error" in entry && entry.error.code !== "cluster-unreachable")) {
    const why = "another cluster has not passed its checks";
    clusters = checked.map((entry) => ("error" in entry ? entry : notStarted(entry.cluster, why)));
  } else {
    if (checked.some((entry) => "result" in entry && !entry.result.isIdle)) {
      refuseUnlessConfirmable(flags);
      if (flags.output === "text") printResult("text", undefined, () => preview);
      else say(preview);
      if (!flags.yes) await goAheadOn(`${counted(subjects.length, "cluster")}, in ${counted(waves.length, "wave")}`);
    }
    clusters = await whileChanging(() => runWaves(waves, plans, applyTo, flags));
  }
  finish(clusters, `\n${rolloutText(waves, clusters)}`);
}

const nameOf = ({ context = "" }: Subject): string => context;

/** A cluster's turn may come hours after its check, so each call reads, plans and checks it anew. */
async function applierOf(names: string[], flags: ApplyFlags): Promise<Applier> {
  const { asked, wanted, saved } = await readAsked(names, flags);
  return async ({ context }, more) => {
    const options = { ...flags, context };
    const own =
      "spec" in asked || !asked.allowUnsupported
        ? asked
        : askedOfOne(asked, await loadSubject(options, { wanted, about: asked }));
    const cluster = await connectTo(options);
    try {
      const catalog = await openChosenCatalogs(options, { wanted, cluster, saved });
      const settings = { ...applyOptionsOf(cluster, options, prepareOptionsOf(options)), ...more };
      return await apply(cluster, { asked: own, catalog }, settings).catch(placedIn(wanted));
    } finally {
      cluster.close();
    }
  };
}

/** Two runs on one cluster would be in each other's way. */
function refuseTwins(checked: FleetEntry<Applied>[]): void {
  const seen = new Map<string, string>();
  for (const entry of checked) {
    const identity = "result" in entry && entry.result.plan.spec.cluster;
    if (!identity) continue;
    const key = `${identity.server} ${identity.uid}`;
    if (seen.has(key)) {
      throw new AddonctlError("usage", `The contexts ${seen.get(key)} and ${entry.cluster} are the same cluster.`, {
        remedies: ["Give --context only one of them."],
      });
    }
    seen.set(key, entry.cluster);
  }
}

async function runWaves(
  waves: string[][],
  checked: FleetEntry<InstallPlan>[],
  applyTo: Applier,
  flags: ApplyFlags,
): Promise<FleetEntry<InstallPlan>[]> {
  const rows = await showFleetProgress(waves, (flags.kubernetesHook ?? flags.externalHook) !== undefined);
  const { signal, stopListening } = onInterrupt(() => rows.tell("addonctl", STOPPING, true));
  const ended = new Map(checked.flatMap((entry) => ("error" in entry ? [[entry.cluster, entry]] : [])));
  const results = new Map<string, FleetEntry<InstallPlan>>(ended);
  let stoppedAt: string | undefined;

  const run = async (subject: Subject & { plan: InstallPlan }): Promise<InstallPlan | undefined> => {
    if (stoppedAt !== undefined) return undefined;
    const name = nameOf(subject);
    const progress = await showProgress((line) => rows.tell(name, line));
    try {
      signal.throwIfAborted();
      rows.tell(name, "checking again");
      const { plan, outcome } = await applyTo(subject, {
        signal,
        onEvent: (event) => (event.type === "note" ? rows.tell(name, event.message, true) : progress.onEvent(event)),
        onWait: (message) => rows.tell(name, `waiting  ${message}`),
        confirm: async (now) => (flags.yes ? undefined : refuseUnlessConfirmed(now, subject.plan)),
      });
      const done = outcome ? resultOf(outcome) : plan;
      rows.tell(name, "finished");
      return done;
    } catch (error) {
      stoppedAt ??= name;
      rows.tell(name, "stopped");
      throw error;
    } finally {
      progress.stop();
    }
  };

  try {
    for (const wave of waves) {
      const due = checked.flatMap((entry) =>
        "result" in entry && wave.includes(entry.cluster) ? { context: entry.cluster, plan: entry.result } : [],
      );
      for (const entry of await acrossFleet(due, run, CLUSTERS_AT_ONCE)) {
        if ("error" in entry) results.set(entry.cluster, entry);
        else if (entry.result) results.set(entry.cluster, { ...entry, result: entry.result });
      }
      stoppedAt ??= wave.find((name) => ended.has(name));
    }
  } finally {
    stopListening();
    rows.stop();
  }
  return waves.flat().map((name) => results.get(name) ?? notStarted(name, `the rollout stopped at ${stoppedAt}`));
}

function refuseUnlessConfirmed(now: InstallPlan, confirmed: InstallPlan): void {
  const essence = ({ spec }: InstallPlan): string =>
    digestOfData([
      spec.steps.map(({ action, addon, from, to, digest }) => [action, addon, from, to, digest]),
      spec.wishes,
    ]);
  if (essence(now) === essence(confirmed)) return;
  throw new AddonctlError(
    "stale-plan",
    "The cluster has changed, and its plan is no longer the one that was confirmed.",
    {
      remedies: ["Run the same command again, and review the new plan."],
    },
  );
}
