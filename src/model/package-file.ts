// A package as it is written: facts stand once for all releases or for a series, and a patch is one short line.
import * as z from "zod";
import * as field from "./fields.ts";
import { locatedSources, packageSchema, releaseSchema, seriesFactsSchema, urlSource } from "./package.ts";

export type Placeholders = Partial<Record<"version" | "chartVersion" | "series" | "previous", string>>;

export const filled = (text: string, values: Placeholders): string =>
  text.replace(/\{(version|chartVersion|series|previous)\}/g, (all, name: keyof Placeholders) => values[name] ?? all);

/** A field that is judged as it will be once its placeholders are filled in. */
const template = (schema: z.ZodType<string>): z.ZodString =>
  z.string().superRefine((text, context) => {
    const { error } = schema.safeParse(filled(text, { version: "1.2.3", series: "1.2", previous: "1.1.0" }));
    if (error) context.addIssue({ code: "custom", message: error.issues[0]?.message });
  });

const sourceTemplate = z.union([...locatedSources, urlSource.partial({ sha256: true })]);
const sourceTemplates = z.union([sourceTemplate, z.array(sourceTemplate)]).optional();

const kindsByApiVersion = z.record(
  z.string().regex(/^[a-z0-9.-]+\/v\w+$/, "is not a group and a version; write it like example.com/v1"),
  z.array(z.string().regex(/^[A-Za-z][\w-]*$/, "is not a kind; write it like Widget")),
);

const templates = {
  provides: z.array(z.union([field.apiOrCapability, kindsByApiVersion])).optional(),
  manifests: sourceTemplates.describe("Each patch adds its pin. One that has none is facts alone."),
  chart: sourceTemplates.describe("A second packaging: the same release as its maker's published Helm chart."),
};

const sharedSchema = seriesFactsSchema.omit({ version: true }).extend({
  ...templates,
  kubernetes: template(field.range).optional().describe("The Kubernetes versions that it supports. Absent: any."),
  upgradesFrom: template(field.range).optional().describe("`{previous}` is where the series before it begins."),
  chartVersion: template(field.version).optional().describe("Such as `v{version}`, for a chart that keeps in step."),
});

const patchSchema = releaseSchema.extend({
  ...templates,
  commit: field.commit.optional().describe("For its sources in git."),
  sha256: field.sha256.optional().describe("For its source at a URL."),
  digest: z
    .union([field.sha256, z.record(z.string(), field.sha256)])
    .optional()
    .describe("For its published chart. For several charts, by their names."),
});

export const seriesSchema = sharedSchema.extend({
  version: field.series,
  releases: z.array(patchSchema).optional().describe("Its patches. A field of one replaces the series'."),
});

const tags = z
  .string()
  .regex(/^[^{}]*\{(version|chartVersion)\}[^{}]*$/, "does not say where the version is; write it like v{version}");

const upstreamSchema = z
  .strictObject({
    helm: z.strictObject({ repo: z.string().describe("A URL, or oci://HOST/PATH."), chart: z.string() }).optional(),
    git: z
      .strictObject({
        url: z.string(),
        tags: tags.optional().describe("Default: v{version}. A chart's tags have {chartVersion}."),
        chart: z.string().optional().describe("A chart's directory, whose Chart.yaml is read at each new tag."),
      })
      .optional(),
    oci: z
      .strictObject({ repository: z.string(), tags: tags.optional().describe("Default: v{version}.") })
      .optional()
      .describe("An image whose tags are the releases."),

    versions: field.range.optional().describe("The releases to add. Default: from the oldest listed series on."),
  })
  .refine(({ helm, git, oci }) => helm || git || oci, { error: "names no upstream; give helm, git or oci" });

export const packageFileSchema = packageSchema
  .extend({
    upstream: upstreamSchema.optional().describe("Where `catalog update` looks for new releases."),
    follows: z
      .array(z.strictObject({ addon: field.addonName, optional: z.boolean().optional() }))
      .optional()
      .describe("Packages with the same series that move first, and are never more than one series ahead."),
    common: sharedSchema.optional().describe("What holds for every series. A field of a series replaces this one."),
    series: z.array(seriesSchema).optional(),
    releases: z.array(releaseSchema).optional().describe("Releases that stand alone, and take nothing from `common`."),
  })
  .refine(({ releases, series }) => releases || series, { error: "lists no releases; give releases or series" });

export type PackageFile = z.infer<typeof packageFileSchema>;
export type Shared = z.infer<typeof sharedSchema>;
export type Series = z.infer<typeof seriesSchema>;
export type PatchLine = z.infer<typeof patchSchema>;
export type Upstream = z.infer<typeof upstreamSchema>;
export type SourceTemplate = z.infer<typeof sourceTemplate>;
