import { isMap, type KubeObject, type Untyped } from "../../model/object.ts";
import type { Release } from "../../model/package.ts";
import { listed } from "../../model/words.ts";
import type { Fault } from "./finding.ts";

const UPPER_BOUNDS = ["maximum", "maxLength", "maxItems", "maxProperties"];
const LOWER_BOUNDS = ["minimum", "minLength", "minItems", "minProperties"];
const KEEP = "If that is meant, say so in notes, and comment the release's version with `# lint: allow crd-change`.";

export interface ReleaseCrds {
  release: Release;
  crds: KubeObject[];
}

interface Change {
  severity: Fault["severity"];
  text: string;
}

/** The changes from one release's CRDs to the next one's that stored objects would not survive as they are. */
export function crdFaults(older: ReleaseCrds, { release, crds }: ReleaseCrds): Fault[] {
  return crds.flatMap(({ metadata: { name }, spec }) => {
    const before = older.crds.find(({ metadata }) => metadata.name === name)?.spec;
    return (before && spec ? changesOf(before, spec) : []).map(({ severity, text }) => ({
      severity,
      rule: "crd-change" as const,
      release,
      field: ["version"],
      message: `changes the CRD ${name} of ${older.release.version}: ${text}`,
      remedy: KEEP,
    }));
  });
}

/** Harms only some objects, and `apply` checks the ones that a cluster really has. */
const warning = (text: string): Change => ({ severity: "warning", text });

function changesOf(before: Untyped, after: Untyped): Change[] {
  if (before.scope !== after.scope)
    return [{ severity: "error", text: `its scope goes from ${before.scope} to ${after.scope}` }];
  const [old, now] = [versionsOf(before), versionsOf(after)];
  const stored = [...old.values()].find(({ storage }) => storage)?.name;
  const shared = [...old.keys()].filter((name) => now.has(name));
  if (shared.length === 0) {
    return [{ severity: "error", text: `the two share no version, so every client of ${stored} breaks at once` }];
  }
  const changes: Change[] = [];
  if (stored && !now.has(stored)) {
    changes.push({ severity: "warning", text: `it drops ${stored}, so the objects stored in it have to be rewritten` });
  }
  const compare = (from: string, to: string): void => {
    const found = schemaChanges(old.get(from)?.schema?.openAPIV3Schema, now.get(to)?.schema?.openAPIV3Schema, "");
    const where = from === to ? `in ${to}` : `from ${from} to ${to}`;
    for (const severity of ["error", "warning"] as const) {
      const texts = found.filter((change) => change.severity === severity).map(({ text }) => text);
      if (texts.length > 0) changes.push({ severity, text: `${where}, ${listed(texts, 5)}` });
    }
  };
  for (const name of shared.filter((each) => each === stored || now.get(each)?.served)) compare(name, name);
  // With no webhook to convert them, objects are merely read against the new storage version's schema.
  const storage = [...now.values()].find((version) => version.storage)?.name;
  if (stored && storage && storage !== stored && after.conversion?.strategy !== "Webhook") compare(stored, storage);
  return changes;
}

function versionsOf({ versions }: Untyped): Map<string, Untyped> {
  return new Map(
    listOf(versions)
      .filter(isMap)
      .map((version) => [version.name, version]),
  );
}

const listOf = (value: unknown): Untyped[] => (Array.isArray(value) ? value : []);

/** What the new schema prunes or rejects of an object that the old one allowed. Controllers rewrite `status` anyway. */
function schemaChanges(before: Untyped, after: Untyped, path: string): Change[] {
  if (!isMap(before) || !isMap(after) || [".status", ".metadata", ".apiVersion", ".kind"].includes(path)) return [];
  const isWidened = before.type === "integer" && after.type === "number";
  if (before.type && after.type && before.type !== after.type && !isWidened) {
    return [{ severity: "error", text: `${path} goes from ${before.type} to ${after.type}` }];
  }
  const keepsUnknown = after["x-kubernetes-preserve-unknown-fields"] || after.additionalProperties;
  const fields = Object.entries(before.properties ?? {}).flatMap(([name, schema]) => {
    const next = after.properties?.[name] ?? after.additionalProperties;
    if (next || keepsUnknown) return schemaChanges(schema, next, `${path}.${name}`);
    return path === "" && name !== "spec" ? [] : [warning(`${path}.${name} is removed`)];
  });
  const keptUnknown = before["x-kubernetes-preserve-unknown-fields"] || before.additionalProperties;
  return [
    ...(keptUnknown && !keepsUnknown ? [warning(`${path || "the object"} no longer keeps unknown fields`)] : []),
    ...fields,
    ...tightenings(before, after, path).map(warning),
    ...schemaChanges(before.items, after.items, `${path}[]`),
    ...schemaChanges(before.additionalProperties, after.additionalProperties, `${path}.*`),
  ];
}

function tightenings(before: Untyped, after: Untyped, path: string): string[] {
  const required = listOf(after.required).filter(
    (name) =>
      `${path}.${name}` !== ".metadata" &&
      !listOf(before.required).includes(name) &&
      after.properties?.[name]?.default === undefined,
  );
  const allowed = listOf(after.enum).map((value) => JSON.stringify(value));
  const lost = after.enum
    ? listOf(before.enum)
        .map((value) => JSON.stringify(value))
        .filter((value) => !allowed.includes(value))
    : [];
  const bounds = [
    ...UPPER_BOUNDS.filter((bound) => after[bound] < (before[bound] ?? Number.POSITIVE_INFINITY)),
    ...LOWER_BOUNDS.filter(
      (bound) => after[bound] > (before[bound] ?? (bound === "minimum" ? Number.NEGATIVE_INFINITY : 0)),
    ),
  ];
  return [
    ...required.map((name) => `${path}.${name} becomes required`),
    ...(lost.length > 0 ? [`${path} no longer allows ${lost.join(" or ")}`] : []),
    ...(after.enum && !before.enum ? [`${path} allows only ${allowed.join(" or ")}`] : []),
    ...bounds.map((bound) => `${path} gets a ${bound} of ${after[bound]}`),
  ];
}
