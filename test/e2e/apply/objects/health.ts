import { describe, expect, test } from "vitest";
import { ref, releases } from "../../../support/live.ts";
import { daemonSet, images, object, service, statefulSet } from "../../../support/objects.ts";
import { app, claim, live } from "../shared.ts";

describe("health", () => {
  test("what cannot turn ready by itself is healthy, with a note", async () => {
    const waiting = object("storage.k8s.io/v1", "StorageClass", "waiting", {
      provisioner: "example.com/none",
      volumeBindingMode: "WaitForFirstConsumer",
    });
    const nowhere = daemonSet("nowhere");
    nowhere.spec.template.spec.nodeSelector = { none: "true" };
    const objects = (image) => [
      waiting,
      claim("waiting"),
      nowhere,
      service("outside", { type: "LoadBalancer" }),
      daemonSet("manual", { image, updateStrategy: { type: "OnDelete" } }),
    ];
    live.publish({ idle: releases(objects(images.good), objects("example.com/app:2")) });
    await live.run(0, "apply idle@1.0.0 --timeout 60s");
    expect((await live.run(0, "apply idle@2.0.0 --timeout 60s")).stderr).toMatch(/DaemonSet idle\/manual: .*delet/i);
  });

  test("an evicted pod beside enough ready ones fails no upgrade", async () => {
    live.publish({ evicted: releases([app(1)], [app(2)]) });
    await live.run(0, "apply evicted@1.0.0");
    const [{ metadata }] = await live.cluster.list({ apiVersion: "v1", kind: "Pod" }, { namespace: "evicted" });
    const status = { phase: "Failed", reason: "Evicted", conditions: [{ type: "Ready", status: "False" }] };
    await live.patch("Pod", `evicted/${metadata.name}`, { status }, { subresource: "status" });
    await live.run(0, "apply evicted@2.0.0");
    expect((await live.get("Pod", `evicted/${metadata.name}`)).status.phase).toBe("Failed");
    expect((await live.run(0, "status -o json")).json().addons[0].healthy).toBe(true);
  });

  test("a rolled-back StatefulSet loses its broken pod", async () => {
    live.publish({ stateful: releases([statefulSet("db")], [statefulSet("db", { image: images.unpullable })]) });
    await live.run(0, "apply stateful@1.0.0");
    await live.run(1, "apply stateful@2.0.0 --timeout 4s");
    expect((await live.get("Pod", "stateful/db-0")).spec.containers[0].image).toBe(images.good);
  });

  test("an aggregated API that is down stops no other add-on", async () => {
    const down = object("apiregistration.k8s.io/v1", "APIService", "v1.down.example.com", {
      spec: {
        group: "down.example.com",
        version: "v1",
        groupPriorityMinimum: 100,
        versionPriority: 100,
        insecureSkipTLSVerify: true,
        service: { namespace: "default", name: "absent" },
      },
    });
    await live.create(down);
    await expect
      .poll(async () => (await live.cluster.discovery({ refresh: true })).unknownApiVersions, { timeout: 60_000 })
      .toContain("down.example.com/v1");
    live.publish({ beside: releases({ objects: [app(1)], requires: [{ api: "down.example.com/v1/Thing" }] }) });
    await live.run(0, "apply beside");
    await live.cluster.delete(ref("apiregistration.k8s.io/v1/APIService", "v1.down.example.com"));
  });
});
