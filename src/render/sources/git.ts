import { realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { isInside } from "../../fetch/confine.ts";
import {
  checkout,
  isLocalRepository,
  notFetched,
  SUBMODULE_REMEDY,
  shownRepository,
  submodulesIn,
} from "../../fetch/git.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { LocatedSource, OpenSource, ReleaseLocation } from "./source.ts";
import { MissingFile } from "./tree.ts";

/** Runs `open` on as little of the source's commit as it needs. */
export async function openInGit(
  source: LocatedSource,
  location: ReleaseLocation,
  open: (checkout: ReleaseLocation) => Promise<OpenSource>,
): Promise<OpenSource> {
  const { git, commit } = source;
  if (!git || !commit) {
    throw new AddonctlError("invalid-package", `a source has ${git ? "git but no commit" : "a commit but no git"}`, {
      remedies: ["Give the repository as `git`, and all 40 digits of the commit as `commit`."],
    });
  }
  const address = location.isLocal && isLocalRepository(git) ? resolve(location.directory, git) : git;
  const steps = pathOf(source)
    .split("/")
    .filter((step) => step !== "" && step !== ".");
  const openPart = async (only: string): Promise<OpenSource> => {
    const found = await checkout(address, commit, { ...location.fetch, allowLocal: location.isLocal, only });
    const root = realpathSync.native(found.directory);
    const submodules = submodulesIn(root);
    const opened = await open({ ...location, root, directory: root }).catch((error) => {
      const submodule = error.place && submodules.find((each) => isInside(join(root, each), error.place.file));
      if (!submodule) throw error;
      const problem = notFetched(submodule, shownRepository(address));
      throw new AddonctlError("invalid-package", problem, { remedies: [SUBMODULE_REMEDY] });
    });
    // A kustomization names each file that it reads. The other kinds take whatever a directory holds.
    const missed = "kustomize" in source ? [] : submodules.filter((each) => isInside(join(...steps), each));
    for (const each of missed) location.fetch.warn?.(`${notFetched(each, shownRepository(address))}.`);
    return opened;
  };
  // Many repositories are a hundred times the size of their manifests, so the checkout widens only as it has to.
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
