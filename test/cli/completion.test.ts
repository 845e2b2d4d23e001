import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { binariesOnPath } from "../../src/fetch/binaries/find.ts";
import { addonctl, commandPath } from "../support/command.ts";
import { writeTree } from "../support/files.ts";

let directory = null;

beforeAll(() => {
  directory = writeTree({ addonctl: `#!/bin/sh\nexec "${process.execPath}" "${commandPath}" "$@"\n` });
  chmodSync(join(directory, "addonctl"), 0o755);
});

// Each runs its shell's completion on a line. Zsh's needs a terminal, so there the script's helpers print instead.
const DRIVERS = {
  bash: (line) => `source <(addonctl completion bash); COMP_WORDS=(${line.replace(/ $/, ' ""').replace("=", " = ")})
    COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _addonctl; printf '%s\\n' "\${COMPREPLY[@]}"`,
  zsh: (line) => `compdef() { :; }; _describe() { print -l -- \${\${(P)2}%%:*}; }; source <(addonctl completion zsh)
    words=(${line.replace(/ $/, ' ""')}); CURRENT=$#words; _addonctl`,
  fish: (line) => `addonctl completion fish | source; complete -C '${line}' | cut -f1`,
};

test.for(Object.keys(DRIVERS))("%s completes commands, options and their choices", (shell, { skip }) => {
  skip(binariesOnPath(shell).length === 0, `${shell} is not installed`);
  const env = { ...process.env, HOME: directory, PATH: `${directory}${delimiter}${process.env.PATH}` };
  const complete = (line) =>
    spawnSync(shell, ["-c", DRIVERS[shell](line)], { env, encoding: "utf8" })
      .stdout.trim()
      .split("\n")
      .sort();
  expect(complete("addonctl sca")).toEqual(["scan"]);
  expect(complete("addonctl sandbox u")).toEqual(["up", "upgrade"]);
  expect(complete("addonctl scan --context sandbox --wa")).toEqual(["--wanted"]);
  expect(complete("addonctl scan -o ")).toEqual(["json", "text", "yaml"]);
  expect(complete("addonctl scan --output=j")).toEqual([shell === "bash" ? "json" : "--output=json"]);
});

test("an unknown shell is bad usage", async () => {
  expect(await addonctl(["completion", "csh"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("bash, zsh"),
  });
});
