// Adoption of what the real Helm has installed, and the way back to it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SECRET } from "../../../src/cluster/types.ts";
import { parseYaml, toYaml } from "../../../src/input/yaml.ts";
import { refOf } from "../../../src/model/object.ts";
import { listRevisions, readRevision, writeRevision } from "../../../src/state/revision.ts";
import { addonDocument, writeCatalog, writeTree } from "../../support/files.ts";
import { chartCatalog, contentOf, helm as runHelm } from "../../support/helm.ts";
import { useCluster } from "../../support/live.ts";
import { crd, deployment, object, service } from "../../support/objects.ts";
import { chart, template } from "../../support/rendering.ts";

const live = useCluster();
const helm = (words, ...more) => runHelm(live.sandbox, [...words.split(" "), ...more]);

const filesOf = (name) => ({
  "values.yaml": "tag: ''\ngreeting: hello\nreplicas: 1\ntoken: ''\n",
  "templates/crd.yaml": crd("Order", { group: `${name}.example.com` }),
  "templates/secret.yaml": template("Secret", "{{ .Release.Name }}", {
    password: "randAlphaNum 20",
    token: ".Values.token",
  }),
  "templates/config.yaml": template("ConfigMap", "{{ .Release.Name }}", {
    greeting: ".Values.greeting",
    revision: ".Release.Revision",
  }),
  "templates/service.yaml": service("{{ .Release.Name }}"),
  "templates/app.yaml": toYaml(
    deployment("{{ .Release.Name }}", {
      image: `example.com/${name}:{{ .Values.tag | default .Chart.AppVersion }}`,
      replicas: 7,
    }),
  ).replace("replicas: 7", "replicas: {{ .Values.replicas }}"),
});

async function installed(name, values = "greeting=ahoy,token=sesame-1234", fields = {}) {
  const catalog = chartCatalog(
    name,
    [filesOf(name), { ...filesOf(name), "templates/later.yaml": crd("Later", { group: `${name}.example.com` }) }],
    fields,
  );
  live.catalog = catalog.root;
  await helm(`install front -n ${name}-ns --create-namespace --wait --set ${values}`, catalog.chartAt("1.0.0"));
  return catalog;
}

const KINDS = ["Deployment", "Service", "ConfigMap", "Secret"];
const contents = (name) => Promise.all(KINDS.map(async (kind) => contentOf(await live.get(kind, `${name}-ns/front`))));
const records = async (name) =>
  (await live.cluster.list(SECRET, { namespace: `${name}-ns`, labelSelector: "owner=helm" })).map(
    ({ metadata, data }) => [metadata.name, metadata.labels, data],
  );
const configOf = async (name) => (await live.get("ConfigMap", `${name}-ns/front`)).data;

test("a release is adopted unchanged with its values in the Addon, and a rollback restores Helm's record", async () => {
  const { chartAt } = await installed("till");
  await helm("upgrade front -n till-ns --wait", chartAt("1.0.0"));
  const [before, recorded] = [await contents("till"), await records("till")];
  const adoption = await live.run(0, "apply till --adopt");
  expect([await contents("till"), await records("till")]).toEqual([before, []]);
  expect(await runHelm(live.sandbox, ["uninstall", "front", "-n", "till-ns"], 1)).toContain("not found");
  const { spec } = await live.get("Addon", "till");
  expect(spec).toMatchObject({
    namespace: "till-ns",
    releaseName: "front",
    values: { greeting: "ahoy" },
    valuesFrom: [{ secret: "till-adopted-values" }],
  });
  expect(spec.patches).toBeUndefined();
  expect(await live.steps("till")).toEqual([]);

  const values = await live.run(0, "values till");
  expect(values.stdout).toMatch(
    /greeting +Addon, carried by its adoption +"ahoy"\nreplicas +chart till +1\n.*\ntoken +Secret till-adopted-values +"\(hidden\)"/,
  );
  expect(JSON.stringify([adoption, values, spec])).not.toContain("sesame");

  // The revision goes on from Helm's, and a file that only names the release drops no value.
  await live.run(0, "apply -f", live.file(addonDocument("till", { version: "2.0.0", releaseName: "front" })));
  expect(await configOf("till")).toEqual({ greeting: "ahoy", revision: "3" });
  expect((await contents("till"))[3]).toEqual(before[3]);

  expect((await live.run(0, "rollback till --to 0")).stdout).toContain("give back");
  const specs = (all) => all.map(({ spec, data, uid }) => [spec, data, uid]);
  expect([specs(await contents("till")), await records("till"), await live.versions()]).toEqual([
    specs(before),
    recorded,
    {},
  ]);
  await helm("upgrade front -n till-ns --wait", chartAt("2.0.0"));
  expect(await configOf("till")).toEqual({ greeting: "ahoy", revision: "3" });
});

