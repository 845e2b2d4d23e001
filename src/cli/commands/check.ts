import { writeFileSync } from "node:fs";
import { readRepository } from "../../gitops/addons.ts";
import { check as checkMove } from "../../gitops/check.ts";
import { checkMarkdown, checkText } from "../../gitops/check-report.ts";
import { renovateRules } from "../../gitops/renovate.ts";
import { unreadableIn, warningsOf } from "../../gitops/snapshot.ts";
import { cloneOf } from "../../gitops/write.ts";
import { AddonctlError, messageOf, UNCHECKED } from "../../model/errors.ts";
import { isAnnotated, printAnnotations } from "../annotations.ts";
import type { CheckOptions, RenovateOptions } from "../grammar/repository.ts";
import { printResult, say, warn } from "../output.ts";
import { checkKubernetesVersion } from "../request.ts";
import { kubernetesOf, openRepository } from "./repository.ts";

const EXIT_STATUS = { valid: 0, invalid: 3, unknown: UNCHECKED };

export async function check(options: CheckOptions): Promise<void> {
  const { base, toKubernetes, output, comment } = options;
  const kubernetes = kubernetesOf(options);
  if (toKubernetes !== undefined) checkKubernetesVersion(toKubernetes, "--to-kubernetes");
  const work = await openRepository(options);
  const git = cloneOf(work.tree, "--base");
  const commit = git.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${base}^{commit}`]);
  if (!commit) {
    throw new AddonctlError("usage", `--base ${base} is no commit of this clone.`, {
      remedies: ["A CI job often fetches one commit only. Fetch the base too, as with fetch-depth: 0."],
    });
  }
  const before = await readRepository({ ...work, tree: work.tree.at(commit, git) });
  const result = await checkMove(before, work, { ...options, kubernetes });
  if (comment !== undefined) save(`${checkMarkdown(result)}\n`, comment);
  if (isAnnotated(output)) {
    say(checkText(result));
    await printAnnotations(output, result);
  } else printResult(output, result, () => (output === "markdown" ? checkMarkdown(result) : checkText(result)));
  process.exitCode = EXIT_STATUS[result.verdict];
}

function save(text: string, file: string): void {
  try {
    writeFileSync(file, text);
  } catch (cause) {
    throw new AddonctlError("usage", `the comment cannot be saved: ${messageOf(cause)}`, {
      place: { file },
      remedies: ["Give --comment a path that you may write."],
    });
  }
}

export async function renovate(options: RenovateOptions): Promise<void> {
  const kubernetes = kubernetesOf(options);
  const repository = await openRepository(options);
  const rules = renovateRules(repository, kubernetes, options.allowUnsupported);
  for (const warning of [...unreadableIn(repository).map(({ reason }) => reason), ...warningsOf(repository)])
    warn(warning);
  printResult(options.output, rules, () => "");
}
