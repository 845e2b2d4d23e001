import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { hasEnded } from "../../../src/sandbox/processes.ts";
import { commandPath } from "../../support/command.ts";
import { environmentWith } from "../../support/environment.ts";
import { writeTree } from "../../support/files.ts";
import { releases, useCluster } from "../../support/live.ts";
import { configMap } from "../../support/objects.ts";
import { eventually } from "../../support/wait.ts";

// No hook here upgrades anything, so the sandbox stays on 1.34.
const live = useCluster({ kubernetes: "1.34" });
const ROUTE = "apply --to-kubernetes 1.35 --kubernetes-hook";

/** A script that works, in a process group of its own, until `finish` is called, and then fails. */
function upgradeScript(prelude = "") {
  live.publish({ shop: releases([configMap("settings")]) });
  const directory = writeTree({
    "upgrade.sh": `#!/bin/sh\ncd "$(dirname "$0")"\ntimeout 170 sh -e ./work.sh\nexit 7\n`,
    "work.sh": `${prelude}\necho $$ >> started\nuntil [ -e finish ]; do echo working; sleep 0.1; done\necho $$ >> finished\n`,
    started: "",
    finished: "",
  });
  const path = join(directory, "upgrade.sh");
  chmodSync(path, 0o755);
  const pids = (file) => readFileSync(join(directory, file), "utf8").split("\n").filter(Boolean).map(Number);
  const finish = () => writeFileSync(join(directory, "finish"), "");
  onTestFinished(async () => {
    finish();
    await eventually(() => expect(pids("started").every(hasEnded)).toBe(true));
  });
  const untilStarted = async () => {
    await eventually(() => expect(pids("started")).toHaveLength(1));
    return pids("started")[0];
  };
  return { path, directory, pids, finish, untilStarted };
}

/** Repeats the command while the first script runs, and checks that the second starts only after it. */
async function expectRepeatToWait(script, words, kubeconfig = live.proxy.kubeconfig) {
  const repeat = live.start(ROUTE, script.path, "--kubeconfig", kubeconfig);
  await eventually(() => expect(/earlier hook/.test(repeat.output.stderr) || script.pids("started")[1]).toBeTruthy());
  expect(script.pids("started")).toHaveLength(1);
  expect(repeat.output.stderr).toContain(words);
  script.finish();
  expect((await repeat.finished).stderr).toContain("the hook ended with status 7");
  expect(script.pids("finished")).toEqual(script.pids("started"));
  expect(script.pids("finished")).toHaveLength(2);
}

describe("two upgrade scripts never run at once", () => {
  test("a time-out ends every process of the hook", async () => {
    const script = upgradeScript();
    const run = live.start(ROUTE, script.path, "--kubernetes-timeout", "5s");
    const [status] = await once(run.child, "exit");
    expect([status, script.pids("started").map(hasEnded)]).toEqual([5, [true]]);
    expect((await run.finished).stderr).toContain("the hook did not finish within 5s");
  });

  test("so does SIGTERM", async () => {
    const script = upgradeScript();
    const run = live.start(ROUTE, script.path);
    const pid = await script.untilStarted();
    run.child.kill("SIGTERM");
    expect([(await once(run.child, "exit"))[0], hasEnded(pid)]).toEqual([5, true]);
  });

  test("a script that will not end is named, and the repeat waits for it", async () => {
    const script = upgradeScript("trap '' TERM");
    const run = live.start(ROUTE, script.path);
    const pid = await script.untilStarted();
    run.child.kill("SIGTERM");
    await once(run.child, "exit");
    await expectRepeatToWait(script, String(pid));
    expect((await run.finished).stderr).toMatch(new RegExp(`The hook is still running \\(processes .*${pid}`));
  });

  test("after SIGKILL the script goes on, and keeps a repeat that cannot see its processes waiting", async () => {
    const script = upgradeScript();
    const run = live.start(ROUTE, script.path);
    await script.untilStarted();
    run.child.kill("SIGKILL");
    await once(run.child, "exit");
    await live.dropLease();
    // Processes are known by the cluster's address, so under another one only the Lease is left, as on another machine.
    const impatient = ["--kubeconfig", live.sandbox.kubeconfig, "--kubernetes-timeout", "15s"];
    expect((await live.run(4, ROUTE, script.path, ...impatient)).stderr).toContain("an earlier hook (started by");
    await expectRepeatToWait(script, "an earlier hook (started by", live.sandbox.kubeconfig);
  });
});

test("a hook that cannot start is refused before any write", async () => {
  live.publish({ shop: releases([configMap("settings")]) });
  const directory = writeTree({ plain: "true\n", windows: "#!/bin/sh\r\ntrue\r\n", odd: "#!/usr/bin/env absent\n" });
  for (const name of ["windows", "odd"]) chmodSync(join(directory, name), 0o755);
  for (const [hook, problem] of [
    ["./absent.sh $TARGET", "./absent.sh was not found"],
    ["REGION=north absent --now", "absent was not found"],
    ["sh ./absent.sh", "./absent.sh was not found"],
    [`"${directory}/plain" $ADDONCTL_KUBERNETES_TO`, "plain is not executable"],
    [`${directory}/windows`, "the interpreter"],
    [`${directory}/odd`, "the interpreter"],
    ["echo 'unfinished", "cannot start"],
  ])
    expect(await live.refused(2, "apply shop --to-kubernetes 1.35 --kubernetes-hook", hook)).toContain(problem);
  await live.run(0, ROUTE, `sh ${directory}/plain`, "--dry-run");
});

describe("a run outlives its terminal", () => {
  test("SIGHUP does not end it", async () => {
    live.publish({ shop: releases([configMap("settings")]) });
    const run = live.start("apply shop");
    live.proxy.meddle = () => void run.child.kill("SIGHUP");
    expect([(await run.finished).status, await live.versions()]).toEqual([0, { shop: "1.0.0" }]);
  });

  test("a hook can ask on the terminal, and it and the run go on when that has gone", async () => {
    const script = upgradeScript();
    const status = join(script.directory, "status");
    const env = environmentWith({
      KUBECONFIG: live.proxy.kubeconfig,
      TERM: "xterm",
      SHELL: "/bin/sh",
      HOOK: `read answer < /dev/tty && [ "$answer" = sesame ] && ${script.path}`,
    });
    const apply = `"${process.execPath}" "${commandPath}" ${ROUTE} "$HOOK" --yes --catalog "${live.catalog}"`;
    // The outer shell leads the session, so its end sends SIGHUP to all the others, as a login shell's does.
    const session = `(trap '' HUP; ${apply}; echo $? > ${status}); true`;
    const terminal = spawn("script", ["-qc", session, "/dev/null"], { env, stdio: ["pipe", "ignore", "ignore"] });
    terminal.stdin.write("sesame\n");
    await script.untilStarted();
    terminal.kill("SIGKILL");
    await once(terminal, "exit");
    const renewal = async () => (await live.get("Lease", "addonctl-system/addonctl")).spec.renewTime;
    const before = await renewal();
    await eventually(async () => expect(existsSync(status) || (await renewal()) !== before).toBe(true));
    script.finish();
    await eventually(() => expect(readFileSync(status, "utf8")).not.toBe(""));
    expect([readFileSync(status, "utf8"), script.pids("finished").length]).toEqual(["5\n", 1]);
    expect((await live.get("InstallPlan", "run-1")).status.message).toContain("the hook ended with status 7");
  });
});
