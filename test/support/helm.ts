import { join } from "node:path";
import { expect } from "vitest";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { runBinary } from "../../src/fetch/binaries/run.ts";
import { writeCatalog, writeTree } from "./files.ts";
import { chart } from "./rendering.ts";

/** Runs the real Helm on a sandbox, and checks its exit status. */
export async function helm({ kubeconfig }, args, status = 0) {
  const result = await runBinary(await findBinary("helm"), [...args, "--kubeconfig", kubeconfig]);
  expect(result.status, `helm ${args.join(" ")}\n${result.stderr}`).toBe(status);
  return result.stdout + result.stderr;
}

/** A catalog of one package, whose releases 1.0.0, 2.0.0, … are charts with these files. */
export function chartCatalog(name, versions, fields = {}) {
  const root = writeTree();
  const releases = versions.map((files, index) => {
    const version = `${index + 1}.0.0`;
    const metadata = { apiVersion: "v2", name, version, appVersion: version };
    writeTree(chart({ ...files, "Chart.yaml": metadata }, { directory: `${name}/${version}` }), root);
    return { version, manifests: { helm: { chart: version } } };
  });
  writeCatalog({ [name]: { releases, ...fields } }, root);
  return { root, chartAt: (version) => join(root, name, version) };
}

const OWNERSHIP =
  /^(addonctl\.dev\/addon|meta\.helm\.sh\/|app\.kubernetes\.io\/managed-by|kubectl\.kubernetes\.io\/last-applied|deployment\.kubernetes\.io\/revision)/;

/** A live object without what says whose it is, and without what changes by itself. */
export function contentOf({ status: _, metadata: { name, uid, labels = {}, annotations = {} }, ...content }) {
  const own = (map) => Object.fromEntries(Object.entries(map).filter(([key]) => !OWNERSHIP.test(key)));
  return { ...content, name, uid, labels: own(labels), annotations: own(annotations) };
}
