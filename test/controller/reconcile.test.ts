import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { ADDON, CATALOG, EVENT, INSTALL_PLAN } from "../../src/cluster/types.ts";
import { serveCatalog, startController, userOf, writtenBetween } from "../support/controller.ts";
import { configMap, crd, images, object, secret } from "../support/objects.ts";
import { startSandbox } from "../support/sandbox.ts";
import { eventually } from "../support/wait.ts";
import { app, configOf, deploymentOf } from "./packages.ts";

const packages = {
  ...app("base", "1.0.0"),
  ...app("web", { version: "1.0.0", requires: [{ addon: "base" }] }),
  ...app("patchy", "1.0.0"),
  ...app("eager", "1.0.0"),
  ...app("fragile", "1.0.0", { version: "2.0.0", image: images.unpullable }),
  ...app("brittle", "1.0.0", { version: "2.0.0", image: images.unpullable }),
  ...app("doomed", { version: "1.0.0", image: images.unpullable }),
  ...app("bystander", "1.0.0", "2.0.0"),
  ...app("gated", "1.0.0", "2.0.0", "3.0.0"),
  ...app("gated-too", "1.0.0"),
  ...app("behind-gate", { version: "1.0.0", requires: [{ addon: "gated", version: ">=2.0.0" }] }),
  ...app("paused", "1.0.0", "2.0.0"),
  ...app("watched", "1.0.0"),
  ...app("leaving", "1.0.0"),
  ...app("needy", { version: "1.0.0", requires: [{ addon: "leaving" }] }),
  ...app("kept", "1.0.0"),
  ...app("valued", "1.0.0"),
  vault: {
    releases: [["v1beta1", "v1"], ["v1"]].map((versions, index) => ({
      version: `${index + 1}.0.0`,
      provides: versions.map((version) => `example.com/${version}/Safe`),
      objects: [crd("Safe", { versions })],
    })),
  },
  ...Object.assign(
    {},
    ...["range", "pin", "patch", "values", "check", "yaml"].map((name) => app(`bad-${name}`, "1.0.0")),
    ...["good", "late", "steady", "repaired", "neighbour", "labelled", "waiting", "counted"].map((name) =>
      app(name, "1.0.0"),
    ),
  ),
};

let [sandbox, cluster, user, catalog, controller] = [];
const reaches = (name, standing) => eventually(async () => expect(await user.standing(name)).toBe(standing));
const install = (...names) =>
  Promise.all(names.map((name) => user.wish(name, { version: "1.0.0" }).then(() => reaches(name, "1.0.0 Healthy"))));
const pendingPlans = async () => (await cluster.list(INSTALL_PLAN)).filter(({ spec }) => spec.approved === false);
const eventsOf = async (name) =>
  (await cluster.list(EVENT, { fieldSelector: `involvedObject.kind=Addon,involvedObject.name=${name}` })).map(
    ({ reason }) => reason,
  );

beforeAll(async () => {
  [sandbox, catalog] = await Promise.all([startSandbox(), serveCatalog(packages)]);
  [cluster, user] = [sandbox.cluster, userOf(sandbox)];
  controller = await startController(sandbox, ["--interval", "2s"]);
  await controller.until("Leading.");
  await cluster.apply(catalog.document);
});

beforeEach(({ onTestFailed }) => onTestFailed(() => console.error(controller.output.stderr.slice(-6000))));

afterAll(async () => {
  await controller?.stop();
  await Promise.all([sandbox?.stop(), catalog?.stop()]);
});

