import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CONFIG_MAP, POD } from "../../../src/cluster/types.ts";
import { findBinary } from "../../../src/fetch/binaries/find.ts";
import { runBinary } from "../../../src/fetch/binaries/run.ts";
import { installedPath } from "../../../src/input/installation.ts";
import { refOf } from "../../../src/model/object.ts";
import { succeeded } from "../../support/command.ts";
import { BROKEN_COREFILE } from "../../support/corefiles.ts";
import { addonDocument, writeTree } from "../../support/files.ts";
import { images } from "../../support/objects.ts";
import { eventually } from "../../support/wait.ts";
import { sandboxes } from "./shared.ts";

const namespace = "kube-system";

/** The bundled package, with or without its probe. */
function catalogOfCoredns({ hasProbe }) {
  const root = writeTree();
  cpSync(installedPath("catalog", "coredns"), join(root, "coredns"), { recursive: true });
  const file = join(root, "coredns/package.yaml");
  if (!hasProbe) writeFileSync(file, readFileSync(file, "utf8").replace(/^.*path: verify\.yaml.*\n/m, ""));
  return root;
}

/** The sandbox runs no containers, so this runs the probe's for it, and reports as a kubelet would. */
async function runProbe(cluster, corefile) {
  const pod = await eventually(async () => {
    const [found] = await cluster.list(POD, { namespace, labelSelector: "job-name=coredns-verify" });
    expect(found.status.phase).toBe("Running");
    return found;
  });
  const conf = join(writeTree({ Corefile: await corefile() }), "Corefile");
  const args = pod.spec.containers[0].args.map((arg) => arg.replace("/etc/coredns/Corefile", conf));
  const { status: exitCode, stdout, stderr } = await runBinary(await findBinary("coredns"), args);
  const state = { running: null, terminated: { exitCode, reason: "Error", message: stdout + stderr } };
  const status = {
    phase: exitCode === 0 ? "Succeeded" : "Failed",
    containerStatuses: [{ ...pod.status.containerStatuses[0], state }],
  };
  await cluster.patch(refOf(pod), { status }, { subresource: "status" });
}

export function corednsTests() {
  test("a plan from before the probe still runs, the probe restarts nothing, and a broken Corefile is undone", async () => {
    const { cluster, addonctl } = sandboxes[2];
    const [before, now] = [false, true].map((hasProbe) => ["--catalog", catalogOfCoredns({ hasProbe })]);
    const plan = join(writeTree(), "plan.json");
    succeeded(await addonctl(["plan", "coredns@1.12.1", "--out", plan, ...before]));
    succeeded(await addonctl(["apply", "--plan", plan, "--yes", ...now]));
    expect(succeeded(await addonctl(["plan", "coredns", "-o", "json", ...now])).json().spec.steps).toEqual([]);

    const corefile = async () => (await cluster.get({ ...CONFIG_MAP, namespace, name: "coredns" })).data.Corefile;
    const good = await corefile();
    const patch = JSON.stringify([
      { op: "add", path: "/spec/template/spec/containers/[name=coredns]/image", value: images.slow(600) },
    ]);
    const spec = {
      version: "1.12.1",
      values: { corefile: BROKEN_COREFILE },
      patches: [{ target: { kind: "Job", name: "coredns-verify" }, strict: true, patch }],
    };
    const file = join(writeTree({ "addon.yaml": addonDocument("coredns", spec) }), "addon.yaml");
    const [{ status, stderr }] = await Promise.all([
      addonctl(["apply", "-f", file, "--yes", ...now]),
      runProbe(cluster, corefile),
    ]);
    expect([status, await corefile()], stderr).toEqual([1, good]);
    expect(stderr).toMatch(/coredns-verify: the verification failed.*Unknown directive 'forwrd'.*rolled back/s);
  });
}
