import { AddonctlError } from "../../model/errors.ts";
import { describeStep, type Step } from "../../model/plan.ts";
import { sameVersion } from "../../model/version.ts";
import type { RunContext } from "../context.ts";

/** A step of an unmanaged add-on is done once its version is found in the cluster. Until then, the run pauses. */
export async function runExternalStep({ cluster, prepared }: RunContext, step: Step): Promise<void> {
  const { addon = "", to } = step;
  const { detectVersions } = await import("../../scan/detect.ts");
  const found = prepared.catalog.packages.has(addon)
    ? (await detectVersions(cluster, prepared.catalog, [addon])).get(addon)
    : undefined;
  if (to && found ? sameVersion(to, found) : to === found) return;
  throw new AddonctlError(
    "paused",
    `The run waits for you to ${describeStep(step)}, since ${addon} is not managed by addonctl. ${found ? `It is at ${found}` : "It was not found"}.`,
    {
      addons: [addon],
      remedies: ["Make that change with whatever manages it, then run the same command again."],
    },
  );
}
