import { describe, expect, test } from "vitest";
import { listRevisions, readRevision, writeRevision } from "../../../src/state/revision.ts";
import { writeCatalog, writeTree } from "../../support/files.ts";
import { ref, releases, useCluster } from "../../support/live.ts";
import {
  configMap,
  crd,
  deployment,
  images,
  job,
  namespace,
  object,
  service,
  statefulSet,
} from "../../support/objects.ts";
import { chart, template } from "../../support/rendering.ts";

const live = useCluster();
const app = (tag, options = {}) => deployment("app", { image: `example.com/app:${tag}`, ...options });
const dataOf = async (path, kind = "ConfigMap") => (await live.get(kind, path))?.data;
const driftOf = async (name) => (await live.run(0, `status ${name} -o json`)).json().addons[0].drift;
const hook = (name, events, options = {}) => job(name, { annotations: { "helm.sh/hook": events }, ...options });
const jobsStarted = () =>
  live.proxy.writes().flatMap(({ method, path }) => (method === "PATCH" && /\/jobs\/(.*)/.exec(path)?.[1]) || []);

/** A package of charts, from 1.0.0 up. */
function publishCharts(name, ...versions) {
  const charts = versions.map((files, at) => chart(files, { directory: `${name}/${at}`, version: `${at + 1}.0.0` }));
  const each = versions.map((_, at) => ({ version: `${at + 1}.0.0`, manifests: { helm: { chart: `${at}` } } }));
  live.catalog = writeCatalog({ [name]: { releases: each } }, writeTree(Object.assign({}, ...charts)));
}

/** Runs a command whose step gets as far as its commit, which is refused. */
async function failingAtCommit(words, meanwhile = async () => {}, status = 1) {
  live.proxy.meddle = async ({ isWrite, body }) => {
    if (!isWrite || !body.includes('"addonctl.dev/state":"deployed"')) return undefined;
    live.proxy.meddle = () => undefined;
    await meanwhile();
    return 400;
  };
  return (await live.run(status, words)).stderr;
}

