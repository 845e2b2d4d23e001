import * as z from "zod";
import { DURATION } from "./duration.ts";
import { parseKubernetesVersion, parseRange, parseVersion } from "./version.ts";

const DNS_LABEL = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;
const ADDON_NAME = /^[a-z0-9]([-a-z0-9.]{0,61}[a-z0-9])?$/;
const API = /^([a-z0-9][-a-z0-9.]*\/)?[a-z][-a-z0-9]*\/[A-Za-z][-A-Za-z0-9]*$/;
const CAPABILITY = /^[A-Za-z0-9][-\w.]*$/;

/** A message of the form `problem; remedy`, which the reader of files splits. */
export const isNot = (what: string, remedy: string) => ({
  error: ({ input }: { input?: unknown }): string => `${JSON.stringify(input)} is not ${what}; ${remedy}`,
});

export const addonName = z
  .string()
  .regex(ADDON_NAME, isNot("an add-on's name", "use up to 63 lower-case letters, digits, dots and dashes"));
export const namespaceName = z
  .string()
  .regex(DNS_LABEL, isNot("a namespace's name", "use up to 63 lower-case letters, digits and dashes"));
export const version = z.string().refine(parseVersion, isNot("a version", "write one like 1.2.3"));
export const sha256 = z.string().regex(/^(sha256:)?[0-9a-fA-F]{64}$/, "is not a SHA-256 digest; give all 64 digits");
export const commit = z
  .string()
  .regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/, "is not a whole commit hash; give all 40 digits");
export const series = z.string().regex(/^\d+(\.\d+)?$/, isNot("a series", 'write one like "1.2", or "1" for a major'));
export const date = z.iso.date(isNot("a date", "write one like 2026-03-31"));
export const range = z
  .string()
  .refine(
    parseRange,
    isNot("a version range", 'write one like 1.2.3, 1.2, ^1.2.0 or ">=1.2.0 <2.0.0", with no commas'),
  );
export const kubernetesVersion = z
  .string()
  .refine(parseKubernetesVersion, isNot("a Kubernetes version", "write one like 1.30 or v1.30.4"));
export const duration = z.string().regex(DURATION, isNot("a duration", "write one like 90s, 5m or 1h30m"));
export const api = z.string().regex(API, isNot("an API", "write it like example.com/v1/Widget or v1/ConfigMap"));
export const capability = z.string().regex(CAPABILITY, isNot("a capability", "write a bare name such as cni"));
export const apiOrCapability = z
  .string()
  .regex(
    new RegExp(`${API.source}|${CAPABILITY.source}`),
    isNot("an API or a capability", "write it like example.com/v1/Widget or cni"),
  );
export const values = z.record(z.string(), z.unknown());

export const health = z.strictObject({
  ignore: z.array(z.string()).optional().describe("Kinds that are not waited for."),
  checks: z
    .array(z.strictObject({ kind: z.string(), ready: z.string(), failed: z.string().optional() }))
    .optional()
    .describe("CEL expressions over the live `object`."),
});

/** Loose, so that what `kubectl get -o yaml` prints reads back. */
export const metadata = z.looseObject({
  name: addonName,
  labels: z.record(z.string(), z.string()).optional(),
  annotations: z.record(z.string(), z.string()).optional(),
});

export type Values = z.infer<typeof values>;
export type HealthRules = z.infer<typeof health>;

/** Health rules in layers, of which a later one's checks of a kind replace an earlier one's. */
export function layeredHealth(...layers: (HealthRules | undefined)[]): HealthRules {
  const ignore = [...new Set(layers.flatMap((layer) => layer?.ignore ?? []))];
  let checks: NonNullable<HealthRules["checks"]> = [];
  for (const later of layers.map((layer) => layer?.checks ?? [])) {
    checks = [...checks.filter(({ kind }) => !later.some((check) => check.kind === kind)), ...later];
  }
  return { ...(ignore.length > 0 && { ignore }), ...(checks.length > 0 && { checks }) };
}

/** The rules of a revision, with another spec's in place of those that it was applied with. */
export function healthUnder(
  { health, wish: applied }: { health: HealthRules; wish?: { health?: HealthRules } },
  spec: { health?: HealthRules } | undefined,
): HealthRules {
  if (!spec) return health;
  const { ignore = [], checks = [] } = applied?.health ?? {};
  const ofPackage = {
    ignore: health.ignore?.filter((kind) => !ignore.includes(kind)),
    checks: health.checks?.filter(({ kind }) => !checks.some((check) => check.kind === kind)),
  };
  return layeredHealth(ofPackage, spec.health);
}
