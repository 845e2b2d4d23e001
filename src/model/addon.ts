import * as z from "zod";
import { clusterIdentitySchema } from "./cluster-identity.ts";
import { canonicalJson } from "./digest.ts";
import * as field from "./fields.ts";
import { inspectionSchema } from "./inspection.ts";
import { API_VERSION } from "./object.ts";
import { windowSchema } from "./windows.ts";

export const PACKAGINGS = ["manifests", "chart"] as const;
/** The top-level value under which `valuesFrom` holds the secret values of strict patches. No chart gets it. */
export const PATCH_VALUES = "patchValues";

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
  strict: z.boolean().optional().describe("A JSON patch that picks list items by key, and has to fit every release."),
});

/** A spec: what the user wants of one add-on. */
export const addonSpecSchema = z
  .strictObject({
    package: field.addonName.describe("The package that it is an instance of. Default: the add-on's name."),
    version: field.range.describe("Binds the end of a plan, not the versions on the way."),
    channel: z.string(),
    namespace: field.namespaceName,
    releaseName: z.string().describe("The release name that a chart sees. Default: the add-on's name."),
    packaging: z.enum(PACKAGINGS).describe("For a package that has both. Default: what it was installed or found as."),
    values: field.values,
    valuesFrom: z.array(valuesReference).describe("Secrets or ConfigMaps in addonctl-system."),
    timeout: field.duration.describe("For each of its steps."),
    soak: field.duration.describe("How long each of its steps has to stay healthy before it counts. 0s: not at all."),
    patches: z.array(patchSchema),
    carried: z
      .array(z.string())
      .describe("The parts of this spec that an adoption found. A file without them keeps them."),
    accept: z.array(z.string()).describe("Findings that do not stop its steps, each as for --accept."),
    health: field.health,
    managed: z.boolean().describe("False: something else installs it, and addonctl never writes it."),
    allowUnsupported: z.boolean().describe("Accepts it on any Kubernetes version, as --allow-unsupported does."),
    approval: z.enum(["automatic", "manual"]),
    updates: z.enum(["none", "patch", "latest"]),
    windows: z.array(windowSchema).describe("The controller starts its steps only inside one. Repairs do not wait."),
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
  spec: addonSpecSchema.nullish(),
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
  identity: clusterIdentitySchema.optional().describe("The cluster that it was taken of, to which its plans belong."),
  kubernetes: field.kubernetesVersion,
  addons: z
    .array(
      z.strictObject({
        name: field.addonName,
        package: field.addonName.optional().describe("The package that it is an instance of. Default: its name."),
        version: field.version.optional().describe("The installed release, which is no pin. Absent: only wanted."),
        chartVersion: field.version.optional().describe("The version of its Helm chart, in place of `version`."),
        kubeVersion: field.range.optional().describe("The Kubernetes versions that its Helm chart allows."),
        found: z.string().optional().describe("How it was seen to run. Something else has installed it."),
        file: z.string().optional().describe("In a repository, the file that decides its version, from the top."),
        line: z.int().optional(),
        spec: addonSpecSchema.nullish(),
        automatic: z.boolean().optional().describe("Installed only as a dependency."),
      }),
    )
    .nullish(),
  installs: z
    .array(
      z.strictObject({
        addon: field.addonName,
        fromChart: z.boolean().optional().describe("Helm or a reconciler installs it from a chart."),
        owner: z.string().optional().describe("The reconciler, operator or cloud that keeps it as it is."),
        workloads: z.array(z.string()).optional().describe("What it runs, each as `Kind namespace/name`."),
      }),
    )
    .nullish()
    .describe("How the add-ons run."),
  unreadable: z
    .array(z.strictObject({ name: field.addonName, reason: z.string() }))
    .nullish()
    .describe("What could not be read, so that add-ons may be missing."),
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
  inspection: inspectionSchema
    .optional()
    .describe("What findings need. Absent: the cluster was not looked at for them."),
});

export type Wish = z.infer<typeof addonSpecSchema>;
export type Patch = z.infer<typeof patchSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type Component = z.infer<typeof componentSchema>;
export type AddonStatus = z.infer<typeof addonStatusSchema>;
export type CatalogSpec = z.infer<typeof catalogSpecSchema>;
export type CatalogObject = z.infer<typeof catalogObjectSchema>;
export type Snapshot = z.infer<typeof snapshotSchema>;

const RENDER_INPUTS = ["values", "valuesFrom", "patches", "releaseName", "packaging"] as const;

/** The fields that a release is rendered from, and in which two specs differ. `values: {}` says no more than none. */
export function changedInputs(a: Wish | undefined, b: Wish | undefined): string[] {
  const said = (value: object | string | undefined): string =>
    canonicalJson(value && Object.keys(value).length > 0 ? value : null);
  return RENDER_INPUTS.filter((name) => said(a?.[name]) !== said(b?.[name]));
}
