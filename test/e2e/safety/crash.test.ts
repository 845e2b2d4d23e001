import { join } from "node:path";
import { expect, test } from "vitest";
import { writeTree } from "../../support/files.ts";
import { releases, useCluster } from "../../support/live.ts";
import { configMap } from "../../support/objects.ts";

const live = useCluster();
const BUG = 'process.on("SIGUSR2", () => Promise.reject(new Error("a stray failure")));';

/** Runs a command into which a promise that nobody awaits has been planted. It rejects at the first call that `picks`. */
async function crashedAt(picks, ...args) {
  const bug = join(writeTree({ "bug.cjs": BUG }), "bug.cjs");
  const env = { KUBECONFIG: live.proxy.kubeconfig, NODE_OPTIONS: `--require ${JSON.stringify(bug)}` };
  const run = live.sandbox.start([...args, "--catalog", live.catalog, "-o", "json"], { env });
  live.proxy.meddle = async (call) => {
    if (!picks(call)) return undefined;
    run.child.kill("SIGUSR2");
    await run.finished;
    return "reset";
  };
  const { status, stderr, json } = await run.finished;
  live.proxy.reset();
  expect(stderr).toContain("Error: a stray failure");
  expect(stderr).not.toMatch(/^ {4}at /m);
  return [status, json().error.code];
}

test("a crash gives a message, and status 5 only where it leaves a run unfinished", async () => {
  live.publish({ shop: releases([configMap("settings")]) });
  expect(await crashedAt(() => true, "apply", "shop", "--yes")).toEqual([1, "internal"]);
  const isTheWrite = ({ isWrite, path }) => isWrite && path.endsWith("configmaps/settings");
  expect(await crashedAt(isTheWrite, "apply", "shop", "--yes")).toEqual([5, "changes-remain"]);
  await live.dropLease();
  await live.run(0, "apply shop");
  expect(await live.versions()).toEqual({ shop: "1.0.0" });
});