test("one command hands an add-on to Helm, whose upgrade keeps its values and its edits", async () => {
  const { chartAt } = await installed("shop");
  await live.patch("Service", "shop-ns/front", { metadata: { annotations: { internal: "true" } } });
  await live.run(0, "apply shop@2.0.0 --adopt");
  await live.cluster.discovery({ refresh: true });
  await live.create(object("shop.example.com/v1", "Order", "one", { namespace: "shop-ns" }));
  const before = await contents("shop");
  expect((await live.run(0, "hand-over shop")).stdout).toMatch(/give back +shop +2\.0\.0/);
  expect(await contents("shop")).toEqual(before);
  expect(JSON.parse(await helm("list -n shop-ns -o json"))).toMatchObject([
    { name: "front", chart: "shop-2.0.0", status: "deployed" },
  ]);
  expect((await live.get("Addon", "shop")).spec).toEqual({
    managed: false,
    namespace: "shop-ns",
    releaseName: "front",
  });

  await helm("upgrade front -n shop-ns --wait", chartAt("2.0.0"));
  expect(await configOf("shop")).toEqual({ greeting: "ahoy", revision: "3" });
  expect((await live.get("Service", "shop-ns/front")).metadata.annotations.internal).toBe("true");
  await helm("rollback front -n shop-ns --wait");
  expect((await contents("shop"))[3].data).toEqual(before[3].data);
  expect((await live.run(0, "status -o json")).json().addons.filter(({ name }) => name === "shop")).toMatchObject([
    { name: "shop", version: "2.0.0", wish: { managed: false } },
  ]);

  await live.run(0, "apply shop --adopt");
  expect([await records("shop"), (await live.get("shop.example.com/v1/Order", "shop-ns/one")).kind]).toEqual([
    [],
    "Order",
  ]);
});

test("of a failed upgrade, the values that were really applied are carried", async () => {
  const { chartAt } = await installed("slow");
  const upgrade = (set) =>
    runHelm(
      live.sandbox,
      ["upgrade", "front", chartAt("1.0.0"), "-n", "slow-ns", "--wait", "--timeout=2s", "--set", set],
      1,
    );
  await upgrade("greeting=applied,tag=1.0.0-unpullable");
  await live.run(0, "apply slow --adopt");
  expect((await live.get("Addon", "slow")).spec.values).toEqual({ greeting: "applied", tag: "1.0.0-unpullable" });
  expect((await live.get("Addon", "slow")).status.healthy).toBe(false);
  expect(await live.refused(3, "apply slow@2.0.0")).toContain("its image keeps the tag 1.0.0-unpullable");
});

test("of an upgrade that failed before it applied anything, the earlier values are carried", async () => {
  await installed("early");
  const hook = deployment("hook", { annotations: { "helm.sh/hook": "pre-upgrade" }, replicas: -1 });
  const broken = chartCatalog("early", [{ ...filesOf("early"), "templates/hook.yaml": hook }]).chartAt("1.0.0");
  await runHelm(live.sandbox, ["upgrade", "front", broken, "-n", "early-ns", "--set", "greeting=never"], 1);
  await live.run(0, "apply early --adopt");
  const { spec } = await live.get("Addon", "early");
  expect([spec.values, spec.patches, await records("early")]).toEqual([{ greeting: "ahoy" }, undefined, []]);
});

test("a chart version that the catalog lacks is adopted from Helm's record, and upgrades from there", async () => {
  const files = {
    ...filesOf("odd"),
    "Chart.yaml": { apiVersion: "v2", name: "odd", version: "1.0.4", appVersion: "1.0.4" },
  };
  await helm(
    "install front -n odd-ns --create-namespace --wait --set greeting=ahoy",
    `${writeTree(chart(files, { directory: "odd" }))}/odd`,
  );
  await live.patch("Deployment", "odd-ns/front", { spec: { minReadySeconds: 1 } });
  live.catalog = chartCatalog("odd", [filesOf("odd"), filesOf("odd")]).root;
  const before = await contents("odd");
  await live.run(0, "apply odd --adopt");
  expect([await contents("odd"), await live.versions(), await live.steps("odd")]).toEqual([
    before,
    { odd: "1.0.4" },
    [],
  ]);
  await live.run(0, "apply odd@2.0.0");
  const after = await contents("odd");
  expect([after[0].spec.minReadySeconds, await live.imageOf("odd-ns/front"), after[3]]).toEqual([
    1,
    "example.com/odd:2.0.0",
    before[3],
  ]);
});

