import { parseUrl, shownUrl } from "../../fetch/check-url.ts";
import { readBytes } from "../../input/text.ts";
import type { ManifestSource } from "../../model/package.ts";
import { openPath, plainFiles } from "./files.ts";
import { below, type LocatedSource, type OpenSource, type ReleaseLocation, type SourceFile } from "./source.ts";

/** Fetches and reads a source's files. Each kind's code loads only when a release uses it. */
export async function openSource(source: ManifestSource, location: ReleaseLocation): Promise<OpenSource> {
  if ("url" in source) {
    const { download } = await import("../../fetch/download.ts");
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

/** A source that renders the same from the returned files alone. Their names start with `prefix`. */
export async function copySource(
  source: ManifestSource,
  location: ReleaseLocation,
  prefix: string,
): Promise<{ source: ManifestSource; files: SourceFile[] }> {
  const open = await openSource(source, location);
  return {
    source: { ...open.at(prefix), ...(source.substitute && { substitute: true }) },
    files: below(prefix, open.files),
  };
}
