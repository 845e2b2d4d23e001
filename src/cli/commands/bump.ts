import { type Repository, refuseSeveralClusters } from "../../gitops/addons.ts";
import { bump as bumpInMemory, movesFor, refuseSharedPins } from "../../gitops/bump.ts";
import { messageOfKubernetes, messageOfSteps } from "../../gitops/commits.ts";
import { whyByHand } from "../../gitops/pins.ts";
import { batchesOf, nextSteps, stepsLeft } from "../../gitops/route.ts";
import { shownVersion } from "../../gitops/snapshot.ts";
import { movesOfSteps, refuseUnsettled, stepsForTargets } from "../../gitops/steps.ts";
import { type Commit, cloneOf, refuseDirty, writeCommits, writeFiles } from "../../gitops/write.ts";
import { readSavedPlan } from "../../input/user-files.ts";
import { AddonctlError } from "../../model/errors.ts";
import { describeStep, type InstallPlan, isAddonStep, isKubernetesStep, type Step } from "../../model/plan.ts";
import { minorOf } from "../../model/version.ts";
import { counted } from "../../model/words.ts";
import { indented, table } from "../../report/plain.ts";
import type { BumpOptions } from "../grammar/repository.ts";
import { printResult, say, warn } from "../output.ts";
import { fetchOptionsOf } from "../subject.ts";
import { kubernetesOf, openRepository } from "./repository.ts";

interface Change extends Commit {
  steps: Step[];
}

export async function bump(targets: string[], options: BumpOptions): Promise<void> {
  if (targets.length === 0 && options.plan === undefined) {
    throw new AddonctlError("usage", "Say what to move.", { remedies: ["Give NAME@VERSION, or --plan FILE."] });
  }
  const plan = options.plan === undefined ? undefined : await readSavedPlan(options.plan);
  const repository = await openRepository(options, { saved: plan?.spec.catalogs });
  if (options.commit) cloneOf(repository.tree, "--commit");
  refuseDirty(repository);
  const { batches, kubernetes } = plan
    ? batchesOfPlan(repository, plan, options)
    : {
        batches: [stepsForTargets(repository, targets, warn)].filter(({ length }) => length > 0),
        kubernetes: undefined,
      };
  const reasonOf = (step: Step): string | undefined =>
    whyByHand(repository.addons.find(({ name }) => name === step.addon));
  // A route's commits go as far as they can. With none before that step, its refusal says the same.
  const end = batches.findIndex((steps) => steps.some(reasonOf));
  const byHand = batches.slice(0, Math.max(end, 0)).flat().some(isAddonStep) ? batches[end]?.find(reasonOf) : undefined;
  const taken = byHand ? batches.slice(0, end) : batches;
  const changes = await changesOf(repository, taken, kubernetes, plan ? targets : [], options);
  const writes = !options.dryRun && changes.length > 0;
  const ids = writes && options.commit ? writeCommits(repository.tree, changes) : [];
  if (writes && !options.commit) writeFiles(repository.tree, new Map(changes.flatMap(({ files }) => [...files])));
  const result = changes.map(({ steps, files, message }, at) => ({
    steps,
    files: [...files.keys()].sort(),
    ...(options.commit && { message, commit: ids[at] }),
  }));
  printResult(options.output, { changes: result }, () => textOf(changes, ids, options));
  if (!byHand) return;
  const { message, exitStatus } = new AddonctlError(
    "paused",
    `Step ${byHand.id}, ${describeStep(byHand)}, has to be made by hand, since ${reasonOf(byHand)}.`,
  );
  say(`Paused: ${message}\n  → Make that change after these, commit it, and plan again for the rest.`);
  process.exitCode = exitStatus;
}

function batchesOfPlan(
  repository: Repository,
  plan: InstallPlan,
  options: BumpOptions,
): { batches: Step[][]; kubernetes: string | undefined } {
  refuseSeveralClusters(repository);
  refuseUnsettled(plan, options);
  const left = stepsLeft(repository, plan, options.kubeVersion === undefined ? undefined : kubernetesOf(options));
  const upgrade = left.find(isKubernetesStep);
  const reached = upgrade?.from ?? plan.spec.steps.findLast(isKubernetesStep)?.to ?? plan.spec.start?.kubernetes;
  const kubernetes = reached && minorOf(reached);
  if (options.commit) return { batches: batchesOf(left), kubernetes };
  const next = nextSteps(left);
  if (next.length > 0 || !upgrade) return { batches: next.length > 0 ? [next] : [], kubernetes };
  throw new AddonctlError(
    "paused",
    `The add-ons are ready for Kubernetes ${upgrade.to}, and the route waits for the cluster.`,
    {
      remedies: [
        `Upgrade Kubernetes from ${upgrade.from} to ${upgrade.to}, then run this again with --kube-version ${upgrade.to}.`,
      ],
    },
  );
}

/** Everything is worked out before anything is written. `builds` name what EKS offers for a plan's steps. */
async function changesOf(
  start: Repository,
  batches: Step[][],
  first: string | undefined,
  builds: string[],
  options: BumpOptions,
): Promise<Change[]> {
  for (const build of builds) movesFor(start, build);
  const moving = start.addons.filter(({ name }) => batches.flat().some(({ addon }) => addon === name));
  if (!options.shared && moving.length > 0) await refuseSharedPins(start, moving);
  const changes: Change[] = [];
  let [repository, kubernetes] = [start, first];
  for (const steps of batches) {
    const upgrade = steps.find(isKubernetesStep);
    if (upgrade) {
      kubernetes = upgrade.to;
      changes.push({ steps, files: new Map(), message: messageOfKubernetes(upgrade) });
      continue;
    }
    const own = steps.filter(isAddonStep);
    const moves = movesOfSteps(repository, own, builds);
    const { after, files, warnings } = await bumpInMemory(repository, moves, {
      ...options,
      fetch: fetchOptionsOf(options),
    });
    warnings.forEach(warn);
    repository = after;
    if (files.size > 0) changes.push({ steps, files, message: messageOfSteps(own, kubernetes) });
  }
  return changes;
}

function textOf(changes: Change[], ids: string[], { commit, dryRun }: BumpOptions): string {
  if (changes.length === 0) return "Nothing to change: the repository is there already.";
  const rows = changes.flatMap(({ steps, files }, at) =>
    steps.map(({ addon = "Kubernetes", action, from, to, chartVersion }, index) => [
      ...(ids.length > 0 ? [index === 0 ? (ids[at]?.slice(0, 7) ?? "") : ""] : []),
      addon,
      `${action === "kubernetes" ? from : shownVersion(from)} → ${to}${chartVersion ? ` (chart ${chartVersion})` : ""}`,
      action === "kubernetes" ? "upgrade the cluster here" : index === 0 ? [...files.keys()].sort().join(", ") : "",
    ]),
  );
  const what = commit
    ? counted(changes.length, "commit")
    : counted(new Set(changes.flatMap(({ files }) => [...files.keys()])).size, "file");
  const lead = dryRun ? `This was a dry run. It would write ${what}:` : `Wrote ${what}, and pushed nothing:`;
  const order =
    changes.length > 1 ? "\n\nMerge them one at a time, each once the one before has been applied and is healthy." : "";
  return `${lead}\n${indented(table(rows))}${order}`;
}
