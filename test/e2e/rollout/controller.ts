import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { INSTALL_PLAN } from "../../../src/cluster/types.ts";
import { app, configOf } from "../../controller/packages.ts";
import { succeeded } from "../../support/command.ts";
import { startController, userOf } from "../../support/controller.ts";
import { writeCatalog } from "../../support/files.ts";
import { images } from "../../support/objects.ts";
import { eventually } from "../../support/wait.ts";
import { crash, imageOf, NEW_IMAGE, probe, sandboxes, soakOf } from "./shared.ts";

const ALWAYS = [{ schedule: "* * * * *", duration: "1h" }];
/** It opens in twelve hours or so, whenever the test runs. */
const closed = () => [{ schedule: `0 ${(new Date().getUTCHours() + 12) % 24} * * *`, duration: "1h" }];

export function controllerTests() {
  const catalog = writeCatalog({
    ...app("soaker", "1.0.0", { version: "2.0.0", image: NEW_IMAGE, soak: "1h" }),
    ...app("bystander", "1.0.0", "2.0.0"),
    ...app("nightly", "1.0.0", "2.0.0"),
    ...app("hopper", "1.0.0", { version: "2.0.0", soak: "1h" }),
    ...app("stepper", "1.0.0", { version: "2.0.0", soak: "4s" }, { version: "3.0.0", upgradesFrom: ">=2.0.0" }),
    ...app("unproven", { version: "1.0.0", extra: [probe(images.crashing)] }),
  });
  let [sandbox, cluster, user, controller] = [];
  const reaches = (name, standing) => eventually(async () => expect(await user.standing(name)).toBe(standing));
  const install = (...names) =>
    Promise.all(names.map((name) => user.wish(name, { version: "1.0.0" }).then(() => reaches(name, "1.0.0 Healthy"))));
  const phaseOf = async (name) => (await cluster.get({ ...INSTALL_PLAN, name })).status.phase;
  async function isRepaired(name) {
    await cluster.patch(configOf(name), { data: { colour: "green" } }, { fieldManager: "kubectl-edit" });
    await eventually(async () => expect((await cluster.get(configOf(name))).data.colour).toBe("red"));
  }
  async function start() {
    controller = await startController(sandbox, ["--catalog", catalog]);
    await controller.until("Leading.");
  }

  beforeAll(async () => {
    sandbox = sandboxes[1];
    [cluster, user] = [sandbox.cluster, userOf(sandbox)];
    await start();
    await cluster.discovery({ refresh: true });
    await install("soaker", "bystander", "nightly", "hopper", "stepper");
  });
  beforeEach(({ onTestFailed }) => onTestFailed(() => console.error(controller.output.stderr.slice(-6000))));
  afterAll(() => controller?.stop());

  test.sequential("repairs and moves others during a soak, and undoes a crash in it after a restart", async () => {
    await user.wish("soaker", { version: "2.0.0" });
    const { run } = await soakOf(sandbox, "soaker");
    await user.wish("bystander", { version: "2.0.0" });
    await reaches("bystander", "2.0.0 Healthy");
    await isRepaired("bystander");
    expect([await phaseOf(run), (await user.condition("soaker", "Progressing")).reason]).toEqual([
      "Soaking",
      "Soaking",
    ]);

    await controller.stop();
    await crash(sandbox, "soaker");
    await start();
    await reaches("soaker", "1.0.0 StepFailed");
    expect((await user.condition("soaker")).message).toMatch(/in its soak, Pod .* has restarted.*rolled back/s);
    expect([await phaseOf(run), await imageOf(sandbox, "soaker")]).toEqual(["Undone", images.good]);
    expect(await user.standing("bystander")).toBe("2.0.0 Healthy");
  });

  test.sequential("a corrected spec takes the place of a soak, and a failed probe is undone", async () => {
    await user.wish("hopper", { version: "2.0.0" });
    const { run } = await soakOf(sandbox, "hopper");
    await Promise.all([user.wish("hopper", { version: "2.0.0", soak: "0s" }), user.wish("unproven")]);
    await Promise.all([reaches("hopper", "2.0.0 Healthy"), reaches("unproven", "- StepFailed")]);
    await eventually(async () => expect(await phaseOf(run)).toBe("Superseded"));
    expect(await imageOf(sandbox, "unproven")).toBeUndefined();
  });

  test.sequential("a step that has begun is finished past its window, and the next one waits", async () => {
    await user.wish("stepper", { version: "3.0.0", windows: ALWAYS });
    await soakOf(sandbox, "stepper");
    await user.wish("stepper", { version: "3.0.0", windows: closed() });
    await reaches("stepper", "2.0.0 OutsideWindow");
  });

  test.sequential("outside its window an add-on is repaired and can be approved, and it moves once one is open", async () => {
    const spec = { version: "2.0.0", approval: "manual" };
    await user.wish("nightly", { ...spec, windows: [{ ...ALWAYS[0], timeZone: "Mars/Olympus" }] });
    await reaches("nightly", "1.0.0 InvalidSpec");
    expect((await user.condition("nightly")).message).toContain("spec.windows[0].timeZone");

    await user.wish("nightly", { ...spec, windows: closed() });
    await reaches("nightly", "1.0.0 AwaitingApproval");
    const plan = (await user.condition("nightly")).message.split(" ").at(-1);
    succeeded(await sandbox.addonctl(["approve", plan]));
    await reaches("nightly", "1.0.0 OutsideWindow");
    expect((await user.condition("nightly")).message).toMatch(/opens at \d{4}-.*T\d\d:00:00Z/);
    await isRepaired("nightly");

    await user.wish("nightly", { ...spec, windows: ALWAYS });
    await reaches("nightly", "2.0.0 Healthy");
    const { stdout } = succeeded(await sandbox.addonctl(["show", plan]));
    expect(stdout).toMatch(/^(\S+) approved it at .*\n\1 ran it at /m);
  });
}
