import { expect, test } from "vitest";
import { outlineOf } from "../../src/installers/helm/outline.ts";
import { writersOf } from "../../src/scan/inspection/writers.ts";

const FLOW = "flowcontrol.apiserver.k8s.io";
const sought = new Set([`${FLOW}/v1beta3/FlowSchema`, "example.com/v1beta1/Safe"]);
const entry = (manager, apiVersion = `${FLOW}/v1beta3`, more = {}) => ({
  ...{ manager, apiVersion, operation: "Update", time: "2024-01-01T00:00:00Z", fieldsV1: { "f:spec": {} } },
  ...more,
});
const flow = (managedFields, more = {}) => ({
  ...{ apiVersion: `${FLOW}/v1`, kind: "FlowSchema" },
  metadata: { name: "a", managedFields, ...more },
});
const safe = (managedFields, more = {}) => ({
  ...flow(managedFields, more),
  apiVersion: "example.com/v1",
  kind: "Safe",
});
const applied = (version) => ({
  annotations: { "kubectl.kubernetes.io/last-applied-configuration": `{"apiVersion":"${FLOW}/${version}"}` },
});
const byHelm = { annotations: { "meta.helm.sh/release-name": "a", "meta.helm.sh/release-namespace": "ns" } };
const ownedBy = (apiVersion, kind) => ({ ownerReferences: [{ apiVersion, kind }] });
const later = { time: "2025-01-01T00:00:00Z" };

test.each([
  ["a controller", flow([entry("operator")]), ["writer operator"]],
  ["Kubernetes itself", flow([entry("api-priority-and-fairness-config-producer-v1")]), []],
  ["EKS", flow([entry("eks-internal")]), []],
  [
    "a default that Kubernetes keeps",
    flow([entry("x")], { annotations: { "apf.kubernetes.io/autoupdate-spec": "true" } }),
    [],
  ],
  ["an edit by hand", flow([entry("kubectl-edit")]), []],
  ["a writer that has moved on", flow([entry("operator"), entry("operator", `${FLOW}/v1`, later)]), []],
  [
    "a writer that has gone back",
    flow([entry("operator", undefined, later), entry("operator", `${FLOW}/v1`)]),
    ["writer operator"],
  ],
  ["one of two writers", flow([entry("old"), entry("new", `${FLOW}/v1`, later)]), ["writer old"]],
  ["the annotation alone", flow(undefined, applied("v1beta3")), ["writer kubectl apply"]],
  ["kubectl create, then apply", flow([entry("kubectl-create")], applied("v1")), []],
  ["a damaged annotation", flow([entry("kubectl-create")], applied('"')), ["writer kubectl-create"]],
  ["Helm, whose record speaks for it", flow([entry("helm")], byHelm), []],
  ["Helm, with no record", flow([entry("helm")]), ["writer helm"]],
  ["a status", flow([entry("operator", undefined, { subresource: "status" })]), ["status-writer operator"]],
  ["an operator's own object", safe([entry("x", "example.com/v1beta1")], ownedBy("example.com/v1", "Bank")), []],
  ["another operator's", safe([entry("x", "example.com/v1beta1")], ownedBy("example.org/v1", "Bank")), ["writer x"]],
])("the writers of an object: %s", (_, object, expected) => {
  expect(writersOf(object, sought, new Set(["ns/a"])).map(({ source, writer }) => `${source} ${writer}`)).toEqual(
    expected,
  );
});

test("a release's outline has each object however its chart wrote it, and none of its contents", () => {
  const manifest = [
    '# Source: app/charts/db/templates/a.yaml\r\nkind: "Secret"\r\ndata:\r\n  key: c2VjcmV0\r\nmetadata:\r\n# a\r\n\r\n  name: a\r\napiVersion: v1\r\n',
    '{"apiVersion": "example.com/v1beta1", "kind": "Safe", "metadata": {"name": "b", "namespace": "x"}}',
    "apiVersion: v1\nkind: List\nmetadata: {name: all}\nitems:\n- {apiVersion: apps/v1, kind: Deployment, metadata: {name: c}}",
    "  apiVersion: batch/v1\n  kind: Job\n  metadata:\n    name: d",
    "# nothing",
    "a: [",
  ].join("\n---\n");
  const values = { extraObjects: [{ apiVersion: "example.com/v1beta1" }] };
  expect(outlineOf({ name: "app", namespace: "ns", revision: 1, chart: {}, values, manifest })).toEqual({
    ...{ name: "app", namespace: "ns", revision: 1, chart: {}, isPartial: true },
    objects: [
      { apiVersion: "v1", kind: "Secret", name: "a", subchart: "db" },
      { apiVersion: "example.com/v1beta1", kind: "Safe", namespace: "x", name: "b", isFromValues: true },
      { apiVersion: "apps/v1", kind: "Deployment", name: "c" },
      { apiVersion: "batch/v1", kind: "Job", name: "d" },
    ],
  });
});
