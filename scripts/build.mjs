// Builds dist/. With --types, also the library's declarations, which take several times as long.
import { chmodSync, copyFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { bundle } from "./support/bundle.mjs";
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

// esbuild makes a chunk for each set of entry points that share a file, and node takes a millisecond or two over each.
// When every lazy import reaches all that planning needs, those files come in one chunk instead of forty.
const planningInOneChunk = {
  name: "planning-in-one-chunk",
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: relative(root, resolve(resolveDir, path)), namespace: "lazy" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import "./src/cli/commands/plan.ts"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: root,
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
  plugins: [withoutGeneratedApi, planningInOneChunk],
  metafile: true,
  logLevel: "warning",
});
chmodSync(`${root}dist/addonctl.js`, 0o755);
// The parser of HCL is loaded from files of its own.
const webAssembly = [
  "node_modules/web-tree-sitter/web-tree-sitter.wasm",
  "node_modules/@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm",
];
for (const file of webAssembly) copyFileSync(`${root}${file}`, `${root}dist/${basename(file)}`);
const inputs = [...Object.keys(metafile.inputs), ...webAssembly].map((input) => resolve(root, input));
writeFileSync(`${root}dist/THIRD-PARTY-LICENSES.txt`, `${licencesOf(inputs)}\n`);

await (await import(await bundle("scripts/catalog/compile.ts"))).compileCatalog();

if (process.argv.includes("--types")) {
  const { writeDeclarations } = await import("./support/declarations.mjs");
  writeDeclarations(root, "src/index.ts");
}
