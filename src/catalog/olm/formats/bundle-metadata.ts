import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { insideRoot } from "../../../fetch/confine.ts";
import { checked, type InputDocument, parseDocuments } from "../../../input/documents.ts";
import { readText } from "../../../input/text.ts";
import { DATA_FILE } from "../../../input/user-files.ts";
import { AddonctlError } from "../../../model/errors.ts";
import { optionalText } from "../../../render/bundle/csv.ts";
import { OLM_FORMAT } from "./stream.ts";

const PREFIX = "operators.operatorframework.io.bundle";
const PACKAGE = `${PREFIX}.package.v1`;
const CHANNELS = `${PREFIX}.channels.v1`;
const DEFAULT = `${PREFIX}.channel.default.v1`;

const METADATA_FORMAT = { textFields: new Set([...OLM_FORMAT.textFields, PACKAGE, CHANNELS, DEFAULT]) };
const annotationsSchema = z.object({
  annotations: z.object({ [PACKAGE]: z.string(), [CHANNELS]: optionalText, [DEFAULT]: optionalText }),
});

export interface BundleLabels {
  packageName: string;
  channels: string[];
  defaultChannel?: string;
}

/** One part of a bundle's `metadata/`. OLM goes by what a file holds, so a bundle with a `dependency.yaml` works there. */
export function metadataPart(
  bundle: string,
  part: "annotations" | "dependencies" | "properties",
): InputDocument | undefined {
  const directory = insideRoot(bundle, "metadata");
  const names = (existsSync(directory) ? readdirSync(directory).sort() : []).filter(
    (name) => DATA_FILE.test(name) && !name.startsWith("."),
  );
  const read = (name: string): InputDocument[] =>
    parseDocuments(
      readText(insideRoot(bundle, join("metadata", name))),
      join(bundle, "metadata", name),
      METADATA_FORMAT,
    );
  const usual = names.find((name) => name.replace(DATA_FILE, "") === part);
  return usual ? read(usual)[0] : names.flatMap(read).find(({ data }) => data[part]);
}

export async function readLabels(bundle: string): Promise<BundleLabels> {
  const document = metadataPart(bundle, "annotations");
  if (!document) {
    throw new AddonctlError("invalid-package", "its metadata/annotations.yaml is missing or empty", {
      place: { file: bundle },
      remedies: [`Add it, with the annotations ${PACKAGE} and ${CHANNELS}.`],
    });
  }
  const { annotations } = await checked(annotationsSchema, document, "invalid-package");
  const defaultChannel = annotations[DEFAULT]?.trim();
  const channels = (annotations[CHANNELS] ?? defaultChannel ?? "stable").split(",").map((name) => name.trim());
  return { packageName: annotations[PACKAGE], channels: [...new Set(channels.filter(Boolean))], defaultChannel };
}
