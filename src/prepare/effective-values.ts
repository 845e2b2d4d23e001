import { splitValues, textsIn } from "../change/secret-fields.ts";
import { MASK, redactor } from "../change/secrets.ts";
import { splitCarried } from "../model/carried.ts";
import type { Values } from "../model/fields.ts";
import { isMap } from "../model/object.ts";
import type { OpenCatalog, ValuesLayer } from "../model/rendering.ts";
import { compareText } from "../model/words.ts";
import { extensionApis, type Observed } from "../observe/observe.ts";
import { readValuesFrom } from "../observe/values-from.ts";
import { notInstalled } from "../state/stored.ts";
import { Renderer } from "./renderer.ts";

export interface EffectiveValues {
  addon: string;
  version: string;
  values: { path: string; value: unknown; from: string }[];
  warnings: string[];
}

type Layer = ValuesLayer & { isSecret?: boolean };
type Leaf = { keys: string[]; value: unknown; layer: Layer };

/** The values that an installed add-on is rendered with, each with where it comes from. No secret is among them. */
export async function effectiveValues(
  observed: Observed,
  catalog: OpenCatalog,
  name: string,
): Promise<EffectiveValues> {
  const { current, wish = {} } = observed.stored.addons.get(name) ?? {};
  if (!current) throw notInstalled(observed.stored, name);
  const { version } = current.release;
  const renderer = new Renderer(catalog, observed, {});
  const place = { kubernetes: observed.kubernetes, apis: extensionApis(observed), isUpgrade: true };
  const loaded = renderer.has(name, version)
    ? await renderer.load({ addon: name, version, wish, before: current, ...place })
    : undefined;
  const sources = (await readValuesFrom(observed.cluster, name, wish)).map(({ values, isSecret }, index) => {
    const { secret, configMap } = wish.valuesFrom?.[index] ?? {};
    return { origin: isSecret ? `Secret ${secret}` : `ConfigMap ${configMap}`, values, isSecret };
  });
  const { carried, own } = splitCarried(wish);
  const layers: Layer[] = [
    ...(loaded?.defaults() ?? []),
    { origin: "Helm release, in the revision", values: current.inherited?.values ?? {} },
    ...sources,
    { origin: "Addon, carried by its adoption", values: carried.values ?? {} },
    { origin: "Addon", values: own.values ?? {} },
  ];
  const given = sources.flatMap(({ values, isSecret }) => (isSecret ? textsIn(values) : []));
  const secrets = redactor([
    { ...current, secrets: [...current.secrets, ...(current.inherited?.secrets ?? []), ...given] },
  ]);
  const values = leavesOf(layers).map(({ keys, value, layer }) => {
    const alone = keys.reduceRight((below, key) => ({ [key]: below }), value) as Values;
    const text = JSON.stringify(value);
    const isHidden =
      layer.isSecret ||
      secrets.copies(text) !== text ||
      (!layer.origin.startsWith("chart") && splitValues(alone, [])[1]);
    return {
      path: keys.map((key) => secrets.copies(key)).join("."),
      value: isHidden ? MASK : value,
      from: layer.origin,
    };
  });
  const warnings = loaded
    ? []
    : [`No catalog has ${name} ${version}, so the chart's and the package's defaults are left out.`];
  return { addon: name, version, values: values.sort((a, b) => compareText(a.path, b.path)), warnings };
}

/** As Helm merges: maps key by key, a later layer's other values whole, and `null` takes a value away. */
function leavesOf(layers: Layer[], keys: string[] = [], values: unknown[] = layers.map((each) => each.values)): Leaf[] {
  const last = values.findLastIndex((value) => value !== undefined);
  const start = values.findLastIndex((value) => value !== undefined && !isMap(value)) + 1;
  const maps = values.map((value, index) => (index >= start && isMap(value) ? value : {}));
  const names = [...new Set(maps.flatMap(Object.keys))];
  if (names.length > 0)
    return names.flatMap((key) =>
      leavesOf(
        layers,
        [...keys, key],
        maps.map((map) => map[key]),
      ),
    );
  const layer = layers[last];
  return layer && keys.length > 0 && values[last] !== null ? [{ keys, value: values[last], layer }] : [];
}
