import type * as z from "zod";
import { addRelease } from "../../../catalog/add/add.ts";
import { importCatalog } from "../../../catalog/import/import.ts";
import { initCatalog } from "../../../catalog/init.ts";
import { findingsForGithub, findingsText, summaryOf } from "../../../catalog/lint/finding.ts";
import { lintCatalog } from "../../../catalog/lint/lint.ts";
import { chooseSources } from "../../../catalog/sources/choose.ts";
import { toYaml } from "../../../input/yaml.ts";
import { AddonctlError } from "../../../model/errors.ts";
import * as field from "../../../model/fields.ts";
import { counted } from "../../../model/words.ts";
import { indented } from "../../../report/plain.ts";
import type { AddOptions, CatalogCommandOptions, LintOptions } from "../../grammar/catalog.ts";
import type { OutputOptions } from "../../grammar/options.ts";
import { printResult, warn } from "../../output.ts";
import { parseTarget } from "../../request.ts";
import { readInputs } from "./inputs.ts";

export function init(directory: string, { output }: OutputOptions): void {
  const created = initCatalog(directory);
  const next = `addonctl catalog add ${directory} NAME@VERSION --from MANIFESTS`;
  printResult(output, { directory, created }, () => `${directory} is ready. Add a release with:\n  ${next}`);
}

export async function add(directory: string, target: string, options: AddOptions): Promise<void> {
  const { from, path, chart, channel: channels, kubernetes, upgradesFrom, namespace } = options;
  const { name, range: version } = parseTarget(target);
  if (version === undefined) {
    throw new AddonctlError("usage", `"${target}" names no version`, { remedies: [`Write it like ${name}@1.2.3.`] });
  }
  check(field.addonName, name);
  check(field.version, version);
  for (const range of [kubernetes, upgradesFrom]) check(field.range.optional(), range);
  check(field.namespaceName.optional(), namespace);
  const { wishes, fetch } = await readInputs(options);
  if (wishes.size > 0 && !wishes.has(name)) warn(`-f holds no Addon named ${name}, so its values are not used.`);
  const fields = { channels, namespace, kubernetes, upgradesFrom };
  const request = { name, version: version.trim(), from, path, chart, fields, wish: wishes.get(name) };
  const { file, release } = await addRelease(directory, request, fetch);
  printResult(options.output, { name, file, release }, () => `Added to ${file}:\n${indented(toYaml([release]))}`);
}

function check(schema: z.ZodType, value: unknown): void {
  const message = schema.safeParse(value).error?.issues[0]?.message;
  if (message) throw new AddonctlError("usage", message, { remedies: ["See addonctl catalog add --help."] });
}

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

export async function lint(directory: string, names: string[], options: LintOptions): Promise<void> {
  const { wishes, catalogs, fetch } = await readInputs(options);
  const beside = chooseSources(options.catalog, catalogs);
  const findings = await lintCatalog(directory, { names, newestPatches: options.newestPatches, beside, wishes, fetch });
  const fails = findings.some(({ severity }) => severity === "error" || options.strict);
  // Not thrown, so that the findings and the failure are one JSON document.
  const { code, message, exitStatus } = new AddonctlError("invalid-package", summaryOf(findings));
  const error = fails ? { code, message, remedies: ["Follow the remedy of each finding."] } : undefined;
  const asText = options.output === "github" ? findingsForGithub : findingsText;
  printResult(options.output, { findings, error }, () => asText(findings));
  if (fails) process.exitCode = exitStatus;
}
