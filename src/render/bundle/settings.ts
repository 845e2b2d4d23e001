import * as z from "zod";
import { explainIssues } from "../../input/explain-issue.ts";
import { AddonctlError } from "../../model/errors.ts";
import * as field from "../../model/fields.ts";
import { listed } from "../../model/words.ts";
import type { Csv } from "./csv.ts";

const named = z.looseObject({ name: z.string() });
const anyMap = z.looseObject({});

/** The `config` of an OLM Subscription. */
const configSchema = z
  .strictObject({
    env: z.array(named),
    envFrom: z.array(anyMap),
    volumes: z.array(named),
    volumeMounts: z.array(named.extend({ mountPath: z.string() })),
    tolerations: z.array(anyMap),
    resources: anyMap,
    nodeSelector: z.record(z.string(), z.string()),
    affinity: anyMap,
    annotations: z.record(z.string(), z.string()),
  })
  .partial();

const valuesSchema = z.looseObject({
  watchNamespaces: z.array(field.namespaceName).optional(),
  config: configSchema.optional(),
});

export type OperatorConfig = z.infer<typeof configSchema>;
export type BundleValues = z.infer<typeof valuesSchema>;

export const VALUE_NAMES = Object.keys(valuesSchema.shape);

export function parseValues(name: string, values: field.Values): BundleValues {
  const result = valuesSchema.safeParse(values);
  if (result.success) return result.data;
  const { problem, remedies } = explainIssues(result.error.issues, valuesSchema, values);
  throw new AddonctlError("invalid-input", `in the values of ${name}, ${problem}`, { remedies, addons: [name] });
}

/** The namespaces to watch, checked against the bundle's install modes. None means all. */
export function watchedNamespaces(csv: Csv, name: string, namespace: string, wished: string[] | undefined): string[] {
  const modes = csv.spec.installModes.filter(({ supported }) => supported).map(({ type }) => type);
  const watched = [...new Set(wished ?? (modes.includes("AllNamespaces") ? [] : [namespace]))].sort();
  const missing = modesNeeded(watched, namespace).find((mode) => !modes.includes(mode));
  if (!missing) return watched;

  const examples: Record<string, string> = {
    AllNamespaces: "[] for all namespaces",
    OwnNamespace: `[${namespace}]`,
    SingleNamespace: "one other namespace",
    MultiNamespace: "several namespaces",
  };
  const choices = modes.flatMap((mode) => examples[mode] ?? []);
  const problem = wished ? `does not support the install mode ${missing}` : "must be told which namespaces to watch";
  throw new AddonctlError("invalid-input", `${csv.metadata.name} ${problem}; it supports ${listed(modes) || "none"}`, {
    remedies: [
      choices.length > 0
        ? `In the Addon ${name}, set values.watchNamespaces to ${choices.join(", or ")}.`
        : "Its publisher has to mark one of spec.installModes as supported.",
    ],
    addons: [name],
  });
}

function modesNeeded(watched: string[], own: string): string[] {
  if (watched.length === 0) return ["AllNamespaces"];
  if (watched.length === 1) return [watched[0] === own ? "OwnNamespace" : "SingleNamespace"];
  return watched.includes(own) ? ["MultiNamespace", "OwnNamespace"] : ["MultiNamespace"];
}
