import { describe, expect, test, vi } from "vitest";
import { bootstrap } from "../../../src/state/bootstrap.ts";
import { Lease } from "../../../src/state/lease.ts";
import { ref, releases, useCluster } from "../../support/live.ts";
import { configMap, crd, deployment, images, job, object } from "../../support/objects.ts";
import { oneInFive } from "../../support/proxy.ts";

const live = useCluster();
const app = (tag) => deployment("app", { image: `example.com/app:${tag}` });
const isRenewal = ({ path }) => path.includes("/leases");
const writeTo = (text) => (call) => call.isWrite && call.path.includes(text);

/** Starts a command, and sends it a signal as soon as the write that `picks` has landed. */
async function signalledAt(picks, signal, words) {
  const run = live.start(words);
  let hasFired = false;
  live.proxy.meddle = (call) => {
    if (hasFired || !picks(call)) return undefined;
    hasFired = true;
    call.onLanded = () => run.child.kill(signal);
    return { after: "reset" };
  };
  const result = await run.finished;
  live.proxy.reset();
  return { ...result, hasFired };
}

const nthCall = (isWrite) => (wanted) => {
  let count = 0;
  return (call) => call.isWrite === isWrite && !isRenewal(call) && ++count === wanted;
};
const [nthWrite, nthRead] = [nthCall(true), nthCall(false)];

