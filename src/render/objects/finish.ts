import { isDeepStrictEqual } from "node:util";
import type { FetchOptions } from "../../fetch/fetch-options.ts";
import { LIMITS } from "../../input/limits.ts";
import { isBuiltinNamespaced } from "../../model/builtin-apis.ts";
import { AddonctlError, formatPlace } from "../../model/errors.ts";
import { ADDON_LABEL, describeObject, groupKind, isCrd, keyOf } from "../../model/object.ts";
import type { RenderContext, RenderedObjects } from "../../model/rendering.ts";
import type { Target } from "../sources/source.ts";
import { hookEventsOf, splitHooks } from "./hooks.ts";
import { withMirroredImages } from "./images.ts";
import { checkShape, faultIn, type Manifest, warningsAbout } from "./manifest.ts";
import { inheritPods } from "./pod-from.ts";
import { dropServerFields, fitForServerSideApply } from "./tidy.ts";

/** Turns what the sources gave into objects that are ready to apply. */
export async function finish(written: Manifest[], addon: Target, fetch: FetchOptions): Promise<RenderedObjects> {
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
  for (const { owner, patches = [] } of layers) {
    if (patches.every(({ strict }) => strict)) continue;
    const result = await (await import("./patches.ts")).patched(manifests, patches, owner, fetch);
    manifests = await identified(result.manifests, addon.namespace, context);
    warnings.push(...result.warnings);
  }
  for (const manifest of manifests) {
    warnings.push(...(await warningsAbout(manifest)), ...fitForServerSideApply(manifest.data));
    manifest.data = withMirroredImages(manifest.data, context.imageMirrors ?? []);
  }
  // They come last, since an adoption writes them against the objects as they would be applied.
  const strict = layers.flatMap(({ patches = [] }) => patches.filter((patch) => patch.strict));
  if (strict.length > 0)
    manifests = (await import("./strict-patches.ts")).strictlyPatched(manifests, strict, addon, warnings);
  await inheritPods(manifests);
  for (const manifest of manifests) {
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

/** Gives each namespaced object a namespace, and takes it from each cluster-scoped one. */
function placeInNamespaces(manifests: Manifest[], namespace: string, context: RenderContext): void {
  const ownKinds = new Map(
    manifests
      .filter(({ data }) => isCrd(data))
      .map(({ data: { spec } }) => [`${spec?.group}/${spec?.names?.kind}`, spec?.scope !== "Cluster"]),
  );
  for (const { data } of manifests) {
    // The API server ignores a namespace on a cluster-scoped object, so that is the safe guess for an unknown kind.
    const isNamespaced =
      ownKinds.get(groupKind(data)) ?? isBuiltinNamespaced(data) ?? context.isNamespaced?.(data) ?? true;
    if (isNamespaced) data.metadata.namespace ||= namespace;
    else delete data.metadata.namespace;
  }
}

/** Hooks for different events may share a name, with each other or with an ordinary object. */
async function withoutRepeats(manifests: Manifest[]): Promise<Manifest[]> {
  const seen = new Map<string, Manifest>();
  for (const manifest of manifests) {
    const key = `${keyOf(manifest.data)} ${hookEventsOf(manifest)}`;
    const first = seen.get(key);
    if (!first) seen.set(key, manifest);
    else if (!isDeepStrictEqual(first.data, manifest.data)) {
      const problem = `${describeObject(first.data)} is also defined, differently, at ${formatPlace(await first.placeOf())}`;
      throw await faultIn(manifest, [], problem, "Keep one of the two.");
    }
  }
  return [...seen.values()];
}
