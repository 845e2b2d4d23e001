import { finalWish } from "../prepare/drafts/work.ts";
import { deleteWish, updateStatus, writeWish } from "../state/addon-objects.ts";
import { type RunContext, recordOf } from "./context.ts";

/** Every write has ended before a failure is passed on, so that none lands after the undoing. */
async function allOf(writes: Promise<void>[]): Promise<void> {
  for (const result of await Promise.allSettled(writes)) if (result.status === "rejected") throw result.reason;
}

/** Stores the wishes before the first step, so that they hold even if the run pauses for days. */
export async function storeWishes(context: RunContext): Promise<void> {
  const { cluster, prepared, options } = context;
  const { plan, state, works } = prepared;
  const changed = (plan.spec.wishes ?? []).flatMap(({ name, to }) => (to ? [name] : []));
  const lacking = works.flatMap(({ addon, step }) => (step.to && !recordOf(context, addon).object ? [addon] : []));
  const names = [...new Set([...changed, ...lacking])].filter(
    (name) => !(options.keepWishes && recordOf(context, name).object),
  );
  await allOf(
    names.map((name) => {
      const { wish, automatic } = finalWish(plan, state, name);
      return writeWish(cluster, name, wish, automatic);
    }),
  );
}

/** What no step has seen to: wishes that are dropped, and the versions of unmanaged add-ons. */
export async function settleWishes({ cluster, prepared: { plan, state }, run }: RunContext): Promise<void> {
  const changes = plan.spec.wishes ?? [];
  const names = new Set([...state.addons, ...changes].map(({ name }) => name));
  await allOf(
    [...names].map(async (name) => {
      const change = changes.find((each) => each.name === name);
      const lastStep = run.plan.spec.steps.findLast(({ addon }) => addon === name);
      if (change && !change.to) await deleteWish(cluster, name);
      else if (finalWish(plan, state, name).wish.managed === false) {
        await updateStatus(cluster, name, {
          version: lastStep ? lastStep.to : state.addons.find((addon) => addon.name === name)?.version,
        });
      }
    }),
  );
}

/** Puts back the wishes that there were before the run, for the given add-ons. */
export async function restoreWishes(
  { cluster, run, options }: RunContext,
  isUndone: (addon: string) => boolean,
): Promise<void> {
  const changes = options.keepWishes ? [] : (run.plan.spec.wishes ?? []);
  await allOf(
    changes.flatMap(({ name, from }) =>
      from && isUndone(name) ? [writeWish(cluster, name, from, run.automatic.includes(name))] : [],
    ),
  );
}

/** Drops the wishes that the run brought, for the given add-ons. */
export async function dropNewWishes(
  { cluster, run, options }: RunContext,
  isUndone: (addon: string) => boolean,
): Promise<void> {
  const brought = (run.plan.spec.wishes ?? []).filter(
    ({ name, from, automatic }) => !from && isUndone(name) && (automatic || !options.keepWishes),
  );
  await allOf(brought.map(({ name }) => deleteWish(cluster, name)));
}
