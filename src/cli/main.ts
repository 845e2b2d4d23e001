#!/usr/bin/env node
import { reportCrashes, reportFailure } from "./failure.ts";
import { buildProgram } from "./program.ts";
import { showActivities } from "./spinner.ts";
import { ignoreClosedPipes } from "./terminal.ts";

ignoreClosedPipes();
showActivities();
const args = process.argv.slice(2);
reportCrashes(args);
try {
  await buildProgram().parseAsync(args, { from: "user" });
} catch (error) {
  process.exitCode = reportFailure(error, args);
}
