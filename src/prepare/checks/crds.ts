import { isDeepStrictEqual } from "node:util";
import { migrationOf } from "../../change/crd/migration.ts";
import { isService } from "../../change/kinds.ts";
import { belongsTo } from "../../change/ownership.ts";
import { serviceName, servicesCalledBy } from "../../change/waves.ts";
import { describeObject, isCrd, keyOf } from "../../model/object.ts";
import { counted, listed } from "../../model/words.ts";
import { byKey, finalHolders, type Work } from "../drafts/work.ts";
import { eachPageOf, harmOfCrd, type Patience } from "../observe/custom-resources.ts";
import type { PreparedRun } from "../prepared-run.ts";
import { type Finding, gather, refuseFor } from "./refusal.ts";

/** Checks every CRD of the run against the objects that really exist. */
export async function checkCrds({ works, live, observed }: PreparedRun, patience: Patience): Promise<string[]> {
  const own = new Set(works.flatMap(({ before }) => before.flatMap(({ objects }) => objects.map(keyOf))));
  const refused: Finding[] = [];
  const warnings = await gather(works, ({ addon, step, draft, before }) => {
    const former = byKey(before.flatMap(({ objects }) => objects));
    return gather(draft.objects.filter(isCrd), async (crd) => {
      const earlier = former.get(keyOf(crd));
      const existing =
        !isDeepStrictEqual(earlier?.spec, crd.spec) && (await live.metadata(crd)) && (await live.whole(crd));
      if (!existing) return [];
      const release = `${addon} ${step.to}`;
      const { serious, inStatus } = await harmOfCrd(observed.cluster, crd, existing, own, patience);
      refused.push(...serious.map((harm) => ({ addon, problem: `${release}: ${harm}` })));
      const migration = migrationOf(crd, earlier ?? existing);
      return [
        ...(inStatus.length > 0 ? [`${release} has no place for part of the status of ${listed(inStatus, 2)}.`] : []),
        ...(migration
          ? [
              `${release} drops ${listed(migration.dropped)} of ${crd.metadata.name}, so its objects are rewritten as ${migration.target} first.`,
            ]
          : []),
      ];
    });
  });
  refuseFor(refused, "data-at-risk", "A new CRD would reject or prune what existing objects hold:", [
    "Change those objects so that they fit, then run this again.",
    "If an earlier release converts them, upgrade to that one first.",
  ]);
  return warnings;
}

/** An operator that goes leaves its resources' finalizers with nobody to clear them. */
export async function checkRemovals(run: PreparedRun, patience: Patience): Promise<string[]> {
  const { works, live, observed, options } = run;
  if (options.removal === "keep-objects") return [];
  const [holders, stuck] = [finalHolders(works), [] as Finding[]];
  const removals = works.filter(({ step }) => step.action === "remove");
  const own = new Set(removals.flatMap(({ before }) => before.flatMap(({ objects }) => objects.map(keyOf))));
  const check = ({ addon, before }: Work): Promise<string[]> => {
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
  refuseFor(
    stuck,
    "refused",
    "These resources carry finalizers, and could never be deleted once their operator is gone:",
    [
      "Delete them first, while the operator runs.",
      "Or use addonctl remove with --delete-data, which does that for you, or with --keep-objects, which leaves the operator running.",
    ],
  );
  return warnings;
}