// Each test has add-ons of its own, so running them side by side also shows that none holds back another.
describe.concurrent("side by side", () => {
  test("holds a hop that drops an API in use, until its Addon accepts that", async () => {
    await install("vault");
    await cluster.apply(object("example.com/v1beta1", "Safe", "mine", { namespace: "default", spec: { size: 1 } }), {
      fieldManager: "user",
    });
    await user.wish("vault", { version: "2.0.0" });
    await eventually(async () =>
      expect(JSON.stringify((await user.addon("vault")).status)).toMatch(/Safe default\/mine is written by user/),
    );
    expect((await user.addon("vault")).status.version).toBe("1.0.0");
    await user.wish("vault", { version: "2.0.0", accept: ["removed-api:Safe/default/mine"] });
    await reaches("vault", "2.0.0 Healthy");
  });

  test("installs an Addon with its dependency, and reports to kubectl", async () => {
    await user.wish("web");
    await user.kubectl("wait", "--for=condition=Ready", "addon/web", "--timeout=150s");
    const { metadata, spec, status } = await user.addon("web");
    expect([metadata.generation, spec]).toEqual([1, {}]);
    expect(status).toMatchObject({ version: "1.0.0", revision: 1, healthy: true, errors: [], observedGeneration: 1 });
    expect(status.conditions.map(({ type, status }) => `${type}=${status}`)).toEqual([
      "Ready=True",
      "Progressing=False",
      "Upgradeable=True",
      "Drifted=False",
    ]);
    expect(await user.kubectl("get", "addon", "web")).toMatch(/^web +1\.0\.0 +True +Healthy +True /m);
    expect((await user.addon("base")).metadata.labels).toEqual({ "addonctl.dev/automatic": "true" });
    expect((await eventsOf("web")).sort()).toEqual(["StepDone", "StepStarted"]);
  });

  test("gives each bad spec a reason of its own, and installs the good one beside them", async () => {
    await cluster.apply(configMap("not-yaml", { "values.yaml": "a: [" }, { namespace: "addonctl-system" }));
    await Promise.all([
      user.wish("bad-check", { health: { checks: [{ kind: "Deployment", ready: "object.((" }] } }),
      user.wish("bad-yaml", { valuesFrom: [{ configMap: "not-yaml" }] }),
      user.wish("bad-range", { version: "one, two" }),
      user.wish("bad-pin", { version: ">=9.0.0" }),
      user.wish("bad-patch", { patches: [{ patch: "not: [a patch" }] }),
      user.wish("bad-values", { valuesFrom: [{ secret: "absent" }] }),
      user.wish("no-such-package"),
      user.wish("good"),
    ]);
    await reaches("good", "1.0.0 Healthy");
    await reaches("bad-range", "- InvalidSpec");
    expect((await eventsOf("good")).filter((reason) => !reason.startsWith("Step"))).toEqual([]);
    await reaches("bad-check", "- InvalidSpec");
    await reaches("bad-yaml", "- InvalidInput");
    await reaches("bad-pin", "- NoPlan");
    await reaches("bad-values", "- InvalidInput");
    await reaches("no-such-package", "- UnknownAddon");
    await eventually(async () => expect((await user.addon("bad-patch")).status.errors.join()).toMatch(/patch/));
    expect((await user.addon("bad-range")).status.errors[0]).toContain('"one, two" is not a version range');
    expect((await user.condition("bad-values")).message).toContain(
      "Secret addonctl-system/absent, which does not exist",
    );
  });

  test("applies an add-on again when the Secret with its values changes", async () => {
    const values = (colour) =>
      cluster.apply(secret("colours", { "values.yaml": `colour: ${colour}` }, { namespace: "addonctl-system" }));
    await values("green");
    await user.wish("valued", { valuesFrom: [{ secret: "colours" }] });
    await reaches("valued", "1.0.0 Healthy");
    await values("blue");
    await eventually(async () => expect((await cluster.get(configOf("valued"))).data.colour).toBe("blue"));
  });

  test("only reports drift with selfHeal: false, and moves nothing that is suspended", async () => {
    await Promise.all([user.wish("watched", { selfHeal: false }), user.wish("paused", { version: "1.0.0" })]);
    await Promise.all([reaches("watched", "1.0.0 Healthy"), reaches("paused", "1.0.0 Healthy")]);
    await user.wish("paused", { version: "2.0.0", suspend: true });
    await reaches("paused", "1.0.0 Suspended");
    await cluster.delete(deploymentOf("paused"));
    await cluster.patch(configOf("watched"), { data: { colour: "pink" } }, { fieldManager: "kubectl-edit" });
    await eventually(async () =>
      expect((await user.condition("watched", "Drifted")).message).toBe(
        "ConfigMap watched/watched has drifted: data.colour",
      ),
    );
    await catalog.polled();
    expect((await cluster.get(configOf("watched"))).data.colour).toBe("pink");
    expect(await cluster.get(deploymentOf("paused"))).toBeUndefined();

    await Promise.all([user.wish("watched"), user.wish("paused", { version: "2.0.0" })]);
    await reaches("paused", "2.0.0 Healthy");
    await eventually(async () => expect((await cluster.get(configOf("watched"))).data.colour).toBe("red"));
  });

  test("removes an add-on with its Addon only if the policy says so, and nothing needs it", async () => {
    const remove = { deletionPolicy: "remove" };
    await Promise.all([user.wish("leaving", remove), user.wish("needy", remove), user.wish("kept")]);
    for (const name of ["leaving", "needy", "kept"]) await reaches(name, "1.0.0 Healthy");
    await Promise.all(["leaving", "kept"].map((name) => cluster.delete({ ...ADDON, name })));
    await reaches("leaving", "1.0.0 NoPlan");
    expect((await user.condition("leaving")).message).toContain("needy");
    await cluster.delete({ ...ADDON, name: "needy" });
    await eventually(async () => expect(await user.addon("leaving")).toBeUndefined());
    expect(await cluster.get(deploymentOf("leaving"))).toBeUndefined();
    expect([await user.addon("kept"), await cluster.get(deploymentOf("kept"))]).toEqual([undefined, expect.anything()]);
  });
});

