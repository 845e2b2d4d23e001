import { describe, expect, test } from "vitest";
import { refOf } from "../../../../src/model/object.ts";
import { ref, releases } from "../../../support/live.ts";
import { configMap, crd, namespace, object, statefulSet } from "../../../support/objects.ts";
import { app, claim, live } from "../shared.ts";

const deleted = () =>
  live.proxy.writes().flatMap(({ method, path }) => (method === "DELETE" ? [path.split("/").at(-1)] : []));
const withMetadata = (each, metadata) => ({ ...each, metadata: { ...each.metadata, ...metadata } });
const ownedBy = (owner, each) =>
  withMetadata(each, { ownerReferences: [{ ...refOf(owner), namespace: undefined, uid: owner.metadata.uid }] });
const database = (options = {}) => {
  const { metadata, spec } = claim("slow");
  return statefulSet("db", { volumeClaimTemplates: [{ metadata, spec }], ...options });
};

describe("users' data", () => {
  test("an object stays if the garbage collector would take a claim or a CRD with it", async () => {
    const store = object("example.com/v1", "Store", "main");
    live.publish({ owner: releases([crd("Store", { scope: "Cluster" }), store, configMap("a"), configMap("b")], []) });
    await live.run(0, "apply owner@1.0.0");
    const [main, a] = [await live.get("example.com/v1/Store", "main"), await live.get("ConfigMap", "owner/a")];
    const between = await live.cluster.create(ownedBy(a, configMap("between", {}, { namespace: "owner" })));
    await live.create(ownedBy(main, crd("Stored")), ownedBy(between, withMetadata(claim(), { namespace: "owner" })));
    const { stderr } = await live.run(0, "apply owner@2.0.0");
    expect(deleted()).toEqual(["b"]);
    expect(stderr).toContain("Store main stays, since deleting it would delete CustomResourceDefinition storeds.");
    expect(stderr).toContain(
      "ConfigMap owner/a stays, since deleting it would delete PersistentVolumeClaim owner/data",
    );
  });

  test("--delete-data deletes nothing that was there before, or that only has a name of the add-on's", async () => {
    await live.create(namespace("home"));
    live.publish({ home: releases([namespace("home"), crd("Taken"), configMap("taken"), database()]) });
    await live.run(0, "apply home");
    await live.cluster.delete(ref("ConfigMap", "home/taken"));
    await live.cluster.delete(refOf(crd("Taken")));
    await expect.poll(() => live.cluster.get(refOf(crd("Taken"))), { timeout: 60_000 }).toBeUndefined();
    await live.create(
      crd("Taken"),
      configMap("taken", {}, { namespace: "home" }),
      withMetadata(claim(), { namespace: "home", name: "data-db-20240101" }),
    );
    const { stdout } = await live.run(0, "remove home --delete-data");
    expect(new Set(deleted())).toEqual(new Set(["data-db-0", "db", "home"]));
    expect((await live.get("Namespace", "home")).status.phase).toBe("Active");
    expect(stdout).not.toMatch(/deletes.*(Namespace home|takens)/);
  });

  test("scaling down a StatefulSet that deletes its claims then is refused", async () => {
    const sized = (replicas) => [
      database({ replicas, persistentVolumeClaimRetentionPolicy: { whenScaled: "Delete" } }),
    ];
    live.publish({ shrinker: releases(sized(2), sized(1)) });
    await live.run(0, "apply shrinker@1.0.0 --no-wait");
    expect(await live.refused(3, "apply shrinker@2.0.0")).toContain("scales StatefulSet shrinker/db from 2 to 1");
    await live.patch("StatefulSet", "shrinker/db", { spec: { replicas: 1 } });
    await live.run(0, "apply shrinker@2.0.0 --no-wait");
  });

  test("a claim that has grown keeps its size, and stands in the way of no rollback", async () => {
    const sized = (storage) => ({
      ...claim(),
      spec: { ...claim("elastic").spec, resources: { requests: { storage } } },
    });
    const resize = (storage) =>
      live.patch("PersistentVolumeClaim", "grown/data", { spec: { resources: { requests: { storage } } } });
    const size = async () => (await live.get("PersistentVolumeClaim", "grown/data")).spec.resources.requests.storage;
    await live.create(
      object("storage.k8s.io/v1", "StorageClass", "elastic", {
        provisioner: "example.com/none",
        allowVolumeExpansion: true,
      }),
    );
    live.publish({ grown: releases([sized("900Mi"), app(1)], [sized("2Gi"), app(2)]) });
    await live.run(0, "apply grown@1.0.0 --no-wait");
    const status = { phase: "Bound", capacity: { storage: "2Gi" } };
    await live.patch("PersistentVolumeClaim", "grown/data", { status }, { subresource: "status" });
    await live.run(0, "apply grown@2.0.0 --no-wait");
    await live.run(0, "rollback --no-wait");
    expect([await size(), await live.imageOf("grown/app")]).toEqual(["2Gi", "example.com/app:1"]);
    await resize("1T");
    expect(await live.steps("grown")).toEqual([]);
  });

  test("an object of a kind that appeared during the run is not taken for absent", async () => {
    const theirs = object("example.com/v1", "Sudden", "default", { namespace: "default", spec: { by: "operator" } });
    live.publish({
      maker: releases({ objects: [configMap("c")], provides: ["example.com/v1/Sudden"] }),
      follower: releases({ objects: [{ ...theirs, spec: { by: "us" } }], requires: [{ addon: "maker" }] }),
    });
    live.proxy.meddle = async ({ isWrite, path }) => {
      if (!isWrite || !path.endsWith("maker/configmaps/c")) return;
      await live.create(crd("Sudden"));
      await expect.poll(() => live.create(theirs), { timeout: 60_000 }).toBeUndefined();
    };
    expect((await live.run(1, "apply follower")).stderr).toContain("it has appeared since the run was checked");
    expect((await live.get("example.com/v1/Sudden", "default/default")).spec).toEqual({ by: "operator" });
  });
});
