import { readFileSync, writeFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { checkReferral, checkUrl } from "../../src/fetch/check-url.ts";
import { download } from "../../src/fetch/download.ts";
import { digestOf } from "../../src/model/digest.ts";
import { addonctl } from "../support/command.ts";
import { writeTree } from "../support/files.ts";
import { startServer } from "../support/registry.ts";

const servers = [];
async function serve(handler) {
  const seen = [];
  const server = await startServer((request, response) => {
    seen.push(request.headers);
    handler(response, seen.length);
  });
  servers.push(server);
  return { ...server, seen };
}
const redirectTo = (location) => serve((response) => response.writeHead(302, { location }).end());
const textAt = async (url, options = {}) => readFileSync((await download(url, options)).file, "utf8");

beforeEach(() => void vi.stubEnv("XDG_CACHE_HOME", writeTree()));
afterEach(() => Promise.all(servers.splice(0).map((server) => server.stop())));

test("fetches a file with a digest once, and again if the cached one is damaged", async () => {
  const { url, seen } = await serve((response) => response.end("content"));
  const sha256 = digestOf("content").slice(7).toUpperCase();
  const { file } = await download(url, { sha256 });
  expect([await textAt(url, { sha256, offline: true }), await textAt(url, { sha256 }), seen.length]).toEqual([
    "content",
    "content",
    1,
  ]);
  writeFileSync(file, "damaged");
  await expect(download(url, { sha256, offline: true })).rejects.toThrow("is not in the cache");
  expect([await textAt(url, { sha256 }), seen.length]).toEqual(["content", 2]);
});

test("refuses a file with another digest", async () => {
  const { url } = await serve((response) => response.end("tampered"));
  await expect(download(url, { sha256: digestOf("content") })).rejects.toMatchObject({
    code: "untrusted",
    message: `${url}/ has the digest ${digestOf("tampered")}, but should have ${digestOf("content")}`,
  });
});

test("the last copy stands in for a server that is down, but not for one that refuses", async () => {
  const server = await serve((response, count) => response.writeHead(count === 1 ? 200 : 403).end("first"));
  await download(server.url, {});
  await expect(download(server.url, {})).rejects.toThrow(`${server.url}/ answered 403 Forbidden`);
  await server.stop();
  const warn = vi.fn();
  expect(await textAt(server.url, { warn })).toBe("first");
  expect(warn.mock.calls).toEqual([[expect.stringContaining(`Using the cached copy of ${server.url}/`)]]);
});

test("a file that has not changed is not sent again, unless the cached one is damaged", async () => {
  let content = "first";
  const statuses = [];
  const { url } = await serve((response) => {
    const etag = `"${content}"`;
    statuses.push(response.req.headers["if-none-match"] === etag ? 304 : 200);
    response.writeHead(statuses.at(-1), { etag }).end(content);
  });
  const texts = [await textAt(url), await textAt(url)];
  content = "second";
  texts.push(await textAt(url));
  writeFileSync((await download(url, {})).file, "damaged");
  texts.push(await textAt(url));
  expect(texts).toEqual(["first", "first", "second", "second"]);
  expect(statuses).toEqual([200, 304, 200, 304, 200]);
});

test("tries again after a reset connection and a busy server", async () => {
  const { url } = await serve((response, count) =>
    count === 1
      ? response.destroy()
      : response.writeHead(count === 2 ? 503 : 200, { "retry-after": "0.01" }).end("third"),
  );
  expect(await textAt(url)).toBe("third");
});

test("keeps nothing of a download that was cut short", async () => {
  const { url } = await serve((response) =>
    response.writeHead(200, { "content-length": 100 }).write("half", () => response.destroy()),
  );
  await expect(download(url, {})).rejects.toMatchObject({ code: "fetch-failed" });
  await expect(download(url, { offline: true })).rejects.toThrow("is not in the cache");
});

test("refuses at once what is announced as too large", async () => {
  const { url } = await serve((response) => response.writeHead(200, { "content-length": 2 ** 30 }).write("x"));
  await expect(download(url, {})).rejects.toThrow(`${url}/ is larger than the limit of 256 MiB`);
});

test("credentials do not follow a redirect to another server", async () => {
  const storage = await serve((response) => response.end("content"));
  const front = await redirectTo(storage.url);
  expect(await textAt(`http://me:p%40ss@${front.host}/`)).toBe("content");
  expect([front.seen[0].authorization, storage.seen[0].authorization]).toEqual([`Basic ${btoa("me:p@ss")}`, undefined]);
});

test("--allow-host confines redirects too", async () => {
  const other = await serve((response) => response.end("content"));
  const front = await redirectTo(other.url);
  await expect(download(front.url, { allowHosts: [front.host] })).rejects.toMatchObject({ code: "untrusted" });
  expect(other.seen).toEqual([]);
  expect(await textAt(front.url, { allowHosts: ["127.0.0.1"] })).toBe("content");
});

test("gives up on a loop of redirects", async () => {
  await expect(download((await redirectTo("/again")).url, {})).rejects.toThrow("redirects more than 10 times");
});

test.each(["http://example.com/", "http://127.0.0.1.example.com/", "http://localhost@example.com/", "file:///catalog"])(
  "%s may not be fetched",
  (url) => expect(() => checkUrl(new URL(url), {})).toThrow(expect.objectContaining({ code: "untrusted" })),
);

test("a remote server may not point at this machine", () => {
  const remote = new URL("https://example.com/");
  for (const local of ["http://localhost:8080/", "https://[::ffff:127.0.0.1]/", "https://0.0.0.0/"]) {
    expect(() => checkReferral(remote, new URL(local))).toThrow("which is on this machine");
  }
});

test("goes through HTTPS_PROXY", async () => {
  const proxy = await serve(() => {});
  const tunnels = [];
  proxy.server.on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  const env = { HTTPS_PROXY: proxy.url, https_proxy: proxy.url, NO_PROXY: "", no_proxy: "" };
  const { status } = await addonctl(["catalog", "search", "--catalog", "oci://registry.invalid/catalog"], { env });
  expect([status, tunnels]).toEqual([1, ["registry.invalid:443"]]);
});
