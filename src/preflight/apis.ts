import { isApiService } from "../change/kinds.ts";
import { isBuiltinNamespaced, servesBuiltin } from "../model/builtin-apis.ts";
import { describeObject, groupOf, type KubeObject } from "../model/object.ts";
import { minorOf } from "../model/version.ts";
import { apisAfter } from "../observe/observe.ts";
import type { PreparedRun } from "../prepare/prepared-run.ts";
import type { RenderedStep } from "../prepare/rendered-step.ts";
import { inventory } from "../state/revision.ts";
import { blocker, type Finding } from "./finding.ts";

/** Refuses objects whose API will not be served when their step runs. */
export function checkApis(run: PreparedRun): Finding[] {
  const problems = run.renderedSteps.flatMap((renderedStep) => {
    const together = run.renderedSteps.filter(
      (other) => other === renderedStep || (renderedStep.step.group && other.step.group === renderedStep.step.group),
    );
    const apis = new Set(
      together.reduce(
        (sofar, { rendered }) => apisAfter(sofar, rendered.objects, rendered.release.provides),
        renderedStep.apis,
      ),
    );
    return inventory(renderedStep.rendered)
      .filter(
        (object) => !apis.has(`${object.apiVersion}/${object.kind}`) && !isOtherwiseServed(object, renderedStep, run),
      )
      .map((object) => ({
        addon: renderedStep.addon,
        problem: `${object.apiVersion}/${object.kind} on Kubernetes ${minorOf(renderedStep.kubernetes)}, for ${describeObject(object)} of ${renderedStep.addon} ${renderedStep.step.to}`,
      }));
  });
  return blocker(
    problems,
    "refused",
    "The cluster does not serve these APIs, and no add-on in the plan provides them:",
    [
      "Install what provides the API, choose a release or values that do without it, or patch the object out with `$patch: delete`.",
      "If you publish the package, list the API under the release's `requires`.",
    ],
  );
}

function isOtherwiseServed(
  object: KubeObject,
  { stage, kubernetes, rendered }: RenderedStep,
  { observed: { discovery } }: PreparedRun,
): boolean {
  if (isBuiltinNamespaced(object) === undefined) {
    const isOwnAggregated = rendered.objects.some(
      (each) => isApiService(each) && each.spec?.group === groupOf(object.apiVersion),
    );
    return isOwnAggregated || discovery.unknownApiVersions.includes(object.apiVersion);
  }
  const servedNow = discovery.exactly(object) !== undefined;
  return stage === 0 ? servedNow : (servesBuiltin(`${object.apiVersion}/${object.kind}`, kubernetes) ?? servedNow);
}
