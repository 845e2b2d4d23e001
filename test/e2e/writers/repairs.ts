import { describe, expect, test } from "vitest";
import { addonDocument } from "../../support/files.ts";
import { releases } from "../../support/live.ts";
import { configMap, job, object, service } from "../../support/objects.ts";
import { driftedFields, edit, hook, idle, live, updatesOf, VALIDATING, validating, webhook } from "./shared.ts";

describe("what server-side apply cannot take back", () => {
  const objects = [
    service("named", { type: "NodePort", ports: [{ name: "http", port: 80 }] }),
    service("plain", { ports: [{ port: 443, targetPort: 443 }] }),
    object("policy/v1", "PodDisruptionBudget", "budget", { spec: { minAvailable: 1 } }),
    idle(
      {
        env: [{ name: "MODE", value: "safe" }],
        ports: [{ name: "http", containerPort: 80 }],
        livenessProbe: { httpGet: { port: 80 } },
        volumeMounts: [{ name: "data", mountPath: "/data" }],
      },
      { volumes: [{ name: "data", emptyDir: {} }] },
    ),
  ];
  const typeOf = ({ apiVersion, kind }) => `${apiVersion}/${kind}`;
  const specs = (addon) =>
    Promise.all(objects.map(async (each) => (await live.get(typeOf(each), `${addon}/${each.metadata.name}`)).spec));
  const editAll = async (addon) => {
    for (const name of ["named", "plain"])
      await edit("Service", `${addon}/${name}`, ({ spec }) =>
        Object.assign(spec.ports[0], { port: 8080, targetPort: 8080 }),
      );
    await live.patch("policy/v1/PodDisruptionBudget", `${addon}/budget`, {
      spec: { minAvailable: null, maxUnavailable: 2 },
    });
    await edit("Deployment", `${addon}/app`, ({ spec: { template } }) => {
      template.spec.volumes = [{ name: "data", hostPath: { path: "/mnt" } }];
      Object.assign(template.spec.containers[0], {
        env: [{ name: "MODE", valueFrom: { configMapKeyRef: { name: "mine", key: "mode" } } }],
        ports: [{ name: "http", containerPort: 8080 }],
        livenessProbe: { tcpSocket: { port: 8080 } },
        volumeMounts: [{ name: "data", mountPath: "/moved" }],
      });
    });
  };

  test("an edited list key or exclusive field is restored in place, and what was only added stays", async () => {
    live.publish({ keyed: releases(objects) });
    await live.run(0, "apply keyed");
    const expected = await specs("keyed");
    await editAll("keyed");
    const added = { name: "DEBUG", value: "1" };
    await edit("Deployment", "keyed/app", ({ spec }) => spec.template.spec.containers[0].env.push(added));
    expected[3].template.spec.containers[0].env.push(added);
    expect((await live.run(0, "plan --diff")).stdout).toContain("/moved");

    await live.run(0, "apply");
    expect(await specs("keyed")).toEqual(expected);
    expect(await live.steps("keyed")).toEqual([]);
    expect((await live.run(0, "history keyed")).stdout).toMatch(
      /overwrote spec.ports\[port=8080.* of Service keyed\/named/,
    );
    await edit("Service", "keyed/named", ({ spec }) => Object.assign(spec.ports[0], { port: 81 }));
    expect(await driftedFields()).toEqual(["spec.ports[port=80,protocol=TCP]", "spec.ports[port=81,protocol=TCP]"]);
  });

  test("the patches that the plan offers keep those edits", async () => {
    live.publish({ keeper: releases(objects) });
    await live.run(0, "apply keeper");
    await editAll("keeper");
    const edited = await specs("keeper");
    const { warnings } = (await live.run(0, "plan -o json")).json().spec;
    const patches = warnings.map((warning) => JSON.parse(warning.split("\n- ")[1]));
    await live.run(0, "apply -f", live.file(addonDocument("keeper", { patches })));
    expect([await specs("keeper"), await driftedFields()]).toEqual([edited, []]);
  });

  test("a release drops a webhook that an injector co-owns, and names a person's field that it has to remove", async () => {
    const front = (type) => service("front", { type });
    live.publish({
      shared: releases(
        [validating("shared", hook("stays"), hook("goes")), front("LoadBalancer")],
        [validating("shared", hook("stays")), front("ClusterIP")],
      ),
    });
    await live.run(0, "apply shared@1.0.0");
    const clientConfig = { caBundle: webhook.clientConfig.caBundle };
    const injected = ["stays", "goes"].map((name) => ({ name: `${name}.example.com`, clientConfig }));
    await live.cluster.apply(validating("shared", ...injected), { fieldManager: "cert-manager-cainjector" });
    await live.patch("Service", "shared/front", {
      spec: { loadBalancerSourceRanges: ["10.0.0.0/8"], publishNotReadyAddresses: true },
    });
    const { stdout, stderr } = await live.run(0, "apply shared@2.0.0");
    expect(stdout + stderr).toMatch(/emove[sd] spec.loadBalancerSourceRanges of Service shared\/front/);
    expect((await live.get(VALIDATING, "shared")).webhooks).toMatchObject([injected[0]]);
    expect((await live.get("Service", "shared/front")).spec).toMatchObject({
      type: "ClusterIP",
      publishNotReadyAddresses: true,
    });
  });

  test("a person's limit that a release's request exceeds is not removed", async () => {
    const asking = (memory) => [idle({ resources: { requests: { memory } } })];
    live.publish({ limited: releases(asking("1Mi"), asking("3Mi")) });
    await live.run(0, "apply limited@1.0.0");
    await edit("Deployment", "limited/app", ({ spec }) =>
      Object.assign(spec.template.spec.containers[0].resources, { limits: { memory: "2Mi" } }),
    );
    expect(await live.refused(3, "apply limited@2.0.0")).toContain("must be less than or equal to memory limit");
  });
});

test("a repair that the server would refuse is refused before any write", async () => {
  live.publish({ guarded: releases([configMap("c", { mode: "safe" }, { labels: { guard: "repair" } })]) });
  await live.run(0, "apply guarded");
  await live.patch("ConfigMap", "guarded/c", { data: { mode: "fast" } });
  const objectSelector = { matchLabels: { guard: "repair" } };
  const { clientConfig } = webhook;
  await live.create(
    validating("repair", hook("repair", { clientConfig, objectSelector, rules: updatesOf("configmaps") })),
  );
  webhook.allows = () => false;
  const attempt = () => live.patch("ConfigMap", "guarded/c", {}, { dryRun: true }).catch(({ message }) => message);
  await expect.poll(attempt, { timeout: 60_000 }).toContain("denied");
  expect(await live.refused(3, "apply")).toMatch(/ConfigMap guarded\/c: .*repair.example.com" denied/);
});

test("so is a hook that it would refuse", async () => {
  const annotations = { "addonctl.dev/hook": "post-install" };
  live.publish({ hooked: releases([configMap("c"), job("after", { annotations, restartPolicy: "Always" })]) });
  expect(await live.refused(3, "apply hooked")).toMatch(/Job hooked\/after: .*restartPolicy/);
});
