import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  addonSchema,
  type CatalogObject,
  catalogObjectSchema,
  type Snapshot,
  snapshotSchema,
  type Wish,
} from "../model/addon.ts";
import { AddonctlError, formatPlace } from "../model/errors.ts";
import { isMap } from "../model/object.ts";
import { type InstallPlan, installPlanSchema } from "../model/plan.ts";
import { checked, type InputDocument, OWN_FORMAT, onlyDocument, parseDocuments } from "./documents.ts";
import { decodeText, readText, refuseIfTooLarge } from "./text.ts";

export const DATA_FILE = /\.(ya?ml|json)$/i;
const STDIN = "standard input";

export interface WantedState {
  wishes: { name: string; wish: Wish; document: InputDocument }[];
  catalogs: { object: CatalogObject; file: string }[];
}

/** Reads what `-f` names: files, directories, or `-` for standard input. */
export async function readWantedState(paths: string[]): Promise<WantedState> {
  const wanted: WantedState = { wishes: [], catalogs: [] };
  for (const path of paths.flatMap(filesAt)) {
    for (const document of parseDocuments(await readInput(path), nameOf(path), OWN_FORMAT)) {
      if (document.data.kind === "Catalog") {
        wanted.catalogs.push({ object: await checked(catalogObjectSchema, document), file: document.file });
      } else {
        await addWish(wanted, document);
      }
    }
  }
  return wanted;
}

export async function readSnapshot(path: string): Promise<Snapshot> {
  const document = await onlyDocument(await readInput(path), nameOf(path), "ClusterSnapshot");
  const snapshot = await checked(snapshotSchema, document);
  const seen = new Set<string>();
  for (const [index, { name }] of (snapshot.addons ?? []).entries()) {
    if (seen.has(name)) {
      throw new AddonctlError("invalid-input", `${name} is listed twice`, {
        place: await document.placeOf(["addons", index]),
        remedies: ["Keep the entry with the installed version."],
      });
    }
    seen.add(name);
  }
  return snapshot;
}

export async function readSavedPlan(path: string): Promise<InstallPlan> {
  const document = await onlyDocument(await readInput(path), nameOf(path), "InstallPlan");
  // `plan --diff -o json` prints its diff beside the plan.
  if (isMap(document.data)) delete document.data.diff;
  return checked(installPlanSchema, document);
}

async function addWish({ wishes }: WantedState, document: InputDocument): Promise<void> {
  const { metadata, spec } = await checked(addonSchema, document);
  const wish = spec ?? {};
  const earlier = wishes.find(({ name }) => name === metadata.name);
  if (!earlier) wishes.push({ name: metadata.name, wish, document });
  else if (!isDeepStrictEqual(earlier.wish, wish)) {
    const other = formatPlace(await earlier.document.placeOf());
    throw new AddonctlError("invalid-input", `this wish for ${metadata.name} contradicts the one at ${other}`, {
      place: await document.placeOf(),
      remedies: [`Keep one Addon named ${metadata.name}.`],
    });
  }
}

function filesAt(path: string): string[] {
  if (path === "-" || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => DATA_FILE.test(name) && !name.startsWith("."))
    .sort()
    .map((name) => join(path, name));
}

const nameOf = (path: string): string => (path === "-" ? STDIN : path);

async function readInput(path: string): Promise<string> {
  if (path !== "-") return readText(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    refuseIfTooLarge(size, STDIN);
  }
  return decodeText(Buffer.concat(chunks), STDIN);
}
