import { type CacheReport, cacheReport, clearCache } from "../../fetch/cache/eviction.ts";
import { indented, table } from "../../report/plain.ts";
import type { OutputOptions } from "../grammar/options.ts";
import { printResult } from "../output.ts";

const size = (bytes: number): string =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KiB` : `${Number((bytes / 2 ** 20).toFixed(1))} MiB`;

export function show({ output }: OutputOptions): void {
  const report = cacheReport();
  printResult(output, report, () => reportText(report));
}

export function clear({ output, all }: OutputOptions & { all?: boolean }): void {
  const freedBytes = clearCache({ all });
  const report = cacheReport();
  const hint = report.held.length > 0 ? "\naddonctl cache clear --all deletes what is kept, too." : "";
  printResult(output, { freedBytes, ...report }, () => `Freed ${size(freedBytes)}.\n${reportText(report)}${hint}`);
}

function reportText({ directory, bytes, limitBytes, held, programBytes }: CacheReport): string {
  const rows = held.map((each) => [size(each.bytes), each.holder]);
  return [
    `${directory} holds ${size(bytes)}, and its limit is ${size(limitBytes)}.`,
    ...(programBytes > 0 ? [`Programs take another ${size(programBytes)}.`] : []),
    ...(rows.length > 0 ? ["Kept for --offline:", indented(table(rows))] : []),
  ].join("\n");
}
