import { AddonctlError, type ErrorCode, formatPlace } from "../model/errors.ts";
import { acceptFlag, type Finding, openBlockers } from "../model/finding.ts";
import { describeStep, type InstallPlan, type Step } from "../model/plan.ts";
import { uncheckedError } from "../plan/compatibility.ts";

const MOST_SHOWN = 20;
const MOST_FLAGS = 4;

/** The refusal of a plan with an unknown add-on or an open blocker. */
export function unsettledError(plan: InstallPlan): AddonctlError | undefined {
  const unknown = uncheckedError(plan);
  const lead = unknown ? "And these would break:" : "This route is not cleared, since these would break:";
  const blocked = blockedError("unchecked", lead, plan.spec);
  if (!unknown || !blocked) return unknown ?? blocked;
  return new AddonctlError("unchecked", `${unknown.message}\n${blocked.message}`, {
    addons: [...unknown.addons, ...blocked.addons],
    remedies: [...unknown.remedies, ...blocked.remedies],
  });
}

export function blockedError(
  code: ErrorCode,
  lead: string,
  { findings, steps }: { findings?: Finding[]; steps: Step[] },
): AddonctlError | undefined {
  const blockers = openBlockers({ findings });
  if (blockers.length === 0) return undefined;
  const shown = blockers.slice(0, MOST_SHOWN);
  const stepOf = ({ step }: Finding): Step | undefined => steps.find(({ id }) => id === step);
  const lines = [...new Set(shown.map(stepOf))].flatMap((step) => [
    ...(step ? [`  Step ${step.id}, ${describeStep(step)}:`] : []),
    ...shown
      .filter((finding) => stepOf(finding) === step)
      .map(({ place, message }) => `    ${place ? `${formatPlace(place)}: ` : ""}${message}`),
  ]);
  const more = blockers.length > shown.length ? [`  … and ${blockers.length - shown.length} more`] : [];
  const each = [...new Set(blockers.map(acceptFlag))];
  const flags = each.length > MOST_FLAGS ? [...new Set(blockers.map(({ code }) => `--accept ${code}`))] : each;
  const areFiles = blockers.some(({ place }) => place);
  return new AddonctlError(code, [lead, ...lines, ...more].join("\n"), {
    // Only the add-on that takes the step is held for it, and not one that merely uses the API.
    addons: [...new Set(blockers.flatMap((finding) => stepOf(finding)?.addon ?? []))],
    remedies: [
      ...new Set(shown.flatMap(({ remedies }) => remedies)),
      ...(areFiles ? ["Once the files are changed, give them with --manifests again."] : []),
      `To go ahead all the same: ${flags.join(" ")}`,
    ],
  });
}
