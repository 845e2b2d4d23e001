import { readFileSync } from "node:fs";
import type { OutgoingHttpHeaders } from "node:http";
import type { RequestOptions } from "node:https";
import { type ConnectionOptions, createSecureContext } from "node:tls";
import { KubeConfig } from "@kubernetes/client-node/dist/config.js";
import { newClusters, newUsers } from "@kubernetes/client-node/dist/config_types.js";
import { isLoopback } from "../../model/http.ts";
import { runPlugin } from "./plugin.ts";
import type { Profile } from "./profile.ts";

/** Token files and certificates are rotated on disk, and client-go reads them again as often. */
const FILES_FRESH_MS = 60_000;

export interface Credentials {
  /** With an agent that has the proxy and the TLS settings. */
  options: RequestOptions;
  expiresAt: number;
}

/** Gives a function that reads a profile's credentials anew. An auth provider keeps its refreshed token in between. */
export function credentialsOf({ cluster, user: given }: Profile): () => Promise<Credentials> {
  const server = new URL(cluster.server);
  const isPlain = server.protocol === "http:";
  // Credentials never cross a network in the clear.
  const { exec, tokenFile, as: _as, ...user } = isPlain && !isLoopback(server) ? ({} as Profile["user"]) : given;
  const hasOwn = tokenFile || user.token || user.username || user["client-key"] || user["client-key-data"];
  const settings = {
    ...cluster,
    // client-node only speaks plain HTTP, as to `kubectl proxy`, when told not to verify TLS.
    ...(isPlain && { "insecure-skip-tls-verify": true }),
    // Go leaves the server's name for a SOCKS proxy to resolve.
    "proxy-url": cluster["proxy-url"]?.replace(/^socks5:/, "socks5h:"),
  };
  const config = new KubeConfig();
  config.loadFromOptions({
    clusters: newClusters([{ name: "only", cluster: settings }]),
    users: newUsers([{ name: "only", user }]),
    contexts: [{ name: "only", cluster: "only", user: "only" }],
    currentContext: "only",
  });
  return async () => {
    const issued = exec && !hasOwn ? await runPlugin(exec, cluster) : undefined;
    const options: RequestOptions & Pick<ConnectionOptions, "secureContext"> = {
      cert: issued?.clientCertificateData || undefined,
      key: issued?.clientKeyData || undefined,
    };
    await config.applyToHTTPSOptions(options);
    // Node would parse the certificates anew for each connection, and each watch takes one.
    // Go trusts any certificate in the kubeconfig, and OpenSSL by default only a self-signed one.
    options.secureContext = createSecureContext({ ...options, allowPartialTrustChain: true });
    const token = tokenFile ? readFileSync(tokenFile, "utf8").trim() : issued?.token;
    if (token) options.headers = { Authorization: `Bearer ${token}` };
    // A plugin's credential that names no end lasts until it is refused.
    const expiresAt = issued ? Date.parse(issued.expirationTimestamp ?? "") || Infinity : Date.now() + FILES_FRESH_MS;
    return { options, expiresAt };
  };
}

/** The headers by which a request acts as another user. */
export function impersonation(user: Profile["user"]): OutgoingHttpHeaders {
  if (!user.as) return {};
  const extras = Object.entries(user["as-user-extra"] ?? {});
  const headerName = (key: string): string =>
    encodeURIComponent(key).replace(/[()]/g, (each) => (each === "(" ? "%28" : "%29"));
  return {
    "Impersonate-User": user.as,
    ...(user["as-uid"] && { "Impersonate-Uid": user["as-uid"] }),
    ...(user["as-groups"] && { "Impersonate-Group": user["as-groups"] }),
    ...Object.fromEntries(extras.map(([key, values]) => [`Impersonate-Extra-${headerName(key)}`, values])),
  };
}
