import { isNamespace } from "../../change/kinds.ts";
import { namespacesOf } from "../../model/object.ts";
import { footprint } from "../../state/revision.ts";
import { standingRevisions } from "../../state/stored.ts";
import { deleteCustomResources, deleteDataHolders } from "../objects/delete-data.ts";
import { hooksAt, objectsOfHooks, runHooks } from "../objects/hooks.ts";
import { prune } from "../objects/prune.ts";
import type { BegunStep } from "./addon-step.ts";

/** Deletes an add-on's objects, between its hooks. */
export async function takeAway({ context, scope, revision: { addon }, before, leaving }: BegunStep): Promise<void> {
  const { run, prepared } = context;
  if (run.removal === "keep-objects") return;
  const hooks = prepared.isRollback ? [] : (before[0]?.hooks ?? []);
  const post = hooksAt(hooks, "post-remove");
  await runHooks(scope, hooksAt(hooks, "pre-remove"));
  const deletesData = run.removal === "delete-data";
  if (deletesData) await deleteCustomResources(scope, addon, leaving);
  await prune(scope, addon, leaving, { deletesData });
  await runHooks(scope, post);
  await prune(scope, addon, objectsOfHooks(post));
  if (!deletesData) return;
  const others = [...prepared.observed.stored.addons.values()].filter(({ name }) => name !== addon);
  const theirs = others.flatMap(standingRevisions).flatMap(footprint);
  const inUse = [...namespacesOf(theirs), ...theirs.filter(isNamespace).map(({ metadata }) => metadata.name)];
  await deleteDataHolders(scope, addon, leaving, inUse);
}