describe("a run that fails or is killed at one of its requests", () => {
  let scenes = 0;
  /** An upgrade that migrates a CRD, prunes, recreates a Job and installs a new dependency, with a user's resource in place. */
  async function scene(lastTag = "2") {
    await live.forget();
    const [base, top, extra, group] = ["base", "top", "extra", "example.com"].map((name) => `s${scenes}-${name}`);
    scenes++;
    live.publish({
      [base]: releases(
        [crd("Item", { group, versions: ["v1beta1"] }), app(1), configMap("old")],
        [crd("Item", { group }), app(2), configMap("new")],
      ),
      [extra]: releases([configMap("new")]),
      [top]: releases([app(1), job("setup")], {
        objects: [app(lastTag), job("setup", { image: "example.com/app:2" })],
        requires: [{ addon: base, version: ">=2" }, { addon: extra }],
      }),
    });
    await live.run(0, `apply ${base}@1.0.0 ${top}@1.0.0`);
    await live.create(object(`${group}/v1beta1`, "Item", "mine", { namespace: "default", spec: { kept: true } }));
    const state = async () => ({
      versions: Object.values(await live.versions()),
      wishes: [(await live.get("Addon", base)).spec.version, (await live.get("Addon", top)).spec.version],
      images: [
        await live.imageOf(`${base}/app`),
        await live.imageOf(`${top}/app`),
        await live.imageOf(`${top}/setup`, "Job"),
      ].map((image) => image?.at(-1)),
      configMaps: await Promise.all(
        [`${base}/old`, `${base}/new`, `${extra}/new`].map(async (path) => Boolean(await live.get("ConfigMap", path))),
      ),
      served: (await live.get("CustomResourceDefinition", `items.${group}`)).spec.versions.map(({ name }) => name),
      mine: (await live.get(`${group}/v1/Item`, "default/mine"))?.spec,
      steps: await live.steps("--exit-code"),
    });
    return { upgrade: `apply ${base}@2.0.0 ${top}@2.0.0`, state };
  }
  const settled = { mine: { kept: true }, steps: [] };
  const BEFORE = {
    ...settled,
    versions: ["1.0.0", "1.0.0"],
    wishes: ["1.0.0", "1.0.0"],
    images: ["1", "1", "1"],
    configMaps: [true, false, false],
    served: ["v1beta1"],
  };
  const AFTER = {
    ...settled,
    versions: ["2.0.0", "1.0.0", "2.0.0"],
    wishes: ["2.0.0", "2.0.0"],
    images: ["2", "2", "2"],
    configMaps: [false, true, true],
    served: ["v1"],
  };

  async function refusedAt(picks, fault) {
    const { upgrade, state } = await scene();
    let hasFired = false;
    live.proxy.meddle = (call) => {
      if (!picks(call)) return undefined;
      hasFired = true;
      return fault;
    };
    const { status, stderr } = await live.start(upgrade).finished;
    live.proxy.reset();
    expect(stderr).not.toContain("a bug in addonctl");
    // Status 5 is right only where all is done but closing the journal, which the same command then does.
    if (status === 5) expect(stderr).toContain("Every step is done");
    if (status === 5) await live.run(0, upgrade);
    expect(await state(), stderr).toEqual([0, 5].includes(status) ? AFTER : BEFORE);
    return hasFired;
  }

  /** Each gives false once `nth` is past the run's last such request. */
  const trials = {
    refused: (nth) => refusedAt(nthWrite(nth), nth % 2 ? 400 : { after: 400 }),
    "refused a read": (nth) => refusedAt(nthRead(nth), 400),
    async killed(nth) {
      const { upgrade, state } = await scene();
      const { hasFired } = await signalledAt(nthWrite(nth), "SIGKILL", upgrade);
      await live.dropLease();
      await live.run(0, upgrade);
      expect(await state()).toEqual(AFTER);
      return hasFired;
    },
    async "killed on its way to failing"(nth) {
      const { upgrade, state } = await scene("unpullable");
      const { hasFired } = await signalledAt(nthWrite(nth), "SIGKILL", `${upgrade} --timeout 5s`);
      await live.dropLease();
      await live.run(1, `${upgrade} --timeout 5s`);
      expect(await state()).toEqual(BEFORE);
      return hasFired;
    },
    async "killed in a rollback"(nth) {
      const { upgrade, state } = await scene();
      await live.run(0, upgrade);
      const isLast = (call) => call.body.includes('"phase":"Succeeded"');
      const picks = nthWrite(nth);
      // Once its last write has landed it has finished, and a second rollback would undo the first.
      const { hasFired } = await signalledAt((call) => picks(call) && !isLast(call), "SIGKILL", "rollback");
      await live.dropLease();
      if (hasFired) await live.run(0, "rollback");
      expect(await state()).toEqual(BEFORE);
      return hasFired;
    },
  };

  if (process.env.ADDONCTL_ALL_FAULTS) {
    test.each(Object.keys(trials))("%s, at each request in turn", { timeout: 3_600_000 }, async (kind) => {
      let nth = 1;
      while (
        await trials[kind](nth).catch((error) =>
          Promise.reject(Object.assign(error, { message: `request ${nth}: ${error.message}` })),
        )
      )
        nth++;
      console.log(`${kind}: ${nth - 1} requests`);
      expect(nth).toBeGreaterThan(20);
    });
  } else {
    const sample = [
      ["refused", 18],
      ["refused", 31],
      ["refused a read", 55],
      ["killed", 9],
      ["killed", 19],
      ["killed on its way to failing", 44],
      ["killed in a rollback", 22],
    ];
    test.each(sample)("%s, at request %i", async (kind, nth) => {
      expect(await trials[kind](nth)).toBe(true);
    });
  }

  test("gets there when one request in five is answered 429 or 503, or is reset", async () => {
    const { upgrade, state } = await scene();
    live.proxy.meddle = oneInFive(1);
    await live.run(0, upgrade);
    live.proxy.reset();
    expect(await state()).toEqual(AFTER);
  });
});

