import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ADDON, EVENT, NODE, POD } from "../../src/cluster/types.ts";
import { installedPath } from "../../src/input/installation.ts";
import { readText } from "../../src/input/text.ts";
import { parseYaml } from "../../src/input/yaml.ts";
import { refOf } from "../../src/model/object.ts";
import { daemonSet, deployment, images, job, namespace, object, statefulSet } from "../support/objects.ts";
import { startSandbox } from "../support/sandbox.ts";
import { eventually } from "../support/wait.ts";

let sandbox = null;
beforeAll(async () => {
  sandbox = await startSandbox();
});
afterAll(() => sandbox?.stop());

const inDefault = { namespace: "default" };
const reaches = (written, status) =>
  eventually(async () => expect((await sandbox.cluster.get(refOf(written))).status).toMatchObject(status));
const podsOf = (app) => sandbox.cluster.list(POD, { labelSelector: `app=${app}` });

describe.concurrent("the simulated node", () => {
  test.each([
    [deployment("web", { ...inDefault, replicas: 3 }), { availableReplicas: 3 }],
    [statefulSet("db", { ...inDefault, replicas: 2 }), { readyReplicas: 2 }],
    [job("once", inDefault), { succeeded: 1 }],
    [job("fails", { ...inDefault, image: images.crashing }), { failed: 1 }],
    [job("retries", { ...inDefault, image: images.crashing, restartPolicy: "OnFailure" }), { failed: 1 }],
  ])("runs $kind $metadata.name", async (workload, status) => {
    await reaches(await sandbox.cluster.apply(workload), status);
  });

  test("leaves another node's pods alone", async () => {
    await sandbox.cluster.create({ ...NODE, metadata: { name: "lost" } });
    const agent = await sandbox.cluster.apply(daemonSet("agent", inDefault));
    await reaches(agent, { desiredNumberScheduled: 2, numberReady: 1 });
    expect((await podsOf("agent")).map(({ spec }) => spec.nodeName).sort()).toEqual(["sandbox", undefined]);
  });

  test.each([
    [
      "unpullable",
      images.unpullable,
      "ImagePullBackOff",
      'Failed to pull image "example.com/app:unpullable": not found',
    ],
    ["crashing", images.crashing, "CrashLoopBackOff", "Back-off restarting failed container main"],
  ])("says why an %s image does not run", async (name, image, reason, message) => {
    await sandbox.cluster.apply(deployment(name, { ...inDefault, image }));
    const pod = await eventually(async () => {
      const [found] = await podsOf(name);
      expect(found.status.containerStatuses).toMatchObject([{ ready: false, state: { waiting: { reason } } }]);
      return found;
    });
    const events = await sandbox.cluster.list(EVENT, { fieldSelector: `involvedObject.uid=${pod.metadata.uid}` });
    expect(events).toContainEqual(expect.objectContaining({ type: "Warning", message }));
  });

  test("starts a slow image no sooner than its tag says", async () => {
    await reaches(await sandbox.cluster.apply(deployment("slow", { ...inDefault, image: images.slow(2) })), {
      availableReplicas: 1,
    });
    const [{ status }] = await podsOf("slow");
    const readyAt = status.conditions.find(({ type }) => type === "Ready").lastTransitionTime;
    expect(Date.parse(readyAt) - Date.parse(status.startTime)).toBeGreaterThanOrEqual(2000);
  });

  test("finishes deletions, so that a rollout ends and a namespace goes", async () => {
    const { cluster } = sandbox;
    const home = await cluster.apply(namespace("brief"));
    const options = { namespace: "brief", strategy: { type: "Recreate" } };
    await reaches(await cluster.apply(deployment("app", options)), { availableReplicas: 1 });
    const changed = await cluster.apply(deployment("app", { ...options, image: "example.com/app:2" }));
    await reaches(changed, { observedGeneration: 2, replicas: 1, updatedReplicas: 1, availableReplicas: 1 });
    await reaches(await cluster.apply(job("long", { namespace: "brief", image: images.slow(9999) })), { active: 1 });
    await cluster.delete(refOf(home));
    await eventually(async () => expect(await cluster.get(refOf(home))).toBeUndefined());
  });
});

test("the API server takes addonctl's CRDs, an Addon with no spec, and values as they are", async () => {
  const { cluster } = sandbox;
  for (const file of ["addons", "catalogs", "installplans"].map((plural) => installedPath("crds", `${plural}.yaml`))) {
    await cluster.apply(parseYaml(readText(file), file)[0]);
  }
  const addon = (name, fields) => cluster.apply(object(ADDON.apiVersion, ADDON.kind, name, fields));
  expect((await eventually(() => addon("bare"))).spec).toEqual({});
  await addon("valued", { spec: { values: { gone: 1, deep: { gone: 2 } } } });
  const values = { gone: null, deep: { gone: null, list: [{ a: 1 }, null] } };
  expect((await addon("valued", { spec: { values } })).spec).toEqual({ values });
});
