import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkout } from "../../src/fetch/git.ts";
import { writeTree } from "../support/files.ts";
import { repository } from "../support/git.ts";
import { startServer } from "../support/registry.ts";

const local = { allowLocal: true };
const textAt = ({ directory }) => readFileSync(join(directory, "a"), "utf8");

/** Serves a repository's files as they lie, which is the protocol that supports the least. */
async function served({ directory, git }) {
  git("update-server-info");
  const server = await startServer((request, response) => {
    const file = join(directory, ".git", request.url.split("?")[0]);
    if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });
  onTestFinished(server.stop);
  return server;
}

test("a ref is a commit, a tag, a branch or nothing", async () => {
  const { directory, git, commit } = repository();
  const first = commit({ a: "first" });
  git("tag", "--annotate", "--message=One", "v1");
  const second = commit({ a: "second" });
  const commits = [];
  for (const ref of [first, "v1", "main", ""]) commits.push((await checkout(directory, ref, local)).commit);
  expect(commits).toEqual([first, first, second, second]);
  await expect(checkout(directory, "absent", local)).rejects.toThrow("#absent is no branch or tag");
  await expect(checkout(directory, "1".repeat(40), local)).rejects.toThrow(`has no commit ${"1".repeat(40)}`);
});

test("files arrive byte for byte, and a damaged copy is fetched again", async () => {
  const { directory, commit } = repository();
  const hash = commit({ a: "$Id$\n", ".gitattributes": "* text eol=crlf ident" });
  const copy = await checkout(directory, hash, local);
  writeFileSync(join(copy.directory, "a"), "damaged");
  expect(textAt(await checkout(directory, hash, local))).toBe("$Id$\n");
});

test("a directory comes in one request, and each link's target in another, without the rest of the repository", async () => {
  const { directory, git, commit } = repository();
  git("config", "uploadpack.allowFilter", "true");
  git("config", "uploadpack.allowAnySHA1InWant", "true");
  const files = Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`deploy/${index}`, `file ${index}`]));
  writeTree({ ...files, "api/crds/a": "linked", "source/large": "unwanted" }, directory);
  symlinkSync("../api/crds", join(directory, "deploy/crds"));
  const trace = join(writeTree(), "trace");
  const hash = commit();
  vi.stubEnv("GIT_TRACE", trace);
  onTestFinished(() => vi.unstubAllEnvs());
  const copy = (await checkout(directory, hash, { ...local, only: "deploy" })).directory;
  expect(textAt({ directory: join(copy, "deploy/crds") })).toBe("linked");
  expect([readdirSync(copy), readdirSync(join(copy, "deploy")).length]).toEqual([["api", "deploy"], 61]);
  expect(readFileSync(trace, "utf8").match(/built-in: git upload-pack/g)).toHaveLength(3);
});

test("the cache serves offline, and with a warning when the server is down", async () => {
  const source = repository();
  source.commit({ a: "text" });
  const { url, stop } = await served(source);
  await expect(checkout(url, "main", { offline: true })).rejects.toThrow("is not in the cache");
  await checkout(url, "main", {});
  await stop();
  const warn = vi.fn();
  expect(textAt(await checkout(url, "main", { offline: true, warn }))).toBe("text");
  expect(textAt(await checkout(url, "main", { warn }))).toBe("text");
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/^Using the cached copy/)]]);
});

test("a redirect is not followed past --allow-host, and no password is shown", async () => {
  const source = repository();
  source.commit({ a: "text" });
  const { url } = await served(source);
  const front = await startServer((request, response) =>
    response.writeHead(302, { location: url + request.url }).end(),
  );
  onTestFinished(front.stop);
  const { message } = await checkout(`http://me:hunter2@${front.host}`, "main", { allowHosts: [front.host] }).catch(
    (error) => error,
  );
  expect(message).toMatch(/^cannot fetch .*302/);
  expect(message).not.toContain("hunter2");
});

test("neither address nor ref can be an option or a command", async () => {
  const { directory, commit } = repository();
  commit();
  const mark = join(writeTree(), "ran");
  for (const [address, ref] of [
    [`--upload-pack=touch ${mark}`, "main"],
    [`ext::touch ${mark}`, "main"],
    ["ssh://-V/a", "main"],
    [directory, `--upload-pack=touch ${mark}`],
  ]) {
    await expect(checkout(address, ref, local)).rejects.toMatchObject({
      code: expect.stringMatching(/untrusted|invalid-input/),
    });
  }
  expect(existsSync(mark)).toBe(false);
  await expect(checkout(`file://${directory}`, "main", {})).rejects.toThrow("is on this machine");
});
