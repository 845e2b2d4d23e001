import { isAbsolute, relative, sep } from "node:path";
import type { PlanSpec } from "../model/plan.ts";
import { printResult } from "./output.ts";

export const isAnnotated = (format: string | undefined): boolean => format === "sarif" || format === "github";

/** For `-o sarif` and `-o github`. Both want paths from the top of the repository, where a CI job runs. */
export async function printAnnotations(
  format: string | undefined,
  found: Pick<PlanSpec, "compatibility" | "findings">,
): Promise<void> {
  const { annotationsOf, githubAnnotations, sarifOf } = await import("../report/annotations.ts");
  const annotations = annotationsOf(found).map(({ file, ...annotation }) => {
    const inside = file === undefined ? undefined : relative(".", file) || ".";
    const isOutside = inside?.startsWith(`..${sep}`) && isAbsolute(file ?? "");
    return { ...annotation, file: (isOutside ? file : inside)?.replaceAll(sep, "/") };
  });
  if (format === "sarif") printResult("json", sarifOf(annotations), () => "");
  else printResult(format, undefined, () => githubAnnotations(annotations).join("\n"));
}
