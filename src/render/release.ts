import { digestOf, digestOfData } from "../model/digest.ts";
import { AddonctlError } from "../model/errors.ts";
import type { HealthRules, Values } from "../model/fields.ts";
import type { Package, Release } from "../model/package.ts";
import type { LoadedRelease, RenderContext, RenderedRelease } from "../model/rendering.ts";
import type { FetchOptions } from "../source/fetch-options.ts";
import { finish } from "./objects/finish.ts";
import { openSource } from "./sources/open.ts";
import type { OpenSource, ReleaseLocation, SourceOutput, Target } from "./sources/source.ts";
import { mergeValues, withoutNulls } from "./values/merge.ts";
import { finalValues, scopeOf, substituteIn } from "./values/source-values.ts";
import type { Scope } from "./values/substitute.ts";
import { unusedValues } from "./values/unused.ts";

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
    const open = await about(pkg.name, openSource(source, location));
    parts.push({ open, scope: await scopeOf(pkg, source, open, target), substitutes: source.substitute === true });
  }
  const valuesSchema = release.valuesSchema ?? pkg.valuesSchema;
  const sourceDigest = digestOfData({
    release: [pkg.name, release.version],
    sources: parts.map(({ open, substitutes }) => [
      open.at("."),
      open.files.map(({ name, bytes }) => [name, digestOf(bytes)]),
      substitutes,
    ]),
    values: [pkg.values, release.values, wish.values].map((values) => values ?? {}),
    patches: [release.patches ?? [], wish.patches ?? []],
  });
  const inputDigest = digestOfData({
    sourceDigest,
    sources: parts.map(({ open, scope }) => [scope, open.environment?.(target)]),
    valuesSchema,
    imageMirrors,
  });
  const health = together(pkg.health, release.health, wish.health);
  const render = async (): Promise<RenderedRelease> => {
    if (valuesSchema) await checkAgainst(valuesSchema, parts, target);
    const { rendered, isRandom } = await renderOnce(parts, target, location.fetch);
    if (isRandom && context.previous?.length) {
      const { carryOver } = await import("./generated/carry-over.ts");
      carryOver(rendered, (await renderOnce(parts, target, location.fetch)).rendered, context.previous, context.now);
    }
    return rendered;
  };
  const charts = (): string[] => parts.flatMap(({ open }) => open.chartName?.() ?? []);
  return { namespace, health, sourceDigest, inputDigest, charts, render: () => about(pkg.name, render()) };
}

/** One schema describes the values of all of a release's sources. */
async function checkAgainst(schema: Values, parts: Part[], target: Target): Promise<void> {
  const { checkValues } = await import("./values/schema.ts");
  const layers = [
    ...parts.map(({ open }) => open.defaults?.()),
    ...parts.map(({ scope }) => finalValues(scope, target)),
  ];
  checkValues(schema, withoutNulls(mergeValues(...layers)), target.name);
}

async function renderOnce(
  parts: Part[],
  target: Target,
  fetch: FetchOptions,
): Promise<{ rendered: RenderedRelease; isRandom: boolean }> {
  const outputs: SourceOutput[] = [];
  const substituted: unknown[] = [];
  for (const { open, scope, substitutes } of parts) {
    const output = await open.render(finalValues(scope, target), target);
    if (substitutes) {
      substituted.push(
        scope.values,
        output.manifests.map(({ data }) => data),
      );
      await substituteIn(output.manifests, scope, target);
    }
    outputs.push(output);
  }
  const rendered = await finish(
    outputs.flatMap(({ manifests }) => manifests),
    target,
    fetch,
  );
  rendered.warnings.unshift(...outputs.flatMap(({ warnings = [] }) => warnings));
  if (!parts.some(({ open }) => open.readsValues)) rendered.warnings.push(...unusedValues(substituted, target));
  const [renewAt] = outputs.flatMap((output) => output.renewAt ?? []).sort();
  return { rendered: { ...rendered, ...(renewAt && { renewAt }) }, isRandom: outputs.some(({ isRandom }) => isRandom) };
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
