import { isSecret } from "../change/kinds.ts";
import { ignoring } from "../cluster/api-error.ts";
import { byKey, type KubeObject, keyOf, refOf } from "../model/object.ts";
import type { Observed } from "../observe/observe.ts";
import { inventory } from "../state/revision.ts";
import type { RenderedRevision, Renderer, RenderRequest } from "./renderer.ts";

/**
 * Renders a release with the passwords and certificates that are in use. A Secret that is new to the add-on may be there
 * already: from whatever installed it, or because it stayed with a volume.
 */
export async function renderKeepingSecrets(
  renderer: Renderer,
  observed: Observed | undefined,
  request: RenderRequest,
): Promise<RenderedRevision> {
  const rendered = await renderer.render(request);
  const { before = { ...rendered, objects: [], hooks: [], inputDigest: undefined } } = request;
  const known = byKey(inventory(before));
  const kept = await liveSecrets(
    observed,
    inventory(rendered).filter((object) => !known.has(keyOf(object))),
  );
  return kept.length > 0
    ? renderer.render({ ...request, before: { ...before, objects: [...before.objects, ...kept] } })
    : rendered;
}

export async function liveSecrets(observed: Observed | undefined, objects: KubeObject[]): Promise<KubeObject[]> {
  const reads = objects.filter(isSecret).map((secret) => observed?.cluster.get(refOf(secret)).catch(ignoring(403)));
  return (await Promise.all(reads)).filter((secret) => secret !== undefined);
}
