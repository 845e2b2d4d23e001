import type { Catalog } from "../../model/catalog.ts";
import { packageName } from "../../model/instances.ts";
import type { Package, ReleaseFacts } from "../../model/package.ts";
import type { InstallPlan, Step } from "../../model/plan.ts";
import { isKnown, knownFacts } from "../../model/series.ts";
import { compareText } from "../../model/words.ts";
import { diffOf, type StepDiff } from "../diff/diff.ts";
import type { PlanReport } from "../formats.ts";
import { type Review, reviewOf } from "../review.ts";
import { type Stage, stagesOf } from "../route.ts";

/** One add-on's way through the plan. */
export interface Track {
  name: string;
  packageName: string;
  pkg: Package | undefined;
  start: string | undefined;
  end: string | undefined;
  /** For each stage, the add-on's steps in it and the versions that run there. */
  stages: { steps: Step[]; versions: string[] }[];
  /** Each version that it passes, with its facts or those of its series, if the catalog has any. */
  releases: Map<string, ReleaseFacts | undefined>;
  moves: boolean;
}

/** What the sections of the page are drawn from. */
export interface View {
  plan: InstallPlan;
  review: Review;
  stages: Stage[];
  /** Those that move come first. */
  tracks: Track[];
  diffs: Map<string, StepDiff>;
  /** The id of a section's element. Several plans may share a page. */
  id(section: string): string;
  /** The id of a step's element. A step's own id may be any text. */
  anchor(id: string): string;
}

export function viewOf(report: PlanReport, prefix = ""): View {
  const { plan, catalog, changes = [] } = report;
  const { start, steps } = plan.spec;
  const stages = stagesOf(plan);
  const installed = new Map<string, string | undefined>(start?.addons.map(({ name, version }) => [name, version]));
  for (const { addon, from } of steps) if (addon && !installed.has(addon)) installed.set(addon, from);
  const positions = new Map(steps.map(({ id }, index) => [id, index + 1]));
  return {
    plan,
    review: reviewOf(plan, report),
    stages,
    tracks: [...installed]
      .map(([name, version]) => trackOf(name, version, stages, catalog))
      .sort((a, b) => Number(b.moves) - Number(a.moves) || compareText(a.name, b.name)),
    diffs: new Map(diffOf(changes).map((diff) => [diff.step, diff])),
    id: (section) => prefix + section,
    anchor: (id) => `${prefix}step-${positions.get(id)}`,
  };
}

export function followsKubernetes(step: Step | undefined, { opener }: Stage): boolean {
  return step?.group !== undefined && step.group === opener?.group;
}

function trackOf(name: string, start: string | undefined, all: Stage[], catalog: Catalog | undefined): Track {
  const pkg = catalog?.packages.get(name);
  let current = start;
  const stages = all.map((stage) => {
    const steps = stage.steps.filter(({ addon }) => addon === name);
    // A follower leaves its release together with the minor, so that release does not count as running here.
    const versions = [followsKubernetes(steps[0], stage) ? undefined : current, ...steps.map(({ to }) => to)];
    if (steps.length > 0) current = steps.at(-1)?.to;
    return { steps, versions: versions.filter((version) => version !== undefined) };
  });
  const factsOf = (version: string): ReleaseFacts | undefined => {
    const known = knownFacts(pkg, version);
    return isKnown(known) ? known.facts : undefined;
  };
  const passed = stages.flatMap(({ versions }) => versions);
  return {
    name,
    packageName: catalog ? packageName(catalog, name) : name,
    pkg,
    start,
    end: current,
    stages,
    releases: new Map(passed.map((version) => [version, factsOf(version)])),
    moves: stages.some(({ steps }) => steps.length > 0),
  };
}
