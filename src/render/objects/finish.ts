import { LIMITS } from "../../input/limits.ts";
import { AddonctlError } from "../../model/errors.ts";
import { ADDON_LABEL } from "../../model/object.ts";
import type { RenderContext, RenderedRelease } from "../../model/rendering.ts";
import type { FetchOptions } from "../../source/fetch-options.ts";
import type { Target } from "../sources/source.ts";
import { splitHooks } from "./hooks.ts";
import { placeInNamespaces, withoutRepeats } from "./identity.ts";
import { withMirroredImages } from "./images.ts";
import { checkShape, type Manifest, warningsAbout } from "./manifest.ts";
import { dropServerFields, fitForServerSideApply } from "./tidy.ts";

/** Turns what the sources gave into objects that are ready to apply. */
export async function finish(written: Manifest[], addon: Target, fetch: FetchOptions): Promise<RenderedRelease> {
  const { context, release } = addon;
  if (written.length > LIMITS.objectsInRelease) {
    const problem = `${addon.name} has ${written.length} objects, more than the limit of ${LIMITS.objectsInRelease}`;
    throw new AddonctlError("limit-exceeded", problem, { remedies: ["Split it into several add-ons."] });
  }
  const warnings = written.length > 0 ? [] : [`The manifests of ${addon.name} ${release.version} hold no object.`];
  let manifests = await identified(written, addon.namespace, context);
  const layers = [
    { owner: `${addon.name} ${release.version}`, patches: release.patches },
    { owner: `the Addon ${addon.name}`, patches: context.wish.patches },
  ];
  for (const { owner, patches } of layers) {
    if (!patches?.length) continue;
    const result = await (await import("./patches.ts")).patched(manifests, patches, owner, context, fetch);
    manifests = await identified(result.manifests, addon.namespace, context);
    warnings.push(...result.warnings);
  }
  for (const manifest of manifests) {
    warnings.push(...(await warningsAbout(manifest)), ...fitForServerSideApply(manifest.data));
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
