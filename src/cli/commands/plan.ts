import { writeFileSync } from "node:fs";
import { withRestarts } from "../../change/restarts.ts";
import { withFindings } from "../../findings/findings.ts";
import { today } from "../../input/clock.ts";
import type { WantedState } from "../../input/user-files.ts";
import { AddonctlError, messageOf, UNCHECKED } from "../../model/errors.ts";
import { type InstallPlan, isSettled } from "../../model/plan.ts";
import type { OpenCatalog } from "../../model/rendering.ts";
import type { PlanRequest } from "../../model/state.ts";
import { plan as planRoute } from "../../plan/plan.ts";
import { type FleetEntry, fleetCatalogDate, planFleetText } from "../../report/fleet.ts";
import type { PlanReport } from "../../report/formats.ts";
import { isAnnotated, printAnnotations } from "../annotations.ts";
import type { PlanOptions } from "../grammar/planning.ts";
import { refuseWithoutRepository } from "../grammar/repository.ts";
import { printPlan, printResult, say, warnIfOld } from "../output.ts";
import { placedIn, readRequest } from "../request.ts";
import {
  acrossFleet,
  askedOfOne,
  loadSubject,
  prepareOptionsOf,
  type Subject,
  sharedCatalogs,
  subjectsOf,
} from "../subject.ts";

const HAS_STEPS = 6;

export async function plan(given: string[], options: PlanOptions): Promise<void> {
  const { subjects, names, isFleet } = subjectsOf(options);
  const { request, wanted } = await readRequest([...given, ...names], options);
  const inputs = { wanted, shared: isFleet ? sharedCatalogs(options, wanted) : undefined };
  const planFor = async (subject: Subject): Promise<PlanReport> => ({
    ...(await report(subject, request, inputs, { ...options, isFleet }).catch(placedIn(wanted))),
    snapshot: subject.snapshot,
    today: today(),
  });
  let plans: InstallPlan[];
  if (isFleet) {
    refuseForFleet(options);
    const reports = await acrossFleet(subjects, planFor);
    await printFleet(reports, options);
    plans = reports.flatMap((entry) => ("result" in entry ? [entry.result.plan] : []));
  } else {
    const planned = await planFor(subjects[0] ?? {});
    if (options.out) save(planned.plan, options.out, options.repo);
    await (isAnnotated(options.output)
      ? printAnnotations(options.output, planned.plan.spec)
      : printPlan(options.output, planned));
    plans = [planned.plan];
  }
  if (plans.some(({ spec }) => !isSettled(spec))) process.exitCode = UNCHECKED;
  if (options.exitCode && plans.some(({ spec }) => spec.steps.length > 0)) process.exitCode ??= HAS_STEPS;
}

async function printFleet(reports: FleetEntry<PlanReport>[], { output, toKubernetes }: PlanOptions): Promise<void> {
  if (output === "html") {
    const { planFleetHtml } = await import("../../report/html/fleet.ts");
    return printResult(output, undefined, () => planFleetHtml(reports, today(), toKubernetes));
  }
  const clusters = reports.map((entry) => ("result" in entry ? { ...entry, result: entry.result.plan } : entry));
  if (output === "json" || output === "yaml") warnIfOld(fleetCatalogDate(clusters, (plan) => plan));
  printResult(output, { clusters }, () =>
    planFleetText(clusters, output === "markdown" ? "markdown" : "text", today()),
  );
}

async function report(
  subject: Subject,
  asked: PlanRequest,
  inputs: { wanted: WantedState; shared?: () => Promise<OpenCatalog> },
  options: PlanOptions & { isFleet: boolean },
): Promise<PlanReport> {
  if (options.repo !== undefined)
    return (await import("./repository.ts")).reportOnRepository(asked, inputs.wanted, options);
  refuseWithoutRepository({ "--environment": options.environment });
  const { catalog, state, observed } = await loadSubject(
    { ...options, snapshot: undefined, context: undefined, ...subject },
    { ...inputs, about: asked },
  );
  const request = options.isFleet ? askedOfOne(asked, { catalog, state }) : asked;
  const mustRender = Boolean(options.diff || options.out);
  const settings = prepareOptionsOf(options);
  if (!observed && !mustRender) {
    const route = withRestarts(planRoute(catalog, state, request), state);
    return { plan: await withFindings({ catalog, state }, route, settings), catalog };
  }
  const { preview } = await import("../../engine.ts");
  const { plan, changes } = await preview({ catalog, state, observed }, request, { ...settings, mustRender });
  return { plan, catalog, changes: options.diff ? changes : undefined };
}

function refuseForFleet({ diff, out, output = "text" }: PlanOptions): void {
  if (!diff && !out && ["text", "markdown", "json", "yaml", "html"].includes(output)) return;
  throw new AddonctlError(
    "usage",
    "--diff, --out, Mermaid, DOT, SARIF and annotations are for one cluster at a time.",
    {
      remedies: ["Give one --context or one --snapshot."],
    },
  );
}

function save(plan: InstallPlan, file: string, repo: string | undefined): void {
  try {
    writeFileSync(file, `${JSON.stringify(plan, null, 2)}\n`);
  } catch (cause) {
    throw new AddonctlError("usage", `the plan cannot be saved: ${messageOf(cause)}`, {
      place: { file },
      remedies: ["Give --out a path that you may write."],
    });
  }
  say(
    `Saved the plan. To carry it out: addonctl ${repo === undefined ? "apply" : `bump --repo ${repo}`} --plan ${file}`,
  );
}
