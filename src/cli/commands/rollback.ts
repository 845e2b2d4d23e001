import { AddonctlError } from "../../model/errors.ts";
import { prepareRollback } from "../../prepare/rollback/prepare.ts";
import type { RunOptions } from "../grammar/changing.ts";
import { runOn } from "../run.ts";
import { connectTo } from "../situation.ts";

export async function rollback(name: string | undefined, options: RunOptions & { to?: number }): Promise<void> {
  if (options.to !== undefined && !name) {
    throw new AddonctlError("usage", "Each add-on has revisions of its own, so --to needs a name.", {
      remedies: [`Write addonctl rollback NAME --to ${options.to}.`],
    });
  }
  await runOn(await connectTo(options), options, (observed) => prepareRollback(observed, name, options.to));
}
