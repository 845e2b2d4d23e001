import { type IncomingMessage, request as requestPlain } from "node:http";
import { type RequestOptions, request as requestSecure } from "node:https";
import { text } from "node:stream/consumers";
import { ApiError } from "./api-error.ts";
import { impersonation } from "./kubeconfig/credentials.ts";
import type { ConnectOptions } from "./kubeconfig/load.ts";
import { Login } from "./kubeconfig/login.ts";

const CONNECT_TIMEOUT_MS = 10_000;

export interface HttpRequest {
  method: string;
  path: string;
  headers: Record<string, string>;
  body?: string;
  /** For the whole exchange, the response's body included. */
  timeoutMs: number;
  signal?: AbortSignal;
  /** The user to act as, in place of whomever the kubeconfig acts as. */
  impersonate?: string;
  /** Awaited last, since getting credentials can take minutes. It throws to stop the request. */
  beforeSend?(): Promise<void>;
}

/** Sends single requests to one API server over kept-alive connections. It never retries. */
export class Transport {
  readonly server: string;
  readonly context: string;
  /** Until the server has answered once, a failure more likely means a wrong address than a restart. */
  hasAnswered = false;
  readonly login: Login;

  constructor(source: ConnectOptions) {
    this.login = new Login(source);
    this.server = this.login.profile.cluster.server;
    this.context = this.login.profile.context;
  }

  /** The proxy's host, without the password that its URL may hold. */
  get proxy(): string | undefined {
    return URL.parse(this.login.profile.cluster["proxy-url"] ?? "")?.host;
  }

  async send(request: HttpRequest): Promise<IncomingMessage> {
    const { method, path, headers, body, impersonate } = request;
    const credentials = await this.login.credentials();
    await request.beforeSend?.();
    request.signal?.throwIfAborted();
    const response = await exchange(`${this.server}${path}`, request, {
      ...credentials.options,
      method,
      headers: {
        "User-Agent": "addonctl",
        // Without a length, Node sends the body of a DELETE in a way that no server reads.
        ...(body && { "Content-Length": Buffer.byteLength(body) }),
        ...credentials.options.headers,
        ...impersonation(impersonate ? { as: impersonate } : this.login.profile.user),
        ...headers,
      },
    });
    this.hasAnswered = true;
    const status = response.statusCode ?? 0;
    if (status === 401) this.login.discard(credentials);
    if (status >= 300) throw new ApiError(status, await text(response), response.headers["retry-after"]);
    return response;
  }

  close(): void {
    this.login.close();
  }
}

function exchange(
  url: string,
  { body, timeoutMs, signal }: HttpRequest,
  options: RequestOptions,
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const outgoing = (url.startsWith("http:") ? requestPlain : requestSecure)(url, options);
    const cleanUp = (): void => {
      clearTimeout(whole);
      clearTimeout(connecting);
      signal?.removeEventListener("abort", abort);
    };
    // A request that waits for a proxy's tunnel has no socket yet, and reports nothing when it is destroyed.
    const fail = (error: Error): void => {
      outgoing.destroy(error);
      cleanUp();
      reject(error);
    };
    const giveUpAfter = (ms: number): NodeJS.Timeout =>
      setTimeout(() => fail(Object.assign(new Error(`no answer within ${ms / 1000}s`), { code: "ETIMEDOUT" })), ms);
    const [whole, connecting] = [giveUpAfter(timeoutMs), giveUpAfter(CONNECT_TIMEOUT_MS)];
    const abort = (): void => fail(new Error("aborted"));
    signal?.addEventListener("abort", abort);
    outgoing.on("socket", (socket) => {
      if (socket.connecting) socket.once("connect", () => clearTimeout(connecting));
      else clearTimeout(connecting);
    });
    outgoing.on("close", cleanUp).on("response", resolve).on("error", fail).end(body);
  });
}
