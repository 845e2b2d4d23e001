import * as z from "zod";
import { addonSpecSchema, catalogSpecSchema } from "./addon.ts";
import { clusterIdentitySchema } from "./cluster-identity.ts";
import * as field from "./fields.ts";
import { type Finding, findingSchema, openBlockers } from "./finding.ts";
import { API_VERSION } from "./object.ts";
import { changeSchema } from "./package.ts";
import { renderSettingsSchema } from "./render-settings.ts";

/** Weakest first. */
export const CONFIDENCES = ["unknown", "unbounded", "inferred", "stated"] as const;

/** How well it is known that an add-on supports the Kubernetes versions that it will meet. */
const compatibilitySchema = z.strictObject({
  addon: field.addonName,
  version: z.string().optional().describe("The one that it starts from. Absent if that cannot be read."),
  confidence: z.enum(CONFIDENCES).describe("The weakest on its way."),
  reason: z.string(),
  accepted: z.boolean().optional().describe("The user has accepted it unsupported."),
});

export type Compatibility = z.infer<typeof compatibilitySchema>;

/** What has to be settled before Kubernetes may move. */
export function unchecked({ compatibility = [] }: { compatibility?: Compatibility[] }): Compatibility[] {
  return compatibility.filter(({ confidence, accepted }) => confidence === "unknown" && !accepted);
}

/** No unknown add-on and no blocker is left to settle. Otherwise the plan's exit status is 7. */
export function isSettled(spec: { compatibility?: Compatibility[]; findings?: Finding[] }): boolean {
  return unchecked(spec).length === 0 && openBlockers(spec).length === 0;
}

export function describeEntry({ addon, version }: Compatibility): string {
  return version ? `${addon} ${version}` : addon;
}

export function remediesForUnknown(entries: Compatibility[]): string[] {
  const flags = entries.map(({ addon }) => `--allow-unsupported ${addon}`).join(" ");
  return [
    `Check ${entries.length > 1 ? "each" : "it"} against the new Kubernetes versions yourself, then accept it: ${flags}`,
    "Or give its facts in a catalog of your own, as a package with no manifests or one with extends: true (--catalog DIR --catalog bundled).",
  ];
}

// Flat, since a CRD's schema cannot hold a union.
export const stepFields = z.strictObject({
  id: z.string(),
  action: z.enum(["install", "upgrade", "downgrade", "reconfigure", "remove", "kubernetes"]),
  addon: field.addonName.optional().describe("Absent on a Kubernetes step."),
  from: z.string().optional(),
  to: z.string().optional(),
  chartVersion: z.string().optional().describe("Of the release that it moves to, if that has a Helm chart."),
  after: z.array(z.string()).describe("The steps that must be done first."),
  group: z.string().optional().describe("Shared by steps that are only valid together."),
  reason: z.string(),
  external: z.boolean().optional().describe("Something else has to make this move."),
  place: z
    .strictObject({ file: z.string(), line: z.int().optional() })
    .optional()
    .describe("In a plan for a repository, where the version is decided."),
  owner: z.string().optional().describe("For an external step, what has to be changed, such as a HelmRelease."),
  adopts: z.boolean().optional().describe("An install that takes over what is running, at its version."),
  givesBack: z
    .boolean()
    .optional()
    .describe("A removal that leaves the add-on running, to its former owner or to Helm."),
  carried: z.array(z.string()).optional().describe("What an adoption keeps, by putting it into the Addon."),
  notes: z.string().optional(),
  changes: z
    .array(changeSchema.extend({ since: z.string().describe("The version that brings it.") }))
    .optional()
    .describe("Upstream's breaking changes and required actions, of every version that the step reaches or passes."),
  restarts: z
    .strictObject({
      basis: z.enum(["rendered", "running"]).describe("The step's manifests, or what the add-on runs now."),
      workloads: z.array(z.string()),
    })
    .optional()
    .describe("The workloads whose pods the step replaces. Absent: not known."),
  irreversible: z.boolean().optional(),
  soak: field.duration.optional().describe("How long it has to stay healthy before it counts."),
  digest: z.string().optional().describe("Of what the step is rendered from."),
  revision: z.int().optional().describe("In a rollback, the stored revision that the step restores."),
});

type StepFields = z.infer<typeof stepFields>;
export type KubernetesStep = StepFields & { action: "kubernetes"; addon?: undefined; from: string; to: string };
export type AddonStep = StepFields & { addon: string } & (
    | { action: "install" | "upgrade" | "downgrade" | "reconfigure"; to: string }
    | { action: "remove"; to?: undefined }
  );
