import { resolve } from "node:path";
import { readBytes } from "../../input/text.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { ManifestSource } from "../../model/package.ts";
import { parseUrl, shownUrl } from "../../source/check-url.ts";
import { openPath, plainFiles } from "./files.ts";
import type { OpenSource, ReleaseLocation } from "./source.ts";
import { MissingFile } from "./tree.ts";

type LocatedSource = Exclude<ManifestSource, { url: string }>;

/** Fetches and reads a source's files. Each kind's code loads only when a release uses it. */
export async function openSource(source: ManifestSource, location: ReleaseLocation): Promise<OpenSource> {
  if (!("url" in source)) return source.git || source.commit ? openInGit(source, location) : openAt(source, location);
  const { download } = await import("../../source/download.ts");
  const bytes = readBytes(await download(source.url, { ...location.fetch, sha256: source.sha256 }));
  return plainFiles([{ name: "manifests.yaml", path: shownUrl(parseUrl(source.url)), bytes }]);
}

async function openAt(source: LocatedSource, location: ReleaseLocation): Promise<OpenSource> {
  if ("path" in source) return openPath(source.path, location);
  if ("helm" in source) return (await import("./helm/open.ts")).openChart(source.helm, location);
  if ("bundle" in source) return (await import("./bundle.ts")).openBundle(source.bundle, location);
  return (await import("./kustomize/open.ts")).openKustomization(source.kustomize, location);
}

async function openInGit(source: LocatedSource, location: ReleaseLocation): Promise<OpenSource> {
  const { git, commit } = source;
  if (!git || !commit) {
    throw new AddonctlError("invalid-package", `a source has ${git ? "git but no commit" : "a commit but no git"}`, {
      remedies: ["Give the repository as `git`, and all 40 digits of the commit as `commit`."],
    });
  }
  const { checkout, isLocalRepository } = await import("../../source/git.ts");
  const address = location.isLocal && isLocalRepository(git) ? resolve(location.directory, git) : git;
  const openPart = async (only: string): Promise<OpenSource> => {
    const { directory } = await checkout(address, commit, { ...location.fetch, allowLocal: location.isLocal, only });
    return openAt(source, { ...location, root: directory, directory });
  };
  // Many repositories are a hundred times the size of their manifests, so the checkout widens only as it has to.
  const steps = pathOf(source)
    .split("/")
    .filter((step) => step !== "" && step !== ".");
  const parts = [...new Set([steps.join("/"), steps[0] ?? "", ""])];
  for (const part of parts.slice(0, -1)) {
    try {
      return await openPart(part);
    } catch (error) {
      if (!(error instanceof MissingFile)) throw error;
    }
  }
  return openPart("");
}

function pathOf(source: LocatedSource): string {
  if ("path" in source) return source.path;
  if ("helm" in source) return source.helm.chart;
  return "bundle" in source ? source.bundle : source.kustomize.replace(/[^/]*\.ya?ml$/, "");
}
