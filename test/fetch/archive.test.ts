import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { unpackArchive } from "../../src/fetch/archive.ts";
import { writeTree } from "../support/files.ts";
import { rawTarOf } from "../support/registry.ts";

const archiveOf = (entries) => gzipSync(rawTarOf(entries));
const link = (path, linkpath, type = "SymbolicLink") => ({ path, linkpath, type });

function unpack(archive) {
  const home = writeTree({ "archive.tgz": archive, "into/.keep": "" });
  return { home, done: unpackArchive(join(home, "archive.tgz"), join(home, "into"), "the archive") };
}

test("unpacks files whatever their mode, and links that stay inside", async () => {
  const { home, done } = unpack(
    archiveOf([{ path: "./a/file", content: "text", mode: 0 }, link("b/link", "../a/file")]),
  );
  await done;
  expect(readFileSync(join(home, "into/b/link"), "utf8")).toBe("text");
});

test.each([
  ["a path that climbs out", [{ path: "a/../../escaped", content: "x" }]],
  ["an absolute path", [{ path: "/escaped", content: "x" }]],
  ["a link that climbs out", [link("link", "../archive.tgz")]],
  ["an absolute link", [link("link", "/")]],
  ["a hard link that climbs out", [link("link", "../archive.tgz", "Link")]],
  ["links that lead out together", [link("here", "."), link("up", "here/..")]],
  ["a file written through a link", [link("here", "."), link("up", "here/.."), { path: "up/escaped", content: "x" }]],
  ["a pipe", [{ path: "pipe", type: "FIFO" }]],
])("refuses %s", async (_, entries) => {
  const { home, done } = unpack(archiveOf(entries));
  await expect(done).rejects.toMatchObject({ code: "untrusted" });
  expect(readdirSync(home)).toEqual(["archive.tgz", "into"]);
});

test("refuses an archive that would unpack to too much, before writing any of it", async () => {
  const { home, done } = unpack(
    archiveOf([
      { path: "small", content: "x" },
      { path: "huge", size: 2 ** 31 },
    ]),
  );
  await expect(done).rejects.toThrow("the archive, unpacked, is larger than the limit of 1024 MiB");
  expect(readdirSync(join(home, "into"))).toEqual([".keep"]);
});

test.each([
  ["a web page", Buffer.from("<html>".repeat(200))],
  ["an archive in zstd", Buffer.concat([Buffer.from("28b52ffd", "hex"), Buffer.alloc(1024, 1)])],
  ["an empty file", Buffer.alloc(0)],
  ["half an archive", archiveOf([{ path: "file", content: "text" }]).subarray(0, 50)],
])("says that %s is no archive", async (_, bytes) => {
  await expect(unpack(bytes).done).rejects.toThrow("the archive cannot be unpacked");
});
