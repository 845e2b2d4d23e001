import { join } from "node:path";
import * as z from "zod";
import { checked, type InputDocument, parseDocuments } from "../../../input/documents.ts";
import { apisOfCrd, groupOf, isCrd, type KubeObject, parseApi } from "../../../model/object.ts";
import { type CsvFacts, csvFactsSchema } from "../../../render/bundle/csv.ts";
import { readManifests } from "../../../render/bundle/manifests.ts";
import type { OlmBundle, OlmEntry, Property } from "../source.ts";
import { metadataPart, readLabels } from "./bundle-metadata.ts";
import { checkedProperty, csvMetadata, partOf, propertiesSchema, requiredApi, versionOf } from "./properties.ts";

/** Works out what a file-based catalog would say of the bundle in a directory. */
export async function readBundleDirectory(root: string, path: string): Promise<{ bundle: OlmBundle; entry: OlmEntry }> {
  const directory = join(root, path);
  const { packageName } = await readLabels(directory);
  const { csv: document, shipped } = await readManifests(directory);
  const { metadata, spec } = await checked(csvFactsSchema, document, "invalid-package");
  await checkedProperty("olm.package", partOf(document, "spec"));
  const properties = [
    { type: "olm.package", value: { packageName, version: spec.version } },
    ...apiProperties(spec, shipped.filter(isCrd)),
    ...(await dependencies(metadataPart(directory, "dependencies"))),
    ...(await declaredProperties(metadataPart(directory, "properties"))),
    ...(await declaredProperties(annotatedProperties(document, metadata.annotations["olm.properties"]))),
  ];
  const { name, annotations } = metadata;
  return {
    bundle: {
      name,
      version: versionOf(spec),
      location: `./${path}`,
      properties,
      images: spec.relatedImages.flatMap(({ image }) => image ?? []),
      ...csvMetadata({ ...spec, annotations }),
    },
    entry: { name, replaces: spec.replaces, skips: spec.skips, skipRange: annotations["olm.skipRange"] || undefined },
  };
}

function apiProperties(spec: CsvFacts["spec"], crds: KubeObject[]): Property[] {
  const gvk = (api: string): object => {
    const { apiVersion, kind } = parseApi(api);
    return { group: groupOf(apiVersion), version: apiVersion.replace(/.*\//, ""), kind };
  };
  const provided = [...crds.flatMap(apisOfCrd).map(gvk), ...(spec.apiservicedefinitions?.owned ?? [])];
  const required = [
    // A CRD's name is its plural, a dot, and its group.
    ...(spec.customresourcedefinitions?.required ?? []).map(({ name, version, kind }) => ({
      group: name.slice(name.indexOf(".") + 1),
      version,
      kind,
    })),
    ...(spec.apiservicedefinitions?.required ?? []),
    ...spec.nativeAPIs,
    // Old bundles ship v1beta1 CRDs, which only old clusters accept.
    ...crds.filter(({ apiVersion }) => !apiVersion.endsWith("/v1")).map((crd) => gvk(`${crd.apiVersion}/${crd.kind}`)),
  ];
  return [...provided.map((value) => ({ type: "olm.gvk", value })), ...required.map(requiredApi)];
}

/** In this file every type means "required", and a package's range is called `version`. */
async function dependencies(document: InputDocument | undefined): Promise<Property[]> {
  if (!document) return [];
  const { dependencies } = await checked(z.object({ dependencies: propertiesSchema }), document, "invalid-package");
  const properties: Property[] = [];
  for (const [index, { type }] of dependencies.entries()) {
    const value = partOf(document, "dependencies", index, "value");
    if (type === "olm.package") value.data = { ...value.data, versionRange: value.data?.version?.toString() };
    properties.push(
      await checkedProperty(/^olm\.constraint$|\.required$/.test(type) ? type : `${type}.required`, value),
    );
  }
  return properties;
}

async function declaredProperties(document: InputDocument | undefined): Promise<Property[]> {
  if (!document) return [];
  const { properties } = await checked(z.object({ properties: propertiesSchema }), document, "invalid-package");
  return Promise.all(
    properties.map(({ type }, index) => checkedProperty(type, partOf(document, "properties", index, "value"))),
  );
}

function annotatedProperties(csv: InputDocument, text: string | undefined): InputDocument | undefined {
  if (!text) return undefined;
  const [list] = parseDocuments(text, `${csv.file} (annotation olm.properties)`);
  const placeOf = () => csv.placeOf(["metadata", "annotations", "olm.properties"]);
  return { data: { properties: list?.data }, file: csv.file, placeOf };
}
