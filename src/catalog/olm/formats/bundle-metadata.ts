import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import * as z from "zod";
import { checked, type InputDocument, parseDocuments } from "../../../input/documents.ts";
import { readText } from "../../../input/text.ts";
import { DATA_FILE } from "../../../input/user-files.ts";
import { AddonctlError } from "../../../model/errors.ts";
import { optionalText } from "../../../render/bundle/csv.ts";
import { insideRoot } from "../../../source/confine.ts";
import { OLM_FORMAT } from "./stream.ts";

const PREFIX = "operators.operatorframework.io.bundle";
const PACKAGE = `${PREFIX}.package.v1`;
const CHANNELS = `${PREFIX}.channels.v1`;
const DEFAULT = `${PREFIX}.channel.default.v1`;

const METADATA_FORMAT = { textFields: new Set([...OLM_FORMAT.textFields, PACKAGE, CHANNELS, DEFAULT]) };
const annotationsSchema = z.object({
  annotations: z.object({ [PACKAGE]: z.string(), [CHANNELS]: optionalText, [DEFAULT]: optionalText }),
});

/** A bundle's `metadata/`. */
export interface BundleMetadata {
  packageName: string;
  channels: string[];
  defaultChannel?: string;
  dependencies?: InputDocument;
  properties?: InputDocument;
}

/** OLM finds each part by what a file holds, so a bundle with a `dependency.yaml` works there. */
export async function readMetadata(bundle: string): Promise<BundleMetadata> {
  const documents = documentsIn(bundle);
  const [labels, dependencies, properties] = ["annotations", "dependencies", "properties"].map((part) =>
    documents.find(({ data, file }) => data[part] || basename(file).startsWith(`${part}.`)),
  );
  if (!labels) {
    throw new AddonctlError("invalid-package", "its metadata/annotations.yaml is missing or empty", {
      place: { file: bundle },
      remedies: [`Add it, with the annotations ${PACKAGE} and ${CHANNELS}.`],
    });
  }
  const { annotations } = await checked(annotationsSchema, labels, "invalid-package");
  const defaultChannel = annotations[DEFAULT]?.trim();
  const names = (annotations[CHANNELS] ?? defaultChannel ?? "stable").split(",").map((name) => name.trim());
  const channels = [...new Set(names.filter(Boolean))];
  return { packageName: annotations[PACKAGE], channels, defaultChannel, dependencies, properties };
}

function documentsIn(bundle: string): InputDocument[] {
  const directory = insideRoot(bundle, "metadata");
  return (existsSync(directory) ? readdirSync(directory).sort() : [])
    .filter((name) => DATA_FILE.test(name) && !name.startsWith("."))
    .map((name) => join("metadata", name))
    .flatMap((path) => parseDocuments(readText(insideRoot(bundle, path)), join(bundle, path), METADATA_FORMAT));
}
