import { effectiveValues } from "../../engine.ts";
import { truncated } from "../../model/words.ts";
import { table } from "../../report/plain.ts";
import type { CatalogOptions, ClusterOptions, OutputOptions } from "../grammar/options.ts";
import { printResult, warn } from "../output.ts";
import { loadSubject, readCatalogFiles } from "../subject.ts";

const LONGEST_VALUE = 100;

export async function values(name: string, options: CatalogOptions & ClusterOptions & OutputOptions): Promise<void> {
  const wanted = await readCatalogFiles(options);
  const { observed, catalog } = await loadSubject(options, { wanted, needsCatalog: false, about: {} });
  if (!observed) throw new Error("Values are read from a live cluster.");
  const found = await effectiveValues(observed, catalog, name);
  found.warnings.forEach(warn);
  const rows = found.values.map(({ path, from, value }) => [
    path,
    from,
    truncated(JSON.stringify(value), LONGEST_VALUE),
  ]);
  printResult(options.output, found, () =>
    rows.length > 0 ? table([["KEY", "FROM", "VALUE"], ...rows]) : `${name} has no values.`,
  );
}
