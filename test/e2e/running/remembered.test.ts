import { generateKeyPairSync } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { CATALOG } from "../../../src/cluster/types.ts";
import { runBinary } from "../../../src/fetch/binaries/run.ts";
import { parseYaml } from "../../../src/input/yaml.ts";
import { addonctl, commandPath, succeeded } from "../../support/command.ts";
import { declaring, writeCatalog, writeTree } from "../../support/files.ts";
import { ref, releases, useCluster } from "../../support/live.ts";
import { configMap, deployment } from "../../support/objects.ts";
import { registryIsAbsent, startRegistry } from "../../support/registry.ts";
import { startSandbox } from "../../support/sandbox.ts";

const live = useCluster();
const app = (tag) => deployment("app", { image: `example.com/app:${tag}` });
const newFile = (name) => join(writeTree(), name);

describe("a plan belongs to its cluster", () => {
  test("one that was made from it, its snapshot or its scan is refused by another", async () => {
    const other = await startSandbox();
    onTestFinished(() => other.stop());
    live.publish({ shop: releases([configMap("settings")]) });
    const planFrom = async (snapshot) => {
      const [file, source] = [newFile("plan.json"), newFile("snapshot.yaml")];
      writeFileSync(source, snapshot ?? "");
      await live.run(0, "plan shop --out", file, ...(snapshot ? ["--snapshot", source] : []));
      return file;
    };
    const plans = [await planFrom(undefined)];
    for (const command of ["snapshot", "scan"]) plans.push(await planFrom((await live.run(0, command)).stdout));
    for (const file of plans) {
      const { status, stderr } = await other.addonctl(["apply", "--plan", file, "--yes"]);
      expect([status, stderr]).toEqual([3, expect.stringMatching(/made for the cluster proxy .*addonctl-sandbox/)]);
    }
    expect(await other.cluster.get(ref("Namespace", "addonctl-system"))).toBeUndefined();

    // The same cluster takes it under another context and address.
    succeeded(await live.sandbox.addonctl(["apply", "--plan", plans[1], "--yes"]));
    const written = '{apiVersion: addonctl.dev/v1, kind: ClusterSnapshot, kubernetes: "1.34"}';
    succeeded(await other.addonctl(["apply", "--plan", await planFrom(written), "--yes"]));
  });

  test("the prompt names it", async () => {
    live.publish({ shop: releases([configMap("settings")]) });
    const command = `"${process.execPath}" "${commandPath}" apply shop --catalog "${live.catalog}"`;
    const options = { env: { KUBECONFIG: live.proxy.kubeconfig }, input: "n\n" };
    const { stdout } = await runBinary("script", ["-qc", command, "/dev/null"], options);
    expect(stdout).toMatch(/Go ahead on proxy \(http:\/\/127\.0\.0\.1:\d+\)\?/);
  });

  test("plans and reports name it, and it takes no more requests to know it", async () => {
    live.publish({ shop: releases([configMap("settings")]) });
    for (const words of ["plan shop", "plan shop -o markdown", "plan shop -o html", "status", "history", "apply shop"])
      expect((await live.run(0, words)).stdout.replaceAll("\\", ""), words).toMatch(/proxy \(http.*127\.0\.0\.1/);
    await live.run(0, "plan");
    const paths = live.proxy.calls.map(({ path }) => path);
    expect([paths.filter((path) => /kube-system$/.test(path)).length, paths.join()]).toEqual([
      1,
      expect.not.stringContaining("apiservices"),
    ]);
  });
});

describe("flags are remembered", () => {
  test("an image mirror holds for later runs and later add-ons, until it is dropped", async () => {
    live.publish({ first: releases([app(1)], [app(2)]), second: releases([app(1)]) });
    await live.run(
      0,
      "apply first@1.0.0 --image-mirror example.com=mirror.test --image-mirror unused.test=mirror.test",
    );
    expect(await live.steps("first")).toEqual([]);
    await live.run(0, "apply first@2.0.0 second");
    const images = () => Promise.all(["first/app", "second/app"].map((path) => live.imageOf(path)));
    expect(await images()).toEqual(["mirror.test/app:2", "mirror.test/app:1"]);
    expect((await live.run(0, "status first")).stdout).toContain("--image-mirror example.com=mirror.test");

    await live.run(0, "apply first --image-mirror example.com=");
    await live.run(0, "apply --image-mirror unused.test=");
    expect(await images()).toEqual(["example.com/app:2", "mirror.test/app:1"]);
    expect((await live.run(0, "status first")).stdout).not.toContain("--image-mirror");
  });

  test("a saved plan is carried out with the flags that it was made with", async () => {
    const objects = [app(1), configMap("dns", { address: "${{ cluster.dnsIP }}" })];
    live.publish({ found: releases({ objects, manifests: { path: "1.0.0.yaml", substitute: true } }) });
    await live.create({ apiVersion: "v1", kind: "Namespace", metadata: { name: "found" } });
    await live.create(configMap("dns", {}, { namespace: "found" }));
    const file = newFile("plan.json");
    const flags = "--adopt --image-mirror example.com=mirror.test --cluster dnsIP=10.0.0.53";
    expect((await live.run(0, `plan found ${flags} --out`, file)).stdout).toContain(flags);
    await live.run(0, "apply --plan", file);
    const address = async () => (await live.get("ConfigMap", "found/dns")).data.address;
    expect([await live.imageOf("found/app"), await address()]).toEqual(["mirror.test/app:1", "10.0.0.53"]);
    await live.run(0, "apply found --cluster dnsIP=");
    expect(await address()).toBe("127.96.0.10");
  });
});

describe.skipIf(registryIsAbsent())("the Catalogs of -f are remembered", () => {
  let registry = null;
  beforeAll(async () => {
    registry = await startRegistry();
  });
  afterAll(() => registry?.stop());

  const run = (...args) => live.sandbox.addonctl(args);
  const apply = (...args) => run("apply", "--yes", ...args);
  const stored = async () => (await live.cluster.discovery({ refresh: true })) && live.cluster.list(CATALOG);

  /** Publishes the releases under a new key, and gives the Catalog's spec. */
  async function published(name, ...tags) {
    const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
    const key = join(writeTree({ key: privateKey.export({ type: "pkcs8", format: "pem" }) }), "key");
    const source = `oci://${registry.host}/${name}:v1`;
    const directory = writeCatalog({ [name]: releases(...tags.map((tag) => [app(tag)])) });
    succeeded(await addonctl(["catalog", "publish", directory, source, "--key", key]));
    return { source, publicKey: publicKey.export({ type: "spki", format: "pem" }) };
  }

  test("later runs have them beside the bundled catalog, until they are deleted", async () => {
    const spec = await published("kept", 1, 2);
    const file = newFile("plan.json");
    const planned = succeeded(await run("plan", "kept@1.0.0", ...declaring(spec), "--out", file));
    expect([planned.stdout, await stored()]).toEqual([expect.stringContaining(`vendor: ${spec.source}`), []]);
    succeeded(await apply("--plan", file));
    expect(await stored()).toMatchObject([{ metadata: { name: "vendor" }, spec }]);
    for (const again of [["--plan", file], declaring(spec)])
      expect(succeeded(await run("apply", ...again)).stdout).toContain("No steps");

    succeeded(await apply("kept@2.0.0"));
    succeeded(await run("plan", "coredns"));
    expect(succeeded(await run("status", "kept")).stdout).toMatch(/:v1, signed with the key sha256:\w+/);
    await live.cluster.delete({ ...CATALOG, name: "vendor" });
    expect(succeeded(await run("status")).stdout).toContain("kept is in none of the catalogs at hand");
    succeeded(await apply(...declaring(spec)));
    expect(await stored()).toHaveLength(1);
  });

  test("another key, or none, counts only once the cluster's Catalog says so", async () => {
    succeeded(await apply("keyed", ...declaring(await published("keyed", 1))));
    const rotated = await published("keyed", 1, 2);
    const expectRefusal = async (spec) => {
      const { status, stderr } = await apply("keyed@2.0.0", ...declaring(spec));
      expect([status, stderr]).toEqual([3, expect.stringContaining("kubectl apply")]);
    };
    await expectRefusal(rotated);
    await expectRefusal({ source: rotated.source });
    await live.cluster.delete({ ...CATALOG, name: "vendor" });
    await expectRefusal(rotated);

    const [, file] = declaring(rotated);
    await live.create(...parseYaml(readFileSync(file, "utf8"), file));
    succeeded(await apply("keyed@2.0.0", "-f", file));
    expect(await live.imageOf("keyed/app")).toBe("example.com/app:2");
  });

  test("a directory is not stored, since no other machine has it", async () => {
    succeeded(await apply("local", ...declaring({ source: writeCatalog({ local: releases([app(1)]) }) })));
    expect(await stored()).toEqual([]);
  });
});
