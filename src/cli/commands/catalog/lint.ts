import { lintCatalog } from "../../../catalog/lint/lint.ts";
import { findingsText, githubAnnotations, summaryOf } from "../../../catalog/lint/report.ts";
import { chooseSources } from "../../../catalog/sources/choose.ts";
import { AddonctlError } from "../../../model/errors.ts";
import type { LintOptions } from "../../grammar/catalog.ts";
import { printResult } from "../../output.ts";
import { readInputs } from "./inputs.ts";

export async function lint(directory: string, options: LintOptions): Promise<void> {
  const { wishes, catalogs, fetch } = await readInputs(options);
  const findings = await lintCatalog(directory, { beside: chooseSources(options.catalog, catalogs), wishes, fetch });
  const fails = findings.some(({ severity }) => severity === "error" || options.strict);
  // Not thrown, so that the findings and the failure are one JSON document.
  const { code, message, exitStatus } = new AddonctlError("invalid-package", summaryOf(findings));
  const error = fails ? { code, message, remedies: ["Follow the remedy of each finding."] } : undefined;
  const asText = options.output === "github" ? githubAnnotations : findingsText;
  printResult(options.output, { findings, error }, () => asText(findings));
  if (fails) process.exitCode = exitStatus;
}
