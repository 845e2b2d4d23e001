import { randomBytes } from "node:crypto";
import { describe, expect, test } from "vitest";
import { addonDocument } from "../../support/files.ts";
import { ref, releases, useCluster } from "../../support/live.ts";
import {
  configMap,
  crd,
  daemonSet,
  deployment,
  images,
  job,
  namespace,
  object,
  secret,
  service,
  statefulSet,
} from "../../support/objects.ts";

const live = useCluster();
const app = (tag, options = {}) => deployment("app", { image: `example.com/app:${tag}`, ...options });
const withEnv = (workload, ...names) => {
  workload.spec.template.spec.containers[0].env = names.map((name) => ({ name, value: "1" }));
  return workload;
};
const envOf = async (path) =>
  ((await live.get("Deployment", path)).spec.template.spec.containers[0].env ?? []).map(({ name }) => name);
const claim = (storageClassName) =>
  object("v1", "PersistentVolumeClaim", "data", {
    spec: { storageClassName, accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
  });
const RBAC = "rbac.authorization.k8s.io/v1";

describe("immutable fields", () => {
  test("a Job is made again, and a workload is replaced with a warning", async () => {
    live.publish({
      frozen: releases(
        [app(1), job("setup")],
        [app(2, { podLabels: { app: "renamed" } }), job("setup", { image: "example.com/app:2" })],
      ),
    });
    await live.run(0, "apply frozen@1.0.0");
    expect((await live.run(0, "plan frozen@2.0.0")).stdout).toMatch(
      /spec.selector of Deployment frozen\/app.*replaced/,
    );
    await live.run(0, "apply frozen@2.0.0");
    expect([
      (await live.get("Deployment", "frozen/app")).spec.selector.matchLabels,
      await live.imageOf("frozen/setup", "Job"),
    ]).toEqual([{ app: "renamed" }, "example.com/app:2"]);
    await live.run(0, "rollback");
    expect((await live.get("Deployment", "frozen/app")).spec.selector.matchLabels).toEqual({ app: "app" });
  });

  test("a StatefulSet that is replaced or removed leaves its claims, whatever its retention policy", async () => {
    const { metadata, spec } = claim("slow");
    const storage = {
      volumeClaimTemplates: [{ metadata, spec }],
      persistentVolumeClaimRetentionPolicy: { whenDeleted: "Delete" },
    };
    live.publish({
      claimer: releases([statefulSet("db", storage)], [statefulSet("db", { ...storage, serviceName: "other" })]),
    });
    await live.run(0, "apply claimer@1.0.0");
    const { uid } = (await live.get("PersistentVolumeClaim", "claimer/data-db-0")).metadata;
    await live.run(0, "apply claimer@2.0.0");
    await live.run(0, "remove claimer");
    await expect.poll(() => live.get("Pod", "claimer/db-0"), { timeout: 60_000 }).toBeUndefined();
    const left = (await live.get("PersistentVolumeClaim", "claimer/data-db-0")).metadata;
    expect([left.uid, left.deletionTimestamp, left.ownerReferences ?? []]).toEqual([uid, undefined, []]);
  });

  test("what holds data is refused", async () => {
    live.publish({
      holder: { health: { ignore: ["PersistentVolumeClaim"] }, ...releases([claim("slow")], [claim("fast")]) },
    });
    await live.run(0, "apply holder@1.0.0");
    expect(await live.refused(3, "apply holder@2.0.0")).toContain(
      "spec.storageClassName of PersistentVolumeClaim holder/data",
    );
  });

  test("a change to Recreate and back is made in place", async () => {
    live.publish({ recreate: releases([app(1)], [app(2, { strategy: { type: "Recreate" } })]) });
    await live.run(0, "apply recreate@1.0.0");
    const { uid } = (await live.get("Deployment", "recreate/app")).metadata;
    await live.run(0, "apply recreate@2.0.0");
    expect(await live.get("Deployment", "recreate/app")).toMatchObject({
      metadata: { uid },
      spec: { strategy: { type: "Recreate" } },
    });
    await live.run(0, "rollback");
    expect(await live.get("Deployment", "recreate/app")).toMatchObject({
      metadata: { uid },
      spec: { strategy: { type: "RollingUpdate" } },
    });
  });
});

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

describe("ownership", () => {
  /** As `kubectl create` does it, which also takes hold of the server's defaults. */
  async function installByHand(name, ...objects) {
    await live.create(namespace(name));
    for (const each of objects)
      await live.cluster.create(
        { ...each, metadata: { ...each.metadata, namespace: name } },
        { fieldManager: "kubectl-client-side-apply" },
      );
  }

  test("an install made by hand is refused, then adopted without a restart, and later releases can remove its fields", async () => {
    live.publish({
      found: releases([withEnv(app(1), "A", "B"), service("app")], [withEnv(app(1), "A"), service("app")]),
    });
    await installByHand("found", withEnv(app(1), "A", "B"), service("app"));
    const before = [await live.get("Deployment", "found/app"), await live.get("Service", "found/app")];
    expect(await live.refused(3, "apply found@1.0.0")).toContain(
      "Deployment found/app, which found needs, was made by kubectl-client-side-apply",
    );
    expect((await live.run(0, "plan found@1.0.0 --adopt --diff")).stdout).toContain("~ Deployment found/app");
    await live.run(0, "apply found@1.0.0 --adopt");
    const after = [await live.get("Deployment", "found/app"), await live.get("Service", "found/app")];
    expect(after.map(({ spec, metadata }) => [spec, metadata.uid, metadata.generation])).toEqual(
      before.map(({ spec, metadata }) => [spec, metadata.uid, metadata.generation]),
    );
    await live.run(0, "apply found@2.0.0");
    expect(await envOf("found/app")).toEqual(["A"]);
  });

  test("a failed adoption deletes nothing, and puts everything back", async () => {
    live.publish({ botched: releases([app("unpullable"), configMap("c", { a: "new" }), configMap("added")]) });
    await installByHand("botched", withEnv(app(1), "A"), configMap("c", { a: "old", b: "mine" }));
    const state = async () =>
      [await live.get("Deployment", "botched/app"), await live.get("ConfigMap", "botched/c")].map(
        ({ spec, data, metadata }) => [spec, data, metadata.uid, metadata.labels],
      );
    const before = await state();
    const { stdout } = await live.run(1, "apply botched --adopt --timeout 1s");
    expect(stdout).toContain(`changes what is running (${images.good} → ${images.unpullable})`);
    expect([await state(), await live.get("ConfigMap", "botched/added"), await live.versions()]).toEqual([
      before,
      undefined,
      {},
    ]);
  });

  test("rolling an adoption back gives the objects back, and deletes none", async () => {
    live.publish({ lent: releases([app(1), configMap("added")]) });
    expect((await live.run(0, "plan lent --adopt")).stdout).toContain("installs a second copy");
    await installByHand("lent", app(1));
    await live.run(0, "apply lent --adopt");
    await live.run(0, "rollback");
    expect([
      (await live.get("Deployment", "lent/app")).metadata.labels,
      await live.get("ConfigMap", "lent/added"),
    ]).toEqual([undefined, undefined]);
  });

  test("an object and a CRD that move to another add-on are not deleted on the way, there or back", async () => {
    const moving = [configMap("moving", {}, { namespace: "default" }), crd("Mover")];
    live.publish({ giver: releases(moving, [configMap("other")]), taker: releases(moving) });
    await live.run(0, "apply giver@1.0.0");
    const state = async () =>
      [
        await live.get("ConfigMap", "default/moving"),
        await live.get("CustomResourceDefinition", "movers.example.com"),
      ].map(({ metadata }) => [metadata.uid, metadata.labels["addonctl.dev/addon"]]);
    const before = await state();
    expect(await live.refused(3, "apply taker")).toContain("belongs to the add-on giver");
    await live.run(0, "apply giver@2.0.0 taker");
    expect(await state()).toEqual(before.map(([uid]) => [uid, "taker"]));
    await live.run(0, "rollback");
    expect(await state()).toEqual(before);
  });

  test("a Namespace is shared, and pruning goes by the revision, not by labels", async () => {
    const tenant = (name) => ({
      namespace: "shared",
      ...releases([namespace("shared", { labels: { [name]: "here" } }), configMap(name)]),
    });
    live.publish({ one: tenant("one"), two: tenant("two") });
    await live.run(0, "apply one two");
    expect([await live.steps("one two"), (await live.get("Namespace", "shared")).metadata.labels]).toMatchObject([
      [],
      { one: "here", two: "here" },
    ]);
    await live.create(configMap("copy", {}, { namespace: "shared", labels: { "addonctl.dev/addon": "one" } }));
    await live.run(0, "remove one");
    expect([await live.get("ConfigMap", "shared/one"), Boolean(await live.get("ConfigMap", "shared/copy"))]).toEqual([
      undefined,
      true,
    ]);
  });

  test("an object that comes under a new API version is not pruned", async () => {
    const scaler = (apiVersion) =>
      object(apiVersion, "HorizontalPodAutoscaler", "h", {
        spec: { maxReplicas: 2, scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "none" } },
      });
    live.publish({ versioned: releases([scaler("autoscaling/v1")], [scaler("autoscaling/v2")]) });
    await live.run(0, "apply versioned@1.0.0");
    await live.run(0, "apply versioned@2.0.0");
    expect([live.proxy.writes().filter(({ method }) => method === "DELETE"), await live.steps("versioned")]).toEqual([
      [],
      [],
    ]);
  });
});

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

