import * as z from "zod";
import * as field from "./fields.ts";
import { API_VERSION } from "./object.ts";

const valuesReference = z
  .strictObject({
    secret: z.string().optional(),
    configMap: z.string().optional(),
    key: z.string().optional().describe("Default: values.yaml."),
  })
  .refine(
    ({ secret, configMap }) => (secret === undefined) !== (configMap === undefined),
    "names no single source; give either secret or configMap",
  );

export const patchSchema = z.strictObject({
  target: z
    .strictObject({
      group: z.string(),
      version: z.string(),
      kind: z.string(),
      name: z.string(),
      namespace: z.string(),
      labelSelector: z.string(),
      annotationSelector: z.string(),
    })
    .partial()
    .optional(),
  patch: z.string().describe("A strategic merge patch or a JSON patch, as in kustomize."),
});

/** A wish: what the user wants of one add-on. */
export const wishSchema = z
  .strictObject({
    version: field.range.describe("Binds the end of a plan, not the versions on the way."),
    channel: z.string(),
    namespace: field.namespaceName,
    releaseName: z.string().describe("The release name that a chart sees. Default: the add-on's name."),
    values: field.values,
    valuesFrom: z.array(valuesReference).describe("Secrets or ConfigMaps in addonctl-system."),
    timeout: field.duration.describe("For each of its steps."),
    patches: z.array(patchSchema),
    health: field.health,
    managed: z.boolean().describe("False: something else installs it, and addonctl never writes it."),
    approval: z.enum(["automatic", "manual"]),
    updates: z.enum(["none", "patch", "latest"]),
    selfHeal: z.boolean().describe("False: the controller only reports drift."),
    suspend: z.boolean(),
    deletionPolicy: z.enum(["keep", "remove"]),
    serviceAccount: field.addonName.describe("In addonctl-system. The controller writes the add-on's objects as it."),
  })
  .partial();

const conditionSchema = z.object({
  type: z.string(),
  status: z.enum(["True", "False", "Unknown"]),
  reason: z.string(),
  message: z.string(),
  lastTransitionTime: z.string(),
  observedGeneration: z.int().optional(),
});

const componentSchema = z.object({
  apiVersion: z.string(),
  kind: z.string(),
  namespace: z.string().optional(),
  name: z.string(),
  healthy: z.boolean(),
});

const failureSchema = z.object({
  message: z.string(),
  attempts: z.int(),
  retryAt: z.string(),
  inputs: z.string().describe("A digest of what was tried. When that changes, the next attempt comes at once."),
});

const addonStatusSchema = z
  .object({
    version: z.string().describe("The installed release, set when its step has turned healthy."),
    revision: z.int().describe("The stored revision that holds its objects."),
    healthy: z.boolean(),
    errors: z.array(z.string()),
    observedGeneration: z.int(),
    conditions: z.array(conditionSchema),
    components: z.array(componentSchema),
    componentCount: z.int().describe("Of all components. At most 200 are listed, the unhealthy ones first."),
    failure: failureSchema.describe("The controller's last attempt, if one of its steps failed."),
  })
  .partial();

export const addonSchema = z.strictObject({
  apiVersion: z.literal(API_VERSION),
  kind: z.literal("Addon"),
  metadata: field.metadata,
  spec: wishSchema.nullish(),
  status: addonStatusSchema.nullish(),
});

export const catalogSpecSchema = z.strictObject({
  source: z.string().describe("git+URL#REF, oci://HOST/REPO:TAG or the URL of a .tgz."),
  publicKey: z.string().optional().describe("A PEM public key that must have signed the catalog."),
  secretRef: z.string().optional().describe("A pull secret in addonctl-system."),
  priority: z.int().optional().describe("For a package in several catalogs, the highest wins."),
});

export const catalogObjectSchema = z.strictObject({
  apiVersion: z.literal(API_VERSION),
  kind: z.literal("Catalog"),
  metadata: field.metadata,
  spec: catalogSpecSchema,
  status: z
    .object({
      digest: z.string(),
      packages: z.int(),
      observedGeneration: z.int(),
      conditions: z.array(conditionSchema),
    })
    .partial()
    .nullish(),
});

export const snapshotSchema = z.strictObject({
  apiVersion: z.literal(API_VERSION),
  kind: z.literal("ClusterSnapshot"),
  metadata: z.looseObject({ name: z.string().optional() }).optional(),
  kubernetes: field.kubernetesVersion,
  addons: z
    .array(
      z.strictObject({
        name: field.addonName,
        version: field.version.optional().describe("The installed release, which is no pin. Absent: only wanted."),
        spec: wishSchema.nullish(),
        automatic: z.boolean().optional().describe("Installed only as a dependency."),
      }),
    )
    .nullish(),
  cluster: z
    .strictObject({
      dnsIP: z.string(),
      dnsDomain: z.string(),
      podCIDR: z.string(),
      serviceCIDR: z.string(),
      apiServer: z.string(),
    })
    .partial()
    .optional()
    .describe("What `${{ cluster.… }}` gives in manifests."),
  apis: z.array(field.api).nullish().describe("Served by something that is not an add-on."),
});

export type Wish = z.infer<typeof wishSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type Component = z.infer<typeof componentSchema>;
export type AddonStatus = z.infer<typeof addonStatusSchema>;
export type CatalogSpec = z.infer<typeof catalogSpecSchema>;
export type CatalogObject = z.infer<typeof catalogObjectSchema>;
export type Snapshot = z.infer<typeof snapshotSchema>;
