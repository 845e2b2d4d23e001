import { existsSync } from "node:fs";
import { INSTALL_PLAN } from "../../cluster/types.ts";
import { checked, documentOf } from "../../input/documents.ts";
import { DATA_FILE, readSavedPlan } from "../../input/user-files.ts";
import { AddonctlError } from "../../model/errors.ts";
import { type InstallPlan, installPlanSchema } from "../../model/plan.ts";
import type { CatalogOptions, ClusterOptions, OutputOptions } from "../grammar/options.ts";
import { printPlan } from "../print-plan.ts";
import { connectTo, openChosenCatalogs } from "../situation.ts";

export async function show(name: string, options: ClusterOptions & CatalogOptions & OutputOptions): Promise<void> {
  const isFile = name === "-" || name.includes("/") || DATA_FILE.test(name) || existsSync(name);
  const plan = isFile ? await readSavedPlan(name) : await planInCluster(name, options);
  await printPlan(options.output, { plan, catalog: options.catalog && (await openChosenCatalogs(options, {})) });
}

async function planInCluster(name: string, options: ClusterOptions): Promise<InstallPlan> {
  const object = await (await connectTo(options)).get({ ...INSTALL_PLAN, name });
  if (!object) {
    throw new AddonctlError("usage", `${name} is neither a file nor an InstallPlan in the cluster.`, {
      remedies: ["addonctl history lists the runs, and kubectl get installplans every plan."],
    });
  }
  return checked(installPlanSchema, documentOf({ ...object, metadata: { name } }));
}
