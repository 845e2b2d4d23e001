import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { create } from "tar";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { findOrInstall } from "../../../src/fetch/binaries/find.ts";
import { runBinary } from "../../../src/fetch/binaries/run.ts";
import { writeTree } from "../../support/files.ts";

const script = (version) => `#!/bin/sh\necho widget v${version}\n`;
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const output = async (path) => (await runBinary(path, [])).stdout;
const cached = () => readdirSync(join(process.env.XDG_CACHE_HOME, "addonctl/programs"));

function directoryWith(name, text) {
  const directory = writeTree({ [name]: text });
  chmodSync(join(directory, name), 0o755);
  return directory;
}

let files = {};
let origin = "";
const server = createServer(({ url }, response) => response.writeHead(url in files ? 200 : 404).end(files[url]));
const widget = (suffix = "") => ({
  name: "widget",
  condaPackage: "widgets",
  versionArgs: [],
  release: {
    version: (wanted) => `${origin}/stable-${wanted}.txt`,
    systems: [process.platform],
    url: (version) => `${origin}/${version}/widget${suffix}`,
    checksums: (url) => `${url}.sha256`,
  },
});

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  origin = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => server.close());
beforeEach(() => {
  const binary = script("1.2.3");
  files = { "/stable-1.2.txt": "v1.2.3\n", "/1.2.3/widget": binary, "/1.2.3/widget.sha256": sha256(binary) };
  vi.stubEnv("XDG_CACHE_HOME", writeTree());
  vi.stubEnv("KUBEBUILDER_ASSETS", "");
  vi.stubEnv("PATH", "");
});
afterEach(() => vi.unstubAllEnvs());

test("takes the first binary of the wanted version from KUBEBUILDER_ASSETS and PATH", async () => {
  const [assets, first, second] = ["1.20.0", "1.3.0", "1.2.9"].map((v) => directoryWith("widget", script(v)));
  vi.stubEnv("KUBEBUILDER_ASSETS", assets);
  vi.stubEnv("PATH", `${first}:${second}`);
  expect(await findOrInstall(widget(), {})).toBe(join(assets, "widget"));
  expect(await findOrInstall(widget(), { version: "1.2" })).toBe(join(second, "widget"));
});

test("asks conda for conda-forge alone, before any download", async () => {
  const conda = `#!/bin/sh\nPATH=/usr/bin:/bin\nmkdir -p "$5/bin"\nshift 3; prefix=$2; shift 2
printf '#!/bin/sh\\necho %s\\n' "$*" > "$prefix/bin/widget"\nchmod +x "$prefix/bin/widget"\n`;
  vi.stubEnv("PATH", directoryWith("mamba", conda));
  const path = await findOrInstall(widget(), { version: "1.2" });
  expect(await output(path)).toBe("--override-channels --channel conda-forge widgets=1.2\n");
});

test("downloads the newest patch when conda fails, and then works offline", async () => {
  vi.stubEnv("PATH", directoryWith("conda", "#!/bin/sh\nexit 1\n"));
  const path = await findOrInstall(widget(), { version: "1.2" });
  expect(await output(path)).toBe("widget v1.2.3\n");
  expect(await findOrInstall(widget(), { version: "1.2", offline: true })).toBe(path);
});

test("takes the binary out of an archive, by a list of checksums", async () => {
  const cwd = writeTree({ "linux-amd64/widget": script("1.2.3"), "linux-amd64/README": "" });
  create({ cwd, file: join(cwd, "a.tgz"), gzip: true, sync: true }, ["linux-amd64"]);
  const archive = readFileSync(join(cwd, "a.tgz"));
  files["/1.2.3/widget.tar.gz"] = archive;
  files["/1.2.3/widget.tar.gz.sha256"] = `${sha256("")}  other.tar.gz\n${sha256(archive)}  widget.tar.gz\n`;
  const path = await findOrInstall(widget(".tar.gz"), { version: "1.2.3" });
  expect(await output(path)).toBe("widget v1.2.3\n");
  expect(readdirSync(dirname(path))).toEqual(["widget"]);
});

test("keeps nothing of a download whose checksum is wrong", async () => {
  files["/1.2.3/widget"] = script("6.6.6");
  await expect(findOrInstall(widget(), { version: "1.2" })).rejects.toMatchObject({
    code: "program-missing",
    message: `widget 1.2 is needed, and is not on PATH
  from conda-forge: none of micromamba, mamba and conda is on PATH
  from its maker: ${origin}/1.2.3/widget does not have its published checksum`,
  });
  expect(cached()).toEqual([]);
});

test.each([{ offline: true }, { allowHosts: ["example.com"] }])("installs nothing with %j", async (options) => {
  await expect(findOrInstall(widget(), { version: "1.2", ...options })).rejects.toThrow("forbid installing it");
});

test("installs that race leave one copy", async () => {
  const paths = await Promise.all([1, 2, 3].map(() => findOrInstall(widget(), { version: "1.2" })));
  expect(new Set(paths).size).toBe(1);
  expect(cached()).toEqual(["release-widget-1.2", expect.stringMatching(/^release-widget-1\.2\.\w{8}$/)]);
});

test("installs again what was deleted from the cache", async () => {
  const path = await findOrInstall(widget(), { version: "1.2" });
  rmSync(realpathSync(join(path, "../..")), { recursive: true });
  expect(await output(await findOrInstall(widget(), { version: "1.2" }))).toBe("widget v1.2.3\n");
});
