import { isNamespace } from "../change/kinds.ts";
import { packageOf } from "../change/sharing.ts";
import { makerOf } from "../installers/installers.ts";
import { byKey, describeObject, keyOf, labelledFor } from "../model/object.ts";
import { gather } from "../observe/live-objects.ts";
import type { PreparedRun } from "../prepare/prepared-run.ts";
import { inventory } from "../state/revision.ts";
import { presentRevisions } from "../state/stored.ts";
import { blocker, type Finding, type Problem } from "./finding.ts";

/** Refuses objects that exist and are not the add-on's, and objects that add-ons of two packages would share. */
export async function checkOwnership({ renderedSteps, observed, live, options }: PreparedRun): Promise<Finding[]> {
  if (renderedSteps.length === 0) return [];
  const holdings = new Map(
    [...observed.stored.addons.values()].map((addon) => [
      addon.name,
      byKey(presentRevisions(addon).flatMap(inventory)),
    ]),
  );
  const ending = new Map(renderedSteps.map(({ addon, rendered }) => [addon, byKey(inventory(rendered))]));
  const packages = new Map(
    [
      ...[...observed.stored.addons.values()].flatMap(presentRevisions),
      ...renderedSteps.map(({ addon, rendered }) => ({ ...rendered, addon })),
    ].map((each) => [each.addon, packageOf(each)]),
  );
  const areInstances = (a: string, b: string): boolean => packages.get(a) === packages.get(b);
  const shared: Problem[] = [];
  const foreign = await gather(renderedSteps, ({ addon, rendered }) =>
    gather(inventory(rendered), async (object): Promise<Problem[]> => {
      if (isNamespace(object)) return [];
      const [key, what] = [keyOf(object), describeObject(object)];
      const rival = [...ending].find(
        ([name, keys]) => name < addon && !areInstances(name, addon) && keys.has(key) && ending.get(addon)?.has(key),
      )?.[0];
      if (rival) shared.push({ addon, problem: `${what} is in both ${rival} and ${addon}` });
      const existing = await live.metadata(object);
      const owner = labelledFor(existing);
      if (!existing || options.adopt || owner === addon) return [];
      if (owner && areInstances(owner, addon)) return [];
      if (owner)
        return (ending.get(owner) ?? holdings.get(owner))?.has(key)
          ? [{ addon, problem: `${what}, which ${addon} needs, belongs to the add-on ${owner}` }]
          : [];
      return holdings.get(addon)?.has(key)
        ? []
        : [{ addon, problem: `${what}, which ${addon} needs, was made by ${makerOf(existing).name}` }];
    }),
  );
  return [
    ...blocker(shared, "not-owned", "Two add-ons cannot have the same object:", [
      "Leave it out of one of them, with its values or a patch.",
    ]),
    ...blocker(foreign, "not-owned", "These objects exist already, and are not the add-on's:", [
      "To take them over as they are, run addonctl apply with --adopt.",
      "To leave the add-on to whatever installed it, give its Addon `managed: false`.",
    ]),
  ];
}
