import { createReadStream } from "node:fs";
import { STATUS_CODES } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Dispatcher } from "undici";
import { AddonctlError, messageOf } from "../model/errors.ts";
import { isThisMachine } from "../model/http.ts";
import { checkReferral, checkUrl, notCached, parseUrl, shownUrl } from "./check-url.ts";
import type { FetchOptions } from "./fetch-options.ts";
import { FETCH_LIMITS, limited, tooLarge } from "./limits.ts";

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const RETRY_DELAYS_MS = [200, 1000];
const LONGEST_RETRY_AFTER_MS = 10_000;
const BROKEN_CONNECTION = new Set(["ECONNRESET", "EPIPE", "UND_ERR_SOCKET"]);

/** The server gave no answer, as opposed to a refusal. Only then may a cached copy stand in. */
export class Unreachable extends AddonctlError {
  constructor(url: URL, problem: string, cause?: unknown) {
    super("fetch-failed", `cannot reach ${shownUrl(url)}: ${problem}`, {
      remedies: ["Check the address and the network. HTTPS_PROXY names a proxy, and NODE_EXTRA_CA_CERTS a private CA."],
      cause,
    });
  }
}

export interface HttpRequest {
  method?: "GET" | "HEAD" | "POST" | "PUT";
  headers?: Record<string, string>;
  /** Goes to the first URL's origin only, wherever that redirects. */
  authorization?: string;
  body?: Uint8Array | string | { file: string };
}

export interface HttpResponse {
  /** After redirects. */
  url: URL;
  status: number;
  header(name: string): string | undefined;
  chunks(limitBytes: number): AsyncIterable<Uint8Array>;
  bytes(): Promise<Buffer>;
  discard(): Promise<void>;
}

/** One request under the rules of trust, which hold for each redirect too. */
export async function send(first: URL, request: HttpRequest, options: FetchOptions): Promise<HttpResponse> {
  let url = first;
  for (let redirects = 0; redirects <= FETCH_LIMITS.redirects; redirects++) {
    checkUrl(url, options);
    if (options.offline) throw notCached(shownUrl(url));
    const response = await withRetries(url, url.origin === first.origin ? request : withoutCredentials(request));
    const location = response.header("location");
    if (!REDIRECTS.has(response.status) || !location) return response;
    await response.discard();
    const next = parseUrl(location, url);
    checkReferral(url, next);
    url = next;
  }
  throw new AddonctlError("fetch-failed", `${shownUrl(first)} redirects more than ${FETCH_LIMITS.redirects} times`, {
    remedies: ["Check the address."],
  });
}

export function describeStatus(status: number): string {
  return `${status} ${STATUS_CODES[status] ?? ""}`.trim();
}

export function basicAuthorization(username: string, password: string): string {
  return `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}`;
}

/** The one form that is ever posted holds an identity token. */
function withoutCredentials({ method, headers, body }: HttpRequest): HttpRequest {
  return method === "POST" ? { method, headers } : { method, headers, body };
}

async function withRetries(url: URL, request: HttpRequest): Promise<HttpResponse> {
  for (let attempt = 0; ; attempt++) {
    const delay = RETRY_DELAYS_MS[attempt];
    const response = await sendOnce(url, request).catch((cause) => {
      if (delay !== undefined && BROKEN_CONNECTION.has(cause.code)) return undefined;
      throw new Unreachable(url, cause.reason ?? (messageOf(cause) || cause.code), cause);
    });
    if (response && response.status !== 429 && response.status < 500) return response;
    await response?.discard();
    if (response && delay === undefined) throw new Unreachable(url, describeStatus(response.status));
    await sleep(Math.min(Number(response?.header("retry-after")) * 1000 || Number(delay), LONGEST_RETRY_AFTER_MS));
  }
}

let agents: { direct: Dispatcher; proxied: Dispatcher } | undefined;

async function sendOnce(url: URL, { method, headers, authorization, body }: HttpRequest): Promise<HttpResponse> {
  // It is slow to load, and a warm cache needs none of it.
  const { default: undici } = await import("undici");
  const settings = { connectTimeout: FETCH_LIMITS.connectMs };
  agents ??= { direct: new undici.Agent(settings), proxied: new undici.EnvHttpProxyAgent(settings) };
  const reply = await (isThisMachine(url) ? agents.direct : agents.proxied).request({
    origin: url.origin,
    path: `${url.pathname}${url.search}`,
    method: method ?? "GET",
    headers: { "user-agent": "addonctl", ...headers, ...(authorization ? { authorization } : {}) },
    body: typeof body === "object" && "file" in body ? createReadStream(body.file) : body,
    // A registry may take long to answer once it has a large layer.
    headersTimeout: method === "PUT" ? FETCH_LIMITS.requestMs : FETCH_LIMITS.silenceMs,
    bodyTimeout: FETCH_LIMITS.silenceMs,
    signal: AbortSignal.timeout(FETCH_LIMITS.requestMs),
  });
  return asResponse(url, reply);
}

function asResponse(url: URL, { statusCode, headers, body }: Dispatcher.ResponseData): HttpResponse {
  const header = (name: string): string | undefined => headers[name]?.toString();
  async function* chunks(limitBytes: number): AsyncIterable<Uint8Array> {
    try {
      if (Number(header("content-length")) > limitBytes) throw tooLarge(shownUrl(url), limitBytes);
      yield* limited(body, shownUrl(url), limitBytes);
    } catch (cause) {
      body.on("error", () => {}).destroy();
      throw cause instanceof AddonctlError ? cause : new Unreachable(url, messageOf(cause), cause);
    }
  }
  const bytes = (): Promise<Buffer> => buffer(chunks(FETCH_LIMITS.replyBytes));
  return { url, status: statusCode, header, chunks, bytes, discard: () => body.dump() };
}
