import { isDeepStrictEqual } from "node:util";
import { isLongRunning, isSecret } from "../change/kinds.ts";
import { redactor } from "../change/secrets.ts";
import { packageOf, Sharing } from "../change/sharing.ts";
import { changedInputs } from "../model/addon.ts";
import { findRelease, withdrawalOf } from "../model/catalog.ts";
import { parseDuration } from "../model/duration.ts";
import { AddonctlError } from "../model/errors.ts";
import { healthUnder } from "../model/fields.ts";
import { byKey, describeObject, type KubeObject, keyOf, refOf } from "../model/object.ts";
import { type AddonStep, type InstallPlan, type Step, withSpec, withWarnings } from "../model/plan.ts";
import type { ClusterState } from "../model/state.ts";
import { sameVersion } from "../model/version.ts";
import { listed } from "../model/words.ts";
import { apisAfter, extensionApis, type Observed } from "../observe/observe.ts";
import { presentRevisions, revisionNumbered } from "../state/stored.ts";
import type { Adoption } from "./adoption/adopter.ts";
import { renderKeepingSecrets } from "./kept-secrets.ts";
import { stalePlan } from "./progress.ts";
import { rendersAlike } from "./reconfigure.ts";
import { finalSpec, type RenderedStep } from "./rendered-step.ts";
import type { RenderedRevision, Renderer, RenderRequest } from "./renderer.ts";

export const SIGNED_CATALOG = "-f with the Catalog that has its publicKey";

export interface PlanInputs {
  state: ClusterState;
  renderer: Renderer;
  /** Absent for a snapshot, whose installed releases are rendered from the catalog instead. */
  observed?: Observed;
  adoptions?: ReadonlyMap<string, Adoption>;
}

/** Renders every step for the cluster as it will be by then. The plan that it gives has their digests and warnings. */
export async function renderPlan(
  plan: InstallPlan,
  inputs: PlanInputs,
): Promise<{ plan: InstallPlan; renderedSteps: RenderedStep[] }> {
  const { state, observed } = inputs;
  const renderedSteps: RenderedStep[] = [];
  const latest = new Map<string, RenderedRevision>();
  const planned = new Map<string, KubeObject>();
  let [kubernetes, stage, apis] = [state.kubernetes, 0, observed ? extensionApis(observed) : snapshotApis(inputs)];
  for (const step of plan.spec.steps) {
    // A cloud's version keeps its suffix, which charts look for.
    if (step.action === "kubernetes")
      [kubernetes, stage] = [
        state.kubernetes.replace(/^[^-+]*/, (bare) => (bare === state.kubernetes ? step.to : `${step.to}.0`)),
        stage + 1,
      ];
    if (step.action === "kubernetes") continue;
    const { addon, to } = step;
    if (step.external) {
      apis = apisAfter(apis, [], providesOf(inputs, addon, to));
      continue;
    }
    const earlier = latest.get(addon);
    const before = earlier ? [earlier] : await installedRevisions(addon, { kubernetes, apis }, inputs);
    const request = { addon, wish: finalSpec(plan, state, addon).wish, kubernetes, apis, planned: new Map(planned) };
    const rendered = await renderStep(step, request, before, inputs);
    if (step.digest && step.digest !== rendered.sourceDigest)
      throw stalePlan(`the manifests, values or patches of ${addon} ${to} have changed`);
    const digested = to ? withSoak({ ...step, digest: rendered.sourceDigest }, rendered, before, inputs) : step;
    renderedSteps.push({ step: digested, addon, rendered, before, isFirst: !earlier, stage, kubernetes, apis });
    latest.set(addon, rendered);
    // What stays as it is keeps what others have added to it, which only the live object has.
    const former = byKey(before.flatMap(({ objects }) => objects));
    for (const object of step.adopts ? [] : rendered.objects)
      if (!isDeepStrictEqual(object, former.get(keyOf(object)))) planned.set(keyOf(object), object);
    apis = apisAfter(apis, rendered.objects, to ? rendered.release.provides : []);
  }
  const digested = new Map(renderedSteps.map(({ step }) => [step.id, step]));
  const steps = plan.spec.steps.map((step) => digested.get(step.id) ?? step);
  const warnings = [...inputs.renderer.warnings, ...doubtfulSharing(latest, observed)];
  return { plan: withWarnings(withSpec(plan, { steps }), warnings), renderedSteps };
}

