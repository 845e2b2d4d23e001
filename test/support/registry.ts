import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { create, Header } from "tar";
import { buildManifest, descriptorOf } from "../../src/fetch/oci/manifest.ts";
import { parseReference } from "../../src/fetch/oci/reference.ts";
import { Repository } from "../../src/fetch/oci/repository.ts";
import { writeTree } from "./files.ts";

export const USER = "publisher";
export const PASSWORD = "correct:horse";
const PASSWORD_HASH = "$2b$04$abcdefghijklmnopqrstuuVNvsIE4XrZdqzz2Nwuq7yOWE8bL0/Ly";

/** For `describe.skipIf`. */
export function registryIsAbsent() {
  const absent = Boolean(spawnSync("docker-registry", ["--version"]).error);
  if (absent) console.warn("Skipping the tests that need Debian's docker-registry, which is absent.");
  return absent;
}

/**
 * A real registry on a free port of loopback. `env` points a command at a credential file that may use it, `storage` is
 * where it keeps its blobs, and `requests` lists what it has answered, as `GET /v2/…`.
 */
export async function startRegistry({ password = false } = {}) {
  const home = writeTree({ htpasswd: `${USER}:${PASSWORD_HASH}\n` });
  const storage = join(home, "storage");
  const auth = { htpasswd: { realm: "test", path: join(home, "htpasswd") } };
  const config = { version: "0.1", storage: { filesystem: { rootdirectory: storage } }, http: { addr: "127.0.0.1:0" } };
  writeTree({ "registry.yaml": password ? { ...config, auth } : config }, home);
  const child = spawn("docker-registry", ["serve", join(home, "registry.yaml")]);
  const exited = once(child, "exit");
  const requests = [];
  child.stdout.on("data", (log) => requests.push(...(String(log).match(/(?<=")[A-Z]+ \/v2\/\S*/g) ?? [])));
  const host = await new Promise((resolve, reject) => {
    let log = "";
    child.stderr.on("data", (text) => {
      log = (log + text).slice(-4000);
      const address = /listening on (127\.0\.0\.1:\d+)/.exec(log)?.[1];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error(`docker-registry exited: ${log}`)));
  });
  const dockerConfig = JSON.stringify({ auths: { [host]: { auth: btoa(`${USER}:${PASSWORD}`) } } });
  const env = { DOCKER_CONFIG: writeTree({ "config.json": dockerConfig }) };
  const stop = async () => {
    child.kill();
    await exited;
  };
  return { host, storage, requests, dockerConfig, env, stop };
}

/** An HTTP server on a free port of loopback. */
export async function startServer(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  const host = `127.0.0.1:${server.address().port}`;
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { server, host, url: `http://${host}`, stop };
}

/** A tar archive of a directory, or of files as `writeTree` takes them. */
export function tarOf(files) {
  const file = join(writeTree(), "files.tar");
  create({ file, cwd: typeof files === "string" ? files : writeTree(files), sync: true, portable: true }, ["."]);
  return readFileSync(file);
}

/** A tar archive of any headers, each with up to 512 bytes of `content`. */
export function rawTarOf(entries) {
  const blocks = entries.flatMap(({ content = "", ...fields }) => {
    const header = Buffer.alloc(512);
    new Header({ type: "File", mode: 0o644, size: content.length, mtime: new Date(0), ...fields }).encode(header);
    return content ? [header, Buffer.from(content.padEnd(512, "\0"))] : [header];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

/** Pushes a container image to `HOST/REPO:TAG`. Each layer is a tar archive, or what `tarOf` takes. */
export async function pushImage(name, layerFiles, { labels = {}, dockerConfig = undefined } = {}) {
  const reference = parseReference(name);
  const repository = new Repository(reference, { dockerConfig }, "pull,push");
  const put = async (mediaType, bytes) => {
    const descriptor = descriptorOf(mediaType, bytes);
    await repository.putBlob(descriptor, async () => bytes);
    return descriptor;
  };
  const tars = layerFiles.map((files) => (Buffer.isBuffer(files) ? files : tarOf(files)));
  const rootfs = { type: "layers", diff_ids: tars.map((tar) => descriptorOf("", tar).digest) };
  const settings = JSON.stringify({ os: "linux", architecture: "amd64", config: { Labels: labels }, rootfs });
  const manifest = buildManifest({
    config: await put("application/vnd.oci.image.config.v1+json", Buffer.from(settings)),
    layers: await Promise.all(tars.map((tar) => put("application/vnd.oci.image.layer.v1.tar+gzip", gzipSync(tar)))),
  });
  await repository.putManifest(reference.tag ?? manifest.digest, manifest);
  return manifest;
}
