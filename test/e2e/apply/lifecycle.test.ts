import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { addonDocument, writeTree } from "../../support/files.ts";
import { releases, useCluster } from "../../support/live.ts";
import {
  configMap,
  crd,
  deployment,
  images,
  job,
  namespace,
  object,
  secret,
  serviceAccount,
} from "../../support/objects.ts";
import { startProxy } from "../../support/proxy.ts";

const live = useCluster();
const app = (tag, options = {}) => deployment("app", { image: `example.com/app:${tag}`, ...options });
const needs = (addon, version) => [{ addon, version }];
const firstWriteTo = (text) => live.proxy.writes().find(({ path }) => path.includes(text));

/** `top` needs `middle`, which needs `base`, each at its own version or later. */
function chain(prefix, lastImage = "2") {
  const link = (below, tag) =>
    releases(
      { objects: [app(1), configMap("old")], requires: below ? needs(below, ">=1") : [] },
      { objects: [app(tag), configMap("new")], requires: below ? needs(below, ">=2") : [] },
    );
  const names = ["base", "middle", "top"].map((name) => `${prefix}-${name}`);
  live.publish({
    [names[0]]: link(undefined, "2"),
    [names[1]]: link(names[0], "2"),
    [names[2]]: link(names[1], lastImage),
  });
  return names;
}

