import { isDeepStrictEqual } from "node:util";
import type { Values } from "../model/fields.ts";
import { isMap, type Untyped } from "../model/object.ts";
import type { SecretFields } from "../model/secrets.ts";

const SECRET_KEY =
  /passw|passphrase|(^|[-_.])(pass|pwd|dsn)$|secret|token|credential|(api|access|private|license|auth|encryption)[-_.]?(key|header)|^key$/i;
const SECRET_TEXT =
  /PRIVATE KEY-----|:\/\/[^/\s:]*:[^/\s]+@|(passw(or)?d|token|secret|(api|access)[-_]?key)\w*["']?\s*[=:]|^(Bearer|Basic) \S+$|hooks\.slack\.com\/|\/api\/webhooks\/|webhook\.office\.com\//i;
// These name a Secret, and are none.
const REFERENCE_KEY = /^existing|(Name|Ref|PullSecrets)$/;

/** The open part and the secret part, which merge back into the whole. A list cannot be merged, so it is not split. */
export function splitValues(values: Values, contents: string[]): [Values | undefined, Values | undefined] {
  const parts = Object.entries(values).map(([key, value]) => {
    const isNamedSecret = isSecretKey(key);
    if (isMap(value) && Object.keys(value).length > 0 && !isNamedSecret) {
      const [open, secret] = splitValues(value, contents);
      return { key, open, secret };
    }
    return holdsSecret(value, isNamedSecret, contents) ? { key, secret: value } : { key, open: value };
  });
  const gather = (side: "open" | "secret"): Values | undefined => {
    const entries = parts.filter((part) => part[side] !== undefined).map((part) => [part.key, part[side]]);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  return [gather("open"), gather("secret")];
}

const isSecretKey = (key: unknown): boolean => SECRET_KEY.test(String(key)) && !REFERENCE_KEY.test(String(key));

function holdsSecret(value: unknown, isNamedSecret: boolean, contents: string[]): boolean {
  if (Array.isArray(value)) {
    const isSecretFlag = (word: unknown): boolean => /^-[\w.-]+$/.test(String(word)) && isSecretKey(word);
    return value.some((item, at) => holdsSecret(item, isNamedSecret || isSecretFlag(value[at - 1]), contents));
  }
  if (isMap(value)) {
    // The name of an environment variable says what its value is. A toleration's or a selector's `key` is no secret.
    const isNamed = (key: string): boolean =>
      isNamedSecret || (key === "value" ? isSecretKey(value.name) : key !== "key" && isSecretKey(key));
    return Object.entries(value).some(([key, each]) => holdsSecret(each, isNamed(key), contents));
  }
  if (value === null || value === "" || typeof value === "boolean") return false;
  const text = String(value);
  const spellings = [text.trim(), Buffer.from(text, "base64").toString()].filter(({ length }) => length >= 4);
  const isInSecret = contents.some((content) => content === text || spellings.some((each) => content.includes(each)));
  return isNamedSecret || isInSecret || SECRET_TEXT.test(text);
}

/** A map's key, or what picks an item of a list. */
export type FieldPart = string | { name?: unknown; item?: unknown };

const ANY_ITEM = "*";

const isEmpty = (fields: SecretFields): boolean => fields !== true && Object.keys(fields).length === 0;

/** Where `value` differs from `other`, which is the same thing rendered with other secrets. */
export function fieldsThatDiffer(value: unknown, other: Untyped): SecretFields {
  if (isMap(value) && isMap(other)) {
    const below = Object.entries(value).map(([key, each]) => [`.${key}`, fieldsThatDiffer(each, other[key])] as const);
    return Object.fromEntries(below.filter(([, fields]) => !isEmpty(fields)));
  }
  if (!Array.isArray(value) || !Array.isArray(other)) return isDeepStrictEqual(value, other) ? {} : true;
  const items = value.map((item, index) => {
    const namesake = item?.name === undefined ? undefined : other.find((each) => each?.name === item.name);
    return { name: item?.name, fields: fieldsThatDiffer(item, namesake ?? other[index]) };
  });
  // Positions shift with every edit, so what is secret in one item is so in any that is not known by name.
  const inAny = unionOf(items.map(({ fields }) => fields));
  if (isEmpty(inAny)) return {};
  const named = new Map<string, SecretFields>();
  for (const { name, fields } of items) {
    if (typeof name === "string") named.set(`=${name}`, unionOf([named.get(`=${name}`) ?? {}, fields]));
  }
  return { [ANY_ITEM]: inAny, ...Object.fromEntries(named) };
}

export function unionOf(all: SecretFields[]): SecretFields {
  const maps = all.filter((fields) => fields !== true);
  if (maps.length < all.length) return true;
  const keys = new Set(maps.flatMap(Object.keys));
  const at = (key: string): SecretFields[] =>
    maps.map((fields) => fields[key] ?? (key.startsWith("=") ? fields[ANY_ITEM] : undefined) ?? {});
  return Object.fromEntries([...keys].map((key) => [key, unionOf(at(key))]));
}

export function fieldsBelow(fields: SecretFields, part: FieldPart): SecretFields {
  if (fields === true) return true;
  if (typeof part === "string") return fields[`.${part}`] ?? {};
  const name = part.name ?? part.item;
  return (typeof name === "string" ? fields[`=${name}`] : undefined) ?? fields[ANY_ITEM] ?? {};
}

/** A copy of the value in which `change` has replaced each secret part. */
export function replaceFields(value: unknown, fields: SecretFields, change: (secret: unknown) => unknown): unknown {
  if (value === undefined || value === null || isEmpty(fields)) return value;
  // Where an edit has given a field another shape, its secret part can be anywhere.
  if (fields === true || typeof value !== "object" || Array.isArray(value) !== ANY_ITEM in fields) return change(value);
  const below = (each: unknown, part: FieldPart): unknown => replaceFields(each, fieldsBelow(fields, part), change);
  if (Array.isArray(value)) return value.map((item) => below(item, { name: item?.name }));
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, below(each, key)]));
}

/** The text and numbers in some data. */
export function textsIn(data: unknown): string[] {
  if (typeof data === "object" && data !== null) return Object.values(data).flatMap(textsIn);
  return typeof data === "number" || (typeof data === "string" && data.trim()) ? [String(data)] : [];
}

/** The text and numbers in a value's secret fields. */
export function textsAt(value: unknown, fields: SecretFields): string[] {
  const found: unknown[] = [];
  replaceFields(value, fields, (secret) => found.push(secret));
  return textsIn(found);
}
