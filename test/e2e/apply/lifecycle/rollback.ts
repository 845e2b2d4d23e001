import { randomBytes } from "node:crypto";
import { describe, expect, test } from "vitest";
import { releases } from "../../../support/live.ts";
import { configMap } from "../../../support/objects.ts";
import { app, chain, live } from "../shared.ts";

describe("rollback", () => {
  test("undoes the last run across add-ons, with its specs, and needs no catalog", async () => {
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

  test("a release too large for one Secret is stored in parts, and rolls back whole", async () => {
    const bulky = (names) => names.map((name) => configMap(name, { blob: randomBytes(450_000).toString("base64") }));
    const first = bulky(["a", "b", "c"]);
    live.publish({ bulky: releases(first, bulky(["a"])) });
    await live.run(0, "apply bulky@1.0.0");
    expect(await live.get("Secret", "addonctl-system/bulky.v1.part1")).toBeDefined();
    await live.run(0, "apply bulky@2.0.0");
    await live.run(0, "rollback");
    expect((await live.get("ConfigMap", "bulky/c")).data).toEqual(first[2].data);
  });
});
