import { describe, expect, test } from "vitest";
import { addonDocument } from "../../../support/files.ts";
import { ref, releases } from "../../../support/live.ts";
import { configMap, deployment, images, job, object, secret, service } from "../../../support/objects.ts";
import { app, envOf, live, RBAC, withEnv } from "../shared.ts";

describe("what others write", () => {
  test("a placeholder that the add-on has filled in is never reset", async () => {
    const hook = {
      name: "filled.example.com",
      admissionReviewVersions: ["v1"],
      sideEffects: "None",
      clientConfig: { url: "https://127.0.0.1:1/", caBundle: "" },
    };
    const objects = (labels) => [
      object("v1", "Secret", "tls", { labels, data: { "tls.crt": "" } }),
      object("v1", "Secret", "bare", { labels }),
      object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "filled", {
        labels,
        webhooks: [hook],
      }),
    ];
    live.publish({ filled: releases(objects({ v: "1" }), objects({ v: "2" })) });
    await live.run(0, "apply filled@1.0.0");
    const asOperator = { fieldManager: "operator", type: "strategic" };
    for (const name of ["tls", "bare"])
      await live.patch("Secret", `filled/${name}`, { data: { "tls.crt": "Y2VydA==" } }, asOperator);
    await live.patch(
      "ValidatingWebhookConfiguration",
      "filled",
      { webhooks: [{ name: hook.name, clientConfig: { caBundle: "Y2VydA==" } }] },
      asOperator,
    );
    expect(await live.steps("filled")).toEqual([]);
    await live.run(0, "apply filled@2.0.0");
    await live.run(0, "rollback");
    for (const name of ["tls", "bare"])
      expect((await live.get("Secret", `filled/${name}`)).data).toEqual({ "tls.crt": "Y2VydA==" });
    expect((await live.get("ValidatingWebhookConfiguration", "filled")).webhooks[0].clientConfig.caBundle).toBe(
      "Y2VydA==",
    );
  });

  test("an autoscaler's replicas and others' annotations survive, and dropping replicas does not scale to 1", async () => {
    const both = (tag, replicas) => [
      app(tag, { replicas }),
      deployment("plain", { replicas: tag === 1 ? 3 : undefined }),
    ];
    live.publish({ scaled: releases(both(1, 2), both(2, 1)) });
    await live.run(0, "apply scaled@1.0.0");
    await live.patch(
      "Deployment",
      "scaled/app",
      { spec: { replicas: 4 } },
      { subresource: "scale", fieldManager: "kube-controller-manager" },
    );
    await live.patch("Deployment", "scaled/app", { metadata: { annotations: { team: "blue" } } });
    expect(await live.steps("scaled")).toEqual([]);
    for (const command of ["apply scaled@2.0.0", "rollback"]) {
      await live.run(0, command);
      expect(await live.get("Deployment", "scaled/app")).toMatchObject({
        metadata: { annotations: { team: "blue" } },
        spec: { replicas: 4 },
      });
      expect((await live.get("Deployment", "scaled/plain")).spec.replicas).toBe(3);
    }
  });

  test("drift is shown, warned of with a patch that keeps it, taken back, and kept in the history", async () => {
    live.publish({ drifter: releases([withEnv(app(1), "A", "B"), configMap("c", { a: "1" }), service("app")]) });
    await live.run(0, "apply drifter");
    const edit = {
      spec: {
        template: {
          spec: {
            containers: [{ name: "main", image: "example.com/app:edited", env: [{ name: "B", $patch: "delete" }] }],
          },
        },
      },
    };
    await live.patch("Deployment", "drifter/app", edit, { type: "strategic" });
    await live.cluster.delete(ref("ConfigMap", "drifter/c"));
    const container = "spec.template.spec.containers[name=main]";
    expect((await live.run(0, "status -o json")).json().addons[0].drift).toEqual([
      { object: "Deployment drifter/app", missing: false, fields: [`${container}.image`, `${container}.env[name=B]`] },
      { object: "ConfigMap drifter/c", missing: true, fields: [] },
    ]);
    const [warning] = (await live.run(0, "plan -o json")).json().spec.warnings;
    expect(warning).toContain("edited by kubectl-edit");
    expect((await live.run(0, "plan --diff")).stdout).toMatch(
      /^(?=[\s\S]*\+ ConfigMap drifter\/c)[\s\S]*"example.com\/app:edited" → "example.com\/app:1"/,
    );

    await live.run(0, "apply");
    expect([
      await live.imageOf("drifter/app"),
      await envOf("drifter/app"),
      (await live.get("ConfigMap", "drifter/c")).data,
    ]).toEqual([images.good, ["A", "B"], { a: "1" }]);
    expect((await live.run(0, "history drifter")).stdout).toContain(
      `overwrote ${container}.image of Deployment drifter/app, which was "example.com/app:edited"`,
    );
    await live.run(
      0,
      "apply -f",
      live.file(addonDocument("drifter", { patches: [JSON.parse(warning.split("\n- ")[1])] })),
    );
    expect([await live.imageOf("drifter/app"), await envOf("drifter/app")]).toEqual(["example.com/app:edited", ["A"]]);
  });

  test("no patch is offered for an edit that holds a secret", async () => {
    live.publish({
      dsn: releases([secret("s", { password: "sesame-1234" }), configMap("c", { dsn: "sesame-1234@here" })]),
    });
    await live.run(0, "apply dsn");
    await live.patch("ConfigMap", "dsn/c", { data: { dsn: "sesame-1234@there" } });
    expect((await live.run(0, "plan -o json")).json().spec.warnings).toEqual([
      "ConfigMap dsn/c was edited by kubectl-edit, and the plan takes back data.dsn.",
    ]);
  });

  test("what the server normalises, a Job that deleted itself and aggregated rules are no drift", async () => {
    const workload = withEnv(app(1), "A", "A");
    Object.assign(workload.spec.template.spec, { hostNetwork: false, nodeSelector: {}, tolerations: [] });
    Object.assign(workload.spec.template.spec.containers[0], {
      resources: { limits: { cpu: 0.5, memory: "1024Mi" } },
      ports: [{ containerPort: 53 }, { containerPort: 53, protocol: "UDP" }],
    });
    const aggregated = object(RBAC, "ClusterRole", "calm", {
      rules: [],
      aggregationRule: {
        clusterRoleSelectors: [{ matchLabels: { "rbac.authorization.k8s.io/aggregate-to-view": "true" } }],
      },
    });
    const rest = [workload, aggregated, job("once", { ttlSecondsAfterFinished: 0 })];
    live.publish({ calm: releases([...rest, secret("s", { a: "1", b: "2" })], [...rest, secret("s", { a: "1" })]) });
    await live.run(0, "apply calm@1.0.0");
    await expect.poll(() => live.get("Job", "calm/once"), { timeout: 60_000 }).toBeUndefined();
    expect(await live.steps("calm")).toEqual([]);
    await live.run(0, "apply calm@2.0.0");
    expect(
      live.proxy
        .writes()
        .filter(({ path }) => /namespaces\/calm\/|clusterroles/.test(path))
        .map(({ path }) => path),
    ).toEqual(["/api/v1/namespaces/calm/secrets/s"]);
    expect((await live.get("Secret", "calm/s")).data).toEqual({ a: "MQ==" });
  });
});
