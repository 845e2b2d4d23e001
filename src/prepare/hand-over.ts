import { recordsIn } from "../installers/helm/records.ts";
import type { Wish } from "../model/addon.ts";
import { AddonctlError } from "../model/errors.ts";
import { API_VERSION, describeObject } from "../model/object.ts";
import type { InstallPlan } from "../model/plan.ts";
import type { OpenCatalog } from "../model/rendering.ts";
import { listed } from "../model/words.ts";
import { extensionApis, type Observed } from "../observe/observe.ts";
import { notInstalled, sharingIn } from "../state/stored.ts";
import { loadPlanContext, type PlanContext, prepareRun } from "./plan-context.ts";
import type { PreparedRun } from "./prepared-run.ts";
import { resume } from "./resume.ts";

/** A run that makes an add-on a Helm release at its present version. It changes no version, so it needs no planner. */
export async function prepareHandOver(observed: Observed, catalog: OpenCatalog, name: string): Promise<PreparedRun> {
  const context = await loadPlanContext(observed, catalog, { handOver: name }, { removal: "keep-objects" });
  const { current, wish, halfDone = [] } = observed.stored.addons.get(name) ?? {};
  const refusal = (problem: string, ...remedies: string[]): AddonctlError =>
    new AddonctlError("refused", `${name} cannot be handed to Helm, since ${problem}.`, { addons: [name], remedies });
  if (!current) throw notInstalled(observed.stored, name);
  const { release, namespace, helmRevision, renderedAsUpgrade: isUpgrade } = current;
  if (halfDone.some(({ action }) => action !== "remove"))
    throw refusal(
      "a run has left it half done",
      `Finish that with addonctl apply ${name}, or undo it with addonctl rollback.`,
    );
  if (!context.renderer.has(name, release.version)) {
    const way = current.asFound
      ? `give it back as it was found, with addonctl rollback ${name} --to 0`
      : "give the --catalog that it came from";
    throw refusal(`no catalog has its version ${release.version}`, `Upgrade it first, or ${way}.`);
  }
  const place = { kubernetes: observed.kubernetes, apis: extensionApis(observed), isUpgrade, helmRevision };
  const loaded = await context.renderer.load({
    addon: name,
    version: release.version,
    wish: current.wish,
    before: current,
    ...place,
  });
  const helmReleases = loaded.charts().length > 0 ? await loaded.asHelmReleases() : [];
  const [first] = helmReleases;
  if (!first)
    throw refusal(
      "it was not installed from a chart",
      `To only stop managing it: addonctl remove ${name} --keep-objects`,
    );

  const shared = current.objects.filter(sharingIn(observed.stored, current).sharedAs);
  if (shared.length > 0) {
    const problem = `another instance shares its ${listed(shared.map(describeObject), 3)}, which helm uninstall could delete`;
    throw refusal(problem, `Leave those out of ${name} first, with its values or a patch.`);
  }

  const resumed = await resume(context);
  for (const each of resumed ? [] : helmReleases) {
    if ((await recordsIn(observed.cluster, namespace, each.name)).length > 0)
      throw refusal(
        `Helm has a release ${namespace}/${each.name} already`,
        `If that is left from an adoption, addonctl apply ${name} retires it.`,
      );
  }
  const spec = { ...(wish?.package && { package: wish.package }), managed: false, namespace, releaseName: first.name };
  const run = resumed ?? (await prepareRun(context, planOf(context, name, spec, first.name)));
  return { ...run, renderedSteps: run.renderedSteps.map((renderedStep) => ({ ...renderedStep, helmReleases })) };
}

function planOf({ observed, state }: PlanContext, name: string, to: Wish, releaseName: string): InstallPlan {
  const { current, wish } = observed.stored.addons.get(name) ?? {};
  const reason = `it becomes the Helm release ${current?.namespace}/${releaseName}`;
  const step = { id: "1", action: "remove" as const, addon: name, from: current?.release.version, after: [], reason };
  const isPatched = current?.wish.patches?.length || current?.imageMirrors?.length;
  const addons = state.addons.flatMap((addon) => (addon.version ? { name: addon.name, version: addon.version } : []));
  return {
    apiVersion: API_VERSION,
    kind: "InstallPlan",
    metadata: {},
    spec: {
      // The way back is another adoption.
      steps: [{ ...step, givesBack: true, irreversible: true }],
      warnings: isPatched
        ? [
            `Helm knows nothing of the patches and image mirrors of ${name}. helm upgrade keeps the fields that they add, and resets those that the chart sets.`,
          ]
        : [],
      start: { kubernetes: state.kubernetes, addons },
      wishes: [{ name, from: wish, to }],
    },
  };
}
