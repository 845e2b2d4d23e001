import * as z from "zod";
import { patchSchema } from "./addon.ts";
import * as field from "./fields.ts";
import { API_VERSION } from "./object.ts";

const helmChart = z.strictObject({
  chart: z.string(),
  repo: z.string().optional(),
  version: z.string().optional(),
  releaseName: z.string().optional(),
  build: z
    .strictObject({ version: z.string(), files: z.record(z.string(), z.string()).optional() })
    .optional()
    .describe(
      "For a chart that its maker assembles at release time: the version to stamp on it, and files to add (name in the chart: path).",
    ),
  values: field.values.optional(),
});

const substitute = z.boolean().optional().describe("Replace `${{ … }}` references in string scalars.");
const inRepository = {
  git: z.string().optional(),
  commit: z
    .string()
    .regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/, "is not a whole commit hash; give all 40 digits")
    .optional(),
  substitute,
};

const manifestSourceSchema = z.union([
  z.strictObject({ path: z.string(), ...inRepository }),
  z.strictObject({ kustomize: z.string(), ...inRepository }),
  z.strictObject({ helm: helmChart, ...inRepository }),
  z.strictObject({ bundle: z.string(), ...inRepository }),
  z.strictObject({
    url: z.string(),
    sha256: z.string().regex(/^(sha256:)?[0-9a-fA-F]{64}$/, "is not a SHA-256 digest; give all 64 digits"),
    substitute,
  }),
]);

const addonInRange = z.strictObject({ addon: field.addonName, version: field.range.optional() });
const optional = z.boolean().optional().describe("Binds only if it is installed.");

const requirementSchema = z.union([
  addonInRange.extend({ optional }),
  z.strictObject({ api: field.api, optional }),
  z.strictObject({ capability: field.capability, optional }),
  z.strictObject({
    anyOf: z.array(addonInRange).describe("One of these must be installed."),
    message: z.string().optional().describe("Says what is needed, when none is."),
  }),
]);

/** What the planner knows of a release. A revision keeps this, so it outlives the catalog. */
export const releaseFactsSchema = z.strictObject({
  version: field.version,
  kubernetes: field.range.optional().describe("The Kubernetes versions that it supports. Absent: any."),
  upgradesFrom: field.range.optional().describe("The versions that may upgrade to it. Absent: any lower one."),
  provides: z.array(field.apiOrCapability).optional(),
  requires: z.array(requirementSchema).optional(),
  conflicts: z.array(addonInRange).optional(),
  notes: z.string().optional().describe("Shown in every plan that passes through this release."),
  irreversible: z.boolean().optional().describe("Once its step has begun, it is never undone."),
});

const settings = {
  namespace: field.namespaceName.optional().describe("For objects that name none. Default: the package's name."),
  values: field.values.optional(),
  valuesSchema: field.values.optional().describe("A JSON Schema for the merged values."),
  health: field.health.optional(),
  deprecated: z.string().optional().describe("A warning for every plan that uses it."),
};

export const releaseSchema = releaseFactsSchema.extend({
  ...settings,
  channels: z.array(z.string()).optional().describe("Default: [stable]."),
  evidence: z
    .strictObject({ kind: z.enum(["supported", "tested", "minimum", "unknown"]), url: z.string().optional() })
    .optional()
    .describe("Where the Kubernetes range comes from."),
  manifests: z.union([manifestSourceSchema, z.array(manifestSourceSchema)]),
  patches: z.array(patchSchema).optional().describe("Applied before the Addon's own."),
  images: z.array(z.string()).optional().describe("Images that its manifests do not name, for mirroring."),
  withdrawn: z.string().optional().describe("Why no plan may move to it."),
});

const declaredChannel = z.strictObject({
  name: z.string(),
  deprecated: settings.deprecated,
  entries: z
    .array(
      z.strictObject({
        version: field.version,
        from: z.array(z.string()).optional().describe("Versions that may upgrade to this entry."),
        fromRange: field.range.optional().describe("A range of versions that may upgrade to this entry."),
      }),
    )
    .describe("Oldest first."),
});

export const packageSchema = z.strictObject({
  apiVersion: z.literal(API_VERSION),
  kind: z.literal("Package"),
  name: field.addonName,
  description: z.string().optional(),
  ...settings,
  defaultChannel: z.string().optional().describe("Default: stable."),
  channels: z
    .array(declaredChannel)
    .optional()
    .describe("Channels with their own order and edges, in place of the releases' `channels` and `upgradesFrom`."),
  followsKubernetes: z.boolean().optional().describe("Moves right after each Kubernetes minor."),
  detect: z
    .strictObject({ images: z.array(z.string()).optional(), charts: z.array(z.string()).optional() })
    .optional()
    .describe("How `scan` knows an install that addonctl did not make."),
  releases: z.array(releaseSchema),
});

export type ManifestSource = z.infer<typeof manifestSourceSchema>;
export type Requirement = z.infer<typeof requirementSchema>;
export type ReleaseFacts = z.infer<typeof releaseFactsSchema>;
export type Release = z.infer<typeof releaseSchema>;
export type Package = z.infer<typeof packageSchema>;

export function factsOf(release: ReleaseFacts): ReleaseFacts {
  return Object.fromEntries(
    Object.entries(release).filter(([name]) => name in releaseFactsSchema.shape),
  ) as ReleaseFacts;
}
