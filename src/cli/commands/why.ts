import { dated } from "../../input/clock.ts";
import { why } from "../../plan/why.ts";
import { whyText } from "../../report/why-text.ts";
import type { CatalogOptions, OutputOptions } from "../grammar/options.ts";
import { type RepositoryOptions, refuseWithoutRepository } from "../grammar/repository.ts";
import { printResult } from "../output.ts";
import { parseTarget } from "../request.ts";
import { loadSubject, readCatalogFiles, type Subject } from "../subject.ts";

export async function whyCommand(
  target: string,
  options: Subject & RepositoryOptions & CatalogOptions & OutputOptions & { maintained?: boolean },
): Promise<void> {
  const { name, range } = parseTarget(target);
  if (options.repo === undefined) refuseWithoutRepository({ "--environment": options.environment });
  const { catalog, state } = await (options.repo === undefined
    ? loadSubject(options, { wanted: await readCatalogFiles(options), about: "everything" })
    : (await import("./repository.ts")).repositorySubject(options));
  const answer = why(catalog, state, name, range, dated({ maintained: options.maintained }));
  printResult(options.output, answer, () => whyText(answer));
}
