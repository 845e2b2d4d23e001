import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { runBinary } from "../../src/fetch/binaries/run.ts";
import { connect, loadCatalog } from "../../src/index.ts";
import { parseYaml, toYaml } from "../../src/input/yaml.ts";
import { refOf } from "../../src/model/object.ts";
import { addonctl } from "../support/command.ts";
import { addonDocument, writeTree } from "../support/files.ts";
import { helm } from "../support/helm.ts";
import { releases, useCluster } from "../support/live.ts";
import { crd, daemonSet, deployment, object, secret, service } from "../support/objects.ts";
import { kubeconfigOf, readerKubeconfig, roleFor } from "../support/reader.ts";

const live = useCluster({ kubernetes: "1.31" });
const FLOW = "flowcontrol.apiserver.k8s.io";
const flow = (version, name) =>
  object(`${FLOW}/${version}`, "FlowSchema", name, { spec: { priorityLevelConfiguration: { name: "catch-all" } } });
const chartOf = (name, objects) =>
  writeTree({ "Chart.yaml": { apiVersion: "v2", name, version: "1.0.0" }, "templates/all.yaml": objects });
const drop = (...objects) => Promise.all(objects.map((each) => live.cluster.delete(refOf(each))));

async function kubectlApply(each) {
  const flags = ["--kubeconfig", live.sandbox.kubeconfig, "--cache-dir", writeTree(), "--validate=false"];
  const result = await runBinary(await findBinary("kubectl"), ["apply", "-f", "-", ...flags], { input: toYaml(each) });
  expect(result.status, result.stderr).toBe(0);
}

/** Each finding as `severity code subject`, with what its step moves. */
function brief({ findings, steps }) {
  return findings.map(({ severity, accepted, code, subject, step }) => {
    const { addon = "Kubernetes", to = "" } = steps?.find(({ id }) => id === step) ?? { addon: "-" };
    return `${accepted ? "accepted" : severity} ${code} ${subject} @ ${addon} ${to}`.trim();
  });
}
const blockers = (spec) => brief(spec).filter((line) => !line.startsWith("warning"));

