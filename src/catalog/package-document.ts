import { existsSync } from "node:fs";
import { join } from "node:path";
import { type InputDocument, onlyDocument } from "../input/documents.ts";
import { readText } from "../input/text.ts";

export interface PackageDocument extends InputDocument {
  text: string;
}

export function packageFileIn(directory: string): string | undefined {
  return ["package.yaml", "package.yml", "package.json"].map((name) => join(directory, name)).find(existsSync);
}

/** A package's file as it was written, or nothing if it has none, as in OLM's formats. */
export async function readPackageDocument(directory: string): Promise<PackageDocument | undefined> {
  const file = packageFileIn(directory);
  if (!file) return undefined;
  const text = readText(file);
  const document = await onlyDocument(text, file, "Package").catch(() => undefined);
  return document?.data.kind === "Package" ? { ...document, text } : undefined;
}
