import * as z from "zod";
import { patchSchema } from "./addon.ts";
import * as field from "./fields.ts";
import { API_VERSION } from "./object.ts";

const helmChart = z.strictObject({
  chart: z.string(),
  repo: z.string().optional(),
  version: z.string().optional(),
  digest: field.sha256
    .optional()
    .describe("Pins a published chart: its `digest` in the repository's index, or its manifest's in a registry."),
  releaseName: z.string().optional(),
  build: z
    .strictObject({ version: z.string(), files: z.record(z.string(), z.string()).optional() })
    .optional()
    .describe(
      "For a chart that its maker assembles at release time: the version to stamp on it, and files to add (name in the chart: path).",
    ),
  values: field.values.optional(),
  unlessSet: z
    .array(z.string())
    .optional()
    .describe(
      "Top-level values that the chart refuses beside `values`. If the user turns one on, `values` are left out.",
    ),
});

const substitute = z.boolean().optional().describe("Replace `${{ … }}` references in string scalars.");
const inRepository = {
  git: z.string().optional(),
  commit: field.commit.optional(),
  substitute,
};

export const locatedSources = [
  z.strictObject({ path: z.string(), ...inRepository }),
  z.strictObject({ kustomize: z.string(), ...inRepository }),
  z.strictObject({ helm: helmChart, ...inRepository }),
  z.strictObject({ bundle: z.string(), ...inRepository }),
] as const;
export const urlSource = z.strictObject({ url: z.string(), sha256: field.sha256, substitute });

const manifestSourceSchema = z.union([...locatedSources, urlSource]);
const sources = z.union([manifestSourceSchema, z.array(manifestSourceSchema)]);

export const changeSchema = z.strictObject({
  kind: z.enum(["breaking", "action"]).describe("Something stops working, or the user has to do something."),
  text: z.string(),
  url: z.string().optional().describe("Where upstream says so."),
  since: field.version.optional().describe("The first version with it. Default: where its series or release begins."),
});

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
  namespace: field.namespaceName.optional().describe("For objects that name none. Default: the add-on's name."),
  values: field.values.optional(),
  valuesSchema: field.values.optional().describe("A JSON Schema for the merged values."),
  health: field.health.optional(),
  deprecated: z.string().optional().describe("A warning for every plan that uses it."),
  timeout: field.duration.optional().describe("For each of its steps, unless the Addon or --timeout sets one."),
  soak: field.duration.optional().describe("How long each of its steps has to stay healthy, unless the Addon says."),
};

export const releaseSchema = releaseFactsSchema.extend({
  ...settings,
  channels: z.array(z.string()).optional().describe("Default: [stable]."),
  evidence: z
    .strictObject({ kind: z.enum(["supported", "tested", "minimum", "unknown"]), url: z.string().optional() })
    .optional()
    .describe("Where the Kubernetes range comes from."),
  chartVersion: field.version
    .optional()
    .describe("The version of its maker's Helm chart. Default: that of the chart that its manifests name."),
  otherCharts: z.array(field.version).optional().describe("Other versions of that chart which install this release."),
  endOfLife: z
    .union([field.date, z.literal(true)])
    .optional()
    .describe("The day on which upstream stops maintaining it, or true if that is past and not known."),
  changes: z.array(changeSchema).optional().describe("Shown in every step that reaches or passes them."),
  manifests: sources.optional().describe("Absent: only its facts are known, and something else has to install it."),
  chart: sources.optional().describe("A second packaging: the same release as its maker's published Helm chart."),
  patches: z.array(patchSchema).optional().describe("Applied before the Addon's own."),
  images: z.array(z.string()).optional().describe("Images that its manifests do not name, for mirroring."),
  withdrawn: z.string().optional().describe("Why no plan may move to it."),
});

/** What the patches of a series can share, apart from their sources. */
export const seriesFactsSchema = releaseSchema
  .omit({ chartVersion: true, otherCharts: true, manifests: true, chart: true })
  .extend({ version: field.series });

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

/** A package with plain releases. `package-file.ts` has the shorter form in which one can be written. */
export const packageSchema = z.strictObject({
  apiVersion: z.literal(API_VERSION),
  kind: z.literal("Package"),
  name: field.addonName,
  extends: z
    .boolean()
    .optional()
    .describe("Adds releases to the package of this name in the later catalogs, and corrects its fields."),
  description: z.string().optional(),
  checked: field.date.optional().describe("The day on which it was last compared with its upstream."),
  exampleValues: field.values.optional().describe("Stand-ins for the values that only a user can give, for `lint`."),
  ...settings,
  defaultChannel: z.string().optional().describe("Default: stable."),
  channels: z
    .array(declaredChannel)
    .optional()
    .describe("Channels with their own order and edges, in place of the releases' `channels` and `upgradesFrom`."),
  numbering: z
    .enum(["application", "chart"])
    .optional()
    .describe("Whether a release has its chart's appVersion, or the chart's own version. Default: application."),
  followsKubernetes: z.boolean().optional().describe("Moves right after each Kubernetes minor."),
  detect: z
    .strictObject({ images: z.array(z.string()).optional(), charts: z.array(z.string()).optional() })
    .optional()
    .describe("How `scan` knows an install that addonctl did not make."),
  series: z.array(seriesFactsSchema).optional().describe("In an extension: corrections to every patch of a series."),
  releases: z.array(releaseSchema),
});

export type ManifestSource = z.infer<typeof manifestSourceSchema>;
export type Change = z.infer<typeof changeSchema>;
export type Requirement = z.infer<typeof requirementSchema>;
export type ReleaseFacts = z.infer<typeof releaseFactsSchema>;
export type Release = z.infer<typeof releaseSchema>;
export type Package = z.infer<typeof packageSchema>;

export function factsOf(release: ReleaseFacts): ReleaseFacts {
  return Object.fromEntries(
    Object.entries(release).filter(([name]) => name in releaseFactsSchema.shape),
  ) as ReleaseFacts;
}

/** A chart that comes after other manifests only adds to them, and is not the release's own. */
export function chartSourceOf({ manifests = [] }: Release): Extract<ManifestSource, { helm: unknown }> | undefined {
  const [first] = [manifests].flat();
  return first && "helm" in first ? first : undefined;
}

export function chartVersionOf(release: Release): string | undefined {
  const chart = (chartSourceOf(release) ?? chartSourceOf({ ...release, manifests: release.chart }))?.helm;
  return release.chartVersion ?? chart?.version ?? chart?.build?.version;
}

export function chartVersionsOf(release: Release): string[] {
  return [chartVersionOf(release) ?? [], release.otherCharts ?? []].flat();
}

export const isPublishedChart = ({ repo, chart }: { repo?: string; chart: string }): boolean =>
  repo !== undefined || chart.startsWith("oci://");
