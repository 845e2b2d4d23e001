import { execFileSync, execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { ADDON, CATALOG, CONFIG_MAP, EVENT, INSTALL_PLAN, LEASE } from "../../src/cluster/types.ts";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { installedPath } from "../../src/input/installation.ts";
import { refOf } from "../../src/model/object.ts";
import { bootstrap } from "../../src/state/bootstrap.ts";
import { newCache } from "../support/command.ts";
import { serveCatalog, startController, userOf } from "../support/controller.ts";
import { addonDocument, writeTree } from "../support/files.ts";
import { useCluster } from "../support/live.ts";
import { namespace, secret } from "../support/objects.ts";
import { chart, template } from "../support/rendering.ts";
import { eventually } from "../support/wait.ts";

const PASSWORD = 'XYZZY"pa<ss';
const VALUES = `
password: '${PASSWORD}'
word: XYZZYword
pin: 735911
key: "first-XYZZY-line\\nsecond-XYZZY-line\\n"
users: {XYZZYalice: admin}
`;
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/** Each template expression, with a telling part of what it gives. */
const FUNCTIONS = {
  plain: [".Values.password", "XYZZY"],
  number: [".Values.pin", "735911"],
  sum: ["add .Values.pin 1000", "736911"],
  json: ["toJson .Values.password", "XYZZY"],
  yaml: ["toYaml .Values.users", "XYZZY"],
  base64: ['printf "me:%s" .Values.password | b64enc', btoa(`me:${PASSWORD}`)],
  base32: ["b32enc .Values.word", "LBMVUWSZO5XXEZA"],
  hash: ["sha256sum .Values.password", sha256(PASSWORD).slice(0, 12)],
  lower: ["lower .Values.word", "xyzzy"],
  replaced: ['replace "Z" "q" .Values.word', "XYqqY"],
  cut: ["substr 2 9 .Values.word", "ZZYword"],
  query: ["urlquery .Values.password", "XYZZY"],
  config: ['printf "level: %s\\nkey: |%s" .Values.level (nindent 2 .Values.key)', "XYZZY"],
};
const MARKS = [...Object.values(FUNCTIONS).map(([, mark]) => mark), btoa(PASSWORD), btoa("XYZZYword"), "EDITED"];
const marksIn = (text) => MARKS.filter((mark) => text.includes(mark));

const inValues = (values) => ({ "values.yaml": values });
const withObject = (text) => ({ "templates/more.yaml": text });
const failing = (expression) => withObject(template("ConfigMap", "more", { a: expression }));
const workload = (image) => `
apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec: {containers: [{name: main, image: "${image}"}]}`;

/** Each way to fail, with the exit status and what the message has to go on saying. */
const FAILURES = {
  "helm-fails": {
    files: failing('fail (print "bad login " (b64enc .Values.password))'),
    says: /templates\/more\.yaml:\d+:\d+\): bad login \(hidden\)/,
  },
  "helm-checks": {
    files: failing('ternary "" "x" (contains "ZY" .Values.word) | required (print "weak: " (lower .Values.word))'),
    says: /templates\/more\.yaml:\d+:\d+\): weak: \(hidden\)/,
  },
  "helm-parses": {
    files: withObject("a: *{{ lower .Values.word }}"),
    says: /more\.yaml.*unknown anchor '\(hidden\)'/,
  },
  "chart-schema": {
    files: { "values.schema.json": JSON.stringify({ properties: { users: { additionalProperties: false } } }) },
    says: /users.*not allowed/,
  },
  "own-schema": {
    release: { valuesSchema: { properties: { users: { additionalProperties: false } } } },
    says: /values\.users\.\(hidden\) is unknown/,
  },
  "own-checks": {
    files: withObject(
      `{apiVersion: v1, kind: Pod, metadata: {name: a, annotations: {addonctl.dev/hook: {{ .Values.word }} }}}`,
    ),
    says: /unknown hook "\(hidden\)"/,
  },
  kustomize: {
    files: withObject(`{apiVersion: v1, kind: ConfigMap, metadata: {name: "c-{{ lower .Values.word }}"}}`),
    release: {
      patches: [{ target: { kind: "ConfigMap" }, patch: '[{"op": "replace", "path": "/metadata/name", "value": ""}]' }],
    },
    says: /the patches of kustomize 1\.0\.0 do not apply/,
  },
  "dry-run": {
    files: withObject(`
apiVersion: v1
kind: Service
metadata: {name: app, labels: {login: "{{ b64enc .Values.password }}"}}
spec: {ports: [{port: {{ add .Values.pin 1000 }} }]}`),
    status: 3,
    says: /spec\.ports\[0\]\.port: Invalid value: \(hidden\): must be between/,
  },
  unhealthy: {
    files: withObject(workload("example.com/{{ sha256sum .Values.password }}:unpullable")),
    status: 1,
    says: /container main: .*\(hidden\)/,
  },
  alias: { values: "a: 1\npassword: *XYZZY", says: /key values\.yaml:2:\d+: not valid YAML.*\n.*in quotes/ },
  tag: { values: "password: !XYZZY a", says: /key values\.yaml:1:\d+: not valid YAML.*\n.*in quotes/ },
};

