import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { app } from "../../controller/packages.ts";
import { addonctl } from "../../support/command.ts";
import { writeCatalog, writeTree } from "../../support/files.ts";
import { configMap, images } from "../../support/objects.ts";
import { startProxy } from "../../support/proxy.ts";
import { imageOf, NEW_IMAGE, probe, sandboxes } from "./shared.ts";

export function fleetTests() {
  const catalog = writeCatalog({
    ...app(
      "shop",
      { version: "1.0.0", extra: [probe(images.crashing)] },
      { version: "2.0.0", image: NEW_IMAGE, extra: [probe(images.good)] },
    ),
    note: { releases: [{ version: "1.0.0", objects: [configMap("note", {}, { namespace: "default" })] }] },
    taken: { releases: [{ version: "1.0.0", objects: [configMap("taken", {}, { namespace: "default" })] }] },
  });
  let [proxies, KUBECONFIG] = [[], ""];
  beforeAll(async () => {
    const all = await Promise.all([...sandboxes, sandboxes[0]].map(startProxy));
    const files = ["a", "b", "c", "gone"].map((name, index) => {
      const config = readFileSync(all[index].kubeconfig, "utf8").replace(/: (proxy|user)$/gm, `: ${name}`);
      return join(writeTree({ config }), "config");
    });
    all.pop().stop();
    [proxies, KUBECONFIG] = [all, files.join(delimiter)];
  });
  afterAll(() => proxies.forEach((proxy) => void proxy.stop()));

  function apply(words, contexts = "a b c") {
    for (const proxy of proxies) proxy.reset();
    const flags = contexts.split(" ").flatMap((name) => ["--context", name]);
    return addonctl(["apply", ...words.split(" "), ...flags, "--catalog", catalog], { env: { KUBECONFIG } });
  }
  const written = () => proxies.map((proxy) => proxy.writes().length > 0);
  const endings = (result) => result.json().clusters.map(({ error, result }) => error?.code ?? result.status.phase);

  test("a bad release stops at the first cluster, and a good one then reaches all three", async () => {
    const bad = await apply("shop@1.0.0 --yes");
    expect([bad.status, written()], bad.stderr).toEqual([1, [true, false, false]]);
    expect(bad.stdout).toMatch(/^a +1 +failed, undone\nb +2 +not started\nc +3 +not started$/m);
    expect(await imageOf(sandboxes[0], "shop")).toBeUndefined();

    const good = await apply("shop@2.0.0 --waves 1 --yes -o json");
    expect([good.status, endings(good)], good.stderr).toEqual([0, Array(3).fill("Succeeded")]);
    expect(await Promise.all(sandboxes.map((each) => imageOf(each, "shop")))).toEqual(Array(3).fill(NEW_IMAGE));
    expect(good.stderr).toMatch(/^c: done +install shop 2\.0\.0/m);
    const [a, b, c] = proxies.map((proxy) => proxy.writes().map(({ at }) => at));
    expect(Math.max(...proxies.map(({ calls }) => calls[0].at))).toBeLessThan(a[0]);
    expect(a.at(-1)).toBeLessThan(Math.min(b[0], c[0]));
    expect(Math.max(b[0], c[0])).toBeLessThan(Math.min(b.at(-1), c.at(-1)));
  });

  test("an unreachable cluster fails its wave, and the command goes on afterwards", async () => {
    const stopped = await apply("note --yes -o json", "a gone b");
    expect([stopped.status, written()], stopped.stderr).toEqual([1, [true, false, false]]);
    expect(endings(stopped)).toEqual(["Succeeded", "cluster-unreachable", "not-started"]);
    const again = await apply("note --yes", "a b");
    expect([again.status, written()], again.stderr).toEqual([0, [false, true, false]]);
  });

  test("a refusal by the last cluster, a bad size and a missing confirmation come before any write", async () => {
    const unconfirmed = await apply("taken", "a b");
    expect([unconfirmed.status, unconfirmed.stderr, written()]).toEqual([
      2,
      expect.stringContaining("--yes"),
      [false, false, false],
    ]);
    const size = await apply("taken --yes --waves 1,0%");
    expect([size.status, size.stderr]).toEqual([2, expect.stringContaining("--waves")]);
    await sandboxes[2].cluster.create(configMap("taken", {}, { namespace: "default" }), { fieldManager: "kubectl" });
    const refused = await apply("taken --yes -o json");
    expect([refused.status, written()]).toEqual([3, [false, false, false]]);
    expect(endings(refused)).toEqual(["not-started", "not-started", "not-owned"]);
  });
}
