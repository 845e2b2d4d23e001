import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canonicalJson } from "../../src/model/digest.ts";
import { keyOf } from "../../src/model/object.ts";
import { diffOf, diffText } from "../../src/report/diff/diff.ts";
import { changesBetween } from "../../src/report/diff/fields.ts";
import { configMap, crd, deployment, job, object, secret } from "../support/objects.ts";

const step = { id: "1", action: "upgrade", addon: "w", from: "1.0.0", to: "2.0.0", after: [], reason: "" };
const changes = (before, after, more = {}) => [{ step, before, after, pruned: [], replaced: [], ...more }];
const fields = (before, after, more = {}) => diffOf(changes([before], [after], more))[0].objects[0]?.fields;
const highlights = (before, after) =>
  diffOf(changes(before, after))[0].highlights.map(({ topic, message }) => `${topic}: ${message}`);
const withPod = (spec) => deployment("w", { template: { spec } });
const widget = (spec) => object("example.com/v1", "Widget", "w", { spec });

test("a step reads as its highlights, then its objects", () => {
  const labelled = (version) => configMap("same", {}, { labels: { "app.kubernetes.io/version": version } });
  const [gone, workload] = [configMap("gone"), deployment("w", { image: "example.com/w:2", replicas: 2 })];
  const before = [deployment("w", { image: "example.com/w:1", paused: true }), configMap("c", { file: "a\nb\n" })];
  const after = [workload, configMap("c", { file: "a\nc\n" }), configMap("new", { k: "v" }), labelled("2")];
  const more = { pruned: [keyOf(gone)], replaced: [keyOf(workload)] };
  expect(diffText(changes([...before, gone, crd("Old"), labelled("1")], after, more))).toBe(`\
Step 1, upgrade w 1.0.0 → 2.0.0: 1 object added, 2 changed, 1 replaced, 1 deleted, 1 left in the cluster
  ! Replaced  Deployment w is deleted and recreated: an immutable field changes
  ! Deleted   ConfigMap gone
  ! Image     example.com/w 1 → 2

  ~ Deployment w (deleted and recreated)
  ~     spec.template.spec.containers[main].image: "example.com/w:1" → "example.com/w:2"
  +     spec.replicas: 2
  -     spec.paused: true
  ~ ConfigMap c
  ~     data.file:
            a
  -         b
  +         c
  + ConfigMap new
  +     data: {"k":"v"}
  - ConfigMap gone
    CustomResourceDefinition olds.example.com (leaves the add-on, and stays in the cluster)
  ~ 1 object with only new version labels`);
});

test("a Job that is recreated is not called a replacement", () => {
  const [{ highlights }] = diffOf(
    changes([job("j")], [job("j", { backoffLimit: 1 })], { replaced: [keyOf(job("j"))] }),
  );
  expect(highlights).toEqual([{ topic: "job", message: "Job j runs again" }]);
});

describe("fields", () => {
  test("what the server would store alike is no change", () => {
    const before = { ...widget({ env: [{ name: "a" }, { name: "b" }], verbs: ["get", "list"], x: null }), status: {} };
    expect(
      fields(before, widget({ env: [{ name: "b" }, { name: "a" }], verbs: ["list", "get"], y: [] })),
    ).toBeUndefined();
    expect(fields(secret("s", { k: "v" }), object("v1", "Secret", "s", { data: { k: btoa("v") } }))).toBeUndefined();
  });

  test("the order of init containers is one", () => {
    const ordered = (...names) => withPod({ initContainers: names.map((name) => ({ name })) });
    expect(fields(ordered("a", "b"), ordered("b", "a"))).toEqual([
      { path: "spec.template.spec.initContainers", from: ["a", "b"], to: ["b", "a"] },
    ]);
  });

  test("an unnamed item is matched to the one that it is like", () => {
    const rule = { apiGroups: ["apps"], resources: ["deployments", "daemonsets"], verbs: ["get"] };
    const after = [{ nonResourceURLs: ["/healthz"] }, { ...rule, verbs: ["get", "list"] }];
    expect(fields(widget({ rules: [rule] }), widget({ rules: after }))).toEqual([
      { path: "spec.rules[0]", to: { nonResourceURLs: ["/healthz"] } },
      { path: "spec.rules[1].verbs", from: ["get"], to: ["get", "list"] },
    ]);
  });

  test("any two values differ just when a change is reported", () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(0, 1, "", "a", false),
        fc.array(tie("value"), { minLength: 1, maxLength: 4 }),
        fc.dictionary(fc.constantFrom("a", "b", "constructor"), tie("value")),
      ),
    }));
    const property = fc.property(value, value, (a, b) => {
      expect([...changesBetween(a, structuredClone(a))]).toEqual([]);
      expect([...changesBetween(a, b)].length > 0).toBe(canonicalJson(a) !== canonicalJson(b));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test("a huge CRD gives a bounded diff, with its versions first", () => {
    const schema = (type, description) => ({
      properties: Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`f${index}`, { type, description }])),
    });
    const after = crd("Widget", { schema: schema("integer", "new") });
    after.spec.versions[0].deprecated = true;
    const [diff] = diffOf(changes([crd("Widget", { schema: schema("string", "old") })], [after]))[0].objects;
    expect(diff.fields[0]).toEqual({ path: "spec.versions[v1].deprecated", to: true });
    expect([diff.fields.length, diff.omitted, diff.reworded]).toEqual([50, 2951, 3000]);
  });
});