function packageFiles(name, { files = {}, release = {} } = {}) {
  const entries = Object.fromEntries(Object.entries(FUNCTIONS).map(([key, [expression]]) => [key, expression]));
  const manifests = { helm: { chart: "chart" } };
  const releases = [
    { version: "1.0.0", manifests, ...release },
    ...(name === "vault" ? [{ version: "2.0.0", manifests, values: { level: "debug" } }] : []),
  ];
  return {
    [`${name}/package.yaml`]: { apiVersion: "addonctl.dev/v1", kind: "Package", name, releases },
    ...chart(
      {
        ...inValues("level: info"),
        "templates/settings.yaml": template("ConfigMap", "settings", { level: ".Values.level", ...entries }),
        ...files,
      },
      { directory: `${name}/chart` },
    ),
  };
}

const named = `{apiVersion: v1, kind: ConfigMap, metadata: {name: "of-{{ lower .Values.word }}"}, data: {a: b}}`;
const catalog = writeTree(
  Object.assign(
    packageFiles("vault", { files: { ...withObject(named), "templates/app.yaml": workload("example.com/app:1") } }),
    ...Object.entries(FAILURES).map(([name, failure]) => packageFiles(name, failure)),
  ),
);

const live = useCluster({ kubernetes: "1.34" });
const specOf = (name, more = {}) => ({ version: "1.0.0", timeout: "3s", valuesFrom: [{ secret: name }], ...more });
const plant = (name, values = VALUES) => live.create(secret(name, inValues(values), { namespace: "addonctl-system" }));

let env = {};
beforeEach(async () => {
  env = { ...newCache(), TMPDIR: writeTree(), ADDONCTL_DEBUG: "1" };
  await bootstrap(live.cluster);
  await live.cluster.discovery({ refresh: true });
});

/** Runs the command, and gives its output, which holds no mark. */
async function run(status, words, ...more) {
  const result = await live.sandbox.addonctl([...words.split(" "), ...more], { env });
  const output = result.stdout + result.stderr;
  expect(result.status, output).toBe(status);
  expect(marksIn(output), `${words}\n${output}`).toEqual([]);
  return output;
}

const filesBelow = (directory) =>
  readdirSync(directory, { withFileTypes: true }).flatMap((entry) => {
    const path = join(directory, entry.name);
    return entry.isDirectory() ? filesBelow(path) : entry.isFile() ? [path] : [];
  });

/** Looks in all that addonctl writes, but for Secrets and the add-ons' own objects. */
async function expectNothingLeft() {
  const lists = await Promise.all([
    ...[ADDON, INSTALL_PLAN, CATALOG, LEASE].map((type) => live.cluster.list(type)),
    live.cluster.list(CONFIG_MAP, { namespace: "addonctl-system" }),
    live.cluster.list(EVENT, { fieldSelector: "source=addonctl" }),
    live.cluster.list({ apiVersion: "v1", kind: "Secret" }, { namespace: "addonctl-system", metadataOnly: true }),
  ]);
  for (const object of lists.flat()) expect(marksIn(JSON.stringify(object)), JSON.stringify(object)).toEqual([]);
  expect(readdirSync(env.TMPDIR)).toEqual([]);
  for (const file of filesBelow(env.XDG_CACHE_HOME)) expect(marksIn(readFileSync(file, "latin1")), file).toEqual([]);
}

