import { AddonctlError } from "../../model/errors.ts";
import { describeStep } from "../../model/plan.ts";
import { counted } from "../../model/words.ts";
import { type Refusal, type Rehearsal, rehearse } from "../../rehearse/rehearse.ts";
import { routeOf } from "../../rehearse/route.ts";
import { planText } from "../../report/plan-text.ts";
import type { OutputOptions } from "../grammar/options.ts";
import type { RequestOptions } from "../grammar/request-options.ts";
import { printResult, say } from "../output.ts";
import { showProgress } from "../progress.ts";
import { placedIn, readAsked } from "../request.ts";
import { fetchOptionsOf, prepareOptionsOf } from "../settings.ts";
import { type Subject, situationOf } from "../situation.ts";

export async function rehearseRequest(
  names: string[],
  options: RequestOptions & Subject & OutputOptions & { plan?: string },
): Promise<void> {
  const { asked, wanted, saved } = await readAsked(names, options);
  const settings = prepareOptionsOf(options);
  const route = await routeOf(await situationOf(options, { wanted, saved }), asked, settings).catch(placedIn(wanted));
  if (options.output === "text") printResult("text", route.plan, () => planText(route.plan));

  const { onEvent, stop } = await showProgress();
  const rehearsal = await rehearse(route, { ...fetchOptionsOf(options), onEvent, onProgress: say }).finally(stop);
  const { refusal, ...report } = rehearsal;
  if (!refusal) return printResult(options.output, report, () => reportText(rehearsal));

  // One document holds both the report and the error, so the error is not thrown.
  const { code, message, remedies, exitStatus } = asError(refusal);
  const failure = { ...report, refused: refusal.step?.id, error: { code, message, remedies } };
  printResult(options.output, failure, () => reportText(rehearsal));
  process.exitCode = exitStatus;
}

function asError({ step, message }: Refusal): AddonctlError {
  const lead = step ? `Step ${step.id} is refused: ${describeStep(step)}` : "The run is refused before its first step.";
  return new AddonctlError("refused", `${lead}\n  ${message.replaceAll("\n", "\n  ")}`, {
    remedies: ["Mend that with the add-on's values or a patch, or choose another release, and rehearse again."],
  });
}

function reportText({ plan, passed, refusal, copied, limits }: Rehearsal): string {
  const total = plan.spec.steps.length;
  if (total === 0) return "There is nothing to rehearse.";
  const error = refusal && asError(refusal);
  const copy = `${counted(copied.objects, "object")} and ${counted(copied.customResources, "custom resource")}`;
  return [
    `\nThe API server accepted ${passed.length} of ${counted(total, "step")}, on a copy of ${copy}.`,
    ...(error ? ["", error.message, ...error.remedies.map((remedy) => `  → ${remedy}`)] : []),
    "\nWhat this rehearsal cannot show:",
    ...limits.map((limit) => `  - ${limit}`),
  ].join("\n");
}
