import { AddonctlError } from "../../model/errors.ts";
import { readHistory } from "../../prepare/status/history.ts";
import { historyText } from "../../report/status-text.ts";
import type { ClusterOptions, OutputOptions } from "../grammar/options.ts";
import { printResult } from "../output.ts";
import { connectTo } from "../situation.ts";

export async function history(name: string | undefined, options: ClusterOptions & OutputOptions): Promise<void> {
  const found = await readHistory(await connectTo(options), name);
  if (name && found.revisions.length === 0) {
    throw new AddonctlError("unknown-addon", `${name} has no revisions in this cluster.`, {
      remedies: ["addonctl history lists them all."],
    });
  }
  printResult(options.output, found, () => historyText(found));
}
