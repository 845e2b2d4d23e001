import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveCatalog, startController, userOf } from "../support/controller.ts";
import { corpus, corpusIsAbsent, writeTree } from "../support/files.ts";
import { startSandbox } from "../support/sandbox.ts";

// It takes minutes, so it runs only with ADDONCTL_CONTROLLER_CORPUS=1.
test.skipIf(!process.env.ADDONCTL_CONTROLLER_CORPUS || corpusIsAbsent())(
  "kubectl apply brings the 13 real add-ons to Ready, with only the roles that rbac prints",
  async () => {
    const [sandbox, catalog] = await Promise.all([startSandbox(), serveCatalog(join(corpus, "upstream/catalog"))]);
    onTestFinished(() => Promise.all([sandbox.stop(), catalog.stop()]));
    const user = userOf(sandbox);
    const wanted = ["-f", writeTree({ "catalog.yaml": catalog.document }), "-f", join(corpus, "upstream/addons.yaml")];
    await user.kubectl("apply", "-f", "crds", "-f", "deploy/controller.yaml", "-f", "deploy/records.yaml");
    const roles = await sandbox.addonctl(["rbac", ...wanted]);
    await user.kubectl("apply", "-f", writeTree({ "roles.yaml": roles.stdout }));
    const controller = await startController(sandbox, [], { KUBECONFIG: await user.controllersKubeconfig() });
    onTestFinished(() => controller.stop());

    await user.kubectl("apply", ...wanted);
    const ready = await user
      .kubectl("wait", "--for=condition=Ready", "addons", "--all", "--timeout=8m")
      .catch(() => "");
    expect(ready.match(/condition met/g), controller.output.stderr).toHaveLength(13);
    expect(controller.logs().filter(({ level }) => level !== "info")).toEqual([]);
  },
  900_000,
);
