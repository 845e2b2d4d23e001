// A plan for a repository: making one, and finding how far the repository has come along it.
import type { Catalog } from "../model/catalog.ts";
import { digestOf } from "../model/digest.ts";
import { AddonctlError } from "../model/errors.ts";
import { withInstances } from "../model/instances.ts";
import { chartVersionOf } from "../model/package.ts";
import {
  type AddonStep,
  type InstallPlan,
  isAddonStep,
  isKubernetesStep,
  type Step,
  withSpec,
  withWarnings,
} from "../model/plan.ts";
import type { PlanRequest } from "../model/state.ts";
import { compareVersions, minorNumber, sameVersion, seriesOf } from "../model/version.ts";
import { compareText } from "../model/words.ts";
import { plan } from "../plan/plan.ts";
import { placeOf, type Repository, refuseSeveralClusters } from "./addons.ts";
import { pinsOf, tiedTo, whyByHand } from "./pins.ts";
import { shownVersion, stateOf, warningsOf } from "./snapshot.ts";

export function planRepository(repository: Repository, kubernetes: string, asked: PlanRequest): InstallPlan {
  refuseSeveralClusters(repository);
  const state = stateOf(repository, kubernetes);
  const wishes = asked.wishes?.map(({ name, wish }) => {
    const addon = repository.addons.find((each) => each.name === name);
    return {
      name,
      wish: addon
        ? { ...(addon.pkg && addon.pkg.name !== name && { package: addon.pkg.name }), ...wish, managed: false }
        : wish,
    };
  });
  const request = { ...asked, wishes, holds: chartsBehind(repository) };
  const made = plan(withInstances(withTies(repository), state, request), state, request);
  const steps = made.spec.steps.map((step): Step => {
    const addon = repository.addons.find(({ name }) => name === step.addon);
    return isKubernetesStep(step) ? step : { ...step, external: true, ...(addon && { place: addon.place }) };
  });
  const byHand = repository.addons
    .filter((addon) => whyByHand(addon) && steps.some((step) => step.addon === addon.name))
    .map((addon) => `${addon.name} has to be moved by hand, since ${whyByHand(addon)}.`);
  const warnings = [...warningsOf(repository), ...byHand];
  return withWarnings(withSpec(made, { steps, files: fingerprints(repository) }), warnings);
}

/** Add-ons that share a pin can only move together, which to the planner is a requirement on each other. */
function withTies({ addons, catalog }: Repository): Catalog {
  const packages = new Map(catalog.packages);
  for (const addon of addons) {
    const others = addon.version ? tiedTo(addon, addons).flatMap(({ pkg }) => pkg?.name ?? []) : [];
    if (!addon.pkg || others.length === 0) continue;
    const releases = addon.pkg.releases.map((release) => {
      const ties = others.map((name) => ({ addon: name, version: seriesOf(release.version) }));
      const own = (release.requires ?? []).filter((each) => !("addon" in each && others.includes(each.addon)));
      return { ...release, requires: [...own, ...ties] };
    });
    packages.set(addon.pkg.name, { ...addon.pkg, releases });
  }
  return { ...catalog, packages };
}

/** A chart that is newer than the catalog's is known only by its series, and no "upgrade" may take it back. */
function chartsBehind({ addons }: Repository): PlanRequest["holds"] {
  return addons.flatMap(({ name, pkg, version, chartVersion }) => {
    if (!pkg || !version || !chartVersion || version !== seriesOf(version)) return [];
    const older = pkg.releases.filter(
      (release) =>
        seriesOf(release.version) === version && compareVersions(chartVersionOf(release) ?? "", chartVersion) < 0,
    );
    const versions = older.map((release) => release.version);
    return versions.length > 0 ? { name, reason: `its chart ${chartVersion} is newer`, versions } : [];
  });
}

