import semver from "semver";
import { readText } from "../../input/text.ts";
import { parseYaml } from "../../input/yaml.ts";
import { AddonctlError } from "../../model/errors.ts";
import { isMap, type Untyped } from "../../model/object.ts";
import { didYouMean, listed } from "../../model/words.ts";
import { checkReferral, parseUrl, shownUrl } from "../check-url.ts";
import { download } from "../download.ts";
import type { FetchOptions } from "../fetch-options.ts";

/** The archive of a chart in a Helm repository, checked against the digest in its index. */
export async function downloadFromIndex(
  repo: string,
  chart: string,
  version: string | undefined,
  options: FetchOptions,
): Promise<string> {
  const base = parseUrl(repo);
  base.pathname = base.pathname.replace(/\/?$/, "/");
  const entries = await entriesOf(chart, base, options);
  const chosen = newestIn(
    entries.map((entry) => String(entry.version)),
    version,
    `the chart ${chart} in ${shownUrl(base)}`,
  );
  const { urls, digest } = entries.find((entry) => String(entry.version) === chosen);
  const url = parseUrl(String(urls[0]), base);
  checkReferral(base, url);
  if (url.origin === base.origin) [url.username, url.password] = [base.username, base.password];
  return download(url.href, { ...options, sha256: digest ? String(digest) : undefined });
}

async function entriesOf(chart: string, base: URL, options: FetchOptions): Promise<Untyped[]> {
  const url = new URL("index.yaml", base);
  const text = readText(await download(url.href, options));
  const [index]: Untyped[] = parseYaml(text, shownUrl(url), { textFields: new Set(["version", "digest"]) });
  const charts = isMap(index?.entries) ? index.entries : {};
  if (Array.isArray(charts[chart])) return charts[chart].filter((entry) => entry?.urls?.[0]);
  throw new AddonctlError("invalid-package", `${shownUrl(url)} lists no chart named ${chart}`, {
    remedies: [didYouMean(chart, Object.keys(charts))[0] ?? "Check the chart's name and its repository."],
  });
}

/** As in Helm: the very version if it is there, else the newest in the range, and with no range the newest release. */
export function newestIn(versions: string[], range: string | undefined, what: string): string {
  const found = versions.find((version) => version === range) ?? semver.maxSatisfying(versions, range ?? "*");
  if (found) return found;
  throw new AddonctlError("invalid-package", `${what} has no version ${range ?? "that is not a pre-release"}`, {
    remedies: [`Its versions are ${listed(versions) || "none"}.`],
  });
}
