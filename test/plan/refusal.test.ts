import { expect, test } from "vitest";
import { asking, clusterOf, needs, refusalOf } from "./builders.ts";

function told(...given) {
  const { code, message, remedies } = refusalOf(...given);
  expect(code).toBe("no-plan");
  return `\n${[message, ...remedies.map((remedy) => `→ ${remedy}`)].join("\n")}`;
}

const pinned = (version) => ({ version, wish: { version } });

test("a chain through three add-ons names only those, the furthest minor, and what works", () => {
  const packages = {
    app: { "1.0.0": { kubernetes: "<=1.31" }, "2.0.0": needs("base", ">=2") },
    base: { "1.0.0": {}, "2.0.0": { conflicts: [{ addon: "legacy", version: "<2" }] } },
    legacy: { "1.0.0": {}, "2.0.0": {} },
    bystander: { "1.0.0": { kubernetes: "<=1.30", ...needs("base") }, "2.0.0": needs("base") },
  };
  const cluster = clusterOf("1.30", { app: "1.0.0", base: "1.0.0", legacy: pinned("1.0.0"), bystander: "1.0.0" });
  expect(refusalOf(packages, cluster, { toKubernetes: "1.33" }).addons).toEqual(["app", "base", "legacy"]);
  expect(told(packages, cluster, { toKubernetes: "1.33" })).toMatchInlineSnapshot(`
    "
    No plan reaches Kubernetes 1.33.

    Because of app, base and legacy:
      - app 1.0.0 supports Kubernetes up to 1.31
      - app 2.0.0 requires base >=2
      - app is at 1.0.0, and can go up to 2.0.0
      - base 2.0.0 conflicts with legacy <2
      - base is at 1.0.0, and can go up to 2.0.0
      - legacy is wanted at 1.0.0

    The furthest that Kubernetes can go is 1.31.
    → Stop at Kubernetes 1.31 (--to-kubernetes 1.31).
    → Lift the pin on legacy ('legacy@*').
    → Accept running app unsupported (--allow-unsupported app).
    → Do without app (first run addonctl remove app)."
  `);
});

test("obstacles that have nothing to do with each other are all told, and a remedy clears them all", () => {
  const old = { "1.0.0": { kubernetes: "<=1.30" }, "2.0.0": {} };
  const cluster = clusterOf("1.30", { a: pinned("1.0.0"), b: pinned("1.0.0"), c: pinned("2.0.0") });
  expect(told({ a: old, b: old, c: old }, cluster, { toKubernetes: "1.31" })).toMatchInlineSnapshot(`
    "
    No plan reaches Kubernetes 1.31.

    Because of a:
      - a is wanted at 1.0.0
      - a 1.0.0 supports Kubernetes up to 1.30

    Because of b:
      - b is wanted at 1.0.0
      - b 1.0.0 supports Kubernetes up to 1.30

    Kubernetes cannot leave 1.30.
    → Lift the pin on a and b ('a@*' 'b@*').
    → Accept running a and b unsupported (--allow-unsupported a --allow-unsupported b).
    → Do without a and b (first run addonctl remove a b)."
  `);
});

test("no release spans two minors", () => {
  const a = { "1.0.0": { kubernetes: "1.30" }, "2.0.0": { kubernetes: "1.31" } };
  expect(told({ a }, clusterOf("1.30", { a: "1.0.0" }), { toKubernetes: "1.31" })).toMatchInlineSnapshot(`
    "
    No plan reaches Kubernetes 1.31.

    Because of a:
      - a 1.0.0 supports Kubernetes 1.30
      - a 2.0.0 supports Kubernetes 1.31
      - none supports both 1.30 and 1.31, as one must while Kubernetes moves
      - a is at 1.0.0, and can go up to 2.0.0

    Kubernetes cannot leave 1.30.
    → Accept running a unsupported (--allow-unsupported a).
    → Do without a (first run addonctl remove a)."
  `);
});

test("a release needs a newer Kubernetes", () => {
  const a = { "1.0.0": {}, "2.0.0": { kubernetes: ">=1.32" } };
  expect(told({ a }, clusterOf("v1.30.4", { a: "1.0.0" }), asking("a@2"))).toMatchInlineSnapshot(`
    "
    No plan exists.

    Because of a:
      - a is wanted at 2
      - a 2.0.0 supports Kubernetes 1.32 and later, and the cluster is on 1.30.4
    → Lift the pin on a ('a@*').
    → Move to Kubernetes 1.32 too (--to-kubernetes 1.32).
    → Accept running a unsupported (--allow-unsupported a)."
  `);
});

