// The first revision of an add-on that is running, and the spec under which later ones keep its settings.
import { isLongRunning, isNamespace, isSecret } from "../../change/kinds.ts";
import { type Redactor, redactor, secretData } from "../../change/secrets.ts";
import { type Edit, edited, fieldOf } from "../../change/strict-patch.ts";
import { placedObjectsOf } from "../../installers/helm/helm.ts";
import type { HelmRelease } from "../../installers/helm/records.ts";
import type { Wish } from "../../model/addon.ts";
import { AddonctlError } from "../../model/errors.ts";
import {
  ADDON_LABEL,
  byKey,
  describeObject,
  isCrd,
  type KubeObject,
  keyOf,
  type ObjectRef,
} from "../../model/object.ts";
import { sameVersion } from "../../model/version.ts";
import { listed } from "../../model/words.ts";
import type { LiveObjects } from "../../observe/live-objects.ts";
import type { Observed } from "../../observe/observe.ts";
import { liveSecrets, renderKeepingSecrets } from "../kept-secrets.ts";
import type { RenderedRevision, Renderer, RenderRequest } from "../renderer.ts";
import { asPatches, type Carried, type Compared, compareWithLive, hasEdit, isPassing } from "./carry.ts";

export interface Install {
  version: string;
  /** The release to render it with: its own or, where that is not listed, the nearest. */
  request: RenderRequest;
  /** The spec that says only what was found, with nothing that the user has asked for since. */
  found: Wish;
  /** The user's spec says more than that. */
  hasOwnSettings: boolean;
  /** Of the package's own chart. */
  helm?: HelmRelease;
  /** As a scan has seen them. */
  workloads: ObjectRef[];
}

export interface AsFound {
  revision: RenderedRevision;
  carried: Carried;
  /** The user's spec asks for something other than what runs. */
  differs: boolean;
}

interface Tools {
  observed: Observed;
  renderer: Renderer;
  live: LiveObjects;
  overwrite?: boolean;
}

export async function asFound(install: Install, { observed, renderer, live, overwrite }: Tools): Promise<AsFound> {
  const { version, helm, found } = install;
  const { addon } = install.request;
  const recorded = helm && (await placedObjectsOf(observed.cluster, helm)).map((object) => asManifest(object, addon));
  const previous = recorded && [...byKey([...recorded, ...(await liveSecrets(observed, recorded))]).values()];
  const before = helm &&
    previous && { objects: previous, hooks: [], namespace: helm.namespace, packaging: install.request.wish.packaging };
  const request = { ...install.request, before };
  const rendered = await renderKeepingSecrets(renderer, observed, request);
  const isListed = sameVersion(request.version, version);
  const isOtherChart =
    helm && !(await renderer.load(request)).charts().some((each) => sameVersion(each.version, helm.chart.version));
  if (helm && isOtherChart)
    renderer.warnings.push(
      `The catalog lacks the chart ${helm.chart.name} ${helm.chart.version}, so ${addon} keeps the objects of Helm's record until its next change. Read that one's --diff.`,
    );

  const manifestsOf = ({ objects }: RenderedRevision): KubeObject[] => {
    if (recorded && isOtherChart) return [...byKey([...objects.filter(isCrd), ...recorded]).values()];
    return isListed ? objects : objects.map((object) => atVersion(object, request.version, version));
  };
  const all = await compareWithLive(manifestsOf(rendered), live);
  // The CRDs of another chart only stand in for those that Helm keeps no record of.
  const compared = all.filter(({ isAbsent, manifest }) => !(isOtherChart && isAbsent && isCrd(manifest)));
  refuseSecondCopy(install, compared);
  if (overwrite) {
    const objects = manifestsOf(rendered);
    return { revision: { ...rendered, objects }, carried: asPatches([], rendered), differs: false };
  }

  const isUnsure = install.hasOwnSettings && !isOtherChart && (helm || compared.some(({ edits }) => edits.length > 0));
  const unasked = isUnsure
    ? await renderer
        .trial()
        .render({ ...request, wish: found, before: rendered })
        .catch(unlessRefused)
    : undefined;
  const withoutOwn = unasked && (await compareWithLive(manifestsOf(unasked), live));
  const byHand = recorded && !isOtherChart ? await compareWithLive(recorded, live) : undefined;
  const secrets = redactor([rendered]);
  let differs = install.hasOwnSettings && isOtherChart === true;
  const kept = compared.map((each) => ({
    ...each,
    edits: each.edits.filter((edit) => {
      if (isPassing(each, edit, version)) return false;
      const isAsked = withoutOwn && !(hasEdit(withoutOwn, each, edit) ?? !each.isAbsent);
      differs ||= isAsked === true;
      return !isAsked && !(byHand && isOfAnotherRender(each, edit, byHand, secrets));
    }),
  }));
  const own = byKey(compared.map(({ manifest }) => manifest));
  const turnedOff = helm
    ? (withoutOwn ?? []).filter(({ manifest, isAbsent }) => !isAbsent && !own.has(keyOf(manifest)))
    : [];
  const objects = [...compared, ...turnedOff].flatMap(({ manifest, edits }) => edited(manifest, edits).object ?? []);
  renderer.warnings.push(...aboutLeftovers(addon, compared, byHand ?? [], objects));
  const carried = asPatches(kept, rendered);
  const { secrets: texts, secretFields } = carried;
  const hooks = isOtherChart ? [] : rendered.hooks;
  const revision = { ...rendered, objects, hooks, secrets: texts, secretFields, asFound: true };
  return { revision, carried, differs: differs || turnedOff.length > 0 };
}

