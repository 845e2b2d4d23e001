import { isApiService } from "../../change/kinds.ts";
import { isBuiltinNamespaced, servesBuiltin } from "../../model/builtin-apis.ts";
import { describeObject, groupOf, type KubeObject } from "../../model/object.ts";
import { minorOf } from "../../model/version.ts";
import { footprint } from "../../state/revision.ts";
import type { Work } from "../drafts/work.ts";
import { apisAfter } from "../observe/served-apis.ts";
import type { PreparedRun } from "../prepared-run.ts";
import { refuseFor } from "./refusal.ts";

/** Refuses objects whose API will not be served when their step runs. */
export function checkApis(run: PreparedRun): void {
  const findings = run.works.flatMap((work) => {
    const together = run.works.filter(
      (other) => other === work || (work.step.group && other.step.group === work.step.group),
    );
    const apis = new Set(
      together.reduce((sofar, { draft }) => apisAfter(sofar, draft.objects, draft.release.provides), work.apis),
    );
    return footprint(work.draft)
      .filter((object) => !apis.has(`${object.apiVersion}/${object.kind}`) && !isOtherwiseServed(object, work, run))
      .map((object) => ({
        addon: work.addon,
        problem: `${object.apiVersion}/${object.kind} on Kubernetes ${minorOf(work.kubernetes)}, for ${describeObject(object)} of ${work.addon} ${work.step.to}`,
      }));
  });
  refuseFor(findings, "refused", "The cluster does not serve these APIs, and no add-on in the plan provides them:", [
    "Install what provides the API, choose a release or values that do without it, or patch the object out with `$patch: delete`.",
    "If you publish the package, list the API under the release's `requires`.",
  ]);
}

function isOtherwiseServed(
  object: KubeObject,
  { stage, kubernetes, draft }: Work,
  { observed: { discovery } }: PreparedRun,
): boolean {
  if (isBuiltinNamespaced(object) === undefined) {
    const isOwnAggregated = draft.objects.some(
      (each) => isApiService(each) && each.spec?.group === groupOf(object.apiVersion),
    );
    return isOwnAggregated || discovery.unknownApiVersions.includes(object.apiVersion);
  }
  const servedNow = discovery.exactly(object) !== undefined;
  return stage === 0 ? servedNow : (servesBuiltin(`${object.apiVersion}/${object.kind}`, kubernetes) ?? servedNow);
}
