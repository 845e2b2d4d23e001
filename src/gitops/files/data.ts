// What YAML and HCL are read into: maps and lists whose every scalar is a Text.
import { Text } from "./text.ts";

export type Data = Text | Data[] | Fields | undefined;
export interface Fields {
  [key: string]: Data;
}

export const isFields = (data: Data): data is Fields =>
  data !== undefined && !(data instanceof Text) && !Array.isArray(data);

export function at(data: Data, ...path: string[]): Data {
  let found = data;
  for (const key of path) {
    if (Array.isArray(found)) found = found[Number(key)];
    else found = isFields(found) && Object.hasOwn(found, key) ? found[key] : undefined;
  }
  return found;
}

export function textAt(data: Data, ...path: string[]): Text | undefined {
  const found = at(data, ...path);
  return found instanceof Text ? found : undefined;
}

export const stringAt = (data: Data, ...path: string[]): string | undefined => textAt(data, ...path)?.value;

export function listAt(data: Data, ...path: string[]): Data[] {
  const found = at(data, ...path);
  return Array.isArray(found) ? found : [];
}

export const textsAt = (data: Data, ...path: string[]): Text[] =>
  listAt(data, ...path).filter((item) => item instanceof Text);

export function fieldsAt(data: Data, ...path: string[]): Fields {
  const found = at(data, ...path);
  return isFields(found) ? found : {};
}

export function mapTexts(data: Data, change: (text: Text) => Text): Data {
  if (data instanceof Text) return change(data);
  if (Array.isArray(data)) return data.map((item) => mapTexts(item, change));
  return data && Object.fromEntries(Object.entries(data).map(([key, value]) => [key, mapTexts(value, change)]));
}

export const doubted = (data: Data, doubt: string): Data => mapTexts(data, (text) => text.doubted(doubt));

/** A copy with one field set, and with the maps that lead to it. */
export function withField(data: Data, [key, ...rest]: string[], value: Data): Data {
  if (key === undefined) return value;
  if (!Array.isArray(data)) return { ...fieldsAt(data), [key]: withField(at(data, key), rest, value) };
  return data.map((item, index) => (String(index) === key ? withField(item, rest, value) : item));
}

/** As Helm merges values: maps deeply, and anything else from the later one. */
export function merged(...layers: Data[]): Fields {
  const result = new Map<string, Data>();
  for (const [key, value] of layers.flatMap((layer) => Object.entries(fieldsAt(layer)))) {
    const earlier = result.get(key);
    result.set(key, isFields(earlier) && isFields(value) ? merged(earlier, value) : value);
  }
  return Object.fromEntries(result);
}
