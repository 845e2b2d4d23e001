import { initCatalog } from "../../../catalog/init.ts";
import type { OutputOptions } from "../../grammar/options.ts";
import { printResult } from "../../output.ts";

export function init(directory: string, { output }: OutputOptions): void {
  const created = initCatalog(directory);
  const next = `addonctl catalog add ${directory} NAME@VERSION --from MANIFESTS`;
  printResult(output, { directory, created }, () => `${directory} is ready. Add a release with:\n  ${next}`);
}
