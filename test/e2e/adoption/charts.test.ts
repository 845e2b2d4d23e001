// What a chart sees of a live cluster, and the changes of objects that need care.
import { compareSync } from "bcryptjs";
import { expect, test } from "vitest";
import { POD } from "../../../src/cluster/types.ts";
import { addonDocument } from "../../support/files.ts";
import { chartCatalog } from "../../support/helm.ts";
import { releases, useCluster } from "../../support/live.ts";
import { daemonSet, deployment, object, secret, service, serviceAccount, statefulSet } from "../../support/objects.ts";
import { readerKubeconfig } from "../../support/reader.ts";
import { template } from "../../support/rendering.ts";

const live = useCluster();
const entryOf = async (path, key) => atob((await live.get("Secret", path)).data[key]);

const KEEPING = `{{ $old := lookup "v1" "Secret" .Release.Namespace "db" }}
{{ $password := dig "data" "password" (randAlphaNum 20 | b64enc) $old | b64dec }}`;

test("lookup sees the cluster, so a rotated password stays, and no plan shows what it found", async () => {
  const files = {
    "templates/secret.yaml": template("Secret", "db", { password: "$password" }, KEEPING),
    "templates/config.yaml": template("ConfigMap", "config", {
      dsn: 'print "db://" (dig "data" "key" "" (lookup "v1" "Secret" "default" "outside") | b64dec | upper)',
      nodes: 'len (lookup "v1" "Node" "" "").items',
      version: ".Chart.Version",
      install: ".Release.IsInstall",
      beta: '.Capabilities.APIVersions.Has "policy/v1beta1"',
    }),
    "templates/own.yaml": [object("vault.example.com/v1", "Lock", "one", { annotations: { "helm.sh/hook": "test" } })],
  };
  live.catalog = chartCatalog("vault", [files, files]).root;
  await live.create(secret("outside", { key: "outside-marker" }, { namespace: "default" }));
  const first = await live.run(0, "plan vault@1.0.0 --diff");
  expect(live.proxy.writes()).toEqual([]);
  await live.run(0, "apply vault@1.0.0");
  expect((await live.get("ConfigMap", "vault/config")).data).toMatchObject({
    dsn: "db://OUTSIDE-MARKER",
    nodes: "1",
    install: "true",
    beta: "false",
  });

  await live.patch("Secret", "vault/db", { stringData: { password: "rotated-marker" } });
  await live.patch("Secret", "default/outside", { stringData: { key: "second-marker" } });
  const outputs = [first, await live.run(0, "plan vault@2.0.0 --diff"), await live.run(0, "apply vault@2.0.0 -o json")];
  expect(await entryOf("vault/db", "password")).toBe("rotated-marker");
  expect(JSON.stringify(outputs)).not.toMatch(/marker|takes back/i);

  // A repair with no catalog at hand cannot render, and keeps it too.
  await live.patch("Secret", "vault/db", { stringData: { password: "rotated-again" } });
  live.publish({ other: releases([]) });
  await live.run(0, "apply vault");
  expect([await entryOf("vault/db", "password"), await live.steps("vault")]).toEqual(["rotated-again", []]);
});

test("a lookup that the user may not make fails, as it would under Helm", async () => {
  const files = { "templates/a.yaml": template("ConfigMap", "a", { found: 'empty (lookup "v1" "Node" "" "")' }) };
  live.catalog = chartCatalog("nosy", [files]).root;
  const kubeconfig = await readerKubeconfig(live.sandbox, "no-nodes", ["addonctl.dev", "apiextensions.k8s.io"]);
  const role = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "ClusterRole", name: "no-nodes" };
  const secrets = { apiGroups: [""], resources: ["secrets", "namespaces"], verbs: ["get", "list"] };
  await live.cluster.patch(role, { rules: [...(await live.cluster.get(role)).rules, secrets] });
  expect(await live.refused(2, "plan nosy --diff --kubeconfig", kubeconfig)).toMatch(
    /lookup.*cannot list resource "nodes"/,
  );
});