/** A step soaks if it brings something new: not if it adopts, repairs drift or goes back to a stored revision. */
function withSoak(
  { soak: _, ...step }: AddonStep,
  rendered: RenderedRevision,
  before: RenderedRevision[],
  { renderer }: PlanInputs,
): AddonStep {
  const pkg = renderer.catalog.packages.get(step.addon);
  const soak = rendered.wish.soak ?? (pkg && findRelease(pkg, rendered.release.version))?.soak ?? pkg?.soak;
  if (!soak || !parseDuration(soak) || (step.adopts && rendered.asFound) || step.revision !== undefined) return step;
  const isRepair =
    step.action === "reconfigure" && before.length === 1 && before.every((it) => rendersAlike(it, rendered));
  return isRepair ? step : { ...step, soak };
}

/** Instances are meant to share CRDs and classes. A workload or a binding that both render serves only one of them. */
function doubtfulSharing(latest: Map<string, RenderedRevision>, observed: Observed | undefined): string[] {
  const moved = [...latest].map(([addon, rendered]) => ({ ...rendered, addon }));
  const others = [...(observed?.stored.addons.values() ?? [])].flatMap(({ name, current }) =>
    latest.has(name) ? [] : (current ?? []),
  );
  const all = [...moved, ...others];
  return all.flatMap((own) => {
    const sharing = new Sharing(own, latest.has(own.addon) ? all : moved);
    const lost = own.objects.filter((object) => {
      const leader = sharing.follows(object);
      return leader && (isLongRunning(object) || !isDeepStrictEqual(leader.subjects, object.subjects));
    });
    if (lost.length === 0) return [];
    const names = listed(
      lost.map((object) => describeObject(redactor([own]).ref(object))),
      3,
    );
    return `${own.addon} gets no ${names} of its own, since a leading instance of ${packageOf(own)} renders the same. Give it another namespace or other names.`;
  });
}

type Place = Pick<RenderRequest, "kubernetes" | "apis">;

async function renderStep(
  step: Step,
  request: Place & Pick<RenderRequest, "addon" | "wish" | "planned">,
  before: RenderedRevision[],
  { renderer, observed, adoptions }: PlanInputs,
): Promise<RenderedRevision> {
  const stored = observed?.stored.addons.get(request.addon);
  const [installed] = before;
  if (!step.to) return emptyRevision(step, installed);
  if (step.revision !== undefined && observed && stored)
    return revisionNumbered(observed.cluster, stored, step.revision);
  const found = step.adopts && adoptions?.get(request.addon)?.running?.revision;
  if (found) return found;
  const version = step.to;
  const same = before.findLast(({ release }) => sameVersion(release.version, version));
  // A release that is installed, or half so, can still be finished and repaired.
  const withdrawal = same ? undefined : withdrawalOf(renderer.catalog, request.addon, version);
  if (withdrawal) throw stalePlan(withdrawal.replace(/\.$/, ""));
  if (same && !renderer.has(request.addon, version)) return withLookedUp(sameAsStored(request, same), observed);

  // What a half-done step generated may be in use already, so that carries over.
  const rendering = { ...request, version, before: same ?? installed, plannedDigest: step.digest };
  if (step.action === "reconfigure" && same) {
    // Repairing drift is no upgrade, and a chart must render as it did.
    const loaded = await renderer.load({
      ...rendering,
      isUpgrade: same.renderedAsUpgrade,
      helmRevision: same.helmRevision,
    });
    const isRepair = loaded.inputDigest === same.inputDigest;
    if (isRepair && same.asFound) return withLookedUp({ ...same, wish: request.wish, health: loaded.health }, observed);
    const asBefore = await loaded.render();
    if ((isRepair && same.renderedAsUpgrade) || rendersAlike(asBefore, same)) return asBefore;
  }
  const isUpgrade = step.action !== "install";
  const helmRevision = isUpgrade ? (rendering.before?.helmRevision ?? 1) + 1 : undefined;
  const rendered = await renderKeepingSecrets(renderer, observed, { ...rendering, isUpgrade, helmRevision });
  // A declared channel keeps its edges apart from the release, and a rollback has only the revision to go by.
  const edge =
    step.action === "upgrade" && renderer.catalog.packages.get(request.addon)?.channels ? step.from : undefined;
  return edge ? { ...rendered, release: { ...rendered.release, upgradesFrom: edge } } : rendered;
}

