// Installing the corpus until healthy, and applying it again, beside helmfile with Helm 4 on the same manifests.
import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { openCatalogs } from "../../src/catalog/open.ts";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { readWantedState } from "../../src/input/user-files.ts";
import { toYaml } from "../../src/input/yaml.ts";
import { isCrd } from "../../src/model/object.ts";
import { plan } from "../../src/plan/plan.ts";
import { table } from "../../src/report/plain.ts";
import { writeTree } from "../support/files.ts";
import { timed } from "../support/measure.ts";
import { quickCatalog } from "../support/quick-catalog.ts";
import { startSandbox } from "../support/sandbox.ts";

const ROUNDS = process.argv.includes("--once") ? 1 : 9;
const MOST_OF_HELMFILE = 0.5;
const upstream = resolve("../shared/corpus/upstream");
const wanted = join(upstream, "addons-1.29.yaml");
if (!existsSync(upstream)) {
  console.warn(`Skipping this benchmark, since ${upstream} is absent.`);
  process.exit(0);
}
const work = writeTree();
const catalog = quickCatalog(upstream);
const [helm, helmfile] = [await findBinary("helm"), await findBinary("helmfile")];

/** One chart for each add-on, with the objects that addonctl applies, and `needs` from its plan. */
async function writeHelmfile() {
  const opened = await openCatalogs([{ source: catalog }]);
  const { wishes } = await readWantedState([wanted]);
  const { steps } = plan(opened, { kubernetes: "1.29.4", addons: [] }, { wishes }).spec;
  const releases = [];
  for (const { addon, to, after } of steps) {
    const context = {
      wish: {},
      kubernetes: "1.29.4",
      clusterFact: async () => undefined,
      apis: [],
      isUpgrade: false,
      now: new Date(),
    };
    const { objects } = await (await opened.load(addon, to, context)).render();
    const stream = (keep) => objects.filter(keep).map(toYaml).join("---\n");
    // Nothing answers these in a sandbox. addonctl is told to ignore their health, which Helm has no way to be told.
    const isUnanswered = ({ kind }) => kind === "APIService";
    writeTree(
      {
        "Chart.yaml": { apiVersion: "v2", name: addon, version: to },
        ...(objects.some(isCrd) && { "crds/all.yaml": stream(isCrd) }),
        "objects.yaml": stream((object) => !isCrd(object) && !isUnanswered(object)),
        "templates/all.yaml": '{{ .Files.Get "objects.yaml" }}',
      },
      join(work, addon),
    );
    releases.push({
      name: addon,
      chart: `./${addon}`,
      needs: after.map((id) => steps.find((step) => step.id === id).addon),
    });
  }
  writeTree({ "helmfile.yaml": { helmDefaults: { wait: true, waitForJobs: true, timeout: 300 }, releases } }, work);
}

const commands = {
  addonctl: [process.execPath, resolve("dist/addonctl.js"), "apply", "-f", wanted, "--catalog", catalog, "--yes"],
  helmfile: [helmfile, "--helm-binary", helm, "--file", join(work, "helmfile.yaml"), "sync", "--skip-deps"],
};

/** The first and the second run of a tool, on a cluster of its own. */
async function twice([program, ...args]) {
  const sandbox = await startSandbox({ kubernetes: "1.29" });
  try {
    const env = {
      KUBECONFIG: sandbox.kubeconfig,
      PATH: `${dirname(helm)}:${process.env.PATH}`,
      XDG_CACHE_HOME: join(work, "cache"),
    };
    await sandbox.cluster.discovery();
    const first = await timed(program, args, env);
    // For a while after new CRDs, the API server is busy with its OpenAPI documents.
    await new Promise((wake) => setTimeout(wake, 5000));
    const second = await timed(program, args, env);
    for (const { status, output } of [first, second]) assert.equal(status, 0, output);
    return [first, second];
  } finally {
    await sandbox.stop();
  }
}

try {
  await writeHelmfile();
  const runs = { addonctl: [], helmfile: [] };
  for (let round = 0; round < ROUNDS; round++) for (const tool in runs) runs[tool].push(await twice(commands[tool]));
  const rows = ["install until healthy", "second run"].map((name, at) => {
    const [ours, theirs] = Object.values(runs).map(
      (each) => each.map((pair) => pair[at]).sort((a, b) => a.seconds - b.seconds)[ROUNDS >> 1],
    );
    return [
      name,
      ours.seconds.toFixed(2),
      theirs.seconds.toFixed(2),
      (ours.seconds / theirs.seconds).toFixed(2),
      ours.mebibytes.toFixed(0),
    ];
  });
  console.log(table([["case", "addonctl s", "helmfile s", "ratio", "addonctl MiB"], ...rows]));
  assert(Number(rows[0][3]) <= MOST_OF_HELMFILE, `the install may take at most ${MOST_OF_HELMFILE} of helmfile's time`);
} finally {
  for (const directory of [work, catalog]) rmSync(directory, { recursive: true, force: true });
}
