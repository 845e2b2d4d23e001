import { textsIn } from "../../change/secret-fields.ts";
import type { Values } from "../../model/fields.ts";
import type { KubeObject, Untyped } from "../../model/object.ts";
import type { RenderContext } from "../../model/rendering.ts";
import { isPlainMap } from "../values/merge.ts";

export interface Decoys {
  /** The layers of `valuesFrom`, with each secret replaced by other text of the same shape. */
  valuesFrom: Values[];
  /** What was replaced. */
  secrets: string[];
  /** The keys that were replaced. */
  keys: string[];
}

/** Whether there is anything to make a decoy of. */
export function hasSecrets({ valuesFrom = [], openValuesFrom = [] }: RenderContext): boolean {
  return valuesFrom.some((values, index) => values !== openValuesFrom[index] && Object.keys(values).length > 0);
}

/** A key that the release never spells out is the user's own data, like the name in a map of users, and so is secret too. */
export function decoysFor(
  { valuesFrom = [], openValuesFrom = [] }: RenderContext,
  isKnown: (key: string) => boolean,
): Decoys {
  const [secrets, keys]: [string[], string[]] = [[], []];
  const replace = (value: unknown, open: Untyped): unknown => {
    if (isPlainMap(value)) {
      const entries = Object.entries(value).map(([key, each]) => {
        const isOpen = open !== undefined && Object.hasOwn(open, key);
        if (isOpen || isKnown(key)) return [key, replace(each, isOpen ? open[key] : undefined)];
        keys.push(key);
        return [shifted(key), replace(each, undefined)];
      });
      return Object.fromEntries(entries);
    }
    if (open !== undefined) return value;
    if (Array.isArray(value)) return value.map((item) => replace(item, undefined));
    secrets.push(...textsIn(value));
    if (typeof value === "number") return Number(String(value).replace(/\d/g, shifted));
    return typeof value === "string" ? otherText(value) : value;
  };
  return { valuesFrom: valuesFrom.map((values, at) => replace(values, openValuesFrom[at]) as Values), secrets, keys };
}

/** A Secret with other contents of the same shape. */
export function decoyOf(secret: KubeObject): KubeObject {
  const entries = Object.entries<string>(secret.data ?? {}).map(([key, value]) => [key, btoa(otherText(atob(value)))]);
  // An annotation of kubectl's holds the contents too.
  return { ...secret, metadata: { ...secret.metadata, annotations: {} }, data: Object.fromEntries(entries) };
}

/** A chart may decode a value, so the decoy of encoded text is encoded text. */
function otherText(text: string): string {
  const decoded = Buffer.from(text, "base64").toString("latin1");
  return /^[ -~\n]+$/.test(decoded) && btoa(decoded) === text ? btoa(shifted(decoded)) : shifted(text);
}

const WRAPS: Record<string, string> = { z: "a", Z: "A", 9: "1" };

/** Every letter and digit changes. Signs stay, since a template may split the text at them. */
function shifted(text: string): string {
  const other = text.replace(/[a-zA-Z\d]|[^\p{ASCII}]/gu, (sign) => {
    if (sign > "z") return "x";
    return WRAPS[sign] ?? String.fromCharCode(sign.charCodeAt(0) + 1);
  });
  return other === text ? text.replace(/\S/g, "x") : other;
}
