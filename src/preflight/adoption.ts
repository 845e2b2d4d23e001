// What has to hold before addonctl takes objects that are someone else's.
import { foundEdits, isLoss } from "../change/found-edits.ts";
import { isNamespace } from "../change/kinds.ts";
import { fieldsThatDiffer, unionOf } from "../change/secret-fields.ts";
import { fieldOf } from "../change/strict-patch.ts";
import { toApply } from "../change/to-apply.ts";
import { ApiError } from "../cluster/api-error.ts";
import { checkInstallers, makerOf, reconcilersOf, withoutMarks } from "../installers/installers.ts";
import { ADDON_LABEL, byKey, describeObject, isCrd, type KubeObject, keyOf, labelledFor } from "../model/object.ts";
import type { SecretFields } from "../model/secrets.ts";
import { gather } from "../observe/live-objects.ts";
import { ownedElsewhere } from "../prepare/adoption/adopter.ts";
import type { PreparedRun } from "../prepare/prepared-run.ts";
import { type RenderedStep, redactorOf } from "../prepare/rendered-step.ts";
import { inventory } from "../state/revision.ts";
import { blocker, type Finding, type Problem } from "./finding.ts";

/** The manifests that a step brings, each with the stranger's object that has its name. */
function takenBy({ rendered, before }: RenderedStep, { live }: PreparedRun): Promise<[KubeObject, KubeObject][]> {
  const own = byKey(before.flatMap(inventory));
  return gather(rendered.objects, async (manifest): Promise<[KubeObject, KubeObject][]> => {
    const isNew = !own.has(keyOf(manifest)) && !isNamespace(manifest);
    const object = isNew && (await live.metadata(manifest)) && (await live.whole(manifest));
    return object && !labelledFor(object) ? [[manifest, object]] : [];
  });
}

/** Refuses what a reconciler would go on writing, and a takeover that would lose a setting. */
export async function checkAdoption(run: PreparedRun): Promise<Finding[]> {
  const { renderedSteps, options, observed, catalog } = run;
  if (!options.adopt) return [];
  const lost = await gather(renderedSteps, async (renderedStep): Promise<Problem[]> => {
    const { addon, rendered } = renderedStep;
    const taken = await takenBy(renderedStep, run);
    const holding = { ...rendered, addon, live: taken.map(([, object]) => object) };
    const owner = (await reconcilersOf(observed.cluster, holding)).find(
      ({ isCertain }) => isCertain || !options.released,
    );
    if (owner) throw ownedElsewhere(addon, owner);
    if (options.overwrite || rendered.asFound || taken.some(([, object]) => makerOf(object).rewrites)) return [];
    return taken.flatMap(([manifest, object]) => {
      const edits = isCrd(manifest) ? [] : foundEdits(manifest, withoutMarks(object, manifest)).filter(isLoss);
      return edits.map((edit) => ({ addon, problem: `${fieldOf(edit)} of ${describeObject(manifest)}` }));
    });
  });
  const arrivals = renderedSteps.map(({ addon: name, step, rendered: { release, namespace, wish } }) => ({
    name,
    isNew: step.action === "install",
    version: release.version,
    namespace,
    wish,
  }));
  await checkInstallers({ cluster: observed.cluster, catalog, arrivals });
  return blocker(lost, "refused", "Taking these objects over would lose what was set in them:", [
    "Keep the fields with the add-on's values or patches, or give them up with --overwrite.",
  ]);
}

/** Asks the API server what adopting each object would make of it, and refuses if that is anything but what is there. */
export async function checkNothingChanges(run: PreparedRun): Promise<Finding[]> {
  const steps = run.renderedSteps.filter(({ step, rendered }) => step.adopts && rendered.asFound);
  const problems = await gather(steps, async (renderedStep) =>
    gather(await takenBy(renderedStep, run), async ([manifest, object]): Promise<Problem[]> => {
      const [{ addon }, what] = [renderedStep, describeObject(manifest)];
      try {
        const result = await run.observed.cluster
          .with({ handlesWebhooks: true })
          .apply(toApply(manifest, object), { dryRun: true });
        const [before, after] = [object, result].map(contentOf);
        const fields = namesIn(unionOf([fieldsThatDiffer(before, after), fieldsThatDiffer(after, before)]));
        return fields.map((field) => ({ addon, problem: `${field} of ${what}` }));
      } catch (error) {
        if (!(error instanceof ApiError) || error.status === 403 || error.failedWebhook) return [];
        return [{ addon, problem: `${what}: ${redactorOf([renderedStep], [object]).text(error.message)}` }];
      }
    }),
  );
  return blocker(
    problems,
    "refused",
    "These cannot be adopted as they are, since writing them back would change them:",
    [
      "Make the objects what the release has, with whatever installed them. Or give their differences up with --overwrite.",
    ],
  );
}

function contentOf({ status: _, metadata, ...content }: KubeObject): unknown {
  const { [ADDON_LABEL]: _label, ...labels } = metadata.labels ?? {};
  const { "deprecated.daemonset.template.generation": _count, ...annotations } = metadata.annotations ?? {};
  return { ...content, metadata: { labels, annotations, finalizers: metadata.finalizers } };
}

function namesIn(fields: SecretFields, above = ""): string[] {
  if (fields === true) return [above.replace(/^\./, "")];
  const isNamed = Object.keys(fields).some((part) => part.startsWith("="));
  return Object.entries(fields).flatMap(([part, below]) => {
    if (part === "*") return isNamed ? [] : namesIn(below, `${above}[]`);
    return namesIn(below, part.startsWith("=") ? `${above}[name${part}]` : above + part);
  });
}
