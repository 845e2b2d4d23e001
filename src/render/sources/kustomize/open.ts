import { posix } from "node:path";
import { parseDocuments } from "../../../input/documents.ts";
import { AddonctlError } from "../../../model/errors.ts";
import { generated } from "../../objects/manifest.ts";
import { runOnCopy } from "../scratch.ts";
import { below, type OpenSource, type ReleaseLocation } from "../source.ts";
import { gatherKustomization } from "./gather.ts";

export function openKustomization(path: string, location: ReleaseLocation): OpenSource {
  const { files, top } = gatherKustomization(path, location);
  const shown = `the kustomization ${path}`;
  return {
    files,
    at: (prefix) => ({ kustomize: posix.join(prefix, top) }),
    async render() {
      const output = await runOnCopy({
        program: "kustomize",
        args: ["build", `./source/${top}`],
        files: below("source", files),
        fetch: location.fetch,
        failure: (message) =>
          new AddonctlError("render-failed", `${shown} does not build: ${message}`, {
            remedies: ["Try `kustomize build` on it."],
          }),
      });
      return { manifests: parseDocuments(output, shown).map(({ data }) => generated(data, shown)) };
    },
  };
}
