import { redactor } from "../change/secrets.ts";
import type { Wish } from "../model/addon.ts";
import { canonicalJson } from "../model/digest.ts";
import { describeObject } from "../model/object.ts";
import { asFlags } from "../model/render-settings.ts";
import type { Hook } from "../model/rendering.ts";
import { listed } from "../model/words.ts";
import type { Drift } from "../observe/live-objects.ts";
import { extensionApis } from "../observe/observe.ts";
import type { Revision } from "../state/revision.ts";
import { objectsLedBy, type StoredAddon } from "../state/stored.ts";
import type { PlanContext } from "./plan-context.ts";
import type { RenderedRevision, Renderer } from "./renderer.ts";
export function rendersAlike(
  a: Pick<RenderedRevision, "objects" | "hooks">,
  b: Pick<RenderedRevision, "objects" | "hooks">,
): boolean {
  // The first release stored no rollback hooks, and gaining those must not make a repair an upgrade. Nor may a new probe.
  const hooksOf = ({ hooks }: typeof a): Hook[] =>
    hooks
      .map((hook) => ({ ...hook, events: hook.events.filter((event) => !/rollback|verify/.test(event)) }))
      .filter(({ events }) => events.length > 0);
  return canonicalJson([a.objects, hooksOf(a)]) === canonicalJson([b.objects, hooksOf(b)]);
}

/** Why an add-on that keeps its version has to be applied again, if it has. */
export async function reasonToReconfigure(
  context: PlanContext,
  addon: StoredAddon,
  wish: Wish,
  repairDrift: boolean,
): Promise<string | undefined> {
  const { current } = addon;
  if (addon.damage) return "its stored revision is lost";
  if (addon.halfDone.length > 0) return "an earlier run left it half done";
  if (!current) return undefined;
  const [changed, drift] = await Promise.all([
    inputChange(context, current, wish),
    repairDrift ? context.live.drift(objectsLedBy(context.observed.stored, current)) : [],
  ]);
  if (changed || drift.length === 0) return changed;
  return driftReason(current, drift);
}

export function driftReason(current: Revision, drifts: Drift[]): string {
  const secrets = redactor([current]);
  const told = drifts.map(
    ({ object, edits }) => `${describeObject(secrets.ref(object))} ${edits.length ? "was edited" : "is missing"}`,
  );
  return `it has drifted: ${listed(told, 3)}`;
}

/** Only a new revision remembers them, even where no object changes. A fact that is new counts once it is used. */
function hasOtherSettings(renderer: Renderer, current: Revision): boolean {
  const { clusterFacts, imageMirrors } = renderer.settingsAfter(current);
  const mirrors = (list: Revision["imageMirrors"]): string => asFlags({ imageMirrors: list }).sort().join();
  return (
    mirrors(imageMirrors) !== mirrors(current.imageMirrors) ||
    Object.entries(current.clusterFacts ?? {}).some(
      ([fact, value]) => fact !== "version" && clusterFacts[fact] !== value,
    )
  );
}

async function inputChange(
  { observed, renderer }: PlanContext,
  current: Revision,
  wish: Wish,
): Promise<string | undefined> {
  const { addon, release, renewAt } = current;
  if (!renderer.has(addon, release.version)) return undefined;
  if (renewAt && Date.parse(renewAt) <= Date.now()) return "a certificate is due for renewal";
  if (hasOtherSettings(renderer, current)) return "its image mirrors or cluster facts have changed";
  const place = {
    kubernetes: observed.kubernetes,
    apis: extensionApis(observed),
    isUpgrade: current.renderedAsUpgrade,
    helmRevision: current.helmRevision,
  };
  const loaded = await renderer.load({ addon, version: release.version, wish, before: current, ...place });
  if (loaded.inputDigest === current.inputDigest || rendersAlike(await loaded.render(), current)) return undefined;
  return "its manifests, values or patches have changed";
}