describe("apply", () => {
  test("installs a dependency first, waits for it, and writes nothing the second time", async () => {
    live.publish({
      slow: releases([deployment("app", { image: images.slow(2) })]),
      user: releases({ objects: [app(1)], requires: needs("slow") }),
    });
    await live.run(0, "apply user");
    expect(
      firstWriteTo("/namespaces/user/").at - firstWriteTo("/namespaces/slow/deployments").at,
    ).toBeGreaterThanOrEqual(2000);
    expect((await live.get("Addon", "slow")).metadata.labels).toEqual({ "addonctl.dev/automatic": "true" });
    expect((await live.get("Addon", "user")).status).toMatchObject({ version: "1.0.0", healthy: true, errors: [] });
    expect((await live.get("Deployment", "user/app")).metadata.labels).toEqual({ "addonctl.dev/addon": "user" });

    expect((await live.run(0, "apply user -o json")).json().spec.steps).toEqual([]);
    expect(live.proxy.calls.filter(({ method }) => method !== "GET")).toEqual([]);
  });

  test("does not write an add-on while one that it needs, and that the run leaves alone, is unhealthy", async () => {
    live.publish({
      ill: releases([app("unpullable")]),
      patient: releases({ objects: [configMap("c")], requires: needs("ill") }),
    });
    await live.run(0, "apply ill --no-wait");
    expect((await live.run(1, "apply patient --timeout 1s")).stderr).toContain("Deployment ill/app");
    expect(firstWriteTo("/namespaces/patient")).toBeUndefined();
  });

  test("runs independent steps side by side", async () => {
    const slow = releases([deployment("app", { image: images.slow(2) })]);
    live.publish({ left: slow, right: slow });
    const { status } = (await live.run(0, "apply left right -o json")).json();
    expect(
      status.steps[2].startedAt < status.steps[1].finishedAt && status.steps[1].startedAt < status.steps[2].finishedAt,
    ).toBe(true);
  });

  test("undoes all three add-ons when the last never turns healthy, and says why", async () => {
    const names = chain("undo", "unpullable");
    await live.run(0, "apply", ...names.map((name) => `${name}@1.0.0`));
    const { stderr, json } = await live.run(1, `apply --timeout 3s -o json`, ...names.map((name) => `${name}@2.0.0`));
    expect(stderr).toMatch(/Deployment undo-top\/app.*\n.*Pod app-.*(ErrImagePull|ImagePullBackOff).*\n(.*\n)?.*Event/);
    expect(json().error.code).toBe("step-failed");
    for (const name of names) {
      const { spec, status } = await live.get("Addon", name);
      const [old, added] = [await live.get("ConfigMap", `${name}/old`), await live.get("ConfigMap", `${name}/new`)];
      expect([spec, status.version, await live.imageOf(`${name}/app`), Boolean(old), added]).toEqual([
        { version: "1.0.0" },
        "1.0.0",
        "example.com/app:1",
        true,
        undefined,
      ]);
    }
    expect(await live.steps(names.join(" "))).toEqual([]);
  });

  test("--no-rollback leaves a failure, which status shows and the next apply mends", async () => {
    live.publish({ stuck: releases([app(1)], [app("unpullable"), configMap("stray")], [app(3)]) });
    await live.run(0, "apply stuck@1.0.0");
    const { stderr } = await live.run(5, "apply stuck@2.0.0 --no-rollback --timeout 1s");
    expect(stderr).toContain("upgrade stuck 1.0.0 → 2.0.0 (begun, not finished)");
    expect((await live.run(0, "status -o json")).json()).toMatchObject({
      unfinishedRun: { phase: "Failed" },
      addons: [{ healthy: false }],
    });
    await live.run(0, "apply stuck@3.0.0");
    expect([await live.imageOf("stuck/app"), await live.get("ConfigMap", "stuck/stray")]).toEqual([
      "example.com/app:3",
      undefined,
    ]);
  });

  test("never undoes an irreversible release, nor what it rests on", async () => {
    live.publish({
      floor: releases([app(1)], [app(2)]),
      store: releases([app(1)], { objects: [app("unpullable")], irreversible: true, requires: needs("floor", ">=2") }),
    });
    await live.run(0, "apply floor@1.0.0 store@1.0.0");
    expect((await live.run(5, "apply floor@2.0.0 store@2.0.0 --timeout 2s")).stderr).toContain(
      '"upgrade store 1.0.0 → 2.0.0" cannot be undone',
    );
    expect([await live.imageOf("floor/app"), await live.imageOf("store/app")]).toEqual([
      "example.com/app:2",
      images.unpullable,
    ]);
    expect(await live.refused(3, "rollback store")).toContain("irreversible");
    await live.refused(3, "apply store@1.0.0");
    await live.run(5, "apply store@2.0.0 --timeout 1s");
    expect(await live.imageOf("store/app")).toBe(images.unpullable);
  });

  test("the time limit starts again with each new ready pod", async () => {
    const rolling = (tag) => [
      app(tag, { replicas: 4, strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } }),
    ];
    live.publish({ rolling: releases(rolling(1), rolling("slow-2")) });
    await live.run(0, "apply rolling@1.0.0");
    const { status } = (await live.run(0, "apply rolling@2.0.0 --timeout 6s -o json")).json();
    expect(Date.parse(status.finishedAt) - Date.parse(status.startedAt)).toBeGreaterThan(6000);
  });

  test("takes values from a Secret, keeps a null, and shows no secret", async () => {
    const objects = [
      configMap("c", { colour: "${{ values.colour }}" }),
      secret("s", { password: "${{ values.password }}" }),
    ];
    live.publish({
      valued: {
        values: { colour: "red", password: "none", gone: 1 },
        ...releases({ objects, manifests: { path: "1.0.0.yaml", substitute: true } }),
      },
    });
    await live.create(
      namespace("addonctl-system"),
      secret("mine", { "values.yaml": "password: hunter2-secret" }, { namespace: "addonctl-system" }),
    );
    const wish = { values: { colour: "blue", gone: null }, valuesFrom: [{ secret: "mine" }] };
    const file = live.file(addonDocument("valued", wish));
    const outputs = [await live.run(0, "plan --diff -f", file), await live.run(0, "apply -o json -f", file)];
    expect((await live.get("Addon", "valued")).spec).toEqual(wish);
    expect((await live.get("Secret", "valued/s")).data.password).toBe(btoa("hunter2-secret"));

    await live.patch("Secret", "valued/s", { data: { password: btoa("edited-secret") } });
    outputs.push(
      await live.run(0, "status valued"),
      await live.run(0, "apply -f", file),
      await live.run(0, "history -o json"),
    );
    for (const text of ["hunter2-secret", "edited-secret"].flatMap((each) => [each, btoa(each)]))
      expect(JSON.stringify(outputs)).not.toContain(text);

    await live.create(secret("mine", { "values.yaml": "password: rotated" }, { namespace: "addonctl-system" }));
    expect(await live.steps("valued")).toMatchObject([{ action: "reconfigure", from: "1.0.0", to: "1.0.0" }]);
  });

  test("runs hooks at their points, and undoes a release whose hook fails", async () => {
    const hook = (name, events, options = {}) =>
      job(name, { annotations: { "addonctl.dev/hook": events }, ...options });
    const before = hook("before", "pre-install,pre-upgrade");
    before.spec.template.spec.serviceAccountName = "runner";
    const common = [serviceAccount("runner"), before, hook("last", "pre-remove")];
    live.publish({
      hooked: releases(
        [app(1), ...common, hook("after", "post-install")],
        [app(2), ...common, hook("after", "post-upgrade", { image: images.crashing })],
      ),
    });
    const order = () =>
      live.proxy
        .writes()
        .flatMap(({ method, path }) =>
          /(jobs|deployments)\//.test(path) ? [`${method} ${path.split("/").at(-1)}`] : [],
        );
    await live.run(0, "apply hooked@1.0.0");
    expect(order()).toEqual(["PATCH before", "PATCH app", "PATCH after"]);
    expect((await live.run(1, "apply hooked@2.0.0")).stderr).toContain("Job hooked/after");
    expect(await live.imageOf("hooked/app")).toBe("example.com/app:1");
    await live.run(0, "remove hooked");
    expect(order()[0]).toBe("PATCH last");
  });

  test("waits for a health check, and fails on its verdict", async () => {
    const health = {
      checks: [{ kind: "ConfigMap", ready: "object.data.phase == 'Running'", failed: "object.data.phase == 'Failed'" }],
    };
    live.publish({
      checked: { health, ...releases([configMap("c", { phase: "Running" })], [configMap("c", { phase: "Failed" })]) },
    });
    await live.run(0, "apply checked@1.0.0");
    expect((await live.run(1, "apply checked@2.0.0")).stderr).toContain("ConfigMap checked/c");
  });

  test("names the catalog that an add-on in the way came from, when that is not given", async () => {
    live.publish({ narrow: releases({ objects: [], kubernetes: "<=1.34" }, []) });
    await live.run(0, "apply narrow@1.0.0");
    const origin = live.catalog;
    live.publish({ other: releases([]) });
    expect(await live.refused(3, "plan narrow@* --to-kubernetes 1.35")).toContain(`--catalog ${origin})`);
    await live.run(0, "plan narrow@* --to-kubernetes 1.35 --catalog", origin);
  });

  test("asks before it writes, and a dry run writes nothing", async () => {
    live.publish({ asked: releases([app(1), crd("Question")]) });
    const unasked = await live.sandbox.addonctl(["apply", "asked", "--catalog", live.catalog, "-o", "json"]);
    expect([unasked.status, unasked.json().error.code]).toEqual([2, "confirmation-required"]);
    expect(await live.refused(0, "apply asked --dry-run")).toContain("nothing was changed");
    await live.refused(6, "plan asked --exit-code");
  });
});