test("a removal says who needs the add-on", () => {
  const packages = {
    app: { "1.0.0": { requires: [{ api: "x.io/v1/Widget" }] } },
    base: { "1.0.0": { provides: ["x.io/v1/Widget"] } },
  };
  expect(
    told(packages, clusterOf("1.30", { app: "1.0.0", base: "1.0.0" }), { remove: ["base"] }),
  ).toMatchInlineSnapshot(`
    "
    No plan exists.

    Because of app and base:
      - app 1.0.0 requires the API x.io/v1/Widget
      - among the packages, only base can provide it
      - app is at 1.0.0, and has no newer release
      - base is to be removed
    → Remove app as well (addonctl remove app base)."
  `);
});

test("a downgrade has to be allowed", () => {
  expect(
    told({ a: { "1.0.0": {}, "2.0.0": {} } }, clusterOf("1.30", { a: "2.0.0" }), asking("a@1")),
  ).toMatchInlineSnapshot(`
    "
    No plan exists.

    Because of a:
      - a is wanted at 1
      - a is at 2.0.0, and no newer release matches that
    → Lift the pin on a ('a@*').
    → Let add-ons move to older releases (--allow-downgrade)."
  `);
});

test("the only way leads through a withdrawn release", () => {
  const a = {
    "1.0.0": {},
    "2.0.0": { withdrawn: "loses data" },
    "3.0.0": { upgradesFrom: "2" },
    "4.0.0": { upgradesFrom: "3", withdrawn: "is slow" },
  };
  expect(told({ a }, clusterOf("1.30", { a: "1.0.0" }), asking("a@3"))).toMatchInlineSnapshot(`
    "
    No plan exists.

    Because of a:
      - a is wanted at 3
      - a 3.0.0 upgrades only from 2
      - a 2.0.0 was withdrawn: loses data
    → Lift the pin on a ('a@*')."
  `);
});

test("the release lies in another channel", () => {
  const a = { "1.0.0": {}, "2.0.0": { channels: ["fast"] } };
  expect(told({ a }, clusterOf("1.30"), asking("a@2"))).toMatchInlineSnapshot(`
    "
    No plan exists.

    Because of a:
      - a is wanted at 2
      - no release in the channel stable (1.0.0) matches that
    → Lift the pin on a ('a@*').
    → Let a follow the channel fast (spec.channel of its Addon)."
  `);
});

test("a provider of DNS is not installed unasked, even where it is required by name", () => {
  const packages = { cache: { "1.0.0": needs("coredns") }, coredns: { "1.0.0": { provides: ["dns"] } } };
  expect(told(packages, clusterOf("1.30"), asking("cache"))).toMatchInlineSnapshot(`
    "
    No plan exists.

    Because of cache and coredns:
      - cache is wanted
      - cache 1.0.0 requires coredns
      - coredns provides dns, so it is installed only when it is asked for
    → Ask for coredns by name."
  `);
});

test("two specs exclude each other", () => {
  const network = { "1.0.0": { provides: ["cni"] } };
  expect(
    told({ calico: network, cilium: network }, clusterOf("1.30"), asking("calico", "cilium")),
  ).toMatchInlineSnapshot(`
    "
    No plan exists.

    Because of calico and cilium:
      - calico is wanted
      - calico 1.0.0 cannot stand beside cilium, since both provide cni
      - cilium is wanted
    → Do without calico."
  `);
});

test("a breach that nothing repairs holds Kubernetes back", () => {
  const cluster = clusterOf("1.30", { a: "1.0.0" });
  expect(told({ a: { "1.0.0": needs("missing") } }, cluster, { toKubernetes: "1.31" })).toMatchInlineSnapshot(`
    "
    No plan reaches Kubernetes 1.31.

    Because of a and missing:
      - the cluster is invalid already: a 1.0.0 requires missing, which is not installed
      - a is at 1.0.0, and has no newer release
      - missing is in no catalog

    Kubernetes cannot leave 1.30.
    → Do without a (first run addonctl remove a)."
  `);
});
