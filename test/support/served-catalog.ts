import { createHash, randomBytes } from "node:crypto";
import { readdirSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { toYaml } from "../../src/input/yaml.ts";
import { writeCatalog } from "./files.ts";
import { configMap } from "./objects.ts";
import { startServer, tarOf } from "./registry.ts";

/** A catalog in an archive, whose add-ons each have two releases of about 400 kB at a URL. */
export async function servedCatalog(names) {
  const files = new Map();
  const served = { beforeAnswer: async (_path) => {}, url: "" };
  const server = await startServer(async ({ url }, response) => {
    await served.beforeAnswer(url);
    response.end(files.get(url));
  });
  onTestFinished(server.stop);
  const releaseOf = (name, version) => {
    const text = `# ${randomBytes(200_000).toString("hex")}\n${toYaml(configMap(name, { version }))}`;
    files.set(`/${name}-${version}.yaml`, text);
    const sha256 = createHash("sha256").update(text).digest("hex");
    return { version, manifests: { url: `${server.url}/${name}-${version}.yaml`, sha256 } };
  };
  const packages = names.map((name) => [name, { releases: [releaseOf(name, "1.0.0"), releaseOf(name, "2.0.0")] }]);
  files.set("/catalog.tar", tarOf(writeCatalog(Object.fromEntries(packages))));
  return Object.assign(served, { url: `${server.url}/catalog.tar` });
}

/** Makes all that a cache holds a day older. */
export function aDayPasses({ XDG_CACHE_HOME }) {
  const root = join(XDG_CACHE_HOME, "addonctl");
  const entries = ["blobs", "trees"].flatMap((folder) =>
    readdirSync(join(root, folder)).map((name) => join(folder, name)),
  );
  for (const path of [...entries, "evicted"].map((entry) => join(root, entry))) {
    const before = new Date(statSync(path).mtimeMs - 86_400_000);
    utimesSync(path, before, before);
  }
}
