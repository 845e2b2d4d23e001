// What migrating custom resources to a new version costs, and that its memory does not grow with their number.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { table } from "../../src/report/plain.ts";
import { writeCatalog } from "../support/files.ts";
import { timed } from "../support/measure.ts";
import { crd, object } from "../support/objects.ts";
import { startSandbox } from "../support/sandbox.ts";

const sandbox = await startSandbox();
const rows = [["objects of 2 kB", "seconds", "MiB"]];
try {
  for (const count of [2500, 10_000]) {
    const [name, kind] = [`many-${count}`, `Many${count}`];
    const schema = (maxLength) => ({
      type: "object",
      properties: { spec: { type: "object", properties: { text: { type: "string", maxLength } } } },
    });
    const releases = ["v1beta1", "v1"].map((version, at) => ({
      version: `${at + 1}.0.0`,
      objects: [crd(kind, { versions: [version], schema: schema(3000 + at) })],
    }));
    const catalog = writeCatalog({ [name]: { releases } });
    const apply = async (version) => {
      const args = [resolve("dist/addonctl.js"), "apply", `${name}@${version}`, "--catalog", catalog, "--yes"];
      const result = await timed(process.execPath, args, { KUBECONFIG: sandbox.kubeconfig });
      assert.equal(result.status, 0, result.output);
      return result;
    };
    await apply("1.0.0");
    await sandbox.cluster.discovery({ refresh: true });
    const resource = (_, index) =>
      object("example.com/v1beta1", kind, `r${index}`, { namespace: "default", spec: { text: "x".repeat(2000) } });
    await Promise.all(
      Array.from({ length: count }, resource).map((each) => sandbox.cluster.apply(each, { metadataOnly: true })),
    );
    const { seconds, mebibytes } = await apply("2.0.0");
    await sandbox.cluster.discovery({ refresh: true });
    const migrated = await sandbox.cluster.list({ apiVersion: "example.com/v1", kind });
    assert.equal(migrated.filter(({ spec }) => spec.text.length === 2000).length, count);
    rows.push([String(count), seconds.toFixed(1), mebibytes.toFixed(0)]);
    rmSync(catalog, { recursive: true });
  }
  console.log(table(rows));
} finally {
  await sandbox.stop();
}
