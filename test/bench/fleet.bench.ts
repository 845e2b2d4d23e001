// What one plan for a fleet of snapshots costs, from the bundled catalog, and how that grows.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { openCatalogs } from "../../src/catalog/open.ts";
import { compareVersions, isPrerelease, supportsKubernetes } from "../../src/model/version.ts";
import { table } from "../../src/report/plain.ts";
import { commandPath } from "../support/command.ts";
import { writeTree } from "../support/files.ts";
import { processorCost } from "../support/measure.ts";
import { randomFrom } from "../support/random.ts";

const MOST_GROWTH = 10;
const MOST_MEBIBYTES = 512;
const ADDONS = `argo-cd calico cert-manager cloudnative-pg cluster-autoscaler contour coredns descheduler external-dns
  external-snapshotter gateway-api ingress-nginx keda kube-proxy kube-state-metrics kyverno metallb metrics-server
  node-feature-discovery velero`.split(/\s+/);

const { packages } = await openCatalogs([]);
const random = randomFrom(1);

/** Each add-on runs one of its ten oldest releases for the cluster's minor, so no two snapshots are alike. */
function snapshot(kubernetes) {
  const addons = ADDONS.map((name) => {
    const fitting = packages
      .get(name)
      .releases.filter(
        (release) => supportsKubernetes(release.kubernetes, kubernetes) && !isPrerelease(release.version),
      )
      .map(({ version }) => version);
    return { name, version: random.pick(fitting.sort(compareVersions).slice(0, 10)) };
  });
  return { apiVersion: "addonctl.dev/v1", kind: "ClusterSnapshot", kubernetes, addons };
}

function costOf(count, format) {
  const files = Array.from({ length: count }, (_, index) => [`${index}.yaml`, snapshot(`v1.${29 + (index % 3)}.4`)]);
  const fleet = writeTree(Object.fromEntries(files));
  const cost = processorCost([commandPath, "plan", "--snapshot", fleet, "--to-kubernetes", "1.34", "-o", format], 3);
  rmSync(fleet, { recursive: true });
  const routes = format === "json" ? JSON.parse(cost.stdout).clusters.filter(({ result }) => result).length : "";
  assert(cost.stdout.includes(`${count - 1}.yaml`), "a cluster is missing from the output");
  return { ...cost, row: [count, format, routes, (cost.ms / 1000).toFixed(1), cost.mebibytes.toFixed(0)].map(String) };
}

const costs = [costOf(30, "json"), costOf(300, "json"), costOf(300, "html")];
const growth = costs[1].starts / costs[0].starts;
console.log(table([["snapshots", "format", "with a route", "processor s", "MiB"], ...costs.map(({ row }) => row)]));
console.log(`\nTen times the fleet costs ${growth.toFixed(1)} times as much.`);
assert(growth <= MOST_GROWTH, `it may cost at most ${MOST_GROWTH} times as much`);
assert(
  costs.every(({ mebibytes }) => mebibytes < MOST_MEBIBYTES),
  `it must stay under ${MOST_MEBIBYTES} MiB`,
);
