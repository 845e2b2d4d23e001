import { describe, expect, test } from "vitest";
import { releases } from "../../../support/live.ts";
import { configMap, crd, namespace, object, service } from "../../../support/objects.ts";
import { app, live } from "../shared.ts";

describe("what the API server makes of an object", () => {
  test("its warnings are shown once, and before the run where they can be known", async () => {
    const labels = { "pod-security.kubernetes.io/warn": "restricted" };
    live.publish({
      warned: releases([namespace("warned", { labels }), app(1)], [namespace("warned", { labels }), app(2)]),
    });
    const warning = /The API server warns of Deployment warned\/app: would violate PodSecurity "restricted:latest"/g;
    const counts = async (command) => {
      const { stdout, stderr } = await live.run(0, `${command} --no-wait`);
      return [stdout, stderr].map((text) => text.match(warning)?.length ?? 0);
    };
    expect([await counts("apply warned@1.0.0"), await counts("apply warned@2.0.0")]).toEqual([
      [0, 1],
      [1, 0],
    ]);
  });

  test("a misspelt field of a CRD is refused, and not dropped", async () => {
    const definition = crd("Slip");
    live.publish({ slip: releases([{ ...definition, spec: { ...definition.spec, conversoin: {} } }]) });
    expect(await live.refused(3, "apply slip --dry-run")).toContain(".spec.conversoin: field not declared in schema");
  });

  test("characters that mean something to YAML arrive as they are", async () => {
    const data = { text: "a\u0085b \u2028 c \u2029 d\u007f\u009b\ufeff\uffff 😀" };
    await live.create(configMap("odd", data, { namespace: "default" }));
    expect((await live.get("ConfigMap", "default/odd")).data).toEqual(data);
  });

  test("the plan warns of a replacement that only the server knows of", async () => {
    live.publish({ balanced: releases([service("front")], [service("front", { clusterIP: "None" })]) });
    await live.run(0, "apply balanced@1.0.0");
    expect((await live.run(0, "apply balanced@2.0.0")).stdout).toMatch(/Service balanced\/front.*it is replaced/);
  });

  test("an object is not deleted for a replacement that admission would refuse", async () => {
    const ADMISSION = "admissionregistration.k8s.io/v1";
    const frozen = (value) => configMap("frozen", { value }, { immutable: true, labels: { guard: "creation" } });
    const rule = { apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["configmaps"] };
    live.publish({ denied: releases([frozen("1")], [frozen("2")]) });
    await live.run(0, "apply denied@1.0.0");
    const before = await live.get("ConfigMap", "denied/frozen");
    await live.create(
      object(ADMISSION, "ValidatingAdmissionPolicy", "no-more", {
        spec: {
          matchConstraints: { resourceRules: [rule], objectSelector: { matchLabels: { guard: "creation" } } },
          validations: [{ expression: "false", reason: "Forbidden" }],
        },
      }),
      object(ADMISSION, "ValidatingAdmissionPolicyBinding", "no-more", {
        spec: { policyName: "no-more", validationActions: ["Deny"] },
      }),
    );
    const tryCreating = () =>
      live.cluster
        .create({ ...before, metadata: { ...frozen("").metadata, namespace: "denied" } }, { dryRun: true })
        .catch(({ message }) => message);
    await expect.poll(tryCreating, { timeout: 60_000 }).toContain("denied request");
    expect((await live.run(1, "apply denied@2.0.0 --timeout 1s")).stderr).toContain("denied request");
    expect(await live.get("ConfigMap", "denied/frozen")).toEqual(before);
  });
});
