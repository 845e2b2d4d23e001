import { basename, dirname, join } from "node:path";
import * as z from "zod";
import { insideRoot } from "../../../fetch/confine.ts";
import { checked, type InputDocument } from "../../../input/documents.ts";
import { decodeText } from "../../../input/text.ts";
import { DATA_FILE } from "../../../input/user-files.ts";
import { AddonctlError } from "../../../model/errors.ts";
import { csvFactsSchema, list, optionalText, textMap } from "../../../render/bundle/csv.ts";
import { type OlmBundle, type OlmSource, type Property, packageFault, packageIn, recordFault } from "../source.ts";
import { type InlineBundle, unpackInlineBundle } from "./inline-bundle.ts";
import { checkedProperty, csvMetadata, partOf, propertiesSchema, requiredApi, versionOf } from "./properties.ts";
import { documentsOf, piecesOf } from "./stream.ts";

const OLM_SCHEMA = /schema"?\s*:\s*["']?olm\./;

const named = { name: z.string(), package: z.string() };
const packageSchema = z.object({ name: z.string(), defaultChannel: optionalText, description: optionalText });
const channelSchema = z.object({
  ...named,
  entries: list(
    z.object({ name: z.string(), replaces: optionalText, skips: list(z.string()), skipRange: optionalText }),
  ),
});
const bundleSchema = z.object({
  ...named,
  image: optionalText,
  properties: propertiesSchema,
  relatedImages: csvFactsSchema.shape.spec.shape.relatedImages,
});
const deprecationsSchema = z.object({
  package: z.string(),
  entries: list(z.object({ reference: z.object({ schema: z.string(), name: optionalText }), message: z.string() })),
});
const metadataSchema = csvFactsSchema.shape.spec
  .pick({ displayName: true, minKubeVersion: true, nativeAPIs: true })
  .extend({ annotations: textMap });
const objectSchema = z.object({ data: optionalText });

/** Reads the files of a file-based catalog, one document at a time. Documents join by package, not by folder. */
export async function readFileBased(root: string, files: string[], source: OlmSource): Promise<void> {
  const declared = new Set<string>();
  for (const path of files) {
    const file = join(root, path);
    const folder = path.includes("/") ? basename(dirname(path)) : undefined;
    try {
      for await (const piece of piecesOf(insideRoot(root, path))) {
        // Any file may hold documents, but a README or a Dockerfile beside them is no fault.
        if (!DATA_FILE.test(path) && !OLM_SCHEMA.test(piece.bytes.toString())) continue;
        try {
          for (const document of documentsOf(decodeText(piece.bytes, file), piece, file)) {
            await addDocument(document, source, declared);
          }
        } catch (fault) {
          recordFault(source, packageNamedIn(piece.bytes.toString()) ?? folder, fault);
        }
      }
    } catch (fault) {
      recordFault(source, DATA_FILE.test(path) ? folder : undefined, fault);
    }
  }
  for (const pkg of source.packages.values()) {
    if (declared.has(pkg.name)) continue;
    const remedy = `Add a document with schema: olm.package and name: ${pkg.name}.`;
    recordFault(source, pkg.name, packageFault(pkg, `no olm.package document declares ${pkg.name}`, remedy));
  }
}

/** Whose a faulty document is. It may not even parse, so this goes by its text. */
function packageNamedIn(text: string): string | undefined {
  const key = /schema"?\s*:\s*["']?olm\.package\b/.test(text) && !/olm\.deprecations/.test(text) ? "name" : "package";
  return new RegExp(`(?:^${key}|"${key}")\\s*:\\s*["']?([\\w.-]+)`, "m").exec(text)?.[1];
}