export type Step = KubernetesStep | AddonStep;

function isWhole(step: StepFields): step is Step {
  const { action, addon, from, to } = step;
  return action === "kubernetes" ? !addon && !!from && !!to : !!addon && (action === "remove") === !to;
}

const stepSchema = stepFields.refine(isWhole, "does not have the `addon`, `from` and `to` that its action needs");

const specChangeSchema = z.strictObject({
  name: field.addonName,
  from: addonSpecSchema.optional().describe("Absent: the add-on had no spec."),
  to: addonSpecSchema.optional().describe("Absent: the add-on is removed."),
  automatic: z.boolean().optional().describe("Afterwards, it is there only as a dependency."),
});

const plannedCatalogSchema = catalogSpecSchema.extend({
  name: z.string().optional(),
  digest: z.string().optional(),
  store: z.boolean().optional().describe("The run stores it in the cluster, as a Catalog."),
});

/** The flags by which the user lets a run do what it otherwise refuses. */
const consentSchema = z.strictObject({
  adopt: z.boolean().optional(),
  overwrite: z.boolean().optional(),
  released: z.boolean().optional(),
  accept: z.array(z.string()).optional(),
});

export type Consent = z.infer<typeof consentSchema>;

/** All that any of them gives, with no key for the rest. */
export function consentOf(...all: (Consent | undefined)[]): Consent {
  const flags = (["adopt", "overwrite", "released"] as const).filter((flag) => all.some((each) => each?.[flag]));
  const accept = [...new Set(all.flatMap((each) => each?.accept ?? []))];
  return { ...Object.fromEntries(flags.map((flag) => [flag, true])), ...(accept.length > 0 && { accept }) };
}

const planSpecSchema = z.strictObject({
  cluster: clusterIdentitySchema.optional().describe("The cluster that it was made for. Any other refuses it."),
  compatibility: z
    .array(compatibilitySchema)
    .optional()
    .describe("In a plan with a Kubernetes step, what is known about each add-on of the cluster."),
  findings: z
    .array(findingSchema)
    .optional()
    .describe("What else the steps would break, blockers first. Absent: no step called for a look."),
  catalogDate: field.date.optional().describe("The oldest day on which one of its packages was checked."),
  steps: z.array(stepSchema),
  warnings: z.array(z.string()),
  start: z
    .strictObject({
      kubernetes: z.string(),
      addons: z.array(z.strictObject({ name: field.addonName, version: z.string() })),
    })
    .optional()
    .describe("The state that the plan was made from."),
  files: z
    .array(z.strictObject({ path: z.string(), digest: z.string() }))
    .optional()
    .describe("In a plan for a repository, the files that declare its add-ons, each digested without its versions."),
  wishes: z.array(specChangeSchema).optional().describe("The specs that the plan changes."),
  catalogs: z.array(plannedCatalogSchema).optional().describe("Where the releases come from, first one first."),
  options: renderSettingsSchema
    .extend(consentSchema.shape)
    .optional()
    .describe("The flags that it was made with, and is carried out with."),
  approved: z.boolean().optional().describe("The controller waits while this is false."),
});

const soakSchema = z.object({
  endsAt: z.string(),
  deadline: z.string().describe("By when pods that are still starting at the end have to be ready."),
  pods: z.record(z.string(), z.string()).describe("By the start of each uid: its restarts, and when it turned ready."),
});

const stepResultSchema = z.object({
  result: z.enum(["running", "done", "failed", "paused", "undone"]),
  startedAt: z.string().optional(),
  finishedAt: z.string().optional(),
  message: z.string().optional(),
  soak: soakSchema.optional().describe("Set once the step is applied, healthy and verified."),
});

const auditEntrySchema = z.object({
  action: z.enum(["approved", "ran", "accepted", "resumed", "undid"]),
  user: z.string().describe("As the API server names them, or else what is known of them."),
  at: z.string(),
  what: z.string().optional().describe("What was accepted."),
});

const planStatusSchema = z.object({
  phase: z
    .enum(["Pending", "Running", "Soaking", "Paused", "Undoing", "Succeeded", "Undone", "Failed", "Superseded"])
    .optional(),
  message: z.string().optional(),
  startedAt: z.string().optional(),
  finishedAt: z.string().optional(),
  steps: z.record(z.string(), stepResultSchema).optional().describe("By step id."),
  audit: z.array(auditEntrySchema).optional().describe("Who has done what to the run, oldest first."),
});

