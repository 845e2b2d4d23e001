// `addonctl catalog update`, and with it what each upstream says in its own documents.

import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { updateLine, updateSummary } from "../../src/catalog/update/summary.ts";
import { updateCatalog } from "../../src/catalog/update/update.ts";
import { installedPath } from "../../src/input/installation.ts";
import { dayOf } from "../../src/model/duration.ts";
import { compareVersions } from "../../src/model/version.ts";
import { endsOfLife } from "./end-of-life.ts";
import { withStatedFacts } from "./stated-facts.ts";

const { values, positionals } = parseArgs({
  options: { catalog: { type: "string" }, date: { type: "string" } },
  allowPositionals: true,
});
const results = await updateCatalog(values.catalog ?? installedPath("catalog"), {
  names: positionals,
  today: values.date ?? dayOf(new Date()),
  fetch: {},
  amend: withStatedFacts,
  onResult: (result) => console.log(updateLine(result)),
});
console.log(updateSummary(results));
if (!values.catalog && positionals.length === 0) await updateKubernetesDates();
if (results.some(({ error }) => error)) process.exitCode = 1;

async function updateKubernetesDates(): Promise<void> {
  try {
    const dates = [...(await endsOfLife("kubernetes", { fresh: true }))].filter(([, end]) => typeof end === "string");
    const table = Object.fromEntries(dates.sort(([a], [b]) => compareVersions(a, b)));
    writeFileSync(installedPath("src/model/kubernetes-end-of-life.json"), `${JSON.stringify(table, null, 2)}\n`);
  } catch (error) {
    console.log(`Kubernetes' own dates: failed, and are unchanged: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
