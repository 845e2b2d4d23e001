import type { IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import pLimit from "p-limit";
import type { Untyped } from "../model/object.ts";
import type { Discovery } from "./discovery.ts";
import { type RetryOptions, withRetries } from "./retry.ts";
import type { HttpRequest, Transport } from "./transport.ts";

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
  timeoutMs?: number;
}

export interface Call {
  method?: string;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
  contentType?: string;
  accept?: string;
}

/** The part that all clients of one cluster share. */
export class Connection {
  discovery?: Promise<Discovery>;
  private readonly queue = pLimit(CONCURRENT_REQUESTS);

  constructor(readonly transport: Transport) {}

  request(path: string, call: Call, scope: Scope): Promise<Untyped> {
    const request = httpRequest(path, call, scope);
    const isWrite = request.method !== "GET" && !call.query?.dryRun;
    const send = async (): Promise<unknown> => {
      if (isWrite) await scope.beforeWrite?.();
      scope.signal?.throwIfAborted();
      // A write that is cut off may still land, later than whatever was meant to undo it.
      return json(await this.transport.send(isWrite ? { ...request, signal: undefined } : request));
    };
    return withRetries(this.transport, scope.urgent ? send : () => this.queue(send), scope);
  }

  stream(path: string, call: Call, scope: Scope): Promise<IncomingMessage> {
    return withRetries(this.transport, () => this.transport.send(httpRequest(path, call, scope)), scope);
  }
}

function httpRequest(
  path: string,
  { method = "GET", query = {}, body, contentType, accept }: Call,
  scope: Scope,
): HttpRequest {
  const parameters = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return {
    method,
    path: parameters.length > 0 ? `${path}?${new URLSearchParams(parameters as [string, string][])}` : path,
    headers: {
      Accept: accept ?? "application/json",
      ...(body !== undefined && { "Content-Type": contentType ?? "application/json" }),
      ...(scope.impersonate && { "Impersonate-User": scope.impersonate }),
    },
    body: body === undefined ? undefined : JSON.stringify(body),
    timeoutMs: scope.timeoutMs ?? REQUEST_TIMEOUT_MS,
    signal: scope.signal,
  };
}
