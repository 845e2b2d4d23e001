import * as z from "zod";
import type { Untyped } from "../../model/object.ts";

/** OLM is written in Go, where an absent list, `null` and an empty list are one thing. */
export const list = <T extends z.ZodType>(item: T) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

/** Likewise for text. */
export const optionalText = z
  .string()
  .nullish()
  .transform((text) => text || undefined);

/** Authors often leave an annotation's `true` or `1` unquoted. */
export const textMap = z
  .record(z.string(), z.unknown())
  .nullish()
  .transform((map) =>
    Object.fromEntries(
      Object.entries(map ?? {}).map(([key, value]) => [
        key,
        typeof value === "string" ? value : value === null ? "" : JSON.stringify(value),
      ]),
    ),
  );

export const gvkSchema = z.object({ group: optionalText, version: z.string(), kind: z.string() });

const port = z
  .int()
  .nullish()
  .transform((number) => number || 443);

const deployment = z.object({
  name: z.string(),
  label: textMap,
  spec: z.looseObject({
    selector: z.looseObject({ matchLabels: textMap }),
    template: z.looseObject({
      metadata: z.looseObject({ annotations: textMap }).nullish(),
      spec: z.looseObject({
        containers: z.array(
          z.looseObject({
            env: list(z.looseObject({ name: z.string() })),
            envFrom: list(z.unknown()),
            volumeMounts: list(z.looseObject({ name: z.string(), mountPath: z.string() })),
          }),
        ),
        volumes: list(z.looseObject({ name: z.string() })),
        tolerations: list(z.unknown()),
      }),
    }),
  }),
});

const permission = z.object({ serviceAccountName: optionalText, rules: list(z.looseObject({})) });

const webhook = z.looseObject({
  type: z.enum(["ValidatingAdmissionWebhook", "MutatingAdmissionWebhook", "ConversionWebhook"]),
  generateName: optionalText,
  deploymentName: z.string(),
  containerPort: port,
  targetPort: z.union([z.int(), z.string()]).nullish(),
  webhookPath: optionalText,
  admissionReviewVersions: list(z.string()),
  conversionCRDs: list(z.string()),
});

const ownedApiService = gvkSchema.extend({ deploymentName: optionalText, containerPort: port });

/** What a catalog needs of a ClusterServiceVersion. */
export const csvFactsSchema = z.object({
  metadata: z.object({ name: z.string(), annotations: textMap }),
  spec: z.object({
    version: z.string(),
    release: optionalText,
    displayName: optionalText,
    replaces: optionalText,
    skips: list(z.string()),
    minKubeVersion: optionalText,
    nativeAPIs: list(gvkSchema),
    relatedImages: list(z.object({ image: optionalText })),
    customresourcedefinitions: z
      .object({
        owned: list(z.object({ name: z.string() })),
        required: list(z.object({ name: z.string(), version: z.string(), kind: z.string() })),
      })
      .nullish(),
    apiservicedefinitions: z.object({ owned: list(gvkSchema), required: list(gvkSchema) }).nullish(),
  }),
});

/** What rendering needs of it. */
export const csvSchema = z.object({
  metadata: csvFactsSchema.shape.metadata,
  spec: z.object({
    installModes: list(z.object({ type: z.string(), supported: z.boolean().nullish() })),
    install: z.object({
      spec: z.object({
        deployments: list(deployment),
        permissions: list(permission),
        clusterPermissions: list(permission),
      }),
    }),
    webhookdefinitions: list(webhook),
    apiservicedefinitions: z.object({ owned: list(ownedApiService) }).nullish(),
  }),
});

export type Gvk = z.infer<typeof gvkSchema>;
export type CsvFacts = z.infer<typeof csvFactsSchema>;
export type Csv = z.infer<typeof csvSchema>;
export type CsvDeployment = z.infer<typeof deployment>;
export type PodSpec = CsvDeployment["spec"]["template"]["spec"] & Record<string, Untyped>;
export type WebhookDefinition = z.infer<typeof webhook>;

/** Where an operator goes, and what it looks after. */
export interface Placement {
  /** The add-on's name. */
  name: string;
  namespace: string;
  /** Empty: all namespaces. */
  watched: string[];
}
