import { digestOfData } from "../model/digest.ts";
import { AddonctlError } from "../model/errors.ts";
import type { HealthRules } from "../model/fields.ts";
import type { Package, Release } from "../model/package.ts";
import type { LoadedRelease, RenderContext, RenderedRelease } from "../model/rendering.ts";
import { finish } from "./objects/finish.ts";
import { openSource } from "./sources/open.ts";
import type { OpenSource, ReleaseLocation, SourceOutput, Target } from "./sources/source.ts";
import { finalValues, scopeOf, substituteIn } from "./values/source-values.ts";
import type { Scope } from "./values/substitute.ts";

export type { ReleaseLocation };

interface Part {
  open: OpenSource;
  scope: Scope;
  substitutes: boolean;
}

/** Reads and hashes a release's files. Nothing is parsed, and no program renders, until `render()`. */
export async function loadRelease(
  pkg: Package,
  release: Release,
  location: ReleaseLocation,
  context: RenderContext,
): Promise<LoadedRelease> {
  const { wish, installedNamespace, imageMirrors = [] } = context;
  const namespace =
    wish.namespace ?? installedNamespace ?? release.namespace ?? pkg.namespace ?? pkg.name.replaceAll(".", "-");
  const target: Target = { name: pkg.name, namespace, release, context };
  const parts: Part[] = [];
  for (const source of [release.manifests].flat()) {
    const open = await about(pkg.name, openSource(source, location, target));
    parts.push({ open, scope: await scopeOf(pkg, source, open, target), substitutes: source.substitute === true });
  }
  const sourceDigest = digestOfData({
    release: [pkg.name, release.version],
    sources: parts.map(({ open, substitutes }) => [open.digest, substitutes]),
    values: [pkg.values, release.values, wish.values].map((values) => values ?? {}),
    patches: wish.patches ?? [],
  });
  const inputDigest = digestOfData({
    sourceDigest,
    sources: parts.map(({ open, scope }) => [scope, open.environment]),
    valuesSchema: release.valuesSchema ?? pkg.valuesSchema,
    imageMirrors,
  });
  const health = together(pkg.health, release.health, wish.health);
  return { namespace, health, sourceDigest, inputDigest, render: () => about(pkg.name, render(parts, target)) };
}

async function render(parts: Part[], target: Target): Promise<RenderedRelease> {
  const outputs: SourceOutput[] = [];
  for (const { open, scope, substitutes } of parts) {
    const output = await open.render(finalValues(scope, target));
    if (substitutes) await substituteIn(output.manifests, scope, target);
    outputs.push(output);
  }
  const rendered = await finish(
    outputs.flatMap(({ manifests }) => manifests),
    target,
    target.context,
  );
  rendered.warnings.unshift(...outputs.flatMap(({ warnings = [] }) => warnings));
  const [renewAt] = outputs.flatMap((output) => output.renewAt ?? []).sort();
  return renewAt ? { ...rendered, renewAt } : rendered;
}

/** Ignored kinds add up. A later layer's checks for a kind replace an earlier one's. */
function together(...layers: (HealthRules | undefined)[]): HealthRules {
  const ignore = [...new Set(layers.flatMap((layer) => layer?.ignore ?? []))];
  let checks: NonNullable<HealthRules["checks"]> = [];
  for (const later of layers.map((layer) => layer?.checks ?? [])) {
    checks = [...checks.filter(({ kind }) => !later.some((check) => check.kind === kind)), ...later];
  }
  return { ...(ignore.length > 0 && { ignore }), ...(checks.length > 0 && { checks }) };
}

/** Names the add-on in a failure, so that the controller can tell whose it is. */
function about<T>(name: string, work: Promise<T>): Promise<T> {
  return work.catch((error) => {
    if (error instanceof AddonctlError && error.addons.length === 0) error.addons.push(name);
    throw error;
  });
}
