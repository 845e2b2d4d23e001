import { hasStatus } from "../cluster/api-error.ts";
import { CATALOG } from "../cluster/types.ts";
import { adoptedValuesOf } from "../model/carried.ts";
import { refOf, STORED_CATALOG_ANNOTATION } from "../model/object.ts";
import { catalogsToStore } from "../model/plan.ts";
import { valuesSecret } from "../observe/values-from.ts";
import { finalSpec } from "../prepare/rendered-step.ts";
import { deleteAddon, updateStatus, writeSpec } from "../state/addon-objects.ts";
import { type RunContext, recordOf } from "./context.ts";

/** Every write has ended before a failure is passed on, so that none lands after the undoing. */
async function allOf(writes: Promise<void>[]): Promise<void> {
  for (const result of await Promise.allSettled(writes)) if (result.status === "rejected") throw result.reason;
}

/** Stores the specs before the first step, so that they hold even if the run pauses for days. */
export async function storeSpecs(context: RunContext): Promise<void> {
  const { cluster, prepared, options } = context;
  const { plan, state, renderedSteps } = prepared;
  for (const [name, values] of prepared.values ?? []) {
    const isNamed = plan.spec.wishes?.some(({ to }) => to?.valuesFrom?.some(({ secret }) => secret === name));
    if (isNamed) await cluster.apply(valuesSecret(name, values), { metadataOnly: true });
  }
  const changed = (plan.spec.wishes ?? []).flatMap(({ name, to }) => (to ? [name] : []));
  const lacking = renderedSteps.flatMap(({ addon, step }) =>
    step.to && !recordOf(context, addon).object ? [addon] : [],
  );
  const names = [...new Set([...changed, ...lacking])].filter(
    (name) => !(options.keepSpecs && recordOf(context, name).object),
  );
  await allOf(
    names.map((name) => {
      const { wish, automatic } = finalSpec(plan, state, name);
      return writeSpec(cluster, name, wish, automatic);
    }),
  );
}

/** What no step has seen to: specs that are dropped, and the versions of unmanaged add-ons. */
export async function settleSpecs({ cluster, prepared: { plan, state }, run }: RunContext): Promise<void> {
  const changes = plan.spec.wishes ?? [];
  const names = new Set([...state.addons, ...changes].map(({ name }) => name));
  await allOf(
    [...names].map(async (name) => {
      const change = changes.find((each) => each.name === name);
      const lastStep = run.plan.spec.steps.findLast(({ addon }) => addon === name);
      if (change && !change.to) await deleteAddon(cluster, name);
      else if (finalSpec(plan, state, name).wish.managed === false) {
        await updateStatus(cluster, name, {
          version:
            lastStep && !lastStep.givesBack
              ? lastStep.to
              : (lastStep?.from ?? state.addons.find((addon) => addon.name === name)?.version),
        });
      }
    }),
  );
}

/** Puts back the specs that there were before the run, for the given add-ons. */
export async function restoreSpecs(
  { cluster, run, options }: RunContext,
  isUndone: (addon: string) => boolean,
): Promise<void> {
  const changes = options.keepSpecs ? [] : (run.plan.spec.wishes ?? []);
  await allOf(
    changes.flatMap(({ name, from }) =>
      from && isUndone(name) ? [writeSpec(cluster, name, from, run.automatic.includes(name))] : [],
    ),
  );
}

/** Drops the specs that the run brought, for the given add-ons. */
export async function dropNewAddons(
  { cluster, run, options }: RunContext,
  isUndone: (addon: string) => boolean,
): Promise<void> {
  const brought = (run.plan.spec.wishes ?? []).filter(
    ({ name, from, automatic }) => !from && isUndone(name) && (automatic || !options.keepSpecs),
  );
  await allOf(brought.map(({ name }) => deleteAddon(cluster, name)));
}

/** For an add-on that is no longer addonctl's. Its former owner has the values, and the next adoption carries them again. */
export function dropAdoptedValues({ cluster }: RunContext, addon: string): Promise<void> {
  return cluster.delete(refOf(valuesSecret(adoptedValuesOf(addon), {})));
}

/** Keeps the Catalogs of `-f` in the cluster, so that later runs have them, and their keys, without it. */
export async function storeCatalogs({ cluster, prepared, emit }: RunContext): Promise<void> {
  for (const { name = "", source, publicKey, secretRef, priority } of catalogsToStore(prepared.plan)) {
    const metadata = { name, annotations: { [STORED_CATALOG_ANNOTATION]: "true" } };
    await cluster.apply({ ...CATALOG, metadata, spec: { source, publicKey, secretRef, priority } }).catch((error) => {
      if (!hasStatus(error, 403)) throw error;
      emit({ type: "note", message: `The Catalog ${name} was not stored, so later runs need -f: ${error.message}` });
    });
  }
}
