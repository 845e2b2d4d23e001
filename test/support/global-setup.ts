import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cacheDirectory } from "../../src/fetch/cache/directory.ts";
import { sandboxDown } from "../../src/sandbox/sandbox.ts";

/** Builds the command, and gives the run one directory for all its temporary files and caches. */
export default function setUp() {
  execFileSync(process.execPath, ["scripts/build.mjs"], { stdio: "inherit" });
  const directory = mkdtempSync(join(tmpdir(), "addonctl-test-"));
  const cache = join(directory, "cache");
  mkdirSync(join(cache, "addonctl"), { recursive: true });
  // Programs alone are shared with the user's cache, since they are slow to get.
  symlinkSync(cacheDirectory("programs"), join(cache, "addonctl/programs"));
  const before = { TMPDIR: tmpdir(), XDG_CACHE_HOME: process.env.XDG_CACHE_HOME ?? "" };
  Object.assign(process.env, { TMPDIR: directory, XDG_CACHE_HOME: cache });

  return async function tearDown() {
    Object.assign(process.env, before);
    for (const name of readdirSync(directory)) await sandboxDown(join(directory, name));
    rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
  };
}
