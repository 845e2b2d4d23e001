import { isSecret } from "../change/kinds.ts";
import { redactor } from "../change/secrets.ts";
import type { FetchOptions } from "../fetch/fetch-options.ts";
import { digestOf, digestOfData } from "../model/digest.ts";
import { layeredHealth, type Values } from "../model/fields.ts";
import { byKey, HOOK_ANNOTATION, keyOf } from "../model/object.ts";
import type { ManifestSource, Package, Release } from "../model/package.ts";
import type {
  ChartRelease,
  LoadedRelease,
  RenderContext,
  RenderedObjects,
  RenderedRelease,
  ValuesLayer,
} from "../model/rendering.ts";
import { finish } from "./objects/finish.ts";
import { withSeedsAsHooks } from "./objects/seeds.ts";
import { hasSecrets } from "./secrets/decoys.ts";
import { sharedLookups } from "./secrets/lookups.ts";
import { type Rerender, SecretTrace } from "./secrets/trace.ts";
import { openSource } from "./sources/open.ts";
import type { OpenSource, ReleaseLocation, SourceOutput, Target } from "./sources/source.ts";
import { mergeValues, withoutNulls } from "./values/merge.ts";
import { finalValues, scopeOf, substitutedPatches, substituteIn } from "./values/source-values.ts";
import type { Scope } from "./values/substitute.ts";
import { unusedValues, valuesUnknownTo } from "./values/unused.ts";

export type { ReleaseLocation };

interface Part {
  source: ManifestSource;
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
  const name = context.addon ?? pkg.name;
  const namespace =
    wish.namespace ?? installedNamespace ?? release.namespace ?? pkg.namespace ?? name.replaceAll(".", "-");
  const target: Target = { name, namespace, release, context };
  const parts: Part[] = [];
  for (const source of [release.manifests ?? []].flat()) {
    const open = await openSource(source, location);
    parts.push({
      source,
      open,
      scope: await scopeOf(pkg, source, open, target),
      substitutes: source.substitute === true,
    });
  }
  const valuesSchema = release.valuesSchema ?? pkg.valuesSchema;
  const digestOfParts = (some: Part[]): string =>
    digestOfData({
      release: [pkg.name, release.version],
      sources: some.map(({ open, substitutes }) => [
        open.at("."),
        open.files.map(({ name, bytes }) => [name, digestOf(bytes)]),
        substitutes,
      ]),
      values: [pkg.values, release.values, wish.values].map((values) => values ?? {}),
      patches: [release.patches ?? [], wish.patches ?? []],
    });
  const sourceDigest = digestOfParts(parts);
  // A plan that was made before its release gained a probe is carried out as it was reviewed.
  const [earlier, last] = [parts.slice(0, -1), parts.at(-1)];
  if (
    last &&
    context.plannedDigest &&
    context.plannedDigest === digestOfParts(earlier) &&
    (await onlyVerifies(last, target))
  )
    return loadRelease(pkg, { ...release, manifests: earlier.map(({ source }) => source) }, location, context);
  const inputDigest = digestOfData({
    sourceDigest,
    sources: parts.map(({ open, scope }) => [scope, open.environment?.(target)]),
    valuesSchema,
    imageMirrors,
  });
  const health = layeredHealth(pkg.health, release.health, wish.health);
  const terms = { pkg, valuesSchema, inputDigest, fetch: location.fetch };
  const render = async (): Promise<RenderedRelease> => {
    const { rendered } = await renderTraced(parts, target, terms);
    if (context.isUpgrade || charts().length === 0) return rendered;
    const upgrade = { ...target, context: { ...context, isUpgrade: true } };
    return withSeedsAsHooks(rendered, async () => (await renderOnce(parts, upgrade, location.fetch)).rendered);
  };
  const charts: LoadedRelease["charts"] = () => parts.flatMap(({ open }) => open.chart?.() ?? []);
  const defaults = (): ValuesLayer[] => [
    ...parts.map(({ open }) => ({ origin: `chart ${open.chart?.().name}`, values: open.defaults?.() ?? {} })),
    ...parts.map(({ scope }) => ({ origin: "package", values: finalValues(scope, target) })),
  ];
  const asHelmReleases = (): Promise<ChartRelease[]> => helmReleasesOf(parts, target, terms);
  return { namespace, health, sourceDigest, inputDigest, charts, defaults, render, asHelmReleases };
}

async function onlyVerifies({ open, scope }: Part, target: Target): Promise<boolean> {
  const { manifests } = await open.render(finalValues(scope, target), target);
  return manifests.every(({ data }) => data.metadata?.annotations?.[HOOK_ANNOTATION] === "verify");
}

interface Terms {
  pkg: Package;
  valuesSchema: Values | undefined;
  inputDigest: string;
  fetch: FetchOptions;
}

