import * as z from "zod";
import { catalogSpecSchema, wishSchema } from "./addon.ts";
import * as field from "./fields.ts";
import { API_VERSION } from "./object.ts";

export const stepSchema = z.strictObject({
  id: z.string(),
  action: z.enum(["install", "upgrade", "downgrade", "reconfigure", "remove", "kubernetes"]),
  addon: field.addonName.optional().describe("Absent on a Kubernetes step."),
  from: z.string().optional(),
  to: z.string().optional(),
  after: z.array(z.string()).describe("The steps that must be done first."),
  group: z.string().optional().describe("Shared by steps that are only valid together."),
  reason: z.string(),
  external: z.boolean().optional().describe("Something else has to make this move."),
  notes: z.string().optional(),
  irreversible: z.boolean().optional(),
  digest: z.string().optional().describe("Of what the step is rendered from."),
  revision: z.int().optional().describe("In a rollback, the stored revision that the step restores."),
});

const wishChangeSchema = z.strictObject({
  name: field.addonName,
  from: wishSchema.optional().describe("Absent: the add-on had no wish."),
  to: wishSchema.optional().describe("Absent: the add-on is removed."),
  automatic: z.boolean().optional().describe("Afterwards, it is there only as a dependency."),
});

const planSpecSchema = z.strictObject({
  steps: z.array(stepSchema),
  warnings: z.array(z.string()),
  start: z
    .strictObject({
      kubernetes: z.string(),
      addons: z.array(z.strictObject({ name: field.addonName, version: z.string() })),
    })
    .optional()
    .describe("The state that the plan was made from."),
  wishes: z.array(wishChangeSchema).optional().describe("The wishes that the plan changes."),
  catalogs: z
    .array(catalogSpecSchema.extend({ name: z.string().optional(), digest: z.string().optional() }))
    .optional()
    .describe("Where the releases come from, first one first."),
  approved: z.boolean().optional().describe("The controller waits while this is false."),
});

const stepResultSchema = z.object({
  result: z.enum(["running", "done", "failed", "paused", "undone"]),
  startedAt: z.string().optional(),
  finishedAt: z.string().optional(),
  message: z.string().optional(),
});

const planStatusSchema = z.object({
  phase: z.enum(["Pending", "Running", "Paused", "Undoing", "Succeeded", "Undone", "Failed", "Superseded"]).optional(),
  message: z.string().optional(),
  startedAt: z.string().optional(),
  finishedAt: z.string().optional(),
  steps: z.record(z.string(), stepResultSchema).optional().describe("By step id."),
});

export const installPlanSchema = z.strictObject({
  apiVersion: z.literal(API_VERSION),
  kind: z.literal("InstallPlan"),
  metadata: z.looseObject({ name: z.string().optional() }),
  spec: planSpecSchema,
  status: planStatusSchema.optional(),
});

export type Step = z.infer<typeof stepSchema>;
export type WishChange = z.infer<typeof wishChangeSchema>;
export type PlanSpec = z.infer<typeof planSpecSchema>;
export type StepResult = z.infer<typeof stepResultSchema>;
export type PlanStatus = z.infer<typeof planStatusSchema>;
export type InstallPlan = z.infer<typeof installPlanSchema>;

/** `upgrade keda 2.14.1 → 2.15.1`, for messages. */
export function describeStep({ action, addon, from, to }: Step): string {
  const versions = from && to && from !== to ? `${from} → ${to}` : (to ?? from);
  return action === "kubernetes" ? `upgrade Kubernetes ${versions}` : `${action} ${addon} ${versions}`;
}