async function editByHand(path, more = {}) {
  const { data } = await live.get("ConfigMap", path);
  const edited = Object.keys(FUNCTIONS).map((key) => [key, `${data[key]} EDITED`]);
  await live.patch("ConfigMap", path, { data: { ...Object.fromEntries(edited), ...more } });
}

test("what template functions make of a secret value is hidden, and so is an edit of it", async () => {
  await plant("vault");
  const wanted = ["-f", live.file(addonDocument("vault", specOf("vault", { timeout: "2m" }))), "--catalog", catalog];
  const diff = await run(0, "plan --diff", ...wanted);
  expect(diff).toContain('data.level: "info"');
  expect(diff).toContain('data.number: "(hidden)"');
  await run(0, "apply --yes", ...wanted);
  const { data } = await live.get("ConfigMap", "vault/settings");
  for (const [key, [, mark]] of Object.entries(FUNCTIONS)) expect(data[key]).toContain(mark);

  await editByHand("vault/settings", { level: "trace" });
  await live.patch("ConfigMap", "vault/of-xyzzyword", { data: { a: "c" } });
  for (const format of ["json", "markdown", "html"])
    await run(0, `plan vault@2 --diff -o ${format} --catalog`, catalog);
  expect(await run(0, "plan vault@2 --diff --catalog", catalog)).toContain('data.level: "trace" → "debug"');
  expect(await run(0, "status vault -o json --catalog", catalog)).toContain("data.config");
  await run(0, "rehearse vault@2 --catalog", catalog);
  await run(0, "apply vault@2 --yes --catalog", catalog);
  const [, { overwritten }] = JSON.parse(await run(0, "history vault -o json")).revisions;
  expect(overwritten).toContainEqual({ object: "ConfigMap vault/settings", field: "data.level", value: "trace" });
  expect(overwritten).toContainEqual({ object: "ConfigMap vault/settings", field: "data.hash", value: "(hidden)" });
  for (const words of ["show run-2", "snapshot", "rollback --yes"]) await run(0, words);
  await expectNothingLeft();
  await run(0, "remove vault --yes");
  await expectNothingLeft();
});

test("so is what they make of the secret values of an adopted Helm release", async () => {
  const entries = { level: ".Values.level", hash: FUNCTIONS.hash[0], sum: "add .Values.token 1000" };
  const files = chart({ "templates/a.yaml": template("ConfigMap", "settings", entries) }, { directory: "safe/chart" });
  const releases = [{ version: "1.0.0", manifests: { helm: { chart: "chart" } } }];
  const own = writeTree({
    ...files,
    "safe/package.yaml": { apiVersion: "addonctl.dev/v1", kind: "Package", name: "safe", releases },
  });
  const values = live.file({ level: "info", password: PASSWORD, token: 735911 });
  const install = [
    "install",
    "safe",
    join(own, "safe/chart"),
    "--namespace=safe",
    "--create-namespace",
    `--values=${values}`,
  ];
  execFileSync(await findBinary("helm"), [...install, `--kubeconfig=${live.sandbox.kubeconfig}`], { stdio: "pipe" });
  await live.patch("ConfigMap", "safe/settings", { data: { level: "trace", hash: "EDITED", sum: "EDITED" } });
  expect(await run(0, "plan safe --adopt --overwrite --diff --catalog", own)).toContain('data.level: "trace" → "info"');
  expect(await run(0, "plan safe --adopt --diff -o json --catalog", own)).toContain("value: trace");
  await run(0, "apply safe --adopt --yes --catalog", own);
  await expectNothingLeft();
});

test.each(Object.entries(FAILURES))("the failure %s names its place, and no secret", async (name, failure) => {
  await plant(name, failure.values);
  const wanted = live.file(addonDocument(name, specOf(name)));
  expect(await run(failure.status ?? 2, "apply --yes -o json -f", wanted, "--catalog", catalog)).toMatch(failure.says);
  await expectNothingLeft();
});