describe("health", () => {
  test("what cannot turn ready by itself is healthy, with a note", async () => {
    const waiting = object("storage.k8s.io/v1", "StorageClass", "waiting", {
      provisioner: "example.com/none",
      volumeBindingMode: "WaitForFirstConsumer",
    });
    const nowhere = daemonSet("nowhere");
    nowhere.spec.template.spec.nodeSelector = { none: "true" };
    const objects = (image) => [
      waiting,
      claim("waiting"),
      nowhere,
      service("outside", { type: "LoadBalancer" }),
      daemonSet("manual", { image, updateStrategy: { type: "OnDelete" } }),
    ];
    live.publish({ idle: releases(objects(images.good), objects("example.com/app:2")) });
    await live.run(0, "apply idle@1.0.0 --timeout 60s");
    expect((await live.run(0, "apply idle@2.0.0 --timeout 60s")).stderr).toMatch(/DaemonSet idle\/manual: .*delet/i);
  });

  test("an evicted pod beside enough ready ones fails no upgrade", async () => {
    live.publish({ evicted: releases([app(1)], [app(2)]) });
    await live.run(0, "apply evicted@1.0.0");
    const [{ metadata }] = await live.cluster.list({ apiVersion: "v1", kind: "Pod" }, { namespace: "evicted" });
    const status = { phase: "Failed", reason: "Evicted", conditions: [{ type: "Ready", status: "False" }] };
    await live.patch("Pod", `evicted/${metadata.name}`, { status }, { subresource: "status" });
    await live.run(0, "apply evicted@2.0.0");
    expect((await live.get("Pod", `evicted/${metadata.name}`)).status.phase).toBe("Failed");
    expect((await live.run(0, "status -o json")).json().addons[0].healthy).toBe(true);
  });

  test("a rolled-back StatefulSet loses its broken pod", async () => {
    live.publish({ stateful: releases([statefulSet("db")], [statefulSet("db", { image: images.unpullable })]) });
    await live.run(0, "apply stateful@1.0.0");
    await live.run(1, "apply stateful@2.0.0 --timeout 4s");
    expect((await live.get("Pod", "stateful/db-0")).spec.containers[0].image).toBe(images.good);
  });

  test("an aggregated API that is down stops no other add-on", async () => {
    const down = object("apiregistration.k8s.io/v1", "APIService", "v1.down.example.com", {
      spec: {
        group: "down.example.com",
        version: "v1",
        groupPriorityMinimum: 100,
        versionPriority: 100,
        insecureSkipTLSVerify: true,
        service: { namespace: "default", name: "absent" },
      },
    });
    await live.create(down);
    await expect
      .poll(async () => (await live.cluster.discovery({ refresh: true })).unknownApiVersions, { timeout: 60_000 })
      .toContain("down.example.com/v1");
    live.publish({ beside: releases({ objects: [app(1)], requires: [{ api: "down.example.com/v1/Thing" }] }) });
    await live.run(0, "apply beside");
    await live.cluster.delete(ref("apiregistration.k8s.io/v1/APIService", "v1.down.example.com"));
  });
});

test("a release too large for one Secret is stored in parts, and rolls back whole", async () => {
  const bulky = (names) => names.map((name) => configMap(name, { blob: randomBytes(450_000).toString("base64") }));
  const first = bulky(["a", "b", "c"]);
  live.publish({ bulky: releases(first, bulky(["a"])) });
  await live.run(0, "apply bulky@1.0.0");
  expect(await live.get("Secret", "addonctl-system/bulky.v1.part1")).toBeDefined();
  await live.run(0, "apply bulky@2.0.0");
  await live.run(0, "rollback");
  expect((await live.get("ConfigMap", "bulky/c")).data).toEqual(first[2].data);
});
