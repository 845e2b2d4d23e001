import { describe, expect, test } from "vitest";
import { releases } from "../../../support/live.ts";
import { job, statefulSet } from "../../../support/objects.ts";
import { app, claim, live } from "../shared.ts";

describe("immutable fields", () => {
  test("a Job is recreated, and a workload is replaced with a warning", async () => {
    live.publish({
      frozen: releases(
        [app(1), job("setup")],
        [app(2, { podLabels: { app: "renamed" } }), job("setup", { image: "example.com/app:2" })],
      ),
    });
    await live.run(0, "apply frozen@1.0.0");
    expect((await live.run(0, "plan frozen@2.0.0")).stdout).toMatch(
      /spec.selector of Deployment frozen\/app.*replaced/,
    );
    await live.run(0, "apply frozen@2.0.0");
    expect([
      (await live.get("Deployment", "frozen/app")).spec.selector.matchLabels,
      await live.imageOf("frozen/setup", "Job"),
    ]).toEqual([{ app: "renamed" }, "example.com/app:2"]);
    await live.run(0, "rollback");
    expect((await live.get("Deployment", "frozen/app")).spec.selector.matchLabels).toEqual({ app: "app" });
  });

  test("a StatefulSet that is replaced or removed leaves its claims, whatever its retention policy", async () => {
    const { metadata, spec } = claim("slow");
    const storage = {
      volumeClaimTemplates: [{ metadata, spec }],
      persistentVolumeClaimRetentionPolicy: { whenDeleted: "Delete" },
    };
    live.publish({
      claimer: releases([statefulSet("db", storage)], [statefulSet("db", { ...storage, serviceName: "other" })]),
    });
    await live.run(0, "apply claimer@1.0.0");
    const { uid } = (await live.get("PersistentVolumeClaim", "claimer/data-db-0")).metadata;
    await live.run(0, "apply claimer@2.0.0");
    await live.run(0, "remove claimer");
    await expect.poll(() => live.get("Pod", "claimer/db-0"), { timeout: 60_000 }).toBeUndefined();
    const left = (await live.get("PersistentVolumeClaim", "claimer/data-db-0")).metadata;
    expect([left.uid, left.deletionTimestamp, left.ownerReferences ?? []]).toEqual([uid, undefined, []]);
  });

  test("what holds data is refused", async () => {
    live.publish({
      holder: { health: { ignore: ["PersistentVolumeClaim"] }, ...releases([claim("slow")], [claim("fast")]) },
    });
    await live.run(0, "apply holder@1.0.0");
    expect(await live.refused(3, "apply holder@2.0.0")).toContain(
      "spec.storageClassName of PersistentVolumeClaim holder/data",
    );
  });

  test("a change to Recreate and back is made in place", async () => {
    live.publish({ recreate: releases([app(1)], [app(2, { strategy: { type: "Recreate" } })]) });
    await live.run(0, "apply recreate@1.0.0");
    const { uid } = (await live.get("Deployment", "recreate/app")).metadata;
    await live.run(0, "apply recreate@2.0.0");
    expect(await live.get("Deployment", "recreate/app")).toMatchObject({
      metadata: { uid },
      spec: { strategy: { type: "Recreate" } },
    });
    await live.run(0, "rollback");
    expect(await live.get("Deployment", "recreate/app")).toMatchObject({
      metadata: { uid },
      spec: { strategy: { type: "RollingUpdate" } },
    });
  });
});
