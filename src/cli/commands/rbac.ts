import { rolesFor } from "../../controller/rbac/roles.ts";
import { toYaml } from "../../input/yaml.ts";
import { plan } from "../../plan/plan.ts";
import { Drafter } from "../../prepare/drafts/drafter.ts";
import { renderPlan } from "../../prepare/drafts/render-plan.ts";
import type { RbacOptions } from "../grammar/controller.ts";
import { printResult, warn } from "../output.ts";
import { placedIn, readRequest } from "../request.ts";
import { situationOf } from "../situation.ts";

export async function rbac(names: string[], options: RbacOptions): Promise<void> {
  const { request, wanted } = await readRequest(names, options);
  const { catalog, state, observed } = await situationOf(options, wanted);
  const drafter = new Drafter(catalog, observed, { clusterFacts: options.cluster, imageMirrors: options.imageMirror });
  // What is installed has to be mended and removed too, so each such add-on counts as applied again.
  const reconfigure = Object.fromEntries(state.addons.map(({ name }) => [name, "it is installed"]));
  const render = async () =>
    renderPlan(plan(catalog, state, { ...request, reconfigure }), { state, drafter, observed });
  const works = await render().catch(placedIn(wanted));
  if (works.length === 0) warn("No add-on is installed or wanted, so no role is needed.");
  const items = rolesFor(works, observed?.discovery, options.statusOnly === true);
  if (options.output === "json") printResult("json", { apiVersion: "v1", kind: "List", items }, () => "");
  else process.stdout.write(items.map((item) => `---\n${toYaml(item)}`).join(""));
}
