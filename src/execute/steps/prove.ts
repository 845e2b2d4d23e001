// What a healthy step has yet to show before it counts: that its probes succeed, and that it stays healthy.
import { sleep } from "../../cluster/retry.ts";
import { beginSoak, judgeSoak } from "../../health/soak.ts";
import type { Soak, Step } from "../../model/plan.ts";
import { recordStep } from "../../state/journal.ts";
import type { Revision } from "../../state/revision.ts";
import { lookEveryMs, sightingsOf, soakMsOf } from "../../status/soak.ts";
import { Deferred, type RunContext } from "../context.ts";
import { hooksAt, runHooks } from "../objects/hooks.ts";
import { ObjectFailure, type StepScope } from "../step-scope.ts";

/** The soak that an earlier start of the run began. All else of the step is done by then. */
export const begunSoak = ({ run }: RunContext, { id }: Step): Soak | undefined => run.status.steps?.[id]?.soak;

export async function prove(context: RunContext, scope: StepScope, step: Step, revision: Revision): Promise<void> {
  if (!begunSoak(context, step)) await verify(scope, revision);
  if (step.soak) await soak(context, scope, step, revision);
}

async function verify(scope: StepScope, { hooks }: Revision): Promise<void> {
  scope.restartTimer();
  await runHooks(scope, hooksAt(hooks, "verify")).catch((error) => {
    if (!(error instanceof ObjectFailure)) throw error;
    throw new ObjectFailure(error.object, `the verification failed: ${error.message}`, { cause: error.cause });
  });
}

async function soak(context: RunContext, scope: StepScope, step: Step, revision: Revision): Promise<void> {
  const { cluster, run, emit } = context;
  let sightings = await sightingsOf(scope.cluster, revision);
  const soak = begunSoak(context, step) ?? beginSoak(sightings, new Date(), soakMsOf(step), scope.timeoutMs);
  if (!begunSoak(context, step)) await recordStep(cluster, run, step.id, { result: "running", soak });
  const until = `soaks until ${soak.endsAt.replace(/\.\d+/, "")}`;
  emit({ type: "step-waiting", step, undo: false, message: `it ${until}` });
  for (;;) {
    const verdict = judgeSoak(soak, sightings, new Date());
    if (verdict.state === "passed") return;
    if (verdict.state === "failed") throw new ObjectFailure(verdict.object, `in its soak, ${verdict.message}`);
    if (context.options.leavesSoaks) throw new Deferred(`${step.addon} ${until}.`);
    const left = Date.parse(soak.endsAt) - Date.now();
    await sleep(Math.min(lookEveryMs(step), left > 0 ? left : Number.POSITIVE_INFINITY), scope.cluster.scope.signal);
    sightings = await sightingsOf(scope.cluster, revision);
  }
}
