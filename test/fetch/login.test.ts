import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { afterEach, expect, test, vi } from "vitest";
import { credentialsFor } from "../../src/fetch/oci/credentials.ts";
import { parseReference } from "../../src/fetch/oci/reference.ts";
import { Repository } from "../../src/fetch/oci/repository.ts";
import { writeTree } from "../support/files.ts";
import { startServer } from "../support/registry.ts";

const servers = [];
const serve = async (handler) => servers[servers.push(await startServer(handler)) - 1];
const useConfig = (config) => vi.stubEnv("DOCKER_CONFIG", writeTree({ "config.json": JSON.stringify(config) }));
const credentialsAt = (name, options) => credentialsFor(parseReference(`${name}/catalog`), options);
const tagsAt = ({ host }) => new Repository(parseReference(`${host}/team/catalog`), {}).tags();

afterEach(async () => {
  vi.unstubAllEnvs();
  await Promise.all(servers.splice(0).map((server) => server.stop()));
});

/** Each token is good for one request, and the list of tags has two pages. */
async function tokenRegistry() {
  const logins = [];
  let valid: string | undefined;
  const service = await serve(async (request, response) => {
    logins.push([request.url, request.headers.authorization, await text(request)]);
    valid = `token-${logins.length}`;
    response.end(JSON.stringify({ access_token: valid }));
  });
  const registry = await serve((request, response) => {
    const challenge = { "www-authenticate": `Bearer realm="${service.url}/token",service="a,b"` };
    if (request.headers.authorization !== `Bearer ${valid}`) return response.writeHead(401, challenge).end();
    valid = undefined;
    if (request.url.endsWith("last=1")) return response.end('{"tags": ["2"]}');
    response.writeHead(200, { link: '</v2/team/catalog/tags/list?last=1>; rel="next"' }).end('{"tags": ["1"]}');
  });
  return { ...registry, logins };
}

const QUERY = "service=a%2Cb&scope=repository%3Ateam%2Fcatalog%3Apull";

test.each([
  ["no credentials", {}, [`/token?${QUERY}`, undefined, ""]],
  ["a password", { auth: btoa("me:se:cret") }, [`/token?${QUERY}`, `Basic ${btoa("me:se:cret")}`, ""]],
  [
    "an identity token",
    { identitytoken: "id" },
    ["/token", undefined, `${QUERY}&grant_type=refresh_token&refresh_token=id&client_id=addonctl`],
  ],
])("gets a token with %s, and a new one when it has expired", async (_, entry, login) => {
  const registry = await tokenRegistry();
  useConfig({ auths: { [registry.host]: entry, "other.example.com": { auth: btoa("other:other") } } });
  expect(await tagsAt(registry)).toEqual(["1", "2"]);
  expect(registry.logins).toEqual([login, login]);
});

test("a server that the registry redirects to cannot ask for its credentials", async () => {
  const other = await tokenRegistry();
  const registry = await serve((request, response) =>
    response.writeHead(307, { location: other.url + request.url }).end(),
  );
  useConfig({ auths: { [registry.host]: { auth: btoa("me:secret") } } });
  await expect(tagsAt(registry)).rejects.toThrow("answered 401 Unauthorized");
  expect(other.logins).toEqual([]);
});

test("an identity token does not follow a redirect to another server", async () => {
  const bodies = [];
  const other = await serve(async (request, response) => {
    bodies.push(await text(request));
    response.end();
  });
  const registry = await serve(({ url }, response) => {
    const challenge = { "www-authenticate": `Bearer realm="${registry.url}/token"` };
    response.writeHead(url === "/token" ? 307 : 401, { ...challenge, location: other.url }).end();
  });
  useConfig({ auths: { [registry.host]: { identitytoken: "secret" } } });
  await expect(tagsAt(registry)).rejects.toThrow("answered 401 Unauthorized");
  expect(bodies).toEqual([""]);
});

test("finds credentials as Docker does, and never runs a helper that a pull secret names", async () => {
  const script = `#!/bin/sh\nread -r host\necho "{\\"Username\\": \\"$1\\", \\"Secret\\": \\"for $host\\"}"\n`;
  const bin = writeTree({ "docker-credential-test": script });
  chmodSync(join(bin, "docker-credential-test"), 0o755);
  vi.stubEnv("PATH", `${bin}${delimiter}${process.env.PATH}`);
  useConfig({
    auths: { "https://index.docker.io/v1/": { username: "hub", password: "1" } },
    credHelpers: { "a.example.com": "test", "b.example.com": "absent" },
  });
  const warn = vi.fn();
  expect(await credentialsAt("docker.io", {})).toEqual({ username: "hub", password: "1" });
  expect(await credentialsAt("a.example.com", {})).toEqual({ username: "get", password: "for a.example.com" });
  expect(await credentialsAt("b.example.com", { warn })).toBeUndefined();
  expect(warn.mock.calls).toEqual([[expect.stringContaining("docker-credential-absent gave no credentials")]]);
  expect(await credentialsAt("c.example.com", { dockerConfig: '{"credsStore": "test"}' })).toBeUndefined();
});

test("a pull secret goes before DOCKER_AUTH_CONFIG, that before the file, and the longest path first", async () => {
  const holding = (owner, ...keys) => ({
    auths: Object.fromEntries(keys.map((key) => [key, { auth: btoa(`${owner} ${key}:x`) }])),
  });
  useConfig(holding("file", "a.io", "b.io", "c.io"));
  vi.stubEnv("DOCKER_AUTH_CONFIG", JSON.stringify(holding("variable", "a.io", "b.io")));
  const dockerConfig = JSON.stringify(holding("secret", "a.io/one", "a.io", "a.io/two"));
  const users = [];
  for (const name of ["a.io/two", "a.io/twofold", "b.io", "c.io"])
    users.push((await credentialsAt(name, { dockerConfig })).username);
  expect(users).toEqual(["secret a.io/two", "secret a.io", "variable b.io", "file c.io"]);
});

test("asks for the scope that the registry names too", async () => {
  const scope = "repository:proxied/team/catalog:pull";
  const registry = await serve(({ url, headers }, response) => {
    const scopes = new URL(url, registry.url).searchParams.getAll("scope");
    if (url.startsWith("/token"))
      return response.end(JSON.stringify({ token: scopes.includes(scope) ? "good" : "bad" }));
    if (headers.authorization === "Bearer good") return response.end('{"tags": ["1"]}');
    response.writeHead(401, { "www-authenticate": `Bearer realm="${registry.url}/token",scope="${scope}"` }).end();
  });
  useConfig({});
  expect(await tagsAt(registry)).toEqual(["1"]);
});

test("a broken credential file is named, and not quoted", async () => {
  const home = writeTree({ "config.json": '{"auths": {"a": {"auth": hunter2' });
  vi.stubEnv("DOCKER_CONFIG", home);
  await expect(credentialsAt("a.example.com", {})).rejects.toMatchObject({
    message: `${home}/config.json: is not a Docker credential file`,
  });
});
