import * as z from "zod";
import { checkReferral, parseUrl } from "../check-url.ts";
import type { FetchOptions } from "../fetch-options.ts";
import { basicAuthorization, type HttpRequest, send } from "../http.ts";
import { parseJson } from "../json.ts";
import { type Credentials, IDENTITY_TOKEN } from "./credentials.ts";

const tokenSchema = z.object({ token: z.string().optional(), access_token: z.string().optional() });

export interface Challenge {
  registry: URL;
  /** The registry's `WWW-Authenticate` header. */
  header: string;
  scope: string;
}

/** The `Authorization` header that answers a registry's challenge, if one can be had. */
export async function authorize(
  { registry, header, scope }: Challenge,
  credentials: Credentials | undefined,
  options: FetchOptions,
): Promise<string | undefined> {
  const basic = credentials && basicAuthorization(credentials.username, credentials.password);
  const bearer = /(?:^|,)\s*Bearer\s(.*)/i.exec(header)?.[1] ?? "";
  const realm = parameter(bearer, "realm");
  if (!realm) return basic;
  const url = parseUrl(realm);
  checkReferral(registry, url);
  const service = parameter(bearer, "service");
  // Behind a proxy, the registry may know the repository by another name.
  const scopes = [...new Set([scope, ...(parameter(bearer, "scope")?.match(/\S+/g) ?? [])])];
  const response =
    credentials?.username === IDENTITY_TOKEN
      ? await send(url, tokenTrade(credentials.password, service, scopes), options)
      : await send(tokenUrl(url, service, scopes), { authorization: basic }, options);
  const reply = parseJson(tokenSchema, await response.bytes());
  const token = reply?.token || reply?.access_token;
  return response.status === 200 && token ? `Bearer ${token}` : undefined;
}

function parameter(challenge: string, name: string): string | undefined {
  const pairs = [...challenge.matchAll(/(\w+)=(?:"([^"]*)"|([^\s,]*))/g)];
  const [, , quoted, bare] = pairs.find(([, key]) => key?.toLowerCase() === name) ?? [];
  return quoted ?? bare;
}

function tokenUrl(realm: URL, service: string | undefined, scopes: string[]): URL {
  const url = new URL(realm);
  if (service) url.searchParams.set("service", service);
  for (const scope of scopes) url.searchParams.append("scope", scope);
  return url;
}

function tokenTrade(token: string, service: string | undefined, scopes: string[]): HttpRequest {
  const query = { ...(service ? { service } : {}), scope: scopes.join(" ") };
  const form = { ...query, grant_type: "refresh_token", refresh_token: token, client_id: "addonctl" };
  return {
    method: "POST",
    headers: { "content-type": "application/x-www-form-urlencoded" },
    body: new URLSearchParams(form).toString(),
  };
}