describe("rollback", () => {
  test("undoes the last run across add-ons, with its wishes, and needs no catalog", async () => {
    const names = chain("back");
    await live.run(0, `apply ${names[0]}@1.0.0 ${names[1]}@1.0.0`);
    await live.run(0, "apply", ...names.map((name) => `${name}@2.0.0`));
    expect(await live.refused(3, `rollback ${names[0]}`)).toContain(names[1]);
    const { spec } = (await live.run(0, "rollback -o json")).json();
    expect(spec.steps.map(({ action, addon }) => `${action} ${addon}`)).toEqual([
      `remove ${names[2]}`,
      `downgrade ${names[1]}`,
      `downgrade ${names[0]}`,
    ]);
    expect(await live.versions()).toEqual({ [names[0]]: "1.0.0", [names[1]]: "1.0.0" });
    expect([(await live.get("Addon", names[0])).spec, await live.get("Deployment", `${names[2]}/app`)]).toEqual([
      { version: "1.0.0" },
      undefined,
    ]);
  });

  test("walks back over the hops that it came by, and brings a removed add-on back", async () => {
    live.publish({ hops: releases([app(1)], [app(2)], { objects: [app(3)], upgradesFrom: ">=2" }) });
    await live.run(0, "apply hops@1.0.0");
    await live.run(0, "apply hops@3.0.0");
    expect(await live.refused(2, "rollback hops --to 9")).toContain("1, 2 and 3");
    expect((await live.run(0, "rollback hops --to 1 -o json")).json().spec.steps.map(({ to }) => to)).toEqual([
      "2.0.0",
      "1.0.0",
    ]);
    await live.run(0, "remove hops");
    await live.run(0, "rollback");
    expect([await live.imageOf("hops/app"), await live.versions()]).toEqual(["example.com/app:1", { hops: "1.0.0" }]);
    const { revisions } = (await live.run(0, "history hops -o json")).json();
    expect(revisions.map(({ action, state }) => `${action} ${state}`).slice(-3)).toEqual([
      "downgrade superseded",
      "remove superseded",
      "install current",
    ]);
  });

  test("history is bounded, and keeps what the last run needs to be undone", async () => {
    live.publish({
      long: releases(
        ...Array.from({ length: 14 }, (_, at) => ({
          objects: [configMap("c", { at: `${at + 1}` })],
          upgradesFrom: `>=${at}`,
        })),
      ),
    });
    const count = async () => (await live.run(0, "history -o json")).json().revisions.length;
    await live.run(0, "apply long@1.0.0");
    await live.run(0, "apply long@13.0.0");
    expect(await count()).toBe(13);
    await live.run(0, "apply long@14.0.0");
    expect(await count()).toBe(10);
  });
});

