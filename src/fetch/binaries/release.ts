import { chmodSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { extract } from "tar";
import { digestOfFile, hexOf } from "../cache/blobs.ts";
import { describeStatus, type HttpResponse, send } from "../http.ts";
import { FETCH_LIMITS } from "../limits.ts";
import type { Binary, MakersRelease } from "./table.ts";

/** Downloads the maker's own build to `prefix/bin`, and keeps it only if its checksum is the published one. */
export async function installRelease({ name, release }: Binary, wanted: string, prefix: string): Promise<void> {
  const platform = { os: process.platform, arch: process.arch === "x64" ? "amd64" : process.arch };
  if (!release?.systems.includes(platform.os)) throw new Error(`there is no download for ${platform.os}`);
  const version = await releaseVersion(release, wanted);
  const url = release.url(version, platform);
  const expected = checksumOf(basename(url), await textAt(release.checksums(url, version)));

  const [bin, downloaded] = [join(prefix, "bin"), join(prefix, "download")];
  mkdirSync(bin, { recursive: true });
  await writeFile(downloaded, (await get(url)).chunks(FETCH_LIMITS.downloadBytes));
  if (hexOf(await digestOfFile(downloaded)) !== expected)
    throw new Error(`${url} does not have its published checksum`);

  if (/\.(tar\.gz|tgz)$/.test(url)) await extractProgram(downloaded, name, bin);
  else renameSync(downloaded, join(bin, name));
  rmSync(downloaded, { force: true });
  chmodSync(join(bin, name), 0o755);
}

async function releaseVersion({ version }: MakersRelease, wanted: string): Promise<string> {
  if (/^\d+\.\d+\.\d+$/.test(wanted)) return wanted;
  const found = typeof version === "string" ? version : await textAt(version(wanted));
  const whole = /^v?(\d+\.\d+\.\d+)\s*$/.exec(found)?.[1];
  if (!whole || (wanted && !whole.startsWith(`${wanted}.`))) throw new Error(`no download of ${wanted} is known`);
  return whole;
}

/** Reads `sha256sum`'s format, or a file that holds one bare sum. */
function checksumOf(file: string, sums: string): string {
  for (const line of sums.trim().split("\n")) {
    const [sum = "", named = file] = line.trim().split(/\s+\*?/);
    if (basename(named) === file && /^[0-9a-f]{64}$/.test(sum)) return sum;
  }
  throw new Error(`no checksum of ${file} is published`);
}

function extractProgram(archive: string, name: string, bin: string): Promise<void> {
  return extract({
    file: archive,
    cwd: bin,
    filter: (path, entry) => basename(path) === name && "type" in entry && entry.type === "File",
    onReadEntry: (entry) => {
      entry.path = name;
    },
  });
}

async function get(url: string): Promise<HttpResponse> {
  const response = await send(new URL(url), {}, {});
  if (response.status === 200) return response;
  await response.discard();
  throw new Error(`${url} answered ${describeStatus(response.status)}`);
}

async function textAt(url: string): Promise<string> {
  return String(await (await get(url)).bytes());
}
