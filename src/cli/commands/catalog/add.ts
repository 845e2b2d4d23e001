import type * as z from "zod";
import { addRelease } from "../../../catalog/add/add.ts";
import { toYaml } from "../../../input/yaml.ts";
import { AddonctlError } from "../../../model/errors.ts";
import * as field from "../../../model/fields.ts";
import { indented } from "../../../report/plain.ts";
import type { AddOptions } from "../../grammar/catalog.ts";
import { printResult, warn } from "../../output.ts";
import { parseTarget } from "../../request.ts";
import { readInputs } from "./inputs.ts";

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
