import { unsettledError } from "../../findings/refusal.ts";
import { today } from "../../input/clock.ts";
import { AddonctlError, UNCHECKED } from "../../model/errors.ts";
import { describeStep } from "../../model/plan.ts";
import { counted } from "../../model/words.ts";
import { type Refusal, type Rehearsal, rehearse } from "../../rehearse/rehearse.ts";
import { renderRoute } from "../../rehearse/route.ts";
import { planText } from "../../report/plan-text.ts";
import type { OutputOptions } from "../grammar/options.ts";
import type { RequestOptions } from "../grammar/request-options.ts";
import { printResult, say } from "../output.ts";
import { showProgress } from "../progress.ts";
import { placedIn, readAsked } from "../request.ts";
import { fetchOptionsOf, loadSubject, prepareOptionsOf, type Subject } from "../subject.ts";

export async function rehearseRequest(
  names: string[],
  options: RequestOptions & Subject & OutputOptions & { plan?: string },
): Promise<void> {
  const { asked, wanted, saved } = await readAsked(names, options);
  const settings = prepareOptionsOf(options);
  const route = await renderRoute(await loadSubject(options, { wanted, saved, about: asked }), asked, settings).catch(
    placedIn(wanted),
  );
  if (options.output === "text") printResult("text", route.plan, () => planText(route.plan, { today: today() }));

  const { onEvent, stop } = await showProgress();
  const rehearsal = await rehearse(route, { ...fetchOptionsOf(options), onEvent, onProgress: say }).finally(stop);
  const { refusal, ...report } = rehearsal;
  const error = refusal ? asError(refusal) : unsettledError(route.plan);
  if (!error) return printResult(options.output, report, () => reportText(rehearsal, undefined));

  // One document holds both the report and the error, so the error is not thrown.
  const { code, message, remedies, exitStatus } = error;
  const failure = { ...report, refused: refusal?.step?.id, error: { code, message, remedies } };
  printResult(options.output, failure, () => reportText(rehearsal, error));
  process.exitCode = refusal ? exitStatus : UNCHECKED;
}

function asError({ step, message }: Refusal): AddonctlError {
  const lead = step ? `Step ${step.id} is refused: ${describeStep(step)}` : "The run is refused before its first step.";
  return new AddonctlError("refused", `${lead}\n  ${message.replaceAll("\n", "\n  ")}`, {
    remedies: ["Fix that with the add-on's values or a patch, or choose another release, and rehearse again."],
  });
}

function reportText({ plan, passed, copied, limits }: Rehearsal, error: AddonctlError | undefined): string {
  const total = plan.spec.steps.length;
  if (total === 0) return "There is nothing to rehearse.";
  const copy = `${counted(copied.objects, "object")} and ${counted(copied.customResources, "custom resource")}`;
  return [
    `\nThe API server accepted ${passed.length} of ${counted(total, "step")}, on a copy of ${copy}.`,
    ...(error ? ["", error.message, ...error.remedies.map((remedy) => `  → ${remedy}`)] : []),
    "\nWhat this rehearsal cannot show:",
    ...limits.map((limit) => `  - ${limit}`),
  ].join("\n");
}
