// Reading a Flux repository of 10,000 files: the wall time and the peak memory of `scan --repo`.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { toYaml } from "../../src/input/yaml.ts";
import { commandPath } from "../support/command.ts";
import { timed } from "../support/measure.ts";
import { configMap, deployment } from "../support/objects.ts";
import { fluxKustomization, helmRelease, newRepository, ociRelease } from "../support/repository.ts";

const [APPLICATIONS, NAMESPACES, RUNS] = [1976, 100, 3];
const [MOST_SECONDS, MOST_MEBIBYTES] = [10, 512];
const ADDONS = { "cert-manager": "v1.16.5", keda: "2.16.1", "ingress-nginx": "4.11.8", "external-dns": "1.15.2" };

const settings = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`setting${at}`, `value of setting ${at}`]));
const values = `  values:\n${toYaml(settings).replace(/^(?=.)/gm, "    ")}`;
const patch = "  patches: [{target: {kind: HelmRelease}, patch: '[{op: add, path: /spec/interval, value: 1h}]'}]\n";
const files = { "cluster/apps.yaml": fluxKustomization("apps", "./apps") };
const listed = Array.from({ length: NAMESPACES }, () => []);
const names = [...Object.keys(ADDONS), ...Array.from({ length: APPLICATIONS }, (_, at) => `shop-${at}`)];
for (const [at, name] of names.entries()) {
  const directory = `apps/team-${at % NAMESPACES}/${name}`;
  const variables = `  postBuild: {substitute: {VERSION: ${ADDONS[name] ?? "1.0.0"}}}\n`;
  listed[at % NAMESPACES].push(`${name}/ks.yaml`);
  Object.assign(files, {
    [`${directory}/ks.yaml`]: fluxKustomization(name, `${directory}/app`, variables + patch),
    [`${directory}/app/kustomization.yaml`]: { resources: ["release.yaml", "settings.yaml", "worker.yaml"] },
    [`${directory}/app/release.yaml`]:
      at % 2
        ? helmRelease(name, name, "${VERSION}", values)
        : ociRelease(name, `oci://example.com/${name}`, "tag: ${VERSION}") + values,
    [`${directory}/app/settings.yaml`]: configMap(name, settings),
    [`${directory}/app/worker.yaml`]: deployment(name),
  });
}
for (const [at, resources] of listed.entries())
  files[`apps/team-${at}/kustomization.yaml`] = { namespace: `team-${at}`, resources };
assert(Object.keys(files).length >= 10_000);

const { root } = newRepository(files);
const runs = [];
for (let run = 0; run < RUNS; run++)
  runs.push(await timed(process.execPath, [commandPath, "scan", "--repo", root, "--kube-version", "1.32"]));
rmSync(root, { recursive: true });
for (const { status, output } of runs) {
  assert.equal(status, 0, output);
  assert.match(output, new RegExp(`Recognised 4 add-ons.*Taken for ${APPLICATIONS} applications`, "s"));
}
const seconds = runs.map((run) => run.seconds).sort((a, b) => a - b)[RUNS >> 1];
const mebibytes = Math.max(...runs.map((run) => run.mebibytes));
console.log(`${Object.keys(files).length} files: ${seconds.toFixed(1)} s, and at most ${mebibytes.toFixed(0)} MiB.`);
assert(
  seconds <= MOST_SECONDS && mebibytes <= MOST_MEBIBYTES,
  `it must take at most ${MOST_SECONDS} s and ${MOST_MEBIBYTES} MiB`,
);
