import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { insideRoot } from "../../fetch/confine.ts";
import { checked, type InputDocument, parseDocuments } from "../../input/documents.ts";
import { readText } from "../../input/text.ts";
import { AddonctlError } from "../../model/errors.ts";
import { groupOf, isCrd, type KubeObject } from "../../model/object.ts";
import { RBAC_VERSION } from "./rbac.ts";

const CSV_KIND = "ClusterServiceVersion";

/** OLM knows these by their kind alone, so published bundles give them a wrong or retired API version, or none. */
const BUILTIN_VERSIONS = new Map([
  ...["ConfigMap", "Secret", "Service", "ServiceAccount"].map((kind) => [kind, "v1"] as const),
  ...["ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding"].map((kind) => [kind, RBAC_VERSION] as const),
]);

const objectSchema = z.looseObject({
  apiVersion: z.string(),
  kind: z.string(),
  metadata: z.looseObject({ name: z.string() }),
});

/** An unquoted `minKubeVersion: 1.30` must not become 1.3. */
const CSV_FORMAT = { textFields: new Set(["minKubeVersion", "release"]), opaqueFields: new Set(["openAPIV3Schema"]) };

export interface BundleManifests {
  csv: InputDocument;
  /** The other objects to install. */
  shipped: KubeObject[];
  /** Examples of its own custom resources, which got into the bundle because their kind has a built-in one's name. */
  samples: KubeObject[];
}

/** Reads the `manifests/` of a registry+v1 bundle. File names vary, so the ClusterServiceVersion is found by kind. */
export async function readManifests(bundle: string): Promise<BundleManifests> {
  const documents = manifestFiles(bundle).flatMap((file) =>
    parseDocuments(readText(insideRoot(bundle, join("manifests", file))), join(bundle, "manifests", file), CSV_FORMAT),
  );
  const [csv, second] = documents.filter(({ data }) => data.kind === CSV_KIND);
  if (!csv || second) {
    throw new AddonctlError("invalid-package", `holds ${csv ? "a second" : "no"} ${CSV_KIND}`, {
      place: (await second?.placeOf()) ?? { file: join(bundle, "manifests") },
      remedies: ["A bundle's manifests/ must hold exactly one."],
    });
  }
  const objects: KubeObject[] = [];
  for (const document of documents.filter((each) => each !== csv)) {
    const data = { apiVersion: BUILTIN_VERSIONS.get(document.data.kind), ...document.data };
    objects.push(await checked(objectSchema, { ...document, data }, "invalid-package"));
  }
  const ownGroups = objects.filter(isCrd).map(({ spec }) => spec?.group);
  const isSample = ({ apiVersion, kind }: KubeObject): boolean =>
    BUILTIN_VERSIONS.has(kind) && ownGroups.includes(groupOf(apiVersion));
  const shipped = objects
    .filter((object) => !isSample(object))
    .map((object) => ({ ...object, apiVersion: BUILTIN_VERSIONS.get(object.kind) ?? object.apiVersion }));
  return { csv, shipped, samples: objects.filter(isSample) };
}

function manifestFiles(bundle: string): string[] {
  const directory = insideRoot(bundle, "manifests");
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
    throw new AddonctlError("invalid-package", "has no manifests/ directory", {
      place: { file: bundle },
      remedies: ["Name an OLM registry+v1 bundle: a directory or image that holds manifests/ and metadata/."],
    });
  }
  // OLM reads every file, whatever its extension. Notes and editors' backups are no manifests.
  return readdirSync(directory, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && !entry.name.startsWith("."))
    .map(({ name }) => name)
    .filter((name) => !/(\.(md|txt|bak|orig)|~)$/i.test(name))
    .sort();
}
