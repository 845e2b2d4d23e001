import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { checked, type InputDocument, parseDocuments } from "../../input/documents.ts";
import { readText } from "../../input/text.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { KubeObject } from "../../model/object.ts";
import { insideRoot } from "../../source/confine.ts";

const CSV_KIND = "ClusterServiceVersion";
const RBAC_VERSION = "rbac.authorization.k8s.io/v1";

const objectSchema = z.looseObject({
  apiVersion: z.string(),
  kind: z.string(),
  metadata: z.looseObject({ name: z.string() }),
});

/** An unquoted `minKubeVersion: 1.30` must not become 1.3. */
const CSV_FORMAT = { textFields: new Set(["minKubeVersion", "release"]), opaqueFields: new Set(["openAPIV3Schema"]) };

export interface BundleManifests {
  csv: InputDocument;
  /** Everything else in `manifests/`. */
  shipped: KubeObject[];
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
  const shipped: KubeObject[] = [];
  for (const document of documents.filter((each) => each !== csv)) {
    // OLM goes by the kind alone, so some published roles and bindings name no API version.
    if (/^(Cluster)?Role(Binding)?$/.test(document.data.kind)) document.data.apiVersion ??= RBAC_VERSION;
    shipped.push(await checked(objectSchema, document, "invalid-package"));
  }
  return { csv, shipped };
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