/** Helm knows of no patches. Left out of its record, they stand as edits, which it keeps where the chart lacks the field. */
async function helmReleasesOf(parts: Part[], given: Target, terms: Terms): Promise<ChartRelease[]> {
  const context = { ...given.context, wish: { ...given.context.wish, patches: [] }, imageMirrors: [] };
  const target = { ...given, context, release: { ...given.release, patches: [] } };
  const { rendered, outputs } = await renderTraced(parts, target, terms);
  return parts.flatMap(({ open, scope }, index) => {
    const own = byKey(outputs[index]?.manifests.flatMap(({ data, isTemplated }) => (isTemplated ? data : [])) ?? []);
    const release = {
      namespace: target.namespace,
      revision: context.revision ?? 1,
      values: finalValues(scope, target),
      objects: rendered.objects.filter((object) => own.has(keyOf(object))),
      hooks: rendered.hooks.filter(({ object }) => own.has(keyOf(object))),
    };
    return open.recorded ? [{ ...open.recorded(target), ...release }] : [];
  });
}

/** Renders, carries over what was generated before, and notes what is secret in the result. */
async function renderTraced(
  parts: Part[],
  given: Target,
  { pkg, valuesSchema, inputDigest, fetch }: Terms,
): Promise<{ rendered: RenderedRelease; outputs: SourceOutput[] }> {
  const lookups = sharedLookups(given.context);
  const target = { ...given, context: { ...given.context, lookup: lookups.real } };
  const { context, release, name, namespace } = target;
  const rerender: Rerender = async (valuesFrom, unchecked) => {
    const other = { ...target, unchecked, context: { ...context, valuesFrom, lookup: lookups.decoy } };
    const scoped = parts.map(async (part) => ({ ...part, scope: await scopeOf(pkg, part.source, part.open, other) }));
    return (await renderOnce(await Promise.all(scoped), other, fetch)).rendered;
  };
  const isSecretive = (): boolean => hasSecrets(context) || lookups.found.some(isSecret);
  const newTrace = (): SecretTrace => {
    const given = [name, namespace, pkg.values, release, valuesSchema, context.wish, context.openValuesFrom];
    const files = parts.flatMap(({ open }) => open.files.flatMap((file) => [file.name, String(file.bytes)]));
    return new SecretTrace(context, [JSON.stringify(given), ...files], rerender, lookups.found);
  };
  if (valuesSchema)
    await checkAgainst(valuesSchema, parts, target).catch((error) =>
      Promise.reject(isSecretive() ? newTrace().withoutKeys(error) : error),
    );
  const once = (): ReturnType<typeof renderOnce> =>
    renderOnce(parts, target, fetch).catch(async (error) =>
      Promise.reject(isSecretive() ? await newTrace().withoutSecrets(error) : error),
    );
  const { rendered, isRandom, outputs } = await once();
  rendered.warnings.push(
    ...valuesUnknownTo(
      parts.map(({ open }) => open),
      target,
    ),
  );
  const own = byKey(rendered.objects.filter(({ data }) => data));
  const lookedUp = [...byKey(lookups.found).keys()].filter((key) => own.has(key));
  if (lookedUp.length > 0) rendered.lookedUp = lookedUp;
  const twin = isRandom ? (await once()).rendered : undefined;
  if (!twin && !isSecretive()) return { rendered: { ...rendered, secrets: [], secretFields: {} }, outputs };
  const trace = newTrace();
  await trace.compare(rendered, twin);
  if (twin && context.previous?.length) {
    const { carryOver } = await import("./generated/carry-over.ts");
    const isSameInput = context.previousInputs === inputDigest;
    carryOver(rendered, twin, { objects: context.previous, isSameInput, lookedUp: lookups.found }, context.now);
  }
  const traced = { ...rendered, ...trace.found() };
  return { rendered: { ...traced, warnings: rendered.warnings.map(redactor([traced]).text) }, outputs };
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
): Promise<{ rendered: RenderedObjects; isRandom: boolean; outputs: SourceOutput[] }> {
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
  const scope = parts.find(({ substitutes }) => substitutes)?.scope;
  if (scope) substituted.push(target.release.patches);
  const rendered = await finish(
    outputs.flatMap(({ manifests }) => manifests),
    scope ? { ...target, release: { ...target.release, patches: substitutedPatches(scope, target) } } : target,
    fetch,
  );
  rendered.warnings.unshift(...outputs.flatMap(({ warnings = [] }) => warnings));
  if (!parts.some(({ open }) => open.readsValues)) rendered.warnings.push(...unusedValues(substituted, target));
  const [renewAt] = outputs.flatMap((output) => output.renewAt ?? []).sort();
  const isRandom = outputs.some((output) => output.isRandom);
  return { rendered: { ...rendered, ...(renewAt && { renewAt }) }, isRandom, outputs };
}
