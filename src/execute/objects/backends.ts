import { sleep } from "../../cluster/retry.ts";
import { anySignal } from "../../cluster/signals.ts";
import { podProblem } from "../../health/pod.ts";
import type { KubeObject } from "../../model/object.ts";
import type { StepScope } from "../step-scope.ts";
import { podsOf } from "./pods.ts";

const LONGEST_GRACE_MS = 30_000;

/**
 * Waits for a webhook's backends, so that registering it blocks nobody. Some operators only turn ready once they have
 * found their webhook configuration, so the wait ends early for pods that have their image and still are not ready.
 */
export async function untilBackendsAnswer(
  scope: StepScope,
  backends: KubeObject[],
  healthy: Promise<unknown>,
): Promise<void> {
  const answered = new AbortController();
  const signal = anySignal(scope.signal, answered.signal);
  const mayNeedRegistration = async (): Promise<void> => {
    await sleep(Math.min(LONGEST_GRACE_MS, scope.timeoutMs / 2), signal);
    for (;;) {
      const pods = (await Promise.all(backends.map((backend) => podsOf(scope.cluster, backend)))).flat();
      if (!pods.some((pod) => /Image(Pull|Never|Name)|Unschedulable/.test(podProblem(pod) ?? ""))) return;
      await sleep(2000, signal);
    }
  };
  await Promise.race([healthy, mayNeedRegistration()]).finally(() => answered.abort());
}
