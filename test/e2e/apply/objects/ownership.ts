import { describe, expect, test } from "vitest";
import { releases } from "../../../support/live.ts";
import { configMap, crd, namespace, object, service } from "../../../support/objects.ts";
import { app, envOf, live, withEnv } from "../shared.ts";

describe("ownership", () => {
  /** As `kubectl create` does it, which also takes hold of the server's defaults. */
  async function installByHand(name, ...objects) {
    await live.create(namespace(name));
    for (const each of objects)
      await live.cluster.create(
        { ...each, metadata: { ...each.metadata, namespace: name } },
        { fieldManager: "kubectl-client-side-apply" },
      );
  }

  test("an install made by hand is refused, then adopted without a restart, and later releases can remove its fields", async () => {
    live.publish({
      found: releases([withEnv(app(1), "A", "B"), service("app")], [withEnv(app(1), "A"), service("app")]),
    });
    await installByHand("found", withEnv(app(1), "A", "B"), service("app"));
    const before = [await live.get("Deployment", "found/app"), await live.get("Service", "found/app")];
    expect(await live.refused(3, "apply found@1.0.0")).toContain(
      "Deployment found/app, which found needs, was made by kubectl-client-side-apply",
    );
    expect((await live.run(0, "plan found@1.0.0 --adopt --diff")).stdout).toContain("~ Deployment found/app");
    await live.run(0, "apply found@1.0.0 --adopt");
    const after = [await live.get("Deployment", "found/app"), await live.get("Service", "found/app")];
    expect(after.map(({ spec, metadata }) => [spec, metadata.uid, metadata.generation])).toEqual(
      before.map(({ spec, metadata }) => [spec, metadata.uid, metadata.generation]),
    );
    await live.run(0, "apply found@2.0.0");
    expect(await envOf("found/app")).toEqual(["A"]);
  });

  test("a failed adoption deletes nothing, and puts everything back", async () => {
    live.publish({ botched: releases([app("unpullable"), configMap("c", { a: "new" }), configMap("added")]) });
    await installByHand("botched", withEnv(app(1), "A"), configMap("c", { a: "old", b: "mine" }));
    const state = async () =>
      [await live.get("Deployment", "botched/app"), await live.get("ConfigMap", "botched/c")].map(
        ({ spec, data, metadata }) => [spec, data, metadata.uid, metadata.labels],
      );
    const before = await state();
    expect(await live.refused(3, "apply botched --adopt")).toContain("its images are those of no release");
    await live.run(1, "apply botched --adopt --overwrite --timeout 1s");
    expect([await state(), await live.get("ConfigMap", "botched/added"), await live.versions()]).toEqual([
      before,
      undefined,
      {},
    ]);
  });

  test("rolling an adoption back gives the objects back, and deletes none", async () => {
    live.publish({ lent: releases([app(1), configMap("added")]) });
    await installByHand("lent", app(1));
    await live.run(0, "apply lent --adopt");
    await live.run(0, "rollback");
    expect([
      (await live.get("Deployment", "lent/app")).metadata.labels,
      await live.get("ConfigMap", "lent/added"),
    ]).toEqual([undefined, undefined]);
  });

  test("an object and a CRD that move to another add-on are not deleted on the way, there or back", async () => {
    const moving = [configMap("moving", {}, { namespace: "default" }), crd("Mover")];
    live.publish({ giver: releases(moving, [configMap("other")]), taker: releases(moving) });
    await live.run(0, "apply giver@1.0.0");
    const state = async () =>
      [
        await live.get("ConfigMap", "default/moving"),
        await live.get("CustomResourceDefinition", "movers.example.com"),
      ].map(({ metadata }) => [metadata.uid, metadata.labels["addonctl.dev/addon"]]);
    const before = await state();
    expect(await live.refused(3, "apply taker")).toContain("belongs to the add-on giver");
    await live.run(0, "apply giver@2.0.0 taker");
    expect(await state()).toEqual(before.map(([uid]) => [uid, "taker"]));
    await live.run(0, "rollback");
    expect(await state()).toEqual(before);
  });

  test("a Namespace is shared, and pruning goes by the revision, not by labels", async () => {
    const tenant = (name) => ({
      namespace: "shared",
      ...releases([namespace("shared", { labels: { [name]: "here" } }), configMap(name)]),
    });
    live.publish({ one: tenant("one"), two: tenant("two") });
    await live.run(0, "apply one two");
    expect([await live.steps("one two"), (await live.get("Namespace", "shared")).metadata.labels]).toMatchObject([
      [],
      { one: "here", two: "here" },
    ]);
    await live.create(configMap("copy", {}, { namespace: "shared", labels: { "addonctl.dev/addon": "one" } }));
    await live.run(0, "remove one");
    expect([await live.get("ConfigMap", "shared/one"), Boolean(await live.get("ConfigMap", "shared/copy"))]).toEqual([
      undefined,
      true,
    ]);
  });

  test("an object that comes under a new API version is not pruned", async () => {
    const scaler = (apiVersion) =>
      object(apiVersion, "HorizontalPodAutoscaler", "h", {
        spec: { maxReplicas: 2, scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "none" } },
      });
    live.publish({ versioned: releases([scaler("autoscaling/v1")], [scaler("autoscaling/v2")]) });
    await live.run(0, "apply versioned@1.0.0");
    await live.run(0, "apply versioned@2.0.0");
    expect([live.proxy.writes().filter(({ method }) => method === "DELETE"), await live.steps("versioned")]).toEqual([
      [],
      [],
    ]);
  });
});
