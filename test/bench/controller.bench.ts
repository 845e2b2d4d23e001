// The controller with 200 add-ons: how soon it installs and repairs them, and its memory over a soak of changes.
// --addons=N and --minutes=N change the size.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { ADDON } from "../../src/cluster/types.ts";
import { app, configOf, deploymentOf } from "../controller/packages.ts";
import { serveCatalog, startController, userOf, writtenBetween } from "../support/controller.ts";
import { randomFrom } from "../support/random.ts";
import { startSandbox } from "../support/sandbox.ts";

const MOST_MIB = 300;
const MOST_GROWTH = 1.1;
const MOST_MENDING_S = 10;

const { values } = parseArgs({
  strict: false,
  options: { addons: { type: "string", default: "200" }, minutes: { type: "string", default: "10" } },
});
const names = Array.from({ length: Number(values.addons) }, (_, index) => `addon-${index}`);
const packagesUpTo = (patch) =>
  Object.assign(
    {},
    ...names.map((name, index) => {
      const requires = index % 5 === 4 ? [{ addon: names[index - 1] }] : [];
      const count = index % 20 === 0 ? patch + 1 : 1;
      return app(name, ...Array.from({ length: count }, (_, each) => ({ version: `1.0.${each}`, requires })));
    }),
  );

const [sandbox, catalog] = await Promise.all([startSandbox(), serveCatalog(packagesUpTo(0))]);
const [cluster, user, random] = [sandbox.cluster, userOf(sandbox), randomFrom(1)];
const controller = await startController(sandbox, ["--interval", "30s"]);
const memory = (field) =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${controller.child.pid}/status`, "utf8"))[1]) /
  1024;
const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

async function secondsUntil(isSo, pollMs) {
  const startedAt = performance.now();
  while (!(await isSo())) {
    if (performance.now() - startedAt > 900_000)
      throw new Error(`Gave up waiting:\n${controller.output.stderr.slice(-4000)}`);
    await setTimeout(pollMs);
  }
  return (performance.now() - startedAt) / 1000;
}

const isReady = ({ metadata, status }) =>
  status?.observedGeneration === metadata.generation && status.conditions[0].status === "True";
const allReady = () => secondsUntil(async () => (await cluster.list(ADDON)).every(isReady), 5000);

async function mendingSeconds(name) {
  await cluster.delete(deploymentOf(name));
  return secondsUntil(() => cluster.get(deploymentOf(name)), 100);
}

async function soak() {
  const [samples, mendings] = [[], []];
  const endsAt = Date.now() + Number(values.minutes) * 60_000;
  const sampler = setInterval(() => samples.push(memory("VmRSS")), 1000);
  let changes = 0;
  for (; Date.now() < endsAt; changes++) {
    const name = random.pick(names);
    if (changes % 60 === 59) catalog.publish(packagesUpTo(Math.ceil(changes / 60)));
    else if (changes % 4 === 0) mendings.push(await mendingSeconds(name));
    else if (changes % 4 === 1)
      await cluster.patch(configOf(name), { data: { colour: "edited" } }, { fieldManager: "kubectl-edit" });
    else await user.wish(name, { updates: "patch", values: { colour: `colour-${changes}` } });
    await setTimeout(1000);
  }
  clearInterval(sampler);
  const fifth = Math.ceil(samples.length / 5);
  return {
    changes,
    mendings,
    fifths: [0, 1, 2, 3, 4].map((each) => median(samples.slice(each * fifth, (each + 1) * fifth))),
  };
}

try {
  await controller.until("Leading.");
  await cluster.apply(catalog.document);
  await Promise.all(names.map((name) => user.wish(name, { updates: "patch" })));
  console.log(
    `${names.length} add-ons were Ready after ${(await allReady()).toFixed(0)} s, at ${memory("VmRSS").toFixed(0)} MiB.`,
  );
  const { changes, mendings, fifths } = await soak();
  await allReady();
  await setTimeout(35_000);
  const before = await user.writes();
  await setTimeout(35_000);
  const atRest = writtenBetween(before, await user.writes());
  const [peak, growth, slowest] = [memory("VmHWM"), fifths[4] / fifths[1], Math.max(...mendings)];
  const rows = [
    [`peak memory over ${changes} changes`, `${peak.toFixed(0)} MiB`, peak < MOST_MIB],
    [
      "median memory in each fifth of the soak",
      `${fifths.map((each) => each.toFixed(0)).join(", ")} MiB`,
      growth < MOST_GROWTH,
    ],
    [
      "a deleted Deployment is back after",
      `${median(mendings).toFixed(1)} s, at most ${slowest.toFixed(1)} s`,
      slowest < MOST_MENDING_S,
    ],
    ["writes at rest", atRest.join(", "), atRest.join() === "PUT leases"],
  ];
  console.log("\n| what | measured | target |\n|---|---|---|");
  for (const [what, measured, isMet] of rows) console.log(`| ${what} | ${measured} | ${isMet ? "met" : "missed"} |`);
  if (rows.some(([, , isMet]) => !isMet)) process.exitCode = 1;
} finally {
  await controller.stop();
  await Promise.all([sandbox.stop(), catalog.stop()]);
}
