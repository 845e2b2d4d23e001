import * as z from "zod";

const apiUseSchema = z.strictObject({
  api: z.string().describe("As group/version/Kind."),
  source: z
    .enum(["writer", "status-writer", "helm", "metric"])
    .describe("What shows it: an object's metadata, a Helm record, or the API server's request metric."),
  object: z.strictObject({ namespace: z.string().optional(), name: z.string() }).optional(),
  writer: z.string().optional().describe("A field manager, or a Helm release as namespace/name."),
  on: z.string().optional().describe("The day of that writer's last change."),
  addon: z.string().optional().describe("The add-on for which addonctl wrote it."),
  partOf: z.string().optional().describe("The chart or the application that it comes with."),
});

export const HAZARD_CODES = ["webhook-down", "api-unavailable", "disruption-budget", "drain-risk"] as const;
export const FEATURES = ["dockershim", "amazon-linux-2", "ipvs"] as const;

/** What findings need to know of a cluster, whatever the route. It holds names and versions, and no object's contents. */
export const inspectionSchema = z.strictObject({
  addonApis: z.array(z.string()).optional().describe("The APIs that were looked for, beside Kubernetes' own."),
  apiUses: z.array(apiUseSchema).optional(),
  components: z
    .array(
      z.strictObject({
        component: z.enum(["kubelet", "kube-proxy", "kube-apiserver"]),
        version: z.string(),
        where: z.string().optional().describe("Its nodes, or its DaemonSet."),
        addon: z.string().optional(),
      }),
    )
    .optional(),
  features: z
    .array(z.strictObject({ feature: z.enum(FEATURES), where: z.string() }))
    .optional()
    .describe("What is in use, and ends with some minor."),
  hazards: z
    .array(z.strictObject({ code: z.enum(HAZARD_CODES), subject: z.string(), message: z.string() }))
    .optional()
    .describe("What would get in the way of any upgrade of Kubernetes."),
  gaps: z
    .array(
      z.strictObject({
        subject: z.string(),
        reason: z.string(),
        severity: z.enum(["blocker", "warning"]),
        apis: z.array(z.string()).optional().describe("It matters only to a route that removes one of these."),
      }),
    )
    .optional()
    .describe("What could not be read."),
});

export type Inspection = z.infer<typeof inspectionSchema>;
export type ApiUse = z.infer<typeof apiUseSchema>;
export type KubernetesComponent = NonNullable<Inspection["components"]>[number];
export type Feature = NonNullable<Inspection["features"]>[number];
export type Hazard = NonNullable<Inspection["hazards"]>[number];
export type Gap = NonNullable<Inspection["gaps"]>[number];
