import { basename } from "node:path";
import { parseDocuments } from "../../input/documents.ts";
import { decodeText } from "../../input/text.ts";
import { DATA_FILE } from "../../input/user-files.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { OpenSource, ReleaseLocation } from "./source.ts";
import { locate, readTree, type TreeFile } from "./tree.ts";

const PACKAGE_FILE = /^package\.(ya?ml|json)$/;
const NO_MANIFEST = /^(\.|kustomization\.ya?ml$)/;

export function openPath(path: string, location: ReleaseLocation): OpenSource {
  const top = locate(location, path);
  const isOwnDirectory = top === locate(location, ".");
  const files = readTree(
    location.root,
    top,
    (name, isDirectory) =>
      !NO_MANIFEST.test(basename(name)) &&
      !(isOwnDirectory && PACKAGE_FILE.test(name)) &&
      (isDirectory || DATA_FILE.test(name)),
  );
  if (files.length > 0) return plainFiles(files);
  throw new AddonctlError("invalid-package", "holds no .yaml, .yml or .json file", {
    place: { file: top },
    remedies: ["Check the release's manifests."],
  });
}

export function plainFiles(files: TreeFile[]): OpenSource {
  return {
    files,
    at: (prefix) => ({ path: files.length === 1 ? `${prefix}/${files[0]?.name}` : prefix }),
    render: async () => ({
      manifests: files.flatMap(({ path, bytes }) => parseDocuments(decodeText(bytes, path), path)),
    }),
  };
}
