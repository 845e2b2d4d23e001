// What `addonctl --help` costs, in processor time, as a multiple of one start of node.
import assert from "node:assert/strict";
import { commandPath } from "../support/command.ts";
import { processorCost } from "../support/measure.ts";

const RUNS = 21;
const MOST_STARTS = 3;

const start = processorCost(["-e", "0"], RUNS);
const help = processorCost([commandPath, "--help"], RUNS);
const starts = help.ms / start.ms;
assert.match(help.stdout, /^Usage: addonctl/);
console.log(
  `node -e 0: ${start.ms.toFixed(0)} ms. addonctl --help: ${help.ms.toFixed(0)} ms, ${starts.toFixed(1)} times as much.`,
);
assert(starts <= MOST_STARTS, `--help must cost at most ${MOST_STARTS} starts of node`);
