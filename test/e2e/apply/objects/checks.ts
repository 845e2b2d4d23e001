import { describe, expect, test } from "vitest";
import { ref, releases } from "../../../support/live.ts";
import { configMap, daemonSet, deployment, object } from "../../../support/objects.ts";
import { app, live, RBAC } from "../shared.ts";

describe("before any write", () => {
  test("an API that nothing serves is named", async () => {
    live.publish({ unserved: releases([app(1), object("monitoring.example.com/v1", "Monitor", "m")]) });
    expect(await live.refused(3, "apply unserved")).toContain("monitoring.example.com/v1/Monitor");
  });

  test("an object that the server would refuse in a later step is named", async () => {
    live.publish({
      first: releases([app(1)]),
      invalid: releases({
        objects: [app(1, { replicas: -1 }), deployment("typo", { replcias: 2 })],
        requires: [{ addon: "first" }],
      }),
    });
    expect(await live.refused(3, "apply invalid")).toMatch(
      /Deployment invalid\/app.*spec.replicas[\s\S]*Deployment invalid\/typo.*replcias/,
    );
  });

  test("missing permissions are listed, RBAC's rule against escalation included", async () => {
    const role = object(RBAC, "ClusterRole", "mighty", {
      rules: [{ apiGroups: [""], resources: ["nodes"], verbs: ["delete"] }],
    });
    live.publish({
      modest: releases([configMap("c")]),
      mighty: releases({ objects: [app(1), role], requires: [{ addon: "modest" }] }),
    });
    const grant = (...more) => {
      const rule = (group, ...resources) => ({
        apiGroups: [group],
        resources,
        verbs: ["get", "list", "create", "update", "patch", "delete"],
      });
      const rules = [
        rule("", "secrets", "configmaps", "namespaces"),
        rule("addonctl.dev", "*"),
        rule("coordination.k8s.io", "leases"),
        rule("apiextensions.k8s.io", "*"),
        rule("rbac.authorization.k8s.io", "clusterroles"),
      ];
      const roleRef = { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: "limited" };
      return live.create(
        object(RBAC, "ClusterRole", "limited", { rules: [...rules, ...more.map((each) => rule(...each))] }),
        object(RBAC, "ClusterRoleBinding", "limited", { roleRef, subjects: [{ kind: "User", name: "limited" }] }),
      );
    };
    await grant();
    const asLimited = ["--kubeconfig", live.proxy.kubeconfigFor({ token: live.proxy.token, as: "limited" })];
    expect((await live.refused(3, "apply mighty", ...asLimited)).split("\n").slice(0, 3)).toEqual([
      "Error: You lack permissions that this run needs:",
      "  create, delete, get, patch on deployments.apps in the namespace mighty, for mighty",
      "  delete on nodes cluster-wide, which ClusterRole mighty grants, and RBAC forbids escalation",
    ]);
    await grant(["apps", "deployments"], ["", "nodes"]);
    await live.run(0, "apply mighty", ...asLimited);
  });

  test("a lost node and kubeadm's own add-ons draw warnings", async () => {
    live.publish({ proxy: releases([daemonSet("kube-proxy", { namespace: "kube-system" })]) });
    await live.create(object("v1", "Node", "lost"), configMap("kubeadm-config", {}, { namespace: "kube-system" }));
    await live.patch(
      "Node",
      "lost",
      { status: { conditions: [{ type: "Ready", status: "Unknown" }] } },
      { subresource: "status" },
    );
    const { warnings } = (await live.run(0, "plan proxy -o json")).json().spec;
    await live.cluster.delete(ref("Node", "lost"));
    expect(warnings).toEqual([
      expect.stringMatching(/DaemonSets of proxy.*: lost\./),
      expect.stringContaining("--skip-phases=addon/kube-proxy"),
    ]);
  });
});
