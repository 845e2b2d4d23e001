import { existsSync } from "node:fs";
import { INSTALL_PLAN } from "../../cluster/types.ts";
import { checked, documentOf } from "../../input/documents.ts";
import { DATA_FILE, readSavedPlan } from "../../input/user-files.ts";
import { AddonctlError } from "../../model/errors.ts";
import { type InstallPlan, installPlanSchema } from "../../model/plan.ts";
import { approvalIn } from "../../state/audit.ts";
import type { ClusterOptions } from "../grammar/options.ts";
import type { ShowOptions } from "../grammar/planning.ts";
import { printPlan } from "../output.ts";
import {
  connectTo,
  loadSubject,
  namesCatalogs,
  openChosenCatalogs,
  prepareOptionsOf,
  readCatalogFiles,
} from "../subject.ts";

export async function show(name: string, options: ShowOptions): Promise<void> {
  const isFile = name === "-" || name.includes("/") || DATA_FILE.test(name) || existsSync(name);
  const plan = isFile ? await readSavedPlan(name) : await planInCluster(name, options);
  const wanted = await readCatalogFiles(options);
  if (!options.diff) {
    const catalog = namesCatalogs(options, wanted) ? await openChosenCatalogs(options, { wanted }) : undefined;
    return printPlan(options.output, { plan, catalog });
  }
  const saved = plan.spec.catalogs?.map((source) => ({ ...source, fromCluster: !isFile }));
  const subject = await loadSubject(options, { wanted, saved, about: plan });
  const { preview } = await import("../../engine.ts");
  const rest = await preview(subject, plan, { ...prepareOptionsOf(options), mustRender: true });
  await printPlan(options.output, { ...rest, catalog: subject.catalog });
}

async function planInCluster(name: string, options: ClusterOptions): Promise<InstallPlan> {
  const object = await (await connectTo(options)).get({ ...INSTALL_PLAN, name });
  if (!object) {
    throw new AddonctlError("usage", `${name} is neither a file nor an InstallPlan in the cluster.`, {
      remedies: ["addonctl history lists the runs, and kubectl get installplans every plan."],
    });
  }
  const approval = object.status?.phase === "Pending" ? approvalIn(object) : [];
  if (approval.length > 0) object.status.audit = approval;
  return checked(installPlanSchema, documentOf({ ...object, metadata: { name } }));
}