describe("a hop that stops serving a version", () => {
  const [OLD, NEW] = ["v1beta1", "v1"].map((version) => `external-secrets.io/${version}`);
  const release = (version, versions, more = {}) => ({
    version,
    provides: versions.map((each) => `external-secrets.io/${each}/ExternalSecret`),
    objects: [crd("ExternalSecret", { group: "external-secrets.io", versions })],
    ...more,
  });
  const external = (apiVersion, name) => object(apiVersion, "ExternalSecret", name, { namespace: "default", spec: {} });
  const publish = () =>
    live.publish({
      "external-secrets": {
        releases: [
          release("0.16.1", ["v1beta1", "v1"]),
          release("0.16.2", ["v1beta1", "v1"]),
          release("0.17.0", ["v1"], { upgradesFrom: "0.16.2" }),
        ],
      },
    });
  const hop = "external-secrets@0.17.0";

  test("is blocked by a file at that version, with its line, until the file is changed", async () => {
    publish();
    await live.run(0, "apply external-secrets@0.16.1");
    const file = join(writeTree({ "apps/db.yaml": [secret("a"), external(OLD, "db")] }), "apps/db.yaml");
    const line = readFileSync(file, "utf8").split("\n").indexOf(`apiVersion: ${OLD}`) + 1;
    const [manifests, saved] = [["--manifests", join(file, "../..")], join(writeTree(), "plan.json")];

    const { spec } = (await live.run(7, `plan ${hop} --exit-code -o json --out`, saved, ...manifests)).json();
    expect(brief(spec)).toEqual([`blocker removed-api ${file} @ external-secrets 0.17.0`]);
    expect(spec.findings[0]).toMatchObject({
      place: { file, line },
      message: expect.stringContaining(`replacement is ${NEW}.`),
    });
    expect(await live.refused(3, `apply ${hop}`, ...manifests)).toContain(`${file}:${line}:1: ExternalSecret db`);
    // A saved plan keeps what was found in files that it is not given again.
    expect(await live.refused(3, "apply --plan", saved)).toContain(`${file}:${line}`);

    writeFileSync(file, toYaml(external(NEW, "db")));
    await live.run(0, "apply --dry-run --plan", saved, ...manifests);
    await live.run(0, "plan external-secrets@0.16.2");
    expect(live.proxy.calls.map(({ url }) => url).join()).not.toMatch(/helm|externalsecrets\?|metrics|nodes/);
    await live.run(0, "remove external-secrets --delete-data");
  });

  test("is blocked by an object's writer, looks again before the step, and records what was accepted", async () => {
    publish();
    await live.run(0, "apply external-secrets@0.16.1");
    await live.cluster.apply(external(NEW, "modern"), { fieldManager: "argocd-controller" });
    const own = { metadata: { finalizers: ["example.com/own"] } };
    await live.cluster.patch(refOf(external(OLD, "modern")), own, { fieldManager: "external-secrets" });
    // It comes once the run has been checked, while the step before the hop is taken.
    let planting = null;
    live.proxy.meddle = ({ isWrite, path }) => {
      if (isWrite && path.includes("/installplans/"))
        planting ??= live.cluster.apply(external(OLD, "late"), { fieldManager: "argocd-controller" });
      return planting?.then(() => undefined);
    };
    const paused = await live.run(4, `apply ${hop}`);
    live.proxy.reset();
    expect(paused.stderr).toMatch(
      /ExternalSecret default\/late is written by argocd-controller .* as external-secrets.io\/v1beta1/,
    );
    expect(await live.versions()).toEqual({ "external-secrets": "0.16.2" });

    const snapshot = live.file(parseYaml((await live.run(0, "scan")).stdout, "scan")[0]);
    const expected = ["blocker removed-api ExternalSecret/default/late @ external-secrets 0.17.0"];
    expect(brief((await live.run(7, `plan ${hop} -o json --snapshot`, snapshot)).json().spec)).toEqual(expected);
    const [catalog, library] = [await loadCatalog([live.catalog]), await connect(live.sandbox)];
    const planned = await library.plan(catalog, { targets: [{ name: "external-secrets", range: "0.17.0" }] });
    expect(brief(planned.spec)).toEqual(expected);
    await expect(library.execute(catalog, planned)).rejects.toMatchObject({ code: "unchecked", exitStatus: 3 });
    library.close();

    await live.refused(3, `apply ${hop} --accept removed-api:ExternalSecret/default/other`);
    const accept = "removed-api:ExternalSecret/default/late";
    const { metadata } = (await live.run(0, `apply ${hop} -o json --accept`, accept)).json();
    const journal = (await live.get("InstallPlan", metadata.name)).spec;
    expect([journal.options.accept, journal.steps.length]).toEqual([[accept], 2]);
    expect(brief(journal)).toEqual([expected[0].replace("blocker", "accepted")]);
    await live.cluster.patch(refOf(external(NEW, "modern")), { metadata: { finalizers: null } });
    await live.run(0, "remove external-secrets --delete-data");
  });
});

describe("a route to Kubernetes 1.32", () => {
  const route = "--to-kubernetes 1.32";

  test("leaves out what an earlier step repairs, and names an add-on that none does", async () => {
    live.publish({
      mended: releases({ objects: [flow("v1beta3", "mended")], kubernetes: "<=1.31" }, [flow("v1", "mended")]),
      stuck: releases([flow("v1beta3", "stuck")]),
    });
    await live.run(0, "apply mended@1.0.0 stuck");
    const snapshot = live.file(parseYaml((await live.run(0, "scan")).stdout, "scan")[0]);
    for (const where of [[], ["--snapshot", snapshot]]) {
      const { spec } = (await live.run(7, `plan mended@* ${route} -o json`, ...where)).json();
      expect(blockers(spec)).toEqual(["blocker removed-api FlowSchema/stuck @ Kubernetes 1.32"]);
    }
    const accepting = live.file(addonDocument("stuck", { accept: ["removed-api"] }));
    await live.run(0, `plan mended@* ${route} -f`, accepting);
    await live.run(0, "remove mended stuck");
  });

  test("pauses before the hook for what has come since the run began", async () => {
    live.publish({ early: releases([secret("early")]) });
    const mark = join(writeTree(), "started");
    let planting = null;
    live.proxy.meddle = ({ isWrite, path }) => {
      if (isWrite && path.includes("/installplans/")) planting ??= live.create(flow("v1beta3", "late"));
      return planting?.then(() => undefined);
    };
    const { stderr } = await live.run(4, `apply ${route} --kubernetes-hook`, `touch "${mark}"`);
    expect([stderr, existsSync(mark)]).toEqual([
      expect.stringContaining("FlowSchema late is written by kubectl"),
      false,
    ]);
    await drop(flow("v1", "late"));
  });
});

