import { readText } from "../../input/text.ts";
import { parseYaml } from "../../input/yaml.ts";
import { AddonctlError } from "../../model/errors.ts";
import { isMap, type Untyped } from "../../model/object.ts";
import { didYouMean } from "../../model/words.ts";
import { checkReferral, parseUrl, shownUrl } from "../check-url.ts";
import { download } from "../download.ts";
import type { FetchOptions } from "../fetch-options.ts";
import { parseReference } from "../oci/reference.ts";
import { pullFromRegistry } from "./registry.ts";
import { newestIn } from "./versions.ts";

export interface Entry {
  version: string;
  url: string;
  digest?: string;
  appVersion?: string;
  kubeVersion?: string;
}

/** An index can take seconds to parse, and each release and step of an add-on asks for the same entries. */
const parsed = new Map<string, { digest: string; entries: Entry[] }>();

/** The archive of a chart in a Helm repository, checked against the digest in its index. */
export async function downloadFromIndex(
  repo: string,
  chart: string,
  version: string | undefined,
  options: FetchOptions,
): Promise<string> {
  const base = baseOf(repo);
  const entries = await indexEntries(repo, chart, options);
  const chosen = newestIn(
    entries.map((entry) => entry.version),
    version,
    `the chart ${chart} in ${shownUrl(base)}`,
  );
  const entry = entries.find((each) => each.version === chosen) as Entry;
  const url = inRepository(entry.url, base);
  const isInRegistry = url.protocol === "oci:";
  checkReferral(base, isInRegistry ? new URL(`https://${parseReference(entry.url).host}`) : url);
  if (isInRegistry) return pullFromRegistry(entry.url, chosen, options);
  if (url.origin === base.origin) [url.username, url.password] = [base.username, base.password];
  return (await download(url.href, { ...options, sha256: entry.digest })).file;
}

function baseOf(repo: string): URL {
  const base = parseUrl(repo);
  base.pathname = base.pathname.replace(/\/?$/, "/");
  return base;
}

/** As in Helm, the repository's query, which may be a signature, goes on to the files that it names by a path. */
function inRepository(address: string, base: URL): URL {
  const url = parseUrl(address, base);
  if (!URL.canParse(address) && url.origin === base.origin) url.search ||= base.search;
  return url;
}

/** What a repository's index says of each version of a chart. */
export async function indexEntries(repo: string, chart: string, options: FetchOptions): Promise<Entry[]> {
  const url = inRepository("index.yaml", baseOf(repo));
  const { file, digest } = await download(url.href, options);
  const key = `${shownUrl(url)} ${chart}`;
  const known = parsed.get(key);
  if (known?.digest === digest) return known.entries;
  const entries = parseEntries(readText(file), chart, url);
  parsed.set(key, { digest, entries });
  return entries;
}

function parseEntries(text: string, chart: string, url: URL): Entry[] {
  const [index]: Untyped[] = parseYaml(text, shownUrl(url), {
    textFields: new Set(["version", "digest", "appVersion", "kubeVersion"]),
  });
  const charts = isMap(index?.entries) ? index.entries : {};
  if (Array.isArray(charts[chart])) {
    const entries = charts[chart]
      .filter((entry) => entry?.urls?.[0])
      .map(({ version, urls, digest, appVersion, kubeVersion }) => ({
        version: String(version),
        url: String(urls[0]),
        digest: digest ? String(digest) : undefined,
        appVersion: appVersion ? String(appVersion) : undefined,
        kubeVersion: kubeVersion ? String(kubeVersion) : undefined,
      }));
    // Copied, since a slice of a text keeps all of it in memory.
    return structuredClone(entries);
  }
  throw new AddonctlError("invalid-package", `${shownUrl(url)} lists no chart named ${chart}`, {
    remedies: [didYouMean(chart, Object.keys(charts))[0] ?? "Check the chart's name and its repository."],
  });
}