test("an edited file with a password in it stays out of the Addon, and still follows the values", async () => {
  const file = 'print "[server]\\ndomain = " .Values.domain "\\n\\n[paths]\\ndata = /var\\n"';
  const { root, chartAt } = chartCatalog("ini", [{ "templates/a.yaml": template("ConfigMap", "front", { file }) }]);
  live.catalog = root;
  await helm("install front -n ini-ns --create-namespace --set domain=a.example", chartAt("1.0.0"));
  await live.patch("ConfigMap", "ini-ns/front", {
    data: { file: `${(await configOf("ini")).file}password = sesame-1234\n` },
  });
  await live.run(0, "apply ini --adopt");
  const wanted = live.file(addonDocument("ini", { values: { domain: "b.example" } }));
  const outputs = [await live.run(0, "plan --diff -f", wanted), await live.run(0, "apply -f", wanted)];
  expect((await configOf("ini")).file).toMatch(/b\.example[\s\S]*password = sesame-1234/);
  expect(JSON.stringify([outputs, await live.get("Addon", "ini")])).not.toContain("sesame");
  await live.run(0, "hand-over ini");
  expect(await live.get("Secret", "addonctl-system/ini-adopted-values")).toBeUndefined();
  expect((await live.run(0, "history ini")).stdout).toMatch(/adopt[\s\S]*give back/);
});

test("of two releases of one chart, the plan says which it takes", async () => {
  await installed("twice");
  const { "templates/crd.yaml": _, ...files } = filesOf("twice");
  await helm("install back -n twice-other --create-namespace", chartCatalog("twice", [files]).chartAt("1.0.0"));
  expect((await live.run(0, "plan twice --adopt")).stdout).toContain(
    "twice is the install in twice-ns. Another runs in twice-other",
  );
});

test("a release that has only an add-on's CRDs is adopted with it, and is no add-on of its own from then on", async () => {
  const { "templates/crd.yaml": definition, ...rest } = filesOf("mesh");
  const base = chartCatalog("mesh-base", [{ "templates/crd.yaml": definition }]);
  await helm("install mesh-base -n mesh-ns --create-namespace", base.chartAt("1.0.0"));
  await helm("install front -n mesh-ns --wait", chartCatalog("mesh", [rest]).chartAt("1.0.0"));
  const { root } = chartCatalog("mesh", [filesOf("mesh"), filesOf("mesh")]);
  const versions = ["1.0.0", "2.0.0"];
  const mesh = versions.map((version) => ({
    version,
    manifests: { helm: { chart: version } },
    requires: [{ addon: "mesh-base", version: `>=${version}`, optional: true }],
  }));
  const facts = versions.map((version) => ({ version, chartVersion: version, manifests: undefined }));
  live.catalog = writeCatalog(
    { mesh: { releases: mesh }, "mesh-base": { detect: { images: [], charts: ["mesh-base"] }, releases: facts } },
    root,
  );
  const [file, saved] = [join(writeTree(), "addons.yaml"), join(writeTree(), "plan.json")];
  expect((await live.run(0, `scan --wanted ${file}`)).stderr).toContain("mesh-base is not written");
  const written = parseYaml(readFileSync(file, "utf8"), file).map(({ metadata }) => metadata.name);
  expect(written.filter((name) => name.startsWith("mesh"))).toEqual(["mesh"]);
  expect(await live.refused(3, "apply mesh mesh-base --adopt")).toContain("mesh-base becomes a part of mesh");

  await live.run(0, `plan mesh@2.0.0 --adopt --out ${saved}`);
  expect(JSON.parse(readFileSync(saved, "utf8")).spec.steps.map(({ addon }) => addon)).toEqual(["mesh", "mesh"]);
  await live.run(0, `apply --plan ${saved}`);
  expect(await live.imageOf("mesh-ns/front")).toBe("example.com/mesh:2.0.0");
  expect(await helm("list -q -n mesh-ns")).toBe("");
});

test("a subchart is refused, naming its parent", async () => {
  const own = chartCatalog("part", [filesOf("part")]);
  live.catalog = own.root;
  const files = Object.entries({
    ...filesOf("part"),
    "Chart.yaml": { apiVersion: "v2", name: "part", version: "1.0.0", appVersion: "1.0.0" },
  });
  const parent = {
    ...Object.fromEntries(files.map(([name, content]) => [`charts/part/${name}`, content])),
    "Chart.yaml": { apiVersion: "v2", name: "stack", version: "9.0.0" },
  };
  await helm("install front -n part-ns --create-namespace", writeTree(parent));
  expect(await live.refused(3, "apply part --adopt --released")).toContain(
    "the Helm release part-ns/front of the chart stack, as its subchart part",
  );
});

