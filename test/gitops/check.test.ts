import { expect, test } from "vitest";
import { factsCatalog, helmRelease, newRepository } from "../support/repository.ts";

const catalog = factsCatalog();
const CHECK = "check --base HEAD --kube-version 1.32";
const widget = (version) => ({ "widget.yaml": helmRelease("w", "widget-chart", version) });
const gadget = (version) => ({ "gadget.yaml": helmRelease("g", "gadget", version) });
const object = (apiVersion, kind) => ({ "object.yaml": { apiVersion, kind, metadata: { name: "one" } } });

test.each([
  ["one hop", widget("4.0.0"), widget("4.1.0"), 0, []],
  ["a patch that the catalog does not list yet", widget("4.1.2"), widget("4.1.9"), 0, []],
  ["a skipped hop", widget("4.0.0"), widget("4.2.0"), 3, ["skipped-hop", "widget 1.1.1 (chart 4.1.2) would pass"]],
  [
    "a broken range",
    widget("4.2.0"),
    widget("4.3.0"),
    3,
    ["kubernetes-range", "widget 1.2.0 (chart 4.2.0), as it was, would pass"],
  ],
  [
    "a broken requirement",
    { ...widget("4.0.0"), ...gadget("v2.0.0") },
    gadget("v2.1.0"),
    3,
    ["requirement", "widget 1.1.1 (chart 4.1.2) would pass"],
  ],
  [
    "a requirement that the same change meets",
    { ...widget("4.0.0"), ...gadget("v2.0.0") },
    { ...widget("4.1.0"), ...gadget("v2.1.0") },
    0,
    [],
  ],
  ["removing what is required", { ...widget("4.1.0"), ...gadget("v2.1.0") }, { "widget.yaml": "" }, 3, ["requirement"]],
  [
    "an API that the hop removes",
    { ...widget("4.1.0"), ...object("example.com/v1beta1", "Widget") },
    widget("4.2.0"),
    3,
    ["removed-api", "widget 1.1.1 (chart 4.1.2) would pass"],
  ],
  [
    "an API that the add-on has removed",
    widget("4.2.0"),
    object("example.com/v1beta1", "Widget"),
    3,
    ["removed-api", "example.com/v1"],
  ],
  [
    "an API that Kubernetes has removed",
    widget("4.0.0"),
    object("batch/v1beta1", "CronJob"),
    3,
    ["removed-api", "batch/v1"],
  ],
  ["going back from such a patch", widget("4.1.9"), widget("4.1.2"), 3, ["downgrade"]],
  ["a downgrade", widget("4.1.0"), widget("4.0.0"), 3, ["downgrade", "--allow-downgrade"]],
  [
    "a skipped hop behind a rename",
    widget("4.0.0"),
    { "widget.yaml": "", "new.yaml": helmRelease("n", "widget-chart", "4.2.0") },
    3,
    ["skipped-hop"],
  ],
  ["a range", widget("4.0.0"), widget("4.x"), 7, ["unknown", "--allow-unsupported widget"]],
  ["a chart past the catalog", widget("4.2.0"), widget("5.0.0"), 7, ["unknown"]],
  ["a requirement on an unknown version", { ...widget("4.x"), ...gadget("v2.0.0") }, gadget("v2.1.0"), 7, ["unknown"]],
  [
    "a file that no longer parses",
    widget("4.0.0"),
    { "widget.yaml": "kind: HelmRelease\nspec: [\n" },
    7,
    ["not-checked"],
  ],
  [
    "faults that the change leaves alone",
    { ...widget("4.3.0"), ...gadget("2.x"), ...object("batch/v1beta1", "CronJob") },
    { "shop.yaml": helmRelease("shop", "shop", "1.x") },
    0,
    [],
  ],
])("%s", async (_, before, change, status, [code, remedy = ""]) => {
  const repository = newRepository(before, catalog);
  repository.write(change);
  const { findings } = (await repository.run(status, CHECK, "-o", "json")).json();
  const blockers = findings.filter(({ severity }) => severity === "blocker");
  expect(blockers.map((finding) => finding.code)).toEqual(code ? [code] : []);
  expect(blockers.flatMap(({ remedies }) => remedies).join("\n")).toContain(remedy);
});

test("it writes a comment and annotations, in which upstream's text stays text", async () => {
  const repository = newRepository({ "apps/widget.yaml": widget("4.0.0")["widget.yaml"] }, catalog);
  repository.replace("apps/widget.yaml", "4.0.0", "4.2.0");
  repository.commit();
  const { stdout } = await repository.run(
    3,
    "check --repo apps --base HEAD^ --kube-version 1.32 -o github --comment comment.md",
  );
  expect(stdout).toMatch(
    /^::error file=apps\/widget.yaml,line=10,title=skipped-hop::widget 1.2.0 upgrades only from >=1.1.0.*1\.1\.1/,
  );
  expect(repository.read("comment.md")).toMatch(
    /^### addonctl: Not valid.*\| 1\.0\.0 → 1\.2\.0 \|.*would pass.*@\u2060someone/s,
  );
  await repository.run(0, "check --base HEAD^ --kube-version 1.32 --accept skipped-hop:widget");
  expect(await repository.refused(2, "check --base origin/main --kube-version 1.32")).toContain("fetch-depth");
});

test("--to-kubernetes holds every add-on against the next minor", async () => {
  const repository = newRepository(widget("4.1.0"), catalog);
  expect((await repository.run(3, CHECK, "--to-kubernetes", "1.33")).stdout).toContain(
    "widget 1.2.0 (chart 4.2.0) would pass",
  );
  repository.commit({ ...widget("4.2.0"), "db.yaml": helmRelease("db", "db-operator", "1.0.0") });
  await repository.run(7, CHECK, "--to-kubernetes", "1.33");
});

test("Renovate is allowed the charts that the check passes, and asks before it moves an unknown add-on", async () => {
  const repository = newRepository({ ...widget("4.0.0"), ...gadget("v2.0.0") }, catalog);
  const rules = async () => (await repository.run(0, "renovate --kube-version 1.32")).json().packageRules;
  const offered = ({ allowedVersions }, versions) =>
    versions.filter((each) => new RegExp(allowedVersions.slice(1, -1)).test(each));
  const [ofGadget, ofWidget] = await rules();
  expect(ofWidget).toMatchObject({ matchFileNames: ["widget.yaml"], matchPackageNames: ["/(^|\\/)widget-chart$/"] });
  expect(offered(ofWidget, ["4.0.0", "4.1.1", "4.1.9", "4.1.9-rc.1", "4.2.0", "14.1.0", "1.1.0"])).toEqual([
    "4.0.0",
    "4.1.1",
    "4.1.9",
  ]);
  expect(offered(ofGadget, ["v2.0.0", "v2.1.0"])).toEqual(["v2.0.0"]);
  repository.write(widget("4.x"));
  const [dependent, unknown] = await rules();
  expect([offered(dependent, ["v2.0.0", "v2.1.0"]), unknown.dependencyDashboardApproval]).toEqual([["v2.0.0"], true]);
});
