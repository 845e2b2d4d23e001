// What `addonctl --help` costs, in processor time, as a multiple of one start of node.
import assert from "node:assert/strict";
import { commandPath } from "../support/command.ts";
import { processorCost } from "../support/measure.ts";

const RUNS = 21;
const MOST_STARTS = 3;

const { ms, starts, stdout } = processorCost([commandPath, "--help"], RUNS);
assert.match(stdout, /^Usage: addonctl/);
console.log(`addonctl --help: ${ms.toFixed(0)} ms, ${starts.toFixed(1)} times as much as node -e 0.`);
assert(starts <= MOST_STARTS, `--help must cost at most ${MOST_STARTS} starts of node`);