export const installPlanSchema = z.strictObject({
  apiVersion: z.literal(API_VERSION),
  kind: z.literal("InstallPlan"),
  metadata: z.looseObject({ name: z.string().optional() }),
  spec: planSpecSchema,
  status: planStatusSchema.optional(),
});

export type UpstreamChange = NonNullable<Step["changes"]>[number];
export type SpecChange = z.infer<typeof specChangeSchema>;
export type PlanSpec = z.infer<typeof planSpecSchema>;
export type Soak = z.infer<typeof soakSchema>;
export type StepResult = z.infer<typeof stepResultSchema>;
export type AuditEntry = z.infer<typeof auditEntrySchema>;
export type PlanStatus = z.infer<typeof planStatusSchema>;
export type InstallPlan = z.infer<typeof installPlanSchema>;

export type Verb = Step["action"] | "adopt" | "give back";

/** What people call a step. */
export function verbOf<Action>({
  action,
  adopts,
  givesBack,
}: { action: Action } & Pick<Step, "adopts" | "givesBack">): Action | Verb {
  return adopts ? "adopt" : givesBack ? "give back" : action;
}

/** `upgrade keda 2.14.1 → 2.15.1`, for messages. */
export function describeStep(step: Step): string {
  const { action, addon, from, to } = step;
  const versions = from && to && from !== to ? `${from} → ${to}` : (to ?? from);
  return action === "kubernetes" ? `upgrade Kubernetes ${versions}` : `${verbOf(step)} ${addon} ${versions}`;
}

export const catalogsToStore = ({ spec }: InstallPlan): NonNullable<PlanSpec["catalogs"]> =>
  spec.catalogs?.filter(({ store }) => store) ?? [];

/** A plan is a value: this gives a new one. */
export function withSpec(plan: InstallPlan, changes: Partial<PlanSpec>): InstallPlan {
  return { ...plan, spec: { ...plan.spec, ...changes } };
}

export function withWarnings(plan: InstallPlan, warnings: string[]): InstallPlan {
  return withSpec(plan, { warnings: [...new Set([...plan.spec.warnings, ...warnings])] });
}

export function addonsOf({ spec }: InstallPlan): string[] {
  return [...new Set(spec.steps.flatMap(({ addon }) => addon ?? []))];
}

export const isKubernetesStep = (step: Step): step is KubernetesStep => step.action === "kubernetes";
export const isAddonStep = (step: Step): step is AddonStep => step.action !== "kubernetes";

/** The plan with more add-ons accepted. Their entries are judged anew before anything runs. */
export function accepting(plan: InstallPlan, names: string[] = []): InstallPlan {
  if (names.length === 0) return plan;
  const entries = names.map((addon) => ({ addon, confidence: "unknown" as const, reason: "", accepted: true }));
  return { ...plan, spec: { ...plan.spec, compatibility: [...(plan.spec.compatibility ?? []), ...entries] } };
}

export function withoutSteps(plan: InstallPlan, done: Set<string>): InstallPlan {
  // An external step can be done before those that it waited for, and what waits for it must still wait for them.
  const waits = new Map<string, string[]>();
  for (const { id, after } of plan.spec.steps) {
    waits.set(id, [...new Set(after.flatMap((each) => (done.has(each) ? (waits.get(each) ?? []) : each)))]);
  }
  const steps = plan.spec.steps
    .filter(({ id }) => !done.has(id))
    .map((step) => ({ ...step, after: waits.get(step.id) ?? [] }));
  const isFinished = done.size > 0 && steps.length === 0;
  return { ...plan, spec: { ...plan.spec, steps, warnings: isFinished ? [] : plan.spec.warnings } };
}

/** What a run reports while it goes. With `undo`, the event is about taking that step back. */
export type RunEvent =
  | { type: "step-started"; step: Step; undo: boolean }
  | { type: "step-waiting"; step: Step; undo: boolean; message: string }
  | { type: "step-done"; step: Step; undo: boolean; elapsedMs: number }
  | { type: "step-failed"; step: Step; undo: boolean; message: string }
  /** It was cut short because of something else, or has paused. */
  | { type: "step-stopped"; step: Step; undo: boolean }
  | { type: "note"; message: string };
