import { sourceOf } from "../../model/rendering.ts";
import type { PreparedRun } from "../prepared-run.ts";
import { refuseFor } from "./refusal.ts";

export const SIGNED_CATALOG = "-f with the Catalog that has its publicKey";

/** A forgotten `-f` must not switch a signature check off. A Catalog that has no key does, with a warning. */
export function checkSignatures({ works, catalog }: PreparedRun): string[] {
  const lapses = works
    .filter(({ step, draft, before }) => step.revision === undefined && before[0]?.signed && !draft.signed)
    .map(({ addon, draft }) => ({
      addon,
      problem: `${addon} ${draft.release.version} would come from ${draft.origin}`,
      isDeclared: sourceOf(catalog, draft.origin)?.name !== undefined,
    }));
  refuseFor(
    lapses.filter(({ isDeclared }) => !isDeclared),
    "untrusted",
    "These add-ons were installed from a signed catalog, and no signature would be checked now:",
    [
      "Give the Catalog that has the publicKey with -f, or keep it in the cluster with kubectl apply.",
      "To do without the check, give a Catalog that has no publicKey.",
    ],
  );
  return lapses.map(({ problem }) => `${problem}, whose Catalog has no publicKey. Its last release was signed.`);
}
