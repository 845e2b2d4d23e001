import { type KubeObject, keyOf } from "../../model/object.ts";
import type { Hook, RenderedObjects } from "../../model/rendering.ts";

const maySeed = ({ kind, metadata }: KubeObject): boolean =>
  ["ConfigMap", "Secret"].includes(kind) && metadata.annotations?.["helm.sh/resource-policy"] === "keep";

/**
 * A chart seeds an object by rendering it only at the install, and having it kept. What is in it from then on is its
 * users', and no drift. So it becomes a hook that makes the object where there is none.
 */
export async function withSeedsAsHooks<T extends RenderedObjects>(
  install: T,
  renderUpgrade: () => Promise<RenderedObjects>,
): Promise<T> {
  if (!install.objects.some(maySeed)) return install;
  // Some charts refuse to upgrade without their old password.
  const upgrade = await renderUpgrade().catch(() => install);
  const staying = new Set(upgrade.objects.map(keyOf));
  const seeds = install.objects.filter((object) => maySeed(object) && !staying.has(keyOf(object)));
  const hooks = seeds.map((object): Hook => ({ object, events: ["pre-install"], deletePolicies: [] }));
  return {
    ...install,
    objects: install.objects.filter((object) => !seeds.includes(object)),
    hooks: [...hooks, ...install.hooks],
  };
}
