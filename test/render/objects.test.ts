import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeTree } from "../support/files.ts";
import { configMap, crd, deployment, job, namespace, object, secret, service } from "../support/objects.ts";
import { failureOf, namesOf, render } from "../support/rendering.ts";

const labels = { "addonctl.dev/addon": "app" };
const objectsOf = async (objects, options = {}) => (await render({ "app.yaml": objects }, options)).objects;

describe("finishing", () => {
  test("adds the namespace and the label, and changes nothing else", async () => {
    const written = deployment("web");
    expect(await render({ "app.yaml": written })).toEqual({
      objects: [{ ...written, metadata: { name: "web", namespace: "app", labels } }],
      hooks: [],
      secrets: [],
      secretFields: {},
      warnings: [],
    });
  });

  test("knows the scope of built-in kinds, of the release's own and of the cluster's", async () => {
    const objects = await objectsOf(
      [
        configMap("a", {}, { namespace: "other" }),
        namespace("b", { namespace: "wrong" }),
        object("example.com/v1", "Global", "c"),
        crd("Global", { scope: "Cluster" }),
        object("other.io/v1", "Wide", "d"),
        object("other.io/v1", "Unknown", "e"),
      ],
      {
        isNamespaced: ({ kind }) => (kind === "Wide" ? false : undefined),
        installedNamespace: "here",
        pkg: { namespace: "new" },
      },
    );
    expect(objects.map(({ metadata }) => metadata.namespace ?? "-")).toEqual(["other", "-", "-", "-", "-", "here"]);
  });

  test("drops what the server added to an exported object", async () => {
    const exported = {
      ...object("example.com/v1", "Widget", "a", { status: { phase: "Old" } }),
      metadata: {
        name: "a",
        uid: "1",
        resourceVersion: "7",
        creationTimestamp: "2024-01-01T00:00:00Z",
        managedFields: [{ manager: "kubectl" }],
        ownerReferences: [{ uid: "2" }],
        annotations: { "kubectl.kubernetes.io/last-applied-configuration": "{}", own: "kept" },
      },
    };
    const list = { apiVersion: "v1", kind: "List", items: [exported] };
    expect(await objectsOf(list)).toEqual([
      object("example.com/v1", "Widget", "a", { namespace: "app", labels, annotations: { own: "kept" } }),
    ]);
  });

  test("keeps one of two equal objects, and refuses two that differ", async () => {
    expect(await objectsOf([configMap("a"), configMap("a", {}, { namespace: "app" })])).toHaveLength(1);
    expect(await failureOf({ "app.yaml": [configMap("a"), configMap("a", { b: "c" })] })).toEqual({
      code: "render-failed",
      message: "app/app.yaml:7:1: ConfigMap app/a is also defined, differently, at app/app.yaml:1:1",
      remedies: ["Keep one of the two."],
    });
  });

  test("keeps the last of a repeated variable or port", async () => {
    const web = deployment("web");
    const env = [
      ["A", "1"],
      ["B", "2"],
      ["A", "3"],
    ].map(([name, value]) => ({ name, value }));
    const ports = [
      { containerPort: 53 },
      { containerPort: 53, protocol: "UDP" },
      { containerPort: 53, protocol: "TCP" },
    ];
    Object.assign(web.spec.template.spec.containers[0], { env, ports });
    const { objects, warnings } = await render({
      "app.yaml": [web, service("web", { ports: [{ port: 1 }, { port: 1 }] })],
    });
    expect(objects[0].spec.template.spec.containers[0]).toMatchObject({ env: env.slice(1), ports: ports.slice(1) });
    expect(warnings).toEqual([
      "Deployment app/web repeats the variable A in the container main; the last one is used.",
      "Deployment app/web repeats the port 53/TCP in the container main; the last one is used.",
      "Service app/web repeats the port 1/TCP; the last one is used.",
    ]);
  });

  test("sends stringData as data, and leaves aggregated rules to their controller", async () => {
    const role = object("rbac.authorization.k8s.io/v1", "ClusterRole", "r", { aggregationRule: {}, rules: [] });
    const [sent, aggregated] = await objectsOf([secret("s", { a: "é" }, { data: { a: "eA==", b: "eQ==" } }), role]);
    expect(sent).toEqual(object("v1", "Secret", "s", { namespace: "app", labels, data: { a: "w6k=", b: "eQ==" } }));
    expect(aggregated).not.toHaveProperty("rules");
  });

  test.each([
    ["just text", "1:1: this is not a Kubernetes object: it has no apiVersion"],
    ["apiVersion: v1\nkind: Pod\nmetadata: {generateName: a-}", "3:1: this Pod has no name"],
    [
      "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\ndata:\n  debug: on",
      "5:3: data.debug of this Secret must be text",
    ],
    [
      "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n  labels: {v: 1.0}",
      "5:12: metadata.labels.v of this Pod must be text",
    ],
  ])("says where %j is wrong", async (text, message) => {
    expect((await failureOf({ "app.yaml": text })).message).toBe(`app/app.yaml:${message}`);
  });

  test("warns of a ConfigMap that the API server will refuse", async () => {
    const { warnings } = await render({ "app.yaml": configMap("a", { port: 80 }) });
    expect(warnings).toEqual([
      expect.stringContaining("app.yaml:6:3: data.port of this ConfigMap must be text. Put it"),
    ]);
  });

  test("warns of manifests that are empty, as a failed export leaves them", async () => {
    expect((await render({ "app.yaml": "" })).warnings).toEqual(["The manifests of app 1.0.0 hold no object."]);
  });

  test("refuses more objects than the limit", async () => {
    const items = Array.from({ length: 10_001 }, (_, index) => configMap(`c${index}`));
    expect(await failureOf({ "app.yaml": JSON.stringify({ kind: "List", items }) })).toMatchObject({
      code: "limit-exceeded",
      message: "app has 10001 objects, more than the limit of 10000",
    });
  });
});

