import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { addonctl, newCache, onTerminal, succeeded } from "../support/command.ts";
import { writeTree } from "../support/files.ts";
import { aDayPasses, servedCatalog } from "../support/served-catalog.ts";

async function machine(names) {
  const catalog = await servedCatalog(names);
  const env = { ...newCache(), ADDONCTL_CACHE_MIB: "1" };
  const run = (...args) => addonctl(args, { env });
  const render = (name, ...more) => run("render", name, "--catalog", catalog.url, ...more);
  const cached = async () => {
    const results = await Promise.all(names.map((name) => render(name, "--offline")));
    return names.filter((_, index) => results[index].status === 0);
  };
  return { catalog, env, run, render, cached };
}

describe("past its limit", () => {
  test("the cache evicts what was used least recently, and no more than it must", async () => {
    const { env, render, cached } = await machine(["a", "b", "c", "d"]);
    for (const name of ["a", "b", "c", "a"]) succeeded(await render(name));
    aDayPasses(env);
    succeeded(await render("d"));
    expect(await cached()).toEqual(["a", "c", "d"]);
  });

  test("it keeps what another command may be reading, and --offline evicts nothing", async () => {
    const { env, render, cached } = await machine(["a", "b", "c", "d"]);
    for (const name of ["a", "b", "c"]) succeeded(await render(name));
    aDayPasses(env);
    expect(await cached()).toEqual(["a", "b", "c"]);
    succeeded(await render("d"));
    expect(await cached()).toEqual(["a", "b", "c", "d"]);
  });

  test("it keeps what a mirror was made from, until clear --all", async () => {
    const { catalog, env, run, render, cached } = await machine(["a", "b", "c"]);
    const mirror = ["catalog", "mirror", catalog.url, writeTree(), "a"];
    succeeded(await run(...mirror));
    succeeded(await render("b"));
    aDayPasses(env);
    succeeded(await render("c"));
    expect(await cached()).toEqual(["a", "c"]);
    expect(succeeded(await run("cache", "clear")).stdout).toMatch(/^Freed 39\d KiB.*KiB +the mirror .*clear --all/s);
    succeeded(await run(...mirror, "--offline"));
    expect(succeeded(await run("cache", "clear", "--all", "-o", "json")).json()).toMatchObject({ bytes: 0, held: [] });
    expect(await cached()).toEqual([]);
  });

  test("it keeps all that 0.1 fetched, which recorded nothing of its use", async () => {
    const { env, run, render, cached } = await machine(["a", "b", "c", "d", "e"]);
    for (const name of ["a", "b", "c"]) succeeded(await render(name));
    for (const name of ["evicted", "needs"]) rmSync(join(env.XDG_CACHE_HOME, "addonctl", name), { recursive: true });
    succeeded(await render("d"));
    aDayPasses(env);
    succeeded(await render("e"));
    expect(await cached()).toEqual(["a", "b", "c", "e"]);
    expect(succeeded(await run("cache")).stdout).toMatch(/limit is 1 MiB.*1\.2 MiB +what an earlier addonctl fetched/s);
  });
});

test("a limit that is no number is named", async () => {
  const { status, stderr } = await addonctl(["cache", "show"], { env: { ...newCache(), ADDONCTL_CACHE_MIB: "2G" } });
  expect([status, stderr]).toEqual([2, expect.stringContaining('ADDONCTL_CACHE_MIB is "2G"')]);
});

test("a slow fetch shows on a terminal, and its line is gone before the result", async () => {
  const { catalog, env } = await machine(["a"]);
  let onShown = () => {};
  const shown = new Promise((resolve) => {
    onShown = resolve;
  });
  catalog.beforeAnswer = () => shown;
  const onOutput = (text) => text.includes(`Fetching ${catalog.url}`) && onShown();
  const { status, text } = await onTerminal(["catalog", "search", "--catalog", catalog.url], { env, onOutput });
  expect(status).toBe(0);
  expect(text.split("\u001b[2K").at(-1)).toMatch(/^name.*\na +2\.0\.0/is);
});
