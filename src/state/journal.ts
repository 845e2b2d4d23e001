import * as z from "zod";
import type { Cluster } from "../cluster/cluster.ts";
import { INSTALL_PLAN } from "../cluster/types.ts";
import type { KubeObject } from "../model/object.ts";
import {
  type InstallPlan,
  installPlanSchema,
  type PlanStatus,
  type Soak,
  type Step,
  type StepResult,
} from "../model/plan.ts";
import { damagedJournal, laterFormat } from "./damage.ts";

const FORMAT = 1;
export const RUN_LABEL = "addonctl.dev/run";
const JOURNAL_ANNOTATION = "addonctl.dev/journal";

const journalSchema = z.object({
  /** Of the command, to know it when it is run again. */
  fingerprint: z.string(),
  /** The add-ons that were there only as dependencies when the run began. */
  automatic: z.array(z.string()),
  removal: z.enum(["delete-data", "keep-objects"]).optional(),
});

/** One execution of a plan, kept in the cluster as an InstallPlan. */
export interface Run extends z.infer<typeof journalSchema> {
  name: string;
  /** Counts up from 1. Only the highest can be unfinished, and those that were set aside to soak. */
  number: number;
  plan: InstallPlan;
  status: PlanStatus;
}

export function isUnfinished({ status: { phase = "Running" } }: Run): boolean {
  return ["Pending", "Running", "Soaking", "Paused", "Undoing"].includes(phase);
}

/** The controller has left it while its steps soak, and other runs may come and go meanwhile. */
export const isSetAside = ({ status }: Run): boolean => status.phase === "Soaking";

export function soakingSteps({ plan, status }: Run): { step: Step; soak: Soak }[] {
  return plan.spec.steps.flatMap((step) => {
    const { result, soak } = status.steps?.[step.id] ?? {};
    return result === "running" && soak ? { step, soak } : [];
  });
}

/** Oldest first. */
export async function listRuns(cluster: Cluster): Promise<{ name: string; number: number }[]> {
  const plans = await cluster.list(INSTALL_PLAN, { labelSelector: RUN_LABEL, metadataOnly: true });
  return plans
    .map(({ metadata }) => ({ name: metadata.name, number: numberOf(metadata) }))
    .sort((a, b) => a.number - b.number);
}

const numberOf = ({ labels }: KubeObject["metadata"]): number => Number(labels?.[RUN_LABEL]) || 0;

export async function readRun(cluster: Cluster, name: string): Promise<Run | undefined> {
  const object = await cluster.get({ ...INSTALL_PLAN, name });
  if (!object) return undefined;
  const damaged = damagedJournal(`The journal in InstallPlan ${name} is damaged`, name);
  let annotation: { format?: number };
  try {
    annotation = JSON.parse(object.metadata.annotations?.[JOURNAL_ANNOTATION] ?? "") ?? {};
  } catch {
    throw damaged;
  }
  if (Number(annotation.format) > FORMAT) throw laterFormat(`The journal in InstallPlan ${name}`);
  const journal = journalSchema.safeParse(annotation).data;
  const stored = installPlanSchema.safeParse(object).data;
  if (!journal || !stored) throw damaged;
  const { status = {}, ...plan } = stored;
  return { ...journal, name, number: numberOf(object.metadata), plan: { ...plan, metadata: { name } }, status };
}

export async function writeRun(cluster: Cluster, run: Run): Promise<void> {
  const journal = JSON.stringify({ format: FORMAT, ...journalSchema.parse(run) });
  const metadata = {
    name: run.name,
    labels: { [RUN_LABEL]: String(run.number) },
    annotations: { [JOURNAL_ANNOTATION]: journal },
  };
  await cluster.apply({ ...INSTALL_PLAN, metadata, spec: run.plan.spec }, { metadataOnly: true });
}

export async function recordRun(cluster: Cluster, run: Run, status: PlanStatus): Promise<void> {
  await cluster.patch({ ...INSTALL_PLAN, name: run.name }, { status }, { subresource: "status", metadataOnly: true });
  const steps = { ...run.status.steps };
  for (const [id, result] of Object.entries(status.steps ?? {})) steps[id] = { ...steps[id], ...result };
  run.status = { ...run.status, ...status, steps };
}

interface Batch {
  steps: Record<string, StepResult>;
  hasBegun: boolean;
  written: Promise<void>;
}

const lastBatches = new WeakMap<Run, Batch>();

/** Results that arrive during a write share the next one. Writes that race for one object make the server redo each many times. */
export function recordStep(cluster: Cluster, run: Run, id: string, result: StepResult): Promise<void> {
  const last = lastBatches.get(run);
  if (last && !last.hasBegun) {
    last.steps[id] = { ...last.steps[id], ...result };
    return last.written;
  }
  const write = (): Promise<void> => {
    batch.hasBegun = true;
    return recordRun(cluster, run, { steps: batch.steps });
  };
  const batch: Batch = {
    steps: { [id]: result },
    hasBegun: false,
    written: (last?.written ?? Promise.resolve()).then(write, write),
  };
  lastBatches.set(run, batch);
  return batch.written;
}