test("a package with both packagings is adopted from Helm as its chart, and stays one", async () => {
  const { root, chartAt } = await installed("both");
  const both = (version) => ({
    version,
    objects: [deployment("plain", { image: `example.com/both:${version}` })],
    chart: { helm: { chart: version } },
  });
  writeCatalog({ both: { releases: [both("1.0.0"), both("2.0.0"), { version: "3.0.0", objects: [] }] } }, root);
  await live.run(0, "apply both --adopt --latest");
  expect([await live.imageOf("both-ns/front"), await live.get("Deployment", "both-ns/plain")]).toEqual([
    "example.com/both:2.0.0",
    undefined,
  ]);
  expect(await live.refused(3, "apply both@3.0.0")).toContain("it keeps its packaging, chart");
  await live.run(0, "hand-over both");
  await helm("upgrade front -n both-ns", chartAt("2.0.0"));
});

test("the record that the first release left is named by status, and retired by the next run", async () => {
  await installed("old");
  const kept = await live.cluster.list(SECRET, { namespace: "old-ns", labelSelector: "owner=helm" });
  await live.run(0, "apply old --adopt");
  const [entry] = await listRevisions(live.cluster);
  const { packaging: _, adopted: _adopted, asFound: _asFound, ...revision } = await readRevision(live.cluster, entry);
  await writeRevision(live.cluster, { ...revision, found: [] });
  for (const { metadata, ...record } of kept)
    await live.cluster.create({ ...record, metadata: { ...metadata, uid: undefined, resourceVersion: undefined } });

  expect((await live.run(0, "status")).stdout).toContain("helm uninstall front would delete its objects");
  const before = await contents("old");
  await live.run(0, "apply");
  expect([await records("old"), await contents("old"), await live.steps("old")]).toEqual([[], before, []]);
});

test("what is out of its range is adopted as it runs, and a rollback goes back to that after an upgrade", async () => {
  const { root } = await installed("dated");
  const file = join(root, "dated/package.yaml");
  const [pkg] = parseYaml(readFileSync(file, "utf8"), file);
  pkg.releases[0].kubernetes = "<=1.20";
  writeFileSync(file, toYaml(pkg));
  const { stdout } = await live.run(0, "apply dated --adopt");
  expect([stdout, await live.imageOf("dated-ns/front")]).toEqual([
    expect.stringContaining("This stays unrepaired: dated 1.0.0"),
    "example.com/dated:1.0.0",
  ]);
  await live.run(0, "apply dated");
  await live.run(0, "rollback");
  await live.run(0, "apply dated@2.0.0");
  await live.run(0, "apply", "-f", live.file(addonDocument("dated", { values: { replicas: 2 } })));
  expect(await live.refused(3, "rollback dated --to 1")).toContain("--allow-unsupported dated");
  await live.run(0, "rollback dated --to 1 --allow-unsupported dated");
  expect(await live.imageOf("dated-ns/front")).toBe("example.com/dated:1.0.0");
});

test("a second copy beside a release of another name is refused until it is accepted", async () => {
  await live.create(object("v1", "Namespace", "twin-ns"), {
    ...deployment("first", { image: "example.com/twin:1.0.0" }),
    metadata: { name: "first", namespace: "twin-ns" },
  });
  const objects = [deployment("twin", { image: "example.com/twin:1.0.0" })];
  live.publish({ twin: { detect: { images: ["example.com/twin"] }, releases: [{ version: "1.0.0", objects }] } });
  expect(await live.refused(3, "apply twin")).toMatch(/twin, as Deployment twin-ns\/first.*--adopt.*second-copy:twin/s);
  await live.run(0, "apply twin --accept second-copy:twin");
});

test("an adoption whose manifests cannot be fetched is not planned as an install", async () => {
  await installed("remote");
  const manifests = { helm: { repo: "http://127.0.0.1:1", chart: "remote", version: "1.0.0" } };
  live.publish({ remote: { releases: [{ version: "1.0.0", manifests }] } });
  expect(await live.refused(1, "plan remote --adopt --offline")).toContain("is not in the cache");
});

test("what something else installed can be forgotten, or removed once it has gone, with no --catalog", async () => {
  const image = "registry.k8s.io/descheduler/descheduler:v0.33.0";
  const running = { ...deployment("desch", { image }), metadata: { name: "desch", namespace: "default" } };
  await live.create(running);
  live.catalog = "bundled";
  await live.run(
    0,
    "apply --allow-unsupported descheduler -f",
    live.file(addonDocument("descheduler", { managed: false })),
  );
  await live.patch("Addon", "descheduler", { status: { version: "0.33.0" } }, { subresource: "status" });
  await live.run(0, "remove descheduler --keep-objects");
  expect(await live.get("Addon", "descheduler")).toBeUndefined();
  expect(await live.get("Deployment", "default/desch")).toBeDefined();
  await live.run(0, "rollback");
  expect((await live.get("Addon", "descheduler")).spec.managed).toBe(false);
  await live.run(4, "remove descheduler");
  await live.cluster.delete(refOf(running));
  await live.run(0, "remove descheduler");
  expect(await live.versions()).toEqual({});
});