describe("a cluster with one case of each finding", () => {
  const PASSWORD = "correct-horse-battery";
  const ROUTE = "plan --to-kubernetes 1.33 --allow-unsupported kube-proxy --allow-unsupported gone -o json";
  const files = writeTree({ "flow.yaml": flow("v1beta3", "filed") });
  const down = { service: { namespace: "default", name: "gone" } };
  const proxy = daemonSet("kube-proxy", { namespace: "kube-system", image: "registry.k8s.io/kube-proxy:v1.29.9" });
  const planted = [
    flow("v1beta3", "applied"),
    proxy,
    deployment("web", { namespace: "default" }),
    object("policy/v1", "PodDisruptionBudget", "web", {
      namespace: "default",
      spec: { minAvailable: 1, selector: { matchExpressions: [{ key: "app", operator: "In", values: ["web"] }] } },
    }),
    service("gone", { namespace: "default" }),
    object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "gone", {
      webhooks: [
        {
          ...{ name: "gone.example.com", clientConfig: down, sideEffects: "None", admissionReviewVersions: ["v1"] },
          rules: [{ apiGroups: ["example.com"], apiVersions: ["*"], operations: ["CREATE"], resources: ["*"] }],
        },
      ],
    }),
    object("apiregistration.k8s.io/v1", "APIService", "v1.gone.example.com", {
      spec: { ...down, group: "gone.example.com", version: "v1", groupPriorityMinimum: 1, versionPriority: 1 },
    }),
    object("v1", "Node", "ancient"),
  ];
  const EXPECTED = [
    "blocker removed-api FlowSchema/applied @ Kubernetes 1.32",
    "blocker removed-api FlowSchema/by-kubectl @ Kubernetes 1.32",
    "blocker removed-api helm/default/shop @ Kubernetes 1.32",
    `blocker removed-api ${files}/flow.yaml @ Kubernetes 1.32`,
    "blocker version-skew kube-proxy @ Kubernetes 1.33",
    `warning removed-api ${FLOW}/v1beta3/PriorityLevelConfiguration @ Kubernetes 1.32`,
    "warning version-skew kubelet/1.28 @ Kubernetes 1.32",
    "warning api-unavailable APIService/v1.gone.example.com @ Kubernetes 1.32",
    "warning disruption-budget PodDisruptionBudget/default/web @ Kubernetes 1.32",
    "warning webhook-down ValidatingWebhookConfiguration/gone @ Kubernetes 1.32",
    "warning drain-risk single-replica @ Kubernetes 1.32",
    "warning ending-feature amazon-linux-2 @ Kubernetes 1.33",
    "warning end-of-life kubernetes @ Kubernetes 1.33",
  ];

  beforeAll(async () => {
    live.publish({ other: releases([]) });
    await live.create(...planted);
    const nodeInfo = { kubeletVersion: "v1.28.9", osImage: "Amazon Linux 2" };
    await live.patch("Node", "ancient", { status: { nodeInfo } }, { subresource: "status" });
    await kubectlApply(flow("v1beta3", "by-kubectl"));
    const shop = chartOf("shop", [flow("v1beta3", "shop"), secret("shop", { password: "{{ .Values.password }}" })]);
    await helm(live.sandbox, ["install", "shop", shop, "--set", `password=${PASSWORD}`]);
    await live.cluster.request(`/apis/${FLOW}/v1beta3/prioritylevelconfigurations`);

    // These have been mended as a user would mend them, which leaves the old version in their managedFields.
    for (const version of ["v1beta3", "v1"]) {
      await kubectlApply(flow(version, "mended-by-kubectl"));
      await live.create(flow(version, "mended-on-server"));
      await helm(live.sandbox, [
        "upgrade",
        "--install",
        "mended",
        chartOf("mended", [flow(version, "mended-by-helm")]),
      ]);
    }
    return async () => {
      await drop(
        ...planted,
        ...["by-kubectl", "mended-by-kubectl", "mended-on-server"].map((name) => flow("v1", name)),
      );
      await helm(live.sandbox, ["uninstall", "shop", "mended"]);
    };
  });

  test("has each found at its step, live and from a snapshot that holds no secret", async () => {
    const { spec } = (await live.run(7, ROUTE, "--manifests", files)).json();
    expect(brief(spec).sort()).toEqual(EXPECTED.toSorted());
    expect(spec.findings.find(({ subject }) => subject === "helm/default/shop").message).toContain(
      `records FlowSchema shop as ${FLOW}/v1beta3, which Kubernetes 1.32 stops serving. Its replacement is ${FLOW}/v1.`,
    );
    expect(live.proxy.calls.filter(({ path }) => path.includes("v1beta3"))).toEqual([]);

    for (const command of ["scan", "snapshot"]) {
      const { stdout } = await live.run(0, command);
      expect(stdout).not.toMatch(new RegExp(`${PASSWORD}|${btoa(PASSWORD).slice(0, 20)}`));
      const file = join(writeTree({ "cluster.yaml": stdout }), "cluster.yaml");
      const offline = (await live.run(7, ROUTE, "--manifests", files, "--snapshot", file)).json().spec;
      expect(offline.findings).toEqual(spec.findings);
    }
  });

  test("is not upgradeable, and has no run that would wait for its kubelet", async () => {
    const report = (await live.run(0, "status -o json")).json();
    expect(report.upgradeability.upgradeable).toBe(false);
    expect(blockers(report)).toEqual([
      "blocker removed-api FlowSchema/applied @ -",
      "blocker removed-api FlowSchema/by-kubectl @ -",
      "blocker removed-api helm/default/shop @ -",
      "blocker version-skew kubelet/1.28 @ -",
    ]);
  });

  test("shows all of it to the role in deploy/reader.yaml, and tells a lesser one what it lacks", async () => {
    const roles = parseYaml(readFileSync(new URL("../../deploy/reader.yaml", import.meta.url), "utf8"), "reader.yaml");
    await live.create(
      ...roleFor(
        "inspector",
        "default",
        roles.flatMap(({ rules }) => rules),
      ),
    );
    const inspector = ["--kubeconfig", await kubeconfigOf(live.sandbox, "inspector")];
    const whole = (await live.run(7, ROUTE, "--manifests", files, ...inspector)).json().spec;
    expect(brief(whole).sort()).toEqual(EXPECTED.toSorted());

    const lesser = ["--kubeconfig", await readerKubeconfig(live.sandbox, "lesser", ["apps", "batch"])];
    const { findings } = (await live.run(7, ROUTE, ...lesser)).json().spec;
    const gaps = findings.filter(({ code }) => code === "not-checked");
    expect(gaps.map(({ severity, subject }) => `${severity} ${subject}`)).toEqual(
      expect.arrayContaining([
        "blocker flowschemas",
        "blocker nodes",
        "warning metrics",
        "warning poddisruptionbudgets",
      ]),
    );
    expect(gaps[0].message).toContain(`{apiGroups: ["${FLOW}"], resources: [flowschemas], verbs: [list]}`);
  });

  test("gets its snapshot in a fleet of which another cluster is down", async () => {
    const [config] = parseYaml(readFileSync(live.proxy.kubeconfig, "utf8"), "kubeconfig");
    const [{ context }] = config.contexts;
    config.clusters.push({ name: "down", cluster: { server: `${config.clusters[0].cluster.server}/down` } });
    config.contexts = [
      { name: "down", context: { ...context, cluster: "down" } },
      { name: "arn:aws:eks:cluster/up", context },
    ];
    live.proxy.meddle = ({ path }) => (path.startsWith("/down") ? "reset" : undefined);
    const [kubeconfig, out] = [join(writeTree({ config }), "config"), join(writeTree(), "fleet")];
    const contexts = config.contexts.flatMap(({ name }) => ["--context", name]);
    const { stdout } = await live.run(1, "scan --kubeconfig", kubeconfig, ...contexts, "--out", out);
    expect(stdout).toMatch(/^down .*Cannot reach the cluster/m);
    expect(readdirSync(out)).toEqual(["arn_aws_eks_cluster_up.yaml"]);
    const fleet = await addonctl([...ROUTE.split(" "), "--catalog", live.catalog, "--snapshot", out]);
    expect([fleet.status, blockers(fleet.json().clusters[0].result.spec).length]).toEqual([7, 4]);
  });
});
