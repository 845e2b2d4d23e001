import { AddonctlError } from "../../model/errors.ts";
import type { ManifestSource } from "../../model/package.ts";
import { openPath } from "./files.ts";
import type { OpenSource, ReleaseLocation, Target } from "./source.ts";

export async function openSource(
  source: ManifestSource,
  location: ReleaseLocation,
  target: Target,
): Promise<OpenSource> {
  if ("path" in source && !source.git) return openPath(source.path, location);
  throw new AddonctlError("unsupported-format", `${target.name} has a source other than a path in its catalog`);
}
