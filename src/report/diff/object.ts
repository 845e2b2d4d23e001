import { structuredPatch } from "diff";
import { isSecret } from "../../change/kinds.ts";
import { MASK, type Redactor, secretData } from "../../change/secrets.ts";
import { isCrd, isMap, type KubeObject } from "../../model/object.ts";
import { changesBetween, formatPath, isSchemaOfField, type RawChange } from "./fields.ts";

export interface FieldChange {
  path: string;
  /** Absent: the field is new. */
  from?: unknown;
  /** Absent: the field goes. */
  to?: unknown;
  /** For text of several lines, in place of `from` and `to`: the lines of a unified diff. */
  lines?: string[];
}

export interface FieldChanges {
  fields: FieldChange[];
  /** Changes past the limit for one object. */
  omitted: number;
  /** Descriptions in a CRD's schema that changed, which are not listed. */
  reworded: number;
}

/** For the two sides of a change. */
export interface Redactors {
  from: Redactor;
  to: Redactor;
}

const MOST_FIELDS = 50;
const MOST_LINES = 60;
const LONGEST_TEXT = 400;

/** The changed fields of an object or, with no `before`, the fields of a new one. Masked, and bounded. */
export function fieldChanges(before: KubeObject | undefined, after: KubeObject, secrets: Redactors): FieldChanges {
  const changes: FieldChanges = { fields: [], omitted: 0, reworded: 0 };
  if (!before && isCrd(after)) return changes;
  const to = comparable(after);
  const from = before ? comparable(before) : { apiVersion: to.apiVersion, metadata: to.metadata };
  const raw = [...changesBetween(from, to)];
  // What is served and stored matters more than any one field of a schema.
  if (isCrd(after)) raw.sort((a, b) => Number(a.path.includes("schema")) - Number(b.path.includes("schema")));
  for (const change of raw) {
    if (isCrd(after) && isDescription(change)) changes.reworded++;
    else if (changes.fields.length >= MOST_FIELDS) changes.omitted++;
    else changes.fields.push(shown(change, after, secrets));
  }
  return changes;
}

/** Leaves out what the server ignores or sets itself. */
function comparable(object: KubeObject): Record<string, unknown> {
  const { kind: _kind, status: _status, metadata, ...rest } = object;
  const { labels, annotations = {}, finalizers, ownerReferences } = metadata;
  const { "kubectl.kubernetes.io/last-applied-configuration": _copy, ...kept } = annotations ?? {};
  return {
    ...rest,
    ...(isSecret(object) && { data: secretData(object), stringData: undefined }),
    metadata: { labels: labels ?? {}, annotations: kept, finalizers, ownerReferences },
  };
}

function isDescription({ path, from, to }: RawChange): boolean {
  return path.at(-1) === "description" && typeof (from ?? to) === "string";
}

/** Of a field that a CRD gains or loses, its type and the names inside it say enough. */
function outlined(change: RawChange): RawChange {
  if (!isSchemaOfField(change.path)) return change;
  const outline = (schema: unknown): unknown => {
    if (!isMap(schema)) return schema;
    const { description: _description, properties, items, additionalProperties, ...rest } = schema;
    const inner = {
      properties: properties && Object.keys(properties),
      items: outline(items),
      additionalProperties: outline(additionalProperties),
    };
    return { ...rest, ...Object.fromEntries(Object.entries(inner).filter(([, value]) => value !== undefined)) };
  };
  return { ...change, from: outline(change.from), to: outline(change.to) };
}

/** Hides secrets before it cuts, since half of one would no longer be found. */
function shown(change: RawChange, object: KubeObject, secrets: Redactors): FieldChange {
  const path = cut(formatPath(change.path, secrets.from.copies));
  const { from, to } = outlined({
    path: change.path,
    from: secrets.from.value(object, change.path, change.from),
    to: secrets.to.value(object, change.path, change.to),
  });
  const [before = "", after = ""] = [from, to];
  if (typeof before === "string" && typeof after === "string" && `${before}${after}`.trim().includes("\n")) {
    return { path, lines: changedLines(before, after) };
  }
  return { path, ...(from !== undefined && { from: bounded(from) }), ...(to !== undefined && { to: bounded(to) }) };
}

function changedLines(before: string, after: string): string[] {
  if (before === after) return [` ${MASK}`];
  const hunks = structuredPatch("", "", before, after, "", "", { context: 2, maxEditLength: 1000 })?.hunks;
  const lines = hunks
    ? hunks.flatMap(({ lines }, index) => (index > 0 ? [" …", ...lines] : lines)).filter((line) => line[0] !== "\\")
    : [`-(${before.split("\n").length} lines)`, ...after.split("\n").map((line) => `+${line}`)];
  const more = lines.length > MOST_LINES ? [` … and ${lines.length - MOST_LINES} more lines`] : [];
  return [...lines.slice(0, MOST_LINES).map(cut), ...more];
}

function bounded(value: unknown): unknown {
  if (typeof value === "string") return cut(value);
  const json = JSON.stringify(value);
  return json.length > LONGEST_TEXT ? cut(json) : value;
}

function cut(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}… (${text.length} characters)` : text;
}
