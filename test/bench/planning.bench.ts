// What `addonctl plan` costs, in processor time, as a multiple of one start of node.
import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { table } from "../../src/report/plain.ts";
import { everyPatchCase } from "../support/every-patch.ts";
import { writeTree } from "../support/files.ts";
import { entangle, largeCase } from "../support/large-catalog.ts";
import { processorCost } from "../support/measure.ts";

const command = resolve("dist/addonctl.js");
const upstream = resolve("../shared/corpus/upstream");
const work = writeTree();

const IN_SMALL_HEAP = { flags: ["--max-old-space-size=512"], runs: 1 };

function route(catalog, snapshot, { flags = [], runs = undefined } = {}) {
  const request = ["--catalog", catalog, "--snapshot", snapshot, "--to-kubernetes", "1.34", "-o", "json"];
  const cost = processorCost([...flags, command, "plan", ...request], runs);
  return { ...cost, ...JSON.parse(cost.stdout) };
}

function generatedRoute(name, { packages, state }, options = undefined) {
  const files = Object.fromEntries(packages.map((pkg) => [`catalog/${pkg.name}/package.yaml`, pkg]));
  const snapshot = { apiVersion: "addonctl.dev/v1", kind: "ClusterSnapshot", ...state };
  const root = writeTree({ ...files, "snapshot.yaml": snapshot }, join(work, name));
  return route(join(root, "catalog"), join(root, "snapshot.yaml"), options);
}

const rows = [["case", "outcome", "processor ms", "starts of node", "limit", "MiB"]];
const overLimit = [];
function report(name, result, mostStarts = undefined) {
  const { spec, error, ms, starts, mebibytes } = result;
  const outcome = spec ? `${spec.steps.length} steps` : error.code;
  rows.push([name, outcome, ms.toFixed(0), starts.toFixed(1), String(mostStarts ?? ""), mebibytes.toFixed(0)]);
  if (starts > mostStarts) overLimit.push(name);
  return result;
}

try {
  if (existsSync(upstream)) {
    report("13 real add-ons", route(join(upstream, "catalog"), join(upstream, "snapshot-1.29.yaml")));
    report("the same, from the bundled catalog", route("bundled", join(upstream, "snapshot-1.29.yaml")), 10);
  } else console.warn(`Skipping the real add-ons, since ${upstream} is absent.`);
  const small = report("20 of 100 packages", generatedRoute("small", largeCase(100)));
  const large = report("200 of 1,000 packages", generatedRoute("large", largeCase(1000)), 80);
  report("15 of 110 packages, with 8,148 releases", generatedRoute("patches", everyPatchCase()));
  const impossible = largeCase(1000);
  const culprits = entangle(impossible);
  const { error } = report("200 of 1,000, with three in the way", generatedRoute("impossible", impossible), 100);
  const [huge, beyond] = [largeCase(10_000), largeCase(15_000)];
  assert(report("2,000 of 10,000, in a heap of 512 MiB", generatedRoute("huge", huge, IN_SMALL_HEAP)).spec);
  entangle(huge);
  const refused = report("the same, with three in the way", generatedRoute("huge", huge, IN_SMALL_HEAP));
  const tooLarge = report("3,000 of 15,000, in that heap", generatedRoute("beyond", beyond, IN_SMALL_HEAP));
  assert.deepEqual([refused.error.code, tooLarge.error.code], ["no-plan", "limit-exceeded"]);
  assert(small.spec && large.spec, "a generated route was refused");
  assert.deepEqual([...new Set(error.message.match(/addon-\d+/g))].sort(), culprits);
  console.log(`${table(rows)}\n\nTen times the size costs ${(large.starts / small.starts).toFixed(1)} times as much.`);
  assert.deepEqual(overLimit, [], "these cases are over their limit");
} finally {
  rmSync(work, { recursive: true, force: true });
}