describe("hooks", () => {
  const hook = (name, annotation, events) => job(name, { annotations: { [annotation]: events } });

  test("are split off", async () => {
    const { objects, hooks } = await render({ "app.yaml": hook("a", "addonctl.dev/hook", "pre-upgrade, pre-install") });
    expect(objects).toEqual([]);
    expect(hooks).toMatchObject([{ events: ["pre-install", "pre-upgrade"], deletePolicies: ["before-hook-creation"] }]);
  });

  test("have known events", async () => {
    const { remedies } = await failureOf({ "app.yaml": hook("a", "addonctl.dev/hook", "pre-instal") });
    expect(remedies).toEqual(['Did you mean "pre-install"?']);
  });

  test("in Helm's saved output are objects, unless they clean up or test", async () => {
    const jobs = ["post-install", "pre-delete", "test"].map((event) => hook(event, "helm.sh/hook", event));
    const { objects, hooks } = await render({ "app.yaml": jobs });
    expect([namesOf(objects), hooks.map(({ events }) => events)]).toEqual([["Job post-install"], [["pre-remove"]]]);
  });
});

describe("a directory", () => {
  const release = { manifests: [{ path: "files" }, { path: "last.yaml" }] };

  test("gives its manifests at any depth, in name order", async () => {
    const files = {
      "files/b.yml": configMap("b"),
      "files/a.json": JSON.stringify(configMap("a")),
      "files/c/d.yaml": configMap("d"),
      "files/.hidden.yaml": "{",
      "files/kustomization.yaml": "resources: []",
      "files/README.md": "{",
      "last.yaml": configMap("last"),
    };
    const { objects } = await render(files, { release });
    expect(objects.map(({ metadata }) => metadata.name)).toEqual(["a", "b", "d", "last"]);
  });

  test("may be the package's own", async () => {
    const files = { "package.yaml": { kind: "Package" }, "a.yaml": configMap("a") };
    expect(namesOf((await render(files, { release: { manifests: { path: "." } } })).objects)).toEqual(["ConfigMap a"]);
  });

  test("may hold no link that leaves the catalog", async () => {
    const root = writeTree({ "app/files/a.yaml": configMap("a") });
    symlinkSync(join(writeTree({ "b.yaml": configMap("b") }), "b.yaml"), join(root, "app/files/b.yaml"));
    expect((await failureOf({}, { root, release })).code).toBe("untrusted");
    expect((await failureOf({}, { release: { manifests: { path: "../.." } } })).code).toBe("untrusted");
  });
});

