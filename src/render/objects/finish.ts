import { LIMITS } from "../../input/limits.ts";
import { AddonctlError } from "../../model/errors.ts";
import { ADDON_LABEL } from "../../model/object.ts";
import type { RenderContext, RenderedRelease } from "../../model/rendering.ts";
import { splitHooks } from "./hooks.ts";
import { placeInNamespaces, withoutRepeats } from "./identity.ts";
import { withMirroredImages } from "./images.ts";
import { checkShape, type Manifest } from "./manifest.ts";
import { dropServerFields, fitForServerSideApply } from "./tidy.ts";

/** Turns what the sources gave into objects that are ready to apply. */
export async function finish(
  written: Manifest[],
  addon: { name: string; namespace: string },
  context: RenderContext,
): Promise<RenderedRelease> {
  if (written.length > LIMITS.objectsInRelease) {
    const problem = `${addon.name} has ${written.length} objects, more than the limit of ${LIMITS.objectsInRelease}`;
    throw new AddonctlError("limit-exceeded", problem, { remedies: ["Split it into several add-ons."] });
  }
  const warnings: string[] = [];
  const manifests = await identified(written, addon.namespace, context);
  for (const manifest of manifests) {
    warnings.push(...fitForServerSideApply(manifest.data));
    manifest.data = withMirroredImages(manifest.data, context.imageMirrors ?? []);
    manifest.data.metadata.labels = { ...manifest.data.metadata.labels, [ADDON_LABEL]: addon.name };
  }
  return { ...(await splitHooks(manifests)), warnings };
}

async function identified(manifests: Manifest[], namespace: string, context: RenderContext): Promise<Manifest[]> {
  for (const manifest of manifests) {
    await checkShape(manifest);
    dropServerFields(manifest.data);
  }
  placeInNamespaces(manifests, namespace, context);
  return withoutRepeats(manifests);
}
