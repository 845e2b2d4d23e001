// Three sandboxes, which all parts of the test file share.
import { afterAll, beforeAll, expect } from "vitest";
import { INSTALL_PLAN, POD } from "../../../src/cluster/types.ts";
import { refOf } from "../../../src/model/object.ts";
import { deploymentOf } from "../../controller/packages.ts";
import { images, job } from "../../support/objects.ts";
import { startSandbox } from "../../support/sandbox.ts";
import { eventually } from "../../support/wait.ts";

export const sandboxes = [];
beforeAll(async () => void sandboxes.push(...(await Promise.all([1, 2, 3].map(() => startSandbox())))));
afterAll(() => Promise.all(sandboxes.map((sandbox) => sandbox.stop())));

export const NEW_IMAGE = "example.com/app:2";
export const probe = (image) => job("probe", { image, annotations: { "addonctl.dev/hook": "verify" } });

export const imageOf = async ({ cluster }, name) =>
  (await cluster.get(deploymentOf(name)))?.spec.template.spec.containers[0].image;

/** Waits until a step of the add-on soaks, and gives its journal's name and the soak. */
export const soakOf = ({ cluster }, addon) =>
  eventually(async () => {
    await cluster.discovery({ refresh: true });
    const soaks = (await cluster.list(INSTALL_PLAN)).flatMap(({ metadata, spec, status }) =>
      spec.steps.flatMap((step) => {
        const { result, soak } = status?.steps?.[step.id] ?? {};
        return step.addon === addon && result === "running" && soak ? { run: metadata.name, soak } : [];
      }),
    );
    expect(soaks).toHaveLength(1);
    return soaks[0];
  });

/** Has the node crash the add-on's running containers, and leaves its Deployment as it is. */
export async function crash({ cluster }, namespace) {
  const patch = { spec: { containers: [{ name: "main", image: images.crashing }] } };
  for (const pod of await cluster.list(POD, { namespace }))
    if (pod.spec.containers[0].image === NEW_IMAGE) await cluster.patch(refOf(pod), patch, { type: "strategic" });
}
