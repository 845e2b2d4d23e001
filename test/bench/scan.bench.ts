// The memory that scan takes on a cluster with many large Helm releases, findings included.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import pLimit from "p-limit";
import { toYaml } from "../../src/input/yaml.ts";
import { commandPath } from "../support/command.ts";
import { timed } from "../support/measure.ts";
import { configMap, deployment, object } from "../support/objects.ts";
import { startSandbox } from "../support/sandbox.ts";

const RELEASES = [100, 1000];
const MOST_MEBIBYTES = 200;

/** About 140 kB as stored, with a manifest of about 140 kB and 32 objects. */
function recordOf(name) {
  const filler = (index) => configMap(`${name}-${index}`, { text: randomBytes(3400).toString("base64") });
  const old = object("flowcontrol.apiserver.k8s.io/v1beta3", "FlowSchema", name);
  const objects = [deployment(name), old, ...Array.from({ length: 30 }, (_, index) => filler(index))];
  const manifest = objects.map((each) => `---\n# Source: app/templates/all.yaml\n${toYaml(each)}`).join("");
  const release = { name, namespace: "default", chart: { metadata: { name: "app", version: "1.0.0" } }, manifest };
  return object("v1", "Secret", `sh.helm.release.v1.${name}.v1`, {
    namespace: "default",
    labels: { owner: "helm", name, status: "deployed", version: "1" },
    type: "helm.sh/release.v1",
    stringData: { release: gzipSync(JSON.stringify(release)).toString("base64") },
  });
}

const sandbox = await startSandbox({ kubernetes: "1.31" });
try {
  const limit = pLimit(8);
  const create = (index) => sandbox.cluster.create(recordOf(`app-${index}`), { metadataOnly: true });
  for (const [at, count] of RELEASES.entries()) {
    const first = RELEASES[at - 1] ?? 0;
    await Promise.all(Array.from({ length: count - first }, (_, index) => limit(create, first + index)));
    const { status, output, seconds, mebibytes } = await timed(process.execPath, [commandPath, "scan"], {
      KUBECONFIG: sandbox.kubeconfig,
    });
    assert.equal(status, 0, output.slice(-2000));
    assert.equal(output.match(/source: helm/g)?.length, count);
    const size = Math.round(recordOf("a").stringData.release.length / 1000);
    console.log(`scan of ${count} releases of ${size} kB: ${seconds.toFixed(1)} s, ${mebibytes.toFixed(0)} MiB.`);
    assert(mebibytes <= MOST_MEBIBYTES, `scan must stay under ${MOST_MEBIBYTES} MiB`);
  }
} finally {
  await sandbox.stop();
}
