import type * as z from "zod";
import { AddonctlError, type ErrorCode, type Place } from "../model/errors.ts";
import { API_VERSION, describeObject, isMap, type KubeObject, type Untyped } from "../model/object.ts";
import { explainIssues } from "./explain-issue.ts";
import type { FieldPath } from "./locate.ts";
import { type ParseOptions, parseYaml, withoutMarks } from "./yaml.ts";

export interface InputDocument {
  data: Untyped;
  file: string;
  placeOf(path?: FieldPath): Promise<Place>;
}

const LATER_API_VERSION = /^addonctl\.dev\/v([2-9]|[1-9]\d)/;

/** For addonctl's own formats, in which an unquoted `1.30` is a version. */
export const OWN_FORMAT: ParseOptions = {
  textFields: new Set([
    ...["version", "kubernetes", "upgradesFrom", "from", "fromRange", "to"],
    ...["chartVersion", "otherCharts", "since", "versions", "digest"],
    ...[
      "channel",
      "channels",
      "defaultChannel",
      "name",
      "path",
      "kustomize",
      "bundle",
      "commit",
      "sha256",
      "id",
      "after",
    ],
  ]),
  opaqueFields: new Set(["values", "valuesSchema", "exampleValues"]),
  // Of two files that were joined without `---`, the first would be lost without a word.
  uniqueKeys: true,
};

/** The documents of a file, without the empty ones, and with each `kind: List` replaced by its items. */
export function parseDocuments(text: string, file: string, options?: ParseOptions): InputDocument[] {
  let locate: Promise<(document: number, path: FieldPath) => Place> | undefined;
  const flatten = (data: unknown, index: number, prefix: FieldPath): InputDocument[] => {
    if (data === null) return [];
    if (isMap(data) && String(data.kind).endsWith("List") && (Array.isArray(data.items) || data.items === null)) {
      return (data.items ?? []).flatMap((item: unknown, at: number) => flatten(item, index, [...prefix, "items", at]));
    }
    const placeOf = async (path: FieldPath = []): Promise<Place> => {
      locate ??= import("./locate.ts").then(({ locator }) => locator(withoutMarks(text), file));
      return (await locate)(index, [...prefix, ...path]);
    };
    return [{ data, file, placeOf }];
  };
  return parseYaml(text, file, options).flatMap((data, index) => flatten(data, index, []));
}

/** Parses a document with its schema, or fails with the place and remedy of its first fault. */
export async function checked<T>(
  schema: z.ZodType<T>,
  document: InputDocument,
  code: ErrorCode = "invalid-input",
): Promise<T> {
  const result = schema.safeParse(document.data);
  if (result.success) return result.data;
  const apiVersion = document.data?.apiVersion;
  if (LATER_API_VERSION.test(apiVersion)) {
    throw new AddonctlError("unsupported-format", `${apiVersion} is the format of a later addonctl`, {
      place: await document.placeOf(["apiVersion"]),
      remedies: [`Upgrade addonctl. This version reads ${API_VERSION}.`],
    });
  }
  // A document of another kind would otherwise be blamed for each of its fields.
  const wrongKind = result.error.issues.filter(
    ({ path }) => path.length === 1 && path[0] === "kind" && document.data.kind,
  );
  const { path, problem, remedies } = explainIssues(
    wrongKind.length ? wrongKind : result.error.issues,
    schema,
    document.data,
  );
  throw new AddonctlError(code, problem, { place: await document.placeOf(path), remedies });
}

/** The document of a file that must hold exactly one, such as a package or a snapshot. */
export async function onlyDocument(text: string, file: string, kind: string): Promise<InputDocument> {
  const [first, second] = parseDocuments(text, file, OWN_FORMAT);
  if (first && !second) return first;
  throw new AddonctlError("invalid-input", second ? "holds more than one document" : "is empty", {
    place: (await second?.placeOf()) ?? { file },
    remedies: [`The file must hold one ${kind}.`],
  });
}

/** An object from a cluster, to be checked like one from a file. */
export function documentOf(object: KubeObject): InputDocument {
  const file = describeObject(object);
  return { data: object, file, placeOf: async () => ({ file }) };
}
