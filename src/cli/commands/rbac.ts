import { rolesFor } from "../../controller/rbac/roles.ts";
import { plan } from "../../plan/plan.ts";
import { Drafter } from "../../prepare/drafts/drafter.ts";
import { renderPlan } from "../../prepare/drafts/render-plan.ts";
import type { RbacOptions } from "../grammar/controller.ts";
import { printObjects, warn } from "../output.ts";
import { placedIn, readRequest } from "../request.ts";
import { prepareOptionsOf } from "../settings.ts";
import { situationOf } from "../situation.ts";

export async function rbac(names: string[], options: RbacOptions): Promise<void> {
  const { request, wanted } = await readRequest(names, options);
  const { catalog, state, observed } = await situationOf(options, { wanted });
  const settings = prepareOptionsOf(options);
  const drafter = observed ? new Drafter(catalog, observed, settings) : Drafter.forSnapshot(catalog, state, settings);
  // What is installed has to be mended and removed too, so each such add-on counts as applied again.
  const reconfigure = Object.fromEntries(state.addons.map(({ name }) => [name, "it is installed"]));
  const render = async () =>
    renderPlan(plan(catalog, state, { ...request, reconfigure }), { state, drafter, observed });
  const works = await render().catch(placedIn(wanted));
  if (works.length === 0) warn("No add-on is installed or wanted, so no role is needed.");
  printObjects(options.output, rolesFor(works, observed?.discovery, options.statusOnly === true));
}
