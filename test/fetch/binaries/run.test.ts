import { expect, test } from "vitest";
import { runBinary } from "../../../src/fetch/binaries/run.ts";

const shell = (script, options) => runBinary("/bin/sh", ["-c", script], options);

test("passes input and variables in, and gives the status and both outputs", async () => {
  const result = await shell('cat; echo "$WORD $HOME" >&2; exit 3', {
    input: "é",
    env: { WORD: "a", HOME: undefined },
  });
  expect(result).toEqual({ status: 3, stdout: "é", stderr: "a \n" });
});

test("gives up at the time limit", async () => {
  const result = await shell("exec sleep 600", { timeoutMs: 50 });
  expect(result).toEqual({ status: null, stdout: "", stderr: "sh did not finish in 50 ms" });
});

test("a binary that cannot start is an error", async () => {
  await expect(runBinary("/nonexistent/helm", [])).rejects.toMatchObject({ code: "program-missing" });
});
