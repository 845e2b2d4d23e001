import { AddonctlError } from "../model/errors.ts";
import { isThisMachine } from "../model/http.ts";
import type { FetchOptions } from "./fetch-options.ts";

const DEFAULT_PORTS: Record<string, string> = { "https:": "443", "oci:": "443", "ssh:": "22", "http:": "80" };
const PROTECTED = new Set(["https:", "oci:", "ssh:"]);
const PLAIN = new Set(["http:", "git:"]);

/** A URL for messages, without the parts that may hold a secret. */
export function shownUrl(url: URL): string {
  return `${url.protocol}//${url.host}${url.pathname}`;
}

export function parseUrl(text: string, base?: URL): URL {
  if (URL.canParse(text, base?.href)) return new URL(text, base);
  throw new AddonctlError("invalid-input", `"${text.replace(/\/\/.*@/, "//")}" is not a URL`, {
    remedies: ["Write it like https://example.com/path."],
  });
}

/** Throws unless this URL is trusted. It goes before the cache too, so that a full cache allows no more than an empty one. */
export function checkUrl(url: URL, { allowHosts }: FetchOptions): void {
  if (!PROTECTED.has(url.protocol) && !(PLAIN.has(url.protocol) && isThisMachine(url))) {
    const problem = PLAIN.has(url.protocol) ? "is not encrypted, which is for loopback only" : "cannot be fetched";
    throw new AddonctlError("untrusted", `${shownUrl(url)} ${problem}`, { remedies: ["Use an https:// URL."] });
  }
  const host = url.hostname.toLowerCase();
  const spellings = [host, `${host}:${url.port || DEFAULT_PORTS[url.protocol]}`];
  if (allowHosts?.length && !allowHosts.some((allowed) => spellings.includes(allowed.toLowerCase()))) {
    throw new AddonctlError("untrusted", `${shownUrl(url)} is on a host that --allow-host does not name`, {
      remedies: [`If you trust it, add --allow-host ${url.host}.`],
    });
  }
}

/** For a URL that a server names. No server may turn addonctl against this machine's own ports. */
export function checkReferral(from: URL, to: URL): void {
  if (isThisMachine(from) || !isThisMachine(to)) return;
  throw new AddonctlError("untrusted", `${from.host} points at ${shownUrl(to)}, which is on this machine`, {
    remedies: [`Tell whoever runs ${from.host}.`],
  });
}

export function notCached(what: string): AddonctlError {
  return new AddonctlError("fetch-failed", `${what} is not in the cache`, {
    remedies: ["Run the command once with the network and without --offline, or use a mirror."],
  });
}
