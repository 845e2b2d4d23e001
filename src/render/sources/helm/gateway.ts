// Helm asks an API server for what `lookup` finds. It gets this one, which only reads, and shows the cluster as of the step.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { isBuiltinNamespaced } from "../../../model/builtin-apis.ts";
import { messageOf } from "../../../model/errors.ts";
import { groupOf, parseApi } from "../../../model/object.ts";
import type { RenderContext } from "../../../model/rendering.ts";

export interface ClusterView extends Pick<RenderContext, "isNamespaced"> {
  version: string;
  /** Each as `group/version/Kind`. */
  apis: Set<string>;
  lookup: NonNullable<RenderContext["lookup"]>;
}

const OBJECTS = /^\/apis?\/((?:[^/]+\/)??v\d\w*)(?:(?:\/namespaces\/([^/]+))?\/([^/]+)(?:\/([^/]+))?)?$/;

/** Serves the view on loopback while `use` runs, which is given a kubeconfig for it. */
export async function withGateway<T>(view: ClusterView, use: (kubeconfig: string) => Promise<T>): Promise<T> {
  // Other users of the machine can reach the port, and do not know the path.
  const prefix = `/${randomUUID()}`;
  const server = createServer(async ({ method, url = "" }, response) => {
    const path = url.split("?")[0] ?? "";
    const isOurs = method === "GET" && path.startsWith(`${prefix}/`);
    const [code, body] = await (isOurs ? answer(view, path.slice(prefix.length)) : Promise.resolve(undefined)).then(
      (found) => (found ? [200, found] : failure(404, "NotFound", "not found")),
      (error) => failure(403, "Forbidden", messageOf(error)),
    );
    response.writeHead(Number(code), { "content-type": "application/json" }).end(JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  try {
    await once(server, "listening");
    const cluster = { server: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}` };
    const contexts = [{ name: "step", context: { cluster: "step" } }];
    return await use(JSON.stringify({ clusters: [{ name: "step", cluster }], contexts, "current-context": "step" }));
  } finally {
    server.close().closeAllConnections();
  }
}

const failure = (code: number, reason: string, message: string): unknown[] => [
  code,
  { apiVersion: "v1", kind: "Status", status: "Failure", code, reason, message },
];

/** Only the gateway reads the name back, so it need not be the cluster's. */
const resourceOf = (kind: string): string => `${kind.toLowerCase()}-objects`;

async function answer({ version, apis, lookup, isNamespaced }: ClusterView, path: string): Promise<unknown> {
  const types = [...apis].map(parseApi);
  if (path === "/version") {
    const [major, minor] = version.slice(1).split(".");
    return { major, minor, gitVersion: version };
  }
  if (path === "/api") return { kind: "APIVersions", versions: ["v1"] };
  if (path === "/apis") return groupsOf(types.map(({ apiVersion }) => apiVersion));
  const [, apiVersion, namespace, resource, name] = OBJECTS.exec(path) ?? [];
  const served = types.filter((type) => type.apiVersion === apiVersion);
  if (served.length === 0) return undefined;
  if (!resource) {
    const resources = served.map((type) => ({
      name: resourceOf(type.kind),
      kind: type.kind,
      namespaced: isBuiltinNamespaced(type) ?? isNamespaced?.(type) ?? true,
      verbs: ["get", "list"],
    }));
    return { kind: "APIResourceList", groupVersion: apiVersion, resources };
  }
  const type = served.find(({ kind }) => resourceOf(kind) === resource);
  if (!type) return undefined;
  const items = await lookup(type, namespace, name && decodeURIComponent(name));
  return name ? items[0] : { apiVersion, kind: `${type.kind}List`, metadata: {}, items };
}

function groupsOf(apiVersions: string[]): unknown {
  const groups = [...new Set(apiVersions.map(groupOf))].filter(Boolean).map((name) => {
    const versions = [...new Set(apiVersions)]
      .filter((each) => groupOf(each) === name)
      .map((groupVersion) => ({ groupVersion, version: groupVersion.slice(name.length + 1) }));
    return { name, versions, preferredVersion: versions[0] };
  });
  return { kind: "APIGroupList", groups };
}