describe("the Lease", () => {
  const slowly = (name) =>
    live.publish({ [name]: releases([app(1)], [app("slow-4"), configMap("new")]), other: releases([configMap("c")]) });

  test("a killed run's repeat waits for it, and a second live run is turned away", async () => {
    live.publish({
      held: releases([deployment("app", { image: images.unpullable })]),
      other: releases([configMap("c")]),
    });
    const first = live.start("apply held");
    await expect.poll(() => live.get("Deployment", "held/app"), { timeout: 60_000 }).toBeDefined();
    expect((await live.run(3, "apply other -o json")).json().error.code).toBe("busy");
    first.child.kill("SIGKILL");
    await first.finished;
    expect((await live.run(1, "apply held --timeout 1s")).stderr).toContain("Waiting for the Lease");
    expect([await live.versions(), await live.get("Deployment", "held/app")]).toEqual([{}, undefined]);
  });

  test("a run that loses it stops writing", async () => {
    live.publish({ loser: releases([deployment("app", { image: images.unpullable })]) });
    const run = live.start("apply loser");
    await expect.poll(() => live.get("Deployment", "loser/app"), { timeout: 60_000 }).toBeDefined();
    await live.patch("Lease", "addonctl-system/addonctl", { spec: { holderIdentity: "someone-else" } });
    live.proxy.reset();
    const { status, stderr } = await run.finished;
    expect([
      status,
      stderr.includes("lost its Lease to someone-else"),
      live.proxy.writes().filter((call) => !isRenewal(call)),
    ]).toEqual([5, true, []]);
  });

  test("a machine that wakes from sleep makes sure of it before the next write", async () => {
    await bootstrap(live.cluster);
    const lease = await Lease.acquire(live.cluster);
    await live.patch("Lease", "addonctl-system/addonctl", { spec: { holderIdentity: "someone-else" } });
    vi.setSystemTime(Date.now() + 60_000);
    const confirmed = lease.confirm().finally(() => vi.useRealTimers());
    await expect(confirmed).rejects.toMatchObject({ code: "lease-lost" });
    await lease.release();
  });

  test("Ctrl-C stops without undoing and frees it; the run shows as unfinished, and rollback undoes it", async () => {
    slowly("stopped");
    await live.run(0, "apply stopped@1.0.0");
    expect((await signalledAt(writeTo("deployments/app"), "SIGINT", "apply stopped@2.0.0")).status).toBe(5);
    expect([
      await live.imageOf("stopped/app"),
      (await live.get("Lease", "addonctl-system/addonctl")).spec.holderIdentity,
    ]).toEqual([images.slow(4), ""]);
    expect((await live.run(0, "status")).stdout).toContain("The run run-2 is unfinished");
    await live.run(0, "rollback");
    expect([
      await live.imageOf("stopped/app"),
      await live.get("ConfigMap", "stopped/new"),
      await live.steps("stopped"),
    ]).toEqual([images.good, undefined, []]);
  });

  test("a missing or damaged journal stops the next run, and the message's way out works", async () => {
    slowly("lost");
    await live.run(0, "apply lost@1.0.0");
    await signalledAt(writeTo("deployments/app"), "SIGINT", "apply lost@2.0.0");
    await live.patch("InstallPlan", "run-2", { metadata: { annotations: { "addonctl.dev/journal": "{" } } });
    expect(await live.refused(3, "apply lost@2.0.0")).toContain("kubectl delete installplan run-2");
    await live.cluster.delete(ref("InstallPlan", "run-2"));
    expect(await live.refused(3, "apply other")).toContain("addonctl.dev/state=failed");
    await live.patch("Secret", "addonctl-system/lost.v2", { metadata: { labels: { "addonctl.dev/state": "failed" } } });
    await live.run(0, "apply lost@1.0.0");
    expect([await live.imageOf("lost/app"), await live.get("ConfigMap", "lost/new")]).toEqual([images.good, undefined]);
  });
});

test.each([
  ["missing", (path) => live.cluster.delete(ref("Secret", path))],
  ["damaged", (path) => live.patch("Secret", path, { data: { content: btoa("junk") } })],
])("a %s revision stops the run, and --adopt recovers without deleting anything", async (name, harm) => {
  live.publish({ [name]: releases([app(1), configMap("old")], [app(2)]) });
  await live.run(0, `apply ${name}@1.0.0`);
  await harm(`addonctl-system/${name}.v1`);
  expect(await live.refused(3, `apply ${name}@2.0.0`)).toContain(`addonctl apply ${name} --adopt`);
  await live.refused(3, `remove ${name}`);
  await live.run(0, `apply ${name}@2.0.0 --adopt`);
  expect([
    await live.imageOf(`${name}/app`),
    Boolean(await live.get("ConfigMap", `${name}/old`)),
    await live.steps(name),
  ]).toEqual(["example.com/app:2", true, []]);
});

describe("the API", () => {
  test("Retry-After is honoured, and an expired watch is listed again", async () => {
    live.publish({ patient: releases([app("slow-1")]) });
    const faults = [
      [writeTo("deployments/app"), 429],
      [({ url }) => url.includes("watch=true"), 410],
    ];
    live.proxy.meddle = (call) => {
      call.retryAfter = 2;
      return faults[0]?.[0](call) ? faults.shift()[1] : undefined;
    };
    await live.run(0, "apply patient");
    const [first, second] = live.proxy.calls.filter(writeTo("deployments/app"));
    expect([second.at - first.at >= 2000, faults]).toEqual([true, []]);
  });
});
