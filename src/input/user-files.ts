import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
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
import { API_VERSION, isMap, type Untyped } from "../model/object.ts";
import { type InstallPlan, installPlanSchema } from "../model/plan.ts";
import { checked, type InputDocument, OWN_FORMAT, onlyDocument, parseDocuments } from "./documents.ts";
import { decodeText, readText, refuseIfTooLarge } from "./text.ts";
import { parseYaml } from "./yaml.ts";

export const DATA_FILE = /\.(ya?ml|json)$/i;
const STDIN = "standard input";
const FLAG_FOR_KIND = new Map([
  ["InstallPlan", "--plan"],
  ["ClusterSnapshot", "--snapshot"],
]);

interface WantedAddon {
  name: string;
  wish: Wish;
  document: InputDocument;
}

export interface WantedState {
  wishes: WantedAddon[];
  catalogs: { object: CatalogObject; file: string }[];
}

/**
 * Reads what `-f` names: files, directories, or `-` for standard input. With `prune`, whatever is not read is removed
 * from the cluster, so it refuses input that looks incomplete.
 */
export async function readWantedState(paths: string[], { prune = false } = {}): Promise<WantedState> {
  const wishes = new Map<string, WantedAddon>();
  const catalogs: WantedState["catalogs"] = [];
  if (prune) refuseUnreadDirectories(paths);
  for (const path of paths.flatMap(filesAt)) {
    const documents = parseDocuments(await readInput(path), nameOf(path), OWN_FORMAT);
    if (prune && documents.length === 0) throw incomplete(nameOf(path), "is empty", "Fill it, or leave it out.");
    for (const document of documents) {
      if (document.data.kind === "Catalog") {
        catalogs.push({ object: await checked(catalogObjectSchema, document), file: document.file });
      } else {
        await addAddon(wishes, document);
      }
    }
  }
  return { wishes: [...wishes.values()], catalogs };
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

async function refuseOtherKinds({ data, placeOf }: InputDocument): Promise<void> {
  const flag = FLAG_FOR_KIND.get(data.kind);
  if (!flag) return;
  throw new AddonctlError("invalid-input", `-f takes no ${data.kind}`, {
    place: await placeOf(["kind"]),
    remedies: [`Give it with ${flag}.`],
  });
}

/** In Helm, -f takes a file of plain values, which would be blamed here for each of its fields. */
async function refusePlainValues({ data, placeOf }: InputDocument): Promise<void> {
  if (!isMap(data) || Object.keys(data).some((key) => key in addonSchema.shape)) return;
  const addon = `{apiVersion: ${API_VERSION}, kind: Addon, metadata: {name: NAME}, spec: {values: {…}}}`;
  throw new AddonctlError("invalid-input", "is neither an Addon nor a Catalog", {
    place: await placeOf(),
    remedies: [`-f takes no file of plain values. Put those into an Addon: ${addon}`],
  });
}

async function addAddon(wishes: Map<string, WantedAddon>, document: InputDocument): Promise<void> {
  await refuseOtherKinds(document);
  await refusePlainValues(document);
  const { metadata, spec } = await checked(addonSchema, document);
  const wish = spec ?? {};
  const earlier = wishes.get(metadata.name);
  if (!earlier) wishes.set(metadata.name, { name: metadata.name, wish, document });
  else if (!isDeepStrictEqual(earlier.wish, wish)) {
    const other = formatPlace(await earlier.document.placeOf());
    throw new AddonctlError("invalid-input", `this spec for ${metadata.name} contradicts the one at ${other}`, {
      place: await document.placeOf(),
      remedies: [`Keep one Addon named ${metadata.name}.`],
    });
  }
}

const isDirectory = (path: string): boolean =>
  path !== "-" && statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;

const entriesOf = (directory: string): string[] =>
  readdirSync(directory)
    .filter((name) => !name.startsWith("."))
    .sort()
    .map((name) => join(directory, name));

/** The snapshots in a directory. Absent: the path is no directory. */
export function snapshotsIn(path: string): string[] | undefined {
  if (!isDirectory(path)) return undefined;
  const files = entriesOf(path).filter((entry) => DATA_FILE.test(entry));
  if (files.length > 0) return files;
  throw new AddonctlError("invalid-input", "holds no .yaml, .yml or .json file", {
    place: { file: path },
    remedies: ["Check the path. Subdirectories are not read, so give each to --snapshot."],
  });
}

function filesAt(path: string): string[] {
  if (isKustomization(path) && !isDirectory(path)) throw needsKustomize(path);
  if (!isDirectory(path)) return [path];
  const entries = entriesOf(path).filter((entry) => !isDirectory(entry));
  const files = entries.filter((entry) => DATA_FILE.test(entry) && !isKustomization(entry));
  const building = entries.filter(isKustomization).find((entry) => !onlyLists(entry, files));
  if (building) throw needsKustomize(building);
  if (files.length > 0) return files;
  throw new AddonctlError("invalid-input", "holds no .yaml, .yml or .json file", {
    place: { file: path },
    remedies: ["Check the path. Subdirectories are not read, so give each its own -f."],
  });
}

const isKustomization = (path: string): boolean => /^(kustomization\.ya?ml|Kustomization)$/.test(basename(path));

/** Whether building a kustomization would give just what these files hold. */
function onlyLists(kustomization: string, files: string[]): boolean {
  const [data] = parseYaml(readText(kustomization), kustomization);
  const { apiVersion: _apiVersion, kind: _kind, resources, ...more } = isMap(data) ? data : ({} as Untyped);
  if (!Array.isArray(resources) || Object.keys(more).length > 0) return false;
  const listed = resources.map((resource) => join(dirname(kustomization), String(resource)));
  return isDeepStrictEqual(new Set(listed), new Set(files));
}

function needsKustomize(file: string): AddonctlError {
  return new AddonctlError("invalid-input", "is a kustomization, which -f does not build", {
    place: { file },
    remedies: [`Build it, and give the result to -f -, as in: kubectl kustomize ${dirname(file)} | addonctl plan -f -`],
  });
}

function refuseUnreadDirectories(paths: string[]): void {
  const named = new Set(paths.map((path) => resolve(path)));
  const isUnread = (path: string): boolean =>
    !named.has(resolve(path)) && (isDirectory(path) ? entriesOf(path).some(isUnread) : DATA_FILE.test(path));
  const unread = paths.filter(isDirectory).flatMap(entriesOf).filter(isDirectory).find(isUnread);
  if (unread) {
    throw incomplete(
      unread,
      "is a subdirectory that -f does not read",
      "Give it its own -f, or name the files one by one.",
    );
  }
}

function incomplete(file: string, problem: string, remedy: string): AddonctlError {
  return new AddonctlError("usage", `${problem}, so --prune might remove add-ons that you mean to keep`, {
    place: { file },
    remedies: [remedy],
  });
}

export const nameOf = (path: string): string => (path === "-" ? STDIN : path);

export async function readInput(path: string): Promise<string> {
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