test("a plan waits for approval, is replaced when stale, and approves no other", async () => {
  await user.wish("gated", { version: "1.0.0", approval: "manual" });
  await user.wish("gated-too", { approval: "manual" });
  const planOf = (steps) =>
    eventually(async () => {
      const plans = (await pendingPlans()).filter(({ metadata }) => /gated(?!-too)|behind-gate/.test(metadata.name));
      expect(plans.map(({ status }) => status.message)).toEqual([steps]);
      return plans[0].metadata.name;
    });
  const first = await planOf("install gated 1.0.0");
  await reaches("gated", "- AwaitingApproval");
  expect(await user.kubectl("get", "installplan", first)).toMatch(/Pending +false/);
  expect((await sandbox.addonctl(["show", first])).stdout).toMatch(/install +gated +1\.0\.0/);
  expect(await sandbox.addonctl(["show", first, "--diff"])).toMatchObject({
    stderr: "",
    stdout: expect.stringContaining("+ Deployment gated/"),
  });
  expect((await sandbox.addonctl(["approve", first])).stdout).toBe(`Approved ${first}: install gated 1.0.0.\n`);
  await reaches("gated", "1.0.0 Healthy");
  await eventually(async () =>
    expect((await cluster.get({ ...INSTALL_PLAN, name: first })).status.phase).toBe("Succeeded"),
  );

  await user.wish("gated", { version: "2.0.0", approval: "manual" });
  const stale = await planOf("upgrade gated 1.0.0 → 2.0.0");
  await user.wish("gated", { version: "3.0.0", approval: "manual" });
  await user.wish("behind-gate");
  const fresh = await planOf("upgrade gated 1.0.0 → 3.0.0 and install behind-gate 1.0.0");
  const refused = await sandbox.addonctl(["approve", stale]);
  expect([refused.status, refused.stderr]).toEqual([3, expect.stringContaining(fresh)]);
  await cluster.patch(
    { ...INSTALL_PLAN, name: fresh },
    { spec: { approved: true } },
    { fieldManager: "kubectl-patch" },
  );
  await reaches("behind-gate", "1.0.0 Healthy");
  await reaches("gated-too", "- AwaitingApproval");
});

test("follows updates as far as each Addon allows, and does not undo a rollback", async () => {
  await Promise.all([
    user.wish("patchy", { updates: "patch" }),
    user.wish("eager", { updates: "latest", version: "<3" }),
    user.wish("steady"),
  ]);
  for (const name of ["patchy", "eager", "steady"]) await reaches(name, "1.0.0 Healthy");
  const versions = ["1.0.0", "1.0.1", "2.0.0", "3.0.0"];
  Object.assign(packages, app("patchy", ...versions), app("eager", ...versions), app("steady", ...versions));
  catalog.publish(packages);
  await Promise.all([reaches("patchy", "1.0.1 Healthy"), reaches("eager", "2.0.0 Healthy")]);
  expect(await user.standing("steady")).toBe("1.0.0 Healthy");

  expect((await sandbox.addonctl(["rollback", "eager", "--yes"])).status).toBe(0);
  await catalog.polled();
  await reaches("eager", "1.0.0 Healthy");
  catalog.publish(Object.assign(packages, app("eager", ...versions, "2.1.0")));
  await reaches("eager", "2.1.0 Healthy");
});

test("keeps the last good catalog through an outage", async () => {
  const ready = async () => (await cluster.get({ ...CATALOG, name: "platform" })).status.conditions[0].reason;
  catalog.isDown = true;
  await eventually(async () => expect(await ready()).toBe("UsingLastGoodCopy"));
  await user.wish("late");
  await reaches("late", "1.0.0 Healthy");
  catalog.isDown = false;
  await eventually(async () => expect(await ready()).toBe("Read"));
});