test("the controller tells of edits and failures in its log, statuses, plans and Events, and of no secret", async () => {
  const [served, user] = [await serveCatalog(catalog), userOf(live.sandbox)];
  await live.create(served.document);
  const controller = await startController(live.sandbox, [], env);
  try {
    await plant("vault");
    await user.wish("vault", specOf("vault", { namespace: "watched", timeout: "2m" }));
    await eventually(async () => expect(await user.standing("vault")).toBe("1.0.0 Healthy"));
    await editByHand("watched/settings");
    await eventually(async () => expect((await user.addon("vault")).status.revision).toBe(2));
    for (const [name, { values }] of Object.entries(FAILURES)) {
      await plant(name, values);
      await user.wish(name, specOf(name));
    }
    for (const [name, { says }] of Object.entries(FAILURES))
      await eventually(async () => expect((await user.condition(name))?.message).toMatch(says));
  } finally {
    await controller.stop();
    await live.cluster.delete(refOf(served.document));
    served.stop();
  }
  expect(controller.output.stderr).toContain("(hidden)");
  expect(marksIn(controller.output.stdout + controller.output.stderr)).toEqual([]);
  await expectNothingLeft();
});

test.each([
  ["helm", "SIGINT"],
  ["helm", "SIGKILL"],
  ["kustomize", "SIGINT"],
  ["kustomize", "SIGTERM"],
])("no file holds a secret after %s was rendering at a %s", async (program, signal) => {
  const bin = writeTree({
    [program]: `#!/bin/sh
[ "$1" = version ] && exec "${await findBinary(program)}" "$@"
touch "$0.started"
while kill -0 $PPID; do sleep 0.1; done`,
  });
  chmodSync(join(bin, program), 0o755);
  await plant("kustomize");
  const args = ["plan", "-f", live.file(addonDocument("kustomize", specOf("kustomize"))), "--catalog", catalog];
  const { child, finished } = live.sandbox.start(args, { env: { ...env, PATH: bin + delimiter + process.env.PATH } });
  await eventually(() => expect(existsSync(join(bin, `${program}.started`))).toBe(true));
  child.kill(signal);
  await finished;
  for (const file of filesBelow(env.TMPDIR)) expect(marksIn(readFileSync(file, "utf8")), file).toEqual([]);
  if (signal !== "SIGKILL") await expectNothingLeft();
});

test("the first release's revisions open and show no secret, and the changelog's commands clear its InstallPlans", async () => {
  const fixture = installedPath("test/fixtures/formats/v1-secrets");
  await live.create(namespace("vault"));
  await live.cluster.delete({ ...CONFIG_MAP, namespace: "vault", name: "settings" });
  for (const { status, ...object } of JSON.parse(readFileSync(join(fixture, "cluster.json"), "utf8"))) {
    await live.cluster.apply(object);
    if (status) await live.cluster.patch(refOf(object), { status }, { subresource: "status" });
  }
  const { login } = (await live.get("ConfigMap", "vault/settings")).data;
  expect(await run(0, "history vault")).toContain(
    'overwrote data.config of ConfigMap vault/settings, which was "(hidden)"',
  );

  expect(marksIn(JSON.stringify(await live.cluster.list(INSTALL_PLAN)))).toContain("XYZZY");
  const commands = readFileSync(installedPath("CHANGELOG.md"), "utf8").match(
    /^ *kubectl delete (installplans|events).*/gm,
  );
  const PATH = dirname(await findBinary("kubectl")) + delimiter + process.env.PATH;
  execSync(commands.join(" && "), { env: { PATH, HOME: writeTree(), KUBECONFIG: live.sandbox.kubeconfig } });
  await expectNothingLeft();

  await live.patch("ConfigMap", "vault/settings", { data: { login: `${login}EDITED`, pin: "736911" } });
  const diff = await run(0, "plan vault@2 --diff --catalog", join(fixture, "catalog"));
  expect(diff).toContain('data.colour: "(hidden)" → "blue"');
  expect(diff).not.toContain(login);
  await run(0, "apply vault@2 --yes --catalog", join(fixture, "catalog"));
  for (const words of ["history vault", "rollback vault --yes"]) expect(await run(0, words)).not.toContain(login);
  expect((await live.get("ConfigMap", "vault/settings")).data.colour).toBe("red");
  await expectNothingLeft();
});
