// The removed-API check on the user's own files and charts. It needs no cluster.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import type { FetchOptions } from "../fetch/fetch-options.ts";
import { parseDocuments } from "../input/documents.ts";
import type { FieldPath } from "../input/locate.ts";
import { DATA_FILE, nameOf, readInput } from "../input/user-files.ts";
import { AddonctlError } from "../model/errors.ts";
import type { Finding } from "../model/finding.ts";
import { isMap, parseApi, type Untyped } from "../model/object.ts";
import { type FileUse, findingOfUse, unreadable, usesInText } from "./file-uses.ts";
import type { Removal } from "./removals.ts";

/**
 * Each path is a file, a chart, a directory of them, or `-`. What cannot be read is a finding too, and hides nothing else.
 * Files are named as the paths name them.
 */
export async function checkFiles(paths: string[], removals: Removal[], fetch: FetchOptions = {}): Promise<Finding[]> {
  const missing = paths.find((path) => path !== "-" && !existsSync(path));
  if (missing !== undefined) {
    throw new AddonctlError("invalid-input", "no such file or directory", {
      place: { file: missing },
      remedies: ["Check the path that --manifests names."],
    });
  }
  const findings: Finding[] = [];
  const seen = new Set<string>();
  /** Gives how many files and charts it has met. */
  const visit = async (path: string, isNamed: boolean): Promise<number> => {
    try {
      if (isNamed && (path === "-" || statSync(path).isFIFO())) {
        findings.push(...(await checkText(await readPipe(path), nameOf(path), removals)));
        return 1;
      }
      const stats = statSync(path, { throwIfNoEntry: DATA_FILE.test(path) });
      if (!stats || !(isNamed || stats.isDirectory() || (stats.isFile() && DATA_FILE.test(path)))) return 0;
      const real = realpathSync(path);
      if (seen.has(real)) return 1;
      seen.add(real);
      const isChart = stats.isDirectory() ? existsSync(join(path, "Chart.yaml")) : path.endsWith(".tgz");
      if (stats.isDirectory() && !isChart) {
        let count = 0;
        for (const name of readdirSync(path).filter(isRead).sort()) count += await visit(join(path, name), false);
        return count;
      }
      if (isChart) findings.push(...(await (await import("./charts.ts")).checkChart(path, removals, fetch)));
      else findings.push(...(await checkText(await readInput(path), path, removals)));
    } catch (error) {
      if (!(error instanceof AddonctlError) && !(error as NodeJS.ErrnoException).syscall) throw error;
      findings.push(unreadable(nameOf(path), error as Error, removals));
    }
    return 1;
  };
  for (const path of paths) {
    if ((await visit(path, true)) > 0) continue;
    const problem = new AddonctlError("invalid-input", "holds no chart, and no .yaml, .yml or .json file", {
      remedies: ["Check the path."],
    });
    findings.push(unreadable(path, problem, removals));
  }
  return findings;
}

const isRead = (name: string): boolean => !name.startsWith(".") && name !== "node_modules";

const pipes = new Map<string, Promise<string>>();

/** A pipe can be read once, and is checked for each cluster and again before each step. */
async function readPipe(path: string): Promise<string> {
  const text = pipes.get(path) ?? readInput(path);
  pipes.set(path, text);
  if ((await text).trim()) return text;
  throw new AddonctlError("invalid-input", "is empty", { remedies: ["Check the command that writes into it."] });
}

async function checkText(text: string, file: string, removals: Removal[]): Promise<Finding[]> {
  const named = removals.filter(({ api }) => text.includes(parseApi(api).apiVersion.split("/").at(-1) ?? ""));
  let documents: ReturnType<typeof parseDocuments>;
  try {
    documents = parseDocuments(text, file);
  } catch (error) {
    if (!(error instanceof AddonctlError)) throw error;
    // Its lines still tell what a template or a half-written file holds.
    const spelled = named.filter(({ api }) => text.includes(parseApi(api).apiVersion));
    return [...usesInText(text, file, spelled).map(findingOfUse), unreadable(file, error, spelled)];
  }
  const uses: FileUse[] = [];
  for (const { data, placeOf } of named.length > 0 ? documents : []) {
    for (const { object, path } of objectsIn(data, [])) {
      const removal = named.find(({ api }) => api === `${object.apiVersion}/${object.kind}`);
      if (removal) uses.push({ removal, place: await placeOf([...path, "apiVersion"]), name: object.metadata?.name });
    }
  }
  return uses.map(findingOfUse);
}

/** A document, and the objects inside it, such as those in a chart's values. A mere reference has no `metadata`. */
function* objectsIn(data: unknown, path: FieldPath): Generator<{ object: Record<string, Untyped>; path: FieldPath }> {
  if (typeof data !== "object" || data === null) return;
  if (isMap(data) && data.apiVersion && data.kind && (path.length === 0 || data.metadata)) yield { object: data, path };
  for (const [key, value] of Object.entries(data)) yield* objectsIn(value, [...path, key]);
}
