import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { writeTree } from "../../../support/files.ts";
import { releases } from "../../../support/live.ts";
import { configMap } from "../../../support/objects.ts";
import { startProxy } from "../../../support/proxy.ts";
import { live } from "../shared.ts";

test("a fleet gets one row for each cluster, and one that cannot be reached stops no other", async () => {
  live.publish({ shared: releases([configMap("c")]) });
  const gone = await startProxy(live.sandbox);
  gone.stop();
  const renamed = readFileSync(gone.kubeconfig, "utf8").replaceAll(": proxy", ": gone");
  const env = { KUBECONFIG: [live.proxy.kubeconfig, join(writeTree({ config: renamed }), "config")].join(delimiter) };
  const ask = (...args) =>
    live.sandbox.addonctl([...args, "--context", "gone", "--context", "proxy", "--catalog", live.catalog], { env });
  const planned = await ask("plan", "shared", "-o", "json");
  expect([planned.status, planned.json().clusters]).toMatchObject([
    1,
    [
      { cluster: "gone", error: { code: "cluster-unreachable" } },
      { cluster: "proxy", result: { spec: { steps: [{ addon: "shared" }] } } },
    ],
  ]);
  expect((await ask("status")).stdout).toMatch(/^gone .*\nproxy +v?1\.34/m);
});
