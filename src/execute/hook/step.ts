// A step that a hook takes: one hook at a time, and then a wait for its effect.
import type { Cluster } from "../../cluster/cluster.ts";
import { anySignal, signalAfter } from "../../cluster/signals.ts";
import { formatDuration } from "../../model/duration.ts";
import { AddonctlError, type ErrorCode } from "../../model/errors.ts";
import type { Step } from "../../model/plan.ts";
import type { RunContext } from "../context.ts";
import { Hook } from "./hook.ts";

/** Says that the step waits for somebody to do something, as in `the API server`, `report 1.34`. */
export type WaitFor = (whom: string, what: string) => void;

interface HookedStep {
  command: string | undefined;
  environment: Record<string, string>;
  timeoutMs: number;
  timeoutFlag: string;
  /** Called once no other hook runs. It records that the step has begun, and says whether the hook is needed. */
  start(): Promise<boolean>;
  until(bounded: Cluster, waitFor: WaitFor): Promise<void>;
}

/** For each run, the end of the hook that was last to ask for its turn. */
const turns = new WeakMap<object, Promise<unknown>>();

export async function throughHook(context: RunContext, step: Step, hooked: HookedStep): Promise<void> {
  const { cluster, options, run, emit } = context;
  const { command, timeoutMs, timeoutFlag } = hooked;
  let awaited = { whom: "the hook's Lease", what: "end" };
  const waitFor: WaitFor = (whom, what) => {
    if (whom !== awaited.whom || what !== awaited.what)
      emit({ type: "step-waiting", step, undo: false, message: `for ${whom} to ${what}` });
    awaited = { whom, what };
  };
  const inTime = <T>(work: (bounded: Cluster) => Promise<T>, lateness: () => [ErrorCode, string]): Promise<T> => {
    const signal = anySignal(cluster.scope.signal, signalAfter(timeoutMs));
    return work(cluster.with({ signal })).catch((error) => {
      cluster.scope.signal?.throwIfAborted();
      if (!signal.aborted) throw error;
      const [code, problem] = lateness();
      throw new AddonctlError(code, `${problem} within ${formatDuration(timeoutMs)}`, {
        remedies: [`See how the upgrade is going, or wait longer with ${timeoutFlag}.`],
      });
    });
  };

  let endTurn = (): void => {};
  const earlier = turns.get(run);
  turns.set(
    run,
    new Promise<void>((resolve) => {
      endTurn = resolve;
    }),
  );
  let hook: Hook | undefined;
  const release = async (): Promise<void> => {
    const held = hook;
    hook = undefined;
    const message = await held?.release().finally(endTurn);
    if (message) emit({ type: "note", message });
    endTurn();
  };
  try {
    await earlier;
    cluster.scope.signal?.throwIfAborted();
    if (command) {
      hook = await inTime(
        (bounded) => Hook.acquire(bounded, (whom) => waitFor(whom, "end")),
        () => ["paused", `The run waits for ${awaited.whom}, which did not end`],
      );
    }
    let isInHook = (await hooked.start()) && Boolean(command);
    const environment = { ...options.hookEnvironment, ...hooked.environment };
    await inTime(
      async (bounded) => {
        if (command && isInHook) await hook?.run(command, environment, bounded.scope.signal);
        isInHook = false;
        // Other add-ons' hooks may run while this one rolls out. A Kubernetes step is alone, and its API server may be away.
        if (step.external) await release();
        await hooked.until(bounded, waitFor);
      },
      () => ["step-failed", isInHook ? "the hook did not finish" : `${awaited.whom} did not ${awaited.what}`],
    );
  } catch (error) {
    await hook?.stop();
    throw error;
  } finally {
    await release();
  }
}
