import type { Wish } from "../model/addon.ts";
import { canonicalJson } from "../model/digest.ts";
import { describeObject } from "../model/object.ts";
import { listed } from "../model/words.ts";
import type { Revision } from "../state/revision.ts";
import type { StoredAddon } from "../state/stored.ts";
import type { Draft, Drafter } from "./drafts/drafter.ts";
import type { LiveObjects } from "./observe/live-objects.ts";
import type { Observed } from "./observe/observe.ts";
import { extensionApis } from "./observe/served-apis.ts";

export interface Tools {
  observed: Observed;
  drafter: Drafter;
  live: LiveObjects;
}

export function rendersAlike(a: Pick<Draft, "objects" | "hooks">, b: Pick<Draft, "objects" | "hooks">): boolean {
  return canonicalJson([a.objects, a.hooks]) === canonicalJson([b.objects, b.hooks]);
}

/** Why an add-on that keeps its version has to be applied again, if it has. */
export async function reasonToReconfigure(
  tools: Tools,
  addon: StoredAddon,
  wish: Wish,
  repairDrift: boolean,
): Promise<string | undefined> {
  const { current } = addon;
  if (addon.damage) return "its stored revision is lost";
  if (addon.halfDone.length > 0) return "an earlier run left it half done";
  if (!current) return undefined;
  const [changed, drift] = await Promise.all([
    inputChange(tools, current, wish),
    repairDrift ? tools.live.drift(current.objects) : [],
  ]);
  if (changed || drift.length === 0) return changed;
  return `it has drifted: ${listed(
    drift.map(({ object, edits }) => `${describeObject(object)} ${edits.length ? "was edited" : "is missing"}`),
    3,
  )}`;
}

async function inputChange({ observed, drafter }: Tools, current: Revision, wish: Wish): Promise<string | undefined> {
  const { addon, release, renewAt } = current;
  if (!drafter.has(addon, release.version)) return undefined;
  if (renewAt && Date.parse(renewAt) <= Date.now()) return "a certificate is due for renewal";
  const place = {
    kubernetes: observed.kubernetes,
    apis: extensionApis(observed),
    isUpgrade: current.renderedAsUpgrade,
  };
  const loaded = await drafter.load({ addon, version: release.version, wish, before: current, ...place });
  if (loaded.inputDigest === current.inputDigest || rendersAlike(await loaded.draft(), current)) return undefined;
  return "its manifests, values or patches have changed";
}
