import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import ts from "typescript";
import { afterAll, beforeAll, expect, test } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { findBinary } from "../../../src/fetch/binaries/find.ts";
import { runBinary } from "../../../src/fetch/binaries/run.ts";
import { installedPath } from "../../../src/input/installation.ts";
import { succeeded } from "../../support/command.ts";
import { writeTree } from "../../support/files.ts";
import { startSandbox } from "../../support/sandbox.ts";
import { surfaceOf } from "../../support/surface.ts";

const project = writeTree({ "package.json": '{"type": "module"}' });
const installed = (path) => join(project, "node_modules/addonctl", path);
let sandbox: Awaited<ReturnType<typeof startSandbox>>;

function run(program, ...args) {
  const PATH = [join(project, "node_modules/.bin"), dirname(process.execPath), process.env.PATH].join(delimiter);
  return runBinary(program, args, {
    cwd: project,
    env: { PATH, KUBECONFIG: sandbox?.kubeconfig ?? process.env.KUBECONFIG },
  });
}

/** From a copy of the checkout, since packing builds dist/ again, and other tests are running that. */
async function packAndInstall() {
  const copy = writeTree();
  const parts = [
    "package.json",
    "tsconfig.json",
    "README.md",
    "LICENSE",
    ".gitignore",
    "src",
    "scripts",
    ...manifest.files,
  ];
  for (const part of parts.filter((name) => name !== "dist")) {
    cpSync(installedPath(part), join(copy, part), { recursive: true });
  }
  symlinkSync(installedPath("node_modules"), join(copy, "node_modules"));
  succeeded(await runBinary("npm", ["pack", "--pack-destination", project], { cwd: copy }));
  const tarball = `./addonctl-${manifest.version}.tgz`;
  succeeded(await run("npm", "install", tarball, "--prefer-offline", "--no-audit", "--no-fund"));
  cpSync(installed("examples/install.mjs"), join(project, "install.mjs"));
}

beforeAll(async () => {
  [sandbox] = await Promise.all([startSandbox({ kubernetes: "1.34" }), packAndInstall()]);
});
afterAll(() => sandbox?.stop());

test("the library points a Kubernetes hook at the cluster that it connected to", async () => {
  const code = `import { connect, loadCatalog } from "addonctl";
    const [kubeconfig] = process.argv.slice(1);
    process.env.KUBECONFIG = "another";
    const [cluster, catalog] = [await connect({ kubeconfig }), await loadCatalog()];
    const plan = await cluster.plan(catalog, { toKubernetes: "1.35" });
    const kubernetesHook = 'echo "$KUBECONFIG $ADDONCTL_CONTEXT" > hook.txt; exit 1';
    await cluster.execute(catalog, plan, { kubernetesHook }).catch(() => console.log("failed"));
    cluster.close();`;
  const { stdout } = succeeded(await run(process.execPath, "--input-type=module", "--eval", code, sandbox.kubeconfig));
  expect(stdout).toBe("failed\n");
  expect(readFileSync(join(project, "hook.txt"), "utf8")).toBe(`${sandbox.kubeconfig} ${sandbox.cluster.context}\n`);
});

test("the installed command plans and applies with its bundled catalog, also as kubectl addon", async () => {
  const { stdout } = succeeded(await run("addonctl", "plan", "coredns@1.12.1", "-o", "json"));
  expect(JSON.parse(stdout).spec.steps).toMatchObject([{ action: "install", addon: "coredns", to: "1.12.1" }]);
  succeeded(await run("addonctl", "apply", "coredns@1.12.1", "--yes"));
  const status = succeeded(await run(await findBinary("kubectl"), "addon", "status", "coredns", "-o", "json"));
  expect(JSON.parse(status.stdout).addons).toMatchObject([{ name: "coredns", version: "1.12.1", healthy: true }]);
});

test("the library's example installs an add-on, and reports a failure", async () => {
  const { stdout } = succeeded(await run(process.execPath, "install.mjs", "kube-proxy@1.34"));
  expect(stdout).toMatch(
    /^planned: install kube-proxy 1\.34\.\d+\ndone: kube-proxy\nrun: Succeeded\nin the way of Kubernetes 1\.35: .+\n$/,
  );
  expect(await run(process.execPath, "install.mjs", "kube-prox")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^unknown-addon: .*\nDid you mean "kube-proxy"\?/),
  });
});

test("the example in the library's page plans a route", async () => {
  const [, code] = /^```js\n(.*?)^```$/ms.exec(readFileSync(installed("docs/library.md"), "utf8"));
  const { stdout } = succeeded(await run(process.execPath, "--input-type=module", "--eval", code));
  expect(stdout.match(/^kubernetes .*/gm)).toEqual(["kubernetes 1.30", "kubernetes 1.31"]);
});

test("a strict consumer compiles against the declarations, which are those on record", async () => {
  const program = ts.createProgram([join(project, "install.mjs")], {
    strict: true,
    checkJs: true,
    noEmit: true,
    skipDefaultLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    lib: ["lib.es2023.d.ts"],
    types: ["node"],
    typeRoots: [installedPath("node_modules/@types")],
  });
  const ours = program.getSourceFiles().filter(({ fileName }) => /install\.mjs$|addonctl\/dist\/types/.test(fileName));
  const faults = ours.flatMap((file) => ts.getPreEmitDiagnostics(program, file));
  expect(ts.formatDiagnostics(faults, ts.createCompilerHost({}))).toBe("");
  const entry = ours.find(({ fileName }) => fileName.endsWith("types/index.d.ts"));
  await expect(surfaceOf(program, entry.fileName)).toMatchFileSnapshot(installedPath("docs/library-surface.txt"));
});

test("the licences of what is bundled travel with it", () => {
  const sections = readFileSync(installed("dist/THIRD-PARTY-LICENSES.txt"), "utf8")
    .split(/^={80}\n/m)
    .slice(1);
  const names = sections.map((section) => section.split(" ")[0]);
  expect(Object.keys(manifest.dependencies).filter((name) => !names.includes(name))).toEqual([]);
  expect(sections.filter((section) => section.length < 400)).toEqual([]);
  expect(readFileSync(installed("LICENSE"), "utf8")).toContain("Apache License");
});
