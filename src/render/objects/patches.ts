import type { FetchOptions } from "../../fetch/fetch-options.ts";
import { parseDocuments } from "../../input/documents.ts";
import { toYaml } from "../../input/yaml.ts";
import type { Patch } from "../../model/addon.ts";
import { AddonctlError } from "../../model/errors.ts";
import { isMap, type KubeObject, keyOf, type Untyped } from "../../model/object.ts";
import { runOnCopy } from "../sources/scratch.ts";
import { generated, type Manifest } from "./manifest.ts";

/** Kustomize does the patching. It gets only the objects that a patch can reach, since CRDs are slow to pass through. */
export async function patched(
  manifests: Manifest[],
  given: Patch[],
  addon: string,
  fetch: FetchOptions,
): Promise<{ manifests: Manifest[]; warnings: string[] }> {
  const objects = manifests.map(({ data }) => data);
  const patches = given.flatMap(({ strict, ...patch }, index) =>
    strict ? [] : readPatch(patch, `patches[${index}] of ${addon}`, objects),
  );
  const reached = new Set(patches.flatMap(({ candidates }) => candidates));
  const warnings = patches
    .filter(({ candidates }) => candidates.length === 0)
    .map(({ name }) => `${name} matches no object.`);
  const kustomization = {
    resources: reached.size > 0 ? ["objects.yaml"] : [],
    patches: patches.map(({ patch }) => patch),
  };
  const output = await runOnCopy({
    binary: "kustomize",
    args: ["build", "."],
    files: [
      { name: "kustomization.yaml", bytes: Buffer.from(toYaml(kustomization)) },
      { name: "objects.yaml", bytes: Buffer.from([...reached].map(toYaml).join("---\n")) },
    ],
    fetch,
    failure: (message) =>
      new AddonctlError("render-failed", `the patches of ${addon} do not apply: ${message.split(/`|\n/)[0]}`, {
        remedies: ["Compare them with what `addonctl render` prints without them."],
      }),
  });
  const shown = `the patched objects of ${addon}`;
  const results = new Map(parseDocuments(output, shown).map(({ data }) => [keyOf(data as KubeObject), data]));
  const kept = manifests.flatMap((manifest) => {
    if (!reached.has(manifest.data)) return manifest;
    const data = results.get(keyOf(manifest.data));
    return results.delete(keyOf(manifest.data)) ? { ...manifest, data } : [];
  });
  const renamed = [...results.values()].map((data) => generated(data, shown));
  return { manifests: [...kept, ...renamed], warnings };
}

function readPatch(
  patch: Patch,
  name: string,
  objects: KubeObject[],
): { name: string; patch: Patch; candidates: KubeObject[] } {
  const documents: Untyped[] = parseDocuments(patch.patch, name).map(({ data }) => data);
  const { target } = patch;
  if (target) {
    const candidates = objects.filter(
      ({ kind, metadata }) =>
        matches(target.kind, kind) &&
        matches(target.name, metadata.name) &&
        matches(target.namespace, metadata.namespace ?? ""),
    );
    return { name, patch, candidates };
  }
  const candidates = documents.flatMap((document) => {
    const named = objects.filter(
      ({ kind, metadata }) => kind === document.kind && metadata.name === document.metadata?.name,
    );
    // The object may have had no namespace in the manifests either.
    if (named.length === 1 && isMap(document.metadata)) document.metadata.namespace ??= named[0]?.metadata.namespace;
    return named;
  });
  return { name, patch: { patch: documents.map(toYaml).join("---\n") }, candidates };
}

/** A target's fields are regular expressions. Kustomize judges all but the plain names. */
function matches(pattern: string | undefined, text: string): boolean {
  return !pattern || /[^\w-]/.test(pattern) || pattern === text;
}
