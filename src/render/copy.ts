import type { ManifestSource } from "../model/package.ts";
import { openSource } from "./sources/open.ts";
import { below, type ReleaseLocation, type SourceFile } from "./sources/source.ts";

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