test("a hash follows its password, and stays while that does", async () => {
  const files = {
    "templates/secret.yaml": template(
      "Secret",
      "auth",
      { given: "bcrypt .Values.password", made: "$made", ofMade: "bcrypt $made" },
      "{{ $made := randAlphaNum 12 }}",
    ),
  };
  live.catalog = chartCatalog("auth", [files]).root;
  const withPassword = (password) =>
    live.run(0, "apply -f", live.file(addonDocument("auth", { values: { password } })));
  await withPassword("first");
  const before = (await live.get("Secret", "auth/auth")).data;
  await live.cluster.delete({ apiVersion: "v1", kind: "Secret", namespace: "auth", name: "auth" });
  await withPassword("first");
  expect((await live.get("Secret", "auth/auth")).data).toEqual(before);
  await withPassword("second");
  expect(compareSync("second", await entryOf("auth/auth", "given"))).toBe(true);
  expect((await live.get("Secret", "auth/auth")).data).toMatchObject({ made: before.made, ofMade: before.ofMade });
});

test("a renamed object makes way where the new one needs its port", async () => {
  const agent = (name) => {
    const set = daemonSet(name);
    set.spec.template.spec.containers[0].ports = [{ containerPort: 80, hostPort: 8080 }];
    return [set, service(name, { type: "NodePort", ports: [{ port: 80, nodePort: 31080 }] })];
  };
  live.publish({ agent: releases(agent("old"), agent("new")) });
  await live.run(0, "apply agent@1.0.0");
  await live.run(0, "apply agent@2.0.0 --timeout 20s");
  expect([
    await live.get("DaemonSet", "agent/old"),
    (await live.get("DaemonSet", "agent/new")).status.numberReady,
  ]).toEqual([undefined, 1]);
  await live.run(0, "rollback --timeout 20s");
  expect((await live.get("Service", "agent/old")).spec.ports[0].nodePort).toBe(31080);
});

const database = (name, storage = "1Gi") => {
  const spec = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage } } };
  return statefulSet(name, { replicas: 0, volumeClaimTemplates: [{ metadata: { name: "data" }, spec }] });
};

test.each([
  ["new-volume", [database("old")], [database("new")], /StatefulSet \S+old gives way to StatefulSet \S+new/],
  [
    "new-address",
    [service("lb", { type: "LoadBalancer" })],
    [service("lb", { type: "LoadBalancer", loadBalancerClass: "example.com/nlb" })],
    /spec.loadBalancerClass of Service/,
  ],
])("%s is in the plan, and refused until it is accepted", async (code, before, after, loss) => {
  live.publish({ [code]: releases(before, after) });
  await live.run(0, `apply ${code}@1.0.0`);
  expect((await live.run(0, `plan ${code}@2.0.0`)).stdout).toMatch(loss);
  const [remedy] = /--accept \S+/.exec(await live.refused(3, `apply ${code}@2.0.0`));
  await live.run(0, `apply ${code}@2.0.0 ${remedy}`);
});

test("a claim template grows once its StatefulSet is deleted, as the refusal says", async () => {
  live.publish({ grown: releases([database("db")], [database("db", "2Gi")]) });
  await live.run(0, "apply grown@1.0.0");
  expect(await live.refused(3, "apply grown@2.0.0")).toContain("--cascade=orphan");
  await live.cluster.delete(
    { apiVersion: "apps/v1", kind: "StatefulSet", namespace: "grown", name: "db" },
    { propagationPolicy: "Orphan" },
  );
  await expect.poll(() => live.get("StatefulSet", "grown/db"), { timeout: 20_000 }).toBeUndefined();
  await live.run(0, "apply grown@2.0.0");
  expect(JSON.stringify((await live.get("StatefulSet", "grown/db")).spec)).toContain("2Gi");
});

test("a pod's rights outlive it", async () => {
  live.publish({ tidy: releases([deployment("app"), serviceAccount("app")]) });
  await live.run(0, "apply tidy");
  const [{ metadata }] = await live.cluster.list(POD, { namespace: "tidy" });
  const hold = (finalizers) => live.patch("Pod", `tidy/${metadata.name}`, { metadata: { finalizers } });
  await hold(["example.com/cleaning-up"]);
  const removal = live.start("remove tidy");
  await expect.poll(() => removal.output.stderr, { timeout: 20_000 }).toContain("its pods are ending");
  expect(await live.get("ServiceAccount", "tidy/app")).toBeDefined();
  await hold(null);
  expect([(await removal.finished).status, await live.get("ServiceAccount", "tidy/app")]).toEqual([0, undefined]);
});
