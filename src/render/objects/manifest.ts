import type { InputDocument } from "../../input/documents.ts";
import type { FieldPath } from "../../input/locate.ts";
import { AddonctlError } from "../../model/errors.ts";
import { groupKind, isMap, type KubeObject } from "../../model/object.ts";

/** An object with the way back to where it was written. */
export interface Manifest extends InputDocument {
  data: KubeObject;
  isFromChart?: boolean;
  /** Helm counts it as part of the release, unlike what a chart has in crds/. */
  isTemplated?: boolean;
}

/** For an object that a program made, which has no line to point at. */
export function generated(data: KubeObject, file: string): Manifest {
  return { data, file, placeOf: async () => ({ file }) };
}

export async function faultIn(
  manifest: InputDocument,
  path: FieldPath,
  problem: string,
  ...remedies: string[]
): Promise<AddonctlError> {
  return new AddonctlError("render-failed", problem, { place: await manifest.placeOf(path), remedies });
}

const isText = (value: unknown): value is string => typeof value === "string" && value !== "";

/** Refuses what is not a Kubernetes object, while its file and line are still known. */
export async function checkShape(manifest: InputDocument): Promise<void> {
  const { data } = manifest;
  if (!isMap(data) || !isText(data.apiVersion) || !isText(data.kind)) {
    const missing = isText(data?.apiVersion) ? "kind" : "apiVersion";
    const problem = `this is not a Kubernetes object: it has no ${missing}`;
    throw await faultIn(manifest, [], problem, "Give it apiVersion, kind and metadata.name, or move it elsewhere.");
  }
  const { kind, metadata } = data;
  for (const field of ["name", "namespace"]) {
    if (typeof (metadata?.[field] ?? "") !== "string") throw await notText(manifest, ["metadata", field]);
  }
  if (!metadata?.name) {
    const remedy = metadata?.generateName
      ? "Use name in place of generateName, so that the object can be found again."
      : "Add metadata.name.";
    throw await faultIn(manifest, ["metadata"], `this ${kind} has no name`, remedy);
  }
  await checkTextMap(manifest, ["metadata", "labels"], metadata.labels);
  await checkTextMap(manifest, ["metadata", "annotations"], metadata.annotations);
  if (data.apiVersion === "v1" && kind === "Secret") {
    for (const field of ["data", "stringData"]) await checkTextMap(manifest, [field], data[field]);
  }
}

/** Kubectl reads such a ConfigMap, and only the API server refuses it, with no word of the file. */
export async function warningsAbout(manifest: Manifest): Promise<string[]> {
  if (groupKind(manifest.data) !== "/ConfigMap") return [];
  return checkTextMap(manifest, ["data"], manifest.data.data).then(
    () => [],
    ({ message, remedies }: AddonctlError) => [`${message}. ${remedies.join(" ")}`],
  );
}

async function checkTextMap(manifest: InputDocument, path: string[], map: unknown): Promise<void> {
  if (map === undefined || map === null) return;
  if (!isMap(map)) throw await faultIn(manifest, path, `${path.join(".")} must be a map`, "Write it as key: value.");
  const key = Object.keys(map).find((each) => typeof (map[each] ?? "") !== "string");
  if (key !== undefined) throw await notText(manifest, [...path, key]);
}

function notText(manifest: InputDocument, path: string[]): Promise<AddonctlError> {
  const remedy = "Put it, or the value that it refers to, in quotes: YAML reads 1 as a number, and yes and on as true.";
  return faultIn(manifest, path, `${path.join(".")} of this ${manifest.data.kind} must be text`, remedy);
}
