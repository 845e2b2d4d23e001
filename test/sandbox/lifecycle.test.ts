import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { connect } from "../../src/cluster/cluster.ts";
import { NODE, SECRET } from "../../src/cluster/types.ts";
import { refOf } from "../../src/model/object.ts";
import { hasEnded, PROCESS_NAMES } from "../../src/sandbox/processes.ts";
import { sandboxDown } from "../../src/sandbox/sandbox.ts";
import { addonctl, startAddonctl } from "../support/command.ts";
import { writeCatalog, writeTree } from "../support/files.ts";
import { deployment } from "../support/objects.ts";
import { eventually } from "../support/wait.ts";

const pidFile = (directory, name) => join(directory, "runtime", `${name}.pid`);
const pidsIn = (directory, names = PROCESS_NAMES) =>
  names.map((name) => Number(readFileSync(pidFile(directory, name), "utf8")));

describe("one sandbox, from up to down", () => {
  const directory = writeTree();
  const kubeconfig = join(directory, "kubeconfig");
  const env = { KUBECONFIG: kubeconfig };
  const app = deployment("app", { namespace: "default" });
  let cluster = null;
  afterAll(() => sandboxDown(directory));

  test("up says where it is, and a second up changes nothing", async () => {
    const up = await addonctl(["sandbox", "up", "--dir", directory, "--kube-version", "v1.33.0-eks-1", "-o", "json"]);
    expect(up.json()).toEqual({ kubeconfig, directory, kubernetes: expect.stringMatching(/^v1\.33\.\d+$/) });
    cluster = await connect({ kubeconfig });
    await cluster.apply(app);
    const pids = pidsIn(directory);
    expect((await addonctl(["sandbox", "up", "--dir", directory])).stdout).toContain(
      `export KUBECONFIG=${kubeconfig}\n`,
    );
    expect(pidsIn(directory)).toEqual(pids);
  });

  test("it enforces RBAC", async () => {
    await expect(cluster.with({ impersonate: "nobody" }).list(SECRET)).rejects.toMatchObject({ code: "forbidden" });
  });

  test.each([
    [["upgrade", "1.35"], "one minor at a time"],
    [["upgrade", "1.32"], "only goes up"],
    [["upgrade", "next"], '"next" is not a Kubernetes version'],
    [["up", "--dir", directory, "--kube-version", "1.34"], "already a sandbox"],
  ])("it refuses %j", async (args, message) => {
    const result = await addonctl(["sandbox", ...args, "--offline"], { env });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test("an upgrade that was killed is finished by the next, even by two at once", async () => {
    const [apiServer] = pidsIn(directory, ["kube-apiserver"]);
    const upgrade = () => startAddonctl(["sandbox", "upgrade", "1.34"], { env });
    const killed = upgrade();
    await eventually(() => expect(hasEnded(apiServer)).toBe(true));
    killed.child.kill("SIGKILL");
    expect(await Promise.all([upgrade().finished, upgrade().finished])).toMatchObject([{ status: 0 }, { status: 0 }]);

    const version = await cluster.version();
    expect(version).toMatch(/^v1\.34\./);
    expect(await cluster.list(NODE)).toMatchObject([{ status: { nodeInfo: { kubeletVersion: version } } }]);
    await cluster.patch(refOf(app), { spec: { replicas: 2 } });
    await eventually(async () => expect((await cluster.get(refOf(app))).status.availableReplicas).toBe(2));
    cluster.close();
  });

  test("down ends its own processes and deletes its own files, and no others", async () => {
    const pids = pidsIn(directory);
    const stranger = spawn("sleep", ["600"]);
    process.kill(pids[3], "SIGKILL");
    writeFileSync(pidFile(directory, PROCESS_NAMES[3]), String(stranger.pid));
    writeTree({ "notes.txt": "mine" }, directory);

    expect((await addonctl(["sandbox", "down", "-o", "json"], { env })).json()).toEqual({ directory, removed: true });
    const strangerHadEnded = hasEnded(stranger.pid);
    stranger.kill();
    expect([strangerHadEnded, ...pids.map(hasEnded)]).toEqual([false, true, true, true, true]);
    expect(readdirSync(directory)).toEqual(["notes.txt"]);
  });
});

test("a rehearsal that is killed while its sandbox starts leaves nothing", async () => {
  const TMPDIR = writeTree();
  const catalog = writeCatalog({ app: { releases: [{ version: "1.0.0", objects: [deployment("app")] }] } });
  const { child } = startAddonctl(["rehearse", "app", "--kube-version", "1.34", "--catalog", catalog], {
    env: { TMPDIR },
  });
  const pids = await eventually(() => {
    const started = pidsIn(join(TMPDIR, readdirSync(TMPDIR)[0]), PROCESS_NAMES.slice(0, 3));
    expect(started.map(hasEnded)).toEqual([false, false, false]);
    return started;
  });
  child.kill("SIGKILL");
  await eventually(() => expect([readdirSync(TMPDIR), pids.map(hasEnded)]).toEqual([[], [true, true, true]]));
});

test("up refuses a directory that holds something else", async () => {
  const directory = writeTree({ kubeconfig: "mine" });
  expect(await addonctl(["sandbox", "up", "--dir", directory])).toMatchObject({ status: 2 });
  expect(readFileSync(join(directory, "kubeconfig"), "utf8")).toBe("mine");
});

test("a server that cannot start is reported with its log, and nothing is left", async () => {
  const assets = writeTree();
  const script = '#!/bin/sh\n[ "$1" = --version ] && echo v1.34.0 && exit\necho out of luck; exit 1\n';
  writeFileSync(join(assets, "kube-apiserver"), script, { mode: 0o755 });
  const directory = writeTree();
  const result = await addonctl(["sandbox", "up", "--dir", directory], { env: { KUBEBUILDER_ASSETS: assets } });
  expect(result.stderr).toContain("The sandbox's kube-apiserver stopped. Its log ends:\n  out of luck\n");
  expect([result.status, existsSync(directory)]).toEqual([1, false]);
});

test.each([
  ['{"format": 2}', "unsupported-format"],
  ["{", "invalid-input"],
])("settings of %s are refused", async (text, code) => {
  const directory = join(writeTree({ "inner/sandbox.json": text }), "inner");
  expect((await addonctl(["sandbox", "down", "--dir", directory, "-o", "json"])).json().error.code).toBe(code);
});
