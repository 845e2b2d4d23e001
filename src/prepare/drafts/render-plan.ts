import { stalePlan } from "../../change/progress.ts";
import { withdrawalOf } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { InstallPlan, Step } from "../../model/plan.ts";
import type { ClusterState } from "../../model/state.ts";
import { sameVersion } from "../../model/version.ts";
import { revisionNumbered, standingRevisions } from "../../state/stored.ts";
import { SIGNED_CATALOG } from "../checks/signatures.ts";
import type { Observed } from "../observe/observe.ts";
import { apisAfter, extensionApis } from "../observe/served-apis.ts";
import { rendersAlike } from "../reconfigure.ts";
import type { Draft, Drafter, DraftRequest } from "./drafter.ts";
import { firstDraft } from "./first-draft.ts";
import { finalWish, type Work } from "./work.ts";

export interface PlanInputs {
  state: ClusterState;
  drafter: Drafter;
  /** Absent for a snapshot, whose installed releases are rendered from the catalog instead. */
  observed?: Observed;
  options?: { adopt?: boolean };
}

/** Renders every step for the cluster as it will be by then, and notes each step's digest in the plan. */
export async function renderPlan(plan: InstallPlan, inputs: PlanInputs): Promise<Work[]> {
  const { state, observed } = inputs;
  const works: Work[] = [];
  const latest = new Map<string, Draft>();
  let [kubernetes, stage, apis] = [state.kubernetes, 0, observed ? extensionApis(observed) : snapshotApis(inputs)];
  for (const step of plan.spec.steps) {
    if (step.action === "kubernetes") [kubernetes, stage] = [step.to ?? kubernetes, stage + 1];
    const { addon, to } = step;
    if (!addon) continue;
    if (step.external) {
      apis = apisAfter(apis, [], providesOf(inputs, addon, to));
      continue;
    }
    const earlier = latest.get(addon);
    const before = earlier ? [earlier] : await installedDrafts(addon, { kubernetes, apis }, inputs);
    const request = { addon, wish: finalWish(plan, state, addon).wish, kubernetes, apis };
    const draft = await draftOf(step, request, before, inputs);
    if (step.digest && step.digest !== draft.sourceDigest)
      throw stalePlan(`the manifests, values or patches of ${addon} ${to} have changed`);
    if (to) step.digest = draft.sourceDigest;
    works.push({ step, addon, draft, before, isFirst: !earlier, stage, kubernetes, apis });
    latest.set(addon, draft);
    apis = apisAfter(apis, draft.objects, to ? draft.release.provides : []);
  }
  return works;
}

type Place = Pick<DraftRequest, "kubernetes" | "apis">;

async function draftOf(
  step: Step,
  request: Place & Pick<DraftRequest, "addon" | "wish">,
  before: Draft[],
  { drafter, observed, options }: PlanInputs,
): Promise<Draft> {
  const stored = observed?.stored.addons.get(request.addon);
  const [installed] = before;
  if (!step.to) return removalDraft(step, installed);
  if (step.revision !== undefined && observed && stored)
    return revisionNumbered(observed.cluster, stored, step.revision);
  const version = step.to;
  const same = before.findLast(({ release }) => sameVersion(release.version, version));
  // A release that is installed, or half so, can still be finished and mended.
  const withdrawal = same ? undefined : withdrawalOf(drafter.catalog, request.addon, version);
  if (withdrawal) throw stalePlan(withdrawal.replace(/\.$/, ""));
  if (same && !drafter.has(request.addon, version)) return sameAsStored(request, same);

  // What a half-done step generated may be in use already, so that carries over.
  const rendering = { ...request, version, before: same ?? installed };
  if (!installed && observed) {
    return firstDraft(drafter, observed, { ...rendering, isUpgrade: step.action !== "install" }, options?.adopt);
  }
  if (step.action === "reconfigure" && same) {
    // Mending drift is no upgrade, and a chart must render as it did.
    const asBefore = await drafter.draft({ ...rendering, isUpgrade: same.renderedAsUpgrade });
    if (same.renderedAsUpgrade || rendersAlike(asBefore, same)) return asBefore;
  }
  const draft = await drafter.draft({ ...rendering, isUpgrade: step.action !== "install" });
  // A declared channel keeps its edges apart from the release, and a rollback has only the revision to go by.
  const edge =
    step.action === "upgrade" && drafter.catalog.packages.get(request.addon)?.channels ? step.from : undefined;
  return edge ? { ...draft, release: { ...draft.release, upgradesFrom: edge } } : draft;
}

/** A release that has left the catalog can be applied again as it was stored, and in no other way. */
function sameAsStored({ addon, wish }: Pick<DraftRequest, "addon" | "wish">, stored: Draft): Draft {
  const inputsOf = ({ values, valuesFrom, patches, releaseName }: Draft["wish"]): string =>
    JSON.stringify([values, valuesFrom, patches, releaseName]);
  if (inputsOf(wish) === inputsOf(stored.wish)) return { ...stored, wish };
  const how = stored.signed ? SIGNED_CATALOG : stored.origin && `--catalog ${stored.origin}`;
  throw new AddonctlError(
    "unknown-addon",
    `${addon} ${stored.release.version} is in no catalog, so it cannot be rendered with other values or patches.`,
    {
      addons: [addon],
      remedies: [`Give the catalog that it came from${how ? ` (${how})` : ""}, or upgrade it.`],
    },
  );
}

function removalDraft({ from = "0.0.0" }: Step, installed: Draft | undefined): Draft {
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

async function installedDrafts(
  addon: string,
  place: Place,
  { state, drafter, observed }: PlanInputs,
): Promise<Draft[]> {
  if (observed) return standingRevisions(observed.stored.addons.get(addon)).filter(({ action }) => action !== "remove");
  const { version, wish = {} } = state.addons.find(({ name }) => name === addon) ?? {};
  return version && drafter.has(addon, version)
    ? [await drafter.draft({ addon, version, wish, ...place, isUpgrade: false })]
    : [];
}

function providesOf({ drafter }: PlanInputs, addon: string, version: string | undefined): string[] {
  return (
    drafter.catalog.packages.get(addon)?.releases.find((release) => version && sameVersion(release.version, version))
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
