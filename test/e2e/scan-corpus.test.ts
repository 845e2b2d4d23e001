import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { runBinary } from "../../src/fetch/binaries/run.ts";
import { parseYaml, toYaml } from "../../src/input/yaml.ts";
import { isCrd } from "../../src/model/object.ts";
import { addonctl } from "../support/command.ts";
import { corpus, corpusIsAbsent, writeTree } from "../support/files.ts";
import { readerKubeconfig } from "../support/reader.ts";
import { startSandbox } from "../support/sandbox.ts";

const catalog = join(corpus, "upstream/catalog");
const documents = (file) => parseYaml(readFileSync(file, "utf8"), file).filter(Boolean);

describe.skipIf(corpusIsAbsent())("real add-ons that kubectl installed", () => {
  let sandbox = null;
  let installed = null;

  beforeAll(async () => {
    [{ addons: installed }] = documents(join(corpus, "upstream/snapshot-1.29.yaml"));
    sandbox = await startSandbox({ kubernetes: "1.29" });
    const kubectl = async (args, input = undefined) => {
      const common = ["--kubeconfig", sandbox.kubeconfig, "--cache-dir", writeTree()];
      const { status, stderr } = await runBinary(await findBinary("kubectl"), [...args, ...common], { input });
      expect(status, stderr).toBe(0);
    };
    const objects = installed.flatMap(({ name, version }) => documents(join(catalog, name, `${version}.yaml`)));
    const apply = (some) =>
      kubectl(["apply", "--server-side", "--validate=false", "-f", "-"], some.map(toYaml).join("---\n"));
    await apply(objects.filter(isCrd));
    await apply(objects.filter((object) => !isCrd(object)));
  });

  afterAll(() => sandbox?.stop());

  test("are all recognised by a user who cannot write, and the snapshot plans a route to 1.34", async () => {
    const scan = await addonctl([
      "scan",
      "--catalog",
      catalog,
      "--kubeconfig",
      await readerKubeconfig(sandbox, "reader"),
    ]);
    expect(scan.status, scan.stderr).toBe(0);
    expect(parseYaml(scan.stdout, "snapshot")[0].addons).toEqual(installed);
    expect(scan.stderr).not.toMatch(/Not recognised|may not/);

    const snapshot = join(writeTree({ "cluster.yaml": scan.stdout }), "cluster.yaml");
    const plan = await addonctl([
      "plan",
      "--snapshot",
      snapshot,
      "--catalog",
      catalog,
      "--to-kubernetes",
      "1.34",
      "-o",
      "json",
    ]);
    const { steps, findings } = plan.json().spec;
    const blockers = findings.filter(({ severity, code }) => severity === "blocker" || code === "not-checked");
    expect([plan.status, blockers]).toEqual([0, []]);
    expect(steps).toHaveLength(36);
    expect(steps.findLast(({ action }) => action === "kubernetes").to).toBe("1.34");
  });

  test("are all recognised by the bundled catalog too, with no doubt", async () => {
    const { addons, metadata } = (await sandbox.addonctl(["scan", "-o", "json"])).json();
    expect(addons).toEqual(installed);
    expect(metadata.scan).toMatchObject({ unrecognised: [], warnings: [] });
  });
});