describe("remove", () => {
  const claim = object("v1", "PersistentVolumeClaim", "data", {
    spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
  });
  const operator = (name, kind) => ({
    health: { ignore: ["PersistentVolumeClaim"] },
    ...releases([namespace(name), crd(kind), claim, app(1)]),
  });

  test("keeps data, and the add-on can be installed over it again", async () => {
    live.publish({ keeper: operator("keeper", "Kept") });
    await live.run(0, "apply keeper");
    await live.create(object("example.com/v1", "Kept", "mine", { namespace: "keeper" }));
    await live.run(0, "remove keeper");
    const left = [
      await live.get("example.com/v1/Kept", "keeper/mine"),
      await live.get("PersistentVolumeClaim", "keeper/data"),
      await live.get("Deployment", "keeper/app"),
    ];
    expect(left.map((each) => each && !each.metadata.deletionTimestamp)).toEqual([true, true, undefined]);
    await live.refused(0, "remove keeper");
    await live.run(0, "apply keeper");
  });

  test("refuses while resources carry finalizers; --delete-data deletes those first", async () => {
    live.publish({ final: operator("final", "Final") });
    await live.run(0, "apply final");
    await live.create({
      apiVersion: "example.com/v1",
      kind: "Final",
      metadata: { name: "mine", namespace: "final", finalizers: ["example.com/clean"] },
    });
    expect(await live.refused(3, "remove final")).toContain("Final final/mine (example.com/clean)");
    const removal = live.start("remove final --delete-data");
    await expect
      .poll(async () => (await live.get("example.com/v1/Final", "final/mine")).metadata.deletionTimestamp, {
        timeout: 60_000,
      })
      .toBeDefined();
    expect(await live.get("Deployment", "final/app")).toBeDefined();
    await live.patch("example.com/v1/Final", "final/mine", { metadata: { finalizers: null } });
    expect((await removal.finished).status).toBe(0);
    expect(await live.get("CustomResourceDefinition", "finals.example.com")).toBeUndefined();
    expect((await live.get("Namespace", "final"))?.status.phase ?? "Terminating").toBe("Terminating");
  });

  test("--delete-data names the Namespace that was made for the add-on, and a new install waits until that is gone", async () => {
    live.publish({ tenant: releases([configMap("c")]) });
    await live.run(0, "apply tenant");
    expect((await live.run(0, "remove tenant --delete-data")).stdout).toContain("deletes Namespace tenant, for good");
    await live.run(0, "apply tenant");
    expect((await live.get("Namespace", "tenant")).status.phase).toBe("Active");
  });

  test("--keep-objects only forgets, and --prune removes what is not in the file", async () => {
    live.publish({
      stay: releases([configMap("c")]),
      loose: releases([configMap("c")]),
      spare: releases([configMap("c")]),
    });
    await live.run(0, "apply stay loose spare");
    await live.run(0, "remove loose --keep-objects");
    await live.run(0, "apply --prune -f", live.file(addonDocument("stay")));
    expect([
      await live.versions(),
      Boolean(await live.get("ConfigMap", "loose/c")),
      await live.get("ConfigMap", "spare/c"),
    ]).toEqual([{ stay: "1.0.0" }, true, undefined]);
  });

  test("takes away an install that never finished", async () => {
    live.publish({ half: releases([app("unpullable")]) });
    await live.run(5, "apply half --no-rollback --timeout 1s");
    await live.run(0, "remove half");
    expect([await live.versions(), await live.get("Deployment", "half/app")]).toEqual([{}, undefined]);
  });
});

