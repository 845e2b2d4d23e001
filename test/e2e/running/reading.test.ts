import { describe, expect, test } from "vitest";
import { newCache, onTerminal, succeeded } from "../../support/command.ts";
import { ref, releases, useCluster } from "../../support/live.ts";
import { configMap } from "../../support/objects.ts";
import { aDayPasses, servedCatalog } from "../../support/served-catalog.ts";

const live = useCluster();

test("the cache keeps what --offline needs for an installed add-on, until that is removed", async () => {
  const { url } = await servedCatalog(["kept", "b", "c", "d"]);
  const env = { ...newCache(), ADDONCTL_CACHE_MIB: "0" };
  const run = (words) => live.sandbox.addonctl(words.split(" "), { env });
  const offline = `apply kept --catalog ${url} --offline --yes`;
  succeeded(await run(`apply kept@1.0.0 --catalog ${url} --yes`));
  succeeded(await run(`apply kept@2.0.0 --catalog ${url} --yes`));
  succeeded(await run("rollback --yes"));
  succeeded(await run(`render b --catalog ${url}`));
  aDayPasses(env);
  succeeded(await run(`render c --catalog ${url}`));
  expect((await run(`render b --catalog ${url} --offline`)).stderr).toContain("is not in the cache");
  expect(succeeded(await run("cache clear")).stdout).toMatch(/Kept for --offline:\n.* the cluster /);
  succeeded(await run(offline));

  succeeded(await run("remove kept --yes"));
  succeeded(await run("plan"));
  expect(succeeded(await run("cache clear -o json")).json()).toMatchObject({ bytes: 0, held: [] });
});

describe("the objects of many add-ons are read in one list for each kind", () => {
  const names = ["one", "two", "three", "four", "five", "six"];
  const readsOfSettings = () => live.proxy.calls.filter(({ url }) => /configmaps(\/|\?.*addonctl)/.test(url)).length;
  const drifted = async () =>
    (await live.run(0, "status -o json"))
      .json()
      .addons.flatMap(({ name, drift }) => drift.map(({ missing }) => [name, missing]));

  test("and one that the list lacks is looked for by itself", async () => {
    live.publish(Object.fromEntries(names.map((name) => [name, releases([configMap("settings", { a: "b" })])])));
    await live.run(0, "apply", ...names);
    await live.run(0, "apply");
    expect(readsOfSettings()).toBe(1);
    expect([await drifted(), readsOfSettings()]).toEqual([[], 1]);

    await live.patch("ConfigMap", "one/settings", { metadata: { labels: { "addonctl.dev/addon": null } } });
    await live.patch("ConfigMap", "six/settings", { data: { a: "edited" } });
    await live.cluster.delete(ref("ConfigMap", "two/settings"));
    const expected = [
      ["one", false],
      ["six", false],
      ["two", true],
    ];
    expect(await drifted()).toEqual(expected);
    expect((await live.steps("--offline")).map(({ addon }) => addon)).toEqual(["one", "six", "two"]);
    live.proxy.meddle = ({ url }) => (/configmaps\?.*addonctl/.test(url) ? 403 : undefined);
    expect(await drifted()).toEqual(expected);
  });
});

test("a slow scan shows on a terminal how far it has come", async () => {
  let onShown = () => {};
  const shown = new Promise((resolve) => {
    onShown = resolve;
  });
  live.proxy.meddle = ({ url }) => (url.includes("owner%3Dhelm") ? shown : undefined);
  const onOutput = (text) => text.includes("Reading the cluster · Helm releases") && onShown();
  const { status, text } = await onTerminal(["scan"], { env: { KUBECONFIG: live.proxy.kubeconfig }, onOutput });
  expect(status).toBe(0);
  expect(text.split("\u001b[2K").at(-1)).toContain("kind: ClusterSnapshot");
});

test("a request that goes first overtakes those that are queued", async () => {
  const answered = [];
  const ask = (goesFirst) =>
    live.cluster
      .with({ goesFirst })
      .request("/version")
      .then(() => answered.push(goesFirst));
  await Promise.all([...Array.from({ length: 400 }, () => ask(false)), ask(true)]);
  expect(answered.indexOf(true)).toBeLessThan(300);
});
