import { createReadStream } from "node:fs";
import { posix } from "node:path";
import { extract, Parser, type ReadEntry } from "tar";
import { AddonctlError, messageOf } from "../model/errors.ts";
import type { Untyped } from "../model/object.ts";
import { escapingLinks } from "./confine.ts";
import { FETCH_LIMITS, tooLarge } from "./limits.ts";

const FILES = new Set(["File", "OldFile", "ContiguousFile", "Directory"]);
const LINKS = new Set(["Link", "SymbolicLink"]);
/** A small piece cannot swell to much before the limits are looked at again. */
const READ_BYTES = 64 * 1024;
/** Node 20 has no zstd, and Node 22 stops after the first frame without a word. */
const READING = { strict: true, zstd: false };

export interface ArchiveEntry {
  /** Normalised, with no `/` at either end. */
  path: string;
  /** Some builders of images write paths from the root. */
  wasAbsolute: boolean;
  isDirectory: boolean;
  /** A file, a directory, or a link that stays inside. */
  isHarmless: boolean;
}

/** Unpacks a tar file, gzipped or not, into a directory. It refuses one with any entry that reaches outside. */
export async function unpackArchive(file: string, directory: string, name: string): Promise<void> {
  const harmful = (await listArchive(file, name)).find(({ isHarmless, wasAbsolute }) => !isHarmless || wasAbsolute);
  if (harmful) throw refusedEntry(name, `${harmful.wasAbsolute ? "/" : ""}${harmful.path}`);
  await extractEntries(file, directory, name, () => true);
  // Links that are harmless one by one can lead out together.
  const [escaping] = escapingLinks(directory);
  if (escaping) throw refusedEntry(name, escaping);
}

/** Reads an archive through and writes nothing. Only the entries that are `wanted` count against the limits. */
export function listArchive(file: string, name: string, wanted = (_path: string) => true): Promise<ArchiveEntry[]> {
  return new Promise((resolve, reject) => {
    const entries: ArchiveEntry[] = [];
    let bytes = 0;
    const input = createReadStream(file, { highWaterMark: READ_BYTES });
    const fail = (error: unknown): void => {
      input.destroy();
      reject(error instanceof AddonctlError ? error : unreadable(name, error));
    };
    const onReadEntry = (raw: ReadEntry): void => {
      const entry = describeEntry(raw);
      if (leavesRoot(entry.path)) fail(refusedEntry(name, raw.path));
      if (wanted(entry.path)) {
        entries.push(entry);
        bytes += raw.size;
      }
      if (bytes > FETCH_LIMITS.unpackedBytes) fail(tooLarge(`${name}, unpacked,`, FETCH_LIMITS.unpackedBytes));
      if (entries.length > FETCH_LIMITS.archiveEntries) fail(tooManyEntries(name));
      raw.resume();
    };
    const parser = new Parser({ ...READING, onReadEntry });
    parser.on("error", fail).on("end", () => resolve(entries));
    input.on("error", fail).pipe(parser);
  });
}

/** Writes the harmless entries that are `wanted`, as the user's own files whatever owner and mode they name. */
export async function extractEntries(
  file: string,
  directory: string,
  name: string,
  wanted: (path: string) => boolean,
): Promise<void> {
  const filter = (_path: string, raw: unknown): boolean => {
    const entry = raw as ReadEntry;
    const { path, isDirectory, isHarmless } = describeEntry(entry);
    entry.path = path;
    entry.mode = isDirectory ? 0o755 : 0o644;
    return isHarmless && wanted(path);
  };
  const settings = { ...READING, preserveOwner: false, noMtime: true, maxReadSize: READ_BYTES };
  try {
    // The asynchronous form goes on writing after an error, into a directory that is being removed.
    extract({ file, cwd: directory, filter, sync: true, ...settings });
  } catch (thrown) {
    const error: Untyped = thrown;
    // Tar's own guard, against an entry that goes through a link.
    const isEscape = error.name === "SymlinkError" || /escapes|contains '\.\.'/.test(error.message);
    throw isEscape ? refusedEntry(name, error.entry?.path ?? error.path) : unreadable(name, error);
  }
}

function describeEntry({ path: written, type, linkpath = "" }: ReadEntry): ArchiveEntry {
  const path = posix.normalize(written).replace(/^\/|\/$/g, "") || ".";
  const target = type === "SymbolicLink" ? posix.join(posix.dirname(path), linkpath) : posix.normalize(linkpath);
  const isInnerLink = LINKS.has(type) && !posix.isAbsolute(linkpath) && !leavesRoot(target);
  return {
    path,
    isDirectory: type === "Directory",
    wasAbsolute: posix.isAbsolute(written),
    isHarmless: FILES.has(type) || isInnerLink,
  };
}

const leavesRoot = (path: string): boolean => path.split(/[/\\]/).includes("..");

function refusedEntry(name: string, path: string): AddonctlError {
  return new AddonctlError("untrusted", `${name} holds ${path}, which is not a file inside it`, {
    remedies: ["An archive may hold only files, directories, and links to those. Tell its publisher."],
  });
}

function tooManyEntries(name: string): AddonctlError {
  const problem = `${name} holds more than the limit of ${FETCH_LIMITS.archiveEntries} entries`;
  return new AddonctlError("limit-exceeded", problem, { remedies: ["Ask its publisher to split it."] });
}

function unreadable(name: string, cause: unknown): AddonctlError {
  const isBomb = messageOf(cause).includes("decompression ratio");
  const problem = `${name} cannot be unpacked: ${messageOf(cause)}`;
  return new AddonctlError(isBomb ? "limit-exceeded" : "invalid-input", problem, {
    remedies: ["It must be a whole tar archive, plain or gzipped. Check that the address is not that of a web page."],
    cause,
  });
}
