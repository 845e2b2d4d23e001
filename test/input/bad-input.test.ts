import { once } from "node:events";
import { createServer } from "node:net";
import { delimiter } from "node:path";
import { expect, test } from "vitest";
import { addonctl } from "../support/command.ts";
import { writeCatalog, writeTree } from "../support/files.ts";

async function closedPort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const address = `127.0.0.1:${await closedPort()}`;
const head = (kind) => `apiVersion: addonctl.dev/v1\nkind: ${kind}\n`;
const addon = (name, spec = "") => `${head("Addon")}metadata:\n  name: ${name}\nspec:\n  ${spec}\n`;
const kubeconfig = (fields) => ({ apiVersion: "v1", kind: "Config", ...fields });
const context = (name, cluster) => ({ name, context: { cluster, user: "me" } });

const cwd = writeTree({
  "tabs.yaml": addon("web").replace("  name", "\tname"),
  "unquoted.yaml": addon("web", "version: >=1.0"),
  "name.yaml": `${addon("web")}---\n${addon("wbe")}`,
  "field.yaml": addon("web", "verison: 1.0.0"),
  "range.yaml": addon("web", 'version: ">=1.0, <2"'),
  "latin1.yaml": Buffer.from(`# café\n${addon("web")}`, "latin1"),
  "scalar.yaml": "web\n",
  "empty.yaml": "",
  "snapshot.yaml": `${head("ClusterSnapshot")}kubernetes: latest\n`,
  "cut.json": '{"apiVersion": "addonctl.dev/v1",\n "kind": "InstallPlan", "spec": {',
  "nested/web.yaml": addon("web"),
  "nested/team/db.yaml": addon("db"),
  "broken-config": "users:\n- name: me\n  user: {token: hunter2\nclusters: []\n",
  "serverless-config": kubeconfig({
    clusters: [{ name: "a", cluster: {} }],
    contexts: [context("a", "a")],
    "current-context": "a",
  }),
  contexts: kubeconfig({ "current-context": "first", contexts: [context("first", "closed")] }),
  clusters: kubeconfig({
    "current-context": "second",
    contexts: [context("first", "absent"), context("second", "closed")],
    clusters: [{ name: "closed", cluster: { server: `https://${address}` } }],
    users: [{ name: "me", user: { token: "hunter2" } }],
  }),
});
writeCatalog({ web: { releases: [{ version: "1.0.0" }] } }, `${cwd}/catalog`);

/** The error that the command prints as JSON, which must also be all that it says on standard error. */
async function failureOf(words, env = {}) {
  const { status, stderr, json } = await addonctl([...words.split(" "), "-o", "json"], { cwd, env });
  const { code, message, remedies } = json().error;
  expect(stderr).toBe(`${[`Error: ${message}`, ...remedies].join("\n  → ")}\n`);
  return [`${status} ${code}`, message, ...remedies].join("\n").replaceAll(address, "ADDRESS");
}
const planOf = (words) => failureOf(`plan ${words} --catalog catalog --kube-version 1.34`);

test("broken YAML or JSON", async () => {
  expect(await planOf("-f tabs.yaml")).toMatchInlineSnapshot(`
    "2 invalid-input
    tabs.yaml:4:1: not valid YAML: tab characters must not be used in indentation
    Indent with spaces, not tabs."
  `);
  expect(await planOf("-f unquoted.yaml")).toMatchInlineSnapshot(`
    "2 invalid-input
    unquoted.yaml:6:13: not valid YAML: a line break is expected
    Put the range in quotes, as in version: ">=1.2.0"."
  `);
  expect(await failureOf("apply --plan cut.json --yes")).toMatchInlineSnapshot(`
    "2 invalid-input
    cut.json:3:1: not valid YAML: unexpected end of the stream within a flow collection
    Check the indentation, quotes and brackets at that line and the one before it."
  `);
});

