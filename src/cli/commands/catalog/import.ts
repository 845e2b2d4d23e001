import { importCatalog } from "../../../catalog/import/import.ts";
import { counted } from "../../../model/words.ts";
import type { CatalogCommandOptions } from "../../grammar/catalog.ts";
import { printResult, warn } from "../../output.ts";
import { readInputs } from "./inputs.ts";

export async function importFrom(source: string, directory: string, options: CatalogCommandOptions): Promise<void> {
  const result = await importCatalog(source, directory, (await readInputs(options)).fetch);
  for (const warning of result.warnings) warn(warning);
  const { packages, wantedState } = result;
  const releases = packages.reduce((sum, each) => sum + each.releases, 0);
  printResult(options.output, result, () =>
    [
      `Imported ${counted(packages.length, "package")} with ${counted(releases, "release")} into ${directory}.`,
      ...(wantedState ? [`Next: addonctl plan --catalog ${directory} -f ${wantedState}`] : []),
    ].join("\n"),
  );
}
