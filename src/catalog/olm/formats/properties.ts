import * as z from "zod";
import { checked, type InputDocument } from "../../../input/documents.ts";
import type { FieldPath } from "../../../input/locate.ts";
import * as field from "../../../model/fields.ts";
import type { Untyped } from "../../../model/object.ts";
import { type CsvFacts, gvkSchema, list, optionalText } from "../../../render/bundle/csv.ts";
import type { OlmBundle, Property } from "../source.ts";

export const propertiesSchema = list(z.object({ type: z.string(), value: z.unknown().optional() }));

const label = z.object({ label: z.string() });
const VALUE_SCHEMAS = new Map<string, z.ZodType>([
  ["olm.package", z.object({ version: field.version, release: z.string().nullish() })],
  ["olm.package.required", z.object({ packageName: z.string(), versionRange: optionalText })],
  ["olm.gvk", gvkSchema],
  ["olm.gvk.required", gvkSchema],
  ["olm.label", label],
  ["olm.label.required", label],
]);

/** A field of a document, as a document of its own whose faults are still placed in the file. */
export function partOf(document: InputDocument, ...path: FieldPath): InputDocument {
  return {
    data: path.reduce((parent: Untyped, key) => parent?.[key], document.data),
    file: document.file,
    placeOf: (inner = []) => document.placeOf([...path, ...inner]),
  };
}

/** Checks the value of a property whose type has a meaning here. */
export async function checkedProperty(type: string, value: InputDocument): Promise<Property> {
  const schema = VALUE_SCHEMAS.get(type);
  if (schema) await checked(schema, value, "invalid-package");
  return { type, value: value.data ?? null };
}

/** A bundle's `release` tells two builds of one version apart, as build metadata does. */
export function versionOf({ version, release }: { version: string; release?: string | null }): string {
  return release ? `${version.replace(/\+.*/, "")}+${release}` : version;
}

type Metadata = Pick<CsvFacts["spec"], "displayName" | "minKubeVersion"> & { annotations: Record<string, string> };

export function csvMetadata({ annotations, displayName, minKubeVersion }: Metadata): Partial<OlmBundle> {
  return {
    summary: annotations.description || displayName,
    minKubeVersion,
    namespace: annotations["operatorframework.io/suggested-namespace"] || undefined,
  };
}

export const requiredApi = (value: object): Property => ({ type: "olm.gvk.required", value });
