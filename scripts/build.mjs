import { chmodSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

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
await build({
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
  logLevel: "warning",
});
chmodSync(`${root}dist/addonctl.js`, 0o755);
