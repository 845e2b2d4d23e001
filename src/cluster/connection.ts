import type { IncomingMessage } from "node:http";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import pLimit from "p-limit";
import { warningsIn } from "../model/http.ts";
import type { Untyped } from "../model/object.ts";
import { Discovery } from "./discovery.ts";
import { type RetryOptions, withRetries } from "./retry.ts";
import type { HttpRequest, Transport } from "./transport.ts";
import { encodeBody } from "./wire.ts";

const CONCURRENT_REQUESTS = 16;
/** Just above the API server's own limit, so that its more telling answer arrives first. */
const REQUEST_TIMEOUT_MS = 65_000;

/** What every request of one client is subject to. */
export interface Scope extends RetryOptions {
  /** Awaited before each attempt at a write. It throws to stop the write. */
  beforeWrite?(): Promise<void>;
  /** The user to act as, such as `system:serviceaccount:NAMESPACE:NAME`. */
  impersonate?: string;
  /** Does not queue behind other requests, which a Lease's renewal cannot afford. */
  urgent?: boolean;
  /** Queues ahead of the requests that lack this. */
  goesFirst?: boolean;
  timeoutMs?: number;
  /** Is told what the server warns of in the objects that are applied. */
  onWarning?(message: string): void;
}

export interface Call {
  method?: string;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
  contentType?: string;
  accept?: string;
  /** So that a later request opens a new connection, which a balancer may give to another server. */
  closesConnection?: boolean;
  onWarning?(text: string): void;
}

/** The part that all clients of one cluster share. */
export class Connection {
  private discovered?: Promise<Discovery>;
  private readonly limit = pLimit(CONCURRENT_REQUESTS);
  private readonly queues: Record<"first" | "rest", (() => Promise<void>)[]> = { first: [], rest: [] };

  constructor(readonly transport: Transport) {}

  discovery(refresh: boolean): Promise<Discovery> {
    if (refresh || !this.discovered) {
      // It is shared, so no one caller's signal may end it.
      this.discovered = Discovery.read((path, { accept, patienceMs } = {}) =>
        this.request(path, { accept }, { patienceMs }),
      );
      this.discovered.catch(() => {
        this.discovered = undefined;
      });
    }
    return this.discovered;
  }

  request(path: string, call: Call, scope: Scope): Promise<Untyped> {
    const request = httpRequest(path, call, scope);
    const isWrite = request.method !== "GET" && !call.query?.dryRun;
    const mayWrite = async (): Promise<void> => {
      await scope.beforeWrite?.();
      scope.signal?.throwIfAborted();
    };
    const send = async (): Promise<unknown> => {
      scope.signal?.throwIfAborted();
      // A write that is cut off may still land, later than whatever was meant to undo it.
      const response = await this.transport.send(
        isWrite ? { ...request, signal: undefined, beforeSend: mayWrite } : request,
      );
      // Node reads headers as Latin-1.
      const warnings = Buffer.from(response.headers.warning ?? "", "latin1").toString();
      for (const { text } of warningsIn(warnings)) call.onWarning?.(text);
      return json(response);
    };
    return withRetries(this.transport, scope.urgent ? send : () => this.inTurn(send, scope), scope);
  }

  private inTurn(send: () => Promise<unknown>, { goesFirst }: Scope): Promise<unknown> {
    const { first, rest } = this.queues;
    return new Promise((resolve, reject) => {
      (goesFirst ? first : rest).push(() => send().then(resolve, reject));
      void this.limit(() => (first.shift() ?? rest.shift())?.());
    });
  }

  /** The lines of a text that begin in a certain way. The text may be too large to keep. */
  linesOf(path: string, prefix: string, scope: Scope): Promise<string[]> {
    const read = async (): Promise<string[]> => {
      const response = await this.transport.send(httpRequest(path, { accept: "text/plain" }, scope));
      const kept: string[] = [];
      for await (const line of createInterface({ input: response })) if (line.startsWith(prefix)) kept.push(line);
      return kept;
    };
    return withRetries(this.transport, read, scope);
  }

  stream(path: string, call: Call, scope: Scope): Promise<IncomingMessage> {
    return withRetries(this.transport, () => this.transport.send(httpRequest(path, call, scope)), scope);
  }
}

function httpRequest(
  path: string,
  { method = "GET", query = {}, body, contentType, accept, closesConnection }: Call,
  scope: Scope,
): HttpRequest {
  const parameters = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return {
    method,
    path: parameters.length > 0 ? `${path}?${new URLSearchParams(parameters as [string, string][])}` : path,
    headers: {
      Accept: accept ?? "application/json",
      ...(closesConnection && { Connection: "close" }),
      ...(body !== undefined && { "Content-Type": contentType ?? "application/json" }),
    },
    body: body === undefined ? undefined : encodeBody(body),
    timeoutMs: scope.timeoutMs ?? REQUEST_TIMEOUT_MS,
    signal: scope.signal,
    impersonate: scope.impersonate,
  };
}