describe("a later rollback", () => {
  const seed = configMap("users", { admin: "seed" }, { annotations: { "helm.sh/resource-policy": "keep" } });
  const seeded = (tag) => ({
    "templates/seed.yaml": `{{ if .Release.IsInstall }}\n${JSON.stringify(seed)}\n{{ end }}`,
    "templates/settings.yaml": configMap("settings", { tag }),
  });

  test("leaves what users have put in an object that a chart seeded at its install", async () => {
    publishCharts("seeded", seeded("1"), seeded("2"));
    await live.run(0, "apply seeded@1.0.0");
    await live.patch("ConfigMap", "seeded/users", { data: { admin: "ours", early: "1" } });
    await live.run(0, "remove seeded");
    await live.run(0, "apply seeded@1.0.0");
    await live.run(0, "apply seeded@2.0.0");
    await live.run(0, "rollback");
    expect(await live.steps("seeded")).toEqual([]);
    expect([await dataOf("seeded/users"), await dataOf("seeded/settings")]).toEqual([
      { admin: "ours", early: "1" },
      { tag: "1" },
    ]);
  });

  test("leaves what users have put in a kept object that the upgrade had dropped", async () => {
    live.publish({ dropped: releases([seed], [configMap("c")]) });
    await live.run(0, "apply dropped@1.0.0");
    await live.run(0, "apply dropped@2.0.0");
    for (const admin of ["ours", "still ours"]) {
      await live.patch("ConfigMap", "dropped/users", { data: { admin } });
      await live.run(0, "rollback");
      expect(await dataOf("dropped/users")).toEqual({ admin });
    }
  });

  test("puts back the edit that the upgrade took, and keeps those made since, over several hops", async () => {
    const at = (tag) => [configMap("c", { tag, early: "ours", late: "ours" }), configMap("same", { key: "ours" })];
    live.publish({ hops: releases(at("1"), at("2"), { objects: at("3"), upgradesFrom: ">=2" }) });
    await live.run(0, "apply hops@1.0.0");
    await live.patch("ConfigMap", "hops/c", { data: { early: "edited" } });
    await live.run(0, "apply hops@3.0.0");
    await live.patch("ConfigMap", "hops/c", { data: { late: "edited", tag: "edited" } });
    await live.patch("ConfigMap", "hops/same", { data: { key: "edited" } });
    const { stdout } = await live.run(0, "rollback");
    expect([await dataOf("hops/c"), await dataOf("hops/same")]).toEqual([
      { tag: "1", early: "edited", late: "edited" },
      { key: "edited" },
    ]);
    expect(stdout).toContain("the plan takes back data.tag.");
    expect(stdout).toMatch(/ConfigMap hops\/c gets back the edit of data\.early/);
    expect(stdout).not.toContain("hops/same");
    expect((await driftOf("hops")).map(({ fields }) => fields)).toEqual([["data.early", "data.late"], ["data.key"]]);
    const { revisions } = (await live.run(0, "history hops -o json")).json();
    expect(revisions[3].overwritten).toEqual([{ object: "ConfigMap hops/c", field: "data.tag", value: "edited" }]);
  });

  test("brings a removed add-on back with what others had put in its objects", async () => {
    live.publish({ gone: releases([configMap("c", { key: "ours" }), service("web")]) });
    await live.run(0, "apply gone");
    await live.patch("ConfigMap", "gone/c", { data: { theirs: "1" } }, { fieldManager: "operator" });
    const { spec } = await live.get("Service", "gone/web");
    await live.run(0, "remove gone");
    await live.run(0, "rollback");
    expect([await dataOf("gone/c"), (await live.get("Service", "gone/web")).spec]).toEqual([
      { key: "ours", theirs: "1" },
      spec,
    ]);
  });

  test("reaches the last other release after any number of repairs, whose runs push out no other", async () => {
    live.publish({ fought: releases(...["1", "2", "3"].map((tag) => [configMap("c", { tag })])) });
    const repair = async (times) => {
      for (let count = 0; count < times; count++) {
        await live.patch("ConfigMap", "fought/c", { data: { tag: "edited" } });
        await live.run(0, "apply fought");
      }
    };
    await live.run(0, "apply fought@1.0.0");
    await repair(1);
    await live.run(0, "apply fought@2.0.0");
    await repair(12);
    const { revisions, runs } = (await live.run(0, "history -o json")).json();
    expect([revisions.length, runs.length, runs[0].name, runs[1].name]).toEqual([12, 12, "run-1", "run-3"]);
    await live.run(0, "rollback fought");
    expect(await dataOf("fought/c")).toEqual({ tag: "1" });
  });
});