async function addDocument(document: InputDocument, source: OlmSource, declared: Set<string>): Promise<void> {
  // A copy, because a slice of text keeps the whole document in memory.
  const parse = async <T>(schema: z.ZodType<T>): Promise<T> =>
    structuredClone(await checked(schema, document, "invalid-package"));
  const { file, data } = document;
  if (data.schema === "olm.package") {
    const { name, ...fields } = await parse(packageSchema);
    if (declared.has(name)) throw await faultAt(document, `${name} is declared twice`, "Keep one olm.package for it.");
    declared.add(name);
    Object.assign(packageIn(source, name, file), fields);
  } else if (data.schema === "olm.channel") {
    const { package: name, ...channel } = await parse(channelSchema);
    packageIn(source, name, file).channels.push(channel);
  } else if (data.schema === "olm.deprecations") {
    const { package: name, entries } = await parse(deprecationsSchema);
    const deprecations = entries.map(({ reference, message }) => ({ ...reference, message }));
    packageIn(source, name, file).deprecations.push(...deprecations);
  } else if (data.schema === "olm.bundle") {
    const { name, bundle, root } = structuredClone(await readBundle(document));
    const pkg = packageIn(source, name, file);
    pkg.bundles.push(bundle);
    pkg.root ??= root;
  } else if (typeof data.schema === "string" && data.schema.startsWith("olm.")) {
    source.warnings.push(`${file}: documents of the schema ${data.schema} are passed over.`);
  } else if (Array.isArray(data) && data.some((item) => String(item?.schema).startsWith("olm."))) {
    const remedy = "Write the documents one after another, with no brackets or commas around them.";
    throw await faultAt(document, "holds a list of catalog documents", remedy);
  } else if (typeof data === "string" && OLM_SCHEMA.test(data)) {
    // As YAML, a line of text and the JSON after it are one long string.
    throw await faultAt(document, "has text before its JSON", "Remove that text. JSON has no comments.");
  }
}

async function readBundle(document: InputDocument): Promise<{ name: string; bundle: OlmBundle; root?: string }> {
  const { name, image, ...fields } = await checked(bundleSchema, document, "invalid-package");
  const properties: Property[] = [];
  const manifests: string[] = [];
  let metadata: z.infer<typeof metadataSchema> | undefined;
  // As in OLM, constraints never see the two bulky kinds of property.
  for (const [index, { type }] of fields.properties.entries()) {
    const value = partOf(document, "properties", index, "value");
    if (type === "olm.csv.metadata") metadata = await checked(metadataSchema, value, "invalid-package");
    else if (type !== "olm.bundle.object") properties.push(await checkedProperty(type, value));
    else manifests.push(...[(await checked(objectSchema, value, "invalid-package")).data ?? []].flat());
  }
  const inline = manifests.length > 0 ? await inlined(manifests, document) : undefined;
  metadata ??= inline && { ...inline.csv.spec, annotations: inline.csv.metadata.annotations };

  const identity = properties.find(({ type }) => type === "olm.package");
  if (!identity) throw await faultAt(document, `${name} has no version`, "Give it an olm.package property.");
  const location = inline?.isWhole ? inline.location : image;
  if (!location) throw await faultAt(document, `${name} has no image`, "Give it one, or inline all of its manifests.");
  const bundle = {
    name,
    version: versionOf(identity.value),
    location,
    properties: [...properties, ...(metadata?.nativeAPIs.map(requiredApi) ?? [])],
    images: fields.relatedImages.flatMap((related) => (related.image && related.image !== image ? related.image : [])),
    ...(metadata && csvMetadata(metadata)),
  };
  return { name: fields.package, bundle, root: inline?.isWhole ? inline.root : undefined };
}

async function inlined(manifests: string[], document: InputDocument): Promise<InlineBundle> {
  try {
    return await unpackInlineBundle(manifests);
  } catch (fault) {
    if (!(fault instanceof AddonctlError)) throw fault;
    const problem = `the olm.bundle.object properties of ${document.data.name} are no bundle (${fault.message})`;
    throw await faultAt(document, problem, "Render the entry again with opm, or leave those properties out.");
  }
}

async function faultAt(document: InputDocument, problem: string, remedy: string): Promise<AddonctlError> {
  return new AddonctlError("invalid-package", problem, { place: await document.placeOf(), remedies: [remedy] });
}
