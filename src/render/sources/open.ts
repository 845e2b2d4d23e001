import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { readBytes, readText } from "../../input/text.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { ManifestSource } from "../../model/package.ts";
import { parseUrl, shownUrl } from "../../source/check-url.ts";
import { openPath, plainFiles } from "./files.ts";
import type { OpenSource, ReleaseLocation } from "./source.ts";
import { locate } from "./tree.ts";

type LocatedSource = Exclude<ManifestSource, { url: string }>;

/** Fetches and reads a source's files. Each kind's code loads only when a release uses it. */
export async function openSource(source: ManifestSource, given: ReleaseLocation): Promise<OpenSource> {
  if ("url" in source) {
    const { download } = await import("../../source/download.ts");
    const bytes = readBytes(await download(source.url, { ...given.fetch, sha256: source.sha256 }));
    return plainFiles([{ name: "manifests.yaml", path: shownUrl(parseUrl(source.url)), bytes }]);
  }
  const location = source.git || source.commit ? await inRepository(source, given) : given;
  if ("path" in source) return openPath(source.path, location);
  if ("helm" in source) return (await import("./helm/open.ts")).openChart(source.helm, location);
  if ("bundle" in source) return (await import("./bundle.ts")).openBundle(source.bundle, location);
  return (await import("./kustomize/open.ts")).openKustomization(source.kustomize, location);
}

async function inRepository(source: LocatedSource, location: ReleaseLocation): Promise<ReleaseLocation> {
  const { git, commit } = source;
  if (!git || !commit) {
    throw new AddonctlError("invalid-package", `a source has ${git ? "git but no commit" : "a commit but no git"}`, {
      remedies: ["Give the repository as `git`, and all 40 digits of the commit as `commit`."],
    });
  }
  const { checkout, isLocalRepository } = await import("../../source/git.ts");
  const address = location.isLocal && isLocalRepository(git) ? resolve(location.directory, git) : git;
  const fetchPart = async (only?: string): Promise<ReleaseLocation> => {
    const { directory } = await checkout(address, commit, { ...location.fetch, allowLocal: location.isLocal, only });
    return { ...location, root: directory, directory };
  };
  // Many repositories are a hundred times the size of their manifests.
  if ("path" in source) return fetchPart(source.path);
  if ("bundle" in source) return fetchPart(source.bundle);
  if ("kustomize" in source) return fetchPart();
  const part = await fetchPart(source.helm.chart);
  const metadata = join(source.helm.chart, "Chart.yaml");
  const needsNeighbours = existsSync(join(part.root, metadata)) && readText(locate(part, metadata)).includes("file://");
  return needsNeighbours ? fetchPart() : part;
}