/** Of each file that declares an add-on, without the pins, so that taking the plan's own steps does not outdate it. */
function fingerprints({ addons, tree }: Repository): { path: string; digest: string }[] {
  const declarations = addons.flatMap(({ pkg, declarations }) => (pkg ? declarations : []));
  const pins = declarations.flatMap(pinsOf).sort((a, b) => b.start - a.start);
  const files = new Set(declarations.flatMap((each) => [placeOf(each).file, each.anchor.place?.file ?? []].flat()));
  return [...files]
    .filter((path) => !tree.isDirectory(path) && !path.endsWith(".lock"))
    .sort(compareText)
    .map((path) => {
      const own = pins.filter(({ file }) => file === path).filter(({ start }, at, all) => all[at - 1]?.start !== start);
      const blank = (text: string, { start, end }: (typeof pins)[number]): string =>
        text.slice(0, start).replace(/v$/, "") + text.slice(end);
      return { path, digest: digestOf(own.reduce(blank, tree.text(path).value).replaceAll("\r\n", "\n")) };
    });
}

function stale(problem: string): AddonctlError {
  return new AddonctlError("stale-plan", `The plan is stale: ${problem}. Nothing was written.`, {
    remedies: ["Make it again with addonctl plan --repo, with the same --repo and --environment."],
  });
}

/** The steps that are still to be taken. `kubernetes` is where the user says that the cluster is now. */
export function stepsLeft(repository: Repository, { spec }: InstallPlan, kubernetes: string | undefined): Step[] {
  const now = new Map(fingerprints(repository).map(({ path, digest }) => [path, digest]));
  const changed = spec.files?.find(({ path, digest }) => now.get(path) !== digest);
  if (changed) throw stale(`${changed.path} has changed since it was made`);
  const done = new Set<Step>();
  for (const { name, pkg, version, declarations } of repository.addons) {
    const own = spec.steps.filter(({ addon }) => addon === name);
    const start = spec.start?.addons.find((each) => each.name === name)?.version;
    // EKS offers its own patches.
    const isAt = (other = ""): boolean =>
      version !== undefined &&
      (declarations[0].source.kind === "eks" && other !== start && seriesOf(start ?? "") !== seriesOf(version)
        ? seriesOf(other) === seriesOf(version)
        : sameVersion(other, version) && (other === version || version !== seriesOf(version)));
    const reached = own.findLastIndex(({ to }) => isAt(to));
    for (const step of own.slice(0, reached + 1)) done.add(step);
    if (!pkg || reached >= 0 || isAt(start) || (!start && !version)) continue;
    throw stale(
      `${name} is at ${shownVersion(version)}, and the plan ${start ? `starts from ${start}` : "does not know of it"}`,
    );
  }
  const gone =
    spec.files && spec.start?.addons.find(({ name }) => !repository.addons.some((each) => each.name === name));
  if (gone) throw stale(`${gone.name} is no longer in the repository`);
  for (const step of spec.steps.toReversed()) {
    if (isKubernetesStep(step) && kubernetes && minorNumber(step.to) <= minorNumber(kubernetes)) done.add(step);
    if (!done.has(step)) continue;
    for (const earlier of spec.steps.filter(({ id }) => step.after.includes(id))) {
      if (isKubernetesStep(earlier)) done.add(earlier);
      else if (!done.has(earlier)) throw stale(`${step.addon ?? "Kubernetes"} has moved ahead of ${earlier.addon}`);
    }
  }
  return spec.steps.filter((step) => !done.has(step));
}

/** The steps in order, with those together that are only valid together. A Kubernetes step stands alone. */
export function batchesOf(steps: Step[]): Step[][] {
  const batches: Step[][] = [];
  for (const step of steps) {
    const last = batches.at(-1);
    const joins =
      step.group && last?.every(({ group, addon }) => group === step.group && addon && addon !== step.addon);
    if (last && joins && isAddonStep(step)) last.push(step);
    else batches.push([step]);
  }
  return batches;
}

/** What can be merged now, in any order. */
export function nextSteps(left: Step[]): AddonStep[] {
  const waitsOutside = (batch: Step[]): boolean =>
    batch.some(({ after }) => left.some((other) => after.includes(other.id) && !batch.includes(other)));
  return batchesOf(left)
    .filter((batch) => !waitsOutside(batch))
    .flat()
    .filter(isAddonStep);
}
