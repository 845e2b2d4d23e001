import { execFileSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { CATALOG } from "../../src/cluster/types.ts";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { runBinary } from "../../src/fetch/binaries/run.ts";
import { entriesBelow } from "../../src/fetch/confine.ts";
import { parseReference } from "../../src/fetch/oci/reference.ts";
import { Repository } from "../../src/fetch/oci/repository.ts";
import { toYaml } from "../../src/input/yaml.ts";
import { digestOf } from "../../src/model/digest.ts";
import { addonctl, newCache, succeeded } from "../support/command.ts";
import { addonDocument, declaring, writeCatalog, writeTree } from "../support/files.ts";
import { runGuide } from "../support/guide.ts";
import { configMap, crd, deployment } from "../support/objects.ts";
import { PASSWORD, pushImage, registryIsAbsent, startRegistry, startServer, tarOf } from "../support/registry.ts";
import { startSandbox } from "../support/sandbox.ts";

type Registry = Awaited<ReturnType<typeof startRegistry>>;

const releaseOf = (version, fields = {}) => ({ version, objects: [configMap("widget", { version })], ...fields });
const widgetCatalog = (...releases) => writeCatalog({ widget: { releases } });

describe.skipIf(registryIsAbsent())("catalogs in a registry", () => {
  let open: Registry;
  let locked: Registry;
  let sandbox: Awaited<ReturnType<typeof startSandbox>>;
  let proxy: Awaited<ReturnType<typeof startServer>>;
  let keys: string;
  let env: Record<string, string>;
  const run = (args, more = {}) => addonctl(args, { env: { ...env, ...more } });
  const program = async (name, ...args) => runBinary(await findBinary(name), args, { cwd: keys, env });
  const publish = async (...args) => succeeded(await run(["catalog", "publish", ...args, "-o", "json"])).json();
  const signing = () => ["--key", join(keys, "cosign.key")];
  const cosignVerify = (source) =>
    program("cosign", "verify", "--key=cosign.pub", "--insecure-ignore-tlog", source.replace("oci://", ""));
  const trusting = (source, publicKey = readFileSync(join(keys, "cosign.pub"), "utf8")) =>
    declaring({ source, publicKey });
  const apply = (args) => sandbox.addonctl(["apply", ...args, "--yes"], { env: { ...env, ...newCache() } });
  const live = (kind, name, namespace) =>
    sandbox.cluster.get({ apiVersion: kind === "Deployment" ? "apps/v1" : "v1", kind, name, namespace });

  const forgetCatalog = () => sandbox.cluster.delete({ ...CATALOG, name: "vendor" });

  beforeEach(async () => {
    await sandbox.cluster.discovery({ refresh: true });
    await forgetCatalog();
  });
  beforeAll(async () => {
    [open, locked, sandbox] = await Promise.all([startRegistry(), startRegistry({ password: true }), startSandbox()]);
    keys = writeTree();
    // It lets nothing through, so that no version of cosign can ask Sigstore's servers.
    proxy = await startServer((_, response) => response.writeHead(403).end());
    env = { ...locked.env, COSIGN_PASSWORD: "sesame", HTTPS_PROXY: proxy.url };
    succeeded(await program("cosign", "generate-key-pair"));
  });
  afterAll(() => Promise.all([open?.stop(), locked?.stop(), sandbox?.stop(), proxy?.stop()]));

  test.each(["open", "locked"])("init, add, lint, publish and apply, with the registry %s", async (name) => {
    const source = `oci://${{ open, locked }[name].host}/team/catalog:stable`;
    const directory = join(writeTree(), "catalog");
    const manifests = writeTree({
      "crd.yaml": crd("Widget", { group: `${name}.example.com` }),
      "app.yaml": deployment("app"),
    });
    succeeded(await run(["catalog", "init", directory]));
    succeeded(await run(["catalog", "add", directory, `${name}@1.0.0`, "--from", manifests]));
    succeeded(await run(["catalog", "lint", directory, "--strict"]));
    await publish(directory, source, ...signing());

    succeeded(await apply([name, "--catalog", source, ...trusting(source)]));
    expect((await live("Deployment", "app", name)).status.availableReplicas).toBe(1);
    succeeded(await cosignVerify(source));
    const pulled = writeTree();
    succeeded(await program("oras", "pull", "--plain-http", "--output", pulled, source.replace("oci://", "")));
    expect(entriesBelow(pulled).map(({ path }) => path)).toEqual(["index.json", `${name}/1.0.0.tar`]);
  });

  test("a registry with a password says how to log in, and the password is never printed", async () => {
    const args = ["catalog", "search", "--catalog", `oci://${locked.host}/team/catalog:stable`];
    const wrong = JSON.stringify({ auths: { [locked.host]: { username: "publisher", password: `not ${PASSWORD}` } } });
    const results = [
      await run(args, { DOCKER_CONFIG: writeTree() }),
      await run(args, { DOCKER_CONFIG: writeTree({ "config.json": wrong }) }),
    ];
    const refusal = `Error: ${locked.host}/team/catalog answered 401 Unauthorized: authentication required\n  →`;
    expect(results).toMatchObject([
      {
        status: 1,
        stderr: `${refusal} Log in with \`docker login ${locked.host}\`, or give the Catalog a secretRef.\n`,
      },
      { status: 1, stderr: `${refusal} Check that your credentials for ${locked.host} are right, and may pull.\n` },
    ]);
  });

  test("the same content gives the same digest, and a published release cannot change", async () => {
    const source = `oci://${open.host}/fixed`;
    const { digest } = await publish(widgetCatalog(releaseOf("1.0.0")), `${source}:v1`);
    const copy = writeTree({ "widget/notes.txt": "not published" }, widgetCatalog(releaseOf("1.0.0")));
    utimesSync(join(copy, "widget/1.0.0.yaml"), 1, 1);
    expect((await publish(copy, `${source}:v1`)).digest).toBe(digest);

    const changed = widgetCatalog(releaseOf("1.0.0", { objects: [configMap("other")] }));
    for (const tag of ["v1", "v2"]) {
      expect(await run(["catalog", "publish", changed, `${source}:${tag}`])).toMatchObject({
        status: 3,
        stderr: expect.stringContaining(`widget 1.0.0 is already published in ${source}:v1`),
      });
    }
    await publish(widgetCatalog(releaseOf("1.0.0", { withdrawn: "broken" }), releaseOf("1.0.1")), `${source}:v1`);
    const shrunk = await run(["catalog", "publish", widgetCatalog(releaseOf("1.0.1")), `${source}:v1`]);
    expect(shrunk).toMatchObject({ status: 0, stderr: `Warning: This drops widget 1.0.0 from ${source}:v1.\n` });
    const pinned = await run(["catalog", "search", "--catalog", `${source}@${digest}`, "-o", "json"]);
    expect(pinned.json().packages).toMatchObject([{ version: "1.0.0" }]);
  });

  test("reading fetches the index alone, and the cache serves when the registry is gone", async () => {
    const registry = await startRegistry();
    const source = `oci://${registry.host}/lazy:v1`;
    await publish(widgetCatalog(releaseOf("1.0.0"), releaseOf("2.0.0")), source, ...signing());
    const cache = newCache();
    const blobsFetched = () => registry.requests.filter((line) => /^GET .*\/blobs\//.test(line)).length;
    succeeded(await run(["plan", "widget", "--kube-version=1.34", "--catalog", source], cache));
    await expect.poll(blobsFetched, { timeout: 60_000 }).toBe(1);
    const render = (...args) => run(["render", ...args, ...trusting(source)], cache);
    const { stdout } = succeeded(await render("widget"));
    await registry.stop();

    expect(await render("widget", "--offline")).toMatchObject({ status: 0, stdout, stderr: "" });
    expect(await render("widget")).toMatchObject({
      status: 0,
      stdout,
      stderr: expect.stringContaining(`Using the cached copy of ${source}`),
    });
    expect(await render("widget@1.0.0")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("is not in the cache"),
    });
  });

  test("a catalog that was replaced, or signed with another key, is refused", async () => {
    const source = `oci://${open.host}/replaced:v1`;
    const signed = await publish(widgetCatalog(releaseOf("1.0.0")), source, ...signing());
    const { publicKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
    const refused = { status: 3, stderr: expect.stringContaining("is not signed with the Catalog's publicKey") };
    expect(
      await apply(["widget", ...trusting(source, publicKey.export({ type: "spki", format: "pem" }))]),
    ).toMatchObject(refused);

    const replaced = await publish(widgetCatalog(releaseOf("1.0.0"), releaseOf("6.6.6")), source);
    const repository = new Repository(parseReference(source), {});
    const tagOf = ({ digest }) => `${digest.replace(":", "-")}.sig`;
    await repository.putManifest(tagOf(replaced), await repository.manifest(tagOf(signed)));
    expect(await apply(["widget", ...trusting(source)])).toMatchObject(refused);
    expect((await cosignVerify(source)).status).not.toBe(0);
    expect(await live("ConfigMap", "widget", "widget")).toBeUndefined();
  });

  test("an add-on from a signed catalog takes no unchecked release, unless a Catalog in the cluster says so", async () => {
    const source = `oci://${open.host}/sticky:v1`;
    const catalogOf = (...versions) => writeCatalog({ sticky: { releases: versions.map((each) => releaseOf(each)) } });
    const version = async () => (await live("ConfigMap", "widget", "sticky")).data.version;
    await publish(catalogOf("1.0.0"), source, ...signing());
    succeeded(await apply(["sticky", ...trusting(source)]));
    const unsigned = succeeded(await run(["catalog", "publish", catalogOf("1.0.0", "2.0.0"), source]));
    expect(unsigned.stderr).toContain("The tag v1 was signed.");

    expect((await apply(["sticky@2.0.0"])).status).toBe(3);
    await sandbox.cluster.discovery({ refresh: true });
    await forgetCatalog();
    expect((await apply(["sticky@2.0.0"])).stderr).toContain("-f with the Catalog that has its publicKey");
    const other = join(writeTree({ "addon.yaml": addonDocument("sticky", { values: { a: 1 } }) }), "addon.yaml");
    expect((await apply(["-f", other])).stderr).toContain("-f with the Catalog that has its publicKey");
    const refused = await apply(["sticky@2.0.0", "--catalog", source, "-o", "json"]);
    expect([refused.status, refused.json().error.code, await version()]).toEqual([3, "untrusted", "1.0.0"]);

    expect((await apply(["sticky@2.0.0", ...declaring({ source })])).status).toBe(3);
    await sandbox.cluster.apply({ ...CATALOG, metadata: { name: "vendor" }, spec: { source } });
    expect(succeeded(await apply(["sticky@2.0.0"])).stdout).toContain("has no publicKey");
    await forgetCatalog();
    expect(await version()).toBe("2.0.0");
    succeeded(await sandbox.addonctl(["rollback", "--yes"]));
    expect((await apply(["sticky@2.0.0", "--catalog", source])).status).toBe(3);
    succeeded(await sandbox.addonctl(["remove", "sticky", "--yes"]));
  });

  test("a blob that was changed in the registry is refused, with nothing applied", async () => {
    const source = `oci://${open.host}/tampered:v1`;
    await publish(widgetCatalog(releaseOf("7.0.0")), source);
    const { layers } = await new Repository(parseReference(source), {}).manifest("v1");
    const hex = layers[1].digest.slice(7);
    const stored = join(open.storage, "docker/registry/v2/blobs/sha256", hex.slice(0, 2), hex, "data");
    writeFileSync(stored, readFileSync(stored, "latin1").replace("ConfigMap", "ConfigMop"), "latin1");
    expect(await apply(["widget", "--catalog", source])).toMatchObject({
      status: 3,
      stderr: expect.stringContaining(`but should have sha256:${hex}`),
    });
    expect(await live("ConfigMap", "widget", "widget")).toBeUndefined();
  });

  test.each(["P-256", "P-384"])("a signature that cosign made on the curve %s is accepted", async (namedCurve) => {
    const pem = generateKeyPairSync("ec", { namedCurve }).privateKey.export({ type: "pkcs8", format: "pem" });
    writeFileSync(join(keys, "imported.pem"), pem);
    succeeded(await program("cosign", "import-key-pair", "--key=imported.pem", `--output-key-prefix=${namedCurve}`));
    const source = `oci://${open.host}/cosigned:v1`;
    const { digest } = await publish(widgetCatalog(releaseOf("1.0.0")), source);
    const offline = ["--use-signing-config=false", "--tlog-upload=false"];
    succeeded(
      await program(
        "cosign",
        "sign",
        "--yes",
        `--key=${namedCurve}.key`,
        ...offline,
        `${open.host}/cosigned@${digest}`,
      ),
    );
    succeeded(
      await run(["catalog", "search", ...trusting(source, readFileSync(join(keys, `${namedCurve}.pub`), "utf8"))]),
    );
  });

  test("search lists the cluster's catalogs, by their pull secrets, or warns that it cannot", async () => {
    const source = `oci://${locked.host}/browsed:v1`;
    await publish(widgetCatalog(releaseOf("1.0.0")), source);
    succeeded(await apply(["base", "--catalog", writeCatalog({ base: { releases: [releaseOf("1.0.0")] } })]));
    await sandbox.cluster.apply({
      apiVersion: "v1",
      kind: "Secret",
      metadata: { name: "pull", namespace: "addonctl-system" },
      stringData: { ".dockerconfigjson": locked.dockerConfig },
    });
    const type = { apiVersion: "addonctl.dev/v1", kind: "Catalog" };
    await sandbox.cluster.apply({ ...type, metadata: { name: "team" }, spec: { source, secretRef: "pull" } });
    onTestFinished(() => sandbox.cluster.delete({ ...type, name: "team" }));
    const search = ["catalog", "search", "-o", "json"];
    expect(succeeded(await sandbox.addonctl(search)).json()).toEqual({
      packages: [{ name: "widget", version: "1.0.0", catalog: source }],
    });

    const refusing = {
      clusters: [{ name: "a", cluster: { server: proxy.url } }],
      contexts: [{ name: "a", context: { cluster: "a" } }],
      "current-context": "a",
    };
    const alone = succeeded(await run(search, { KUBECONFIG: join(writeTree({ refusing }), "refusing") }));
    expect(alone.stderr).toContain("Warning: The cluster's Catalog objects are left out");
    expect(alone.json().packages[0].catalog).toBe("bundled");
  });

  test("a mirror installs with its origin switched off", async () => {
    const origin = await startRegistry();
    const images = ["app:1", "app:2", "helper:1"];
    const pushed = await Promise.all(images.map((image) => pushImage(`${origin.host}/${image}`, [{ image }])));
    const appAt = (tag) => deployment("app", { image: `${origin.host}/app:${tag}` });
    const chart = gzipSync(
      tarOf({
        "app/Chart.yaml": { apiVersion: "v2", name: "app", version: "2.0.0" },
        "app/templates/app.yaml": appAt(2),
      }),
    );
    const plain = toYaml(configMap("from-url"));
    const index = toYaml({ entries: { app: [{ version: "2.0.0", urls: ["app.tgz"] }] } });
    const web = await startServer(({ url }, response) =>
      response.end({ "/index.yaml": index, "/app.tgz": chart }[url] ?? plain),
    );
    const git = writeTree({
      "base/kustomization.yaml": { resources: ["map.yaml"] },
      "base/map.yaml": configMap("from-git"),
    });
    const script =
      "git init -q && git add . && git -c user.name=t -c user.email=t@example.com commit -qm m && git rev-parse HEAD";
    const commit = execFileSync("sh", ["-c", script], { cwd: git, encoding: "utf8" }).trim();
    const manifests = [
      { helm: { chart: "app", repo: web.url, version: "2.0.0" } },
      { url: `${web.url}/map.yaml`, sha256: digestOf(plain) },
      { git, commit, kustomize: "base" },
    ];
    const releases = [
      { version: "1.0.0", objects: [appAt(1)] },
      { version: "2.0.0", manifests, images: [`${origin.host}/helper:1`] },
    ];
    const source = `oci://${origin.host}/catalog:v1`;
    await publish(writeCatalog({ mirrored: { releases }, unwanted: { releases: [releaseOf("1.0.0")] } }), source);

    const [inRegistry, onDisk] = [`oci://${locked.host}/site/catalog:v1`, join(writeTree(), "mirror")];
    const mirror = succeeded(await run(["catalog", "mirror", source, inRegistry, "mirrored", "-o", "json"])).json();
    succeeded(await run(["catalog", "mirror", source, onDisk, "--no-images"]));
    expect((await run(["catalog", "mirror", source, git, "--no-images"])).stderr).toContain(
      "is neither empty nor an earlier mirror",
    );
    await Promise.all([origin.stop(), web.stop()]);
    rmSync(git, { recursive: true });

    expect(mirror).toMatchObject({
      packages: ["mirrored"],
      imageMirrors: [{ from: origin.host, to: `${locked.host}/site` }],
    });
    for (const [at, image] of images.entries()) {
      const copy = `${locked.host}/site/${image}`;
      expect((await program("crane", "digest", copy)).stdout.trim()).toBe(pushed[at].digest);
      succeeded(await program("crane", "validate", "--remote", copy));
    }
    const flags = ["--image-mirror", `${origin.host}=${locked.host}/site`];
    succeeded(await apply(["mirrored", "--catalog", inRegistry, ...flags]));
    expect((await live("Deployment", "app", "mirrored")).spec.template.spec.containers[0].image).toBe(
      `${locked.host}/site/app:2`,
    );
    expect([
      await live("ConfigMap", "from-url", "mirrored"),
      await live("ConfigMap", "from-git", "mirrored"),
    ]).not.toContain(undefined);
    succeeded(await apply(["mirrored@1.0.0", "--allow-downgrade", "--catalog", onDisk, "--offline", ...flags]));
    succeeded(await run(["catalog", "lint", onDisk, "--offline", "--strict"], newCache()));
  });

  test("the guide's commands run as they are written", async () => {
    const settings = { programs: ["cosign"], env: { ...env, REGISTRY: `${locked.host}/guide` } };
    const { stdout } = await runGuide("docs/publishing.md", settings);
    expect(stdout.match(/install +widget +1\.1\.0/g)).toHaveLength(2);
  });
});
