import { isDeepStrictEqual } from "node:util";
import { migrationOf } from "../change/crd/migration.ts";
import { belongsTo } from "../change/field-managers.ts";
import { isService } from "../change/kinds.ts";
import { serviceName, servicesCalledBy } from "../change/waves.ts";
import { ApiError } from "../cluster/api-error.ts";
import { byKey, describeObject, isCrd, keyOf } from "../model/object.ts";
import { counted, listed } from "../model/words.ts";
import { eachPageOf, harmOfCrd, type Patience } from "../observe/custom-resources.ts";
import { gather } from "../observe/live-objects.ts";
import type { PreparedRun } from "../prepare/prepared-run.ts";
import { finalHolders, type RenderedStep, releaseWriting } from "../prepare/rendered-step.ts";
import { objectsLedBy, presentRevisions, revisionBefore, revisionNumbered, revisionsOfRun } from "../state/stored.ts";
import { blocker, type Finding, type Problem, warningsOf } from "./finding.ts";

/** Checks every CRD of the run against the objects that really exist. */
export async function checkCrds(
  { renderedSteps, live, observed }: PreparedRun,
  patience: Patience,
): Promise<Finding[]> {
  const own = new Set(renderedSteps.flatMap(({ before }) => before.flatMap(({ objects }) => objects.map(keyOf))));
  const refused: Problem[] = [];
  const warnings = await gather(renderedSteps, (renderedStep) => {
    const { addon, rendered, before, isFirst } = renderedStep;
    const former = byKey(before.flatMap(({ objects }) => objects));
    return gather(rendered.objects.filter(isCrd), async (crd) => {
      const earlier = former.get(keyOf(crd));
      const existing =
        !isDeepStrictEqual(earlier?.spec, crd.spec) && (await live.metadata(crd)) && (await live.whole(crd));
      if (!existing) return [];
      const release = releaseWriting(renderedStep, crd);
      const { serious, inStatus } = await harmOfCrd(observed.cluster, crd, existing, own, patience);
      refused.push(...serious.map((harm) => ({ addon, problem: `${release}: ${harm}` })));
      const migration = migrationOf(crd, isFirst ? existing : (earlier ?? existing));
      return [
        ...(inStatus.length > 0 ? [`${release} has no place for part of the status of ${listed(inStatus, 2)}.`] : []),
        ...(migration
          ? [
              `${release} drops ${listed(migration.dropped)} of ${crd.metadata.name}, so ${migration.rewritesAll ? "its objects" : "any objects that were last written at it"} are rewritten as ${migration.target} first.`,
            ]
          : []),
      ];
    });
  });
  return [
    ...blocker(refused, "data-at-risk", "A new CRD would reject or prune what existing objects hold:", [
      "Change those objects so that they fit, then run this again.",
      "If an earlier release converts them, upgrade to that one first.",
    ]),
    ...warningsOf(warnings),
  ];
}

/** An operator that goes leaves its resources' finalizers with nobody to clear them. */
export async function checkRemovals(run: PreparedRun, patience: Patience): Promise<Finding[]> {
  const { renderedSteps, live, observed, options } = run;
  if (options.removal === "keep-objects") return [];
  const [holders, stuck] = [finalHolders(renderedSteps), [] as Problem[]];
  const removals = renderedSteps.filter(({ step }) => step.action === "remove");
  const own = new Set(removals.flatMap(({ before }) => before.flatMap(({ objects }) => objects.map(keyOf))));
  const check = ({ addon, before }: RenderedStep): Promise<string[]> => {
    const objects = [...byKey(before.flatMap((each) => each.objects)).values()];
    const services = objects.filter(isService).map(serviceName);
    return gather(
      objects.filter((object) => isCrd(object) && !holders.has(keyOf(object))),
      async (manifest) => {
        const crd = await live.whole(manifest);
        if (!crd || !belongsTo(addon, crd)) return [];
        let count = 0;
        await eachPageOf(observed.cluster, crd, { ...patience, metadataOnly: true }, (page) => {
          for (const resource of page.filter((each) => !own.has(keyOf(each)))) {
            const { finalizers = [] } = resource.metadata;
            count++;
            if (finalizers.length > 0 && !options.removal)
              stuck.push({ addon, problem: `${describeObject(resource)} (${listed(finalizers)})` });
          }
        });
        const what = `the CRD ${crd.metadata.name} and its ${counted(count, "object")}`;
        if (options.removal) return [`Removing ${addon} deletes ${what}, for good.`];
        const losesWebhook = servicesCalledBy(crd).some((service) => services.includes(service));
        return count > 0
          ? [
              `Removing ${addon} keeps ${what}${losesWebhook ? ", which cannot be converted between versions without it" : ""}.`,
            ]
          : [];
      },
    );
  };
  const warnings = await gather(removals, check);
  return [
    ...blocker(
      stuck,
      "refused",
      "These resources carry finalizers, and could never be deleted once their operator is gone:",
      [
        "Delete them first, while the operator runs.",
        "Or use addonctl remove with --delete-data, which does that for you, or with --keep-objects, which leaves the operator running.",
      ],
    ),
    ...warningsOf(warnings),
  ];
}

/**
 * Checks the CRDs that the rollback of an unfinished run would restore. An add-on that is half done may be broken, so
 * the rest of it is let back with a warning.
 */
export async function checkUndoing({ mode, resumes, plan, observed, live }: PreparedRun): Promise<Finding[]> {
  if (mode.kind !== "undo" || !mode.isAsked || !resumes) return [];
  const { cluster, stored } = observed;
  const entries = revisionsOfRun(stored, resumes).filter(({ step }) => plan.spec.steps.some(({ id }) => id === step));
  const refused: Problem[] = [];
  const warnings = await gather(stored.addons.values(), async (addon) => {
    const first = entries.find((entry) => entry.addon === addon.name);
    const target =
      first && (await revisionBefore(cluster, addon, await revisionNumbered(cluster, addon, first.number)));
    if (!target) return [];
    const release = `${addon.name} ${target.release.version}`;
    const own = new Set([target, ...presentRevisions(addon)].flatMap(({ objects }) => objects.map(keyOf)));
    return gather(objectsLedBy(stored, target).filter(isCrd), async (crd) => {
      const existing = await live.whole(crd);
      const harm =
        existing &&
        (await harmOfCrd(cluster, crd, existing, own, { signal: AbortSignal.abort() }).catch(unlessWebhook));
      if (!harm?.serious.length) return [];
      if (addon.halfDone.length > 0)
        return [`The CRD ${crd.metadata.name} will not go back to that of ${release}: ${listed(harm.serious, 3)}.`];
      refused.push(...harm.serious.map((problem) => ({ addon: addon.name, problem: `${release}: ${problem}` })));
      return [];
    });
  });
  return [
    ...blocker(refused, "data-at-risk", "An earlier CRD would reject or prune what existing objects hold:", [
      "Change those objects so that they fit, then run this again.",
    ]),
    ...warningsOf(warnings),
  ];
}

/** The rollback may be what repairs the webhook, and each CRD is checked again before it is written. */
function unlessWebhook(error: unknown): undefined {
  if (error instanceof ApiError && (error.isConversionFailure || error.failedWebhook)) return undefined;
  throw error;
}
