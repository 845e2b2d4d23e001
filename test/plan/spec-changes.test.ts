import { expect, test } from "vitest";
import { asking, clusterOf, needs, refusalOf, specOf, stepsOf } from "./builders.ts";

const packages = {
  app: { "1.0.0": needs("base"), "2.0.0": needs("base") },
  base: { "1.0.0": {} },
  spare: { "1.0.0": {} },
};
const wish = { version: "1", values: { replicas: 2 } };
const cluster = clusterOf("v1.30.4", { base: { version: "1.0.0", automatic: true }, app: { version: "1.0.0", wish } });
const wishing = (name, given) => ({ wishes: [{ name, wish: given }] });

test("a plan holds its start, and a spec for each new add-on", () => {
  expect(specOf(packages, clusterOf("v1.30.4", { spare: "1.0.0" }), asking("app@1"))).toMatchObject({
    start: { kubernetes: "v1.30.4", addons: [{ name: "spare", version: "1.0.0" }] },
    wishes: [
      { name: "app", to: { version: "1" } },
      { name: "base", to: {}, automatic: true },
    ],
  });
});

test.each([
  [asking("app"), []],
  [asking("app@2"), [{ name: "app", from: wish, to: { ...wish, version: "2" } }]],
  [asking("app@*"), [{ name: "app", from: wish, to: { values: wish.values } }]],
  [wishing("app", {}), [{ name: "app", from: wish, to: {} }]],
  [asking("base"), [{ name: "base", from: {}, to: {} }]],
  [{ remove: ["app"] }, [{ name: "app", from: wish }]],
])("%j changes only the specs that it names", (request, wishes) => {
  expect(specOf(packages, cluster, request).wishes).toEqual(wishes);
});

test("a stored pin binds --latest, and a spec that is still open is met", () => {
  const open = { ...cluster, addons: [...cluster.addons, { name: "spare" }] };
  expect(stepsOf(packages, open, { latest: true })).toEqual(["1 install spare 1.0.0"]);
});

test("other values reconfigure, and a change that nothing is rendered from does not", () => {
  expect(specOf(packages, cluster, wishing("app", { values: { replicas: 3 } })).steps).toEqual([
    {
      id: "1",
      action: "reconfigure",
      addon: "app",
      from: "1.0.0",
      to: "1.0.0",
      after: [],
      reason: "its values changed",
    },
  ]);
  expect(stepsOf(packages, cluster, wishing("app", { ...wish, timeout: "1m", patches: [] }))).toEqual([]);
});

test("--prune removes what is neither wanted nor needed nor unmanaged, and drops open wishes", () => {
  const more = [
    { name: "spare", version: "1.0.0" },
    { name: "open" },
    { name: "cloud", version: "1.0.0", wish: { managed: false } },
  ];
  const spec = specOf(
    packages,
    { ...cluster, addons: [...cluster.addons, ...more] },
    { ...wishing("app", wish), prune: true },
  );
  expect(spec.steps.map(({ action, addon }) => [action, addon])).toEqual([["remove", "spare"]]);
  expect(spec.wishes).toEqual([
    { name: "open", from: {} },
    { name: "spare", from: {} },
  ]);
});

test.each([
  [{ prune: true, wishes: [] }, "usage", "--prune with no Addon in -f would remove every add-on."],
  [asking("ap"), "unknown-addon", 'No catalog has an add-on named "ap".'],
  [{ allowUnsupported: ["ap"] }, "unknown-addon", 'No catalog has an add-on named "ap".'],
  [{ remove: ["ap"] }, "unknown-addon", 'No add-on named "ap" is installed.'],
  [asking("app@one"), "invalid-input", 'app: "one" is not a version range.'],
  [asking("app@1", "app@2"), "invalid-input", "app@1 and app@2 contradict each other."],
  [{ ...asking("app"), remove: ["app"] }, "invalid-input", "app is both asked for and to be removed."],
  [wishing("app", { channel: "stabel" }), "invalid-input", 'app has no channel named "stabel".'],
  [
    wishing("app", { namespace: "other" }),
    "refused",
    "app is installed in the namespace app, and cannot move to other.",
  ],
  [{ toKubernetes: "next" }, "invalid-input", 'The target Kubernetes version "next" cannot be read.'],
  [{ toKubernetes: "1.29" }, "invalid-input", "The target Kubernetes 1.29 lies below the cluster's v1.30.4."],
  [{ toKubernetes: "1.30.1" }, "invalid-input", "The target Kubernetes 1.30.1 lies below the cluster's v1.30.4."],
  [{ toKubernetes: "1.340" }, "invalid-input", "The target Kubernetes 1.340 lies too far from the cluster's v1.30.4."],
  [{ timeLimitMs: 0 }, "search-timeout", "The search was stopped after 0 s. A plan may still exist."],
])("%j is refused", (request, code, message) => {
  expect(refusalOf(packages, cluster, request)).toMatchObject({ code, message });
});

test("a slip in a name gets a suggestion", () => {
  expect(refusalOf(packages, cluster, asking("bsae"))).toMatchObject({
    addons: ["bsae"],
    remedies: ['Did you mean "base"?', expect.anything()],
  });
});
