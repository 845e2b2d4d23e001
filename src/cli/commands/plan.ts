import { writeFileSync } from "node:fs";
import type { WantedState } from "../../input/user-files.ts";
import { AddonctlError, messageOf } from "../../model/errors.ts";
import type { InstallPlan } from "../../model/plan.ts";
import type { PlanRequest } from "../../model/state.ts";
import { plan as planRoute } from "../../plan/plan.ts";
import { planFleetText } from "../../report/fleet.ts";
import type { PlanReport } from "../../report/formats.ts";
import { compileForShortRun } from "../engine.ts";
import { acrossFleet, subjectsOf } from "../fleet.ts";
import type { PlanOptions } from "../grammar/planning.ts";
import { printResult, say } from "../output.ts";
import { printPlan } from "../print-plan.ts";
import { placedIn, readRequest } from "../request.ts";
import { prepareOptionsOf } from "../settings.ts";
import { type Subject, situationOf } from "../situation.ts";

const HAS_STEPS = 6;

export async function plan(given: string[], options: PlanOptions): Promise<void> {
  const { subjects, names } = subjectsOf(options);
  const { request, wanted } = await readRequest([...given, ...names], options);
  const planFor = (subject: Subject): Promise<PlanReport> =>
    report(subject, request, wanted, options).catch(placedIn(wanted));
  let plans: InstallPlan[];
  if (subjects.length > 1) {
    refuseForFleet(options);
    const clusters = await acrossFleet(subjects, async (subject) => (await planFor(subject)).plan);
    printResult(options.output, { clusters }, () =>
      planFleetText(clusters, options.output === "markdown" ? "markdown" : "text"),
    );
    plans = clusters.flatMap((entry) => ("result" in entry ? [entry.result] : []));
  } else {
    const planned = await planFor(subjects[0] ?? {});
    if (options.out) save(planned.plan, options.out, options);
    await printPlan(options.output, planned);
    plans = [planned.plan];
  }
  if (options.exitCode && plans.some(({ spec }) => spec.steps.length > 0)) process.exitCode ??= HAS_STEPS;
}

async function report(
  subject: Subject,
  request: PlanRequest,
  wanted: WantedState,
  options: PlanOptions,
): Promise<PlanReport> {
  const { catalog, state, observed } = await situationOf(
    { ...options, snapshot: undefined, context: undefined, ...subject },
    { wanted },
  );
  await compileForShortRun(state.addons.length);
  const mustRender = Boolean(options.diff || options.out);
  if (!observed && !mustRender) return { plan: planRoute(catalog, state, request), catalog };
  const { preview } = await import("../../prepare/preview.ts");
  const settings = prepareOptionsOf(options);
  const { plan, changes } = await preview({ catalog, state, observed }, request, { ...settings, mustRender });
  return { plan, catalog, changes: options.diff ? changes : undefined };
}

function refuseForFleet({ diff, out, output = "text" }: PlanOptions): void {
  if (!diff && !out && ["text", "markdown", "json", "yaml"].includes(output)) return;
  throw new AddonctlError("usage", "--diff, --out and the graphical formats are for one cluster at a time.", {
    remedies: ["Give one --context or one --snapshot."],
  });
}

function save(plan: InstallPlan, file: string, { adopt, cluster, imageMirror }: PlanOptions): void {
  try {
    writeFileSync(file, `${JSON.stringify(plan, null, 2)}\n`);
  } catch (cause) {
    throw new AddonctlError("usage", `the plan cannot be saved: ${messageOf(cause)}`, {
      place: { file },
      remedies: ["Give --out a path that you may write."],
    });
  }
  const again = [cluster && "--cluster", imageMirror && "--image-mirror"].filter(Boolean).join(" and ");
  say(
    `Saved the plan. To carry it out${again && `, with the same ${again}`}: addonctl apply --plan ${file}${adopt ? " --adopt" : ""}`,
  );
}
