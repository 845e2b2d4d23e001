// Planning from OLM's published catalog beside a native one, and the memory that a cold read of a large one takes.
import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { installedPath } from "../../src/input/installation.ts";
import { parseYaml } from "../../src/input/yaml.ts";

const RUNS = 15;
const COPIES = 10;
const corpus = installedPath("../shared/corpus");
const published = join(corpus, "olm/catalog");
const scratch = mkdtempSync(join(tmpdir(), "olm-bench-"));
const reporter = join(scratch, "usage.mjs");

/** One `plan` through the built command: its wall and processor time in milliseconds, and its peak memory in MiB. */
function measure(catalog, name) {
  const args = ["plan", name, "--catalog", catalog, "--kube-version", "1.33", "-o", "json"];
  const started = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--import", pathToFileURL(reporter).href, installedPath("dist/addonctl.js"), ...args],
    { env: { ...process.env, XDG_CACHE_HOME: join(scratch, "cache") }, encoding: "utf8" },
  );
  const wall = performance.now() - started;
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split("\n").at(-1));
  return { wall, processor: (userCPUTime + systemCPUTime) / 1000, memory: maxRSS / 1024 };
}

const rounded = ({ wall, processor, memory }) => ({
  "wall ms": Math.round(wall),
  "processor ms": Math.round(processor),
  "peak MiB": Math.round(memory),
});

function warmPlans() {
  const cases = {
    "native: cert-manager": [join(corpus, "upstream/catalog"), "cert-manager"],
    "OLM: slurm-operator": [published, "slurm-operator"],
    "OLM: hive-operator": [published, "hive-operator"],
    "OLM: rabbitmq-messaging-topology-operator": [published, "rabbitmq-messaging-topology-operator"],
  };
  // In turns, so that other work on the machine weighs on all alike. The first round fills the cache.
  const rounds = Array.from({ length: RUNS + 1 }, () => Object.values(cases).map((each) => measure(...each))).slice(1);
  const median = (index, field) => rounds.map((round) => round[index][field]).sort((a, b) => a - b)[RUNS >> 1];
  const rows = Object.keys(cases).map((label, index) => {
    const [wall, processor, memory] = ["wall", "processor", "memory"].map((field) => median(index, field));
    return [
      label,
      { ...rounded({ wall, processor, memory }), "× native": (processor / median(0, "processor")).toFixed(2) },
    ];
  });
  console.log(`Planning with a warm cache, median of ${RUNS}. The target is at most 2 × native.`);
  console.table(Object.fromEntries(rows));
  if (!rows.every(([, row]) => Number(row["× native"]) <= 2)) process.exitCode = 1;
}

function coldReads() {
  const layouts = {
    "a YAML file for each package": (name, documents) => [`${name}/catalog.yaml`, documents.yaml],
    "one YAML file": (_, documents) => ["catalog.yaml", `---\n${documents.yaml}`],
    "one JSON file": (_, documents) => ["catalog.json", documents.json],
  };
  const rootOf = (label) => join(scratch, label);
  for (const name of readdirSync(published)) {
    const yaml = readFileSync(join(published, name, "catalog.yaml"), "utf8");
    const json = parseYaml(yaml, name)
      .map((document) => `${JSON.stringify(document, null, 2)}\n`)
      .join("");
    for (let copy = 0; copy < COPIES; copy++) {
      const renamed = (text) =>
        text.replace(new RegExp(`((?:name|package|packageName)"?: "?)${name}\\b`, "g"), `$1c${copy}-${name}`);
      for (const [label, layout] of Object.entries(layouts)) {
        const [path, text] = layout(`c${copy}-${name}`, { yaml: renamed(yaml), json: renamed(json) });
        mkdirSync(join(rootOf(label), path, ".."), { recursive: true });
        appendFileSync(join(rootOf(label), path), text);
      }
    }
  }
  console.log(`A cold read of a catalog ${COPIES} times that size. The target is under 1024 MiB.`);
  const rows = Object.keys(layouts).map((label) => [label, rounded(measure(rootOf(label), "c9-slurm-operator"))]);
  console.table(Object.fromEntries(rows));
  if (!rows.every(([, row]) => row["peak MiB"] < 1024)) process.exitCode = 1;
}

try {
  writeFileSync(reporter, 'process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())));');
  if (existsSync(published)) {
    warmPlans();
    coldReads();
  } else console.warn(`Skipping this benchmark, which needs ${published}.`);
} finally {
  rmSync(scratch, { recursive: true });
}
