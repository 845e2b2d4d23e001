import { dated } from "../../input/clock.ts";
import { why } from "../../plan/why.ts";
import { whyText } from "../../report/why-text.ts";
import type { CatalogOptions, OutputOptions } from "../grammar/options.ts";
import { printResult } from "../output.ts";
import { parseTarget } from "../request.ts";
import { loadSubject, readCatalogFiles, type Subject } from "../subject.ts";

export async function whyCommand(
  target: string,
  options: Subject & CatalogOptions & OutputOptions & { maintained?: boolean },
): Promise<void> {
  const { name, range } = parseTarget(target);
  const { catalog, state } = await loadSubject(options, {
    wanted: await readCatalogFiles(options),
    about: "everything",
  });
  const answer = why(catalog, state, name, range, dated({ maintained: options.maintained }));
  printResult(options.output, answer, () => whyText(answer));
}
