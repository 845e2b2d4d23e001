import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { entriesBelow } from "../../src/fetch/confine.ts";
import { unpackImage } from "../../src/fetch/oci/image.ts";
import { buildManifest, descriptorOf, parseManifest } from "../../src/fetch/oci/manifest.ts";
import { parseReference } from "../../src/fetch/oci/reference.ts";
import { Repository } from "../../src/fetch/oci/repository.ts";
import { writeTree } from "../support/files.ts";
import { pushImage, rawTarOf, registryIsAbsent, startRegistry } from "../support/registry.ts";

const contentsOf = (directory) =>
  Object.fromEntries(entriesBelow(directory).map(({ path }) => [path, readFileSync(join(directory, path), "utf8")]));

describe.skipIf(registryIsAbsent())("unpacking an image", () => {
  let registry: Awaited<ReturnType<typeof startRegistry>>;
  beforeAll(async () => {
    vi.stubEnv("XDG_CACHE_HOME", writeTree());
    registry = await startRegistry();
  });
  afterAll(() => registry.stop());

  test("lays each layer over the last, and follows whiteouts", async () => {
    const name = `${registry.host}/layers:1`;
    const lower = { "a/gone": "1", "a/kept": "1", "b/old": "1", "c/was-directory": "1", d: "1", same: "1" };
    const upper = { "a/.wh.gone": "", "b/+new": "2", "b/.wh..wh..opq": "", c: "2", "d/was-file": "2", same: "2" };
    const { digest } = await pushImage(name, [lower, upper], { labels: { team: "widgets" } });
    const image = await unpackImage(name, {});
    expect(image).toMatchObject({ digest, labels: { team: "widgets" } });
    expect(contentsOf(image.directory)).toEqual({ "a/kept": "1", "b/+new": "2", c: "2", "d/was-file": "2", same: "2" });
  });

  test("drops the links that lead out, and no later layer reaches through them", async () => {
    const outside = writeTree({ precious: "mine" });
    const lower = writeTree({ file: "1" });
    symlinkSync(outside, join(lower, "out"));
    symlinkSync("file", join(lower, "link"));
    const name = `${registry.host}/links:1`;
    await pushImage(name, [lower, { "out/.wh.precious": "", "out/new": "2", ".wh...": "" }]);
    expect(contentsOf((await unpackImage(name, {})).directory)).toEqual({ file: "1", link: "1", "out/new": "2" });
    expect(contentsOf(outside)).toEqual({ precious: "mine" });
  });

  test("reads paths that are written from the root", async () => {
    const name = `${registry.host}/absolute:1`;
    await pushImage(name, [
      rawTarOf([
        { path: "/", type: "Directory" },
        { path: "/configs/index.yaml", content: "1" },
      ]),
    ]);
    expect(contentsOf((await unpackImage(name, {})).directory)).toEqual({ "configs/index.yaml": "1" });
  });

  test("reads every frame of a zstd layer, and refuses one that is cut short", async () => {
    const zstd = await findBinary("zstd");
    const tar = rawTarOf([
      { path: "first", content: "1" },
      { path: "second", content: "2" },
    ]);
    const frames = Buffer.concat(
      [tar.subarray(0, 1024), tar.subarray(1024)].map((input) => execFileSync(zstd, [], { input })),
    );
    const { config } = await pushImage(`${registry.host}/zstd:gzip`, [tar]);
    const repository = new Repository(parseReference(`${registry.host}/zstd`), {});
    for (const [tag, bytes] of Object.entries({ whole: frames, cut: frames.subarray(0, -8) })) {
      const layer = descriptorOf("application/vnd.oci.image.layer.v1.tar+zstd", bytes);
      await repository.putBlob(layer, async () => bytes);
      await repository.putManifest(tag, buildManifest({ config, layers: [layer] }));
    }
    expect(contentsOf((await unpackImage(`${repository.name}:whole`, {})).directory)).toEqual({
      first: "1",
      second: "2",
    });
    await expect(unpackImage(`${repository.name}:cut`, {})).rejects.toThrow("cannot be unpacked");
  });

  test("takes linux/amd64 from an index of platforms", async () => {
    const manifests = [];
    for (const architecture of ["arm64", "amd64"]) {
      const { mediaType, digest, bytes } = await pushImage(`${registry.host}/multi:${architecture}`, [
        { architecture },
      ]);
      manifests.push({ mediaType, digest, size: bytes.length, platform: { os: "linux", architecture } });
    }
    const index = parseManifest(Buffer.from(JSON.stringify({ schemaVersion: 2, manifests })), "index");
    await new Repository(parseReference(`${registry.host}/multi`), {}).putManifest("all", index);
    const image = await unpackImage(`${registry.host}/multi:all`, {});
    expect([image.digest, contentsOf(image.directory)]).toEqual([index.digest, { architecture: "amd64" }]);
  });

  test("works offline from the cache, and repairs a directory that was changed", async () => {
    const name = `${registry.host}/cached:1`;
    await pushImage(name, [{ file: "as published" }]);
    await expect(unpackImage(name, { offline: true })).rejects.toThrow(`oci://${name} is not in the cache`);
    const { directory } = await unpackImage(name, {});
    writeFileSync(join(directory, "file"), "edited");
    writeFileSync(join(directory, "added"), "");
    expect(contentsOf((await unpackImage(name, { offline: true })).directory)).toEqual({ file: "as published" });
    expect(existsSync(join(directory, "added"))).toBe(false);
  });
});