describe("image mirrors", () => {
  const imageMirrors = [
    { from: "docker.io", to: "m.example/hub" },
    { from: "quay.io/a", to: "m.example/short/" },
    { from: "quay.io/a/b", to: "m.example/long" },
  ];

  test.each([
    ["nginx:1", "m.example/hub/library/nginx:1"],
    ["team/app", "m.example/hub/team/app"],
    ["quay.io/a/c@sha256:ab", "m.example/short/c@sha256:ab"],
    ["quay.io/a/b:1", "m.example/long:1"],
    ["quay.io/ab:1", "quay.io/ab:1"],
    ["docker.io:5000/a:1", "docker.io:5000/a:1"],
  ])("turn %s into %s", async (image, expected) => {
    const [web] = await objectsOf(deployment("web", { image }), { imageMirrors });
    expect(web.spec.template.spec.containers[0].image).toBe(expected);
  });

  test("reach whole tagged names elsewhere, and no other text", async () => {
    const data = {
      flag: "--helper=quay.io/a/c:1",
      prose: "see quay.io/a/c:1",
      path: "etc/hosts:ro",
      site: "quay.io/a/docs",
    };
    const [mirrored] = await objectsOf(configMap("a", data), { imageMirrors });
    expect(mirrored.data).toEqual({ ...data, flag: "--helper=m.example/short/c:1" });
  });
});

describe("patches", () => {
  const patchedBy = (...patches) =>
    render({ "app.yaml": [deployment("web"), configMap("a", { b: "c" })] }, { wish: { patches } });

  test("merge strategically, and need no namespace", async () => {
    const patch = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web},
      spec: {template: {spec: {containers: [{name: main, args: ["on"]}]}}}}`;
    const { objects } = await patchedBy({ patch });
    expect(objects[0].spec.template.spec.containers).toEqual([
      { name: "main", image: "example.com/app:1", args: ["on"] },
    ]);
    expect(namesOf(objects)).toEqual(["Deployment web", "ConfigMap a"]);
  });

  test("can be JSON patches, delete an object, and warn when they match nothing", async () => {
    const { objects, warnings } = await patchedBy(
      { target: { name: "w.*" }, patch: '[{"op": "add", "path": "/metadata/annotations", "value": {"a": "b"}}]' },
      { patch: "{$patch: delete, apiVersion: v1, kind: ConfigMap, metadata: {name: a}}" },
      { target: { kind: "Job" }, patch: "- {op: remove, path: /spec}" },
    );
    expect(objects.map(({ metadata }) => metadata)).toEqual([
      { name: "web", namespace: "app", labels, annotations: { a: "b" } },
    ]);
    expect(warnings).toEqual(["patches[2] of the Addon app matches no object."]);
  });

  test("of the release go before the user's", async () => {
    const setting = (op, value) => [{ target: { name: "a" }, patch: JSON.stringify([{ op, path: "/data/x", value }]) }];
    const options = { release: { patches: setting("add", "release") }, wish: { patches: setting("replace", "user") } };
    expect(await objectsOf(configMap("a"), options)).toMatchObject([{ data: { x: "user" } }]);
  });

  test("fail with kustomize's reason", async () => {
    await expect(patchedBy({ target: { kind: "ConfigMap" }, patch: "- {op: remove, path: /data/x}" })).rejects.toThrow(
      /^the patches of the Addon app do not apply: .*nonexistent key/,
    );
  });
});