describe("a saved plan", () => {
  test("is applied from any state along its steps, and refused from any other or with changed inputs", async () => {
    live.publish({
      saved: releases([app(1)], [app(2)], { objects: [app(3)], upgradesFrom: ">=2" }),
      other: releases([configMap("c")]),
    });
    const file = join(writeTree(), "plan.json");
    await live.run(0, "apply saved@1.0.0");
    await live.refused(0, "plan saved@3.0.0 --out", file);
    expect((await live.run(0, "show", file)).stdout).toContain("2.0.0 → 3.0.0");

    const manifest = join(live.catalog, "saved/3.0.0.yaml");
    const text = readFileSync(manifest, "utf8");
    writeFileSync(manifest, text.replace("app:3", "app:evil"));
    expect(await live.refused(3, "apply --plan", file)).toContain("saved 3.0.0 have changed");
    writeFileSync(manifest, text);
    await live.run(0, "apply other");
    expect(await live.refused(3, "apply --plan", file)).toContain("other is at 1.0.0");
    await live.run(0, "remove other");

    await live.run(0, "apply saved@2.0.0");
    await live.patch("Addon", "saved", { spec: { version: "1.0.0" } });
    const { metadata, spec } = (await live.run(0, "apply -o json --plan", file)).json();
    expect(spec.steps).toMatchObject([{ from: "2.0.0", to: "3.0.0" }]);
    await live.refused(0, "apply --plan", file);
    expect((await live.run(0, "show -o json", metadata.name)).json().status).toMatchObject({
      phase: "Succeeded",
      steps: { 2: { result: "done" } },
    });
  });

  test("can be made from a snapshot of the cluster", async () => {
    const objects = [app(2), configMap("c", { dns: "${{ cluster.dnsIP }}" })];
    live.publish({ shot: releases([app(1)], { objects, manifests: { path: "2.0.0.yaml", substitute: true } }) });
    await live.run(0, "apply shot@1.0.0");
    const directory = writeTree({ "snapshot.yaml": (await live.run(0, "snapshot")).stdout });
    await live.run(
      0,
      "plan shot@2.0.0 --snapshot",
      join(directory, "snapshot.yaml"),
      "--out",
      join(directory, "plan.json"),
    );
    await live.run(0, "apply --plan", join(directory, "plan.json"));
    expect(await live.versions()).toEqual({ shot: "2.0.0" });
  });
});

test("a fleet gets one row for each cluster, and one that cannot be reached stops no other", async () => {
  live.publish({ shared: releases([configMap("c")]) });
  const gone = await startProxy(live.sandbox);
  gone.stop();
  const renamed = readFileSync(gone.kubeconfig, "utf8").replaceAll(": proxy", ": gone");
  const env = { KUBECONFIG: [live.proxy.kubeconfig, join(writeTree({ config: renamed }), "config")].join(delimiter) };
  const ask = (...args) =>
    live.sandbox.addonctl([...args, "--context", "gone", "--context", "proxy", "--catalog", live.catalog], { env });
  const planned = await ask("plan", "shared", "-o", "json");
  expect([planned.status, planned.json().clusters]).toMatchObject([
    1,
    [
      { cluster: "gone", error: { code: "cluster-unreachable" } },
      { cluster: "proxy", result: { spec: { steps: [{ addon: "shared" }] } } },
    ],
  ]);
  expect((await ask("status")).stdout).toMatch(/^gone .*\nproxy +v?1\.34/m);
});
