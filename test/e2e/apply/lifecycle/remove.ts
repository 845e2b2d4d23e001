import { describe, expect, test } from "vitest";
import { addonDocument } from "../../../support/files.ts";
import { releases } from "../../../support/live.ts";
import { configMap, crd, namespace, object } from "../../../support/objects.ts";
import { app, claim, live } from "../shared.ts";

describe("remove", () => {
  const operator = (name, kind) => ({
    health: { ignore: ["PersistentVolumeClaim"] },
    ...releases([namespace(name), crd(kind), claim(), app(1)]),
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
