import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { bundle } from "../../scripts/support/bundle.mjs";
import { writeTree } from "../support/files.ts";

// What `npm start` runs once it has built the command, which must not be built again under the other tests.
const tour = await bundle("scripts/tour.ts");

async function runTour(interruptAt = undefined) {
  const TMPDIR = writeTree();
  const child = spawn(process.execPath, [tour], { env: { ...process.env, TMPDIR } });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text;
      if (interruptAt && !child.killed && output.includes(interruptAt)) child.kill("SIGINT");
    });
  }
  const [status] = await once(child, "close");
  return { status, output, left: readdirSync(TMPDIR) };
}

test("the tour installs, rolls back, crosses a Kubernetes minor and cleans up", async () => {
  const { status, output, left } = await runTour();
  expect(output).toMatch(/keeps restarting.*has been rolled back.*done +upgrade Kubernetes 1\.33 → 1\.34/s);
  expect(output.split("$ addonctl status").at(-1)).toMatch(
    /coredns +1\.12\.0.*kube-proxy +1\.34\.\d+.*node-local-dns +1\.25\.0/s,
  );
  expect({ status, left }).toEqual({ status: 0, left: [] });
});

test("Ctrl-C ends the tour and cleans up", async () => {
  expect(await runTour("$ addonctl apply")).toMatchObject({ status: 130, left: [] });
});
