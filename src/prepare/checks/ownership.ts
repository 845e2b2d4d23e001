import { isNamespace } from "../../change/kinds.ts";
import { describeObject, type KubeObject, keyOf, labelledFor } from "../../model/object.ts";
import { footprint } from "../../state/revision.ts";
import { standingRevisions } from "../../state/stored.ts";
import { byKey } from "../drafts/work.ts";
import type { PreparedRun } from "../prepared-run.ts";
import { type Finding, gather, refuseFor } from "./refusal.ts";

/** Refuses objects that exist and are not the add-on's, and objects that two add-ons would share. */
export async function checkOwnership({ works, observed, live, options }: PreparedRun): Promise<void> {
  if (works.length === 0) return;
  const holdings = new Map(
    [...observed.stored.addons.values()].map((addon) => [
      addon.name,
      byKey(standingRevisions(addon).flatMap(footprint)),
    ]),
  );
  const ending = new Map(works.map(({ addon, draft }) => [addon, byKey(footprint(draft))]));
  const shared: Finding[] = [];
  const foreign = await gather(works, ({ addon, draft }) =>
    gather(footprint(draft), async (object): Promise<Finding[]> => {
      if (isNamespace(object)) return [];
      const [key, what] = [keyOf(object), describeObject(object)];
      const rival = [...ending].find(
        ([name, keys]) => name < addon && keys.has(key) && ending.get(addon)?.has(key),
      )?.[0];
      if (rival) shared.push({ addon, problem: `${what} is in both ${rival} and ${addon}` });
      const existing = await live.metadata(object);
      const owner = labelledFor(existing);
      if (!existing || options.adopt || owner === addon) return [];
      if (owner)
        return (ending.get(owner) ?? holdings.get(owner))?.has(key)
          ? [{ addon, problem: `${what}, which ${addon} needs, belongs to the add-on ${owner}` }]
          : [];
      return holdings.get(addon)?.has(key)
        ? []
        : [{ addon, problem: `${what}, which ${addon} needs, was made by ${makerOf(existing)}` }];
    }),
  );
  refuseFor(shared, "not-owned", "Two add-ons cannot have the same object:", [
    "Leave it out of one of them, with its values or a patch.",
  ]);
  refuseFor(foreign, "not-owned", "These objects exist already, and are not the add-on's:", [
    "To take them over where they stand, add --adopt.",
    "To leave the add-on to whatever installed it, give its Addon `managed: false`.",
  ]);
}

function makerOf({ metadata }: KubeObject): string {
  const release = metadata.annotations?.["meta.helm.sh/release-name"];
  return release
    ? `the Helm release ${release}`
    : (metadata.managedFields?.find(({ subresource, manager }) => !subresource && manager !== "kube-controller-manager")
        ?.manager ?? "something else");
}