/** A generated field that Helm's record has as it is live, so that nobody has edited it. */
function isOfAnotherRender(compared: Compared, edit: Edit, recorded: Compared[], secrets: Redactor): boolean {
  const { manifest } = compared;
  const path = edit.path.filter((part) => typeof part !== "number");
  const isGenerated =
    fieldOf(edit).includes("template.metadata.annotations") ||
    (!isSecret(manifest) && secrets.isSecret(manifest, path));
  const byHand = recorded.find((other) => keyOf(other.manifest) === keyOf(manifest))?.edits;
  return edit.op === "replace" && isGenerated && byHand?.every((other) => fieldOf(other) !== fieldOf(edit)) === true;
}

function unlessRefused(error: unknown): undefined {
  if (error instanceof AddonctlError && error.exitStatus !== 1) return undefined;
  throw error;
}

/** An object of Helm's record, as addonctl applies it. */
function asManifest({ status: _, stringData, ...object }: KubeObject, addon: string): KubeObject {
  const metadata = { ...object.metadata, labels: { ...object.metadata.labels, [ADDON_LABEL]: addon } };
  if (object.aggregationRule) delete object.rules;
  return {
    ...object,
    metadata,
    ...(stringData && { data: secretData({ ...object, stringData } as KubeObject) }),
  } as KubeObject;
}

/** Two patches of a series mostly differ in the version that they name. */
function atVersion(object: KubeObject, from: string, to: string): KubeObject {
  const pattern = new RegExp(`(?<![\\d.])${from.replace(/^v/, "").replace(/\W/g, "\\$&")}(?!\\.?\\d)`, "g");
  return JSON.parse(JSON.stringify(object).replace(pattern, to.replace(/^v/, "")));
}

function refuseSecondCopy({ request: { addon }, version, workloads }: Install, compared: Compared[]): void {
  const ours = compared.filter(({ manifest }) => isLongRunning(manifest));
  const missing = ours.filter(({ isAbsent }) => isAbsent).map(({ manifest }) => describeObject(manifest));
  const others = workloads.filter((ref) => !ours.some(({ manifest }) => keyOf(manifest) === keyOf(ref)));
  if (missing.length === 0 || (others.length === 0 && missing.length < ours.length)) return;
  const runsAs =
    others.length > 0 ? `runs as ${listed(others.map(describeObject), 3)}` : "has no workload of that name";
  throw new AddonctlError(
    "refused",
    `${addon} ${version} has ${listed(missing, 3)} in the catalog, and the cluster's ${runsAs}. Adopting it would start a second copy.`,
    {
      addons: [addon],
      remedies: [
        "Give its Addon the namespace, releaseName or values that it was installed with.",
        "Or leave it to whatever installed it, with `managed: false`.",
      ],
    },
  );
}

function aboutLeftovers(addon: string, compared: Compared[], recorded: Compared[], objects: KubeObject[]): string[] {
  const own = byKey(objects);
  const names = (some: Compared[]): string =>
    listed(
      some.map(({ manifest }) => describeObject(manifest)),
      3,
    );
  const outdated = compared.filter(({ isOutdated }) => isOutdated);
  const left = recorded.filter(
    ({ manifest, isAbsent }) => !isAbsent && !own.has(keyOf(manifest)) && !isNamespace(manifest),
  );
  return [
    ...(outdated.length > 0
      ? [`The schema of ${names(outdated)} is not that of ${addon}'s release. It stays until the next upgrade.`]
      : []),
    ...(left.length > 0
      ? [`The catalog's ${addon} lacks ${names(left)} of the Helm release, which will stay and belong to nothing.`]
      : []),
  ];
}
