import { describe, expect, test } from "vitest";
import { releases } from "../../support/live.ts";
import { configMap } from "../../support/objects.ts";
import { driftedFields, edit, hook, live, updatesOf, VALIDATING, validating } from "./shared.ts";

describe("whose field it is", () => {
  test("what a webhook's server registers is left to it, until a person or a release changes it", async () => {
    const release = (timeoutSeconds, resource) => [
      validating("mesh", hook("mesh", { failurePolicy: "Ignore", timeoutSeconds, rules: updatesOf(resource) })),
    ];
    live.publish({ mesh: releases(release(5, "firsts"), release(6, "firsts"), release(6, "thirds")) });
    const registered = { failurePolicy: "Fail", rules: updatesOf("gateways") };
    const current = async () => (await live.get(VALIDATING, "mesh")).webhooks[0];
    await live.run(0, "apply mesh@1.0.0");
    await edit(VALIDATING, "mesh", ({ webhooks }) => Object.assign(webhooks[0], registered), "pilot-discovery");
    expect([await driftedFields(), await live.steps("mesh")]).toEqual([[], []]);
    await live.run(0, "apply mesh@2.0.0");
    expect(await current()).toMatchObject({ ...registered, timeoutSeconds: 6 });

    await live.run(0, "apply mesh@3.0.0");
    expect(await current()).toMatchObject({ failurePolicy: "Fail", rules: updatesOf("thirds") });
    await edit(VALIDATING, "mesh", ({ webhooks }) => Object.assign(webhooks[0], { rules: updatesOf("mine") }));
    expect(await driftedFields()).toEqual(["webhooks[name=mesh.example.com].rules"]);
  });

  test("any other field is taken back from a program once, and from a person every time", async () => {
    const release = (size, other) => [configMap("c", { size, other, mode: "safe" })];
    live.publish({ tuned: releases(release("1", "a"), release("1", "b"), release("2", "b")) });
    const data = async () => (await live.get("ConfigMap", "tuned/c")).data;
    const editBoth = async () => {
      await live.patch("ConfigMap", "tuned/c", { data: { size: "9" } }, { fieldManager: "tuner" });
      await live.patch("ConfigMap", "tuned/c", { data: { mode: "fast" } });
    };
    await live.run(0, "apply tuned@1.0.0");
    await editBoth();
    expect(await driftedFields()).toEqual(["data.size", "data.mode"]);
    expect((await live.run(0, "apply")).stdout).toContain("sets again is then left to it");
    expect(await data()).toEqual({ size: "1", other: "a", mode: "safe" });

    await editBoth();
    expect(await driftedFields()).toEqual(["data.mode"]);
    expect((await live.run(0, "status tuned")).stdout).toContain("left to tuner: data.size");
    const { stdout } = await live.run(0, "plan --diff");
    expect([stdout.includes("data.mode"), stdout.includes("data.size")]).toEqual([true, false]);
    await live.run(0, "apply tuned@2.0.0");
    expect(await data()).toEqual({ size: "9", other: "b", mode: "safe" });

    await live.run(0, "apply tuned@3.0.0");
    expect((await data()).size).toBe("2");
    await editBoth();
    await live.patch("ConfigMap", "tuned/c", { metadata: { annotations: { "addonctl.dev/taken-back": null } } });
    expect(await driftedFields()).toEqual(["data.size", "data.mode"]);
  });
});
