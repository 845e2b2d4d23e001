import { isDeepStrictEqual } from "node:util";
import type { KubeObject, Untyped } from "../../model/object.ts";
import { convertsByWebhook, storageVersion, versionNamed, versionsOf } from "./migration.ts";
import { prunedFields } from "./pruning.ts";

export interface Harm {
  /** What the user wrote and would lose, or could no longer save. */
  serious: string[];
  /** The same in `status`, which the operator writes again. */
  inStatus: string[];
}

export interface SchemaChange {
  /** The version in which to read the existing objects. */
  readAt: string;
  harmTo(object: KubeObject): Promise<Harm>;
}

const schemaOf = (version: Untyped): Untyped => version?.schema?.openAPIV3Schema;

/** What a new CRD would do to the objects of the live one. Undefined if it can do them no harm. */
export function schemaChange(wanted: KubeObject, live: KubeObject): SchemaChange | undefined {
  const served = versionsOf(live).filter((version) => version.served);
  // Without a webhook, reading in any version but the stored one would already hide what that version prunes.
  const preferred = [convertsByWebhook(live) && storageVersion(wanted)?.name, storageVersion(live)?.name];
  const readAt: string | undefined =
    preferred.find((name) => served.some((version) => version.name === name)) ?? served[0]?.name;
  if (!readAt) return undefined;
  const former = schemaOf(versionNamed(live, readAt));
  const passedThrough = new Set([
    versionNamed(wanted, readAt),
    convertsByWebhook(wanted) ? undefined : storageVersion(wanted),
  ]);
  const schemas = [...passedThrough].map(schemaOf).filter((schema) => schema && !isDeepStrictEqual(schema, former));
  if (schemas.length === 0) return undefined;

  const validators = new Map<unknown, (object: unknown) => string[]>();
  const rejections = async (schema: Untyped, object: KubeObject): Promise<string[]> => {
    if (!validators.has(schema)) validators.set(schema, (await import("./rejection.ts")).schemaValidator(schema));
    return validators.get(schema)?.(object) ?? [];
  };
  const harmTo = async (object: KubeObject): Promise<Harm> => {
    const problems = new Set<string>();
    for (const schema of schemas) {
      for (const field of prunedFields(object, schema, former)) problems.add(`${field}: would be dropped`);
      const rejected = await rejections(schema, object);
      const already = rejected.length > 0 ? await rejections(former, object) : [];
      for (const problem of rejected) if (!already.includes(problem)) problems.add(problem);
    }
    const isStatus = (problem: string): boolean => /^status\b/.test(problem);
    return { serious: [...problems].filter((problem) => !isStatus(problem)), inStatus: [...problems].filter(isStatus) };
  };
  return { readAt, harmTo };
}
