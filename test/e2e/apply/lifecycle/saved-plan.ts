import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { refOf } from "../../../../src/model/object.ts";
import { writeCatalog, writeTree } from "../../../support/files.ts";
import { releases } from "../../../support/live.ts";
import { configMap } from "../../../support/objects.ts";
import { app, live } from "../shared.ts";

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
    for (const command of ["apply --plan", "rehearse --plan", "show --diff"])
      expect(await live.refused(3, command, file)).toContain("saved 3.0.0 have changed");
    writeFileSync(manifest, text);
    expect((await live.run(0, "show --diff", file)).stdout).toContain("example.com/app 2 → 3");
    expect(live.proxy.writes()).toEqual([]);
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

  test("is refused once a release on its way is withdrawn, and status warns whoever runs one", async () => {
    const packages = (withdrawn) => ({ recalled: releases([app(1)], { objects: [app(2)], withdrawn }) });
    const publish = (withdrawn) => writeCatalog(packages(withdrawn), live.catalog);
    const file = join(writeTree(), "plan.json");
    live.publish(packages(undefined));
    await live.run(0, "apply recalled@1.0.0");
    await live.refused(0, "plan recalled@2.0.0 --out", file);
    publish("It loses data.");
    const withdrawal = "recalled 2.0.0 was withdrawn: It loses data.";
    expect(await live.refused(3, "apply --plan", file)).toContain(`${withdrawal}\n`);

    publish(undefined);
    await live.run(0, "apply --plan", file);
    publish("It loses data.");
    expect((await live.run(0, "status recalled -o json")).json().warnings).toEqual([withdrawal]);
    await live.cluster.delete(refOf(await live.get("Deployment", "recalled/app")));
    await live.run(0, "apply recalled");
    expect(await live.get("Deployment", "recalled/app")).toBeDefined();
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
    const shown = await live.run(
      0,
      "show --diff",
      join(directory, "plan.json"),
      "--snapshot",
      join(directory, "snapshot.yaml"),
    );
    expect([shown.stdout, live.proxy.calls]).toEqual([expect.stringContaining("+ ConfigMap shot/c"), []]);
    await live.run(0, "apply --plan", join(directory, "plan.json"));
    expect(await live.versions()).toEqual({ shot: "2.0.0" });
  });
});