describe("undoing a failed run", () => {
  test("restores hand edits and deletions as drift, and keeps what was edited meanwhile", async () => {
    const rest = [configMap("deleted", { key: "ours" }), configMap("same", { key: "ours" })];
    live.publish({
      edited: releases(
        [app(1, { minReadySeconds: 0 }), configMap("old", { key: "ours" }), ...rest],
        [app(2, { replicas: 2, minReadySeconds: 0 }), ...rest],
      ),
    });
    await live.run(0, "apply edited@1.0.0");
    await live.patch("Deployment", "edited/app", { spec: { minReadySeconds: 1 } });
    await live.patch("ConfigMap", "edited/old", { data: { key: "edited", more: "theirs" } });
    await live.cluster.delete(ref("ConfigMap", "edited/deleted"));
    const { spec } = await live.get("Deployment", "edited/app");
    const stderr = await failingAtCommit("apply edited@2.0.0", () =>
      live.patch("ConfigMap", "edited/same", { data: { key: "meanwhile" } }),
    );
    expect((await live.get("Deployment", "edited/app")).spec).toEqual(spec);
    expect(await Promise.all(["old", "deleted", "same"].map((name) => dataOf(`edited/${name}`)))).toEqual([
      { key: "edited", more: "theirs" },
      undefined,
      { key: "meanwhile" },
    ]);
    expect(stderr).toContain("Everything that the run changed has been rolled back.");
    expect((await driftOf("edited")).map(({ fields }) => fields.join()).sort()).toEqual([
      "",
      "data.key",
      "data.key",
      "spec.minReadySeconds",
    ]);
  });

  test("names each hook whose work stays and each object that it keeps, and runs the rollback hooks", async () => {
    const at = (tag, ...more) => ({
      "templates/all.yaml": [
        configMap("c", { tag }),
        hook("migrate", "pre-upgrade"),
        hook(`before-${tag}`, "pre-rollback"),
        hook(`after-${tag}`, "post-rollback"),
        ...more,
      ],
    });
    publishCharts("hooked", at("1"), at("2", crd("Hooked")));
    await live.run(0, "apply hooked@1.0.0");
    expect(jobsStarted()).toEqual([]);
    const stderr = await failingAtCommit("apply hooked@2.0.0");
    expect(jobsStarted()).toEqual(["migrate", "before-1", "after-1"]);
    expect(stderr).not.toContain("rolled back");
    expect(stderr).toContain(
      [
        "Everything that the run changed has been undone, except for this:",
        "  The hook Job hooked/migrate of hooked 2.0.0 has run, and what it did stays.",
        "  The run made CustomResourceDefinition hookeds.example.com, which it does not delete.",
      ].join("\n"),
    );
    await live.run(0, "apply hooked@2.0.0");
    expect((await live.run(0, "rollback")).stdout).toContain("The hook Job hooked/migrate of hooked 2.0.0 has run");
    expect(jobsStarted()).toEqual(["before-1", "after-1"]);
  });

  test("takes only its own labels off a Namespace that was there, or that another add-on has", async () => {
    const home = (labels) => [namespace("home", { labels })];
    const labels = async () => (await live.get("Namespace", "home")).metadata.labels;
    live.publish({ host: releases(home({ host: "1" })), guest: releases(home({ guest: "1", level: "open" })) });
    await live.create(...home({ level: "strict" }));
    const found = await labels();
    await failingAtCommit("apply guest", () =>
      live.patch("Namespace", "home", { metadata: { labels: { late: "1" } } }),
    );
    expect(await labels()).toEqual({ ...found, late: "1" });
    await live.run(0, "apply host");
    const shared = await labels();
    expect(await failingAtCommit("apply guest")).toContain("has been rolled back");
    expect(await labels()).toEqual(shared);
    await live.run(0, "apply guest");
    await live.run(0, "rollback");
    expect([await labels(), await live.steps("host")]).toEqual([shared, []]);
  });

  test("puts the objects back even if a rollback hook fails", async () => {
    const at = (tag) => ({
      "templates/all.yaml": [configMap("c", { tag }), hook("undo", "pre-rollback", { image: images.crashing })],
    });
    publishCharts("unlucky", at("1"), at("2"));
    await live.run(0, "apply unlucky@1.0.0");
    expect(await failingAtCommit("apply unlucky@2.0.0", undefined, 5)).toContain(
      "A pre-rollback hook of unlucky failed",
    );
    expect(await dataOf("unlucky/c")).toEqual({ tag: "1" });
  });

  test("of a step that the first release stored names the edit that is lost", async () => {
    const at = (tag) => [configMap("c", { tag, key: "ours" })];
    live.publish({ first: releases(at("1"), at("2")) });
    await live.run(0, "apply first@1.0.0");
    await live.patch("ConfigMap", "first/c", { data: { key: "edited" } });
    await failingAtCommit("apply first@2.0.0 --no-rollback", undefined, 5);
    const stored = await readRevision(live.cluster, (await listRevisions(live.cluster)).at(-1));
    await writeRevision(live.cluster, { ...stored, prior: undefined, previousRelease: undefined });
    expect((await live.run(0, "rollback")).stderr).toContain("ConfigMap first/c has lost the edit of data.key.");
    expect(await dataOf("first/c")).toEqual({ tag: "1", key: "ours" });
  });
});

