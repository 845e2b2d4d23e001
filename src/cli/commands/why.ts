import { why } from "../../plan/why.ts";
import { whyText } from "../../report/why-text.ts";
import type { CatalogOptions, OutputOptions } from "../grammar/options.ts";
import { printResult } from "../output.ts";
import { parseTarget } from "../request.ts";
import { readCatalogFiles, type Subject, situationOf } from "../situation.ts";

export async function whyCommand(target: string, options: Subject & CatalogOptions & OutputOptions): Promise<void> {
  const { name, range } = parseTarget(target);
  const { catalog, state } = await situationOf(options, { wanted: await readCatalogFiles(options) });
  const answer = why(catalog, state, name, range);
  printResult(options.output, answer, () => whyText(answer));
}
