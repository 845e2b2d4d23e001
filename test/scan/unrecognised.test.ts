import { expect, test } from "vitest";
import { splitImage } from "../../src/model/object.ts";
import { findUnrecognised, workloadsOf } from "../../src/scan/unrecognised.ts";

const workload = (name, image, { kind = "DaemonSet", namespace = "store", ...rest } = {}) => ({
  ref: { apiVersion: "apps/v1", kind, namespace, name },
  labels: {},
  images: [splitImage(image)],
  serviceAccount: "default",
  ...rest,
});
const manager = workload("manager", "example.com/store/manager:1.2.0", { serviceAccount: "store" });

function namesOf(...others) {
  const listing = { workloads: [manager, ...others], releases: [] };
  const ties = { extensions: [], hasClusterRights: ({ serviceAccount }) => serviceAccount !== "default" };
  const known = [{ workloads: [manager], releases: [], homes: ["store"] }];
  const names = { taken: new Set(["store"]), twinOf: () => undefined };
  return findUnrecognised(listing, ties, known, names).unrecognised.map(({ name }) => name);
}

test("a known add-on's other workloads go with it", () => {
  expect(
    namesOf(
      workload("attacher", "example.com/store/attacher:4.0.0"),
      workload("plugin", "example.org/csi/plugin:2.0.0", { serviceAccount: "store" }),
      workload("engine", "example.org/engine:3.0.0", { isOwned: true }),
    ),
  ).toEqual([]);
});

test("another maker's add-on is unknown, though it runs in a known one's namespace", () => {
  const operator = workload("kafka", "example.org/queue/main:0.38.0", { kind: "Deployment", serviceAccount: "kafka" });
  expect(namesOf(operator, workload("agent", "example.org/logs/agent:1.0.0"))).toEqual(["agent", "kafka"]);
});

test("an application is none, and a name that is taken gets its namespace", () => {
  const [shop, twin] = [
    workload("shop", "example.org/shop:1.0.0", { kind: "Deployment", namespace: "apps" }),
    workload("store", "example.org/other:1.0.0", { namespace: "apps" }),
  ];
  expect(namesOf(shop, twin)).toEqual(["store-apps"]);
});

test("what an add-on runs includes its maker's other images, and no other maker's", () => {
  const others = [
    workload("attacher", "example.com/store/attacher:4.0.0"),
    workload("agent", "example.org/agent:1.0.0"),
  ];
  const all = workloadsOf(
    { workloads: [manager], releases: [], homes: ["store"] },
    { workloads: [manager, ...others] },
  );
  expect(all.map(({ ref }) => ref.name)).toEqual(["manager", "attacher"]);
});