describe("a volume that stays keeps its password", () => {
  const spec = {
    accessModes: ["ReadWriteOnce"],
    storageClassName: "none",
    resources: { requests: { storage: "1Gi" } },
  };
  const password = template("Secret", "db", { password: "randAlphaNum 20" });
  const database = (secret = password) => ({
    "templates/claim.yaml": object("v1", "PersistentVolumeClaim", "data", { spec }),
    "templates/secret.yaml": secret,
  });

  test("through a removal, and loses it only with its data", async () => {
    publishCharts("removed", database());
    await live.run(0, "apply removed --no-wait");
    const before = await dataOf("removed/db", "Secret");
    expect((await live.run(0, "remove removed")).stderr).toContain("Secret removed/db stays");
    await live.run(0, "apply removed --no-wait");
    expect(await dataOf("removed/db", "Secret")).toEqual(before);
    await live.run(0, "remove removed --delete-data");
    expect(await dataOf("removed/db", "Secret")).toBeUndefined();
  });

  test("through an install that is undone, where a hook makes the Secret", async () => {
    publishCharts(
      "retried",
      database(password.replace("metadata:", "metadata:\n  annotations: {helm.sh/hook: pre-install}")),
    );
    let before = {};
    await failingAtCommit("apply retried --no-wait", async () => {
      before = await dataOf("retried/db", "Secret");
    });
    await live.run(0, "apply retried --no-wait");
    expect((await dataOf("retried/db", "Secret")).password).toBe(before.password);
  });

  test("through a release that has no database", async () => {
    const volumeClaimTemplates = [{ metadata: { name: "data" }, spec }];
    const whole = {
      "templates/set.yaml": statefulSet("db", { volumeClaimTemplates }),
      "templates/secret.yaml": password,
    };
    publishCharts("paused", whole, { "templates/c.yaml": configMap("c") }, whole);
    await live.run(0, "apply paused@1.0.0 --no-wait");
    await expect.poll(() => live.get("PersistentVolumeClaim", "paused/data-db-0"), { timeout: 60_000 }).toBeDefined();
    const before = await dataOf("paused/db", "Secret");
    await live.run(0, "apply paused@2.0.0");
    await live.run(0, "apply paused@3.0.0 --no-wait");
    expect(await dataOf("paused/db", "Secret")).toEqual(before);
  });
});

describe("a run that did not end well", () => {
  async function signalledAt(picks, signal, words) {
    const run = live.start(words);
    live.proxy.meddle = (call) => {
      if (!call.isWrite || !picks(call)) return undefined;
      live.proxy.reset();
      call.onLanded = () => run.child.kill(signal);
      return { after: "reset" };
    };
    await run.finished;
  }
  const shown = () => Promise.all(["status", "history"].map(async (words) => (await live.run(0, words)).stdout));

  test("is named by an unrelated apply that it stands in the way of, when it was killed while undoing", async () => {
    const at = (tag) => [configMap("c", { tag })];
    live.publish({
      base: releases(at("1"), at("2")),
      top: releases(at("1"), {
        objects: [job("j", { image: images.crashing })],
        requires: [{ addon: "base", version: ">=2" }],
      }),
      other: releases(at("1")),
    });
    await live.run(0, "apply base@1.0.0 top@1.0.0");
    await signalledAt(
      ({ body }) => body.includes('"addonctl.dev/state":"undone"'),
      "SIGKILL",
      "apply base@2.0.0 top@2.0.0",
    );
    const [status, history] = await shown();
    expect(status).toContain("it failed, and was interrupted while it was being undone.");
    expect(history).toMatch(/run-2 +Interrupted/);
    await live.dropLease();
    const refusal = await live.refused(3, "apply other");
    expect(refusal).toMatch(/The run run-2 .*addonctl rollback/s);
    expect(refusal).not.toMatch(/--allow-downgrade|addonctl remove/);
    await live.run(0, "rollback");
    expect(await shown()).toEqual([
      expect.stringContaining("The last run, run-2, failed and has been undone."),
      expect.stringMatching(/run-2 +Failed, undone/),
    ]);
    await live.run(0, "apply other");
    expect(await live.versions()).toEqual({ base: "1.0.0", top: "1.0.0", other: "1.0.0" });
  });

  test("shows as running only while it runs, and no rollback is advised where there can be none", async () => {
    live.publish({ final: releases([app(1)], { objects: [app("unpullable")], irreversible: true }) });
    await live.run(0, "apply final@1.0.0");
    const run = live.start("apply final@2.0.0");
    await expect.poll(() => live.imageOf("final/app"), { timeout: 60_000 }).toBe(images.unpullable);
    expect((await live.run(0, "history")).stdout).toMatch(/run-2 +Running/);
    run.child.kill("SIGINT");
    expect((await run.finished).stderr).not.toContain("rollback");
    const [status, history] = await shown();
    expect(status).toContain("The run run-2 is unfinished, with 0 of 1 steps done: it was interrupted.");
    expect(status).not.toContain("rollback");
    expect(history).toMatch(/run-2 +Interrupted/);
  });
});
