// The fixtures are what the first release wrote. Every later one has to open them, so they are never written again.
import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { installedPath } from "../../../src/input/installation.ts";
import { refOf } from "../../../src/model/object.ts";
import { bootstrap } from "../../../src/state/bootstrap.ts";
import { useCluster } from "../../support/live.ts";
import { namespace } from "../../support/objects.ts";

const fixture = (name) => installedPath("test/fixtures/formats/v1", name);
const read = (name) => JSON.parse(readFileSync(fixture(`${name}.json`), "utf8"));
const applySaved = ["apply --plan", fixture("plan.json"), "--catalog", fixture("catalog")];
const live = useCluster({ kubernetes: "1.34" });

beforeEach(async () => {
  live.catalog = fixture("catalog");
  await bootstrap(live.cluster);
  await live.create(namespace("widget"));
  await live.cluster.discovery({ refresh: true });
  for (const { status, ...object } of ["objects", "revisions", "journals", "addons"].flatMap(read)) {
    await live.cluster.apply(object);
    if (status) await live.cluster.patch(refOf(object), { status }, { subresource: "status" });
  }
});

const widget = async () => ({
  wish: (await live.get("Addon", "widget")).spec,
  settings: (await live.get("ConfigMap", "widget/settings")).data,
  hasExtra: (await live.get("ConfigMap", "widget/extra")) !== undefined,
});
const at = (version, colour) => ({
  wish: { version, values: { colour } },
  settings: { version, colour },
  hasExtra: version === "2.0.0",
});

test("status, history and show read the first release's records, and a plan finds nothing to do", async () => {
  expect((await live.run(0, "status -o json")).json().addons).toMatchObject([
    { name: "widget", version: "2.0.0", revision: 2, healthy: true, errors: [], drift: [] },
  ]);
  expect((await live.run(0, "history -o json")).json()).toMatchObject({
    revisions: [
      { revision: 1, version: "1.0.0", action: "install", state: "superseded", run: "run-1" },
      { revision: 2, version: "2.0.0", action: "upgrade", state: "current", run: "run-2" },
    ],
    runs: [
      { name: "run-1", phase: "Succeeded" },
      { name: "run-2", phase: "Succeeded" },
    ],
  });
  const [, { spec, status }] = read("journals");
  expect((await live.run(0, "show run-2 -o json")).json()).toMatchObject({ spec, status });
  expect(await live.steps("widget")).toEqual([]);
});

test("its last run can be rolled back", async () => {
  await live.run(0, "rollback");
  expect(await widget()).toEqual(at("1.0.0", "red"));
});

test("its saved plan can be applied", async () => {
  await live.run(0, ...applySaved);
  expect(await widget()).toEqual(at("3.0.0", "blue"));
});

const LATER = "was written by a later addonctl, in a format that this one does not know.";

test("a revision in a later format stops every change", async () => {
  await live.patch("Secret", "addonctl-system/widget.v2", { stringData: { format: "2" } });
  for (const command of [applySaved, ["rollback"], ["remove widget"], ["apply widget --adopt"], ["history"]]) {
    expect(await live.refused(2, ...command)).toContain(`Revision 2 of widget ${LATER}\n  → Upgrade addonctl.`);
  }
});

test("a journal in a later format stops every change", async () => {
  await live.patch("InstallPlan", "run-2", { metadata: { annotations: { "addonctl.dev/journal": '{"format":2}' } } });
  for (const command of [applySaved, ["rollback"], ["apply widget --adopt"], ["history"]]) {
    expect(await live.refused(2, ...command)).toContain(`InstallPlan run-2 ${LATER}\n  → Upgrade addonctl.`);
  }
});

test.each([
  ["a saved plan", "apply --plan", read("plan")],
  ["an Addon", "apply -f", read("addons")[0]],
])("%s in a later format is refused", async (_, command, document) => {
  const file = live.file({ ...document, apiVersion: "addonctl.dev/v2beta1" });
  expect(await live.refused(2, command, file)).toBe(
    `Error: ${file}:1:1: addonctl.dev/v2beta1 is the format of a later addonctl\n  → Upgrade addonctl. This version reads addonctl.dev/v1.\n`,
  );
});
