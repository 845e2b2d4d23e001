import { updateLine, updateSummary } from "../../../catalog/update/summary.ts";
import { type PackageUpdate, updateCatalog } from "../../../catalog/update/update.ts";
import { dayOf } from "../../../model/duration.ts";
import { AddonctlError } from "../../../model/errors.ts";
import { listed } from "../../../model/words.ts";
import type { UpdateOptions } from "../../grammar/catalog.ts";
import { printResult } from "../../output.ts";
import { fetchOptionsOf } from "../../subject.ts";

export async function update(directory: string, names: string[], options: UpdateOptions): Promise<void> {
  const { output = "text", dryRun } = options;
  if (options.offline)
    throw new AddonctlError("usage", "an update has to ask each upstream", { remedies: ["Drop --offline."] });
  const today = dayOf(new Date());
  const onResult = (result: PackageUpdate): void => {
    if (output === "text") printResult(output, result, () => updateLine(result));
  };
  const packages = await updateCatalog(directory, { names, today, dryRun, fetch: fetchOptionsOf(options), onResult });
  const failed = packages.filter(({ outcome }) => outcome === "failed").map(({ name }) => name);
  // Not thrown, so that the results and the failure are one JSON document.
  const { code, message, exitStatus } = new AddonctlError("fetch-failed", `${listed(failed)} could not be updated`);
  const error = failed.length > 0 ? { code, message, remedies: ["Follow the remedy of each package."] } : undefined;
  printResult(output, { packages, error }, () => updateSummary(packages, dryRun));
  if (error) process.exitCode = exitStatus;
}