/** A stored revision cannot run its chart's lookups again, so it takes the data that they would find. */
async function withLookedUp(revision: RenderedRevision, observed: Observed | undefined): Promise<RenderedRevision> {
  const objects = revision.objects.map(async (object) => {
    const live =
      revision.lookedUp?.includes(keyOf(object)) && isSecret(object) && (await observed?.cluster.get(refOf(object)));
    if (!live) return object;
    return {
      ...object,
      data: Object.fromEntries(Object.entries(object.data).map(([key, value]) => [key, live.data?.[key] ?? value])),
    };
  });
  return { ...revision, objects: await Promise.all(objects), packaging: revision.packaging ?? "manifests" };
}

/** A release that has left the catalog can be applied again as it was stored, and in no other way. */
function sameAsStored(
  { addon, wish }: Pick<RenderRequest, "addon" | "wish">,
  stored: RenderedRevision,
): RenderedRevision {
  if (changedInputs(wish, stored.wish).length === 0) return { ...stored, wish, health: healthUnder(stored, wish) };
  const how = stored.signed ? SIGNED_CATALOG : stored.origin && `--catalog ${stored.origin}`;
  throw new AddonctlError(
    "unknown-addon",
    `${addon} ${stored.release.version} is in no catalog, so it cannot be rendered with other values or patches.`,
    { addons: [addon], remedies: [`Give the catalog that it came from${how ? ` (${how})` : ""}, or upgrade it.`] },
  );
}

function emptyRevision({ from = "0.0.0" }: Step, installed: RenderedRevision | undefined): RenderedRevision {
  const unknown = {
    release: { version: from },
    namespace: "",
    health: {},
    wish: {},
    renderedAsUpgrade: false,
    secrets: [],
  };
  return { ...(installed ?? unknown), sourceDigest: "", inputDigest: "", renewAt: undefined, objects: [], hooks: [] };
}

async function installedRevisions(
  addon: string,
  place: Place,
  { state, renderer, observed }: PlanInputs,
): Promise<RenderedRevision[]> {
  if (observed) return presentRevisions(observed.stored.addons.get(addon)).filter(({ action }) => action !== "remove");
  const { version, wish = {} } = state.addons.find(({ name }) => name === addon) ?? {};
  return version && renderer.has(addon, version)
    ? [await renderer.render({ addon, version, wish, ...place, isUpgrade: false })]
    : [];
}

function providesOf({ renderer }: PlanInputs, addon: string, version: string | undefined): string[] {
  return (
    renderer.catalog.packages.get(addon)?.releases.find((release) => version && sameVersion(release.version, version))
      ?.provides ?? []
  );
}

function snapshotApis(inputs: PlanInputs): string[] {
  const { addons, apis = [] } = inputs.state;
  return apisAfter(
    apis,
    [],
    addons.flatMap(({ name, version }) => providesOf(inputs, name, version)),
  );
}