describe("highlights", () => {
  const RBAC = "rbac.authorization.k8s.io/v1";
  const role = (...rules) => object(RBAC, "ClusterRole", "r", { rules });
  const rule = (group, resources, verbs, more = {}) => ({ apiGroups: [group], resources, verbs, ...more });
  const binding = (name, ...accounts) =>
    object(RBAC, "ClusterRoleBinding", "b", {
      roleRef: { kind: "ClusterRole", name },
      subjects: accounts.map((account) => ({ kind: "ServiceAccount", namespace: "ns", name: account })),
    });
  const webhooks = (...list) =>
    object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "v", { webhooks: list });
  const pods = { name: "a", rules: [{ resources: ["pods"] }] };

  test.each([
    ["rules that were covered", role(rule("apps", ["*"], ["*"])), role(rule("apps", ["deployments"], ["get"])), []],
    [
      "a lifted limit to names",
      role(rule("", ["secrets"], ["get"], { resourceNames: ["one"] })),
      role(rule("apps", ["deployments/scale"], ["patch"]), rule("", ["secrets"], ["get"])),
      ["rbac: ClusterRole r may now get secrets; patch deployments.apps/scale"],
    ],
    [
      "a further subject",
      binding("r", "a"),
      binding("r", "a", "b"),
      ["rbac: ClusterRoleBinding b grants ClusterRole r to ServiceAccount ns/b"],
    ],
    [
      "another role",
      binding("r", "a"),
      binding("cluster-admin", "a"),
      ["rbac: ClusterRoleBinding b grants ClusterRole cluster-admin to ServiceAccount ns/a"],
    ],
    [
      "a dropped CRD version",
      crd("W", { versions: ["v1beta1"] }),
      crd("W", { versions: ["v1"] }),
      [
        "migration: CustomResourceDefinition ws.example.com has any objects that are stored as v1beta1 rewritten as v1",
        "crd: CustomResourceDefinition ws.example.com drops v1beta1, and adds v1",
      ],
    ],
    [
      "webhooks",
      webhooks({ ...pods, failurePolicy: "Ignore" }),
      webhooks(pods, { ...pods, name: "b", failurePolicy: "Ignore" }),
      [
        "webhook: ValidatingWebhookConfiguration v changes a, which now refuses requests while it is down",
        "webhook: ValidatingWebhookConfiguration v adds b for pods",
      ],
    ],
    [
      "privileges",
      withPod({ hostNetwork: true }),
      withPod({ hostNetwork: true, containers: [{ name: "c", securityContext: { privileged: true } }] }),
      ["privilege: Deployment w gets a privileged container c"],
    ],
    ["a malformed manifest", role(), object(RBAC, "ClusterRole", "r", { rules: [null, { verbs: "get" }, 3] }), []],
  ])("%s", (_, before, after, expected) => {
    expect(highlights([before], [after])).toEqual(expected);
  });
});

describe("secrets", () => {
  test("a Secret shows which keys change, and no content", () => {
    expect(fields(secret("s", { a: "1", same: "2" }), secret("s", { a: "3", same: "2", b: "4" }))).toEqual([
      { path: "data.a", from: "(hidden)", to: "(hidden)" },
      { path: "data.b", to: "(hidden)" },
    ]);
  });

  test("a copy of a secret is hidden in a field that is not secret itself", () => {
    const [token, key] = ['tok"en/XYZZY', "-----BEGIN-----\nXYZZYXYZZY\n-----END-----"];
    const copies = {
      plain: `Bearer ${token}`,
      encoded: btoa(token),
      json: JSON.stringify({ token }),
      url: `https://u:${encodeURIComponent(token)}@example.com`,
      indented: `key: |\n  ${key.replaceAll("\n", "\n  ")}`,
      cut: `${"x".repeat(389)}${token}`,
      fromSecret: "password=XYZZY-stored",
      [token]: "as a key",
    };
    const after = [
      configMap("c", copies),
      secret("s", { p: "XYZZY-stored" }),
      deployment("w", { image: "r/w:XYZZY2" }),
    ];
    const release = { objects: after, secrets: [token, key, "r/w:XYZZY2"], secretFields: {} };
    const all = changes([deployment("w", { image: "r/w:1" })], after, { releases: { before: [], after: release } });
    for (const shown of [JSON.stringify(diffOf(all)), diffText(all)]) {
      expect(shown).toContain("Bearer (hidden)");
      expect(shown).not.toContain("XYZ");
      expect(shown).not.toContain(btoa(token));
    }
  });
});