test("rolls a failed release back alone, repairs others meanwhile, and does not try it again after a restart", async () => {
  await install("fragile", "bystander", "repaired");
  await Promise.all([
    user.wish("fragile", { version: "2.0.0", timeout: "6s" }),
    user.wish("bystander", { version: "2.0.0" }),
  ]);
  await eventually(async () => expect((await user.condition("fragile", "Progressing"))?.reason).toBe("StepRunning"));
  await cluster.delete(deploymentOf("repaired"));
  await eventually(async () => expect(await cluster.get(deploymentOf("repaired"))).toBeDefined());
  await reaches("fragile", "1.0.0 StepFailed");
  const { spec, status } = await user.addon("fragile");
  expect([spec.version, status.failure.attempts]).toEqual(["2.0.0", 1]);
  expect(status.errors[0]).toMatch(/^Could not upgrade fragile 1\.0\.0 → 2\.0\.0: .*Pull.*rolled back\.$/s);
  await reaches("bystander", "2.0.0 Healthy");
  expect((await user.addon("bystander")).status.revision).toBe(2);

  expect((await controller.stop()).status).toBe(0);
  controller = await startController(sandbox, ["--interval", "2s"]);
  await user.wish("bystander", { version: "2.0.0", values: { colour: "teal" } });
  await reaches("bystander", "2.0.0 Healthy");
  expect((await user.addon("fragile")).status.failure).toEqual(status.failure);
  expect((await eventsOf("fragile")).filter((reason) => reason === "StepFailed")).toHaveLength(1);
});

test("neither a retry nor a rollout whose spec has been corrected is waited for", async () => {
  await install("brittle", "neighbour");
  const isRunning = () =>
    eventually(async () => expect((await user.condition("brittle", "Progressing"))?.reason).toBe("StepRunning"));
  await user.wish("brittle", { version: "2.0.0", timeout: "1h" });
  await isRunning();
  await user.wish("brittle", { version: "1.0.0", timeout: "1h" });
  await reaches("brittle", "1.0.0 Healthy");
  expect((await cluster.get(deploymentOf("brittle"))).spec.template.spec.containers[0].image).toBe(images.good);

  // A failure whose back-off has passed, as a new leader finds it.
  await controller.stop();
  const { metadata } = await user.wish("brittle", { version: "2.0.0", timeout: "1h" });
  const failure = { message: "It failed before.", attempts: 1, retryAt: new Date(0).toISOString(), inputs: "" };
  const status = { failure, observedGeneration: metadata.generation };
  await cluster.patch({ ...ADDON, name: "brittle" }, { status }, { subresource: "status" });
  controller = await startController(sandbox, ["--interval", "2s"]);
  await isRunning();
  await user.wish("neighbour", { version: "1.0.0", values: { colour: "grey" } });
  await reaches("neighbour", "1.0.0 Healthy");
  await reaches("brittle", "1.0.0 StepFailed");
  expect((await cluster.get(deploymentOf("brittle"))).spec.template.spec.containers[0].image).toBe(images.good);
});

test("lists labelled objects as components, up to a bound", async () => {
  await install("labelled");
  const labels = { "components.addonctl.dev/labelled": "" };
  const add = (index) => cluster.apply(configMap(`extra-${index}`, {}, { namespace: "default", labels }));
  await add(0);
  await eventually(async () =>
    expect((await user.addon("labelled")).status.components).toEqual([
      { ...deploymentOf("labelled"), healthy: true },
      { ...configOf("labelled"), healthy: true },
      { apiVersion: "v1", kind: "ConfigMap", namespace: "default", name: "extra-0", healthy: true },
    ]),
  );
  await Promise.all(Array.from({ length: 210 }, (_, index) => add(index)));
  await eventually(async () => expect((await user.addon("labelled")).status.componentCount).toBe(212));
  expect((await user.addon("labelled")).status.components).toHaveLength(200);
});

test("writes nothing but its Lease at rest, with failed, refused and unapproved add-ons about", async () => {
  await Promise.all([
    user.wish("doomed", { timeout: "1s" }),
    user.wish("never-published"),
    user.wish("waiting", { approval: "manual" }),
  ]);
  await reaches("doomed", "- StepFailed");
  await reaches("waiting", "- AwaitingApproval");
  await eventually(async () => {
    const before = await user.writes();
    await catalog.polled(3);
    expect(writtenBetween(before, await user.writes())).toEqual(["PUT leases"]);
  });
});

test("serves its health and metrics", async () => {
  await Promise.all([install("counted"), user.wish("uncounted"), user.wish("waiting", { approval: "manual" })]);
  await Promise.all([reaches("uncounted", "- UnknownAddon"), reaches("waiting", "- AwaitingApproval")]);
  expect([(await controller.get("/healthz")).status, (await controller.get("/readyz")).status]).toEqual([200, 200]);
  await eventually(async () => {
    const metrics = await (await controller.get("/metrics")).text();
    expect(metrics).toContain("addonctl_leader 1");
    expect(metrics).toContain(`addonctl_pending_plans ${(await pendingPlans()).length}`);
    expect(metrics).toContain('addonctl_addon_info{addon="counted",version="1.0.0"} 1');
    expect(metrics).toContain('addonctl_addon_condition{addon="uncounted",type="Ready",reason="UnknownAddon"} 0');
    expect(metrics).toContain('addonctl_addon_condition{addon="waiting",type="Ready",reason="AwaitingApproval"} 0');
  });
});
