import { type Agent, type IncomingMessage, request as requestPlain } from "node:http";
import { type RequestOptions, request as requestSecure } from "node:https";
import { text } from "node:stream/consumers";
import { AddonctlError, messageOf } from "../model/errors.ts";
import { ApiError } from "./api-error.ts";
import { type ConnectOptions, loadKubeconfig } from "./kubeconfig.ts";

/** Credential plugins cache until their token expires, so asking again this often is cheap. */
const CREDENTIALS_FRESH_MS = 60_000;
const PLUGIN_TIMEOUT_MS = 120_000;
const CONNECT_TIMEOUT_MS = 10_000;

export interface HttpRequest {
  method: string;
  path: string;
  headers: Record<string, string>;
  body?: string;
  /** For the whole exchange, the response's body included. */
  timeoutMs: number;
  signal?: AbortSignal;
}

/** Sends single requests to one API server over kept-alive connections. It never retries. */
export class Transport {
  readonly server: string;
  readonly context: string;
  /** Until the server has answered once, a failure more likely means a wrong address than a restart. */
  hasAnswered = false;
  private config;
  private credentials?: { options: Promise<RequestOptions>; at: number };
  private agent?: { agent: Agent; certificate: string };

  constructor(private readonly source: ConnectOptions) {
    this.config = loadKubeconfig(source);
    this.server = this.config.getCurrentCluster()?.server.replace(/\/$/, "") ?? "";
    this.context = this.config.currentContext;
  }

  /** After a 401: reads the kubeconfig again, which also empties the plugin's cache. */
  forgetCredentials(): void {
    const fresh = loadKubeconfig({ ...this.source, context: this.context });
    // Someone may have pointed the context at another cluster since, whose credentials are not for this one.
    if (fresh.getCurrentCluster()?.server === this.config.getCurrentCluster()?.server) this.config = fresh;
    this.credentials = undefined;
  }

  async send({ method, path, headers, body, timeoutMs, signal }: HttpRequest): Promise<IncomingMessage> {
    const options = await this.currentCredentials();
    signal?.throwIfAborted();
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const send = this.server.startsWith("http:") ? requestPlain : requestSecure;
      const outgoing = send(`${this.server}${path}`, {
        ...options,
        method,
        // Without a length, Node sends the body of a DELETE in a way that no server reads.
        headers: {
          "User-Agent": "addonctl",
          ...(body && { "Content-Length": Buffer.byteLength(body) }),
          ...options.headers,
          ...headers,
        },
      });
      const giveUp = (ms: number) => (): void => {
        outgoing.destroy(Object.assign(new Error(`no answer within ${ms / 1000}s`), { code: "ETIMEDOUT" }));
      };
      const whole = setTimeout(giveUp(timeoutMs), timeoutMs);
      const connecting = setTimeout(giveUp(CONNECT_TIMEOUT_MS), CONNECT_TIMEOUT_MS);
      const abort = (): void => void outgoing.destroy(new Error("aborted"));
      signal?.addEventListener("abort", abort);
      outgoing.on("socket", (socket) => {
        if (socket.connecting) socket.once("connect", () => clearTimeout(connecting));
        else clearTimeout(connecting);
      });
      outgoing.on("close", () => {
        clearTimeout(whole);
        clearTimeout(connecting);
        signal?.removeEventListener("abort", abort);
      });
      outgoing.on("response", resolve).on("error", reject).end(body);
    });
    this.hasAnswered = true;
    const status = response.statusCode ?? 0;
    if (status >= 300) throw new ApiError(status, await text(response), response.headers["retry-after"]);
    return response;
  }

  close(): void {
    this.agent?.agent.destroy();
  }

  private currentCredentials(): Promise<RequestOptions> {
    if (!this.credentials || Date.now() - this.credentials.at > CREDENTIALS_FRESH_MS) {
      this.credentials = { options: this.readCredentials(), at: Date.now() };
    }
    return this.credentials.options;
  }

  private async readCredentials(): Promise<RequestOptions> {
    const options: RequestOptions = {};
    const tooSlow = new Promise((_, reject) => setTimeout(reject, PLUGIN_TIMEOUT_MS, new Error("no answer")).unref());
    try {
      await Promise.race([this.config.applyToHTTPSOptions(options), tooSlow]);
    } catch (cause) {
      this.credentials = undefined;
      // A parse error would quote the plugin's output, which is the credential.
      const why = cause instanceof SyntaxError ? "its plugin did not print JSON" : messageOf(cause).trim();
      throw new AddonctlError(
        "cluster-unreachable",
        `Could not get the credentials of context ${this.context}: ${why}`,
        {
          remedies: ["Log in again, and check that kubectl get namespaces works."],
        },
      );
    }
    // client-node makes a new agent each time, and none that keeps its connections.
    const certificate = String(options.cert);
    if (this.agent?.certificate !== certificate) {
      const agent = options.agent as Agent & { keepAlive: boolean };
      agent.keepAlive = true;
      this.agent = { agent, certificate };
    }
    return { ...options, agent: this.agent.agent };
  }
}
