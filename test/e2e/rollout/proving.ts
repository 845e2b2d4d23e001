import { expect, test } from "vitest";
import { LEASE } from "../../../src/cluster/types.ts";
import { app } from "../../controller/packages.ts";
import { succeeded } from "../../support/command.ts";
import { writeCatalog } from "../../support/files.ts";
import { images } from "../../support/objects.ts";
import { crash, imageOf, NEW_IMAGE, probe, sandboxes, soakOf } from "./shared.ts";

export function provingTests() {
  const second = (fields) => ({ version: "2.0.0", image: NEW_IMAGE, ...fields });
  const catalog = writeCatalog({
    ...app("probed", "1.0.0", second({ extra: [probe(images.crashing)] })),
    ...app("relapsing", "1.0.0", second({ soak: "20s" })),
    ...app("steady", { version: "1.0.0", soak: "4s", extra: [probe(images.good)] }),
  });
  const start = (...args) => sandboxes[0].start(["apply", ...args, "--yes", "--catalog", catalog]);
  const apply = (...args) => start(...args).finished;
  async function killedInSoak(name, target) {
    const { child, finished } = start(target);
    const soaking = await soakOf(sandboxes[0], name);
    child.kill("SIGKILL");
    await finished;
    await sandboxes[0].cluster.delete({ ...LEASE, namespace: "addonctl-system", name: "addonctl" });
    return soaking;
  }

  test.sequential("a release whose probe fails is undone, and the history says who ran and accepted what", async () => {
    succeeded(await apply("probed@1.0.0"));
    const { status, stderr } = await apply("probed@2.0.0", "--accept", "new-volume");
    expect([status, await imageOf(sandboxes[0], "probed")], stderr).toEqual([1, images.good]);
    expect(stderr).toMatch(/Job probed\/probe: the verification failed.*has been rolled back/s);

    const body = { apiVersion: "authentication.k8s.io/v1", kind: "SelfSubjectReview" };
    const review = await sandboxes[0].cluster.request(`/apis/${body.apiVersion}/selfsubjectreviews`, {
      method: "POST",
      body,
    });
    const { username } = review.status.userInfo;
    const { stdout } = await sandboxes[0].addonctl(["history", "probed"]);
    expect(stdout).toMatch(
      new RegExp(`Failed, undone .*Z +${username}\\n\\nrun-\\d+: ${username} accepted new-volume at 20`),
    );
  });

  test.sequential("a release that crashes in its soak is undone, also after a kill", async () => {
    succeeded(await apply("relapsing@1.0.0"));
    const expectUndone = async ({ status, stderr }) => {
      expect([status, await imageOf(sandboxes[0], "relapsing")], stderr).toEqual([1, images.good]);
      expect(stderr).toMatch(/in its soak, Pod relapsing-\S+ has restarted.*has been rolled back/s);
    };
    const watched = apply("relapsing@2.0.0");
    await soakOf(sandboxes[0], "relapsing");
    await crash(sandboxes[0], "relapsing");
    await expectUndone(await watched);

    await killedInSoak("relapsing", "relapsing@2.0.0");
    await crash(sandboxes[0], "relapsing");
    await expectUndone(await apply("relapsing@2.0.0"));
  });

  test.sequential("a soak goes on where it was after a kill, and its probe does not run again", async () => {
    const { run, soak } = await killedInSoak("steady", "steady");
    const probeOf = () =>
      sandboxes[0].cluster.get({ apiVersion: "batch/v1", kind: "Job", namespace: "steady", name: "probe" });
    const { uid } = (await probeOf()).metadata;
    const { metadata, status } = succeeded(await apply("steady", "-o", "json")).json();
    const [step] = Object.values(status.steps);
    expect([metadata.name, step.result, step.soak, (await probeOf()).metadata.uid]).toEqual([run, "done", soak, uid]);
    expect(Date.parse(step.finishedAt)).toBeGreaterThanOrEqual(Date.parse(soak.endsAt));
    expect(status.audit.map(({ action }) => action)).toEqual(["ran", "resumed"]);
  });
}
