import { readBytes } from "../../input/text.ts";
import type { ManifestSource } from "../../model/package.ts";
import { parseUrl, shownUrl } from "../../source/check-url.ts";
import { openPath, plainFiles } from "./files.ts";
import type { LocatedSource, OpenSource, ReleaseLocation } from "./source.ts";

/** Fetches and reads a source's files. Each kind's code loads only when a release uses it. */
export async function openSource(source: ManifestSource, location: ReleaseLocation): Promise<OpenSource> {
  if ("url" in source) {
    const { download } = await import("../../source/download.ts");
    const { file } = await download(source.url, { ...location.fetch, sha256: source.sha256 });
    return plainFiles([{ name: "manifests.yaml", path: shownUrl(parseUrl(source.url)), bytes: readBytes(file) }]);
  }
  if (!source.git && !source.commit) return openAt(source, location);
  return (await import("./git.ts")).openInGit(source, location, (checkout) => openAt(source, checkout));
}

async function openAt(source: LocatedSource, location: ReleaseLocation): Promise<OpenSource> {
  if ("path" in source) return openPath(source.path, location);
  if ("helm" in source) return (await import("./helm/open.ts")).openChart(source.helm, location);
  if ("bundle" in source) return (await import("./bundle.ts")).openBundle(source.bundle, location);
  return (await import("./kustomize/open.ts")).openKustomization(source.kustomize, location);
}
