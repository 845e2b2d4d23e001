import { describe, expect, test } from "vitest";
import { addonDocument } from "../../../support/files.ts";
import { releases } from "../../../support/live.ts";
import {
  configMap,
  crd,
  deployment,
  images,
  job,
  namespace,
  secret,
  serviceAccount,
} from "../../../support/objects.ts";
import { app, chain, live, needs } from "../shared.ts";

const firstWriteTo = (text) => live.proxy.writes().find(({ path }) => path.includes(text));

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
    const { stderr, json } = await live.run(1, `apply --timeout 6s -o json`, ...names.map((name) => `${name}@2.0.0`));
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

  test("--no-rollback leaves a failure, which status shows and the next apply repairs", async () => {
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
    expect((await live.run(5, "apply floor@2.0.0 store@2.0.0 --timeout 6s")).stderr).toContain(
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
