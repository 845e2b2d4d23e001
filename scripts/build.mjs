// Builds dist/. With --types, also the library's declarations, which take several times as long.
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { licencesOf } from "./support/licences.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));

// client-node's kubeconfig loader imports its whole generated API, which takes a second to load and is never called.
const withoutGeneratedApi = {
  name: "without-generated-api",
  setup(bundler) {
    bundler.onResolve({ filter: /^(\.\/gen\/index\.js|node-fetch)$/ }, ({ importer, path }) =>
      /client-node.dist.config\.js$/.test(importer) ? { path, namespace: "unused" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({
      contents: "export let createConfiguration, ServerConfiguration, Headers;",
    }));
  },
};

rmSync(`${root}dist`, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: { addonctl: "src/cli/main.ts", index: "src/index.ts" },
  outdir: "dist",
  bundle: true,
  // Each command loads only its own chunks, which keeps start-up short.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.20",
  minifyWhitespace: true,
  minifySyntax: true,
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  plugins: [withoutGeneratedApi],
  metafile: true,
  logLevel: "warning",
});
chmodSync(`${root}dist/addonctl.js`, 0o755);
const inputs = Object.keys(metafile.inputs).map((input) => resolve(root, input));
writeFileSync(`${root}dist/THIRD-PARTY-LICENSES.txt`, `${licencesOf(inputs)}\n`);

if (process.argv.includes("--types")) {
  const { writeDeclarations } = await import("./support/declarations.mjs");
  writeDeclarations(root, "src/index.ts");
}
