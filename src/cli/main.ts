#!/usr/bin/env node
import { reportCrashes } from "./crash.ts";
import { reportFailure } from "./failure.ts";
import { buildProgram } from "./program.ts";

// A reader that has seen enough, such as `head`, is no failure, and must not end a run half-way.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

const args = process.argv.slice(2);
reportCrashes(args);
try {
  await buildProgram().parseAsync(args, { from: "user" });
} catch (error) {
  process.exitCode = reportFailure(error, args);
}
