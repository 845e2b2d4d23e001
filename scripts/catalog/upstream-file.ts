import { download } from "../../src/fetch/download.ts";
import type { FetchOptions } from "../../src/fetch/fetch-options.ts";
import { commitOf } from "../../src/fetch/git.ts";
import { readText } from "../../src/input/text.ts";
import { filled } from "../../src/model/package-file.ts";
import type { Subject, UpstreamFile } from "./reader.ts";

const answers = new Map<string, Promise<string>>();

function once(key: string, ask: () => Promise<string>): Promise<string> {
  if (!answers.has(key)) answers.set(key, ask());
  return answers.get(key) as Promise<string>;
}

/** The file as it speaks of one release, and a link to it. An old release may have had no such file. */
export async function readUpstreamFile(
  { repository, ref, path }: UpstreamFile,
  release: Partial<Subject>,
  fetch: FetchOptions,
): Promise<{ text: string; url: string } | undefined> {
  const home = `https://github.com/${repository}`;
  const place = `${ref ?? (await once(home, () => commitOf(home, "HEAD", fetch)))}/${path}`;
  const address = `https://raw.githubusercontent.com/${repository}/${filled(place, release)}`;
  try {
    return {
      text: await once(address, async () => readText((await download(address, fetch)).file)),
      url: `${home}/blob/${place}`,
    };
  } catch (error) {
    if (place.includes("{") && /answered 404/.test((error as Error).message)) return undefined;
    throw error;
  }
}