test("a file that is missing, not UTF-8, or of another kind", async () => {
  expect(await planOf("-f absent.yaml")).toMatchInlineSnapshot(`
    "2 invalid-input
    absent.yaml: no such file
    Check the path."
  `);
  expect(await planOf("-f latin1.yaml")).toMatchInlineSnapshot(`
    "2 invalid-input
    latin1.yaml: is not UTF-8 text
    Save it as UTF-8."
  `);
  expect(await planOf("-f scalar.yaml")).toMatchInlineSnapshot(`
    "2 invalid-input
    scalar.yaml:1:1: the document must be a map, not text
    Write it as a map."
  `);
  expect(await planOf("-f snapshot.yaml")).toMatchInlineSnapshot(`
    "2 invalid-input
    snapshot.yaml:2:1: -f takes no ClusterSnapshot
    Give it with --snapshot."
  `);
  expect(await planOf("name.yaml")).toMatchInlineSnapshot(`
    "2 usage
    name.yaml is a file, where an add-on's name belongs.
    Give wanted state as -f name.yaml, and a saved plan to apply or rehearse as --plan name.yaml."
  `);
});

test("an empty -f, as a failed export leaves, draws a warning", async () => {
  expect(await addonctl("plan -f empty.yaml --catalog catalog --kube-version 1.34".split(" "), { cwd })).toMatchObject({
    status: 0,
    stderr: "Warning: -f empty.yaml holds no Addon or Catalog.\n",
  });
});

test("an unknown add-on or field", async () => {
  expect(await planOf("-f name.yaml")).toMatchInlineSnapshot(`
    "2 unknown-addon
    name.yaml:11:3: No catalog has an add-on named "wbe".
    Did you mean "web"?
    List the packages with addonctl catalog search, or add a --catalog. The bundled one is hidden until you name it: bundled."
  `);
  expect(await planOf("-f field.yaml")).toMatchInlineSnapshot(`
    "2 invalid-input
    field.yaml:6:3: unknown field spec.verison
    Did you mean "version"?"
  `);
});

test("a bad range or version", async () => {
  expect(await planOf("-f range.yaml")).toMatchInlineSnapshot(`
    "2 invalid-input
    range.yaml:6:3: spec.version ">=1.0, <2" is not a version range
    Write one like 1.2.3, 1.2, ^1.2.0 or ">=1.2.0 <2.0.0", with no commas."
  `);
  expect(await planOf("web@newest")).toMatchInlineSnapshot(`
    "2 usage
    In web@newest, "newest" is not a version range.
    Write it like web@1.2.3 or 'web@>=1.2 <2', or as 'web@*' to lift a pin."
  `);
  expect(await failureOf("plan --snapshot snapshot.yaml")).toMatchInlineSnapshot(`
    "2 invalid-input
    snapshot.yaml:3:1: kubernetes "latest" is not a Kubernetes version
    Write one like 1.30 or v1.30.4."
  `);
});

test("--prune with a subdirectory that is not read", async () => {
  expect(await planOf("-f nested --prune")).toMatchInlineSnapshot(`
    "2 usage
    nested/team: is a subdirectory that -f does not read, so --prune might remove add-ons that you mean to keep
    Give it its own -f, or name the files one by one."
  `);
});

test("a broken kubeconfig, whose token is not shown", async () => {
  expect(await failureOf("status --kubeconfig broken-config")).toMatchInlineSnapshot(`
    "2 invalid-input
    broken-config:4:1: not valid YAML: missed comma between flow collection entries
    Check the indentation, quotes and brackets at that line and the one before it."
  `);
  expect(await failureOf("status --kubeconfig serverless-config")).toMatchInlineSnapshot(`
    "2 invalid-input
    serverless-config: not a usable kubeconfig: clusters[name=a].cluster.server is missing or wrong
    Check it with kubectl config view."
  `);
  expect(await failureOf("status --kubeconfig clusters --context secnod")).toMatchInlineSnapshot(`
    "2 usage
    The kubeconfig has no context "secnod".
    Did you mean "second"?
    Give --context NAME. It has first and second."
  `);
});

test("an unreachable cluster, in a KUBECONFIG list whose first file to say a thing wins", async () => {
  const KUBECONFIG = ["absent", "contexts", "", "clusters"].join(delimiter);
  expect(await failureOf("status", { KUBECONFIG })).toMatchInlineSnapshot(`
    "1 cluster-unreachable
    Cannot reach the cluster at https://ADDRESS (context first): connect ECONNREFUSED ADDRESS
    Check that it is running and that you can reach it, or choose another with --context or --kubeconfig."
  `);
});
